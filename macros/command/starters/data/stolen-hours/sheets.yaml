sheets:
  character:
    title: Thief
    fields:
      name: { table: names }
      role: { from: roles }
      grudge: { table: grudges }
      crew: { link: crew, gains: assets }
      creep: &rating { min: 0, max: 3 }
      crack: *rating
      con: *rating
      case: *rating
      clash: *rating
      chase: *rating
      stress: { type: track, of: most_stress }
      hurt: { type: track, of: 3 }
      slips: { from: slips, limit: 3 }
      tricks: { type: set, from: tricks }
      kit: { from: kit, limit: pockets, help: Pick a thing at the moment that you need it. }
      xp: { label: XP, min: 0 }
      notes: notes

    derived:
      pockets: 3

    asks:
      extra: { label: Extra dice, min: -2, max: 3 }

    whenever:
      stress >= max_stress: { text: Time slips., effects: { stress: 0 }, then: slip }
    notices:
      hurt = 2: "Limping: roll one die fewer."
      hurt = 3: You are out of this job.
      count(slips) = 3: You have come loose from time. Tell how you are last seen.
      xp >= training_cost: { text: You can train., tone: good, then: train }

    moves:
      create:
        label: Make a thief
        steps:
          - pick: role
          - { share: 3, among: &actions [creep, crack, con, case, clash, chase], most: 2 }
          - { pick: tricks, choose: 1 }
      act:
        rule: index.md#acting
        asks: { action: *actions }
        each: action
        titled: false
        needs: { hurt < 3: You are out of this job. }
        let: { pool: action + extra - (hurt = 2) }
        roll: if(pool > 0, (pool)d6kh1, 2d6kl1)
        offers:
          rewind:
            reroll: roll
            pay: { stress: -rewind_cost }  # paying less than nothing adds, and the button says so
        choices:
          noise: { label: Raise the Alarm by 1, when: crew, effects: { crew.alarm: crew.alarm + 1 } }
          strain: { label: Take 1 stress, effects: { stress: stress + 1 } }
          snag: { label: Hit a snag, text: "[[snags]]" }
        outcomes:
          pool > 0 and count(faces = 6) >= 2: { label: Like clockwork, tone: great, effects: { stress: stress - 1 } }
          6: { label: Clean, tone: good }
          4-5: { label: Close, tone: odd, text: "You do it, at a price.", choose: 1 }
          1-3:
            label: Blown
            tone: bad
            effects: { xp: xp + 1 }
            steps:
              - { when: crew, effects: { crew.alarm: crew.alarm + 2 } }
      assist:
        rule: index.md#stress
        effects: { stress: stress + 1 }
        text: A friend rolls one extra die.
      earlier:
        label: Earlier that day
        rule: index.md#stress
        effects: { stress: stress + 2 }
        text: Say what you arranged before the job.
      shrug:
        label: Shrug it off
        rule: index.md#getting-hurt
        roll: (1 + clash)d6kh1
        outcomes:
          6: { label: Not a scratch, tone: good }
          4-5: { label: Rattled, tone: odd, effects: { stress: stress + 2 } }
          1-3: { label: Hurt, tone: bad, effects: { hurt: hurt + 1 } }
      slip: { label: Take a slip, pick: slips, choose: 1 }
      lie_low:
        rule: index.md#between-jobs
        roll: d6
        effects: { stress: stress - roll, hurt: hurt - 1, kit: none }
      day_off:
        label: Live a stolen year
        rule: index.md#between-jobs
        pay: { crew.years: 1 }
        effects: { stress: 0, hurt: 0 }
      train:
        rule: index.md#between-jobs
        pay: { xp: training_cost }
        choose: 1
        choices:
          action: { label: Raise an action, share: 1, among: *actions, most: 3 }
          trick: { label: Learn a trick, pick: tricks, choose: 1 }

    pinned: [stress, hurt, slips]
    subtitle: [role, grudge]
    summary: [role, creep, crack, con, case, clash, chase]
    hidden: [slip, pockets]
    sections:
      - { tab: Job, grid: 3, show: [act, extra] }
      - { show: [assist, earlier, shrug, hurt] }
      - { show: [kit] }
      - { tab: Crew, show: [crew, lie_low, day_off, xp, train] }
      - { tab: Thief, grid: 3, show: *actions }
      - { show: [role, grudge, tricks, slips] }
      - { tab: Notes, show: [notes] }

  crew:
    fields:
      name: { table: crew_names }
      den: { table: dens }
      renown: { min: 0, max: 4, default: 1 }
      years: { min: 0, default: 2 }
      alarm: { type: track, of: 8, style: clock }
      notice: { type: track, of: 6, style: clock }
      assets: { type: set, from: assets }
      clocks:
        columns:
          clock: text
          size: [4, 6, 8]
          filled: { type: track, of: size, default: 0, style: clock }
        moves: [tick]

    whenever:
      notice = 6: { text: The Watchmen raid your den., effects: { notice: 0, years: years / 2 } }
    notices:
      alarm = 8: The bells are ringing. Get out.

    moves:
      create:
        label: Found a crew
        steps:
          - { pick: assets, choose: 1 }
      plan:
        label: Find a job
        text: "[[jobs]]"
        effects: { alarm: 0 }
        add: { clocks: [{ clock: Get in, size: 4 }, { clock: The vault, size: 6 }, { clock: Get out, size: 4 }] }
      tick:
        rule: index.md#clocks
        needs: { filled < size: That clock is full. }
        effects: { filled: filled + 1 }
        outcomes:
          filled + 1 = size: { label: It strikes, tone: great }
      split:
        label: Count the take
        rule: crew.md#the-take
        roll: (renown + 1)d6kh1
        effects: { years: years + roll, notice: notice + alarm / 2, alarm: 0 }
        every:
          clocks: { remove: true }
      give_back:
        rule: crew.md#spending-years
        when: renown < 4
        pay: { years: 5 * renown }
        effects: { renown: renown + 1, notice: notice - 2 }
      invest:
        rule: crew.md#spending-years
        pay: { years: 6 }
        pick: assets
        choose: 1

    pinned: [alarm, notice, years]
    subtitle: [den]
    sections:
      - { tab: Job, show: [plan, split] }
      - { show: [alarm, notice, clocks] }
      - { tab: Crew, show: [den, renown, give_back, assets, invest] }
