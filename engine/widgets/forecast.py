"""The odds from where a sheet stands, against the characters on the GM's roster."""

from htpy import Node, details, summary

from veneer.engine.sheets.desk import Sheet
from veneer.engine.sheets.kind import Kind
from veneer.engine.sheets.layout import State
from veneer.engine.sheets.turn import Answer
from veneer.engine.widgets.chart import answer_figure
from veneer.engine.widgets.exchange import Request
from veneer.engine.widgets.parts import hint, put_off


def answers(request: Request, kind: Kind, state: State) -> list[Answer]:
    if not kind.code.forecast:
        return []
    game = kind.rules.game
    kinds = [f"{game.id}/{name}" for name, layout in game.sheets.items() if not layout.gm]
    party = [sheet.state for played in kinds for sheet in request.desk.all(played, "roster")]
    return list(kind.code.forecast(kind.rules, state, party))


def forecast(request: Request, sheet: Sheet) -> Node:
    """What the odds say in words, with their charts folded away."""
    # Odds can take longer to work out than the move itself, so its result does not wait for them.
    if (key := f"{request.key}-{sheet.record.id}-odds") in request.closed:
        return put_off(key)
    found = answers(request, sheet.kind, sheet.state)
    if not found:
        return None
    return details(class_="v-section v-forecast v-screen-only", id=key)[
        summary["Odds", hint(" ".join(answer.summary for answer in found))], [answer_figure(a) for a in found]
    ]
