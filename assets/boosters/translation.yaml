blurb: >-
  One of you sees a card, and a die says how to hint at it: a food, a tune, a mime. Can the others pick it out of six?
  For people in one room.
help:
  - heading: One team, six rounds
    text: >-
      Three packs make the deck. In each round one of you is the interpreter, and then the role passes to the next
      seat.
  - heading: The clue
    text: >-
      The interpreter looks at a mystery card in private and rolls the die, which picks one of twenty kinds of clue.
      They hide the card and give the room one clue of that kind.
  - heading: The guess
    text: >-
      Five more cards are shuffled in with the mystery card, and all six are laid out. The others talk it over and
      make one guess, while the interpreter keeps a straight face. A right guess is a point for the team.
  - heading: The kinds of clue
    text: >-
      From 1 to 10 you name something, such as a mood, a food or a place, and may not use any word of the card's name.

      From 11 to 20 you perform or show something: a tune, a mime, a sketch. Have a phone, a pencil and paper to hand.
  - heading: Your rank
    text: >-
      0 or 1 point: Common

      2 or 3 points: Uncommon

      4 or 5 points: Rare

      6 points: Mythic

      Four points or more is a win.
