"""Getting a link off the phone, and what the browser is asked to keep."""

import zxingcpp
from playwright.sync_api import expect

from tests.browser.playing import HERO, fill, shared, shows, tap

SYSTEM_CALLS = """
window.sent = [];
window.refusal = "";
if (sessionStorage.canShare !== "no") {
  navigator.share = async (data) => {
    sent.push(data);
    if (refusal) throw new DOMException("", refusal);
  };
} else delete Navigator.prototype.share;
navigator.storage.persist = () => {
  window.reason = document.querySelector(".v-why-persist")?.textContent;
  return new Promise((resolve) => (window.allow = resolve));
};
"""
# The code over its background, enlarged without smoothing.
GREYS = """(canvas) => {
  const [width, height] = [4 * canvas.width, 4 * canvas.height];
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.fillStyle = getComputedStyle(canvas.getRootNode().host).backgroundColor;
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(canvas, 0, 0, width, height);
  return [width, pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 0).join()];
}"""


def scanned(page):
    width, greys = page.locator("veneer-qr canvas").evaluate(GREYS)
    picture = memoryview(bytes(map(int, greys.split(",")))).cast("B", (width, width))
    return zxingcpp.read_barcode(picture, try_invert=False).text


def test_a_link_leaves_by_its_code_the_share_sheet_or_the_clipboard(new_phone, site):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"], color_scheme="dark")
    page = phone.new_page()
    page.add_init_script(SYSTEM_CALLS)
    page.goto(site + HERO)
    tap(page, "create")
    assert "keeps your sheets" in page.wait_for_function("window.reason").json_value()
    page.evaluate("allow(true)")
    assert page.locator(".v-why-persist").count() == 0
    fill(page, "name", "Zoë")
    link, send = shared(page), page.get_by_role("button", name="Send…")
    assert scanned(page) == link

    send.click()
    page.evaluate("refusal = 'AbortError'")
    send.click()
    assert page.evaluate("sent") == [{"title": "Zoë", "url": link}] * 2
    expect(send).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") != link

    page.evaluate("refusal = 'NotAllowedError'")
    send.click()
    expect(page.get_by_text("Copied.")).to_be_attached()
    assert page.evaluate("navigator.clipboard.readText()") == link
    expect(send).to_be_hidden()

    page.evaluate("sessionStorage.canShare = 'no'")
    page.reload()
    fill(page, "notes", "A longer story makes a finer code.")
    longer = shared(page)
    expect(send).to_be_hidden()
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_text("Copied.")).to_be_attached()
    assert page.evaluate("navigator.clipboard.readText()") == scanned(page) == longer != link

    friend = new_phone().new_page()
    friend.goto(scanned(page))
    tap(friend, "keep")
    shows(friend, name="Zoë", notes="A longer story makes a finer code.")
    assert friend.evaluate("scrollTo(0, 150), scrollY") == 150
    friend.goto(link)
    friend.wait_for_function("scrollY === 0")
