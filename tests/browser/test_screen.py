"""The GM's screen, and how few taps and how little scrolling its work takes."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, field, fill, press, put_in_play, shows, tap
from tests.browser.thumb import Thumb
from tests.engine.widgets.device import SURREAL, Device, hero

LAPTOP = {"viewport": {"width": 1366, "height": 800}, "is_mobile": False, "has_touch": False}
VEIL, LIFE = "thin-veneer/gm/", "larger-than-life/gm/"
FOES = {
    VEIL: ("Psychic Vampire", "Goblin Interns", "Loose Teeth"),
    LIFE: ("Lucan Sayle", "The Bailiff", "Maud Ferriby"),
}
FORGET_HTML = "for (const key in localStorage) if (key.includes(':view:')) localStorage.removeItem(key)"
SHIFT = """async () => {
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({type: "layout-shift", buffered: true});
  return shifts.takeRecords().reduce((sum, {value}) => sum + value, 0);
}"""


def players_link(path, index):
    if path == VEIL:
        return hero(name=f"Player {index}").link()
    device = Device()
    device.open("ready", sheet=SURREAL, index=index, id="ready").tap("use")
    return device.sheet(SURREAL).link()


def laid_out(phone, site, path, players=0):
    """A screen with three foes in play, from its top."""
    page = phone.new_page()
    page.goto(site + path)
    for index in range(players):
        field(page, "pasted").fill(players_link(path, index))
        tap(page, "add")
    cards = [put_in_play(page, name) for name in FOES[path]]
    page.evaluate("scrollTo(0, 0)")
    return page, cards


@pytest.mark.parametrize("path", FOES)
def test_a_laptop_shows_four_players_and_three_foes_at_once(new_phone, site, path):
    page, foes = laid_out(new_phone(**LAPTOP), site, path, players=4)
    party = page.locator(".v-gm-stack > .v-gm-card")
    expect(party).to_have_count(4)
    for card in (*party.all(), *foes):
        expect(card).to_be_in_viewport(ratio=1)


def test_any_foe_takes_damage_in_two_taps(phone, site):
    page, (*_, teeth) = laid_out(phone, site, VEIL)
    thumb = Thumb(page)
    thumb.tap(teeth.locator("summary", has_text="Damage"))
    thumb.tap(button(teeth, "wound", damage=5))
    shows(teeth, minions=27)
    for left in (14, 1):
        field(teeth, "damage").fill("13")
        page.keyboard.press("Enter")
        shows(teeth, minions=left)


def test_any_npc_rolls_in_two_taps(phone, site):
    page, (sayle, _, maud) = laid_out(phone, site, LIFE)
    assert sayle.bounding_box()["height"] < 130
    thumb = Thumb(page)
    thumb.tap(maud.locator("summary", has_text="Roll"))
    thumb.tap(button(maud, "roll", stat="Timetables"))
    shows(maud, target=62)


def test_reality_combat_between_two_sheets_takes_four_taps(phone, site):
    page, (sayle, _, maud) = laid_out(phone, site, LIFE)
    thumb = Thumb(page)
    thumb.tap(sayle.locator("summary", has_text="Reality combat"))
    thumb.pick(sayle.get_by_label("Against"), "Maud Ferriby")
    thumb.tap(button(sayle, "reality_combat"))
    assert thumb.taps == 4
    expect(sayle.locator(".v-card")).to_contain_text("Maud Ferriby: Rolled")
    works = sayle.locator("[name=works]").text_content() == "true"
    shows(maud, surreality=-12 - works)


def test_nothing_shifts_as_a_sheet_or_the_screen_opens(phone, site):
    """First with the HTML that was remembered, and then, as after a new build, without."""
    page, _ = laid_out(phone, site, LIFE)
    page.goto(site + "larger-than-life/character/")
    press(page.get_by_role("button", name="Odile"))
    for forget in ("", FORGET_HTML):
        page.add_init_script(forget)
        for path, name in ((LIFE, "Lucan Sayle"), ("larger-than-life/character/", "Odile Marchetti")):
            page.goto(site + path)
            shows(page.locator("form[data-sheet$=character]").first, name=name)
            expect(page.locator(".v-waiting")).to_have_count(0)
            assert page.evaluate(SHIFT) < 0.01, (path, forget)


def test_the_tab_and_the_notes_outlast_a_reload(page, site):
    page.goto(site + VEIL)
    page.get_by_role("radio", name="Notes").check()
    fill(page.locator(".v-gm-notes"), "notes", "The duke did it")
    page.reload()
    expect(page.get_by_label("Your notes")).to_be_visible()
    expect(page.get_by_label("Your notes")).to_have_value("The duke did it")


def test_links_land_on_the_npc_or_the_rulings_that_they_name(phone, site):
    page, _ = laid_out(phone, site, LIFE)
    page.get_by_role("radio", name="Notes").check()
    page.goto(site + "larger-than-life/npcs/")
    tap(page.locator(".v-ready").last, "use")
    page.get_by_role("link", name="Go to the GM's screen").click()
    expect(page.locator("input[value='The Alderman']")).to_be_in_viewport()
    page.goto(site + "larger-than-life/rulings/")
    page.get_by_role("link", name="A GM can change this").first.click()
    expect(page.get_by_role("button", name="Invite players")).to_be_in_viewport()


def test_a_quick_npc_and_a_rolled_errand_take_a_tap_each_and_back_keeps_the_place(page, site):
    page.goto(site + LIFE)
    press(page.locator("button", has_text="Greater Surreal"))
    npc, tabs = page.locator("form[data-sheet$=character]"), page.locator(".v-gm-tabs").bounding_box()
    shows(npc, surreality=60, reality_points=60)
    assert npc.bounding_box()["y"] >= tabs["y"] + tabs["height"]
    press(page.locator("button", has_text="Roll an errand"))
    expect(page.locator("form[data-sheet$=errand] .v-gm-facts b")).to_have_count(4)

    page.evaluate("addEventListener('click', () => (window.place = scrollY), true)")
    # The place is held for a second, which a busy machine might outlast.
    page.evaluate("() => { AbortSignal.timeout = () => new AbortController().signal }")
    for count in (2, 3):
        page.locator("button", has_text="Blank character").click()
        expect(page.locator(".v-banner")).to_be_visible()
        page.go_back()
        expect(npc.filter(visible=True)).to_have_count(count)
        page.wait_for_function("place > 0 && Math.abs(scrollY - place) < 2")
