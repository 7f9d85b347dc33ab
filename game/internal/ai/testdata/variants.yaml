name: "Casts its commander, and again with the tax"
variant: commander
players:
  - {name: A, battlefield: [5 Mountain], command: [{card: "Nogi, Draco-Zealot", as: nogi, casts: 1}]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: nogi, zone: battlefield}}
---
name: "Blocks the commander that would finish it, and not the bigger creature"
variant: commander
active: B
players:
  - {name: A, life: 30, battlefield: [Llanowar Elves], commander_damage: {nogi: 19}}
  - {name: B, battlefield: [Llanowar Tribe, {card: "Nogi, Draco-Zealot", as: nogi, commander: true}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, lost: false}}
---
name: "Sends its commander at the one player whom it can finish"
variant: commander
players:
  - {name: A, battlefield: [{card: "Nogi, Draco-Zealot", as: nogi, commander: true}]}
  - {name: B, life: 10}
  - {name: C, life: 35, commander_damage: {nogi: 18}}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: C, lost: true}}
