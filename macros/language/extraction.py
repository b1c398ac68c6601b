"""Find the messages in Veneer's source. `make words` runs this, to bring the catalogues up to date."""

import ast
import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from veneer.macros.language.catalogue import FOLDER, TEMPLATE, read, texts

ROOT = Path(__file__).resolve().parents[2]
MARKED = re.compile(r"""\b_\(\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')""")
"""A message in a script or a template."""
MARKERS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
"""How many of each function's first arguments are the message's own."""
FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""A true date would change with every update, and two branches' updates would always clash."""

Found = tuple[str, tuple[str, ...]]
"""A context, and a message's singular and any plural."""


def sources(*suffixes: str) -> list[Path]:
    """The built-in games' texts are theirs, and the commands speak English."""
    files = (file for part in ("engine", "macros") for file in sorted((ROOT / part).rglob("*")))
    apart = ROOT / "engine/games", ROOT / "macros/command"
    return [one for one in files if one.suffix in suffixes and not any(map(one.is_relative_to, apart))]


def in_python(source: str) -> Iterator[Found]:
    # Before Python 3.12, Babel's own reader cannot see a call within an f-string.
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in MARKERS:
            own = call.args[: MARKERS[call.func.id]]
            found = tuple(str(one.value) for one in own if isinstance(one, ast.Constant))
            if len(found) == len(own):
                yield (found[0], found[1:]) if call.func.id == "pgettext" else ("", found)


def in_script(source: str) -> list[str]:
    return [json.loads(one) if one[0] == '"' else one[1:-1] for one in MARKED.findall(source)]


def extracted() -> Catalog:
    found = {one for file in sources(".py") for one in in_python(file.read_text("utf-8"))}
    for file in sources(".js", ".html"):
        found.update(("", (one,)) for one in in_script(file.read_text("utf-8")))
    header = "# The words that Veneer shows to players. `make words` writes this file."
    template = Catalog(
        project="Veneer",
        version="0",
        msgid_bugs_address="none",
        header_comment=header,
        creation_date=FIXED_DATE,
        fuzzy=False,
    )
    for context, english in sorted(found, key=lambda one: (one[1], one[0])):
        template.add(english if english[1:] else english[0], context=context or None)
    return template


def update() -> None:
    template = extracted()
    _write(template, TEMPLATE)
    for file in sorted(FOLDER.glob("*.po")):
        catalogue = read(file)
        catalogue.update(template, no_fuzzy_matching=True)
        _write(catalogue, file)
        left = sum(not all(texts(one.string)) or one.fuzzy for one in catalogue if one.id)
        print(f"{file.name}: {left} of {len(catalogue)} messages to translate")


def _write(catalogue: Catalog, path: Path) -> None:
    for message in catalogue:
        # Placeholders are plain names in braces, and Veneer checks them itself.
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    update()
