name: A double striker with trample sends all its second strike through once its blocker is dead
rule: "702.19d"
players:
  - {name: A, battlefield: [Kor Duelist, {card: Sword of Vengeance, attached_to: Kor Duelist}]}
  - {name: B, battlefield: [Kor Outfitter]}
script:
  - {by: A, attack: [[Kor Duelist, B]]}
  - {by: B, block: [[Kor Outfitter, Kor Duelist]]}
  - {advance: damage}
  - {expect: {player: B, life: 16}}
---
name: A double striker without trample deals nothing more once its blocker is dead
rule: "510.1c"
players:
  - {name: A, battlefield: [Heavenly Blademaster]}
  - {name: B, battlefield: [{token: Drake}]}
script:
  - {by: A, attack: [[Heavenly Blademaster, B]]}
  - {by: B, block: [[Drake, Heavenly Blademaster]]}
  - {advance: end-combat}
  - {expect: {player: B, life: 20, battlefield: []}}
  - {expect: {card: Heavenly Blademaster, damage: 0}}
---
name: A creature that loses double strike between the steps does not strike again
rule: "702.4c"
players:
  - {name: A, battlefield: [Kor Duelist, {card: Greatsword, attached_to: Kor Duelist}]}
  - {name: B, battlefield: [2 Mountain], hand: [Abrade]}
script:
  - {by: A, attack: [[Kor Duelist, B]]}
  - {advance: first-strike}
  - {by: B, cast: Abrade, mode: 2, targets: [Greatsword]}
  - {advance: end-combat}
  - {expect: {player: B, life: 16}}
---
name: First-strike damage counts toward lethal for the same creature's second strike
rule: "702.19b"
players:
  - {name: A, battlefield: [Kor Duelist, {card: Sword of Vengeance, attached_to: Kor Duelist}]}
  - {name: B, battlefield: [Jeering Homunculus]}
script:
  - {by: A, attack: [[Kor Duelist, B]]}
  - {by: B, block: [[Jeering Homunculus, Kor Duelist]]}
  - {advance: damage}
  - {expect: {player: B, life: 18, graveyard: [Jeering Homunculus]}}
---
name: Deathtouch with trample needs one damage for each blocker and Fog Bank's share gains no life
rule: "702.2c"
players:
  - {name: A, battlefield: [Gifted Aetherborn, {card: Vow of Wildness, attached_to: Gifted Aetherborn}]}
  - {name: B, battlefield: [Fog Bank, Jeering Homunculus]}
script:
  - {by: A, attack: [[Gifted Aetherborn, B]]}
  - {by: B, block: [[Fog Bank, Gifted Aetherborn], [Jeering Homunculus, Gifted Aetherborn]]}
  - {advance: damage}
  - {expect: {player: B, life: 17, battlefield: [Fog Bank]}}
  - {expect: {player: A, life: 24}}
---
name: A lifelink blocker saves its controller from simultaneous lethal damage
rule: "120.4"
players:
  - {name: A, battlefield: [Llanowar Tribe, Kor Outfitter]}
  - {name: B, life: 2, battlefield: [Gifted Aetherborn]}
script:
  - {by: A, attack: [[Llanowar Tribe, B], [Kor Outfitter, B]]}
  - {by: B, block: [[Gifted Aetherborn, Kor Outfitter]]}
  - {advance: damage}
  - {expect: {player: B, life: 1, lost: false}}
---
name: Deathtouch damage survived while indestructible does not kill later
rule: "704.5h"
players:
  - {name: A, battlefield: ["Zamriel, Seraph of Steel", Llanowar Tribe, {card: Greatsword, attached_to: Llanowar Tribe}]}
  - {name: B, battlefield: [Thornweald Archer, 2 Mountain], hand: [Abrade]}
script:
  - {by: A, attack: [[Llanowar Tribe, B]]}
  - {by: B, block: [[Thornweald Archer, Llanowar Tribe]]}
  - {advance: main2}
  - {by: B, cast: Abrade, mode: 2, targets: [Greatsword]}
  - {resolve: all}
  - {expect: {card: Llanowar Tribe, zone: battlefield, damage: 2, lacks: [indestructible]}}
---
name: A blocker tapped for mana still deals its damage
rule: "506.4b"
players:
  - {name: A, battlefield: [Kor Outfitter]}
  - {name: B, battlefield: [Llanowar Tribe]}
script:
  - {by: A, attack: [[Kor Outfitter, B]]}
  - {by: B, block: [[Llanowar Tribe, Kor Outfitter]]}
  - {by: B, activate: Llanowar Tribe}
  - {advance: damage}
  - {expect: {player: A, graveyard: [Kor Outfitter]}}
---
name: A blocker that dies and returns is out of combat and its attacker stays blocked
rule: "509.1h"
players:
  - {name: A, battlefield: [Llanowar Tribe, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Gifted Aetherborn, Swamp], hand: [Supernatural Stamina]}
script:
  - {by: A, attack: [[Llanowar Tribe, B]]}
  - {by: B, block: [[Gifted Aetherborn, Llanowar Tribe]]}
  - {by: A, cast: Lightning Bolt, targets: [Gifted Aetherborn]}
  - {by: B, cast: Supernatural Stamina, targets: [Gifted Aetherborn]}
  - {advance: damage}
  - {expect: {player: B, life: 20}}
  - {expect: {card: Gifted Aetherborn, zone: battlefield, damage: 0}}
  - {expect: {card: Llanowar Tribe, zone: battlefield, damage: 0}}
---
name: A creature with menace stays blocked when one of its two blockers is gone
rule: "509.1b"
players:
  - {name: A, battlefield: [{card: "Vogar, Necropolis Tyrant", as: vogar}, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Kor Duelist, Kor Outfitter]}
script:
  - {by: A, attack: [[vogar, B]]}
  - {by: B, block: [[Kor Duelist, vogar], [Kor Outfitter, vogar]]}
  - {by: A, cast: Lightning Bolt, targets: [Kor Duelist]}
  - {advance: damage}
  - {expect: {player: B, life: 20, battlefield: []}}
---
name: Imaryll may hit the player although its blocker has gone
players:
  - {name: A, battlefield: [{card: "Imaryll, Elfhame Elite", as: imaryll}]}
  - {name: B, battlefield: [Kor Duelist, Swamp], hand: [Village Rites]}
script:
  - {by: A, attack: [[imaryll, B]]}
  - {by: B, block: [[Kor Duelist, imaryll]]}
  - {by: B, cast: Village Rites, pay: [Kor Duelist]}
  - {advance: damage}
  - {expect: {player: B, life: 17}}
---
name: Two Taunting Elves leave each blocker a choice between them
rule: "509.1c"
players:
  - {name: A, battlefield: [{card: Taunting Elf, as: left}, {card: Taunting Elf, as: right}, Llanowar Tribe]}
  - {name: B, battlefield: [Kor Duelist, Kor Outfitter]}
script:
  - {by: A, attack: [[left, B], [right, B], [Llanowar Tribe, B]]}
  - {by: B, block: [[Kor Duelist, left], [Kor Outfitter, Llanowar Tribe]], refused: true}
  - {by: B, block: [[Kor Duelist, left], [Kor Duelist, right], [Kor Outfitter, left]], refused: true}
  - {by: B, block: [[Kor Duelist, right], [Kor Outfitter, right]]}
  - {advance: damage}
  - {expect: {card: left, zone: battlefield}}
---
name: A creature with no power left deals no damage and triggers nothing
rule: "510.1a"
players:
  - {name: A, battlefield: [Dragon Hatchling]}
  - {name: B, battlefield: ["Vilis, Broker of Blood"]}
script:
  - {by: A, attack: [[Dragon Hatchling, B]]}
  - {advance: damage}
  - {expect: {stack: 0}}
  - {expect: {player: B, life: 20}}
---
name: One answer divides the damage of two attackers
rule: "510.1c"
players:
  - {name: A, battlefield: [Flametongue Kavu, End-Raze Forerunners]}
  - {name: B, battlefield: [Jeering Homunculus, Fog Bank, Murmuring Mystic]}
script:
  - {by: A, attack: [[Flametongue Kavu, B], [End-Raze Forerunners, B]]}
  - {by: B, block: [[Fog Bank, Flametongue Kavu], [Jeering Homunculus, Flametongue Kavu], [Murmuring Mystic, End-Raze Forerunners]]}
  # Illegal for the second attacker, and so for both.
  - {by: A, assign: [[Flametongue Kavu, Fog Bank, 4], [End-Raze Forerunners, B, 7]]}
  - {by: A, assign: [[End-Raze Forerunners, Murmuring Mystic, 6], [End-Raze Forerunners, B, 1], [Flametongue Kavu, Jeering Homunculus, 4]]}
  - {advance: damage}
  - {expect: {player: B, life: 19, battlefield: [Fog Bank]}}
