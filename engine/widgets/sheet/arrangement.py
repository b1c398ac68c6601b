"""Which tab each section of a sheet is in, and which sections open as panels."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from veneer.engine.language import N_, _
from veneer.engine.sheets.model.fields import Field, NumberField, TickField
from veneer.engine.sheets.model.layout import CREATE, Layout, Move, Section
from veneer.engine.sheets.model.words import label_of

PLAY, MORE, STORY = N_("Play"), N_("More"), N_("Story")
MOST_LIST_TABS = 2
Keyed = tuple[str, Section]
"""A section, with a key that stays the same wherever it is put."""


@dataclass(frozen=True)
class Arrangement:
    tabs: dict[str, list[Keyed]]
    making: list[Keyed]
    """The way to make a character, which leads a blank sheet."""
    edits: list[Keyed]


def visible_sections(layout: Layout, on_gm_screen: bool) -> list[Section]:
    declared = layout.sections or [Section(list(layout.fields))]
    return [part for part in declared if on_gm_screen or not part.gm]


@cache
def in_one_column(layout: Layout, on_gm_screen: bool) -> list[Keyed]:
    """For a sheet that has no tabs and no menu. What would open from either is folded."""
    return [
        (str(index), replace(part, folded=part.folded or part.panel or part.edit, panel=False))
        for index, part in enumerate(visible_sections(layout, on_gm_screen))
    ]


@cache
def in_tabs(layout: Layout, on_gm_screen: bool, is_blank: bool) -> Arrangement:
    found = Arrangement({}, [], [])
    sections = visible_sections(layout, on_gm_screen)
    is_chosen, tab = any(part.tab for part in sections), PLAY
    for index, declared in enumerate(sections):
        part = replace(declared, panel=_is_panel(layout, declared))
        tab = (part.tab or tab) if is_chosen else _suited_tab(layout, part, list(found.tabs))
        if (CREATE in part.show or part.step) and is_blank:
            title = f"{len(found.making) + 1}. {part.step}" if part.step else part.title
            found.making.append((str(index), replace(part, title=title, panel=False, folded=False)))
        elif show := [name for name in part.show if name != CREATE]:
            keyed = str(index), replace(part, show=show)
            (found.edits if part.edit else found.tabs.setdefault(tab, [])).append(keyed)
    return found


def tab_title(tab: str) -> str:
    return _(tab) if tab in (PLAY, MORE, STORY) else tab


def needs_choices(move: Move, asks: Mapping[str, Field] | None = None) -> bool:
    """Whether it asks for more than which of its buttons to tap: always, or with these asks shown."""
    shown = {name for name, ask in move.asks.items() if not ask.when} if asks is None else asks.keys()
    return bool(shown - {move.each} or move.calculator or move.against)


def is_all_rolled(create: Move) -> bool:
    """Whether one tap makes a whole character, with nothing for the player to choose."""
    picks = (one.pick or one.share or one.place or one.choose for one in create.with_inner())
    return not (create.asks or any(picks))


def _is_panel(layout: Layout, part: Section) -> bool:
    moves = [layout.moves[name] for name in part.show if name in layout.moves]
    asks = not layout.asks.keys().isdisjoint(part.show)
    return part.panel or bool(part.folded and moves and (asks or any(map(needs_choices, moves))))


def _suited_tab(layout: Layout, part: Section, so_far: list[str]) -> str:
    """Moves and numbers are for play, a list that is used in play has a tab, and words are the story."""
    if not so_far or any(name in layout.moves and name != CREATE for name in part.show):
        return PLAY
    for name, listed in layout.collections.items():
        if name in part.show:
            own = [tab for tab in so_far if tab not in (PLAY, STORY)]
            is_shared = len(layout.collections) > MOST_LIST_TABS and len(own) >= MOST_LIST_TABS - 1
            return MORE if is_shared else part.title or label_of(name, listed.label)
    is_played = (
        name in layout.derived
        or isinstance(one := layout.fields.get(name), NumberField | TickField)
        or (one and one.is_scale)
        for name in part.show
    )
    return PLAY if all(is_played) else STORY
