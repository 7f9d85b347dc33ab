name: Takes a turn, and has its player kill their own creature
players:
  - {name: A, battlefield: [Mindslaver, 4 Plains, Hill Giant]}
  - {name: B, battlefield: [3 Swamp, Serra Angel], hand: [Murder]}
script:
  - {by: A, activate: Mindslaver, targets: [B]}
  - {advance: upkeep, of: B}
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {player: B, graveyard: [Murder, Serra Angel], hand: [Plains]}}
  - {expect: {player: A, life: 20, count: {Hill Giant: 1}}}
---
name: Sends a controlled player's creature into a bigger blocker, and taps their lands
players:
  - {name: A, battlefield: [Mindslaver, 4 Plains, Craw Wurm]}
  - {name: B, battlefield: [Forest, Grizzly Bears]}
script:
  - {by: A, activate: Mindslaver, targets: [B]}
  - {advance: upkeep, of: B}
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {player: B, graveyard: [Grizzly Bears]}}
  - {expect: {card: Forest, tapped: true}}
---
name: Has a controlled player burn themselves out
players:
  - {name: A, battlefield: [Mindslaver, 4 Plains]}
  - {name: B, life: 4, battlefield: [5 Mountain, Hill Giant], hand: [Blaze]}
script:
  - {by: A, activate: Mindslaver, targets: [B]}
  - {advance: upkeep, of: B}
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {winner: A}}
---
name: Aims Worst Fears at the opponent
players:
  - {name: A, battlefield: [8 Swamp], hand: [Worst Fears]}
  - {name: B, battlefield: [4 Mountain, Hill Giant], hand: [Shock]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, decider: A}}
---
name: Uses Mindslaver on an opponent with much to lose
players:
  - {name: A, life: 8, battlefield: [Mindslaver, 4 Swamp]}
  - {name: B, battlefield: [6 Forest, 2 Craw Wurm], hand: [Giant Growth, Grizzly Bears]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, decider: A}}
