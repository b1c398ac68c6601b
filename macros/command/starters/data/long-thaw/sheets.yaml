# A move that is `like: effort` has these dice, the push and the outcomes. It says which skill it uses.
rolls:
  effort:
    rule: index.md#rolling
    let:
      training: 0
      grit_dice: (grit)d6
      skill_dice: (training + help)d6
      gear_dice: (gear)d6
    roll: count(grit_dice = 6) + count(skill_dice = 6) + count(gear_dice = 6)
    offers:
      push:
        reroll: { grit_dice: 2-5, skill_dice: 1-5, gear_dice: 2-5 }
        effects:
          grit: grit - count(grit_dice = 1)
          gear: gear - count(gear_dice = 1)
    outcomes:
      2+: { label: Well done, tone: great }
      1: { label: Done, tone: good }
      0: { label: Setback, tone: bad }

sheets:
  character:
    title: Walker
    fields:
      name: { table: names }
      seeking: { table: homes }
      grit: { type: track, of: 4, default: 4 }
      gear: { type: track, of: 3, default: 2 }
      food: { type: track, of: 5, default: 4, style: dots }
      hope: { type: track, of: 5, default: 3, style: dots }
      trek: &skill { min: 0, max: 4 }
      hunt: *skill
      mend: *skill
      talk: *skill
      lessons: { min: 0 }
      cards: { from: cards, limit: 3 }
      roads:
        columns:
          road: text
          length:
            options:
              near: { pace: 4, worth: 1 }
              far: { pace: 2, worth: 3 }
              remote: { pace: 1, worth: 6 }
          progress: { type: track, of: road_length }
        start: [{ road: "To [[landmarks]]", length: near }]
        moves: [travel, arrive]
      journal: notes

    asks:
      help: { label: Extra dice, min: -2, max: 3 }

    whenever:
      grit = 0: { text: "You drop, and get up again on hope alone.", effects: { grit: 1, hope: hope - 1 } }
    notices:
      hope = 0: You can go no further. Say where you settle.
      food = 0: You have nothing to eat.
      lessons >= lesson_cost: { text: You have learned something., tone: good, then: learn }

    moves:
      create:
        label: Make a walker
        steps:
          - { place: [3, 2, 1, 0], among: &skills [trek, hunt, mend, talk] }
          - { pick: cards, choose: 1 }
      dare:
        like: effort
        asks: { skill: *skills }
        each: skill
        titled: false
        let: { training: skill }
      travel:
        like: effort
        rule: index.md#roads
        needs: { progress < road_length: You are there. Arrive. }
        let: { training: trek }
        effects: { progress: progress + roll * length.pace }
        outcomes:
          Well done: "You find [[sights]]."
          Done: { effects: { food: food - 1 } }
          Setback: { text: "[[hardships]]", effects: { food: food - 1, grit: grit - 1 } }
      arrive:
        rule: index.md#roads
        roll: d12
        outcomes:
          roll <= progress:
            label: You arrive
            tone: great
            effects: { lessons: lessons + length.worth, hope: hope + 1 }
            remove: true
          otherwise: { label: Not yet, tone: bad, effects: { progress: progress - 3, hope: hope - 1 } }
      set_out:
        rule: index.md#roads
        asks: { distance: [Near, Far, Remote] }
        each: distance
        add: { roads: { road: "To [[landmarks]]", length: "[[distance]]" } }
      forage:
        like: effort
        rule: index.md#camp
        let: { training: hunt }
        effects: { food: food + 2 * roll }
        outcomes:
          Setback: { text: "[[hardships]]", effects: { grit: grit - 1 } }
      repair:
        like: effort
        rule: index.md#camp
        let: { training: mend }
        effects: { gear: gear + roll }
        outcomes:
          Setback: { text: It takes all day., effects: { food: food - 1 } }
      sleep:
        label: Eat and sleep
        rule: index.md#camp
        pay: { food: 1 }
        effects: { grit: grit + 2 }
      story:
        label: Tell of home
        like: effort
        rule: index.md#camp
        let: { training: talk }
        outcomes:
          Well done: { effects: { hope: hope + 2 } }
          Done: { effects: { hope: hope + 1 } }
          Setback: { text: You cannot remember how it went., effects: { hope: hope - 1 } }
      learn:
        rule: index.md#lessons
        pay: { lessons: lesson_cost }
        choose: 1
        choices:
          skill: { label: Raise a skill, share: 1, among: *skills, most: 4 }
          card: { label: Take a card, when: count(cards) < 3, pick: cards, choose: 1 }
          dog: { label: Teach the dog, when: has.dog and count(dog_gifts) < 2, pick: dog_gifts, choose: 1 }
          elk: { label: Teach the elk, when: has.elk and count(elk_gifts) < 2, pick: elk_gifts, choose: 1 }
          map: { label: Study the map, when: has.old_map and count(map_gifts) < 2, pick: map_gifts, choose: 1 }
          fiddle: { label: Practise, when: has.fiddle and count(fiddle_gifts) < 2, pick: fiddle_gifts, choose: 1 }

    pinned: [grit, gear, food, hope]
    subtitle: [seeking]
    summary: [trek, hunt, mend, talk, cards]
    sections:
      - { tab: Road, show: [dare, help] }
      - { show: [roads, set_out] }
      - { tab: Camp, grid: 2, show: [forage, repair, sleep, story] }
      - { show: [grit, gear, food, hope] }
      - { tab: Cards, show: [cards] }
      - { tab: Walker, grid: 4, show: *skills }
      - { show: [seeking, lessons, learn, journal] }
