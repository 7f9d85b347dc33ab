# Cards that between them ask the questions that the box's never do.
name: The decisions of cards outside the box
players:
  - name: Ann
    life: 30
    battlefield: [9 Island, 9 Plains, White Plume Adventurer, "Elrond, Moon-Reader", Grizzly Bears,
      {card: Hill Giant, as: giant}, {card: Eagle's Rescue, attached_to: giant}]
    hand: [2 Birthday Escape, 2 Aarakocra Sneak, 3 Mending Hands]
  - name: Ben
    life: 30
    battlefield: [4 Plains, 3 Hill Giant, Jace Beleren]
    hand: [3 Mending Hands]
