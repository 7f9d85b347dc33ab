name: Nogi does not trigger with two Dragons and does not count an opponent's
players:
  - {name: A, battlefield: [{card: "Nogi, Draco-Zealot", as: nogi}, 2 Dragon Hatchling]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {by: A, attack: [[nogi, B]]}
  - {expect: {stack: 0}}
---
name: Nogi and Dragonspeaker Shaman discount only their controller's Dragon spells
players:
  - {name: A, battlefield: ["Nogi, Draco-Zealot", Dragonspeaker Shaman, Mountain], hand: [Flametongue Kavu, Furnace Whelp, Dragon Egg]}
  - {name: B, battlefield: [Mountain], hand: [Dragon Hatchling]}
script:
  - {by: A, cast: Flametongue Kavu, refused: true}
  - {by: A, cast: Furnace Whelp, refused: true}
  - {by: A, cast: Dragon Egg}
  - {advance: main1, of: B}
  - {by: B, cast: Dragon Hatchling, refused: true}
---
name: Abrade's first mode deals three to a creature and cannot hit a player or an artifact
players:
  - {name: A, battlefield: [2 Mountain], hand: [Abrade]}
  - {name: B, battlefield: [Serra Angel, Greatsword]}
script:
  - {by: A, cast: Abrade, mode: 1, targets: [B], refused: true}
  - {by: A, cast: Abrade, mode: 1, targets: [Greatsword], refused: true}
  - {by: A, cast: Abrade, mode: 2, targets: [Serra Angel], refused: true}
  - {by: A, cast: Abrade, mode: 1, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, damage: 3}}
---
name: Ancient Hellkite can shoot until the end of combat and no later
rule: ruling
players:
  - {name: A, battlefield: [Ancient Hellkite, 2 Mountain]}
  - {name: B, battlefield: [Llanowar Tribe]}
script:
  - {by: A, attack: [[Ancient Hellkite, B]]}
  - {by: B, block: [[Llanowar Tribe, Ancient Hellkite]], refused: true}
  - {advance: end-combat}
  - {by: A, activate: Ancient Hellkite, targets: [Llanowar Tribe]}
  - {advance: main2}
  - {expect: {card: Llanowar Tribe, damage: 1}}
  - {by: A, activate: Ancient Hellkite, targets: [Llanowar Tribe], refused: true}
---
name: Ancient Hellkite's shot lands after the Hellkite has died
rule: "802.2a"
players:
  - {name: A, battlefield: [Ancient Hellkite, Mountain]}
  - {name: B, battlefield: [Llanowar Elves, 2 Swamp], hand: [Doom Blade]}
script:
  - {by: A, attack: [[Ancient Hellkite, B]]}
  - {by: A, activate: Ancient Hellkite, targets: [Llanowar Elves]}
  - {by: B, cast: Doom Blade, targets: [Ancient Hellkite]}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, zone: graveyard}}
---
name: Blaze deals X to a creature at sorcery speed
step: upkeep
players:
  - {name: A, battlefield: [5 Mountain], hand: [Blaze]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {by: A, cast: Blaze, x: 4, targets: [Shivan Dragon], refused: true}
  - {advance: main1}
  - {by: A, cast: Blaze, x: 5, targets: [Shivan Dragon], refused: true}
  - {by: A, cast: Blaze, x: -1, targets: [Shivan Dragon], refused: true}
  - {by: A, cast: Blaze, x: 4, targets: [Shivan Dragon]}
  - {resolve: all}
  - {expect: {card: Shivan Dragon, damage: 4}}
---
name: Crucible of Fire improves only its controller's Dragons
players:
  - {name: A, battlefield: [Crucible of Fire, Dragon Egg, Flametongue Kavu]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {expect: {card: Dragon Egg, pt: 3/5}}
  - {expect: {card: Flametongue Kavu, pt: 4/2}}
  - {expect: {card: Shivan Dragon, pt: 5/5}}
---
name: Dragon Egg cannot attack and hatches a flying Dragon that breathes fire
players:
  - {name: A, battlefield: [Dragon Egg, 2 Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, attack: [[Dragon Egg, B]], refused: true}
  - {by: A, cast: Lightning Bolt, targets: [Dragon Egg]}
  - {resolve: all}
  - {by: A, activate: Dragon}
  - {resolve: all}
  - {expect: {card: Dragon, pt: 3/2, has: [flying]}}
---
name: Each firebreathing Dragon flies and gains one power for each red mana until the turn ends
players:
  - {name: A, battlefield: [Dragon Hatchling, Furnace Whelp, Shivan Dragon, 4 Mountain, Forest]}
  - {name: B}
script:
  - {by: A, activate: Dragon Hatchling}
  - {by: A, activate: Dragon Hatchling}
  - {by: A, activate: Furnace Whelp}
  - {by: A, activate: Shivan Dragon}
  - {by: A, activate: Shivan Dragon, refused: true}
  - {resolve: all}
  - {expect: {card: Dragon Hatchling, pt: 2/1, has: [flying]}}
  - {expect: {card: Furnace Whelp, pt: 3/2, has: [flying]}}
  - {expect: {card: Shivan Dragon, pt: 6/5, has: [flying]}}
  - {advance: upkeep}
  - {expect: {card: Shivan Dragon, pt: 5/5}}
---
name: Dragon Mage beats a player with six cards in their library
rule: ruling
players:
  - {name: A, battlefield: [Dragon Mage], filler: 7}
  - {name: B, battlefield: [Llanowar Tribe], filler: 6}
script:
  - {by: A, attack: [[Dragon Mage, B]]}
  - {by: B, block: [[Llanowar Tribe, Dragon Mage]], refused: true}
  - {advance: main2}
  - {expect: {winner: A}}
---
name: Dragon Mage draws the game when every library is short
rule: ruling
players:
  - {name: A, battlefield: [Dragon Mage], filler: 6}
  - {name: B, filler: 0}
script:
  - {by: A, attack: [[Dragon Mage, B]]}
  - {advance: main2}
  - {expect: {player: A, lost: true}}
  - {expect: {player: B, lost: true}}
  - {expect: {winner: null}}
---
name: Both of Dragon Tempest's abilities trigger for a flying Dragon
rule: ruling
players:
  - {name: A, battlefield: [Dragon Tempest, Dragon Egg, 4 Mountain], hand: [Furnace Whelp]}
  - {name: B, battlefield: [Dragon Hatchling]}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Furnace Whelp}
  - {resolve: 1}
  - {expect: {stack: 2}}
  - {by: A, attack: [[Furnace Whelp, B]]}
  - {expect: {player: B, life: 18}}
---
name: Dragon Tempest counts Dragons as it resolves and a Dragon that has left still deals the damage
rule: ruling
players:
  - {name: A, battlefield: [Dragon Tempest, 2 Shivan Dragon, 3 Mountain], hand: [Dragon Egg]}
  - {name: B, battlefield: [Plains], hand: [Swords to Plowshares]}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Dragon Egg}
  - {resolve: 1}
  - {expect: {stack: 1}}
  - {by: B, cast: Swords to Plowshares, targets: [Dragon Egg]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Dragon Tempest hastes a creature that enters with flying from its own static ability
rule: "603.6b"
players:
  - {name: A, battlefield: [Dragon Tempest, Dragon Egg, 2 Mountain], hand: [Kargan Dragonrider]}
  - {name: B}
script:
  - {by: A, cast: Kargan Dragonrider}
  - {resolve: all}
  - {expect: {card: Kargan Dragonrider, has: [flying, haste]}}
---
name: Drakuseth cannot pick one target twice
rule: ruling
players:
  - {name: A, battlefield: [{card: "Drakuseth, Maw of Flames", as: drakuseth}]}
  - {name: B}
  - {name: C}
script:
  - {by: A, choose: [B, B]}
  - {by: A, choose: [B, C, C]}
  - {by: A, choose: [C, B]}
  - {by: A, attack: [[drakuseth, B]]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: C, life: 16}}
  - {expect: {card: drakuseth, has: [flying]}}
---
name: Flameblast Dragon's controller may decline to pay
rule: ruling
players:
  - {name: A, battlefield: [Flameblast Dragon, 3 Mountain]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, attack: [[Flameblast Dragon, B]]}
  - {by: A, may: false}
  - {by: A, number: 2}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
  - {expect: {card: Flameblast Dragon, has: [flying]}}
---
name: Flameblast Dragon's X is limited by the mana to hand and it fires after it has died
players:
  - {name: A, battlefield: [Flameblast Dragon, 2 Forest, {token: Treasure}]}
  - {name: B, battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {by: A, choose: [B]}
  - {by: A, attack: [[Flameblast Dragon, B]]}
  - {by: B, cast: Doom Blade, targets: [Flameblast Dragon]}
  - {by: A, number: 3}
  - {by: A, number: 2}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, battlefield: [2 Forest]}}
---
name: Flametongue Kavu must shoot itself when nothing else can be targeted
rule: ruling
players:
  - {name: A, battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  - {name: B, battlefield: [Angler Turtle]}
script:
  - {by: A, cast: Flametongue Kavu}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Flametongue Kavu]}}
---
name: Goblin Motivator's haste lets a new creature tap for mana
players:
  - {name: A, battlefield: [Goblin Motivator, {card: Llanowar Elves, sick: true}]}
  - {name: B}
script:
  - {by: A, activate: Llanowar Elves, refused: true}
  - {by: A, activate: Goblin Motivator, targets: [Llanowar Elves]}
  - {resolve: all}
  - {by: A, activate: Llanowar Elves}
  - {expect: {player: A, mana: G}}
  - {expect: {card: Goblin Motivator, tapped: true}}
---
name: Kargan Dragonrider flies only while its controller has a Dragon
players:
  - {name: A, battlefield: [Kargan Dragonrider, Dragon Hatchling]}
  - {name: B, battlefield: [Shivan Dragon, Mountain], hand: [Lightning Bolt]}
script:
  - {expect: {card: Kargan Dragonrider, has: [flying]}}
  - {by: B, cast: Lightning Bolt, targets: [Dragon Hatchling]}
  - {resolve: all}
  - {expect: {card: Kargan Dragonrider, lacks: [flying]}}
---
name: Knollspine Dragon counts damage although the life has been regained
rule: ruling
players:
  - {name: A, battlefield: [8 Mountain, Forest, Llanowar Elves], hand: [Lightning Bolt, Invigorate, Knollspine Dragon, Blaze]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, cast: Invigorate, alternative: true, targets: [Llanowar Elves]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
  - {by: A, cast: Knollspine Dragon}
  - {resolve: all}
  - {expect: {player: A, hand: [3 Plains]}}
  - {expect: {card: Knollspine Dragon, has: [flying]}}
---
name: Knollspine Dragon does not count last turn's damage
active: B
players:
  - {name: A, battlefield: [7 Mountain], hand: [Lightning Bolt, Knollspine Dragon]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {advance: main1, of: A}
  - {by: A, cast: Knollspine Dragon}
  - {resolve: all}
  - {expect: {player: A, hand: [], graveyard: [Lightning Bolt, Plains]}}
---
name: Rapacious Dragon's two Treasures each make any colour at once and are used up
players:
  - {name: A, battlefield: [5 Mountain], hand: [Rapacious Dragon]}
  - {name: B}
script:
  - {by: A, cast: Rapacious Dragon}
  - {resolve: all}
  - {by: A, activate: Treasure, color: U}
  - {by: A, activate: Treasure, color: G}
  - {expect: {player: A, mana: UG, count: {Treasure: 0}}}
  - {expect: {card: Rapacious Dragon, has: [flying]}}
---
name: A tapped Treasure makes no mana
players:
  - {name: A, battlefield: [{token: Treasure, tapped: true}]}
  - {name: B}
script:
  - {by: A, activate: Treasure, color: R, refused: true}
---
name: Seize the Spoils discards exactly one other card for two cards and a Treasure
rule: ruling
players:
  - {name: A, battlefield: [3 Mountain], hand: [Seize the Spoils, Blaze, Abrade]}
  - {name: B}
script:
  - {by: A, cast: Seize the Spoils, refused: true}
  - {by: A, cast: Seize the Spoils, pay: [Seize the Spoils], refused: true}
  - {by: A, cast: Seize the Spoils, pay: [Blaze, Abrade], refused: true}
  - {by: A, cast: Seize the Spoils, pay: [Blaze]}
  - {resolve: all}
  - {expect: {player: A, hand: [Abrade, 2 Plains], count: {Treasure: 1}}}
---
name: Vow of Lightning gives a creature size and first strike and turns it away from the Vow's controller
players:
  - {name: A, battlefield: [3 Mountain], hand: [Vow of Lightning]}
  - {name: B, battlefield: [Llanowar Tribe, Forest]}
script:
  - {by: A, cast: Vow of Lightning, targets: [Forest], refused: true}
  - {by: A, cast: Vow of Lightning, targets: [Llanowar Tribe]}
  - {by: B, attack: [[Llanowar Tribe, A]], refused: true}
  - {expect: {card: Llanowar Tribe, pt: 5/5, has: [first strike]}}
