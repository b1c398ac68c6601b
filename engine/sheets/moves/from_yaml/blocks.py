"""Carries out a block, and the blocks inside it."""

from collections.abc import Mapping, Sequence

from veneer.engine.dice import roll
from veneer.engine.language import _, ngettext
from veneer.engine.sheets.model.blocks import Block, Next
from veneer.engine.sheets.model.words import as_typed, label_of
from veneer.engine.sheets.moves.decisions import Option
from veneer.engine.sheets.moves.from_yaml import picking
from veneer.engine.sheets.moves.from_yaml.draft import Draft, RowAt
from veneer.engine.sheets.moves.from_yaml.effects import assign
from veneer.engine.sheets.moves.from_yaml.evaluating import filled, value_for
from veneer.engine.sheets.moves.from_yaml.prices import can_pay, price, price_text
from veneer.engine.sheets.moves.from_yaml.roll_plan import has_thrown, read_stage
from veneer.engine.sheets.moves.from_yaml.rows import apply_and_add, give_row, row_in_hand
from veneer.engine.sheets.moves.turn import Offer, Working


def pay(draft: Draft, block: Block) -> None:
    if block.pay:
        assign(draft, price(draft, block.pay, draft.names()))


def is_open(draft: Draft, block: Block) -> bool:
    """Whether its condition holds and its price can be paid."""
    return (not block.when or draft.names().holds(block.when)) and (
        not block.pay or can_pay(draft, block.pay, draft.opening_names(block))
    )


def work_out(draft: Draft, let: Mapping[str, str]) -> None:
    """The working values of a block within a move. The move's own are part of its roll."""
    for name, text in let.items():
        names, dice = draft.names(), draft.turn.dice
        made = roll(names.parsed(text), dice.face, names)
        if has_thrown(made):
            dice.show(made, name if name in draft.turn.rules.game.pools else "")
        draft.steps.append(Working(f"{label_of(name)}: {made.working}"))
        draft.worked = draft.worked | read_stage(name, made)


def change(draft: Draft, block: Block) -> None:
    """The part of a block that asks the player nothing."""
    apply_and_add(draft, block)
    for name, inner in block.every.items():
        for index, row in enumerate(draft.state[name]):
            with draft.having({}, {}, RowAt(name, index)):
                if draft.layout.lists[name].is_in_use(row) and is_open(draft, inner):
                    run(draft, inner)


def finish(draft: Draft, block: Block, choices: Mapping[str, Block]) -> None:
    picking.decide_steps(draft, block)
    if block.choose and not block.pick:
        _choose(draft, block, block.choices or choices)
    for step in block.steps:
        if is_open(draft, step):
            run(draft, step)
    if block.give:
        give_row(draft, block.give)
    if block.remove:
        draft.leaving.add(draft.rows[row_in_hand(draft)])
    draft.offers += offers_of(draft, block.then)


def run(draft: Draft, block: Block) -> None:
    """A block within a move."""
    with draft.restoring("worked"):
        work_out(draft, block.early)
        pay(draft, block)
        run_paid(draft, block)


def run_paid(draft: Draft, block: Block) -> None:
    """All that follows its price. Its text is told where it happens."""
    work_out(draft, {name: text for name, text in block.let.items() if name not in block.early})
    change(draft, block)
    if block.text:
        draft.tell(filled(draft, block.text, draft.names()), foreseen=False)
    finish(draft, block, {})


def _choose(draft: Draft, block: Block, choices: Mapping[str, Block]) -> None:
    left = dict(choices)
    for count in range(draft.names().total(block.choose), 0, -1):
        options = [
            Option(key, label_of(key, one.label), _about(draft, one))
            for key, one in left.items()
            if is_open(draft, one)
        ]
        if not options:
            return
        title = (
            ngettext("Choose {count} more", "Choose {count} more", count)
            if len(left) < len(choices)
            else _("Choose {number}", number=count)
        )
        key = picking.required(draft, title, options)
        draft.tell(label_of(key, left[key].label), foreseen=False)
        run(draft, left.pop(key))


def _about(draft: Draft, block: Block) -> str:
    """What an option costs and says. Nothing is rolled for it before it is taken."""
    text = "" if "[[" in block.text else block.text
    return " · ".join(filter(None, (price_text(draft, block), text)))


def offers_of(draft: Draft, then: Sequence[Next]) -> list[Offer]:
    offers = []
    for one in then:
        move, names = draft.layout.moves[one.move], draft.names()
        asks = draft.turn.rules.game.arguments(draft.layout, move)
        args = {
            name: as_typed(value_for(draft, name, asks[name], text, names)) for name, text in one.args.items()
        }
        row = {"row": str(draft.turn.args["row"])} if draft.layout.list_of(one.move) else {}
        is_asking = bool(move.against) or any(
            name not in args and names.holds(ask.when) for name, ask in asks.items()
        )
        offers.append(Offer(label_of(one.move, move.label), one.move, args | row, is_asking))
    return offers
