name: A dashed creature that is flickered stays, and loses haste
rule: "400.7"
players:
  - {name: A, battlefield: [3 Swamp, Plains], hand: [Alesha's Vanguard, Cloudshift]}
  - {name: B}
script:
  - {by: A, cast: Alesha's Vanguard, for: dash}
  - {resolve: all}
  - {by: A, cast: Cloudshift, targets: [Alesha's Vanguard]}
  - {advance: upkeep}
  - {expect: {card: Alesha's Vanguard, zone: battlefield, lacks: [haste]}}
---
name: An unearthed creature that is flickered comes back for good
rule: "702.84a"
players:
  - {name: A, battlefield: [Swamp, Plains], graveyard: [Dregscape Zombie], hand: [Cloudshift]}
  - {name: B}
script:
  - {by: A, activate: Dregscape Zombie}
  - {resolve: all}
  - {by: A, cast: Cloudshift, targets: [Dregscape Zombie]}
  - {advance: upkeep}
  - {expect: {card: Dregscape Zombie, zone: battlefield}}
---
name: An unearthed creature never dies
rule: "702.84a"
players:
  - {name: A, battlefield: [Swamp, Mountain, Blood Artist], graveyard: [Dregscape Zombie], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Dregscape Zombie}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Dregscape Zombie]}
  - {resolve: all}
  - {expect: {player: A, life: 20, exile: [Dregscape Zombie]}}
---
name: A countered spell does not rebound, and a countered flashback is exiled
rule: "702.88a"
players:
  - {name: A, battlefield: [3 Mountain, 3 Island], hand: [Staggershock], graveyard: [Think Twice]}
  - {name: B, battlefield: [4 Island], hand: [2 Counterspell]}
script:
  - {by: A, cast: Think Twice}
  - {by: B, cast: Counterspell, targets: [Think Twice]}
  - {resolve: all}
  - {by: A, cast: Staggershock, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Staggershock]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Staggershock], exile: [Think Twice]}}
---
name: A sorcery is suspended only at sorcery speed, and one with no mana cost is then cast
rule: "702.62a"
step: upkeep
players:
  - {name: A, battlefield: [Island], hand: [Ancestral Vision]}
  - {name: B}
script:
  - {by: A, suspend: Ancestral Vision, refused: true}
  - {advance: main1}
  - {by: A, cast: Ancestral Vision, targets: [A], refused: true}
  - {by: A, suspend: Ancestral Vision}
  - {advance: draw, of: A}
  - {advance: draw, of: A}
  - {advance: draw, of: A}
  - {by: A, choose: [B]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Ancestral Vision, zone: graveyard}}
---
name: A suspended creature loses haste when it changes hands
rule: "702.62a"
players:
  - {name: A, exile: [{card: Durkwood Baloth, counters: {time: 1}}]}
  - {name: B, battlefield: [4 Island], hand: [Control Magic]}
script:
  - {advance: main1, of: A}
  - {expect: {card: Durkwood Baloth, has: [haste]}}
  - {advance: main1, of: B}
  - {by: B, cast: Control Magic, targets: [Durkwood Baloth]}
  - {resolve: all}
  - {expect: {card: Durkwood Baloth, lacks: [haste]}}
---
name: Evolve compares again as it resolves
rule: "702.100a"
players:
  - {name: A, battlefield: [Experiment One, 2 Plains], hand: [Raise the Alarm, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Experiment One, pt: 2/2}}
  - {by: A, cast: Raise the Alarm}
  - {resolve: all}
  - {expect: {card: Experiment One, pt: 2/2}}
---
name: Evolve uses the last known size of a creature that has left
rule: "702.100a"
players:
  - {name: A, battlefield: [Experiment One, 2 Forest, Island], hand: [Grizzly Bears, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: 1}
  - {by: A, cast: Unsummon, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Experiment One, pt: 2/2}}
---
name: A champion that leaves first exiles its creature for good
rule: "702.72a"
players:
  - {name: A, battlefield: [8 Island, Air Elemental], hand: [Supreme Exemplar, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Supreme Exemplar}
  - {resolve: 1}
  - {by: A, cast: Unsummon, targets: [Supreme Exemplar]}
  - {resolve: all}
  - {expect: {card: Air Elemental, zone: exile}}
---
name: Tribute and riot work on a creature that is put onto the battlefield
rule: "702.104a"
players:
  - {name: A, battlefield: [8 Swamp], hand: [2 Zombify], graveyard: [Snake of the Golden Grove, Rampaging Rendhorn]}
  - {name: B}
script:
  - {by: B, may: true}
  - {by: A, cast: Zombify, targets: [Snake of the Golden Grove]}
  - {resolve: all}
  - {expect: {card: Snake of the Golden Grove, pt: 7/7}}
  - {expect: {player: A, life: 20}}
  - {by: A, may: false}
  - {by: A, cast: Zombify, targets: [Rampaging Rendhorn]}
  - {resolve: all}
  - {expect: {card: Rampaging Rendhorn, has: [haste]}}
---
name: Ward counters an ability too, and ignores its own controller
rule: "702.21a"
players:
  - {name: A, battlefield: [Prodigal Sorcerer]}
  - {name: B, battlefield: [Rimeshield Frost Giant, Forest], hand: [Giant Growth]}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [Rimeshield Frost Giant]}
  - {resolve: all}
  - {by: B, cast: Giant Growth, targets: [Rimeshield Frost Giant]}
  - {expect: {stack: 1}}
  - {expect: {card: Rimeshield Frost Giant, damage: 0}}
---
name: A ninja attacks the planeswalker that the returned creature did
rule: "702.49c"
players:
  - {name: A, battlefield: [Memnite, 2 Island], hand: [Ninja of the Deep Hours]}
  - {name: B, battlefield: [Jace Beleren]}
script:
  - {by: A, attack: [[Memnite, Jace Beleren]]}
  - {advance: blockers}
  - {by: A, activate: Ninja of the Deep Hours, pay: [Memnite]}
  - {advance: main2}
  - {expect: {card: Jace Beleren, counters: {loyalty: 1}}}
  - {expect: {player: B, life: 20}}
---
name: Exalted ignores a creature that is put onto the battlefield attacking
rule: "702.83b"
players:
  - {name: A, battlefield: [Akrasan Squire, Dragonback Lancer]}
  - {name: B}
script:
  - {by: A, attack: [[Dragonback Lancer, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 15}}
---
name: Cumulative upkeep in life is paid for each counter
rule: "702.24a"
players:
  - {name: A, battlefield: [{card: Gallowbraid, counters: {age: 2}}]}
  - {name: B}
script:
  - {advance: draw, of: A}
  - {expect: {player: A, life: 17}}
---
name: A regenerated blocker leaves combat, and the attacker stays blocked
rule: "701.19a"
players:
  - {name: A, battlefield: [Hill Giant, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Drudge Skeletons, Swamp]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, block: [[Drudge Skeletons, Hill Giant]]}
  - {by: B, activate: Drudge Skeletons}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Drudge Skeletons]}
  - {advance: main2}
  - {expect: {card: Hill Giant, damage: 0}}
  - {expect: {player: B, life: 20, graveyard: []}}
---
name: A creature that has left still explores
rule: "701.44c"
players:
  - {name: A, battlefield: [Forest, 2 Island], hand: [Cenote Scout, Unsummon], library: [Swamp]}
  - {name: B}
script:
  - {by: A, cast: Cenote Scout}
  - {resolve: 1}
  - {by: A, cast: Unsummon, targets: [Cenote Scout]}
  - {resolve: all}
  - {expect: {player: A, hand: [Cenote Scout, Swamp]}}
---
name: Doubled tokens leave a living weapon on one Germ
rule: "702.92a"
players:
  - {name: A, battlefield: [Plains, Parallel Lives], hand: [Flayer Husk]}
  - {name: B}
script:
  - {by: A, choose: [Phyrexian Germ]}
  - {by: A, cast: Flayer Husk}
  - {resolve: all}
  - {expect: {player: A, count: {Phyrexian Germ: 1}}}
---
name: Becoming monstrous passes on its X
rule: "701.37c"
players:
  - {name: A, battlefield: [Hydra Broodmaster, 5 Forest]}
  - {name: B}
script:
  - {by: A, activate: Hydra Broodmaster, x: 2}
  - {resolve: all}
  - {expect: {player: A, count: {Hydra: 2}}}
  - {expect: {card: Hydra, pt: 2/2}}
---
name: An exploiter that has left exploits nothing
rule: "702.110b"
players:
  - {name: A, battlefield: [4 Island, Memnite], hand: [Stitched Assistant, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Stitched Assistant}
  - {resolve: 1}
  - {by: A, cast: Unsummon, targets: [Stitched Assistant]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Memnite, Unsummon], hand: [Stitched Assistant]}}
---
name: Only the turn's first card is a miracle
rule: "702.94a"
players:
  - {name: A, battlefield: [4 Island, Mountain], hand: [Divination], library: [Forest, Thunderous Wrath]}
  - {name: B}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, hand: [Forest, Thunderous Wrath]}}
---
name: Protection from a chosen colour keeps that colour
rule: "702.16"
players:
  - {name: A, battlefield: [Plains, Memnite], hand: [Gods Willing]}
  - {name: B, battlefield: [Mountain, Island], hand: [Lightning Bolt, Unsummon]}
script:
  - {by: A, option: red}
  - {by: A, choose: []}
  - {by: A, cast: Gods Willing, targets: [Memnite]}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Memnite], refused: true}
  - {by: B, cast: Unsummon, targets: [Memnite]}
---
name: A Saga under Doubling Season enters with two chapters, and both trigger
rule: "714.3"
players:
  - {name: A, battlefield: [3 Plains, Doubling Season], hand: [History of Benalia]}
  - {name: B}
script:
  - {by: A, cast: History of Benalia}
  - {resolve: all}
  - {expect: {player: A, count: {Knight: 4}}}
  - {expect: {card: History of Benalia, counters: {lore: 2}}}
---
name: A leveler that loses its abilities loses its bands
rule: "711.2"
players:
  - {name: A, battlefield: [{card: Student of Warfare, counters: {level: 2}}, Humility]}
  - {name: B}
script:
  - {expect: {card: Student of Warfare, pt: 1/1, lacks: [first strike]}}
---
name: Cycling's triggers resolve before its draw
rule: "702.29c"
players:
  - {name: A, battlefield: [3 Mountain, Prickly Marmoset], hand: [Slice and Dice]}
  - {name: B, battlefield: [Memnite]}
script:
  - {by: A, activate: Slice and Dice}
  - {resolve: 2}
  - {expect: {player: A, hand_size: 0}}
  - {expect: {player: B, graveyard: [Memnite]}}
  - {expect: {card: Prickly Marmoset, pt: 4/3}}
---
name: A summoning-sick creature can crew, and a Vehicle cannot crew itself
rule: "702.122a"
players:
  - {name: A, battlefield: [Smuggler's Copter, {card: Memnite, sick: true}]}
  - {name: B}
script:
  - {by: A, activate: Smuggler's Copter, pay: [Memnite]}
  - {resolve: all}
  - {by: A, activate: Smuggler's Copter, pay: [Smuggler's Copter], refused: true}
---
name: Modular counts the counters that it had, though they were cancelled as it died
rule: "702.43a"
players:
  - {name: A, battlefield: [{card: Arcbound Worker, counters: {"+1/+1": 1}}, Memnite, Swamp], hand: [Scar]}
  - {name: B}
script:
  - {by: A, cast: Scar, targets: [Arcbound Worker]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 2/2}}
---
name: A granted keyword triggers apart from a printed one
rule: "702.83"
players:
  - {name: A, battlefield: [Sublime Archangel, Akrasan Squire]}
  - {name: B}
script:
  - {by: A, attack: [[Akrasan Squire, B]]}
  - {resolve: all}
  - {expect: {card: Akrasan Squire, pt: 4/4}}
---
name: Granted undying returns the creature
rule: "702.93a"
players:
  - {name: A, battlefield: [Swamp, Mountain, Grizzly Bears], hand: [Undying Evil, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Undying Evil, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Granted toxic adds up
rule: "702.164b"
players:
  - {name: A, battlefield: [Branchblight Stalker, {card: Prosthetic Injector, attached_to: Branchblight Stalker}]}
  - {name: B}
script:
  - {by: A, attack: [[Branchblight Stalker, B]]}
  - {advance: main2}
  - {expect: {player: B, counters: {poison: 3}}}
---
name: A pair is broken for good by a change of control
rule: "702.95e"
players:
  - {name: A, battlefield: [Geist Trappers], hand: [Memnite]}
  - {name: B, battlefield: [3 Mountain], hand: [Act of Treason]}
script:
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, cast: Act of Treason, targets: [Memnite]}
  - {advance: upkeep, of: A}
  - {expect: {card: Memnite, controller: A, lacks: [reach]}}
---
name: The tenth permanent gives the city's blessing though it dies at once
rule: "702.131b"
players:
  - {name: A, battlefield: [Dusk Charger, 8 Forest], hand: [Endless One]}
  - {name: B}
script:
  - {by: A, cast: Endless One, x: 0}
  - {resolve: all}
  - {expect: {card: Dusk Charger, pt: 5/5}}
---
name: Melee counts an opponent whose attacker has since left
rule: "702.121a"
players:
  - {name: A, battlefield: [Deputized Protester, Memnite, Island], hand: [Unsummon]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Deputized Protester, B], [Memnite, C]]}
  - {by: A, cast: Unsummon, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Deputized Protester, pt: 4/3}}
---
name: Storm copies a spell that has been countered
rule: "702.40a"
players:
  - {name: A, battlefield: [2 Mountain], hand: [Memnite, Grapeshot]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {by: A, cast: Grapeshot, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Grapeshot]}
  - {by: A, choose: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
---
name: A foretold instant is cast in an opponent's turn, and a plotted card is not
rule: "702.143a"
players:
  - {name: A, battlefield: [8 Island], hand: [Behold the Multiverse, Djinn of Fool's Fall]}
  - {name: B}
script:
  - {by: A, foretell: Behold the Multiverse}
  - {by: A, plot: Djinn of Fool's Fall}
  - {advance: main1, of: B}
  - {by: A, cast: Djinn of Fool's Fall, refused: true}
  - {by: A, cast: Behold the Multiverse}
---
name: Madness works on a card that is discarded as a cost
rule: "702.35a"
players:
  - {name: A, battlefield: [Putrid Imp, 4 Swamp], hand: [Grave Scrabbler]}
  - {name: B}
script:
  - {by: A, activate: Putrid Imp, pay: [Grave Scrabbler]}
  - {resolve: all}
  - {expect: {card: Grave Scrabbler, zone: battlefield}}
---
name: Echo is not owed by a creature that was there before
rule: "702.30a"
players:
  - {name: A, battlefield: [Goblin Patrol]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {expect: {stack: 0}}
---
name: A face-down creature has none of its card's keywords
rule: "708.2"
players:
  - {name: A, battlefield: [3 Island], hand: [Sagu Mauler]}
  - {name: B}
script:
  - {by: A, cast: Sagu Mauler, for: morph}
  - {resolve: all}
  - {expect: {card: Sagu Mauler, lacks: [trample, hexproof], pt: 2/2}}
---
name: Devour cannot eat what enters with it
rule: "702.82a"
players:
  - {name: A, battlefield: [9 Swamp], hand: [Rise of the Dark Realms], graveyard: [Gorger Wurm, Memnite]}
  - {name: B}
script:
  - {by: A, cast: Rise of the Dark Realms}
  - {resolve: all}
  - {expect: {card: Gorger Wurm, pt: 5/5}}
  - {expect: {card: Memnite, zone: battlefield}}
---
name: Several cards are manifested from the top
rule: "701.40e"
players:
  - {name: A, battlefield: [4 Forest, Island], hand: [Ethereal Ambush], library: [Grizzly Bears, Swamp]}
  - {name: B}
script:
  - {by: A, cast: Ethereal Ambush}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, face: down}}
  - {expect: {card: Swamp, face: down, pt: 2/2}}
