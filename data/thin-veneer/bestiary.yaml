# Monsters. A crowd has minions and no Luck; a tough monster has Luck; a boss has both.
# `die` is what players roll against it, and ! makes it explode. Only the Psychic Vampire is the author's.
ready:
  foe:
    - name: Psychic Vampire
      text: The author's example of a tough monster.
      luck: 15
      max_luck: 15
      minions: 0
      die: d6
      bad_things:
        - text: A character falls under its thrall.
        - text: The dead get up to serve it.
        - text: It dissolves into brain-fog.

    - name: Goblin Interns
      text: Unpaid, unarmoured and desperate to make an impression. Each has a lanyard and a knife.
      ours: true
      luck: 0
      max_luck: 0
      minions: 12
      die: d6
      bad_things:
        - text: They reorganise your pack. You will never find anything again.
        - text: One stabs you in the calf, then asks for a reference.
        - text: They get your order wrong. That was not a healing potion.

    - name: Loose Teeth
      text: Every tooth that was ever left under a pillow, come back to discuss the price.
      ours: true
      luck: 0
      max_luck: 0
      minions: 32
      die: d6
      bad_things:
        - text: They are in your boots.
        - text: Several move into your mouth and start voting on what you say.
        - text: Your own teeth hear the call, and go.

    - name: Geese of the Apocalypse
      text: The horsemen were only ever the warm-up.
      ours: true
      luck: 0
      max_luck: 0
      minions: 9
      die: d8
      bad_things:
        - text: Famine takes your sandwich, and every sandwich you will ever have.
        - text: War breaks your arm, just as you were always told it could.
        - text: The small pale one looks at you and honks your date of death.

    - name: Mimic with Low Self-Esteem
      text: It could have been a treasure chest. It has gone as a wet cardboard box.
      ours: true
      luck: 7
      max_luck: 7
      minions: 0
      die: d6
      bad_things:
        - text: It bites your hand and cannot stop apologising long enough to let go.
        - text: It becomes a cruelly accurate copy of you.
        - text: It cries glue.

    - name: Sphinx, Between Riddles
      text: She ran out centuries ago, and now just asks personal questions.
      ours: true
      luck: 12
      max_luck: 12
      minions: 0
      die: d6
      bad_things:
        - text: She asks where you see yourself in five years, and sends you there.
        - text: She asks why you never call. Until you answer, you cannot speak of anything else.
        - text: She sits on you to think.

    - name: Gelatinous Landlord
      text: Fills the corridor exactly. Your deposit can be seen, suspended, near the middle.
      ours: true
      luck: 14
      max_luck: 14
      minions: 0
      die: d6
      bad_things:
        - text: You are absorbed, and charged for the room.
        - text: He paints over you in magnolia.
        - text: Your armour dissolves. He calls it wear and tear.

    - name: The Residents' Committee
      text: A lich in a cardigan, behind a wall of neighbours who just have a few concerns.
      ours: true
      luck: 10
      max_luck: 10
      minions: 8
      die: d6
      bad_things:
        - text: Your weapon is the wrong colour for the area, and is towed.
        - text: A motion is carried to remove your skin.
        - text: You are elected treasurer, and must fight on their side until someone seconds your resignation.

    - name: Nana Tarantula
      text: Eight needles going at once, and a great many grandchildren. She thinks you look cold.
      ours: true
      luck: 16
      max_luck: 16
      minions: 10
      die: d6
      bad_things:
        - text: You are knitted into a jumper with no holes.
        - text: She makes you have seconds. They are hatching.
        - text: Another egg sac bursts, and she tells you all their names.

    - name: Disco Hydra
      text: Cut off one head and two more come in on the harmony. Comes with backing dancers.
      ours: true
      luck: 18
      max_luck: 18
      minions: 5
      die: d8
      bad_things:
        - text: Your feet join the routine, which is heading for the edge.
        - text: The glitter gets in your eyes. It will never come out.
        - text: Key change. Every fallen dancer gets back up.

    - name: Bull Made of China
      text: Exquisite, enormous and, for once, the one in danger of getting broken. It is livid.
      ours: true
      luck: 8
      max_luck: 8
      minions: 0
      die: d6!
      bad_things:
        - text: You are gored by a really lovely horn.
        - text: You are glazed.
        - text: You broke it, so you bought it. The debt is more than your village.

    - name: Your Evil Twin's Nicer Twin
      text: Everything you could have been with a little effort. Your friends already prefer them.
      ours: true
      luck: 20
      max_luck: 20
      minions: 0
      die: d10
      bad_things:
        - text: They forgive you. You drop your weapon and weep.
        - text: They take your place in one treasured memory.
        - text: They remove your heart, and find it a better home.

    - name: Monday
      text: It has come round again, and this time it has a body.
      ours: true
      luck: 24
      max_luck: 24
      minions: 0
      die: d12
      bad_things:
        - text: You wake up in bed, miles away, already late for this fight.
        - text: The will to go on drains out through your shoes. Lose a motive.
        - text: It schedules another fight to discuss this one.

    - name: The Moon, in Person
      text: It has seen everything you have ever done at night, and has brought its astronauts.
      ours: true
      luck: 30
      max_luck: 30
      minions: 6
      die: d8!
      bad_things:
        - text: All the water in your body goes out with the tide.
        - text: You wane. Half of you is missing until next month.
        - text: It lands on you and plants a flag.

    - name: The Decorator
      text: >-
        It put the veneer on in the first place, and has come to strip it back. Tell the players that this
        one kills.
      ours: true
      luck: 40
      max_luck: 40
      minions: 0
      die: d12!
      bad_things:
        - text: Your face is sanded off, ready for a new one.
        - text: The room is peeled away, with everything you were standing on.
        - text: You are painted out. There was never anybody there.
