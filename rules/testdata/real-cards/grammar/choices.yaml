name: A search of library and/or graveyard finds in the library
players:
  - {name: A, hand: ["Niambi, Faithful Healer"], library: [Grizzly Bears, "Teferi, Timebender"], battlefield: [2 Plains, Island]}
  - {name: B}
script:
  - {by: A, choose: ["Teferi, Timebender"]}
  - {by: A, cast: "Niambi, Faithful Healer"}
  - {resolve: all}
  - {expect: {player: A, hand: ["Teferi, Timebender"]}}
---
name: A search of the graveyard alone leaves the library in order
players:
  - {name: A, hand: ["Niambi, Faithful Healer"], library: [Grizzly Bears, Hill Giant, Llanowar Elves], graveyard: ["Teferi, Timebender"], battlefield: [2 Plains, Island]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, may: false}
  - {by: A, cast: "Niambi, Faithful Healer"}
  - {resolve: all}
  - {expect: {player: A, hand: ["Teferi, Timebender"], library_top: [Grizzly Bears, Hill Giant, Llanowar Elves]}}
---
name: Eradicate cannot miss a card in the graveyard
players:
  - {name: A, hand: [Eradicate], battlefield: [4 Swamp]}
  - {name: B, battlefield: [{card: Grizzly Bears, as: live}], graveyard: [Grizzly Bears], hand: [{card: Grizzly Bears, as: held}], library: [Grizzly Bears]}
script:
  - {by: A, choose: [held]}
  - {by: A, cast: Eradicate, targets: [live]}
  - {resolve: all}
  - {expect: {player: B, exile: [3 Grizzly Bears], graveyard: []}}
---
name: Myriad Landscape finds two lands only if they share a type
players:
  - {name: A, battlefield: [Myriad Landscape, 2 Mountain], library: [2 Forest, Island]}
  - {name: B}
script:
  - {by: A, choose: [Forest, Island]}
  - {by: A, choose: [Forest, Forest]}
  - {by: A, activate: Myriad Landscape, ability: 2}
  - {resolve: all}
  - {expect: {player: A, count: {Forest: 2}}}
---
name: Relentless Pursuit takes one of each
players:
  - {name: A, hand: [Relentless Pursuit], library: [Grizzly Bears, Forest, Lightning Bolt, Shock], battlefield: [3 Forest]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Forest]}
  - {by: A, cast: Relentless Pursuit}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears, Forest]}}
---
name: Dauntless Bodyguard remembers the creature that it chose
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, Plains], hand: [Dauntless Bodyguard]}
  - {name: B}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Dauntless Bodyguard}
  - {resolve: all}
  - {by: A, activate: Dauntless Bodyguard}
  - {resolve: all}
  - {expect: {card: Hill Giant, has: [indestructible]}}
  - {expect: {card: Grizzly Bears, lacks: [indestructible]}}
---
name: Metamorphic Alteration goes on copying a creature that has died
players:
  - {name: A, battlefield: [{card: Grizzly Bears, as: host}, 2 Island, 3 Swamp, 2 Plains], hand: [Metamorphic Alteration, Murder, Disenchant]}
  - {name: B, battlefield: [{card: Serra Angel, as: model}]}
script:
  - {by: A, choose: [model]}
  - {by: A, cast: Metamorphic Alteration, targets: [host]}
  - {resolve: all}
  - {by: A, cast: Murder, targets: [model]}
  - {resolve: all}
  - {expect: {card: host, pt: 4/4, has: [flying]}}
  - {by: A, cast: Disenchant, targets: [Metamorphic Alteration]}
  - {resolve: all}
  - {expect: {card: host, pt: 2/2}}
---
name: Sarkhan, Soul Aflame keeps his name as a copy
players:
  - {name: A, battlefield: ["Sarkhan, Soul Aflame", 6 Mountain], hand: [Shivan Dragon]}
  - {name: B}
script:
  - {by: A, cast: Shivan Dragon}
  - {resolve: all}
  - {expect: {card: "Sarkhan, Soul Aflame", pt: 5/5, name: "Sarkhan, Soul Aflame", is: [Legendary]}}
---
name: Thespian's Stage can copy again
players:
  - {name: A, battlefield: [{card: Thespian's Stage, as: stage}, 4 Mountain, Forest, Island]}
  - {name: B}
script:
  - {by: A, activate: stage, targets: [Forest], ability: 2}
  - {resolve: all}
  - {expect: {card: stage, name: Forest}}
  - {advance: upkeep, of: A}
  - {by: A, activate: stage, targets: [Island], ability: 2}
  - {resolve: all}
  - {expect: {card: stage, name: Island}}
---
name: Highcliff Felidar destroys one creature of each opponent
players:
  - {name: A, hand: [Highcliff Felidar], battlefield: [7 Plains]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: C, battlefield: [Craw Wurm, Llanowar Elves]}
script:
  - {by: A, cast: Highcliff Felidar}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
  - {expect: {player: C, battlefield: [Llanowar Elves]}}
---
name: Consuming Tide spares what was chosen
players:
  - {name: A, battlefield: [Grizzly Bears, Llanowar Elves, 4 Island], hand: [Consuming Tide]}
  - {name: B, battlefield: [Hill Giant, Craw Wurm]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: B, choose: [Craw Wurm]}
  - {by: A, cast: Consuming Tide}
  - {resolve: all}
  - {expect: {player: A, hand: [Llanowar Elves]}}
  - {expect: {player: B, hand: [Hill Giant]}}
---
name: Disciple of Perdition has both modes at exactly 13 life
players:
  - {name: A, battlefield: [Disciple of Perdition, Mountain], hand: [Lightning Bolt], life: 13}
  - {name: B, graveyard: [Grizzly Bears]}
script:
  - {by: A, option: [1, 2]}
  - {by: A, cast: Lightning Bolt, targets: [Disciple of Perdition]}
  - {resolve: all}
  - {expect: {player: A, life: 12}}
  - {expect: {player: B, life: 19}}
---
name: Akroma's Will has one mode without a commander
players:
  - {name: A, battlefield: [4 Plains], hand: [Akroma's Will]}
  - {name: B}
script:
  - {by: A, cast: Akroma's Will, mode: [1, 2], refused: true}
  - {by: A, cast: Akroma's Will, mode: 1}
---
name: Henrika Domnathi cannot have a mode twice
players:
  - {name: A, battlefield: [Henrika Domnathi]}
  - {name: B}
script:
  - {by: A, option: 2}
  - {advance: main2}
  - {by: A, option: 2}
  - {by: A, option: 3}
  - {advance: main2, of: A}
  - {expect: {player: A, life: 19}}
  - {expect: {card: Henrika Domnathi, face: back}}
---
name: A reflexive trigger can have modes
players:
  - {name: A, battlefield: [Gorbag of Minas Morgul]}
  - {name: B}
script:
  - {by: A, option: 2}
  - {by: A, attack: [[Gorbag of Minas Morgul, B]]}
  - {advance: main2}
  - {expect: {player: A, count: {Treasure: 1}}}
---
name: Gollum, Scheming Guide leaves combat if the guess is right
players:
  - {name: A, battlefield: ["Gollum, Scheming Guide"], library: [2 Forest]}
  - {name: B}
script:
  - {by: A, option: Nonland}
  - {by: B, option: 2}
  - {by: A, attack: [["Gollum, Scheming Guide", B]]}
  - {resolve: all}
  - {expect: {card: "Gollum, Scheming Guide", attacking: false}}
  - {expect: {player: A, hand_size: 0}}
---
name: Gollum, Scheming Guide draws if the guess is wrong
players:
  - {name: A, battlefield: ["Gollum, Scheming Guide"], library: [2 Forest]}
  - {name: B}
script:
  - {by: A, option: Land}
  - {by: B, option: 2}
  - {by: A, attack: [["Gollum, Scheming Guide", B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Cloud Key offers only its five types
players:
  - {name: A, battlefield: [4 Forest], hand: [Cloud Key, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, option: land}
  - {by: A, option: creature}
  - {by: A, cast: Cloud Key}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears}
---
name: Imagecrafter cannot make a Wall
players:
  - {name: A, battlefield: [Imagecrafter, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, option: Wall}
  - {by: A, option: Elf}
  - {by: A, activate: Imagecrafter, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, is: [Elf], is_not: [Bear]}}
---
name: Apostle's Blessing can protect from artifacts
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Plains], hand: [Apostle's Blessing]}
  - {name: B, battlefield: [Rod of Ruin, 3 Mountain]}
script:
  - {by: A, option: 1}
  - {by: A, cast: Apostle's Blessing, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: B, activate: Rod of Ruin, targets: [Grizzly Bears], refused: true}
---
name: Bolt Bend must change the target
players:
  - {name: A, battlefield: [Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: B, hand: [Bolt Bend], battlefield: [4 Mountain]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, choose: [B]}
  - {by: B, choose: [Grizzly Bears]}
  - {by: B, cast: Bolt Bend, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {player: B, life: 20}}
---
name: Hydroelectric Specimen draws a spell to itself
players:
  - {name: A, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: B, hand: [Hydroelectric Specimen], battlefield: [3 Island]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Hydroelectric Specimen}
  - {resolve: all}
  - {expect: {card: Hydroelectric Specimen, damage: 3}}
---
name: Heartless Act removes counters of chosen kinds
players:
  - {name: A, hand: [Heartless Act], battlefield: [2 Swamp]}
  - {name: B, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 3, charge: 1}}]}
script:
  - {by: A, number: 2}
  - {by: A, option: charge}
  - {by: A, cast: Heartless Act, targets: [Grizzly Bears], mode: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, counters: {"+1/+1": 2}}}
---
name: Nesting Grounds moves a counter
players:
  - {name: A, battlefield: [Nesting Grounds, Mountain, Hill Giant, {card: Grizzly Bears, counters: {"+1/+1": 2}}]}
  - {name: B}
script:
  - {by: A, activate: Nesting Grounds, targets: [Grizzly Bears, Hill Giant], ability: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
  - {expect: {card: Hill Giant, pt: 4/4}}
---
name: The Ozolith keeps counters and hands them on
players:
  - {name: A, battlefield: [The Ozolith, Hill Giant, {card: Grizzly Bears, counters: {"+1/+1": 2, flying: 1}}, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: main2}
  - {expect: {card: Hill Giant, pt: 5/5, has: [flying]}}
  - {expect: {card: The Ozolith, counters: {}}}
---
name: Vorel of the Hull Clade doubles each kind
players:
  - {name: A, battlefield: [Vorel of the Hull Clade, Forest, Island, {card: Grizzly Bears, counters: {"+1/+1": 2, charge: 1}}]}
  - {name: B}
script:
  - {by: A, activate: Vorel of the Hull Clade, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, counters: {"+1/+1": 4, charge: 2}}}
---
name: Lost Days lets the owner choose second from the top
players:
  - {name: A, hand: [Lost Days], battlefield: [5 Island]}
  - {name: B, battlefield: [Grizzly Bears], library: [Hill Giant]}
script:
  - {by: B, option: Top}
  - {by: A, cast: Lost Days, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, library_top: [Hill Giant, Grizzly Bears]}}
---
name: Torment of Hailfire repeats
players:
  - {name: A, hand: [Torment of Hailfire], battlefield: [4 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Torment of Hailfire, x: 2}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Windfall draws as many as the largest hand
players:
  - {name: A, hand: [Windfall, Grizzly Bears], battlefield: [3 Island]}
  - {name: B, hand: [3 Llanowar Elves]}
script:
  - {by: A, cast: Windfall}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
