"""Chromium with the features taken away that the oldest supported browsers, and older ones, lack."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button

NOTICE = "too old for the dice and sheets"


def without_popovers(page, site):
    def stripped(route):
        route.fulfill(content_type="text/html", body=route.fetch().text().replace(" popover ", " "))

    page.route(re.compile(re.escape(site) + "[^.]*$"), stripped)
    page.add_init_script("delete HTMLElement.prototype.popover")
    page.goto(site + "thin-veneer/")
    return page.locator(".book-contents")


def test_without_popovers_the_contents_open_close_and_lead_on(page, site):
    contents = without_popovers(page, site)
    menu = page.get_by_role("button", name="Contents", exact=True)
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.touchscreen.tap(380, 400),
        page.get_by_role("button", name="Close the contents").click,
        contents.get_by_role("link", name="Combat").click,
    ):
        expect(contents).to_be_hidden()
        menu.click()
        expect(contents).to_be_in_viewport(ratio=1)
        close()
    expect(page.locator("h1")).to_contain_text("Combat")
    expect(contents).to_be_hidden()
    expect(page.get_by_text(NOTICE)).to_be_hidden()


def test_without_popovers_or_scripts_the_contents_end_the_page(new_phone, site):
    page = new_phone(java_script_enabled=False).new_page()
    without_popovers(page, site).get_by_role("link", name="Combat").click()
    expect(page.locator("h1")).to_contain_text("Combat")


@pytest.mark.parametrize(
    ("lacking", "modules_run"), [("window.ElementInternals", True), ("HTMLElement.prototype.inert", False)]
)
def test_a_browser_that_is_too_old_is_told_so(page, site, lacking, modules_run):
    page.add_init_script(f"delete {lacking}")
    if not modules_run:
        page.route("**/*.js", lambda route: route.abort())
    page.goto(site + "dice/")
    expect(page.get_by_text(NOTICE)).to_be_in_viewport()
    if modules_run:
        button(page, "roll", expression="d6").click()
        expect(page.locator(".v-toast")).to_contain_text("too old")


def test_no_published_style_is_nested_or_needs_an_unprefixed_mask(built_site):
    for sheet in built_site.glob("assets/**/*.css"):
        css = re.sub(r'"[^"]*"', "", sheet.read_text("utf-8"))
        assert "&" not in css
        assert len(re.findall(r"\{[^{}]*color-mix\(in srgb, ", css)) <= css.count("@supports not (color:")
        for rule in re.findall(r"\{[^{}]*\}", css):
            assert all(f"-webkit-{name}:" in rule for name in re.findall(r"[{;](mask(?:-image)?):", rule))
