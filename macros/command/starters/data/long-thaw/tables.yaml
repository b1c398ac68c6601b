tables:
  names: [Tove, Ilya, Marit, Nuala, Renn, Eero, Sigrun, Yuka]
  homes: [A blue door by a lake, An orchard wall, The mill in the song, A grave to put a name on, A bell left in a well, The sea]
  landmarks: [the Leaning Mast, the Town Under Glass, Nine Falls, the Ship on the Hill, the First Trees, the Blue Gate]
  sights:
    - a steeple, standing out of the snow
    - bees
    - a table laid for supper, eighty years ago
    - a warm spring, ringed with footprints
    - a signpost with a name that you know
    - smoke from another walker's fire
  hardships:
    - The ice gives way beneath you.
    - Meltwater has cut the path.
    - Fog, for two days.
    - A bear has woken hungry.
    - Mud takes a boot.
    - Walkers going south say that there is nothing there.
  answers:
    title: Ask the land
    rows:
      1: No, and it is worse than that
      2-3: "No"
      4-5: "Yes"
      6: Yes, and better than you hoped
