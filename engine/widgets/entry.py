"""The one way in. The page's worker calls `answer`; the build calls `first_html`."""

import gc
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from htpy import fragment

from veneer.engine import language
from veneer.engine.sheets.model.action import Action, action
from veneer.engine.sheets.store.storage_mirror import SHEET, NotLoadedError, StorageMirror
from veneer.engine.widgets.request import Reply, Request

if TYPE_CHECKING:
    from veneer.engine.sheets.model.game import Game

# Each widget is a function from Request to Reply. Its module is imported when first needed.
WIDGETS = {
    "dice": ("dice.roller", "roller"),
    "inline-dice": ("dice.roller", "inline_dice"),
    "page-table": ("dice.page_table", "page_table"),
    "table-roll": ("dice.page_table", "table_roll"),
    "sheet": ("sheet.page", "sheet_page"),
    "worksheet": ("sheet.worksheet", "worksheet"),
    "screen": ("gm.screen", "screen"),
    "encounter": ("gm.encounter", "encounter"),
    "roster": ("gm.roster", "roster"),
    "characters": ("sharing.characters", "characters"),
    "backup": ("sharing.files", "backup"),
    "calculator": ("book.calculator", "calculator"),
    "ready": ("book.ready", "ready_sheet"),
    "entries": ("book.entries", "entries"),
    "table": ("book.tables", "rollable_table"),
    "ruling": ("book.rulings", "ruling"),
    "in-force": ("book.rulings", "in_force"),
    "example": ("book.rulings", "example"),
    "question": ("book.rulings", "question"),
}

_AHEAD = [f"{__package__}.{module}" for module, _ in WIDGETS.values()] + [f"{__package__}.dice.odds"]
_AHEAD += ["veneer.engine.sheets.transport", "veneer.engine.rules", "veneer.engine.sheets.store.journal"]

_games: "dict[str, Game]" = {}
_storage = StorageMirror()
_warming: Iterator[bool] = iter(())


def load_language(text: str) -> None:
    """Called once as each worker starts. An English site has no table."""
    global _warming
    _warming = _steps_ahead()
    language.use(json.loads(text) if text else language.ENGLISH)


def load_game(text: str) -> None:
    from veneer.engine.sheets import transport

    game = transport.loads(text)
    _games[game.id] = game
    # Modules and games last as long as the worker. Looking through them for garbage would delay some taps.
    gc.freeze()


def answer(request_json: str) -> str:
    """Answer the page. It is told what to write to storage, or else what more to load from there."""
    return json.dumps(respond(json.loads(request_json), _storage, _games))


def respond(asked: dict[str, Any], storage: StorageMirror, games: "Mapping[str, Game]") -> dict[str, Any]:
    widget, stored = asked.pop("widget"), asked.pop("stored")
    # If the browser has erased its database, whatever the mirror holds is all that is left.
    storage.rescued |= storage.texts if stored.get("erased") else {}
    storage.begin(stored.get("prefixes", ()), stored.get("texts", {}), reset=stored.get("reset", False))
    request = Request(storage, games, action=Action.parse(asked.pop("action", "")), **asked)
    is_typed = bool(games and request.edits)
    try:
        if strays := storage.rescued | stored.get("strays", {}):
            from veneer.engine.sheets.store.strays import adopt

            adopt(request.store.records, strays)
        if is_typed:
            request.journal.take_in(request.store, request.carried)
        if request.is_seated:
            from veneer.engine.widgets.live.exchange import hear

            request = hear(request)
        reply, posts = _reply(widget, request), []
        if request.is_seated:
            from veneer.engine.widgets.live.exchange import tell

            posts = tell(request, widget)
        html = None if reply.html is None else str(fragment[reply.html])
        stamp = storage.get(SHEET + reply.subject) if reply.subject else None
    except NotLoadedError as missing:
        return {"needs": missing.prefixes}
    taken = request.journal.taken if is_typed else []
    return vars(reply) | {
        "html": html,
        "again": str(reply.again),
        "stamp": stamp,
        "taken": taken,
        "posts": posts,
        "writes": storage.finish(),
    }


def first_html(widget: str, request: Request) -> str:
    return str(fragment[_reply(widget, request).html])


def warm() -> bool:
    """Take one more step ahead of need. False once there are none left."""
    return next(_warming, False)


def _steps_ahead() -> Iterator[bool]:
    for module in _AHEAD:
        # The page fetches some modules only when a request needs them.
        with suppress(ImportError):
            import_module(module)
        yield True
    # Python and the browser both run code faster after a few times. These rolls are stored nowhere.
    storage = StorageMirror({})
    for dice in ("2d6", "d20+3", "4d6kh3") * 2:
        asked = {"settings": {}, "key": "", "root": "", "action": str(action("roll", expression=dice))}
        json.dumps(respond({"widget": "dice", "stored": {}, **asked}, storage, {}))
        yield True


def _reply(widget: str, request: Request) -> Reply:
    """With no widget, the request only brings news from a live table."""
    if not widget:
        return Reply()
    module, function = WIDGETS[widget]
    reply: Reply = getattr(import_module(f"{__package__}.{module}"), function)(request)
    return reply
