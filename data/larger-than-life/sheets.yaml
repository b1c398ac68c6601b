sheets:
  character:
    title: Character
    summary: [class, surreality, reality_points, psi_points]
    subtitle: [concept, class]
    pinned: [reality_points, effort_points, focus_points, psi_points, wounds, unconscious, ledger]
    card: [concept, class, traits, wounds, unconscious, surreality, reality_points, roll, reality_combat]
    hidden: [theme_passed, reality_pool, theme_work, improvise]

    fields:
      concept: { label: In a few words, help: "Anything with a mind: a ferry captain, a greyhound, a hatstand." }
      effort: { type: number, min: 0 }
      focus: { type: number, min: 0 }
      psi: { type: number, min: 0 }
      surreality: { type: number, min: -9999 }
      effort_points: { type: track, of: effort, short: Effort, moves: [rest] }
      focus_points: { type: track, of: focus, short: Focus, moves: [rest] }
      psi_points: { type: track, of: psi_now, short: Psi, moves: [miracle, karma, rest] }
      reality_points: { type: track, of: reality_pool, short: Reality pts, moves: [survive, heal, shift, rest] }
      traits:
        type: list
        default: traits
        help: What you are good at, in your own words. One may be your Theme, which makes miracles cheaper.
        columns:
          name: { label: Trait, table: traits }
          level: { type: number, min: 0 }
          theme: { type: tick }
      marks: { type: tally, label: Learn rolls earned, max: 30 }
      theme_to:
        printed: false
        type: choice
        label: A Theme's gain goes to
        options: { ask: Ask me, theme: Theme, surreality: Surreality }
      theme_passed: { type: tick, label: A Theme's gain is waiting }
      touched: { type: tick, label: Has been Surreal or Sousreal }
      needless: { type: tick, label: Needless today }
      needless_tried: { type: tick, label: Tried today }
      unconscious: { type: tick }
      wounds: { type: notes }
      involvement: { type: notes, label: Your state and your table's rulings }
      ledger:
        type: list
        label: Pending Karma
        short: Karma pending
        gm_secret: true
        moves: [came_true, refund]
        columns:
          text: { label: Decree }
          psi: { type: number, min: 0 }
          reality: { type: number, min: 0 }
      favourites:
        type: list
        moves: [cast, recall]
        columns:
          name: { label: Miracle }
          recipe: {}
      direction: { printed: false, type: choice, options: { take: Take, give: Give } }
      what: { printed: false, type: choice, options: { surreality: Surreality, reality_points: Reality points } }
      amount: { printed: false, type: number, default: 1, min: 1, help: "We suggest 1 for a sip, 5 for a bite and 10 for a feast." }
      cost: { printed: false, type: number, label: Reality points a try, min: 0 }
      adjustments:
        type: tally
        min: -9999
        help: Added to Surreality for that aspect's rolls.
        options:
          vitality: Vitality
          involvement: Involvement
          karma: Karma
          miracle: Miracle
          dynamics: Dynamics
      gifts: { type: notes }
      limitations: { type: notes }
      notes: { type: notes }
      secret: { type: notes, label: GM's notes, secret: true, help: Never part of a shared link. }

    derived:
      class: &class
        options: { surreal: Surreal, real: Real, touched: Touched, sousreal: Sousreal }
      reality: {}
      psi_now: {}
      minutes_gone: { label: Minutes gone a day }
      vanished: {}
      reality_pool: { label: Reality points after a rest }
      ageing: {}

    asks:
      modifier: { type: number, min: -9999, step: 10 }
      boost: &boost
        type: tally
        options: { effort: Effort, focus: Focus, psi: Psi, reality: Reality }
      multiplier:
        type: number
        label: Multiplier for this roll
        help: For Effort, Focus or Psi. Leave it empty for the table's ruling.
        optional: true
        min: 1
      called: { label: Name this miracle }

    moves:
      create:
        label: Make this character
        main: true
        rule: making-a-character.md
        asks:
          effort:
            <<: &share { type: number, default: creation_points / 4, min: 0 }
            label: Effort share
            help: Strength, speed and stamina.
          focus: { <<: *share, label: Focus share, help: "Attention, skill and nerve." }
          psi: { <<: *share, label: Psi share, help: "Resists the uncanny, and pays for miracles." }
          surreality: { <<: *share, label: Surreality share, help: "Works miracles. With none, you are Real." }
      improvise:
        label: Quick NPC
        each: rank
        asks:
          rank:
            type: choice
            options: { real: Real, lesser: Lesser Surreal, equal: Surreal, greater: Greater Surreal, sousreal: Sousreal }
      roll:
        each: stat
        titled: false
        uses: [modifier, boost, multiplier]
        rule: rolling.md
        asks:
          stat: { type: choice }
      rest: { label: Rest until a new day, rule: surreality.md }

      survive: { label: Survive a lethal attack, uses: [modifier, boost], rule: vitality.md }
      heal:
        each: irrecoverable
        titled: false
        rule: vitality.md
        asks:
          irrecoverable: { type: tick }
      needless_roll: { label: Roll to be Needless, uses: [modifier, boost], rule: vitality.md }
      needless_pay: { label: Pay to be Needless, rule: vitality.md }
      refuse:
        label: Focus roll to refuse
        each: mercy
        titled: false
        uses: [modifier, boost, multiplier]
        rule: vitality.md
        asks:
          mercy: { type: choice, options: { healing: Refuse to heal, survival: Choose to die } }

      involve:
        label: Involvement
        each: aim
        titled: false
        uses: [modifier, boost]
        rule: involvement.md
        asks:
          aim: { type: choice, options: { self: Change my own, other: Change another's, resist: Resist a change } }

      karma:
        label: Lay Karma
        uses: [modifier, boost]
        rule: karma.md
        asks:
          decree: {}
          stake: { type: number, min: 0, help: Paid in psi points first. }
          against: { type: number, label: Against Karma, min: 0, optional: true, help: Empty if unopposed. }
      came_true: { rule: karma.md }
      refund: { label: "Failed: refund", rule: karma.md }

      miracle:
        label: Work the miracle
        calculator: miracle
        uses: [modifier, boost, called]
        rule: miracles.md
      save_miracle: { label: Save as a favourite, calculator: miracle, uses: [called] }
      cast: { uses: [modifier, boost], rule: miracles.md }
      recall: { label: Adjust }

      resist:
        label: Resist a drain
        uses: [modifier, boost]
        rule: dynamics.md
        asks:
          gift: { type: tick, label: It is a gift }
      force:
        label: Force a transfer
        uses: [modifier, boost, direction, what, amount, cost]
        rule: dynamics.md
      shift:
        label: Gain or lose
        rule: dynamics.md
        asks:
          surreality: { type: number, label: Change in Surreality, min: -9999 }
          reality_points: { type: number, label: Change in reality points, min: -9999 }
          source: { type: choice, options: { transfer: Transfer, errand: Errand, rite: Mystery Rite } }

      reality_combat:
        against: true
        uses: [modifier, boost, direction, what, amount, cost]
        rule: dynamics.md
        asks: &their_boost
          their_boost: *boost
      transfer: { label: Willing transfer, against: true, uses: [direction, what, amount], rule: dynamics.md }
      contest:
        label: Contest Involvement
        against: true
        uses: [modifier, boost]
        rule: involvement.md
        asks: *their_boost

      learn: { label: End the session, ends_session: true, uses: [theme_to], rule: growth.md }
      theme_work:
        rule: growth.md
        asks:
          to: { type: choice, options: { theme: Theme, surreality: Surreality } }

    sections:
      - tab: Play
        show: [reality_points, effort_points, focus_points, psi_points, roll, modifier, boost]
      - title: Miracle
        # A sheet that is not yet made has it too, for a price that is brought from the rules.
        when: surreality > 0 or effort + focus + psi = 0
        panel: true
        show: [favourites, modifier, boost, miracle, called, save_miracle]
      - title: Karma
        when: surreality > 0 or count(ledger) > 0
        help: Say how things just happen to turn out, and stake points on it.
        panel: true
        show: [ledger, modifier, boost, karma]
      - title: Dynamics
        help: Take or give Surreality and reality points, or resist. It needs sense-shot or telepathy.
        panel: true
        show: [amount, modifier, boost, resist, direction, what, cost, force, shift]
      - title: Vitality
        when: surreality > 0
        panel: true
        show: [modifier, boost, survive, heal, needless_roll, needless_pay, refuse]
      - title: Involvement
        help: A hit changes how far space and time apply to you. The list of what you can do is missing from our copy.
        panel: true
        show: [modifier, boost, involve, involvement]
      - title: Against another sheet
        gm: true
        panel: true
        show: [direction, what, amount, cost, modifier, boost, reality_combat, transfer, contest]
      - show: [rest]
      - title: Wounds and conditions
        folded: true
        show: [wounds, unconscious, needless, needless_tried, ageing, touched]
      - title: Another multiplier
        folded: true
        show: [multiplier]
      - tab: Growth
        title: Learning
        show: [learn, marks, theme_to]
      - title: Scores
        help: >-
          You roll Surreality, and spend reality points. Reality is only how solid you are, and follows your
          Surreality.
        grid: 3
        show: [surreality, reality, class, effort, focus, psi, psi_now, minutes_gone, vanished]
      - tab: Story
        title: Who you are
        step: Say who you are
        show: [concept]
      - step: Name your traits, best first
        show: [traits]
      - step: Share out your points
        show: [create]
      - title: Customization
        help: This chapter is missing from our copy, so your table decides what these do.
        folded: true
        show: [adjustments, gifts, limitations]
      - title: Notes
        show: [notes]
      - title: Secrets
        gm: true
        show: [secret]

  errand:
    page: gm.md
    gm: true
    summary: [patron]
    card: [patron, task, trouble, reward, clock]
    hidden: [improvise]
    fields:
      patron: {}
      task: {}
      trouble: {}
      reward: {}
      clock: { type: track, of: 6, style: clock, help: "When it is full, the trouble gets there first." }
      notes: { type: notes, secret: true }
    moves:
      improvise: { label: Roll an errand }
    sections:
      - show: [patron, task, trouble, reward, clock, notes]

  secrets:
    title: Karma ledger
    page: gm.md
    gm: true
    card: [stake, acts]
    fields:
      acts:
        type: list
        label: Karma in force
        rows: 1
        secret: true
        moves: [test]
        columns:
          text: { label: Decree }
          number: { type: number, min: 0 }
      notes: { type: notes, secret: true }
    asks:
      stake: { type: number, label: The player's number, min: 0 }
    moves:
      test: { label: Test against this, uses: [stake], rule: karma.md }
    sections:
      - show: [stake, acts]
      - title: Notes
        folded: true
        show: [notes]

  sousreal:
    title: How far gone?
    page: sousreal.md
    gm: true
    fields:
      surreality: { type: number, default: -20, min: -9999 }
      psi: { type: number, default: 10, min: 0 }
      points: { type: number, label: Points left in all pools, min: 0 }
    derived:
      class: *class
      reality: {}
      psi_now: {}
      minutes_gone: { label: Minutes gone a day }
      vanished: {}
    hidden: [vanished]
    sections:
      - show: [surreality, psi, points, class, reality, psi_now, minutes_gone]

  reality-combat:
    title: Will it work?
    page: dynamics.md
    gm: true
    fields:
      attack: { type: number, label: Attacker's Dynamics, default: 60, min: 1 }
      attack_boost: { type: number, label: Attacker's boost points, min: 0 }
      surreality: { type: number, label: Target's Surreality, default: 30, min: -9999 }
      psi: { type: number, label: Target's Psi, default: 10, min: 0 }
      defence_boost: { type: number, label: Target's boost points, min: 0 }
      unconscious: { type: tick, label: The target is unconscious }
      gift: { type: tick, label: It is a gift }
    derived:
      defence: { label: The target rolls }
      chance: { label: Chance a try }
    sections:
      - show: [attack, attack_boost, surreality, psi, defence_boost, unconscious, gift, defence, chance]

  percentile:
    title: Endeavor roll
    page: rolling.md
    gm: true
    fields:
      level: { type: number, default: 50, min: -9999, step: 10, help: With any modifier and boost. }
    moves:
      throw: { label: Roll percentile, main: true, rule: rolling.md }
    sections:
      - show: [level, throw]
