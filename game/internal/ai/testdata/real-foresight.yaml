name: Does not spend an X creature on the first turn
players:
  - {name: A, battlefield: [Plains], hand: [Stonecoil Serpent]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Stonecoil Serpent, zone: hand}}
