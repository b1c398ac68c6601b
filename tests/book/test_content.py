"""The bundled games have enough content to play, and say which of it is ours."""

import re

import pytest

from veneer.engine.sheets.moves.sheet_type import rules_of, sheet_type_of
from veneer.macros.data import load
from veneer.macros.folder import PACKAGE_FOLDER

GAMES = load(PACKAGE_FOLDER).games
VEIL, LIFE = GAMES["thin-veneer"], GAMES["larger-than-life"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def ready_sheets(game, name, npc=False):
    """Each ready sheet of a kind, with its derived values."""
    sheet_type = sheet_type_of(rules_of(game), name)
    states = [sheet_type.complete(ready.values) for ready in game.ready[name] if ready.npc == npc]
    return [state | sheet_type.derive(state) for state in states]


def rulebook(game):
    return "\n".join(page.read_text("utf-8") for page in (PACKAGE_FOLDER / "docs" / game.id).glob("*.md"))


@pytest.mark.parametrize("name", VEIL.tables)
def test_thin_veneers_tables_last_an_evening(name):
    different = {row.text for row in VEIL.tables[name].rows}
    assert len(different) >= (36 if name == "intrusions" else 20)


@pytest.mark.parametrize("name", ["identities", "bodies"])
def test_rows_that_are_shown_after_the_word_a_start_with_no_vowel_sound(name):
    needing_an = re.compile(r"(?!uni)[aeiou]", re.IGNORECASE)
    assert [row.text for row in VEIL.tables[name].rows if needing_an.match(row.text)] == []


@each_game
def test_only_the_psychic_vampire_is_given_as_the_authors(game):
    assert all(table.ours for table in game.tables.values())
    theirs = [one.values["name"] for ready in game.ready.values() for one in ready if not one.ours]
    assert theirs == (["Psychic Vampire"] if game is VEIL else [])


def test_the_bestiary_opens_with_the_vampire_as_written():
    vampire = ready_sheets(VEIL, "foe")[0]
    assert (vampire["name"], vampire["luck"], vampire["minions"]) == ("Psychic Vampire", 15, 0)


def test_our_monsters_cover_crowds_solos_bosses_and_every_sort_of_die():
    ours = ready_sheets(VEIL, "foe")[1:]
    assert len(ours) >= 12
    assert {(foe["luck"] > 0, foe["minions"] > 0) for foe in ours} == {
        (False, True),
        (True, False),
        (True, True),
    }
    assert {"d6", "d8", "d6!", "d8!"} <= {foe["die"] for foe in ours}
    assert all(foe["bad_things"] and foe["luck"] == foe["max_luck"] for foe in ours)


def test_ready_adventurers_could_have_been_rolled():
    assert {(hero["luck"], hero["max_luck"]) for hero in ready_sheets(VEIL, "character")} == {
        (luck, luck) for luck in range(6, 10)
    }


def test_six_ready_characters_cover_the_four_classes():
    classes = [hero["class"] for hero in ready_sheets(LIFE, "character")]
    assert len(classes) >= 6
    assert set(classes) == {"surreal", "real", "touched", "sousreal"}


@pytest.mark.parametrize("hero", ready_sheets(LIFE, "character"), ids=lambda hero: hero["name"])
def test_a_ready_character_is_a_legal_build_with_full_pools(hero):
    share = max(hero["surreality"], 0) / LIFE.numbers["surreality_multiplier"]
    assert hero["effort"] + hero["focus"] + hero["psi"] + share == LIFE.numbers["creation_points"]
    assert sorted(trait["theme"] for trait in hero["traits"]) == [False, False, True]
    pools = [hero[f"{pool}_points"] for pool in ("effort", "focus", "psi", "reality")]
    assert pools == [hero[full] for full in ("effort", "focus", "psi_now", "reality_pool")]


def test_eight_rested_npcs_cover_the_four_classes_and_are_all_in_the_starter_errand():
    npcs = ready_sheets(LIFE, "character", npc=True)
    errand = (PACKAGE_FOLDER / "docs" / LIFE.id / "missing-tuesday.md").read_text("utf-8")
    assert len(npcs) == 8
    assert {npc["class"] for npc in npcs} == {"surreal", "real", "touched", "sousreal"}
    for npc in npcs:
        assert npc["name"].removeprefix("The ") in errand
        assert (npc["psi_points"], npc["reality_points"]) == (npc["psi_now"], npc["reality_pool"])


def test_example_miracles_run_from_free_to_the_dearest_and_use_every_choice():
    calculator, examples = LIFE.calculators["miracle"], LIFE.priced["miracle"]
    totals = [calculator.price(example.choices).total for example in examples]
    assert len(totals) >= 24
    assert (min(totals), max(totals)) == (0, calculator.dearest())
    for name, factor in calculator.factors.items():
        assert {example.choices[name] for example in examples} == set(factor.choices)


@each_game
@pytest.mark.parametrize(
    ("key", "macro"), [("tables", "table"), ("examples", "example"), ("rulings", "ruling")]
)
def test_every_table_example_and_ruling_is_on_a_page(game, key, macro):
    assert set(re.findall(rf'\b{macro}\("([\w-]+)"\)', rulebook(game))) == set(getattr(game, key))


@each_game
def test_a_glossary_holds_no_number_that_could_go_stale(game):
    assert [term for term, meaning in game.glossary.items() if re.search(r"\d", meaning)] == []


@each_game
def test_a_rulebook_links_only_to_pages_that_a_site_of_one_game_has(game):
    links = set(re.findall(r"\]\(((?!http)[^)#]*/[^)#]*)", rulebook(game)))
    assert links <= {"../dice.md", "../characters.md"}
