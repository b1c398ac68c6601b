# Moves that are `like` this roll share it.
rolls:
  check:
    let:
      die: if(edge.hindered or free_slots < 0, 2d20kl1, if(edge.helped, 2d20kh1, d20))

sheets:
  character:
    title: Delver
    fields:
      name: { table: names }
      class: { from: classes }
      past: { table: pasts }
      level: { min: 1, max: top_level, default: 1 }
      xp: { label: XP, min: 0 }
      might: { min: -1, max: 5 }
      grace: { min: -1, max: 5 }
      wits: { min: -1, max: 5 }
      will: { min: -1, max: 5 }
      hp: { type: track, label: HP }
      wounds: { type: track, of: 3 }
      talents: { from: talents, limit: (level + 1) / 2, only: talents.class = class }
      spell_slots: { type: track, short: Spells, of: slots_by_level, when: class.magic }
      spells:
        when: class.magic
        columns:
          spell: { from: spells, only: spell.class = class and spell.level <= level }
        moves: [cast]
      weapons:
        columns: { weapon: { from: weapons }, damage: dice }
        moves: [attack]
      pack:
        columns: { item: { from: gear }, slots: { min: 0, default: 1 } }
        start: [Rope, Rations, "[[oddments]]"]
      lantern: { options: { d8: d8, d6: d6, d4: d4, out: Out } }
      silver: { min: 0, start: 3d6 }
      notes: notes

    derived:
      guard: base_guard + grace
      slots_by_level: { formula: level, cases: { 1: 2, 2-3: 3, 4+: 5 } }
      load: { over: weapons, formula: weapon.slots }
      free_slots: base_slots + might - load - sum(pack.slots)

    asks:
      edge: { options: { even: Even, helped: Helped, hindered: Hindered } }
      target: { min: 1, default: 12 }

    whenever:
      hp = 0 and max_hp > 0: { text: You fall., effects: { wounds: wounds + 1 } }
    notices:
      wounds = 3: The bell rings once for you. You are dead.
      hp = 0 and max_hp > 0 and wounds < 3: { text: "You are down.", then: cling }
      free_slots < 0: "Overloaded: all your rolls are hindered."
      lantern.out: Your lantern is out.
      xp >= xp_step * level and level < top_level: { text: You can gain a level., tone: good, then: level_up }

    moves:
      create:
        label: Make a delver
        steps:
          - pick: class
          - { place: [3, 2, 1, 0], among: [might, grace, wits, will] }
          - pick: talents
          - { when: class.magic, pick: spells, choose: 2 }
          - effects: { hp: class.toughness + might, spell_slots: slots_by_level }
      test:
        like: check
        rule: index.md#tests
        asks: { stat: [might, grace, wits, will] }
        each: stat
        titled: false
        roll: die + stat
        outcomes:
          die = 20: { label: Triumph, tone: great }
          die > 1 and roll >= target: { label: Pass, tone: good }
          otherwise: { label: Fail, tone: bad }
      attack:
        like: check
        rule: index.md#fights
        let: { dealt: damage }
        roll: die + if(weapon.heft = "Light", max(might, grace), might)
        outcomes:
          die = 20: { label: Critical, tone: great, text: "[[2 * dealt]] damage." }
          die > 1 and roll >= target: { label: Hit, tone: good, text: "[[dealt]] damage." }
          otherwise: { label: Miss, tone: bad }
      cast:
        like: check
        rule: index.md#spells
        needs: { spell_slots > 0: You have no spell slots left. }
        roll: die + max(wits, will)
        text: "[[spell.text]]"
        outcomes:
          die = 1: { label: Overheard, tone: bad, text: "[[echoes]]", effects: { spell_slots: spell_slots - 1 } }
          roll >= 14 + spell.level: { label: Slot kept, tone: good }
          otherwise: { label: Slot spent, effects: { spell_slots: spell_slots - 1 } }
      hurt:
        label: Take damage
        rule: index.md#falling
        asks: { damage: { min: 1 } }
        each: damage
        effects: { hp: hp - damage }
        outcomes:
          damage >= hp: { label: Down, tone: bad }
          otherwise: Still standing
      cling:
        label: Cling on
        like: check
        rule: index.md#falling
        when: hp = 0 and wounds < 3
        roll: die + will
        outcomes:
          12+: { label: Up again, tone: good, effects: { hp: 1 } }
          6-11: Still down
          5-: { label: Slipping, tone: bad, effects: { wounds: wounds + 1 } }
      burn:
        label: Burn oil
        rule: index.md#the-bell
        needs: { not lantern.out: Your lantern is out. }
        roll: lantern
        outcomes:
          1-2: { label: It gutters, tone: bad, effects: { lantern: next } }
          3+: It burns on
      camp:
        rule: index.md#rest
        asks: { meal: { row: pack, only: meal.item = "Rations" } }
        each: meal
        remove: true
        roll: class.hit_die + level
        effects: { hp: hp + roll, spell_slots: spell_slots + 1 }
        outcomes: { otherwise: Rested }
      surface:
        label: Rest in town
        rule: index.md#rest
        effects: { hp: max_hp, wounds: wounds - 1, spell_slots: slots_by_level, lantern: d8 }
      level_up:
        rule: index.md#levels
        when: level < top_level
        pay: { xp: xp_step * level }
        effects: { level: level + 1, max_hp: max_hp + class.hit_die }
        steps:
          - { share: 1, among: [might, grace, wits, will], most: 5 }
          - pick: talents
          - { when: class.magic, pick: spells }

    pinned: [hp, guard, spell_slots]
    subtitle: [class, past]
    summary: [class, level, hp, guard, might, grace, wits, will]
    hidden: [slots_by_level, load, cling]
    sections:
      - { tab: Play, show: [test, target, edge] }
      - { show: [weapons] }
      - { show: [hurt, wounds] }
      - { tab: Powers, show: [spell_slots, spells, talents] }
      - { tab: Pack, show: [lantern, burn] }
      - { show: [free_slots, silver, pack] }
      - { title: Rest, show: [camp, surface] }
      - { tab: Delver, grid: 4, show: [might, grace, wits, will] }
      - { show: [level, xp, level_up, class, past, notes] }

  monster:
    gm: true
    page: gm.md
    fields:
      hp: { type: track, label: HP }
      guard: { default: 10 }
      skill: { min: 0 }
      damage: { type: dice, default: d6 }
      nerve: { min: 2, max: 12, default: 7 }
    summary: [hp, guard, skill, damage, nerve]
    notices:
      hp = 0 and max_hp > 0: Slain
    moves:
      attack:
        against: character
        let: { die: d20, dealt: damage }
        roll: die + skill
        outcomes:
          die = 20: { label: Critical, tone: great, effects: { other.hp: other.hp - 2 * dealt } }
          die > 1 and roll >= other.guard: { label: Hit, tone: good, effects: { other.hp: other.hp - dealt } }
          otherwise: { label: Miss, tone: bad }
      hurt:
        label: Take damage
        asks: { amount: { min: 1 } }
        each: amount
        effects: { hp: hp - amount }
      morale:
        roll: 2d6
        outcomes:
          roll <= nerve: Fights on
          otherwise: { label: Flees, tone: odd }
