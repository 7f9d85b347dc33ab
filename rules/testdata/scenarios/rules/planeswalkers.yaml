name: The attacker of a planeswalker that has gone can be blocked, and hits nobody
rule: "506.4c"
players:
  - {name: A, battlefield: [Hill Giant, Carnage Tyrant, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Jace Beleren, Grizzly Bears]}
script:
  - {by: A, attack: [[Hill Giant, Jace Beleren], [Carnage Tyrant, Jace Beleren]]}
  - {by: A, cast: Lightning Bolt, targets: [Jace Beleren]}
  - {by: B, block: [[Grizzly Bears, Carnage Tyrant]]}
  - {advance: main2}
  - {expect: {player: B, life: 20, battlefield: []}}
---
name: Elrond takes an attacked planeswalker out of harm's way
rule: "506.4"
players:
  - {name: A, battlefield: [Hill Giant]}
  - {name: B, battlefield: ["Elrond, Moon-Reader", 7 Island, Jace Beleren]}
script:
  - {by: A, attack: [[Hill Giant, Jace Beleren]]}
  - {by: B, activate: "Elrond, Moon-Reader", targets: [Jace Beleren]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
  - {expect: {card: Jace Beleren, counters: {loyalty: 3}}}
---
name: Trample reaches the planeswalker and never its controller
rule: "702.19b"
players:
  - {name: A, battlefield: [Carnage Tyrant]}
  - {name: B, battlefield: [Jace Beleren, Grizzly Bears]}
script:
  - {by: A, assign: [[Carnage Tyrant, Grizzly Bears, 2], [Carnage Tyrant, Jace Beleren, 3], [Carnage Tyrant, B, 2]]}
  - {by: A, attack: [[Carnage Tyrant, Jace Beleren]]}
  - {by: B, block: [[Grizzly Bears, Carnage Tyrant]]}
  - {advance: main2}
  - {expect: {player: B, life: 20, battlefield: []}}
---
name: Imaryll can assign her damage to the planeswalker that she attacks
players:
  - {name: A, battlefield: [{card: "Imaryll, Elfhame Elite", as: elf}]}
  - {name: B, battlefield: [Liliana Vess, Grizzly Bears]}
script:
  - {by: A, attack: [[elf, Liliana Vess]]}
  - {by: B, block: [[Grizzly Bears, elf]]}
  - {advance: damage}
  - {expect: {card: Liliana Vess, counters: {loyalty: 2}}}
  - {expect: {player: B, life: 20}}
---
name: You cannot attack your own planeswalker, and only its controller defends it
players:
  - {name: A, battlefield: [Hill Giant, Jace Beleren]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C, battlefield: [Liliana Vess, Ordinary Bear]}
script:
  - {by: A, attack: [[Hill Giant, Jace Beleren]], refused: true}
  - {by: A, attack: [[Hill Giant, Liliana Vess]]}
  - {by: C, block: [[Grizzly Bears, Hill Giant]], refused: true}
  - {by: C, block: [[Ordinary Bear, Hill Giant]]}
---
name: A goaded creature must attack another player rather than a planeswalker
rule: "701.15b"
players:
  - {name: A, battlefield: [Hill Giant]}
  - {name: B, battlefield: [{card: Bloodthirsty Blade, attached_to: Hill Giant}, Jace Beleren]}
  - {name: C, battlefield: [Liliana Vess]}
script:
  - {by: A, attack: [[Hill Giant, Liliana Vess]], refused: true}
  - {by: A, attack: [[Hill Giant, Jace Beleren]], refused: true}
  - {by: A, attack: [[Hill Giant, C]]}
---
name: With only its goader to attack, a creature may go for a planeswalker
players:
  - {name: A, battlefield: [Hill Giant]}
  - {name: B, battlefield: [{card: Bloodthirsty Blade, attached_to: Hill Giant}, Jace Beleren]}
script:
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Hill Giant, Jace Beleren]]}
---
name: Forbidding Spirit taxes attacks on planeswalkers too
players:
  - {name: A, battlefield: [3 Plains, Jace Beleren], hand: [Forbidding Spirit]}
  - {name: B, battlefield: [Hill Giant, Grizzly Bears, 2 Forest]}
script:
  - {by: A, cast: Forbidding Spirit}
  - {by: B, attack: [[Hill Giant, Jace Beleren], [Grizzly Bears, Jace Beleren]], refused: true}
  - {by: B, attack: [[Hill Giant, Jace Beleren]]}
  - {expect: {card: Forest, tapped: true}}
---
name: Maeve draws nothing when her creature attacks a planeswalker
players:
  - {name: A, battlefield: [Hill Giant, 3 Island]}
  - {name: B, battlefield: ["Maeve, Insidious Singer", Jace Beleren, 3 Island]}
script:
  - {by: B, activate: "Maeve, Insidious Singer", targets: [Hill Giant]}
  - {by: A, attack: [[Hill Giant, Jace Beleren]]}
  - {expect: {stack: 0}}
---
name: Ancient Hellkite and swampwalk look to the controller of the attacked planeswalker
rule: "508.5"
players:
  - {name: A, battlefield: [Ancient Hellkite, Bog Wraith, Mountain]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C, battlefield: [Liliana Vess, Llanowar Elves, Hill Giant, Swamp]}
script:
  - {by: A, attack: [[Ancient Hellkite, Liliana Vess], [Bog Wraith, Liliana Vess]]}
  - {by: A, activate: Ancient Hellkite, targets: [Grizzly Bears], refused: true}
  - {by: A, activate: Ancient Hellkite, targets: [Llanowar Elves]}
  - {by: C, block: [[Hill Giant, Bog Wraith]], refused: true}
---
name: Lifelink counts all the damage to a planeswalker, and deathtouch does nothing to one
players:
  - {name: A, battlefield: [{card: Gifted Aetherborn, as: one}, {card: Gifted Aetherborn, as: two}]}
  - {name: B, battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}, Liliana Vess]}
script:
  - {by: A, attack: [[one, Jace Beleren], [two, Liliana Vess]]}
  - {advance: main2}
  - {expect: {player: A, life: 24}}
  - {expect: {card: Liliana Vess, counters: {loyalty: 3}}}
  - {expect: {player: B, graveyard: [Jace Beleren]}}
---
name: Any target includes a planeswalker, and target creature does not
rule: "115.4"
players:
  - {name: A, battlefield: [{card: "Drakuseth, Maw of Flames", as: dragon}, 4 Mountain], hand: [Blaze, Abrade]}
  - {name: B, battlefield: [Liliana Vess, Chandra Nalaar]}
script:
  - {by: A, cast: Abrade, mode: 1, targets: [Liliana Vess], refused: true}
  - {by: A, cast: Blaze, x: 1, targets: [Liliana Vess]}
  - {resolve: all}
  - {by: A, choose: [Chandra Nalaar, Liliana Vess]}
  - {by: A, attack: [[dragon, B]]}
  - {resolve: all}
  - {expect: {card: Chandra Nalaar, counters: {loyalty: 2}}}
  - {expect: {card: Liliana Vess, counters: {loyalty: 1}}}
---
name: A flickered planeswalker is new, with its printed loyalty
rule: "400.7"
step: main1
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", 7 Island, Garruk Wildspeaker]}
  - {name: B}
script:
  - {by: A, activate: Garruk Wildspeaker, ability: 2}
  - {resolve: all}
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Garruk Wildspeaker]}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Garruk Wildspeaker, counters: {loyalty: 3}}}
---
name: A planeswalker that is cast again in the same turn has another activation
rule: "606.3"
players:
  - {name: A, battlefield: [Jace Beleren, 6 Island], hand: [Mirkwood Nurturer]}
  - {name: B}
script:
  - {by: A, activate: Jace Beleren, ability: 2, targets: [A]}
  - {resolve: all}
  - {by: A, choose: [Jace Beleren]}
  - {by: A, cast: Mirkwood Nurturer}
  - {resolve: all}
  - {by: A, cast: Jace Beleren}
  - {resolve: all}
  - {by: A, activate: Jace Beleren}
  - {expect: {card: Jace Beleren, counters: {loyalty: 5}}}
---
name: Every legend is subject to the legend rule
rule: "704.5j"
players:
  - {name: A, battlefield: ["2 Zamriel, Seraph of Steel", "2 Maeve, Insidious Singer", "2 Vogar, Necropolis Tyrant", "2 Nogi, Draco-Zealot", "2 Imaryll, Elfhame Elite", "2 Danitha Capashen, Paragon", "2 Vilis, Broker of Blood", "2 Drakuseth, Maw of Flames", 2 Ajani Goldmane, 2 Jace Beleren, 2 Liliana Vess, 2 Chandra Nalaar, 2 Garruk Wildspeaker, 2 Bard the Bowman, "2 Elrond, Moon-Reader", "2 Dwalin, Weaponmaster", 2 The Master of Lake-town, 2 The Great Goblin, 2 The Notary Hobbits]}
  - {name: B}
script:
  - {expect: {player: A, battlefield: ["Zamriel, Seraph of Steel", "Maeve, Insidious Singer", "Vogar, Necropolis Tyrant", "Nogi, Draco-Zealot", "Imaryll, Elfhame Elite", "Danitha Capashen, Paragon", "Vilis, Broker of Blood", "Drakuseth, Maw of Flames", Ajani Goldmane, Jace Beleren, Liliana Vess, Chandra Nalaar, Garruk Wildspeaker, Bard the Bowman, "Elrond, Moon-Reader", "Dwalin, Weaponmaster", The Master of Lake-town, The Great Goblin, The Notary Hobbits]}}
