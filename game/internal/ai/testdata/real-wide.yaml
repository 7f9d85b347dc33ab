name: A game of Commander with a hundred permanents, full hands, and lands that filter mana
variant: commander
players:
  - name: A
    battlefield: [{card: "Kenrith, the Returned King", commander: true}, The World Tree, Baldur's Gate, Heap Gate, Azorius Guildgate,
      Orzhov Guildgate, Mystic Gate, Fetid Heath, Brushland, Reflecting Pool, Command Tower, Sol Ring, Boros Signet, Dimir Signet,
      Lightning Greaves, Skullclamp, Ghostly Prison, Sun Titan, Taurean Mauler, Soul Warden, Mulldrifter, Solemn Simulacrum,
      Eternal Witness, Serra Angel, Birds of Paradise]
    hand: [Sphinx's Revelation, Swords to Plowshares, Wrath of God, Cultivate, Mortify, Counterspell, Forest]
    graveyard: [Llanowar Elves, Sakura-Tribe Elder]
  - name: B
    battlefield: [{card: "Krenko, Mob Boss", commander: true}, 8 Mountain, Goblin Bombardment, Impact Tremors, Goblin Chieftain,
      Siege-Gang Commander, Skirk Prospector, 6 Raging Goblin, 3 Mogg Fanatic, 2 Goblin Piker]
    hand: [Lightning Bolt, Fireball, Chaos Warp, Dragon Fodder, Goblin Matron]
  - name: C
    battlefield: [{card: "Ezuri, Renegade Leader", commander: true}, 8 Forest, Elvish Archdruid, Imperious Perfect, Beast Whisperer,
      Immaculate Magistrate, Wellwisher, Timberwatch Elf, 6 Llanowar Elves, 4 Elvish Visionary]
    hand: [Overrun, Beast Within, Harmonize, Giant Growth, Elvish Mystic]
  - name: D
    battlefield: [{card: "Teysa, Orzhov Scion", commander: true}, 3 Swamp, 3 Plains, Fetid Heath, Caves of Koilos, Orzhov Signet, Blood Artist,
      Zulaport Cutthroat, Viscera Seer, Phyrexian Arena, Reassembling Skeleton, Grave Titan, 5 Doomed Traveler, 4 Vampire Nighthawk]
    hand: [Murder, Vindicate, Sign in Blood, Lingering Souls, Zombify]
script:
  - {autoplay: hard, until: upkeep, of: A}
