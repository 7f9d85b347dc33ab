name: An aftermath half is cast only from the graveyard, and then exiled
rule: "702.127"
players:
  - {name: A, battlefield: [2 Mountain, 4 Swamp, Memnite], hand: [Cut]}
  - {name: B}
script:
  - {by: A, cast: Ribbons, x: 1, refused: true}
  - {by: A, cast: Cut, targets: [Memnite]}
  - {resolve: all}
  - {by: A, cast: Ribbons, x: 2}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {card: Cut, zone: exile}}
---
name: Awaken also animates a land
rule: "702.113"
players:
  - {name: A, battlefield: [5 Island, Forest], hand: [Coastal Discovery]}
  - {name: B}
script:
  - {by: A, cast: Coastal Discovery, for: awaken, targets: [Forest]}
  - {resolve: all}
  - {expect: {card: Forest, pt: 4/4, is: [Land, Elemental], has: [haste]}}
  - {expect: {player: A, hand_size: 2}}
---
name: Overload turns target into each
rule: "702.96"
players:
  - {name: A, battlefield: [2 Swamp], hand: [Mind Rake, Forest]}
  - {name: B, hand: [2 Island]}
script:
  - {by: A, cast: Mind Rake, for: overload}
  - {resolve: all}
  - {expect: {player: A, hand: []}}
  - {expect: {player: B, hand: []}}
---
name: Cleave removes the bracketed words
rule: "702.148"
players:
  - {name: A, battlefield: [6 Plains], hand: [Fierce Retribution]}
  - {name: B, battlefield: [Memnite]}
script:
  - {by: A, cast: Fierce Retribution, targets: [Memnite], refused: true}
  - {by: A, cast: Fierce Retribution, for: cleave, targets: [Memnite]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Memnite]}}
---
name: A bestowed Aura becomes a creature when its host dies
rule: "702.103"
players:
  - {name: A, battlefield: [5 Swamp, Island, Memnite], hand: [Nyxborn Eidolon, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Nyxborn Eidolon, for: bestow, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 3/2}}
  - {advance: upkeep, of: A}
  - {by: A, cast: Unsummon, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Nyxborn Eidolon, zone: battlefield, is: [Creature]}}
---
name: Blitz gives haste, a sacrifice and a card
rule: "702.152"
players:
  - {name: A, battlefield: [2 Mountain], hand: [Mayhem Patrol]}
  - {name: B}
script:
  - {by: A, cast: Mayhem Patrol, for: blitz}
  - {resolve: all}
  - {expect: {card: Mayhem Patrol, has: [haste]}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Mayhem Patrol], hand_size: 1}}
---
name: Dash gives haste, and returns the creature at the end step
rule: "702.109"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Alesha's Vanguard]}
  - {name: B}
script:
  - {by: A, cast: Alesha's Vanguard, for: dash}
  - {resolve: all}
  - {by: A, attack: [[Alesha's Vanguard, B]]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, hand: [Alesha's Vanguard]}}
---
name: Disturb casts the back face from the graveyard
rule: "702.146"
players:
  - {name: A, battlefield: [2 Island, Mountain], graveyard: [Baithook Angler], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Hook-Haunt Drifter}
  - {resolve: all}
  - {expect: {card: Baithook Angler, face: back, pt: 1/2}}
  - {advance: upkeep, of: A}
  - {by: A, cast: Lightning Bolt, targets: [Baithook Angler]}
  - {resolve: all}
  - {expect: {card: Baithook Angler, zone: exile}}
---
name: An escaped spell goes back to the graveyard
rule: "702.138"
players:
  - {name: A, battlefield: [3 Island], graveyard: [Glimpse of Freedom, 5 Forest]}
  - {name: B}
script:
  - {by: A, cast: Glimpse of Freedom, pay: [Forest, Forest, Forest, Forest, Forest]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Glimpse of Freedom], exile: [5 Forest]}}
---
name: An evoked creature is sacrificed
rule: "702.74"
players:
  - {name: A, battlefield: [Mountain], hand: [Ingot Chewer]}
  - {name: B, battlefield: [Memnite]}
script:
  - {by: A, cast: Ingot Chewer, for: evoke}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Ingot Chewer]}}
  - {expect: {player: B, graveyard: [Memnite]}}
---
name: Flashback and jump-start exile the card, and retrace does not
rule: "702.34"
players:
  - name: A
    battlefield: [5 Island, Mountain]
    graveyard: [Think Twice, Radical Idea, Flame Jab]
    hand: [Memnite, Forest]
  - {name: B}
script:
  - {by: A, cast: Flame Jab, targets: [B], pay: [Forest]}
  - {resolve: all}
  - {by: A, cast: Radical Idea, pay: [Memnite]}
  - {resolve: all}
  - {by: A, cast: Think Twice}
  - {resolve: all}
  - {expect: {player: A, exile: [Think Twice, Radical Idea], graveyard: [Flame Jab, Memnite, Forest]}}
---
name: Freerunning needs combat damage from an Assassin
rule: "702.173"
players:
  - {name: A, battlefield: [4 Swamp, Royal Assassin], hand: [Brotherhood Ambushers]}
  - {name: B}
script:
  - {by: A, cast: Brotherhood Ambushers, for: freerunning, refused: true}
  - {by: A, attack: [[Royal Assassin, B]]}
  - {advance: main2}
  - {by: A, cast: Brotherhood Ambushers, for: freerunning}
---
name: Prowl needs combat damage from a creature of one of its types
rule: "702.76"
players:
  - {name: A, battlefield: [3 Island, Krovikan Scoundrel], hand: [Latchkey Faerie]}
  - {name: B}
script:
  - {by: A, cast: Latchkey Faerie, for: prowl, refused: true}
  - {by: A, attack: [[Krovikan Scoundrel, B]]}
  - {advance: main2}
  - {by: A, cast: Latchkey Faerie, for: prowl}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: An impending permanent is no creature while it counts down
rule: "702.176"
players:
  - {name: A, battlefield: [4 Mountain], hand: [Overlord of the Boilerbilges]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Overlord of the Boilerbilges, for: impending}
  - {advance: upkeep}
  - {expect: {card: Overlord of the Boilerbilges, is_not: [Creature], counters: {time: 3}}}
  - {expect: {player: B, life: 16}}
---
name: Mayhem needs the card to have been discarded this turn
rule: "702.187"
players:
  - name: A
    battlefield: [4 Mountain, Putrid Imp]
    hand: [{card: Spider-Islanders, as: fresh}]
    graveyard: [{card: Spider-Islanders, as: stale}]
  - {name: B}
script:
  - {by: A, activate: Putrid Imp, pay: [fresh]}
  - {resolve: all}
  - {by: A, cast: stale, refused: true}
  - {by: A, cast: fresh}
  - {resolve: all}
  - {expect: {card: fresh, zone: battlefield}}
---
name: Megamorph adds a counter as it turns up
rule: "702.37b"
players:
  - {name: A, battlefield: [10 Swamp], hand: [Marsh Hulk]}
  - {name: B}
script:
  - {by: A, cast: Marsh Hulk, for: megamorph}
  - {resolve: all}
  - {expect: {card: Marsh Hulk, pt: 2/2, face: down}}
  - {by: A, turn_up: Marsh Hulk}
  - {expect: {card: Marsh Hulk, pt: 5/7}}
  - {expect: {stack: 0}}
---
name: A disguised creature has ward until it turns up
rule: "702.168"
players:
  - {name: A, battlefield: [8 Plains], hand: [Defenestrated Phantom]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Defenestrated Phantom, for: disguise}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Defenestrated Phantom]}
  - {resolve: all}
  - {by: A, turn_up: Defenestrated Phantom}
  - {expect: {card: Defenestrated Phantom, pt: 4/3, damage: 0}}
---
name: Spectacle and surge wait for their conditions
rule: "702.137"
players:
  - {name: A, battlefield: [6 Mountain], hand: [Spikewheel Acrobat, Goblin Freerunner, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Spikewheel Acrobat, for: spectacle, refused: true}
  - {by: A, cast: Goblin Freerunner, for: surge, refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Goblin Freerunner, for: surge}
  - {resolve: all}
  - {by: A, cast: Spikewheel Acrobat, for: spectacle}
---
name: A warped permanent is exiled, and can be cast later for its mana cost
rule: "702.185"
players:
  - {name: A, battlefield: [9 Island], hand: [Bygone Colossus]}
  - {name: B}
script:
  - {by: A, cast: Bygone Colossus, for: warp}
  - {advance: upkeep}
  - {expect: {card: Bygone Colossus, zone: exile}}
  - {advance: main1, of: A}
  - {by: A, cast: Bygone Colossus}
  - {advance: upkeep}
  - {expect: {card: Bygone Colossus, zone: battlefield}}
---
name: Web-slinging returns a tapped creature
rule: "702.188"
players:
  - {name: A, battlefield: [Plains, {card: Memnite, tapped: true}], hand: ["Spider-Man, Web-Slinger"]}
  - {name: B}
script:
  - {by: A, cast: "Spider-Man, Web-Slinger", for: web-slinging, pay: [Memnite]}
  - {resolve: all}
  - {expect: {player: A, hand: [Memnite]}}
---
name: A fused spell costs and does both halves
rule: "702.102"
players:
  - {name: A, battlefield: [2 Mountain, Plains], hand: [Wear]}
  - {name: B, battlefield: [Memnite, Glorious Anthem]}
script:
  - {by: A, cast: Wear, for: fuse, targets: [Memnite, Glorious Anthem]}
  - {expect: {card: Wear, is: [red, white]}}
  - {resolve: all}
  - {expect: {player: B, battlefield: []}}
  - {expect: {card: Plains, tapped: true}}
  - {expect: {card: Wear, zone: graveyard}}
