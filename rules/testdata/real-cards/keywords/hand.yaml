name: Cycling draws, and landcycling searches
rule: "702.29"
players:
  - name: A
    battlefield: [4 Forest]
    hand: [Barkhide Mauler, Shardless Outlander]
    library: [Memnite, Ornithopter, Swamp]
  - {name: B}
script:
  - {by: A, activate: Barkhide Mauler}
  - {resolve: all}
  - {by: A, choose: [Swamp]}
  - {by: A, activate: Shardless Outlander}
  - {resolve: all}
  - {expect: {player: A, hand: [Memnite, Swamp], graveyard: [Barkhide Mauler, Shardless Outlander]}}
---
name: Forecast works once in its owner's upkeep
rule: "702.57"
step: upkeep
players:
  - {name: A, battlefield: [6 Island], hand: [Skyscribing]}
  - {name: B}
script:
  - {by: A, activate: Skyscribing}
  - {resolve: all}
  - {by: A, activate: Skyscribing, refused: true}
  - {expect: {player: B, hand_size: 1}}
  - {expect: {card: Skyscribing, zone: hand}}
---
name: A foretold card waits for a later turn
rule: "702.143"
players:
  - {name: A, battlefield: [2 Island], hand: [Scorn Effigy]}
  - {name: B}
script:
  - {by: A, foretell: Scorn Effigy}
  - {by: A, cast: Scorn Effigy, refused: true}
  - {advance: main1, of: A}
  - {by: A, cast: Scorn Effigy}
  - {resolve: all}
  - {expect: {card: Scorn Effigy, zone: battlefield}}
---
name: A madness card that is not cast goes to the graveyard
rule: "702.35"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Mind Rot]}
  - {name: B, hand: [Twins of Maurer Estate]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - {resolve: 1}
  - {expect: {player: B, exile: [Twins of Maurer Estate]}}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Twins of Maurer Estate]}}
---
name: Madness casts a creature in another player's turn
rule: "702.35"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Mind Rot]}
  - {name: B, battlefield: [3 Swamp], hand: [Twins of Maurer Estate]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - {resolve: all}
  - {expect: {card: Twins of Maurer Estate, zone: battlefield}}
---
name: A plotted card is free on a later turn
rule: "702.170"
players:
  - {name: A, battlefield: [4 Island], hand: [Djinn of Fool's Fall]}
  - {name: B}
script:
  - {by: A, plot: Djinn of Fool's Fall}
  - {by: A, cast: Djinn of Fool's Fall, refused: true}
  - {advance: main1, of: A}
  - {by: A, cast: Djinn of Fool's Fall}
  - {resolve: all}
  - {expect: {card: Djinn of Fool's Fall, zone: battlefield}}
---
name: Reinforce discards the card for counters
rule: "702.77"
players:
  - {name: A, battlefield: [3 Plains, Memnite], hand: [Burrenton Bombardier]}
  - {name: B}
script:
  - {by: A, activate: Burrenton Bombardier, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 3/3}}
---
name: A suspended creature is cast with haste when its last counter goes
rule: "702.62"
players:
  - {name: A, battlefield: [4 Mountain], hand: [Keldon Halberdier]}
  - {name: B}
script:
  - {by: A, suspend: Keldon Halberdier}
  - {expect: {card: Keldon Halberdier, zone: exile, counters: {time: 4}}}
  - {advance: draw, of: A}
  - {advance: draw, of: A}
  - {advance: draw, of: A}
  - {expect: {card: Keldon Halberdier, zone: exile}}
  - {advance: draw, of: A}
  - {expect: {card: Keldon Halberdier, zone: battlefield, has: [haste]}}
---
name: Transmute finds a card of the same mana value
rule: "702.53"
players:
  - {name: A, battlefield: [3 Island], hand: [Drift of Phantasms], library: [Memnite, Murder]}
  - {name: B}
script:
  - {by: A, activate: Drift of Phantasms}
  - {resolve: all}
  - {expect: {player: A, hand: [Murder]}}
---
name: The turn's first card can be cast for its miracle cost
rule: "702.94"
step: upkeep
players:
  - {name: A, battlefield: [Mountain], library: [Thunderous Wrath]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {advance: main1}
  - {expect: {player: B, life: 15}}
