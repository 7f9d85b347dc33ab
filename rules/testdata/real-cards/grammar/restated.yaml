name: Tibalt's exiled cards can be cast with any mana, even once he is gone
players:
  - {name: A, battlefield: [7 Swamp, 4 Mountain], hand: ["Valki, God of Lies"]}
  - {name: B, battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: "Tibalt, Cosmic Impostor"}
  - {resolve: all}
  - {by: A, activate: "Valki, God of Lies", ability: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: ["Valki, God of Lies"]}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield, controller: A}}
---
name: Academy Manufactor makes one of each
players:
  - {name: A, battlefield: [Academy Manufactor, Plains], hand: [Thraben Inspector]}
  - {name: B}
script:
  - {by: A, cast: Thraben Inspector}
  - {resolve: all}
  - {expect: {player: A, count: {Clue: 1, Food: 1, Treasure: 1}}}
---
name: Each victim of Decoy Gambit chooses for themselves
players:
  - {name: A, battlefield: [3 Island], hand: [Decoy Gambit]}
  - {name: B, battlefield: [Grizzly Bears]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: C, may: false}
  - {by: A, cast: Decoy Gambit, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
  - {expect: {player: C, hand: [Hill Giant]}}
