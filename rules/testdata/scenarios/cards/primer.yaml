name: The Knights strike first
players:
  - {name: A, battlefield: [White Knight, Black Knight]}
  - {name: B, battlefield: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}]}
script:
  - {by: A, attack: [[White Knight, B], [Black Knight, B]]}
  - {by: B, block: [[one, White Knight], [two, Black Knight]]}
  - {advance: end-combat}
  - {expect: {player: A, battlefield: [White Knight, Black Knight]}}
  - {expect: {player: B, graveyard: [2 Grizzly Bears]}}
---
name: Black Knight cannot be targeted, equipped or blocked by anything white
rule: "702.16"
players:
  - {name: A, battlefield: [Black Knight, Ancestral Blade, Plains]}
  - {name: B, battlefield: [Serra Angel, Plains], hand: [Swords to Plowshares]}
script:
  - {by: A, activate: Ancestral Blade, targets: [Black Knight], refused: true}
  - {by: B, cast: Swords to Plowshares, targets: [Black Knight], refused: true}
  - {by: A, attack: [[Black Knight, B]]}
  - {by: B, block: [[Serra Angel, Black Knight]], refused: true}
  - {by: B, block: []}
  - {advance: damage}
  - {expect: {player: B, life: 18}}
---
name: Black Knight takes no damage from a white attacker
rule: "702.16e"
players:
  - {name: A, battlefield: [Goliath Paladin]}
  - {name: B, battlefield: [Black Knight]}
script:
  - {by: A, attack: [[Goliath Paladin, B]]}
  - {by: B, block: [[Black Knight, Goliath Paladin]]}
  - {advance: main2}
  - {expect: {card: Black Knight, zone: battlefield, damage: 0}}
---
name: Mind Control takes a creature, which can attack from its new controller's next turn
rule: "302.6"
players:
  - {name: A, battlefield: [5 Island], hand: [Mind Control]}
  - {name: B, battlefield: [Hill Giant, Greatsword]}
script:
  - {by: A, cast: Mind Control, targets: [Greatsword], refused: true}
  - {by: A, cast: Mind Control, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: A}}
  - {by: A, attack: [[Hill Giant, B]], refused: true}
  - {by: A, attack: []}
  - {advance: main1, of: A}
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: damage}
  - {expect: {player: B, life: 17}}
---
name: Act of Treason untaps a creature and lends it, with haste, for the turn
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [{card: Hill Giant, tapped: true}]}
script:
  - {by: A, cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: end}
  - {expect: {card: Hill Giant, controller: A, tapped: true}}
  - {advance: upkeep}
  - {expect: {card: Hill Giant, controller: B, tapped: false, lacks: [haste]}}
  - {expect: {player: B, life: 17}}
---
name: Hypnotic Specter flies past and makes the player that it hits discard
players:
  - {name: A, battlefield: [Hypnotic Specter]}
  - {name: B, battlefield: [Hill Giant], hand: [3 Forest]}
script:
  - {by: A, attack: [[Hypnotic Specter, B]]}
  - {by: B, block: [[Hill Giant, Hypnotic Specter]], refused: true}
  - {advance: damage}
  - {resolve: all}
  - {expect: {player: B, life: 18, hand: [2 Forest], graveyard: [Forest]}}
---
name: Hypnotic Specter triggers on damage outside combat too
players:
  - {name: A, battlefield: [Hypnotic Specter, {card: Vow of Wildness, attached_to: Hypnotic Specter}, 2 Forest], hand: [Ram Through]}
  - {name: B, battlefield: [Grizzly Bears], hand: [Island]}
script:
  - {by: A, cast: Ram Through, targets: [Hypnotic Specter, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 17, hand: [], graveyard: [Grizzly Bears, Island]}}
---
name: Hypnotic Specter does not trigger on a planeswalker, or when its damage is prevented
players:
  - {name: A, battlefield: [{card: Hypnotic Specter, as: one}, {card: Hypnotic Specter, as: two}]}
  - {name: B, battlefield: [Jace Beleren, Plains], hand: [Mending Hands, Island]}
script:
  - {by: A, attack: [[one, Jace Beleren], [two, B]]}
  - {by: B, cast: Mending Hands, targets: [B]}
  - {advance: damage}
  - {expect: {stack: 0}}
  - {expect: {player: B, life: 20, hand: [Island]}}
  - {expect: {card: Jace Beleren, counters: {loyalty: 1}}}
---
name: Relentless Rats count every other one on the battlefield, and shrink into their wounds
players:
  - {name: A, battlefield: [{card: Relentless Rats, as: hurt, damage: 3}, Warpath Ghoul, 3 Swamp], hand: [Bilbo's Deadly Slice], graveyard: [Relentless Rats]}
  - {name: B, battlefield: [{card: Relentless Rats, as: one}, {card: Relentless Rats, as: two}]}
script:
  - {expect: {card: hurt, pt: 4/4}}
  - {expect: {card: Warpath Ghoul, pt: 3/2}}
  - {by: A, cast: Bilbo's Deadly Slice, targets: [one]}
  - {resolve: all}
  - {expect: {card: hurt, zone: graveyard}}
  - {expect: {card: two, pt: 2/2}}
---
name: Underworld Dreams hurts each opponent for each card that they draw, and not for one put into the hand
players:
  - {name: A, battlefield: [Underworld Dreams, Jace Beleren]}
  - {name: B, battlefield: [7 Island], hand: [Impulse, Precognitive Perception]}
  - {name: C}
script:
  - {by: A, activate: Jace Beleren}
  - {resolve: all}
  - {by: B, cast: Impulse}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
  - {by: B, cast: Precognitive Perception}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
  - {expect: {player: B, life: 16}}
  - {expect: {player: C, life: 19}}
---
name: Golgari Guildmage trades a creature for a dead one, though never for the same one
rule: "601.2c"
players:
  - {name: A, battlefield: [Golgari Guildmage, Grizzly Bears, 5 Swamp, 5 Forest], graveyard: [Hill Giant, Shock]}
  - {name: B}
script:
  - {by: A, activate: Golgari Guildmage, targets: [Grizzly Bears], pay: [Grizzly Bears], refused: true}
  - {by: A, activate: Golgari Guildmage, targets: [Shock], pay: [Grizzly Bears], refused: true}
  - {by: A, activate: Golgari Guildmage, targets: [Hill Giant], pay: [Grizzly Bears]}
  - {by: A, activate: Golgari Guildmage, ability: 2, targets: [Golgari Guildmage]}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant], graveyard: [Shock, Grizzly Bears]}}
  - {expect: {card: Golgari Guildmage, pt: 3/3}}
---
name: Beseech the Queen finds a card whose mana value is within the number of your lands
players:
  - {name: A, battlefield: [3 Swamp], hand: [Beseech the Queen], library: [Hill Giant, Warpath Ghoul]}
  - {name: B, battlefield: [4 Forest]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Warpath Ghoul]}
  - {by: A, cast: Beseech the Queen}
  - {resolve: all}
  - {expect: {player: A, hand: [Warpath Ghoul]}}
---
name: Beseech the Queen counts another as six, and may find nothing
rule: "202.3f"
players:
  - {name: A, battlefield: [5 Swamp], hand: [{card: Beseech the Queen, as: first}], library: [{card: Beseech the Queen, as: second}]}
  - {name: B}
script:
  - {by: A, choose: [second]}
  - {by: A, choose: []}
  - {by: A, cast: first}
  - {resolve: all}
  - {expect: {player: A, hand: []}}
---
name: Night's Whisper draws two for 2 life, and Tarfire deals 2 to a planeswalker
players:
  - {name: A, battlefield: [2 Swamp, Mountain], hand: [Night's Whisper, Tarfire]}
  - {name: B, battlefield: [Jace Beleren]}
script:
  - {by: A, cast: Night's Whisper}
  - {by: A, cast: Tarfire, targets: [Jace Beleren]}
  - {resolve: all}
  - {expect: {player: A, life: 18, hand: [2 Plains]}}
  - {expect: {card: Jace Beleren, counters: {loyalty: 1}}}
---
name: Carnage Tyrant has hexproof and tramples
players:
  - {name: A, battlefield: [Carnage Tyrant]}
  - {name: B, battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [Carnage Tyrant], refused: true}
  - {by: A, attack: [[Carnage Tyrant, B]]}
  - {by: B, block: [[Grizzly Bears, Carnage Tyrant]]}
  - {advance: damage}
  - {expect: {player: B, life: 15}}
---
name: Concordant Crossroads gives every player's creatures haste
players:
  - {name: A, battlefield: [Concordant Crossroads]}
  - {name: B, battlefield: [{card: Llanowar Elves, sick: true}]}
script:
  - {by: B, activate: Llanowar Elves}
  - {expect: {player: B, mana: G}}
---
name: The Curse's controller chooses between the player and one of that player's planeswalkers
players:
  - {name: A, battlefield: [{card: Curse of the Pierced Heart, attached_to: B}, Jace Beleren]}
  - {name: B, battlefield: [Garruk Wildspeaker]}
script:
  - {by: A, choose: [Jace Beleren]}
  - {by: A, choose: [A]}
  - {by: A, choose: [Garruk Wildspeaker]}
  - {advance: main1, of: B}
  - {expect: {card: Garruk Wildspeaker, counters: {loyalty: 2}}}
  - {expect: {player: B, life: 20}}
  - {by: A, choose: [B]}
  - {advance: main1, of: B}
  - {expect: {player: B, life: 19}}
---
name: A Curse goes to the graveyard when its player leaves
rule: "303.4c"
players:
  - {name: A, battlefield: [{card: Curse of the Pierced Heart, attached_to: B}]}
  - {name: B}
  - {name: C}
script:
  - {by: B, concede: true}
  - {expect: {player: A, graveyard: [Curse of the Pierced Heart]}}
---
name: Evolving Wilds fetches each basic land tapped, and no other land
players:
  - {name: A, battlefield: [5 Evolving Wilds], library: [Simic Guildgate, Island, Swamp, Mountain, Forest]}
  - {name: B}
script:
  - {by: A, choose: [Simic Guildgate]}
  - {by: A, choose: [Plains]}
  - {by: A, choose: [Island]}
  - {by: A, choose: [Swamp]}
  - {by: A, choose: [Mountain]}
  - {by: A, choose: [Forest]}
  - {by: A, activate: Evolving Wilds}
  - {by: A, activate: Evolving Wilds}
  - {by: A, activate: Evolving Wilds}
  - {by: A, activate: Evolving Wilds}
  - {by: A, activate: Evolving Wilds}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Plains, Island, Swamp, Mountain, Forest], graveyard: [5 Evolving Wilds]}}
  - {expect: {card: Forest, tapped: true}}
---
name: A tapped Evolving Wilds must wait
players:
  - {name: A, battlefield: [{card: Evolving Wilds, tapped: true}]}
  - {name: B}
script:
  - {by: A, activate: Evolving Wilds, refused: true}
---
name: Azorius Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Azorius Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: B, refused: true}
  - {by: A, activate: gate, color: W}
  - {expect: {player: A, mana: W}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: U}
  - {expect: {player: A, mana: U}}
---
name: Dimir Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Dimir Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W, refused: true}
  - {by: A, activate: gate, color: U}
  - {expect: {player: A, mana: U}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: B}
  - {expect: {player: A, mana: B}}
---
name: Rakdos Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Rakdos Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W, refused: true}
  - {by: A, activate: gate, color: B}
  - {expect: {player: A, mana: B}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: R}
  - {expect: {player: A, mana: R}}
---
name: Gruul Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Gruul Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W, refused: true}
  - {by: A, activate: gate, color: R}
  - {expect: {player: A, mana: R}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: G}
  - {expect: {player: A, mana: G}}
---
name: Selesnya Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Selesnya Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: U, refused: true}
  - {by: A, activate: gate, color: G}
  - {expect: {player: A, mana: G}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W}
  - {expect: {player: A, mana: W}}
---
name: Orzhov Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Orzhov Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: U, refused: true}
  - {by: A, activate: gate, color: W}
  - {expect: {player: A, mana: W}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: B}
  - {expect: {player: A, mana: B}}
---
name: Izzet Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Izzet Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W, refused: true}
  - {by: A, activate: gate, color: U}
  - {expect: {player: A, mana: U}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: R}
  - {expect: {player: A, mana: R}}
---
name: Golgari Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Golgari Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W, refused: true}
  - {by: A, activate: gate, color: B}
  - {expect: {player: A, mana: B}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: G}
  - {expect: {player: A, mana: G}}
---
name: Boros Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Boros Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: U, refused: true}
  - {by: A, activate: gate, color: R}
  - {expect: {player: A, mana: R}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W}
  - {expect: {player: A, mana: W}}
---
name: Simic Guildgate enters tapped and makes either of its colours
players:
  - {name: A, hand: [{card: Simic Guildgate, as: gate}]}
  - {name: B}
script:
  - {by: A, play: gate}
  - {expect: {card: gate, tapped: true}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: W, refused: true}
  - {by: A, activate: gate, color: G}
  - {expect: {player: A, mana: G}}
  - {advance: upkeep, of: A}
  - {by: A, activate: gate, color: U}
  - {expect: {player: A, mana: U}}
