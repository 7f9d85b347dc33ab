name: Adapt does nothing to a creature with counters
rule: "701.46"
players:
  - {name: A, battlefield: [Skitter Eel, 6 Island]}
  - {name: B}
script:
  - {by: A, activate: Skitter Eel}
  - {by: A, activate: Skitter Eel}
  - {resolve: all}
  - {expect: {card: Skitter Eel, pt: 5/5}}
---
name: Amass makes one Army, and then grows it
rule: "701.47"
players:
  - {name: A, battlefield: [8 Island], hand: [2 Relentless Advance]}
  - {name: B}
script:
  - {by: A, cast: Relentless Advance}
  - {resolve: all}
  - {by: A, cast: Relentless Advance}
  - {resolve: all}
  - {expect: {card: Zombie Army, pt: 6/6}}
---
name: Bolster goes to the least toughness
rule: "701.39"
players:
  - {name: A, battlefield: [3 Forest, Memnite, Ornithopter], hand: [Cached Defenses]}
  - {name: B}
script:
  - {by: A, cast: Cached Defenses}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 4/4}}
---
name: A clash is won by the higher mana value
rule: "701.30"
players:
  - {name: A, battlefield: [2 Island], hand: [Research the Deep], library: [Forest, Hill Giant]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: B, may: true}
  - {by: A, cast: Research the Deep}
  - {resolve: all}
  - {expect: {player: A, hand: [Forest, Research the Deep], library_top: [Hill Giant]}}
---
name: Conniving away a nonland card gives a counter
rule: "701.50"
players:
  - {name: A, battlefield: [6 Island, Hypnotic Grifter], library: [Forest, Memnite]}
  - {name: B}
script:
  - {by: A, activate: Hypnotic Grifter}
  - {resolve: all}
  - {expect: {card: Hypnotic Grifter, pt: 1/2}}
  - {by: A, activate: Hypnotic Grifter}
  - {resolve: all}
  - {expect: {card: Hypnotic Grifter, pt: 2/3}}
---
name: A detained creature can't attack until its detainer's next turn
rule: "701.35"
players:
  - {name: A, battlefield: [2 Island], hand: [Inaction Injunction]}
  - {name: B, battlefield: [Memnite]}
script:
  - {by: A, cast: Inaction Injunction, targets: [Memnite]}
  - {resolve: all}
  - {by: B, attack: [[Memnite, A]], refused: true}
  - {by: B, attack: []}
  - {advance: upkeep, of: A}
  - {by: B, attack: [[Memnite, A]]}
---
name: A discovered card that is not cast goes to the hand
rule: "701.57"
players:
  - {name: A, battlefield: [Primordial Gnawer, Mountain], hand: [Lightning Bolt], library: [Hill Giant, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Lightning Bolt, targets: [Primordial Gnawer]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears], exile: []}}
---
name: An earthbent land returns tapped when it dies
rule: "701.66"
players:
  - {name: A, battlefield: [5 Forest, Island, Plains], hand: [Cracked Earth Technique]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Cracked Earth Technique, targets: [Island, Plains]}
  - {resolve: all}
  - {expect: {card: Island, pt: 3/3}}
  - {by: B, cast: Lightning Bolt, targets: [Island]}
  - {resolve: all}
  - {expect: {card: Island, zone: battlefield, tapped: true, is_not: [Creature]}}
---
name: Enduring makes a Spirit if the counters are turned down
rule: "701.63"
players:
  - {name: A, battlefield: [2 Plains], hand: [Fortress Kin-Guard]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Fortress Kin-Guard}
  - {resolve: all}
  - {expect: {card: Spirit, pt: 1/1}}
---
name: Exploring takes a land, or else gives a counter
rule: "701.44"
players:
  - name: A
    battlefield: [2 Forest]
    hand: [{card: Cenote Scout, as: one}, {card: Cenote Scout, as: two}]
    library: [Island, Memnite]
  - {name: B}
script:
  - {by: A, cast: one}
  - {resolve: all}
  - {by: A, cast: two}
  - {resolve: all}
  - {expect: {card: one, pt: 1/1}}
  - {expect: {card: two, pt: 2/2}}
  - {expect: {player: A, hand: [Island], graveyard: [Memnite]}}
---
name: An Incubator transforms into a creature
rule: "701.53"
players:
  - {name: A, battlefield: [5 Island], hand: [Eyes of Gitaxias]}
  - {name: B}
script:
  - {by: A, cast: Eyes of Gitaxias}
  - {resolve: all}
  - {by: A, activate: Incubator}
  - {resolve: all}
  - {expect: {card: Incubator, pt: 3/3, is: [Creature, Phyrexian]}}
---
name: A Clue draws a card
rule: "701.16"
players:
  - {name: A, battlefield: [Floodhound, 5 Island]}
  - {name: B}
script:
  - {by: A, activate: Floodhound}
  - {resolve: all}
  - {by: A, activate: Clue}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1, count: {Clue: 0}}}
---
name: Manifest dread buries the other card
rule: "701.62"
players:
  - {name: A, battlefield: [4 Forest], hand: [Manifest Dread], library: [Island, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Manifest Dread}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, face: down}}
  - {expect: {card: Island, zone: graveyard}}
  - {by: A, turn_up: Grizzly Bears}
  - {expect: {card: Grizzly Bears, face: front}}
---
name: A creature becomes monstrous only once
rule: "701.37"
players:
  - {name: A, battlefield: [Gluttonous Cyclops, 14 Mountain]}
  - {name: B}
script:
  - {by: A, activate: Gluttonous Cyclops}
  - {by: A, activate: Gluttonous Cyclops}
  - {resolve: all}
  - {expect: {card: Gluttonous Cyclops, pt: 8/7}}
---
name: Populate copies a creature token
rule: "701.36"
players:
  - {name: A, battlefield: [3 Plains], hand: [Raise the Alarm, Wake the Reflections]}
  - {name: B}
script:
  - {by: A, cast: Raise the Alarm}
  - {resolve: all}
  - {by: A, choose: [Soldier]}
  - {by: A, cast: Wake the Reflections}
  - {resolve: all}
  - {expect: {player: A, count: {Soldier: 3}}}
---
name: Proliferate reaches permanents and players
rule: "701.34"
players:
  - {name: A, battlefield: [4 Island, {card: Memnite, counters: {"+1/+1": 1}}], hand: [Radstorm]}
  - {name: B, counters: {poison: 1}}
script:
  - {by: A, choose: [Memnite, B]}
  - {by: A, cast: Radstorm}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 3/3}}
  - {expect: {player: B, counters: {poison: 2}}}
---
name: A regeneration shield works once
rule: "701.19"
players:
  - {name: A, battlefield: [Drudge Skeletons, Swamp]}
  - {name: B, battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
script:
  - {by: A, activate: Drudge Skeletons}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Drudge Skeletons]}
  - {resolve: all}
  - {expect: {card: Drudge Skeletons, tapped: true, damage: 0}}
  - {by: B, cast: Lightning Bolt, targets: [Drudge Skeletons]}
  - {resolve: all}
  - {expect: {card: Drudge Skeletons, zone: graveyard}}
---
name: A shield is no help against what can't be regenerated
rule: "701.19c"
players:
  - {name: A, battlefield: [Drudge Skeletons, Swamp, 4 Plains], hand: [Wrath of God]}
  - {name: B}
script:
  - {by: A, activate: Drudge Skeletons}
  - {resolve: all}
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {card: Drudge Skeletons, zone: graveyard}}
---
name: A suspected creature has menace
rule: "701.60"
players:
  - {name: A, battlefield: [Rubblebelt Braggart]}
  - {name: B}
script:
  - {by: A, attack: [[Rubblebelt Braggart, B]]}
  - {advance: upkeep}
  - {expect: {card: Rubblebelt Braggart, has: [menace]}}
---
name: Support spreads counters
rule: "701.41"
players:
  - {name: A, battlefield: [2 Forest, Memnite, Ornithopter], hand: [Lead by Example]}
  - {name: B}
script:
  - {by: A, cast: Lead by Example, targets: [Memnite, Ornithopter]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 2/2}}
  - {expect: {card: Ornithopter, pt: 1/3}}
---
name: A Role enters attached
rule: "111.10j"
players:
  - {name: A, battlefield: [2 Island], hand: [Vantress Transmuter]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Croaking Curse, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, pt: 1/1}}
