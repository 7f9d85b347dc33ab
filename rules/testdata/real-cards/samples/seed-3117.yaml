# Model-written, for faults that were found by reading cards' text beside their readings.
name: "Inkshield makes its tokens in one batch against two attackers, so Took adds one Food"
players:
  - {name: Ann, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Bo, battlefield: [3 Plains, 2 Swamp, Peregrin Took], hand: [Inkshield]}
script:
  - {by: Ann, attack: [[Grizzly Bears, Bo],[Hill Giant, Bo]]}
  - {by: Bo, cast: Inkshield}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: Bo, life: 20, count: {Inkling: 5, Food: 1}}}
---
name: "Test of Faith adds its counters in one go against two blockers, so Scales adds one"
players:
  - {name: Ann, battlefield: [Watchwolf, Hardened Scales, 2 Plains], hand: [Test of Faith]}
  - {name: Bo, battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {by: Ann, cast: Test of Faith, targets: [Watchwolf]}
  - {resolve: all}
  - {by: Ann, attack: [[Watchwolf, Bo]]}
  - {by: Bo, block: [[Grizzly Bears, Watchwolf],[Llanowar Elves, Watchwolf]]}
  - {advance: main2}
  - {expect: {card: Watchwolf, pt: 7/7}}
---
name: "Afterburner Expert comes back when Loot exhausts for mana"
players:
  - {name: Ann, battlefield: [Forest, "Loot, the Pathfinder"], graveyard: [Afterburner Expert]}
  - {name: Bo}
script:
  - {by: Ann, activate: "Loot, the Pathfinder", ability: 1, color: R}
  - {resolve: all}
  - {expect: {card: Afterburner Expert, zone: battlefield}}
---
name: "Rangers' Refueler draws when Loot exhausts for mana"
players:
  - {name: Ann, battlefield: [Forest, "Loot, the Pathfinder", Rangers' Refueler]}
  - {name: Bo}
script:
  - {by: Ann, activate: "Loot, the Pathfinder", ability: 1, color: R}
  - {resolve: all}
  - {expect: {player: Ann, hand_size: 1}}
---
name: "Midnight Arsonist spares Caged Sun, whose extra mana is a triggered mana ability"
rule: 605.1b
players:
  - {name: Ann, battlefield: [4 Mountain], hand: [Midnight Arsonist]}
  - {name: Bo, battlefield: [Caged Sun]}
script:
  - {by: Ann, choose: [Caged Sun]}
  - {by: Ann, cast: Midnight Arsonist}
  - {resolve: all}
  - {expect: {card: Caged Sun, zone: battlefield}}
---
name: "Midnight Arsonist spares Gauntlet of Power, as it does Gauntlet of Might"
rule: 605.1b
players:
  - {name: Ann, battlefield: [4 Mountain], hand: [Midnight Arsonist]}
  - {name: Bo, battlefield: [Gauntlet of Power]}
script:
  - {by: Ann, choose: [Gauntlet of Power]}
  - {by: Ann, cast: Midnight Arsonist}
  - {resolve: all}
  - {expect: {card: Gauntlet of Power, zone: battlefield}}
---
name: "Forsaken Wastes goes too when it arrives together with another world enchantment"
rule: 704.5k
players:
  - {name: Ann, battlefield: [4 Plains], graveyard: [Concordant Crossroads, Forsaken Wastes], hand: [Replenish]}
  - {name: Bo}
script:
  - {by: Ann, cast: Replenish}
  - {resolve: all}
  - {expect: {card: Forsaken Wastes, zone: graveyard}}
