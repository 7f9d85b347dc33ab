# Model-written, for faults that were found by reading cards' text beside their readings.
name: "Conqueror's Galleon comes back transformed after combat"
players:
  - {name: A, battlefield: [Conqueror's Galleon, Craw Wurm]}
  - {name: B}
script:
  - {by: A, activate: Conqueror's Galleon, pay: [Craw Wurm]}
  - {resolve: all}
  - {by: A, attack: [[Conqueror's Galleon, B]]}
  - {advance: main2}
  - {expect: {card: Conqueror's Galleon, zone: battlefield, face: back}}
---
name: "Mob Mentality triggers once for two attackers"
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, {card: Mob Mentality, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/2}}
---
name: "Mob Mentality does not trigger when a creature stays home"
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, {card: Mob Mentality, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 2/2}}
---
name: "Profane Procession transforms on the third exile"
players:
  - {name: A, battlefield: [Profane Procession, 8 Plains, 7 Swamp]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant, Craw Wurm]}
script:
  - {by: A, activate: Profane Procession, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, activate: Profane Procession, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, activate: Profane Procession, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Profane Procession, face: back}}
---
name: "Painter's Servant colours a commander in the command zone"
variant: commander
players:
  - {name: A, battlefield: [2 Plains], hand: [Painter's Servant], command: ["Krenko, Tin Street Kingpin"]}
  - {name: B}
script:
  - {by: A, option: blue}
  - {by: A, cast: Painter's Servant}
  - {resolve: all}
  - {expect: {card: "Krenko, Tin Street Kingpin", is: [blue]}}
---
name: "Horrid Shadowspinner discards its power though the draws were doubled"
players:
  - {name: A, battlefield: [Horrid Shadowspinner, Thought Reflection]}
  - {name: B}
script:
  - {by: A, attack: [[Horrid Shadowspinner, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: "Ironscale Hydra gets a counter for each of two blockers"
players:
  - {name: A, battlefield: [Ironscale Hydra]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, attack: [[Ironscale Hydra, B]]}
  - {by: B, block: [[Grizzly Bears, Ironscale Hydra], [Hill Giant, Ironscale Hydra]]}
  - {advance: main2}
  - {expect: {card: Ironscale Hydra, pt: 7/7}}
---
name: "Rocket-Powered Goblin Glider cast from an opponent's graveyard does not attach"
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Island, 3 Swamp], hand: [Flotsam]}
  - {name: B, graveyard: [Rocket-Powered Goblin Glider]}
script:
  - {by: A, choose: [Rocket-Powered Goblin Glider]}
  - {by: A, cast: Jetsam}
  - {resolve: all}
  - {expect: {card: Rocket-Powered Goblin Glider, zone: battlefield, attached_to: null}}
---
name: "Archfiend's Vessel cast from an opponent's graveyard stays on the battlefield"
players:
  - {name: A, battlefield: [3 Island, 3 Swamp], hand: [Flotsam]}
  - {name: B, graveyard: [Archfiend's Vessel]}
script:
  - {by: A, choose: [Archfiend's Vessel]}
  - {by: A, cast: Jetsam}
  - {resolve: all}
  - {expect: {card: Archfiend's Vessel, zone: battlefield}}
