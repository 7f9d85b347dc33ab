# Model-written, for faults that were found by reading cards' text beside their readings.
# Model-written.
name: Kaervek's Purge deals no damage when the creature is exiled instead of dying
players:
  - {name: A, battlefield: [2 Swamp, 2 Mountain, Rest in Peace], hand: [Kaervek's Purge]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Kaervek's Purge, x: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Tymna counts an opponent whom the combat damage killed
players:
  - {name: A, battlefield: [Tymna the Weaver]}
  - {name: B, life: 2}
  - {name: C}
script:
  - {by: A, attack: [[Tymna the Weaver, B]]}
  - {advance: main2}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Master Chef gives the commander a counter
variant: commander
players:
  - {name: A, battlefield: [Master Chef, Plains], command: ['Isamaru, Hound of Konda']}
  - {name: B}
script:
  - {by: A, cast: 'Isamaru, Hound of Konda'}
  - {resolve: all}
  - {expect: {card: 'Isamaru, Hound of Konda', pt: 3/3}}
---
name: Splash Portal draws nothing for a Bird token
players:
  - {name: A, battlefield: [2 Island, 5 Plains], hand: [Splash Portal, Battle Screech]}
  - {name: B}
script:
  - {by: A, cast: Battle Screech, pay: []}
  - {resolve: all}
  - {by: A, cast: Splash Portal, targets: [Bird]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Siren's Ruse draws nothing for a face-down Pirate
players:
  - {name: A, battlefield: [2 Island, {card: Talas Warrior, face: down}], hand: [Siren's Ruse]}
  - {name: B}
script:
  - {by: A, cast: Siren's Ruse, targets: [Talas Warrior]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Increasing Vengeance cast from the hand lets the copy have a new target
players:
  - {name: A, battlefield: [3 Mountain], hand: [Lightning Bolt, Increasing Vengeance]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, cast: Increasing Vengeance, targets: [Lightning Bolt]}
  - {by: A, choose: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 17, graveyard: [Grizzly Bears]}}
---
name: Tomb of Horrors Adventurer lets its single copy have a new target
players:
  - {name: A, battlefield: [3 Mountain, Tomb of Horrors Adventurer], hand: [Lightning Bolt, Shock]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 15, graveyard: [Grizzly Bears]}}
---
name: Zero Point Ballad cannot return an animated land
players:
  - {name: A, battlefield: [7 Swamp], hand: [Zero Point Ballad]}
  - {name: B, battlefield: [Mutavault, Plains]}
script:
  - {by: A, cast: Zero Point Ballad, x: 6}
  - {by: B, activate: Mutavault, ability: 2}
  - {resolve: all}
  - {expect: {card: Mutavault, zone: graveyard}}
---
name: Valefor makes an opponent choose only among their own creatures
players:
  - {name: A, battlefield: [5 Island, Runeclaw Bear], hand: ['Summon: Valefor']}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: B, choose: [Runeclaw Bear]}
  - {by: A, cast: 'Summon: Valefor'}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: Believe puts a noncreature into the hand
players:
  - {name: A, battlefield: [5 Forest], graveyard: [Reason], library: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Believe}
  - {resolve: all}
  - {expect: {player: A, hand: [Shock]}}
---
name: Reidane taxes a spell whose X brings its mana value to four
players:
  - {name: A, battlefield: [4 Mountain], hand: [Blaze]}
  - {name: B, battlefield: ['Reidane, God of the Worthy']}
script:
  - {by: A, cast: Blaze, x: 3, targets: [B], refused: true}
---
name: Sanctuary Warden gives no card without a counter being removed
players:
  - {name: A, battlefield: [{card: Sanctuary Warden, counters: {shield: 2}}, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, attack: [[Sanctuary Warden, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {card: Sanctuary Warden, counters: {shield: 1}}}
---
name: Siren's Ruse draws for an animated Mutavault, which was a Pirate as it was exiled
players:
  - {name: A, battlefield: [3 Island, Mutavault], hand: [Siren's Ruse]}
  - {name: B}
script:
  - {by: A, activate: Mutavault, ability: 2}
  - {resolve: all}
  - {by: A, cast: Siren's Ruse, targets: [Mutavault]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Krosan Drover counts X in a spell's mana value
players:
  - {name: A, battlefield: [4 Forest, Krosan Drover], hand: [Endless One]}
  - {name: B}
script:
  - {by: A, cast: Endless One, x: 6}
  - {resolve: all}
  - {expect: {card: Endless One, pt: 6/6}}
