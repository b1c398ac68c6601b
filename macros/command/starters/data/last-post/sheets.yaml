# Every move that is `like: post` has this offer and these three outcomes.
rolls:
  post:
    rule: index.md#moves
    offers:
      stamp:
        label: Call in favours
        asks: { amount: { min: 1 } }
        pay: { stamps: amount }
        change: { roll: roll + amount }
    outcomes:
      10+: { label: First class, tone: good }
      7-9: { label: Postage due, tone: odd }
      6-: { label: Astray, tone: bad, effects: { xp: xp + 1 } }

sheets:
  character:
    title: Carrier
    fields:
      name: { table: names }
      playbook: { from: playbooks }
      look: { table: looks }
      bold: { min: -1, max: 3 }
      kind: { min: -1, max: 3 }
      keen: { min: -1, max: 3 }
      odd: { min: -1, max: 3 }
      wear: { type: track, of: most_wear }
      stamps: { type: track, of: 3, default: 2 }
      xp: { label: XP, min: 0 }
      knacks: { type: set, from: knacks, only: knacks.playbook = playbook }
      marks:
        type: set
        help: Each takes 1 from a stat until you go home.
        options:
          shaken: { bonus: { bold: -1 } }
          bitter: { bonus: { kind: -1 } }
          weary: { bonus: { keen: -1 } }
          haunted: { bonus: { odd: -1 } }
      bag:
        label: Mailbag
        columns: { letter: text, sender: text, damaged: tick }
        start: &letter { letter: "To [[addressees]]", sender: "From [[senders]]" }
        moves: [deliver]
      notes: notes

    asks:
      help: { label: Help or hindrance, min: -2, max: 2 }

    whenever:
      wear >= max_wear: { text: The road leaves its mark., effects: { wear: 0 }, then: take_mark }
    notices:
      count(marks) = 4: You can walk no more. Hand on your bag.
      xp >= advance_cost: { text: You have earned an advance., tone: good, then: advance }

    moves:
      create:
        label: Make a carrier
        steps:
          - pick: playbook
          - { share: 1, among: [bold, kind, keen, odd], most: 2 }
          - { pick: knacks, choose: 1 }
      press_on:
        like: post
        help: When you go through danger.
        roll: 2d6 + bold + help
        choices:
          unhurt: { label: You are unhurt, effects: { wear: wear - 1 } }
          quick: { label: You lose no time }
          unseen: { label: Nothing follows you }
        outcomes:
          First class: { text: You are through., effects: { wear: wear + 1 }, choose: 2 }
          Postage due: { text: You are through., effects: { wear: wear + 1 }, choose: 1 }
          Astray: { text: "[[troubles]]", effects: { wear: wear + 2 } }
      knock:
        like: post
        help: When you ask a stranger for something.
        roll: 2d6 + kind + help
        choices:
          free: { label: They ask nothing back }
          bed: { label: They feed you too (−1 Wear), when: wear > 0, effects: { wear: wear - 1 } }
          friend: { label: They will remember you kindly (+1 Stamp), effects: { stamps: stamps + 1 } }
        outcomes:
          First class: { text: They agree., choose: 2 }
          Postage due: { text: They agree., choose: 1 }
          Astray: The door shuts, and word goes round.
      read_the_road:
        like: post
        help: When you study a place or a person.
        roll: 2d6 + keen + help
        choices:
          way: { label: "Which way did they go?" }
          wrong: { label: "What is not as it seems?" }
          want: { label: "What is wanted here?" }
          safe: { label: "Where is it safe?" }
        outcomes:
          First class: { text: The GM answers truly., choose: 2 }
          Postage due: { text: The GM answers truly., choose: 1 }
          Astray: Something has been studying you.
      cross_over:
        like: post
        help: When you step off the map.
        roll: 2d6 + odd + help
        choices:
          near: { label: You arrive where you meant to }
          back: { label: You know the way back }
          whole: { label: You leave nothing behind }
        outcomes:
          First class: { choose: 2 }
          Postage due: { choose: 1 }
          Astray: { text: "You come out at [[places]].", effects: { wear: wear + 1 } }
      deliver:
        like: post
        rule: index.md#delivering
        roll: 2d6 + kind - damaged + help
        remove: true
        choices:
          peace: { label: It brings them peace (+2 XP), effects: { xp: xp + 2 } }
          tip: { label: They owe the Post (+2 Stamps), effects: { stamps: stamps + 2 } }
          reply: { label: There is a reply (+1 XP), effects: { xp: xp + 1 }, add: { bag: "A reply to the sender" } }
        outcomes:
          First class: { choose: 2 }
          Postage due: { choose: 1 }
          Astray: It is bad news, and they blame the carrier.
      collect:
        label: Collect a letter
        add: { bag: *letter }
      take_mark:
        label: Take a mark
        pick: marks
        choose: 1
      go_home:
        rule: index.md#wear
        needs: { count(bag) = 0: There is still post in your bag. }
        effects: { wear: 0, marks: none }
      advance:
        rule: index.md#advances
        pay: { xp: advance_cost }
        choose: 1
        choices:
          stat: { label: Raise a stat, share: 1, among: [bold, kind, keen, odd], most: 3 }
          knack: { label: Learn a knack, when: count(knacks) < 3, pick: knacks, choose: 1 }

    pinned: [wear, stamps, marks]
    subtitle: [playbook, look]
    summary: [playbook, bold, kind, keen, odd]
    hidden: [take_mark]
    sections:
      - { tab: Moves, grid: 2, show: [press_on, knock, read_the_road, cross_over] }
      - { show: [help, gallop, stable, wind, steam_open, kettle, ask_the_dead] }
      - { show: [wear, stamps, marks] }
      - { tab: Bag, show: [bag, collect, go_home] }
      - { tab: Carrier, grid: 4, show: [bold, kind, keen, odd] }
      - { show: [playbook, knacks, xp, advance] }
      - { tab: Notes, show: [look, notes] }
