name: Cataclysmic Prospecting counts the mana from Deserts
players:
  - {name: A, battlefield: [2 Mountain, Desert, Sunscorched Desert], hand: [Cataclysmic Prospecting]}
  - {name: B}
script:
  - {by: A, cast: Cataclysmic Prospecting, x: 2}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 2}}}
---
name: Hired Hexblade remembers a Treasure that is gone
players:
  - {name: A, battlefield: [Swamp, {token: Treasure}], hand: [Hired Hexblade]}
  - {name: B}
script:
  - {by: A, cast: Hired Hexblade}
  - {resolve: all}
  - {expect: {player: A, life: 19, hand_size: 1}}
---
name: Timely Ward has flash only for a commander
variant: commander
players:
  - {name: A, battlefield: [{card: "Karador, Ghost Chieftain", commander: true}, Grizzly Bears, 3 Plains], hand: [Timely Ward]}
  - {name: B}
script:
  - {advance: upkeep, of: B}
  - {by: A, cast: Timely Ward, targets: [Grizzly Bears], alternative: true, refused: true}
  - {by: A, cast: Timely Ward, targets: ["Karador, Ghost Chieftain"], alternative: true}
  - {resolve: all}
  - {expect: {card: "Karador, Ghost Chieftain", has: [indestructible]}}
---
name: Alliance of Arms adds up what each player pays
players:
  - {name: A, battlefield: [3 Plains], hand: [Alliance of Arms]}
  - {name: B, battlefield: [3 Island]}
  - {name: C, battlefield: [Forest]}
script:
  - {by: A, cast: Alliance of Arms}
  - {by: A, number: 2}
  - {by: B, number: 1}
  - {by: C, may: false}
  - {resolve: all}
  - {expect: {player: C, count: {Soldier: 3}}}
  - {expect: {player: A, count: {Soldier: 3}}}
---
name: Loreseeker's Stone costs more for each card in hand
players:
  - {name: A, battlefield: [Loreseeker's Stone, 4 Plains], hand: [Grizzly Bears, Forest]}
  - {name: B}
script:
  - {by: A, activate: Loreseeker's Stone, refused: true}
  - {by: A, play: Forest}
  - {by: A, activate: Loreseeker's Stone}
  - {resolve: all}
  - {expect: {player: A, hand_size: 4}}
---
name: Wayta, Trainer Prodigy is cheap between two of your own, and doubles enrage
players:
  - {name: A, battlefield: ["Wayta, Trainer Prodigy", Ripjaw Raptor, Llanowar Elves, Forest]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Wayta, Trainer Prodigy", targets: [Ripjaw Raptor, Grizzly Bears], refused: true}
  - {by: A, activate: "Wayta, Trainer Prodigy", targets: [Ripjaw Raptor, Llanowar Elves]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Dragonkin Berserker boasts for less, and twice with Birgi
players:
  - {name: A, battlefield: [Dragonkin Berserker, "Birgi, God of Storytelling", 2 Shivan Dragon, 7 Mountain]}
  - {name: B}
script:
  - {by: A, attack: [[Dragonkin Berserker, B]]}
  - {by: A, activate: Dragonkin Berserker}
  - {resolve: all}
  - {by: A, activate: Dragonkin Berserker}
  - {resolve: all}
  - {by: A, activate: Dragonkin Berserker, refused: true}
  - {expect: {player: A, count: {Dragon: 2}}}
---
name: Spell Stutter asks two and one for each Faerie
players:
  - {name: A, battlefield: [3 Forest, Plains], hand: [Grizzly Bears]}
  - {name: B, battlefield: [Faerie Miscreant, 2 Island], hand: [Spell Stutter]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Spell Stutter, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Tegwyll's Scouring has flash for three fliers
players:
  - {name: A, battlefield: [3 Ornithopter, Grizzly Bears, 6 Swamp], hand: [Tegwyll's Scouring]}
  - {name: B}
script:
  - {advance: upkeep, of: B}
  - {by: A, cast: Tegwyll's Scouring, refused: true}
  - {by: A, cast: Tegwyll's Scouring, alternative: true, pay: [Ornithopter, Ornithopter, Grizzly Bears], refused: true}
  - {by: A, cast: Tegwyll's Scouring, alternative: true, pay: [Ornithopter, Ornithopter, Ornithopter]}
  - {resolve: all}
  - {expect: {player: A, count: {Faerie Rogue: 3}}}
---
name: Prototype Portal costs the mana value of its card
players:
  - {name: A, battlefield: [2 Plains, 4 Plains], hand: [Prototype Portal, Myr Retriever]}
  - {name: B}
script:
  - {by: A, cast: Prototype Portal}
  - {by: A, may: true}
  - {resolve: all}
  - {by: A, activate: Prototype Portal}
  - {resolve: all}
  - {expect: {player: A, count: {Myr: 1}}}
---
name: Prototype Portal does nothing with no card
players:
  - {name: A, battlefield: [Prototype Portal, 2 Plains]}
  - {name: B}
script:
  - {by: A, activate: Prototype Portal, refused: true}
---
name: Terror of the Peaks costs an opponent's spell three life
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Shock], life: 5}
  - {name: B, battlefield: [Terror of the Peaks, Forest], hand: [Giant Growth]}
script:
  - {by: A, cast: Shock, targets: [Terror of the Peaks]}
  - {expect: {player: A, life: 2}}
  - {by: B, cast: Giant Growth, targets: [Terror of the Peaks]}
  - {expect: {player: B, life: 20}}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [Terror of the Peaks], refused: true}
  - {by: A, cast: Shock, targets: [B]}
---
name: Forsaken Monument adds one more, and none for coloured mana
players:
  - {name: A, battlefield: [Forsaken Monument, Sol Ring, Wastes, Forest], hand: [Craw Wurm, Wurmcoil Engine, Myr Battlesphere]}
  - {name: B}
script:
  - {by: A, cast: Myr Battlesphere, refused: true}
  - {by: A, cast: Wurmcoil Engine}
---
name: Caged Sun adds to lands' mana of its colour only
players:
  - {name: A, battlefield: [6 Plains, 2 Forest, Llanowar Elves], hand: [Caged Sun, Craw Wurm, Pelakka Wurm]}
  - {name: B}
script:
  - {by: A, cast: Caged Sun, pay: []}
  - {by: A, option: green}
  - {resolve: all}
  - {advance: main1, of: A}
  - {by: A, activate: Llanowar Elves}
  - {by: A, activate: Plains}
  - {by: A, activate: Forest}
  - {expect: {player: A, mana: WGGG}}
---
name: Carpet of Flowers adds mana in only one main phase
players:
  - {name: A, battlefield: [Carpet of Flowers]}
  - {name: B, battlefield: [2 Island]}
script:
  - {advance: main2}
  - {by: A, option: green}
  - {resolve: all}
  - {expect: {player: A, mana: GG}}
  - {advance: main1, of: A}
  - {by: A, may: true}
  - {by: A, option: red}
  - {resolve: all}
  - {advance: main2}
  - {expect: {stack: 0}}
---
name: Arena of Glory gives haste to two creatures, and stays tapped
players:
  - {name: A, battlefield: [Arena of Glory, Mountain], hand: [Raging Goblin, Goblin Arsonist, Mogg Fanatic]}
  - {name: B}
script:
  - {by: A, activate: Arena of Glory, ability: 2}
  - {by: A, cast: Goblin Arsonist}
  - {resolve: all}
  - {by: A, cast: Mogg Fanatic}
  - {resolve: all}
  - {expect: {card: Goblin Arsonist, has: [haste]}}
  - {expect: {card: Mogg Fanatic, has: [haste]}}
  - {advance: main1, of: A}
  - {expect: {card: Arena of Glory, tapped: true}}
  - {expect: {card: Mogg Fanatic, lacks: [haste]}}
---
name: Throne of Eldraine draws only for mana of its colour
players:
  - {name: A, battlefield: [5 Plains, 2 Forest], hand: [Throne of Eldraine, Forest]}
  - {name: B}
script:
  - {by: A, cast: Throne of Eldraine}
  - {by: A, option: green}
  - {resolve: all}
  - {advance: main1, of: A}
  - {by: A, activate: Throne of Eldraine, ability: 2, refused: true}
  - {by: A, play: Forest}
  - {by: A, activate: Throne of Eldraine, ability: 2}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Hexavus takes a counter of your choice from another creature
players:
  - {name: A, battlefield: [{card: Hexavus, counters: {"+1/+1": 6}}, {card: Grizzly Bears, counters: {"+1/+1": 1, flying: 1}}, Hill Giant, 2 Plains]}
  - {name: B}
script:
  - {by: A, activate: Hexavus, ability: 2, pay: [Hill Giant], refused: true}
  - {by: A, option: flying}
  - {by: A, activate: Hexavus, ability: 2, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, lacks: [flying], pt: 3/3}}
  - {expect: {card: Hexavus, pt: 7/7}}
---
name: Scholar of New Horizons can spend its own counter
players:
  - {name: A, battlefield: [{card: Scholar of New Horizons, counters: {"+1/+1": 1}}], library: [Savannah]}
  - {name: B}
script:
  - {by: A, activate: Scholar of New Horizons, pay: [Scholar of New Horizons]}
  - {by: A, choose: [Savannah]}
  - {resolve: all}
  - {expect: {player: A, hand: [Savannah]}}
  - {expect: {card: Scholar of New Horizons, pt: 1/1}}
---
name: Tawnos, Solemn Survivor copies the card, and not the tokens
players:
  - {name: A, battlefield: ["Tawnos, Solemn Survivor", {token: Clue}, {token: Clue}, 2 Plains, Island, Swamp], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: "Tawnos, Solemn Survivor", ability: 2, pay: [Clue, Clue, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, count: {Bear: 1, Clue: 0}}}
---
name: Ruin Grinder lets an empty hand be discarded
players:
  - {name: A, battlefield: [Ruin Grinder, 3 Swamp], hand: [Murder]}
  - {name: B, hand: [Grizzly Bears]}
script:
  - {by: A, cast: Murder, targets: [Ruin Grinder]}
  - {by: A, may: true}
  - {by: B, may: false}
  - {resolve: all}
  - {expect: {player: A, hand_size: 7}}
  - {expect: {player: B, hand: [Grizzly Bears]}}
---
name: Cunning Rhetoric takes one card from the attacker
players:
  - {name: A, battlefield: [2 Grizzly Bears], library: [Giant Growth, Hill Giant]}
  - {name: B, battlefield: [Cunning Rhetoric, Plains]}
  - {name: C}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {player: A, exile: [Giant Growth]}}
  - {by: B, cast: Giant Growth, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Giant Growth]}}
