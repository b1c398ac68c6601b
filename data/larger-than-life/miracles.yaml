# Example miracles of our own, cheapest first. The calculator works out each price from its choices,
# which are named in calculators.yaml.
priced:
  miracle:
    - name: Dressed in a blink
      text: A tailor whose Theme is Tailoring is in pyjamas, and then in evening dress, tie and all.
      trait: theme
      workability: self
      remove: self
      familiarity: familiar
      permanence: in-use

    - name: After you
      text: A locksmith whose Theme is Doors nods at one across the room, and it opens politely.
      trait: theme
      workability: self
      remove: sense-shot
      familiarity: familiar
      permanence: in-use

    - name: The kettle is on
      text: >-
        A cook whose Theme is Cooking rings home, and by the end of the call the table there is laid for
        tea.
      trait: theme
      workability: self
      remove: media
      familiarity: familiar
      permanence: in-use

    - name: Bump start
      text: A mechanic whose Theme is Engines has a stalled van shoved up the hill by nobody at all.
      trait: theme
      workability: people
      people: 2
      remove: sense-shot
      familiarity: familiar
      permanence: in-use

    - name: Every lock but this one
      text: The locksmith draws the pins from a cell door's hinges by glaring at them.
      trait: theme
      workability: unpowered
      remove: sense-shot
      familiarity: familiar
      permanence: in-use

    - name: Called home
      text: >-
        A beekeeper whose Theme is Bees lifts the lid of her stolen hive, wherever the thieves have taken
        it. They are about to be very sorry.
      trait: theme
      workability: self
      remove: world
      familiarity: familiar
      permanence: in-use

    - name: Harbour fog
      text: >-
        A ferry captain whose Theme is Fog rolls a bank of it over the customs launch, thick as any smoke
        machine's.
      trait: theme
      workability: powered
      remove: sense-shot
      familiarity: familiar
      permanence: in-use

    - name: A day as a crow
      text: A birdwatcher whose Theme is Crows spends until tomorrow as one.
      trait: theme
      workability: impossible
      remove: self
      familiarity: familiar
      permanence: days
      days: 1

    - name: Moving day
      text: A man with the trait Knows a Bloke has a grand piano carried up the stairs by four invisible ones.
      trait: other
      workability: people
      people: 4
      remove: sense-shot
      familiarity: familiar
      permanence: in-use

    - name: A long weekend of fog
      text: >-
        The ferry captain closes the airport that she can see across the bay, until the witness has
        recovered.
      trait: theme
      workability: powered
      remove: sense-shot
      familiarity: familiar
      permanence: days
      days: 3

    - name: Down the line
      text: An announcer whose Theme is Radio climbs into the microphone and out of her own kitchen wireless.
      trait: theme
      workability: impossible
      remove: media
      familiarity: familiar
      permanence: in-use

    - name: The wrong flag
      text: >-
        A prankster with no useful trait swaps the flag on a palace, live on television, for his own bath
        towel.
      trait: none
      workability: self
      remove: media
      familiarity: familiar
      permanence: in-use

    - name: The road remembers
      text: >-
        A surveyor whose Theme is Maps raises a Roman bridge, known to her from engravings, for as long as
        it takes to cross.
      trait: theme
      workability: powered
      remove: sense-shot
      familiarity: acquainted
      permanence: in-use

    - name: Bullet, withdrawn
      text: >-
        A nurse with the trait Surgery, who has seen a few gunshot wounds, does a theatre team's work with
        one fingertip.
      trait: other
      workability: powered
      remove: sense-shot
      familiarity: encountered
      permanence: in-use

    - name: Walking on the ceiling
      text: An accountant with no useful trait takes the quiet way across a crowded ballroom.
      trait: none
      workability: impossible
      remove: self
      familiarity: familiar
      permanence: in-use

    - name: Roses for a rival
      text: >-
        A gardener whose Theme is Gardening has a rival's lawn, somewhere abroad, dug and planted by what
        would have been a dozen labourers.
      trait: theme
      workability: people
      people: 12
      remove: world
      familiarity: familiar
      permanence: in-use

    - name: The bottomless teapot
      text: The cook blesses her own brown teapot so that it never runs dry or cold again.
      trait: theme
      workability: impossible
      remove: sense-shot
      familiarity: familiar
      permanence: permanent

    - name: Mammoth, on loan
      text: A curator with the trait Archaeology has the museum's mammoth up and walking for the weekend.
      trait: other
      workability: impossible
      remove: sense-shot
      familiarity: acquainted
      permanence: days
      days: 2

    - name: A word with Grandmother
      text: >-
        A mourner with the trait Funerals sits down for ten minutes in her grandmother's kitchen, forty
        years ago.
      trait: other
      workability: impossible
      remove: other-world
      familiarity: familiar
      permanence: in-use

    - name: Borrowed from Alexandria
      text: >-
        A reader whose Theme is Libraries reaches into the ancient one and takes down a scroll that he knows
        only by its title.
      trait: theme
      workability: impossible
      remove: other-world
      familiarity: aware
      permanence: in-use

    - name: The kraken's cameo
      text: >-
        A bystander with no useful trait has a sea monster, of which she has vaguely heard, surface beside a
        ship on the news.
      trait: none
      workability: impossible
      remove: media
      familiarity: aware
      permanence: in-use

    - name: A door to the seaside
      text: The locksmith makes his broom cupboard open, for ever, on a beach that he visited as a boy.
      trait: theme
      workability: impossible
      remove: world
      familiarity: encountered
      permanence: permanent

    - name: Gills for a fortnight
      text: >-
        A smuggler with the trait Rivers borrows the breathing arrangements of a pike he has landed once or
        twice.
      trait: other
      workability: impossible
      remove: self
      familiarity: encountered
      permanence: days
      days: 14

    - name: A new colour
      text: A painter with the trait Forgery invents a colour, and paints her studio door with it for good.
      trait: other
      workability: impossible
      remove: sense-shot
      familiarity: novel
      permanence: permanent

    - name: An island for the exiles
      text: >-
        A diplomat with no useful trait raises an island of her own design in an ocean on the far side of
        the globe.
      trait: none
      workability: impossible
      remove: world
      familiarity: novel
      permanence: permanent

    - name: A second moon for somewhere else
      text: A child with no useful trait hangs a moon of singing glass over another world, and there it stays.
      trait: none
      workability: impossible
      remove: other-world
      familiarity: novel
      permanence: permanent
