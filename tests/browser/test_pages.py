"""Turning pages, search, light and dark, and print."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.playing import pages_printed
from tests.macros.sites import SETTINGS, built

GROUND = "getComputedStyle(document.documentElement).backgroundColor"
# Stands in for a widget: it notes the address at the moment that it joins the page.
PROBE = """window.seen = [];
customElements.define("address-probe", class extends HTMLElement {
  connectedCallback() { seen.push(location.pathname.split("/").at(-2) + location.hash) }
});"""
PROBED = "<address-probe></address-probe>"
LONG = "Words.\n\n" * 80


@pytest.fixture(scope="module")
def owls(tmp_path_factory):
    files = {
        "mkdocs.yml": SETTINGS.replace("material", "material, palette: {primary: '#702050'}"),
        "docs/one.md": f"# One\n\n{PROBED}\n\n{LONG}[State](two.md#a=1) [Far](two.md#far)",
        "docs/two.md": f"# Two\n\n{PROBED}\n\n[Here](#a=2)\n\n{LONG}## Far\n\n{LONG}",
        "docs/owls/food.md": '# Food\n\n{{ table("prey") }}\n\n{{ glossary() }}\n\nThe larder holds parties.',
        "docs/manual/larder.md": "# Larder\n\nThe larder, the larder.",
    }
    with Host(built(tmp_path_factory.mktemp("owls"), files)) as host:
        yield host.url


def tab(page, name):
    return page.locator(".book-tabs").get_by_role("link", name=name)


def brightness(page):
    return sum(map(int, re.findall(r"\d+", page.evaluate(GROUND))[:3])) / 3


def test_one_document_lives_through_every_page_and_no_other_host_is_asked(site, page):
    loads, asked = [], []
    page.on("load", lambda: loads.append(page.url))
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(site)
    page.locator("[data-game=thin-veneer]").get_by_role("link", name="Rules").click()
    for name, path in (("Sheet", "thin-veneer/character/"), ("GM", "thin-veneer/gm/"), ("Dice", "dice/")):
        tab(page, name).click()
        expect(page).to_have_url(re.compile(site + path))
    page.locator("input[name=expression]").fill("1d1+8")
    page.keyboard.press("Enter")
    expect(page.locator("output[name=total]").first).to_have_text("9")
    tab(page, "Rules").click()
    expect(page).to_have_url(site + "thin-veneer/")
    assert loads == [site]
    assert [
        url for url in asked if not url.startswith((site, "blob:", "data:")) or "search_index" in url
    ] == []


def test_a_fragment_is_in_the_address_before_its_page_arrives_going_back_and_forward_too(owls, page):
    page.add_init_script(PROBE)
    page.goto(owls + "one/#b=0")
    page.get_by_role("link", name="State").click()
    page.get_by_role("link", name="Here").click()
    expect(page).to_have_url(owls + "two/#a=2")
    page.evaluate("history.go(-2)")
    expect(page.locator("h1")).to_have_text("One")
    expect(page.get_by_role("link", name="State")).to_be_in_viewport()
    page.go_forward()
    expect(page).to_have_title("Two · Owls")
    assert page.evaluate("seen") == ["one#b=0", "two#a=1", "one#b=0", "two#a=1"]


def test_a_link_to_a_heading_shows_it_clear_of_the_bar(owls, page):
    page.goto(owls + "one/")
    page.get_by_role("link", name="Far").click()
    expect(page.locator("#far")).to_be_in_viewport()
    assert page.locator("#far").bounding_box()["y"] >= page.locator(".book-bar").bounding_box()["height"]


def test_a_link_to_the_open_page_keeps_its_fragment(owls, page):
    page.goto(owls + "two/#a=1")
    page.get_by_role("button", name="Contents", exact=True).click()
    page.locator(".book-contents [aria-current]").click()
    expect(page.locator(".book-contents")).to_be_hidden()
    assert page.url.endswith("#a=1")


@pytest.mark.parametrize(
    ("words", "address", "text"),
    [
        ("shrew", "owls/food/", "a shrew"),
        ("Pellets", "owls/food/#pellet", "left of dinner"),
        ("larder:", "owls/food/", "holds parties"),
    ],
)
def test_search_finds_rows_terms_and_rules_before_the_manual(owls, page, words, address, text):
    page.goto(owls + "one/")
    page.keyboard.press("/")
    page.keyboard.insert_text(words)
    found = page.locator("dialog li", has_text="Food").first
    expect(found).to_contain_text(text)
    assert "manual" not in page.locator("dialog a").first.get_attribute("href")
    found.click()
    expect(page).to_have_url(re.compile(owls + address))


def test_search_says_when_it_cannot_load_and_tries_again(owls, page):
    page.goto(owls)
    page.route("**/search_index.json", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Search").click()
    expect(page.locator("dialog [role=status]")).to_contain_text("could not be loaded")
    page.keyboard.insert_text("vole")
    expect(page.locator("dialog li").first).to_contain_text("vole")


def test_without_scripts_the_rules_read_in_the_systems_scheme_and_the_contents_open(site, new_phone):
    page = new_phone(java_script_enabled=False, color_scheme="dark").new_page()
    page.goto(site + "thin-veneer/")
    assert brightness(page) < 40
    page.get_by_role("button", name="Contents", exact=True).click()
    page.locator(".book-contents").get_by_role("link", name="Combat").click()
    expect(page.locator("article")).to_contain_text("1d6")
    page.locator("a[rel=next]").click()
    expect(page).to_have_url(site + "thin-veneer/growth/")


def test_a_reader_may_choose_dark_pages_which_still_print_on_white(owls, page):
    page.goto(owls)
    assert brightness(page) > 220
    page.get_by_role("button", name="Contents", exact=True).click()
    page.get_by_role("button", name="Dark pages").click()
    page.reload()
    assert brightness(page) < 40
    page.emulate_media(media="print", color_scheme="dark")
    assert brightness(page) == 255
    expect(page.locator(".book-bar")).to_be_hidden()


def test_a_gms_colour_takes_the_bar_on_a_games_pages_too(owls, page):
    page.goto(owls + "owls/")
    expect(page.locator(".book-bar")).to_have_css("background-color", "rgb(112, 32, 80)")


@pytest.mark.parametrize("game", ["thin-veneer", "larger-than-life"])
def test_a_quick_reference_prints_on_one_page(site, page, game):
    page.goto(f"{site}{game}/quick-reference/")
    for paper in ("A4", "Letter"):
        assert pages_printed(page, paper) == 1, paper


def test_the_home_page_offers_each_games_rules_and_sheet_and_the_dice_at_once(site, page):
    page.goto(site)
    links = [*page.locator(".v-game nav a").all(), tab(page, "Dice")]
    assert len(links) == 7
    for link in links:
        expect(link).to_be_in_viewport(ratio=1)
