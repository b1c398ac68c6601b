"""No character is lost, whatever befalls the tab or the browser's storage."""

import json
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser.conftest import INSECURE_HOST
from tests.browser.playing import (
    HERO,
    SURREAL,
    button,
    card,
    field,
    fill,
    hold_engine,
    new_hero,
    press,
    put_in_play,
    reach,
    settle,
    shared,
    shows,
    tap,
    with_real_dice,
)

BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})
}"""
AWAIT_A_WRITE = """() => {
  window.saved = new Promise((done) => (new BroadcastChannel("veneer:veneer").onmessage = () => done()));
}"""
IN_DATABASE = """async ([method, ...given]) => {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await settled(indexedDB.open("veneer:veneer"));
  const store = database.transaction("texts", "readwrite").objectStore("texts");
  const result = await settled(store[method](...given));
  database.close();
  return result;
}"""
# As a full disk does, it fails the log's write after the sheet's has been taken.
REFUSE_WRITES = """() => {
  const { put } = IDBObjectStore.prototype;
  window.isFull = true;
  IDBObjectStore.prototype.put = function (text, key) {
    const request = put.call(this, text, key);
    if (isFull && key.startsWith("log:")) request.onsuccess = () => this.transaction.abort();
    return request;
  };
}"""
# However long a busy machine takes between them.
TAPS_120_MS_APART = """window.tapTime = 0;
addEventListener("click", (tap) => {
  Object.defineProperty(tap, "timeStamp", {value: (tapTime += 120)});
}, true);"""
SAMPLES = Path(__file__).parents[1] / "engine/sheets/store/samples"


def stored_sheets(page):
    return [key for key in page.evaluate(IN_DATABASE, ["getAllKeys"]) if key.startswith("sheet:")]


def for_the_origin(page, method, **more):
    origin = page.evaluate("location.origin")
    page.context.new_cdp_session(page).send(f"Storage.{method}", {"origin": origin, **more})


def reopened(phone, address):
    page = phone.new_page()
    page.goto(address)
    return page


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value


def test_typing_survives_a_closed_tab_before_the_engine_has_loaded(page, site):
    hold_engine(page)
    page.goto(site + HERO)
    field(page, "name").press_sequentially("Ana")
    field(page, "notes").press_sequentially("half a sent")
    page.close()
    page.context.unroute_all(behavior="ignoreErrors")
    shows(reopened(page.context, site + HERO), name="Ana", notes="half a sent")


def test_typing_survives_a_killed_tab(phone, site):
    page = new_hero(phone, site)
    field(page, "notes").press_sequentially("last words")
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")
    shows(reopened(phone, site + HERO), notes="last words")


def test_a_returning_player_sees_their_sheet_and_can_tap_before_the_engine(phone, site):
    first = new_hero(phone, site, luck=9)
    first.close()
    page = phone.new_page()
    release = hold_engine(page)
    page.goto(site + HERO)
    expect(field(page, "luck")).to_have_value("9")
    page.locator("button[value=attack]").click()
    field(page, "notes").fill("typed meanwhile")
    release()
    expect(card(page)).to_contain_text("Luck 9 −")
    shows(page, notes="typed meanwhile")


def test_a_name_typed_while_a_new_character_is_on_its_way_goes_to_the_new_one(phone, site):
    new_hero(phone, site).close()
    page = phone.new_page()
    release = hold_engine(page)
    page.goto(site + HERO)
    shows(page, name="Ana")
    reach(button(page, "create")).click()
    field(page, "name").fill("Ben")
    release()
    expect(card(page)).to_contain_text("A new character")
    page.goto(site + "characters/")
    expect(page.locator(".v-entries b")).to_have_text(["Ben", "Ana"])


def test_a_move_updates_a_number_that_still_has_the_cursor(phone, site):
    page = new_hero(phone, site, luck=9)
    # An iPhone leaves the focus where it was when a button is tapped.
    page.locator("button[value=attack]").dispatch_event("click")
    expect(field(page, "luck")).not_to_have_value("9")
    expect(field(page, "luck")).to_be_focused()


def test_tabs_keep_each_other_current_and_both_edits_survive(phone, site):
    one = new_hero(phone, site)
    other = reopened(phone, one.url)
    shows(other, name="Ana")
    for letter in "abcdef":
        field(one, "notes").press_sequentially(letter)
        field(other, "conditions").press_sequentially(letter.upper())
    for page in (one, other):
        shows(page, notes="abcdef", conditions="ABCDEF")


def test_two_characters_in_two_tabs_stay_apart(phone, site):
    ana = new_hero(phone, site)
    ben = new_hero(phone, site, "Ben", 9)
    fill(ana, "xp", 2)
    for page in (ana, ben):
        page.reload()
    shows(ana, name="Ana", xp=2)
    shows(ben, name="Ben", xp=0)
    # The menu leaves the open character as it is, even one that has only just been rolled.
    tap(ben, "create")
    rolled = ben.locator("[name=_id]").input_value()
    tap(ben, "create")
    expect(ben.locator("[name=_id]")).not_to_have_value(rolled)


def test_the_address_outlives_erased_storage_and_never_rolls_back(phone, site):
    page = new_hero(phone, site)
    page.keyboard.press("Control")  # as for a bookmark
    older = page.evaluate("location.href")
    fill(page, "luck", 3)
    expect(page).not_to_have_url(older)
    bookmark, origin = page.url, site.removesuffix("/some/where/")
    page.goto("about:blank")
    eraser = reopened(phone, site + "404.html")
    phone.new_cdp_session(eraser).send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
    )
    eraser.wait_for_function("() => !localStorage.length")
    page.goto(bookmark)
    shows(page, name="Ana", luck=3)
    earlier = reopened(phone, older)
    expect(earlier).not_to_have_url(older)
    shows(earlier, luck=3)


def test_an_open_tab_puts_back_storage_that_is_erased_under_it(phone, site):
    page = new_hero(phone, site)
    eraser = reopened(phone, site + "404.html")
    page.evaluate(AWAIT_A_WRITE)
    for_the_origin(eraser, "clearDataForOrigin", storageTypes="all")
    page.evaluate("saved")
    shows(reopened(phone, site + HERO), name="Ana")


def test_full_storage_is_admitted_and_play_goes_on(phone, site):
    page = new_hero(phone, site, luck=9)
    page.evaluate(REFUSE_WRITES)
    field(page, "notes").fill("no room for this")
    tap(page, "attack")
    warning = page.get_by_role("alert")
    expect(warning).to_contain_text("Not saved")
    saved = json.loads(downloaded(page, warning.get_by_role("button")).path().read_text("utf-8"))
    values = saved["sheets"][0]["values"]
    assert (values["notes"], str(values["luck"])) == ("no room for this", field(page, "luck").input_value())
    page.evaluate("isFull = false")
    tap(page, "act")
    expect(warning).to_have_count(0)
    shows(reopened(phone, site + HERO), notes="no room for this")


def test_blocked_storage_is_admitted_and_the_address_still_holds_the_character(page, site):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(site + HERO)
    tap(page, "create")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")
    name = field(page, "name").input_value()
    page.reload()
    shows(page, name=name)


def test_an_export_opens_on_another_phone_whatever_it_is_called(new_phone, site, tmp_path):
    page = new_hero(new_phone(), site, "../Zoë <b>")
    download = downloaded(page, reach(button(page, "sheet.export")))
    assert download.suggested_filename.startswith("Zoë-b-20")
    expect(page.locator(".v-sheet")).to_contain_text("Last exported")
    resaved = tmp_path / "notes.txt"
    resaved.write_text(download.path().read_text("utf-8"), "utf-16", newline="\r\n")
    other = reopened(new_phone(), site + "characters/")
    other.locator("[name=file]").set_input_files(resaved)
    tap(other, "keep")
    other.locator(".v-entries a").click()
    shows(other, name="../Zoë <b>", luck=7)


def test_an_oversized_file_is_refused_by_name(page, site, tmp_path):
    (tmp_path / "film.json").write_bytes(bytes(31_000_000))
    page.goto(site + "characters/")
    page.locator("[name=file]").set_input_files(tmp_path / "film.json")
    expect(card(page)).to_contain_text("larger than 30 MB")


def test_deleting_can_be_undone_and_a_damaged_record_hides_nothing(phone, site):
    page = new_hero(phone, site)
    page.evaluate(IN_DATABASE, ["put", "{", "sheet:broken"])
    page.goto(site + "characters/")
    press(page.get_by_role("button", name="Delete Ana"))
    expect(page.locator(".v-entries a")).to_have_count(0)
    press(page.get_by_role("button", name="Undo"))
    expect(page.locator(".v-entries a")).to_have_count(1)
    assert downloaded(page, page.get_by_role("button", name="Download it")).path().read_text() == "{"


def test_a_strangers_text_stays_text_and_a_clash_shows_its_differences(new_phone, site):
    hostile = "<img src=x onerror=alert(1)>"
    theirs = new_hero(new_phone(), site, hostile)
    page = reopened(new_phone(), shared(theirs) + ").")
    expect(page.locator(".v-arrival h2")).to_have_text(hostile)
    assert not stored_sheets(page)
    tap(page, "keep")
    fill(page, "luck", 2)
    page.goto(field(theirs, "link").input_value())
    expect(page.locator(".v-differences mark")).to_have_text(["2", "7"])
    tap(page, "keep", how="both")
    shows(page, luck=7)
    assert page.locator("veneer-widget img").count() == 0
    page.goto(field(theirs, "link").input_value()[:-30])
    expect(card(page)).to_contain_text("cut short")


def test_plain_http_on_a_lan_plays_saves_and_shares(phone, site):
    page = new_hero(phone, site.replace("127.0.0.1", INSECURE_HOST))
    assert not page.evaluate("isSecureContext")
    assert INSECURE_HOST in shared(page)
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator(".v-copied")).to_have_count(1)
    shows(reopened(phone, page.url.partition("#")[0]), name="Ana")


def test_typing_into_a_new_sheet_is_there_after_a_reload_with_no_engine_yet(page, site):
    release = hold_engine(page)
    page.goto(site + HERO + "#id=new")
    field(page, "name").fill("Ana")
    page.reload()
    shows(page, name="Ana")
    field(page, "notes").fill("and more")
    release()
    page.goto(site + "characters/")
    expect(page.locator(".v-entries b")).to_have_text(["Ana"])


def test_taps_and_typing_before_the_engine_keep_their_order(page, site):
    release = hold_engine(page)
    page.goto(site + HERO)
    for name in "ABC":
        page.locator("button[value=create]").click()
        field(page, "name").fill(name)
    field(page, "luck").fill("30")
    page.locator("button[value=attack]").click()
    field(page, "luck").fill("20")
    release()
    expect(card(page)).to_contain_text("Luck 30 −")
    shows(page, luck=20)
    page.goto(site + "characters/")
    expect(page.locator(".v-entries b")).to_have_text(["C", "B", "A"])


def test_a_selected_field_is_still_typed_over_after_a_reply_changes_it(page, site):
    page.goto(site + HERO)
    field(page, "name").select_text()
    page.locator("button[value=create]").dispatch_event("click")
    expect(field(page, "name")).not_to_have_value("")
    page.keyboard.type("Ana")
    shows(page, name="Ana")


def test_what_format_1_stored_opens_whole_and_moves_to_the_database(page, site):
    saved = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
    page.goto(site + "404.html")
    page.evaluate(
        "saved => Object.assign(localStorage, saved)",
        {f"veneer:veneer:{key}": text for key, text in saved.items()},
    )
    page.goto(site + HERO)
    shows(page, name="Zoë", luck=1, notes="typed, never taken in")
    tap(page, "undo")
    shows(page, luck=7)
    assert len(stored_sheets(page)) == 2
    assert all(":view:" in key for key in page.evaluate("Object.keys(localStorage)"))


def test_two_tabs_that_tap_at_once_both_count(phone, site):
    one = new_hero(phone, site, luck=90)
    other = reopened(phone, one.url)
    with_real_dice(one)
    at = one.evaluate("Date.now()") + 500
    for page, face in (one, 3), (other, 4):
        button(page, "attack", _dice=str(face)).evaluate(
            "(one, at) => setTimeout(() => one.click(), at - Date.now())", at
        )
    for page in one, other:
        shows(page, luck=83)


def test_a_double_tap_acts_once_but_a_stepper_counts_both(page, site):
    def double_tap(control):
        reach(control).scroll_into_view_if_needed()
        box = control.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(page.locator("veneer-widget [aria-busy]")).to_have_count(0)
        page.evaluate("tapTime += 1000")

    page.add_init_script(TAPS_120_MS_APART)
    page.goto(site + SURREAL)
    fill(page, "effort", "10")
    shows(page, effort=10)
    double_tap(page.get_by_label("Remove Traits, row 1"))
    expect(page.locator("[name^='traits.'][name$='.name']")).to_have_count(2)
    reach(page.get_by_label("Remove Traits, row 1")).dblclick()
    page.evaluate("tapTime += 1000")
    double_tap(page.get_by_label("Growth").get_by_label("Raise Effort", exact=True))
    shows(page, effort=12)
    expect(page.locator("[name^='traits.'][name$='.name']")).to_have_count(1)


def test_removing_a_row_leaves_another_tabs_typing_in_its_own(phone, site):
    one = reopened(phone, site + SURREAL)
    fill(one, "traits.0.name", "Pilot")
    other = reopened(phone, one.url)
    shows(other, **{"traits.0.name": "Pilot"})
    field(other, "traits.1.name").press_sequentially("Co")
    press(one.get_by_label("Remove Traits, row 1"))
    shows(other, **{"traits.0.name": "Co"})
    other.keyboard.type("ok")
    shows(one, **{"traits.0.name": "Cook", "traits.1.name": ""})


def test_a_pasted_number_is_read_as_written_or_refused(page, site):
    page.goto(site + SURREAL)
    for pasted in "−5", "1d6":
        field(page, "surreality").select_text()
        page.keyboard.insert_text(pasted)
        shows(page, surreality=pasted.replace("−", "-"), reality=95)
    expect(page.locator(".v-fault")).to_contain_text("“1d6” is not a whole number")


def test_a_pick_is_undone_by_itself(phone, site):
    page = new_hero(phone, site)
    fill(page, "weapon", "a stern look")
    page.get_by_label("Pick: Weapon", exact=True).select_option(index=1)
    settle(page)
    tap(page, "undo")
    shows(page, weapon="a stern look")


def test_a_foe_opened_from_characters_leaves_the_party_as_it_is(page, site):
    page.goto(site + "thin-veneer/gm/")
    fill(page, "party_luck", 4)
    put_in_play(page, "Psychic Vampire")
    page.goto(site + "characters/")
    page.get_by_role("link", name="Psychic Vampire").click()
    shows(page, party_luck=4)
    expect(page.locator("[data-sheet$=foe] [name=name]")).to_be_in_viewport()
