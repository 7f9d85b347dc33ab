blurb: >-
  A vampire bride has given you a secret theme. You have four turns to gather cards that suit it. Dig deep into the
  discards if you dare: all that lies on top comes too.
help:
  - heading: Your theme
    text: >-
      Everyone opens a pack, and one of its coloured cards, picked at random, is their secret theme. The rest are
      shuffled together. Each player gets four, and one is turned up to begin the discards.
  - heading: Your turn
    text: >-
      Draw from the deck (D), or take any card in the discards along with every card that lies on it. Then discard
      exactly one, however many you took. Play passes to the right, in the order of the seats.
  - heading: A private look
    text: >-
      With several people at the laptop, Look shows you your theme and hand behind the curtain when it is not your
      turn.
  - heading: What a card scores
    text: >-
      +1 on theme: it shares a colour or its mana value with your theme. Sharing both is still one point.

      +1 shiny: it is an artifact or a foil.

      +1 venue: it is a land. Only one land can be the venue.

      −1 clash: it is none of those.

      A card scores every line that it fits, so a foil on theme is worth 2.
  - heading: Mana value
    text: >-
      Add up the cost in a card's top corner: a number counts as itself, and each coloured symbol as one. So {2}{G}{G}
      is 4. A land is 0, and so is {X}.
  - heading: The big day
    text: >-
      When everyone has had four turns, each shows their cards and makes their pitch to Olivia, the bride. The highest
      score wins, and equal scores share the win.
