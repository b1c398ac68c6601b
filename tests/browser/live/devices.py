"""A device at a live table, whose sockets a test can watch, hold up and cut."""

import json
import re

from playwright.sync_api import expect

from tests.browser.playing import answer, fill, press, reach, shared, tap, until, with_real_dice
from tests.macros.mqtt import Packets, message_in

PING, PONG = b"\xc0\0", b"\xd0\0"
SEATS = """async () => {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await settled(indexedDB.open("veneer:veneer"));
  const texts = database.transaction("texts").objectStore("texts");
  return settled(texts.getAll(IDBKeyRange.bound("seat:", "seat;"))).finally(() => database.close());
}"""
SHOW = """([hidden, later]) => {
  const now = Date.now;
  Date.now = () => now() + later;
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Wire:
    """Stands between a profile's pages and their brokers."""

    def __init__(self, context):
        self.addresses, self.sent, self.received = [], [], []
        self.held = None
        """While it is a list, messages for the pages wait in it."""
        self._sockets, self._is_cut = {}, False
        context.route_web_socket(re.compile(""), self._connect)

    def _connect(self, page):
        self.addresses.append(page.url)
        if self._is_cut:
            return page.close()
        broker = self._sockets[page] = page.connect_to_server()
        up, down = Packets(), Packets()

        def from_page(frame):
            for whole in up.completed_by(frame):
                if page in self._sockets:
                    self.sent += filter(None, [message_in(whole)])
                    broker.send(whole)
                elif whole == PING:
                    page.send(PONG)

        def from_broker(frame):
            for whole in down.completed_by(frame) if page in self._sockets else ():
                self.received += filter(None, [message_in(whole)])
                if self.held is not None and message_in(whole):
                    self.held.append((page, whole))
                else:
                    page.send(whole)

        page.on_message(from_page)
        broker.on_message(from_broker)
        broker.on_close(lambda *_: self._sockets.pop(page, None) and page.close())
        return None

    def cut(self, *, unnoticed=False):
        """If it is unnoticed, the page has a socket that seems well and leads nowhere."""
        sockets, self._sockets, self._is_cut = self._sockets, {}, True
        for page, broker in sockets.items():
            broker.close()
            if not unnoticed:
                page.close()

    def mend(self):
        self._is_cut = False


class Device:
    def __init__(self, context, *, wired=True):
        self.context, self.asked = context, []
        context.on("request", lambda request: self.asked.append(request.url))
        self.wire = Wire(context) if wired else None
        self.page = context.new_page()
        self.bar = self.page.locator(".v-live-bar summary").first

    @property
    def has_live_script(self):
        return any(re.search(r"/live-table-\w+\.js", url) for url in self.asked)

    def seats(self):
        return [json.loads(text) for text in self.page.evaluate(SEATS)]

    def until(self, condition):
        until(self.page, condition)

    def says(self, text):
        expect(self.bar).to_contain_text(text)

    def sleep(self):
        self.page.evaluate(SHOW, [True, 0])
        self.wire.cut(unnoticed=True)

    def wake(self):
        """An hour later."""
        self.wire.mend()
        self.page.evaluate(SHOW, [False, 3_600_000])


class Gm(Device):
    def open(self, site):
        self.page.goto(site + "thin-veneer/gm/")
        self.table = self.page.locator(".v-gm-rulings")
        self.party = self.page.locator(".v-gm-party")

    def go_live(self, address="", login=()):
        """Gives the invitation."""
        for name, text in zip(
            ("broker", "_broker_user", "_broker_password"), (address, *login), strict=False
        ):
            fill(self.table, name, text)
        tap(self.table, "go_live")
        return self.invitation()

    def invitation(self):
        self.until(lambda: all(seat["gm"] for seat in self.seats() if seat["broker"]))
        return shared(self.table)

    def end(self):
        press(self.table.locator("button", has_text="End the live table"))

    def put_out(self, name):
        reach(self.bar).click()
        press(self.page.locator(f".v-live-screen button[aria-label='Put out: {name}']"))

    def sees(self, player, presence):
        expect(self.party.locator(".v-gm-name", has_text=player.name)).to_have_text(
            f"{player.name} {presence}"
        )


class Player(Device):
    def create(self, name):
        self.name = name
        tap(self.page, "create")
        fill(self.page, "name", name)
        with_real_dice(self.page)

    def explore(self, page=None):
        """It spends one Party Luck."""
        tap(page or self.page, "explore")
        answer(page or self.page, 1)

    def is_told(self, text):
        expect(self.page.locator(".v-notice", has_text=text).first).to_be_visible()
