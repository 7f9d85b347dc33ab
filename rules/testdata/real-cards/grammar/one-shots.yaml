name: Oversimplify sizes each Fractal by what its maker lost
players:
  - {name: A, hand: [Oversimplify], battlefield: [4 Forest, Island]}
  - {name: B, battlefield: [Hill Giant, Craw Wurm]}
script:
  - {by: A, cast: Oversimplify}
  - {resolve: all}
  - {expect: {player: A, count: {Fractal: 0}}}
  - {expect: {card: Fractal, pt: 9/9, controller: B}}
---
name: Frontier Warmonger gives menace to what attacks an opponent's planeswalker
players:
  - {name: A, battlefield: [Frontier Warmonger, Grizzly Bears]}
  - {name: B, battlefield: [Jace Beleren]}
script:
  - {by: A, attack: [[Grizzly Bears, Jace Beleren]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [menace]}}
  - {expect: {card: Frontier Warmonger, lacks: [menace]}}
---
name: Garna returns what died or was milled this turn, and nothing older
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Mountain, Island, 4 Swamp], hand: ["Garna, the Bloodflame", Lightning Bolt, Mental Note], graveyard: [Hill Giant], library: [Llanowar Elves, Island]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Mental Note}
  - {resolve: all}
  - {by: A, cast: "Garna, the Bloodflame"}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears, Llanowar Elves, Plains]}}
---
name: Unexpectedly Absent buries a permanent under X cards
players:
  - {name: A, hand: [Unexpectedly Absent], battlefield: [4 Plains]}
  - {name: B, battlefield: [Grizzly Bears], library: [Island, Swamp, Forest]}
script:
  - {by: A, cast: Unexpectedly Absent, targets: [Grizzly Bears], x: 2}
  - {resolve: all}
  - {expect: {player: B, library_top: [Island, Swamp, Grizzly Bears, Forest]}}
---
name: Licia is cheaper by the life gained
players:
  - {name: A, battlefield: [Mountain, Swamp, Plains, Plains], hand: ["Licia, Sanguine Tribune", Chaplain's Blessing]}
  - {name: B}
script:
  - {by: A, cast: Chaplain's Blessing}
  - {resolve: all}
  - {by: A, cast: "Licia, Sanguine Tribune"}
  - {resolve: all}
  - {expect: {card: "Licia, Sanguine Tribune", zone: battlefield}}
---
name: Well of Lost Dreams draws no more than the life gained
players:
  - {name: A, battlefield: [Well of Lost Dreams, 6 Island, Plains], hand: [Soul Warden, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Soul Warden}
  - {resolve: all}
  - {by: A, number: 3}
  - {by: A, number: 1}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Midnight Arsonist spares artifacts that make mana
players:
  - {name: A, hand: [Midnight Arsonist], battlefield: [4 Mountain]}
  - {name: B, battlefield: [Sol Ring, Ornithopter]}
script:
  - {by: A, choose: [Sol Ring]}
  - {by: A, choose: [Ornithopter]}
  - {by: A, cast: Midnight Arsonist}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Sol Ring]}}
---
name: Bruse Tarl lets you cast the nonland card
players:
  - {name: A, hand: ["Bruse Tarl, Roving Rancher"], library: [Ornithopter], battlefield: [3 Mountain, Plains]}
  - {name: B}
script:
  - {by: A, cast: "Bruse Tarl, Roving Rancher"}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {player: A, count: {Ox: 0, Ornithopter: 1}}}
---
name: Cataclysmic Gearhulk leaves lands alone
players:
  - {name: A, battlefield: [Grizzly Bears, 5 Plains], hand: [Cataclysmic Gearhulk]}
  - {name: B, battlefield: [Hill Giant, Llanowar Elves, Island]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: B, choose: [Llanowar Elves]}
  - {by: A, cast: Cataclysmic Gearhulk}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Hill Giant]}}
  - {expect: {player: A, graveyard: []}}
---
name: Stick Together keeps only a party
players:
  - {name: A, battlefield: [Grizzly Bears, Prodigal Pyromancer, 5 Plains], hand: [Stick Together]}
  - {name: B}
script:
  - {by: A, choose: [Prodigal Pyromancer]}
  - {by: A, cast: Stick Together}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Stick Together, Grizzly Bears]}}
---
name: Gyome counts a creature that has come and gone
players:
  - {name: A, battlefield: ["Gyome, Master Chef", 2 Plains, Mountain], hand: [Ornithopter, Lightning Bolt, Raise the Alarm]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Ornithopter]}
  - {resolve: all}
  - {by: A, cast: Raise the Alarm}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, count: {Food: 1}}}
---
name: Revival Experiment takes an artifact creature as either type
players:
  - {name: A, hand: [Revival Experiment], graveyard: [Ornithopter, Grizzly Bears], battlefield: [5 Swamp, Forest]}
  - {name: B}
script:
  - {by: A, choose: [Ornithopter]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Revival Experiment}
  - {resolve: all}
  - {expect: {player: A, life: 14, graveyard: [], exile: [Revival Experiment]}}
---
name: Suffer the Past takes cards only from the player that it drains
players:
  - {name: A, hand: [Suffer the Past], graveyard: [Llanowar Elves], battlefield: [3 Swamp]}
  - {name: B, graveyard: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, cast: Suffer the Past, targets: [B, Grizzly Bears, Llanowar Elves], x: 2, refused: true}
  - {by: A, cast: Suffer the Past, targets: [B, Grizzly Bears, Hill Giant], x: 2}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, life: 22}}
---
name: Only those who discard to Borderland Explorer search
players:
  - {name: A, hand: [Borderland Explorer, Grizzly Bears], library: [Island], battlefield: [2 Forest]}
  - {name: B, hand: [Hill Giant], library: [Swamp]}
script:
  - {by: B, may: false}
  - {by: A, choose: [Island]}
  - {by: A, cast: Borderland Explorer}
  - {resolve: all}
  - {expect: {player: A, hand: [Island]}}
  - {expect: {player: B, hand: [Hill Giant]}}
---
name: Stitch Together counts its target among the seven
players:
  - {name: A, hand: [Stitch Together], graveyard: [Grizzly Bears, 6 Island], battlefield: [2 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Stitch Together, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Stitch Together returns to hand with six
players:
  - {name: A, hand: [Stitch Together], graveyard: [Grizzly Bears, 5 Island], battlefield: [2 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Stitch Together, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: Windgrace's Judgment takes one permanent of each opponent at most
players:
  - {name: A, hand: [Windgrace's Judgment], battlefield: [4 Swamp, Forest]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: C, battlefield: [Llanowar Elves]}
script:
  - {by: A, cast: Windgrace's Judgment, targets: [Grizzly Bears, Hill Giant], refused: true}
  - {by: A, cast: Windgrace's Judgment, targets: [Grizzly Bears, Llanowar Elves]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Hill Giant]}}
  - {expect: {player: C, battlefield: []}}
---
name: Curse of Shallow Graves pays the attacker once
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: []}
  - {name: C, battlefield: [{card: Curse of Shallow Graves, attached_to: B}]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie: 1}}}
---
name: Firespout paid in red spares fliers
players:
  - {name: A, battlefield: [3 Mountain], hand: [Firespout]}
  - {name: B, battlefield: [Grizzly Bears, Ornithopter]}
script:
  - {by: A, cast: Firespout}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Ornithopter]}}
---
name: From the Ashes gives a basic for each land that was destroyed
players:
  - {name: A, hand: [From the Ashes], battlefield: [4 Mountain]}
  - {name: B, battlefield: [Evolving Wilds, Darksteel Citadel], library: [Swamp, Island]}
script:
  - {by: B, choose: [Swamp, Island]}
  - {by: B, choose: [Swamp]}
  - {by: A, cast: From the Ashes}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Darksteel Citadel, Swamp]}}
---
name: An opponent picks the card for Tasigur
players:
  - {name: A, battlefield: ["Tasigur, the Golden Fang", 4 Island], graveyard: [Grizzly Bears], library: [Hill Giant, Island]}
  - {name: B}
script:
  - {by: B, choose: [Island]}
  - {by: B, choose: [Grizzly Bears]}
  - {by: A, activate: "Tasigur, the Golden Fang"}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Creeping Renaissance returns one permanent type
players:
  - {name: A, hand: [Creeping Renaissance], graveyard: [Grizzly Bears, Island, Ornithopter], battlefield: [5 Forest]}
  - {name: B}
script:
  - {by: A, option: creature}
  - {by: A, cast: Creeping Renaissance}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears, Ornithopter]}}
---
name: Timothar's Bat brings back its own Vampire
players:
  - {name: A, battlefield: ["Timothar, Baron of Bats", Barony Vampire, Fervor, Swamp, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Barony Vampire]}
  - {resolve: all}
  - {expect: {card: Barony Vampire, zone: exile}}
  - {by: A, attack: [[Bat, B]]}
  - {advance: main2}
  - {expect: {card: Barony Vampire, zone: battlefield, tapped: true}}
  - {expect: {player: A, count: {Bat: 0}}}
---
name: Forth Eorlingas! crowns you once
players:
  - {name: A, hand: ["Forth Eorlingas!"], battlefield: [2 Mountain, Plains]}
  - {name: B, battlefield: []}
script:
  - {by: A, cast: "Forth Eorlingas!", x: 1}
  - {resolve: all}
  - {by: A, attack: [[Human Knight, B]]}
  - {advance: main2}
  - {expect: {player: A, monarch: true}}
---
name: Welcome the Dead counts its own discard
players:
  - {name: A, hand: [Welcome the Dead], battlefield: [4 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Welcome the Dead}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie Druid: 1}}}
---
name: Commander's Insight counts the casts of its target's commander
variant: commander
players:
  - {name: A, battlefield: [4 Island], hand: [Commander's Insight]}
  - {name: B, battlefield: [{card: "Isamaru, Hound of Konda", commander: true, casts: 2}]}
script:
  - {by: A, cast: Commander's Insight, x: 1, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 3}}
---
name: Imposing Grandeur draws by each player's own commander
variant: commander
players:
  - {name: A, battlefield: [5 Mountain], hand: [Imposing Grandeur], command: ["Isamaru, Hound of Konda"]}
  - {name: B, battlefield: [{card: "Odric, Lunarch Marshal", commander: true}]}
script:
  - {by: A, cast: Imposing Grandeur}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, hand_size: 4}}
