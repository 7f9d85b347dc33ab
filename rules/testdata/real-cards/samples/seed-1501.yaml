# Cards of the sample drawn with seed 1501. Each was written from the card's text and rulings, before it was run.
name: Rot Shambler
players:
  - {name: A, battlefield: [Rot Shambler, Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Rot Shambler, pt: 2/2}}
---
name: Arcbound Lancer
players:
  - {name: A, battlefield: [Ornithopter, 10 Swamp], hand: [Arcbound Lancer, Murder]}
  - {name: B}
script:
  - {by: A, cast: Arcbound Lancer}
  - {resolve: all}
  - {expect: {card: Arcbound Lancer, pt: 4/4}}
  - {by: A, cast: Murder, targets: [Arcbound Lancer]}
  - {resolve: all}
  - {expect: {card: Ornithopter, pt: 4/6}}
---
name: Monk Idealist
players:
  - {name: A, battlefield: [3 Plains], hand: [Monk Idealist], graveyard: [Glorious Anthem, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Monk Idealist}
  - {resolve: all}
  - {expect: {player: A, hand: [Glorious Anthem]}}
---
name: Veteran Warleader
players:
  - {name: A, battlefield: [Veteran Warleader, {card: Kor Scythemaster, sick: true}]}
  - {name: B}
script:
  - {by: A, option: 3}
  - {by: A, activate: Veteran Warleader, pay: [Kor Scythemaster]}
  - {resolve: all}
  - {expect: {card: Veteran Warleader, pt: 2/2, has: [trample], lacks: [vigilance]}}
  - {by: A, activate: Veteran Warleader, refused: true}
---
name: Fencer Clique
players:
  - {name: A, battlefield: [Fencer Clique, 2 Island]}
  - {name: B}
script:
  - {by: A, activate: Fencer Clique}
  - {by: A, activate: Fencer Clique}
  - {resolve: all}
  - {expect: {player: A, library_top: [Fencer Clique]}}
---
name: Placid Rottentail
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Forest], graveyard: [Placid Rottentail]}
  - {name: B}
script:
  - {by: A, activate: Placid Rottentail, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
  - {expect: {player: A, exile: [Placid Rottentail]}}
---
name: Ticket Tortoise
players:
  - {name: A, battlefield: [2 Forest], hand: [Ticket Tortoise]}
  - {name: B, battlefield: [3 Mountain]}
script:
  - {by: A, cast: Ticket Tortoise}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 1}}}
---
name: Concord with the Kami
players:
  - {name: A, battlefield: [Concord with the Kami, {card: Grizzly Bears, counters: {"+1/+1": 1}}, {card: Bonesplitter, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, option: [1, 2, 3]}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 6/4}}
  - {expect: {player: A, hand_size: 0, count: {Spirit: 1}}}
---
name: Stinging Cave Crawler
players:
  - {name: A, battlefield: [Stinging Cave Crawler], graveyard: [4 Forest]}
  - {name: B}
script:
  - {by: A, attack: [[Stinging Cave Crawler, B]]}
  - {resolve: all}
  - {expect: {player: A, life: 19, hand_size: 1}}
---
name: Rush of Vitality
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Swamp], hand: [Rush of Vitality]}
  - {name: B}
script:
  - {by: A, cast: Rush of Vitality, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: A, life: 23}}
---
name: Apocalypse
players:
  - {name: A, battlefield: [Grizzly Bears, 5 Mountain], hand: [Apocalypse, Murder]}
  - {name: B, battlefield: [Hill Giant], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Apocalypse}
  - {resolve: all}
  - {expect: {player: A, battlefield: [], graveyard: [Apocalypse, Murder]}}
  - {expect: {player: B, exile: [Hill Giant], hand_size: 1}}
---
name: Whisk Away
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [3 Island], hand: [Whisk Away]}
script:
  - {by: B, cast: Whisk Away, targets: [Grizzly Bears], refused: true}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, cast: Whisk Away, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, library_top: [Grizzly Bears]}}
---
name: Baku Altar
players:
  - {name: A, battlefield: [Baku Altar, 3 Mountain], hand: [Lava Spike]}
  - {name: B}
script:
  - {by: A, cast: Lava Spike, targets: [B]}
  - {resolve: all}
  - {by: A, activate: Baku Altar}
  - {resolve: all}
  - {expect: {player: A, count: {Spirit: 1}}}
---
name: Barbed Sextant
players:
  - {name: A, battlefield: [Barbed Sextant, Mountain]}
  - {name: B}
script:
  - {by: A, activate: Barbed Sextant, color: G}
  - {expect: {player: A, mana: G, hand_size: 0}}
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Mastery of the Unseen
players:
  - {name: A, battlefield: [Mastery of the Unseen, Hill Giant, 6 Plains], library: [Savannah Lions]}
  - {name: B}
script:
  - {by: A, activate: Mastery of the Unseen}
  - {resolve: all}
  - {expect: {card: Savannah Lions, face: down}}
  - {by: A, turn_up: Savannah Lions}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
---
name: Hidetsugu and Kairi
players:
  - {name: A, battlefield: [Hidetsugu and Kairi, 3 Swamp], hand: [Murder], library: [Divination]}
  - {name: B}
script:
  - {by: A, cast: Murder, targets: [Hidetsugu and Kairi]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, hand_size: 2}}
---
name: Growth-Chamber Guardian
players:
  - {name: A, battlefield: [{card: Growth-Chamber Guardian, as: g}, 6 Forest], library: [Growth-Chamber Guardian]}
  - {name: B}
script:
  - {by: A, activate: g}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {by: A, activate: g}
  - {resolve: all}
  - {expect: {card: g, pt: 4/4}}
---
name: Wrecking Ball Arm
players:
  - {name: A, battlefield: [Wrecking Ball Arm, Jasmine Boreal, Hill Giant, 3 Forest]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Wrecking Ball Arm, targets: [Hill Giant], refused: true}
  - {by: A, activate: Wrecking Ball Arm, targets: [Jasmine Boreal]}
  - {resolve: all}
  - {by: A, attack: [[Jasmine Boreal, B]]}
  - {by: B, block: [[Grizzly Bears, Jasmine Boreal]], refused: true}
  - {advance: main2}
  - {expect: {player: B, life: 13}}
---
name: Jace's Erasure
players:
  - {name: A, battlefield: [Jace's Erasure, 3 Island], hand: [Divination]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, choose: [B]}
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: B, library_size: 18}}
---
name: Akul the Unrepentant
players:
  - {name: A, battlefield: [Akul the Unrepentant, 3 Grizzly Bears], hand: [Serra Angel]}
  - {name: B}
script:
  - {by: A, activate: Akul the Unrepentant, pay: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Akul the Unrepentant, Serra Angel]}}
---
name: Gloomshrieker
players:
  - {name: A, battlefield: [Swamp, 2 Mountain, 2 Forest], hand: [Gloomshrieker, Lightning Bolt], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Gloomshrieker}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Gloomshrieker]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears], exile: [Gloomshrieker]}}
---
name: Contradict
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [5 Island], hand: [Contradict]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Contradict, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 20, hand_size: 1}}
---
name: Stone Haven Outfitter
players:
  - {name: A, battlefield: [Stone Haven Outfitter, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {expect: {card: Grizzly Bears, pt: 5/3}}
  - {by: A, cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Backwoods Survivalists
players:
  - {name: A, battlefield: [Backwoods Survivalists, Mountain], hand: [Lightning Bolt], graveyard: [Ornithopter, Forest]}
  - {name: B}
script:
  - {expect: {card: Backwoods Survivalists, pt: 4/3}}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Backwoods Survivalists, pt: 5/4, has: [trample]}}
---
name: Suki
players:
  - {name: A, battlefield: ["Suki, Kyoshi Captain", Elvish Warrior, 4 Plains]}
  - {name: B}
script:
  - {by: A, attack: [[Elvish Warrior, B]]}
  - {by: A, activate: "Suki, Kyoshi Captain"}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: B, life: 14}}
---
name: Ridgeline Rager
players:
  - {name: A, battlefield: [Ridgeline Rager, 2 Mountain]}
  - {name: B}
script:
  - {by: A, activate: Ridgeline Rager}
  - {resolve: all}
  - {by: A, activate: Ridgeline Rager}
  - {resolve: all}
  - {expect: {card: Ridgeline Rager, pt: 3/2}}
---
name: Pearl of Wisdom
players:
  - {name: A, battlefield: [Changeling Outcast, 2 Island], hand: [Pearl of Wisdom]}
  - {name: B}
script:
  - {by: A, cast: Pearl of Wisdom}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Vine Mare
players:
  - {name: A, battlefield: [Vine Mare]}
  - {name: B, battlefield: [Scathe Zombies, Grizzly Bears]}
script:
  - {by: A, attack: [[Vine Mare, B]]}
  - {by: B, block: [[Scathe Zombies, Vine Mare]], refused: true}
  - {by: B, block: [[Grizzly Bears, Vine Mare]]}
---
name: Walking Bulwark
players:
  - {name: A, battlefield: [{card: Walking Bulwark, sick: true}, 2 Forest]}
  - {name: B}
script:
  - {by: A, activate: Walking Bulwark, targets: [Walking Bulwark]}
  - {resolve: all}
  - {by: A, attack: [[Walking Bulwark, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 17}}
---
name: Deviant Glee
players:
  - {name: A, battlefield: [Grizzly Bears, Swamp, Mountain], hand: [Deviant Glee]}
  - {name: B}
script:
  - {by: A, cast: Deviant Glee, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, activate: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/3, has: [trample]}}
---
name: Skirsdag Flayer
players:
  - {name: A, battlefield: [Skirsdag Flayer, 4 Swamp]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Skirsdag Flayer, targets: [Grizzly Bears], pay: [Skirsdag Flayer]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Intrusive Packbeast
players:
  - {name: A, battlefield: [5 Plains], hand: [Intrusive Packbeast]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears, Hill Giant]}
  - {by: A, cast: Intrusive Packbeast}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, tapped: true}}
  - {expect: {card: Hill Giant, tapped: true}}
---
name: Bog Wreckage
players:
  - {name: A, battlefield: [Bog Wreckage], hand: [Savannah Lions]}
  - {name: B}
script:
  - {by: A, cast: Savannah Lions}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Bog Wreckage]}}
---
name: Capricious Sliver
players:
  - {name: A, battlefield: [Capricious Sliver, Muscle Sliver], library: [Forest, Island]}
  - {name: B}
script:
  - {by: A, attack: [[Muscle Sliver, B]]}
  - {advance: main2}
  - {by: A, play: Forest}
  - {expect: {player: A, exile: []}}
---
name: Borderland Behemoth
players:
  - {name: A, battlefield: [Borderland Behemoth, 2 Hill Giant]}
  - {name: B}
script:
  - {expect: {card: Borderland Behemoth, pt: 12/12}}
---
name: Cyclopean Giant
players:
  - {name: A, battlefield: [Cyclopean Giant, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Bloodfell Caves]}
script:
  - {by: A, choose: [Bloodfell Caves]}
  - {by: A, cast: Lightning Bolt, targets: [Cyclopean Giant]}
  - {resolve: all}
  - {expect: {card: Cyclopean Giant, zone: exile}}
  - {by: B, activate: Bloodfell Caves, color: R, refused: true}
  - {by: B, activate: Bloodfell Caves}
  - {expect: {player: B, mana: B}}
---
name: Piercing Light
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Plains], hand: [Piercing Light], library: [Hill Giant]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, choose: [Hill Giant]}
  - {by: B, cast: Piercing Light, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {player: B, library_top: [Plains]}}
---
name: Reconstruction
players:
  - {name: A, battlefield: [Island], hand: [Reconstruction], graveyard: [Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Reconstruction, targets: [Ornithopter]}
  - {resolve: all}
  - {expect: {player: A, hand: [Ornithopter]}}
---
name: Toxrill
players:
  - {name: A, battlefield: ["Toxrill, the Corrosive"]}
  - {name: B, battlefield: [Grizzly Bears, Savannah Lions]}
script:
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 1/1}}
  - {expect: {player: A, count: {Slug: 1}}}
---
name: Tunneler Wurm
players:
  - {name: A, battlefield: [Tunneler Wurm, 3 Swamp], hand: [Forest, Murder]}
  - {name: B}
script:
  - {by: A, activate: Tunneler Wurm, pay: [Forest]}
  - {resolve: all}
  - {by: A, cast: Murder, targets: [Tunneler Wurm]}
  - {resolve: all}
  - {expect: {card: Tunneler Wurm, tapped: true, zone: battlefield}}
---
name: Esper Sojourners dies
players:
  - {name: A, battlefield: [Esper Sojourners, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, option: 1}
  - {by: A, cast: Lightning Bolt, targets: [Esper Sojourners]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, tapped: true}}
---
name: Esper Sojourners is cycled
players:
  - {name: A, battlefield: [3 Island], hand: [Esper Sojourners]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, option: 1}
  - {by: A, activate: Esper Sojourners}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, tapped: true}}
  - {expect: {player: A, hand_size: 1}}
---
name: Servant of the Conduit
players:
  - {name: A, battlefield: [Servant of the Conduit], hand: [Lightning Bolt], counters: {energy: 1}}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, counters: {energy: 0}}}
---
name: Banishing Light
players:
  - {name: A, battlefield: [5 Plains], hand: [Banishing Light, Disenchant]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Banishing Light}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {by: A, cast: Disenchant, targets: [Banishing Light]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
---
name: Ihsan's Shade
players:
  - {name: A, battlefield: [Ihsan's Shade, Plains], hand: [Swords to Plowshares]}
  - {name: B}
script:
  - {by: A, cast: Swords to Plowshares, targets: [Ihsan's Shade], refused: true}
---
name: Theoretical Duplication
players:
  - {name: A, battlefield: [2 Forest], hand: [Grizzly Bears]}
  - {name: B, battlefield: [3 Island], hand: [Theoretical Duplication]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Theoretical Duplication}
  - {resolve: all}
  - {expect: {player: B, count: {Bear: 1}}}
---
name: Exemplar of Strength
players:
  - {name: A, battlefield: [{card: Exemplar of Strength, counters: {"-1/-1": 3}}]}
  - {name: B}
script:
  - {by: A, attack: [[Exemplar of Strength, B]]}
  - {resolve: all}
  - {expect: {player: A, life: 21}}
  - {expect: {card: Exemplar of Strength, pt: 2/2}}
---
name: Iona's Judgment
players:
  - {name: A, battlefield: [5 Plains], hand: [Iona's Judgment]}
  - {name: B, battlefield: [Glorious Anthem]}
script:
  - {by: A, cast: Iona's Judgment, targets: [Glorious Anthem]}
  - {resolve: all}
  - {expect: {player: B, exile: [Glorious Anthem]}}
---
name: Ether
players:
  - {name: A, battlefield: [Ether, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Ether}
  - {by: A, choose: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Geth's Grimoire
players:
  - {name: A, battlefield: [Geth's Grimoire, 3 Swamp], hand: [Mind Rot]}
  - {name: B, hand: [2 Forest]}
script:
  - {by: A, cast: Mind Rot, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Druid's Deliverance
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [{token: Zombie}, 2 Forest], hand: [Druid's Deliverance]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, cast: Druid's Deliverance}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: B, life: 20, count: {Zombie: 2}}}
---
name: Rude Awakening
players:
  - {name: A, battlefield: [{card: Island, tapped: true}, 8 Forest], hand: [Rude Awakening]}
  - {name: B}
script:
  - {by: A, cast: Rude Awakening, mode: [1, 2], with: [entwine]}
  - {resolve: all}
  - {expect: {card: Island, tapped: false, pt: 2/2, is: [Land, Creature]}}
---
name: Eternal Thirst
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Eternal Thirst, attached_to: Grizzly Bears}, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3, has: [lifelink]}}
---
name: Ordruun Veteran
players:
  - {name: A, battlefield: [Ordruun Veteran, Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, attack: [[Ordruun Veteran, B], [Grizzly Bears, B], [Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 9}}
---
name: Altar of the Brood
players:
  - {name: A, battlefield: [Altar of the Brood], hand: [Forest]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {resolve: all}
  - {expect: {player: B, library_size: 19}}
---
name: Foundation Breaker
players:
  - {name: A, battlefield: [2 Forest], hand: [Foundation Breaker]}
  - {name: B, battlefield: [Sol Ring]}
script:
  - {by: A, cast: Foundation Breaker, for: evoke}
  - {resolve: all}
  - {expect: {card: Sol Ring, zone: graveyard}}
  - {expect: {card: Foundation Breaker, zone: graveyard}}
---
name: Satyr Wayfinder
players:
  - {name: A, battlefield: [2 Forest], hand: [Satyr Wayfinder], library: [Grizzly Bears, Island, Hill Giant, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Satyr Wayfinder}
  - {resolve: all}
  - {expect: {player: A, hand: [Island], graveyard: [Grizzly Bears, Hill Giant, Lightning Bolt]}}
---
name: Homicide Investigator
players:
  - {name: A, battlefield: [Homicide Investigator, Grizzly Bears, 2 Mountain], hand: [Pyroclasm]}
  - {name: B}
script:
  - {by: A, cast: Pyroclasm}
  - {resolve: all}
  - {expect: {player: A, count: {Clue: 1}}}
---
name: Barrin
players:
  - {name: A, battlefield: ["Barrin, Master Wizard", Sol Ring]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Barrin, Master Wizard", targets: [Grizzly Bears], pay: [Sol Ring]}
  - {resolve: all}
  - {expect: {player: B, hand: [Grizzly Bears]}}
---
name: Unscythe
players:
  - {name: A, battlefield: [Hill Giant, {card: "Unscythe, Killer of Kings", attached_to: Hill Giant}]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, block: [[Grizzly Bears, Hill Giant]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {expect: {player: A, count: {Zombie: 1}}}
---
name: Unscythe has no card to exile when a token dies
players:
  - {name: A, battlefield: [Hill Giant, {card: "Unscythe, Killer of Kings", attached_to: Hill Giant}]}
  - {name: B, battlefield: [{token: Elf Warrior}]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, block: [[Elf Warrior, Hill Giant]]}
  - {advance: main2}
  - {expect: {player: A, count: {Zombie: 0}}}
---
name: Morkrut Behemoth
players:
  - {name: A, battlefield: [Grizzly Bears, 5 Swamp], hand: [Morkrut Behemoth]}
  - {name: B}
script:
  - {by: A, cast: Morkrut Behemoth, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Grizzly Bears]}}
---
name: Bloodfell Caves
players:
  - {name: A, hand: [Bloodfell Caves]}
  - {name: B}
script:
  - {by: A, play: Bloodfell Caves}
  - {resolve: all}
  - {expect: {player: A, life: 21}}
  - {expect: {card: Bloodfell Caves, tapped: true}}
---
name: Voyager Staff
players:
  - {name: A, battlefield: [Voyager Staff, 2 Forest]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Voyager Staff, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
---
name: Mister Gutsy
players:
  - {name: A, battlefield: [{card: Mister Gutsy, counters: {"+1/+1": 1}}, 2 Mountain], hand: [Bonesplitter, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Bonesplitter}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Mister Gutsy]}
  - {resolve: all}
  - {expect: {player: A, count: {Junk: 2}}}
---
name: Pileated Provisioner
players:
  - {name: A, battlefield: [Grizzly Bears, 5 Plains], hand: [Pileated Provisioner]}
  - {name: B}
script:
  - {by: A, cast: Pileated Provisioner}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Gate to the Aether
players:
  - {name: A, battlefield: [Gate to the Aether]}
  - {name: B, library: [Grizzly Bears]}
script:
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
---
name: A Little Chat
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Island], hand: [A Little Chat], library: [Hill Giant, Serra Angel, Lightning Bolt, Murder]}
  - {name: B}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Murder]}
  - {by: A, cast: A Little Chat, pay: [Grizzly Bears], with: [casualty]}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant, Murder], library_top: [Plains]}}
---
name: Gustcloak Savior
players:
  - {name: A, battlefield: [Gustcloak Savior, Grizzly Bears]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, tapped: false, zone: battlefield}}
  - {expect: {card: Hill Giant, damage: 0}}
---
name: Kor Scythemaster
players:
  - {name: A, battlefield: [Kor Scythemaster]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {expect: {card: Kor Scythemaster, lacks: [first strike]}}
  - {by: A, attack: [[Kor Scythemaster, B]]}
  - {by: B, block: [[Hill Giant, Kor Scythemaster]]}
  - {advance: main2}
  - {expect: {card: Kor Scythemaster, zone: battlefield}}
---
name: Fear
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Fear, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Hill Giant, Ornithopter]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]], refused: true}
  - {by: B, block: [[Ornithopter, Grizzly Bears]]}
---
name: Gatecreeper Vine
players:
  - {name: A, battlefield: [2 Forest], hand: [Gatecreeper Vine], library: [Azorius Guildgate]}
  - {name: B}
script:
  - {by: A, choose: [Azorius Guildgate]}
  - {by: A, cast: Gatecreeper Vine}
  - {resolve: all}
  - {expect: {player: A, hand: [Azorius Guildgate]}}
---
name: Hindering Touch
players:
  - {name: A, battlefield: [3 Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [4 Island], hand: [Hindering Touch]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Hindering Touch, targets: [Lightning Bolt]}
  - {by: B, choose: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Rouse
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Swamp, tapped: true}], hand: [Rouse]}
  - {name: B}
script:
  - {by: A, cast: Rouse, targets: [Grizzly Bears], alternative: true}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
  - {expect: {card: Grizzly Bears, pt: 4/2}}
---
name: Grima
players:
  - {name: A, battlefield: [Gríma Wormtongue, Jasmine Boreal]}
  - {name: B}
script:
  - {by: A, activate: Gríma Wormtongue, targets: [B], pay: [Jasmine Boreal]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
  - {expect: {card: Orc Army, pt: 2/2}}
---
name: Nantuko Calmer
players:
  - {name: A, battlefield: [Nantuko Calmer, Forest], graveyard: [7 Island]}
  - {name: B, battlefield: [Glorious Anthem]}
script:
  - {expect: {card: Nantuko Calmer, pt: 3/4}}
  - {by: A, activate: Nantuko Calmer, targets: [Glorious Anthem]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Glorious Anthem]}}
---
name: Soulless One
players:
  - {name: A, battlefield: [Soulless One]}
  - {name: B, battlefield: [Scathe Zombies], graveyard: [Walking Corpse]}
script:
  - {expect: {card: Soulless One, pt: 3/3}}
---
name: Zero Point Ballad
players:
  - {name: A, battlefield: [7 Swamp], hand: [Zero Point Ballad]}
  - {name: B, battlefield: [Grizzly Bears, {token: Zombie}], graveyard: [Hill Giant]}
script:
  - {by: A, cast: Zero Point Ballad, x: 6}
  - {resolve: all}
  - {expect: {player: A, life: 14, count: {Grizzly Bears: 1}}}
---
name: Zero Point Ballad does not return what was exiled instead
players:
  - {name: A, battlefield: [7 Swamp], hand: [Zero Point Ballad]}
  - {name: B, battlefield: [Gloomshrieker]}
script:
  - {by: A, cast: Zero Point Ballad, x: 6}
  - {resolve: all}
  - {expect: {card: Gloomshrieker, zone: exile}}
---
name: Shakedown Heavy
players:
  - {name: A, battlefield: [Shakedown Heavy]}
  - {name: B}
script:
  - {by: B, may: true}
  - {by: A, attack: [[Shakedown Heavy, B]]}
  - {advance: main2}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, life: 20, hand_size: 0}}
---
name: Sparring Construct
players:
  - {name: A, battlefield: [Sparring Construct, Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Sparring Construct]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Detention Sphere
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Plains, Island], hand: [Detention Sphere, Disenchant]}
  - {name: B, battlefield: [{card: Grizzly Bears, as: x}, Hill Giant]}
script:
  - {by: A, choose: [x]}
  - {by: A, cast: Detention Sphere}
  - {resolve: all}
  - {expect: {player: A, exile: [Grizzly Bears]}}
  - {expect: {player: B, exile: [Grizzly Bears]}}
  - {by: A, cast: Disenchant, targets: [Detention Sphere]}
  - {resolve: all}
  - {expect: {player: B, count: {Grizzly Bears: 1}}}
  - {expect: {player: A, count: {Grizzly Bears: 1}}}
---
name: Spawning Kraken
players:
  - {name: A, battlefield: [Spawning Kraken]}
  - {name: B}
script:
  - {by: A, attack: [[Spawning Kraken, B]]}
  - {advance: main2}
  - {expect: {player: A, count: {Kraken: 1}}}
---
name: Zombie Boa keeps each colour that it chose
players:
  - {name: A, battlefield: [Zombie Boa, 4 Swamp]}
  - {name: B, battlefield: [Enormous Baloth]}
script:
  - {by: A, option: green}
  - {by: A, activate: Zombie Boa}
  - {resolve: all}
  - {by: A, option: red}
  - {by: A, activate: Zombie Boa}
  - {resolve: all}
  - {by: A, attack: [[Zombie Boa, B]]}
  - {by: B, block: [[Enormous Baloth, Zombie Boa]]}
  - {resolve: all}
  - {expect: {card: Enormous Baloth, zone: graveyard}}
---
name: Moonring Mirror with an empty hand
players:
  - {name: A, battlefield: [Moonring Mirror, Island], hand: [Reach Through Mists, Forest], library: [Ornithopter, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {by: A, cast: Reach Through Mists}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Change the Equation
players:
  - {name: A, battlefield: [4 Mountain], hand: [Hill Giant]}
  - {name: B, battlefield: [2 Island], hand: [Change the Equation]}
script:
  - {by: A, cast: Hill Giant}
  - {by: B, cast: Change the Equation, targets: [Hill Giant], mode: 1, refused: true}
  - {by: B, cast: Change the Equation, targets: [Hill Giant], mode: 2}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Lotus Field
players:
  - {name: A, battlefield: [2 Forest], hand: [Lotus Field]}
  - {name: B}
script:
  - {by: A, choose: [Forest, Forest]}
  - {by: A, play: Lotus Field}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Lotus Field]}}
---
name: Y'shtola
players:
  - {name: A, battlefield: ["Y'shtola, Night's Blessed", 3 Island, Mountain], hand: [Divination, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, life: 22, hand_size: 3}}
---
name: Springbloom Druid
players:
  - {name: A, battlefield: [3 Forest], hand: [Springbloom Druid], library: [Island, Swamp]}
  - {name: B}
script:
  - {by: A, choose: [Forest]}
  - {by: A, choose: [Island, Swamp]}
  - {by: A, cast: Springbloom Druid}
  - {resolve: all}
  - {expect: {card: Island, tapped: true, zone: battlefield}}
  - {expect: {player: A, graveyard: [Forest]}}
---
name: Immolation Shaman sees an ability whose cost sacrifices its source
players:
  - {name: A, battlefield: [Mogg Fanatic]}
  - {name: B, battlefield: [Immolation Shaman]}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
---
name: Immolation Shaman ignores cycling and mana
players:
  - {name: A, battlefield: [2 Forest], hand: [Wasteland Scorpion]}
  - {name: B, battlefield: [Immolation Shaman]}
script:
  - {by: A, activate: Wasteland Scorpion}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
---
name: Aven Farseer
players:
  - {name: A, battlefield: [Aven Farseer, {card: Primal Whisperer, face: down}, 4 Forest]}
  - {name: B}
script:
  - {by: A, turn_up: Primal Whisperer}
  - {resolve: all}
  - {expect: {card: Aven Farseer, pt: 2/2}}
---
name: Implode
players:
  - {name: A, battlefield: [5 Mountain], hand: [Implode]}
  - {name: B, battlefield: [Forest]}
script:
  - {by: A, cast: Implode, targets: [Forest]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, graveyard: [Forest]}}
---
name: Scornful Aether-Lich
players:
  - {name: A, battlefield: [Scornful Aether-Lich, Plains, Swamp]}
  - {name: B}
script:
  - {by: A, activate: Scornful Aether-Lich}
  - {resolve: all}
  - {expect: {card: Scornful Aether-Lich, has: [fear, vigilance]}}
---
name: Costume Closet
players:
  - {name: A, battlefield: [{card: Costume Closet, counters: {"+1/+1": 2}}, Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Costume Closet, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Costume Closet, counters: {"+1/+1": 2}}}
---
name: Bewildering Blizzard
players:
  - {name: A, battlefield: [6 Island], hand: [Bewildering Blizzard]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Bewildering Blizzard}
  - {resolve: all}
  - {expect: {card: Serra Angel, pt: 1/4}}
  - {expect: {player: A, hand_size: 3}}
---
name: Duergar Hedge-Mage
players:
  - {name: A, battlefield: [Plains, 2 Mountain], hand: [Duergar Hedge-Mage]}
  - {name: B, battlefield: [Sol Ring, Glorious Anthem]}
script:
  - {by: A, cast: Duergar Hedge-Mage}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Sol Ring]}}
---
name: Ominous Parcel
players:
  - {name: A, battlefield: [Ominous Parcel, 5 Forest]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, activate: Ominous Parcel, targets: [Serra Angel], ability: 2}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Sultai Monument
players:
  - {name: A, battlefield: [2 Forest], hand: [Sultai Monument], library: [Island]}
  - {name: B}
script:
  - {by: A, cast: Sultai Monument}
  - {resolve: all}
  - {expect: {player: A, hand: [Island]}}
---
name: Veil of Birds
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Veil of Birds]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Veil of Birds, pt: 1/1, has: [flying], is_not: [Enchantment]}}
---
name: Avabruck Caretaker
players:
  - {name: A, battlefield: [Avabruck Caretaker, Grizzly Bears]}
  - {name: B}
script:
  - {advance: main2}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
  - {advance: upkeep}
  - {expect: {card: Avabruck Caretaker, face: back}}
  - {expect: {card: Grizzly Bears, has: [hexproof]}}
---
name: Mana Leak
players:
  - {name: A, battlefield: [3 Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [2 Island], hand: [Mana Leak]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Mana Leak, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Saprazzan Outrigger
players:
  - {name: A, battlefield: [Saprazzan Outrigger]}
  - {name: B}
script:
  - {by: A, attack: [[Saprazzan Outrigger, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 15}}
  - {expect: {player: A, library_top: [Saprazzan Outrigger]}}
---
name: A second world enchantment ends the first
players:
  - {name: A, battlefield: [Living Plane, Forest], hand: [Concordant Crossroads]}
  - {name: B}
script:
  - {expect: {card: Forest, pt: 1/1}}
  - {by: A, cast: Concordant Crossroads}
  - {resolve: all}
  - {expect: {card: Living Plane, zone: graveyard}}
---
name: Druid Class
players:
  - {name: A, battlefield: [Druid Class, {card: Island, tapped: true}, 8 Forest]}
  - {name: B}
script:
  - {by: A, activate: Druid Class}
  - {resolve: all}
  - {by: A, choose: [Island]}
  - {by: A, activate: Druid Class, ability: 2}
  - {resolve: all}
  - {expect: {card: Island, pt: 9/9, has: [haste]}}
---
name: Rune of Speed
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, {card: Rune of Speed, attached_to: Bonesplitter}]}
  - {name: B}
script:
  - {expect: {card: Grizzly Bears, pt: 5/2, has: [haste]}}
---
name: Parasitic Bond
players:
  - {name: A, battlefield: [{card: Parasitic Bond, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Thrashing Mossdog
players:
  - {name: A, battlefield: [Grizzly Bears, 6 Forest], graveyard: [Thrashing Mossdog]}
  - {name: B}
script:
  - {by: A, activate: Thrashing Mossdog, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
---
name: Essence of Orthodoxy
players:
  - {name: A, battlefield: [7 Plains], hand: [Essence of Orthodoxy]}
  - {name: B}
script:
  - {by: A, cast: Essence of Orthodoxy}
  - {resolve: all}
  - {by: A, activate: Incubator}
  - {resolve: all}
  - {expect: {card: Incubator, pt: 2/2}}
---
name: Thunder Magic
players:
  - {name: A, battlefield: [4 Mountain], hand: [Thunder Magic]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Thunder Magic, targets: [Serra Angel], mode: 3, refused: true}
  - {by: A, cast: Thunder Magic, targets: [Serra Angel], mode: 2}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Flubs
players:
  - {name: A, battlefield: ["Flubs, the Fool"], hand: [Forest], library: [Island]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {resolve: all}
  - {by: A, play: Island}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Smallpox
players:
  - {name: A, battlefield: [2 Swamp], hand: [Smallpox]}
  - {name: B, battlefield: [Grizzly Bears, Forest], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Smallpox}
  - {resolve: all}
  - {expect: {player: B, life: 19, graveyard: [Grizzly Bears, Lightning Bolt, Forest]}}
---
name: Lost in the Woods
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Lost in the Woods], library: [Forest]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 20, library_top: [Plains]}}
---
name: Nostalgic Dreams
players:
  - {name: A, battlefield: [2 Forest], hand: [Nostalgic Dreams, Island, Swamp], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Nostalgic Dreams, targets: [Grizzly Bears, Hill Giant], x: 2, pay: [Island, Swamp]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears, Hill Giant], exile: [Nostalgic Dreams]}}
---
name: Hidden Retreat
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Hidden Retreat], hand: [Forest]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, activate: Hidden Retreat, targets: [Lightning Bolt], pay: [Forest]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Pallimud
players:
  - {name: A, battlefield: [3 Mountain], hand: [Pallimud]}
  - {name: B, battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}, Swamp]}
script:
  - {by: A, cast: Pallimud}
  - {resolve: all}
  - {expect: {card: Pallimud, pt: 2/3}}
---
name: Morbid Bloom
players:
  - {name: A, battlefield: [3 Swamp, 3 Forest], hand: [Morbid Bloom]}
  - {name: B, graveyard: [Mortivore, Grizzly Bears]}
script:
  - {by: A, cast: Morbid Bloom, targets: [Mortivore]}
  - {resolve: all}
  - {expect: {player: A, count: {Saproling: 2}}}
---
name: Greater Mossdog
players:
  - {name: A, battlefield: [3 Island], hand: [Divination], graveyard: [Greater Mossdog]}
  - {name: B}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, hand: [Greater Mossdog, Plains], library_size: 16}}
---
name: Sky Hussar
step: upkeep
players:
  - {name: A, battlefield: [4 Savannah Lions], hand: [Sky Hussar]}
  - {name: B}
script:
  - {by: A, activate: Sky Hussar, pay: [Savannah Lions, Savannah Lions]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
  - {by: A, activate: Sky Hussar, refused: true}
---
name: Battlefield Medic
players:
  - {name: A, battlefield: [Battlefield Medic, Hill Giant, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Battlefield Medic, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, damage: 2}}
---
name: Terastodon
players:
  - {name: A, battlefield: [8 Forest], hand: [Terastodon]}
  - {name: B, battlefield: [Sol Ring, Darksteel Citadel, {token: Treasure}]}
script:
  - {by: A, choose: [Sol Ring, Darksteel Citadel, Treasure]}
  - {by: A, cast: Terastodon}
  - {resolve: all}
  - {expect: {player: B, count: {Elephant: 2}}}
---
name: Terastodon gives nothing for what was exiled instead
players:
  - {name: A, battlefield: [Rest in Peace, 8 Forest], hand: [Terastodon]}
  - {name: B, battlefield: [Sol Ring]}
script:
  - {by: A, choose: [Sol Ring]}
  - {by: A, cast: Terastodon}
  - {resolve: all}
  - {expect: {player: B, count: {Elephant: 0}}}
---
name: Combat Calligrapher gives the Inkling to the attacker
players:
  - {name: A, battlefield: [Combat Calligrapher]}
  - {name: B}
script:
  - {by: A, attack: [[Combat Calligrapher, B]]}
  - {resolve: all}
  - {expect: {player: A, count: {Inkling: 1}}}
  - {advance: main2}
  - {expect: {player: B, life: 15}}
---
name: Refurbished Familiar
players:
  - {name: A, battlefield: [4 Swamp], hand: [Refurbished Familiar]}
  - {name: B, hand: [Lightning Bolt]}
  - {name: C}
script:
  - {by: A, cast: Refurbished Familiar}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, hand_size: 0}}
---
name: Curse of Fool's Wisdom
players:
  - {name: A, battlefield: [Tolarian Sentinel, Island, 4 Swamp], hand: [Curse of Fool's Wisdom]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, activate: Tolarian Sentinel, targets: [Tolarian Sentinel], pay: [Curse of Fool's Wisdom]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, life: 22}}
---
name: Silas Renn
players:
  - {name: A, battlefield: ["Silas Renn, Seeker Adept"], graveyard: [Ornithopter]}
  - {name: B}
script:
  - {by: A, attack: [["Silas Renn, Seeker Adept", B]]}
  - {advance: main2}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Ornithopter, zone: battlefield}}
---
name: Coalstoke Gearhulk
players:
  - {name: A, battlefield: [2 Swamp, 3 Mountain], hand: [Coalstoke Gearhulk]}
  - {name: B, graveyard: [Grizzly Bears]}
script:
  - {by: A, cast: Coalstoke Gearhulk}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: A, has: [haste]}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Storm the Citadel
players:
  - {name: A, battlefield: [Grizzly Bears, 5 Forest], hand: [Storm the Citadel]}
  - {name: B, battlefield: [Sol Ring]}
script:
  - {by: A, cast: Storm the Citadel}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 16, graveyard: [Sol Ring]}}
---
name: Oathkeeper
players:
  - {name: A, battlefield: [Grizzly Bears, {card: "Oathkeeper, Takeno's Daisho", attached_to: Grizzly Bears}, 2 Plains], hand: [Disenchant]}
  - {name: B}
script:
  - {by: A, cast: Disenchant, targets: ["Oathkeeper, Takeno's Daisho"]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Overwhelming Intellect
players:
  - {name: A, battlefield: [3 Forest], hand: [Endless One]}
  - {name: B, battlefield: [6 Island], hand: [Overwhelming Intellect]}
script:
  - {by: A, cast: Endless One, x: 3}
  - {by: B, cast: Overwhelming Intellect, targets: [Endless One]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 3}}
---
name: Mantle of the Ancients
players:
  - {name: A, battlefield: [Grizzly Bears, 5 Plains], hand: [Mantle of the Ancients], graveyard: [Bonesplitter, Fear, Wild Growth]}
  - {name: B}
script:
  - {by: A, choose: [Bonesplitter, Fear, Wild Growth]}
  - {by: A, cast: Mantle of the Ancients, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 7/5}}
  - {expect: {card: Wild Growth, zone: graveyard}}
---
name: Force of Negation
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, hand: [Force of Negation, Divination]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Force of Negation, targets: [Lightning Bolt], pay: [Divination], alternative: true}
  - {resolve: all}
  - {expect: {card: Lightning Bolt, zone: exile}}
---
name: Malevolent Hermit
players:
  - {name: A, battlefield: [3 Island, Mountain], hand: [Lightning Bolt], graveyard: [Malevolent Hermit]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Benevolent Geist}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Malevolent Hermit]}
  - {by: B, cast: Counterspell, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {card: Malevolent Hermit, zone: exile}}
---
name: Ruthless Ripper
players:
  - {name: A, battlefield: [{card: Ruthless Ripper, face: down}], hand: [Murder]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, turn_up: Ruthless Ripper, pay: [Murder]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Knowledge Exploitation
players:
  - {name: A, battlefield: [Prickly Boggart, 4 Island], hand: [Knowledge Exploitation]}
  - {name: B, library: [Divination]}
script:
  - {by: A, attack: [[Prickly Boggart, B]]}
  - {advance: main2}
  - {by: A, cast: Knowledge Exploitation, targets: [B], for: prowl}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
  - {expect: {player: B, graveyard: [Divination]}}
---
name: Flame-Wreathed Phoenix
players:
  - {name: A, battlefield: [5 Mountain], hand: [Flame-Wreathed Phoenix, Lightning Bolt]}
  - {name: B}
script:
  - {by: B, may: false}
  - {by: A, cast: Flame-Wreathed Phoenix}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Flame-Wreathed Phoenix]}
  - {resolve: all}
  - {expect: {player: A, hand: [Flame-Wreathed Phoenix]}}
---
name: Tribute paid
players:
  - {name: A, battlefield: [5 Mountain], hand: [Flame-Wreathed Phoenix]}
  - {name: B}
script:
  - {by: B, may: true}
  - {by: A, cast: Flame-Wreathed Phoenix}
  - {resolve: all}
  - {expect: {card: Flame-Wreathed Phoenix, pt: 5/5, lacks: [haste]}}
---
name: Hunted Wumpus
players:
  - {name: A, battlefield: [4 Forest], hand: [Hunted Wumpus]}
  - {name: B, hand: [Serra Angel]}
script:
  - {by: A, cast: Hunted Wumpus}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Serra Angel]}}
---
name: Gadwick's First Duel
players:
  - {name: A, battlefield: [2 Island], hand: [Gadwick's First Duel]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, choose: [Serra Angel]}
  - {by: A, cast: Gadwick's First Duel}
  - {resolve: all}
  - {expect: {card: Serra Angel, pt: 1/1}}
---
name: Hyena Umbra
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}, 4 Plains], hand: [Wrath of God]}
  - {name: B}
script:
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield, pt: 2/2}}
---
name: Wasitora
players:
  - {name: A, battlefield: ["Wasitora, Nekoru Queen"]}
  - {name: B, battlefield: [{token: Zombie}]}
script:
  - {by: A, attack: [["Wasitora, Nekoru Queen", B]]}
  - {advance: main2}
  - {expect: {player: A, count: {Cat Dragon: 0}}}
---
name: Knight Luminary
players:
  - {name: A, battlefield: [6 Plains], hand: [Knight Luminary]}
  - {name: B}
script:
  - {by: A, cast: Knight Luminary, for: warp}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Knight Luminary, zone: exile}}
  - {advance: main1, of: A}
  - {by: A, cast: Knight Luminary}
  - {resolve: all}
  - {expect: {player: A, count: {Human Soldier: 2}}}
---
name: Settle the Wreckage
players:
  - {name: A, battlefield: [Grizzly Bears, {token: Zombie}], library: [Island, Swamp]}
  - {name: B, battlefield: [4 Plains], hand: [Settle the Wreckage]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Zombie, B]]}
  - {by: A, choose: [Island, Swamp]}
  - {by: B, cast: Settle the Wreckage, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Island, Swamp]}}
---
name: Skywarp Skaab needs two cards
players:
  - {name: A, battlefield: [5 Island], hand: [Skywarp Skaab], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Skywarp Skaab}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Grizzly Bears], hand_size: 0}}
---
name: Will
players:
  - {name: A, battlefield: [{card: "Rowan, Scholar of Sparks", face: back, counters: {loyalty: 7}}]}
  - {name: B, battlefield: [Grizzly Bears, {token: Zombie}]}
script:
  - {by: A, activate: "Rowan, Scholar of Sparks", targets: [Grizzly Bears, Zombie], ability: 3}
  - {resolve: all}
  - {expect: {player: B, count: {Elemental: 2}}}
---
name: Oko
players:
  - {name: A, battlefield: ["Oko, the Trickster", Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: "Oko, the Trickster", targets: [Grizzly Bears], ability: 2}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: ["Oko, the Trickster"]}
  - {resolve: all}
  - {expect: {card: "Oko, the Trickster", damage: 0, pt: 2/2}}
---
name: Hickory Woodlot
players:
  - {name: A, battlefield: [{card: Hickory Woodlot, counters: {depletion: 1}}], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Hickory Woodlot]}}
---
name: Gruul Beastmaster
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Forest], hand: [Gruul Beastmaster]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Gruul Beastmaster}
  - {resolve: all}
  - {by: A, attack: [[Gruul Beastmaster, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/2}}
---
name: Boiling Earth
players:
  - {name: A, battlefield: [{card: Island, tapped: true}, 7 Mountain], hand: [Boiling Earth]}
  - {name: B}
script:
  - {by: A, cast: Boiling Earth, targets: [Island], for: awaken}
  - {resolve: all}
  - {expect: {card: Island, pt: 4/4}}
---
name: Foreshadow
players:
  - {name: A, battlefield: [2 Island], hand: [Foreshadow]}
  - {name: B, library: [Grizzly Bears]}
script:
  - {by: A, option: Grizzly Bears}
  - {by: A, cast: Foreshadow, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Case of the Gorgon's Kiss
players:
  - {name: A, battlefield: [Case of the Gorgon's Kiss, Millstone, 2 Forest]}
  - {name: B, battlefield: [Mogg Fanatic], library: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, activate: Millstone, targets: [B]}
  - {resolve: all}
  - {by: B, activate: Mogg Fanatic, targets: [A]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Case of the Gorgon's Kiss, pt: 4/4}}
---
name: Repel Intruders
players:
  - {name: A, battlefield: [4 Plains], hand: [Repel Intruders]}
  - {name: B}
script:
  - {by: A, cast: Repel Intruders}
  - {resolve: all}
  - {expect: {player: A, count: {Kithkin Soldier: 2}}}
---
name: Bolrac-Clan Crusher
players:
  - {name: A, battlefield: [Bolrac-Clan Crusher, {card: Grizzly Bears, counters: {"+1/+1": 1}}]}
  - {name: B}
script:
  - {by: A, activate: Bolrac-Clan Crusher, targets: [B], pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {card: Grizzly Bears, pt: 2/2}}
