"""An evening of each game, on several phones, with the dice that were really rolled."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    HERO,
    SURREAL,
    answer,
    button,
    card,
    field,
    fill,
    press,
    put_in_play,
    reach,
    row_button,
    settle,
    shared,
    shows,
    tap,
    with_real_dice,
)


def widget(page, kind):
    return page.locator(f"form[data-sheet$='/{kind}']")


def called(within, move, face):
    tap(within, move, _dice=str(face))


def joined(phone, invitation):
    page = phone.new_page()
    page.goto(invitation)
    tap(page, "keep")
    expect(field(page, "name")).to_be_visible()
    return page


def test_an_evening_of_thin_veneer(new_phone, site):
    gm = new_phone().new_page()
    gm.goto(site + "thin-veneer/gm/")
    party, table = (widget(gm, kind) for kind in ("party", "table"))
    field(table, "sixes").check()
    invitation = shared(table)
    expect(table.locator("veneer-qr canvas")).to_be_visible()

    ana, ben, cy = (joined(new_phone(), invitation) for _ in range(3))
    for page, name, die in ((ana, "Ana", 1), (ben, "Ben", 2)):
        with_real_dice(page)
        called(page, "create", die)
        fill(page, "name", name)
        expect(field(page, "other_motive")).not_to_have_value("")
    weapon = field(ana, "weapon").input_value()
    tap(ana, "sheet.reroll", path="weapon")
    expect(field(ana, "weapon")).not_to_have_value(weapon)

    spare = gm.context.new_page()
    spare.goto(site + "thin-veneer/making-a-character/")
    cy.goto(shared(spare.locator(".v-ready").first))
    tap(cy, "keep")
    for name in ("max_luck", "luck"):
        fill(cy, name, 9)
    with_real_dice(cy)
    spare.close()

    for move, face, left in (("explore", 4, 6), ("explore", 3, 3), ("recover", 8, 10)):
        called(party, move, face)
        shows(party, party_luck=left)
    expect(card(party)).to_contain_text("capped at 10")
    tap(party, "screen.open")
    for face, left in ((5, 5), (5, 10), (2, 8)):
        called(party, "toil", face)
        shows(party, party_luck=left)
    shows(party, task_done=3)
    tap(party, "dismiss")
    expect(button(party, "dismiss")).to_have_count(0)

    foe = put_in_play(gm, "Psychic Vampire")
    tap(foe, "screen.open")
    fill(foe, "minions", 4)
    for page, face, luck, minions, boss in ((ana, 3, 3, 1, 15), (ben, 5, 2, 0, 11)):
        called(page, "attack", face)
        expect(card(page)).to_contain_text(f"Tell the RM: {face} damage")
        shows(page, luck=luck)
        tap(foe, "wound", damage=face)
        shows(foe, minions=minions, luck=boss)
    called(cy, "act", 4)
    shows(cy, luck=5, damage=0)

    expect(button(ana, "attack")).to_contain_text("bad thing: 67%")
    called(ana, "attack", 6)
    shows(ana, luck=6, xp=3, bad_thing="true", twist="true")
    expect(card(ana)).to_be_in_viewport(ratio=1)
    tap(foe, "wound", damage=6)
    press(row_button(foe, "inflict", 1))
    fill(foe, "minions", 3)
    called(ben, "attack", 2)
    shows(ben, luck=7, xp=0, bad_thing="true")
    tap(foe, "wound", damage=2)

    called(cy, "attack", 6)
    tap(cy, "undo")
    shows(cy, luck=5, xp=0)
    called(cy, "attack", 1)
    tap(foe, "wound", damage=1)
    expect(button(ana, "flush")).to_contain_text("3")
    tap(ana, "flush")
    shows(ana, luck=6, xp=0)
    tap(foe, "wound", damage=3)
    shows(foe, minions=0, luck=2)
    called(cy, "attack", 5)
    shows(cy, luck=9, xp=1, bad_thing="true")
    tap(foe, "wound", damage=5)
    shows(foe, luck=0, defeated="true")
    shows(party, party_luck=8)

    reach(ana.locator("[name=die][value='d6!']")).check()
    settle(ana)
    called(ana, "attack", 6)
    answer(ana, 6, 1)
    shows(ana, damage=13, luck=7, max_luck=7, xp=0)
    foe = put_in_play(gm, "Psychic Vampire")
    fill(foe, "damage", 13)
    tap(foe, "wound")
    shows(foe, luck=2)

    ana.goto("about:blank")
    ana.goto(site + HERO)
    shows(ana, name="Ana", luck=7)
    expect(card(ana)).to_contain_text("13 damage")


def built(page, name, shares, *traits):
    fill(page, "name", name)
    for resource, share in zip(("effort", "focus", "psi", "surreality"), shares, strict=True):
        field(page, f"create.{resource}").fill(str(share))
    for index, (trait, level) in enumerate(traits):
        fill(page, f"traits.{index}.name", trait)
        fill(page, f"traits.{index}.level", level)
    tap(page, "create")
    with_real_dice(page)
    return page


def shift(page, surreality):
    field(page, "shift.surreality").fill(str(surreality))
    tap(page, "shift")


def test_an_evening_of_larger_than_life(new_phone, site):
    mara, bram, cyd, gm = (new_phone().new_page() for _ in range(4))
    for page in (mara, bram, cyd):
        page.goto(site + SURREAL)
    gm.goto(site + "larger-than-life/gm/")
    built(mara, "Mara", (8, 10, 7, 15), ("Storms", 50), ("Pilot", 47))
    field(mara, "traits.0.theme").check()
    built(bram, "Bram", (10, 10, 10, 10))
    built(cyd, "Cyd", (12, 14, 14, 0))
    collector = gm.context.new_page()
    collector.goto(gm.url)
    press(collector.locator("button", has_text="Blank character"))
    expect(collector).to_have_url(re.compile("character"))
    built(collector, "The Collector", (5, 5, 10, 20))
    shows(mara, surreality=45, reality_points=45)
    shows(cyd, **{"class": "Real"})

    for label in ("Lower Modifier", "Raise Focus") * 2:
        reach(mara.locator(f"button[aria-label='{label}']").first).click()
    expect(button(mara, "roll", stat="Pilot")).to_contain_text("48%")
    tap(mara, "roll", stat="Pilot")
    answer(mara, 32)
    shows(mara, target=47, outcome="hit", focus_points=8, modifier=0, **{"marks.Pilot": 1})

    tap(bram, "needless_roll")
    answer(bram, 52)
    press(bram.get_by_role("button", name="Pay 1 instead"))
    shows(bram, reality_points=29)
    tap(mara, "involve", aim="self")
    answer(mara, "04")
    shows(mara, outcome="critical-hit", **{"marks.surreality": 2})

    field(bram, "stake").fill("4")
    tap(bram, "karma")
    answer(bram, 17)
    shows(bram, psi_points=6)
    secrets = widget(gm, "secrets")
    fill(secrets, "acts.0.number", 4)
    field(secrets, "stake").fill("4")
    press(row_button(secrets, "test"))
    shows(secrets, stands="false")
    press(row_button(bram, "refund"))
    shows(bram, psi_points=10)

    for name, value in (("workability", "powered"), ("remove", "sense-shot"), ("permanence", "days")):
        reach(mara.locator(f"[name={name}][value={value}]")).check()
    field(mara, "days").fill("3")
    field(mara, "called").fill("Storm")
    field(mara, "boost.reality").fill("2")
    shows(mara, price=9)
    tap(mara, "miracle")
    answer(mara, 60)
    shows(mara, target=65, psi_points=0, reality_points=41)
    press(card(mara).get_by_role("button", name="Save as a favourite"))
    shows(mara, **{"favourites.0.name": "Storm"})

    tap(bram, "survive")
    answer(bram, 58)
    shows(bram, target=60, reality_points=26)
    tap(bram, "heal", irrecoverable="true")
    shows(bram, reality_points=23)

    tap(collector, "force")
    answer(collector, 41)
    tap(cyd, "resist")
    answer(cyd, 77)
    shows(cyd, target=42, outcome="miss")
    shift(collector, 15)
    shift(cyd, -15)
    shows(collector, surreality=75)
    shows(cyd, surreality=-15, reality=85, psi_now=0, **{"class": "Sousreal"})

    for pool in ("effort_points", "focus_points", "psi_points"):
        fill(cyd, pool, 0)
    expect(cyd.locator(".v-flag", has_text="Out of points")).to_contain_text("3 h 36 min")
    tap(cyd, "rest")
    shows(cyd, effort_points=0)
    shift(mara, -15)
    shift(cyd, 15)
    shows(cyd, surreality=0, **{"class": "Touched"})
    shift(mara, 2)

    tap(mara, "learn")
    answer(mara, 90, 90, 10)
    shows(mara, surreality=33, **{"traits.1.level": 48})
    press(mara.get_by_role("button", name="Keep a backup link"))
    roster = gm.locator("form[data-form=roster]")
    field(roster, "pasted").fill(field(mara, "link").input_value())
    tap(roster, "add")
    expect(roster).to_contain_text(re.compile("Mara.*as of.*Surreality 33"))
