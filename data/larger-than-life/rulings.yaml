# Change a `value` to change the ruling for the whole site.
rulings:
  resource_multiplier:
    label: Resource multiplier
    type: number
    value: 3
    min: 1
    help: Our copy does not say what Effort, Focus and Psi are usually multiplied by. Any whole number will do.
    rule: rolling.md
    options:
      "1": Effort, Focus and Psi roll as they stand
      "2": Effort, Focus and Psi roll at ×2
      "3": Effort, Focus and Psi roll at ×3

  learn_roll:
    label: Passing a learn roll
    type: choice
    value: over
    help: Our copy of Endeavor stops before it says how a learn roll is passed.
    rule: growth.md
    options:
      over: Roll over the level
      under: Roll at or under the level

  reality_pool:
    label: Reality points after a rest
    type: choice
    value: score
    help: The text never says whether reality points match the Surreality score or the share that bought it.
    rule: surreality.md
    options:
      score: The whole Surreality score
      third: A third of the score, rounded down

  failed_miracle:
    label: A failed miracle
    type: choice
    value: free
    help: The text promises a refund for failed Karma, and is silent about failed miracles.
    rule: miracles.md
    options:
      free: Costs only its boost
      paid: Costs its whole price

  defence_multiplier:
    label: Psi multiplier in defence
    type: number
    value: 3
    min: 1
    help: A target defends with the higher of Dynamics and Psi. The text does not say whether Psi is multiplied first. Any whole number will do.
    rule: dynamics.md
    options:
      "1": Psi defends as it stands
      "2": Psi defends at ×2
      "3": Psi defends at ×3
