name: Riders of Gavony protects by its own choice, and not by the Human's
players:
  - {name: A, battlefield: [7 Plains], hand: [Riders of Gavony, Adaptive Automaton]}
  - {name: B, battlefield: [Prodigal Pyromancer]}
script:
  - {by: A, option: Human}
  - {by: A, cast: Adaptive Automaton}
  - {resolve: all}
  - {by: A, option: Elf}
  - {by: A, cast: Riders of Gavony}
  - {resolve: all}
  - {by: B, activate: Prodigal Pyromancer, targets: [Adaptive Automaton]}
---
name: Riders of Gavony protects Humans from creatures of the chosen type
players:
  - {name: A, battlefield: [4 Plains, Elite Vanguard], hand: [Riders of Gavony]}
  - {name: B, battlefield: [Prodigal Pyromancer]}
script:
  - {by: A, option: Wizard}
  - {by: A, cast: Riders of Gavony}
  - {resolve: all}
  - {by: B, activate: Prodigal Pyromancer, targets: [Elite Vanguard], refused: true}
---
name: Serra's Emissary protects its controller and their creatures from a card type
players:
  - {name: A, battlefield: [7 Plains, Grizzly Bears], hand: [Serra's Emissary]}
  - {name: B, battlefield: [Mountain, Prodigal Pyromancer], hand: [Shock]}
script:
  - {by: A, option: instant}
  - {by: A, cast: Serra's Emissary}
  - {resolve: all}
  - {by: B, cast: Shock, targets: [A], refused: true}
  - {by: B, cast: Shock, targets: [Grizzly Bears], refused: true}
  - {by: B, activate: Prodigal Pyromancer, targets: [A]}
---
name: True-Name Nemesis is safe from one opponent only
players:
  - {name: A, battlefield: [3 Island], hand: [True-Name Nemesis]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
  - {name: C, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: True-Name Nemesis}
  - {resolve: all}
  - {by: B, cast: Shock, targets: [True-Name Nemesis], refused: true}
  - {by: C, cast: Lightning Bolt, targets: [True-Name Nemesis]}
---
name: Sanctuary Blade has a new colour for each creature, chosen without the stack
players:
  - {name: A, battlefield: [6 Plains, Sanctuary Blade, Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, option: red}
  - {by: A, activate: Sanctuary Blade, targets: [Grizzly Bears]}
  - {resolve: 1}
  - {expect: {card: Grizzly Bears, has: [protection from red]}}
  - {by: A, option: blue}
  - {by: A, activate: Sanctuary Blade, targets: [Hill Giant]}
  - {resolve: 1}
  - {expect: {card: Hill Giant, has: [protection from blue], lacks: [protection from red]}}
---
name: An Aura that enters attached to Bramble Elemental becomes attached to it
players:
  - {name: A, battlefield: [Forest, Bramble Elemental], hand: [Rancor]}
  - {name: B}
script:
  - {by: A, cast: Rancor, targets: [Bramble Elemental]}
  - {resolve: all}
  - {expect: {player: A, count: {Saproling: 2}}}
---
name: Master Biomancer makes Mutants of tokens and of cards that are not cast
players:
  - {name: A, battlefield: [Master Biomancer, 4 Swamp, 2 Forest], hand: [Zombify, Sprout], graveyard: [Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Sprout}
  - {resolve: all}
  - {by: A, cast: Zombify, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 5/5, is: [Giant, Mutant]}}
  - {expect: {card: Saproling, pt: 3/3, is: [Mutant]}}
---
name: Crafty Cutpurse takes tokens before their creator can double them
players:
  - {name: A, battlefield: [Anointed Procession, 2 Plains], hand: [Raise the Alarm]}
  - {name: B, battlefield: [4 Island], hand: [Crafty Cutpurse]}
script:
  - {by: A, cast: Raise the Alarm}
  - {by: B, cast: Crafty Cutpurse}
  - {resolve: all}
  - {expect: {player: B, count: {Soldier: 2}}}
  - {expect: {player: A, count: {Soldier: 0}}}
---
name: Esix turns every kind of the turn's first tokens into copies, and no later ones
players:
  - {name: A, battlefield: ["Esix, Fractal Bloom", 6 Forest], hand: [Bestial Menace, Sprout]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Bestial Menace}
  - {resolve: all}
  - {by: A, cast: Sprout}
  - {resolve: all}
  - {expect: {player: A, count: {Giant: 3, Saproling: 1, Wolf: 0}}}
---
name: Declining Esix declines it for every kind of token
players:
  - {name: A, battlefield: ["Esix, Fractal Bloom", 5 Forest], hand: [Bestial Menace]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, may: false}
  - {by: A, cast: Bestial Menace}
  - {resolve: all}
  - {expect: {player: A, count: {Giant: 0, Wolf: 1, Snake: 1, Elephant: 1}}}
---
name: Divine Visitation's Angels are tapped and attacking if the tokens would have been
players:
  - {name: A, battlefield: [Divine Visitation, Hero of Bladehold]}
  - {name: B}
script:
  - {by: A, attack: [[Hero of Bladehold, B]]}
  - {resolve: all}
  - {expect: {player: A, count: {Angel: 2, Soldier: 0}}}
  - {expect: {card: Angel, tapped: true, attacking: true}}
---
name: Xantcha enters on an opponent's side, and must attack somebody other than its owner
players:
  - {name: A, battlefield: [2 Swamp, Mountain], hand: ["Xantcha, Sleeper Agent"]}
  - {name: B}
  - {name: C}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: "Xantcha, Sleeper Agent"}
  - {resolve: all}
  - {by: B, attack: [["Xantcha, Sleeper Agent", A]], refused: true}
  - {by: B, attack: [], refused: true}
  - {by: B, attack: [["Xantcha, Sleeper Agent", C]]}
---
name: Port Razer must find another player in the combat that it adds
players:
  - {name: A, battlefield: [Port Razer]}
  - {name: B}
  - {name: C}
script:
  - {by: A, attack: [[Port Razer, B]]}
  - {advance: end-combat}
  - {by: A, attack: [[Port Razer, B]], refused: true}
  - {by: A, attack: [[Port Razer, C]]}
---
name: The counters of a blocker with wither are put by its own controller
players:
  - {name: A, battlefield: [Craw Wurm]}
  - {name: B, battlefield: [Nest of Scarabs, Sickle Ripper]}
script:
  - {by: A, attack: [[Craw Wurm, B]]}
  - {by: B, block: [[Sickle Ripper, Craw Wurm]]}
  - {advance: main2}
  - {expect: {player: B, count: {Insect: 2}}}
---
name: A token copy of Mox Diamond for which no land is discarded never exists
players:
  - {name: A, battlefield: [Mox Diamond, 4 Island], hand: [Mythos of Illuna]}
  - {name: B}
script:
  - {by: A, cast: Mythos of Illuna, targets: [Mox Diamond]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Mox Diamond, 4 Island], graveyard: [Mythos of Illuna]}}
---
name: A token copy of a creature with riot can take haste
players:
  - {name: A, battlefield: [Rampaging Rendhorn, 3 Island], hand: [Cackling Counterpart]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Cackling Counterpart, targets: [Rampaging Rendhorn]}
  - {resolve: all}
  - {by: A, attack: [[Beast, B]]}
