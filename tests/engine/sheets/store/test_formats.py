"""The save, file and link formats."""

import base64
import json
import re
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.widgets.device import HERO, SURREAL, Device
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.store import changes, formats, links
from veneer.engine.sheets.store.log import Entry, merged, replayed
from veneer.macros.folder import PACKAGE_FOLDER

SAMPLES = Path(__file__).parent / "samples"
quick = settings(derandomize=True, max_examples=80, deadline=None, database=None)

texts = st.text(max_size=12)
scalars = st.booleans() | st.integers(-999_999, 999_999) | texts
rows = st.lists(st.fixed_dictionaries({"name": texts, "level": st.integers(0, 3)}), max_size=4)
values = st.dictionaries(
    texts, scalars | rows | st.dictionaries(texts, st.integers(0, 9), max_size=3), max_size=6
)
times = st.integers(0, 10**13)
records = st.builds(
    lambda found, time: formats.record_from(
        {"id": "abc", "sheet": HERO, "values": found, "time": time, "version": {"a": time}}
    ),
    values,
    times,
)
entries = st.builds(
    Entry, texts, texts, times, times, title=texts, steps=st.lists(texts, min_size=1, max_size=2)
)
logs = st.lists(entries.map(lambda entry: replace(entry, changes=[])), max_size=4).map(merged)
any_json = st.recursive(
    st.none() | scalars | st.floats() | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


@quick
@given(records, logs)
def test_every_format_gives_back_what_was_written(record, log):
    assert formats.read_record(formats.write_record(record)) == record
    assert formats.read_log(formats.write_log(log)) == log
    backup = formats.Backup([formats.Copy(record, log)], [("d6", "4", "d6 (4)")])
    assert formats.read_backup(formats.write_backup(backup)) == backup
    assert links.unpack(links.pack([record])) == [record]


@quick
@given(rows, st.data())
def test_changes_to_a_list_apply_and_revert(before, data):
    before = changes.with_row_ids(before)
    kept = data.draw(st.permutations(before))[: data.draw(st.integers(0, 4))]
    after = changes.with_row_ids(
        [*(row | {"level": data.draw(st.integers(0, 1))} for row in kept), *data.draw(rows)]
    )
    old, new = changes.cells_of({"list": before}), changes.cells_of({"list": after})
    made = changes.between(old, new)
    assert changes.values_of(changes.applied(old, made)) == {"list": after}
    assert changes.values_of(changes.reverted(new, made)) == {"list": before}


def test_the_frozen_save_opens_whole():
    device = Device()
    saved = json.loads((SAMPLES / "storage-1.json").read_text("utf-8"))
    device.edits = {key: saved.pop(key) for key in list(saved) if key.startswith("edit:")}
    device.older = saved
    tab = device.sheet()
    assert (tab["name"], tab["luck"], tab["notes"], tab["twist"]) == (
        "Zoë",
        "1",
        "typed, never taken in",
        "true",
    )
    tab.tap("undo")
    assert tab["luck"] == "7"


def test_the_frozen_export_opens_whole():
    copies = formats.read_backup((SAMPLES / "export-1.json").read_text("utf-8")).copies
    assert [(copy.record.sheet, sum(bool(one.headline) for one in copy.log)) for copy in copies] == [
        ("thin-veneer/table", 1),
        (HERO, 2),
    ]
    assert copies[1].record.values["luck"] == 1


def test_the_frozen_link_opens_whole():
    tab = Device().sheet(HERO, (SAMPLES / "link-1.txt").read_text().strip())
    tab.tap("keep")
    assert (tab["name"], tab["luck"]) == ("Zoë", "1")
    assert "Tuesdays" in tab.text


def test_the_frozen_save_of_format_2_opens_with_its_undo_and_redo():
    device = Device()
    saved = json.loads((SAMPLES / "storage-2.json").read_text("utf-8"))
    device.edits = {key: saved.pop(key) for key in list(saved) if key.startswith("edit:")}
    device.storage = saved
    zoe, odile = device.sheet(), device.sheet(SURREAL)
    assert (zoe["name"], zoe["luck"], zoe["notes"]) == ("Zoë", "3", "typed, never taken in")
    zoe.tap("undo")
    assert zoe["luck"] == "7"
    assert (odile["traits.0.level"], odile["ledger.0.text"], odile["psi_points"]) == ("55", "Rain", "7")
    odile.tap("sheet.redo")
    assert "Rolled 70 against Fog 55" in odile.text


def test_the_frozen_export_of_format_2_opens_whole():
    backup = formats.read_backup((SAMPLES / "export-2.json").read_text("utf-8"))
    copies = {copy.record.values["name"]: copy for copy in backup.copies}
    assert set(copies) == {"Tuesdays", "Zoë", "Odile"}
    for copy in copies.values():
        assert changes.values_of(replayed(copy.log)) == copy.record.values
    assert [roll[0] for roll in backup.dice] == ["2d6"]


def test_the_frozen_link_of_format_2_opens_whole():
    tab = Device().sheet(SURREAL, (SAMPLES / "link-2.txt").read_text().strip())
    tab.tap("keep")
    assert (tab["name"], tab["traits.0.name"], tab["ledger.0.text"]) == ("Odile", "Fog", "Rain")


def test_a_link_that_unpacks_too_far_is_refused():
    with pytest.raises(RefusedError, match="unpacks to more than"):
        links.unpack(packed(b" " * 50_000_000))


@pytest.mark.parametrize("value", ["NaN", "1e999", "1.5", "9" * 5_000, '"\\ud800"'])
def test_a_value_that_could_not_be_saved_again_is_refused(value):
    with pytest.raises(RefusedError, match="cannot be read"):
        links.unpack(packed(f'{{"veneer":1,"sheets":[["a","{HERO}",1,{{"luck":{value}}}]]}}'.encode()))


@settings(quick, max_examples=200)
@given(st.sampled_from([HERO, SURREAL, "thin-veneer/foe", "thin-veneer/table"]), st.data())
def test_any_values_in_a_link_are_refused_or_playable(sheet_type, data):
    device = Device()
    tab = device.sheet(sheet_type)
    names = [*{path.partition(".")[0] for path in tab.form.saved}, "marks", "ledger", "_table", "_deleted"]
    found = data.draw(st.dictionaries(st.sampled_from(sorted(names)), any_json | rows, max_size=4))
    tab.visit(
        "#link=" + packed(json.dumps({"veneer": 1, "sheets": [["abc", sheet_type, 1, found]]}).encode())
    )
    if "keep" not in tab.form.buttons:
        assert not device.storage
        return
    tab.tap("keep")
    tab.press(data.draw(st.sampled_from(tab.form.buttons)))
    assert not device.store().records.survey().unreadable


@settings(quick, max_examples=300)
@given(st.data())
def test_any_damage_to_an_export_is_refused_or_playable(data):
    damaged = at = json.loads((SAMPLES / "export-1.json").read_text("utf-8"))
    while True:
        key = data.draw(st.sampled_from(list(at) if isinstance(at, dict) else range(len(at))))
        if not (at[key] and isinstance(at[key], dict | list) and data.draw(st.integers(0, 7))):
            break
        at = at[key]
    at[key] = data.draw(any_json)
    device = Device()
    listing = device.open("characters")
    listing.journal("pasted", json.dumps(damaged))
    listing.tap("import", **{"from": "pasted"})
    if "keep" not in listing.form.buttons:
        assert not device.storage
        return
    listing.tap("keep")
    tab = device.sheet()
    for move in ("undo", "undo", "attack", "share"):
        tab.tap(move)
    assert not device.store().records.survey().unreadable


def test_the_manuals_file_opens():
    manual = (PACKAGE_FOLDER / "docs/manual/saving.md").read_text("utf-8")
    text = re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1]
    assert formats.read_backup(text).copies[0].record.values["luck"] == 4
