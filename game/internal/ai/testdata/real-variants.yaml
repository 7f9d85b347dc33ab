name: "Lets a bounced commander go to its hand"
variant: commander
active: B
players:
  - {name: A, battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true, casts: 2}]}
  - {name: B, battlefield: [Island], hand: [Unsummon]}
script:
  - {by: B, cast: Unsummon, targets: [hound]}
  - {autoplay: hard, until: end}
  - {expect: {card: hound, zone: hand}}
---
name: "Casts its creature, and then rolls with the mana that is left"
variant: planechase
planes: [Goldmeadow, Goldmeadow, Goldmeadow, Goldmeadow]
players:
  - {name: A, battlefield: [{card: Forest, as: first}, {card: Forest, as: second}, {card: Forest, as: third}], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: first, tapped: true}}
  - {expect: {card: second, tapped: true}}
  - {expect: {card: third, tapped: true}}
---
name: "Leaves a teammate and their creatures alone, and fights in the shared turn"
variant: archenemy
active: B
players:
  - {name: A, schemes: [Roots of All Evil], battlefield: [Air Elemental]}
  - {name: B, life: 2, battlefield: [Shivan Dragon]}
  - {name: C, battlefield: [2 Swamp, Mountain, Craw Wurm], hand: [Murder, Shock]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 2}}
  - {expect: {card: Shivan Dragon, zone: battlefield}}
  - {expect: {card: Air Elemental, zone: graveyard}}
  - {expect: {card: Craw Wurm, tapped: true}}
---
name: "Blocks for a teammate who would die"
variant: archenemy
players:
  - {name: A, schemes: [Roots of All Evil], battlefield: [{card: Craw Wurm, as: wurm}]}
  - {name: B, life: 5}
  - {name: C, battlefield: [Grizzly Bears]}
script:
  - {by: A, attack: [[wurm, B]]}
  - {autoplay: hard, until: end}
  - {expect: {player: B, lost: false}}
---
name: "Attacks first with a creature that wants an attack to have been made"
players:
  - {name: A, battlefield: [3 Plains, Air Elemental], hand: [Mardu Hordechief]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Warrior, zone: battlefield}}
---
name: "Discards the card that it can use from the graveyard"
active: B
players:
  - {name: A, battlefield: [4 Forest], hand: [Call of the Herd, Centaur Courser, Trained Armodon]}
  - {name: B, battlefield: [3 Swamp], hand: [Mind Rot]}
script:
  - {by: B, cast: Mind Rot, targets: [A]}
  - {autoplay: hard, until: end}
  - {expect: {card: Call of the Herd, zone: graveyard}}
---
name: "Joins its teammates in an attack that wins only if all go in"
variant: archenemy
active: B
players:
  - {name: A, life: 4, schemes: [Roots of All Evil], battlefield: [Craw Wurm]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C, battlefield: [Grizzly Bears]}
  - {name: D, battlefield: [Grizzly Bears]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: B}}
