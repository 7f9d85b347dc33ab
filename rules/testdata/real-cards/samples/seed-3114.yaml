# Model-written, for faults that were found by reading cards' text beside their readings.
name: "Dusk Charger as the tenth permanent is seen entering as a 5/5"
rule: "702.131d"
players:
  - {name: Ann, battlefield: [8 Swamp, "Garruk's Uprising"], hand: [Dusk Charger]}
  - {name: Bo}
script:
  - {by: Ann, cast: Dusk Charger}
  - {resolve: all}
  - {expect: {card: Dusk Charger, pt: 5/5}}
  - {expect: {player: Ann, hand_size: 1}}
---
name: Rout is cast freely as an instant for just the two more
active: B
players:
  - {name: A, battlefield: [Omniscience, 2 Plains], hand: [Rout]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Rout, for: free, alternative: true}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: A spell that a rule gives cascade keeps its own
players:
  - {name: A, battlefield: [Maelstrom Nexus, 2 Mountain, 2 Forest], hand: [Bloodbraid Elf]}
  - {name: B}
script:
  - {by: A, cast: Bloodbraid Elf}
  - {expect: {stack: 3}}
---
name: "Breath of Fury cannot pick a creature that it could not enchant"
rule: 608.2d, 701.3a
players:
  - {name: A, battlefield: [Hill Giant, {card: Breath of Fury, attached_to: Hill Giant}, Kor Firewalker, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Kor Firewalker]}
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: end-combat}
  - {expect: {card: Breath of Fury, attached_to: Grizzly Bears}}
---
name: "Murky Sewer ignores life paid for a land that enters with it"
rule: the card's ruling
players:
  - {name: A, life: 14, battlefield: [5 Forest], hand: [Genesis Wave], library: [Breeding Pool, Murky Sewer]}
  - {name: B}
script:
  - {by: A, choose: [Breeding Pool, Murky Sewer]}
  - {by: A, cast: Genesis Wave, x: 2}
  - {resolve: all}
  - {expect: {player: A, life: 12}}
  - {expect: {card: Murky Sewer, tapped: true}}
