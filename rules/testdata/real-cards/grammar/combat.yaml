name: Gaea's Protector must be blocked, by any one creature
players:
  - {name: A, battlefield: [Gaea's Protector, Grizzly Bears]}
  - {name: B, battlefield: [Hill Giant, Llanowar Elves]}
script:
  - {by: A, attack: [[Gaea's Protector, B], [Grizzly Bears, B]]}
  - {by: B, block: [], refused: true}
  - {by: B, block: [[Hill Giant, Grizzly Bears]], refused: true}
  - {by: B, block: [[Hill Giant, Grizzly Bears], [Llanowar Elves, Gaea's Protector]]}
---
name: Two creatures must block what has menace and must be blocked
players:
  - {name: A, battlefield: [Gaea's Protector, Goblin War Drums]}
  - {name: B, battlefield: [Hill Giant, Llanowar Elves]}
script:
  - {by: A, attack: [[Gaea's Protector, B]]}
  - {by: B, block: [], refused: true}
  - {by: B, block: [[Hill Giant, Gaea's Protector], [Llanowar Elves, Gaea's Protector]]}
---
name: A creature that must block Rampant Elephant cannot block another
players:
  - {name: A, battlefield: [Rampant Elephant, Grizzly Bears, Forest]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Rampant Elephant, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Rampant Elephant, B], [Grizzly Bears, B]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]], refused: true}
  - {by: B, block: [[Hill Giant, Rampant Elephant]]}
---
name: A creature that must block may block any attacker
players:
  - {name: A, battlefield: [Courtly Provocateur, Grizzly Bears, Llanowar Elves]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Courtly Provocateur, targets: [Hill Giant], ability: 2}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B], [Llanowar Elves, B]]}
  - {by: B, block: [], refused: true}
  - {by: B, block: [[Hill Giant, Llanowar Elves]]}
---
name: Provoke untaps a creature and makes it block
players:
  - {name: A, battlefield: [Goblin Grappler]}
  - {name: B, battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, attack: [[Goblin Grappler, B]]}
  - {resolve: all}
  - {by: B, block: [], refused: true}
  - {by: B, block: [[Hill Giant, Goblin Grappler]]}
---
name: Ghastbark Twins blocks two attackers and divides its damage
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  - {name: B, battlefield: [Ghastbark Twins]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B], [Llanowar Elves, B]]}
  - {by: B, block: [[Ghastbark Twins, Grizzly Bears], [Ghastbark Twins, Hill Giant], [Ghastbark Twins, Llanowar Elves]], refused: true}
  - {by: B, assign: [[Ghastbark Twins, Grizzly Bears, 2], [Ghastbark Twins, Hill Giant, 5]]}
  - {by: B, block: [[Ghastbark Twins, Grizzly Bears], [Ghastbark Twins, Hill Giant]]}
  - {advance: main2}
  - {expect: {player: A, graveyard: [Grizzly Bears, Hill Giant]}}
  - {expect: {card: Ghastbark Twins, damage: 5}}
  - {expect: {player: B, life: 19}}
---
name: Alluring Siren makes a creature attack its controller
players:
  - {name: A, battlefield: [Alluring Siren]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C}
script:
  - {advance: upkeep, of: B}
  - {by: A, activate: Alluring Siren, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: B, attack: [[Grizzly Bears, C]], refused: true}
  - {by: B, attack: [[Grizzly Bears, A]]}
---
name: Carrion Rats assigns no damage once a card is exiled
players:
  - {name: A, battlefield: [Carrion Rats]}
  - {name: B, graveyard: [Grizzly Bears]}
script:
  - {by: A, attack: [[Carrion Rats, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 20, exile: [Grizzly Bears]}}
---
name: Sphere of Safety taxes attacks on a planeswalker too
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Sphere of Safety, Jace Beleren]}
script:
  - {by: A, attack: [[Grizzly Bears, Jace Beleren]], refused: true}
---
name: Mogg Jailer cannot attack past a small untapped creature
players:
  - {name: A, battlefield: [Mogg Jailer]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: A, attack: [[Mogg Jailer, B]], refused: true}
  - {by: A, attack: [[Mogg Jailer, C]]}
---
name: Landroval, Horizon Witness needs two attackers on one player
players:
  - {name: A, battlefield: ["Landroval, Horizon Witness", Grizzly Bears, Hill Giant]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, C]]}
  - {expect: {stack: 0}}
---
name: Landroval, Horizon Witness triggers once for two attackers on one player
players:
  - {name: A, battlefield: ["Landroval, Horizon Witness", Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {expect: {stack: 1}}
---
name: Pack tactics counts all the attackers' power
players:
  - {name: A, battlefield: [Battle Cry Goblin, Craw Wurm]}
  - {name: B}
script:
  - {by: A, attack: [[Battle Cry Goblin, B], [Craw Wurm, B]]}
  - {resolve: all}
  - {expect: {player: A, count: {Goblin: 1}}}
---
name: Firebending's mana lasts through combat and no longer
players:
  - {name: A, battlefield: ["Azula, On the Hunt"]}
  - {name: B}
script:
  - {by: A, attack: [["Azula, On the Hunt", B]]}
  - {resolve: all}
  - {advance: end-combat}
  - {expect: {player: A, mana: RR}}
  - {advance: main2}
  - {expect: {player: A, mana: ""}}
---
name: You Cannot Pass! needs a creature that met a legend
players:
  - {name: A, battlefield: ["Isamaru, Hound of Konda", Plains], hand: ["You Cannot Pass!"]}
  - {name: B, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {by: A, attack: [["Isamaru, Hound of Konda", B]]}
  - {by: B, block: [[Hill Giant, "Isamaru, Hound of Konda"]]}
  - {advance: main2}
  - {by: A, cast: "You Cannot Pass!", targets: [Grizzly Bears], refused: true}
  - {by: A, cast: "You Cannot Pass!", targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: The tokens of Adeline, Resplendent Cathar enter at once
players:
  - {name: A, battlefield: ["Adeline, Resplendent Cathar", Welcoming Vampire]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [["Adeline, Resplendent Cathar", B]]}
  - {resolve: all}
  - {expect: {player: A, count: {Human: 2}, hand_size: 1}}
---
name: Karlach, Fury of Avernus adds a combat only after the first
players:
  - {name: A, battlefield: ["Karlach, Fury of Avernus"]}
  - {name: B}
script:
  - {by: A, attack: [["Karlach, Fury of Avernus", B]]}
  - {resolve: all}
  - {advance: begin-combat}
  - {by: A, attack: [["Karlach, Fury of Avernus", B]]}
  - {expect: {stack: 0}}
---
name: Combat Celebrant is exerted only once a turn
players:
  - {name: A, battlefield: [Combat Celebrant, Serra's Blessing]}
  - {name: B}
script:
  - {by: A, attack: [[Combat Celebrant, B]]}
  - {resolve: all}
  - {advance: begin-combat}
  - {by: A, attack: [[Combat Celebrant, B]]}
  - {expect: {stack: 0}}
