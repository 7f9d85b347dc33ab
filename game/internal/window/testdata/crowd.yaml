# Five seats with 30 permanents each, for the window's benchmarks.
name: 150 permanents
players:
  - name: Ann
    battlefield: [10 Mountain, 2 Ancient Hellkite, 2 Dragon Egg, 2 Dragon Hatchling, 2 Dragon Mage, 2 Dragonspeaker Shaman,
      2 Flameblast Dragon, 2 Flametongue Kavu, Furnace Whelp, Goblin Motivator, Kargan Dragonrider, Knollspine Dragon,
      Rapacious Dragon, Shivan Dragon]
    hand: [7 Lightning Bolt]
  - name: Ben
    battlefield: [10 Plains, 4 Banisher Priest, 2 Captain of the Watch, 2 Forbidding Spirit, 2 Heavenly Blademaster,
      2 Kitesail Apprentice, 2 Kor Duelist, 2 Kor Outfitter, 2 Pilgrim of the Ages, 2 Serra Angel]
  - name: Cy
    battlefield: [10 Island, 4 Angler Drake, 2 Angler Turtle, 2 Brineborn Cutthroat, 2 Diluvian Primordial, 2 Fog Bank,
      2 Illusory Ambusher, 2 Jeering Homunculus, 2 Murmuring Mystic, 2 Sea Gate Oracle]
  - name: Di
    battlefield: [10 Swamp, 2 Bushmeat Poacher, 2 Demon of Loathing, 2 Doomed Dissenter, 2 Dusk Legion Zealot,
      2 Fleshbag Marauder, 2 Gavony Unhallowed, 2 Gifted Aetherborn, Gravewaker, Lord of the Accursed, Maalfeld Twins,
      Priest of the Blood Rite, Ravenous Chupacabra, Reassembling Skeleton]
  - name: Eve
    battlefield: [10 Forest, 2 Beast Whisperer, 2 Dwynen's Elite, 2 Elvish Archdruid, 2 Elvish Rejuvenator, 2 Elvish Skysweeper,
      Elvish Visionary, End-Raze Forerunners, Immaculate Magistrate, Joraga Visionary, Llanowar Elves, Llanowar Tribe,
      Sylvan Messenger, Taunting Elf, Thorn Lieutenant, Thornweald Archer]
