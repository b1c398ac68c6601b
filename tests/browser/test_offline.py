import pytest
from playwright.sync_api import Error, expect

from tests.browser.conftest import INSECURE_HOST
from tests.browser.faulty_host import FaultyHost
from tests.browser.playing import SAVE_DATA, until
from tests.macros.sites import built, make_site
from veneer.macros.site.building import build_site

GAME = """\
title: Owls at Dusk
sheets:
  owl:
    fields:
      feathers: {type: number}
calculators:
  hunt:
    factors:
      prey:
        choices:
          vole: {label: Vole, price: 1}
          hare: {label: Hare, price: PRICE}
"""
RULES = '# Owls\n\nA hare costs {{ price("hunt", "prey", "hare") }} feathers. [Hunt](hunt.md)'


def owls(price):
    return {"data/owls/game.yaml": GAME.replace("PRICE", str(price)), "docs/owls/index.md": RULES}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return built(tmp_path_factory.mktemp("old"), owls(17))


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    return built(tmp_path_factory.mktemp("new"), owls(42))


@pytest.fixture
def host():
    with FaultyHost() as host:
        yield host


@pytest.fixture
def phone(new_phone):
    return new_phone(service_workers="allow")


@pytest.fixture
def url(host, old, page):
    """The address of a site whose old version the phone has saved."""
    url = host.publish(old)
    page.goto(url + "owls/")
    wait_until_saved(page)
    return url


def wait_until_saved(page):
    expect(page.get_by_text("Saved on this device")).to_be_visible()


def expect_version(page, price):
    """From the rules page: its text and the engine agree on the price."""
    expect(page.locator("article")).to_contain_text(f"costs {price} feathers")
    page.locator("article").get_by_role("link", name="Hunt").click()
    page.locator("label", has_text="Hare").click()
    expect(page.locator("output[name=price]")).to_have_text(str(price))


def roll(page):
    page.locator("input[name=expression]").fill("1d1+76")
    page.keyboard.press("Enter")
    expect(page.locator("output[name=total]").first).to_have_text("77")


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_after_one_visit_every_page_and_tool_works_with_no_network(host, built_site, page):
    url = host.publish(built_site)
    page.goto(url)
    wait_until_saved(page)
    host.fail("dead")
    forget_http_cache(page)

    pages = [file.relative_to(built_site).as_posix() for file in built_site.rglob("index.html")]
    text_of = "pages => Promise.all(pages.map(page => fetch(page).then(found => found.text())))"
    assert page.evaluate(text_of, pages) == [(built_site / path).read_text("utf-8") for path in pages]
    page.goto(url + "dice/?from=chat")
    roll(page)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("telegraph")
    expect(page.locator("dialog li").first).to_contain_text("telegraph", ignore_case=True)
    page.goto(url + "thin-veneer/character/")
    page.locator("button[value=create]").first.click()
    page.wait_for_url("**/#*sheet=*")


@pytest.mark.parametrize("fault", ["dead", "hanging", "stalling", "failing"])
def test_a_failing_network_gives_the_whole_saved_version(host, url, new, page, fault):
    host.publish(new)
    host.fail(fault)
    forget_http_cache(page)
    page.reload()
    expect_version(page, 17)


def test_an_address_without_its_last_slash_opens_with_no_network(host, url, page):
    host.fail("dead")
    page.goto(url + "owls")
    expect_version(page, 17)
    page.goto(url + "dice?from=chat#odds=2d6")
    expect(page.locator("figcaption")).to_contain_text("Mean 7")
    assert page.url == url + "dice/?from=chat#odds=2d6"


def test_a_reload_gives_new_rules_and_engine_together_and_they_are_then_saved(host, url, new, page):
    page.goto(url + "owls/owl/")
    page.locator("input[name=name]").fill("Hoot")
    page.wait_for_url("**/#*sheet=*")
    page.goto(url + "owls/")
    wait_until_saved(page)
    host.publish(new)
    host.asked.clear()
    page.reload()
    expect_version(page, 42)
    wait_until_saved(page)
    assert not [path for path in host.asked if "/runtime-" in path or "/library-" in path]

    host.fail("dead")
    forget_http_cache(page)
    page.goto(url + "owls/")
    expect_version(page, 42)
    page.goto(url + "owls/owl/")
    expect(page.locator("input[name=name]")).to_have_value("Hoot")


def test_after_a_reload_no_older_page_comes_from_the_browsers_cache(host, url, new, page):
    host.publish(new)
    host.fail("hanging", "offline.json")
    page.goto(url + "dice/")
    page.reload()
    page.goto(url + "owls/")
    expect(page.locator("article")).to_contain_text("costs 42")


def test_nothing_is_downloaded_twice(host, url, page):
    assert len([path for path in host.asked if path.endswith(".wasm")]) == 1
    forget_http_cache(page)
    host.asked.clear()
    page.goto(url + "dice/")
    wait_until_saved(page)
    assert not [path for path in host.asked if "/assets/veneer/" in path or "/search" in path]


@pytest.mark.parametrize("fault", ["dead", "half_uploaded"])
def test_a_half_finished_update_leaves_the_old_version_whole(host, url, new, page, fault):
    host.publish(new)
    host.fail(fault, "/owls/hunt/")
    page.reload()
    expect(page.locator("article")).to_contain_text("costs 42")
    wait_until_saved(page)
    host.fail("dead")
    forget_http_cache(page)
    page.reload()
    expect_version(page, 17)


def test_a_host_that_rewrites_pages_is_saved_too(host, old, page):
    host.fail("meddling")
    page.goto(host.publish(old) + "owls/")
    wait_until_saved(page)
    host.fail("dead")
    page.reload()
    expect_version(page, 17)


def test_saving_waits_for_the_engine(host, old, page):
    host.fail("hanging", ".wasm")
    page.goto(host.publish(old) + "dice/")
    page.wait_for_timeout(1500)
    assert not [path for path in host.asked if "/club/offline" in path or "/owls/" in path]
    host.released.set()
    wait_until_saved(page)


def test_nothing_is_fetched_ahead_for_a_reader_who_is_saving_data(host, old, page):
    page.add_init_script(SAVE_DATA)
    page.goto(host.publish(old) + "dice/")
    roll(page)
    page.wait_for_timeout(1500)
    assert not [path for path in host.asked if "/club/offline" in path or path.endswith("/characters/")]


def test_a_site_at_the_root_and_one_below_it_keep_apart(host, old, new, page):
    outer, inner = host.publish(old, "/"), host.publish(new, "/inner/")
    for url in (outer, inner, outer):
        page.goto(url + "owls/")
        wait_until_saved(page)
    host.fail("dead")
    forget_http_cache(page)
    for url, price in ((outer, 17), (inner, 42)):
        page.goto(url + "owls/")
        expect_version(page, price)


def test_a_preview_is_never_answered_from_a_saved_copy(host, url, page, tmp_path):
    build_site(make_site(tmp_path, owls(5)), tmp_path / "site", command="serve")
    host.publish(tmp_path / "site")
    page.reload()
    expect_version(page, 5)
    list_is_empty = "caches.match('../../offline.json').then(list => list.text()).then(text => text === '{}')"
    until(page, lambda: page.evaluate(list_is_empty))
    host.fail("dead")
    with pytest.raises(Error):
        page.reload()


def test_plain_http_works_and_a_reload_still_brings_everything_up_to_date(host, old, new, page):
    url = host.publish(old).replace("127.0.0.1", INSECURE_HOST)
    page.goto(url + "owls/hunt/")
    page.goto(url + "owls/")
    assert not page.evaluate("isSecureContext")
    expect_version(page, 17)
    page.go_back()
    host.publish(new)
    page.reload()
    expect_version(page, 42)


def test_an_open_tab_turns_to_a_newer_page_by_a_full_load(host, old, new, new_phone):
    page = new_phone().new_page()
    page.goto(host.publish(old) + "dice/")
    page.evaluate("window.survived = true")
    host.publish(new)
    page.locator(".book-contents a[href$='owls/']").dispatch_event("click")
    expect_version(page, 42)
    assert page.evaluate("window.survived") is None


def test_the_site_can_be_installed(url, page):
    page.get_by_role("link", name="Dice").first.click()
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], url)
    sizes = """icons => Promise.all(icons.map(async ({url}) => {
        const {width, height} = await createImageBitmap(await (await fetch(url)).blob());
        return `${width}x${height}`;
    }))"""
    assert set(page.evaluate(sizes, manifest["manifest"]["icons"])) == {"192x192", "512x512"}
