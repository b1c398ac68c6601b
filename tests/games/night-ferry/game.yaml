# 2d6 plus a stat, in three bands.
title: Night Ferry
rulings:
  learn_from_misses: { value: yes, help: Whether a miss earns experience. }

tables:
  omens:
    1-2: The far bank is gone
    3: "[[d4]] more passengers than tickets"

calculators:
  crossing:
    unit: obol
    factors:
      distance:
        choices: { near: 1, far: 3 }
      cargo:
        choices:
          none: 0
          souls: { price: 2, per: passengers }

priced:
  crossing:
    - { name: The wedding party, distance: far, cargo: souls, passengers: 4 }

sheets:
  character:
    fields:
      calling: { options: [Pilot, Stoker], start: random }
      keel: { start: "if(calling.Pilot, 2, 0)" }
      heart: { start: 2 - keel }
      xp: { label: XP, min: 0 }
      level: { default: 1 }
      obols: { default: 5, min: 0 }
      harm: { type: track, max: 3 }
      notes: notes
    asks:
      forward: { min: -3, max: 3 }
    moves:
      brave:
        asks:
          stat: { options: [keel, heart] }
          water: { options: { 0: Calm, -1: Choppy, -2: Storm } }
        roll: 2d6 + stat + water + forward
        outcomes:
          10+: Clean
          7–9: { label: Costly, effects: { harm: harm + 1 } }
          6 or less:
            label: Miss
            tone: bad
            text: "[[omens]]."
            effects:
              xp: xp + learn_from_misses
      wager:
        let:
          tide: d10
          wind: d10
        roll: d6 + heart
        outcomes:
          - { when: roll > tide and roll > wind, label: Both }
          - { when: roll > tide or roll > wind, label: One }
          - { when: otherwise, label: Neither }
      advance:
        needs: xp >= level + 2
        effects:
          level: level + 1
          xp: xp - level - 2
        text: You are level [[level]].
      cross:
        calculator: crossing
        needs:
          obols >= price: The fare is [[price]], and you have [[obols]].
        effects:
          obols: obols - price

examples:
  costly:
    sheet: character
    move: brave
    state: { keel: 1 }
    with: { stat: keel, water: -1 }
    dice: [4, 3]
