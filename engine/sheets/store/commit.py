"""Every change to a saved sheet is a command, and is committed here: once, with its entry in the log."""

from collections.abc import Callable
from dataclasses import replace

from veneer.engine.dice import parse, system_source
from veneer.engine.dice.formulas import highest_of_added
from veneer.engine.language import N_, _
from veneer.engine.sheets.model.fields import checked
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.model.tables import draw, draw_another
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.moves.dice_source import DiceSource
from veneer.engine.sheets.moves.turn import Outcome, Working
from veneer.engine.sheets.store import answering, editing, moving, taking, undoing
from veneer.engine.sheets.store.changes import ROW_ID, cells_of, values_of
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.log import Entry
from veneer.engine.sheets.store.record import DELETED, SheetRecord
from veneer.engine.sheets.store.secrets import secret_names
from veneer.engine.sheets.store.set_aside import misfits
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.sheets.store.sheet_store import SheetStore


def commit(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    """The sheet to show afterwards. A command that is refused, or was committed before, changes nothing."""
    if store.records.is_done(command.id):
        return sheet
    sheet = VERBS[command.verb](store, sheet, command)
    store.records.mark_done(command.id)
    return sheet


def _start(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    return store.change(sheet, dict(command.args), Entry(command.id))


def _add_row(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    name = command.path.field
    listed = sheet.sheet_type.layout.lists[name]
    entry = Entry(command.id, _("{label}: a row is added", label=label_of(name, listed.label)), beside=name)
    return store.change(sheet, {name: checked(listed, [*sheet.state[name], {}], name)}, entry)


def _remove_row(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    name, index = command.path.field, sheet.index_of(command.path)
    rows = [row for at, row in enumerate(sheet.state[name]) if at != index]
    title = label_of(name, sheet.sheet_type.fields[name].label)
    beside = ValuePath(name, rows[max(index - 1, 0)][ROW_ID] if rows else "")
    headline = _("Row {number} removed", number=index + 1)
    made = sheet.sheet_type.settle(sheet.state, sheet.state | {name: rows})
    if made.steps or made.offers:
        return editing.corrected(store, sheet, replace(command, path=beside), title, headline, made)
    return store.change(sheet, made.changes, Entry(command.id, headline, title=title, beside=str(beside)))


def _move_row(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    name, index = command.path.field, sheet.index_of(command.path)
    rows, by = list(sheet.state[name]), command.args["by"]
    rows.insert(max(index + by, 0), rows.pop(index))
    title = label_of(name, sheet.sheet_type.fields[name].label)
    moved = N_("{label}: row {number} is moved up") if by < 0 else N_("{label}: row {number} is moved down")
    headline = _(moved, label=title, number=index + 1)
    return store.change(sheet, {name: rows}, Entry(command.id, headline, beside=name))


def _reroll(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    path = command.path
    field, __, before = editing.cell_at(sheet, path)
    held = (
        [row[path.column] for row in sheet.state[path.field]] if path.column else list(sheet.state.values())
    )
    drawn = draw_another(sheet.sheet_type.rules.game, field.table, system_source, held)
    return editing.pick(store, sheet, replace(command, text=before if drawn in held else drawn))


def _draw(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    game = sheet.sheet_type.rules.game
    text = draw(game, command.text, system_source).text
    return store.change(sheet, {}, Entry(command.id, text, title=game.tables[command.text].title))


def _roll(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    dice, formula = DiceSource(), parse(command.text)
    rolled = dice.roll(
        highest_of_added(formula) if sheet.sheet_type.rules.game.added_dice == "highest" else formula
    )
    outcome = Outcome(f"{command.args['entry']}: {rolled.verdict}", steps=[Working(rolled.working)])
    entry = moving.entry_of(command.id, command.text, outcome, dice)
    # The entry may be in a secret list.
    public = rolled.verdict if secret_names(sheet) else None
    return store.change(sheet, {}, replace(entry, public=public))


def _discard(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    gone = {path for path, __, __ in misfits(sheet.sheet_type.fields, sheet.record.values)}
    values = values_of({path: one for path, one in cells_of(sheet.record.values).items() if path not in gone})
    return store.open(
        store.save(sheet.record, values, Entry(command.id, _("What was set aside is discarded")))
    )


def set_deleted(store: SheetStore, record: SheetRecord, command: Command) -> None:
    """Delete or restore a record, even one of a game that this site cannot play."""
    deleted, stored = command.verb is Verb.DELETE, store.records.get(record.id) or record
    if stored.deleted != deleted and not store.records.is_done(command.id):
        entry = Entry(command.id, _("Deleted") if deleted else _("Brought back"))
        store.save(stored, stored.values | {DELETED: deleted or None}, entry)
        store.records.mark_done(command.id)


def _delete_or_restore(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    set_deleted(store, sheet.record, command)
    return store.open(store.get(sheet.id) or sheet.record)


VERBS: dict[Verb, Callable[[SheetStore, Sheet, Command], Sheet]] = {
    Verb.START: _start,
    Verb.MOVE: moving.make_move,
    Verb.ANSWER: answering.answer,
    Verb.TYPE: editing.type_in,
    Verb.PICK: editing.pick,
    Verb.TAKE: taking.take,
    Verb.ADD_ROW: _add_row,
    Verb.REMOVE_ROW: _remove_row,
    Verb.MOVE_ROW: _move_row,
    Verb.REROLL: _reroll,
    Verb.DRAW: _draw,
    Verb.ROLL: _roll,
    Verb.DISCARD: _discard,
    Verb.UNDO: undoing.undo,
    Verb.REDO: undoing.redo,
    Verb.DELETE: _delete_or_restore,
    Verb.RESTORE: _delete_or_restore,
}
