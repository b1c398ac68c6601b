"""The engine in its worker, asked directly from a page that holds nothing else."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from tests.browser.conftest import INSECURE_HOST, ROOT
from tests.browser.faulty_host import FaultyHost, Handler
from tests.browser.playing import SAVE_DATA, until
from veneer.macros.data import load
from veneer.macros.runtime import assets
from veneer.macros.runtime.files import write

# `roll` gives the total, and notes how each of its requests was built.
SCRIPT = """
const { engine, site } = veneerEngine;
const seen = { statuses: [engine.status], built: [] };
engine.addEventListener("status", () => seen.statuses.push(engine.status));
function request(expression, widget, action) {
  const forms = { "": { expression } };
  return { widget, settings: {}, key: "w", root: "", forms, action, stored: { prefixes: [""] } };
}
async function roll(expression, games = [], widget = "dice") {
  const reply = await engine.ask(games, () => {
    seen.built.push(expression);
    return request(expression, widget, "roll");
  });
  const html = new DOMParser().parseFromString(reply.html, "text/html");
  return Number(html.querySelector("output[name=total]").textContent.replace(/\\D/g, ""));
}
Object.assign(window, { engine, site, seen, request, roll });
"""
SNAPSHOT_STORE = """new Promise((resolve) => {
  const opening = indexedDB.open(`veneer:${site.id}:python`);
  opening.onsuccess = () => resolve(opening.result.transaction("memory", "readwrite").objectStore("memory"));
})"""


def tool_site(folder):
    published = assets(load(ROOT))
    start = f"<!doctype html>{published.tags('.').first}<script type=module>{SCRIPT}</script>"
    pages = {
        "tool.html": f"{start}<veneer-widget data-eager></veneer-widget>",
        "rules.html": f"{start}<img src=picture.png><veneer-widget><button>1d6</button></veneer-widget>",
    }
    write(folder, published.files | {name: html.encode() for name, html in pages.items()})
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tool_site(tmp_path_factory.mktemp("engine"))


@pytest.fixture
def host(folder):
    with FaultyHost() as host:
        host.url = host.publish(folder, "/deep/down/")
        yield host


@pytest.fixture
def tool(page, host):
    page.clock.install()
    page.goto(host.url + "tool.html")
    assert page.evaluate("roll('1+1')") == 2
    return page


def reach(page, state):
    page.wait_for_function("state => window.engine?.status.state === state", arg=state)
    return page.evaluate("engine.status")


def asked(host, part):
    return [path for path in host.asked if part in path]


def await_snapshot(page):
    until(page, lambda: len(page.workers) > 1)
    until(page, lambda: len(page.workers) == 1)


def resumed(page, host):
    """Opens the tool, and tells whether its Python came from a snapshot."""
    page.add_init_script(
        """window.Worker = class extends Worker { constructor(...given) {
          super(...given);
          this.addEventListener("message", ({data}) => data.result && (window.resumed ??= data.result.value));
        } }"""
    )
    page.goto(host.url + "tool.html")
    reach(page, "ready")
    return page.evaluate("resumed")


def test_asks_are_built_in_turn_each_after_the_last_one_was_dealt_with(page, host):
    page.goto(host.url + "tool.html")
    page.evaluate("Promise.all(['1', '2', '3'].map(async (n) => seen.built.push(await roll(n))))")
    assert page.evaluate("seen.built") == ["1", 1, "2", 2, "3", 3]
    assert page.evaluate("site.root") == host.url


def test_progress_rises_with_the_bytes(tool):
    progress = [status["progress"] for status in tool.evaluate("seen.statuses")]
    assert progress == sorted(progress)
    assert any(0 < share < 0.9 for share in progress)
    assert progress[-1] == 1


def test_a_game_is_fetched_only_when_an_ask_names_it(tool, host):
    assert not asked(host, "game.json")
    tool.evaluate("roll('1', ['thin-veneer']).then(() => roll('1', ['thin-veneer']))")
    assert len(asked(host, "game.json")) == 1


def test_a_python_exception_rejects_that_ask_alone(tool):
    failed, after = tool.evaluate("Promise.all([roll('1', [], 'unheard-of').catch(String), roll('5')])")
    assert "KeyError: 'unheard-of'" in failed
    assert after == 5
    assert tool.evaluate("seen.built.at(-1)") == "5"


def test_a_page_of_rules_starts_the_engine_only_once_it_has_loaded(page, host):
    host.fail("hanging", "picture.png")
    page.goto(host.url + "rules.html", wait_until="domcontentloaded")
    page.wait_for_timeout(300)
    assert page.evaluate("engine.status.state") == "idle"
    host.released.set()
    reach(page, "ready")


def test_saving_data_waits_for_a_widget_to_be_touched(page, host):
    page.add_init_script(SAVE_DATA)
    page.goto(host.url + "rules.html")
    page.evaluate("engine.prefetch(['thin-veneer'])")
    page.wait_for_timeout(500)
    assert not asked(host, "runtime-") + asked(host, "game.json")
    page.tap("button")
    reach(page, "ready")


def test_it_runs_on_plain_http_and_asks_no_other_host(phone, page, host):
    requested = []
    phone.on("request", lambda request: requested.append(request.url))
    url = host.url.replace("127.0.0.1", INSECURE_HOST)
    page.goto(url + "tool.html")
    assert page.evaluate("roll('7', ['thin-veneer'])") == 7
    assert not page.evaluate("isSecureContext")
    assert all(address.startswith(url) for address in requested)


def test_the_engine_is_asked_for_last(page, host):
    host.fail("hanging", ".wasm")
    page.goto(host.url + "tool.html")
    page.wait_for_function("window.engine?.status.progress > 0.1")
    assert not asked(host, "engine.xz")
    host.released.set()
    assert page.evaluate("roll('7')") == 7


def test_a_module_on_demand_is_fetched_by_the_first_ask_that_imports_it(page, host):
    assert not resumed(page, host)
    await_snapshot(page)
    assert resumed(page, host)
    assert not asked(host, "rest.xz")
    host.fail("failing", "rest.xz")
    page.evaluate("""() => {
      const seated = {...request('2d6', 'dice', 'odds'), stored: {prefixes: [""], texts: {"seat:a": ""}}};
      window.odds = engine.ask(["thin-veneer"], () => seated);
    }""")
    assert "could not give rest.xz.bin" in reach(page, "failed")["reason"]
    host.fault = lambda path: None
    page.evaluate("engine.retry()")
    assert "Mean" in page.evaluate("odds")["html"]


def test_a_host_need_not_know_what_webassembly_is(page, host, monkeypatch):
    send = Handler.send_header
    monkeypatch.setattr(
        Handler, "send_header", lambda self, name, value: send(self, name, value.replace("/wasm", "/unknown"))
    )
    page.goto(host.url + "tool.html")
    assert page.evaluate("roll('7')") == 7


@pytest.mark.parametrize(
    ("fault", "file", "reason"),
    [
        ("failing", ".wasm", "could not give pyodide.asm.wasm (error 503)"),
        ("failing", "game.json", "could not give game.json (error 503)"),
        ("failing", "pyodide.asm.js", "could not give pyodide.asm.js (error 503)"),
        ("failing", "worker.js", "Check your connection"),
        ("dead", "library.xz", "Check your connection"),
        ("half_uploaded", ".wasm", "damaged"),
        ("half_uploaded", "engine.xz", "damaged"),
        ("garbling", "data.xz", "damaged"),
        ("half_uploaded", "game.json", "damaged"),
        ("half_uploaded", "pyodide.asm.js", "damaged"),
        ("stalling", ".wasm", "stopped loading"),
        ("stalling", "engine.xz", "stopped loading"),
        ("stalling", "game.json", "stopped loading"),
        ("hanging", "pyodide.asm.js", "stopped loading"),
    ],
)
def test_a_failed_download_says_why_and_the_ask_is_answered_once_on_retry(page, host, fault, file, reason):
    host.fail(fault, file)
    page.clock.install()
    page.goto(host.url + "tool.html", wait_until="commit")
    page.wait_for_function("'roll' in window")
    page.evaluate("void (window.total = roll('7', ['thin-veneer']))")
    if "stopped" in reason:
        until(page, lambda: asked(host, file))
        page.wait_for_function("game => engine.status.state === 'ready' || !game", arg="game" in file)
        until(page, lambda: page.clock.run_for(1000) or page.evaluate("engine.status.reason"))
    assert reason in reach(page, "failed")["reason"]

    host.fault = lambda path: None
    host.released.set()
    page.evaluate("engine.retry()")
    assert page.evaluate("total") == 7
    assert page.evaluate("seen.built") == ["7"]


def test_a_download_that_is_cut_off_says_so(page, host, monkeypatch):
    monkeypatch.setattr(Handler, "cut", lambda self: (self.whole(sent=99_999), self.dead()), raising=False)
    host.fail("cut", ".wasm")
    page.goto(host.url + "tool.html")
    assert "Check your connection" in reach(page, "failed")["reason"]


def test_a_browser_without_webassembly_is_told_so(page, host):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url + "tool.html")
    assert "WebAssembly" in reach(page, "failed")["reason"]
    assert not asked(host, "runtime-")


def kill_worker(page):
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("void setTimeout(close)")


def kill_worker_at_its_next_call(page):
    page.workers[0].evaluate("void (onmessage = () => { postMessage({}); close(); })")


@pytest.mark.parametrize("kill", [kill_worker, kill_worker_at_its_next_call])
def test_a_killed_worker_is_replaced_and_the_ask_made_afresh(tool, kill):
    kill(tool)
    tool.evaluate("void (window.total = roll('7', ['thin-veneer']))")
    until(tool, lambda: tool.clock.run_for(1000) or tool.evaluate("engine.status.state") == "loading")
    assert tool.evaluate("total") == 7
    assert tool.evaluate("seen.built.at(-1)") == "7"


def test_a_worker_killed_while_the_tab_was_away_is_replaced_before_any_tap(tool):
    kill_worker(tool)
    tool.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(tool, lambda: tool.clock.run_for(1000) or tool.evaluate("engine.status.state") == "loading")
    reach(tool, "ready")


def test_a_frozen_tab_keeps_its_worker(tool):
    tool.workers[0].evaluate("const hear = onmessage; onmessage = (event) => (self.thaw = () => hear(event))")
    tool.evaluate("void (window.total = roll('7'))")
    tool.clock.fast_forward("02:00:00")
    tool.workers[0].evaluate("thaw()")
    until(tool, lambda: len(tool.evaluate("seen.built")) == 2)
    assert tool.evaluate("seen.built.at(-1)") == "7"


def test_an_ask_that_crashes_two_workers_is_given_up_and_the_next_is_answered(tool):
    tool.evaluate(
        """() => {
          const { postMessage } = Worker.prototype;
          Worker.prototype.postMessage = function ({ call, given }) {
            const fatal = call === "answer" && given.includes("13");
            postMessage.call(this, { call: fatal ? "no such call" : call, given });
          };
        }"""
    )
    failed, after = tool.evaluate("Promise.all([roll('13').catch(() => 'given up'), roll('5')])")
    assert (failed, after) == ("given up", 5)
    assert tool.evaluate("seen.built.slice(1)") == ["13", "13", "5"]


def test_loads_that_resume_one_snapshot_never_share_dice(page, host):
    assert not resumed(page, host)
    await_snapshot(page)
    sequences = set()
    for _ in range(3):
        assert resumed(page, host)
        sequences.add(
            json.dumps(page.evaluate("Promise.all([1, 2, 3].map(() => roll('1d1000+1d1000*1000')))"))
        )
    assert len(sequences) == 3


def test_a_damaged_snapshot_gives_way_to_a_cold_start(page, host):
    assert not resumed(page, host)
    await_snapshot(page)
    page.evaluate(
        f"""async () => {{
          const cursor = (await {SNAPSHOT_STORE}).openCursor();
          await new Promise((resolve) => {{
            cursor.onsuccess = () => {{
              const image = cursor.result.value;
              for (const [, bytes] of image.memory.runs) bytes.fill(255);
              cursor.result.update(image).transaction.oncomplete = resolve;
            }};
          }});
        }}"""
    )
    assert not resumed(page, host)
    assert page.evaluate("roll('7')") == 7


MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1"
)
# Only the trampoline that crashes iOS 18 is made with `new WebAssembly.Instance`.
WATCH_FOR_TRAMPOLINE = """
Object.defineProperty(navigator, "platform", {value: "%s"});
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, given) {
    const made = new Instance(...given);
    self.trampoline ||= "trampoline_call" in made.exports;
    return made;
  },
});
"""


def as_device(phone, platform, touch_points):
    def watched(route):
        with suppress(Error):  # a worker may start just as its test ends
            response = route.fetch()
            route.fulfill(response=response, body=WATCH_FOR_TRAMPOLINE % platform + response.text())

    phone.route("**/engine/worker.js", watched)
    page = phone.new_page()
    page.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})")
    return page


def uses_the_trampoline(page):
    assert page.evaluate("roll('(' .repeat(20) + '1d1+6' + ')'.repeat(20))") == 7
    return page.workers[0].evaluate("Boolean(self.trampoline)")


def test_an_iphone_avoids_the_code_that_crashes_it(new_phone, host):
    page = as_device(new_phone(user_agent=IPHONE), "iPhone", 5)
    assert not resumed(page, host)
    assert not uses_the_trampoline(page)


def test_an_ipad_that_claims_to_be_a_mac_avoids_the_crash_and_resumes_only_its_own_snapshot(new_phone, host):
    phone = new_phone(user_agent=MAC)
    mac = as_device(phone, "MacIntel", 0)
    assert not resumed(mac, host)
    await_snapshot(mac)
    assert uses_the_trampoline(mac)

    ipad = as_device(phone, "MacIntel", 5)
    assert not resumed(ipad, host)
    await_snapshot(ipad)
    assert not uses_the_trampoline(ipad)
    assert resumed(ipad, host)
    assert not uses_the_trampoline(ipad)
