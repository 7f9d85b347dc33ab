name: Mindslaver's player pays with their own lands, and is free again afterwards
rule: "723.1, 723.5a"
players:
  - {name: A, battlefield: [Mindslaver, 4 Plains]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, activate: Mindslaver, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, decider: B}}
  - {advance: main1, of: B}
  - {expect: {player: B, decider: A}}
  - {expect: {player: A, decider: A, graveyard: [Mindslaver]}}
  - {by: B, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {advance: upkeep, of: A}
  - {expect: {player: B, decider: B}}
---
name: Sorin Markov's last ability waits for its player's turn
players:
  - {name: A, battlefield: [{card: Sorin Markov, counters: {loyalty: 7}}]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: Sorin Markov, ability: 3, targets: [C]}
  - {advance: main1, of: B}
  - {expect: {player: C, decider: C}}
  - {advance: upkeep, of: C}
  - {expect: {player: C, decider: A}}
---
name: Worst Fears is exiled, and a player who takes their own turn undoes it
rule: "723.1a, 723.9"
players:
  - {name: A, battlefield: [8 Swamp], hand: [Worst Fears]}
  - {name: B, battlefield: [Mindslaver, 4 Plains]}
script:
  - {by: A, cast: Worst Fears, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, exile: [Worst Fears]}}
  - {by: B, activate: Mindslaver, targets: [B]}
  - {advance: main1, of: B}
  - {expect: {player: B, decider: B}}
---
name: Emrakul's victim takes a turn of their own after the controlled one
players:
  - {name: A, battlefield: [13 Plains], hand: ["Emrakul, the Promised End"]}
  - {name: B}
script:
  - {by: A, cast: "Emrakul, the Promised End"}
  - {advance: end, of: B}
  - {expect: {player: B, decider: A}}
  - {advance: upkeep}
  - {expect: {active: B}}
  - {expect: {player: B, decider: B}}
  - {advance: upkeep}
  - {expect: {active: A}}
---
name: To control a player is to control their team
rule: "805.8"
variant: archenemy
players:
  - {name: A, battlefield: [Mindslaver, 4 Plains], schemes: [Look Skyward and Despair, Roots of All Evil]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: Mindslaver, targets: [C]}
  - {advance: upkeep, of: B}
  - {expect: {player: B, decider: A}}
  - {expect: {player: C, decider: A}}
---
name: The Dominion Bracelet is exiled, and its wearer's power comes off the cost
players:
  - {name: A, battlefield: [9 Plains, Craw Wurm, {card: The Dominion Bracelet, attached_to: Craw Wurm}]}
  - {name: B}
script:
  - {by: A, activate: Craw Wurm, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, exile: [The Dominion Bracelet], count: {Craw Wurm: 1}}}
  - {advance: upkeep, of: B}
  - {expect: {player: B, decider: A}}
