blurb: Take turns claiming one of four growing piles. Then build a deck from your haul, and play a best of three.
help:
  - heading: The idea
    text: >-
      Share out six packs by picking piles, make a deck of what you took, and play Magic with it. The first to win two
      games wins.
  - heading: Drafting
    text: >-
      The packs, less their basic lands, form a face-down stack beside four face-up piles. On your turn, take one
      whole pile. Every pile then gets a card from the stack, the empty place too, so the piles that nobody wants keep
      growing. The draft ends when no card is left.
  - heading: Building
    text: >-
      A deck has at least 40 cards: any that you drafted, and as many basic lands as you like. You start from a
      suggested build, and may change all of it. What you leave out is your sideboard.
  - heading: The match
    text: >-
      Dice decide who starts. Between games you may swap cards with your sideboard and change your lands, and the
      loser chooses who starts the next. Continue resumes the match, here or on the main menu.
  - heading: Advice
    text: >-
      Aim for two colours, with about 23 spells and 17 lands; the suggested build adds a third where two fall short.
      Creatures, and spells that kill them, matter most. You can see all that your opponent took, so a pile may be
      worth taking just to keep it from them.
  - heading: Keys
    text: 1 to 4 take a pile, H suggests one, and the arrows move over the cards to read them.
