from playwright.sync_api import expect

from tests.macros.serving import serving
from tests.macros.sites import VENEER, make_site


def test_an_open_page_follows_each_save_and_shows_a_broken_one(page, tmp_path):
    home = make_site(tmp_path, {"docs/index.md": "First draft"}) / "docs/index.md"
    with serving(*VENEER, "serve", tmp_path) as served:
        page.goto(f"http://127.0.0.1:{served.port}/")
        home.write_text("{{ dice_rollr() }}")
        expect(page.get_by_role("alert")).to_contain_text("docs/index.md:1: ")
        expect(page.locator("article")).to_have_text("First draft")
        home.write_text("{{ dice_roller() }}")
        page.locator("[name=expression]").fill("1d1+6")
        page.keyboard.press("Enter")
        expect(page.locator("output[name=total]")).to_have_text("7")
        expect(page.get_by_text("could not be built")).to_have_count(0)
