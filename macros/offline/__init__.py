"""Offline use: the service worker, and the list of a finished site's files that it keeps."""

import hashlib
import json
import re
from pathlib import Path
from urllib.parse import quote

from veneer.macros.output import files_in

WORKER = Path(__file__).with_name("worker.js")
# Nothing on a page asks for these. A file whose name starts with a dot is one that many hosts refuse.
NOT_KEPT = re.compile(r"(.*/)?\..*|404\.html|sitemap\.xml(\.gz)?|CNAME|_headers|_redirects|offline\.js(on)?")
# Veneer's own files that have a hash in their path.
PERMANENT = re.compile(r"assets/(veneer/|theme/\w+-[0-9a-f]{12}\.)")
LARGEST_OWN_FILE = 10_000_000


def add_offline(folder: Path, *, previewing: bool) -> None:
    """Let a finished site work offline. A preview lists no files, so none of its pages can go stale."""
    listed = {} if previewing else _versions(folder)
    (folder / "offline.json").write_text(json.dumps(listed, indent=0), newline="\n")
    (folder / "offline.js").write_bytes(WORKER.read_bytes())


def _versions(folder: Path) -> dict[str, str]:
    """Each file's hash by its address; or nothing, where the address says it all."""
    versions = {}
    for path in files_in(folder):
        address = quote(re.sub(r"(^|/)index\.html$", r"\1", path))
        if PERMANENT.match(path):
            versions[address] = ""
        elif not NOT_KEPT.fullmatch(path) and (folder / path).stat().st_size <= LARGEST_OWN_FILE:
            versions[address] = _stamp(folder / path)
    return versions


def _stamp(file: Path) -> str:
    """Hash a file. A page also gets its hash written into it, as some hosts rewrite HTML on the way."""
    content = file.read_bytes()
    version = hashlib.sha256(content).hexdigest()[:16]
    if file.suffix == ".html":
        stamp = f'<meta name="veneer-page" content="{version}">\n</head>'
        file.write_bytes(content.replace(b"</head>", stamp.encode(), 1))
    return version
