"""What a player does on a page."""

import re
import time
from contextlib import suppress

from playwright.sync_api import Error, expect

from veneer.engine.sheets.model.action import action

HERO, SURREAL = "thin-veneer/character/", "larger-than-life/character/"
ENGINE_FILES = "**/assets/veneer/runtime-*/**"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
UNSETTLED_SHEET = "veneer-widget:is([onclick], .v-veiled):has(.v-whole)"
REACH = """(control) => {
  const form = control.closest(".v-whole");
  const inTray = control.closest(".v-result");
  for (const open of document.querySelectorAll(":is(.v-pop, .v-drop)[open]")) {
    if (!open.contains(control) && !inTray?.querySelector(".v-prompt")) open.open = false;
  }
  const pane = control.closest("[role=tabpanel]");
  if (pane && !pane.getClientRects().length) form.querySelector(`[aria-controls="${pane.id}"]`).click();
  const column = control.closest(".v-gm-column");
  if (column && !column.getClientRects().length)
    document.querySelector(`[name=_tab][value=${column.classList[1].slice("v-gm-".length)}]`).click();
  if (control.closest(".v-edits")) form.querySelector("[data-edit=on]").click();
  let fold = (control.closest("summary")?.parentElement ?? control).parentElement.closest("details");
  for (; fold; fold = fold.parentElement.closest("details")) fold.open = true;
  if (!control.getClientRects().length) control.closest(".v-field")?.focus();
}"""


def button(within, move, **args):
    value = str(action(move, **args)).replace("\\", "\\\\")
    return within.locator(f"button[name=move][value='{value}']").first


def reach(control):
    """Open the tab, panel or menu that a control is in, and close whichever is in the way."""
    # A stored sheet takes the place of the blank one, and has its controls elsewhere.
    control.page.wait_for_function(f"() => !document.querySelector('{UNSETTLED_SHEET}')")
    if not control.is_visible():
        control.page.wait_for_function("() => Boolean(customElements.get('veneer-widget'))")
    control.evaluate(REACH)
    return control


def press(control):
    """Tap, and wait for the answer."""
    reach(control).click()
    expect(control.page.locator("veneer-widget [aria-busy]")).to_have_count(0)


def tap(within, move, **args):
    press(button(within, move, **args))


def field(within, name):
    named = within.locator(f"[name='{name}']")
    shown = within.locator(f"[name='{name}']:visible")
    return reach((shown if shown.count() else named).first)


def fill(within, name, value):
    field(within, name).fill(str(value))
    settle(field(within, name).page)


def settle(page):
    """Wait until the engine has taken in all that was typed."""
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes(':edit:'))")


def shows(within, **values):
    for name, value in values.items():
        expect(within.locator(f"[name='{name}']").first).to_have_js_property("value", str(value))


def card(within):
    return within.locator(".v-card:not(.v-share)").first


def unfold(within, title):
    reach(within.locator("summary", has_text=title).first).click()


def with_real_dice(within):
    field(within, "_real_dice").check()
    settle(field(within, "_real_dice").page)


def answer(within, *faces):
    """Say what each real die showed, as the sheet asks for it."""
    for face in faces:
        prompt = within.locator(".v-prompt")
        expect(prompt).to_be_visible()
        if prompt.locator(".v-faces").count():
            press(prompt.locator(f"button[aria-label$='it was {face}']"))
        else:
            field(prompt, "_face").fill(str(face))
            press(prompt.get_by_role("button", name="OK"))


def shared(within):
    tap(within, "share")
    return field(within, "link").input_value()


def put_in_play(page, name):
    """Add a ready foe or NPC to the GM's screen, and give its card."""
    cards = page.locator(".v-gm-play > form.v-gm-card")
    count = cards.count()
    press(page.locator(f".v-gm-adder button[aria-label='Add {name}']"))
    expect(cards).to_have_count(count + 1)
    added = cards.filter(has=page.locator(f'[name=name][value^="{name}"]')).last
    return page.locator(f"form[data-form='{added.get_attribute('data-form')}']")


def row_button(within, move, index=0):
    """The button for a move on a list's row."""
    return within.locator(f"button[name=move][value^='{move} ']").nth(index)


def new_hero(phone, site, name="Ana", luck=7):
    page = phone.new_page()
    page.goto(site + HERO)
    tap(page, "create")
    for key, value in {"name": name, "max_luck": luck, "luck": luck}.items():
        fill(page, key, value)
    return page


def hold_engine(page):
    """Stall the engine's download. Calling the result lets it through."""
    held = []
    page.context.route(ENGINE_FILES, lambda route: held.append(route))

    def release():
        for route in held:
            with suppress(Error):  # its page may have been reloaded since
                route.continue_()
        page.context.unroute(ENGINE_FILES)

    return release


def until(page, condition):
    """For what is not on a page. Playwright carries events and sockets only while it waits."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)


def pages_printed(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
