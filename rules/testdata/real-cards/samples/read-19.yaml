# Model-written, for faults that were found by reading cards' text beside their readings.
name: A Clone cast from hand sets off its copied Reiver Demon
players:
  - {name: Ann, battlefield: [Reiver Demon, Grizzly Bears, 4 Island], hand: [Clone]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Reiver Demon]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: A face-down creature with no abilities cannot use morph to turn up
players:
  - {name: Ann, battlefield: [{card: Battering Craghorn, face: down}, 4 Mountain, 2 Island], hand: [Turn to Frog]}
  - {name: Bo}
script:
  - {by: Ann, cast: Turn to Frog, targets: [Battering Craghorn]}
  - {resolve: all}
  - {by: Ann, turn_up: Battering Craghorn, refused: true}
---
name: A face-down creature with no abilities cannot use disguise to turn up
players:
  - {name: Ann, battlefield: [{card: Nightdrinker Moroii, face: down}, 4 Swamp, 2 Island], hand: [Turn to Frog]}
  - {name: Bo}
script:
  - {by: Ann, cast: Turn to Frog, targets: [Nightdrinker Moroii]}
  - {resolve: all}
  - {by: Ann, turn_up: Nightdrinker Moroii, refused: true}
---
name: A dashed creature goes home even under Humility
players:
  - {name: Ann, battlefield: [4 Mountain], hand: [Mardu Scout]}
  - {name: Bo, battlefield: [Humility]}
script:
  - {by: Ann, cast: Mardu Scout, for: dash}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Mardu Scout, zone: hand}}
---
name: A warped creature is exiled even under Humility
players:
  - {name: Ann, battlefield: [6 Plains], hand: [Knight Luminary]}
  - {name: Bo, battlefield: [Humility]}
script:
  - {by: Ann, cast: Knight Luminary, for: warp}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Knight Luminary, zone: exile}}
---
name: A blitzed creature is sacrificed even under Dress Down
players:
  - {name: Ann, battlefield: [6 Mountain], hand: [Mayhem Patrol]}
  - {name: Bo, battlefield: [Dress Down]}
script:
  - {by: Ann, cast: Mayhem Patrol, for: blitz}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Mayhem Patrol, zone: graveyard}}
---
name: A Ninja attacks nobody once the attacked player has lost
players:
  - {name: Ann, battlefield: [Ornithopter, 2 Island, Mountain], hand: [Ninja of the Deep Hours, Shock]}
  - {name: Bo, life: 2}
  - {name: Cy}
script:
  - {by: Ann, attack: [[Ornithopter, Bo]]}
  - {advance: blockers}
  - {by: Ann, activate: Ninja of the Deep Hours, pay: [Ornithopter]}
  - {by: Ann, cast: Shock, targets: [Bo]}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: Cy, life: 20}}
---
name: A Ninja attacks nobody once the attacked planeswalker is gone
players:
  - {name: Ann, battlefield: [Ornithopter, 2 Island, Mountain], hand: [Ninja of the Deep Hours, Lightning Bolt]}
  - {name: Bo, battlefield: [Jace Beleren]}
script:
  - {by: Ann, attack: [[Ornithopter, Jace Beleren]]}
  - {advance: blockers}
  - {by: Ann, activate: Ninja of the Deep Hours, pay: [Ornithopter]}
  - {by: Ann, cast: Lightning Bolt, targets: [Jace Beleren]}
  - {resolve: all}
  - {expect: {card: Ninja of the Deep Hours, zone: battlefield}}
  - {advance: main2}
  - {expect: {player: Bo, life: 20}}
---
name: A copy of a sunburst artifact counts the colours that paid for it
players:
  - {name: Ann, battlefield: [Pentad Prism, Island, Plains, Swamp], hand: [Sculpting Steel]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Pentad Prism]}
  - {by: Ann, cast: Sculpting Steel}
  - {resolve: all}
  - {expect: {card: Sculpting Steel, counters: {charge: 3}}}
---
name: A Clone of a converge creature counts the colours that paid for it
players:
  - {name: Ann, battlefield: [Woodland Wanderer, Island, Plains, Swamp, Forest], hand: [Clone]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Woodland Wanderer]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {expect: {card: Clone, pt: 6/6}}
---
name: A Clone paid for with blue mana keeps its copied Herald
players:
  - {name: Ann, battlefield: [Azorius Herald, 2 Island, 2 Plains], hand: [Clone]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Azorius Herald]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {expect: {card: Clone, zone: battlefield}}
---
name: Delney doubles melee
players:
  - {name: Ann, battlefield: [Wings of the Guard, "Delney, Streetwise Lookout"]}
  - {name: Bo}
script:
  - {by: Ann, attack: [[Wings of the Guard, Bo]]}
  - {resolve: all}
  - {expect: {card: Wings of the Guard, pt: 3/3}}
---
name: Delney doubles the enlist trigger
players:
  - {name: Ann, battlefield: [Benalish Faithbonder, Grizzly Bears, "Delney, Streetwise Lookout"]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Grizzly Bears]}
  - {by: Ann, attack: [[Benalish Faithbonder, Bo]]}
  - {resolve: all}
  - {expect: {card: Benalish Faithbonder, pt: 5/3}}
---
name: Delney doubles the trigger linked to exerting
players:
  - {name: Ann, battlefield: [Gust Walker, "Delney, Streetwise Lookout"]}
  - {name: Bo}
script:
  - {by: Ann, attack: [[Gust Walker, Bo]]}
  - {resolve: all}
  - {expect: {card: Gust Walker, pt: 4/4}}
---
name: A copied level ability leaves the Class at level 2
players:
  - {name: Ann, battlefield: [Wizard Class, Lithoform Engine, 12 Island]}
  - {name: Bo}
script:
  - {by: Ann, activate: Wizard Class, ability: 1}
  - {by: Ann, activate: Lithoform Engine, ability: 1, targets: [Wizard Class]}
  - {resolve: all}
  - {by: Ann, activate: Wizard Class, ability: 2}
---
name: Bloodthirst counts damage to an opponent who has lost
players:
  - {name: Ann, battlefield: [3 Mountain], hand: [Shock, Stormblood Berserker]}
  - {name: Bo, life: 2}
  - {name: Cy}
script:
  - {by: Ann, cast: Shock, targets: [Bo]}
  - {resolve: all}
  - {by: Ann, cast: Stormblood Berserker}
  - {resolve: all}
  - {expect: {card: Stormblood Berserker, pt: 3/3}}
---
name: A spell cast from the hand of an opponent does not rebound
players:
  - {name: Ann, battlefield: [5 Mountain], hand: [Mindclaw Shaman]}
  - {name: Bo, hand: [Staggershock]}
script:
  - {by: Ann, choose: [Bo]}
  - {by: Ann, choose: [Bo]}
  - {by: Ann, cast: Mindclaw Shaman}
  - {resolve: all}
  - {expect: {card: Staggershock, zone: graveyard}}
---
name: A legendary sorcery needs a legendary creature or planeswalker
players:
- name: Ann
  battlefield: [5 Plains, 5 Island, 5 Swamp, 5 Mountain, 5 Forest]
  hand: [Urza's Ruinous Blast]
- {name: Bo}
script:
- {by: Ann, cast: Urza's Ruinous Blast, refused: true}
---
name: Cascade cannot cast a legendary sorcery without a legend
players:
- name: Ann
  battlefield: [5 Plains, 5 Island, 5 Swamp, 5 Mountain, 5 Forest]
  hand: [Enlisted Wurm]
  library: [Urza's Ruinous Blast]
- name: Bo
  battlefield: [Hill Giant]
script:
- {by: Ann, cast: Enlisted Wurm}
- {resolve: all}
- expect: {card: Hill Giant, zone: battlefield}
---
name: A copy of Phage that was cast from hand does not lose the game
players:
- name: Ann
  battlefield: [5 Plains, 5 Island, 5 Swamp, 5 Mountain, 5 Forest, Phage the Untouchable]
  hand: [Spark Double]
- {name: Bo}
script:
- by: Ann
  choose: [Phage the Untouchable]
- {by: Ann, cast: Spark Double}
- {resolve: all}
- expect: {player: Ann, lost: false}
---
name: A Clone of Woodland Wanderer counts the colours spent on the Clone
players:
- name: Ann
  battlefield: [Plains, Island, Swamp, Forest]
  hand: [Clone]
- name: Bo
  battlefield: [Woodland Wanderer]
script:
- by: Ann
  choose: [Woodland Wanderer]
- {by: Ann, cast: Clone}
- {resolve: all}
- expect: {card: Clone, pt: 6/6}
---
name: Helm of Awakening reduces the generic half of Spectral Procession
players:
- name: Ann
  battlefield: [2 Plains, Forest, Helm of Awakening]
  hand: [Spectral Procession]
- {name: Bo}
script:
- {by: Ann, cast: Spectral Procession}
---
name: Goblin Electromancer makes Flame Javelin cost five generic mana
players:
- name: Ann
  battlefield: [5 Forest, Goblin Electromancer]
  hand: [Flame Javelin]
- {name: Bo}
script:
- by: Ann
  cast: Flame Javelin
  targets: [Bo]
---
name: Custodi Lich does not trigger for a player who is already the monarch
players:
- name: Ann
  battlefield: [5 Plains, 5 Island, 5 Swamp, 5 Mountain, 5 Forest]
  hand: [Palace Sentinels, Custodi Lich]
- name: Bo
  battlefield: [Hill Giant]
script:
- {by: Ann, cast: Palace Sentinels}
- {resolve: all}
- by: Ann
  choose: [Bo]
- {by: Ann, cast: Custodi Lich}
- {resolve: all}
- expect: {card: Hill Giant, zone: battlefield}
---
name: Starscream does not convert for a player who is already the monarch
players:
- name: Ann
  battlefield:
  - 5 Plains
  - 5 Island
  - 5 Swamp
  - 5 Mountain
  - 5 Forest
  - {card: 'Starscream, Power Hungry', face: back}
  hand: [Palace Sentinels]
  monarch: true
- {name: Bo}
script:
- {by: Ann, cast: Palace Sentinels}
- {resolve: all}
- expect: {card: 'Starscream, Power Hungry', face: back}
