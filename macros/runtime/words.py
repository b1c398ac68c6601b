"""The site's language as downloads: a table for the engine, and a few messages within the scripts."""

import json

from veneer.engine.language import Translations
from veneer.macros.language.extraction import in_script
from veneer.macros.runtime.files import Files

EMPTY_TABLE = b'{VENEER_MESSAGES:""}'
"""What stands in browser/language.js, once it is minified."""


def for_engine(translations: Translations) -> bytes:
    return json.dumps(translations, ensure_ascii=False, separators=(",", ":")).encode()


def translated(scripts: Files, modules: Files, translations: Translations) -> Files:
    """The joined scripts, with the messages that their modules use. These are needed before Python starts."""
    used = {one for source in modules.values() for one in in_script(source.decode())}
    table = {one: forms[0] for one, forms in translations["messages"].items() if one in used}
    # A script may stand within a page, where a site's own wording must not be able to end it.
    written = json.dumps(table).replace("<", r"\u003c").encode()
    return {path: code.replace(EMPTY_TABLE, written) for path, code in scripts.items()}
