"""The body of a sheet: its sections in order, with the latest result beside the move that made it."""

from collections.abc import Iterator
from functools import cache

from htpy import Node, details, div, h2, section, summary

from veneer.engine.sheets.layout import Layout, Section
from veneer.engine.widgets.cards import notice_card
from veneer.engine.widgets.moves import ask_part, is_one_button, move_part
from veneer.engine.widgets.parts import hint
from veneer.engine.widgets.values import derived_part, field_part
from veneer.engine.widgets.view import View, field_name

CREATE = "create"


def sections(view: View, *, blank: bool = False) -> Node:
    """The way to make a character leads a blank sheet, and ends one that is made."""
    visible = visible_sections(view.kind.layout, view.on_gm_screen)
    ordered = sorted(visible, key=lambda found: (CREATE in found[1].show) != blank)
    shown = {name for _, part in visible for name in part.show}
    drawn: set[str] = set()
    return (
        div(class_="v-lead", id=f"{view.key}-lead")[
            [
                notice_card(notice, view.rule(notice.rule))
                for notice in view.notices
                if notice.beside not in shown
            ],
            view.card if view.beside not in shown else None,
        ],
        [_section(view, part, f"{view.key}-{index}", drawn) for index, part in ordered],
    )


@cache
def visible_sections(layout: Layout, on_gm_screen: bool) -> list[tuple[int, Section]]:
    declared = layout.sections or [Section(list(layout.fields))]
    return [(index, part) for index, part in enumerate(declared) if on_gm_screen or not part.gm]


def _section(view: View, part: Section, key: str, drawn: set[str]) -> Node:
    body = div(class_="v-parts")[hint(part.help), list(_parts(view, part, key, drawn))]
    layout = view.kind.layout
    # Paper has no use for a section of nothing but buttons.
    only_moves = all(name in layout.moves or name in layout.asks for name in part.show)
    styles = {"v-section": True, "v-screen-only": only_moves}
    if part.folded:
        holds_card = view.card is not None and view.beside in part.show
        return details(class_=styles, id=key, open=holds_card)[summary[part.title or "More"], body]
    return section(class_=styles, id=key)[h2(class_="v-title")[part.title] if part.title else None, body]


def _parts(view: View, part: Section, key: str, drawn: set[str]) -> Iterator[Node]:
    """What follows a part waits for the end of its run of buttons or numbers, so that none of them moves."""
    layout = view.kind.layout
    waiting: list[Node] = []
    for name, following in zip(part.show, [*part.show[1:], ""], strict=True):
        yield _part(view, name, f"{key}-{name}", drawn)
        if name not in drawn:
            if name == view.beside:
                waiting.insert(0, div(class_="v-wide", id=f"{view.key}-card")[view.card])
            waiting += [notice_card(n, view.rule(n.rule)) for n in view.notices if n.beside == name]
        drawn.add(name)
        if not _run(layout, name) or _run(layout, name) != _run(layout, following):
            yield waiting
            waiting = []


def _run(layout: Layout, name: str) -> str:
    if name in layout.fields or name in layout.derived:
        return "numbers" if name in layout.derived or layout.fields[name].type in ("number", "track") else ""
    return "buttons" if name in layout.moves and is_one_button(layout.moves[name]) else ""


def _part(view: View, name: str, key: str, drawn: set[str]) -> Node:
    layout = view.kind.layout
    if name in layout.fields:
        return field_part(view, name, key, repeated=name in drawn)
    if name in layout.derived:
        return derived_part(view, name, key)
    if name in layout.asks:
        return ask_part(view, field_name(name), name, layout.asks[name], key, repeated=name in drawn)
    return move_part(view, name, key, drawn) if name in layout.moves else None
