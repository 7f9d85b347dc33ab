name: A duel in progress
players:
  - name: Ann
    battlefield: [4 Mountain, 2 Forest, Furnace Whelp, Llanowar Elves, Trusty Machete,
      {token: Elf Warrior}, {token: Elf Warrior}, {token: Elf Warrior}]
    hand: [Forest, Mountain, Lightning Bolt, Blaze, Abrade, Rabid Bite, Serra Angel]
  - name: Ben
    battlefield: [Angler Turtle, Kor Duelist, Greatsword]
