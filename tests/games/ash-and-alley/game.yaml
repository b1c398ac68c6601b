# A pool of d6s read by its highest die, with a stress track.
title: Ash and Alley
numbers:
  breaking_point: 6

tables:
  cracks: [Cold, Haunted, Reckless]

sheets:
  character:
    fields:
      sneak: { min: 0, max: 4, default: 1 }
      sway: { min: 0, max: 4 }
      stress: { type: track, of: breaking_point }
      cracks:
        columns: { crack: text }
    moves:
      act:
        asks:
          action: { options: [sneak, sway] }
          push: tick
          footing: { options: [steady, desperate] }
        each: action
        let:
          pool: action + push
        roll: if(pool > 0, (pool)d6kh1, 2d6kl1)
        effects:
          stress: stress + 2 * push
        outcomes:
          - { when: pool > 0 and count(faces = 6) >= 2, label: Flawless, tone: great }
          - { when: 6, label: Clean, tone: good }
          - { when: 4-5, label: Messy }
          - when: 1-3
            label: Botched
            tone: bad
            effects:
              stress: stress + if(footing = "desperate", 2, 1)
      endure:
        roll: (sneak + 1)d6kh1
        let:
          cost: 6 - roll
        outcomes:
          - when: stress + cost >= breaking_point
            label: Cracked
            effects: { stress: 0 }
            add: { cracks: "[[cracks]]" }
          - label: Endured
            effects:
              stress: stress + cost
