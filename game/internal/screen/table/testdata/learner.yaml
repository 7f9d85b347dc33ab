name: A beginner with something of everything to trip on
players:
  - name: Ann
    battlefield: [2 Mountain, Forest, Kargan Dragonrider]
    hand: [Forest, Llanowar Elves, Lightning Bolt, Shivan Dragon]
    library: [10 Forest]
  - name: Ben
    battlefield: [Serra Angel, Kor Duelist]
    hand: [Counterspell]
    library: [10 Plains]
