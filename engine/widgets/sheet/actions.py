"""Which command a tap on a saved sheet stands for, and what the sheet then shows."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from veneer.engine.language import _
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.fields import NumberField
from veneer.engine.sheets.model.layout import CREATE
from veneer.engine.sheets.model.paths import NOWHERE, ValuePath
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.store.answering import replay_of
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.commit import commit
from veneer.engine.sheets.store.importing import name_of_copy
from veneer.engine.sheets.store.log import undoable
from veneer.engine.sheets.store.moving import AGAINST, ASKING
from veneer.engine.sheets.store.record import AT_TABLE, PLACE, PORTRAIT, SheetRecord
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.cards import WAITING
from veneer.engine.widgets.live.setup import LiveTool
from veneer.engine.widgets.parts import message, refusal_card
from veneer.engine.widgets.request import Request
from veneer.engine.widgets.sharing.files import exported
from veneer.engine.widgets.sharing.send import SHARING, shared_file
from veneer.engine.widgets.sheet.asking import asking_card, with_asked
from veneer.engine.widgets.sheet.decisions import FINISH_FIRST, INTERRUPTED, UNFINISHED
from veneer.engine.widgets.sheet.entries import BROWSING, SOUGHT
from veneer.engine.widgets.sheet.playing import Stopped, place_of, take_turn
from veneer.engine.widgets.sheet.shown import AGAIN, WHOLE_LOG, Shown, view_of
from veneer.engine.widgets.sheet.tools import Tool


def acted(request: Request, sheet: Sheet) -> Shown:
    """Carry out the request's action, if it has one."""
    if not request.action:
        return Shown(sheet, request.form)
    # A move puts the QR code away, since it stands where the moves were.
    spent = (WAITING,) if request.move in ACTIONS or sheet.record.is_table else (WAITING, SHARING)
    shown = Shown(sheet, {name: text for name, text in request.form.items() if name not in spent})
    if _would_abandon(request, sheet):
        return replace(shown, form={**shown.form, UNFINISHED: INTERRUPTED}, announce=_(FINISH_FIRST))
    try:
        if sheet.record.is_table and request.move in (LiveTool.GO_LIVE, LiveTool.POST):
            return _set_up_table(request, shown)
        return ACTIONS.get(request.move, _make_move)(request, shown)
    except RefusedError as refusal:
        return replace(shown, card=refusal_card(refusal), announce=str(refusal))


def _would_abandon(request: Request, sheet: Sheet) -> bool:
    """Whether the tap makes a move while the last one awaits an answer, which it could then never get."""
    is_move = request.move == Tool.ROLL or (request.move in sheet.sheet_type.layout.moves.keys() - {CREATE})
    if not (UNFINISHED in request.form and is_move and (replay := replay_of(request.store, sheet))):
        return False
    return any(one.required for one in replay.decisions())


def _committed(request: Request, shown: Shown, verb: Verb, **details: Any) -> Shown:
    """Commit a command, and announce what it logged."""
    store = request.store
    sheet = commit(store, shown.sheet, Command(request.id, verb, **details))
    if sheet.record.copy and not sheet.record.deleted:
        store.use(sheet.record)
    said = (entry.line() for entry in store.records.log(sheet.id) if entry.id == request.id)
    return replace(shown, sheet=sheet, announce=next(said, "") or _("Done."))


def _make_move(request: Request, shown: Shown) -> Shown:
    tapped = with_asked(request.action, shown.form)
    name, given, log = tapped.move, tapped.args, request.store.records.log(shown.sheet.id)
    last = ValuePath.parse(next((entry.beside for entry in reversed(log) if entry.title), ""))
    view = view_of(request, replace(shown, beside=last), "")
    beside = place_of(view, request.action)
    for __, fault in view.faults.values():
        return replace(shown, card=refusal_card(fault), beside=beside, announce=fault)
    if ASKING in given:
        return replace(
            shown, card=asking_card(view, request.action), beside=beside, announce=_("Choose, then roll.")
        )
    details = {
        "path": beside,
        "text": name,
        "args": view.arguments(name, given),
        "target": request.previous if name == CREATE else view.target_id(name, given),
    }
    made = take_turn(
        view, tapped, lambda faces: _committed(request, shown, Verb.MOVE, faces=faces, **details)
    )
    if isinstance(made, Stopped):
        return replace(shown, card=made.card, beside=beside, waiting=made.waiting, announce=made.announce)
    filled = next(
        (dict(one.form) for one in request.store.records.log(made.sheet.id) if one.id == request.id), {}
    )
    # A tally is spent as a rule, so it is chosen anew.
    same = {ask: one for ask, one in view.arguments(name, given).items() if not isinstance(one, dict)}
    same |= {ask: given[ask] for ask in ("row", AGAINST) if ask in given}
    again = {AGAIN: f"{request.id} {action(name, **same | {'again': 1})}"}
    return replace(
        made, form=view.cleared(name) | filled | again, form_changed=bool(filled) or view.has_arguments(name)
    )


def _answer(request: Request, shown: Shown) -> Shown:
    args, replay = request.args, replay_of(request.store, shown.sheet)
    made = take_turn(
        view_of(request, shown, ""),
        request.action,
        lambda faces: _committed(
            request, shown, Verb.ANSWER, faces=faces, text=args["key"], target=args["entry"]
        ),
    )
    if isinstance(made, Stopped):
        beside = replay.command.path if replay else NOWHERE
        return replace(shown, card=made.card, beside=beside, announce=made.announce)
    said = (entry.line() for entry in request.store.records.log(made.sheet.id) if entry.id == args["entry"])
    return replace(made, announce=next(said, made.announce))


def _browse(request: Request, shown: Shown) -> Shown:
    return replace(shown, form={**shown.form, BROWSING: request.args.get("field", ""), SOUGHT: ""})


def _take(request: Request, shown: Shown) -> Shown:
    made = _committed(
        request, shown, Verb.TAKE, path=ValuePath(request.args["field"]), text=request.args["key"]
    )
    return replace(made, form={**made.form, BROWSING: "", SOUGHT: ""})


def _roll(request: Request, shown: Shown) -> Shown:
    """Dice in the text of an entry that the sheet holds. Wherever they stand, the site rolls them."""
    args = request.args
    return _committed(request, shown, Verb.ROLL, text=args["dice"], args={"entry": args["entry"]})


def _undo(request: Request, shown: Shown) -> Shown:
    """Whatever is unfinished is taken back first: a question about a die, or a value that does not fit."""
    if request.form.get(WAITING):
        return replace(shown, announce=_("Cancelled."))
    if request.journal.faults(shown.sheet.id):
        request.journal.discard_faults(shown.sheet.id)
        return replace(shown, announce=_("What was typed is taken back."))
    entry = undoable(request.store.records.log(shown.sheet.id))
    return replace(
        _committed(request, shown, Verb.UNDO),
        announce=_("Undone: {move}", move=entry and (entry.title or entry.headline)),
    )


def _share(request: Request, shown: Shown) -> Shown:
    shown = shown if shown.sheet.record.copy else _committed(request, shown, Verb.START)
    return replace(shown, form={**shown.form, SHARING: "on"}, announce=_("The link is ready."))


def _set_up_table(request: Request, shown: Shown) -> Shown:
    from veneer.engine.widgets.live.actions import set_up

    shown = shown if shown.sheet.record.copy else _committed(request, shown, Verb.START)
    return replace(shown, announce=set_up(request, shown.sheet.record))


def _remove_row(request: Request, shown: Shown) -> Shown:
    row = ValuePath(request.args["field"], request.args["row"])
    request.journal.discard_faults(shown.sheet.id, row)
    return _committed(request, shown, Verb.REMOVE_ROW, path=row)


def _move_row(request: Request, shown: Shown) -> Shown:
    row, by = ValuePath(request.args["field"], request.args["row"]), int(request.args["by"])
    return _committed(request, shown, Verb.MOVE_ROW, path=row, args={"by": by})


def _duplicate(request: Request, shown: Shown) -> Shown:
    record = shown.sheet.record
    kept = {name: record.values[name] for name in (AT_TABLE, PORTRAIT) if name in record.values}
    name = name_of_copy(shown.sheet.name)
    place = "player" if record.place == "player" else "gm"
    copy = request.store.open(
        SheetRecord(request.id, record.sheet, record.own_values | kept | {PLACE: place})
    )
    made = _committed(request, Shown(copy, {}), Verb.START, args={"name": name})
    return replace(
        made,
        card=message(_("This is {name}.", name=name), Tone.GOOD),
        announce=_("This is {name}.", name=name),
    )


def _play_ready(request: Request, shown: Shown) -> Shown:
    """A name that the player has typed stays. What is secret on a stat block is not given to a player."""
    sheet_type, typed = shown.sheet.sheet_type, shown.sheet.state["name"].strip()
    ready = sheet_type.rules.game.ready[sheet_type.name][int(request.args["index"])]
    record = SheetRecord(request.id, shown.sheet.record.sheet, {PLACE: shown.sheet.record.place})
    # A sheet with no number of its own would still count as blank.
    numbers = {
        name: one.blank() for name, one in sheet_type.layout.fields.items() if type(one) is NumberField
    }
    values = numbers | ready.values | ({"name": typed} if typed else {})
    if record.place == "player":
        values = {name: one for name, one in values.items() if not sheet_type.fields[name].gm_secret}
    made = _committed(request, Shown(request.store.open(record), {}), Verb.START, args=values)
    return replace(made, announce=_("You are playing {name}.", name=made.sheet.name))


def _export(request: Request, shown: Shown) -> Shown:
    if (sheet := shown.sheet).record.place == "live":
        return replace(shown, download=shared_file(request, [sheet]))
    table = request.store.table(sheet.record.game, sheet.record)
    reply = exported(
        request, list({one.id: one for one in (sheet.record, table) if one}.values()), sheet.name
    )
    return replace(shown, announce=reply.announce, download=reply.download)


def _verb(verb: Verb, path: str = "") -> Callable[[Request, Shown], Shown]:
    """`path` is the argument that names what it acts on."""
    return lambda request, shown: _committed(
        request, shown, verb, path=ValuePath.parse(request.args.get(path, ""))
    )


def _toggle(name: str) -> Callable[[Request, Shown], Shown]:
    return lambda __, shown: replace(shown, form={**shown.form, name: "" if shown.form.get(name) else "on"})


ACTIONS: dict[str, Callable[[Request, Shown], Shown]] = {
    Tool.UNDO: _undo,
    Tool.REDO: _verb(Verb.REDO),
    Tool.SHARE: _share,
    Tool.SHARE_FILE: lambda request, shown: replace(shown, download=shared_file(request, [shown.sheet])),
    Tool.SEAT: lambda request, shown: _committed(
        request, shown, Verb.TYPE, path=ValuePath(AT_TABLE), text=request.args["table"]
    ),
    Tool.UNSHARE: _toggle(SHARING),
    Tool.WHOLE_LOG: _toggle(WHOLE_LOG),
    Tool.CANCEL: lambda __, shown: shown,
    Tool.ANSWER: _answer,
    Tool.BROWSE: _browse,
    Tool.TAKE: _take,
    Tool.DROP: lambda request, shown: _committed(
        request, shown, Verb.PICK, path=ValuePath.parse(request.args["path"]), text="false"
    ),
    Tool.ADD_ROW: _verb(Verb.ADD_ROW, "field"),
    Tool.REMOVE_ROW: _remove_row,
    Tool.MOVE_ROW: _move_row,
    Tool.DUPLICATE: _duplicate,
    Tool.READY: _play_ready,
    Tool.REROLL: _verb(Verb.REROLL, "path"),
    Tool.ROLL: _roll,
    Tool.DISCARD: _verb(Verb.DISCARD),
    Tool.DELETE: _verb(Verb.DELETE),
    Tool.RESTORE: _verb(Verb.RESTORE),
    Tool.EXPORT: _export,
}
