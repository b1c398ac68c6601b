"""Any game's character sheet: its height, its taps, and all that opens over it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, ROOT, build
from tests.browser.host import Host
from tests.browser.playing import HERO, SURREAL, button, card, field, fill, press, reach, shared, shows, tap
from tests.browser.test_pages_fit import AXE, VIOLATIONS
from tests.browser.test_widgets_fit import MISFITS, each_view
from tests.games.table import STARTER_IDS, STARTERS
from tests.macros.sites import written

YAML_GAMES = {name: STARTERS / "data" / name for name in STARTER_IDS}
GAMES = ["thin-veneer", "larger-than-life", *YAML_GAMES]
SCREEN = PHONE["viewport"]["height"]
SAVES = """
sheets:
  character:
    fields:
      might: {start: 3d6}
    moves:
      save:
        asks: {stat: [might]}
        each: stat
        roll: d20
        outcomes: {roll <= stat: Saved, otherwise: Failed}
"""
CLOCKWORK = """
sheets:
  character:
    odds: false
    fields:
      stress: {type: track, max: 9}
      healing: {type: track, max: 4, style: clock}
      pack: {columns: [item], start: [Rope, Lamp, Salt]}
    moves:
      dare: {roll: d6, outcomes: {4+: Done, otherwise: Undone}}
"""


@pytest.fixture(scope="module")
def yaml_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for name, source in YAML_GAMES.items():
        shutil.copytree(source, folder / "data" / name)
        if (pages := source.parents[1] / "docs" / name).is_dir():
            shutil.copytree(pages, folder / "docs" / name)
    files = {"mkdocs.yml": "site_name: Games", "docs/index.md": "# Games"}
    files |= {"data/site.yaml": "version: 1\nid: games", "data/clockwork/game.yaml": CLOCKWORK}
    files |= {"data/saves/game.yaml": SAVES}
    with Host(build(written(folder, files), folder / "site")) as host:
        yield host.url


def made(page, address):
    page.goto(address)
    tap(page, "create")
    while (choices := page.locator(".v-required button")).count():
        press(choices.first)
    page.get_by_role("button", name="Put the result away").click()
    return page


def tab(page, title):
    return page.get_by_role("tab", name=title)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_characters_sheet_is_short_sound_and_rolls_without_a_scroll(page, site, yaml_site, game):
    page.add_init_script(path=AXE)
    made(page, f"{yaml_site if game in YAML_GAMES else site}{game}/character/")
    for one in page.get_by_role("tab").all()[::-1]:
        one.click()
        assert page.locator(".v-whole").bounding_box()["height"] <= 2.5 * SCREEN, one.text_content()
    page.evaluate("scrollTo(0, 0)")
    for pinned in page.locator(".v-vitals > *").all():
        expect(pinned).to_be_in_viewport(ratio=1)
    expect(page.locator(".v-pane :is(.v-move, .v-opens > summary):visible").first).to_be_in_viewport(ratio=1)
    faults = {}
    page.set_viewport_size({"width": 320, "height": 568})
    for view in each_view(page):
        if found := page.evaluate(MISFITS, 100)[:3] + page.evaluate(VIOLATIONS):
            faults[view] = found
    assert not faults, "\n".join(map(str, faults.items()))


def test_an_attack_is_one_tap_and_moves_nothing(page, site):
    made(page, site + HERO)
    attack, who = button(page, "attack"), field(page, "identity").input_value()
    tab(page, "Play").click()
    before = attack.bounding_box()
    attack.click()
    expect(card(page)).to_contain_text("damage")
    expect(card(page)).to_be_in_viewport(ratio=1)
    assert attack.bounding_box() == before
    expect(attack).to_contain_text("d6")
    expect(page.locator(".v-subtitle")).to_contain_text(who)
    expect(page.locator(".v-subtitle")).to_be_in_viewport()


def test_a_result_that_was_put_away_stays_away_after_a_refusal(page, site):
    made(page, site + HERO)
    for move, said in ("explore", "Party Luck"), *[("flush", "No XP to flush.")] * 2:
        tap(page, move)
        expect(card(page)).to_contain_text(said)
        page.get_by_role("button", name="Put the result away").click()
    fill(page, "conditions", "Singed")
    expect(card(page)).to_contain_text("Explore")
    expect(card(page)).to_be_hidden()


def test_a_rule_is_read_and_left_in_two_taps_without_leaving(page, site):
    made(page, site + HERO)
    tap(page, "attack")
    card(page).get_by_role("link", name="The rule").click()
    expect(page.get_by_role("dialog", name="Combat")).to_contain_text("Luck")
    page.get_by_role("button", name="Close", exact=True).click()
    expect(page.locator(".v-rule")).to_have_count(0)
    assert HERO in page.url


def test_tab_panel_scroll_and_choices_survive_back_search_and_a_reload(page, site):
    made(page, site + SURREAL).set_viewport_size({"width": 390, "height": 600})
    fill(page, "stake", 3)
    page.evaluate("scrollTo(0, 60)")
    for leave in (
        page.reload,
        lambda: (page.locator(".book-tabs a").first.dispatch_event("click"), back(page)),
        lambda: (search(page, "karma"), page.keyboard.press("Escape")),
        lambda: (search(page, "karma").click(), back(page)),
    ):
        page.wait_for_function("Object.values(sessionStorage).some((view) => view.includes('\"scroll\":60'))")
        leave()
        expect(page.locator(".v-pop[open] [name=stake]")).to_have_value("3")
        page.wait_for_function("scrollY === 60")
    page.keyboard.press("Escape")
    tab(page, "Story").click()
    page.reload()
    expect(tab(page, "Story")).to_have_attribute("aria-selected", "true")
    page.evaluate("location.hash = 'id=new'")
    expect(page.get_by_text("Ready to play")).to_be_visible()


def search(page, words):
    """The first result. The tap is by position, since Playwright would scroll the page to the button."""
    place = page.get_by_role("button", name="Search").bounding_box()
    page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    page.locator(".book-search input").fill(words)
    expect(found := page.locator(".book-search li a").first).to_be_visible()
    return found


def back(page):
    expect(page.locator(".v-whole")).to_have_count(0)
    page.go_back()


def test_tabs_and_panels_need_no_engine(page, site):
    page.route("**/assets/veneer/runtime-*/**", lambda _: None)
    page.goto(site + SURREAL)
    page.locator(".v-opens > summary", has_text="Miracle").click()
    expect(button(page, "miracle")).to_be_in_viewport()
    page.keyboard.press("Escape")
    tab(page, "Play").press("End")
    expect(page.get_by_text("Nothing has happened yet.")).to_be_visible()


def test_without_scripts_every_tab_can_be_read(new_phone, site):
    page = new_phone(java_script_enabled=False).new_page()
    page.goto(site + HERO)
    for name in ("luck", "weapon", "notes"):
        expect(page.locator(f"[name={name}]").last).to_be_visible()


def test_a_first_tap_on_a_number_brings_its_steps_and_moves_and_not_the_keyboard(page, site):
    made(page, site + HERO)
    page.locator("[name=xp]").tap()
    expect(page.locator("[name=xp]")).not_to_be_focused()
    page.get_by_role("button", name="Raise XP").tap()
    expect(button(page, "flush")).to_contain_text("for 1 damage")
    page.locator("[name=xp]").tap()
    expect(page.locator("[name=xp]")).to_be_focused()
    page.locator(".v-vitals").get_by_role("button", name="Flush XP").tap()
    expect(card(page)).to_contain_text("Tell the RM: 1 damage")
    expect(page.locator(".v-nudge:visible")).to_have_count(0)


def test_dots_and_clocks_are_set_by_a_thumb_rows_move_and_odds_can_be_hidden(page, yaml_site):
    made(page, yaml_site + "clockwork/character/")
    for mark, stress in ((5, 5), (5, 4), (1, 1), (1, 0)):
        page.locator(f".v-dots [data-mark='{mark}']").tap()
        shows(page, stress=stress)
    for _ in range(2):
        page.locator(".v-clock .v-marks").tap()
    shows(page, healing=2)
    expect(button(page, "dare")).to_have_text("Dare")
    press(page.locator("button[aria-label='Move up: Pack, row 3']"))
    shows(page, **{"pack.1.item": "Salt", "pack.2.item": "Lamp"})
    tap(page, "undo")
    shows(page, **{"pack.1.item": "Lamp", "pack.2.item": "Salt"})


def test_odds_follow_a_result_and_their_figures_are_a_tap_away(page, yaml_site):
    made(page, yaml_site + "saves/character/")
    save = button(page, "save", stat="might")
    for might, chance in ((5, 25), (2, 10)):
        fill(page, "might", might)
        expect(save).to_have_accessible_name(f"Might {might} Saved {chance}% · Failed {100 - chance}%")
    assert save.locator(".v-figures").bounding_box()["width"] == 1
    page.get_by_role("button", name="Show the odds in figures").click()
    assert save.locator(".v-figures").bounding_box()["width"] > 50


def test_a_portrait_is_shrunk_kept_and_left_out_of_links(page, site):
    made(page, site + HERO)
    link = shared(page)
    page.get_by_label("Choose a portrait").set_input_files(ROOT / "docs/manual/phones.png")
    expect(page.locator(".v-portrait img")).to_have_js_property("naturalWidth", 256)
    assert field(page, "link").input_value() == link
    page.reload()
    expect(page.locator(".v-portrait img")).to_be_visible()
    reach(page.locator("[data-no-portrait]")).click()
    expect(page.locator(".v-portrait img")).to_have_count(0)
    page.get_by_label("Choose a portrait").set_input_files(ROOT / "README.md")
    expect(page.get_by_role("alert")).to_have_text("That file is not a picture.")


def test_print_puts_the_quick_reference_on_the_back(page, site):
    made(page, site + HERO)
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    reach(page.locator("[data-print]")).click()
    page.wait_for_function("window.printed")
    expect(page.locator(".v-back")).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.locator(".v-back h2").first).to_have_text("Quick reference")
    expect(page.locator(".v-back").get_by_text("The roll is also your damage")).to_be_visible()
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 2


def test_on_a_laptop_the_tabs_are_columns_with_the_log_beside(new_phone, site):
    page = new_phone(viewport={"width": 1280, "height": 800}, is_mobile=False).new_page()
    made(page, site + HERO)
    lefts = [pane.bounding_box()["x"] for pane in page.get_by_role("tabpanel").all()]
    assert lefts[0] < 100 < lefts[1] < 800 < lefts[2]
    expect(page.locator(".book-contents")).to_be_hidden()


def test_the_dice_page_keeps_its_last_roll(page, site):
    page.goto(site + "dice/")
    field(page, "expression").fill("1d1 + 40")
    tap(page, "roll")
    page.reload()
    shows(page, total=41)
