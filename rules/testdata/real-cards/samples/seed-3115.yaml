# Model-written, for faults that were found by reading cards' text beside their readings.
name: "A new controller of Irreverent Gremlin gets a use of their own that turn"
rule: "603.2h"
players:
  - {name: A, battlefield: [{card: Irreverent Gremlin, as: z}, Swamp], hand: [Ornithopter, Fog]}
  - {name: B, battlefield: [7 Plateau], hand: [Act of Aggression, Raise the Alarm, Shock]}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Fog]}}
  - {by: B, cast: Act of Aggression, targets: [z]}
  - {resolve: all}
  - {by: B, cast: Raise the Alarm}
  - {resolve: all}
  - {expect: {player: B, hand: [Plains]}}
---
name: "Syrix counts a reanimated God that arrives as no creature"
rule: "608.2i"
players:
  - {name: A, battlefield: [{card: "Syrix, Carrier of the Flame", as: s}, 4 Swamp], hand: [Zombify], graveyard: [{card: "Kruphix, God of Horizons", as: k}]}
  - {name: B}
script:
  - {by: A, cast: Zombify, targets: [k]}
  - {resolve: all}
  - {by: A, choose: [s, B]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: "Syrix ignores an artifact card that is animated on arrival"
rule: "608.2i"
players:
  - {name: A, battlefield: [{card: "Syrix, Carrier of the Flame", as: s}, March of the Machines, 4 Plains], hand: [Refurbish], graveyard: [Sol Ring]}
  - {name: B}
script:
  - {by: A, cast: Refurbish, targets: [Sol Ring]}
  - {resolve: all}
  - {by: A, choose: [s, B]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: "A copy of a foretold Poison the Cup does not scry"
rule: "702.143c"
players:
  - {name: A, battlefield: [4 Underground Sea], hand: [Poison the Cup, Twincast], library: [Fog, Shock]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, foretell: Poison the Cup}
  - {advance: upkeep, of: A}
  - {by: A, cast: Poison the Cup, targets: [Hill Giant]}
  - {by: A, cast: Twincast, targets: [Poison the Cup]}
  - {by: A, choose: [Fog]}
  - {resolve: all}
  - {expect: {player: A, library_top: [Fog, Shock]}}
---
name: "A copy of a foretold Haunting Voyage returns only two"
rule: "702.143c"
players:
  - {name: A, battlefield: [9 Underground Sea], hand: [Haunting Voyage, Twincast], graveyard: [3 Grizzly Bears]}
  - {name: B}
script:
  - {by: A, foretell: Haunting Voyage}
  - {advance: main1, of: A}
  - {by: A, cast: Haunting Voyage}
  - {by: A, cast: Twincast, targets: [Haunting Voyage]}
  - {by: A, option: Bear}
  - {by: A, choose: [Grizzly Bears, Grizzly Bears]}
  - {resolve: 2}
  - {expect: {player: A, count: {Grizzly Bears: 2}}}
---
name: "Reflecting Pool makes what Nykthos could"
rule: "106.7"
players:
  - {name: A, battlefield: [Reflecting Pool, {card: "Nykthos, Shrine to Nyx", tapped: true}, Grizzly Bears], hand: [Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Llanowar Elves}
---
name: Matter Reshaper leaves in exile a creature that the Priest caught
rule: "118.12, 614.6"
players:
  - {name: Ann, battlefield: [Matter Reshaper, Mountain], hand: [Shock], library: [Grizzly Bears]}
  - {name: Bo, battlefield: [Containment Priest], hand: []}
script:
  - {by: Ann, may: true}
  - {by: Ann, cast: Shock, targets: [Matter Reshaper]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Risen Reef leaves in exile a Dryad Arbor that the Priest caught
rule: "118.12, 614.6"
players:
  - {name: Ann, battlefield: [3 Tropical Island], hand: [Risen Reef], library: [Dryad Arbor]}
  - {name: Bo, battlefield: [Containment Priest], hand: []}
script:
  - {by: Ann, may: true}
  - {by: Ann, cast: Risen Reef}
  - {resolve: all}
  - {expect: {card: Dryad Arbor, zone: exile}}
---
name: Horizon of Progress makes a colour that Nykthos could make
rule: "106.7"
players:
  - {name: Ann, battlefield: [Horizon of Progress, {card: "Nykthos, Shrine to Nyx", tapped: true}, Grizzly Bears], hand: []}
  - {name: Bo}
script:
  - {by: Ann, activate: Horizon of Progress, ability: 1, color: G}
  - {expect: {player: Ann, mana: G}}
---
name: Mammoth Umbra may be used before a shield counter, or after it
rule: "122.1c, 616.1"
players:
  - {name: Ann, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: Bo, battlefield: [{card: Hill Giant, counters: {shield: 1}}, {card: Mammoth Umbra, attached_to: Hill Giant}], hand: []}
script:
  - {by: Bo, order: [Hill Giant, Mammoth Umbra]}
  - {by: Ann, cast: Doom Blade, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Mammoth Umbra, zone: battlefield}}
