"""Widgets in use: on every size of screen, by keyboard, to a screen reader and on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    HERO,
    SURREAL,
    button,
    card,
    field,
    fill,
    pages_printed,
    put_in_play,
    reach,
    shared,
    shows,
    tap,
    with_real_dice,
)
from tests.browser.test_pages_fit import AXE, SCREENS, VIOLATIONS

MISFITS = """(text) => {
  const root = document.documentElement;
  root.style.fontSize = `${text}%`;
  const found = root.scrollWidth > root.clientWidth ? ["scrolls sideways"] : [];
  const controls = "veneer-widget :is(a, button, summary, input, select, textarea)";
  const floating = ":is(.v-pop, .v-drop)[open] > :last-child, .v-result:not([data-away], :empty)";
  const over = [...document.querySelectorAll(floating)].at(-1);
  for (const control of (over ?? document).querySelectorAll(controls)) {
    const style = getComputedStyle(control);
    if (!control.checkVisibility() || style.display === "inline" || control.closest(".v-inline")) continue;
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, Math.min(y + height / 2, innerHeight - 10));
    const typed = control.matches("input:not([type=radio], [type=checkbox], [type=file]), textarea, select");
    const faults = {
      small: Math.min(width, height) < 43.9,
      covered: !control.contains(top) && !top?.contains(control),
      zooms: typed && parseFloat(style.fontSize) < 16,
    };
    for (const [fault, has] of Object.entries(faults)) {
      if (has) found.push(`${fault}: ${control.outerHTML.slice(0, 110)}`);
    }
  }
  return found;
}"""
UNFOLD = """for (const part of document.querySelectorAll("veneer-widget details:not(.v-pop, .v-drop)"))
  part.open = true"""


def put_away(page):
    for away in page.get_by_role("button", name="Put the result away").all():
        away.click()


def each_view(page):
    """Yields the name of each tab, panel and menu of a character's sheet, once it is open."""
    page.evaluate(UNFOLD)
    yield "as it is"
    if page.locator(".v-result > .v-prompt").count():
        tap(page, "sheet.cancel")
    put_away(page)
    for pane in page.locator(".v-whole .v-pane").all():
        yield reach(pane).get_attribute("aria-label")
    # The log's tab brings the result back.
    put_away(page)
    # One row's panel stands for all of its list's.
    for body in page.locator(
        ":is(.v-whole .v-opens, .v-whole .v-list > :nth-of-type(1) .v-pop, .v-drop) > :last-child"
    ).all():
        yield reach(body).get_attribute("aria-label") or "menu"
    page.keyboard.press("Escape")


def in_use(page, site):
    """Yields the name of each state that the page is put in."""
    page.goto(site + "dice/")
    field(page, "expression").fill("4d6kh3 + 2d8! + 30d10>=8")
    tap(page, "roll")
    tap(page, "throw")
    yield "dice"
    field(page, "expression").fill("3d6")
    tap(page, "odds")
    yield "odds"
    for path in (HERO, SURREAL):
        page.goto(site + path)
        tap(page, "create")
        tap(page, "attack") if path == HERO else tap(page, "survive")
        link = shared(page)
        yield path
    with_real_dice(page)
    tap(page, "survive")
    yield "real dice"
    page.goto(link)
    expect(button(page, "keep")).to_be_visible()
    yield "a link"
    tap(page, "keep", to="roster")
    for name in ("Lucan Sayle", "The Missing Tuesday"):
        put_in_play(page, name)
    yield "Larger Than Life's GM"
    page.goto(site + "thin-veneer/gm/")
    put_in_play(page, "Psychic Vampire")
    for _ in range(2):
        tap(page, "explore", _dice="6")
    yield "Thin Veneer's GM"
    tap(page, "screen.draw", table="twists")
    yield "The GM's notes"
    for path in (
        "characters/",
        "thin-veneer/bestiary/",
        "thin-veneer/prompts/",
        "larger-than-life/miracles/",
        "larger-than-life/dynamics/",
    ):
        page.goto(site + path)
        expect(page.locator(".v-veiled")).to_have_count(0)
        yield path


def test_controls_are_large_uncovered_and_within_the_screen(new_phone, site):
    page, misfits = new_phone(is_mobile=False).new_page(), {}
    for state in in_use(page, site):
        for view in each_view(page):
            for width, height, text in (*SCREENS, (390, 844, 100)) if view == "as it is" else SCREENS[:2]:
                page.set_viewport_size({"width": width, "height": height})
                if found := page.evaluate(MISFITS, text):
                    misfits[state, view, width, text] = found[:3]
    assert not misfits, "\n".join(map(str, misfits.items()))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(new_phone, site, scheme):
    page, violations = new_phone(color_scheme=scheme).new_page(), {}
    page.add_init_script(path=AXE)
    for state in in_use(page, site):
        page.evaluate(UNFOLD)
        if found := page.evaluate(VIOLATIONS):
            violations[state] = found
    assert violations == {}


def test_a_move_by_keyboard_keeps_the_focus(page, site):
    page.goto(site + HERO)
    field(page, "luck").fill("5")
    page.keyboard.press("Enter")
    page.locator(".v-large [name=luck]").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(card(page)).to_contain_text("Luck 5 −")
    expect(button(page, "attack")).to_be_focused()


def test_a_negative_number_by_touch_alone(page, site):
    page.goto(site + SURREAL)
    tap(page, "create")
    field(page, "surreality").tap()
    page.get_by_role("button", name="Change the sign of Surreality").tap()
    shows(page, surreality=-30, reality=70)


@pytest.mark.parametrize("game", ["thin-veneer/making-a-character/", "larger-than-life/ready-characters/"])
def test_blank_and_filled_sheets_print_on_one_page_dark_on_white(new_phone, site, game):
    page = new_phone(color_scheme="dark").new_page()
    page.goto(f"{site}{game.split('/')[0]}/character/")
    assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [1, 1]
    page.goto(site + game)
    button(page, "use").click()
    expect(field(page, "name")).not_to_have_value("")
    page.evaluate(UNFOLD)
    fill(page, "notes", "A long line of notes, of which no word may be lost. " * 50)
    assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [1, 1]
    page.emulate_media(media="print")
    notes = page.locator(".v-grow > div", has_text="A long line")
    expect(notes).to_have_css("color", "rgb(0, 0, 0)")
    assert notes.evaluate("text => text.checkVisibility() && text.scrollHeight <= text.clientHeight + 1")
