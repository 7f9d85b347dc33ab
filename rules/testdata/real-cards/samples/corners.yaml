name: Goblins that entered are counted though they have left
players:
  - {name: A, battlefield: [Hobgoblin Bandit Lord, 2 Mountain], hand: [Mogg Fanatic]}
  - {name: B}
script:
  - {by: A, cast: Mogg Fanatic}
  - {resolve: all}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {by: A, activate: Hobgoblin Bandit Lord, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: A state that holds only while a spell resolves sets off its trigger
players:
  - {name: A, battlefield: [Immortal Coil, Mountain], hand: [Lightning Bolt], graveyard: [Island]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, lost: true}}
---
name: Another player orders the top of your library
players:
  - {name: A, battlefield: [Mountain], hand: [Tahngarth's Glare], library: [Grizzly Bears, Hill Giant, Serra Angel]}
  - {name: B}
script:
  - {by: B, choose: [Serra Angel, Hill Giant, Grizzly Bears]}
  - {by: A, cast: Tahngarth's Glare, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, library_top: [Serra Angel]}}
---
name: A source that has left can be chosen while its ability waits
players:
  - {name: A, battlefield: [Mogg Fanatic]}
  - {name: B, battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {by: B, choose: [Mogg Fanatic]}
  - {by: B, activate: "Circle of Protection: Red"}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
