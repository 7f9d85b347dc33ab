name: Waterbending taps artifacts and creatures
players:
  - {name: A, battlefield: [Giant Koi, Ornithopter, Island]}
  - {name: B}
script:
  - {by: A, activate: Giant Koi}
  - {expect: {card: Ornithopter, tapped: true}}
  - {expect: {card: Giant Koi, tapped: true}}
---
name: Waterbending pays only for its own part of a cost
players:
  - {name: A, battlefield: [4 Grizzly Bears, 2 Island, Swamp], hand: ["Katara, Seeking Revenge"]}
  - {name: B}
script:
  - {by: A, cast: "Katara, Seeking Revenge", with: [additional cost], refused: true}
---
name: Each creature sacrificed takes two off Torgaar, Famine Incarnate
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 4 Swamp], hand: ["Torgaar, Famine Incarnate"]}
  - {name: B}
script:
  - {by: A, cast: "Torgaar, Famine Incarnate", pay: [Grizzly Bears], refused: true}
  - {by: A, cast: "Torgaar, Famine Incarnate", pay: [Grizzly Bears, Hill Giant]}
  - {expect: {player: A, graveyard: [Grizzly Bears, Hill Giant]}}
---
name: Emerge takes off the sacrificed creature's mana value
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 2 Island], hand: [Wretched Gryff]}
  - {name: B}
script:
  - {by: A, cast: Wretched Gryff, for: emerge, pay: [Grizzly Bears], refused: true}
  - {by: A, cast: Wretched Gryff, for: emerge, pay: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Wretched Gryff, zone: battlefield}}
---
name: Harmonize takes off the tapped creature's power
players:
  - {name: A, battlefield: [Hill Giant, 3 Island], graveyard: [Unending Whisper]}
  - {name: B}
script:
  - {by: A, cast: Unending Whisper, pay: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Unending Whisper, zone: exile}}
  - {expect: {card: Hill Giant, tapped: true}}
---
name: Fireball costs more for a second target and divides evenly
players:
  - {name: A, battlefield: [Mountain, 6 Mountain], hand: [Fireball]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Fireball, targets: [Grizzly Bears, B], x: 5}
  - {resolve: all}
  - {expect: {player: B, life: 18, graveyard: [Grizzly Bears]}}
---
name: Fireball cannot have a second target for nothing
players:
  - {name: A, battlefield: [6 Mountain], hand: [Fireball]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Fireball, targets: [Grizzly Bears, B], x: 5, refused: true}
---
name: Only black mana pays for the X of Consume Spirit
players:
  - {name: A, battlefield: [3 Swamp, 3 Mountain], hand: [Consume Spirit]}
  - {name: B}
script:
  - {by: A, cast: Consume Spirit, targets: [B], x: 3, refused: true}
  - {by: A, cast: Consume Spirit, targets: [B], x: 2}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Vanish into Eternity costs more only against a creature
players:
  - {name: A, battlefield: [3 Plains], hand: [Vanish into Eternity]}
  - {name: B, battlefield: [Grizzly Bears, Sol Ring]}
script:
  - {by: A, cast: Vanish into Eternity, targets: [Grizzly Bears], refused: true}
  - {by: A, cast: Vanish into Eternity, targets: [Sol Ring]}
---
name: Any player may feed Feral Hydra
players:
  - {name: A, battlefield: [{card: Feral Hydra, counters: {"+1/+1": 1}}]}
  - {name: B, battlefield: [3 Forest]}
script:
  - {by: B, activate: Feral Hydra}
  - {resolve: all}
  - {expect: {card: Feral Hydra, pt: 2/2}}
---
name: Weight of Conscience needs two creatures that share a type
players:
  - {name: A, battlefield: [2 Grizzly Bears, Hill Giant, {card: Weight of Conscience, attached_to: Craw Wurm}]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, activate: Weight of Conscience, pay: [Grizzly Bears, Hill Giant], refused: true}
  - {by: A, activate: Weight of Conscience, pay: [Grizzly Bears, Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: exile}}
---
name: Ormos, Archive Keeper needs cards with different names
players:
  - {name: A, battlefield: ["Ormos, Archive Keeper", 3 Island], hand: [2 Grizzly Bears, Hill Giant, Llanowar Elves]}
  - {name: B}
script:
  - {by: A, activate: "Ormos, Archive Keeper", pay: [Grizzly Bears, Grizzly Bears, Llanowar Elves], refused: true}
  - {by: A, activate: "Ormos, Archive Keeper", pay: [Grizzly Bears, Hill Giant, Llanowar Elves]}
---
name: A cost can remove a counter of any kind
players:
  - {name: A, battlefield: [{card: "The Duke, Rebel Sentry", counters: {"+1/+1": 1, charge: 1}}, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, option: charge}
  - {by: A, activate: "The Duke, Rebel Sentry", targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: "The Duke, Rebel Sentry", counters: {"+1/+1": 1}}}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: A cost counts all the counters that it removes
players:
  - {name: A, battlefield: [{card: Molten Hydra, counters: {"+1/+1": 3}}]}
  - {name: B}
script:
  - {by: A, activate: Molten Hydra, targets: [B], ability: 2}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {card: Molten Hydra, pt: 1/1}}
---
name: A cost can unattach
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Leonin Bola, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Grizzly Bears, targets: [Hill Giant]}
  - {expect: {card: Leonin Bola, attached_to: null}}
  - {resolve: all}
  - {expect: {card: Hill Giant, tapped: true}}
---
name: Inspiring Statuary gives improvise
players:
  - {name: A, battlefield: [Inspiring Statuary, Ornithopter, Island], hand: [Divination]}
  - {name: B}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Ancient Imperiosaur counts what convoked it
players:
  - {name: A, battlefield: [Grizzly Bears, Llanowar Elves, 5 Forest], hand: [Ancient Imperiosaur]}
  - {name: B}
script:
  - {by: A, cast: Ancient Imperiosaur, pay: [Grizzly Bears, Llanowar Elves]}
  - {resolve: all}
  - {expect: {card: Ancient Imperiosaur, pt: 10/10}}
---
name: The mana of Freya Crescent pays to equip
players:
  - {name: A, battlefield: [Freya Crescent, Bonesplitter], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B], refused: true}
  - {by: A, activate: Bonesplitter, targets: [Freya Crescent]}
  - {resolve: all}
  - {expect: {card: Bonesplitter, attached_to: Freya Crescent}}
---
name: Plate Armor is cheaper to equip beside other Equipment
players:
  - {name: A, battlefield: [Plate Armor, Bonesplitter, Grizzly Bears, 2 Plains]}
  - {name: B}
script:
  - {by: A, activate: Plate Armor, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
---
name: Draconic Roar remembers a Dragon that was there as it was cast
players:
  - {name: A, battlefield: [Shivan Dragon, 2 Mountain], hand: [Draconic Roar]}
  - {name: B, battlefield: [Hill Giant, 3 Swamp], hand: [Murder]}
script:
  - {by: A, cast: Draconic Roar, targets: [Hill Giant]}
  - {by: B, cast: Murder, targets: [Shivan Dragon]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Draconic Roar spares the player without a Dragon
players:
  - {name: A, hand: [Draconic Roar], battlefield: [2 Mountain]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Draconic Roar, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Pact of Negation loses the game if it is not paid for
players:
  - {name: A, hand: [Shock, Pact of Negation], battlefield: [Mountain]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Pact of Negation, targets: [Shock]}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, lost: true}}
---
name: Power Sink taps the lands of a player who does not pay
players:
  - {name: A, battlefield: [2 Mountain, Maze of Ith], hand: [Shock]}
  - {name: B, hand: [Power Sink], battlefield: [3 Island]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Power Sink, targets: [Shock], x: 2}
  - {resolve: all}
  - {expect: {card: Maze of Ith, tapped: false}}
  - {by: A, cast: Shock, targets: [B], refused: true}
  - {expect: {player: B, life: 20}}
---
name: Bloom Tender makes one mana of each colour
players:
  - {name: A, battlefield: [Bloom Tender, Hill Giant, Serra Angel]}
  - {name: B}
script:
  - {by: A, activate: Bloom Tender}
  - {expect: {player: A, mana: WRG}}
---
name: Nykthos, Shrine to Nyx counts devotion to the chosen colour
players:
  - {name: A, battlefield: ["Nykthos, Shrine to Nyx", Serra Angel, Grizzly Bears, 2 Mountain]}
  - {name: B}
script:
  - {by: A, option: white}
  - {by: A, activate: "Nykthos, Shrine to Nyx", ability: 2}
  - {expect: {player: A, mana: WW}}
