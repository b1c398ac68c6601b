"""A character's sections in tabs. The page shows one at a time, or sets them side by side."""

from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, button, div
from markupsafe import Markup

from veneer.engine.language import _
from veneer.engine.sheets.model.action import action
from veneer.engine.widgets.cards import notice_card
from veneer.engine.widgets.parts import box, group_title, noted_button, rendered
from veneer.engine.widgets.sheet.arrangement import Keyed, in_tabs, tab_title
from veneer.engine.widgets.sheet.move_list import printed_moves
from veneer.engine.widgets.sheet.sections import is_shown, loose_notices, section_part
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.view import View

MOST_READY = 8


def tabbed(view: View, log: Node, *, is_blank: bool) -> tuple[Markup, Markup]:
    """The row of tabs, and all that goes under it."""
    arranged = in_tabs(view.sheet_type.layout, view.on_gm_screen, is_blank)
    drawn: set[str] = set()

    def sections(keyed: Sequence[Keyed]) -> list[Markup | None]:
        return [section_part(view, part, f"{view.key}-{key}", drawn) for key, part in keyed]

    making = [_ready_ones(view), *sections(arranged.making)] if is_blank else []
    tabs = {
        title: keyed for title, keyed in arranged.tabs.items() if any(is_shown(view, s) for __, s in keyed)
    }
    titles, panes = (*map(tab_title, tabs or [view.sheet_type.layout.title]), _("Log")), list[Markup]()
    for index, keyed in enumerate(tabs.values() or [[]]):
        view.odds.out_of_sight = f"{view.key}-pane{index}" in view.closed
        panes.append(_pane(view.key, index, titles[index], *(() if index else making), *sections(keyed)))
    view.odds.out_of_sight = False
    half = max(len(panes) // 2, 1)
    columns = [box("v-column", "", *some) for some in (panes[:half], panes[half:]) if some]
    log_pane = _pane(view.key, len(panes), titles[-1], rendered(log), style="v-pane v-log-pane")
    offered = [notice_card(one, view.rule(one.rule), view.texts) for one in loose_notices(view) if one.offers]
    body = (
        box("v-lead", f"{view.key}-lead", *offered),
        box("v-edits", f"{view.key}-edits", *sections(arranged.edits)),
        box("v-panes" + " v-one-column" * (len(columns) == 1), f"{view.key}-panes", *columns, log_pane),
    )
    moves = printed_moves(view.sheet_type.layout) or Markup()
    return _tab_row(view.key, titles, view.sheet_type.layout.odds), Markup("").join(body) + moves


@lru_cache(maxsize=16)
def _tab_row(key: str, titles: tuple[str, ...], with_odds: bool) -> Markup:
    tabs = [
        button(
            type="button",
            role="tab",
            id=f"{key}-tab{index}",
            aria_controls=f"{key}-pane{index}",
            aria_selected="false" if index else "true",
            tabindex="-1" if index else "0",
        )[title]
        for index, title in enumerate(titles)
    ]
    figures = button(
        class_="v-show-odds", type="button", aria_pressed="false", aria_label=_("Show the odds in figures")
    )["%"]
    row = div(role="tablist", aria_label=_("Parts of the sheet"))[tabs]
    return rendered(div(class_="v-tabs", id=f"{key}-tabs")[row, figures if with_odds else None])


def _pane(key: str, index: int, title: str, *parts: Markup | None, style: str = "v-pane") -> Markup:
    return Markup("".join([_pane_opening(key, index, title, style), *filter(None, parts), "</div>"]))


@lru_cache(maxsize=64)
def _pane_opening(key: str, index: int, title: str, style: str) -> str:
    empty = div(class_=style, id=f"{key}-pane{index}", role="tabpanel", aria_label=title, data_open=not index)
    return str(empty).removesuffix("</div>")


def _ready_ones(view: View) -> Markup | None:
    """The game's ready characters, each one tap from play."""
    ready = view.sheet_type.rules.game.ready.get(view.sheet_type.name, [])
    buttons = [
        noted_button(action(Tool.READY, index=index), one.values.get("name", ""), one.text.partition(". ")[0])
        for index, one in enumerate(ready)
        if one.values.get("name") and not one.npc
    ][:MOST_READY]
    if not buttons:
        return None
    offered = group_title(_("Ready to play")), box("v-ready-ones", "", *buttons)
    return box("v-section v-screen-only", f"{view.key}-ready", *offered)
