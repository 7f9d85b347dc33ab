name: Dune Chanter makes Deserts of its controller's lands everywhere, until it leaves
players:
  - {name: A, battlefield: [Dune Chanter, Forest], graveyard: [Island]}
  - {name: B, battlefield: [Mountain], graveyard: [Swamp], hand: [Lightning Bolt]}
script:
  - {expect: {card: Forest, is: [Desert, Forest]}}
  - {expect: {card: Island, is: [Desert, Island]}}
  - {expect: {card: Swamp, is_not: [Desert]}}
  - {by: B, cast: Lightning Bolt, targets: [Dune Chanter]}
  - {resolve: all}
  - {expect: {card: Island, is_not: [Desert]}}
---
name: Maskwood Nexus makes a card in the library a Goblin, and one in hand a cheaper spell
players:
  - name: A
    battlefield: [Maskwood Nexus, Goblin Warchief, 2 Mountain, Forest]
    hand: [Goblin Matron]
    library: [Grizzly Bears]
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Goblin Matron}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [haste]}}
---
name: Maskwood Nexus makes a face-down card a cheaper spell too
players:
  - {name: A, battlefield: [Maskwood Nexus, Goblin Warchief, 2 Forest], hand: [Ainok Survivalist]}
  - {name: B}
script:
  - {by: A, cast: Ainok Survivalist, for: megamorph}
---
name: Rukarumel gives its type to Sliver tokens and to cards, but not to other tokens
players:
  - name: A
    battlefield: [Plains, Island, Swamp, Mountain, Forest, 2 Plains]
    hand: ["Rukarumel, Biologist", Raise the Alarm]
    graveyard: [Grizzly Bears]
  - {name: B}
script:
  - {by: A, option: Elf}
  - {by: A, cast: "Rukarumel, Biologist"}
  - {resolve: all}
  - {by: A, cast: Raise the Alarm}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, is: [Elf, Bear]}}
  - {expect: {card: "Rukarumel, Biologist", is: [Elf, Human]}}
  - {expect: {card: Soldier, is_not: [Elf]}}
---
name: Arcane Lighthouse keeps hexproof off, even if it is given later
players:
  - {name: A, battlefield: [Arcane Lighthouse, 3 Swamp], hand: [Disfigure]}
  - {name: B, battlefield: [Gladecover Scout, Garruk's Harbinger, Forest], hand: [Ranger's Guile]}
script:
  - {by: A, cast: Disfigure, targets: [Garruk's Harbinger], refused: true}
  - {by: A, activate: Arcane Lighthouse, ability: 2}
  - {resolve: all}
  - {by: B, cast: Ranger's Guile, targets: [Gladecover Scout]}
  - {resolve: all}
  - {expect: {card: Gladecover Scout, pt: 2/2, lacks: [hexproof]}}
  - {by: A, cast: Disfigure, targets: [Garruk's Harbinger]}
  - {advance: upkeep}
  - {expect: {card: Gladecover Scout, has: [hexproof]}}
---
name: Flying that is given under Archetype of Imagination does not outlast it
players:
  - {name: A, battlefield: [Grizzly Bears, Island, Mountain], hand: [Jump, Lightning Bolt]}
  - {name: B, battlefield: [Archetype of Imagination]}
script:
  - {by: A, cast: Jump, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Archetype of Imagination]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, lacks: [flying]}}
---
name: Conqueror's Flail silences opponents only on its controller's turn
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Conqueror's Flail, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A], refused: true}
  - {advance: upkeep}
  - {by: B, cast: Shock, targets: [A]}
---
name: Everlasting Torment gives a spell's damage wither, and no poison
players:
  - {name: A, battlefield: [Everlasting Torment, 2 Mountain], hand: [2 Shock]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Shock, targets: [Hill Giant]}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 1/1, damage: 0}}
  - {expect: {player: B, life: 18}}
