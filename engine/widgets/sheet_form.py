"""A saved sheet as a form: its name and tools, its sections, its log and its table."""

from dataclasses import replace
from functools import lru_cache

from htpy import Node, button, details, div, input, li, ol, p, small, span, summary, time, ul
from markupsafe import Markup

from veneer.engine.sheets.desk import Sheet
from veneer.engine.sheets.fields import LONGEST_TEXT
from veneer.engine.sheets.kind import TABLE
from veneer.engine.sheets.layout import Field
from veneer.engine.sheets.log import Log
from veneer.engine.sheets.record import AT_TABLE, SITE_RULES, TAKEN
from veneer.engine.sheets.salvage import set_aside
from veneer.engine.sheets.scripted.moves import CREATE
from veneer.engine.widgets.backup import last_export
from veneer.engine.widgets.cards import result_card
from veneer.engine.widgets.controls import Control, draw
from veneer.engine.widgets.exchange import Request, action
from veneer.engine.widgets.parts import (
    actions,
    copy_button,
    hidden,
    hint,
    link_button,
    message,
    move_button,
    put_off,
    rendered,
    widget_form,
)
from veneer.engine.widgets.rulings import changed_rulings
from veneer.engine.widgets.sections import sections
from veneer.engine.widgets.sharing import SHARING, share_panel
from veneer.engine.widgets.sheet_actions import WHOLE_LOG, Shown, view_of
from veneer.engine.widgets.summaries import shown as as_text
from veneer.engine.widgets.summaries import summary_line
from veneer.engine.widgets.turns import real_dice_switch, still_waiting
from veneer.engine.widgets.view import View

SHEET_ID = "_id"
RECENT_ENTRIES = 20
TABLES = Field("choice")


def sheet_form(
    request: Request, shown: Shown, name: str, *, odds: Node = None, in_list: bool = False
) -> Node:
    """`name` tells the widget's forms apart. A sheet in a list has fewer tools."""
    sheet, record = shown.sheet, shown.sheet.record
    log = request.shelf.log(record.id)
    view = _with_card(still_waiting(view_of(request, shown, f"{request.key}{name}")), sheet, log)
    blank = not any(entry.move and not entry.undone for entry in log) and not _has_numbers(sheet)
    body: Node
    if record.deleted:
        body = message(
            f"{sheet.name} is deleted.", "plain", move_button("sheet.restore", "Bring it back", "v-primary")
        )
    else:
        sharing = shown.form.get(SHARING) and share_panel(
            request, [sheet], "sheet.share-file", "sheet.unshare"
        )
        body = (
            _head(view, sheet, in_list),
            div(id=f"{view.key}-share")[sharing, _invitation(view, sheet)],
            sections(view, is_blank=blank),
            odds,
            _set_aside(sheet),
            _table(view, sheet),
            _log(view, sheet, log),
            None if in_list else _keeping(view, sheet),
        )
    # The page gives a new character its id at the tap, so that what is typed next cannot land on the old one.
    rerolling = (
        bool(log)
        and log[-1].move == CREATE
        and all(record.revisions.get(key, 0) <= log[-1].time + 1 for key in sheet.state)
    )
    return widget_form(
        name,
        "v-sheet v-blank" if blank else "v-sheet",
        hidden(SHEET_ID, record.id),
        body,
        id=view.key + "-form",
        data_sheet=record.sheet,
        data_place=record.place,
        data_creates=CREATE,
        data_starts_anew=None if blank or rerolling else "",
    )


def _has_numbers(sheet: Sheet) -> bool:
    """Whether it came filled in, as from a link or a ready character, or has been filled in by hand."""
    fields = sheet.kind.layout.fields
    return any(fields[name].type in ("number", "track") for name in sheet.record.values if name in fields)


def _head(view: View, sheet: Sheet, in_list: bool) -> Node:
    layout, is_table = view.kind.layout, view.kind.name == TABLE
    name = input(
        class_="v-name",
        id=f"{view.key}-name",
        name="name",
        data_path="name",
        aria_label=f"{layout.title}'s name",
        placeholder=f"Name this {layout.title.lower()}",
        maxlength=str(LONGEST_TEXT),
        value=view.state["name"],
    )
    tools: list[Node] = [move_button("undo", "Undo", "v-undo")]
    if in_list:
        tools.append(move_button("sheet.delete", "Remove"))
    elif not layout.fields or not all(field.secret for field in layout.fields.values()):
        tools.append(
            move_button("share", "Invite players", "v-primary") if is_table else move_button("share", "Share")
        )
    if layout.gm and layout.moves and not in_list and (status := summary_line(view.kind, view.state)):
        tools.append(copy_button(status, "Copy", ""))
    if layout.moves and not in_list:
        tools.append(real_dice_switch(view))
    return div(class_="v-head", id=f"{view.key}-head", data_result=in_list)[
        name,
        p(class_="v-print-name")[view.state["name"], " ", small[view.kind.rules.game.title]],
        actions(*tools),
    ]


def _with_card(view: View, sheet: Sheet, log: Log) -> View:
    """The view with the latest move, or the latest thing undone, as its card."""
    latest = max(
        (e for e in log if e.title or (e.undone and e.changes)), key=lambda e: e.revision, default=None
    )
    if view.card or not latest:
        return view
    layout = view.kind.layout
    move = layout.moves.get(latest.move)
    buttons: list[Node] = []
    if not latest.undone:
        buttons = [move_button(offered, text) for text, offered in latest.offers]
        if latest.move == CREATE and move and not move.asks:
            buttons.append(move_button(action(CREATE, again=1), "Roll another"))
        if latest is next(entry for entry in reversed(log) if not entry.undone):
            buttons.append(move_button(action("undo", card=1), "Undo", "v-quiet"))
        buttons.append(copy_button(latest.line(sheet.name)))
        if move and move.rule:
            buttons.append(link_button(view.rule(move.rule), "The rule"))
    taken = {
        *view.kind.fields,
        *layout.derived,
        *(ask for m in layout.moves.values() for ask in view.kind.asks(m)),
    }
    outputs = [(name, value) for name, value in latest.results if name not in taken and name != "price"]
    card = result_card(latest, *buttons, outputs=() if latest.undone else outputs)
    return replace(view, card=card, beside=latest.beside if latest.title else "")


def _set_aside(sheet: Sheet) -> Node:
    kept = [
        li[f"{title}: {as_text(value)}"]
        for title, value in set_aside(sheet.kind.fields, sheet.record.own_values)
    ]
    if not kept:
        return None
    about = "This site's rules have no place for these values. They stay with the sheet."
    return div(class_="v-notice v-odd")[p[about], ul[kept]]


def _table(view: View, sheet: Sheet) -> Node:
    """Which table a character plays at, and the way to leave it."""
    desk, record = view.request.desk, sheet.record
    if record.place == "gm" or not (tables := desk.all(f"{record.game}/{TABLE}", "gm")):
        return None
    table = desk.table(record.game, record)
    options = ((SITE_RULES, "No table: this site's rulings"), *((t.record.id, t.name) for t in tables))
    chosen = table.id if table else SITE_RULES
    control = Control(
        TABLES, f"{view.key}-table", AT_TABLE, "Plays at", chosen, AT_TABLE, options=options, compact=True
    )
    return div(class_="v-section v-parts", id=f"{view.key}-at")[
        draw(control), hint(changed_rulings(view.kind.rules))
    ]


def _invitation(view: View, sheet: Sheet) -> Node:
    """A character that plays at one table does not follow the device to another without being asked."""
    desk, record = view.request.desk, sheet.record
    own, joined = desk.table(record.game, record), desk.table(record.game)
    if record.place != "player" or not joined or joined is own:
        return None
    if joined.revisions.get(TAKEN, 0) < record.revisions.get(AT_TABLE, 0):
        return None
    here, there = f"at “{desk.open(own).name}”" if own else "by the site's rulings", desk.open(joined).name
    move = move_button(action("sheet.seat", table=joined.id), f"Play at “{there}”", "v-primary")
    stay = move_button(action("sheet.seat", table=own.id if own else SITE_RULES), "Stay")
    return div(class_="v-notice v-odd")[p[f"{sheet.name} still plays {here}."], actions(move, stay)]


def _log(view: View, sheet: Sheet, log: Log) -> Node:
    if (key := f"{view.key}-log") in view.closed:
        return put_off(key)
    whole = bool(view.form.get(WHOLE_LOG))
    entries = [entry for entry in reversed(log) if entry.title or entry.changes]
    lines = [
        _log_line(f"{view.key}-{e.id}", view.request.date(e.time, "%a %H:%M"), e.line(), sheet.name, e.undone)
        for e in (entries if whole else entries[:RECENT_ENTRIES])
    ]
    status = summary_line(view.kind, view.state)
    return details(class_="v-section v-screen-only", id=key)[
        summary["Log"],
        ol(class_="v-log")[lines] if lines else hint("Nothing has happened yet."),
        hidden(WHOLE_LOG, "on" if whole else ""),
        actions(
            status and copy_button(f"{sheet.name}: {status}", "Copy status"),
            len(entries) > RECENT_ENTRIES
            and move_button("sheet.whole-log", "Show less" if whole else "Show all", "v-quiet"),
        ),
    ]


@lru_cache(maxsize=512)
def _log_line(key: str, when: str, line: str, who: str, undone: bool) -> Markup:
    text = span[time[when], " ", "Undone: " if undone else None, line]
    return rendered(
        li(id=key, class_={"v-undone": undone})[text, None if undone else copy_button(f"{who} · {line}")]
    )


def _keeping(view: View, sheet: Sheet) -> Node:
    if (key := f"{view.key}-keeping") in view.closed:
        return put_off(key)
    request, is_table = view.request, view.kind.name == TABLE
    return details(class_="v-section v-screen-only", id=key)[
        summary["Export, print or delete"],
        hint(f"Sheets live in this browser, which may clear them. {last_export(request, sheet.record.id)}"),
        actions(
            move_button("sheet.export", "Export"),
            button(class_="v-button", type="button", data_print=True)["Print"],
            move_button("sheet.new", "Leave this table" if is_table else "Blank sheet"),
            move_button("sheet.delete", "Delete"),
            link_button(f"{request.root}characters/", "All sheets", ""),
        ),
    ]
