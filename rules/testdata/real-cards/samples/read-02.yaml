# Model-written, for faults that were found by reading cards' text beside their readings.
# Model-written. Each asserts the right result, and fails.
name: Spinal Embrace gains life when the creature is sacrificed
step: begin-combat
players:
  - {name: A, battlefield: [3 Island, 3 Swamp], hand: [Spinal Embrace]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Spinal Embrace, targets: [Hill Giant]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
  - {expect: {player: A, life: 23}}
---
name: Basalt Golem's sacrificed blocker leaves a Wall
players:
  - {name: A, battlefield: [Basalt Golem]}
  - {name: B, battlefield: [Giant Spider]}
script:
  - {by: A, attack: [[Basalt Golem, B]]}
  - {by: B, block: [[Giant Spider, Basalt Golem]]}
  - {advance: main2}
  - {expect: {player: B, battlefield: [Wall]}}
---
name: Currency Converter makes a Rogue for a nonland card
players:
  - {name: A, battlefield: [Currency Converter, Putrid Imp], hand: [Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Putrid Imp, pay: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: exile}}
  - {by: A, activate: Currency Converter, ability: 2}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Currency Converter, Putrid Imp, Rogue]}}
---
name: Currency Converter makes only a Treasure for a land card
players:
  - {name: A, battlefield: [Currency Converter, Putrid Imp], hand: [Forest]}
  - {name: B}
script:
  - {by: A, activate: Putrid Imp, pay: [Forest]}
  - {resolve: all}
  - {by: A, activate: Currency Converter, ability: 2}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Currency Converter, Putrid Imp, Treasure]}}
---
name: Mirko Vosk mills the nonland cards too
players:
  - {name: A, battlefield: [{card: "Mirko Vosk, Mind Drinker", as: m}]}
  - {name: B, library: [Hill Giant, Forest, Shock]}
script:
  - {by: A, attack: [[m, B]]}
  - {advance: main2}
  - {expect: {player: B, graveyard: [Hill Giant, Forest, Shock, 3 Plains]}}
---
name: Matter Reshaper's declined card goes to hand
players:
  - {name: A, battlefield: [Matter Reshaper, Mountain], hand: [Shock], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Shock, targets: [Matter Reshaper]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: Ruin in Their Wake's declined land goes to hand
players:
  - {name: A, battlefield: [Wastes, Forest], hand: [Ruin in Their Wake], library: [Island]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, may: false}
  - {by: A, cast: Ruin in Their Wake}
  - {resolve: all}
  - {expect: {card: Island, zone: hand}}
---
name: Fevered Suspicion casts a card of each opponent
players:
  - {name: A, battlefield: [4 Swamp, 4 Mountain], hand: [Fevered Suspicion]}
  - {name: B, library: [Hill Giant]}
  - {name: C, library: [Grizzly Bears]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Fevered Suspicion}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Soul Search makes no Spirit when no card is exiled
players:
  - {name: A, battlefield: [Plains, Swamp], hand: [Soul Search]}
  - {name: B, hand: [Forest]}
script:
  - {by: A, cast: Soul Search, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Plains, Swamp]}}
---
name: Breath of Fury gives no extra combat with no creature to move to
players:
  - {name: A, battlefield: [Hill Giant, {card: Breath of Fury, attached_to: Hill Giant}, Mutavault, Forest]}
  - {name: B}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: end-combat}
  - {advance: begin-combat}
  - {expect: {active: B}}
---
name: Magitek Scythe gives no first strike if it is gone
players:
  - {name: A, battlefield: [4 Plains, Hill Giant], hand: [Magitek Scythe]}
  - {name: B, battlefield: [2 Mountain], hand: [Shatter]}
script:
  - {by: A, cast: Magitek Scythe}
  - {resolve: 1}
  - {by: B, cast: Shatter, targets: [Magitek Scythe]}
  - {resolve: all}
  - {expect: {card: Hill Giant, lacks: [first strike]}}
---
name: Selvala's Enforcer gets its counters in one go
players:
  - {name: A, battlefield: [4 Forest, Hardened Scales], hand: [Selvala's Enforcer], library: [Shock]}
  - {name: B, library: [Hill Giant]}
script:
  - {by: A, cast: Selvala's Enforcer}
  - {resolve: all}
  - {expect: {card: Selvala's Enforcer, pt: 5/5}}
---
name: Evershrike is exiled when the only Aura cannot enchant it
players:
  - {name: A, battlefield: [3 Plains], hand: [Wild Growth], graveyard: [Evershrike]}
  - {name: B}
script:
  - {by: A, activate: Evershrike, x: 1}
  - {resolve: all}
  - {expect: {card: Evershrike, zone: exile}}
---
name: Currency Converter leaves a discarded card that went to the library
players:
  - {name: A, battlefield: [Currency Converter, Putrid Imp], hand: [Darksteel Colossus]}
  - {name: B}
script:
  - {by: A, activate: Putrid Imp, pay: [Darksteel Colossus]}
  - {resolve: all}
  - {expect: {card: Darksteel Colossus, zone: library}}
---
name: Decoy Gambit draws before any creature is returned
players:
  - {name: A, battlefield: [3 Island], hand: [Decoy Gambit]}
  - {name: B, battlefield: [Underworld Dreams, Fate Unraveler]}
  - {name: C, battlefield: [Grizzly Bears]}
script:
  - {by: B, may: false}
  - {by: C, may: true}
  - {by: A, cast: Decoy Gambit, targets: [Fate Unraveler, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
---
name: Druidic Satchel puts a land onto the battlefield
players:
  - {name: A, battlefield: [Druidic Satchel, 2 Forest], library: [Island]}
  - {name: B}
script:
  - {by: A, activate: Druidic Satchel}
  - {resolve: all}
  - {expect: {card: Island, zone: battlefield}}
---
name: Druidic Satchel gains life for an instant
players:
  - {name: A, battlefield: [Druidic Satchel, 2 Forest], library: [Shock]}
  - {name: B}
script:
  - {by: A, activate: Druidic Satchel}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
---
name: Etali casts a card of each player
players:
  - {name: A, battlefield: [7 Mountain], hand: [{card: "Etali, Primal Conqueror", as: e}], library: [Hill Giant]}
  - {name: B, library: [Grizzly Bears]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: "Etali, Primal Conqueror"}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Vanish into Memory discards when the creature comes back
players:
  - {name: A, battlefield: [2 Plains, 2 Island], hand: [Vanish into Memory]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Vanish into Memory, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {by: A, choose: [Plains, Plains]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {player: A, hand_size: 0}}
---
name: Shifty Doppelganger comes back after the sacrifice
players:
  - {name: A, battlefield: [Shifty Doppelganger, 4 Island], hand: [Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Shifty Doppelganger}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
  - {expect: {card: Shifty Doppelganger, zone: battlefield}}
---
name: Unexpected Request unattaches the Equipment
players:
  - {name: A, battlefield: [3 Mountain, Bonesplitter], hand: [Unexpected Request]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Unexpected Request, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Bonesplitter, attached_to: Hill Giant}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Bonesplitter, attached_to: null}}
---
name: Tempt with Reflections makes the opponents' tokens together and before the reward
players:
  - {name: A, battlefield: [4 Island, {card: Soul Warden, as: w}], hand: [Tempt with Reflections]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Tempt with Reflections, targets: [w]}
  - {resolve: all}
  - {expect: {player: C, life: 23}}
