name: Gideon Jura draws every attack of the opponent's next turn, and no later one
players:
  - {name: A, battlefield: [Gideon Jura]}
  - {name: B, battlefield: [Grizzly Bears, Mountain], hand: [Raging Goblin]}
script:
  - {by: A, activate: Gideon Jura, ability: 1, targets: [B]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, cast: Raging Goblin}
  - {resolve: all}
  - {by: B, attack: [[Grizzly Bears, Gideon Jura]], refused: true}
  - {by: B, attack: [[Grizzly Bears, A], [Raging Goblin, Gideon Jura]], refused: true}
  - {by: B, attack: [[Grizzly Bears, Gideon Jura], [Raging Goblin, Gideon Jura]]}
  - {advance: main1, of: A}
  - {expect: {card: Gideon Jura, counters: {loyalty: 5}}}
  - {by: B, attack: []}
---
name: Raving Dead must attack the player, and not their planeswalker
players:
  - {name: A, battlefield: [Raving Dead]}
  - {name: B, life: 17, battlefield: [Gideon Jura]}
script:
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Raving Dead, Gideon Jura]], refused: true}
  - {by: A, attack: [[Raving Dead, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 8}}
---
name: Trench Behemoth's victim attacks in its controller's next combat only
players:
  - {name: A, battlefield: [Trench Behemoth], hand: [Island]}
  - {name: B}
  - {name: C, battlefield: [Grizzly Bears]}
script:
  - {by: A, play: Island}
  - {resolve: all}
  - {by: C, attack: [], refused: true}
  - {by: C, attack: [[Grizzly Bears, B]]}
  - {advance: main1, of: A}
  - {by: C, attack: []}
---
name: Brutal Hordechief's controller declares the blocks, and must declare them all
players:
  - {name: A, battlefield: [Brutal Hordechief, Craw Wurm, 5 Mountain]}
  - {name: B, battlefield: [Grizzly Bears, Llanowar Elves]}
script:
  - {by: A, activate: Brutal Hordechief}
  - {resolve: all}
  - {by: A, attack: [[Brutal Hordechief, B], [Craw Wurm, B]]}
  - {by: A, block: [[Grizzly Bears, Craw Wurm]], refused: true}
  - {by: A, block: [[Grizzly Bears, Craw Wurm], [Llanowar Elves, Craw Wurm]]}
  - {advance: main2}
  - {expect: {player: B, life: 15, battlefield: []}}
---
name: Master Warcraft chooses the attackers and the blocks, but not whom they attack
players:
  - {name: A, battlefield: [Grizzly Bears, Craw Wurm]}
  - {name: B, battlefield: [4 Mountain], hand: [Master Warcraft]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: B, cast: Master Warcraft}
  - {resolve: all}
  - {by: B, choose: [Grizzly Bears]}
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Grizzly Bears, C], [Craw Wurm, C]], refused: true}
  - {by: A, attack: [[Grizzly Bears, C]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Master Warcraft cannot make a player pay to attack
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Forest]}
  - {name: B, battlefield: [4 Mountain, Ghostly Prison], hand: [Master Warcraft]}
script:
  - {by: B, cast: Master Warcraft}
  - {resolve: all}
  - {by: B, choose: [Grizzly Bears]}
  - {by: A, attack: []}
  - {advance: main2}
  - {expect: {player: B, life: 20}}
  - {advance: main1, of: B}
  - {by: A, attack: [[Grizzly Bears, B]]}
---
name: Tromokratis is blocked by all or by none
players:
  - {name: A, battlefield: [Tromokratis]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
script:
  - {by: A, attack: [[Tromokratis, B]]}
  - {by: B, block: [[Grizzly Bears, Tromokratis], [Hill Giant, Tromokratis]], refused: true}
  - {by: B, block: [[Grizzly Bears, Tromokratis], [Hill Giant, Tromokratis], [Llanowar Elves, Tromokratis]]}
---
name: One tapped creature leaves Tromokratis unblockable
players:
  - {name: A, battlefield: [Tromokratis]}
  - {name: B, battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}]}
script:
  - {by: A, attack: [[Tromokratis, B]]}
  - {by: B, block: [[Grizzly Bears, Tromokratis]], refused: true}
---
name: Noble Quarry lures for the creature that it is bestowed on
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 6 Forest], hand: [Noble Quarry]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, cast: Noble Quarry, for: bestow, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {by: B, block: [[Llanowar Elves, Hill Giant]], refused: true}
  - {by: B, block: [[Llanowar Elves, Grizzly Bears]]}
---
name: Siege Behemoth lets another attacker assign past its blocker
players:
  - {name: A, battlefield: [Siege Behemoth, Hill Giant]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, attack: [[Siege Behemoth, B], [Hill Giant, B]]}
  - {by: B, block: [[Llanowar Elves, Hill Giant]]}
  - {advance: main2}
  - {expect: {player: B, life: 10, battlefield: [Llanowar Elves]}}
---
name: Illusionist's Gambit sends the attackers at somebody else in an added combat
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [4 Island], hand: [Illusionist's Gambit]}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: []}
  - {by: B, cast: Illusionist's Gambit}
  - {resolve: all}
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
  - {by: A, attack: [[Grizzly Bears, C], [Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 17}}
  - {expect: {player: C, life: 18}}
---
name: A creature that cannot block alone must block a lure if another can block too
players:
  - {name: A, battlefield: [Prized Unicorn]}
  - {name: B, battlefield: [Mogg Flunkies, Grizzly Bears]}
script:
  - {by: A, attack: [[Prized Unicorn, B]]}
  - {by: B, block: [[Grizzly Bears, Prized Unicorn]], refused: true}
  - {by: B, block: [[Grizzly Bears, Prized Unicorn], [Mogg Flunkies, Prized Unicorn]]}
---
name: A creature that cannot block alone, and is alone, ignores a lure
players:
  - {name: A, battlefield: [Prized Unicorn]}
  - {name: B, battlefield: [Mogg Flunkies]}
script:
  - {by: A, attack: [[Prized Unicorn, B]]}
  - {by: B, block: [[Mogg Flunkies, Prized Unicorn]], refused: true}
  - {by: B, block: []}
