"""A sheet's fields and derived values, drawn."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any
from urllib.parse import urlencode

from htpy import label, output
from markupsafe import Markup

from veneer.engine.language import _, in_sentence
from veneer.engine.sheets.model.action import action
from veneer.engine.sheets.model.fields import (
    ChoiceField,
    Field,
    LinkField,
    State,
    TallyField,
    TrackField,
)
from veneer.engine.sheets.model.game import Table
from veneer.engine.sheets.model.paths import ValuePath
from veneer.engine.sheets.model.words import as_typed, label_of
from veneer.engine.sheets.store.record import own_id
from veneer.engine.widgets.controls import Control, draw
from veneer.engine.widgets.parts import box, group_title, hint, link_button, rendered
from veneer.engine.widgets.sheet.entries import entry_text, picker
from veneer.engine.widgets.sheet.linking import LINK_AS, LINK_FROM
from veneer.engine.widgets.sheet.tools import Tool
from veneer.engine.widgets.sheet.view import View, field_name
from veneer.engine.widgets.summaries import shown, told_apart

MOST_SUGGESTIONS = 100
LONGEST_FIGURE = 9
WORD = re.compile(r"[^\W\d]{4}")


def field_part(view: View, name: str, key: str, *, repeated: bool = False, tile: bool = False) -> Markup:
    """Any field but a list. With `tile`, a number reads as text until it is tapped."""
    field = view.sheet_type.fields[name]
    if isinstance(field, TallyField):
        return _tally(view, name, field, key, tile)
    control = control_of(view, field, ValuePath(name), label_of(name, field.label), view.state[name], key)
    # A class that has been chosen is a menu, so that no stray tap changes it.
    compact = repeated or control.compact or bool(tile and field.catalogue and view.state[name])
    drawn = draw(replace(control, compact=compact, tile=tile and field.printed and not field.large))
    if isinstance(field, LinkField) and view.whole:
        return box("v-linked", f"{key}-link", drawn, _way_to(view, name, field))
    if not field.catalogue:
        return drawn
    entry = field.catalogue.entries.get(field.catalogue.find(view.state[name]))
    more = None if field.options else picker(view, name, key)
    return box("v-chosen", f"{key}-entry", drawn, entry_text(view, entry), more)


def _way_to(view: View, name: str, field: LinkField) -> Markup | None:
    """Opens the linked sheet, or a blank one of its kind, which is linked once it is begun."""
    request, game = view.request, view.sheet_type.rules.game
    layout = game.layouts[field.link]
    if layout.gm:
        return None
    if linked := request.store.linked(view.state[name]):
        address, text = request.address_of(linked), _("Open")
    else:
        wanting = {LINK_FROM: view.record.id, LINK_AS: name} if view.record else {}
        address, text = (
            f"{request.page(game.id, layout.page)}#{urlencode({'id': 'new'} | wanting)}",
            _("New {kind}", kind=in_sentence(layout.title)),
        )
    return rendered(link_button(address, text, ""))


def derived_part(view: View, name: str, key: str) -> Markup:
    declared = view.sheet_type.layout.derived[name]
    text = shown(view.derived.get(name), declared)
    title = label(for_=key)[label_of(name, declared.label)]
    value = output(id=key, name=field_name(name), aria_live="off")[text]
    style = (
        "v-field v-derived v-wordy"
        if len(text) > LONGEST_FIGURE or WORD.search(text)
        else "v-field v-derived"
    )
    return box(style, f"{key}-field", rendered(title, value), hint(declared.help))


def control_of(
    view: View, field: Field, path: ValuePath, title: str, value: Any, key: str, row: State | None = None
) -> Control:
    typed, fault = view.faults.get(path, (as_typed(value), ""))
    control = Control(
        field, key, field_name(str(path)), title, typed, path if view.saved else None, fault=fault
    )
    if isinstance(field, ChoiceField):
        options = tuple(_options(view, field, path, value).items())
        control = replace(control, options=options, compact=row is not None or isinstance(field, LinkField))
    elif isinstance(field, TrackField):
        control = replace(control, maximum=view.maximum(field, row))
    elif field.table and view.saved:
        options = _suggestions(view.sheet_type.rules.game.tables[field.table])
        control = replace(control, options=options, reroll=action(Tool.REROLL, path=path))
    return control


def _options(view: View, field: ChoiceField, path: ValuePath, held: str) -> Mapping[str, str]:
    """What is held stays among them, though it may no longer be on offer."""
    if isinstance(field, LinkField):
        kind = f"{view.sheet_type.rules.game.id}/{field.link}"
        sheets = told_apart(view.request.store.with_live(kind, "player", "gm", "roster", beside=view.record))
        named = {own_id(id_): name for id_, name in reversed(sheets.items())}
        return (
            {"": _("None") if sheets else _("None yet")}
            | ({held: _("One that is not on this device")} if held else {})
            | named
        )
    offered = view.sheet_type.options(path.column or path.field, field, view.state)
    return offered if held in offered or held not in field.options else {**offered, held: field.options[held]}


@cache
def _suggestions(table: Table) -> tuple[tuple[str, str], ...]:
    return tuple((row.text, row.text) for row in table.rows if "[[" not in row.text)[:MOST_SUGGESTIONS]


def _tally(view: View, name: str, field: TallyField, key: str, tile: bool) -> Markup:
    title, counts = label_of(name, field.label), view.state[name]
    offered = view.sheet_type.options(name, field, view.state)
    names = {key: text for key, text in field.options.items() if key in offered or key in counts} or {
        held: label_of(held) for held in counts
    }
    controls = [
        control_of(
            view,
            field.counter,
            ValuePath(name, held),
            text,
            field.counter.read(counts.get(held, 0)),
            f"{key}-{index}",
        )
        for index, (held, text) in enumerate(names.items())
    ]
    about = hint(field.help if names else f"{_('None yet')}. {field.help}")
    drawn = [draw(replace(control, tile=tile)) for control in controls]
    return box(
        "v-group",
        key,
        group_title(
            title,
            _("{used} of {most}", used=len(counts), most=view.sheet_type.names(view.state).total(field.limit))
            if field.limit
            else "",
        ),
        *drawn,
        about,
        label=title,
    )
