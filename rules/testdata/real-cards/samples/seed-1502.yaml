# Cards of the sample drawn with seed 1502. Each was written from the card's text and rulings, before it was run.
name: Search for Azcanta
players:
  - {name: A, battlefield: [Search for Azcanta], graveyard: [6 Island], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Search for Azcanta, face: back}}
---
name: Kjeldoran Elite Guard
step: begin-combat
players:
  - {name: A, battlefield: [Kjeldoran Elite Guard, Grizzly Bears, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, activate: Kjeldoran Elite Guard, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Kjeldoran Elite Guard, zone: graveyard}}
---
name: Wings of Velis Vel
players:
  - {name: A, battlefield: [Grizzly Bears, Muscle Sliver, 2 Island], hand: [Wings of Velis Vel]}
  - {name: B}
script:
  - {by: A, cast: Wings of Velis Vel, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5, has: [flying]}}
---
name: Barbarian Ring
players:
  - {name: A, battlefield: [Barbarian Ring], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
---
name: Reveka
players:
  - {name: A, battlefield: ["Reveka, Wizard Savant"]}
  - {name: B}
script:
  - {by: A, activate: "Reveka, Wizard Savant", targets: [B]}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {expect: {card: "Reveka, Wizard Savant", tapped: true}}
  - {advance: upkeep, of: A}
  - {expect: {card: "Reveka, Wizard Savant", tapped: false}}
---
name: Sibsig Muckdraggers
players:
  - {name: A, battlefield: [Swamp], hand: [Sibsig Muckdraggers], graveyard: [8 Island, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Sibsig Muckdraggers, pay: [Island, Island, Island, Island, Island, Island, Island, Island]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Devastating Summons
players:
  - {name: A, battlefield: [3 Mountain], hand: [Devastating Summons]}
  - {name: B}
script:
  - {by: A, cast: Devastating Summons, x: 3, pay: [Mountain, Mountain, Mountain]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [2 Elemental]}}
  - {expect: {card: Elemental, pt: 3/3}}
---
name: Fire Navy Trebuchet
players:
  - {name: A, battlefield: [Fire Navy Trebuchet, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
  - {expect: {player: A, count: {Construct: 0}}}
---
name: Destroy the Evidence
players:
  - {name: A, battlefield: [5 Swamp], hand: [Destroy the Evidence]}
  - {name: B, battlefield: [Forest], library: [Grizzly Bears, Island]}
script:
  - {by: A, cast: Destroy the Evidence, targets: [Forest]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Forest, Island, Grizzly Bears]}}
---
name: Nest of Scarabs
players:
  - {name: A, battlefield: [Nest of Scarabs, Kulrath Knight]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, attack: [[Kulrath Knight, B]]}
  - {by: B, block: [[Serra Angel, Kulrath Knight]]}
  - {advance: main2}
  - {expect: {player: A, count: {Insect: 3}}}
---
name: Reciprocate
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [Plains], hand: [Reciprocate]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {by: B, cast: Reciprocate, targets: [Hill Giant], refused: true}
  - {by: B, cast: Reciprocate, targets: [Grizzly Bears]}
  - {resolve: all}
---
name: Planar Incision
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Island], hand: [Planar Incision]}
  - {name: B}
script:
  - {by: A, cast: Planar Incision, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Soul Charmer
players:
  - {name: A, battlefield: [Soul Charmer]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, attack: [[Soul Charmer, B]]}
  - {by: B, block: [[Hill Giant, Soul Charmer]]}
  - {advance: main2}
  - {expect: {player: A, life: 22}}
---
name: Goldvein Hydra
players:
  - {name: A, battlefield: [Mountain, 3 Forest], hand: [Goldvein Hydra, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Goldvein Hydra, x: 2}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Goldvein Hydra]}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 2}}}
---
name: Each other creature becomes a copy of the target
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 3 Island], graveyard: [Naga Fleshcrafter]}
  - {name: B}
script:
  - {by: A, activate: Naga Fleshcrafter, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Crown of the Ages
players:
  - {name: A, battlefield: [Crown of the Ages, Grizzly Bears, Hill Giant, {card: Fear, attached_to: Grizzly Bears}, 4 Forest]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, activate: Crown of the Ages, targets: [Fear]}
  - {resolve: all}
  - {expect: {card: Fear, attached_to: Hill Giant}}
---
name: Drafna's Restoration
players:
  - {name: A, battlefield: [Island], hand: [Drafna's Restoration], graveyard: [Sol Ring]}
  - {name: B, graveyard: [Ornithopter]}
script:
  - {by: A, cast: Drafna's Restoration, targets: [Sol Ring, B], refused: true}
  - {by: A, cast: Drafna's Restoration, targets: [Ornithopter, B]}
  - {resolve: all}
  - {expect: {player: B, library_top: [Ornithopter]}}
---
name: Illusory Angel
players:
  - {name: A, battlefield: [3 Island], hand: [Illusory Angel, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Illusory Angel, refused: true}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, cast: Illusory Angel}
  - {resolve: all}
---
name: Expressive Iteration
players:
  - {name: A, battlefield: [Island, Mountain], hand: [Expressive Iteration], library: [Grizzly Bears, Hill Giant, Forest]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Expressive Iteration}
  - {resolve: all}
  - {by: A, play: Forest}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Shocker
players:
  - {name: A, battlefield: [Shocker]}
  - {name: B, hand: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, attack: [[Shocker, B]]}
  - {advance: main2}
  - {expect: {player: B, hand: [2 Plains]}}
---
name: Flamerush Rider
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Mountain], hand: [Flamerush Rider]}
  - {name: B}
script:
  - {by: A, cast: Flamerush Rider, for: dash}
  - {resolve: all}
  - {by: A, attack: [[Flamerush Rider, B], [Grizzly Bears, B]]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 13}}
  - {expect: {player: A, hand: [Flamerush Rider], count: {Bear: 0}}}
---
name: Brion
players:
  - {name: A, battlefield: [Brion Stoutarm, {card: Grizzly Bears, counters: {"+1/+1": 1}}, Mountain]}
  - {name: B}
script:
  - {by: A, activate: Brion Stoutarm, targets: [B], pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, life: 23}}
---
name: Cultivate
players:
  - {name: A, battlefield: [3 Forest], hand: [Cultivate], library: [Island, Swamp]}
  - {name: B}
script:
  - {by: A, choose: [Island, Swamp]}
  - {by: A, choose: [Island]}
  - {by: A, cast: Cultivate}
  - {resolve: all}
  - {expect: {player: A, hand: [Swamp]}}
  - {expect: {card: Island, tapped: true}}
---
name: Keldon Battlewagon
players:
  - {name: A, battlefield: [Keldon Battlewagon, Hill Giant]}
  - {name: B}
script:
  - {by: A, attack: [[Keldon Battlewagon, B]]}
  - {resolve: all}
  - {by: A, activate: Keldon Battlewagon, pay: [Hill Giant]}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, graveyard: [Keldon Battlewagon]}}
---
name: Curse of the Restless Dead
players:
  - {name: A, hand: [Forest]}
  - {name: B, battlefield: [{card: Curse of the Restless Dead, attached_to: A}]}
script:
  - {by: A, play: Forest}
  - {resolve: all}
  - {expect: {player: B, count: {Zombie: 1}}}
---
name: Hesitation
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Hesitation]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 20, graveyard: [Hesitation]}}
---
name: Sandstone Deadfall
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Sandstone Deadfall, 2 Forest]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, activate: Sandstone Deadfall, targets: [Grizzly Bears], pay: [Forest, Forest]}
  - {resolve: all}
  - {expect: {player: B, battlefield: []}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Orca
players:
  - {name: A, battlefield: [{card: "Orca, Siege Demon", counters: {"+1/+1": 1}}, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Murder, targets: ["Orca, Siege Demon"]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Might of Old Krosa
players:
  - {name: A, battlefield: [Grizzly Bears, Forest], hand: [Might of Old Krosa]}
  - {name: B}
script:
  - {by: A, cast: Might of Old Krosa, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 6/6}}
---
name: Necrologia
players:
  - {name: A, battlefield: [5 Swamp], hand: [Necrologia]}
  - {name: B}
script:
  - {by: A, cast: Necrologia, x: 1, refused: true}
  - {advance: end}
  - {by: A, cast: Necrologia, x: 3}
  - {resolve: all}
  - {expect: {player: A, life: 17, hand_size: 3}}
---
name: Ordeal of Heliod
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}, {card: Ordeal of Heliod, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {player: A, life: 30}}
---
name: Aetherflux Reservoir
players:
  - {name: A, battlefield: [Aetherflux Reservoir], hand: [Ornithopter, Memnite]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {expect: {player: A, life: 23}}
---
name: Door of Destinies
players:
  - {name: A, battlefield: [6 Forest], hand: [Door of Destinies, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, option: Bear}
  - {by: A, cast: Door of Destinies}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Riches
players:
  - {name: A, battlefield: [7 Island], graveyard: [Rags]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Riches}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: A}}
  - {expect: {card: Rags, zone: exile}}
---
name: Crucible of Worlds
players:
  - {name: A, battlefield: [Crucible of Worlds], graveyard: [Forest, Island]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {by: A, play: Island, refused: true}
---
name: Offspring's Revenge
players:
  - {name: A, battlefield: [Offspring's Revenge], graveyard: [Hill Giant]}
  - {name: B}
script:
  - {advance: begin-combat}
  - {resolve: all}
  - {expect: {card: Giant, pt: 1/1, has: [haste]}}
---
name: Primordial Ooze
players:
  - {name: A, battlefield: [{card: Primordial Ooze, counters: {"+1/+1": 1}, tapped: true}]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
---
name: Crown-Hunter Hireling
players:
  - {name: A, battlefield: [Crown-Hunter Hireling]}
  - {name: B}
  - {name: C, monarch: true}
script:
  - {by: A, attack: [[Crown-Hunter Hireling, B]], refused: true}
  - {by: A, attack: [[Crown-Hunter Hireling, C]]}
---
name: Archghoul of Thraben
players:
  - {name: A, battlefield: [Archghoul of Thraben, Mountain], hand: [Lightning Bolt], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Archghoul of Thraben]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Thought Eater
players:
  - {name: A, battlefield: [Thought Eater], hand: [6 Island]}
  - {name: B}
script:
  - {by: A, choose: [Island, Island]}
  - {advance: upkeep}
  - {expect: {player: A, hand_size: 4}}
---
name: Duskmourn's Domination
players:
  - {name: A, battlefield: [6 Island], hand: [Duskmourn's Domination]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Duskmourn's Domination, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, controller: A, pt: 1/4, lacks: [flying]}}
---
name: Mythos of Illuna
players:
  - {name: A, battlefield: [2 Island, Mountain, Forest], hand: [Mythos of Illuna]}
  - {name: B, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Mythos of Illuna, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Papalymo
players:
  - {name: A, battlefield: [Papalymo Totolymo, 5 Forest], hand: [Ornithopter, Sol Ring]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: C, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Sol Ring}
  - {resolve: all}
  - {by: A, activate: Papalymo Totolymo}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Hill Giant]}}
  - {expect: {player: C, graveyard: [Serra Angel]}}
---
name: Spark Rupture
players:
  - {name: A, battlefield: [Spark Rupture, "Oko, the Trickster"]}
  - {name: B}
script:
  - {expect: {card: "Oko, the Trickster", pt: 4/4}}
---
name: Recruit the Worthy
players:
  - {name: A, battlefield: [4 Plains], hand: [Recruit the Worthy]}
  - {name: B}
script:
  - {by: A, cast: Recruit the Worthy, with: [buyback]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1, count: {Soldier: 1}}}
---
name: Sorin
players:
  - {name: A, battlefield: ["Sorin, Grim Nemesis"]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: "Sorin, Grim Nemesis", targets: [Hill Giant], x: 3, ability: 2}
  - {resolve: all}
  - {expect: {player: A, life: 23}}
  - {expect: {card: "Sorin, Grim Nemesis", counters: {loyalty: 3}}}
---
name: Brokers Hideout
players:
  - {name: A, hand: [Brokers Hideout], library: [Island]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, play: Brokers Hideout}
  - {resolve: all}
  - {expect: {player: A, life: 21, battlefield: [Island]}}
---
name: Powder Keg
players:
  - {name: A, battlefield: [{card: Powder Keg, counters: {fuse: 2}}]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, activate: Powder Keg}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Grizzly Bears]}}
---
name: Word of Undoing
players:
  - {name: A, battlefield: [{card: Pacifism, attached_to: Grizzly Bears}, Island], hand: [Word of Undoing]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Word of Undoing, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand: [Pacifism]}}
---
name: Flash Conscription
players:
  - {name: A, battlefield: [Plains, 5 Mountain], hand: [Flash Conscription]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Flash Conscription, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: A, life: 23}}
---
name: Arlinn
players:
  - {name: A, battlefield: ["Arlinn, Voice of the Pack"]}
  - {name: B}
script:
  - {by: A, activate: "Arlinn, Voice of the Pack"}
  - {resolve: all}
  - {expect: {card: Wolf, pt: 3/3}}
---
name: Sage of the Fang
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, 4 Forest], graveyard: [Sage of the Fang]}
  - {name: B}
script:
  - {by: A, activate: Sage of the Fang, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 6/6}}
---
name: Brass-Talon Chimera
players:
  - {name: A, battlefield: [Brass-Talon Chimera, Riptide Chimera]}
  - {name: B}
script:
  - {by: A, activate: Brass-Talon Chimera, targets: [Riptide Chimera]}
  - {resolve: all}
  - {expect: {card: Riptide Chimera, pt: 5/6, has: [first strike]}}
---
name: Umbra Mystic
players:
  - {name: A, battlefield: [Umbra Mystic, 3 Swamp], hand: [Murder]}
  - {name: B, battlefield: [{card: Pacifism, attached_to: Umbra Mystic}]}
script:
  - {by: A, cast: Murder, targets: [Umbra Mystic]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Pacifism]}}
  - {expect: {card: Umbra Mystic, zone: battlefield}}
---
name: Corpse Lunge
players:
  - {name: A, battlefield: [3 Swamp], hand: [Corpse Lunge], graveyard: [Mortivore, Grizzly Bears]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Corpse Lunge, targets: [Serra Angel], pay: [Mortivore]}
  - {resolve: all}
  - {expect: {card: Serra Angel, damage: 2}}
---
name: Tempest Technique
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Plains], hand: [Tempest Technique, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Tempest Technique, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 6/6}}
---
name: Wargate
players:
  - {name: A, battlefield: [Plains, Island, 3 Forest], hand: [Wargate], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Wargate, x: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Illicit Masquerade
players:
  - {name: A, battlefield: [Illicit Masquerade, {card: Grizzly Bears, counters: {impostor: 1}}, Mountain], hand: [Lightning Bolt], graveyard: [Hill Giant]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Petrified Wood-Kin
players:
  - {name: A, battlefield: [Mountain, 7 Forest], hand: [Petrified Wood-Kin, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Petrified Wood-Kin}
  - {resolve: all}
  - {expect: {card: Petrified Wood-Kin, pt: 6/6}}
---
name: Mjolnir
players:
  - {name: A, battlefield: [Grizzly Bears, {card: "Mjölnir, Storm Hammer", attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
  - {expect: {player: C, life: 20}}
---
name: Ogre-Head Helm
players:
  - {name: A, battlefield: [Ogre-Head Helm, Grizzly Bears, 3 Mountain]}
  - {name: B}
script:
  - {by: A, activate: Ogre-Head Helm, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: A, graveyard: [Grizzly Bears], hand_size: 3}}
  - {expect: {player: B, life: 16}}
---
name: Hall of Storm Giants
players:
  - {name: A, battlefield: [Hall of Storm Giants, 6 Island]}
  - {name: B, battlefield: [3 Swamp], hand: [Murder]}
script:
  - {by: A, activate: Hall of Storm Giants, ability: 2}
  - {resolve: all}
  - {by: B, cast: Murder, targets: [Hall of Storm Giants]}
  - {resolve: all}
  - {expect: {card: Hall of Storm Giants, pt: 7/7}}
---
name: Samurai of the Pale Curtain
players:
  - {name: A, battlefield: [Samurai of the Pale Curtain, Grizzly Bears, 4 Plains], hand: [Wrath of God]}
  - {name: B}
script:
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Wrath of God]}}
---
name: Dismiss into Dream
players:
  - {name: A, battlefield: [Dismiss into Dream, Forest], hand: [Giant Growth]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Giant Growth, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: That creature is the one that was dealt damage
players:
  - {name: A, battlefield: ["Sosuke, Son of Seshiro"]}
  - {name: B, battlefield: [Wall of Stone]}
script:
  - {by: A, attack: [["Sosuke, Son of Seshiro", B]]}
  - {by: B, block: [[Wall of Stone, "Sosuke, Son of Seshiro"]]}
  - {advance: main2}
  - {expect: {card: Wall of Stone, zone: graveyard}}
  - {expect: {player: A, graveyard: []}}
---
name: Titan of Littjara
players:
  - {name: A, battlefield: [Grizzly Bears, 6 Island], hand: [Titan of Littjara]}
  - {name: B}
script:
  - {by: A, option: Bear}
  - {by: A, cast: Titan of Littjara}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Plains]}}
---
name: Skyrider Elf
players:
  - {name: A, battlefield: [Island, Mountain, Forest], hand: [Skyrider Elf]}
  - {name: B}
script:
  - {by: A, cast: Skyrider Elf, x: 1}
  - {resolve: all}
  - {expect: {card: Skyrider Elf, pt: 3/3}}
---
name: Hanabi Blast
players:
  - {name: A, battlefield: [3 Mountain], hand: [Hanabi Blast]}
  - {name: B}
script:
  - {by: A, cast: Hanabi Blast, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Hanabi Blast]}}
  - {expect: {player: B, life: 18}}
---
name: Disaster Radius
players:
  - {name: A, battlefield: [7 Mountain], hand: [Disaster Radius, Hill Giant]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Disaster Radius, pay: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Pulsemage Advocate
players:
  - {name: A, battlefield: [Pulsemage Advocate], graveyard: [Grizzly Bears]}
  - {name: B, graveyard: [3 Island]}
script:
  - {by: A, activate: Pulsemage Advocate, targets: [Island, Island, Island, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 3}}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Parallax Wave
players:
  - {name: A, battlefield: [{card: Parallax Wave, counters: {fade: 2}}, 2 Plains], hand: [Disenchant]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Parallax Wave, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: main2}
  - {by: A, cast: Disenchant, targets: [Parallax Wave]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
---
name: Allies at Last
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 3 Forest], hand: [Allies at Last]}
  - {name: B, battlefield: [Wall of Stone]}
script:
  - {by: A, cast: Allies at Last, targets: [Grizzly Bears, Hill Giant, Wall of Stone]}
  - {resolve: all}
  - {expect: {card: Wall of Stone, damage: 5}}
---
name: Avian Oddity
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Island], hand: [Avian Oddity]}
  - {name: B}
script:
  - {by: A, activate: Avian Oddity}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [flying]}}
---
name: Snapback is cast from exile for its other cost
players:
  - {name: A, battlefield: [Dark-Dweller Oracle, Grizzly Bears, Mountain], hand: [Divination], library: [Snapback]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Dark-Dweller Oracle, pay: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Snapback, targets: [Hill Giant], pay: [Divination], alternative: true}
  - {resolve: all}
  - {expect: {player: B, hand: [Hill Giant]}}
---
name: Ramirez
players:
  - {name: A, battlefield: ["Ramirez DePietro, Pillager"]}
  - {name: B, library: [Ornithopter]}
script:
  - {by: A, attack: [["Ramirez DePietro, Pillager", B]]}
  - {advance: main1, of: A}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Ornithopter, controller: A}}
---
name: Mogis's Warhound
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Swamp, 3 Mountain], hand: [Mogis's Warhound, Murder]}
  - {name: B}
script:
  - {by: A, cast: Mogis's Warhound, targets: [Grizzly Bears], for: bestow}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
  - {by: A, attack: [], refused: true}
---
name: Burnt Offering
players:
  - {name: A, battlefield: [Grizzly Bears, Swamp], hand: [Burnt Offering]}
  - {name: B}
script:
  - {by: A, option: black}
  - {by: A, option: black}
  - {by: A, cast: Burnt Offering, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, mana: BB}}
---
name: Clan Defiance
players:
  - {name: A, battlefield: [2 Mountain, 2 Forest], hand: [Clan Defiance]}
  - {name: B, battlefield: [Serra Angel, Grizzly Bears]}
script:
  - {by: A, cast: Clan Defiance, targets: [Serra Angel, Grizzly Bears, B], mode: [1, 2, 3], x: 2}
  - {resolve: all}
  - {expect: {player: B, life: 18, graveyard: [Grizzly Bears]}}
---
name: Riftstone Portal
players:
  - {name: A, battlefield: [Island], hand: [Savannah Lions], graveyard: [Riftstone Portal]}
  - {name: B}
script:
  - {by: A, cast: Savannah Lions}
  - {resolve: all}
---
name: Misstep holds a creature that came later
players:
  - {name: A, battlefield: [3 Island], hand: [Misstep, Twiddle]}
  - {name: B, battlefield: [2 Forest], hand: [Ashcoat Bear]}
script:
  - {by: A, cast: Misstep, targets: [B]}
  - {resolve: all}
  - {by: B, cast: Ashcoat Bear}
  - {resolve: all}
  - {by: A, option: 1}
  - {by: A, cast: Twiddle, targets: [Ashcoat Bear]}
  - {resolve: all}
  - {advance: upkeep}
  - {expect: {card: Ashcoat Bear, tapped: true}}
---
name: Falter holds a creature that came later
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Mountain], hand: [Falter]}
  - {name: B, battlefield: [2 Forest], hand: [Ashcoat Bear]}
script:
  - {by: A, cast: Falter}
  - {resolve: all}
  - {by: B, cast: Ashcoat Bear}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Ashcoat Bear, Grizzly Bears]], refused: true}
---
name: Sylvan Offering
players:
  - {name: A, battlefield: [3 Forest], hand: [Sylvan Offering]}
  - {name: B}
script:
  - {by: A, cast: Sylvan Offering, x: 2}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Treefolk, 2 Elf Warrior]}}
---
name: Vigor
players:
  - {name: A, battlefield: [Vigor, Grizzly Bears, 3 Swamp, Mountain], hand: [Lightning Bolt, Murder]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
  - {by: A, cast: Murder, targets: [Vigor]}
  - {resolve: all}
  - {expect: {card: Vigor, zone: library}}
---
name: Scrapwork Mutt
players:
  - {name: A, battlefield: [3 Mountain], hand: [Lightning Bolt], graveyard: [Scrapwork Mutt]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, activate: Scrapwork Mutt}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Scrapwork Mutt]}
  - {resolve: all}
  - {expect: {card: Scrapwork Mutt, zone: exile}}
---
name: Pili-Pala
players:
  - {name: A, battlefield: [{card: Pili-Pala, tapped: true}, 2 Forest]}
  - {name: B}
script:
  - {by: A, activate: Pili-Pala, color: U}
  - {expect: {player: A, mana: U}}
  - {expect: {card: Pili-Pala, tapped: false}}
---
name: Efreet Flamepainter
players:
  - {name: A, battlefield: [Efreet Flamepainter], graveyard: [Divination]}
  - {name: B}
script:
  - {by: A, attack: [[Efreet Flamepainter, B]]}
  - {advance: main2}
  - {expect: {player: A, exile: [Divination], hand_size: 2}}
---
name: Saltcrusted Steppe
players:
  - {name: A, battlefield: [{card: Saltcrusted Steppe, counters: {storage: 2}, tapped: true}, Island]}
  - {name: B}
script:
  - {by: A, option: green}
  - {by: A, option: white}
  - {by: A, activate: Saltcrusted Steppe, x: 2, ability: 3}
  - {expect: {player: A, mana: GW}}
---
name: Martyr's Cause
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Martyr's Cause, Grizzly Bears]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, choose: [Lightning Bolt]}
  - {by: B, activate: Martyr's Cause, targets: [B], pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Gandalf's Sanction
players:
  - {name: A, battlefield: [2 Island, Mountain], hand: [Gandalf's Sanction], graveyard: [5 Shock]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Gandalf's Sanction, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Doom Foretold
players:
  - {name: A, battlefield: [Doom Foretold]}
  - {name: B}
script:
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, battlefield: [Knight]}}
---
name: Robe of Stars
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Robe of Stars, attached_to: Grizzly Bears}, 6 Plains], hand: [Wrath of God]}
  - {name: B}
script:
  - {by: A, activate: Robe of Stars}
  - {resolve: all}
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {expect: {card: Grizzly Bears, pt: 2/5}}
---
name: Offering to Asha
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [2 Plains, 2 Island], hand: [Offering to Asha]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Offering to Asha, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 24}}
---
name: Comply lasts beyond its step
players:
  - {name: A, battlefield: [Plains], graveyard: [Failure]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, option: Lightning Bolt}
  - {by: A, cast: Comply}
  - {resolve: all}
  - {advance: main1}
  - {by: B, cast: Lightning Bolt, targets: [A], refused: true}
---
name: Apex Altisaur
players:
  - {name: A, battlefield: [9 Forest], hand: [Apex Altisaur]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: []}
  - {by: A, cast: Apex Altisaur}
  - {resolve: all}
  - {expect: {card: Apex Altisaur, damage: 5}}
---
name: Brokers Confluence
players:
  - {name: A, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 1}}, Plains, Island, 3 Forest], hand: [Brokers Confluence]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Brokers Confluence, mode: [1, 1, 1]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 6/6}}
---
name: Tataru Taru
players:
  - {name: A, battlefield: [2 Plains], hand: [Tataru Taru]}
  - {name: B}
script:
  - {by: A, cast: Tataru Taru}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 1}}}
---
name: Solitary Hunter
players:
  - {name: A, battlefield: [Solitary Hunter]}
  - {name: B}
script:
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {card: Solitary Hunter, pt: 5/6}}
---
name: Rift Bolt
players:
  - {name: A, battlefield: [Mountain], hand: [Rift Bolt]}
  - {name: B}
script:
  - {by: A, suspend: Rift Bolt}
  - {by: A, choose: [B]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Earthen Goo
players:
  - {name: A, battlefield: [{card: Earthen Goo, counters: {age: 1}}, Mountain, Forest]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Earthen Goo, pt: 4/4}}
---
name: Jolene
players:
  - {name: A, battlefield: ["Jolene, Plundering Pugilist", Serra Angel]}
  - {name: B}
script:
  - {by: A, attack: [["Jolene, Plundering Pugilist", B], [Serra Angel, B]]}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 1}}}
