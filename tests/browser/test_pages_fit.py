"""Every page, as built, on every size of screen."""

import pytest

from tests.browser.conftest import ROOT
from tests.browser.playing import SAVE_DATA

AXE = ROOT / "node_modules/axe-core/axe.min.js"
SCREENS = ((320, 568, 100), (320, 568, 200), (844, 390, 100), (1280, 800, 100))
MISFITS = """([text]) => {
  const root = document.documentElement;
  root.style.fontSize = `${text}%`;
  const small = [...document.querySelectorAll("a, button, summary")].filter((control) => {
    const {width, height} = control.getBoundingClientRect();
    const exempt = control.closest("veneer-widget") || getComputedStyle(control).display === "inline";
    return !exempt && control.checkVisibility() && Math.min(width, height) < 43.9;
  });
  const sideways = root.scrollWidth > root.clientWidth ? ["scrolls sideways"] : [];
  return [...sideways, ...small.map((control) => control.outerHTML)];
}"""
VIOLATIONS = """() => axe.run({resultTypes: ["violations"]})
  .then(({violations}) => violations.map(({id, nodes}) => `${id}: ${nodes[0].html}`))"""


def without_engine(page):
    """These tests need only the first HTML, and are much quicker for it."""
    page.add_init_script(SAVE_DATA)
    page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} terminate() {} }")
    return page


def test_no_page_scrolls_sideways_or_has_a_small_target(site, built_site, new_phone):
    page, misfits = without_engine(new_phone(is_mobile=False).new_page()), {}
    for file in built_site.rglob("*.html"):
        path = file.relative_to(built_site).as_posix()
        page.goto(site + path)
        for width, height, text in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(MISFITS, [text]):
                misfits[path, width, text] = found
    assert misfits == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_pages_contents_or_search(site, built_site, new_phone, scheme):
    page, violations = without_engine(new_phone(color_scheme=scheme).new_page()), {}
    page.add_init_script(path=AXE)
    for path in sorted(file.relative_to(built_site).as_posix() for file in built_site.rglob("*.html")):
        page.goto(site + path)
        violations[path] = page.evaluate(VIOLATIONS)
    page.goto(site + "thin-veneer/combat/")
    page.get_by_role("button", name="Contents", exact=True).click()
    violations["contents"] = page.evaluate(VIOLATIONS)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Search").click()
    violations["search"] = page.evaluate(VIOLATIONS)
    assert {place: found for place, found in violations.items() if found} == {}
