"""Which of a site's files are published, and the source of each page among them."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions

from veneer.macros.data.reading import decoded
from veneer.macros.folder import BACKUP, loose_files
from veneer.macros.pages import navigation
from veneer.macros.pages.source import Source, read_source, source_at
from veneer.macros.problems import Level, Problem

_IN_CSS = re.compile(r"""(?:url\(|@import\s+(?=["']))\s*["']?([^"')?#]+)""")


class SiteFiles:
    """`loose` is a folder of pages that holds other things too, which Veneer lists in place of MkDocs."""

    def __init__(self, files: Files, config: MkDocsConfig, site_folder: Path, loose: Path | None) -> None:
        self._files, self._config, self._loose = files, config, loose
        self.problems: list[Problem] = []
        self.sources: dict[str, Source] = {}
        if loose:
            self._add_loose(site_folder, loose)
        docs = loose or Path(config.docs_dir)
        prefix = docs.relative_to(site_folder) if docs.is_relative_to(site_folder) else Path(docs.name)
        self._leave_out()
        for file in [file for file in files if file.inclusion.is_included() and file.abs_src_path]:
            name = (prefix / file.src_uri).as_posix()
            if file.is_documentation_page():
                self._read(file, source_at(name, Path(str(file.abs_src_path))))
            elif name.lower().endswith((".md", ".md.txt")):
                cause = "This is left out, since it would be published as a plain file and not as a page."
                self.problems.append(
                    Problem(name, None, cause, "Rename it to end in .md.", level=Level.WARNING)
                )
                file.inclusion = InclusionLevel.EXCLUDED

    def add_generated(self, pages: Mapping[str, str]) -> dict[str, str]:
        """Add those whose address is free. For the rest, give the address: x/index.md stands in for x.md."""
        taken = {output.casefold(): output for output in self.outputs().values()}
        stand_ins = {}
        for path, text in pages.items():
            file = File.generated(self._config, path, content=text)
            if file.dest_uri.casefold() in taken:
                stand_ins[path] = taken[file.dest_uri.casefold()]
                continue
            self._put(file)
            self._leave_out()
            if file.inclusion.is_included():
                source = read_source(f"data/ (the page {path})", text.encode())
                self._read(file, replace(source, generated=True))
        return stand_ins

    def outputs(self) -> dict[str, str]:
        """The path in the built site of each file that may be published."""
        return {file.src_uri: file.dest_uri for file in self._files if file.inclusion.is_included()}

    def keep_only(self, used: Iterable[str]) -> None:
        """Of a loose folder's other files, publish those that are used, and those that their CSS uses."""
        own = {file.src_uri: file for file in self._files if self._loose and file.src_dir == str(self._loose)}
        waiting = ["CNAME", *self.sources, *used]
        while waiting:
            if (file := own.pop(waiting.pop(), None)) and file.is_css():
                names = _IN_CSS.findall(decoded(file.src_uri, file.content_bytes, "replace"))
                folder = posixpath.dirname(file.src_uri)
                waiting += (posixpath.normpath(posixpath.join(folder, unquote(name))) for name in names)
        for file in own.values():
            file.inclusion = InclusionLevel.EXCLUDED

    def _add_loose(self, site_folder: Path, loose: Path) -> None:
        config = self._config
        for file in [file for file in self._files if file.src_dir == config.docs_dir]:
            self._files.remove(file)
        names, self.problems = loose_files(site_folder, loose)
        found = [File(name, str(loose), config.site_dir, config.use_directory_urls) for name in names]
        for file in sorted(found, key=lambda file: navigation.reading_order(file.src_uri)):
            folder, name = posixpath.split(file.src_uri)
            # As in MkDocs, a folder's index.md takes the place of its README.md.
            if name != "README.md" or not (loose / folder / "index.md").exists():
                self._put(file)

    def _put(self, file: File) -> None:
        if earlier := self._files.get_file_from_path(file.src_uri):
            self._files.remove(earlier)
        self._files.append(file)

    def _leave_out(self) -> None:
        fresh = [file for file in self._files if file.inclusion is not InclusionLevel.EXCLUDED]
        set_exclusions(fresh, self._config)
        for file in fresh:
            # MkDocs would serve drafts, and the table's phones may be reading.
            if file.inclusion is InclusionLevel.DRAFT or BACKUP.search(file.src_uri):
                file.inclusion = InclusionLevel.EXCLUDED

    def _read(self, file: File, source: Source) -> None:
        if source.published:
            self.sources[file.src_uri] = source
        else:
            file.inclusion = InclusionLevel.EXCLUDED
