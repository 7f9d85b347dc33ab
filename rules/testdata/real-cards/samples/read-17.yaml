# Model-written, for faults that were found by reading cards' text beside their readings.
name: The Adventure of Ishgard can be cast with five Plains
players:
  - {name: A, battlefield: [5 Plains], hand: ["Ishgard, the Holy See"], graveyard: [Sol Ring]}
  - {name: B, life: 20}
script:
  - {by: A, cast: Faith & Grief, targets: [Sol Ring]}
  - {resolve: all}
  - {expect: {player: A, hand: [Sol Ring]}}
---
name: Ishgard is a colorless land
players:
  - {name: A, battlefield: ["Ishgard, the Holy See"]}
  - {name: B, life: 20}
script:
  - {expect: {card: "Ishgard, the Holy See", is_not: [white]}}
---
name: Godsend can exile the second of two blockers
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Godsend, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Craw Wurm, Hill Giant]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: A, choose: [Hill Giant]}
  - {by: B, block: [[Craw Wurm, Grizzly Bears], [Hill Giant, Grizzly Bears]]}
  - {resolve: all}
  - {expect: {player: B, exile: [Hill Giant]}}
---
name: Mycosynth Lattice makes a commander in the command zone colorless
variant: commander
players:
  - {name: A, battlefield: [Mycosynth Lattice], command: [{card: "Krenko, Mob Boss", as: k}]}
  - {name: B, life: 20}
script:
  - {expect: {card: k, is_not: [red]}}
