# One number: roll under it for wits, over it for whiskers.
title: Wits and Whiskers

sheets:
  character:
    fields:
      number: { min: 2, max: 5, start: d4 + 1 }
      snacks: { options: [d8, d6, d4, gone] }
    asks:
      prepared: tick
      expert: tick
    moves:
      wits:
        roll: count((1 + prepared + expert)d6 <= number)
        outcomes: &results
          - { when: count(faces = number) > 0, label: Insight, tone: great }
          - { when: 0, label: Mishap, tone: bad }
          - { when: 1, label: Barely }
          - { when: 2+, label: Neatly, tone: good }
      whiskers:
        roll: count((1 + prepared + expert)d6 >= number)
        outcomes: *results
      go_feral:
        effects:
          number: number - 1
      nibble:
        needs:
          not snacks.gone: There is nothing left.
        roll: snacks
        outcomes:
          - { when: 3+, label: Plenty }
          - { when: snacks.d8, label: Fewer, effects: { snacks: d6 } }
          - { when: snacks.d6, label: Fewer, effects: { snacks: d4 } }
          - { label: Gone, effects: { snacks: gone } }
