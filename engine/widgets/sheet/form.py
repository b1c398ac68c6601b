"""A saved sheet as a form: its name and tools, its sections and its latest result."""

from dataclasses import replace

from htpy import Node, div

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import NumberField, of_type
from veneer.engine.sheets.model.game import TABLE
from veneer.engine.sheets.model.layout import CREATE
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.store.log import Log, redoable, undone
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.live.setup import setup
from veneer.engine.widgets.parts import (
    actions,
    box,
    copy_button,
    hidden,
    message,
    move_button,
    widget_form,
)
from veneer.engine.widgets.request import Request
from veneer.engine.widgets.sharing.send import SHARING, share_panel
from veneer.engine.widgets.sheet.changed_parts import changed_parts
from veneer.engine.widgets.sheet.header import header, name_input
from veneer.engine.widgets.sheet.history import history
from veneer.engine.widgets.sheet.latest_result import with_latest_card
from veneer.engine.widgets.sheet.menu import can_share, keeping, menu
from veneer.engine.widgets.sheet.panels import close_button
from veneer.engine.widgets.sheet.playing import real_dice_switch, still_waiting
from veneer.engine.widgets.sheet.sections import sections
from veneer.engine.widgets.sheet.shown import AGAIN, Shown, view_of
from veneer.engine.widgets.sheet.standing import set_aside_note, standing_note, table_choice
from veneer.engine.widgets.sheet.tabs import tabbed
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.view import View
from veneer.engine.widgets.summaries import summary_line

SHEET_ID = "_id"


def sheet_form(
    request: Request,
    shown: Shown,
    name: str,
    *,
    odds: Node = None,
    before: Sheet | None = None,
    in_list: bool = False,
    shares: bool = True,
) -> Node:
    """`name` tells the widget's forms apart. A sheet in a list has fewer tools. It began as `before`."""
    sheet, record = shown.sheet, shown.sheet.record
    log = request.store.records.log(record.id)
    whole = not (in_list or sheet.sheet_type.layout.gm or record.is_table or record.deleted)
    view = replace(view_of(request, shown, f"{request.key}{name}"), whole=whole)
    view, blank = still_waiting(view, sheet), _is_blank(sheet, log)
    view = replace(view, changed=changed_parts(view, before)) if whole and not blank else view
    view = with_latest_card(view, sheet, log)
    is_fresh = blank or _is_just_rolled(view, log)
    body: Node
    if record.deleted:
        body = message(
            _("{name} is deleted.", name=sheet.name),
            Tone.PLAIN,
            move_button(Tool.RESTORE, _("Bring it back"), "v-primary"),
        )
    else:
        sharing = shown.form.get(SHARING) and share_panel(request, [sheet], Tool.SHARE_FILE, Tool.UNSHARE)
        notes = div(class_="v-notes-on-top", id=f"{view.key}-share")[
            sharing, standing_note(view, sheet), set_aside_note(sheet), _live_strip(view, sheet)
        ]
        if whole:
            body = _in_tabs(view, sheet, log, notes, odds, is_blank=blank)
        else:
            body = (
                _head(view, sheet, in_list, can_redo=bool(redoable(log)), shares=shares),
                notes,
                sections(view),
                _live_setup(view, sheet) if record.is_table else None,
                odds,
                table_choice(view, sheet),
                history(view, sheet, log),
                None if in_list else keeping(view, sheet),
                view.odds.reminder(),
            )
    styles = {"v-whole": whole, "v-alone": whole and not view.on_gm_screen, "v-blank": blank}
    return widget_form(
        name,
        " ".join(["v-sheet", *(style for style, has in (styles | {"v-fresh": is_fresh}).items() if has)]),
        hidden(SHEET_ID, record.id),
        body,
        id=view.key + "-form",
        data_sheet=record.sheet,
        data_place=record.place,
        data_creates=CREATE,
        # The page gives a new character its id at the tap, so that what is typed next misses the old one.
        data_starts_anew=None if is_fresh else "",
    )


def _in_tabs(view: View, sheet: Sheet, log: Log, notes: Node, odds: Node, *, is_blank: bool) -> Node:
    """The result goes in the tray, so the sections are drawn without it."""
    card, view = view.card, replace(view, card=None)
    tabs, body = tabbed(view, (history(view, sheet, log), odds, table_choice(view, sheet)), is_blank=is_blank)
    top = header(view, sheet, menu(view, sheet, can_redo=bool(redoable(log)), is_blank=is_blank))
    tray = div(class_="v-result", id=f"{view.key}-result")[
        card, card and close_button(_("Put the result away"))
    ]
    again = hidden(AGAIN, view.form.get(AGAIN, ""))
    return box("v-top", f"{view.key}-top", top, tabs), notes, body, tray, again, view.odds.reminder()


def _live_strip(view: View, sheet: Sheet) -> Node:
    if not (view.whole and view.request.is_seated):
        return None
    from veneer.engine.widgets.live.on_sheet import live_strip

    return live_strip(view.request, sheet, f"{view.key}-live")


def _live_setup(view: View, table: Sheet) -> Node:
    if not view.request.is_seated:
        return setup(view.request, view.form, view.key) if table.record.place == "gm" else None
    from veneer.engine.widgets.live.on_screen import table_part

    return table_part(view.request, table, view.form, view.key)


def _is_just_rolled(view: View, log: Log) -> bool:
    """Whether the player has put nothing into it, so that making it again loses nothing."""
    own = (entry for entry in log if any(not change.field.startswith("_") for change in entry.changes))
    create = view.sheet_type.layout.moves.get(CREATE)
    return bool(create and not create.asks) and all(entry.move == CREATE for entry in own)


def _is_blank(sheet: Sheet, log: Log) -> bool:
    """Whether it has no move that stands, did not arrive filled in, and has no numbers."""
    gone = undone(log)
    if any(entry.move and entry.id not in gone for entry in log):
        return False
    # A sheet from a link gets all its values in its first entry. Typing gives one at a time.
    arrived = {one.field for entry in log[:1] if not entry.headline for one in entry.changes}
    if len(arrived & sheet.sheet_type.fields.keys()) > 1:
        return False
    numbers = of_type(sheet.sheet_type.fields, NumberField)
    # In format 1, undoing the move that made it left its numbers stored, as they are on a blank sheet.
    unmade = any(entry.move == CREATE for entry in log)
    return all(
        unmade and sheet.state[name] == one.blank()
        for name, one in numbers.items()
        if name in sheet.record.values
    )


def _head(view: View, sheet: Sheet, in_list: bool, *, can_redo: bool, shares: bool) -> Node:
    layout, is_table = view.sheet_type.layout, view.sheet_type.name == TABLE
    tools: list[Node] = [
        move_button(Tool.UNDO, _("Undo"), "v-undo"),
        move_button(Tool.REDO, _("Redo")) if can_redo else None,
    ]
    if in_list:
        tools.append(move_button(Tool.DELETE, _("Remove")))
    if shares and can_share(view):
        tools.append(
            move_button(Tool.SHARE, _("Invite players"), "v-primary")
            if is_table
            else move_button(Tool.SHARE, _("Share"))
        )
    if layout.gm and layout.moves and (status := summary_line(sheet, public=True)):
        tools.append(copy_button(status, _("Copy"), ""))
    if layout.moves:
        tools.append(real_dice_switch(view))
    return div(class_="v-head", id=f"{view.key}-head", data_result=in_list)[name_input(view), actions(*tools)]
