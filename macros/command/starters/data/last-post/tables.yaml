tables:
  names: [Wen Halfmile, Ida Twine, Bartle Gum, Noor Farthing, Effie Quire, Mr Adeyemi, Col Satchel, Young Wax]
  looks: [Cap too large, Mud to the knees, Every button polished, Ink on both cuffs, Smells of rain, A borrowed coat]
  addressees:
    - the keeper of a sunken lighthouse
    - whoever is king of the hares
    - a girl who walked into a painting
    - the last soldier of a finished war
    - the house that used to be at number nine
    - the north wind
  senders:
    - a widow who has changed her mind
    - a child who is owed an answer
    - the tax office
    - a twin who was never born
    - a judge on his deathbed
    - somebody with your handwriting
  places:
    - a station where the last train is always just leaving
    - a village beneath a reservoir
    - the far side of a mirror shop
    - last Tuesday
    - an orchard that grows keys
    - the shore where lost things wash up
  troubles:
    - The rain gets in. Mark a letter as damaged.
    - The road has been moved.
    - A toll keeper wants your name, to keep.
    - Somebody else claims that the letter is theirs.
    - Night falls, hours early.
    - The Inspector of Dead Letters has your scent.
