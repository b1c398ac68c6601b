# Each is played by the engine, with these dice, when the site is built.
# Low faces keep them playable at a table that changes to smaller dice.
examples:
  explore:
    sheet: party
    text: Ana taps the walls for a secret door, with the party's Luck untouched.
    move: explore
    dice: [4]
  veil:
    sheet: party
    text: Party Luck is down to 3 when Ben says that he had checked for that trap all along.
    state: { party_luck: 3 }
    move: explore
    dice: [4]
  recover:
    sheet: party
    text: With 7 Party Luck left, everyone sits down to a proper meal.
    state: { party_luck: 7 }
    move: recover
    dice: [4]
  attack:
    sheet: character
    text: Ben, fresh and with Luck 7, swings at a thrall.
    state: { luck: 7, max_luck: 7 }
    move: attack
    dice: [4]
  bad-thing:
    sheet: character
    text: Ana has 1 of her 6 Luck left, and attacks anyway.
    state: { luck: 1, max_luck: 6 }
    move: attack
    dice: [4]
  exactly-zero:
    sheet: character
    text: Ben has 2 of his 7 Luck left, and dives for the door.
    state: { luck: 2, max_luck: 7 }
    move: act
    dice: [2]
  growth:
    sheet: character
    text: Cy has a score of 9, 2 Luck left and 8 XP in hand.
    state: { luck: 2, max_luck: 9, xp: 8 }
    move: attack
    dice: [4]
  exploding:
    sheet: character
    text: A god forces an exploding die on Ana, who has her full 6 Luck and no XP.
    state: { luck: 6, max_luck: 6 }
    move: attack
    with: { die: d6! }
    dice: [6, 6, 1]
  flush:
    sheet: character
    text: Ana has 3 XP, and wants the fight over now.
    state: { luck: 6, max_luck: 6, xp: 3 }
    move: flush
  crowd:
    sheet: foe
    text: Ana's attack costs her 3 Luck, and there are 10 goblins in the way.
    state: { minions: 10 }
    move: wound
    with: { damage: 3 }
  minions:
    sheet: foe
    text: A boss with 15 Luck has one thrall left when a blow of 5 comes in.
    state: { luck: 15, max_luck: 15, minions: 1 }
    move: wound
    with: { damage: 5 }
