"""The game's tables, one tap each, and one log for every sheet on the GM's screen."""

from collections.abc import Iterable, Sequence
from heapq import merge
from itertools import islice
from typing import NamedTuple

from htpy import Node, b, details, div, li, ol, span, summary, time

from veneer.engine.language import _, ngettext
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.gm_notes import GM_NOTES
from veneer.engine.sheets.store.log import Entry, undone
from veneer.engine.sheets.store.secrets import public_line
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets import dates
from veneer.engine.widgets.cards import result_card
from veneer.engine.widgets.parts import actions, copy_button, group_title, hint, move_button, ours, put_off
from veneer.engine.widgets.request import Request

DRAW = "screen.draw"
MOST_TABLES, RECENT, MOST_ENTRIES = 12, 6, 40

Logged = tuple[Sheet, Entry]


class LogLine(NamedTuple):
    id: str
    time: int
    who: str
    text: str
    copied: str


def screen_log(request: Request, sheets: Sequence[Sheet]) -> list[Logged]:
    """Latest first. A move between two sheets is there once, and ticks and clocks are left out."""
    found: dict[str, Logged] = {}
    for sheet in sheets:
        log = request.store.records.log(sheet.id)
        gone, is_notes = undone(log), sheet.sheet_type.name == GM_NOTES
        for entry in log[-MOST_ENTRIES:]:
            is_told = entry.title if is_notes else entry.headline
            if is_told and entry.id not in gone and (entry.move or entry.id not in found):
                found[entry.id] = sheet, entry
    return sorted(found.values(), key=lambda pair: (-pair[1].time, -pair[1].number))[:MOST_ENTRIES]


def table_buttons(request: Request, notes: Sheet, log: Sequence[Logged]) -> Node:
    tables = notes.sheet_type.rules.game.tables
    if not (names := request.settings["tables"]):
        return None
    buttons = [move_button(action(DRAW, table=name), tables[name].title) for name in names]
    drawn = next((entry for sheet, entry in log if sheet.id == notes.id), None)
    rest = buttons[MOST_TABLES:]
    return div(class_="v-gm-tables", id=f"{request.key}-tables")[
        div(class_="v-actions")[
            group_title(_("Roll on a table")), ours() if all(tables[n].ours for n in names) else None
        ],
        actions(*buttons[:MOST_TABLES]),
        details(class_="v-fold")[summary[ngettext("{count} more", "{count} more", len(rest))], actions(*rest)]
        if rest
        else None,
        result_card(drawn, tools=[copy_button(drawn.headline)]) if drawn else None,
    ]


def log_list(request: Request, log: Sequence[Logged], heard: Iterable[LogLine]) -> Node:
    """`heard` is the players' rolls at a live table. Each stands for what it did to the GM's sheets too."""
    if (key := f"{request.key}-log") in request.closed:
        return put_off(key, "div")
    rolls = {line.id: line for line in heard}
    # The id of an entry that another device made has the id of its roll between dots.
    own = (_line_of(sheet, entry) for sheet, entry in log if rolls.keys().isdisjoint(entry.id.split(".")))
    merged = merge(rolls.values(), own, key=lambda line: -line.time)
    lines = [_item(request, line) for line in islice(merged, MOST_ENTRIES)]
    return div(id=key, data_can_wait=True)[
        group_title(_("Log")),
        ol(class_="v-log")[lines[:RECENT]] if lines else hint(_("Nothing has happened yet.")),
        details(class_="v-fold", id=f"{request.key}-earlier")[
            summary[_("Earlier")], ol(class_="v-log")[lines[RECENT:]]
        ]
        if lines[RECENT:]
        else None,
    ]


def _line_of(sheet: Sheet, entry: Entry) -> LogLine:
    is_drawn = sheet.sheet_type.name == GM_NOTES
    who, copied = (entry.title, entry.headline) if is_drawn else (sheet.name, public_line(sheet, entry))
    return LogLine(entry.id, entry.time, who, entry.headline.removeprefix(f"{who} "), copied)


def _item(request: Request, line: LogLine) -> Node:
    said = span(dir="auto")[time[request.date(line.time, dates.TIME)], " ", b[line.who], " ", line.text]
    return li(id=f"{request.key}-log-{line.id}")[said, copy_button(line.copied)]
