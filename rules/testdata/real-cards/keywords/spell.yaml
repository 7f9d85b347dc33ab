name: Affinity and undaunted take off generic mana
rule: "702.41"
players:
  - {name: A, battlefield: [4 Forest, 5 Plains], hand: [Tangle Golem, Sublime Exhalation]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Sublime Exhalation}
  - {resolve: all}
  - {by: A, cast: Tangle Golem}
---
name: A bargained spell knows it
rule: "702.166"
players:
  - {name: A, battlefield: [Memnite, 3 Swamp], hand: [Candy Grapple]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Candy Grapple, with: [bargain], targets: [Craw Wurm], pay: [Memnite]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Craw Wurm]}}
---
name: Buyback returns a spell that resolves, and not one that loses its target
rule: "702.27"
players:
  - {name: A, battlefield: [12 Island, Memnite, Ornithopter], hand: [Capsize]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Capsize, with: [buyback], targets: [Ornithopter]}
  - {resolve: all}
  - {expect: {card: Capsize, zone: hand}}
  - {by: A, cast: Capsize, with: [buyback], targets: [Memnite]}
  - {by: B, cast: Lightning Bolt, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Capsize, zone: graveyard}}
---
name: Cascade passes over what costs as much
rule: "702.85"
players:
  - {name: A, battlefield: [5 Forest, Plains], hand: [Enlisted Wurm], library: [Craw Wurm, Island, Hill Giant, Memnite]}
  - {name: B}
script:
  - {by: A, cast: Enlisted Wurm}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
  - {expect: {player: A, library_top: [Memnite], exile: []}}
---
name: Casualty copies the spell, with its X
rule: "702.153"
players:
  - {name: A, battlefield: [4 Swamp, Hill Giant, Memnite], hand: [Cut of the Profits]}
  - {name: B}
script:
  - {by: A, cast: Cut of the Profits, x: 2, with: [casualty], pay: [Memnite], refused: true}
  - {by: A, cast: Cut of the Profits, x: 2, with: [casualty], pay: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, life: 16, hand_size: 4}}
---
name: Conspire taps two creatures of the spell's colour
rule: "702.78"
players:
  - {name: A, battlefield: [4 Mountain, Hill Giant, Raging Goblin, Memnite], hand: [Burn Trail]}
  - {name: B}
script:
  - {by: A, cast: Burn Trail, targets: [B], with: [conspire], pay: [Hill Giant, Memnite], refused: true}
  - {by: A, choose: [B]}
  - {by: A, cast: Burn Trail, targets: [B], with: [conspire], pay: [Hill Giant, Raging Goblin]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Gravestorm counts the permanents that have died
rule: "702.69"
players:
  - {name: A, battlefield: [3 Island, Mogg Fanatic], hand: [Follow the Bodies]}
  - {name: B}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Follow the Bodies}
  - {resolve: all}
  - {expect: {player: A, count: {Clue: 2}}}
---
name: Multikicker counts each payment
rule: "702.33c"
players:
  - {name: A, battlefield: [6 Plains], hand: [Lightkeeper of Emeria]}
  - {name: B}
script:
  - {by: A, cast: Lightkeeper of Emeria, with: [multikicker, multikicker]}
  - {resolve: all}
  - {expect: {player: A, life: 24}}
---
name: Offspring makes a 1/1 copy, which makes none
rule: "702.175"
players:
  - {name: A, battlefield: [4 Mountain], hand: [Steampath Charger]}
  - {name: B}
script:
  - {by: A, cast: Steampath Charger, with: [offspring]}
  - {resolve: all}
  - {expect: {player: A, count: {Lizard Warlock: 1}}}
  - {expect: {card: Lizard Warlock, pt: 1/1}}
---
name: A spell rebounds only from a hand
rule: "702.88"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Staggershock]}
  - {name: B}
script:
  - {by: A, cast: Staggershock, targets: [B]}
  - {resolve: all}
  - {expect: {card: Staggershock, zone: exile}}
  - {by: A, choose: [B]}
  - {advance: draw, of: A}
  - {expect: {player: B, life: 16}}
  - {expect: {card: Staggershock, zone: graveyard}}
---
name: Replicate copies for each payment
rule: "702.56"
players:
  - {name: A, battlefield: [6 Island], hand: [Train of Thought]}
  - {name: B}
script:
  - {by: A, cast: Train of Thought, with: [replicate, replicate]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Ripple casts the cards of the same name
rule: "702.60"
players:
  - name: A
    battlefield: [3 Plains]
    hand: [{card: Surging Sentinels, as: first}]
    library: [Forest, Surging Sentinels]
  - {name: B}
script:
  - {by: A, cast: first}
  - {resolve: all}
  - {expect: {player: A, count: {Surging Sentinels: 2}}}
---
name: Squad makes a copy for each payment
rule: "702.157"
players:
  - {name: A, battlefield: [9 Plains], hand: [Space Marine Devastator]}
  - {name: B}
script:
  - {by: A, cast: Space Marine Devastator, with: [squad, squad]}
  - {resolve: all}
  - {expect: {player: A, count: {Astartes Warrior: 2}}}
---
name: Storm copies for each earlier spell
rule: "702.40"
players:
  - {name: A, battlefield: [4 Mountain], hand: [Memnite, Ornithopter, Empty the Warrens]}
  - {name: B}
script:
  - {by: A, cast: Memnite}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, cast: Empty the Warrens}
  - {resolve: all}
  - {expect: {player: A, count: {Goblin: 6}}}
---
name: Entwine pays for both modes
rule: "702.42"
players:
  - {name: A, battlefield: [2 Island, {card: Memnite, tapped: true}, Ornithopter], hand: [Dream's Grip]}
  - {name: B}
script:
  - {by: A, cast: Dream's Grip, mode: [1, 2], with: [entwine], targets: [Ornithopter, Memnite]}
  - {resolve: all}
  - {expect: {card: Memnite, tapped: false}}
  - {expect: {card: Ornithopter, tapped: true}}
---
name: Escalate and spree charge for each mode
rule: "702.120"
players:
  - {name: A, battlefield: [2 Swamp, Mountain, Memnite], hand: [Explosive Derailment, Borrowed Malevolence]}
  - {name: B, battlefield: [Ornithopter]}
script:
  - {by: A, cast: Explosive Derailment, mode: [1, 2], targets: [Memnite, Ornithopter], refused: true}
  - {by: A, cast: Borrowed Malevolence, mode: [1, 2], targets: [Ornithopter, Memnite]}
  - {resolve: all}
  - {expect: {card: Mountain, tapped: true}}
  - {expect: {card: Ornithopter, pt: 1/3}}
---
name: A promised gift goes to the chosen opponent
rule: "702.174"
players:
  - {name: A, battlefield: [3 Swamp], hand: [Nocturnal Hunger]}
  - {name: B, battlefield: [Memnite]}
  - {name: C}
script:
  - {by: A, choose: [C]}
  - {by: A, cast: Nocturnal Hunger, with: [gift], targets: [Memnite]}
  - {resolve: all}
  - {expect: {player: C, battlefield: [Food]}}
  - {expect: {player: A, life: 20}}
---
name: Cascade cannot cast an Adventure that costs too much
rule: "702.85a"
players:
  - {name: A, battlefield: [4 Mountain, Forest], hand: [Bloodbraid Elf], library: [Flaxen Intruder]}
  - {name: B}
script:
  - {by: A, cast: Bloodbraid Elf}
  - {resolve: all}
  - {expect: {card: Flaxen Intruder, zone: battlefield}}
---
name: An encoded spell is cast again when its creature hits a player, and the copy is not encoded
rule: "702.99"
players:
  - {name: A, battlefield: [4 Island, Memnite], hand: [Last Thoughts]}
  - {name: B}
script:
  - {by: A, cast: Last Thoughts}
  - {resolve: all}
  - {expect: {card: Last Thoughts, zone: exile}}
  - {by: A, attack: [[Memnite, B]]}
  - {advance: main2}
  - {expect: {player: A, hand_size: 2, exile: [Last Thoughts]}}
---
name: Demonstrate gives an opponent a copy too
rule: "702.144"
players:
  - {name: A, battlefield: [7 Plains], hand: [Excavation Technique]}
  - {name: B, battlefield: [Memnite, Hill Giant, Grizzly Bears]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: B, choose: [Grizzly Bears]}
  - {by: A, cast: Excavation Technique, targets: [Memnite]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Memnite, Hill Giant, Grizzly Bears]}}
---
name: Each of two kickers has its own effect
rule: "702.33f"
players:
  - {name: A, battlefield: [3 Forest, Mountain], hand: [Thornscape Battlemage]}
  - {name: B, battlefield: [Ornithopter]}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Thornscape Battlemage, kicked: true}
  - {resolve: all}
  - {expect: {player: B, life: 18, battlefield: [Ornithopter]}}
---
name: An Omen is shuffled into its owner's library
rule: "720.3d"
players:
  - {name: A, battlefield: [3 Forest], hand: [Sagu Wildling], library: [Swamp]}
  - {name: B}
script:
  - {by: A, choose: [Swamp]}
  - {by: A, cast: Roost Seek}
  - {resolve: all}
  - {expect: {card: Sagu Wildling, zone: library}}
