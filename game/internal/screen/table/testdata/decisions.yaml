# Cards that between them ask every kind of question.
name: Every decision
damage: ordered
players:
  - name: Ann
    life: 30
    battlefield: [7 Island, 6 Plains, 2 Swamp, 3 Mountain, "Imaryll, Elfhame Elite", Flameblast Dragon, End-Raze Forerunners,
      Trusty Machete, "Danitha Capashen, Paragon", Dragon Tempest, {token: Treasure}]
    hand: [Precognitive Perception, Fact or Fiction, Plea for Power, Diluvian Primordial, Heavenly Blademaster, Impulse,
      "Danitha Capashen, Paragon", Pilgrim of the Ages, Fleshbag Marauder, Rapacious Dragon, Blaze, Pull from Tomorrow]
    graveyard: [Moan of the Unhallowed]
  - name: Ben
    life: 30
    battlefield: [8 Island, 2 Murmuring Mystic, 2 Jeering Homunculus, 2 Fog Bank]
    hand: [3 Split Decision, Supreme Will]
    graveyard: [Lightning Bolt, Abrade]
  - name: Cy
    life: 10
    battlefield: [3 Gavony Unhallowed]
