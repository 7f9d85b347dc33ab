# Model-written, for faults that were found by reading cards' text beside their readings.
name: Mosswort Bridge plays both cards that a doubled hideaway exiled
players:
  - {name: A, battlefield: [Ancient Greenwarden, Colossal Dreadmaw, Forest, Amulet of Vigor], hand: [Mosswort Bridge], library: [Hill Giant, Island, Island, Island, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, play: Mosswort Bridge}
  - {resolve: all}
  - {expect: {player: A, exile: [Hill Giant, Grizzly Bears]}}
  - {by: A, choose: [Hill Giant]}
  - {by: A, activate: Mosswort Bridge, ability: 2}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Bifurcate has one target
players:
  - {name: A, battlefield: [4 Forest, Hill Giant], hand: [Bifurcate]}
  - {name: B}
script:
  - {by: A, cast: Bifurcate, targets: [Hill Giant]}
---
name: Eden returns a card that it has just milled
players:
  - {name: A, battlefield: ["Eden, Seat of the Sanctum", 5 Forest], library: [Grizzly Bears, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, activate: "Eden, Seat of the Sanctum", ability: 2}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Eden cannot return itself
players:
  - {name: A, battlefield: ["Eden, Seat of the Sanctum", 5 Forest], library: [Shock, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: "Eden, Seat of the Sanctum", ability: 2}
  - {resolve: all}
  - {expect: {player: A, hand: []}}
---
name: Mask of the Mimic has one target
players:
  - {name: A, battlefield: [Island, Llanowar Elves, Hill Giant], hand: [Mask of the Mimic], library: [{card: Hill Giant, as: g}]}
  - {name: B}
script:
  - {by: A, choose: [g]}
  - {by: A, cast: Mask of the Mimic, targets: [Hill Giant], pay: [Llanowar Elves]}
  - {resolve: all}
  - {expect: {card: g, zone: battlefield}}
---
name: Isochron Scepter copies both imprinted cards
players:
  - {name: A, battlefield: [4 Island, Panharmonicon], hand: [Isochron Scepter, Lightning Bolt, Shock]}
  - {name: B}
script:
  - {by: A, choose: [Shock]}
  - {by: A, cast: Isochron Scepter}
  - {resolve: all}
  - {expect: {player: A, exile: [Shock, Lightning Bolt]}}
  - {by: A, choose: [Shock]}
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - {by: A, activate: Isochron Scepter}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
---
name: Spell Queller gives back both exiled spells
players:
  - {name: A, battlefield: [3 Mountain], hand: [Shock, Lightning Bolt, Burst Lightning]}
  - {name: B, battlefield: [Panharmonicon, 2 Island, Plains, Swamp, Swamp], hand: [Spell Queller, Doom Blade]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, choose: [Shock]}
  - {by: B, choose: [Lightning Bolt]}
  - {by: B, cast: Spell Queller}
  - {resolve: all}
  - {expect: {player: A, exile: [Shock, Lightning Bolt]}}
  - {by: A, choose: [Shock]}
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - {by: B, cast: Doom Blade, targets: [Spell Queller]}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
---
name: Wicked Guardian draws nothing with no other creature
players:
  - {name: A, battlefield: [4 Swamp], hand: [Wicked Guardian]}
  - {name: B}
script:
  - {by: A, cast: Wicked Guardian}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Lavinia counts X in a spell's mana value
players:
  - {name: A, battlefield: [2 Mountain, Sol Ring], hand: [Blaze]}
  - {name: B, battlefield: ["Lavinia, Azorius Renegade"]}
script:
  - {by: A, cast: Blaze, x: 3, targets: [B], refused: true}
  - {by: A, cast: Blaze, x: 1, targets: [B]}
---
name: Time to Feed has the two targets fight
players:
  - {name: A, battlefield: [3 Forest, Hill Giant], hand: [Time to Feed]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Time to Feed, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Brisela allows an X that makes the mana value 4
players:
  - {name: A, battlefield: [4 Mountain], hand: [Blaze]}
  - {name: B, battlefield: ["Brisela, Voice of Nightmares"]}
script:
  - {by: A, cast: Blaze, x: 3, targets: [B]}
---
name: Living Breakthrough forbids an X that makes the mana values equal
players:
  - {name: A, battlefield: [2 Mountain], hand: [Heat Ray]}
  - {name: B, battlefield: [{card: Inventive Iteration, face: back}, 2 Island, Hill Giant], hand: [Think Twice]}
script:
  - {by: B, cast: Think Twice}
  - {resolve: all}
  - {by: A, cast: Heat Ray, x: 1, targets: [Hill Giant], refused: true}
---
name: Pack Hunt has one target
players:
  - {name: A, battlefield: [4 Forest, Hill Giant], hand: [Pack Hunt]}
  - {name: B}
script:
  - {by: A, cast: Pack Hunt, targets: [Hill Giant]}
