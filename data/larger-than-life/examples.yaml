# Each is played by the engine, with these dice, when the site is built.
examples:
  roll:
    sheet: character
    text: Mara, with Pilot 47, lands in a gale. The GM sets the roll at −20.
    state: &mara
      effort: 8
      focus: 10
      psi: 7
      surreality: 45
      effort_points: 8
      focus_points: 10
      psi_points: 7
      reality_points: 45
      traits:
        - { name: Pilot, level: 47 }
        - { name: Storms, level: 50, theme: true }
    move: roll
    with: { stat: Pilot, modifier: -20 }
    dice: [25]
  boost:
    sheet: character
    text: Mara flies under a bridge, and spends 2 focus points to make sure of it.
    state: *mara
    move: roll
    with: { stat: Pilot, boost: { focus: 2 } }
    dice: [6]
  needless:
    sheet: character
    text: Bram, with Surreality 30, would rather not breathe today.
    state: &bram { surreality: 30, psi: 10, psi_points: 10, reality_points: 30 }
    move: needless_roll
    dice: [52]
  heal:
    sheet: character
    text: Bram has lost an eye, which is not the sort of thing that grows back.
    state: *bram
    move: heal
    with: { irrecoverable: true }
  survive:
    sheet: character
    text: Bram, with Surreality 30 and points to spare, is shot through the heart.
    state: *bram
    move: survive
    dice: [58]
  karma:
    sheet: character
    text: Bram stakes 4 on the duke's downfall, and no other Karma is in the way.
    state: *bram
    move: karma
    with: { stake: 4 }
    dice: [17]
  karma-tie:
    sheet: character
    text: Bram stakes 4 on the duke's downfall, but someone has already staked 4 on his long life.
    state: *bram
    move: karma
    with: { stake: 4, against: 4 }
    dice: [17]
  miracle:
    sheet: character
    text: Mara, whose Theme is Storms, calls one down for 3 days, and boosts the roll with 2 reality points.
    state: *mara
    move: miracle
    with:
      called: The storm
      trait: theme
      workability: powered
      remove: sense-shot
      familiarity: familiar
      permanence: days
      days: 3
      boost: { reality: 2 }
    dice: [60]
  permanent-miracle:
    sheet: character
    text: Mara gives the village that she can see below her a rain cloud of its own, for ever.
    state: *mara
    move: miracle
    with:
      called: The cloud
      trait: theme
      workability: impossible
      remove: sense-shot
      familiarity: familiar
      permanence: permanent
    dice: [33]
  resist:
    sheet: character
    text: The Collector wins his Dynamics roll against Cyd, who is Real and has Psi 14.
    state: { psi: 14 }
    move: resist
    dice: [77]
  drained:
    sheet: character
    text: The GM rules that the Collector takes 15 Surreality from Cyd, who had none.
    state: { psi: 14 }
    move: shift
    with: { surreality: -15 }
  sousreal-rest:
    sheet: character
    text: Cyd, at Surreality −15 with Psi 14, has spent every point and tries sleeping on it.
    state: { effort: 12, focus: 14, psi: 14, surreality: -15 }
    move: rest
  learn:
    sheet: character
    text: Mara ends a session with 2 learn rolls on Surreality and 1 on her Theme, whose gain she gives to Surreality.
    state:
      surreality: 45
      traits: [{ name: Storms, level: 50, theme: true }]
      marks: { surreality: 2, Storms: 1 }
    move: learn
    with: { theme_to: surreality }
    dice: [81, 46, 72]
