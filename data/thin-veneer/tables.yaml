# Lists to roll on. To add a row, copy a line: the die grows to fit.
# In a row, [[1d6]] rolls dice and [[names]] rolls on another table.
# Put quotes round a row that starts with [[ or holds a colon.
tables:
  # Each row follows "I am a".
  identities:
    title: I am a…
    ours: true
    rows:
      - defrocked weather presenter
      - wizard's emergency contact
      - time traveller from next Thursday
      - barbarian on a gap year
      - getaway driver for a glacier
      - chosen one, second reserve
      - vampire's dental hygienist
      - minor god of things behind the fridge
      - knight sworn to a discontinued biscuit
      - cosmonaut nobody remembers launching
      - professional mourner who works ahead
      - clone with doubts about the original
      - health inspector of the underworld
      - retired imaginary friend
      - pirate of the municipal boating lake
      - necromancer who only does houseplants
      - werewolf's better half
      - door-to-door prophet
      - princess in witness protection
      - ventriloquist's dummy, gone solo
      - dragon's former tax adviser
      - mime who has seen what is outside the box
      - supply teacher with nothing left to fear
      - cult's last paying member
      - detective investigating my own birth
      - stunt double for the Grim Reaper
      - druid of the central reservation
      - rumour that got out of hand
      - masked wrestler and notary public
      - lighthouse keeper, transferred inland
      - henchman between masterminds
      - saint, pending paperwork
      - ghost who turned out to be fine
      - cartographer banned from the north
      - royal food taster (the fourth this week)
      - perfectly normal human, ask anyone

  # Each row follows "my".
  weapons:
    title: My preferred weapons
    ours: true
    rows:
      - frozen swordfish
      - grandmother's flamethrower
      - sock full of cursed doubloons
      - emotional support halberd
      - ray gun, stuck on "tingle"
      - bagpipes of mass eviction
      - withering disappointment
      - pocketful of live wasps
      - sword, still in its stone
      - three-week-old baguette
      - shadow, which fights dirty
      - boomerang with abandonment issues
      - holy water pistol
      - unpublished novel
      - bowling ball that knows your name
      - prehensile moustache
      - car door
      - tiny, furious second head
      - stapler of binding
      - chainsaw with the soul of a poet
      - goose
      - finger guns (loaded)
      - bishop on a chain
      - jar of yesterday's lightning
      - spare femur
      - devastating impression of your mother
      - umbrella with the storm inside
      - crossbow that fires smaller crossbows
      - fondue fork of prophecy
      - concrete handbag
      - lawyer
      - yo-yo made from a collapsed star
      - hot takes
      - antique diving boot
      - mop, which has tasted blood
      - big red button, wired to who knows what

  # Each row follows "that of a".
  bodies:
    title: My body is that of a…
    ours: true
    rows:
      - Greek statue, arms sold separately
      - heron in a raincoat
      - vending machine with lovely legs
      - champion darts player
      - gorilla drawn from a description
      - skeleton who lifts
      - jellyfish piloting a suit of armour
      - Victorian child, enlarged
      - centaur, assembled the other way round
      - haunted sofa
      - man named Keith, who wants it back
      - pantomime horse (front half)
      - swarm of bees with excellent posture
      - waxwork left near a radiator
      - crash test dummy in its prime
      - praying mantis who has lost her faith
      - lava lamp
      - prize-winning marrow
      - shop mannequin with one real eye
      - bear, recently shaved
      - tin robot, wound too tight
      - romance novel cover model, wind included
      - medieval artist's idea of a cat
      - snowman in denial
      - brain in a jar on a roller skate
      - sumo wrestler made of smoke
      - bog mummy with a skincare routine
      - unicorn's embarrassing cousin
      - cardboard cut-out of someone taller
      - deep-sea fish under no pressure at all
      - gingerbread man with a bite missing
      - scarecrow that the crows have come to love
      - cherub who smokes
      - giant thumb
      - bank manager from the waist up, octopus thereafter
      - god, on the morning after

  # Each row follows "I adventure for".
  motives:
    title: I adventure for…
    ours: true
    rows:
      - spite
      - the exposure
      - my step count
      - a refund
      - revenge on the Moon
      - the approval of one particular horse
      - tax reasons
      - a cure for my theme music
      - the other half of this sandwich
      - college credit
      - an alibi
      - the glory of a nation I made up
      - somewhere quiet to lay my eggs
      - a better anecdote than my sister's
      - gold, which I eat
      - the hand of a prince, or any part really
      - the sake of the children (not mine)
      - a bet I no longer remember
      - the lock that fits this key
      - love, or a convincing replica
      - fear of going home to the washing-up
      - a word with whoever is in charge
      - the remaining days of my community service
      - science, loosely defined
      - a death that will look good on a tapestry
      - my stolen middle name
      - the little soaps
      - proof that I was right about the owls
      - one last stamp on my loyalty card
      - the voices, who are very supportive
      - a deposit on a starter volcano
      - material for my second album
      - the chance to say "we meet again"
      - a good night's sleep
      - the friends I was told I would make along the way
      - lack of an off switch

  names:
    title: Names
    ours: true
    rows:
      - Brenda the Unforeseen
      - Duke Casserole
      - Vince Eternity
      - Sister Mayhem
      - Gorp
      - Doctor Probably
      - Tallulah Crowbar
      - Old Young Tom
      - Xanthippe Jones
      - Captain Lukewarm
      - Moira of the Nine Receipts
      - Chad Ozymandias
      - Pudding
      - Baroness von Elbow
      - Unit Susan
      - Lefty Andromeda
      - Thrag, BSc
      - Mrs Calamity-Smythe
      - Johnny Gazebo
      - The Other Derek
      - Velveteen Knuckles
      - Fenwick Sludge
      - Auntie Entropy
      - Rex Nebulous
      - Dolores Kaboom
      - Sir Not-Yet
      - Pim Wobblegong
      - Big Whisper
      - Contessa Lint
      - Ignatius Ham
      - Zuzu Paraffin
      - Kevin, Devourer of Kevins
      - Marjorie Fang
      - Two-Soups Okafor
      - Lady Meanwhile
      - Nnnngh the Eloquent

  intrusions:
    title: What comes through the veil
    ours: true
    rows:
      - The torches start giving off darkness. It is quite a good darkness, and something is basking in it.
      - "[[1d6+2]] Goblin Interns arrive to shadow the party. They have been told to take notes and kidneys."
      - A stagehand in black walks off with the wall you were hiding behind.
      - Gravity hands in its notice. Its replacement is keen, but thinks down is to the left.
      - The door you came in by has been promoted, and now leads somewhere far more important.
      - An eye opens in the ceiling. It has a lash in it. It would like some help, and it is starting to water.
      - Your own corpses drop out of a vent, wearing the hats you were about to find.
      - A studio audience can be heard. It gasps whenever anyone nears the only exit.
      - The dungeon has been sold. An estate agent is showing a young family of horrors round this very room.
      - The tide comes in. There is no sea for miles, but the sharks have not been told.
      - Everyone's shadow downs tools. Until terms are agreed, nobody can hide.
      - A telephone rings inside the largest character. It is for the smallest.
      - The floor remembers that it used to be lava, and grows nostalgic.
      - "A rival party turns up, just like yours but better looking. Its leader is [[names]], armed with a smile and your map."
      - The last thing you killed is back, in a neck brace, with a solicitor.
      - A colossal hand tries to pick up one character and move them three squares.
      - All the rope in your packs has hatched.
      - The corridor swallows.
      - A narrator begins describing your plans aloud, in a rich voice that carries.
      - It is suddenly winter, and has been for years. The wolves know you by name.
      - A wedding procession of skeletons fills the passage. They are one groom short, and carrying a tape measure.
      - The treasure you have gathered wakes up and screams for its mother. Far below, she answers.
      - The room is needed for another adventure. Its walls begin closing in, apologetically.
      - An ice-cream van plays somewhere beneath you, very slowly. The bravest character must be physically held back.
      - The Moon is at the window. It is much too close, and it has been drinking.
      - Colour drains away through a plughole in the floor. The antidote was the red one.
      - "A bailiff from the void has come to repossess one of the following: your knees, your vowels, or Tuesday."
      - There is one more of you than there was. Everyone has fond memories of everyone.
      - The statues have all moved a little nearer, and are trying not to look out of breath.
      - A sleeping god rolls over. The whole place is now on its side, and the pit is a corridor.
      - Your rations have founded a civilisation, and have just discovered the catapult.
      - The Psychic Vampire sits down beside you and asks if you have a quick minute.
      - A fire drill begins. The marshals bring their own fire.
      - Something enormous licks the outside of the building.
      - The map updates itself. "You are here" now reads "You were here", with dates.
      - The scenery runs out. Ahead lie pencil lines, a note saying "monster here?" and the sound of sketching.

  bad_things:
    title: Bad things
    ours: true
    rows:
      - Your weapon defects. It has been unhappy for some time.
      - You are swallowed to the waist. Choose which half.
      - Your arm comes off and takes cover. It will come back when it feels safe.
      - You are knocked clean out of your body, and something that was queuing gets in.
      - You are on fire. It suits you, but it is spreading.
      - The floor gives way, and you land in the middle of a different, worse fight.
      - The blow knocks you into next week. You return after your next action, bandaged, refusing to say who is missing.
      - You are now the size of a teapot. The enemy has a shelf.
      - Your skeleton panics and tries to leave by the nearest exit.
      - "[[1d6+1]] more enemies arrive, with a cake. It is the boss's birthday, and you have ruined it."
      - You are pinned to the wall through your best outfit. One of you has to give.
      - Your life flashes before everyone's eyes. The enemy now knows where your mother lives.
      - Your head is on backwards. You can run or see where you are going.
      - The wound starts talking. It is on their side.
      - You drop the one thing that the party cannot lose, and it rolls with real purpose.
      - Your nerve goes. You cannot attack until a friend spends an action on a pep talk.
      - You are flattened, and stay that way until somebody finds a pump.
      - You hit a friend as well. They drop whatever they hold, and will be bringing this up for years.
      - You age [[2d20+20]] years, all of it in the knees.
      - Death turns up early, unfolds a chair and watches you. Your next bad thing may be your last.

  twists:
    title: Twists on a six
    ours: true
    rows:
      - It happens in slow motion, but only for you. Everyone else has time to move the furniture.
      - The noise goes on a great deal longer than the deed, and is heading downstairs.
      - You swap voices with the nearest enemy. Its minions await your orders, and your friends await its.
      - Whatever you touched is now cheese. It was load-bearing.
      - A small child saw that, and is going to copy it.
      - You shed your skin. It gets up and follows at a respectful distance.
      - Three judges hold up scores. The one who gave you the lowest is armed.
      - Your weapon gives birth.
      - You leave a hole in the air in the shape of yourself. There is a draught, and then a snout.
      - It rains [[2d6]] frogs, each with a different piece of the same bad news.
      - Everyone moves one pair of trousers to the left.
      - You have accidentally performed a proposal of marriage, in the local custom. It is being considered.
      - The lights go out. When they come back, everyone is holding someone else's weapon and there is a dead colonel.
      - That was the last sign in a prophecy. Somewhere a gong sounds, and monks begin to run.
      - You are now sponsored. Praise the product with every action, or the sponsor sends someone.
      - You become magnetic, slightly at first.
      - Your reflection did something else, and it looked better. It wants to take over.
      - A door appears, a woman in a towel shouts "Not again!", and it slams. It is still there.
      - Your next sentence comes true in the least useful sense.
      - It works so well that it happens again in a minute, wherever you are and whoever is in the way.

  deeds:
    title: Ways to regain Luck
    ours: true
    rows:
      - Cook something you defeated, and find the right wine for it.
      - Reset a trap neatly for the next people.
      - Apologise to a door you kicked in, and mean it.
      - Explain how you got that scar. It must contradict the last explanation.
      - Give a dead henchman a decent funeral, once you have worked out his name.
      - Help a monster through a difficult letter to its father.
      - Have a training montage. The players supply the song.
      - Beat a gargoyle in a staring contest, by any means.
      - Redraw the map so that the dungeon has to agree with it.
      - Invent a public holiday and observe it in full.
      - Ring your mother. She has heard of the villain, and went to school with him.
      - Adopt something that is obviously going to get much bigger.
      - Take a proper bath in a sinister fountain.
      - Settle an old party quarrel by trial, with wigs.
      - Find a real use for the stupidest thing in your pack.
      - Teach the guards about collective bargaining.
      - Return a cursed idol to its plinth, with a note.
      - Give each other haircuts and talk about the future.
      - Answer a riddle wrongly, but so well that the sphinx changes it.
      - Admit that you have been lost since the first room, and ask for directions.
