# Lists to roll on or pick from. To add a row, copy a line: the die grows to fit.
# Most stand in for lists that our copy of the game lacks. None is the author's.
tables:
  traits:
    title: Traits
    ours: true
    rows:
      - Bees
      - Fog
      - Doors
      - Clockwork
      - Cooking
      - Gossip
      - Rivers
      - Boxing
      - Lost Property
      - Maps
      - Surgery
      - Lullabies
      - Card Sharp
      - Railways
      - Mirrors
      - Gardening
      - Small Print
      - Fire
      - Pilot
      - Old Money
      - Crows
      - Forgery
      - Radio
      - Winter
      - Tailoring
      - Dreams
      - Burglary
      - Libraries
      - Stage Magic
      - Knows a Bloke
      - Salt
      - Archaeology
      - Dancing
      - Engines
      - Funerals
      - Sheer Cheek

  names:
    title: Names
    ours: true
    rows:
      - Agnes Thorncastle
      - Bashir Vane
      - Clemency Oduya
      - Dov Lindqvist
      - Esme Takahara
      - Florian Pike
      - Greta Achterberg
      - Hollis Marsh
      - Imogen Adeyemi
      - Jun Calloway
      - Kasimir Bell
      - Leocadia Finch
      - Matthias Quill
      - Noor Penhaligon
      - Osric Tan
      - Perpetua Diaz
      - Rafferty Singh
      - Sunniva Crake
      - Tobias Mbeki
      - Ursula Varga

  involvement:
    title: Things to do with Involvement
    ours: true
    rows:
      - Skip the wait. You are absent until a moment you name, and arrive there no older.
      - Take distance less seriously. Anywhere in sight is one stride away.
      - Decline to fall. You keep your height until you take an interest in the ground again.
      - Be entirely here. Nothing can shift you from this spot or carry you out of time.
      - Stay behind while the place moves on. The train leaves, and you are standing over the rails.
      - Be vague about where you are. You count as being in both of two neighbouring rooms until you pick one.
      - Run a moment late. Blows and bullets reach the place before you do.
      - Need less room. A coat pocket or a desk drawer will hold you comfortably.
      - Linger. You leave, but go on seeing and hearing the room for the rest of the scene.
      - Hold someone to the here and now, so that they can do none of this.

  karma_acts:
    title: Acts of Karma
    ours: true
    rows:
      - It turns out that the night porter was at school with you, and still feels bad about it.
      - It turns out that the builders skimped on this very wall.
      - It turns out that an aunt has left you a flat in this city, and the key is under the mat.
      - It turns out that the assassin's gun was last cleaned by somebody in love.
      - It turns out that the only copy of the file was lent to a man who never returns things.
      - It turns out that a doctor took the wrong train and is sitting opposite.
      - This child will always be found by someone kind.
      - The minister will be asked the one question he fears, on air, by accident.
      - The stolen ring will come home, by however many hands and fish it takes.
      - These two will keep meeting until they have it out.
      - No business will ever prosper in that building.
      - When you most need a boat, there will be a boat.

  karma_failures:
    title: Why the Karma failed
    ours: true
    rows:
      - Someone laid a stronger Karma on the matter long ago, and has forgotten doing it.
      - No natural chain of events leads there from what everyone already knows.
      - It would have unpicked the reason you wanted it.
      - It is coming true, slowly. Nobody said when.
      - It came true for somebody else of the same name.
      - The person at the heart of it is not who, or what, you think.
      - A patron needs things left as they are, and will shortly be in touch.
      - One of your own earlier acts is in the way.

  forbidden_miracles:
    title: Beyond any price
    ours: true
    rows:
      - Make resource points or raise a score. A miracle never pays for itself.
      - Move points or Surreality between people. That takes Dynamics.
      - Rewrite how things came to be, or cancel an act of Karma. That takes Karma.
      - Pull anyone into or out of time. That takes Involvement.
      - Make a prop Surreal, or store reality points in one.
      - Grant more miracles, or lower the price of the next.
      - Make someone mean it. Love, faith and forgiveness can only be faked.
      - Undo a roll that has been made.

  dynamics:
    title: Things to do with Dynamics
    ours: true
    rows:
      - Lend your Effort, Focus or psi points to a friend who has run dry.
      - Draw Effort, Focus or psi points out of someone else. If they object, it is reality combat.
      - Carry points from one person to another without keeping any.
      - Pour points from one of your Effort, Focus and psi pools into another.
      - Charge a psi battery from someone else's pool, or empty one that they are holding.
      - Feel how full a person's pools are, without taking anything.

  rebalancing:
    title: Ways to rebalance
    ours: true
    rows:
      - The Survivor raises Vitality and lowers Miracle. You are hard to kill and rather dull to watch.
      - The Showman raises Miracle and lowers Karma. Nothing you do looks like an accident.
      - The Schemer raises Karma and lowers Vitality. You had better not be there when it happens.
      - The Truant raises Involvement and lowers Dynamics. What cannot catch you cannot drain you.
      - The Leech raises Dynamics and lowers Miracle. You gather far more than you know how to spend.
      - The Oak raises Vitality and lowers Involvement. You are staying right here.
      - The Banker raises Dynamics and lowers Karma. You have never left anything to luck.
      - The Comet raises Miracle and lowers Vitality. It will be brief, and people will talk about it for years.

  gifts:
    title: Gifts
    ours: true
    rows:
      - Any letter meant for you arrives, however it is addressed and wherever you are.
      - You taste copper when Karma is laid on you.
      - Your shadow runs small errands, and is back by dusk.
      - Anything you have mended stays mended.
      - You can count a person's reality points by shaking their hand.
      - There is always one more of any small thing in your coat.
      - Whoever eats your cooking is Needless until the next morning.
      - You can see and speak to the Sousreal during their lapses.
      - A miracle leaves fingerprints, and you can read them.
      - Wherever you sleep counts as within sense-shot of home.
      - You can ask any building who was last in it.
      - The last bus has never quite gone.

  limitations:
    title: Limitations
    ours: true
    rows:
      - Your miracles work only while somebody is watching.
      - You must announce each act of Karma to the person it will hurt most.
      - You cannot heal a wound until you have told the truth about how you got it.
      - Your reality points come back only under an open sky.
      - You need both hands free and your shoes off to leave time.
      - Everything you make by miracle is the same shade of green.
      - Dynamics works for you only over a shared meal.
      - You can do nothing Surreal to a person who knows your childhood nickname.
      - Clocks run backwards near you, and anyone hunting you knows it.
      - You can never work the same miracle twice.
      - Each lethal attack that you survive takes you out of one person's memory.
      - Your Surreality keeps office hours.

  survivals:
    title: How you survived
    ours: true
    rows:
      - It hit something in your breast pocket. Your breast pocket was empty this morning.
      - You came apart into starlings, and most of them came back.
      - That was your coat. You are over here.
      - You died, were found to be at the wrong desk, and were sent back.
      - It went straight through, by the one route that misses everything.
      - A portrait of you, somewhere, is ruined.
      - You wash up on the nearest shore, coughing, whatever it was that happened.
      - You simply refuse, and after an awkward pause the world lets it go.

  errands:
    title: Errands
    ours: true
    rows:
      - The North Wind has fallen in love with a weathervane. Steal it from the cathedral, and be a witness at the wedding.
      - A river wants its old course back. There is a shopping centre on it.
      - The Keeper of Echoes is one short. It was last heard in a multi-storey car park, saying something it should not know.
      - Escort next spring across the border. It is six years old and has no papers.
      - A forgotten harvest god wants one sincere worshipper by Friday.
      - The patron of lost causes has accidentally won one. Put it back.
      - Serve an eviction notice on whatever lives in the gap between platform and train.
      - Sleep has not been able to get into one village for a month. Find out who is holding the door.
      - A star is retiring, and would like help finding a bungalow.
      - Someone has been forging coincidences. Trace them to the workshop.
      - Mind the tide for a weekend. It more or less runs itself.
      - Your patron's rival is offering double for you to fail the last errand you accepted.

  rites:
    title: Mystery Rites
    ours: true
    rows:
      - Leave a boiled egg on every bridge in the city before dawn.
      - Lose a game of chess to a stranger who does not know the rules.
      - Carry a cupful of one sea to another, on foot.
      - Get a judge to say "marmalade" in open court.
      - Return a library book that was borrowed before you were born.
      - Appear in the background of a dozen wedding photographs in one day.
      - Teach a wild crow your mother's name.
      - Walk the whole route of a demolished railway, calling the stations.
      - Swap the front doors of two enemies without either noticing.
      - Plant an apple tree in a bank vault and see it blossom.
      - Be the last to leave a party that has been going for years.
      - Go a month without being thanked.

  weirdness:
    title: Weirdness that finds the Touched
    ours: true
    rows:
      - A payphone rings as you pass. It has no cable, and the caller is relieved to have caught you.
      - Your new lodger pays in coins from a country that has not happened yet.
      - The lift stops at a floor between floors, and someone gets in with a heron.
      - Every dog in the park brings you the same stick.
      - You are called for jury service at the bottom of a lake.
      - A stranger hands you a warm parcel, says "Not until the eclipse", and runs.
      - Your photograph is in a museum, in a case of things dug up.
      - Two Surreals have chosen your kitchen as neutral ground.

  lapses:
    title: Where a lapse takes you
    ours: true
    # The rows run from nearly real to barely there.
    rows:
      - Your own street, but every shop has moved one door along.
      - Home, where your family are pleasant to you and wonder when you will be going.
      - The same town, at a quarter past four, always.
      - A city where all the writing has been taken down for cleaning.
      - Everyone has just left. The tea is still hot, in every house.
      - The roads are canals, and the things that use them are not boats.
      - Only the places you remember well exist. Between them is scaffolding.
      - People are coats, with the weather inside.
      - One room, repeated to the horizon, a little less finished each time.
      - A grey plain, a kitchen chair, and someone else who was once Real.
