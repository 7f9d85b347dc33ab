name: A bonus for the second card drawn applies as soon as it is drawn
players:
  - {name: A, battlefield: [Messenger Hawk, 3 Island], hand: [Divination]}
  - {name: B}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {card: Messenger Hawk, pt: 3/2}}
---
name: A creature that needs a defending flyer can attack once a plain one has entered
players:
  - {name: A, battlefield: [Lurking Green Dragon]}
  - {name: B}
  - {name: C, battlefield: [5 Island], hand: [Spire Monitor]}
script:
  - {by: C, cast: Spire Monitor}
  - {resolve: all}
  - {by: A, attack: [[Lurking Green Dragon, B]], refused: true}
  - {by: A, attack: [[Lurking Green Dragon, C]]}
---
name: Twenty lands that each make any colour pay for a large spell
players:
  - {name: A, battlefield: [Chromatic Lantern, 7 Forest, 7 Island, 6 Swamp], hand: [Blaze]}
  - {name: B, life: 40}
script:
  - {by: A, cast: Blaze, x: 21, targets: [B], refused: true}
  - {by: A, cast: Blaze, x: 20, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: A triggered ability adds mana while another waits for lands to be tapped
step: upkeep
players:
  - {name: A, battlefield: [Coalition Relic, Crypt Ghast]}
  - {name: B}
script:
  - {by: A, activate: Coalition Relic, ability: 2}
  - {resolve: all}
  - {advance: main1}
  - {by: A, option: black}
  - {resolve: all}
  - {expect: {player: A, mana: B}}
