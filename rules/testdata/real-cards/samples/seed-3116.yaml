# Model-written, for faults that were found by reading cards' text beside their readings.
name: Knight-Errant of Eos still counts a convoker that has stopped being a creature
rule: 702.51c
players:
  - {name: Ann, battlefield: [3 Plains, Grizzly Bears, Savannah Lions], hand: [Knight-Errant of Eos], library: [Walking Corpse, Hill Giant]}
  - {name: Bo, battlefield: [Vedalken Orrery, 3 Island], hand: [Imprisoned in the Moon]}
script:
  - {by: Ann, cast: Knight-Errant of Eos, pay: [Grizzly Bears, Savannah Lions]}
  - {by: Bo, cast: Imprisoned in the Moon, targets: [Grizzly Bears]}
  - {by: Ann, choose: [Walking Corpse]}
  - {resolve: all}
  - {expect: {card: Walking Corpse, zone: hand}}
---
name: Ancient Imperiosaur still counts a convoker that has stopped being a creature
rule: 702.51c
players:
  - {name: Ann, battlefield: [5 Forest, Grizzly Bears, Savannah Lions], hand: [Ancient Imperiosaur]}
  - {name: Bo, battlefield: [Vedalken Orrery, 3 Island], hand: [Imprisoned in the Moon]}
script:
  - {by: Ann, cast: Ancient Imperiosaur, pay: [Grizzly Bears, Savannah Lions]}
  - {by: Bo, cast: Imprisoned in the Moon, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Ancient Imperiosaur, pt: 10/10}}
---
name: Swift Reckoning in the graveyard does not count itself towards instant timing
rule: its ruling
players:
  - {name: Ann, battlefield: [{card: Grizzly Bears, tapped: true}]}
  - {name: Bo, battlefield: [2 Island, 2 Plains], hand: [Snapcaster Mage], graveyard: [Swift Reckoning, Shock]}
script:
  - {by: Bo, choose: [Swift Reckoning]}
  - {by: Bo, cast: Snapcaster Mage}
  - {resolve: all}
  - {by: Bo, cast: Swift Reckoning, targets: [Grizzly Bears], refused: true}
---
name: A War Tax of zero may go unpaid, so a creature that must attack can stay home
rule: 118.5, 508.1d and its ruling
players:
  - {name: Ann, battlefield: [Flameborn Hellion]}
  - {name: Bo, battlefield: [War Tax, Island]}
script:
  - {by: Bo, activate: War Tax, x: 0}
  - {resolve: all}
  - {by: Ann, attack: []}
  - {advance: main2}
  - {expect: {player: Bo, life: 20}}
---
name: Collective Restraint with no basic land types asks zero, which may go unpaid
rule: 118.5 and 508.1d
players:
  - {name: Ann, battlefield: [Flameborn Hellion]}
  - {name: Bo, battlefield: [Collective Restraint]}
script:
  - {by: Ann, attack: []}
  - {advance: main2}
  - {expect: {player: Bo, life: 20}}
---
name: "Valor that reaches the graveyard later gives first strike to a creature that lost its abilities"
rule: 613.7d
players:
  - {name: Ann, battlefield: [4 Plains, 4 Island, 4 Swamp, 4 Mountain, 4 Forest, Valor, Grizzly Bears], hand: [Turn to Frog, Murder]}
  - {name: Bo}
script:
  - {by: Ann, cast: Turn to Frog, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: Ann, cast: Murder, targets: [Valor]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [first strike]}}
---
name: "Valor that dies after Humility arrived gives first strike"
rule: 613.7d
players:
  - {name: Ann, battlefield: [4 Plains, 4 Island, 4 Swamp, 4 Mountain, 4 Forest, Valor, Grizzly Bears], hand: [Humility, Murder]}
  - {name: Bo}
script:
  - {by: Ann, cast: Humility}
  - {resolve: all}
  - {by: Ann, cast: Murder, targets: [Valor]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [first strike]}}
---
name: "A card exiled face down has no flashback for the Elemental to count"
rule: 406.3a
players:
  - {name: Ann, battlefield: [4 Plains, 4 Island, 4 Swamp, 4 Mountain, 4 Forest, Bomat Courier], hand: [Seize the Storm], library: [Think Twice]}
  - {name: Bo}
script:
  - {by: Ann, attack: [[Bomat Courier, Bo]]}
  - {resolve: all}
  - {advance: main2}
  - {by: Ann, cast: Seize the Storm}
  - {resolve: all}
  - {expect: {card: Elemental, pt: 1/1}}
---
name: "A card exiled face down has no Adventure to make the dragon turtle cheaper"
rule: 406.3a
players:
  - {name: Ann, battlefield: [8 Island, Bomat Courier], hand: ["Sailors' Bane"], library: [Bonecrusher Giant]}
  - {name: Bo}
script:
  - {by: Ann, attack: [[Bomat Courier, Bo]]}
  - {resolve: all}
  - {advance: main2}
  - {by: Ann, cast: "Sailors' Bane", refused: true}
