name: Deadly Tempest counts only what it destroys, tokens too
players:
  - {name: A, battlefield: [Grizzly Bears, Darksteel Myr, 6 Swamp], hand: [Deadly Tempest]}
  - {name: B, battlefield: [Hill Giant, {token: Treasure}, Llanowar Elves]}
script:
  - {by: A, cast: Deadly Tempest}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
  - {expect: {player: B, life: 18}}
---
name: Karmic Justice avenges itself, and only on the destroyer
players:
  - {name: A, battlefield: [Plains, 2 Plains], hand: [Disenchant]}
  - {name: B, battlefield: [Karmic Justice]}
  - {name: C, battlefield: [Grizzly Bears]}
script:
  - {by: B, choose: [Grizzly Bears]}
  - {by: B, choose: [Plains]}
  - {by: A, cast: Disenchant, targets: [Karmic Justice]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Disenchant, Plains]}}
  - {expect: {player: C, battlefield: [Grizzly Bears]}}
---
name: Karmic Justice ignores its controller's own destruction
players:
  - {name: A, battlefield: [Karmic Justice, Sol Ring, 2 Plains], hand: [Disenchant]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Disenchant, targets: [Sol Ring]}
  - {resolve: 1}
  - {expect: {stack: 0}}
---
name: Cobra Trap is cheap only once an opponent has destroyed a noncreature permanent
players:
  - {name: A, hand: [Murder, Disenchant], battlefield: [3 Swamp, 2 Plains]}
  - {name: B, battlefield: [Forest, Grizzly Bears, Ichor Wellspring], hand: [Cobra Trap]}
script:
  - {by: A, cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Disenchant, targets: [Ichor Wellspring]}
  - {by: B, cast: Cobra Trap, alternative: true, refused: true}
  - {resolve: all}
  - {by: B, cast: Cobra Trap, alternative: true}
  - {resolve: all}
  - {expect: {player: B, count: {Snake: 4}}}
---
name: Ever-Watching Threshold draws once for an attack on you and your planeswalker
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [Ever-Watching Threshold, Jace Beleren]}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, Jace Beleren]]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1}}
---
name: Ever-Watching Threshold ignores an attack on somebody else
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Ever-Watching Threshold]}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Grizzly Bears, C]]}
  - {expect: {stack: 0}}
---
name: Soul Snare guards your planeswalkers and not other players
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [Soul Snare, Plains, Jace Beleren]}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Grizzly Bears, C], [Hill Giant, Jace Beleren]]}
  - {by: B, activate: Soul Snare, targets: [Grizzly Bears], refused: true}
  - {by: B, activate: Soul Snare, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, exile: [Hill Giant]}}
---
name: Mangara still counts an attacker that has died
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  - {name: B, battlefield: ["Mangara, the Diplomat", Jace Beleren, Mountain], hand: [Lightning Bolt]}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Llanowar Elves, C], [Grizzly Bears, B], [Hill Giant, Jace Beleren]]}
  - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1}}
---
name: Mangara ignores one attacker of two
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: ["Mangara, the Diplomat"]}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, C]]}
  - {expect: {stack: 0}}
---
name: Kazuul answers only what attacks his side
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  - {name: B, battlefield: ["Kazuul, Tyrant of the Cliffs", Jace Beleren]}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, C], [Llanowar Elves, Jace Beleren]]}
  - {resolve: all}
  - {expect: {player: B, count: {Ogre: 2}}}
---
name: Coveted Jewel changes hands once for two unblocked attackers
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [{card: Coveted Jewel, tapped: true}]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: A, hand_size: 3}}
  - {expect: {card: Coveted Jewel, controller: A, tapped: false}}
---
name: Coveted Jewel stays if only a planeswalker is attacked
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Coveted Jewel, Jace Beleren]}
script:
  - {by: A, attack: [[Grizzly Bears, Jace Beleren]]}
  - {advance: main2}
  - {expect: {card: Coveted Jewel, controller: B}}
---
name: Aurelia draws once when an opponent attacks with three
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  - {name: B, battlefield: ["Aurelia, the Law Above"]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B], [Llanowar Elves, B]]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1, life: 20}}
---
name: A creature that attacks in two combats is one creature that attacked
players:
  - {name: A, battlefield: [Minas Tirith, 2 Plains, Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}
  - {name: B, battlefield: []}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {by: A, cast: Relentless Assault}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: A, activate: Minas Tirith, ability: 2, refused: true}
---
name: Two creatures that attack are two
players:
  - {name: A, battlefield: [Minas Tirith, 2 Plains, Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {by: A, activate: Minas Tirith, ability: 2}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Fathom Mage draws for each counter
players:
  - {name: A, battlefield: [Fathom Mage, 4 Forest], hand: [Dragonscale Boon]}
  - {name: B}
script:
  - {by: A, cast: Dragonscale Boon, targets: [Fathom Mage]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Foe-Razer Regent rewards its own fight at the end step
players:
  - {name: A, hand: [Foe-Razer Regent], battlefield: [7 Forest]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Foe-Razer Regent}
  - {resolve: all}
  - {expect: {card: Foe-Razer Regent, pt: 4/5}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Foe-Razer Regent, pt: 6/7}}
---
name: Curse of Vengeance pays as its player loses
players:
  - {name: A, battlefield: [{card: Curse of Vengeance, attached_to: B, counters: {spite: 2}}, Mountain], hand: [Lightning Bolt]}
  - {name: B, life: 3}
  - {name: C, battlefield: []}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 22, hand_size: 2}}
---
name: Curse of Vengeance pays as its player concedes
players:
  - {name: A, battlefield: [{card: Curse of Vengeance, attached_to: B, counters: {spite: 2}}]}
  - {name: B, battlefield: []}
  - {name: C, battlefield: []}
script:
  - {by: B, concede: true}
  - {resolve: all}
  - {expect: {player: A, life: 22, hand_size: 2}}
---
name: Narci drains for the last chapter only
players:
  - {name: A, battlefield: ["Narci, Fable Singer", {card: History of Benalia, counters: {lore: 1}}]}
  - {name: B, battlefield: []}
script:
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, life: 23, hand_size: 3}}
---
name: Laelia grows for each card that a cascade exiles
players:
  - {name: A, battlefield: ["Laelia, the Blade Reforged", Forest, 3 Mountain, Forest], hand: [Bloodbraid Elf], library: [Plains, Island, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Bloodbraid Elf}
  - {resolve: all}
  - {expect: {card: "Laelia, the Blade Reforged", pt: 5/5}}
---
name: Laelia grows once for a whole graveyard
players:
  - {name: A, battlefield: ["Laelia, the Blade Reforged", Tormod's Crypt], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Tormod's Crypt, targets: [A]}
  - {resolve: all}
  - {expect: {card: "Laelia, the Blade Reforged", pt: 3/3}}
---
name: Adarkar Valkyrie takes what dies
players:
  - {name: A, battlefield: [Adarkar Valkyrie, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Adarkar Valkyrie, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield, controller: A}}
---
name: Voracious Bibliophile draws for the targets of a spell that has been countered
players:
  - {name: A, battlefield: [Voracious Bibliophile, 2 Mountain], hand: [Arc Trail]}
  - {name: B, battlefield: [Grizzly Bears, 2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Arc Trail, targets: [Grizzly Bears, B]}
  - {by: B, cast: Counterspell, targets: [Arc Trail]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Faerie Artisans keeps only its latest copy
players:
  - {name: A, hand: [Grizzly Bears, Hill Giant], battlefield: [2 Forest, 4 Mountain]}
  - {name: B, battlefield: [Faerie Artisans, {token: Treasure}]}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {expect: {player: B, count: {Giant: 1, Bear: 0, Treasure: 1}}}
---
name: Endless Atlas needs three lands of one name
players:
  - {name: A, battlefield: [Endless Atlas, 2 Plains, 2 Forest]}
  - {name: B, battlefield: [{card: Endless Atlas, as: other}, 3 Island]}
script:
  - {by: A, activate: Endless Atlas, refused: true}
  - {by: B, activate: other}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1}}
---
name: Mechanized Production wins with its own eighth copy
players:
  - {name: A, battlefield: [{card: Ornithopter, as: first}, 6 Ornithopter, {card: Mechanized Production, attached_to: first}]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {winner: A}}
---
name: Prophet of the Scarab draws the greater number
players:
  - {name: A, hand: [Prophet of the Scarab], graveyard: [3 Walking Corpse], battlefield: [5 Island]}
  - {name: B}
script:
  - {by: A, cast: Prophet of the Scarab}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Synthetic Destiny counts tokens, and finds that many creatures later
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Plains, 6 Island], hand: [Synthetic Destiny, Raise the Alarm], library: [Island, Hill Giant, Serra Angel, Swamp, Craw Wurm, Shivan Dragon]}
  - {name: B}
script:
  - {by: A, cast: Raise the Alarm}
  - {resolve: all}
  - {by: A, cast: Synthetic Destiny}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, count: {Hill Giant: 1, Serra Angel: 1, Craw Wurm: 1, Shivan Dragon: 0}, exile: [Grizzly Bears]}}
---
name: Saheeli's Directive buries what it does not put onto the battlefield
players:
  - {name: A, hand: [Saheeli's Directive], library: [Sol Ring, Ornithopter, Grizzly Bears], battlefield: [6 Mountain]}
  - {name: B}
script:
  - {by: A, choose: [Sol Ring]}
  - {by: A, cast: Saheeli's Directive, x: 3}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Saheeli's Directive, Ornithopter, Grizzly Bears]}}
  - {expect: {card: Sol Ring, zone: battlefield}}
---
name: Kutzil draws only for creatures above their base power
players:
  - {name: A, battlefield: ["Kutzil, Malamet Exemplar", {card: Grizzly Bears, counters: {"+1/+1": 1}}, Hill Giant]}
  - {name: B, battlefield: []}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, C]]}
  - {advance: main2}
  - {expect: {player: A, hand_size: 1}}
