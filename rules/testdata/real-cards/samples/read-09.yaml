# Model-written, for faults that were found by reading cards' text beside their readings.
name: Hint of Insanity takes both cards of a pair
players:
  - {name: A, battlefield: [3 Swamp], hand: [Hint of Insanity]}
  - {name: B, hand: [2 Grizzly Bears, Shock, 2 Forest]}
script:
  - {by: A, cast: Hint of Insanity, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand: [Shock, 2 Forest]}}
---
name: Kusari-Gama spares the blocker that was hit
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Kusari-Gama, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Wall of Stone, Hill Giant]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Wall of Stone, Grizzly Bears]]}
  - {advance: main2}
  - {expect: {card: Hill Giant, damage: 2}}
  - {expect: {card: Wall of Stone, damage: 2}}
---
name: Saw cannot be sacrificed to its own trigger
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Saw, attached_to: Grizzly Bears}]}
  - {name: B, life: 20}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Saw, zone: battlefield}}
  - {expect: {player: A, hand_size: 0}}
---
name: Slimefoot and Squee comes back from the graveyard
players:
  - {name: A, battlefield: [2 Swamp, Mountain, Forest, Woodland Changeling], graveyard: [Slimefoot and Squee, Grizzly Bears]}
  - {name: B, life: 20}
script:
  - {by: A, activate: Slimefoot and Squee, targets: [Grizzly Bears], pay: [Woodland Changeling]}
  - {resolve: all}
  - {expect: {card: Slimefoot and Squee, zone: battlefield}}
---
name: Slimefoot and Squee reanimates nothing from the battlefield
players:
  - {name: A, battlefield: [2 Swamp, Mountain, Forest, Woodland Changeling, Slimefoot and Squee], graveyard: [Grizzly Bears]}
  - {name: B, life: 20}
script:
  - {by: A, activate: Slimefoot and Squee, targets: [Grizzly Bears], pay: [Woodland Changeling], refused: true}
---
name: Protocol Knight alone gives no stun counter
players:
  - {name: A, battlefield: [4 Island], hand: [Protocol Knight]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Protocol Knight}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, tapped: true, counters: {stun: 0}}}
---
name: Spectral Bears that attacked for a thief untaps for its owner
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [Spectral Bears]}
script:
  - {by: A, cast: Act of Treason, targets: [Spectral Bears]}
  - {resolve: all}
  - {by: A, attack: [[Spectral Bears, B]]}
  - {advance: main1, of: B}
  - {expect: {card: Spectral Bears, tapped: false}}
---
name: Curse of the Werefox starts no fight when no Role can be made
players:
  - {name: A, battlefield: [3 Forest, Polis Crusher], hand: [Curse of the Werefox]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Curse of the Werefox, targets: [Polis Crusher]}
  - {by: A, choose: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Loyal Retainers cannot be used as a second combat begins
players:
  - {name: A, battlefield: [4 Mountain, Grizzly Bears, Loyal Retainers], hand: [Relentless Assault], graveyard: [{card: "Isamaru, Hound of Konda", as: i}]}
  - {name: B, life: 20}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {by: A, cast: Relentless Assault}
  - {resolve: all}
  - {advance: begin-combat}
  - {expect: {active: A}}
  - {by: A, activate: Loyal Retainers, targets: [i], refused: true}
---
name: Angrath counts the power of an indestructible creature too
players:
  - {name: A, battlefield: [{card: "Angrath, Minotaur Pirate", as: x, counters: {loyalty: 12}}]}
  - {name: B, battlefield: [Hill Giant, Grizzly Bears, Darksteel Sentinel]}
script:
  - {by: A, activate: x, ability: 3, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 12}}
---
name: Mowu gets one more counter when it enters with counters
players:
  - {name: A, battlefield: [4 Forest, "Grumgully, the Generous"], hand: [{card: "Mowu, Loyal Companion", as: m}]}
  - {name: B, life: 20}
script:
  - {by: A, cast: m}
  - {resolve: all}
  - {expect: {card: m, pt: 5/5}}
---
name: Sandman comes back from the graveyard with a land
players:
  - {name: A, battlefield: [5 Forest], graveyard: [{card: "Sandman, Shifting Scoundrel", as: s}, Island]}
  - {name: B}
script:
  - {by: A, activate: s, targets: [Island]}
  - {resolve: all}
  - {expect: {card: s, zone: battlefield}}
