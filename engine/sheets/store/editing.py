"""A value that is typed or picked."""

from dataclasses import replace
from typing import Any

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import (
    ChoiceField,
    Field,
    LinkField,
    ListField,
    SetField,
    TallyField,
    TextField,
    TextualField,
    TickField,
    checked,
)
from veneer.engine.sheets.model.fields.texts import NotesField
from veneer.engine.sheets.model.item_text import refilled
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.words import label_of
from veneer.engine.sheets.moves.turn import Outcome
from veneer.engine.sheets.store.changes import cells_of, reverted, values_of
from veneer.engine.sheets.store.command import Command, Verb
from veneer.engine.sheets.store.log import Entry
from veneer.engine.sheets.store.moving import Played, offered, saved
from veneer.engine.sheets.store.record import AT_TABLE, INVITATION, PORTRAIT, REAL_DICE
from veneer.engine.sheets.store.secrets import public_name, secret_names
from veneer.engine.sheets.store.set_aside import with_set_aside
from veneer.engine.sheets.store.sheet import GoneError, Sheet
from veneer.engine.sheets.store.sheet_store import SheetStore

ONE_CORRECTION = 10_000
"""Changes to one number within this many milliseconds of each other are one entry in the log."""
SETTINGS: dict[str, Field] = {AT_TABLE: TextField(), REAL_DICE: TickField(), PORTRAIT: NotesField()}


def cell_at(sheet: Sheet, path: ValuePath) -> tuple[Field, str, Any]:
    """The field that a path leads to, its label and its value."""
    name, field = path.field, sheet.sheet_type.fields.get(path.field)
    label = label_of(name, field.label if field else "")
    if isinstance(field, TallyField) and path.within:
        return (
            field.counter,
            f"{label}, {field.options.get(path.within, path.within)}",
            sheet.state[name].get(path.within, 0),
        )
    if isinstance(field, ListField) and (column := field.columns.get(path.column)):
        index = sheet.index_of(path)
        return (
            column,
            f"{label} {index + 1}, {label_of(path.column, column.label)}",
            sheet.state[name][index][path.column],
        )
    if not field or path.within or isinstance(field, ListField | TallyField):
        raise GoneError(_("That field is no longer there."))
    return field, label, sheet.state[name]


def type_in(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    path, quiet = command.path, Entry(command.id)
    if path.field in SETTINGS:
        seen = {INVITATION: store.invitation(sheet.record.game)} if path.field == AT_TABLE else {}
        return store.change(sheet, {path.field: checked(SETTINGS[path.field], command.text), **seen}, quiet)
    try:
        field, __, __ = cell_at(sheet, path)
    except GoneError:
        values = with_set_aside(sheet.record.values, label_of(path.column or path.field), command.text)
        return store.open(store.save(sheet.record, values, quiet)) if command.text.strip() else sheet
    if isinstance(field, TextualField) and not isinstance(field, ChoiceField):
        # The browser's own undo serves for text, unless it has set off a rule.
        made = _changes(sheet, command)
        return pick(store, sheet, command) if made.steps else store.change(sheet, made.changes, quiet)
    log = store.records.log(sheet.id)
    last = log[-1] if log else quiet
    is_continued = last.headline and not last.title and last.beside == str(path) and not last.foreign
    if not (is_continued and abs(store.now - last.time) < ONE_CORRECTION):
        return pick(store, sheet, command)
    # Only the number as it ends has consequences, not those that were passed on the way to it.
    _changes(sheet, command)
    values = values_of(reverted(cells_of(sheet.record.values), last.changes))
    earlier = store.open(store.save(sheet.record, values, quiet, log[:-1]))
    return pick(store, earlier, replace(command, id=last.id))


def pick(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    if not (made := _changes(sheet, command)).changes and not made.steps:
        return sheet
    field, label, before = cell_at(sheet, command.path)
    after = checked(field, command.text)
    is_text = isinstance(field, TextualField) and not isinstance(field, ChoiceField)
    headline = (
        f"{label}: {after}"
        if is_text
        else f"{label}: {_shown(before, field, sheet)} → {_shown(after, field, sheet)}"
    )
    if isinstance(whole := sheet.sheet_type.fields[command.path.field], SetField):
        title = label_of(command.path.field, whole.label)
        headline = whole.option_text(title, command.path.within, is_held=after)
    return corrected(store, sheet, command, label, headline, made)


def corrected(
    store: SheetStore, sheet: Sheet, command: Command, label: str, headline: str, made: Outcome
) -> Sheet:
    """Save a change by hand. If an entry or a standing rule acted, it is shown as a move's result is."""
    entry = Entry(command.id, headline, beside=str(command.path), steps=made.steps, working=made.working)
    offers = [(one.label, str(offered(sheet, one, None))) for one in made.offers]
    if not (made.steps or offers):
        return store.change(sheet, made.changes, entry)
    further = sheet.reached(made)
    entry = replace(entry, title=label, offers=offers, linked=[one.id for one, __ in further])
    in_reach = [sheet, *map(sheet.linked, sheet.sheet_type.layout.links), *(one for one, __ in further)]
    public = "" if any(secret_names(one) for one in in_reach if one) else None
    return saved(store, sheet, Played(made, replace(entry, public=public), further))


def _changes(sheet: Sheet, command: Command) -> Outcome:
    """The new value, and all that follows from it."""
    path, held = command.path, sheet.state[command.path.field]
    field, label, __ = cell_at(sheet, path)
    value = checked(
        replace(field, label=label_of(path.column, field.label) if path.column else label), command.text
    )
    if isinstance(held, list):
        index = sheet.index_of(path)
        row, columns = held[index] | {path.column: value}, sheet.sheet_type.layout.lists[path.field].columns
        is_picked = command.verb is not Verb.TYPE or isinstance(field, ChoiceField)
        value = [*held[:index], refilled(columns, row, path.column) if is_picked else row, *held[index + 1 :]]
    elif isinstance(held, dict):
        value = checked(sheet.sheet_type.fields[path.field], held | {path.within: value}, path.field)
        limit = sheet.sheet_type.fields[path.field].limit
        if limit and len(value) > max(most := sheet.sheet_type.names(sheet.state).total(limit), len(held)):
            raise RefusedError(
                _(
                    "{label}: choose at most {most}.",
                    label=label_of(path.field, sheet.sheet_type.fields[path.field].label),
                    most=most,
                )
            )
    return sheet.sheet_type.settle(sheet.state, sheet.state | {path.field: value})


def _shown(value: Any, field: Field, sheet: Sheet) -> Any:
    if isinstance(field, LinkField):
        return public_name(found) if value and (found := sheet.find(value)) else _("none")
    if isinstance(field, ChoiceField):
        return field.options.get(value, value) if value else _("none")
    if isinstance(field, TickField):
        value = bool(value)
    return (
        (_("on") if value else _("off"))
        if isinstance(value, bool)
        else _("empty")
        if value is None
        else value
    )
