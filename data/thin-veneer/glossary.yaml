# The game's terms. Numbers stay out, so that a changed rule cannot leave a stale one here.
glossary:
  Arduous task: A job so big that the RM asks for several exploration actions to finish it.
  Attack: A combat action aimed at a foe. It always hits, and its damage is the Luck that it cost you.
  Bad thing: What befalls a character whose Luck runs out. The RM says what it is.
  Boss: A tough monster, often with minions in front of it and bad things of its own.
  Combat action: Anything you do in a fight. It happens, and you pay a die of your own Luck for it.
  Crowd: A mass of weak monsters. Damage to a crowd is counted in bodies.
  Deed: Our word for something useful or inventive that wins back Party Luck.
  Exploding die: A die that, by our ruling, is rolled again and added whenever it shows its top face.
  Exploration action: Anything you attempt outside a fight. The party pays for it in Party Luck.
  Flush: To spend your XP as damage to a foe, at no cost in Luck.
  Intrusion: Our word for the unwelcome thing that arrives when Party Luck runs out.
  LP: A tough monster's Luck points. Damage wears them down, and it is beaten when they are gone.
  Luck: What your character spends to act in a fight. The original also calls it Character Luck, CL and PCL.
  Luck score: The number that your Luck resets to. XP raises it.
  Minion: A weak monster that takes blows meant for its boss.
  Party Luck: The one pool that everybody spends while exploring. The RM keeps count.
  PC: A player's character.
  Reality Master (RM): The person who runs the game. Other games say GM.
  Telegraph: To let the players see how bad the next bad thing will be, before they risk it.
  Twist: Our word for the bad or odd extra that a six brings, under the optional rule.
  Veil: The thin layer between the party and everything worse. It tears when Party Luck runs out.
  XP: What you earn when a roll takes your Luck past empty. Save it to grow, or flush it.
