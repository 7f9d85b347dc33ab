# Model-written, for faults that were found by reading cards' text beside their readings.
name: Champions of Minas Tirith stops the attack of a player who does not pay
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Forest]}
  - {name: B, battlefield: [Champions of Minas Tirith], monarch: true}
script:
  - {advance: begin-combat}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
---
name: Living Breakthrough bars spells of the mana value just cast
players:
  - {name: A, battlefield: [{card: Inventive Iteration, face: back}, Mountain], hand: [Shock]}
  - {name: B, battlefield: [2 Mountain], hand: [Lightning Bolt, Lightning Strike]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {expect: {stack: 2}}
  - {resolve: 1}
  - {by: B, cast: Lightning Bolt, targets: [A], refused: true}
---
name: Living Breakthrough allows a spell of mana value zero after one of mana value one
players:
  - {name: A, battlefield: [{card: Inventive Iteration, face: back}, Mountain], hand: [Shock]}
  - {name: B, battlefield: [2 Mountain], hand: [Ornithopter]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, cast: Ornithopter}
---
name: Tadeas lets a creature with no greater power block
players:
  - {name: A, battlefield: ["Tadeas, Juniper Ascendant", Giant Spider]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, attack: [[Giant Spider, B]]}
  - {resolve: all}
  - {by: B, block: [[Grizzly Bears, Giant Spider]]}
---
name: Hauntwoods Shrieker leaves a face-down artifact card face down
players:
  - {name: A, battlefield: [Hauntwoods Shrieker, 2 Forest, {card: Sol Ring, face: down, as: x}]}
  - {name: B}
script:
  - {by: A, activate: Hauntwoods Shrieker, targets: [x]}
  - {resolve: all}
  - {expect: {card: x, face: down}}
---
name: Prismatic Circle shields only against the chosen source
players:
  - {name: A, battlefield: [4 Plains], hand: [Prismatic Circle]}
  - {name: B, battlefield: [2 Mountain], hand: [Lightning Bolt, Shock]}
script:
  - {by: A, option: red}
  - {by: A, cast: Prismatic Circle}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {by: A, choose: [Lightning Bolt]}
  - {by: A, activate: Prismatic Circle}
  - {resolve: 1}
  - {by: B, cast: Shock, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
---
name: Inferno Trap is not cheap after one double striker hits twice
players:
  - {name: A, battlefield: [Fencing Ace]}
  - {name: B, battlefield: [Mountain], hand: [Inferno Trap]}
script:
  - {by: A, attack: [[Fencing Ace, B]]}
  - {advance: main2}
  - {by: B, cast: Inferno Trap, alternative: true, targets: [Fencing Ace], refused: true}
