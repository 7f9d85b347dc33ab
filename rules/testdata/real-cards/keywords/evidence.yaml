name: Evidence is any cards whose mana values come to enough
rule: 701.59a
players:
  - {name: A, battlefield: [Forensic Researcher], graveyard: [Shock, Grizzly Bears, Forest]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Forensic Researcher, pay: [Shock, Grizzly Bears], ability: 2, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, tapped: true}}
  - {expect: {card: Shock, zone: exile}}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {expect: {card: Forest, zone: graveyard}}
---
name: Evidence cannot be collected from too little
rule: 701.59b
players:
  - {name: A, battlefield: [Sample Collector], graveyard: [Grizzly Bears, Forest]}
  - {name: B}
script:
  - {by: A, attack: [[Sample Collector, B]]}
  - {resolve: all}
  - {expect: {card: Sample Collector, pt: 2/3}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Evidence that is collected as an ability resolves takes as many cards as it needs
players:
  - {name: A, battlefield: [Sample Collector], graveyard: [Grizzly Bears, Shock]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears, Shock]}
  - {by: A, attack: [[Sample Collector, B]]}
  - {resolve: all}
  - {expect: {card: Sample Collector, pt: 3/4}}
  - {expect: {card: Shock, zone: exile}}
---
name: Learning with no sideboard is a discard and a draw
rule: 701.48a
players:
  - {name: A, battlefield: [2 Swamp], hand: [Cram Session, Shock], library: [Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Cram Session}
  - {resolve: all}
  - {expect: {card: Shock, zone: graveyard}}
  - {expect: {card: Hill Giant, zone: hand}}
