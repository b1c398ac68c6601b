"""A sheet's sections, and the fields and moves in each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from htpy import Node, details, div, h2, summary
from markupsafe import Markup

from veneer.engine.language import _
from veneer.engine.sheets.model.fields import (
    ChoiceField,
    ListField,
    NumberField,
    SetField,
    TallyField,
    TextField,
    TrackField,
    of_type,
)
from veneer.engine.sheets.model.layout import CREATE, Layout, Section
from veneer.engine.sheets.model.words import as_typed, label_of
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.widgets.cards import notice_card
from veneer.engine.widgets.controls import marks_of
from veneer.engine.widgets.parts import box, hint, put_off, rendered
from veneer.engine.widgets.sheet.arrangement import in_one_column, needs_choices, visible_sections
from veneer.engine.widgets.sheet.entries import set_cards
from veneer.engine.widgets.sheet.moves import (
    is_one_button,
    move_panel,
    move_part,
    opens_panel,
    shared_ask,
    shared_controls,
)
from veneer.engine.widgets.sheet.panels import panel
from veneer.engine.widgets.sheet.rows import list_part
from veneer.engine.widgets.sheet.values import derived_part, field_part
from veneer.engine.widgets.sheet.view import View, field_name


def is_shown(view: View, part: str | Section) -> bool:
    """Whether a section, or a field, value or move by its name, is on the sheet as it stands."""
    if isinstance(part, Section):
        has_parts = (is_shown(view, name) and not _is_in_header(view, name) for name in part.show)
        return view.sheet_type.holds(part.when, view.state) and any(has_parts)
    return view.sheet_type.shows(part, view.state)


def sections(view: View) -> Node:
    """All of them in one column, with the latest result beside the move that made it."""
    arranged = in_one_column(view.sheet_type.layout, view.on_gm_screen)
    shown = {name for __, part in arranged for name in part.show if is_shown(view, name)}
    drawn: set[str] = set()
    return (
        div(class_="v-lead", id=f"{view.key}-lead")[
            [notice_card(notice, view.rule(notice.rule), view.texts) for notice in loose_notices(view)],
            view.card if view.beside.field not in shown else None,
        ],
        [section_part(view, part, f"{view.key}-{key}", drawn) for key, part in arranged],
    )


def loose_notices(view: View) -> list[Notice]:
    """Those that follow no part of the sheet. One that offers a move must not be lost in another tab."""
    parts = visible_sections(view.sheet_type.layout, view.on_gm_screen)
    return [
        notice
        for notice in view.notices
        if not any(notice.beside in part.show and not (view.whole and part.edit) for part in parts)
        or not is_shown(view, notice.beside)
        or _is_in_header(view, notice.beside)
        or (view.whole and notice.offers)
    ]


def section_part(view: View, part: Section, key: str, drawn: set[str]) -> Markup | None:
    layout = view.sheet_type.layout
    if not is_shown(view, part):
        return None
    holds_card = view.card is not None and view.beside.field in part.show
    is_shut = part.folded or part.panel
    is_unchanged = view.changed is not None and view.changed.isdisjoint(part.show)
    if (is_shut or is_unchanged) and key in view.closed and not holds_card:
        drawn.update(
            part.show, *(shared_controls(layout, name) for name in part.show if name in layout.moves)
        )
        if view.changed and not is_shut:
            view.odds.put_off()
        return put_off(key, "details" if is_shut else "div")
    # Paper has no use for a section of nothing but buttons, or for a field a second time.
    printed = any(
        name not in drawn and _is_printed(layout, name) and not _is_in_header(view, name)
        for name in part.show
    )
    style = "v-section" + " v-screen-only" * (not printed) + " v-making" * (CREATE in part.show)
    body = box(
        f"v-parts v-grid-{part.grid}" if part.grid else "v-parts",
        "",
        hint(part.help),
        *_parts(view, part, key, drawn),
    )
    title = part.title or _("More")
    if part.panel:
        is_one_job = (
            len({layout.moves[one].calculator or one for one in part.show if one in layout.moves}) == 1
        )
        return panel(key, title, body, style=f"v-opens {style}" + " v-one-job" * is_one_job)
    if part.folded:
        return rendered(details(class_=style, id=key, open=holds_card)[summary[title], body])
    return box(style, key, rendered(h2(class_="v-title")[part.title]) if part.title else None, body)


def _is_in_header(view: View, name: str) -> bool:
    """A pinned number is not drawn again, unless it is large or has marks to tap."""
    if not (view.whole and name in view.sheet_type.layout.pinned and view.is_number(name)):
        return False
    field = view.sheet_type.fields.get(name)
    return not isinstance(field, NumberField) or not (field.large or marks_of(field, view.maximum(field)))


def _is_printed(layout: Layout, name: str) -> bool:
    """Of moves, only the buttons that the game's Python names: they carry a sheet's roll targets."""
    if name in layout.moves:
        move = layout.moves[name]
        return (
            not move.titled and isinstance(ask := move.asks.get(move.each), ChoiceField) and not ask.options
        )
    if any(track.of == name == f"max_{key}" for key, track in of_type(layout.fields, TrackField).items()):
        return False  # its track prints it
    return name in layout.derived or (name in layout.fields and layout.fields[name].printed)


def _parts(view: View, part: Section, key: str, drawn: set[str]) -> Iterator[Markup | None]:
    """Cards and notices wait for the end of a run of buttons or numbers, so that none of those moves."""
    layout, loose = view.sheet_type.layout, loose_notices(view)
    shown = [name for name in part.show if is_shown(view, name) and not _is_in_header(view, name)]
    for run, group in groupby(shown, lambda name: _run(layout, name)):
        names = list(group)
        first_time = [name for name in names if name not in drawn]
        parts = [_part(view, part, name, f"{key}-{name}", drawn) for name in names]
        drawn.update(names)
        notices = [
            notice_card(notice, view.rule(notice.rule), view.texts)
            for notice in view.notices
            if notice.beside in first_time and notice not in loose
        ]
        if run != "shared asks" or all(isinstance(layout.asks[name], TextField) for name in names):
            yield from parts
        elif part.panel or (view.whole and len(parts) > 1 and any(_is_tally(layout, n) for n in names)):
            # What is said about them is folded away with them.
            yield _folded(view, names, [*parts, *notices])
            notices = []
        else:
            yield box("v-group v-shared", "", *parts) if first_time else _folded(view, names, parts)
        if view.card and view.beside.field in first_time and view.card_row is None:
            yield view.placed_card
        yield from notices


def _is_tally(layout: Layout, name: str) -> bool:
    return isinstance(layout.asks[name], TallyField)


def _folded(view: View, names: Sequence[str], parts: Sequence[Markup | None]) -> Markup:
    return rendered(
        details(class_="v-fold v-ask")[summary[_asked(view, names)], box("v-group v-shared", "", *parts)]
    )


def _run(layout: Layout, name: str) -> str:
    if name in layout.asks:
        return "shared asks"
    if name in layout.derived or isinstance(layout.fields.get(name), NumberField):
        return "numbers"
    return "buttons" if name in layout.moves and is_one_button(layout.moves[name]) else name


def _asked(view: View, names: Sequence[str]) -> str:
    """Shared asks in a line, such as: Modifier: -20 · Boost: Focus 2."""
    said = []
    for name in names:
        field, control = view.sheet_type.layout.asks[name], field_name(name)
        typed = view.form.get(control, as_typed(field.blank()))
        if isinstance(field, TallyField):
            counts = {text: view.form.get(f"{control}.{key}", "0") for key, text in field.options.items()}
            typed = ", ".join(f"{text} {count}" for text, count in counts.items() if count not in ("", "0"))
        typed = {"true": _("yes"), "false": _("no")}.get(typed, typed) if not field.options else typed
        said.append(f"{label_of(name, field.label)}: {field.options.get(typed, typed) or _('none')}")
    return " · ".join(said)


def _part(view: View, part: Section, name: str, key: str, drawn: set[str]) -> Markup | None:
    layout = view.sheet_type.layout

    def on_card(own: str) -> Markup | None:
        is_due = own not in drawn and is_shown(view, own)
        drawn.add(own)
        return (
            _part(view, replace(part, show=[]), own, f"{view.key}-own-{own}", drawn - {own})
            if is_due
            else None
        )

    if isinstance(field := layout.fields.get(name), ListField):
        return list_part(view, name, field, key, on_card)
    if isinstance(field, SetField) and field.catalogue and view.saved:
        return set_cards(view, name, field, key, on_card)
    if field:
        return field_part(view, name, key, repeated=name in drawn, tile=view.whole and not part.panel)
    if name in layout.derived:
        return derived_part(view, name, key)
    if name in layout.asks:
        return shared_ask(view, name, key, repeated=name in drawn)
    if name not in layout.moves:
        return None
    # A section's first set of roll buttons stays on the sheet with its asks, so that a roll is one tap.
    moves = (one for one in part.show if one in layout.moves and is_shown(view, one))
    choosing = (one for one in moves if needs_choices(layout.moves[one], view.shown_asks(one)))
    leads = name == next((one for one in choosing if layout.moves[one].each), "")
    if view.whole and not (part.panel or part.folded) and opens_panel(view, name, leads=leads):
        return move_panel(view, name, key)
    return move_part(view, name, key, drawn)
