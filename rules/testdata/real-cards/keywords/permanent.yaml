name: Crew needs enough power, and lasts for the turn
rule: "702.122"
players:
  - {name: A, battlefield: [Consulate Dreadnought, Craw Wurm, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Consulate Dreadnought, pay: [Hill Giant], refused: true}
  - {by: A, activate: Consulate Dreadnought, pay: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Consulate Dreadnought, is: [Creature], pt: 7/11}}
  - {advance: upkeep}
  - {expect: {card: Consulate Dreadnought, is_not: [Creature]}}
---
name: Cumulative upkeep grows until it cannot be paid
rule: "702.24"
players:
  - {name: A, battlefield: [Uktabi Efreet, Forest]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Uktabi Efreet, counters: {age: 1}}}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Uktabi Efreet, zone: graveyard}}
---
name: Echo is owed once
rule: "702.30"
players:
  - {name: A, battlefield: [Mountain], hand: [Goblin Patrol]}
  - {name: B}
script:
  - {by: A, cast: Goblin Patrol}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {expect: {card: Mountain, tapped: true}}
  - {advance: upkeep, of: A}
  - {expect: {stack: 0}}
---
name: Echo is owed again by a new controller
rule: "702.30"
players:
  - {name: A, battlefield: [4 Island], hand: [Control Magic]}
  - {name: B, battlefield: [Goblin Patrol]}
script:
  - {by: A, cast: Control Magic, targets: [Goblin Patrol]}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Goblin Patrol, zone: graveyard}}
---
name: Extort drains each opponent
rule: "702.101"
players:
  - {name: A, battlefield: [Syndic of Tithes, Swamp], hand: [Memnite]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {expect: {player: C, life: 19}}
---
name: Fading outlasts vanishing by a turn
rule: "702.32"
players:
  - {name: A, battlefield: [Forest, 4 Swamp], hand: [Skyshroud Ridgeback, Waning Wurm]}
  - {name: B}
script:
  - {by: A, cast: Skyshroud Ridgeback}
  - {resolve: all}
  - {by: A, cast: Waning Wurm}
  - {resolve: all}
  - {advance: draw, of: A}
  - {advance: draw, of: A}
  - {expect: {player: A, graveyard: [Waning Wurm]}}
  - {advance: draw, of: A}
  - {expect: {card: Skyshroud Ridgeback, zone: graveyard}}
---
name: Hexproof from a colour stops only that colour
rule: "702.11d"
players:
  - {name: A, battlefield: [Island, 3 Swamp], hand: [Murder, Unsummon]}
  - {name: B, battlefield: [Sporeweb Weaver]}
script:
  - {by: A, cast: Unsummon, targets: [Sporeweb Weaver], refused: true}
  - {by: A, cast: Murder, targets: [Sporeweb Weaver]}
---
name: Outlast taps the creature
rule: "702.107"
players:
  - {name: A, battlefield: [Disowned Ancestor, 2 Swamp]}
  - {name: B}
script:
  - {by: A, activate: Disowned Ancestor}
  - {resolve: all}
  - {expect: {card: Disowned Ancestor, pt: 1/5, tapped: true}}
---
name: Prowess ignores creature spells
rule: "702.108"
players:
  - {name: A, battlefield: [Bloodfire Expert, Mountain], hand: [Memnite, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Bloodfire Expert, pt: 4/2}}
---
name: A reconfigured Equipment is no creature until it is unattached
rule: "702.151"
players:
  - {name: A, battlefield: [Leech Gauntlet, Memnite, 8 Swamp]}
  - {name: B}
script:
  - {by: A, activate: Leech Gauntlet, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Leech Gauntlet, is_not: [Creature], attached_to: Memnite}}
  - {expect: {card: Memnite, has: [lifelink]}}
  - {by: A, activate: Leech Gauntlet, ability: 2}
  - {resolve: all}
  - {expect: {card: Leech Gauntlet, is: [Creature]}}
---
name: Transfigure finds a creature of the same mana value
rule: "702.71"
players:
  - {name: A, battlefield: [Fleshwrither, 3 Swamp], library: [Memnite, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Fleshwrither}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Umbra armor is destroyed in its creature's place, even if that can't be regenerated
rule: "702.89"
players:
  - name: A
    battlefield: [Grizzly Bears, {card: Boar Umbra, attached_to: Grizzly Bears}, 4 Plains]
    hand: [Wrath of God]
  - {name: B}
script:
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Boar Umbra, Wrath of God]}}
---
name: Ward counters a spell whose caster cannot pay
rule: "702.21"
players:
  - {name: A, battlefield: [3 Island], hand: [Unsummon]}
  - {name: B, battlefield: [Rimeshield Frost Giant]}
script:
  - {by: A, cast: Unsummon, targets: [Rimeshield Frost Giant]}
  - {resolve: all}
  - {expect: {card: Rimeshield Frost Giant, zone: battlefield}}
---
name: Ward's life is paid by the caster
rule: "702.21"
players:
  - {name: A, battlefield: [Island], hand: [Unsummon]}
  - {name: B, battlefield: [Owlin Shieldmage]}
script:
  - {by: A, cast: Unsummon, targets: [Owlin Shieldmage]}
  - {resolve: all}
  - {expect: {player: A, life: 17}}
  - {expect: {player: B, life: 20, hand: [Owlin Shieldmage]}}
---
name: Ward's discard is the caster's
rule: "702.21"
players:
  - {name: A, battlefield: [Island], hand: [Unsummon, Forest]}
  - {name: B, battlefield: [Westgate Regent], hand: [Swamp]}
script:
  - {by: A, cast: Unsummon, targets: [Westgate Regent]}
  - {resolve: all}
  - {expect: {player: A, hand: []}}
  - {expect: {player: B, hand: [Swamp, Westgate Regent]}}
---
name: Exhaust works only once
rule: "702.177"
players:
  - {name: A, battlefield: [Prowcatcher Specialist, 8 Mountain]}
  - {name: B}
script:
  - {by: A, activate: Prowcatcher Specialist}
  - {resolve: all}
  - {advance: main1, of: A}
  - {by: A, activate: Prowcatcher Specialist, refused: true}
---
name: The city's blessing outlasts the tenth permanent
rule: "702.131"
players:
  - {name: A, battlefield: [Dusk Charger, 8 Mountain], hand: [Memnite, Lightning Bolt]}
  - {name: B}
script:
  - {expect: {card: Dusk Charger, pt: 3/3}}
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Dusk Charger, pt: 5/5}}
---
name: A spell ascends before the rest of it happens
rule: "702.131a"
players:
  - {name: A, battlefield: [10 Island], hand: [Secrets of the Golden City]}
  - {name: B}
script:
  - {by: A, cast: Secrets of the Golden City}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Speed starts at one, and rises once in each of its player's turns
rule: "702.179"
players:
  - {name: A, battlefield: [3 Mountain, Mogg Fanatic, Memnite], hand: [Endrider Catalyzer]}
  - {name: B}
script:
  - {by: A, cast: Endrider Catalyzer}
  - {resolve: all}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {by: A, attack: [[Memnite, B]]}
  - {advance: upkeep, of: A}
  - {by: A, attack: [[Memnite, B]]}
  - {advance: main2}
  - {by: A, activate: Endrider Catalyzer, refused: true}
  - {advance: upkeep, of: A}
  - {by: A, attack: [[Memnite, B]]}
  - {advance: main2}
  - {by: A, activate: Endrider Catalyzer}
  - {expect: {player: A, mana: RR}}
---
name: A pair shares an ability until one of them leaves
rule: "702.95"
players:
  - {name: A, battlefield: [Geist Trappers, Island], hand: [Memnite, Ornithopter, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Memnite, has: [reach]}}
  - {expect: {card: Ornithopter, lacks: [reach]}}
  - {by: A, cast: Unsummon, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Geist Trappers, lacks: [reach]}}
---
name: Craft exiles a material from the graveyard, and returns the card transformed
rule: "702.167"
players:
  - {name: A, battlefield: [Inverted Iceberg, 6 Island], graveyard: [Memnite]}
  - {name: B}
script:
  - {by: A, activate: Inverted Iceberg, pay: [Memnite]}
  - {resolve: all}
  - {expect: {card: Inverted Iceberg, zone: battlefield, face: back}}
  - {expect: {player: A, exile: [Memnite]}}
