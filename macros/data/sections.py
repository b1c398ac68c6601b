"""The order of things on a sheet's page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from veneer.engine.language import N_, _, in_sentence
from veneer.engine.sheets.model.fields import NumberField, TickField, TrackField, of_type
from veneer.engine.sheets.model.layout import CREATE, DESCRIPTION, Layout, Section
from veneer.engine.sheets.model.words import label_of
from veneer.macros.data.own_words import own_words
from veneer.macros.data.tracks import maximums_of

OWN_TITLES = (N_("Moves"), N_("Details"), N_("Description"), N_("Maximums"))
"""A list with one of these labels gets no section of its own."""
MOST_BEFORE_MOVES = 6
"""More numbers than this would push the moves off a phone's screen, so only the tracks go before them."""


def with_sections(layout: Layout, installed: Layout | None) -> Layout:
    """Whatever no section shows goes into further ones, so that nothing is out of reach."""
    sections = _joined(installed.sections, layout) if installed else layout.sections
    placed = {"name", *layout.hidden, *(installed.hidden if installed else ())}
    placed.update(*(one.show for one in sections), *(listed.moves for listed in layout.lists.values()))
    placed.update(*layout.on_cards.values())
    maximums, numbers = maximums_of(layout), of_type(layout.fields, NumberField)
    ticks = of_type(layout.fields, TickField)
    used = {
        name: listed
        for name, listed in layout.collections.items()
        if label_of(name, listed.label) not in OWN_TITLES
    }
    moves, details, description, limits = (own_words(partial(_, title)) for title in OWN_TITLES)
    making = own_words(lambda: _("New {kind}", kind=in_sentence(layout.title)))
    described = {DESCRIPTION} & layout.fields.keys() - {*numbers, *ticks, *used}
    scales = [name for name, one in layout.fields.items() if one.is_scale and name not in (*numbers, *used)]
    stats = _on_roll_buttons(layout)
    figures = [
        name for name in [*numbers, *layout.derived, *ticks] if name not in (*maximums, *stats, *placed)
    ]
    is_crowded = len(figures) > MOST_BEFORE_MOVES and layout.moves.keys() - {CREATE, *placed}
    later = [name for name in figures if is_crowded and not isinstance(numbers.get(name), TrackField)]
    groups = [
        Section([name for name in figures if name not in later]),
        Section([name for name in [*layout.asks, *layout.moves] if name != CREATE], moves),
        Section([*(name for name in stats if name not in maximums), *scales]),
        Section(later),
        *(Section([name], label_of(name, listed.label)) for name, listed in used.items()),
        Section(
            [name for name in layout.fields if name not in (*numbers, *ticks, *used, *scales, DESCRIPTION)],
            details,
        ),
        Section(list(described), description),
        Section([name for name in [*numbers, *layout.derived] if name in maximums], limits, edit=True),
        Section([CREATE] if CREATE in layout.moves else [], making),
    ]
    left = (replace(one, show=[name for name in one.show if name not in placed]) for one in groups)
    added = [one for one in left if one.show]
    # What only the GM's screen shows is as secret as if it said so.
    for_all = {name for section in sections if not section.gm for name in section.show}
    for_gm = {name for section in sections if section.gm for name in section.show} - for_all
    for_gm.update(
        track.of
        for name, track in of_type(layout.fields, TrackField).items()
        if name in for_gm and track.of == f"max_{name}"
    )
    fields = {
        name: replace(one, secret=True) if name in for_gm else one for name, one in layout.fields.items()
    }
    return replace(layout, fields=fields, sections=sections + added)


def _on_roll_buttons(layout: Layout) -> list[str]:
    """The scores that a move's buttons show already, so that they need not come before the moves."""
    asks = (move.asks[move.each] for move in layout.moves.values() if move.roll and move.each in move.asks)
    options = {option for ask in asks for option in ask.options}
    scores = (name for name, one in layout.fields.items() if type(one) is NumberField)
    return [name for name in (*scores, *layout.derived) if name in options]


def _joined(installed: Sequence[Section], layout: Layout) -> list[Section]:
    """A site's section takes what it shows from the installed ones, and joins one of the same title."""
    taken = {name for section in layout.sections for name in section.show}
    sections = [
        replace(section, show=[name for name in section.show if name not in taken or name in layout.asks])
        for section in installed
        # The description is added last, after the site's own sections too.
        if not taken.issuperset(section.show) and section.show != [DESCRIPTION]
    ]
    titles = {section.title: index for index, section in enumerate(sections) if section.title}
    for section in layout.sections:
        if (index := titles.get(section.title)) is None:
            sections.append(section)
        else:
            show = list(dict.fromkeys(sections[index].show + section.show))
            sections[index] = replace(sections[index], show=show)
    return sections
