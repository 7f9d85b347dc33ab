name: "Venturing chooses a dungeon once, and then goes on through it to its end"
rule: "701.49"
players:
  - {name: A, battlefield: [{card: "Zalto, Fire Giant Duke", as: zalto}, "Varis, Silverymoon Ranger", 4 Prodigal Sorcerer]}
  - {name: B}
script:
  - {by: A, option: Tomb of Annihilation}
  - {by: A, activate: Prodigal Sorcerer, targets: [zalto]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
  - {by: A, option: Veils of Fear}
  - {by: A, activate: Prodigal Sorcerer, targets: [zalto]}
  - {resolve: all}
  - {expect: {player: A, life: 17}}
  - {by: A, choose: [zalto]}
  - {advance: upkeep}
  - {by: A, activate: Prodigal Sorcerer, targets: [zalto]}
  - {resolve: all}
  - {expect: {player: A, life: 17, graveyard: ["Zalto, Fire Giant Duke"]}}
  - {expect: {player: B, life: 15}}
---
name: "Completing a dungeon triggers, and the next venture chooses again"
rule: "309.7, 701.49a"
players:
  - {name: A, battlefield: [{card: Fifty Feet of Rope}, "Varis, Silverymoon Ranger", 3 Dungeon Map, 20 Plains]}
  - {name: B}
script:
  - {by: A, option: Lost Mine of Phandelver}
  - {by: A, choose: []}
  - {by: A, activate: Dungeon Map, ability: 2}
  - {resolve: all}
  - {by: A, option: Goblin Lair}
  - {by: A, activate: Dungeon Map, ability: 2}
  - {resolve: all}
  - {by: A, option: Dark Pool}
  - {by: A, activate: Dungeon Map, ability: 2}
  - {resolve: all}
  - {by: A, activate: Fifty Feet of Rope, ability: 3}
  - {resolve: all}
  - {expect: {player: A, life: 21, hand: [Plains], completed_dungeon: true, count: {Goblin: 1, Wolf: 1}}}
