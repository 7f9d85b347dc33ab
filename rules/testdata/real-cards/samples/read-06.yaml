# Model-written, for faults that were found by reading cards' text beside their readings.
name: Orcish Captain shrinks its target on a lost flip, so twenty flips kill a 1-toughness Orc
players:
  - {name: A, battlefield: [Orcish Captain, 20 Mountain]}
  - {name: B, life: 20}
script:
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {by: A, activate: "Orcish Captain", targets: [Orcish Captain]}
  - {resolve: all}
  - {expect: {card: "Orcish Captain", zone: graveyard}}
---
name: The Animus exiles a legend that has no counter and gives it a memory counter
players:
  - {name: A, battlefield: [The Animus], graveyard: ["Isamaru, Hound of Konda"]}
  - {name: B, life: 20}
script:
  - {by: A, choose: ["Isamaru, Hound of Konda"]}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: "Isamaru, Hound of Konda", zone: exile, counters: {memory: 1}}}
---
name: Ghost Council of Orzhova sacrificed to its own ability stays in the graveyard
players:
  - {name: A, battlefield: [Ghost Council of Orzhova, Plains]}
  - {name: B, life: 20}
script:
  - {by: A, activate: "Ghost Council of Orzhova", pay: [Ghost Council of Orzhova]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: "Ghost Council of Orzhova", zone: graveyard}}
---
name: Scattering Stroke counts the X of the countered spell
players:
  - {name: A, battlefield: [4 Island, 4 Mountain], hand: [Blaze, Scattering Stroke], library: [Hill Giant]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Blaze", x: 3, targets: [B]}
  - {by: A, cast: "Scattering Stroke", targets: [Blaze]}
  - {resolve: all}
  - {advance: main2}
  - {resolve: all}
  - {expect: {player: A, mana: CCCC}}
---
name: Scrap Welder trades Mind Stone for Sol Ring
players:
  - {name: A, battlefield: [Scrap Welder, Mind Stone], graveyard: [Sol Ring]}
  - {name: B, life: 20}
script:
  - {by: A, activate: "Scrap Welder", x: 2, pay: [Mind Stone], targets: [Sol Ring]}
  - {resolve: all}
  - {expect: {card: "Sol Ring", zone: battlefield}}
---
name: Fugitive of the Judoon finds no Doctor without an artifact to exile
step: draw
players:
  - {name: A, battlefield: [{card: Fugitive of the Judoon, counters: {lore: 2}}, Elite Vanguard], library: [Woodland Changeling]}
  - {name: B, life: 20}
script:
  - {by: A, choose: [Woodland Changeling]}
  - {advance: main1}
  - {resolve: all}
  - {expect: {card: "Woodland Changeling", zone: library}}
---
name: Mana Drain counts the X of the countered spell
players:
  - {name: A, battlefield: [2 Island, 4 Mountain], hand: [Blaze, Mana Drain]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Blaze", x: 3, targets: [B]}
  - {by: A, cast: "Mana Drain", targets: [Blaze]}
  - {resolve: all}
  - {advance: main2}
  - {resolve: all}
  - {expect: {player: A, mana: CCCC}}
---
name: Two Well Rested on one creature each trigger
players:
  - {name: A, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Well Rested, attached_to: Grizzly Bears}, {card: Well Rested, attached_to: Grizzly Bears}, Forest], hand: [Vitalize]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Vitalize"}
  - {resolve: all}
  - {expect: {player: A, life: 24}}
---
name: Two Cursed Wombats each add a counter
players:
  - {name: A, battlefield: [2 Cursed Wombat, Grizzly Bears, Forest], hand: [Battlegrowth]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Battlegrowth", targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: "Grizzly Bears", counters: {"+1/+1": 3}}}
---
name: Osgir copies an artifact card of mana value two
players:
  - {name: A, battlefield: ["Osgir, the Reconstructor", 2 Plains], graveyard: [Mind Stone]}
  - {name: B, life: 20}
script:
  - {by: A, activate: "Osgir, the Reconstructor", ability: 2, x: 2, pay: [Mind Stone]}
  - {resolve: all}
  - {expect: {card: "Mind Stone", zone: exile}}
---
name: Knollspine Invocation discards a two-drop for 2 damage
players:
  - {name: A, battlefield: [Knollspine Invocation, 2 Plains], hand: [Mind Stone]}
  - {name: B, life: 20}
script:
  - {by: A, activate: "Knollspine Invocation", x: 2, pay: [Mind Stone], targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Sidisi trades a two-drop for a three-drop
players:
  - {name: A, battlefield: ["Sidisi, Regent of the Mire", Grizzly Bears], graveyard: [Gray Ogre]}
  - {name: B, life: 20}
script:
  - {by: A, activate: "Sidisi, Regent of the Mire", x: 2, pay: [Grizzly Bears], targets: [Gray Ogre]}
  - {resolve: all}
  - {expect: {card: "Gray Ogre", zone: battlefield}}
