# Roll a d20 under a stat. Damage passes armour, then hit points, then Might. Gear takes slots.
title: Deep Barrow
numbers:
  slots: 6
  most_armour: 3

tables:
  names: [Ansa, Brock, Cael, Dunna]
  looks: [Gaunt, Weathered]
  finds: [Chalk, Crowbar, Mirror]
  scars: [A split lip, A limp]

sheets:
  character:
    fields:
      name: { table: names }
      might: { type: track, start: 3d6 }
      grace: { type: track, start: 3d6 }
      hp: { type: track, label: HP, start: d6 }
      coins: { start: 2d6 * 10, min: 0 }
      starving: tick
      look: { table: looks }
      other_look: { table: looks }
      scar: text
      gear:
        rows: 4
        moves: [strike, use]
        columns:
          item: text
          bulk: { default: 1, min: 0 }
          damage: dice
          protection: number
          worn: tick
          uses: { type: track, of: 3 }
        start:
          - { item: Spear, damage: d8, bulk: 2 }
          - { item: Torch, uses: d3 }
          - "[[finds]]"
    derived:
      burdened: { formula: load >= slots, options: { 0: No, 1: Yes } }
      load: sum(gear.bulk)
      armour: min(worn_armour, most_armour)
      worn_armour: { over: gear, formula: protection * worn }
    moves:
      save:
        asks:
          stat: { options: [might, grace] }
          edge: { options: { d20: Even, 2d20kl1: Favoured, 2d20kh1: Hindered } }
        each: stat
        roll: edge
        outcomes:
          - { when: roll = 1 or (roll <= stat and roll != 20), label: Saved, tone: good }
          - { label: Failed, tone: bad }
      hurt:
        label: Take damage
        asks:
          damage: { min: 0 }
        each: damage
        let:
          through: max(damage - armour, 0)
          overflow: max(through - hp, 0)
        effects:
          hp: hp - through
          might: might - overflow
        outcomes:
          - { when: through = 0, label: Turned aside }
          - { when: overflow >= might, label: Dead, tone: bad }
          - { when: overflow > 0, label: Wounded, tone: bad, then: hold_on }
          - { when: through = hp, label: Scarred, effects: { scar: "[[scars]]" }, text: "[[name]] has [[scar]]." }
          - Shaken
      hold_on:
        roll: d20
        outcomes:
          - { when: roll <= might, label: Still standing }
          - { label: Down, tone: bad }
      drain:
        asks:
          stat: { options: [might, grace] }
        effects:
          stat: stat - d4
      strike: damage
      use:
        needs:
          uses > 0: The [[item]] has no uses.
        effects:
          uses: uses - 1
        outcomes:
          - { when: uses = 1, label: Used up, remove: true }
      tire:
        needs:
          load < slots: Drop something first.
        add:
          gear: Weariness
      rest:
        needs:
          not starving: You must eat before you can rest.
        effects:
          hp: hp + 100

  monster:
    gm: true
    fields:
      hp: { type: track, label: HP }
      armour: number
      bite: dice
    moves:
      maul:
        against: true
        roll: bite
        effects:
          other.hp: other.hp - max(roll - other.armour, 0)

ready:
  monster:
    - { name: Barrow hound, hp: 5, armour: 1, bite: d6, text: It digs up what you buried. }
    - { name: Root wight, hp: 9, bite: d10 }
