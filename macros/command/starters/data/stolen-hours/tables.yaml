tables:
  names: [Pia Ratchet, Sexton, Halfpast, Juno Fob, Linnet, Kit Bezel, Doctor Noon, Tock]
  grudges: [Sold ten years for rent, Mother died at thirty, Born in debt, Sacked from the Mint, Lost a childhood at cards, Once was rich]
  crew_names: [The Night Shift, The Latecomers, The Leap Year Club, The Second Hands]
  dens: [Behind a tower's clock face, A barge that never docks, Under a pawnshop, A shut railway station]
  owners: [A duchess of two hundred, The Bank of Evermore, A bishop who fears judgement, The Master of the Watch]
  prizes: [an orphanage's summers, the old age of a whole street, a regiment's last leave, one perfect afternoon]
  vaults: [a ballroom chandelier, a moving train, a tower where it is always noon, a family tomb]
  jobs: "[[owners]] keeps [[prizes]] in [[vaults]]."
  snags:
    - You drop something that has your name on it.
    - A servant sees you, and wants a share.
    - The way you came is shut.
    - A tool breaks.
    - The owner is home early.
    - Another crew is here.
