import pytest

from tests.engine.games.playing import LIFE, Sheet, character, rules, trait
from tests.engine.games.playing import games as bundled
from veneer.engine.sheets.model.refusal import RefusedError
from veneer.engine.sheets.moves.play import preview
from veneer.engine.sheets.moves.sheet_type import rulebook_of

STORM = {"workability": "powered", "remove": "sense-shot", "permanence": "days", "days": 3}
EMPTY = {"effort_points": 0, "focus_points": 0, "psi_points": 0, "reality_points": 0}


def test_an_evening():
    mara = character(traits=[trait("Storms", 50, theme=True), trait("Pilot", 47)], theme_to="ask")
    bram, cyd, collector = character(), character(), character(surreality=60)
    mara.play("create", effort=8, focus=10, psi=7, surreality=15)
    cyd.play("create", effort=12, focus=14, psi=14, surreality=0)
    assert (mara["class"], cyd["class"]) == ("surreal", "real")

    assert mara.button("roll", stat="Pilot", modifier=-20, boost={"focus": 2}) == "48%"
    mara.play("roll", 32, stat="Pilot", modifier=-20, boost={"focus": 2})
    assert mara["focus_points", "marks"] == (8, {"Pilot": 1})
    (pay,) = bram.play("needless_roll", 52).offers
    bram.take(pay)
    assert (pay.label, bram["reality_points", "needless"]) == ("Pay 1 instead", (29, True))
    mara.play("involve", 4)

    bram.play("karma", 17, stake=4)
    secrets = Sheet(f"{LIFE}/secrets", acts=[{"text": "The duke lives", "number": 4}])
    assert (bram["psi_points"], secrets.play("test", row=0, stake=4).result) == (6, {"stands": False})
    assert [secrets.button("test", row=0, stake=n) for n in (0, 5)] == [
        "Karma 0 would fail",
        "Karma 5 would stand",
    ]
    bram.play("refund", row=0)
    assert bram["psi_points", "ledger"] == (10, [])

    assert mara.button("miracle", **STORM, boost={"reality": 2}) == "66%, 7 psi + 2 reality"
    mara.play("miracle", 60, **STORM, boost={"reality": 2})
    assert mara["psi_points", "reality_points"] == (0, 41)
    assert bram.play("survive", 58).result["survives"]
    bram.play("heal", irrecoverable=True)
    assert bram["reality_points"] == 23

    collect, _ = collector.play("force", 41, amount=15).offers
    assert cyd.play("resist", 77).result == {"stat": "psi", "target": 42, "outcome": "miss"}
    collector.take(collect)
    cyd.play("shift", surreality=-15)
    assert (collector["surreality"], cyd["class", "reality", "psi_now"]) == (75, ("sousreal", 85, 0))
    cyd.edit(**EMPTY)
    assert cyd.says("3 h 36 min")
    assert "no pool comes back" in cyd.play("rest").steps[0]
    bram.play("rest")
    assert bram["reality_points", "needless"] == (30, False)

    mara.play("shift", surreality=-15)
    cyd.play("shift", surreality=15)
    assert (mara["surreality"], cyd["class"]) == (30, "touched")
    assert mara.play("shift", surreality=2, source="errand").headline == "Gained 2 Surreality from an Errand"
    assert (mara["marks"], bram["marks"]) == ({"Pilot": 1, "surreality": 2}, {"surreality": 1})
    assert mara.play("learn", 80, 33, 33).result["gains"] == {"Pilot": 1, "surreality": 1}
    assert mara["marks"] == {}


@pytest.mark.parametrize(
    ("state", "move", "args", "reason"),
    [
        ({}, "create", {"effort": 9}, "1 point left"),
        ({}, "roll", {"stat": "Juggling"}, "Pilot"),
        ({"focus_points": 1}, "roll", {"stat": "Pilot", "boost": {"focus": 2}}, "you have 1"),
        ({}, "roll", {"stat": "Pilot", "boost": {"focus": -1}}, "below"),
        ({}, "needless_roll", {"boost": {"focus": 1}}, "Only reality points"),
        ({}, "resist", {"boost": {"psi": 1}}, "Only reality points"),
        ({"unconscious": True}, "resist", {"boost": {"reality": 1}}, "cannot boost"),
        ({"unconscious": True}, "resist", {"gift": True}, "cannot resist"),
        ({"needless_tried": True}, "needless_roll", {}, "today's try"),
        ({"needless": True}, "needless_pay", {}, "Already"),
        ({}, "karma", {"stake": 40, "boost": {"reality": 1}}, "Needs"),
        ({"reality_points": 2}, "miracle", {"permanence": "permanent", "boost": {"reality": 2}}, "Needs"),
        ({"surreality": 1, "psi": 9, "reality_points": 9}, "miracle", {"permanence": "permanent"}, "only 10"),
        ({}, "miracle", {"workability": "people", "people": 0}, "at least 1"),
        ({"favourites": [{"recipe": "theme"}]}, "cast", {"row": 0}, "a choice for each"),
    ],
)
def test_refusals_say_why(state, move, args, reason):
    with pytest.raises(RefusedError, match=reason):
        character(**state).play(move, 50, **args)


@pytest.mark.parametrize("score", [0, -5])
@pytest.mark.parametrize(
    "move", ["survive", "heal", "needless_pay", "refuse", "involve", "karma", "miracle", "force"]
)
def test_only_the_surreal_have_aspects(score, move):
    assert character(surreality=score, reality_points=9).button(move).startswith("Only the Surreal")


def test_anyone_can_boost_with_given_reality_points():
    cyd = character(surreality=0)
    cyd.play("shift", reality_points=2)
    assert cyd.play("roll", 60, stat="Pilot", boost={"reality": 2}).result["outcome"] == "hit"
    assert cyd["class"] == "real"


def test_a_resource_multiplier_can_change_for_one_roll():
    mara = character({"resource_multiplier": 2})
    assert [mara.button("roll", stat="effort", multiplier=times) for times in (None, 1)] == ["21%", "11%"]


@pytest.mark.parametrize(
    ("move", "args", "score", "level"),
    [
        ("roll", {"stat": "focus"}, "focus", 11),
        ("survive", {}, "surreality", 31),
        ("karma", {"against": 9}, "surreality", 31),
        ("miracle", {}, "surreality", 31),
        ("resist", {}, "surreality", 31),
        ("refuse", {}, "focus", 11),
    ],
)
def test_every_perfect_hit_raises_the_raw_score(move, args, score, level):
    mara = character()
    mara.play(move, 0, **args)
    assert mara[score, "marks"] == (level, {score: 3})


def test_an_adjustment_moves_only_its_own_aspect():
    mara = character(adjustments={"dynamics": -5, "vitality": 10})
    assert [mara.play(move, 50).result["target"] for move in ("survive", "karma", "resist")] == [70, 30, 30]
    assert mara.button("resist") == "Psi: 31%"


def test_a_set_boost_does_not_add_to_the_forced_one():
    bram = character()
    assert bram.play("survive", 61, boost={"reality": 1}).result["target"] == 60
    assert bram["reality_points"] == 27


@pytest.mark.parametrize(("name", "key"), [("Focus", "Focus"), ("focus", "focus (trait 1)")])
def test_a_trait_named_like_a_resource_stays_apart(name, key):
    mara = character(traits=[trait(name, 70)])
    assert [mara.play("roll", 20, stat=stat).result["target"] for stat in (key, "focus")] == [70, 30]
    assert mara["marks"] == {key: 1, "focus": 1}


def test_marks_follow_a_trait_as_it_is_retyped():
    mara = character(marks={"Pilot": 2})
    for typed in ("", "S", "Sailor"):
        mara.edit(traits=[trait(typed, 47)])
    assert mara["marks"] == {"Sailor": 2}
    mara.edit(traits=[])
    assert mara["marks"] == {}


def test_the_latest_theme_is_the_only_one():
    mara = character(traits=[trait("Storms", 50, True), trait("Pilot", 47)])
    mara.edit(traits=[trait("Storms", 50, True), trait("Pilot", 47, True)])
    assert [row["theme"] for row in mara["traits"]] == [False, True]


def test_a_score_corrected_to_zero_leaves_its_touch():
    cyd = character(surreality=0)
    cyd.edit(surreality=-1)
    cyd.edit(surreality=0)
    assert cyd["class"] == "touched"


def test_the_surreal_age_only_with_no_reality_points():
    assert [character(reality_points=held)["ageing"] for held in (1, 0)] == [False, True]


def test_failing_to_refuse_leads_to_the_roll():
    bram = character()
    assert not bram.play("refuse", 30, mercy="survival").offers
    assert bram.take(bram.play("refuse", 31, mercy="survival").offers[0], 10).result["survives"]


def test_zero_karma_does_not_beat_zero():
    assert not character().play("karma", 10, stake=0, against=0).result["stands"]


def test_a_refund_returns_to_the_pools_that_paid_and_keeps_the_boost():
    bram = character(psi_points=3)
    bram.play("karma", 10, stake=5, boost={"reality": 1})
    bram.play("karma", 10, stake=1)
    bram.play("came_true", row=1)
    bram.play("refund", row=0)
    assert bram["psi_points", "reality_points", "ledger"] == (3, 28, [])


def test_a_paid_failure_includes_the_permanent_point():
    mara = character({"failed_miracle": "paid"})
    mara.play("miracle", 80, permanence="permanent")
    assert mara["psi_points", "reality_points"] == (0, 29)


def test_a_miracle_warns_before_it_takes_the_last_points():
    assert character(psi_points=0, reality_points=10).button("miracle", **STORM).endswith("leaves only 1")


def test_a_favourite_is_saved_recalled_and_cast():
    mara = character()
    save, _ = mara.play("miracle", 80, **STORM, called="Storm").offers
    mara.take(save)
    mara.take(save)
    assert mara["favourites"] == [
        {"name": "Storm", "recipe": "Theme, Machines, In sense-shot, Familiar, Days 3"}
    ]
    assert mara.play("recall", row=0).form == save.args
    assert mara.play("cast", 10, row=0).result["price"] == 9


def test_the_dearest_affordable_miracle_is_limited_by_points_and_by_scores():
    assert character(reality_points=4).says("afford now costs 14")
    assert character(reality_points=90).says("afford now costs 40")


def test_a_boost_point_is_worth_less_near_the_top():
    assert character(traits=[trait("Pilot", 95)]).says("adds 10%, but 3% to Pilot")


@pytest.mark.parametrize(
    ("scores", "pool", "tone"),
    [
        ((30, 10), "score", "good"),
        ((29, 10), "score", "bad"),
        ((30, 10), "third", "bad"),
        ((0, 99), "score", "bad"),
    ],
)
def test_the_calculator_says_whether_the_price_can_be_paid(scores, pool, tone):
    asked = {"permanence": "days", "days": 40, "surreality": scores[0], "psi": scores[1]}
    assert (
        rulebook_of(bundled()[LIFE]).verdicts["miracle"](rules(LIFE, reality_pool=pool), asked).tone == tone
    )


def test_the_smaller_pool_rounds_down_and_a_rest_lowers_nothing():
    mara = character({"reality_pool": "third"}, surreality=32, reality_points=0, psi_points=15)
    mara.play("rest")
    assert mara["reality_points", "psi_points"] == (10, 15)


def test_the_real_regenerate_even_with_no_psi():
    cyd = character(surreality=0, psi=0, **EMPTY)
    cyd.play("rest")
    assert cyd["effort_points"] == 10


def test_minutes_gone_keep_their_fraction_and_the_vanished_lose_all_day():
    assert character(surreality=-3, **EMPTY)["minutes_gone"] == 43.2
    assert character(surreality=-100)["minutes_gone", "vanished"] == (1440, True)
    assert character(surreality=-20, **EMPTY).says("4 h 48 min a day (the text rounds to 5 h)")


def test_a_shift_reports_what_really_moved():
    moved = character(surreality=-90, reality_points=2).play("shift", surreality=-30, reality_points=-5)
    assert moved.result["moved"] == {"surreality": -10, "reality_points": -2}


@pytest.mark.parametrize(("dice", "moved"), [((30, 31), 5), ((30, 30), 0), ((31, 31), 0), ((31, 30), 0)])
def test_a_drain_needs_a_win_and_a_loss(dice, moved):
    mara, bram = character(amount=5, cost=1), character()
    assert mara.button("reality_combat", other=bram) == "works: 21%, 4.68 tries on average"
    mara.play("reality_combat", *dice, other=bram)
    assert (mara["surreality", "reality_points"], bram["surreality"]) == ((30 + moved, 29), 30 - moved)
    assert bool(bram["marks"]) == (dice[1] == 30)


def test_the_unconscious_resist_robbery_but_not_a_gift():
    mara, bram = character(), character(unconscious=True)
    assert not mara.play("reality_combat", 10, 10, other=bram).result["works"]
    assert mara.play("reality_combat", 10, other=bram, direction="give").result["works"]


def test_a_willing_pair_must_include_one_of_the_surreal():
    cyd = character(surreality=0)
    assert "must be Surreal" in cyd.button("transfer", other=character(surreality=-1))
    assert cyd.play("transfer", other=character()).result == {"moved": 1}


def test_the_surreal_contest_involvement_with_involvement_however_high_their_psi():
    assert character(psi=20).play("involve", 50, aim="resist").result["stat"] == "involvement"


def test_of_two_themes_given_at_once_the_first_stays():
    both = character(traits=[trait("Storms", 50, True), trait("Pilot", 47, True)])
    assert [row["theme"] for row in both["traits"]] == [True, False]


def test_the_real_contest_involvement_with_psi():
    contest = character().play("contest", 10, 43, other=character(surreality=0, psi=14))
    assert (contest.result["defence"]["target"], contest.result["works"]) == (42, True)


@pytest.mark.parametrize(
    ("ruling", "roll", "focus"), [("over", 30, 10), ("over", 31, 11), ("under", 30, 11), ("under", 31, 10)]
)
def test_a_resource_learns_against_its_multiple(ruling, roll, focus):
    mara = character({"learn_roll": ruling}, marks={"focus": 1})
    mara.play("learn", roll)
    assert mara["focus"] == focus


def test_theme_work_can_ask_at_each_pass():
    mara = character(traits=[trait("Storms", 50, True)], marks={"Storms": 3}, theme_to="ask")
    mara.play("learn", 51)
    to_theme, to_surreality = mara.notices()[-1].offers
    mara.take(to_theme, 51, 52)
    mara.take(to_surreality)
    assert (mara["traits"][0]["level"], mara["surreality", "marks", "theme_passed"]) == (51, (31, {}, False))


def test_the_worksheets_follow_the_rules():
    assert Sheet(f"{LIFE}/sousreal", surreality=-15, psi=14)["reality", "psi_now", "minutes_gone"] == (
        85,
        0,
        216,
    )
    assert Sheet(f"{LIFE}/sousreal", points=1)["minutes_gone"] == 0
    gift = Sheet(f"{LIFE}/reality-combat", attack=30, attack_boost=9, gift=True, unconscious=True)
    assert gift["defence", "chance"] == ("nothing", "61.00%")


def test_a_new_characters_named_traits_take_the_suggested_levels():
    sheet = character(name="Mara", traits=[trait("Storms", 0), trait("Pilot", 47), trait("", 0)])
    sheet.play("create")
    assert [one["level"] for one in sheet["traits"]] == [55, 47, 0]


@pytest.mark.parametrize(("gift", "after"), [(False, 25), (True, 35)])
def test_a_failed_resist_offers_what_moves(gift, after):
    sheet = character(amount=5)
    assert [offer.label for offer in sheet.play("resist", 10, gift=gift).offers] == ["Again"]
    surreality, points, _ = sheet.play("resist", 80, gift=gift).offers
    sheet.take(surreality)
    assert sheet["surreality", "reality_points"] == (after, 30)
    sheet.take(points)
    assert sheet["surreality", "reality_points"] == (after, after)


def test_an_aspect_has_no_button_that_only_rolls():
    sheet = character(traits=[trait("Fog", 55, theme=True)])
    stat = sheet.sheet_type.move("roll").asks["stat"]
    buttons = sheet.sheet_type.options("stat", stat, sheet.state)
    assert list(buttons.values()) == ["★\xa0Fog 55", "Effort 30", "Focus 30", "Psi 30", "Surreality 30"]


def test_a_rolls_bar_is_its_chance_to_win():
    sheet = character()
    critical, plain = preview(sheet.sheet_type, sheet.state, "roll", {"stat": "Pilot"}).chances.shares
    assert (critical.chance * 100, plain.chance * 100) == (5, 43)


def test_the_first_sentence_of_a_sousreal_notice_is_short_enough_for_a_chip():
    firsts = [notice.text.partition(". ")[0] for notice in character(surreality=-15, **EMPTY).notices()]
    assert firsts[:2] == ["Sousreal: Reality 85", "Out of points"]
