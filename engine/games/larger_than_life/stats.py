"""What can be rolled: traits, resources and the aspects of Surreality."""

from dataclasses import dataclass

from veneer.engine.games.larger_than_life import standing
from veneer.engine.rules import RefusedError, Rules, State, figure, quoted

RESOURCES = ("effort", "focus", "psi")
ASPECTS = ("vitality", "involvement", "karma", "miracle", "dynamics")
BUILT_IN = (*RESOURCES, "surreality", *ASPECTS)


@dataclass(frozen=True)
class Stat:
    """Something to roll against, as it stands on one sheet."""

    name: str
    level: int
    working: str
    """How the level comes about, such as "Focus 10 × 3"."""

    @property
    def label(self) -> str:
        return label_of(self.name)

    @property
    def score(self) -> str:
        return score_of(self.name)


def label_of(name: str) -> str:
    return name.title() if name in BUILT_IN else name


def score_of(name: str) -> str:
    """What grows when a stat does: for every aspect, Surreality."""
    return "surreality" if name in ASPECTS else name


def trait_names(sheet: State) -> list[str]:
    """A different name for each row of traits, and none that a resource or an aspect has."""
    names: list[str] = []
    for number, trait in enumerate(sheet["traits"], 1):
        name = trait["name"].strip() or f"Trait {number}"
        while name in BUILT_IN or name in names:
            name += f" (trait {number})"
        names.append(name)
    return names


def traits(sheet: State) -> dict[str, State]:
    return dict(zip(trait_names(sheet), sheet["traits"], strict=True))


def find(sheet: State, typed: str) -> str | None:
    """The stat that is meant: by its exact name, or else in any case, traits first."""
    names = [*trait_names(sheet), *BUILT_IN]
    if typed in names:
        return typed
    return next((name for name in names if name.casefold() == typed.strip().casefold()), None)


def stat_of(rules: Rules, sheet: State, typed: str, multiplier: int | None = None) -> Stat:
    name = find(sheet, typed)
    if name is None:
        known = ", ".join(rollable(rules, sheet))
        raise RefusedError(f"There is no stat {quoted(typed)}. This sheet can roll: {known}.")
    if name in RESOURCES:
        score = standing.psi_now(rules.game, sheet) if name == "psi" else sheet[name]
        times = multiplier or rules.rulings["resource_multiplier"]
        return Stat(name, score * times, f"{name.title()} {score} × {times}")
    if name not in BUILT_IN:
        level = traits(sheet)[name]["level"]
        return Stat(name, level, f"{name} {level}")
    standing.must_be_surreal(sheet, name)
    level = sheet["surreality"] + sheet["adjustments"].get(name, 0)
    return Stat(name, level, f"{name.title()} {figure(level)}")


def theme_of(sheet: State) -> str | None:
    return next((name for name, trait in traits(sheet).items() if trait["theme"]), None)


def rollable(rules: Rules, sheet: State) -> dict[str, str]:
    """The stats that this sheet can roll, labelled with their levels. Unadjusted aspects need none."""
    written = [name for name, trait in traits(sheet).items() if trait["name"].strip() or trait["level"]]
    built_in = BUILT_IN if standing.is_surreal(sheet) else RESOURCES
    stats = (stat_of(rules, sheet, name) for name in (*written, *built_in))
    plain = set(ASPECTS) - set(sheet["adjustments"])
    return {one.name: one.label if one.name in plain else f"{one.label} {figure(one.level)}" for one in stats}


def plain_rolls(rules: Rules, sheet: State) -> dict[str, str]:
    """The stats with a button of their own, and a star on the Theme. Aspects are rolled by their moves."""
    theme = theme_of(sheet)
    labels = rollable(rules, sheet).items()
    return {
        name: f"★\N{NO-BREAK SPACE}{text}" if name == theme else text
        for name, text in labels
        if name not in ASPECTS
    }


def base_level(sheet: State, score: str) -> int:
    """A score as it is written on the sheet, before any multiplier or adjustment."""
    return int(sheet[score] if score in BUILT_IN else traits(sheet)[score]["level"])


def raised(sheet: State, score: str, gain: int) -> State:
    level = base_level(sheet, score) + gain
    if score == "surreality":
        return standing.with_surreality(sheet, level)
    if score in RESOURCES:
        return sheet | {score: level}
    rows = [trait | {"level": level} if name == score else trait for name, trait in traits(sheet).items()]
    return sheet | {"traits": rows}
