name: A Saga goes through its chapters, and is sacrificed
rule: "714.2"
players:
  - {name: A, battlefield: [3 Plains], hand: [History of Benalia]}
  - {name: B}
script:
  - {by: A, cast: History of Benalia}
  - {resolve: all}
  - {expect: {player: A, count: {Knight: 1}}}
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {player: A, count: {Knight: 2}}}
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {card: Knight, pt: 4/3}}
  - {expect: {card: History of Benalia, zone: graveyard}}
---
name: A leveler has only its present band's size and abilities
rule: "711.2"
players:
  - {name: A, battlefield: [{card: Student of Warfare, counters: {level: 6}}, Plains]}
  - {name: B}
script:
  - {expect: {card: Student of Warfare, pt: 3/3, has: [first strike]}}
  - {by: A, activate: Student of Warfare}
  - {resolve: all}
  - {expect: {card: Student of Warfare, pt: 4/4, has: [double strike], lacks: [first strike]}}
---
name: A Class gains its levels in order, and their abilities with them
rule: "716.2"
players:
  - {name: A, battlefield: [Wizard Class, Memnite, 11 Island], hand: [Divination]}
  - {name: B}
script:
  - {by: A, activate: Wizard Class, ability: 2, refused: true}
  - {by: A, activate: Wizard Class}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
  - {expect: {card: Memnite, pt: 1/1}}
  - {by: A, activate: Wizard Class, refused: true}
  - {by: A, activate: Wizard Class, ability: 2}
  - {resolve: all}
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 3/3}}
---
name: A Case is solved at its controller's end step
rule: "719.3"
players:
  - {name: A, battlefield: [Case of the Filched Falcon, Memnite, Ornithopter, Darksteel Citadel, 3 Island]}
  - {name: B}
script:
  - {by: A, activate: Case of the Filched Falcon, targets: [Darksteel Citadel], refused: true}
  - {advance: end}
  - {resolve: all}
  - {by: A, activate: Case of the Filched Falcon, targets: [Darksteel Citadel]}
  - {resolve: all}
  - {expect: {card: Darksteel Citadel, pt: 4/4}}
---
name: A Spacecraft is a creature once it is stationed enough
rule: "721.2"
players:
  - {name: A, battlefield: [Galvanizing Sawship, Grizzly Bears, Memnite]}
  - {name: B}
script:
  - {by: A, activate: Galvanizing Sawship, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Galvanizing Sawship, is_not: [Creature], lacks: [flying]}}
  - {by: A, activate: Galvanizing Sawship, pay: [Memnite]}
  - {resolve: all}
  - {expect: {card: Galvanizing Sawship, is: [Creature], pt: 6/5, has: [flying]}}
---
name: Read ahead skips the earlier chapters
rule: "702.155"
players:
  - {name: A, battlefield: [3 Plains], hand: [Love Song of Night and Day]}
  - {name: B}
script:
  - {by: A, number: 2}
  - {by: A, cast: Love Song of Night and Day}
  - {resolve: all}
  - {expect: {player: A, count: {Bird: 1}, hand_size: 0}}
