name: Cursed Mirror enters as a hasty copy, with its triggers, and is a mirror again next turn
players:
  - {name: A, battlefield: [3 Mountain], hand: [Cursed Mirror]}
  - {name: B, battlefield: [Elvish Visionary]}
script:
  - {by: A, choose: [Elvish Visionary]}
  - {by: A, cast: Cursed Mirror}
  - {resolve: all}
  - {expect: {card: Cursed Mirror, name: Elvish Visionary, has: [haste], is_not: [Artifact]}}
  - {expect: {player: A, hand_size: 1}}
  - {advance: upkeep}
  - {expect: {card: Cursed Mirror, name: Cursed Mirror, is: [Artifact], is_not: [Creature]}}
---
name: Cursed Mirror enters with the counters of what it copies, and a Clone of it stays
players:
  - {name: A, battlefield: [3 Mountain, 4 Island], hand: [Cursed Mirror, Clone]}
  - {name: B, battlefield: [{card: Spike Feeder, counters: {"+1/+1": 1}}]}
script:
  - {by: A, choose: [Spike Feeder]}
  - {by: A, cast: Cursed Mirror}
  - {resolve: all}
  - {expect: {card: Cursed Mirror, pt: 2/2}}
  - {by: A, choose: [Cursed Mirror]}
  - {by: A, cast: Clone}
  - {resolve: all}
  - {advance: upkeep}
  - {expect: {card: Clone, name: Spike Feeder, has: [haste]}}
---
name: Spark Double copies a legend, which both survive, and counters are added once
players:
  - {name: A, battlefield: [4 Island, "Isamaru, Hound of Konda", Hardened Scales], hand: [Spark Double]}
  - {name: B}
script:
  - {by: A, choose: ["Isamaru, Hound of Konda"]}
  - {by: A, cast: Spark Double}
  - {resolve: all}
  - {expect: {card: Spark Double, pt: 4/4, is_not: [Legendary], counters: {"+1/+1": 2}}}
---
name: Spark Double of an animated Gideon is no creature, and has one more loyalty
players:
  - {name: A, battlefield: [4 Island, Gideon Jura], hand: [Spark Double]}
  - {name: B}
script:
  - {by: A, activate: Gideon Jura, ability: 3}
  - {resolve: all}
  - {by: A, choose: [Gideon Jura]}
  - {by: A, cast: Spark Double}
  - {resolve: all}
  - {expect: {card: Spark Double, is_not: [Creature], counters: {loyalty: 7, "+1/+1": 0}}}
---
name: Duplicant takes the size and the types of what it exiles
players:
  - {name: A, battlefield: [6 Island], hand: [Duplicant]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, choose: [Serra Angel]}
  - {by: A, cast: Duplicant}
  - {resolve: all}
  - {expect: {card: Duplicant, pt: 4/4, is: [Angel, Shapeshifter, Artifact], lacks: [flying]}}
---
name: Duplicant follows an exiled card whose size is defined
players:
  - {name: A, battlefield: [6 Island], hand: [Duplicant]}
  - {name: B, battlefield: [Maro], hand: [3 Forest]}
script:
  - {by: A, choose: [Maro]}
  - {by: A, cast: Duplicant}
  - {resolve: all}
  - {expect: {card: Duplicant, pt: 3/3}}
  - {advance: main1, of: B}
  - {expect: {card: Duplicant, pt: 4/4}}
---
name: An embalmed Vizier of Many Faces is a white Zombie copy, and a cast one is not
players:
  - {name: A, battlefield: [9 Island], hand: [{card: Vizier of Many Faces, as: cast}], graveyard: [{card: Vizier of Many Faces, as: dead}]}
  - {name: B, battlefield: [{card: Grizzly Bears, as: bears}]}
script:
  - {by: A, choose: [bears]}
  - {by: A, cast: cast}
  - {resolve: all}
  - {expect: {card: cast, is: [green, Bear], is_not: [Zombie]}}
  - {by: A, choose: [bears]}
  - {by: A, activate: dead}
  - {resolve: all}
  - {expect: {card: Bear Zombie, pt: 2/2, is: [white], is_not: [green]}}
---
name: Lazav keeps its name, hexproof and its ability through two copies
players:
  - {name: A, battlefield: ["Lazav, Dimir Mastermind", 2 Mountain], hand: [2 Lightning Bolt]}
  - {name: B, battlefield: [Grizzly Bears, Wind Drake]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Wind Drake]}
  - {resolve: all}
  - {expect: {card: "Lazav, Dimir Mastermind", name: "Lazav, Dimir Mastermind", has: [flying, hexproof], is: [Legendary]}}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: "Lazav, Dimir Mastermind", is: [Bear], has: [hexproof], lacks: [flying]}}
---
name: Mirror Match blocks even what cannot be blocked, and its tokens go at end of combat
players:
  - {name: A, battlefield: [Phantom Warrior, Grizzly Bears, Giant Spider]}
  - {name: B, battlefield: [6 Island], hand: [Mirror Match]}
  - {name: C}
script:
  - {by: A, attack: [[Phantom Warrior, B], [Giant Spider, B], [Grizzly Bears, C]]}
  - {by: B, block: []}
  - {by: B, cast: Mirror Match}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: B, life: 20, battlefield: [6 Island]}}
  - {expect: {player: A, graveyard: [Phantom Warrior]}}
  - {expect: {player: C, life: 18}}
---
name: Containment Priest exiles neither a token nor a spell
players:
  - {name: A, battlefield: [2 Plains, 2 Forest], hand: [Raise the Alarm, Grizzly Bears]}
  - {name: B, battlefield: [Containment Priest]}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {by: A, cast: Raise the Alarm}
  - {resolve: all}
  - {expect: {player: A, count: {Soldier: 2, Grizzly Bears: 1}}}
---
name: Containment Priest exiles a creature card, but not a God that would be no creature
players:
  - name: A
    battlefield: [8 Swamp, 2 Savannah Lions, Steadfast Guard]
    hand: [2 Zombify]
    graveyard: [Hill Giant, "Heliod, God of the Sun"]
  - {name: B, battlefield: [Containment Priest]}
script:
  - {by: A, cast: Zombify, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, cast: Zombify, targets: ["Heliod, God of the Sun"]}
  - {resolve: all}
  - {expect: {player: A, exile: [Hill Giant]}}
  - {expect: {card: "Heliod, God of the Sun", zone: battlefield, is: [Creature]}}
---
name: Rhythm of the Wild gives riot once more to a creature that has it
players:
  - {name: A, battlefield: [Rhythm of the Wild, Mountain, Forest], hand: [Zhur-Taa Goblin]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, may: false}
  - {by: A, cast: Zhur-Taa Goblin}
  - {resolve: all}
  - {expect: {card: Zhur-Taa Goblin, pt: 3/3, has: [haste]}}
---
name: Rhythm of the Wild gives no riot to tokens or to an opponent's creature
players:
  - {name: A, battlefield: [2 Forest], hand: [Grizzly Bears]}
  - {name: B, battlefield: [Rhythm of the Wild, 2 Plains], hand: [Raise the Alarm]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Raise the Alarm}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 2/2, lacks: [haste]}}
  - {expect: {card: Soldier, pt: 1/1, lacks: [haste]}}
---
name: Spelunking untaps a land that an effect puts in tapped, and lets its player order a tapland
players:
  - {name: A, battlefield: [Spelunking, 2 Forest], hand: [Rampant Growth, Jungle Hollow], library: [Island]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, cast: Rampant Growth}
  - {resolve: all}
  - {expect: {card: Island, tapped: false}}
  - {by: A, order: [Jungle Hollow, Spelunking]}
  - {by: A, play: Jungle Hollow}
  - {expect: {card: Jungle Hollow, tapped: false}}
---
name: A tapland whose own effect applies after Spelunking's is tapped
players:
  - {name: A, battlefield: [Spelunking], hand: [Jungle Hollow]}
  - {name: B}
script:
  - {by: A, order: [Spelunking, Jungle Hollow]}
  - {by: A, play: Jungle Hollow}
  - {expect: {card: Jungle Hollow, tapped: true}}
---
name: Mox Diamond enters only for a land
players:
  - {name: A, battlefield: [Reckless Fireweaver], hand: [2 Mox Diamond, Forest]}
  - {name: B}
script:
  - {by: A, cast: Mox Diamond}
  - {resolve: all}
  - {by: A, cast: Mox Diamond}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Reckless Fireweaver, Mox Diamond], graveyard: [Forest, Mox Diamond]}}
  - {expect: {player: B, life: 19}}
---
name: Frontier Siege has only the ability that was chosen
players:
  - {name: A, battlefield: [4 Forest], hand: [Frontier Siege, Ornithopter]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Khans}
  - {by: A, cast: Frontier Siege}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: 1}
  - {expect: {stack: 0}}
  - {advance: main2}
  - {resolve: all}
  - {expect: {player: A, mana: GG}}
---
name: Animate Dead brings back a creature from any graveyard, which is sacrificed when it leaves
players:
  - {name: A, battlefield: [2 Swamp], hand: [Animate Dead]}
  - {name: B, battlefield: [2 Forest], hand: [Naturalize], graveyard: [Serra Angel]}
script:
  - {by: A, cast: Animate Dead, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: battlefield, controller: A, pt: 3/4}}
  - {expect: {card: Animate Dead, attached_to: Serra Angel}}
  - {by: B, cast: Naturalize, targets: [Animate Dead]}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Animate Dead does nothing if it is destroyed in response to its trigger
players:
  - {name: A, battlefield: [2 Swamp], hand: [Animate Dead]}
  - {name: B, battlefield: [2 Forest], hand: [Naturalize], graveyard: [Soul Warden]}
script:
  - {by: A, cast: Animate Dead, targets: [Soul Warden]}
  - {resolve: 1}
  - {by: B, cast: Naturalize, targets: [Animate Dead]}
  - {resolve: all}
  - {expect: {card: Soul Warden, zone: graveyard}}
---
name: Animate Dead cannot hold a creature with protection from black
players:
  - {name: A, battlefield: [2 Swamp, Soul Warden], hand: [Animate Dead], graveyard: [White Knight]}
  - {name: B}
script:
  - {by: A, cast: Animate Dead, targets: [White Knight]}
  - {resolve: all}
  - {expect: {player: A, life: 21, graveyard: [White Knight, Animate Dead]}}
---
name: Animate Dead that is not cast finds a card to enchant
players:
  - {name: A, battlefield: [6 Plains], hand: [Sun Titan], graveyard: [Animate Dead, Hill Giant]}
  - {name: B}
script:
  - {by: A, choose: [Animate Dead]}
  - {by: A, cast: Sun Titan}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield, pt: 2/3}}
---
name: Necromancy as a sorcery stays
players:
  - {name: A, battlefield: [3 Swamp], hand: [Necromancy], graveyard: [Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Necromancy}
  - {resolve: all}
  - {advance: upkeep}
  - {expect: {card: Necromancy, is: [Aura], attached_to: Hill Giant}}
---
name: Necromancy out of turn is sacrificed in the cleanup step, and its creature with it
players:
  - {name: A}
  - {name: B, battlefield: [3 Swamp], hand: [Necromancy], graveyard: [Hill Giant]}
script:
  - {by: B, cast: Necromancy}
  - {resolve: all}
  - {advance: end}
  - {expect: {card: Hill Giant, zone: battlefield}}
  - {advance: upkeep}
  - {expect: {player: B, graveyard: [Necromancy, Hill Giant]}}
---
name: The creatures that Boldwyr Heavyweights lets opponents find see each other enter
players:
  - {name: A, battlefield: [4 Mountain], hand: [Boldwyr Heavyweights]}
  - {name: B, library: [Grizzly Bears]}
  - {name: C, library: [Soul Warden]}
script:
  - {by: B, choose: [Grizzly Bears]}
  - {by: C, choose: [Soul Warden]}
  - {by: A, cast: Boldwyr Heavyweights}
  - {resolve: all}
  - {expect: {player: C, life: 21}}
---
name: Necromancy stays if something else gave it flash
players:
  - {name: A}
  - {name: B, battlefield: [3 Swamp, Vedalken Orrery], hand: [Necromancy], graveyard: [Hill Giant]}
script:
  - {by: B, cast: Necromancy}
  - {advance: upkeep}
  - {expect: {card: Necromancy, attached_to: Hill Giant}}
---
name: The tokens of encore see each other enter, and each must attack an opponent of its own
players:
  - {name: A, battlefield: [Sliver Gravemother, 2 Plains, Maskwood Nexus], graveyard: [Soul Warden]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: Soul Warden}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {by: A, attack: [[Human Cleric, B], [Human Cleric, B]], refused: true}
  - {by: A, attack: [[Human Cleric, B], [Human Cleric, C]]}
---
name: A copy of a Siege makes its own choice
players:
  - {name: A, battlefield: [Palace Siege, 7 Island], hand: [Clever Impersonator]}
  - {name: B}
script:
  - {by: A, choose: [Palace Siege]}
  - {by: A, option: Dragons}
  - {by: A, cast: Clever Impersonator}
  - {advance: draw, of: A}
  - {expect: {player: B, life: 18}}
