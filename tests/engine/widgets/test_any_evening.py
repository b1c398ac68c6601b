"""Several tabs on several devices do anything at all. Nothing may be lost, leaked or done twice."""

import random
import re

import pytest

from tests.engine.widgets.agents import AGENT, SECRET, export, imported, leaving, spies
from tests.engine.widgets.device import Device
from veneer.engine.sheets.store.changes import values_of
from veneer.engine.sheets.store.log import replayed

STEPS = 150
DAY = 86_400_000
DATA = [
    (),
    ("loyalty", "allegiance"),
    ("loyalty", "faith", "faith: {", "faith: {was: loyalty, "),
    ("story: notes", "story: {columns: [line]}"),
    ("max: 99", "max: 9"),
    ("[cadet, officer]", "{options: [recruit, officer], options_were: {cadet: recruit}}"),
    ("curse", "hex"),
]
SECRET_CONTROLS = re.compile(r"loyalty|allegiance|faith|gm_notes|pack\.\d+\.(curse|hex)")


class Evening:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.devices = [Device(spies()) for _ in range(3)]
        self.tabs = [
            device.sheet(AGENT, gm=gm)
            for device, gm in zip(self.devices, (True, False, False), strict=True)
            for _ in range(2)
        ]
        self.links, self.files = [], {device: [] for device in self.devices}
        self.tab = self.tabs[0]

    def tap(self):
        if buttons := [
            one for one in self.tab.form.buttons if not one.startswith(("sheet.export", "sheet.delete"))
        ]:
            self.tab.press(self.chance.choice(buttons), self.tab.form.attributes["data-form"] or "")

    def tap_as_another_tab_does(self):
        other = next(tab for tab in self.tabs if tab.device is self.tab.device and tab is not self.tab)
        self.tab.ask(action="spend", meanwhile=lambda: other.ask(action="find"))

    def send_one_tap_twice(self):
        request = {
            "action": self.chance.choice(["spend", "find", "undo"]),
            "id": f"{self.chance.getrandbits(48):012x}",
        }
        self.tab.ask(**request)
        before = dict(self.tab.device.storage)
        if not self.tab.unsaved and request["id"] in self.tab.reply["writes"].get("done", ""):
            self.tab.ask(**request)
            assert self.tab.device.storage == before

    def type(self):
        form = self.tab.form
        if names := [name for name in form.saved if not name.startswith("_")]:
            name = self.chance.choice(names)
            is_secret = SECRET_CONTROLS.fullmatch(name) or (
                name == "plot" and form.attributes["data-place"] != "player"
            )
            text = (
                "SECRET"
                if is_secret
                else 7771
                if name == "treason"
                else self.chance.choice(["3", "50", "officer"])
            )
            self.tab.journal(name, text)
            if self.chance.random() < 0.8:
                self.tab.ask()

    def undo_or_redo(self):
        self.tab.ask(action=self.chance.choice(["undo", "undo", "sheet.redo"]))

    def share(self):
        if "share" in self.tab.form.buttons:
            self.links += [self.tab.link(), self.tab.url]
            assert not SECRET.search(
                self.tab.tap("sheet.share-file")["download"][1].partition('"version"')[0]
            )

    def open_a_link(self):
        if self.links:
            self.tab.visit(self.chance.choice(self.links))
            choices = [one for one in self.tab.form.buttons if one.startswith("keep")]
            self.tab.press(self.chance.choice(choices), "inbox") if choices else None

    def open_any_sheet(self):
        if ids := [record["id"] for record in self.tab.device.stored()]:
            self.tab.visit(f"#id={self.chance.choice(ids)}")

    def export(self):
        if self.tab.device.stored():
            self.files[self.tab.device].append(export(self.tab.device).encode())

    def import_a_file(self):
        if files := self.files[self.tab.device]:
            imported(
                self.tab.device, self.chance.choice(files), self.chance.choice(["mine", "replace", "both"])
            )

    def set_the_clock(self):
        self.tab.device.clock_error = self.chance.randint(-DAY, DAY)

    def fill_or_free_storage(self):
        self.tab.device.is_full = self.chance.random() < 0.4

    def change_the_data(self):
        self.tab.device.games = spies(*self.chance.choice(DATA))
        self.tab.ask()

    def step(self):
        often = [self.tap, self.type] * 5 + [self.undo_or_redo, self.share, self.open_a_link] * 2
        seldom = [self.tap_as_another_tab_does, self.send_one_tap_twice, self.open_any_sheet, self.export]
        seldom += [self.import_a_file, self.set_the_clock, self.fill_or_free_storage, self.change_the_data]
        self.tab = self.chance.choice(self.tabs)
        self.chance.choice(often + seldom)()


@pytest.mark.parametrize("seed", range(12))
def test_every_sheet_is_the_replay_of_its_log_and_no_secret_leaves(seed, monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(seed).randbytes)  # dice and ids
    evening = Evening(seed)
    for _ in range(STEPS):
        evening.step()
        assert not SECRET.search(leaving(evening.tab))
        records = evening.tab.device.store().records
        assert not records.survey().unreadable
        for record in records.all():
            assert values_of(replayed(records.log(record.id))) == record.values
    assert sum(len(device.stored()) for device in evening.devices) > 1
