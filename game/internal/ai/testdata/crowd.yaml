name: Attacks a player with a board, not the battered one with none
players:
  - {name: A, battlefield: [5 Plains, Serra Angel]}
  - {name: B, life: 7, battlefield: [4 Forest], hand: [5 Forest]}
  - {name: C, battlefield: [5 Swamp, Maalfeld Twins, Howling Golem]}
  - {name: D, life: 18, battlefield: [4 Forest, Thornweald Archer]}
  - {name: E, life: 17, battlefield: [4 Island, Fog Bank]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 7}}
  - {expect: {player: C, life: 16}}
---
name: Finishes a harmless player sooner than hit the leader, when that is safe
players:
  - {name: A, battlefield: [5 Plains, Serra Angel]}
  - {name: B, life: 4, battlefield: [3 Forest], hand: [4 Forest]}
  - {name: C, battlefield: [6 Swamp, 2 Maalfeld Twins], hand: [3 Swamp]}
  - {name: D, life: 18, battlefield: [4 Forest, Thornweald Archer]}
  - {name: E, life: 17, battlefield: [4 Island, Fog Bank]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, lost: true}}
---
name: Keeps a blocker home sooner than hit a harmless player
players:
  - {name: A, life: 16, battlefield: [4 Plains, Kor Outfitter]}
  - {name: B, life: 9, battlefield: [4 Island], hand: [5 Island]}
  - {name: C, battlefield: [4 Swamp, Maalfeld Twins]}
  - {name: D, life: 18, battlefield: [4 Forest, Llanowar Tribe]}
  - {name: E, life: 17, battlefield: [4 Island, Fog Bank]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 9}}
  - {expect: {card: Kor Outfitter, tapped: false}}
---
name: Of two open players, attacks the one with more life
players:
  - {name: A, battlefield: [5 Plains, Serra Angel]}
  - {name: B, life: 8, battlefield: [4 Swamp, Howling Golem]}
  - {name: C, life: 19, battlefield: [4 Swamp, Howling Golem]}
  - {name: D, battlefield: [4 Island, Fog Bank]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: C, life: 15}}
---
name: Still attacks a harmless player when that costs nothing and no other is open
players:
  - {name: A, battlefield: [5 Plains, Serra Angel]}
  - {name: B, life: 12, battlefield: [4 Swamp]}
  - {name: C, battlefield: [4 Island, Fog Bank]}
  - {name: D, battlefield: [4 Forest, 2 Thornweald Archer]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 8}}
---
name: Finishes the player with the strongest board at a table of five
players:
  - {name: A, battlefield: [5 Plains, Serra Angel]}
  - {name: B, life: 4, battlefield: [6 Swamp, 2 Maalfeld Twins]}
  - {name: C, battlefield: [5 Swamp, Howling Golem]}
  - {name: D, battlefield: [5 Plains, Kor Outfitter]}
  - {name: E, battlefield: [5 Island]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, lost: true}}
---
name: Finishes a harmless player too when that wins the game
players:
  - {name: A, battlefield: [2 Serra Angel]}
  - {name: B, life: 1}
  - {name: C, life: 4, battlefield: [6 Swamp, 2 Maalfeld Twins]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
