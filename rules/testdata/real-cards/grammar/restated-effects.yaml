name: Xathrid Demon turns on its controller only with nothing to eat
players:
  - {name: A, battlefield: [Xathrid Demon, Hill Giant]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, life: 20}}
  - {advance: upkeep, of: B}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, life: 13}}
  - {expect: {card: Xathrid Demon, tapped: true}}
---
name: Battlemage's Bracers copies an ability for {1}
players:
  - {name: A, battlefield: [Prodigal Pyromancer, {card: Battlemage's Bracers, attached_to: Prodigal Pyromancer}, Plains]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, activate: Prodigal Pyromancer, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Illusionist's Bracers miss an ability whose cost sacrifices the creature
players:
  - {name: A, battlefield: [Mogg Fanatic, {card: Illusionist's Bracers, attached_to: Mogg Fanatic}]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
---
name: Redemptor Dreadnought remembers the card that paid for it
players:
  - {name: A, battlefield: [Fervor, 5 Plains], hand: [Redemptor Dreadnought], graveyard: [Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Redemptor Dreadnought, pay: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Redemptor Dreadnought, B]]}
  - {resolve: all}
  - {expect: {card: Redemptor Dreadnought, pt: 7/7}}
---
name: Triumph of Saint Katherine hides among the top seven
players:
  - {name: A, battlefield: [Triumph of Saint Katherine, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, cast: Murder, targets: [Triumph of Saint Katherine]}
  - {resolve: all}
  - {expect: {player: A, library_size: 21, exile: [], graveyard: [Murder]}}
---
name: Triumph of Saint Katherine stays buried over a short library
players:
  - {name: A, battlefield: [Triumph of Saint Katherine, 3 Swamp], hand: [Murder], filler: 5}
  - {name: B}
script:
  - {by: A, cast: Murder, targets: [Triumph of Saint Katherine]}
  - {resolve: all}
  - {expect: {player: A, library_size: 5, exile: [], graveyard: [Murder, Triumph of Saint Katherine]}}
---
name: Sphinx Summoner finds an artifact creature
players:
  - {name: A, hand: [Sphinx Summoner], library: [Sol Ring, Ornithopter], battlefield: [4 Island, Swamp]}
  - {name: B}
script:
  - {by: A, choose: [Sol Ring]}
  - {by: A, choose: [Ornithopter]}
  - {by: A, cast: Sphinx Summoner}
  - {resolve: all}
  - {expect: {player: A, hand: [Ornithopter]}}
---
name: Quartzwood Crasher adds up the tramplers' damage
players:
  - {name: A, battlefield: [Quartzwood Crasher, Colossal Dreadmaw, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Quartzwood Crasher, B], [Colossal Dreadmaw, B], [Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: A, count: {Dinosaur Beast: 1}}}
  - {expect: {card: Dinosaur Beast, pt: 12/12}}
---
name: Anowon mills for Rogues' damage, and draws once
players:
  - {name: A, battlefield: ["Anowon, the Ruin Thief", Krovikan Scoundrel, Grizzly Bears]}
  - {name: B, library: [Hill Giant, Llanowar Elves]}
script:
  - {by: A, attack: [["Anowon, the Ruin Thief", B], [Krovikan Scoundrel, B], [Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: B, library_size: 17}}
  - {expect: {player: A, hand_size: 1}}
---
name: Provoke the Trolls pumps only what it damages
players:
  - {name: A, battlefield: [Craw Wurm, 4 Mountain], hand: [Provoke the Trolls]}
  - {name: B}
script:
  - {by: A, cast: Provoke the Trolls, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, pt: 11/4}}
---
name: Dawnbreak Reclaimer cannot pick the opponent with an empty graveyard
players:
  - {name: A, battlefield: [Dawnbreak Reclaimer], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: []}
  - {name: C, graveyard: [Llanowar Elves]}
script:
  - {by: A, choose: [B]}
  - {by: C, choose: [Hill Giant]}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, zone: battlefield, controller: C}}
  - {expect: {player: A, graveyard: [Grizzly Bears]}}
---
name: Dawnbreak Reclaimer works when no opponent has a creature card
players:
  - {name: A, battlefield: [Dawnbreak Reclaimer], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: []}
  - {name: C, battlefield: []}
script:
  - {by: A, choose: [B]}
  - {by: B, choose: [Grizzly Bears]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Hill Giant]}}
---
name: Scythe Specter punishes all who tie for the dearest card
players:
  - {name: A, battlefield: [Scythe Specter]}
  - {name: B, hand: [Hill Giant]}
  - {name: C, hand: [Wrath of God]}
  - {name: D, hand: [Grizzly Bears]}
script:
  - {by: A, attack: [[Scythe Specter, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 12}}
  - {expect: {player: C, life: 16}}
  - {expect: {player: D, life: 20}}
---
name: Lifeblood Hydra pays its last power
players:
  - {name: A, battlefield: [{card: Lifeblood Hydra, counters: {"+1/+1": 3}}, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, cast: Murder, targets: [Lifeblood Hydra]}
  - {resolve: all}
  - {expect: {player: A, life: 23, hand_size: 3}}
---
name: Wolfcaller's Howl counts opponents with full hands
players:
  - {name: A, battlefield: [Wolfcaller's Howl], hand: [4 Grizzly Bears]}
  - {name: B, hand: [3 Grizzly Bears]}
  - {name: C, hand: [2 Grizzly Bears]}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, count: {Wolf: 1}}}
---
name: Sylvan Library takes back only cards drawn this turn
players:
  - {name: A, battlefield: [Sylvan Library], hand: [Serra Angel], library: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, choose: [Serra Angel]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, may: false}
  - {by: A, choose: [Hill Giant]}
  - {by: A, may: true}
  - {advance: draw, of: A}
  - {resolve: all}
  - {expect: {player: A, life: 16, hand: [Serra Angel, Hill Giant, Llanowar Elves], library_top: [Grizzly Bears]}}
---
name: Tibalt's Trickery digs past the countered spell's name
players:
  - {name: A, hand: [Grizzly Bears], library: [4 Grizzly Bears, Island, Hill Giant], battlefield: [2 Forest]}
  - {name: B, hand: [Tibalt's Trickery], battlefield: [2 Mountain]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Tibalt's Trickery, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, count: {Hill Giant: 1, Grizzly Bears: 0}, exile: []}}
---
name: Tainted Pact stops at a second card of one name
players:
  - {name: A, hand: [Tainted Pact], library: [Grizzly Bears, Hill Giant, Grizzly Bears, Llanowar Elves], battlefield: [2 Swamp]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, may: false}
  - {by: A, cast: Tainted Pact}
  - {resolve: all}
  - {expect: {player: A, hand: [], exile: [Grizzly Bears, Hill Giant, Grizzly Bears]}}
---
name: Tainted Pact stops at the card that is taken
players:
  - {name: A, hand: [Tainted Pact], library: [Grizzly Bears, Hill Giant, Llanowar Elves], battlefield: [2 Swamp]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, may: true}
  - {by: A, cast: Tainted Pact}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant], exile: [Grizzly Bears]}}
---
name: Springheart Nantuko copies its host if paid, and otherwise makes an Insect
players:
  - {name: A, battlefield: [2 Forest, Grizzly Bears, 2 Forest], hand: [Springheart Nantuko, Island]}
  - {name: B}
script:
  - {by: A, cast: Springheart Nantuko, targets: [Grizzly Bears], for: bestow}
  - {resolve: all}
  - {by: A, play: Island}
  - {resolve: all}
  - {expect: {player: A, count: {Bear: 1, Insect: 0}}}
---
name: Springheart Nantuko makes an Insect with no host
players:
  - {name: A, battlefield: [Springheart Nantuko, 2 Forest], hand: [Island]}
  - {name: B}
script:
  - {by: A, play: Island}
  - {resolve: all}
  - {expect: {player: A, count: {Insect: 1}}}
---
name: Ghoulish Impetus comes back on another creature
players:
  - {name: A, battlefield: [{card: Ghoulish Impetus, attached_to: Grizzly Bears}, 3 Swamp], hand: [Murder]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Ghoulish Impetus, attached_to: Hill Giant}}
---
name: March of Progress overloaded copies each artifact creature
players:
  - {name: A, battlefield: [4 Island, Ornithopter, Darksteel Myr, Grizzly Bears, 3 Island], hand: [March of Progress]}
  - {name: B}
script:
  - {by: A, cast: March of Progress, for: overload}
  - {resolve: all}
  - {expect: {player: A, count: {Thopter: 1, Myr: 1, Bear: 0}}}
---
name: Mizzix's Mastery overloaded casts a copy of each
players:
  - {name: A, battlefield: [4 Mountain, 4 Mountain], hand: [Mizzix's Mastery], graveyard: [Lava Axe, Divination, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Divination]}
  - {by: A, choose: [B]}
  - {by: A, cast: Mizzix's Mastery, for: overload}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2, exile: [Mizzix's Mastery, Lava Axe, Divination]}}
  - {expect: {player: B, life: 15}}
---
name: Shiko and Narset copy a second spell with a target
players:
  - {name: A, battlefield: ["Shiko and Narset, Unified", 3 Island, Mountain], hand: [Divination, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {by: A, choose: []}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
  - {expect: {player: A, hand_size: 2}}
---
name: Shiko and Narset draw for a second spell with none
players:
  - {name: A, battlefield: ["Shiko and Narset, Unified", Mountain, 3 Island], hand: [Divination, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Sorin takes what he destroys
players:
  - {name: A, battlefield: [{card: "Sorin, Lord of Innistrad", counters: {loyalty: 7}}]}
  - {name: B, battlefield: [Grizzly Bears, Jace Beleren, Darksteel Myr]}
script:
  - {by: A, activate: "Sorin, Lord of Innistrad", targets: ["Sorin, Lord of Innistrad"], ability: 3, refused: true}
  - {by: A, activate: "Sorin, Lord of Innistrad", targets: [Grizzly Bears, Jace Beleren, Darksteel Myr], ability: 3}
  - {resolve: all}
  - {expect: {player: A, battlefield: ["Sorin, Lord of Innistrad", Grizzly Bears, Jace Beleren]}}
---
name: Forge of Heroes gives a new commander the counter that suits it
variant: commander
players:
  - {name: A, battlefield: [Forge of Heroes, Plains], command: ["Isamaru, Hound of Konda"]}
  - {name: B}
script:
  - {by: A, cast: "Isamaru, Hound of Konda"}
  - {resolve: all}
  - {by: A, activate: Forge of Heroes, ability: 2, targets: ["Isamaru, Hound of Konda"]}
  - {resolve: all}
  - {expect: {card: "Isamaru, Hound of Konda", counters: {"+1/+1": 1}}}
