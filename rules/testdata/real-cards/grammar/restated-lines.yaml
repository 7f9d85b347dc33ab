name: Mirkwood Bats sees a token made and sacrificed
players:
  - {name: A, battlefield: [Mirkwood Bats, 2 Plains, Plains], hand: [Thraben Inspector]}
  - {name: B}
script:
  - {by: A, cast: Thraben Inspector}
  - {resolve: all}
  - {by: A, activate: Clue}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Incubation Druid makes three with a counter
players:
  - {name: A, battlefield: [{card: Incubation Druid, counters: {"+1/+1": 1}}, Mountain]}
  - {name: B}
script:
  - {by: A, activate: Incubation Druid, color: R}
  - {expect: {player: A, mana: RRR}}
---
name: Selvala, Heart of the Wilds draws only for the sole greatest power
players:
  - {name: A, battlefield: ["Selvala, Heart of the Wilds", 2 Forest, 4 Mountain], hand: [Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Harmonic Prodigy leaves an opponent's Shaman alone
players:
  - {name: A, hand: [Elvish Visionary], battlefield: [2 Forest]}
  - {name: B, battlefield: [Harmonic Prodigy]}
script:
  - {by: A, cast: Elvish Visionary}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Sword of Hearth and Home returns the creature with the land
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, {card: Sword of Hearth and Home, attached_to: Grizzly Bears}], library: [Island]}
  - {name: B}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Island]}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {card: Hill Giant, zone: battlefield, tapped: false}}
  - {expect: {card: Island, zone: battlefield}}
---
name: Urza, Lord High Artificer exiles the top card to play
players:
  - {name: A, battlefield: ["Urza, Lord High Artificer", 5 Island], library: [Craw Wurm], filler: 0}
  - {name: B}
script:
  - {by: A, activate: "Urza, Lord High Artificer", ability: 2}
  - {resolve: all}
  - {by: A, cast: Craw Wurm}
---
name: Myr Battlesphere grows and burns by the Myr tapped
players:
  - {name: A, battlefield: [Myr Battlesphere, 2 Gold Myr]}
  - {name: B}
script:
  - {by: A, choose: [Gold Myr, Gold Myr]}
  - {by: A, attack: [[Myr Battlesphere, B]]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {card: Myr Battlesphere, pt: 6/7}}
---
name: Unbargained, Beseech the Mirror puts the card into your hand
players:
  - {name: A, hand: [Beseech the Mirror], library: [Craw Wurm], battlefield: [4 Swamp]}
  - {name: B}
script:
  - {by: A, choose: [Craw Wurm]}
  - {by: A, cast: Beseech the Mirror}
  - {resolve: all}
  - {expect: {player: A, hand: [Craw Wurm]}}
---
name: Bargained, Beseech the Mirror casts a small card
players:
  - {name: A, battlefield: [Ornithopter, 4 Swamp], hand: [Beseech the Mirror], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Beseech the Mirror, with: [bargain], pay: [Ornithopter]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Arni Brokenbrow outdoes the strongest
players:
  - {name: A, battlefield: [Arni Brokenbrow, Craw Wurm, Mountain]}
  - {name: B}
script:
  - {by: A, attack: [[Arni Brokenbrow, B]]}
  - {by: A, activate: Arni Brokenbrow}
  - {resolve: all}
  - {expect: {card: Arni Brokenbrow, pt: 7/3}}
---
name: Creepy Puppeteer makes its one companion 4/3
players:
  - {name: A, battlefield: [Creepy Puppeteer, Llanowar Elves, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Creepy Puppeteer, B], [Llanowar Elves, B]]}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, pt: 4/3}}
  - {expect: {card: Grizzly Bears, pt: 2/2}}
---
name: Alania, Divergent Storm copies only the first instant
players:
  - {name: A, battlefield: ["Alania, Divergent Storm", 2 Mountain], hand: [2 Shock]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 14, hand_size: 1}}
---
name: With ferocious, Savage Punch adds two first
players:
  - {name: A, battlefield: [Grizzly Bears, Craw Wurm, 2 Forest], hand: [Savage Punch]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Savage Punch, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
---
name: Magnanimous Magistrate pays a creature's mana value in counters
players:
  - {name: A, battlefield: [{card: Magnanimous Magistrate, counters: {reprieve: 5}}, Grizzly Bears, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Magnanimous Magistrate, counters: {reprieve: 3}}}
---
name: The token of Ozox, the Clattering King brings him back
players:
  - {name: A, battlefield: ["Ozox, the Clattering King", 2 Mountain], hand: [2 Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: ["Ozox, the Clattering King"]}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [Skeleton]}
  - {resolve: all}
  - {expect: {card: "Ozox, the Clattering King", zone: hand}}
---
name: Relic Axe gives a Warrior more
players:
  - {name: A, battlefield: [Elvish Warrior, {card: Relic Axe, attached_to: Elvish Warrior}]}
  - {name: B}
script:
  - {expect: {card: Elvish Warrior, pt: 4/4}}
---
name: Dragon's Fire deals a chosen Dragon's power
players:
  - {name: A, battlefield: [Shivan Dragon, 2 Mountain], hand: [Dragon's Fire]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Dragon's Fire, targets: [Serra Angel], pay: [Shivan Dragon]}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Treasure Keeper puts an uncast card on the bottom
players:
  - {name: A, battlefield: [Treasure Keeper, 3 Swamp], hand: [Murder], library: [Craw Wurm, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Murder, targets: [Treasure Keeper]}
  - {resolve: all}
  - {expect: {player: A, library_top: [Plains], library_size: 22}}
---
name: Accumulate Wisdom takes all with three Lessons
players:
  - {name: A, hand: [Accumulate Wisdom], graveyard: [3 Airbending Lesson], battlefield: [2 Island]}
  - {name: B}
script:
  - {by: A, cast: Accumulate Wisdom}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: The Blue Spirit gives flash to one creature a turn
players:
  - {name: A, battlefield: [The Blue Spirit, 2 Forest], hand: [2 Llanowar Elves]}
  - {name: B}
script:
  - {advance: end}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {by: A, cast: Llanowar Elves, refused: true}
---
name: A great Banefire is neither countered nor prevented
players:
  - {name: A, hand: [Banefire], battlefield: [6 Mountain]}
  - {name: B, hand: [Counterspell, Healing Salve], battlefield: [2 Island, Plains]}
script:
  - {by: A, cast: Banefire, targets: [B], x: 5}
  - {by: B, cast: Counterspell, targets: [Banefire]}
  - {by: B, cast: Healing Salve, targets: [B], mode: 2}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
---
name: A small Banefire can be countered
players:
  - {name: A, hand: [Banefire], battlefield: [5 Mountain]}
  - {name: B, hand: [Counterspell], battlefield: [2 Island]}
script:
  - {by: A, cast: Banefire, targets: [B], x: 4}
  - {by: B, cast: Counterspell, targets: [Banefire]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: With an empty hand Demonfire is neither countered nor prevented
players:
  - {name: A, hand: [Demonfire], battlefield: [3 Mountain]}
  - {name: B, hand: [Counterspell, Healing Salve], battlefield: [2 Island, Plains]}
script:
  - {by: A, cast: Demonfire, targets: [B], x: 2}
  - {by: B, cast: Counterspell, targets: [Demonfire]}
  - {by: B, cast: Healing Salve, targets: [B], mode: 2}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Chandra's Phoenix returns for a red spell's damage
players:
  - {name: A, graveyard: [Chandra's Phoenix], hand: [Shock], battlefield: [Mountain]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {card: Chandra's Phoenix, zone: hand}}
---
name: Whirlpool Whelm puts on top after a won clash
players:
  - {name: A, hand: [Whirlpool Whelm], library: [Craw Wurm], battlefield: [2 Island]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, option: Top}
  - {by: B, option: Top}
  - {by: A, choose: []}
  - {by: B, choose: []}
  - {by: A, cast: Whirlpool Whelm, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: library}}
---
name: Whirlpool Whelm returns to hand after a lost clash
players:
  - {name: A, hand: [Whirlpool Whelm], battlefield: [2 Island]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, option: Top}
  - {by: B, option: Top}
  - {by: A, choose: []}
  - {by: B, choose: []}
  - {by: A, cast: Whirlpool Whelm, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: Jadelight Ranger explores twice
players:
  - {name: A, hand: [Jadelight Ranger], battlefield: [3 Forest]}
  - {name: B}
script:
  - {by: A, cast: Jadelight Ranger}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Homicidal Seclusion helps a lone creature
players:
  - {name: A, battlefield: [Homicidal Seclusion, Grizzly Bears]}
  - {name: B}
script:
  - {expect: {card: Grizzly Bears, pt: 5/3, has: [lifelink]}}
---
name: Deadly Wanderings helps neither of two
players:
  - {name: A, battlefield: [Deadly Wanderings, Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {expect: {card: Grizzly Bears, pt: 2/2}}
---
name: After a death Caravan Vigil puts the land onto the battlefield
players:
  - {name: A, battlefield: [Grizzly Bears, Mountain, Forest], hand: [Caravan Vigil, Shock], library: [Island]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, choose: [Island]}
  - {by: A, cast: Caravan Vigil}
  - {resolve: all}
  - {expect: {card: Island, zone: battlefield}}
---
name: Otherwise Caravan Vigil puts the land into your hand
players:
  - {name: A, hand: [Caravan Vigil], library: [Island], battlefield: [Forest]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, cast: Caravan Vigil}
  - {resolve: all}
  - {expect: {card: Island, zone: hand}}
---
name: Xathrid Gorgon petrifies for good
players:
  - {name: A, battlefield: [Xathrid Gorgon, 3 Swamp]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: Xathrid Gorgon, targets: [Llanowar Elves]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, activate: Llanowar Elves, refused: true}
  - {expect: {card: Llanowar Elves, is: [Artifact], has: [defender]}}
---
name: Phytotitan returns in its owner's upkeep
players:
  - {name: A, battlefield: [Phytotitan, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Phytotitan]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Phytotitan, zone: graveyard}}
  - {advance: main1, of: A}
  - {expect: {card: Phytotitan, zone: battlefield, tapped: true}}
---
name: Bounty of the Luxa alternates
players:
  - {name: A, battlefield: [Bounty of the Luxa]}
  - {name: B}
script:
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {card: Bounty of the Luxa, counters: {flood: 1}}}
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {player: A, mana: UGC}}
---
name: Desecrator Hag returns the strongest
players:
  - {name: A, hand: [Desecrator Hag], graveyard: [Grizzly Bears, Craw Wurm], battlefield: [4 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Desecrator Hag}
  - {resolve: all}
  - {expect: {player: A, hand: [Craw Wurm]}}
---
name: Sunforger casts what it finds
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Sunforger, attached_to: Grizzly Bears}, Mountain, Plains], library: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, choose: [Lightning Bolt]}
  - {by: A, choose: [B]}
  - {by: A, activate: Sunforger}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: The monkey of Kari Zev, Skyship Raider attacks and leaves
players:
  - {name: A, battlefield: ["Kari Zev, Skyship Raider"]}
  - {name: B}
script:
  - {by: A, attack: [["Kari Zev, Skyship Raider", B]]}
  - {advance: main2}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, count: {Monkey: 0}}}
---
name: Harsh Mentor spares mana abilities
players:
  - {name: A, battlefield: [Llanowar Elves, Prodigal Sorcerer]}
  - {name: B, battlefield: [Harsh Mentor]}
script:
  - {by: A, activate: Llanowar Elves}
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
---
name: Winding Constrictor adds to a player's counters
players:
  - {name: A, battlefield: [Winding Constrictor, Forest], hand: [Attune with Aether]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, cast: Attune with Aether}
  - {resolve: all}
  - {expect: {player: A, counters: {energy: 3}}}
---
name: Assembly-Worker helps another of its type
players:
  - {name: A, battlefield: [Assembly-Worker, Self-Assembler]}
  - {name: B}
script:
  - {by: A, activate: Assembly-Worker, targets: [Self-Assembler]}
  - {resolve: all}
  - {expect: {card: Self-Assembler, pt: 5/5}}
---
name: Devouring Greed drains more for each Spirit
players:
  - {name: A, battlefield: [Lantern Kami, 4 Swamp], hand: [Devouring Greed]}
  - {name: B}
script:
  - {by: A, cast: Devouring Greed, targets: [B], pay: [Lantern Kami]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
  - {expect: {player: A, life: 24}}
---
name: Skeleton Shard has a second price
players:
  - {name: A, battlefield: [Skeleton Shard, Swamp], graveyard: [Ornithopter]}
  - {name: B}
script:
  - {by: A, activate: Skeleton Shard, targets: [Ornithopter], ability: 2}
  - {resolve: all}
  - {expect: {card: Ornithopter, zone: hand}}
---
name: Foil takes an Island and another card
players:
  - {name: A, hand: [Grizzly Bears], battlefield: [2 Forest]}
  - {name: B, hand: [Foil, Island, Hill Giant]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Foil, targets: [Grizzly Bears], alternative: true, pay: [Island, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {player: B, hand: []}}
---
name: One Island does not pay for Foil twice
players:
  - {name: A, hand: [Grizzly Bears], battlefield: [2 Forest]}
  - {name: B, hand: [Foil, Island]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Foil, targets: [Grizzly Bears], alternative: true, refused: true}
---
name: Gift of Immortality returns the creature and then itself
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Gift of Immortality, attached_to: Grizzly Bears}, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Gift of Immortality, zone: graveyard}}
  - {advance: main1, of: B}
  - {expect: {card: Gift of Immortality, zone: battlefield}}
---
name: Muscle Burst counts Diligent Farmhand
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Forest], hand: [Muscle Burst], graveyard: [Diligent Farmhand]}
  - {name: B}
script:
  - {by: A, cast: Muscle Burst, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 6/6}}
---
name: Flame Burst counts Pardic Firecat
players:
  - {name: A, hand: [Flame Burst], graveyard: [Pardic Firecat], battlefield: [2 Mountain]}
  - {name: B}
script:
  - {by: A, cast: Flame Burst, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Hex Parasite grows by what it removes
players:
  - {name: A, battlefield: [Hex Parasite, 4 Swamp]}
  - {name: B, battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
script:
  - {by: A, number: 3}
  - {by: A, activate: Hex Parasite, targets: [Grizzly Bears], x: 3}
  - {resolve: all}
  - {expect: {card: Hex Parasite, pt: 3/1}}
  - {expect: {card: Grizzly Bears, pt: 2/2}}
---
name: Herald of Anafenza musters as it outlasts
players:
  - {name: A, battlefield: [Herald of Anafenza, 3 Plains]}
  - {name: B}
script:
  - {by: A, activate: Herald of Anafenza}
  - {resolve: all}
  - {expect: {player: A, count: {Warrior: 1}}}
---
name: Phyrexian Ingester takes on what it exiles
players:
  - {name: A, hand: [Phyrexian Ingester], battlefield: [7 Island]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, choose: [Craw Wurm]}
  - {by: A, cast: Phyrexian Ingester}
  - {resolve: all}
  - {expect: {card: Phyrexian Ingester, pt: 9/7}}
---
name: Lightning Coils discharges
players:
  - {name: A, battlefield: [{card: Lightning Coils, counters: {charge: 6}}]}
  - {name: B}
script:
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {expect: {player: A, count: {Elemental: 6}}}
---
name: Ichorid feeds on another black creature card
players:
  - {name: A, graveyard: [Ichorid, Walking Corpse]}
  - {name: B}
script:
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {expect: {card: Ichorid, zone: battlefield}}
  - {expect: {card: Walking Corpse, zone: exile}}
---
name: Zombie Assassin exiles itself with two cards
players:
  - {name: A, battlefield: [Zombie Assassin], graveyard: [Island, Swamp]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Zombie Assassin, targets: [Grizzly Bears], pay: [Island, Swamp]}
  - {resolve: all}
  - {expect: {card: Zombie Assassin, zone: exile}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {player: A, graveyard: []}}
---
name: Angelic Arbiter stays the attack of one who cast a spell
players:
  - {name: A, battlefield: [Grizzly Bears, Forest], hand: [Llanowar Elves]}
  - {name: B, battlefield: [Angelic Arbiter]}
script:
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
---
name: Boldwyr Heavyweights gives each opponent a creature
players:
  - {name: A, hand: [Boldwyr Heavyweights], battlefield: [4 Mountain]}
  - {name: B, library: [Craw Wurm]}
script:
  - {by: B, choose: [Craw Wurm]}
  - {by: A, cast: Boldwyr Heavyweights}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: battlefield, controller: B}}
---
name: Magnigoth Treefolk walks the lands that you have
players:
  - {name: A, battlefield: [Magnigoth Treefolk, Island]}
  - {name: B, battlefield: [Grizzly Bears, Island]}
script:
  - {by: A, attack: [[Magnigoth Treefolk, B]]}
  - {by: B, block: [[Grizzly Bears, Magnigoth Treefolk]], refused: true}
---
name: Devouring Rage adds for each Spirit
players:
  - {name: A, battlefield: [Grizzly Bears, Lantern Kami, 5 Mountain], hand: [Devouring Rage]}
  - {name: B}
script:
  - {by: A, cast: Devouring Rage, targets: [Grizzly Bears], pay: [Lantern Kami]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 8/2}}
---
name: Saw in Half halves the creature as it last was
players:
  - {name: A, battlefield: [{card: Hill Giant, counters: {+1/+1: 2}}, 3 Swamp], hand: [Saw in Half]}
  - {name: B}
script:
  - {by: A, cast: Saw in Half, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, count: {Giant: 2}}}
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {by: A, attack: [[Giant, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 17}}
---
name: Curse of Opulence rewards you and the attacker
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [{card: Curse of Opulence, attached_to: C}]}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, C], [Hill Giant, C]]}
  - {resolve: all}
  - {expect: {player: A, count: {Gold: 1}}}
  - {expect: {player: B, count: {Gold: 1}}}
---
name: Curse of Vitality rewards you and the attacker
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [{card: Curse of Vitality, attached_to: C}]}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, C], [Hill Giant, C]]}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {expect: {player: B, life: 22}}
---
name: Curse of Verbosity rewards you and the attacker
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [{card: Curse of Verbosity, attached_to: C}]}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, C], [Hill Giant, C]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, hand_size: 1}}
---
name: Curse of Disturbance rewards you and the attacker
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [{card: Curse of Disturbance, attached_to: C}]}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, C], [Hill Giant, C]]}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie: 1}}}
  - {expect: {player: B, count: {Zombie: 1}}}
---
name: Abundance digs for the kind that you choose
players:
  - {name: A, battlefield: [Abundance, Island], hand: [Reach Through Mists], library: [Island, Craw Wurm]}
  - {name: B}
script:
  - {by: A, option: Nonland}
  - {by: A, cast: Reach Through Mists}
  - {resolve: all}
  - {expect: {player: A, hand: [Craw Wurm]}}
---
name: Harvest Season finds a land for each tapped creature
players:
  - {name: A, battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant, 3 Forest], hand: [Harvest Season], library: [Island]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, cast: Harvest Season}
  - {resolve: all}
  - {expect: {card: Island, zone: battlefield, tapped: true}}
---
name: Curse of Bounty untaps the attacker's permanents
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [{card: Curse of Bounty, attached_to: C}, {card: Hill Giant, tapped: true}]}
  - {name: C, battlefield: [{card: Craw Wurm, tapped: true}]}
script:
  - {by: A, attack: [[Grizzly Bears, C]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, tapped: false}}
  - {expect: {card: Hill Giant, tapped: false}}
  - {expect: {card: Craw Wurm, tapped: true}}
---
name: Diabolic Servitude returns when its creature dies
players:
  - {name: A, battlefield: [Llanowar Elves, 4 Swamp, 2 Mountain], hand: [Diabolic Servitude, Shock, Lightning Bolt], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Diabolic Servitude}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - {resolve: all}
  - {expect: {card: Diabolic Servitude, zone: battlefield}}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {expect: {card: Diabolic Servitude, zone: hand}}
---
name: Diabolic Servitude takes its creature along
players:
  - {name: A, hand: [Diabolic Servitude, Disenchant], graveyard: [Grizzly Bears], battlefield: [4 Swamp, 2 Plains]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Diabolic Servitude}
  - {resolve: all}
  - {by: A, cast: Disenchant, targets: [Diabolic Servitude]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Sandstone Oracle draws the difference
players:
  - {name: A, hand: [Sandstone Oracle, Island], battlefield: [7 Plains]}
  - {name: B, hand: [Grizzly Bears, Hill Giant, Craw Wurm]}
script:
  - {by: A, cast: Sandstone Oracle}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Trove Warden gives back what it kept
players:
  - {name: A, battlefield: [Trove Warden, 3 Swamp], hand: [Island, Murder], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, play: Island}
  - {resolve: all}
  - {by: A, cast: Murder, targets: [Trove Warden]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
