"""A sheet that saves nothing, which makes it a calculator."""

from dataclasses import replace

from htpy import div, p

from veneer.engine.sheets.fields import checked
from veneer.engine.sheets.log import Entry
from veneer.engine.sheets.record import REAL_DICE
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.widgets.cards import described, result_card
from veneer.engine.widgets.chart import answer_figure
from veneer.engine.widgets.exchange import Reply, Request
from veneer.engine.widgets.forecast import answers
from veneer.engine.widgets.parts import link_button, widget_form
from veneer.engine.widgets.sections import sections
from veneer.engine.widgets.turns import Stopped, place_of, real_dice_switch, still_waiting, take_turn
from veneer.engine.widgets.view import View, field_name


def worksheet(request: Request) -> Reply:
    kind = request.desk.kind(request.settings["sheet"])
    form = request.form
    state, faults = kind.complete({}), {}
    for name, field in kind.layout.fields.items():
        if (typed := form.get(field_name(name))) is not None:
            try:
                state[name] = checked(field, typed, name)
            except RefusedError as refusal:
                faults[name] = typed, str(refusal)
    real_dice = form.get(REAL_DICE) == "true"
    view, announce = (
        View(request, kind, state, form, request.key, saved=False, real_dice=real_dice, faults=faults),
        "",
    )
    if faults:
        # Results worked out from the default in its place would be wrong, so none are shown.
        view = replace(view, kind=replace(kind, code=type(kind.code)()))
        announce = next(iter(faults.values()))[1] if request.action else ""
    elif request.move in kind.layout.moves:
        view, announce = _played(view, request)
    elif not request.action:
        view = still_waiting(view)
    figures = [answer_figure(answer) for answer in answers(request, view.kind, view.state)]
    title = div(class_="v-table-head")[
        p(class_="v-title")[kind.layout.title], real_dice_switch(view) if kind.layout.moves else None
    ]
    return Reply(widget_form("", "v-panel v-worksheet", title, sections(view), figures), announce)


def _played(view: View, request: Request) -> tuple[View, str]:
    turn, beside = take_turn(view, request), place_of(view, request)
    if isinstance(turn, Stopped):
        return replace(view, card=turn.card, beside=beside), turn.announce
    entry = Entry("", request.now, request.now, title=turn.title, **described(turn.outcome, turn.cup))
    rule = view.rule(view.kind.move(request.move).rule)
    outputs = [(name, value) for name, value in entry.results if name not in view.state]
    card = result_card(entry, tools=[link_button(rule, "The rule")] if rule else (), outputs=outputs)
    state = view.state | turn.outcome.changes
    return replace(view, state=state, form=view.cleared(request.move), card=card, beside=beside), entry.line()
