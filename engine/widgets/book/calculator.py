"""A priced-choice calculator. Its choices live in the address, so a price is a link."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from htpy import Node, b, div, fieldset, legend, output, p, small, span
from markupsafe import Markup

from veneer.engine.language import _, in_sentence
from veneer.engine.sheets.model.calculator import Calculator, units
from veneer.engine.sheets.model.fields import NumberField, completed
from veneer.engine.sheets.model.game import Game
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.model.tone import Tone
from veneer.engine.sheets.model.words import as_typed, label_of
from veneer.engine.sheets.moves.failures import RulesError, running
from veneer.engine.sheets.moves.rulebook import Notice
from veneer.engine.sheets.moves.sheet_type import rulebook_of
from veneer.engine.widgets.cards import notice_card
from veneer.engine.widgets.controls import Control, chip, draw
from veneer.engine.widgets.parts import actions, box, copy_button, hint, link_button, rendered, widget_form
from veneer.engine.widgets.request import Form, Reply, Request

COUNT = NumberField(min=1)

PRICED = "priced"
"""In a sheet's address, the calculator whose choices the address carries."""


def calculator(request: Request) -> Reply:
    game, name = request.games[request.settings["game"]], request.settings["name"]
    declared = game.calculators[name]
    fields = declared.arguments | declared.asks
    blanks = {ask: as_typed(field.blank()) for ask, field in fields.items()}
    linked = {ask: text for ask, text in (request.address or {}).items() if ask in fields}
    # On opening, a link fills in whatever the reader has not already chosen.
    form = blanks | {**request.form}
    if request.opening and linked:
        form = blanks | linked | {ask: text for ask, text in request.form.items() if ask in request.touched}
    asks = [
        draw(Control(field, f"{request.key}-{ask}", ask, label_of(ask, field.label), form[ask]))
        for ask, field in declared.asks.items()
    ]
    verdict = _verdict(request, game, name, form)
    asking = div(class_="v-parts")[asks, notice_card(verdict) if verdict else None] if asks else None
    priced = pricer(request, game, name, form, request.key)
    html = widget_form("", "v-calculator", priced, _to_sheets(request, game, name, form), asking)
    untouched = form == blanks and not linked
    return Reply(html, address=None if untouched else _address(declared, form))


def _to_sheets(request: Request, game: Game, name: str, form: Form) -> Node:
    """A link to each player's sheet that has this calculator. The page's sheet-view.js reads it."""
    chosen = urlencode({PRICED: name, **game.calculators[name].needed(form)})
    layouts = [
        layout
        for layout in game.sheets.values()
        if not layout.gm and any(move.calculator == name for move in layout.moves.values())
    ]
    links = [
        link_button(
            f"{request.page(game.id, one.page)}#{chosen}",
            _("Take it to your {kind} sheet", kind=in_sentence(one.title)),
            "",
        )
        for one in layouts
    ]
    return actions(*links) if links else None


def pricer(request: Request, game: Game, name: str, form: Form, key: str, title: str = "") -> Markup:
    """The rows of choices and the price, here or on a sheet. `title` heads the line that is copied."""
    declared = game.calculators[name]
    typed = {ask: form.get(ask, as_typed(field.blank())) for ask, field in declared.arguments.items()}
    page = request.page(game.id, declared.page, whole=True)
    lead = f"{title}: " if title else ""
    rows = []
    for name, factor in declared.factors.items():
        counts = tuple(typed[choice.per] for choice in factor.choices.values() if choice.per)
        rows.append(_factor(declared, name, typed[name], counts, key))
    try:
        priced = declared.price(declared.needed(typed))
    except RefusedError as refusal:
        return box("v-pricer", "", _total("", str(refusal)), *rows)
    extra = declared.extra_text(priced.extra)
    total = _total(str(priced.total), units(declared.unit, priced.total) + extra)
    advice = [notice_card(Notice(bargain, Tone.ODD)) for bargain in declared.bargains(priced)]
    copy = copy_button(
        f"{lead}{priced.working}{extra} {link_to(page, declared, typed)}", _("Copy with a link")
    )
    working = rendered(p(class_="v-working")[priced.working, extra], advice, actions(copy))
    return box("v-pricer", "", total, *rows, working)


def link_to(page: str, declared: Calculator, chosen: Mapping[str, Any]) -> str:
    return f"{page}#{urlencode(_address(declared, chosen))}"


def _address(declared: Calculator, form: Mapping[str, Any]) -> dict[str, str]:
    asked = {ask: form[ask] for ask in declared.asks if form.get(ask)}
    return {name: str(value) for name, value in (declared.needed(form) | asked).items()}


def _verdict(request: Request, game: Game, name: str, form: Form) -> Notice | None:
    declared, judge = game.calculators[name], rulebook_of(game).verdicts.get(name)
    try:
        chosen = declared.chosen(declared.needed(form))
    except RefusedError:
        return None  # the price says what is wrong
    try:
        asked = completed(declared.asks, {ask: form[ask] for ask in declared.asks})
        with running(judge):
            return judge(request.store.rules(game.id), chosen | asked) if judge else None
    except (RefusedError, RulesError) as refusal:
        return Notice(str(refusal), Tone.BAD)


def _total(price: str, words: str) -> Markup:
    number = output(name="price", aria_label=_("Price"))[price]
    return box("v-total", "", rendered(span[_("Price")], number, span[words]))


@lru_cache(maxsize=256)
def _factor(declared: Calculator, name: str, chosen: str, counts: tuple[str, ...], key: str) -> Markup:
    factor = declared.factors[name]
    chips = [
        chip(name, option, option == chosen, (one.label, " ", b[price_text(one.price, one.per, one.extra)]))
        for option, one in factor.choices.items()
    ]
    per = [(option, choice.per) for option, choice in factor.choices.items() if choice.per]
    steppers = [
        div(class_=["v-count", {"v-unused": option != chosen}], data_picks=option)[
            draw(Control(COUNT, f"{key}-{name}-{option}", count, label_of(count), typed))
        ]
        for (option, count), typed in zip(per, counts, strict=True)
    ]
    meaning = factor.choices[chosen].text if chosen in factor.choices else ""
    return rendered(
        fieldset(class_="v-factor")[
            legend[label_of(name, factor.label), " ", small[factor.help]],
            div(class_="v-chips")[chips],
            div(class_="v-meaning")[hint(meaning), steppers],
        ]
    )


def price_text(price: int, per: str, extra: int) -> str:
    """7, N, 2N or 10+1."""
    return (f"{'' if price == 1 else price}N" if per else str(price)) + (f"+{extra}" if extra else "")
