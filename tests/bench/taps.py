"""From a tap to its painted result, on every widget, beside stock Pyodide's return visit.

    python -m tests.bench.taps

Each widget is timed on an empty device, and again on one that holds 2,000 sheets and full logs. Then one
sheet makes 5,000 moves, to see whether memory stays flat.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench.startup import STOCK, SlowHost, direct_visits, megabytes_held, new_visitor
from tests.browser.conftest import ROOT, build
from tests.browser.host import Host
from tests.browser.playing import HERO, SURREAL
from tests.engine.widgets.device import Device, hero
from veneer.macros.data import load
from veneer.macros.runtime import node
from veneer.macros.runtime.files import read

TAPS, SHEETS, MOVES = 40, 2_000, 5_000
SHARE_OF_A_RETURN_VISIT, MORE_IF_CROWDED = 1 / 60, 1.2


def move(value):
    return f"button[value^='{value}']"


# A page, what is tapped first, and what is then tapped in turn.
WIDGETS = {
    "dice": ("dice/", [], [move('roll {"expression": "2d6"}')]),
    "odds": ("dice/", [move('roll {"expression": "2d6"}')], [move("odds")]),
    "percentile roll": ("dice/", [], [move("throw")]),
    "dice in the text": ("thin-veneer/combat/", [], [".v-inline-dice"]),
    "table": ("thin-veneer/prompts/", [], [move("roll")]),
    "calculator": (
        "larger-than-life/miracles/",
        [],
        ["[name=trait][value=none]", "[name=trait][value=theme]"],
    ),
    "reality combat": ("larger-than-life/dynamics/", [], ["[aria-label^='Raise Attacker']"]),
    "Thin Veneer sheet": (HERO, [move("create")], [move("attack"), move("act"), move("undo")]),
    "Larger Than Life sheet": (SURREAL, [move("create")], [move("roll"), move("survive"), move("rest")]),
    "a number by hand": (SURREAL, [], ["[aria-label='Raise Surreality']"]),
    "party": ("thin-veneer/gm/", [], [move("explore")]),
    "foe": (
        "thin-veneer/gm/",
        ["[aria-label='Add Psychic Vampire']"],
        [*[move('wound {"damage": 1}')] * 4, "[data-sheet$=foe] .v-gm-head .v-undo"],
    ),
    "bestiary": ("thin-veneer/bestiary/", [], [move("share"), move("unshare")]),
    "characters": ("characters/", [], [move("delete"), move("restore")]),
}
TIME_TAPS = """async ([selectors, count, pause]) => {
  const times = [];
  for (let index = 0; index < count; index++) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const control = document.querySelector(selectors[index % selectors.length]);
    const widget = control.closest("veneer-widget");
    const start = performance.now();
    control.click();
    await new Promise((resolve) => widget.addEventListener("answered", resolve, {once: true}));
    if (pause) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
}"""

STORE = """([name, stored]) => new Promise((resolve) => {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  opening.onsuccess = () => {
    const writing = opening.result.transaction("texts", "readwrite");
    for (const [key, text] of Object.entries(stored)) writing.objectStore("texts").put(text, key);
    writing.oncomplete = resolve;
  };
})"""


def crowded_storage():
    device = Device()
    tab = device.sheet()
    for number in range(SHEETS - 2):
        tab.visit("#id=new")
        tab.tap("create")
        tab.type("name", f"Hero {number}")
    for tab, moves in (
        (hero(device), {"attack": {}}),
        (device.sheet(SURREAL[:-1]), {"roll": {"stat": "focus"}}),
    ):
        tab.tap("create")
        for name, args in [*moves.items()] * 200:
            tab.tap(name, **args)
    return device.storage | {"revision": "crowded"}


def timings(playwright, site, stored):
    with new_visitor(playwright) as phone:
        page = phone.new_page()
        page.goto(site)
        page.evaluate(STORE, [f"veneer:{load(ROOT).id}", stored])
        page.wait_for_timeout(8_000)
        for name, (path, first, taps) in WIDGETS.items():
            page.goto(site + path)
            page.wait_for_timeout(2_500)
            if first and not (stored and "create" in first[0]):
                page.evaluate(TIME_TAPS, [first, len(first), 0])
            times = page.evaluate(TIME_TAPS, [taps, TAPS, 200])
            yield name, statistics.quantiles(times, n=20, method="inclusive")[-1]


def memory_over_moves(playwright, site):
    with new_visitor(playwright) as phone:
        page = phone.new_page()
        page.goto(site + HERO)
        collector = phone.new_cdp_session(page)
        for _ in range(MOVES // 1_000):
            page.evaluate(TIME_TAPS, [[move("attack")], 1_000, 0])
            collector.send("HeapProfiler.collectGarbage")
            page.wait_for_timeout(3_000)
            yield f"{megabytes_held(phone):.0f}"


def main():
    stock = SlowHost(STOCK | read(node.packages() / "pyodide", "*.*"))
    crowded = crowded_storage()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        visits = [dict(direct_visits(playwright, stock))["return visit (s)"] for _ in range(3)]
        limit = statistics.median(visits) * 1000 * SHARE_OF_A_RETURN_VISIT
        print(
            f"95th percentile of {TAPS} taps, in ms. The targets: {limit:.1f}, {limit * MORE_IF_CROWDED:.1f}."
        )
        with Host(build(ROOT, Path(scratch, "site"))) as host:
            empty, full = (dict(timings(playwright, host.url, stored)) for stored in ({}, crowded))
            print(f"{'':26}{'empty':>8}{'crowded':>8}")
            for name in WIDGETS:
                verdict = "met" if max(empty[name], full[name] / MORE_IF_CROWDED) < limit else "MISSED"
                print(f"{name:26}{empty[name]:8.0f}{full[name]:8.0f}  {verdict}")
            print("MB after each 1,000 moves:", *memory_over_moves(playwright, host.url))


if __name__ == "__main__":
    main()
