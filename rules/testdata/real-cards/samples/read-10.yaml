# Model-written, for faults that were found by reading cards' text beside their readings.
# Model-written.
name: Shadow of the Goblin ignores a land played from the hand
players:
  - {name: A, battlefield: [Shadow of the Goblin], hand: [Forest]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Pack Hunt needs only one target
players:
  - {name: A, battlefield: [4 Forest, {card: Grizzly Bears, as: a}], hand: [Pack Hunt], library: [{card: Grizzly Bears, as: b}]}
  - {name: B}
script:
  - {by: A, choose: [b]}
  - {by: A, cast: Pack Hunt, targets: [a]}
  - {resolve: all}
  - {expect: {card: b, zone: hand}}
---
name: Time to Feed makes the two creatures fight each other
players:
  - {name: A, battlefield: [3 Forest, Craw Wurm], hand: [Time to Feed]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Time to Feed, targets: [Grizzly Bears, Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {card: Craw Wurm, zone: battlefield, damage: 2}}
---
name: Longhorn Firebeast lets a second opponent take the damage too
players:
  - {name: A, battlefield: [3 Mountain], hand: [Longhorn Firebeast]}
  - {name: B}
  - {name: C}
script:
  - {by: B, may: true}
  - {by: C, may: true}
  - {by: A, cast: Longhorn Firebeast}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
  - {expect: {player: C, life: 15}}
---
name: Tadeas can be blocked by a creature of equal power
players:
  - {name: A, battlefield: ["Tadeas, Juniper Ascendant"]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, attack: [["Tadeas, Juniper Ascendant", B]]}
  - {resolve: all}
  - {by: B, block: [[Llanowar Elves, "Tadeas, Juniper Ascendant"]]}
---
name: Minimus Containment takes away the kindred type and its creature types
players:
  - {name: A, battlefield: [3 Plains], hand: [Minimus Containment]}
  - {name: B, battlefield: [Bitterblossom]}
script:
  - {by: A, cast: Minimus Containment, targets: [Bitterblossom]}
  - {resolve: all}
  - {expect: {card: Bitterblossom, is: [Treasure], is_not: [Faerie, Kindred]}}
---
name: Aetherspouts moves all attackers at once
active: B
players:
  - {name: A, battlefield: [5 Island], hand: [Aetherspouts]}
  - {name: B, battlefield: [Extractor Demon, Grizzly Bears]}
script:
  - {by: B, attack: [[Extractor Demon, A], [Grizzly Bears, A]]}
  - {by: B, option: Top}
  - {by: B, option: Top}
  - {by: B, choose: [A]}
  - {by: A, cast: Aetherspouts}
  - {resolve: all}
  - {expect: {player: A, library_size: 18}}
---
name: Burning of Xinye does not let a player pick an indestructible land
players:
  - {name: A, battlefield: [6 Mountain], hand: [Burning of Xinye]}
  - {name: B, battlefield: [4 Forest, Darksteel Citadel]}
script:
  - {by: A, choose: [4 Mountain]}
  - {by: B, choose: [3 Forest, Darksteel Citadel]}
  - {by: B, choose: [4 Forest]}
  - {by: A, cast: Burning of Xinye, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Darksteel Citadel]}}
---
name: Bifurcate needs only one target
players:
  - {name: A, battlefield: [4 Forest, {card: Grizzly Bears, as: a}], hand: [Bifurcate], library: [{card: Grizzly Bears, as: b}]}
  - {name: B}
script:
  - {by: A, choose: [b]}
  - {by: A, cast: Bifurcate, targets: [a]}
  - {resolve: all}
  - {expect: {card: b, zone: battlefield}}
---
name: Vexing Devil still offers its damage to a second opponent
players:
  - {name: A, battlefield: [Mountain], hand: [Vexing Devil]}
  - {name: B}
  - {name: C}
script:
  - {by: B, may: true}
  - {by: C, may: true}
  - {by: A, cast: Vexing Devil}
  - {resolve: all}
  - {expect: {player: C, life: 16}}
---
name: Living Breakthrough stops spells of the mana value that was cast
players:
  - {name: A, battlefield: [{card: Inventive Iteration, face: back}, Mountain], hand: [Shock]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [A], refused: true}
