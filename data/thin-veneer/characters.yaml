# Characters to pick up and play, made from the lists in tables.yaml.
ready:
  character:
    - name: Brenda the Unforeseen
      text: Has closed down three hells and a sandwich shop.
      ours: true
      luck: 9
      max_luck: 9
      identity: health inspector of the underworld
      weapon: concrete handbag
      other_weapon: withering disappointment
      body: heron in a raincoat
      motive: a word with whoever is in charge
      other_motive: the little soaps

    - name: Thrag, BSc
      text: Crushes his enemies, sees them driven before him, and writes it up.
      ours: true
      luck: 8
      max_luck: 8
      identity: barbarian on a gap year
      weapon: sword, still in its stone
      other_weapon: hot takes
      body: bear, recently shaved
      motive: college credit
      other_motive: the approval of one particular horse

    - name: Unit Susan
      text: Enjoys breathing, and the other hobbies.
      ours: true
      luck: 7
      max_luck: 7
      identity: perfectly normal human, ask anyone
      weapon: finger guns (loaded)
      other_weapon: pocketful of live wasps
      body: vending machine with lovely legs
      motive: somewhere quiet to lay my eggs
      other_motive: love, or a convincing replica

    - name: Doctor Probably
      text: Knows exactly how this ends, up to about teatime on Thursday.
      ours: true
      luck: 6
      max_luck: 6
      identity: time traveller from next Thursday
      weapon: jar of yesterday's lightning
      other_weapon: goose
      body: man named Keith, who wants it back
      motive: an alibi
      other_motive: proof that I was right about the owls
