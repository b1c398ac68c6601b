"""A character's whole sheet: what waits for odds, its tray, its log, and what it brings along."""

import json
import re
from textwrap import dedent

import pytest

from tests.engine.widgets.device import HERO, SURREAL, Device, Page, hero
from tests.games.table import game_from, starter
from veneer.engine.sheets.model.action import Action
from veneer.engine.widgets.sheet import moves

PICTURE = "data:image/jpeg;base64,AAAA"


def test_a_tap_works_out_no_odds_and_says_that_they_are_due(monkeypatch):
    tab, asked = hero(name="Hurried"), []
    real = moves.preview
    monkeypatch.setattr(moves, "preview", lambda *args: asked.append(args[2]) or real(*args))
    html = tab.ask(action='attack {"_dice": "3"}', odds_seconds=0)["html"]
    assert not asked
    assert "Tell the RM: 3 damage" in tab.text
    assert '<template data-due="seen">' in html
    assert '<template data-due="unseen">' in tab.ask(odds_seconds=5, closed=["w-pane0"])["html"]
    assert not asked
    assert "data-due" not in tab.ask(odds_seconds=5)["html"]
    assert "bad thing: 50%" in tab.text


def test_odds_that_are_kept_follow_the_rulings():
    tab = hero(name="Ruled")
    tab.ask(odds_seconds=5)
    assert "twist" not in tab.text
    tab.device.sheet("thin-veneer/table").type("sixes", "true")
    tab.ask(odds_seconds=5)
    assert "twist: 17%" in tab.text


def test_again_repeats_the_stat_and_the_modifier_but_not_the_boost():
    tab = Device().sheet(SURREAL)
    tab.tap("create")
    tab.type("modifier", -10)
    tab.type("boost.focus", 1)
    tab.tap("roll", 50, stat="focus")
    assert (tab["target"], tab["modifier"]) == ("30", "0")
    tab.press(next(one for one in tab.form.buttons if '"again"' in one))
    assert (tab["target"], tab["focus_points"]) == ("20", "9")


def test_a_ready_character_brings_its_description():
    tab = Device().sheet(SURREAL)
    tab.tap("sheet.ready", index=0)
    assert tab["name"] == "Odile Marchetti"
    assert tab["description"].startswith("Captain of the night ferry")


def test_a_duplicate_goes_its_own_way():
    tab = hero()
    first = tab.url
    tab.tap("sheet.duplicate")
    tab.tap("attack", 2)
    assert (tab["name"], tab["luck"]) == ("Ana (copy)", "5")
    assert tab.device.sheet(HERO, first)["luck"] == "7"


def test_a_portrait_is_in_a_file_and_only_a_picture_is_shown():
    tab = hero()
    tab.type("_portrait", PICTURE)
    assert PICTURE in tab.reply["html"]
    assert PICTURE in json.dumps(tab.tap("sheet.export")["download"])
    assert PICTURE not in tab.tap("sheet.share-file")["download"][1]
    tab.type("_portrait", "https://example.org/seen.png")
    assert "img" not in tab.page.tags


def test_after_a_break_the_log_recaps_the_last_session():
    tab = hero()
    for face in (1, 2):
        tab.tap("attack", face)
    assert "Last session" not in tab.text
    tab.device.clock_error = 7 * 24 * 60 * 60 * 1000
    tab.tap("attack", 1)
    assert "2 rolls · Luck 7 → 4 It ended with: Tell the RM: 2 damage" in tab.text
    assert tab.reply["html"].count('<ol class="v-log">') == 2


def test_a_result_can_offer_one_of_the_sheets_own_tools():
    tab = Device().sheet(SURREAL)
    tab.tap("create")
    tab.tap("roll", 1, stat="focus")
    tab.tap("learn", 90, 90)
    assert "Keep a backup link" in tab.text


def its_moves(tab):
    return re.findall(r'data-its-move="(\w+)"', tab.reply["html"])


def test_a_pinned_number_offers_only_the_moves_that_the_sheet_has_now():
    tab = Device().sheet(SURREAL)
    tab.tap("sheet.ready", index=0)
    assert its_moves(tab)[:4] == ["survive", "heal", "shift", "rest"]
    tab.type("surreality", 0)
    assert set(its_moves(tab)) == {"shift", "rest"}


def test_by_default_a_pinned_number_offers_the_moves_that_change_it():
    tab = delver()
    assert its_moves(tab) == ["hurt", "camp", "surface"]
    tab.tap("camp", 3, meal=next(Action.parse(one) for one in tab.form.buttons if "meal" in one).args["meal"])
    assert its_moves(tab) == ["hurt", "surface"]


def delver():
    tab = Device({"underbell": starter("underbell")}).sheet("underbell/character")
    tab.tap("sheet.ready", index=0)
    return tab


def unfolded(tab):
    """The text that is read without opening any working."""
    return Page(
        re.sub(r"</summary>(?:(?!<details).)*?</details>", "", tab.reply["html"], flags=re.DOTALL)
    ).text


def test_the_tray_and_the_log_give_a_sum_in_words_and_fold_the_formulas():
    tab = delver()
    tab.tap("test", 10, stat="might")
    assert unfolded(tab).count("10 + Might 3 = 13") == 2
    assert ("stat (3)" in tab.text, "stat (3)" in unfolded(tab)) == (True, False)


def test_a_games_own_words_are_never_taken_for_arithmetic(tmp_path):
    game = "sheets: {character: {moves: {ask: {text: 'Rolled 2 barrels, so debt = 3.'}}}}"
    tab = Device({"game": game_from(tmp_path, game)}).sheet("game/character")
    tab.tap("ask")
    assert "Ask. Rolled 2 barrels, so debt = 3." in unfolded(tab)
    assert "Working" not in tab.text


def test_a_log_that_marks_no_arithmetic_shows_every_step():
    tab = hero()
    tab.tap("attack", 3)
    assert "Luck 7 − 3 = 4" not in unfolded(tab)
    tab.device.storage |= {
        key: text.replace('"working":[0],', "") for key, text in tab.device.storage.items()
    }
    assert "Luck 7 − 3 = 4" in unfolded(tab.device.sheet())


def test_a_price_that_the_character_cannot_use_is_refused_in_words():
    tab = Device().sheet(SURREAL)
    tab.tap("sheet.ready", index=0)
    assert "cannot use" not in tab.device.sheet(SURREAL, "#priced=miracle&remove=world").text
    tab.type("surreality", 0)
    said = "Odile Marchetti cannot use that price. Only the Surreal use Miracle."
    assert said in tab.device.sheet(SURREAL, "#priced=miracle&remove=world").text


SATCHEL = """
entries:
  gear:
    bomb: {text: It deals 2d6 damage.}
sheets:
  character:
    fields:
      pack: {columns: {item: {from: gear}}, limit: 1, secret: true}
"""


def test_the_picker_keeps_a_list_within_its_limit(tmp_path):
    tab = Device({"game": game_from(tmp_path, SATCHEL)}).sheet("game/character")
    for _ in range(2):
        tab.tap("sheet.take", field="pack", key="bomb")
    assert "Pack has no room for Bomb." in tab.text
    assert (tab["pack.0.item"], "pack.1.item" in tab.form.saved) == ("Bomb", False)


def test_a_tap_puts_off_only_the_sections_whose_values_it_leaves_alone(tmp_path):
    game = """
    sheets:
      character:
        fields: { hp: { default: 5 }, gold: number, luck: number }
        derived: { spare: hp - 1 }
        moves: { bleed: { effects: { hp: hp - 1 } }, faint: { when: hp < 5, text: Down. } }
        pinned: [luck]
        sections: [{ show: [hp] }, { show: [spare] }, { show: [gold, bleed] }, { show: [gold, faint] }]
    """
    tab = Device({"game": game_from(tmp_path, dedent(game))}).sheet("game/character")
    tab.type("gold", 1)
    sections = [f"w-{index}" for index in range(4)]

    def put_off(**request):
        return re.findall(r'<div id="(w-\d)" data-put-off', tab.ask(closed=sections, **request)["html"])

    assert put_off(action="bleed") == ["w-2"]
    assert (tab["hp"], tab["spare"]) == ("4", "3")
    assert put_off(action="bleed") == ["w-2", "w-3"]
    tab.ask()
    tab.journal("gold", 7)
    assert put_off() == ["w-0", "w-1"]


def test_dice_in_an_entry_are_logged_and_a_secret_entry_is_not_copied(tmp_path):
    tab = Device({"game": game_from(tmp_path, SATCHEL)}).sheet("game/character")
    tab.tap("sheet.take", field="pack", key="bomb")
    for _ in range(2):
        tab.press(next(one for one in tab.form.buttons if one.startswith("sheet.roll")))
    for entry in tab.device.store().records.log(tab["_id"])[-2:]:
        first, second = (face for _, face, _ in entry.dice)
        assert entry.headline == f"Bomb: {first + second}"
    assert "Bomb" not in "".join(re.findall(r'data-copy="([^"]*)"', tab.reply["html"]))


def test_a_link_offers_a_new_sheet_and_then_opens_the_one_picked():
    device = Device({"stolen-hours": starter("stolen-hours")})
    thief, crew = device.sheet("stolen-hours/character"), device.sheet("stolen-hours/crew")
    assert ">New crew" in thief.reply["html"]
    crew.type("name", "The Late Shift")
    thief.type("crew", crew["_id"])
    assert f'crew/#id={crew["_id"]}">Open' in thief.reply["html"]


@pytest.mark.parametrize(
    "begin", [lambda tab: tab.type("name", "Owls"), lambda tab: tab.tap("sheet.ready", index=0)]
)
def test_a_sheet_that_is_begun_from_a_link_is_linked(begin):
    thief = ready_one("stolen-hours")
    address = re.search(r'crew/(#[^"]*)">New crew', thief.reply["html"])[1].replace("&amp;", "&")
    crew = thief.device.sheet("stolen-hours/crew", address)
    assert not thief.device.store().linked(thief["_id"]).state["crew"]
    begin(crew)
    thief.device.sheet("stolen-hours/crew", address).type("name", "Latecomers")
    assert thief.device.store().linked(thief["_id"]).state["crew"] == crew["_id"]


@pytest.mark.parametrize("to", [{}, {"to": "roster"}])
def test_a_shared_sheet_with_no_numbers_of_its_own_is_not_offered_for_making(to):
    games = {"stolen-hours": starter("stolen-hours")}
    crew = Device(games).sheet("stolen-hours/crew")
    crew.type("name", "Owls")
    crew.type("den", "A barge")
    assert "Ready to play" in crew.text
    friend = Device(games)
    friend.sheet("stolen-hours/crew", crew.link()).tap("keep", **to)
    theirs = friend.sheet("stolen-hours/crew", f"#id={crew['_id']}{'-roster' * bool(to)}")
    assert (theirs["den"], "Ready to play" in theirs.text) == ("A barge", False)


def test_the_log_says_each_thing_once():
    tab = Device({"stolen-hours": starter("stolen-hours")}).sheet("stolen-hours/character")
    tab.tap("sheet.take", field="kit", key="picks")
    tab.tap("assist")
    tab.tap("lie_low", 6)
    log = unfolded(tab).partition("2027")[2].partition("Copy status")[0]
    assert [log.count(text) for text in ("Kit + Picks", "Assist", "Stress 1 → 0", "Hurt")] == [1, 1, 1, 0]


def ready_one(game, kind="character"):
    tab = Device({game: starter(game)}).sheet(f"{game}/{kind}")
    tab.tap("sheet.ready", index=0)
    return tab


def row_move(tab, move):
    return Action.parse(next(one for one in tab.form.buttons if one.startswith(f"{move} ")))


def test_a_ready_sheet_that_gives_no_number_is_not_blank():
    assert "Found a crew" not in ready_one("stolen-hours", "crew").text


def test_a_card_and_a_row_say_nothing_twice():
    tab = ready_one("stolen-hours", "crew")
    tab.tap("plan")
    assert "<li>Clocks + Get in + The vault + Get out</li>" in tab.ask()["html"]
    html = tab.press(row_move(tab, "tick"))["html"]
    assert '<p class="v-card-title"></p><p class="v-headline">Tick: Get in</p>' in html
    assert "Tick: Tick" not in tab.text
    assert "row 2: </span></span></summary>" in html


def test_a_move_that_used_up_its_row_is_not_offered_again():
    tab = ready_one("last-post")
    tab.tap("knock", 1, 1)
    assert "Again" in tab.text
    tab.tap("deliver", 1, 1, **row_move(tab, "deliver").args)
    assert ("blame the carrier" in tab.text, "Again" in tab.text) == (True, False)


def test_a_shared_row_keeps_its_texts_apart():
    friend = Device({"last-post": starter("last-post")})
    link = ready_one("last-post").link()
    assert "To the north wind (From the tax office)" in friend.sheet("last-post/character", link).text


def test_a_chosen_class_is_a_menu():
    tab = Device({"underbell": starter("underbell")}).sheet("underbell/character")
    assert 'type="radio" name="class"' in tab.ask()["html"]
    tab.tap("sheet.ready", index=0)
    assert re.search(r'<select [^>]*name="class"', tab.ask()["html"])


def test_a_crowd_of_numbers_goes_after_the_moves(tmp_path):
    def order(count):
        fields = {f"n{index}": "number" for index in range(count)} | {"hp": {"type": "track", "of": 5}}
        text = json.dumps({"sheets": {"character": {"fields": fields, "moves": {"hit": "d6"}}}})
        sections = game_from(tmp_path / str(count), text).layouts["character"].sections
        return [name for one in sections for name in one.show if name in ("n0", "hp", "hit")]

    assert (order(5), order(6)) == (["n0", "hp", "hit"], ["hp", "hit", "n0"])
