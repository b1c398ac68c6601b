"""Offers, choices and entries, as a thumb meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import build
from tests.browser.host import Host
from tests.browser.playing import answer, card, fill, press, shows, tap, with_real_dice
from tests.browser.test_pages_fit import AXE, VIOLATIONS
from tests.browser.test_widgets_fit import MISFITS
from tests.games.recipes import recipe
from tests.games.table import write_site

GAMES = {"push": "Push", "steps": "Making", "cards": "Cards", "follow": "Go on", "stress": "Whenever"}


@pytest.fixture(scope="module")
def recipes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipes")
    write_site(folder, {f"{name}/game.yaml": recipe(heading) for name, heading in GAMES.items()})
    (folder / "docs").mkdir()
    (folder / "docs/index.md").write_text("# Recipes")
    with Host(build(folder, folder / "site")) as host:
        yield host.url


def option(page, words):
    return page.locator(".v-decision button", has_text=words)


def assert_sound(page):
    page.set_viewport_size({"width": 320, "height": 568})
    assert not page.evaluate(MISFITS, 100) + page.evaluate(VIOLATIONS)


def test_a_push_waits_through_a_reload_and_is_undone_with_its_roll(page, recipes):
    page.add_init_script(path=AXE)
    page.goto(recipes + "push/character/")
    with_real_dice(page)
    tap(page, "heave")
    answer(page, 5, 1, 3, 2, 1)
    page.reload()
    expect(option(page, "Push")).to_contain_text("Success 42%")
    assert_sound(page)
    press(option(page, "Push"))
    answer(page, 1, 6, 6)
    expect(card(page)).to_contain_text("Successes: 2.")
    shows(page, strength=1, tool=0)
    tap(page, "undo")
    shows(page, strength=3, tool=1)


def test_a_character_is_made_in_steps_and_a_double_tap_takes_one(page, recipes):
    page.goto(recipes + "steps/character/")
    tap(page, "create")
    press(option(page, "Wizard"))
    option(page, "Str").dblclick()
    expect(card(page)).to_contain_text("Place 12")
    shows(page, str=15, dex=0)


def test_a_card_is_picked_and_brings_its_track(page, recipes):
    page.add_init_script(path=AXE)
    page.goto(recipes + "cards/character/")
    tap(page, "sheet.browse", field="assets")
    tap(page, "sheet.take", field="assets", key="hawk")
    tap(page, "sheet.browse", field="hawk_tricks")
    assert_sound(page)
    fill(page, "hawk_health", 2)
    page.reload()
    shows(page, hawk_health=2)


def test_a_move_that_follows_asks_before_it_rolls(page, recipes):
    page.goto(recipes + "follow/character/")
    with_real_dice(page)
    tap(page, "leap")
    answer(page, 1)
    press(card(page).get_by_role("button", name="Suffer harm"))
    card(page).get_by_label("Heart").check()
    press(card(page).get_by_role("button", name="Suffer harm"))
    answer(page, 4)
    expect(card(page)).to_contain_text("Suffer harm: 5")


def test_a_track_that_a_rule_resets_shows_it_at_once(page, recipes):
    page.goto(recipes + "stress/character/")
    page.locator(".v-pane [data-mark='9']").click()
    shows(page, stress=0, trauma=1)
    fill(page, "stress", 8)
    page.get_by_role("button", name="Raise Stress").locator("visible=true").first.click()
    shows(page, trauma=2)
    for control in page.locator("[name=stress]").all():
        expect(control).to_have_value("0")
    fill(page, "stress", 9)
    expect(card(page)).to_contain_text("Trauma 2 → 3")
    page.locator(":focus").blur()
    shows(page, stress=0)
