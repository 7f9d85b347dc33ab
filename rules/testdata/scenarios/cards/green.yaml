name: Imaryll may damage its blocker as usual and its bonus is fixed as the trigger resolves
players:
  - {name: A, battlefield: [{card: "Imaryll, Elfhame Elite", as: imaryll}, Llanowar Elves]}
  - {name: B, battlefield: [Bushmeat Poacher, Taunting Elf, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, attack: [[imaryll, B]]}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - {by: B, block: [[Bushmeat Poacher, imaryll]]}
  - {expect: {card: imaryll, pt: 4/4}}
  - {by: A, may: false}
  - {advance: damage}
  - {expect: {player: B, life: 20, graveyard: [Lightning Bolt, Bushmeat Poacher]}}
---
name: Beast Whisperer draws before the creature resolves and even if it is countered
rule: ruling
players:
  - {name: A, battlefield: [Beast Whisperer, 2 Forest], hand: [Llanowar Elves, Wirewood Pride]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Llanowar Elves}
  - {expect: {stack: 2}}
  - {by: B, cast: Counterspell, targets: [Llanowar Elves]}
  - {resolve: all}
  - {by: A, cast: Wirewood Pride, targets: [Beast Whisperer]}
  - {resolve: all}
  - {expect: {player: A, hand: [Plains], graveyard: [Llanowar Elves, Wirewood Pride]}}
---
name: Broken Wings destroys an artifact or an enchantment or a flier and nothing else
players:
  - {name: A, battlefield: [9 Forest], hand: [3 Broken Wings]}
  - {name: B, battlefield: [Howling Golem, Crucible of Fire, Serra Angel, Thornweald Archer, Island]}
script:
  - {by: A, cast: Broken Wings, targets: [Thornweald Archer], refused: true}
  - {by: A, cast: Broken Wings, targets: [Island], refused: true}
  - {by: A, cast: Broken Wings, targets: [Howling Golem]}
  - {by: A, cast: Broken Wings, targets: [Crucible of Fire]}
  - {by: A, cast: Broken Wings, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Thornweald Archer, Island]}}
---
name: Dwynen's Elite brings a token only when its controller has another Elf
players:
  - {name: A, battlefield: [4 Forest], hand: [2 Dwynen's Elite]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, cast: Dwynen's Elite}
  - {resolve: 1}
  - {expect: {stack: 0}}
  - {by: A, cast: Dwynen's Elite}
  - {resolve: all}
  - {expect: {player: A, count: {Elf Warrior: 1}}}
  - {expect: {card: Elf Warrior, pt: 1/1}}
---
name: Dwynen's Elite brings no token if the other Elf dies in response
rule: "603.4"
players:
  - {name: A, battlefield: [Taunting Elf, 2 Forest], hand: [Dwynen's Elite]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Dwynen's Elite}
  - {resolve: 1}
  - {by: B, cast: Lightning Bolt, targets: [Taunting Elf]}
  - {resolve: all}
  - {expect: {player: A, count: {Elf Warrior: 0}}}
---
name: Elven Ambush counts its caster's Elves as it resolves
rule: ruling
players:
  - {name: A, battlefield: [3 Taunting Elf, 4 Forest], hand: [Elven Ambush]}
  - {name: B, battlefield: [Llanowar Elves, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Elven Ambush}
  - {by: B, cast: Lightning Bolt, targets: [Taunting Elf]}
  - {resolve: all}
  - {expect: {player: A, count: {Elf Warrior: 2}}}
---
name: Elvish Archdruid improves the other Elves but counts itself for mana that uses no stack
rule: ruling
players:
  - {name: A, battlefield: [Elvish Archdruid, Taunting Elf, {token: Elf Warrior}, Kor Duelist]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: Elvish Archdruid}
  - {expect: {stack: 0, priority: A}}
  - {expect: {player: A, mana: GGG}}
  - {expect: {card: Elvish Archdruid, pt: 2/2, tapped: true}}
  - {expect: {card: Taunting Elf, pt: 1/2}}
  - {expect: {card: Kor Duelist, pt: 1/1}}
  - {expect: {card: Llanowar Elves, pt: 1/1}}
---
name: Elvish Rejuvenator puts in a tapped land from the top five without using the land play
players:
  - {name: A, battlefield: [3 Forest], hand: [Elvish Rejuvenator, Island], library: [Overrun, Regrowth, Blaze, Swamp, Mountain, Zombify]}
  - {name: B}
script:
  - {by: A, choose: [Overrun]}
  - {by: A, choose: [Mountain]}
  - {by: A, cast: Elvish Rejuvenator}
  - {resolve: all}
  - {expect: {card: Mountain, zone: battlefield, tapped: true}}
  - {expect: {player: A, library_top: [Zombify, 20 Plains], library_size: 25}}
  - {by: A, play: Island}
---
name: Elvish Rejuvenator's controller may take no land
players:
  - {name: A, battlefield: [3 Forest], hand: [Elvish Rejuvenator]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Elvish Rejuvenator}
  - {resolve: all}
  - {expect: {player: A, battlefield: [3 Forest, Elvish Rejuvenator], library_size: 20}}
---
name: Elvish Skysweeper may sacrifice itself and destroys only a flier
players:
  - {name: A, battlefield: [{card: Elvish Skysweeper, sick: true}, 5 Forest]}
  - {name: B, battlefield: [Shivan Dragon, Thornweald Archer]}
script:
  - {by: A, activate: Elvish Skysweeper, targets: [Thornweald Archer], pay: [Elvish Skysweeper], refused: true}
  - {by: A, activate: Elvish Skysweeper, targets: [Shivan Dragon], pay: [Elvish Skysweeper]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Elvish Skysweeper]}}
  - {expect: {player: B, graveyard: [Shivan Dragon]}}
---
name: Elvish Visionary and Joraga Visionary each draw a card
players:
  - {name: A, battlefield: [6 Forest], hand: [Elvish Visionary, Joraga Visionary]}
  - {name: B}
script:
  - {by: A, cast: Elvish Visionary}
  - {resolve: all}
  - {by: A, cast: Joraga Visionary}
  - {resolve: all}
  - {expect: {player: A, hand: [2 Plains]}}
---
name: End-Raze Forerunners attacks at once and improves only the others already there
rule: ruling
players:
  - {name: A, battlefield: [Thorn Lieutenant, 9 Forest], hand: [End-Raze Forerunners, Llanowar Elves]}
  - {name: B, battlefield: [Kor Duelist]}
script:
  - {by: A, cast: End-Raze Forerunners}
  - {resolve: all}
  - {by: A, cast: Llanowar Elves}
  - {by: A, attack: [[End-Raze Forerunners, B]]}
  - {expect: {card: End-Raze Forerunners, pt: 7/7, tapped: false, has: [trample]}}
  - {expect: {card: Thorn Lieutenant, pt: 4/5, has: [vigilance, trample]}}
  - {expect: {card: Llanowar Elves, pt: 1/1, lacks: [vigilance, trample]}}
  - {expect: {card: Kor Duelist, pt: 1/1}}
---
name: Immaculate Magistrate counts Elves once as it resolves and can target any creature
rule: ruling
players:
  - {name: A, battlefield: [Immaculate Magistrate, 2 Taunting Elf, Kor Duelist]}
  - {name: B, battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
script:
  - {by: A, activate: Immaculate Magistrate, targets: [Kor Duelist]}
  - {by: B, cast: Lightning Bolt, targets: [Taunting Elf]}
  - {resolve: all}
  - {expect: {card: Immaculate Magistrate, tapped: true}}
  - {by: B, cast: Lightning Bolt, targets: [Taunting Elf]}
  - {advance: upkeep}
  - {expect: {card: Kor Duelist, pt: 3/3, counters: {"+1/+1": 2}}}
---
name: Invigorate cast for its mana gives nobody life
players:
  - {name: A, battlefield: [Taunting Elf, 3 Forest], hand: [Invigorate]}
  - {name: B}
script:
  - {by: A, cast: Invigorate, targets: [Taunting Elf]}
  - {resolve: all}
  - {expect: {card: Taunting Elf, pt: 4/5}}
  - {expect: {player: B, life: 20}}
---
name: Llanowar Elves and Llanowar Tribe tap for their mana
players:
  - {name: A, battlefield: [Llanowar Elves, Llanowar Tribe]}
  - {name: B}
script:
  - {by: A, activate: Llanowar Elves}
  - {by: A, activate: Llanowar Tribe}
  - {by: A, activate: Llanowar Elves, refused: true}
  - {by: A, activate: Llanowar Tribe, refused: true}
  - {expect: {player: A, mana: GGGG}}
---
name: Overrun misses a creature that arrives after it
rule: ruling
players:
  - {name: A, battlefield: [Thorn Lieutenant, 6 Forest], hand: [Overrun, Llanowar Elves]}
  - {name: B, battlefield: [Kor Duelist]}
script:
  - {by: A, cast: Overrun}
  - {resolve: all}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {expect: {card: Thorn Lieutenant, pt: 5/6, has: [trample]}}
  - {expect: {card: Llanowar Elves, pt: 1/1, lacks: [trample]}}
  - {expect: {card: Kor Duelist, pt: 1/1}}
---
name: Rabid Bite is one-sided and spills nothing with trample
players:
  - {name: A, battlefield: [End-Raze Forerunners, Taunting Elf, 2 Forest], hand: [Rabid Bite]}
  - {name: B, battlefield: [Gifted Aetherborn]}
script:
  - {by: A, cast: Rabid Bite, targets: [End-Raze Forerunners, Taunting Elf], refused: true}
  - {by: A, cast: Rabid Bite, targets: [Gifted Aetherborn, Taunting Elf], refused: true}
  - {by: A, cast: Rabid Bite, targets: [End-Raze Forerunners, Gifted Aetherborn]}
  - {resolve: all}
  - {expect: {player: B, life: 20, graveyard: [Gifted Aetherborn]}}
  - {expect: {card: End-Raze Forerunners, zone: battlefield, damage: 0}}
---
name: Rabid Bite deals nothing once the biter has gone
rule: ruling
players:
  - {name: A, battlefield: [Joraga Visionary, 2 Forest], hand: [Rabid Bite]}
  - {name: B, battlefield: [Kor Duelist, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Rabid Bite, targets: [Joraga Visionary, Kor Duelist]}
  - {by: B, cast: Lightning Bolt, targets: [Joraga Visionary]}
  - {resolve: all}
  - {expect: {card: Kor Duelist, zone: battlefield, damage: 0}}
---
name: Ram Through deals nothing to the player once either creature has gone
rule: ruling
players:
  - {name: A, battlefield: [End-Raze Forerunners, 4 Forest], hand: [2 Ram Through]}
  - {name: B, battlefield: [Kor Duelist, Kor Outfitter, 2 Plains], hand: [2 Swords to Plowshares]}
script:
  - {by: A, cast: Ram Through, targets: [End-Raze Forerunners, Kor Duelist]}
  - {by: B, cast: Swords to Plowshares, targets: [Kor Duelist]}
  - {resolve: all}
  - {by: A, cast: Ram Through, targets: [End-Raze Forerunners, Kor Outfitter]}
  - {by: B, cast: Swords to Plowshares, targets: [End-Raze Forerunners]}
  - {resolve: all}
  - {expect: {player: B, life: 21}}
  - {expect: {card: Kor Outfitter, zone: battlefield, damage: 0}}
---
name: Ram Through's excess ignores indestructible and lifelink gains for both parts
rule: ruling
players:
  - name: A
    battlefield: [{card: "Danitha Capashen, Paragon", as: danitha}, {card: Vow of Wildness, attached_to: danitha}, 2 Forest]
    hand: [Ram Through]
  - {name: B, battlefield: [Kor Outfitter, 2 Plains], hand: [Valorous Stance]}
script:
  - {by: A, cast: Ram Through, targets: [danitha, Kor Outfitter]}
  - {by: B, cast: Valorous Stance, mode: 1, targets: [Kor Outfitter]}
  - {resolve: all}
  - {expect: {card: Kor Outfitter, zone: battlefield, damage: 2}}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, life: 25}}
---
name: Regrowth returns any card of its caster's but not itself
players:
  - {name: A, battlefield: [2 Forest], hand: [Regrowth], graveyard: [Mountain]}
  - {name: B, graveyard: [Blaze]}
script:
  - {by: A, cast: Regrowth, targets: [Blaze], refused: true}
  - {by: A, cast: Regrowth, targets: [Regrowth], refused: true}
  - {by: A, cast: Regrowth, targets: [Mountain]}
  - {resolve: all}
  - {expect: {player: A, hand: [Mountain], graveyard: [Regrowth]}}
---
name: Sylvan Messenger takes every Elf card among the top four
players:
  - {name: A, battlefield: [4 Forest], hand: [Sylvan Messenger], library: [Taunting Elf, Elven Ambush, Serra Angel, Llanowar Tribe, Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Sylvan Messenger}
  - {resolve: all}
  - {expect: {player: A, hand: [Taunting Elf, Llanowar Tribe], library_top: [Llanowar Elves], library_size: 23}}
---
name: A flying Taunting Elf draws only the creatures that can reach it
players:
  - {name: A, battlefield: [Taunting Elf, {card: Vow of Flight, attached_to: Taunting Elf}, Llanowar Tribe]}
  - {name: B, battlefield: [Thornweald Archer, Kor Duelist]}
script:
  - {by: A, attack: [[Taunting Elf, B], [Llanowar Tribe, B]]}
  - {by: B, block: [[Thornweald Archer, Llanowar Tribe]], refused: true}
  - {by: B, block: [[Thornweald Archer, Taunting Elf], [Kor Duelist, Llanowar Tribe]]}
  - {advance: damage}
  - {expect: {player: A, graveyard: [Taunting Elf, Vow of Flight]}}
---
name: Thorn Lieutenant's token comes first and stays when the spell is countered
rule: ruling
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Thorn Lieutenant, 2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Thorn Lieutenant]}
  - {expect: {stack: 2}}
  - {by: B, cast: Counterspell, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Thorn Lieutenant, Elf Warrior, 2 Island]}}
---
name: Thorn Lieutenant pumps itself and ignores its controller's own spells
players:
  - {name: A, battlefield: [Thorn Lieutenant, 7 Forest], hand: [Wirewood Pride]}
  - {name: B}
script:
  - {by: A, activate: Thorn Lieutenant}
  - {by: A, cast: Wirewood Pride, targets: [Thorn Lieutenant]}
  - {resolve: all}
  - {expect: {card: Thorn Lieutenant, pt: 7/8}}
  - {expect: {player: A, count: {Elf Warrior: 0}}}
---
name: Thornweald Archer blocks a Dragon and kills it
players:
  - {name: A, battlefield: [Shivan Dragon]}
  - {name: B, battlefield: [Thornweald Archer]}
script:
  - {by: A, attack: [[Shivan Dragon, B]]}
  - {by: B, block: [[Thornweald Archer, Shivan Dragon]]}
  - {advance: damage}
  - {expect: {player: A, graveyard: [Shivan Dragon]}}
---
name: Vow of Wildness gives a creature size and trample and turns it away from the Vow's controller
players:
  - {name: A, battlefield: [3 Forest], hand: [Vow of Wildness]}
  - {name: B, battlefield: [Kor Outfitter, Plains]}
script:
  - {by: A, cast: Vow of Wildness, targets: [Plains], refused: true}
  - {by: A, cast: Vow of Wildness, targets: [Kor Outfitter]}
  - {by: B, attack: [[Kor Outfitter, A]], refused: true}
  - {expect: {card: Kor Outfitter, pt: 5/5, has: [trample]}}
