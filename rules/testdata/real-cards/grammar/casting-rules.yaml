name: Muldrotha, the Gravetide gives one play of each type, and an artifact creature takes either
players:
  - {name: A, battlefield: ["Muldrotha, the Gravetide", 3 Forest], graveyard: [Forest, Plains, Ornithopter, Llanowar Elves, Grizzly Bears, Sol Ring]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {by: A, cast: Ornithopter, using: [the artifact leave]}
  - {resolve: all}
  - {by: A, cast: Sol Ring, refused: true}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears, refused: true}
---
name: Muldrotha, the Gravetide gives one land, though two could be played
players:
  - {name: A, battlefield: ["Muldrotha, the Gravetide", Exploration], graveyard: [Forest, Plains]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {by: A, play: Plains, refused: true}
---
name: Unlucky Witness lets one of the two cards be played
players:
  - {name: A, battlefield: [Unlucky Witness, Mountain, Forest], hand: [Shock], library: [Forest, Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Unlucky Witness]}
  - {resolve: all}
  - {by: A, play: Forest}
  - {by: A, cast: Llanowar Elves, refused: true}
---
name: Imoti, Celebrant of Bounty gives cascade by the X that is chosen
players:
  - {name: A, battlefield: ["Imoti, Celebrant of Bounty", 8 Mountain], hand: [Blaze, Volcanic Geyser], library: [Forest, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Blaze, targets: [B], x: 1}
  - {resolve: all}
  - {expect: {player: A, library_top: [Forest]}}
  - {by: A, cast: Volcanic Geyser, targets: [B], x: 4}
  - {resolve: all}
  - {expect: {card: Ornithopter, zone: battlefield}}
---
name: Maelstrom Nexus gives cascade to the first spell only
players:
  - {name: A, battlefield: [Maelstrom Nexus, 4 Forest], hand: [2 Grizzly Bears], library: [Llanowar Elves, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, zone: battlefield}}
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {player: A, library_top: [Ornithopter]}}
---
name: Wild-Magic Sorcerer waits for the first spell from exile
players:
  - {name: A, battlefield: [Wild-Magic Sorcerer, 3 Mountain, 2 Forest], hand: [Reckless Impulse], library: [Grizzly Bears, Forest, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Reckless Impulse}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Ornithopter, zone: battlefield}}
---
name: Crackling Spellslinger gives storm to the next instant
players:
  - {name: A, battlefield: [2 Mountain, 5 Mountain], hand: [Crackling Spellslinger, 2 Shock]}
  - {name: B}
script:
  - {by: A, cast: Crackling Spellslinger}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, choose: []}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Conduit of Ruin takes two off the first creature spell
players:
  - {name: A, battlefield: [Conduit of Ruin, 5 Mountain], hand: [2 Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {by: A, cast: Hill Giant, refused: true}
---
name: Gravebreaker Lamia takes one off only from the graveyard
players:
  - {name: A, battlefield: [Gravebreaker Lamia, 3 Island], graveyard: [Think Twice], hand: [Think Twice]}
  - {name: B}
script:
  - {by: A, cast: Think Twice, for: flashback}
  - {resolve: all}
  - {by: A, cast: Think Twice, refused: true}
---
name: Marshland Bloodcaster takes life for the next spell
players:
  - {name: A, battlefield: [Marshland Bloodcaster, 2 Swamp], hand: [Craw Wurm, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Marshland Bloodcaster}
  - {resolve: all}
  - {by: A, cast: Craw Wurm, alternative: true}
  - {resolve: all}
  - {expect: {player: A, life: 14}}
  - {by: A, cast: Grizzly Bears, alternative: true, refused: true}
---
name: Aluren lets an opponent cast a small creature at any time
players:
  - {name: A, battlefield: [Aluren]}
  - {name: B, hand: [Grizzly Bears, Hill Giant]}
script:
  - {by: B, cast: Hill Giant, alternative: true, refused: true}
  - {by: B, cast: Grizzly Bears, alternative: true}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Ragemonger takes off no generic mana
players:
  - {name: A, battlefield: [Ragemonger, Plains], hand: [Hurloon Minotaur, Deathbellow Raider]}
  - {name: B}
script:
  - {by: A, cast: Hurloon Minotaur, refused: true}
  - {by: A, cast: Deathbellow Raider}
---
name: Khalni Hydra takes a tax off once its green is gone
players:
  - {name: A, battlefield: [9 Grizzly Bears], hand: [Khalni Hydra]}
  - {name: B, battlefield: [Sphere of Resistance]}
script:
  - {by: A, cast: Khalni Hydra}
---
name: Derelor asks for black mana
players:
  - {name: A, battlefield: [Derelor, Swamp, 2 Plains], hand: [Walking Corpse, Swamp]}
  - {name: B}
script:
  - {by: A, cast: Walking Corpse, refused: true}
  - {by: A, play: Swamp}
  - {by: A, cast: Walking Corpse}
---
name: Training Grounds leaves one mana in a cost
players:
  - {name: A, battlefield: [Training Grounds, Azure Mage, Bottle Gnomes, Steel Hellkite, 3 Island]}
  - {name: B}
script:
  - {by: A, activate: Azure Mage}
  - {by: A, activate: Steel Hellkite}
  - {by: A, activate: Steel Hellkite, refused: true}
  - {by: A, activate: Bottle Gnomes}
---
name: Gloom taxes a white enchantment
players:
  - {name: A, battlefield: ["Circle of Protection: Red", 3 Plains]}
  - {name: B, battlefield: [Gloom]}
script:
  - {by: A, activate: "Circle of Protection: Red", refused: true}
---
name: Forensic Gadgeteer makes a mana ability cheaper for automatic payment
players:
  - {name: A, battlefield: [Forensic Gadgeteer, Celestial Prism, Plains], hand: [Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Llanowar Elves}
---
name: Kruphix, God of Horizons turns unspent mana colourless
players:
  - {name: A, battlefield: ["Kruphix, God of Horizons", 2 Forest]}
  - {name: B}
script:
  - {by: A, activate: Forest}
  - {by: A, activate: Forest}
  - {advance: upkeep, of: B}
  - {expect: {player: A, mana: CC}}
---
name: Electro, Assaulting Battery keeps only red mana
players:
  - {name: A, battlefield: ["Electro, Assaulting Battery", Mountain, Forest]}
  - {name: B}
script:
  - {by: A, activate: Forest}
  - {by: A, activate: Mountain}
  - {advance: main1, of: A}
  - {expect: {player: A, mana: R}}
---
name: Gauntlet of Power adds for an opponent's basic land
players:
  - {name: A, hand: [Gauntlet of Power], battlefield: [5 Plains]}
  - {name: B, battlefield: [Forest, Taiga]}
script:
  - {by: A, cast: Gauntlet of Power}
  - {by: A, option: green}
  - {resolve: all}
  - {by: B, activate: Forest}
  - {by: B, activate: Taiga, ability: 2}
  - {expect: {player: B, mana: GGG}}
---
name: Search for Glory counts snow mana
players:
  - {name: A, battlefield: [2 Snow-Covered Plains, Plains], hand: [Search for Glory]}
  - {name: B}
script:
  - {by: A, cast: Search for Glory}
  - {by: A, choose: []}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
---
name: Biophagus gives the creature a counter
players:
  - {name: A, battlefield: [Biophagus], hand: [Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, pt: 2/2}}
---
name: Boseiju, Who Shelters All keeps a sorcery from being countered
players:
  - {name: A, battlefield: ["Boseiju, Who Shelters All", 2 Island], hand: [Divination]}
  - {name: B, hand: [Counterspell], battlefield: [2 Island]}
script:
  - {by: A, cast: Divination}
  - {by: B, cast: Counterspell, targets: [Divination]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2, life: 18}}
---
name: Dire Fleet Daredevil exiles the spell again
players:
  - {name: A, battlefield: [Plains, 2 Mountain], hand: [Dire Fleet Daredevil]}
  - {name: B, graveyard: [Lightning Bolt]}
script:
  - {by: A, cast: Dire Fleet Daredevil}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Lightning Bolt, zone: exile}}
  - {expect: {player: B, life: 17}}
---
name: Epic Experiment buries what was not cast
players:
  - {name: A, battlefield: [2 Island, 2 Mountain], hand: [Epic Experiment], library: [Shock, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Epic Experiment, x: 2}
  - {by: A, choose: [B]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {player: B, life: 18}}
---
name: Hunting Velociraptor gives prowl once a Dinosaur has hit
players:
  - {name: A, battlefield: [Hunting Velociraptor, 3 Mountain], hand: [Colossal Dreadmaw]}
  - {name: B}
script:
  - {by: A, cast: Colossal Dreadmaw, for: prowl, refused: true}
  - {by: A, attack: [[Hunting Velociraptor, B]]}
  - {advance: main2}
  - {by: A, cast: Colossal Dreadmaw, for: prowl}
