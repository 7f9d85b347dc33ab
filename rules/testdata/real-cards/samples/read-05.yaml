# Model-written, for faults that were found by reading cards' text beside their readings.
# Model-written.
name: "Akoum Hellkite deals 2 for a Mountain"
players:
  - {name: A, battlefield: [Akoum Hellkite], hand: [Mountain]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, play: Mountain}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: "Cryptic Gateway needs a type shared with both tapped creatures"
players:
  - {name: A, battlefield: [Cryptic Gateway, Grizzly Bears, Llanowar Elves], hand: [Runeclaw Bear]}
  - {name: B}
script:
  - {by: A, activate: Cryptic Gateway, pay: [Grizzly Bears, Llanowar Elves]}
  - {resolve: all}
  - {expect: {card: Runeclaw Bear, zone: hand}}
---
name: "Tiana's controller decides at the end step"
players:
  - {name: A, battlefield: ["Tiana, Ship's Caretaker", Bonesplitter, 2 Mountain], hand: [Shatter]}
  - {name: B}
script:
  - {by: A, cast: Shatter, targets: [Bonesplitter]}
  - {resolve: all}
  - {by: A, may: false}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Bonesplitter, zone: graveyard}}
---
name: "Sasaya's Essence adds mana in any combination"
players:
  - {name: A, battlefield: ["Sasaya, Orochi Ascendant", {card: Gruul Turf, as: t}, 2 Gruul Turf], hand: [7 Forest]}
  - {name: B}
script:
  - {by: A, activate: "Sasaya, Orochi Ascendant"}
  - {resolve: all}
  - {by: A, option: red}
  - {by: A, option: green}
  - {by: A, activate: t}
  - {expect: {player: A, mana: RRGG}}
---
name: "Tetsuo killed in response deals damage by its last Equipment"
players:
  - {name: A, battlefield: ["Tetsuo, Imperial Champion", {card: Bonesplitter, attached_to: "Tetsuo, Imperial Champion"}]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, option: 1}
  - {by: A, choose: [B]}
  - {by: A, attack: [["Tetsuo, Imperial Champion", B]]}
  - {by: B, cast: Lightning Bolt, targets: ["Tetsuo, Imperial Champion"]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
---
name: "Cephalid Facetaker is 1/4 as a copy of Tarmogoyf"
players:
  - {name: A, battlefield: [Cephalid Facetaker, Tarmogoyf]}
  - {name: B}
script:
  - {advance: begin-combat}
  - {resolve: all}
  - {expect: {card: Cephalid Facetaker, pt: 1/4}}
---
name: "Iname as One stays in exile when it targets itself"
players:
  - {name: A, battlefield: [Iname as One, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, cast: Murder, targets: [Iname as One]}
  - {resolve: all}
  - {expect: {card: Iname as One, zone: exile}}
---
name: "Undergrowth Champion's last counter stops the damage of two blockers"
players:
  - {name: A, battlefield: [{card: Undergrowth Champion, counters: {"+1/+1": 1}}]}
  - {name: B, battlefield: [Craw Wurm, Hill Giant]}
script:
  - {by: A, attack: [[Undergrowth Champion, B]]}
  - {by: B, block: [[Craw Wurm, Undergrowth Champion], [Hill Giant, Undergrowth Champion]]}
  - {advance: main2}
  - {expect: {card: Undergrowth Champion, zone: battlefield, damage: 0, pt: 2/2}}
---
name: "Dragon Whelp counts only activations of its own ability"
players:
  - {name: A, battlefield: [Dragon Whelp, {card: Dragon Mantle, attached_to: Dragon Whelp}, 4 Mountain]}
  - {name: B}
script:
  - {by: A, activate: Dragon Whelp, ability: 2}
  - {resolve: all}
  - {by: A, activate: Dragon Whelp, ability: 2}
  - {resolve: all}
  - {by: A, activate: Dragon Whelp, ability: 2}
  - {resolve: all}
  - {by: A, activate: Dragon Whelp, ability: 1}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Dragon Whelp, zone: battlefield}}
---
name: "Soul-Scar Mage puts the counters on the creature that Shock would damage"
players:
  - {name: A, battlefield: [Soul-Scar Mage, Mountain], hand: [Shock]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, cast: Shock, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, pt: 4/2}}
---
name: "Sidisi sacrifices a two-drop to return a three-drop"
players:
  - {name: A, battlefield: ["Sidisi, Regent of the Mire", Grizzly Bears], graveyard: [Gray Ogre]}
  - {name: B}
script:
  - {by: A, activate: "Sidisi, Regent of the Mire", x: 2, targets: [Gray Ogre]}
  - {resolve: all}
  - {expect: {card: Gray Ogre, zone: battlefield}}
---
name: "Soul-Scar Mage puts no counters on the source of the damage"
players:
  - {name: A, battlefield: [Soul-Scar Mage, Prodigal Sorcerer]}
  - {name: B, battlefield: [Craw Wurm]}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Prodigal Sorcerer, zone: battlefield}}
---
name: "Kemba killed in response counts the Equipment that she last had"
players:
  - {name: A, battlefield: ["Kemba, Kha Regent", {card: Bonesplitter, attached_to: "Kemba, Kha Regent"}]}
  - {name: B, battlefield: [3 Swamp], hand: [Murder]}
script:
  - {advance: upkeep, of: A}
  - {by: B, cast: Murder, targets: ["Kemba, Kha Regent"]}
  - {resolve: all}
  - {expect: {player: A, count: {Cat: 1}}}
---
name: "A kicked Kavu Titan keeps trample when it becomes a copy"
players:
  - {name: A, battlefield: [5 Forest, 9 Island], hand: [Kavu Titan, Fleeting Reflection]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Kavu Titan, kicked: true}
  - {resolve: all}
  - {by: A, cast: Fleeting Reflection, targets: [Kavu Titan, Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Kavu Titan, name: Grizzly Bears, has: [trample]}}
---
name: "Scrap Welder sacrifices an artifact of mana value 3 and returns a cheaper one"
players:
  - {name: A, battlefield: [Scrap Welder, Darksteel Ingot], graveyard: [Sol Ring]}
  - {name: B}
script:
  - {by: A, activate: Scrap Welder, x: 3, pay: [Darksteel Ingot], targets: [Sol Ring]}
  - {resolve: all}
  - {expect: {card: Sol Ring, zone: battlefield}}
---
name: "Greenwarden of Murasa stays in exile when it targets itself"
players:
  - {name: A, battlefield: [Greenwarden of Murasa, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, choose: [Greenwarden of Murasa]}
  - {by: A, cast: Murder, targets: [Greenwarden of Murasa]}
  - {resolve: all}
  - {expect: {card: Greenwarden of Murasa, zone: exile}}
---
name: "Celestial Gatekeeper stays in exile when it targets itself"
players:
  - {name: A, battlefield: [Celestial Gatekeeper, 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, choose: [Celestial Gatekeeper]}
  - {by: A, cast: Murder, targets: [Celestial Gatekeeper]}
  - {resolve: all}
  - {expect: {card: Celestial Gatekeeper, zone: exile}}
---
name: Body Snatcher stays in exile when it targets itself, so nothing is discarded
players:
  - {name: A, battlefield: [Body Snatcher, 3 Swamp], hand: [Murder, Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Murder, targets: [Body Snatcher]}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant], exile: [Body Snatcher]}}
