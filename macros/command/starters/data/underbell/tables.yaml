tables:
  names: [Aldith, Bevis, Corm, Dunstan, Edda, Fenn, Gisla, Hob, Isolt, Jory, Kenna, Lovel]
  pasts: [Well-sinker, Eel catcher, Failed novice, Bell founder, Debtor, Grave robber, Heir to a sunken house, Cook]
  oddments: [Tuning fork, Jar of moths, Wax earplugs, Key to a sunken house, Half a map, Stale wedding cake]
  rooms:
    - A market, with every stall still laid out
    - A stair that goes down into black water
    - A chapel lying on its side
    - A street of shut doors, and one lit window
    - A library, packed with silt to the top shelf
    - A rope as thick as a tree, running from roof to floor
  tolls:
    title: When the bell tolls
    rows:
      1: "[[wanderers]], close by"
      2: The water rises by a foot
      3: Fresh tracks, going your way
      4-6: Only the echo
  wanderers: ["[[2d4]] silt rats", "[[d4 + 1]] drowned pilgrims", A verger, A gutter gargoyle, "[[d4]] rival delvers", A font eel]
  treasure:
    1-3: "[[3d6]] silver in a rotten purse"
    4-5: "A candlestick, worth [[d6 * 10]] silver"
    6: "A hand bell that opens one lock and then cracks, worth 100 silver"
  echoes:
    - Something below repeats the spell, a little better.
    - Every flame in sight goes out.
    - The bell tolls at once.
    - You have no voice until the next toll.
