# Cards of the sample drawn with seed 1505. Each was written from the card's text and rulings, before it was run.
name: Hraesvelgr
players:
  - {name: A, battlefield: [Hraesvelgr of the First Brood, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Hraesvelgr of the First Brood, pt: 6/5}}
---
name: Roon
players:
  - {name: A, battlefield: [Roon of the Hidden Realm, 2 Forest]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Roon of the Hidden Realm, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
---
name: Lab Rats
players:
  - {name: A, battlefield: [5 Swamp], hand: [Lab Rats]}
  - {name: B}
script:
  - {by: A, cast: Lab Rats, with: [buyback]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1, count: {Rat: 1}}}
---
name: Bloodsky Berserker
players:
  - {name: A, battlefield: [Bloodsky Berserker], hand: [2 Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Bloodsky Berserker, pt: 3/3, has: [menace]}}
---
name: Affa Guard Hound
players:
  - {name: A, battlefield: [3 Plains], hand: [Affa Guard Hound]}
  - {name: B}
script:
  - {by: A, cast: Affa Guard Hound}
  - {resolve: all}
  - {expect: {card: Affa Guard Hound, pt: 2/5}}
---
name: Obyra's Attendants
players:
  - {name: A, battlefield: [7 Island], hand: [Obyra's Attendants]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Desperate Parry, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, pt: 0/4}}
  - {by: A, cast: Obyra's Attendants}
  - {resolve: all}
  - {expect: {player: A, exile: []}}
---
name: Mycosynth Wellspring
players:
  - {name: A, battlefield: [Mycosynth Wellspring, 2 Plains], hand: [Disenchant]}
  - {name: B}
script:
  - {by: A, cast: Disenchant, targets: [Mycosynth Wellspring]}
  - {resolve: all}
  - {expect: {player: A, hand: [Plains]}}
---
name: Sandsteppe Outcast
players:
  - {name: A, battlefield: [3 Plains], hand: [Sandsteppe Outcast]}
  - {name: B}
script:
  - {by: A, option: 2}
  - {by: A, cast: Sandsteppe Outcast}
  - {resolve: all}
  - {expect: {card: Spirit, has: [flying]}}
---
name: Field Surgeon
players:
  - {name: A, battlefield: [{card: Field Surgeon, sick: true}, Hill Giant, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Field Surgeon, targets: [Hill Giant], pay: [Field Surgeon]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, damage: 2}}
---
name: Cartouche of Ambition
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Swamp], hand: [Cartouche of Ambition]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Cartouche of Ambition, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 2/2}}
  - {expect: {card: Grizzly Bears, pt: 3/3, has: [lifelink]}}
---
name: Murmuring Bosk
players:
  - {name: A, hand: [Murmuring Bosk, Bosk Banneret]}
  - {name: B}
script:
  - {by: A, play: Murmuring Bosk}
  - {by: A, activate: Murmuring Bosk, color: W, ability: 2}
  - {expect: {player: A, life: 19, mana: W}}
---
name: The Sea Devils
players:
  - {name: A, battlefield: [{card: The Sea Devils, counters: {lore: 2}}, Changeling Outcast]}
  - {name: B, battlefield: [Savannah Lions]}
script:
  - {advance: main1, of: A}
  - {resolve: all}
  - {by: A, attack: [[Changeling Outcast, B]]}
  - {advance: main2}
  - {expect: {card: Savannah Lions, zone: graveyard}}
---
name: Hired Torturer
players:
  - {name: A, battlefield: [Hired Torturer, 4 Swamp]}
  - {name: B, hand: [Grizzly Bears]}
script:
  - {by: A, activate: Hired Torturer, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18, hand_size: 1}}
---
name: Skystreak Engineer
players:
  - {name: A, battlefield: [Skystreak Engineer, 10 Island]}
  - {name: B}
script:
  - {by: A, activate: Skystreak Engineer}
  - {resolve: all}
  - {by: A, activate: Skystreak Engineer, refused: true}
  - {expect: {card: Skystreak Engineer, pt: 3/5}}
---
name: Fatal Push
players:
  - {name: A, battlefield: [Mogg Fanatic, 2 Swamp], hand: [2 Fatal Push]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Fatal Push, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Fatal Push, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Kayla's Music Box
players:
  - {name: A, battlefield: [Kayla's Music Box, Plains], library: [Ornithopter]}
  - {name: B}
script:
  - {by: A, activate: Kayla's Music Box}
  - {resolve: all}
  - {advance: main1, of: A}
  - {by: A, cast: Ornithopter, refused: true}
  - {by: A, activate: Kayla's Music Box, ability: 2}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
---
name: Etched Familiar
players:
  - {name: A, battlefield: [Etched Familiar, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Etched Familiar]}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {expect: {player: B, life: 18}}
---
name: Animar
players:
  - {name: A, battlefield: [{card: "Animar, Soul of Elements", counters: {"+1/+1": 3}}, Mountain], hand: [Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {expect: {card: "Animar, Soul of Elements", pt: 5/5}}
---
name: Tamiyo's Compleation
players:
  - {name: A, battlefield: [4 Island], hand: [Tamiyo's Compleation]}
  - {name: B, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {by: A, cast: Tamiyo's Compleation, targets: [Bonesplitter]}
  - {resolve: all}
  - {expect: {card: Bonesplitter, tapped: true, attached_to: null}}
---
name: Streaking Oilgorger
players:
  - {name: A, battlefield: [5 Swamp], hand: [Streaking Oilgorger]}
  - {name: B}
script:
  - {by: A, cast: Streaking Oilgorger}
  - {resolve: all}
  - {by: A, attack: [[Streaking Oilgorger, B]]}
  - {advance: main2}
  - {advance: main1, of: A}
  - {by: A, attack: [[Streaking Oilgorger, B]]}
  - {advance: main2}
  - {advance: main1, of: A}
  - {by: A, attack: [[Streaking Oilgorger, B]]}
  - {advance: main2}
  - {advance: main1, of: A}
  - {expect: {player: A, life: 20}}
  - {expect: {card: Streaking Oilgorger, has: [lifelink]}}
---
name: Feast of Flesh
players:
  - {name: A, battlefield: [Swamp], hand: [{card: Feast of Flesh, as: f}]}
  - {name: B, battlefield: [Hill Giant], graveyard: [Feast of Flesh]}
script:
  - {by: A, cast: f, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {expect: {card: Hill Giant, damage: 2}}
---
name: Sphinx of Clear Skies
players:
  - {name: A, battlefield: [Sphinx of Clear Skies, Island, Forest], library: [Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: B, pile: [Grizzly Bears]}
  - {by: A, take: Hill Giant}
  - {by: A, attack: [[Sphinx of Clear Skies, B]]}
  - {advance: main2}
  - {expect: {player: A, hand: [Hill Giant], graveyard: [Grizzly Bears]}}
---
name: Fangren Marauder
players:
  - {name: A, battlefield: [Fangren Marauder, {token: Treasure}]}
  - {name: B}
script:
  - {by: A, activate: Treasure, color: G}
  - {resolve: all}
  - {expect: {player: A, life: 25}}
---
name: Dragoon's Lance
players:
  - {name: A, battlefield: [2 Plains], hand: [Dragoon's Lance]}
  - {name: B}
script:
  - {by: A, cast: Dragoon's Lance}
  - {resolve: all}
  - {expect: {card: Hero, pt: 2/1, has: [flying], is: [Knight]}}
---
name: Rootwater Thief
players:
  - {name: A, battlefield: [Rootwater Thief, 2 Island]}
  - {name: B, library: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, attack: [[Rootwater Thief, B]]}
  - {advance: main2}
  - {expect: {player: B, exile: [Grizzly Bears]}}
---
name: Moonsnare Prototype
players:
  - {name: A, battlefield: [Moonsnare Prototype, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Moonsnare Prototype, pay: [Grizzly Bears]}
  - {expect: {player: A, mana: C}}
---
name: Firefiend Elemental
players:
  - {name: A, battlefield: [Firefiend Elemental]}
  - {name: B}
script:
  - {by: A, attack: [[Firefiend Elemental, B]]}
  - {advance: main1, of: A}
  - {by: A, attack: [[Firefiend Elemental, B]]}
  - {advance: main2}
  - {expect: {card: Firefiend Elemental, pt: 4/3}}
---
name: Wishclaw Talisman
players:
  - {name: A, battlefield: [{card: Wishclaw Talisman, counters: {wish: 3}}, Swamp], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, activate: Wishclaw Talisman}
  - {resolve: all}
  - {expect: {card: Wishclaw Talisman, controller: B}}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Archangel's Light
players:
  - {name: A, battlefield: [8 Plains], hand: [Archangel's Light], graveyard: [3 Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Archangel's Light}
  - {resolve: all}
  - {expect: {player: A, life: 26, library_size: 23}}
---
name: Rundvelt Hordemaster
players:
  - {name: A, battlefield: [Rundvelt Hordemaster, 2 Mountain], hand: [Lightning Bolt], library: [Raging Goblin]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Rundvelt Hordemaster]}
  - {resolve: all}
  - {by: A, cast: Raging Goblin}
  - {resolve: all}
---
name: Smothering Abomination
players:
  - {name: A, battlefield: [Smothering Abomination]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Shoot Down
players:
  - {name: A, battlefield: [4 Forest], hand: [Shoot Down]}
  - {name: B, battlefield: [Grizzly Bears, Sol Ring]}
script:
  - {by: A, cast: Shoot Down, targets: [Grizzly Bears], refused: true}
  - {by: A, cast: Shoot Down, targets: [Sol Ring]}
  - {resolve: all}
---
name: Manifestation Sage
players:
  - {name: A, battlefield: [4 Forest], hand: [Manifestation Sage, 2 Island]}
  - {name: B}
script:
  - {by: A, cast: Manifestation Sage}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 2/2}}
---
name: Arrester's Zeal
players:
  - {name: A, battlefield: [Grizzly Bears, Plains], hand: [Arrester's Zeal]}
  - {name: B}
script:
  - {by: A, cast: Arrester's Zeal, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4, has: [flying]}}
---
name: Freewind Equenaut
players:
  - {name: A, battlefield: [Freewind Equenaut, {card: Fear, attached_to: Freewind Equenaut}]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {advance: main1}
  - {by: B, attack: [[Grizzly Bears, A]]}
  - {by: A, activate: Freewind Equenaut, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Merfolk Wayfinder
players:
  - {name: A, battlefield: [3 Island], hand: [Merfolk Wayfinder], library: [Island, Grizzly Bears, Steam Vents]}
  - {name: B}
script:
  - {by: A, cast: Merfolk Wayfinder}
  - {resolve: all}
  - {expect: {player: A, library_top: [Plains], hand_size: 2}}
---
name: Ring of Immortals
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Ring of Immortals, Grizzly Bears, 3 Forest]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {by: B, activate: Ring of Immortals, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Song of the Dryads
players:
  - {name: A, battlefield: [3 Forest], hand: [Song of the Dryads]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Song of the Dryads, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, lacks: [flying], is: [Land, Forest], is_not: [Creature, white, Angel]}}
  - {by: B, activate: Serra Angel}
  - {expect: {player: B, mana: G}}
---
name: Waiting in the Weeds
players:
  - {name: A, battlefield: [3 Forest], hand: [Waiting in the Weeds]}
  - {name: B, battlefield: [2 Forest]}
script:
  - {by: A, cast: Waiting in the Weeds}
  - {resolve: all}
  - {expect: {player: A, count: {Cat: 0}}}
  - {expect: {player: B, count: {Cat: 2}}}
---
name: Kate Stewart
players:
  - {name: A, battlefield: [Kate Stewart, 3 Plains], hand: [Four Knocks]}
  - {name: B}
script:
  - {by: A, cast: Four Knocks}
  - {resolve: all}
  - {expect: {player: A, count: {Soldier: 1}}}
---
name: Gideon's Resolve
players:
  - {name: A, battlefield: [5 Plains], hand: [Gideon's Resolve], graveyard: ["Gideon, Martial Paragon"]}
  - {name: B}
script:
  - {by: A, cast: Gideon's Resolve}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Thundermaw Hellkite
players:
  - {name: A, battlefield: [5 Mountain], hand: [Thundermaw Hellkite]}
  - {name: B, battlefield: [Serra Angel, Grizzly Bears]}
script:
  - {by: A, cast: Thundermaw Hellkite}
  - {resolve: all}
  - {expect: {card: Serra Angel, tapped: true, damage: 1}}
  - {expect: {card: Grizzly Bears, tapped: false}}
---
name: Scythe of the Wretched
players:
  - {name: A, battlefield: [Hill Giant, {card: Scythe of the Wretched, attached_to: Hill Giant}]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, block: [[Grizzly Bears, Hill Giant]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, controller: A, pt: 4/4}}
---
name: Oviya
players:
  - {name: A, battlefield: ["Oviya, Automech Artisan", Forest], hand: [Ornithopter]}
  - {name: B}
script:
  - {by: A, activate: "Oviya, Automech Artisan"}
  - {resolve: all}
  - {expect: {card: Ornithopter, pt: 2/4}}
---
name: Tymna
players:
  - {name: A, battlefield: [Tymna the Weaver]}
  - {name: B}
script:
  - {by: A, attack: [[Tymna the Weaver, B]]}
  - {advance: main2}
  - {resolve: all}
  - {expect: {player: A, life: 21, hand_size: 1}}
---
name: Goblin Diplomats
players:
  - {name: A, battlefield: [Goblin Diplomats, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Goblin Diplomats}
  - {resolve: all}
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Grizzly Bears, B]]}
---
name: Roots
players:
  - {name: A, battlefield: [{card: Roots, attached_to: Grizzly Bears}, Island], hand: [Jump]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Jump, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Roots, zone: graveyard}}
---
name: Fleeting Spirit
players:
  - {name: A, battlefield: [Fleeting Spirit], hand: [Island]}
  - {name: B}
script:
  - {by: A, activate: Fleeting Spirit, pay: [Island], ability: 2}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Fleeting Spirit, zone: battlefield}}
---
name: Char
players:
  - {name: A, battlefield: [3 Mountain], hand: [Char]}
  - {name: B}
script:
  - {by: A, cast: Char, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
  - {expect: {player: B, life: 16}}
---
name: Gravebind
players:
  - {name: A, battlefield: [Restless Dead, 2 Swamp, Mountain], hand: [Gravebind, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Restless Dead}
  - {resolve: all}
  - {by: A, cast: Gravebind, targets: [Restless Dead]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Restless Dead]}
  - {resolve: all}
  - {expect: {card: Restless Dead, zone: graveyard}}
---
name: Ravenous Gigamole
players:
  - {name: A, battlefield: [4 Swamp], hand: [Ravenous Gigamole]}
  - {name: B}
script:
  - {by: A, cast: Ravenous Gigamole}
  - {resolve: all}
  - {expect: {card: Ravenous Gigamole, pt: 3/4}}
---
name: Restless Cottage
players:
  - {name: A, battlefield: [Restless Cottage, Swamp, 3 Forest]}
  - {name: B, graveyard: [Grizzly Bears]}
script:
  - {by: A, activate: Restless Cottage, ability: 2}
  - {resolve: all}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, attack: [[Restless Cottage, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 16, exile: [Grizzly Bears]}}
  - {expect: {player: A, count: {Food: 1}}}
---
name: Phoenix of Ash
players:
  - {name: A, battlefield: [4 Mountain], graveyard: [Phoenix of Ash, 3 Island]}
  - {name: B}
script:
  - {by: A, cast: Phoenix of Ash, pay: [Island, Island, Island]}
  - {resolve: all}
  - {expect: {card: Phoenix of Ash, pt: 3/3}}
---
name: Loafing Giant
players:
  - {name: A, battlefield: [Loafing Giant]}
  - {name: B}
script:
  - {by: A, attack: [[Loafing Giant, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 20}}
---
name: Domri's Ambush
players:
  - {name: A, battlefield: [Grizzly Bears, Mountain, Forest], hand: [Domri's Ambush]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Domri's Ambush, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Tourach's Canticle
players:
  - {name: A, battlefield: [4 Swamp], hand: [Tourach's Canticle]}
  - {name: B, hand: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Tourach's Canticle, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 0}}
---
name: Chromium
players:
  - {name: A, battlefield: ["Chromium, the Mutable"], hand: [Island]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Chromium, the Mutable", pay: [Island]}
  - {resolve: all}
  - {expect: {card: "Chromium, the Mutable", pt: 1/1, has: [hexproof], lacks: [flying]}}
  - {by: A, attack: [["Chromium, the Mutable", B]]}
  - {by: B, block: [[Grizzly Bears, "Chromium, the Mutable"]], refused: true}
---
name: Salvage Titan
players:
  - {name: A, graveyard: [Salvage Titan, 3 Ornithopter]}
  - {name: B}
script:
  - {by: A, activate: Salvage Titan, pay: [Ornithopter, Ornithopter, Ornithopter]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Disciple of Deceit
players:
  - {name: A, battlefield: [{card: Disciple of Deceit, tapped: true}], hand: [Grizzly Bears], library: [Manakin]}
  - {name: B}
script:
  - {by: A, choose: [Manakin]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, hand: [Manakin]}}
---
name: Dauthi Mindripper
players:
  - {name: A, battlefield: [Dauthi Mindripper]}
  - {name: B, hand: [3 Island]}
script:
  - {by: A, attack: [[Dauthi Mindripper, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 20, hand_size: 0}}
---
name: Deekah
players:
  - {name: A, battlefield: ["Deekah, Fractal Theorist", 3 Island], hand: [Braingeyser]}
  - {name: B}
script:
  - {by: A, cast: Braingeyser, targets: [A], x: 1}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 3/3}}
---
name: Bloodchief's Thirst
players:
  - {name: A, battlefield: [4 Swamp], hand: [Bloodchief's Thirst]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Bloodchief's Thirst, targets: [Serra Angel], refused: true}
  - {by: A, cast: Bloodchief's Thirst, targets: [Serra Angel], kicked: true}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Culling Dais
players:
  - {name: A, battlefield: [{card: Culling Dais, counters: {charge: 2}}, Forest]}
  - {name: B}
script:
  - {by: A, activate: Culling Dais, ability: 2}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Arc Blade
players:
  - {name: A, exile: [{card: Arc Blade, counters: {time: 1}}]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {card: Arc Blade, counters: {time: 3}, zone: exile}}
---
name: Briar Shield
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Briar Shield, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, activate: Briar Shield}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
---
name: Eye Spy
players:
  - {name: A, battlefield: [Island], hand: [Eye Spy]}
  - {name: B, library: [Grizzly Bears]}
script:
  - {by: A, cast: Eye Spy, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Grizzly Bears]}}
---
name: Primal Command
players:
  - {name: A, battlefield: [5 Forest], hand: [Primal Command]}
  - {name: B, battlefield: [Sol Ring], graveyard: [Grizzly Bears]}
script:
  - {by: A, cast: Primal Command, targets: [Sol Ring, B], mode: [2, 3]}
  - {resolve: all}
  - {expect: {player: B, library_size: 22}}
---
name: Rivalry
players:
  - {name: A, battlefield: [Rivalry, Mountain]}
  - {name: B, battlefield: [2 Forest]}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, life: 20}}
---
name: Undying Evil
players:
  - {name: A, battlefield: [Grizzly Bears, Swamp, Mountain], hand: [Undying Evil, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Undying Evil, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Typhoon
players:
  - {name: A, battlefield: [Island, 2 Forest], hand: [Typhoon]}
  - {name: B, battlefield: [2 Island]}
script:
  - {by: A, cast: Typhoon}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Unquestioned Authority
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Unquestioned Authority, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]], refused: true}
---
name: Take It Back
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [3 Island], hand: [Spellscorn Coven]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Take It Back, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: A, hand: [Lightning Bolt]}}
---
name: Myojin of Life's Web
players:
  - {name: A, battlefield: [9 Forest], hand: [Myojin of Life's Web, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Myojin of Life's Web}
  - {resolve: all}
  - {expect: {card: Myojin of Life's Web, has: [indestructible]}}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, activate: Myojin of Life's Web}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Baral's Expertise
players:
  - {name: A, battlefield: [5 Island], hand: [Baral's Expertise, Serra Angel]}
  - {name: B, battlefield: [Sol Ring]}
script:
  - {by: A, cast: Baral's Expertise, targets: [Sol Ring]}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: hand}}
  - {expect: {player: B, hand: [Sol Ring]}}
---
name: Energy Arc
players:
  - {name: A, battlefield: [Grizzly Bears, Plains, Island], hand: [Energy Arc]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: A, cast: Energy Arc, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: B, life: 20}}
---
name: Weaker creatures cannot block it
players:
  - {name: A, battlefield: [Battering Wurm]}
  - {name: B, battlefield: [Grizzly Bears, Serra Angel]}
script:
  - {by: A, attack: [[Battering Wurm, B]]}
  - {by: B, block: [[Grizzly Bears, Battering Wurm]], refused: true}
  - {by: B, block: [[Serra Angel, Battering Wurm]]}
---
name: Gratuitous Violence
players:
  - {name: A, battlefield: [Gratuitous Violence, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 16}}
---
name: Bag of Holding
players:
  - {name: A, battlefield: [Bag of Holding, 6 Forest], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Bag of Holding}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {advance: upkeep, of: A}
  - {by: A, activate: Bag of Holding, ability: 2}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Earthbind
players:
  - {name: A, battlefield: [Mountain], hand: [Earthbind]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Earthbind, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, damage: 2, lacks: [flying]}}
---
name: Slave of Bolas
players:
  - {name: A, battlefield: [Swamp, 4 Mountain], hand: [Slave of Bolas]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Slave of Bolas, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 18, graveyard: [Grizzly Bears]}}
---
name: Invert the Skies
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Island, Forest], hand: [Invert the Skies]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Invert the Skies}
  - {resolve: all}
  - {expect: {card: Serra Angel, lacks: [flying]}}
  - {expect: {card: Grizzly Bears, has: [flying]}}
---
name: Skilled Animator
players:
  - {name: A, battlefield: [Sol Ring, 3 Island, Mountain], hand: [Skilled Animator, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Skilled Animator}
  - {resolve: all}
  - {expect: {card: Sol Ring, pt: 5/5}}
  - {by: A, cast: Lightning Bolt, targets: [Skilled Animator]}
  - {resolve: all}
  - {expect: {card: Sol Ring, is_not: [Creature]}}
---
name: Gossip's Talent
players:
  - {name: A, battlefield: [Gossip's Talent, Grizzly Bears, 6 Island]}
  - {name: B}
script:
  - {by: A, activate: Gossip's Talent}
  - {resolve: all}
  - {by: A, activate: Gossip's Talent, ability: 2}
  - {resolve: all}
  - {by: A, choose: []}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, tapped: false}}
  - {expect: {player: B, life: 18}}
---
name: Single Combat
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 5 Plains], hand: [Single Combat, Ornithopter]}
  - {name: B, battlefield: [Serra Angel, Wall of Stone]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: B, choose: [Serra Angel]}
  - {by: A, cast: Single Combat}
  - {resolve: all}
  - {expect: {player: A, count: {Hill Giant: 0, Grizzly Bears: 1}}}
  - {expect: {player: B, battlefield: [Serra Angel]}}
  - {by: A, cast: Ornithopter, refused: true}
---
name: Phantasmal Sphere
players:
  - {name: A, battlefield: [{card: Phantasmal Sphere, counters: {"+1/+1": 1}}]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Orb, controller: B, pt: 2/2}}
---
name: Burn Away
players:
  - {name: A, battlefield: [5 Mountain], hand: [Burn Away]}
  - {name: B, battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
script:
  - {by: A, cast: Burn Away, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, exile: [Grizzly Bears, Hill Giant]}}
---
name: Discreet Retreat
players:
  - {name: A, battlefield: [Swamp, {card: Discreet Retreat, attached_to: Swamp}], hand: [2 Prickly Boggart]}
  - {name: B}
script:
  - {by: A, activate: Swamp, color: B, ability: 2}
  - {by: A, cast: Prickly Boggart}
  - {resolve: all}
  - {by: A, cast: Prickly Boggart}
  - {resolve: all}
  - {expect: {player: A, life: 19, hand_size: 1}}
---
name: Gideon's Defeat
players:
  - {name: A, battlefield: [Serra Angel]}
  - {name: B, battlefield: [Plains], hand: [Gideon's Defeat]}
script:
  - {by: A, attack: [[Serra Angel, B]]}
  - {by: B, cast: Gideon's Defeat, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
  - {expect: {card: Serra Angel, zone: exile}}
---
name: Lim-Dul the Necromancer
players:
  - {name: A, battlefield: [Lim-Dûl the Necromancer, 2 Swamp, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: A, is: [Zombie, Bear]}}
---
name: Spring-Loaded Sawblades
players:
  - {name: A, battlefield: [Spring-Loaded Sawblades, 4 Plains], graveyard: [Ornithopter]}
  - {name: B}
script:
  - {by: A, activate: Spring-Loaded Sawblades, pay: [Ornithopter]}
  - {resolve: all}
  - {expect: {card: Spring-Loaded Sawblades, face: back}}
---
name: Silent-Blade Oni
players:
  - {name: A, battlefield: [Grizzly Bears, Island, 5 Swamp], hand: [Silent-Blade Oni]}
  - {name: B, hand: [Serra Angel]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: []}
  - {by: A, activate: Silent-Blade Oni, pay: [Grizzly Bears]}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: B, life: 14}}
  - {expect: {card: Serra Angel, controller: A}}
---
name: Fractal Harness
players:
  - {name: A, battlefield: [5 Forest], hand: [Fractal Harness]}
  - {name: B}
script:
  - {by: A, cast: Fractal Harness, x: 2}
  - {resolve: all}
  - {advance: main1, of: A}
  - {by: A, attack: [[Fractal, B]]}
  - {resolve: all}
  - {expect: {card: Fractal, pt: 4/4}}
---
name: Saskia
players:
  - {name: A, battlefield: [Plains, Swamp, Mountain, Forest], hand: [Saskia the Unyielding]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Saskia the Unyielding}
  - {resolve: all}
  - {by: A, attack: [[Saskia the Unyielding, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 14}}
---
name: Anti-Venom
players:
  - {name: A, battlefield: ["Anti-Venom, Horrifying Healer", Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: ["Anti-Venom, Horrifying Healer"]}
  - {resolve: all}
  - {expect: {card: "Anti-Venom, Horrifying Healer", damage: 0, pt: 8/8}}
---
name: Axgard Artisan
players:
  - {name: A, battlefield: [Axgard Artisan, 2 Forest], hand: [2 Battlegrowth]}
  - {name: B}
script:
  - {by: A, cast: Battlegrowth, targets: [Axgard Artisan]}
  - {resolve: all}
  - {by: A, cast: Battlegrowth, targets: [Axgard Artisan]}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 1}}}
---
name: Cabal Conditioning
players:
  - {name: A, battlefield: [Grizzly Bears, 7 Swamp], hand: [Cabal Conditioning]}
  - {name: B, hand: [3 Island]}
script:
  - {by: A, cast: Cabal Conditioning, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1}}
---
name: Necromantic Selection
players:
  - {name: A, battlefield: [7 Swamp], hand: [Necromantic Selection]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Necromantic Selection}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: A, is: [Zombie, black]}}
---
name: Breaking Point
players:
  - {name: A, battlefield: [3 Mountain], hand: [Breaking Point]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, may: false}
  - {by: B, may: true}
  - {by: A, cast: Breaking Point}
  - {resolve: all}
  - {expect: {player: B, life: 14, battlefield: [Grizzly Bears]}}
---
name: Octomancer
players:
  - {name: A, battlefield: [4 Island, Forest], hand: [Octomancer]}
  - {name: B}
script:
  - {by: A, cast: Octomancer, with: [gift]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, count: {Octopus: 1}}}
  - {expect: {player: B, count: {Octopus: 1}}}
---
name: Emberwilde Captain
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [2 Island]}
  - {name: B, battlefield: [Emberwilde Captain], monarch: true}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
---
name: Mercurial Spelldancer
players:
  - {name: A, battlefield: [{card: Mercurial Spelldancer, counters: {oil: 1}}, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, attack: [[Mercurial Spelldancer, B]]}
  - {advance: main2}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
---
name: Heartless Hidetsugu
players:
  - {name: A, battlefield: [Heartless Hidetsugu], life: 7}
  - {name: B}
script:
  - {by: A, activate: Heartless Hidetsugu}
  - {resolve: all}
  - {expect: {player: A, life: 4}}
  - {expect: {player: B, life: 10}}
---
name: Zoanthrope
players:
  - {name: A, battlefield: [6 Island, Mountain], hand: [Zoanthrope]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Zoanthrope, x: 5}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
  - {expect: {player: A, hand_size: 1}}
---
name: Polar Kraken
players:
  - {name: A, battlefield: [{card: Polar Kraken, counters: {age: 1}}, Island]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Island]}}
---
name: Retromancer
players:
  - {name: A, battlefield: [Prodigal Pyromancer]}
  - {name: B, battlefield: [Retromancer]}
script:
  - {by: A, activate: Prodigal Pyromancer, targets: [Retromancer]}
  - {resolve: all}
  - {expect: {player: A, life: 17}}
---
name: Mockingbird
players:
  - {name: A, battlefield: [2 Island], hand: [Mockingbird]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Mockingbird, x: 1}
  - {resolve: all}
  - {expect: {card: Mockingbird, pt: 2/2, has: [flying]}}
---
name: Shantotto
players:
  - {name: A, battlefield: ["Shantotto, Tactician Magician", 5 Island], hand: [Jace's Ingenuity]}
  - {name: B}
script:
  - {by: A, cast: Jace's Ingenuity}
  - {resolve: all}
  - {expect: {player: A, hand_size: 4}}
  - {expect: {card: "Shantotto, Tactician Magician", pt: 5/4}}
---
name: Circle of Protection
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, activate: "Circle of Protection: Red"}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Malicious Eclipse
players:
  - {name: A, battlefield: [Savannah Lions, 3 Swamp], hand: [Malicious Eclipse]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Malicious Eclipse}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {expect: {card: Savannah Lions, zone: graveyard}}
---
name: Ingenuity Engine
players:
  - {name: A, battlefield: [7 Forest], hand: [Ingenuity Engine], library: [Island, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Ingenuity Engine}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Tandem Lookout
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Island], hand: [Tandem Lookout]}
  - {name: B}
script:
  - {by: A, cast: Tandem Lookout}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: A, hand_size: 1}}
