# Model-written, for faults that were found by reading cards' text beside their readings.
name: Rhystic Study has the opponent pay before its controller decides
players:
  - {name: A, battlefield: [Mountain, Island], hand: [Shock]}
  - {name: B, battlefield: [Rhystic Study]}
script:
  - {by: A, may: true}
  - {by: B, may: false}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {card: Island, tapped: true}}
---
name: Zellix makes a Horror for each player who mills a creature
players:
  - {name: A, battlefield: ["Zellix, Sanity Flayer", Ghoulcaller's Bell], library: [Grizzly Bears]}
  - {name: B, library: [Hill Giant]}
script:
  - {by: A, activate: Ghoulcaller's Bell}
  - {resolve: all}
  - {expect: {player: A, count: {Horror: 2}}}
---
name: A creature taken after Sleep untaps for its new controller
players:
  - {name: A, battlefield: [9 Island], hand: [Sleep, Control Magic]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Sleep, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Control Magic, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {expect: {card: Grizzly Bears, tapped: false}}
---
name: Essence Backlash uses the power that Tarmogoyf had on the stack
active: B
players:
  - {name: A, battlefield: [2 Island, 2 Mountain], hand: [Essence Backlash]}
  - {name: B, battlefield: [3 Forest], hand: [Tarmogoyf], graveyard: [Plains]}
script:
  - {by: B, cast: Tarmogoyf}
  - {by: A, cast: Essence Backlash, targets: [Tarmogoyf]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
---
name: Bioessence Hydra triggers once for two planeswalkers at once
players:
  - {name: A, battlefield: [Bioessence Hydra, Hardened Scales, Jace Beleren, Sarkhan Vol, 2 Island], hand: [Contentious Plan]}
  - {name: B}
script:
  - {by: A, choose: [Jace Beleren, Sarkhan Vol]}
  - {by: A, cast: Contentious Plan}
  - {resolve: all}
  - {expect: {card: Bioessence Hydra, counters: {"+1/+1": 3}}}
