name: Trades a land that it seems to need for a creature, and not before the opponent's turn is ending
players:
  - {name: A, battlefield: [4 Forest, Haunted Fengraf], graveyard: [Centaur Courser], library: [10 Forest, Llanowar Elves]}
  - {name: B, battlefield: [4 Plains, Savannah Lions]}
script:
  - {autoplay: hard, until: main2, of: B}
  - {expect: {card: Haunted Fengraf, zone: battlefield}}
  - {autoplay: hard, until: end, of: A}
  - {expect: {card: Centaur Courser, zone: battlefield}}
