"""Start-up and memory of the built site, beside a bare page that loads Pyodide as it is shipped.

    python -m tests.bench.startup [ROUNDS]

Both come from a gzipping host at the end of one 9 Mbit/s line, with 60 ms a request. Figures are medians.
"""

import gzip
import mimetypes
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import PHONE, ROOT, build, chromium_path
from veneer.macros.runtime import node
from veneer.macros.runtime.files import read

BYTES_A_SECOND = 9e6 / 8
LATENCY = 0.06
PACKET = 8192
ALREADY_PACKED = (".gz", ".zip", ".bin", ".png", ".woff2")
# Each of our figures, the stock figure that it is set against, and how many times smaller it should be.
TARGETS = {
    "first visit (s)": ("first visit (s)", 3),
    "return visit (s)": ("return visit (s)", 4),
    "after reading (s)": ("first visit (s)", 50),
    "next page (s)": ("return visit (s)", 30),
    "memory, first visit (MB)": ("memory, first visit (MB)", 0.8),
    "memory, return visit (MB)": ("memory, return visit (MB)", 0.8),
    "download (MB)": ("download (MB)", 1),
}
SHEETS = {"thin-veneer/character/": "attack", "larger-than-life/character/": "roll"}
MOST_TIMES_THE_DICE_PAGE = 1.1
CREATE_AND_MOVE = """async (create, move) => {
  const widget = create.closest("veneer-widget");
  const answer = () => new Promise((resolve) => widget.addEventListener("answered", resolve, {once: true}));
  create.click();
  while (!location.hash.includes("sheet=")) await answer();
  const button = widget.querySelector(`button[name=move][value^=${move}]`);
  button.click();
  do {
    await answer();
    await new Promise((resolve) => setTimeout(resolve));
  } while (button.hasAttribute("aria-busy"));
}"""
STOCK = {
    "dice/index.html": b"""<!doctype html><input name=expression><output name=total></output><script>
        const [field, total] = document.querySelectorAll("input, output");
        const python = new Worker("../python.js", { type: "module" });
        python.onmessage = ({ data }) => { total.value = data; };
        field.onkeydown = ({ key }) => { if (key === "Enter") python.postMessage(field.value); };
    </script>""",
    "python.js": b"""import { loadPyodide } from "./pyodide.mjs";
        const starting = loadPyodide();
        self.onmessage = async ({ data }) => {
          const python = await starting;
          python.runPython("import dataclasses, fractions, json, random");
          postMessage(python.runPython(data.replace("1d1", "random.randint(1, 1)")));
        };""",
}


class SlowHost(ThreadingHTTPServer):
    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), SlowHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.files = {
            f"/{path}": body if path.endswith(ALREADY_PACKED) else gzip.compress(body, 6)
            for path, body in files.items()
        }
        self.line, self.free_at, self.sent = threading.Lock(), 0.0, 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def carry(self, packet):
        """Packets of all connections queue for the line. A late wake-up does not cost it any time."""
        with self.line:
            self.free_at = arrival = max(self.free_at, time.monotonic() - 0.02) + len(packet) / BYTES_A_SECOND
            self.sent += len(packet)
        time.sleep(max(0, arrival - time.monotonic()))

    def handle_error(self, *_):
        """Closing a tab drops its connections, which is no fault."""


class SlowHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        time.sleep(LATENCY)
        path = self.path.partition("?")[0]
        path += "index.html" * path.endswith("/")
        if path not in self.server.files:
            return self.send_error(404)
        body = self.server.files[path]
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if not path.endswith(ALREADY_PACKED):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), PACKET):
            self.server.carry(packet := body[start : start + PACKET])
            self.wfile.write(packet)
        return None

    def log_message(self, *_):
        pass


@contextmanager
def new_visitor(playwright):
    with tempfile.TemporaryDirectory() as profile:
        phone = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_path(), **PHONE
        )
        time.sleep(2)
        yield phone
        phone.close()


def seconds_to_result(page, go_to_dice, total):
    started = time.perf_counter()
    go_to_dice()
    field = page.locator("input[name=expression]").first
    field.fill(f"1d1+{total - 1}")
    field.press("Enter")
    page.wait_for_function("n => document.querySelector('output[name=total]').textContent == n", arg=total)
    return time.perf_counter() - started


def seconds_to_first_move(page, address, move):
    """A new character is made as soon as the button shows, and makes its move as soon as it can."""
    started = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.locator("button[value=create]").first.evaluate(CREATE_AND_MOVE, move)
    return time.perf_counter() - started


def megabytes_held(phone):
    """The proportional set size of the browser's page processes, workers included. Linux only."""
    processes = phone.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{one['id']}/smaps_rollup") for one in processes if one["type"] == "renderer"]
    lines = [line for report in reports for line in report.read_text().splitlines()]
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1000


def direct_visits(playwright, host):
    with new_visitor(playwright) as phone:
        host.sent = 0
        for total, visit in enumerate(("first visit", "second visit", "return visit"), 100):
            page = phone.new_page()
            time.sleep(1)
            go = lambda page=page: page.goto(host.url + "dice/", wait_until="commit")  # noqa: E731
            yield f"{visit} (s)", seconds_to_result(page, go, total)
            if visit == "first visit":
                yield "download (MB)", host.sent / 1e6
            time.sleep(3)
            yield f"memory, {visit} (MB)", megabytes_held(phone)
            # A browser stops an idle service worker, and frees its process, unless a test is watching it.
            session = phone.new_cdp_session(page)
            session.send("ServiceWorker.enable")
            session.send("ServiceWorker.stopAllWorkers")
            page.close()


def reading_visit(playwright, host):
    with new_visitor(playwright) as phone:
        page = phone.new_page()

        def turn_to(folder):
            page.evaluate(
                "url => [...document.links].find(({href}) => href === url).click()", host.url + folder
            )

        page.goto(host.url + "thin-veneer/")
        time.sleep(10)
        yield "after reading (s)", seconds_to_result(page, lambda: turn_to("dice/"), 100)
        turn_to("thin-veneer/")
        time.sleep(1)
        yield "next page (s)", seconds_to_result(page, lambda: turn_to("dice/"), 200)


def sheet_visits(playwright, host):
    for path, move in SHEETS.items():
        with new_visitor(playwright) as phone:
            page = phone.new_page()
            time.sleep(1)
            yield path, seconds_to_first_move(page, host.url + path, move)


def main(rounds=3):
    with tempfile.TemporaryDirectory() as scratch:
        veneer = SlowHost(read(build(ROOT, Path(scratch, "site")), "**/*.*"))
    pyodide = SlowHost(STOCK | read(node.packages() / "pyodide", "*.*"))
    ours, stock = defaultdict(list), defaultdict(list)
    runs = [(stock, direct_visits, pyodide)]
    runs += [(ours, visit, veneer) for visit in (direct_visits, reading_visit, sheet_visits)]
    with sync_playwright() as playwright:
        for samples, visit, host in runs * rounds:
            for name, value in visit(playwright, host):
                samples[name].append(value)
    print(f"{'':26}{'stock':>8}{'ours':>8}{'ratio':>8}{'target':>8}")
    for name, (against, target) in TARGETS.items():
        theirs, mine = statistics.median(stock[against]), statistics.median(ours[name])
        verdict = "met" if theirs / mine >= target else "MISSED"
        print(f"{name:26}{theirs:8.2f}{mine:8.2f}{theirs / mine:8.2f}{target:8.1f}  {verdict}")
    dice = statistics.median(ours["first visit (s)"])
    for path in SHEETS:
        sheet = statistics.median(ours[path])
        verdict = "met" if sheet / dice <= MOST_TIMES_THE_DICE_PAGE else "MISSED"
        print(f"first move at {path}: {sheet:.2f} s, {sheet / dice:.2f} times the dice page's  {verdict}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
