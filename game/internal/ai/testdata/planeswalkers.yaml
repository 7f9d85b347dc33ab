name: Uses a planeswalker on the turn that it is cast
players:
  - {name: A, battlefield: [4 Forest], hand: [Garruk Wildspeaker]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, count: {Beast: 1, Garruk Wildspeaker: 1}}}
---
name: Adds loyalty when nothing else is worth doing
players:
  - {name: A, battlefield: [{card: Ajani Goldmane, counters: {loyalty: 4}}]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Ajani Goldmane, counters: {loyalty: 5}}}
---
name: Has the opponent discard, not itself
players:
  - {name: A, battlefield: [{card: Liliana Vess, counters: {loyalty: 7}}], hand: [Hill Giant]}
  - {name: B, hand: [Serra Angel]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [Serra Angel]}}
---
name: Pays just enough loyalty to kill a creature
players:
  - {name: A, battlefield: [{card: Chandra Nalaar, counters: {loyalty: 6}}]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [Serra Angel]}}
  - {expect: {card: Chandra Nalaar, counters: {loyalty: 2}}}
---
name: Spends a planeswalker on a last ability that wins
players:
  - {name: A, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 4}}, 3 Grizzly Bears]}
  - {name: B, life: 12, battlefield: [Hill Giant]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Untaps lands after spending them, for one more spell
players:
  - {name: A, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 1}}, 4 Forest], hand: [Ordinary Bear, Grizzly Bears]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, hand: []}}
---
name: Kills a planeswalker, and sends the rest at the player
players:
  - {name: A, battlefield: [2 Hill Giant]}
  - {name: B, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 3}}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 17, graveyard: [Garruk Wildspeaker]}}
---
name: Ignores a planeswalker when the player can be killed
players:
  - {name: A, battlefield: [2 Hill Giant]}
  - {name: B, life: 6, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 3}}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Gives up a token to save a planeswalker
players:
  - {name: A, battlefield: [Hill Giant]}
  - {name: B, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 3}}, {token: Soldier}]}
script:
  - {by: A, attack: [[Hill Giant, Garruk Wildspeaker]]}
  - {autoplay: hard, until: end}
  - {expect: {card: Garruk Wildspeaker, zone: battlefield}}
---
name: Burns a planeswalker
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 2}}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [Garruk Wildspeaker]}}
---
name: Keeps a blocker at home for a planeswalker
players:
  - {name: A, battlefield: [{card: Liliana Vess, counters: {loyalty: 2}}, Mirkwood Meditator]}
  - {name: B, battlefield: [{card: Hill Giant, tapped: true}], hand: [2 Forest]}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Mirkwood Meditator, tapped: false}}
