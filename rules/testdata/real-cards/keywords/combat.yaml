name: Afflict triggers once, however many creatures block
rule: "702.130"
players:
  - {name: A, battlefield: [Khenra Eternal]}
  - {name: B, battlefield: [Ornithopter, Memnite]}
script:
  - {by: A, attack: [[Khenra Eternal, B]]}
  - {by: B, block: [[Ornithopter, Khenra Eternal], [Memnite, Khenra Eternal]]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
---
name: Annihilator has the defending player choose what to sacrifice
rule: "702.86"
players:
  - {name: A, battlefield: [Ulamog's Crusher]}
  - {name: B, battlefield: [Forest, Island, Memnite]}
script:
  - {by: B, choose: [Forest, Memnite]}
  - {by: A, attack: [[Ulamog's Crusher, B]]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Island]}}
---
name: Battle cry helps only the other attackers
rule: "702.91"
players:
  - {name: A, battlefield: [Accorder Paladin, Grizzly Bears, Memnite]}
  - {name: B}
script:
  - {by: A, attack: [[Accorder Paladin, B], [Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/2}}
  - {expect: {card: Accorder Paladin, pt: 3/1}}
  - {expect: {card: Memnite, pt: 1/1}}
---
name: Bushido works on both sides of a block
rule: "702.45"
players:
  - {name: A, battlefield: [{card: Devoted Retainer, as: mine}]}
  - {name: B, battlefield: [{card: Devoted Retainer, as: theirs}, Memnite]}
script:
  - {by: A, attack: [[mine, B]]}
  - {by: B, block: [[theirs, mine], [Memnite, mine]]}
  - {resolve: all}
  - {expect: {card: mine, pt: 2/2}}
  - {expect: {card: theirs, pt: 2/2}}
---
name: Dethrone triggers on a tie for the most life, and not below it
rule: "702.105"
players:
  - {name: A, battlefield: [{card: Enraged Revolutionary, as: one}, {card: Enraged Revolutionary, as: two}]}
  - {name: B}
  - {name: C, life: 19}
script:
  - {by: A, attack: [[one, B], [two, C]]}
  - {resolve: all}
  - {expect: {card: one, pt: 3/2}}
  - {expect: {card: two, pt: 2/1}}
---
name: Each exalted helps a lone attacker
rule: "702.83"
players:
  - {name: A, battlefield: [2 Akrasan Squire, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
---
name: Exalted does nothing for two attackers
rule: "702.83"
players:
  - {name: A, battlefield: [Akrasan Squire, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Akrasan Squire, B]]}
  - {expect: {stack: 0}}
---
name: Flanking shrinks each blocker that lacks it
rule: "702.25"
players:
  - {name: A, battlefield: [{card: Benalish Cavalry, as: mine}]}
  - {name: B, battlefield: [{card: Benalish Cavalry, as: theirs}, Memnite]}
script:
  - {by: A, attack: [[mine, B]]}
  - {by: B, block: [[theirs, mine], [Memnite, mine]]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Memnite]}}
  - {expect: {card: theirs, pt: 2/2}}
---
name: Ingest exiles the top card, and devoid takes the colour away
rule: "702.115"
players:
  - {name: A, battlefield: [Culling Drone]}
  - {name: B, library: [Forest]}
script:
  - {by: A, attack: [[Culling Drone, B]]}
  - {advance: main2}
  - {expect: {player: B, exile: [Forest]}}
  - {expect: {card: Culling Drone, is_not: [black]}}
---
name: Melee counts the opponents who were attacked
rule: "702.121"
players:
  - {name: A, battlefield: [Deputized Protester, Memnite, Grizzly Bears]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Deputized Protester, B], [Memnite, C], [Grizzly Bears, C]]}
  - {resolve: all}
  - {expect: {card: Deputized Protester, pt: 4/3}}
---
name: Mentor can target only a weaker attacker
rule: "702.134"
players:
  - {name: A, battlefield: [Blade Instructor, Hill Giant, Memnite]}
  - {name: B}
script:
  - {by: A, attack: [[Blade Instructor, B], [Hill Giant, B], [Memnite, B]]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 2/2}}
---
name: Mobilize makes an attacker that is sacrificed at the end step
rule: "702.181"
players:
  - {name: A, battlefield: [Dragonback Lancer]}
  - {name: B}
script:
  - {by: A, attack: [[Dragonback Lancer, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 16}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Dragonback Lancer]}}
---
name: Myriad attacks each other opponent with a copy, until the end of combat
rule: "702.116"
players:
  - {name: A, battlefield: [Wyrm's Crossing Patrol]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Wyrm's Crossing Patrol, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 19}}
  - {expect: {player: C, life: 19}}
  - {expect: {player: A, battlefield: [Wyrm's Crossing Patrol]}}
---
name: A ninja attacks whom the returned creature did, and not before blocks
rule: "702.49"
players:
  - {name: A, battlefield: [Memnite, 4 Swamp], hand: [Dokuchi Shadow-Walker]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Memnite, C]]}
  - {by: A, activate: Dokuchi Shadow-Walker, pay: [Memnite], refused: true}
  - {advance: blockers}
  - {by: A, activate: Dokuchi Shadow-Walker, pay: [Memnite]}
  - {advance: main2}
  - {expect: {player: C, life: 15}}
  - {expect: {player: A, hand: [Memnite]}}
  - {expect: {card: Dokuchi Shadow-Walker, tapped: true}}
---
name: Rampage counts the blockers beyond the first
rule: "702.23"
players:
  - {name: A, battlefield: [Aerathi Berserker]}
  - {name: B, battlefield: [Ornithopter, Memnite, Grizzly Bears]}
script:
  - {by: A, attack: [[Aerathi Berserker, B]]}
  - {by: B, block: [[Ornithopter, Aerathi Berserker], [Memnite, Aerathi Berserker], [Grizzly Bears, Aerathi Berserker]]}
  - {resolve: all}
  - {expect: {card: Aerathi Berserker, pt: 8/10}}
---
name: Renown works only once
rule: "702.112"
players:
  - {name: A, battlefield: [Knight of the Pilgrim's Road]}
  - {name: B}
script:
  - {by: A, attack: [[Knight of the Pilgrim's Road, B]]}
  - {advance: upkeep, of: A}
  - {by: A, attack: [[Knight of the Pilgrim's Road, B]]}
  - {advance: main2}
  - {expect: {card: Knight of the Pilgrim's Road, pt: 4/3}}
  - {expect: {player: B, life: 13}}
---
name: Toxic gives poison as well as damage
rule: "702.164"
players:
  - {name: A, battlefield: [Branchblight Stalker]}
  - {name: B}
script:
  - {by: A, attack: [[Branchblight Stalker, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 17, counters: {poison: 2}}}
---
name: Training needs a stronger fellow attacker
rule: "702.149"
players:
  - {name: A, battlefield: [Apprentice Sharpshooter, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Apprentice Sharpshooter, B], [Grizzly Bears, B]]}
  - {advance: upkeep, of: A}
  - {by: A, attack: [[Apprentice Sharpshooter, B], [Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Apprentice Sharpshooter, pt: 2/5}}
---
name: Nonbasic landwalk looks at the defending player's lands
rule: "702.14"
players:
  - {name: A, battlefield: [Dryad Sophisticate]}
  - {name: B, battlefield: [Memnite, Darksteel Citadel]}
script:
  - {by: A, attack: [[Dryad Sophisticate, B]]}
  - {by: B, block: [[Memnite, Dryad Sophisticate]], refused: true}
---
name: Protection from artifacts keeps an artifact creature from blocking
rule: "702.16"
players:
  - {name: A, battlefield: [Tel-Jilad Chosen]}
  - {name: B, battlefield: [Memnite, Grizzly Bears]}
script:
  - {by: A, attack: [[Tel-Jilad Chosen, B]]}
  - {by: B, block: [[Memnite, Tel-Jilad Chosen]], refused: true}
  - {by: B, block: [[Grizzly Bears, Tel-Jilad Chosen]]}
---
name: Boast needs an attack, and works once a turn
rule: "702.142"
players:
  - {name: A, battlefield: [Goldmaw Champion, 4 Plains]}
  - {name: B, battlefield: [Memnite]}
script:
  - {by: A, activate: Goldmaw Champion, targets: [Memnite], refused: true}
  - {by: A, attack: [[Goldmaw Champion, B]]}
  - {by: A, activate: Goldmaw Champion, targets: [Memnite]}
  - {resolve: all}
  - {by: A, activate: Goldmaw Champion, targets: [Memnite], refused: true}
---
name: A Mount's trigger needs it to be saddled in that turn
rule: "702.171"
players:
  - {name: A, battlefield: [Gilded Ghoda, Memnite]}
  - {name: B}
script:
  - {by: A, activate: Gilded Ghoda, pay: [Memnite]}
  - {resolve: all}
  - {by: A, attack: [[Gilded Ghoda, B]]}
  - {advance: upkeep, of: A}
  - {by: A, attack: [[Gilded Ghoda, B]]}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 1}}}
---
name: A creature with decayed can't block, and is sacrificed after it attacks
rule: "702.147"
players:
  - {name: A, battlefield: [3 Island], hand: [Falcon Abomination]}
  - {name: B, battlefield: [Memnite]}
script:
  - {by: A, cast: Falcon Abomination}
  - {resolve: all}
  - {by: B, attack: [[Memnite, A]]}
  - {by: A, block: [[Zombie, Memnite]], refused: true}
  - {by: A, block: []}
  - {by: A, attack: [[Zombie, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, count: {Zombie: 0}}}
---
name: An exerted creature misses one untap step
rule: "701.43"
players:
  - {name: A, battlefield: [Watchful Naga]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, attack: [[Watchful Naga, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {advance: upkeep, of: A}
  - {expect: {card: Watchful Naga, tapped: true}}
  - {advance: upkeep, of: A}
  - {expect: {card: Watchful Naga, tapped: false}}
---
name: A borrowed creature that is exerted untaps for its owner
rule: "701.43a"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [Watchful Naga]}
script:
  - {by: A, cast: Act of Treason, targets: [Watchful Naga]}
  - {resolve: all}
  - {by: A, attack: [[Watchful Naga, B]]}
  - {advance: upkeep, of: B}
  - {expect: {card: Watchful Naga, tapped: false}}
  - {expect: {player: A, hand_size: 1}}
---
name: Enlist borrows the power of a creature that could have attacked
rule: "702.154"
players:
  - {name: A, battlefield: [Barkweave Crusher, Hill Giant, {card: Craw Wurm, sick: true}]}
  - {name: B}
script:
  - {by: A, attack: [[Barkweave Crusher, B]]}
  - {resolve: all}
  - {expect: {card: Barkweave Crusher, pt: 5/5}}
  - {expect: {card: Hill Giant, tapped: true}}
