"""A rules page's first paint and layout shift, beside the same text in plain Material.

Run `python -m tests.bench.paint`. Each visit is a first one, on a phone at 9 Mbit/s with 60 ms a request.
"""

import statistics
import tempfile
from pathlib import Path

import yaml
from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import sync_playwright

from tests.bench.startup import SlowHost
from tests.browser.conftest import PHONE, ROOT, chromium_path
from tests.macros.sites import article
from veneer.macros.runtime.files import read
from veneer.macros.site.building import build_site

ROUNDS = 15
PAGES = (
    "thin-veneer/combat/",
    "thin-veneer/prompts/",
    "larger-than-life/rolling/",
    "larger-than-life/karma/",
)
MEASURE = """async () => {
  await new Promise((settled) => setTimeout(settled, 1000));
  const shifts = new PerformanceObserver(() => {});
  shifts.observe({type: "layout-shift", buffered: true});
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return [paint.startTime, shifts.takeRecords().reduce((sum, {value}) => sum + value, 0)];
}"""


def plain_twin(ours, folder):
    """Stock Material, less its web fonts, with the same menu and each page's finished text."""
    for source in (ROOT / "docs").rglob("*.md"):
        path = source.relative_to(ROOT / "docs")
        page = ours / (path.parent if path.stem == "index" else path.with_suffix("")) / "index.html"
        (folder / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "docs" / path).write_text(f"<div>{article(page)}</div>", "utf-8")
    settings = yaml.safe_load((ROOT / "mkdocs.yml").read_text("utf-8"))
    plain = {"plugins": ["search"], "theme": {"name": "material", "font": False}}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(settings | plain))
    build(load_config(str(folder / "mkdocs.yml")))
    return folder / "site"


def visit(browser, url):
    with browser.new_context(**PHONE) as phone:
        page = phone.new_page()
        # The last visit's processes are still closing, and this one's are starting.
        page.wait_for_timeout(700)
        page.goto(url)
        return page.evaluate(MEASURE)


def main(scratch):
    build_site(ROOT, scratch / "ours")
    folders = plain_twin(scratch / "ours", scratch), scratch / "ours"
    sites = [SlowHost(read(folder, "**/*.*")).url for folder in folders]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for page in PAGES:
            plain, ours = zip(
                *([visit(browser, site + page) for site in sites] for _ in range(ROUNDS)), strict=True
            )
            theirs, mine = (statistics.median(paint for paint, _ in visits) for visits in (plain, ours))
            shift = max(shift for _, shift in ours)
            times = f"Material {theirs:4.0f} ms, Veneer {mine:4.0f} ms"
            print(f"{page:28} {times}, {mine / theirs:.2f}x, layout shift {shift:.4f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
