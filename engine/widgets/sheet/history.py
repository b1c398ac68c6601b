"""A sheet's log, by game session, with a recap of the last one that is over."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from htpy import Node, b, details, div, h2, li, ol, p, small, span, summary, time
from markupsafe import Markup

from veneer.engine.language import _, ngettext
from veneer.engine.sheets.model.layout import CREATE
from veneer.engine.sheets.model.words import headings
from veneer.engine.sheets.store.log import Entry, Log, undone
from veneer.engine.sheets.store.secrets import public_line, public_name
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets import dates
from veneer.engine.widgets.cards import changed_numbers, told_and_working
from veneer.engine.widgets.parts import actions, copy_button, hidden, hint, move_button, put_off, rendered
from veneer.engine.widgets.sheet.shown import WHOLE_LOG
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.view import View
from veneer.engine.widgets.styled_text import GameText
from veneer.engine.widgets.summaries import summary_line

RECENT_ENTRIES = 20
BREAK = 6 * 60 * 60 * 1000
"""So many milliseconds with no entry end a game session."""
MOST_IN_RECAP = 6


def history(view: View, sheet: Sheet, log: Log) -> Node:
    if (key := f"{view.key}-log") in view.closed:
        return put_off(key, "div" if view.whole else "details")
    entries, gone = [entry for entry in log if entry.headline], undone(log)
    ending = {name for name, move in view.sheet_type.layout.moves.items() if move.ends_session}
    sessions = list(_sessions(entries, ending, gone))
    whole = bool(view.form.get(WHOLE_LOG))
    listed = {entry.id for entry in (entries if whole else entries[-RECENT_ENTRIES:])}
    days = [
        (
            p(class_="v-group-title")[view.request.date(session[0].time, dates.DAY)],
            ol(class_="v-log")[[_line(view, sheet, one, gone) for one in session[::-1] if one.id in listed]],
        )
        for session in reversed(sessions)
        if session[-1].id in listed
    ]
    is_over = bool(entries) and (
        _ends(entries[-1], ending, gone) or view.request.now - entries[-1].time > BREAK
    )
    finished, status = sessions if is_over else sessions[:-1], summary_line(sheet, public=True)
    body = (
        _recap(view, finished[-1], ending, gone) if finished else None,
        days or hint(_("Nothing has happened yet.")),
        hidden(WHOLE_LOG, "on" if whole else ""),
        actions(
            status and copy_button(f"{public_name(sheet)}: {status}", _("Copy status")),
            len(entries) > RECENT_ENTRIES
            and move_button(Tool.WHOLE_LOG, _("Show less") if whole else _("Show all"), "v-quiet"),
        ),
    )
    if view.whole:
        title = h2(class_="v-title")[_("Log")]
        return div(class_="v-section v-history v-screen-only", id=key, data_can_wait=True)[title, body]
    return details(class_="v-section v-history v-screen-only", id=key)[summary[_("Log")], body]


def _ends(entry: Entry, ending: Container[str], gone: Container[str]) -> bool:
    return entry.move in ending and entry.id not in gone


def _sessions(
    entries: Sequence[Entry], ending: Container[str], gone: Container[str]
) -> Iterator[list[Entry]]:
    session: list[Entry] = []
    for entry in entries:
        if session and (_ends(session[-1], ending, gone) or entry.time - session[-1].time > BREAK):
            yield session
            session = []
        session.append(entry)
    if session:
        yield session


def _recap(view: View, session: Sequence[Entry], ending: Container[str], gone: Container[str]) -> Node:
    """How much was rolled, where the numbers ended up, and the last thing that happened."""
    played = [entry for entry in session if entry.id not in gone and entry.move != CREATE]
    if not (moves := [entry for entry in played if entry.move]):
        return None
    changes = changed_numbers(view.sheet_type.fields, [one for entry in played for one in entry.changes])
    last = next((one for one in moves[::-1] if one.move not in ending), moves[-1])
    rolls = sum(bool(entry.dice) for entry in moves)
    said = [ngettext("{count} roll", "{count} rolls", rolls), *changes[:MOST_IN_RECAP]]
    return div(class_="v-notice v-recap")[
        p[b[_("Last session, {date}", date=view.request.date(session[0].time, dates.DAY))]],
        p[" · ".join(said)],
        p[_("It ended with: {result}", result=last.headline)],
    ]


def _line(view: View, sheet: Sheet, entry: Entry, gone: Container[str]) -> Markup:
    """The arithmetic is folded away, and so is all that a new character was given."""
    is_played = entry.title and entry.move != CREATE
    changes = changed_numbers(view.sheet_type.fields, entry.changes) if is_played else []
    told, working = told_and_working(entry, changes)
    if entry.move == CREATE:
        told, working = [], list(entry.steps)
    title, headline = headings(entry.title, entry.headline)
    line = _Line(
        view.request.date(entry.time, dates.TIME),
        replace(entry, title=title, headline="", steps=()).line().strip(),
        Entry("", headline).line(),
        Entry("", steps=[entry.sum, *changes, *told]).line(),
        Entry("", steps=working).line(),
        "" if entry.id in gone else public_line(sheet, entry),
    )
    return _drawn_line(f"{view.key}-{entry.id}", line, entry.tone, view.texts)


class _Line(NamedTuple):
    when: str
    move: str
    headline: str
    told: str
    working: str
    copied: str
    """Empty if it has been undone."""


@lru_cache(maxsize=512)
def _drawn_line(key: str, line: _Line, tone: str, texts: GameText) -> Markup:
    move = line.move and f"{line.move}: "
    head = span[
        time[line.when], " ", move if line.copied else _("Undone: {move}", move=move), b[line.headline]
    ]
    return rendered(
        li(id=key, class_=f"v-{tone}" if line.copied else "v-undone")[
            div[
                details[summary[head], " ", small[line.working]] if line.working else head,
                small[" ", texts.line(line.told) if line.copied else line.told] if line.told else None,
            ],
            copy_button(line.copied) if line.copied else None,
        ]
    )
