# The game's terms. Numbers stay out, so that a changed rule cannot leave a stale one here.
glossary:
  Aspect: A way of using Surreality. The aspects are Vitality, Involvement, Karma, Miracle and Dynamics.
  Boost: Points spent before a roll to raise its target.
  Class: Where a character stands with reality, whether Surreal, Real, Touched or Sousreal.
  Critical hit: A very low roll. The higher the target, the more rolls count as one.
  Critical miss: A very high roll. The higher the target, the fewer rolls count as one.
  Dynamics: The aspect that moves points, and Surreality itself, from one holder to another.
  Effort: One of Endeavor's resources, with a pool of points to spend.
  Endeavor: The roleplaying engine that Larger Than Life is added to.
  Errand: Work done for a patron, and paid in reality points, Surreality or favours.
  Exercise: Growing by use. A stat that succeeds in a session earns learn rolls.
  Familiarity: The part of a miracle's price that depends on how well you know what you are making.
  Focus: One of Endeavor's resources. You also roll it to hold back your own Vitality.
  Gift: One of the ways to customize Surreality. We suggest treating it as a small wonder that needs no roll.
  Higher Power: The usual kind of patron for an Errand.
  Involvement: The aspect that sets how far space and time apply to you.
  Karma: The aspect that bends past or future so that things turn out your way by natural means.
  Lapse: Time that a Sousreal with no points left spends outside the real world.
  Learn mark: The sheet's note of how many learn rolls a stat has earned this session.
  Learn roll: A roll to raise a stat, earned by succeeding with it.
  Level: The number of a trait or other stat, before modifiers and boosts.
  Limitation: One of the ways to customize Surreality. We suggest treating it as a condition on your powers.
  Miracle: The aspect that does nearly anything, for a price in psi or reality points.
  Modifier: What the GM adds to a level, or takes from it, for the circumstances.
  Mystery Rite: A strange task, revealed by Miracle, that pays in Surreality. Also called an Enigma or Mystery Errand.
  Needless: Able to go without eating, drinking, resting, sleeping and breathing.
  Partial reality: The parallel world in which a lapse is spent.
  Perfect hit: The lowest roll on the dice. It wins, and the stat rises on the spot.
  Perfect miss: The highest roll on the dice. It loses, whatever the target.
  Permanence: The part of a miracle's price that depends on how long it lasts.
  Pool: The points of one resource that you have left to spend.
  Psi: One of Endeavor's resources. Its points pay for Karma and miracles, and it resists reality combat.
  Real: Having no Surreality, and never having had any other score. Most people are Real.
  Reality: How real you are. It rises and falls with Surreality, and you vanish if it runs out.
  Reality combat: Using Dynamics to force points or Surreality out of, or into, someone unwilling.
  Reality points (RP): The pool that goes with Surreality.
  Rebalancing: One of the ways to customize Surreality. We suggest raising one aspect at the cost of another.
  Remove: The part of a miracle's price that depends on how far away its target is.
  Resource: Effort, Focus, Psi or Surreality. Each has a score to roll against and a pool to spend.
  Sense-shot: Near enough to perceive with your own senses, as earshot is for hearing.
  Sousreal: Having negative Surreality, and so being less than real. Say "soo-real".
  Stat: Anything that you roll against, whether a trait, a resource or an aspect.
  Surreal: Having positive Surreality, and with it the use of the aspects.
  Surreality: The resource that this game adds to Endeavor.
  Target: The number to roll at or under, once modifiers and boosts are counted.
  Theme: The trait that makes your miracles cheapest, and whose learn rolls can raise Surreality.
  Touched: Back at no Surreality after having had some other score. The Touched draw weirdness.
  Trait: Something that your character is good at, named in your own words.
  Vitality: The aspect that keeps you young, whole and alive.
  Workability: The part of a miracle's price that depends on what the job would take by ordinary means.
