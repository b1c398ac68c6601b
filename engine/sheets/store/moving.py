"""A move on a saved sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from veneer.engine.language import _
from veneer.engine.sheets.model.action import Action, action
from veneer.engine.sheets.model.fields import ChoiceField, State
from veneer.engine.sheets.model.layout import CREATE
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.words import as_typed, label_of
from veneer.engine.sheets.moves.dice_source import DiceSource, DieWantedError
from veneer.engine.sheets.moves.play import play
from veneer.engine.sheets.moves.sheet_type import SheetType
from veneer.engine.sheets.moves.turn import Offer, Outcome
from veneer.engine.sheets.moves.values import changed
from veneer.engine.sheets.store.changes import ROW_ID
from veneer.engine.sheets.store.command import Command
from veneer.engine.sheets.store.formats import FORMAT
from veneer.engine.sheets.store.links import row_of
from veneer.engine.sheets.store.log import Entry, Log, compact
from veneer.engine.sheets.store.record import AT_TABLE, INVITATION
from veneer.engine.sheets.store.secrets import for_live_table, public_name
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.sheets.store.sheet_store import SheetStore
from veneer.engine.sheets.store.watching import WatchedSheets

AGAINST = "_against"
"""The argument of an action that names the sheet to act on."""
ASKING = "_asking"
"""Marks an action whose move first asks for its other arguments."""
MOST_DICE_SHOWN = 60


@dataclass(frozen=True)
class Played:
    """A move that has been worked out, and not yet saved."""

    outcome: Outcome
    entry: Entry
    changes: list[tuple[Sheet, State]]
    """Each further sheet that it acts on, with its changes."""
    for_owner: str = ""
    """If it acts on a sheet that a live table's GM shows: what the GM's device needs to play it again."""


def make_move(store: SheetStore, sheet: Sheet, command: Command) -> Sheet:
    return saved(store, sheet, played(sheet, command, store.records.log(sheet.id), DiceSource(command.faces)))


def played(sheet: Sheet, command: Command, log: Log, dice: DiceSource, answers: Sequence[str] = ()) -> Played:
    name, sheet_type, args = command.text, sheet.sheet_type, dict(command.args)
    other = _target(sheet, command) if sheet_type.move(name).against else None
    if sheet_type.layout.list_of(name):
        args["row"] = sheet.index_of(command.path)
    unchosen = _unchosen(sheet, log) if name == CREATE else {}
    state = sheet.state | unchosen
    watched, chosen = WatchedSheets(sheet, state, other), sheet.record.values.keys() - unchosen
    blind = Outcome(_("The GM will say how it turns out"))
    try:
        outcome = play(sheet_type, watched.mine, name, args, dice, watched.theirs, answers, chosen)
    except RefusedError as refusal:
        if isinstance(refusal, DieWantedError) or not watched.unknown(outcome := blind):
            raise
    secretive, changes = watched.with_secrets(outcome), sheet.reached(outcome, other)
    if unknown := watched.unknown(outcome):
        if sheet in secretive:
            raise RefusedError(_("This move needs secrets that are on two devices, so neither can make it."))
        outcome, changes = blind, [(one, {}) for one in unknown]
    replay = {"args": command.args, "faces": dice.history, "answers": answers, "path": str(command.path)}
    entry = replace(
        entry_of(command.id, title_of(sheet_type, state, name, args), outcome, dice),
        move=name,
        beside="" if name == CREATE else str(command.path),
        offers=[(offer.label, str(offered(sheet, offer, other))) for offer in outcome.offers],
        form=list(outcome.form.items()),
        public=outcome.public if secretive and not unknown else None,
        previous=command.target if name == CREATE else "",
        partner=other.id if other else "",
        linked=[one.id for one, __ in changes if one is not other],
        replay=compact(replay) if outcome.decisions else "",
    )
    outcome = replace(outcome, changes=changed(sheet.state, state | outcome.changes) | outcome.changes)
    if (
        sheet.record.place != "player"
        or sheet in secretive
        or not any(one.record.is_shown_by_gm for one, __ in changes)
    ):
        return Played(outcome, entry, changes)
    sent = {"veneer": FORMAT, "move": name, "actor": row_of(for_live_table(sheet)), "blind": bool(unknown)}
    return Played(
        outcome, entry, changes, compact(sent | replay | {"target": other.record.own_id if other else ""})
    )


def saved(store: SheetStore, sheet: Sheet, move: Played, logs: Mapping[str, Log] | None = None) -> Sheet:
    """`logs` replace those of the sheets with these ids."""
    logs = logs or {}
    store.just_asked[move.entry.id] = move.outcome.decisions
    save_on_partners(store, sheet, move, logs)
    seated = sheet if logs else _seated(store, sheet, move.entry.id)
    return store.change(seated, move.outcome.changes, move.entry, logs.get(sheet.id))


def save_on_partners(store: SheetStore, sheet: Sheet, move: Played, logs: Mapping[str, Log]) -> None:
    entry = move.entry
    for id_, other in {one.id: one for one, __ in move.changes}.items():
        changes = {name: value for one, made in move.changes if one.id == id_ for name, value in made.items()}
        told = Entry(
            entry.id,
            entry.headline,
            title=f"{public_name(sheet)}: {entry.title}",
            steps=entry.steps,
            working=entry.working,
            public=entry.public,
            partner=sheet.id,
            linked=[one for one in entry.partners if one != id_],
            for_owner=move.for_owner if other.record.is_shown_by_gm else "",
            sender=entry.sender,
        )
        store.change(other, changes, told, logs.get(id_))


def entry_of(id_: str, title: str, outcome: Outcome, dice: DiceSource) -> Entry:
    """What a move's card shows."""
    faces = [(die.die.name, die.face, die.kept) for roll in dice.rolls for die in roll.dice]
    results = [(name, as_typed(one)) for name, one in outcome.result.items() if isinstance(one, int | str)]
    return Entry(
        id_,
        outcome.headline or title,
        title=title,
        tone=outcome.tone,
        dice=faces[:MOST_DICE_SHOWN],
        steps=outcome.steps,
        working=outcome.working,
        sum=outcome.sum,
        results=results,
        pools=[(name, len(roll.dice)) for name, roll in zip(dice.pools, dice.rolls, strict=True)]
        if any(dice.pools)
        else (),
    )


def title_of(sheet_type: SheetType, state: State, name: str, args: dict[str, Any]) -> str:
    """The move's label, with the option on its button."""
    move = sheet_type.move(name)
    title = label_of(name, move.label)
    options = sheet_type.options(move.each, sheet_type.asks(move)[move.each], state) if move.each else {}
    option = options.get(str(args.get(move.each)))
    return title if not option else f"{title}: {option}" if move.titled else option


def _target(sheet: Sheet, command: Command) -> Sheet | None:
    other = sheet.find(command.target) if command.target else None
    kinds = (f"{sheet.record.game}/{kind}" for kind in sheet.sheet_type.move(command.text).against)
    if command.target and (not other or other.record.sheet not in kinds or other.id == sheet.id):
        raise RefusedError(_("The sheet that this was against is no longer here. Pick another."))
    return other


def offered(sheet: Sheet, offer: Offer, other: Sheet | None) -> Action:
    """A move that follows is made against the same sheet, and names its row by id."""
    layout, args = sheet.sheet_type.layout, dict(offer.args)
    if other and offer.move in layout.moves and layout.moves[offer.move].against:
        args[AGAINST] = other.id
    if rows := dict(enumerate(sheet.state.get(layout.list_of(offer.move), ()))):
        args["row"] = rows.get(int(args.get("row", 0)), {}).get(ROW_ID, "")
    return action_of(replace(offer, args=args))


def action_of(offer: Offer) -> Action:
    return action(offer.move, **offer.args, **({ASKING: 1} if offer.asks else {}))


def _unchosen(sheet: Sheet, log: Log) -> State:
    """Blanks for the name and choices that were last rolled. Rolling again keeps only the player's own."""
    fields, used = sheet.sheet_type.fields, sheet.sheet_type.move(CREATE).uses
    made = (change for entry in log if entry.move == CREATE for change in entry.changes)
    rolled = (one.field for one in made if one.field not in used and one.after == sheet.state.get(one.field))
    return {
        name: fields[name].blank()
        for name in rolled
        if name == "name" or type(fields.get(name)) is ChoiceField
    }


def _seated(store: SheetStore, sheet: Sheet, id_: str) -> Sheet:
    """A character stays at the table where it first plays, whatever invitation the device takes later."""
    record = sheet.record
    if record.place != "player" or not (table := store.table(record.game, record)):
        return sheet
    seat = {AT_TABLE: table.id} | (
        {INVITATION: table.copy} if table.copy == store.invitation(record.game) else {}
    )
    return sheet if seat.items() <= record.values.items() else store.change(sheet, seat, Entry(f"{id_}+"))
