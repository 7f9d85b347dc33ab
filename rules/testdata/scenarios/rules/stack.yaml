name: A player orders their own triggers and the order can matter
rule: "603.3b"
players:
  - {name: A, battlefield: [Dragon Tempest, 7 Mountain], hand: [Knollspine Dragon]}
  - {name: B}
script:
  - {by: A, order: [Dragon Tempest, Dragon Tempest, Knollspine Dragon]}
  - {by: A, choose: [B]}
  - {by: A, cast: Knollspine Dragon}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: The other order of the same triggers draws nothing
rule: "603.3b"
players:
  - {name: A, battlefield: [Dragon Tempest, 7 Mountain], hand: [Knollspine Dragon]}
  - {name: B}
script:
  - {by: A, order: [Knollspine Dragon, Dragon Tempest, Dragon Tempest]}
  - {by: A, choose: [B]}
  - {by: A, cast: Knollspine Dragon}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
  - {expect: {player: B, life: 19}}
---
name: A legend put into the graveyard by the legend rule dies
rule: "704.5j"
players:
  - name: A
    battlefield: [{card: "Vogar, Necropolis Tyrant", as: old, counters: {"+1/+1": 2}}, 5 Swamp]
    hand: [{card: "Vogar, Necropolis Tyrant", as: new}]
  - {name: B}
script:
  - {by: A, choose: [new]}
  - {by: A, cast: new}
  - {resolve: all}
  - {expect: {card: new, pt: 5/5}}
  - {expect: {player: A, hand_size: 2}}
---
name: Indestructible does not stop a toughness of zero or a sacrifice
rule: "704.5f"
players:
  - name: A
    battlefield:
      - "Zamriel, Seraph of Steel"
      - Kor Duelist
      - Kor Outfitter
      - {card: Greatsword, attached_to: Kor Duelist}
      - {card: Ring of Thune, attached_to: Kor Outfitter}
      - Swamp
    hand: [Village Rites]
  - {name: B, battlefield: [{card: "Vilis, Broker of Blood", as: vilis}, Swamp]}
script:
  - {by: A, cast: Village Rites, pay: [Kor Outfitter]}
  - {by: B, activate: vilis, targets: [Kor Duelist]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Kor Outfitter, Kor Duelist, Village Rites]}}
---
name: A target that stops fitting its description is not destroyed
rule: "608.2b"
players:
  - {name: A, battlefield: [3 Forest, Mountain], hand: [Broken Wings]}
  - {name: B, battlefield: [Kargan Dragonrider, Dragon Egg, Plains], hand: [Swords to Plowshares]}
script:
  - {by: A, cast: Broken Wings, targets: [Kargan Dragonrider]}
  - {by: B, cast: Swords to Plowshares, targets: [Dragon Egg]}
  - {resolve: all}
  - {expect: {card: Kargan Dragonrider, zone: battlefield}}
---
name: A creature that dies and returns is not the one that an earlier spell targeted
rule: "400.7"
players:
  - {name: A, battlefield: [Plains], hand: [Swords to Plowshares]}
  - {name: B, battlefield: [Gifted Aetherborn, 2 Swamp], hand: [Supernatural Stamina, Village Rites]}
script:
  - {by: A, cast: Swords to Plowshares, targets: [Gifted Aetherborn]}
  - {by: B, cast: Supernatural Stamina, targets: [Gifted Aetherborn]}
  - {resolve: 1}
  - {by: B, cast: Village Rites, pay: [Gifted Aetherborn]}
  - {resolve: all}
  - {expect: {card: Gifted Aetherborn, zone: battlefield}}
  - {expect: {player: B, life: 20}}
---
name: A Banisher Priest that dies and returns frees its prisoner and may take it again
rule: "610.3"
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest, Swamp, Supernatural Stamina]}
  - {name: B, battlefield: [Elvish Visionary, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {by: A, play: Swamp}
  - {by: B, cast: Lightning Bolt, targets: [Banisher Priest]}
  - {by: A, cast: Supernatural Stamina, targets: [Banisher Priest]}
  - {resolve: all}
  - {expect: {player: B, hand: [Plains], exile: [Elvish Visionary]}}
---
name: An Aura whose target has gone goes to the graveyard without entering
rule: "608.3b"
players:
  - {name: A, battlefield: [Kor Duelist, 3 Plains], hand: [Vow of Duty]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Vow of Duty, targets: [Kor Duelist]}
  - {by: B, cast: Lightning Bolt, targets: [Kor Duelist]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Kor Duelist, Vow of Duty]}}
---
name: Thorn Lieutenant triggers for an opponent's trigger and for a copy that keeps its target
rule: "707.10"
players:
  - {name: A, battlefield: [4 Mountain], hand: [Flametongue Kavu]}
  - {name: B, battlefield: [Thorn Lieutenant, 3 Forest], hand: [Invigorate]}
  - {name: C, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, choose: [Thorn Lieutenant]}
  - {by: A, cast: Flametongue Kavu}
  - {resolve: 1}
  - {by: B, cast: Invigorate, targets: [Thorn Lieutenant]}
  - {by: C, cast: Split Decision, targets: [Invigorate]}
  - {by: C, option: duplication}
  - {by: A, option: duplication}
  - {by: B, option: duplication}
  - {by: C, may: false}
  - {resolve: all}
  - {expect: {player: B, count: {Elf Warrior: 2}}}
  - {expect: {card: Thorn Lieutenant, pt: 10/11, damage: 4}}
---
name: A copy of Counterspell can counter the original
rule: "707.10c"
players:
  - {name: A, battlefield: [Forest, 2 Island], hand: [Llanowar Elves, Split Decision]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Llanowar Elves}
  - {by: B, cast: Counterspell, targets: [Llanowar Elves]}
  - {by: A, cast: Split Decision, targets: [Counterspell]}
  - {by: A, option: duplication}
  - {by: B, option: denial}
  - {by: A, choose: [Counterspell]}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, zone: battlefield}}
  - {expect: {player: A, graveyard: [Split Decision]}}
---
name: A copy of a flashback spell leaves nothing in exile but the card
rule: "704.5e"
players:
  - {name: A, battlefield: [7 Swamp], graveyard: [Moan of the Unhallowed]}
  - {name: B, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Moan of the Unhallowed}
  - {by: B, cast: Split Decision, targets: [Moan of the Unhallowed]}
  - {by: B, option: duplication}
  - {by: A, option: denial}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie: 2}, exile: [Moan of the Unhallowed]}}
  - {expect: {player: B, count: {Zombie: 2}, exile: [], graveyard: [Split Decision]}}
---
name: The extra turn created last is taken first and the usual order then resumes
rule: "500.7"
players:
  - {name: A, battlefield: [4 Island], hand: [Plea for Power]}
  - {name: B}
  - {name: C, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Plea for Power}
  - {by: C, cast: Split Decision, targets: [Plea for Power]}
  - {by: A, option: duplication}
  - {by: B, option: duplication}
  - {by: C, option: duplication}
  - {by: A, option: time}
  - {by: B, option: time}
  - {by: C, option: time}
  - {by: A, option: time}
  - {by: B, option: time}
  - {by: C, option: time}
  - {advance: upkeep}
  - {expect: {active: A}}
  - {advance: upkeep}
  - {expect: {active: C}}
  - {advance: upkeep}
  - {expect: {active: B}}
---
name: A spell that Diluvian Primordial casts is its new controller's in every way
rule: "109.5"
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial], graveyard: [Fog Bank], library: [Impulse, Repulse]}
  - {name: B, graveyard: [Zombify, Serra Angel]}
  - {name: C, graveyard: [Precognitive Perception]}
script:
  - {by: A, choose: [Zombify, Precognitive Perception]}
  - {by: A, choose: [Impulse]}
  - {by: A, cast: Diluvian Primordial}
  - {resolve: all}
  - {expect: {player: A, hand: [Repulse, 2 Plains], count: {Fog Bank: 1}}}
---
name: Diluvian Primordial cannot cast a card that has left the graveyard
rule: "608.2b"
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial]}
  - {name: B, graveyard: [Lightning Bolt]}
  - {name: C, graveyard: [Talrand's Invocation]}
script:
  - {by: A, cast: Diluvian Primordial}
  - {resolve: 1}
  - {by: B, concede: true}
  - {resolve: all}
  - {expect: {player: A, count: {Drake: 2}}}
---
name: Ring of Thune's trigger looks at the creature that last wore a destroyed Ring
rule: "608.2h"
step: end
active: B
players:
  - {name: A, battlefield: [Kor Outfitter, {card: Ring of Thune, attached_to: Kor Outfitter}]}
  - {name: B, battlefield: [2 Mountain], hand: [Abrade]}
script:
  - {advance: upkeep}
  - {by: B, cast: Abrade, mode: 2, targets: [Ring of Thune]}
  - {resolve: all}
  - {expect: {card: Kor Outfitter, pt: 3/3}}
---
name: A lord's death can take a chain of damaged creatures with it before anyone gets priority
rule: "704.3"
players:
  - {name: A, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: B, battlefield: [{card: Elvish Archdruid, as: first}, {card: Elvish Archdruid, damage: 2}, {card: Llanowar Elves, damage: 1}]}
script:
  - {by: A, cast: Doom Blade, targets: [first]}
  - {resolve: 1}
  - {expect: {player: B, battlefield: []}}
---
name: Three Banisher Priests with nothing else to exile draw the game
rule: "104.4b"
players:
  - {name: A, battlefield: [6 Plains], hand: [{card: Banisher Priest, as: second}]}
  - {name: B, battlefield: [3 Plains], hand: [{card: Banisher Priest, as: third}]}
  - {name: C, battlefield: [{card: Banisher Priest, as: first}]}
script:
  - {by: A, cast: second}
  - {advance: main1, of: B}
  - {by: B, cast: third}
  - {resolve: all}
  - {expect: {winner: null, priority: null, active: B}}
---
name: An opponent's copy cannot affect the hexproof creature that the original targets
rule: "702.11b"
players:
  - {name: A, battlefield: [Angler Turtle, 3 Forest], hand: [Invigorate]}
  - {name: B, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Invigorate, targets: [Angler Turtle]}
  - {by: B, cast: Split Decision, targets: [Invigorate]}
  - {by: B, option: duplication}
  - {by: A, option: denial}
  - {resolve: all}
  - {expect: {card: Angler Turtle, pt: 9/11}}
---
name: Supreme Will charges a borrowed spell's controller and not its owner
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial]}
  - {name: B, battlefield: [6 Island], graveyard: [Talrand's Invocation], hand: [Supreme Will]}
script:
  - {by: A, cast: Diluvian Primordial}
  - {resolve: 2}
  - {by: B, cast: Supreme Will, mode: 1, targets: [Talrand's Invocation]}
  - {resolve: all}
  - {expect: {player: A, count: {Drake: 0}}}
  - {expect: {player: B, exile: [Talrand's Invocation]}}
---
name: Vilis draws for combat damage dealt to its controller as it dies
rule: "603.2"
players:
  - {name: A, battlefield: [Thornweald Archer, Llanowar Tribe]}
  - {name: B, battlefield: [{card: "Vilis, Broker of Blood", as: vilis}]}
script:
  - {by: A, attack: [[Thornweald Archer, B], [Llanowar Tribe, B]]}
  - {by: B, block: [[vilis, Thornweald Archer]]}
  - {advance: main2}
  - {expect: {player: B, hand_size: 3, graveyard: [vilis]}}
---
name: A creature released by Banisher Priest triggers its owner's Dragon Tempest on another's turn
rule: "610.3"
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest]}
  - {name: B, battlefield: [Dragon Tempest, Rapacious Dragon, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Banisher Priest]}
  - {by: B, choose: [A]}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
  - {expect: {player: B, count: {Treasure: 2}}}
  - {expect: {card: Rapacious Dragon, has: [haste]}}
