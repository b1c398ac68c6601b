"""A game's entries of one kind, as a page to read and to filter. The page's script does the filtering."""

import re
from collections import Counter
from typing import Any

import htpy as h

from veneer.engine.language import _, in_sentence
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.entries import Catalogue, GameEntry
from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.model.words import label_of
from veneer.engine.widgets.book.entries import ADD, sheets_for
from veneer.engine.widgets.parts import aside_button, ours, sentence
from veneer.engine.widgets.request import Request
from veneer.engine.widgets.styled_text import GameText
from veneer.macros.data.row_text import styled_dice
from veneer.macros.pages.anchors import anchor_of, claim_id

FEWEST_TO_FILTER = 6
MOST_FILTERS, MOST_OPTIONS, LONGEST_OPTION = 6, 30, 40
Filters = dict[str, dict[str, str]]
"""For each value that is filtered by, its options, each with the word that marks its entries."""


def entry_list(request: Request, game: Game, catalogue: Catalogue, anchors: set[str]) -> h.Node:
    """`anchors` are those that the page has already. The new ones are added."""
    is_long = len(catalogue.entries) >= FEWEST_TO_FILTER
    filters = _filters(catalogue) if is_long else {}
    can_add = bool(sheets_for(game, catalogue))
    game_text = GameText.of(request, game)

    def shown(key: str, entry: GameEntry) -> h.Node:
        values = {name: entry.words(name) for name in entry.values}
        words = (filters[name][one] for name in values if name in filters for one in values[name])
        facts = [
            h.div[h.dt[label_of(name)], h.dd[game_text.inline(styled_dice(", ".join(texts)))]]
            for name, texts in values.items()
            if texts
        ]
        add = aside_button(
            action(ADD, key=key), _("Add to my sheet"), "", _("Add to my sheet: {label}", label=entry.label)
        )
        return h.section(class_="v-listing", data_is=" ".join(words) or None)[
            h.h2(id=claim_id(anchor_of(entry.label), anchors))[
                entry.label, (" ", ours()) if entry.ours else None
            ],
            h.dl[facts] if facts else None,
            game_text.prose(entry.text, entry.marks) if entry.text else None,
            h.footer(class_="v-screen-only", data_search_exclude=True)[add, h.div(data_reply=True)]
            if can_add
            else None,
        ]

    return (
        _controls(catalogue, filters) if is_long else None,
        h.div(class_="v-listings")[[shown(key, entry) for key, entry in catalogue.entries.items()]],
    )


def _filters(catalogue: Catalogue) -> Filters:
    """A value makes a filter if it has a few short options, which sort the entries into groups."""
    filters: Filters = {}
    entries = catalogue.entries.values()
    for name in catalogue.blanks:
        counts = Counter(text for one in entries if name in one.values for text in set(one.words(name)))
        makes_groups = any(count < len(entries) for count in counts.values()) and max(counts.values()) > 1
        is_short = len(counts) <= MOST_OPTIONS and all(len(text) <= LONGEST_OPTION for text in counts)
        if makes_groups and is_short and len(filters) < MOST_FILTERS:
            options = sorted(counts, key=_natural_order)
            filters[name] = {text: f"{len(filters)}-{index}" for index, text in enumerate(options)}
    return filters


def _natural_order(text: str) -> list[Any]:
    """So that 2 comes before 10, and d8 before d12."""
    parts = re.split(r"((?:^-)?[0-9]+)", text.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _controls(catalogue: Catalogue, filters: Filters) -> h.Node:
    title, count = _("Search {kind}", kind=in_sentence(label_of(catalogue.name))), len(catalogue.entries)
    menus = [
        h.label(class_="v-field")[
            label_of(name),
            h.select[
                h.option(value="")[_("Any")], [h.option(value=word)[text] for text, word in options.items()]
            ],
        ]
        for name, options in filters.items()
    ]
    return h.form(
        class_="v-filters v-screen-only",
        role="search",
        method="dialog",
        autocomplete="off",
        data_search_exclude=True,
    )[
        h.input(type="search", placeholder=title, aria_label=title),
        menus,
        h.p(class_="v-help")[
            h.span(role="status")[
                sentence(_("{used} of {most}"), used=h.span(data_count=True)[count], most=count)
            ],
            h.button(class_="v-button v-quiet", type="reset")[_("Show all")],
        ],
    ]
