name: A hundred creatures, with tricks and mana on both sides
players:
  - name: A
    battlefield: [10 Forest, 20 Elvish Visionary, 10 Thornweald Archer, 10 Llanowar Tribe, 5 Thorn Lieutenant, 5 Immaculate Magistrate]
    hand: [Forest, Invigorate, Rabid Bite, Ram Through, Vow of Wildness, Sylvan Messenger, Broken Wings]
  - name: B
    life: 60
    battlefield: [10 Mountain, 15 Furnace Whelp, 10 Flametongue Kavu, 10 Dragon Egg, 10 Kargan Dragonrider, 5 Ancient Hellkite]
    hand: [Lightning Bolt, Abrade, Blaze]
script:
  - {autoplay: hard, until: upkeep, of: A}
