"""What can be done with a sheet as a whole: the ⋯ menu, and the same tools on a sheet that has none."""

from htpy import Node, button, details, summary
from markupsafe import Markup

from veneer.engine.language import _, in_sentence
from veneer.engine.sheets.model.game import TABLE
from veneer.engine.sheets.model.layout import CREATE
from veneer.engine.sheets.store.portrait import portrait_of
from veneer.engine.sheets.store.secrets import holds_secrets
from veneer.engine.sheets.store.sheet import Sheet
from veneer.engine.widgets.parts import actions, hint, link_button, move_button, put_off, rendered
from veneer.engine.widgets.sharing.files import HOLDS_SECRETS, reminder
from veneer.engine.widgets.sheet.arrangement import is_all_rolled
from veneer.engine.widgets.sheet.panels import dropdown
from veneer.engine.widgets.sheet.playing import real_dice_switch
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.view import View

QUICK_REFERENCE = "quick-reference.md"


def menu(view: View, sheet: Sheet, *, can_redo: bool, is_blank: bool) -> Markup:
    if (key := f"{view.key}-menu") in view.closed:
        return put_off(key)
    layout = view.sheet_type.layout
    create = layout.moves.get(CREATE)
    at_once = create and is_all_rolled(create) and not is_blank
    items = (
        move_button(Tool.SHARE, _("Share")) if can_share(view) else None,
        real_dice_switch(view) if layout.moves else None,
        _local(_("Edit"), data_edit="on"),
        move_button(Tool.REDO, _("Redo")) if can_redo else None,
        _local(_("Remove the portrait"), data_no_portrait="") if portrait_of(sheet.record) else None,
        None if is_blank else move_button(Tool.DUPLICATE, _("Duplicate")),
        move_button(CREATE if at_once else Tool.NEW, _("New {kind}", kind=in_sentence(layout.title))),
        move_button(Tool.NEW, _("Blank sheet")) if at_once else None,
        _local(_("Print"), data_print=view.rule(QUICK_REFERENCE)),
        move_button(Tool.EXPORT, _("Export")),
        link_button(view.request.page("", "characters.md"), _("All sheets"), ""),
        move_button(Tool.DELETE, _("Delete"), "v-danger"),
        _reminder(view, sheet),
    )
    return dropdown(key, None, items, "v-menu", _("Menu"))


def can_share(view: View) -> bool:
    fields = view.sheet_type.layout.fields
    return not fields or not all(field.secret for field in fields.values())


def keeping(view: View, sheet: Sheet) -> Node:
    if (key := f"{view.key}-keeping") in view.closed:
        return put_off(key)
    return details(class_="v-section v-screen-only", id=key)[
        summary[_("Export, print or delete")],
        _reminder(view, sheet),
        actions(
            move_button(Tool.EXPORT, _("Export")),
            _local(_("Print"), data_print=""),
            move_button(
                Tool.NEW, _("Leave this table") if view.sheet_type.name == TABLE else _("Blank sheet")
            ),
            move_button(Tool.DELETE, _("Delete")),
            link_button(view.request.page("", "characters.md"), _("All sheets"), ""),
        ),
    ]


def _reminder(view: View, sheet: Sheet) -> Node:
    return hint(reminder(view.request, sheet.id) + f" {_(HOLDS_SECRETS)}" * holds_secrets(sheet))


def _local(text: str, **attributes: str) -> Markup:
    """A button that the page answers by itself."""
    return rendered(button(class_="v-button", type="button", **attributes)[text])
