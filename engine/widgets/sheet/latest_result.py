"""The card of a saved sheet's latest move, with what can be done next."""

from dataclasses import replace

from htpy import Node

from veneer.engine.language import _
from veneer.engine.sheets.model.action import Action, action
from veneer.engine.sheets.model.fields import RowField
from veneer.engine.sheets.model.layout import CREATE, Move
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.moves.play import refusal_of
from veneer.engine.sheets.store.answering import open_decisions
from veneer.engine.sheets.store.log import Entry, Log, redoable, undoable, undone
from veneer.engine.sheets.store.moving import ASKING
from veneer.engine.sheets.store.secrets import public_line
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.cards import Results, changed_numbers, result_card
from veneer.engine.widgets.parts import copy_button, move_button, noted_button, rule_link
from veneer.engine.widgets.sheet.arrangement import is_all_rolled
from veneer.engine.widgets.sheet.decisions import decision_parts
from veneer.engine.widgets.sheet.shown import AGAIN
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.view import View


def with_latest_card(view: View, sheet: Sheet, log: Log) -> View:
    """The view with the latest move, or the latest thing undone, as its card."""
    gone, entries = undone(log), {entry.id: entry for entry in log if not entry.foreign}
    told = (entries.get(one.undoes or one.redoes, one) for one in reversed(entries.values()))
    latest = next((entry for entry in told if entry.headline and (entry.title or entry.id in gone)), None)
    if view.card or not latest or (latest.id not in gone and _is_outgrown(latest, sheet)):
        return view
    if latest.id in gone:
        card = result_card(
            latest,
            tools=[move_button(action(Tool.REDO, card=1), _("Redo"), "v-quiet")] * bool(redoable(log)),
            undone=True,
        )
    else:
        tools = _tools(view, sheet, latest, can_undo=latest is undoable(log))
        changes = changed_numbers(view.sheet_type.fields, latest.changes) if latest.move != CREATE else []
        open_ = open_decisions(view.request.store, sheet, latest) if latest.replay else ()
        offers = [] if any(one.required for one in open_) else _offers(view, latest)
        outputs = _outputs(view, latest)
        decisions = decision_parts(
            view,
            [replace(one, title="") if one.title == latest.headline else one for one in open_],
            latest.replay,
            lambda __, key: action(Tool.ANSWER, entry=latest.id, key=key),
        )
        card = result_card(
            latest,
            offers,
            tools,
            outputs,
            changes=changes,
            decisions=decisions,
            colours=view.sheet_type.rules.game.pools,
            texts=view.texts,
            in_secret=_is_secret(view, sheet, latest),
        )
    return replace(view, card=card, beside=ValuePath.parse(latest.beside if latest.title else ""))


def _is_secret(view: View, sheet: Sheet, entry: Entry) -> bool:
    if not (entry.dice and view.request.is_seated):
        return False
    from veneer.engine.sheets.live.rolls import is_secret

    return is_secret(view.request.store, sheet, entry)


def _is_outgrown(entry: Entry, sheet: Sheet) -> bool:
    """A new character's card lists what it was given, which misleads once any of that is changed."""
    given = (
        one
        for one in entry.changes
        if not one.within and not isinstance(one.after, dict) and one.field != "name"
    )
    return (
        entry.move == CREATE
        and not entry.replay
        and any(sheet.record.values.get(one.field) != one.after for one in given)
    )


def _offers(view: View, entry: Entry) -> list[Node]:
    offers: list[Node] = [_offer(view, text, Action.parse(offered)) for text, offered in entry.offers]
    move = view.sheet_type.layout.moves.get(entry.move)
    if entry.move == CREATE and move and is_all_rolled(move):
        offers.append(move_button(action(CREATE, again=1), _("Roll another")))
    elif view.whole and move and (again := _again(view, entry, move)):
        offers.append(move_button(again, _("Again"), "v-quiet v-again"))
    return offers


def _offer(view: View, text: str, offered: Action) -> Node:
    """A move that the sheet lacks is not offered, and one that would be refused says why."""
    name, given = offered.move, offered.args
    if name in set(Tool):
        return move_button(offered, text)
    if name not in view.sheet_type.layout.moves or not (
        "row" in given or view.sheet_type.shows(name, view.state)
    ):
        return None
    other = view.other(name, given)
    why_not = refusal_of(
        view.sheet_type, view.state, name, view.turn_arguments(name, given), other.state if other else None
    )
    is_hopeless = why_not and not (ASKING in given and view.sheet_type.asks(view.sheet_type.move(name)))
    return noted_button(offered, text, why_not, "v-refused") if is_hopeless else move_button(offered, text)


def _again(view: View, entry: Entry, move: Move) -> str:
    """The same roll with the same choices, unless it has a price or leads on to something else."""
    id_, __, again = view.form.get(AGAIN, "").partition(" ")
    is_repeatable = entry.dice and not (entry.offers or move.calculator or move.ends_session)
    has_button = entry.move != CREATE and entry.move not in view.sheet_type.layout.hidden
    if not (id_ == entry.id and is_repeatable and has_button):
        return ""
    return again if _has_its_rows(view, Action.parse(again), move) else ""


def _has_its_rows(view: View, again: Action, move: Move) -> bool:
    """A move may use up the row that it was made with."""
    lists = {name: ask.row for name, ask in move.asks.items() if isinstance(ask, RowField)}
    lists["row"] = view.sheet_type.layout.list_of(again.move)
    rows = (
        ValuePath(listed, again.args[ask]) for ask, listed in lists.items() if listed and again.args.get(ask)
    )
    return all(view.row_index(row) is not None for row in rows)


def _tools(view: View, sheet: Sheet, entry: Entry, *, can_undo: bool) -> list[Node]:
    move = view.sheet_type.layout.moves.get(entry.move)
    return [
        move_button(action(Tool.UNDO, card=1), _("Undo"), "v-quiet") if can_undo else None,
        copy_button(public_line(sheet, entry)),
        rule_link(view.rule(move.rule)) if move and move.rule else None,
    ]


def _outputs(view: View, entry: Entry) -> Results:
    """The results whose names no control on the sheet has."""
    sheet_type = view.sheet_type
    asks = (ask for move in sheet_type.layout.moves.values() for ask in sheet_type.asks(move))
    taken = {*sheet_type.fields, *sheet_type.layout.derived, *asks, "price"}
    return [(name, value) for name, value in entry.results if name not in taken]
