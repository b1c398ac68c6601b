"""The parts of a rules page that follow the rulings in force on this device."""

from htpy import a, b, div, li, p, small, ul

from veneer.engine.sheets.cup import Cup
from veneer.engine.sheets.fields import label_of
from veneer.engine.sheets.game import Ruling
from veneer.engine.sheets.kind import table_layout
from veneer.engine.sheets.log import Entry
from veneer.engine.sheets.play import play
from veneer.engine.sheets.record import Record
from veneer.engine.sheets.refusal import RefusedError
from veneer.engine.sheets.turn import Rules
from veneer.engine.widgets.cards import described, result_card
from veneer.engine.widgets.chart import answer_figure
from veneer.engine.widgets.controls import as_typed
from veneer.engine.widgets.exchange import Reply, Request
from veneer.engine.widgets.parts import hint


def ruling(request: Request) -> Reply:
    game, name = request.games[request.settings["game"]], request.settings["name"]
    declared, value = game.rulings[name], request.desk.rules(game.id).rulings[name]
    table = request.desk.table(game.id)
    source = f"In force at {table_name(table, 'your table')}" if table else "In force on this site"
    others = [li[text] for key, text in declared.options.items() if key != as_typed(value)]
    change = a(href=request.page(game.id, table_layout(game).page))["A GM can change this"]
    return Reply(
        div(class_="v-ruling")[
            p(class_="v-card-title")[f"Table ruling: {declared.label}"],
            p[small[source, ": "], b[_meaning(declared, value)]],
            hint(declared.help),
            div(class_="v-help")[change, " to:" if others else ".", ul[others] if others else None],
        ]
    )


def in_force(request: Request) -> Reply:
    return Reply(as_typed(request.desk.rules(request.settings["game"]).rulings[request.settings["name"]]))


def question(request: Request) -> Reply:
    game, desk = request.settings["game"], request.desk
    return Reply(answer_figure(desk.code_of(game).questions[request.settings["name"]](desk.rules(game))))


def example(request: Request) -> Reply:
    game = request.games[request.settings["game"]]
    declared = game.examples[request.settings["name"]]
    kind, cup = request.desk.kind(f"{game.id}/{declared.sheet}"), Cup(declared.dice)
    title = label_of(declared.move, kind.move(declared.move).label)
    try:
        outcome = play(kind, kind.complete(declared.state), declared.move, declared.args, cup)
        card = result_card(Entry("", 0, 0, title=title, **described(outcome, cup)))
    except RefusedError as refusal:
        card = result_card(Entry("", 0, 0, "Refused", title, steps=[str(refusal)]))
    return Reply(div(class_="v-example")[p[b["Example. "], declared.text], card])


def table_name(table: Record, unnamed: str = "your GM's table") -> str:
    """A table as a sentence speaks of it."""
    name = str(table.values.get("name", "")).strip()
    return f"“{name}”" if name else unnamed


def changed_rulings(rules: Rules) -> str:
    """How a table's rulings differ from the site's."""
    changed = [
        f"{declared.label}: {_meaning(declared, rules.rulings[name]).rstrip('.')}."
        for name, declared in rules.game.rulings.items()
        if rules.rulings[name] != declared.value
    ]
    return " ".join(changed) or "The rulings are this site's own."


def _meaning(declared: Ruling, value: object) -> str:
    typed = as_typed(value)
    return declared.options.get(typed) or {"true": "Yes", "false": "No"}.get(typed, typed)
