blurb: >-
  Draw one, discard one, and collect five cards that all differ: in type for the Mine, in colour for the Power Plant,
  in mana value for the Tower. Be the first to build all three.
help:
  - heading: The race
    text: >-
      One pack for each player is shuffled into a deck, and everyone gets five cards. Whoever first builds a Mine, a
      Power Plant and a Tower, in any order, wins.
  - heading: Your turn
    text: >-
      Take the top card of the deck (D) or of the discards (T), then discard any card (click it, or press its number).
      When someone draws from an empty deck, the discards are shuffled into a new one.
  - heading: Building
    text: >-
      If your five cards then make a location that you lack, you may show them and build it. That uses up the hand:
      you discard it and draw five new cards, and your turn ends.
  - heading: The locations
    text: >-
      Mine: five card types, such as creature, land, instant, sorcery and artifact.

      Power Plant: one card each of {W} {U} {B} {R} {G}. Lands have no colour.

      Tower: five mana values. A land's is 0.
  - heading: Mana value
    text: >-
      Add up the cost in a card's top corner: a number counts as itself, and each coloured symbol as one. So {2}{G}{G}
      is 4. A land is 0, and so is {X}.
  - heading: Cards that can be several things
    text: >-
      Each card fills one place. One with several colours or types counts as whichever helps, and a foil counts as
      anything at all. The blueprints always show your best arrangement.
  - heading: A fair deck
    text: The deck always has enough cards for everyone to hold the same location at once.
