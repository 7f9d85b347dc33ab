name: A turn goes on to its end without the active player
rule: "800.4j"
players:
  - {name: A, battlefield: [Serra Angel]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: C}
script:
  - {by: A, attack: [[Serra Angel, B]]}
  - {by: A, concede: true}
  - {expect: {priority: B, step: attackers}}
  - {advance: end}
  - {by: B, cast: Lightning Bolt, targets: [C]}
  - {advance: upkeep}
  - {expect: {active: B}}
  - {expect: {player: B, life: 20}}
  - {expect: {player: C, life: 17}}
---
name: A departed player's goad lasts until their turn would have begun
rule: "800.4m"
players:
  - {name: A, battlefield: [2 Island], hand: [Jeering Homunculus]}
  - {name: B, battlefield: [Kargan Dragonrider]}
  - {name: C}
script:
  - {by: A, choose: [Kargan Dragonrider]}
  - {by: A, cast: Jeering Homunculus}
  - {resolve: all}
  - {by: A, concede: true}
  - {by: B, attack: [], refused: true}
  - {by: B, attack: [[Kargan Dragonrider, A]], refused: true}
  - {by: B, attack: [[Kargan Dragonrider, C]]}
  - {by: B, attack: []}
---
name: A borrowed spell is exiled when its controller leaves
rule: "800.4a"
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial]}
  - {name: B, graveyard: [Talrand's Invocation]}
  - {name: C}
script:
  - {by: A, cast: Diluvian Primordial}
  - {resolve: 2}
  - {by: A, concede: true}
  - {expect: {stack: 0}}
  - {expect: {player: B, exile: [Talrand's Invocation]}}
---
name: A spell aimed at a player who has left does not resolve
rule: "608.2b"
players:
  - {name: A, battlefield: [8 Mountain], hand: [Lightning Bolt, Knollspine Dragon, Abrade]}
  - {name: B, life: 3}
  - {name: C}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Knollspine Dragon}
  - {resolve: 1}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, lost: true}}
  - {expect: {player: A, hand: [Abrade]}}
---
name: A player who has left has no vote
rule: "701.38a"
players:
  - {name: A, battlefield: [4 Island], hand: [Plea for Power]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Plea for Power}
  - {by: A, option: time}
  - {by: B, option: time}
  - {by: C, option: knowledge}
  - {by: B, concede: true}
  - {by: B, concede: true, refused: true}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: A creature that dies as its controller loses triggers others' abilities but not its own
rule: "704.3"
players:
  - {name: A, battlefield: [{card: "Vogar, Necropolis Tyrant", as: vogar}, Llanowar Tribe]}
  - {name: B, life: 4, battlefield: [Doomed Dissenter]}
  - {name: C}
script:
  - {by: A, attack: [[vogar, B], [Llanowar Tribe, B]]}
  - {by: B, block: [[Doomed Dissenter, Llanowar Tribe]]}
  - {advance: damage}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {expect: {card: vogar, pt: 5/5}}
---
name: A player killed by first strike takes their blockers with them
rule: "800.4a"
players:
  - {name: A, battlefield: [{card: "Danitha Capashen, Paragon", as: danitha}, Gifted Aetherborn]}
  - {name: B, life: 2, battlefield: [Serra Angel]}
  - {name: C}
script:
  - {by: A, attack: [[danitha, B], [Gifted Aetherborn, B]]}
  - {by: B, block: [[Serra Angel, Gifted Aetherborn]]}
  - {advance: main2}
  - {expect: {player: A, life: 22, graveyard: []}}
---
name: A Vow and a goading Blade leave with their controller and a creature is free again
rule: "800.4a"
players:
  - {name: A, battlefield: [Kor Duelist]}
  - {name: B, battlefield: [{card: Bloodthirsty Blade, attached_to: Kor Duelist}, {card: Vow of Duty, attached_to: Kor Duelist}]}
  - {name: C}
script:
  - {by: A, attack: [], refused: true}
  - {by: B, concede: true}
  - {by: A, attack: []}
  - {expect: {card: Kor Duelist, pt: 1/1, lacks: [double strike, vigilance]}}
  - {expect: {active: A, step: attackers}}
---
name: The card that Banisher Priest holds stays gone when its owner has left
rule: "800.4a"
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest]}
  - {name: B, battlefield: [Serra Angel]}
  - {name: C, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {by: B, concede: true}
  - {by: C, cast: Lightning Bolt, targets: [Banisher Priest]}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: gone}}
---
name: An extra turn ends its taker's goad early
rule: "701.15a"
players:
  - {name: A, battlefield: [6 Island], hand: [Jeering Homunculus, Plea for Power]}
  - {name: B, battlefield: [Kargan Dragonrider]}
script:
  - {by: A, choose: [Kargan Dragonrider]}
  - {by: A, cast: Jeering Homunculus}
  - {resolve: all}
  - {by: A, cast: Plea for Power}
  - {by: A, option: time}
  - {by: B, option: time}
  - {by: B, attack: []}
