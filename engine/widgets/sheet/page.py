"""The widget that shows one sheet: which one it opens, and what its address carries."""

from dataclasses import replace

from htpy import Node, div, option, p, select

from veneer.engine.language import _, in_sentence
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.moves.play import refusal_of
from veneer.engine.sheets.store import importing, links
from veneer.engine.sheets.store.formats import ID, NewerFormatError
from veneer.engine.sheets.store.record import PARTIAL, Place
from veneer.engine.sheets.store.secrets import for_link, holds_secrets
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.sheets.store.sheet_store import last_key
from veneer.engine.widgets.book.calculator import PRICED
from veneer.engine.widgets.parts import actions, hidden, message, move_button, refusal_card, widget_form
from veneer.engine.widgets.request import CARRIED, Form, Reply, Request
from veneer.engine.widgets.sharing import receive
from veneer.engine.widgets.sheet.actions import acted
from veneer.engine.widgets.sheet.arrangement import visible_sections
from veneer.engine.widgets.sheet.forecast import forecast
from veneer.engine.widgets.sheet.form import SHEET_ID, sheet_form
from veneer.engine.widgets.sheet.linking import link_if_wanted, wanted_link
from veneer.engine.widgets.sheet.shown import Shown
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.summaries import told_apart

NEW = "new"
"""The id in an address that asks for a blank sheet."""
SWITCHER = "switcher"


def sheet_page(request: Request) -> Reply:
    if linked := receive.shared_link(request):
        return linked
    store, note = request.store, None
    # Storage can also be erased under a tab that is open, and whose engine has since been restarted.
    if (
        request.address
        and request.carried
        and (request.opening or receive.is_open(request) or not store.get(request.carried))
    ):
        restored = _from_address(request, request.address)
        if isinstance(restored, Reply):
            return restored
        note = restored
    try:
        sheet = _chosen(request)
    except RefusedError as refusal:
        card = refusal_card(refusal, move_button(Tool.NEW, _("Open a blank sheet")))
        return Reply(
            widget_form("", "v-panel", hidden(SHEET_ID, request.form.get(SHEET_ID, "")), card), str(refusal)
        )
    own_tap = request.source != SWITCHER and request.move != Tool.NEW
    before = store.as_found(sheet) if request.closed else None
    shown = acted(request, sheet) if own_tap else Shown(sheet, {})
    record = shown.sheet.record
    link_if_wanted(request, shown.sheet)
    if (request.opening or not own_tap) and record.copy and not record.deleted:
        store.use(record)
    note = note or _unusable_price(request, shown.sheet)
    if request.forms.get("", {}).get(SHEET_ID) != record.id:
        before = None
    odds = forecast(request, shown.sheet)
    form = sheet_form(request, replace(shown, card=shown.card or note), "", odds=odds, before=before)
    html, address = (_switcher(request, shown.sheet), form), _address(request, shown.sheet)
    return Reply(html, shown.announce, address, download=shown.download, subject=record.id)


def _unusable_price(request: Request, sheet: Sheet) -> Node:
    """A link from a calculator carries a price. Say so if the sheet has no move open that could take it."""
    calculator = (request.address or {}).get(PRICED) if request.opening else None
    sheet_type, layout = sheet.sheet_type, sheet.sheet_type.layout
    moves = [name for name, move in layout.moves.items() if calculator and move.calculator == calculator]
    sections = visible_sections(layout, sheet.record.place == "gm")
    shown = (name for part in sections if sheet_type.holds(part.when, sheet.state) for name in part.show)
    if not moves or any(name in moves and sheet_type.shows(name, sheet.state) for name in shown):
        return None
    said = _("{name} cannot use that price.", name=sheet.name)
    why = refusal_of(sheet_type, sheet.state, moves[0], {}, None)
    return div(class_="v-card v-refusal", data_result=request.id)[p[said, " ", why]]


def _place(request: Request) -> Place:
    return "gm" if request.settings["gm"] else "player"


def _is_for_another(request: Request, id_: str) -> bool:
    """Whether an id is that of another kind of sheet, which some other widget on the page shows."""
    record = request.store.get(id_)
    return bool(record and record.sheet != request.settings["sheet"])


def _chosen(request: Request) -> Sheet:
    """The sheet that a tap, the address or the form names; or else the last one used; or else a blank one."""
    store, kind, place = request.store, request.settings["sheet"], _place(request)
    for_gm, named = store.sheet_type(kind).layout.gm, request.forms.get("", {}).get(SHEET_ID, "")
    if request.move == Tool.NEW:
        if for_gm:
            store.put_away(kind, shown.place if (shown := store.get(named)) else place)
        return store.find(next(store.ids), kind, place)
    last = store.last(kind, place)
    # There is one table at a time, which every tab shows. Characters in two tabs stay apart.
    if last and last.is_table and getattr(store.get(named), "place", place) == place:
        named = last.id
    if request.source == SWITCHER:
        named = request.form["open"]
    elif request.named and SHEET_ID not in request.touched and not _is_for_another(request, request.named):
        is_mine = request.address is not None or store.get(request.named)
        named = next(store.ids) if is_mine and request.named == NEW else request.named if is_mine else named
    if store.records.is_newer(named or request.storage.get(last_key(kind, place)) or ""):
        raise NewerFormatError
    if not ID.fullmatch(named):
        named = last.id if last else next(store.ids)
    elif store.records.fault(named) and not request.action:
        named = next(store.ids)
    return store.find(named, kind, place)


def _from_address(request: Request, address: Form) -> Reply | Node:
    """Bring back the address's character if it is not here. If it is, offer only an address with more."""
    store = request.store
    if store.records.is_newer(request.carried):
        return None
    try:
        copies = receive.from_link(store, address[CARRIED])
        incoming = importing.compare(store, copies[0])
        if not incoming.mine:
            importing.keep_all(store, copies, "mine")
            request.journal.take_in(store)
            lacking = " " + _("Its secret fields are not in an address: import a file to get them back.")
            return message(
                _("Brought back from this page's address.")
                + lacking * bool(copies[0].record.values.get(PARTIAL)),
                Tone.GOOD,
            )
    except RefusedError as refusal:
        return None if store.get(request.carried) else refusal_card(refusal)
    return receive.receive(request, copies) if incoming.differences and not incoming.is_older else None


def _address(request: Request, sheet: Sheet) -> Form | None:
    record, named = sheet.record, (request.address or {}).get("id", "")
    if request.address is None or (not request.action and _is_for_another(request, named)):
        return None
    if not record.copy:
        return {"id": record.id, **wanted_link(request)} if named else None
    if record.place != "player" or record.deleted or record.is_table:
        return {"id": record.id}
    own, *tables = for_link(request.store, [sheet])
    partial = {PARTIAL: True} if record.values.get(PARTIAL) or holds_secrets(sheet) else {}
    return {"id": record.id, CARRIED: links.pack([replace(own, values=own.values | partial), *tables])}


def _switcher(request: Request, sheet: Sheet) -> Node:
    """On the GM's screen, the other sheets of this kind."""
    if _place(request) != "gm":
        return None
    sheets = request.store.all(sheet.record.sheet, "gm")
    if sheet.sheet_type.layout.gm and all(other.id == sheet.id for other in sheets):
        return None
    listed = {sheet.id: sheet.name if sheet.record.copy else _("A blank sheet")} | told_apart(sheets)
    menu = select(
        name="open",
        aria_label=_("Which {kind}", kind=in_sentence(sheet.sheet_type.layout.title)),
        data_move=Tool.OPEN,
    )[[option(value=id_, selected=id_ == sheet.id)[name] for id_, name in listed.items()]]
    return widget_form(SWITCHER, "v-switcher", actions(menu, move_button(Tool.NEW, _("New"))))
