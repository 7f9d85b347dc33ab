# Model-written, for faults that were found by reading cards' text beside their readings.
name: "With a Merfolk out, Crashing Tide is cast free in the upkeep under Omniscience"
step: upkeep
players:
  - {name: Ann, battlefield: [Omniscience, Coral Merfolk], hand: [Crashing Tide]}
  - {name: Bo, battlefield: [Grizzly Bears]}
script:
  - {by: Ann, cast: Crashing Tide, alternative: true, targets: [Grizzly Bears], for: free}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: "With a Merfolk out, Crashing Tide exiled by Golos is cast in the upkeep"
step: upkeep
players:
  - {name: Ann, battlefield: ["Golos, Tireless Pilgrim", Coral Merfolk, 3 Plains, Island, Swamp, Mountain, Forest], library: [Crashing Tide]}
  - {name: Bo, battlefield: [Grizzly Bears]}
script:
  - {by: Ann, activate: "Golos, Tireless Pilgrim"}
  - {resolve: all}
  - {by: Ann, cast: Crashing Tide, alternative: true, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: Rowdy Research counts an attacker that has died
players:
  - {name: Ann, battlefield: [Grizzly Bears, 6 Island], hand: [Rowdy Research]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Ann, attack: [[Grizzly Bears, Bo]]}
  - {by: Bo, block: [[Hill Giant, Grizzly Bears]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {by: Ann, cast: Rowdy Research}
  - {resolve: all}
  - {expect: {player: Ann, hand_size: 3}}
---
name: Drannith Magistrate does not stop a card being suspended
rule: "702.62a"
players:
  - {name: Ann, battlefield: [Plains], hand: [Knight of Sursi]}
  - {name: Bo, battlefield: [Drannith Magistrate]}
script:
  - {by: Ann, suspend: Knight of Sursi}
  - {expect: {card: Knight of Sursi, zone: exile}}
---
name: Experimental Frenzy stops a card being suspended
rule: "702.62c"
players:
  - {name: Ann, battlefield: [2 Island, Experimental Frenzy], hand: [Errant Ephemeron]}
  - {name: Bo}
script:
  - {by: Ann, suspend: Errant Ephemeron, refused: true}
---
name: Eyes Everywhere does not keep a creature that was only borrowed
rule: "701.12b"
players:
  - {name: Ann, battlefield: [7 Island, 3 Mountain, Eyes Everywhere], hand: [Act of Treason]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Ann, cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - {by: Ann, activate: Eyes Everywhere, targets: [Hill Giant]}
  - {resolve: all}
  - {advance: upkeep, of: Bo}
  - {expect: {card: Hill Giant, controller: Bo}}
---
name: A card that Rest in Peace exiles anew does not come back from Pinnacle Starcage
rule: "400.8, 406.7"
players:
  - {name: Ann, battlefield: [11 Plains, Grizzly Bears, Rest in Peace], hand: [Pinnacle Starcage]}
  - {name: Bo}
script:
  - {by: Ann, cast: Pinnacle Starcage}
  - {resolve: all}
  - {by: Ann, activate: Pinnacle Starcage}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: A card that Rest in Peace exiles anew does not come back from Gelatinous Cube
rule: "400.8"
players:
  - {name: Ann, battlefield: [6 Swamp], hand: [Gelatinous Cube]}
  - {name: Bo, battlefield: [Memnite, Rest in Peace, Island], hand: [Unsummon]}
script:
  - {by: Ann, cast: Gelatinous Cube}
  - {resolve: all}
  - {by: Ann, activate: Gelatinous Cube, x: 0, targets: [Memnite]}
  - {resolve: all}
  - {by: Bo, cast: Unsummon, targets: [Gelatinous Cube]}
  - {resolve: all}
  - {expect: {card: Memnite, zone: exile}}
---
name: Dragon Grip has instant timing from the top of the library
rule: "601.3"
step: upkeep
players:
  - {name: Ann, battlefield: [3 Mountain, Future Sight, Craw Wurm], library: [Dragon Grip]}
  - {name: Bo}
script:
  - {by: Ann, cast: Dragon Grip, alternative: true, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, pt: 8/4}}
---
name: Dragon Grip has instant timing from exile
rule: "601.3"
players:
  - {name: Ann, battlefield: [5 Mountain, Craw Wurm], hand: [Reckless Impulse], library: [Dragon Grip]}
  - {name: Bo}
script:
  - {by: Ann, cast: Reckless Impulse}
  - {resolve: all}
  - {advance: end}
  - {by: Ann, cast: Dragon Grip, alternative: true, targets: [Craw Wurm]}
---
name: Witchstalker Frenzy counts an attacker that has died
players:
  - {name: Ann, battlefield: [Grizzly Bears, 3 Mountain], hand: [Witchstalker Frenzy]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Ann, attack: [[Grizzly Bears, Bo]]}
  - {by: Bo, block: [[Hill Giant, Grizzly Bears]]}
  - {advance: main2}
  - {by: Ann, cast: Witchstalker Frenzy, targets: [Hill Giant]}
---
name: The Mary Janes count an attacker that has died
players:
  - {name: Ann, battlefield: [Grizzly Bears, 3 Mountain], hand: [The Mary Janes]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Ann, attack: [[Grizzly Bears, Bo]]}
  - {by: Bo, block: [[Hill Giant, Grizzly Bears]]}
  - {advance: main2}
  - {by: Ann, cast: The Mary Janes}
