name: Two effects that each add a token add two
rule: "614.5"
players:
  - {name: A, battlefield: [2 Xorn, Mountain], hand: [Strike It Rich]}
  - {name: B}
script:
  - {by: A, cast: Strike It Rich}
  - {resolve: all}
  - {expect: {player: A, battlefield: [2 Xorn, Mountain, 3 Treasure]}}
---
name: An added token enters tapped if the others do
players:
  - {name: A, battlefield: [Peregrin Took, 8 Swamp], hand: [Army of the Damned]}
  - {name: B}
script:
  - {by: A, cast: Army of the Damned}
  - {resolve: all}
  - {expect: {card: Food, tapped: true}}
---
name: Added tokens share the fate of the others
players:
  - {name: A, battlefield: ["Chatterfang, Squirrel General", 5 Mountain], hand: [Thatcher Revolt]}
  - {name: B}
script:
  - {by: A, cast: Thatcher Revolt}
  - {resolve: all}
  - {expect: {card: Squirrel, zone: battlefield}}
  - {advance: upkeep}
  - {expect: {player: A, battlefield: ["Chatterfang, Squirrel General", 5 Mountain]}}
---
name: Tokens of several kinds made at once get one more between them
players:
  - {name: A, battlefield: [Peregrin Took, 5 Forest], hand: [Bestial Menace]}
  - {name: B}
script:
  - {by: A, cast: Bestial Menace}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Peregrin Took, 5 Forest, Snake, Wolf, Elephant, Food]}}
---
name: A token added after a doubling is not doubled
rule: "616.1"
players:
  - {name: A, battlefield: [Xorn, Parallel Lives, Mountain], hand: [Strike It Rich]}
  - {name: B}
script:
  - {by: A, cast: Strike It Rich}
  - {by: A, order: [Parallel Lives, Xorn]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Xorn, Parallel Lives, Mountain, 3 Treasure]}}
---
name: A token added before a doubling is doubled
rule: "616.1"
players:
  - {name: A, battlefield: [Xorn, Parallel Lives, Mountain], hand: [Strike It Rich]}
  - {name: B}
script:
  - {by: A, cast: Strike It Rich}
  - {by: A, order: [Xorn, Parallel Lives]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Xorn, Parallel Lives, Mountain, 4 Treasure]}}
