"""Taps and odds on games written in YAML, beside stock Pyodide's return visit.

    python -m tests.bench.games

Each sheet is opened on an empty device. Its roll buttons are tapped in turn, from the very first, and then
a number is stepped. The odds are in once the engine owes none to a button in sight.
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.startup import STOCK, SlowHost, direct_visits, new_visitor
from tests.browser.conftest import ROOT, build
from tests.browser.host import Host
from tests.games.table import write_site
from veneer.macros.data import load
from veneer.macros.runtime import node
from veneer.macros.runtime.files import read

TAPS, STEPS = 30, 6
TAP_SHARE, ODDS_SHARE = 1 / 60, 1 / 10
STARTERS = {path.parent.name: path.parent for path in sorted(ROOT.glob("macros/command/**/game.yaml"))}
MANY_MOVES = """
sheets:
  character:
    fields: {arm: {default: 3}, eye: {default: 2}, wit: {default: 1}, nerve: {type: track, min: -6, of: 10}}
    moves:
""" + "".join(
    f"""
      move{number}:
        asks: {{stat: [arm, eye, wit]}}
        each: stat
        let: {{die: d6, first: d10, second: d10}}
        roll: min(10, if(nerve = 0 - die, 0, die) + stat + {number % 3} - 0 * {number})
        outcomes:
          roll > first and roll > second: {{label: Good, effects: {{nerve: nerve + 1}}}}
          roll > first or roll > second: Mixed
          otherwise: {{label: Bad, effects: {{nerve: nerve - 1}}}}"""
    for number in range(22)
)
OPPOSED = """
sheets:
  character:
    fields: {skill: {default: 4, max: 9}}
    moves:
      duel: {let: {theirs: 5d10!!kh3}, roll: ((skill)d10!!kh4) >= theirs, outcomes: {1: Win, 0: Lose}}
"""
SPELLS = (
    "entries:\n  spells:\n"
    + "".join(
        f"    Spell {number}: {{level: {number % 9}, text: It does a thing.}}\n" for number in range(1000)
    )
    + """sheets:
  character:
    fields:
      wit: number
      book: {columns: {spell: {from: spells}}, start: [Spell 1, Spell 20, Spell 300]}
    moves:
      cast: {roll: d20 + wit, outcomes: {10+: Cast, 9-: Lost}}
"""
)
MADE_UP = {"22-moves": MANY_MOVES, "opposed-pools": OPPOSED, "1000-spells": SPELLS}
TIME = """async ([selector, count]) => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const widget = document.querySelector(".v-whole").closest("veneer-widget");
  const times = [];
  for (let index = 0; index < count; index++) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const controls = [...widget.querySelectorAll(selector)];
    const start = performance.now();
    controls[selector.includes("Raise") ? 0 : index % controls.length].click();
    await new Promise((resolve) => widget.addEventListener("answered", resolve, {once: true}));
    await frame();
    const painted = performance.now() - start;
    while (window.owesOdds) await frame();
    times.push([painted, performance.now() - start]);
  }
  return times;
}"""
WATCH_THE_ENGINE = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({data}) => {
      const reply = data?.result?.value;
      const html = typeof reply === "string" ? reply : reply?.html;
      if (html?.includes("v-whole")) window.owesOdds = /data-due=.{1,2}seen/.test(html);
    });
  }
}"""
ROLLS = "[role=tabpanel] .v-move:has(.v-bar):not(.v-pop *)"
RAISE = "[role=tabpanel] [aria-label^='Raise ']"


def site_in(folder):
    write_site(folder, {f"{name}/game.yaml": text for name, text in MADE_UP.items()})
    for name, source in STARTERS.items():
        shutil.copytree(source, folder / "data" / name)
        shutil.copytree(source.parents[1] / "docs" / name, folder / "docs" / name)
    (folder / "docs/index.md").write_text("# Games")
    return folder


def timings(page, address):
    page.goto(address)
    page.locator(".v-ready-ones button, button[value=create]").first.click()
    page.locator(ROLLS).first.wait_for(state="attached")
    times = [one for taps in ((ROLLS, TAPS), (RAISE, STEPS)) for one in page.evaluate(TIME, taps)]
    assert page.evaluate("window.owesOdds") is False, "The engine's replies were not seen."
    return [statistics.quantiles(column, n=20, method="inclusive")[-1] for column in zip(*times, strict=True)]


def main():
    stock = SlowHost(STOCK | read(node.packages() / "pyodide", "*.*"))
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = site_in(Path(scratch))
        site = build(folder, folder / "site")
        visit = 1000 * statistics.median(
            dict(direct_visits(playwright, stock))["return visit (s)"] for _ in range(3)
        )
        limits = visit * TAP_SHARE, visit * ODDS_SHARE
        print(f"95th percentiles in ms. The targets are {limits[0]:.1f} and {limits[1]:.0f}.")
        print(f"{'':20}{'result':>8}{'odds':>8}")
        with Host(site) as host, new_visitor(playwright) as phone:
            page = phone.new_page()
            page.add_init_script(WATCH_THE_ENGINE)
            page.goto(host.url)
            page.wait_for_timeout(8_000)
            for game in load(folder).games.values():
                sheet = next(one for one in game.sheets.values() if not one.gm)
                found = timings(page, f"{host.url}{game.id}/{sheet.page.removesuffix('.md')}/")
                verdict = "met" if all(map(float.__lt__, found, limits)) else "MISSED"
                print(f"{game.id:20}{found[0]:8.0f}{found[1]:8.0f}  {verdict}", flush=True)


if __name__ == "__main__":
    main()
