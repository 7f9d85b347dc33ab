name: "Path of Ancestry scries for a creature that shares a type with the commander, and for no other"
variant: commander
players:
  - name: A
    battlefield: [2 Path of Ancestry]
    hand: [Savannah Lions, Selfless Savior]
    command: ["Isamaru, Hound of Konda"]
  - {name: B}
script:
  - {by: A, cast: Savannah Lions}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {by: A, cast: Selfless Savior}
  - {expect: {stack: 2}}
---
name: "Opal Palace counts the cast that it pays for"
variant: commander
players:
  - {name: A, battlefield: [Opal Palace, 3 Forest], command: [{card: "Isamaru, Hound of Konda", as: isamaru, casts: 1}]}
  - {name: B}
script:
  - {by: A, cast: isamaru}
  - {resolve: all}
  - {expect: {card: isamaru, pt: 4/4}}
---
name: "War Room costs a life for each colour of the commanders, and is no use without one"
rule: "903.4f"
variant: commander
players:
  - {name: A, battlefield: [{card: War Room, as: mine}, 3 Forest], command: ["Alesha, Who Smiles at Death"]}
  - {name: B, battlefield: [{card: War Room, as: theirs}, 3 Forest]}
script:
  - {by: A, activate: mine, ability: 2}
  - {by: B, activate: theirs, ability: 2, refused: true}
  - {resolve: all}
  - {expect: {player: A, life: 37, hand_size: 1}}
---
name: "Jeweled Lotus pays only for a commander"
variant: commander
players:
  - {name: A, battlefield: [Jeweled Lotus], hand: [Savannah Lions], command: [{card: "Isamaru, Hound of Konda", as: isamaru}]}
  - {name: B}
script:
  - {by: A, cast: Savannah Lions, refused: true}
  - {by: A, cast: isamaru}
  - {expect: {card: isamaru, zone: stack}}
---
name: "Tome of Legends notes its own player's commander alone"
variant: commander
players:
  - {name: A, battlefield: [{card: Tome of Legends, as: mine}, Plains], command: [{card: "Isamaru, Hound of Konda", as: isamaru}]}
  - {name: B, battlefield: [{card: Tome of Legends, as: theirs}]}
script:
  - {by: A, cast: isamaru}
  - {resolve: all}
  - {expect: {card: mine, counters: {page: 1}}}
  - {expect: {card: theirs, counters: {page: 0}}}
---
name: "Pyromancer's Goggles copies the spell that its mana pays for"
players:
  - {name: A, battlefield: ["Pyromancer's Goggles"], hand: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, choose: []}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
