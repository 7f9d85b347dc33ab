blurb: >-
  No turns and no talking. As a team, lay thirty cards in order of colour and mana value, with only the length of each
  silence to tell you whose card comes next.
help:
  - heading: One team, one pile
    text: >-
      Two packs are shared out and a land begins the pile. Play all the other cards onto it in order, without a word
      or a sign. There are no turns: play when you feel that your card is next.
  - heading: The order
    text: >-
      Lands, other colourless cards, then {W} {U} {B} {R} {G}. Within each, low mana values come before high ones, and
      equal cards go in either order. A card of several colours may go with any of them, and takes the first that has
      not gone by.
  - heading: Mana value
    text: >-
      Add up the cost in a card's top corner: a number counts as itself, and each coloured symbol as one. So {2}{G}{G}
      is 4. A land is 0, and so is {X}.
  - heading: Restarts
    text: >-
      If a play leaves someone holding a card that had to come sooner, that card is shown and the same thirty are
      dealt again, so remember what you saw. Finish with one restart or none for a victory.
  - heading: Your key
    text: >-
      Each person has a key (Q, P, Z or M) that plays their next card in order. Space starts and pauses. With several
      people, cover the spot under your seat with a hand and press your peek key (W, O, X or N): your next cards show
      there for a moment. Look pauses, and shows them all behind the curtain.
  - heading: AI partners
    text: >-
      The AI cannot see your cards. After each play it waits about one beat for each step up to its own next card, so
      from {W} 2 to {W} 5 is three beats, and a whole colour is about seven. Count along, and play when you reach
      yours. It also waits for any card that it saw in an earlier deal. The AI speed in Settings sets the beat.
