# Model-written, for faults that were found by reading cards' text beside their readings.
name: Deny the Witch drains the controller of the ability that it counters
players:
  - {name: A, battlefield: [Prodigal Sorcerer]}
  - {name: B, battlefield: [2 Plains, Island, Swamp, 2 Grizzly Bears], hand: [Deny the Witch]}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {by: B, cast: Deny the Witch, targets: [Prodigal Sorcerer]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
---
name: Ancient Excavation counts cards that a replacement drew
players:
  - {name: A, battlefield: [2 Island, 2 Swamp, Thought Reflection], hand: [Ancient Excavation, Plains]}
  - {name: B}
script:
  - {by: A, cast: Ancient Excavation}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Xantcha cannot attack her owner's planeswalker
active: B
players:
  - {name: A, battlefield: [Jace Beleren, "Xantcha, Sleeper Agent"]}
  - {name: B, battlefield: [{card: Mind Control, attached_to: "Xantcha, Sleeper Agent"}]}
  - {name: C}
script:
  - {by: B, attack: [["Xantcha, Sleeper Agent", Jace Beleren]], refused: true}
  - {by: B, attack: [["Xantcha, Sleeper Agent", C]]}
---
name: Sleep holds only through the untap step of the player whom it targeted
players:
  - {name: A, battlefield: [9 Island], hand: [Sleep, Mind Control]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, cast: Sleep, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Mind Control, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Hill Giant, tapped: true}}
  - {advance: main1, of: A}
  - {expect: {card: Grizzly Bears, tapped: false}}
  - {advance: main1, of: B}
  - {expect: {card: Hill Giant, tapped: false}}
---
name: "The player whose upkeep it is puts the counter on Alexios, so the previous controller's Vorinclex halves it"
step: end
players:
  - {name: A, battlefield: ["Alexios, Deimos of Kosmos", "Vorinclex, Monstrous Raider"]}
  - {name: B}
script:
  - {advance: upkeep, of: B}
  - {resolve: all}
  - {expect: {card: "Alexios, Deimos of Kosmos", controller: B, pt: 4/4}}
---
name: "The opponent puts Hunted Nightmare's counter, so Vorinclex halves it"
players:
  - {name: A, battlefield: [3 Swamp, "Vorinclex, Monstrous Raider"], hand: [Hunted Nightmare]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Hunted Nightmare}
  - {resolve: all}
  - {expect: {card: Hill Giant, lacks: [deathtouch]}}
---
name: Tlincalli Hunter makes an exiled creature free when no mana is left
players:
  - {name: Ann, battlefield: [Tlincalli Hunter, 2 Mountain], hand: [Reckless Impulse], library: [Hill Giant]}
  - {name: Bo}
script:
  - {by: Ann, cast: Reckless Impulse}
  - {resolve: all}
  - {by: Ann, cast: Hill Giant, using: [Tlincalli Hunter]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Leyline of Mutation pays for an exiled seven-drop with five lands
players:
  - {name: Ann, battlefield: [Leyline of Mutation, 3 Mountain, Plains, Island, Swamp, Forest], hand: [Reckless Impulse], library: ["Koma, World-Eater"]}
  - {name: Bo}
script:
  - {by: Ann, activate: Mountain}
  - {by: Ann, activate: Mountain}
  - {by: Ann, cast: Reckless Impulse}
  - {resolve: all}
  - {by: Ann, cast: "Koma, World-Eater", using: [Leyline of Mutation]}
  - {resolve: all}
  - {expect: {card: "Koma, World-Eater", zone: battlefield}}
---
name: Rooftop Storm makes Gravecrawler free from the graveyard
players:
  - {name: Ann, battlefield: [Rooftop Storm, Walking Corpse, Swamp], graveyard: [Gravecrawler]}
  - {name: Bo}
script:
  - {by: Ann, cast: Gravecrawler, using: [Rooftop Storm]}
  - {resolve: all}
  - {expect: {card: Gravecrawler, zone: battlefield}}
---
name: Marshland Bloodcaster lets life pay for a retraced spell
players:
  - {name: Ann, battlefield: [Marshland Bloodcaster, 2 Swamp, 3 Mountain], graveyard: [Flame Jab], hand: [Forest]}
  - {name: Bo}
script:
  - {by: Ann, activate: Marshland Bloodcaster}
  - {resolve: all}
  - {by: Ann, cast: Flame Jab, targets: [Bo], using: [Marshland Bloodcaster], pay: [Forest]}
  - {resolve: all}
  - {expect: {player: Ann, life: 19}}
---
name: Timely Ward keeps its instant timing when another card sets its price
variant: commander
players:
  - {name: Ann, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, Leyline of Mutation, Plains, Island, Swamp, Mountain, Forest], hand: [Timely Ward]}
  - {name: Bo}
script:
  - {advance: end}
  - {by: Ann, cast: Timely Ward, targets: ["Isamaru, Hound of Konda"], using: [Leyline of Mutation]}
  - {resolve: all}
  - {expect: {card: Timely Ward, zone: battlefield}}
---
name: Tegwyll's Scouring taps fliers for instant timing while the Leyline sets its price
players:
  - {name: Ann, battlefield: [Leyline of Mutation, Plains, Island, 4 Swamp, Mountain, Forest, 3 Storm Crow], hand: [Tegwyll's Scouring]}
  - {name: Bo}
script:
  - {advance: end}
  - {by: Ann, cast: Tegwyll's Scouring, using: [Leyline of Mutation], pay: [Storm Crow, Storm Crow, Storm Crow]}
  - {resolve: all}
  - {expect: {card: Tegwyll's Scouring, zone: graveyard}}
---
name: Under Oversimplify the opponent is the one who puts counters on their Fractal
players:
  - {name: Ann, battlefield: [3 Forest, 2 Island, Grizzly Bears], hand: [Oversimplify]}
  - {name: Bo, battlefield: [Hill Giant, Terrasymbiosis]}
script:
  - {by: Ann, cast: Oversimplify}
  - {resolve: all}
  - {expect: {player: Bo, hand_size: 3}}
---
name: Three cards delved at once set off Teval's Judgment once
rule: Rakshasa Vizier's ruling on delve
players:
  - {name: Ann, battlefield: [Teval's Judgment, 5 Island], graveyard: [3 Shock], hand: [Treasure Cruise]}
  - {name: Bo}
script:
  - {by: Ann, option: 3}
  - {by: Ann, option: 1}
  - {by: Ann, cast: Treasure Cruise, pay: [Shock, Shock, Shock]}
  - {expect: {stack: 2}}
---
name: Three cards delved at once make one Bat
rule: Rakshasa Vizier's ruling on delve
players:
  - {name: Ann, battlefield: [Desecrated Tomb, 5 Island], graveyard: [3 Grizzly Bears], hand: [Treasure Cruise]}
  - {name: Bo}
script:
  - {by: Ann, cast: Treasure Cruise, pay: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: Ann, count: {Bat: 1}}}
---
name: A Clone of Orochi Eggwatcher can flip
rule: "707.3"
players:
  - {name: Ann, battlefield: [9 Grizzly Bears, 7 Tropical Island, Fervor], hand: [Clone]}
  - {name: Bo, battlefield: [Orochi Eggwatcher]}
script:
  - {by: Ann, choose: [Orochi Eggwatcher]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {by: Ann, activate: Clone}
  - {resolve: all}
  - {expect: {card: Clone, pt: 3/3}}
---
name: A Clone of a flipped Eggwatcher arrives unflipped
rule: "707.2"
players:
  - {name: Ann, battlefield: [4 Island], hand: [Clone]}
  - {name: Bo, battlefield: [{card: Orochi Eggwatcher, face: back}]}
script:
  - {by: Ann, choose: [Orochi Eggwatcher]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {expect: {card: Clone, pt: 1/1}}
---
name: Steel Dromedary cannot shift a counter to itself
rule: "122.5"
players:
  - {name: Ann, battlefield: [{card: Steel Dromedary, counters: {"+1/+1": 2}}, Hardened Scales]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Steel Dromedary]}
  - {advance: begin-combat}
  - {resolve: all}
  - {expect: {card: Steel Dromedary, pt: 4/4}}
---
name: Valeron Wardens draws nothing for a creature bounced before its renown resolves
rule: 702.112b
players:
  - {name: Ann, battlefield: [Valeron Wardens, Topan Freeblade, Island], hand: [Unsummon]}
  - {name: Bo}
script:
  - {by: Ann, attack: [[Topan Freeblade, Bo]]}
  - {advance: damage}
  - {by: Ann, cast: Unsummon, targets: [Topan Freeblade]}
  - {resolve: all}
  - {expect: {player: Ann, hand: [Topan Freeblade]}}
---
name: A countered copy of a creature spell is no descent for Broodrage Mycoid
rule: "700.11"
players:
  - {name: Ann, battlefield: [Broodrage Mycoid, 6 Tropical Island, Lithoform Engine], hand: [{card: Grizzly Bears, as: original}]}
  - {name: Bo, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: Ann, cast: original}
  - {by: Ann, activate: Lithoform Engine, ability: 3, targets: [original]}
  - {resolve: 1}
  - {by: Bo, cast: Counterspell, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: original, zone: battlefield}}
  - {expect: {player: Ann, graveyard: []}}
  - {advance: end}
  - {expect: {stack: 0}}
---
name: Skilled Animator lets go of its artifact on phasing out
rule: 702.26f
players:
  - {name: Ann, battlefield: [Sol Ring, 3 Island, 4 Plains], hand: [Skilled Animator, Clever Concealment]}
  - {name: Bo}
script:
  - {by: Ann, cast: Skilled Animator}
  - {resolve: all}
  - {expect: {card: Sol Ring, is: [Creature]}}
  - {by: Ann, cast: Clever Concealment, targets: [Skilled Animator]}
  - {resolve: all}
  - {expect: {card: Sol Ring, is_not: [Creature]}}
---
name: Sower of Temptation gives the creature back on phasing out
rule: 702.26f
players:
  - {name: Ann, battlefield: [4 Island, 4 Plains], hand: [Sower of Temptation, Clever Concealment]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Ann, choose: [Hill Giant]}
  - {by: Ann, cast: Sower of Temptation}
  - {resolve: all}
  - {by: Ann, cast: Clever Concealment, targets: [Sower of Temptation]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: Bo}}
  - {advance: main1, of: Bo}
  - {advance: main1, of: Ann}
  - {expect: {card: Hill Giant, controller: Bo}}
---
name: Mana Reflection doubles all of a mana battery
rule: 106.12b
players:
  - {name: Ann, battlefield: [{card: Black Mana Battery, counters: {charge: 2}}, Mana Reflection]}
  - {name: Bo}
script:
  - {by: Ann, activate: Black Mana Battery, ability: 2, x: 2}
  - {expect: {player: Ann, mana: BBBBBB}}
---
name: Mana Reflection doubles Nyx Lotus
rule: 106.12b
players:
  - {name: Ann, battlefield: [Nyx Lotus, Mana Reflection]}
  - {name: Bo}
script:
  - {by: Ann, option: green}
  - {by: Ann, activate: Nyx Lotus}
  - {expect: {player: Ann, mana: GGGG}}
---
name: Wild Growth adds to a storage land
rule: 106.12a
players:
  - {name: Ann, battlefield: [{card: Fountain of Cho, counters: {storage: 2}}, {card: Wild Growth, attached_to: Fountain of Cho}]}
  - {name: Bo}
script:
  - {by: Ann, activate: Fountain of Cho, ability: 2, x: 2}
  - {expect: {player: Ann, mana: WWG}}
---
name: Mana Flare adds to Nykthos
rule: 106.12a
players:
  - {name: Ann, battlefield: ["Nykthos, Shrine to Nyx", Mana Flare, Sol Ring]}
  - {name: Bo}
script:
  - {by: Ann, option: red}
  - {by: Ann, activate: "Nykthos, Shrine to Nyx", ability: 2}
  - {expect: {player: Ann, mana: RR}}
---
name: The opponent who pays tribute is the one who puts the counters
rule: 702.104a
players:
  - {name: Ann, battlefield: [5 Swamp, "Vorinclex, Monstrous Raider"], hand: [Shrike Harpy]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Bo, may: true}
  - {by: Ann, cast: Shrike Harpy}
  - {resolve: all}
  - {expect: {card: Shrike Harpy, pt: 3/3}}
---
name: "With Imposing Grandeur all discard before anyone draws, so Notion Thief's cards are kept"
rule: 608.2e
variant: commander
players:
  - {name: A, battlefield: [5 Mountain], hand: [Imposing Grandeur], command: ["Brimaz, King of Oreskos"]}
  - {name: B, battlefield: [Notion Thief], hand: [Forest], command: ["Isamaru, Hound of Konda"]}
script:
  - {by: A, cast: Imposing Grandeur}
  - {resolve: all}
  - {expect: {player: B, hand_size: 4}}
---
name: Mana from a triggered ability sets off no Wild Growth
players:
  - {name: A, battlefield: [Lotus Cobra, {card: Forest, as: grown}, {card: Wild Growth, attached_to: grown}], hand: [Island]}
  - {name: B}
script:
  - {by: A, option: blue}
  - {by: A, play: Island}
  - {resolve: all}
  - {expect: {player: A, mana: U}}
