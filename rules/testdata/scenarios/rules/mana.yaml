name: Automatic payment keeps the one land that another card in hand needs
players:
  - {name: A, battlefield: [3 Plains, Mountain], hand: [Forbidding Spirit, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Forbidding Spirit}
  - {expect: {card: Mountain, tapped: false}}
---
name: Automatic payment taps a creature before it spends a Treasure
players:
  - {name: A, battlefield: [{token: Treasure}, Llanowar Tribe], hand: [Trusty Machete]}
  - {name: B}
script:
  - {by: A, cast: Trusty Machete}
  - {expect: {player: A, mana: GG, count: {Treasure: 1}}}
---
name: A Treasure supplies the colour that the lands cannot
players:
  - {name: A, battlefield: [{token: Treasure}, 3 Mountain], hand: [Doom Blade]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Doom Blade, targets: [Serra Angel]}
  - {expect: {player: A, battlefield: [3 Mountain], mana: ""}}
---
name: Elvish Archdruid counts an Elf that is about to be sacrificed for the same cost
rule: "601.2g"
players:
  - {name: A, battlefield: [Elvish Archdruid, Elvish Skysweeper, Taunting Elf, 2 Forest]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, activate: Elvish Skysweeper, targets: [Serra Angel], pay: [Taunting Elf]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Serra Angel]}}
---
name: A creature cannot both attack and tap to pay for attacking unless it has vigilance
rule: "508.1f"
active: B
players:
  - {name: A, battlefield: [{card: Llanowar Tribe, as: plain}]}
  - {name: B, battlefield: [3 Plains], hand: [Forbidding Spirit]}
  - {name: C, battlefield: [{card: Llanowar Tribe, as: watchful}, {card: Ring of Thune, attached_to: watchful}]}
script:
  - {by: B, cast: Forbidding Spirit}
  - {by: C, attack: [[watchful, B]]}
  - {expect: {card: watchful, attacking: true, tapped: true}}
  - {by: A, attack: [[plain, B]], refused: true}
---
name: Life can be paid down to nothing but not below
rule: "119.4"
players:
  - {name: A, life: 1, battlefield: [{card: "Vilis, Broker of Blood", as: poor}, Swamp]}
  - {name: B, life: 2, battlefield: [{card: "Vilis, Broker of Blood", as: exact}, Swamp]}
  - {name: C, battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: poor, targets: [Llanowar Elves], refused: true}
  - {by: B, activate: exact, targets: [Llanowar Elves]}
  - {expect: {player: B, lost: true}}
  - {expect: {stack: 0, priority: C}}
---
name: Danitha's discount applies to Demonic Embrace cast from the graveyard
rule: "601.2f"
players:
  - {name: A, battlefield: [{card: "Danitha Capashen, Paragon", as: danitha}, 2 Swamp], graveyard: [Demonic Embrace], hand: [Zombify]}
  - {name: B}
script:
  - {by: A, cast: Demonic Embrace, targets: [danitha], pay: [Zombify]}
  - {resolve: all}
  - {expect: {card: danitha, pt: 5/3}}
---
name: A creature may be the target of the ability that it is sacrificed to pay for
rule: "601.2c"
players:
  - {name: A, battlefield: [Elvish Skysweeper, Serra Angel, 5 Forest]}
  - {name: B}
script:
  - {by: A, activate: Elvish Skysweeper, targets: [Serra Angel], pay: [Serra Angel]}
  - {expect: {stack: 1}}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: A spell with no kicker or alternative cost or X cannot be cast with one
players:
  - {name: A, battlefield: [4 Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B], kicked: true, refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B], alternative: true, refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B], x: 1, refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B], mode: 2, refused: true}
  - {by: A, cast: Lightning Bolt, targets: [A, B], refused: true}
  - {by: A, cast: Lightning Bolt, refused: true}
  - {by: A, play: Lightning Bolt, refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B]}
---
name: Automatic payment keeps the lands that a hybrid card in hand needs
players:
  - {name: A, battlefield: [2 Forest, 3 Mountain], hand: [Greatsword, Golgari Guildmage]}
  - {name: B}
script:
  - {by: A, cast: Greatsword}
  - {resolve: all}
  - {by: A, cast: Golgari Guildmage}
---
name: Automatic payment keeps the land that an Adventure needs
players:
  - {name: A, battlefield: [Island, Plains, Swamp, Mountain, Forest], hand: [Trusty Machete, Lake-town Mariners]}
  - {name: B}
script:
  - {by: A, cast: Trusty Machete}
  - {expect: {card: Island, tapped: false}}
---
name: Automatic payment taps a basic land before a Guildgate
players:
  - {name: A, battlefield: [2 Plains, Azorius Guildgate], hand: [White Knight]}
  - {name: B}
script:
  - {by: A, cast: White Knight}
  - {expect: {card: Azorius Guildgate, tapped: false}}
---
name: Automatic payment for Beseech the Queen taps more lands before it spends a Treasure
players:
  - {name: A, battlefield: [Swamp, 4 Mountain, {token: Treasure}], hand: [Beseech the Queen]}
  - {name: B}
script:
  - {by: A, cast: Beseech the Queen}
  - {expect: {player: A, count: {Treasure: 1}}}
