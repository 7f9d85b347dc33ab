name: Amplify counts the revealed cards that share a creature type
rule: "702.38"
players:
  - {name: A, battlefield: [6 Forest], hand: [Glowering Rogon, Barkhide Mauler, Memnite]}
  - {name: B}
script:
  - {by: A, choose: [Barkhide Mauler, Memnite]}
  - {by: A, choose: [Barkhide Mauler]}
  - {by: A, cast: Glowering Rogon}
  - {resolve: all}
  - {expect: {card: Glowering Rogon, pt: 5/5}}
---
name: Backup lends another creature the abilities below it, for the turn
rule: "702.165"
players:
  - {name: A, battlefield: [5 Plains, Memnite], hand: [Golden-Scale Aeronaut]}
  - {name: B}
script:
  - {by: A, choose: [Memnite]}
  - {by: A, cast: Golden-Scale Aeronaut}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 2/2, has: [flying]}}
  - {advance: upkeep}
  - {expect: {card: Memnite, lacks: [flying]}}
---
name: Bloodthirst needs an opponent to have been dealt damage
rule: "702.54"
players:
  - name: A
    battlefield: [6 Swamp, Memnite]
    hand: [{card: Bloodrage Vampire, as: early}, {card: Bloodrage Vampire, as: late}]
  - {name: B}
script:
  - {by: A, cast: early}
  - {resolve: all}
  - {by: A, attack: [[Memnite, B]]}
  - {advance: main2}
  - {by: A, cast: late}
  - {resolve: all}
  - {expect: {card: early, pt: 3/1}}
  - {expect: {card: late, pt: 4/2}}
---
name: A championed creature returns when its champion leaves
rule: "702.72"
players:
  - {name: A, battlefield: [8 Island, Air Elemental], hand: [Supreme Exemplar, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Supreme Exemplar}
  - {resolve: all}
  - {expect: {card: Air Elemental, zone: exile}}
  - {by: A, cast: Unsummon, targets: [Supreme Exemplar]}
  - {resolve: all}
  - {expect: {card: Air Elemental, zone: battlefield}}
---
name: A champion with nothing to exile is sacrificed
rule: "702.72"
players:
  - {name: A, battlefield: [7 Island], hand: [Supreme Exemplar]}
  - {name: B}
script:
  - {by: A, cast: Supreme Exemplar}
  - {resolve: all}
  - {expect: {card: Supreme Exemplar, zone: graveyard}}
---
name: Devour counts what is sacrificed as it enters
rule: "702.82"
players:
  - {name: A, battlefield: [4 Forest, Mountain, Memnite, Ornithopter], hand: [Gorger Wurm]}
  - {name: B}
script:
  - {by: A, choose: [Memnite, Ornithopter]}
  - {by: A, cast: Gorger Wurm}
  - {resolve: all}
  - {expect: {card: Gorger Wurm, pt: 7/7}}
  - {expect: {player: A, graveyard: [Memnite, Ornithopter]}}
---
name: Evolve needs greater power or greater toughness
rule: "702.100"
players:
  - {name: A, battlefield: [Adaptive Snapjaw, 4 Mountain], hand: [Hill Giant, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Adaptive Snapjaw, pt: 6/2}}
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {expect: {card: Adaptive Snapjaw, pt: 7/3}}
---
name: A creature can exploit itself
rule: "702.110"
players:
  - {name: A, battlefield: [3 Island], hand: [Stitched Assistant]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, choose: []}
  - {by: A, cast: Stitched Assistant}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Stitched Assistant], hand_size: 1}}
---
name: Fabricate makes Servos if the creature has gone
rule: "702.123"
players:
  - {name: A, battlefield: [8 Island], hand: [Accomplished Automaton, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Accomplished Automaton}
  - {resolve: 1}
  - {by: A, cast: Unsummon, targets: [Accomplished Automaton]}
  - {resolve: all}
  - {expect: {player: A, count: {Servo: 1}}}
---
name: Fabricate can give counters instead
rule: "702.123"
players:
  - {name: A, battlefield: [7 Island], hand: [Accomplished Automaton]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, cast: Accomplished Automaton}
  - {resolve: all}
  - {expect: {card: Accomplished Automaton, pt: 6/8}}
  - {expect: {player: A, count: {Servo: 0}}}
---
name: Graft moves its last counter, and dies
rule: "702.58"
players:
  - {name: A, battlefield: [Forest], hand: [Simic Initiate, Memnite]}
  - {name: B}
script:
  - {by: A, cast: Simic Initiate}
  - {resolve: all}
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 2/2}}
  - {expect: {player: A, graveyard: [Simic Initiate]}}
---
name: Hideaway keeps one card, and buries the rest
rule: "702.75"
players:
  - name: A
    battlefield: [3 Island]
    hand: [Watcher for Tomorrow, Unsummon]
    library: [Forest, Memnite, Swamp, Mountain, Ornithopter]
  - {name: B}
script:
  - {by: A, choose: [Memnite]}
  - {by: A, cast: Watcher for Tomorrow}
  - {resolve: all}
  - {expect: {player: A, exile: [Memnite], library_top: [Ornithopter]}}
  - {by: A, cast: Unsummon, targets: [Watcher for Tomorrow]}
  - {resolve: all}
  - {expect: {card: Memnite, zone: hand}}
---
name: A living weapon's Germ dies when the Equipment moves
rule: "702.92"
players:
  - {name: A, battlefield: [3 Plains, Memnite], hand: [Flayer Husk]}
  - {name: B}
script:
  - {by: A, cast: Flayer Husk}
  - {resolve: all}
  - {expect: {card: Phyrexian Germ, pt: 1/1}}
  - {by: A, activate: Flayer Husk, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 2/2}}
  - {expect: {player: A, count: {Phyrexian Germ: 0}}}
---
name: For Mirrodin! and job select bring their own bearers
rule: "702.163"
players:
  - {name: A, battlefield: [4 Mountain], hand: [Barbed Batterfist, Monk's Fist]}
  - {name: B}
script:
  - {by: A, cast: Barbed Batterfist}
  - {resolve: all}
  - {by: A, cast: Monk's Fist}
  - {resolve: all}
  - {expect: {card: Rebel, pt: 3/1}}
  - {expect: {card: Hero, pt: 2/1, is: [Monk]}}
---
name: Partner with finds the partner
rule: "702.124j"
players:
  - {name: A, battlefield: [4 Forest], hand: [Ley Weaver], library: [Forest, Lore Weaver]}
  - {name: B}
script:
  - {by: A, choose: [A]}
  - {by: A, cast: Ley Weaver}
  - {resolve: all}
  - {expect: {player: A, hand: [Lore Weaver]}}
---
name: Ravenous draws a card from an X of five
rule: "702.156"
players:
  - {name: A, battlefield: [6 Island, Mountain], hand: [Zoanthrope]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Zoanthrope, x: 5}
  - {resolve: all}
  - {expect: {card: Zoanthrope, pt: 5/5}}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, life: 15}}
---
name: Riot gives a counter, or else haste for good
rule: "702.136"
players:
  - name: A
    battlefield: [10 Forest]
    hand: [{card: Rampaging Rendhorn, as: big}, {card: Rampaging Rendhorn, as: fast}]
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, cast: big}
  - {resolve: all}
  - {by: A, may: false}
  - {by: A, cast: fast}
  - {resolve: all}
  - {advance: upkeep}
  - {expect: {card: big, pt: 5/5, lacks: [haste]}}
  - {expect: {card: fast, pt: 4/4, has: [haste]}}
---
name: Sunburst counts colours, not mana
rule: "702.44"
players:
  - {name: A, battlefield: [2 Forest, Island], hand: [Suntouched Myr]}
  - {name: B}
script:
  - {by: A, cast: Suntouched Myr}
  - {resolve: all}
  - {expect: {card: Suntouched Myr, pt: 2/2}}
---
name: An opponent chooses whether tribute is paid
rule: "702.104"
players:
  - name: A
    battlefield: [10 Forest]
    hand: [{card: Snake of the Golden Grove, as: paid}, {card: Snake of the Golden Grove, as: unpaid}]
  - {name: B}
script:
  - {by: B, may: true}
  - {by: A, cast: paid}
  - {resolve: all}
  - {expect: {card: paid, pt: 7/7}}
  - {expect: {player: A, life: 20}}
  - {by: B, may: false}
  - {by: A, cast: unpaid}
  - {resolve: all}
  - {expect: {card: unpaid, pt: 4/4}}
  - {expect: {player: A, life: 24}}
---
name: An unleashed creature can't block
rule: "702.98"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Dead Reveler]}
  - {name: B, battlefield: [Memnite]}
script:
  - {by: A, cast: Dead Reveler}
  - {resolve: all}
  - {expect: {card: Dead Reveler, pt: 3/4}}
  - {by: B, attack: [[Memnite, A]]}
  - {by: A, block: [[Dead Reveler, Memnite]], refused: true}
