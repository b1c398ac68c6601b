# Change a `value` to change the ruling for the whole site.
rulings:
  party_luck_cap:
    label: Party Luck has a cap
    value: true
    help: The text has the party regain Luck, and never says whether it can end up with more than it began with.
    rule: exploring.md
    options:
      "true": Party Luck never rises past its starting number.
      "false": Party Luck can rise past its starting number.

  minions_spill:
    label: Damage spills past minions
    value: true
    help: Minions take blows for their boss. The text does not say what becomes of damage left over.
    rule: monsters.md
    options:
      "true": Damage left after the last minion falls goes on to the boss.
      "false": Damage left after the last minion falls is lost.

  sixes:
    label: Sixes bring twists
    value: false
    help: The author's optional rule, for a game that feels too easy.
    rule: sixes.md
    options:
      "true": Any die that shows a six adds something bad or odd.
      "false": A six is just a six.
