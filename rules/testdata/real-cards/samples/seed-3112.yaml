# Model-written, for faults that were found by reading cards' text beside their readings.
name: Hezrou shrinks blockers once when two opponents block
rule: "802.4, 101.4, 603.2c"
players:
  - {name: Ann, battlefield: [Hezrou, Hill Giant]}
  - {name: Bo, battlefield: [Wall of Stone]}
  - {name: Cy, battlefield: [Serra Angel]}
script:
  - {by: Ann, attack: [[Hill Giant, Bo], [Hezrou, Cy]]}
  - {by: Bo, block: [[Wall of Stone, Hill Giant]]}
  - {by: Cy, block: [[Serra Angel, Hezrou]]}
  - {resolve: all}
  - {expect: {card: Serra Angel, pt: 3/3}}
---
name: Neyith draws one card when two opponents block
rule: "802.4, 101.4, 603.2c"
step: begin-combat
players:
  - {name: Ann, battlefield: [Neyith of the Dire Hunt, Hill Giant]}
  - {name: Bo, battlefield: [Wall of Stone]}
  - {name: Cy, battlefield: [Wall of Wood]}
script:
  - {by: Ann, attack: [[Hill Giant, Bo], [Neyith of the Dire Hunt, Cy]]}
  - {by: Bo, block: [[Wall of Stone, Hill Giant]]}
  - {by: Cy, block: [[Wall of Wood, Neyith of the Dire Hunt]]}
  - {resolve: all}
  - {expect: {player: Ann, hand_size: 1}}
---
name: Fumulus drains the player whom each Insect attacks
rule: 508.5a
players:
  - {name: Ann, battlefield: ["Fumulus, the Infestation", Giant Cockroach]}
  - {name: Bo}
  - {name: Cy}
script:
  - {by: Ann, attack: [["Fumulus, the Infestation", Bo], [Giant Cockroach, Cy]]}
  - {resolve: all}
  - {expect: {player: Bo, life: 19}}
  - {expect: {player: Cy, life: 19}}
---
name: Codecracker Hound cannot be warped again from exile
rule: 702.185a
players:
  - {name: Ann, battlefield: [3 Island], hand: [Codecracker Hound]}
  - {name: Bo}
script:
  - {by: Ann, cast: Codecracker Hound, for: warp}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {advance: main1, of: Ann}
  - {expect: {card: Codecracker Hound, zone: exile}}
  - {by: Ann, cast: Codecracker Hound, for: warp, refused: true}
---
name: Nova Hellkite cannot leave exile for its cheap warp price
rule: 702.185a
players:
  - {name: Ann, battlefield: [Mountain, 2 Plains], hand: [Nova Hellkite]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Ann, cast: Nova Hellkite, for: warp}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {advance: main1, of: Ann}
  - {expect: {card: Nova Hellkite, zone: exile}}
  - {by: Ann, cast: Nova Hellkite, for: warp, refused: true}
---
name: Mystic Forge lets a red morph be cast face down from the library
players:
  - {name: Ann, battlefield: [Mystic Forge, 3 Mountain], library: [Battering Craghorn]}
  - {name: Bo}
script:
  - {by: Ann, cast: Battering Craghorn, for: morph}
  - {resolve: all}
  - {expect: {card: Battering Craghorn, face: down, zone: battlefield}}
---
name: Aluren makes Gravecrawler free from the graveyard
players:
  - {name: Ann, battlefield: [Aluren, Walking Corpse], graveyard: [Gravecrawler]}
  - {name: Bo}
script:
  - {by: Ann, cast: Gravecrawler, using: [Aluren]}
  - {resolve: all}
  - {expect: {card: Gravecrawler, zone: battlefield}}
---
name: Aluren makes a creature free as it comes back from its Adventure
players:
  - {name: Ann, battlefield: [Aluren, 2 Mountain], hand: [Bonecrusher Giant]}
  - {name: Bo}
script:
  - {by: Ann, cast: Stomp, targets: [Bo]}
  - {resolve: all}
  - {by: Ann, cast: Bonecrusher Giant, using: [Aluren]}
  - {resolve: all}
  - {expect: {card: Bonecrusher Giant, zone: battlefield}}
---
name: Sage of the Falls costs no discard when drawing is forbidden
rule: "121.3"
players:
  - {name: Ann, battlefield: [Sage of the Falls, 2 Forest, Island], hand: [Grizzly Bears, Reach Through Mists, Shock]}
  - {name: Bo, battlefield: [Spirit of the Labyrinth]}
script:
  - {by: Ann, cast: Reach Through Mists}
  - {resolve: all}
  - {by: Ann, choose: [Shock]}
  - {by: Ann, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {player: Ann, hand: [Shock, Plains]}}
---
name: Moon-Circuit Hacker costs no discard when drawing is forbidden
rule: "121.3"
players:
  - {name: Ann, battlefield: [Moon-Circuit Hacker, Island], hand: [Reach Through Mists]}
  - {name: Bo, battlefield: [Spirit of the Labyrinth]}
script:
  - {by: Ann, cast: Reach Through Mists}
  - {resolve: all}
  - {by: Ann, attack: [[Moon-Circuit Hacker, Bo]]}
  - {advance: main2}
  - {expect: {player: Ann, hand: [Plains]}}
---
name: Sungrass Egg uses the stack because it draws
rule: 605.1a
players:
  - {name: Ann, battlefield: [Sungrass Egg, 2 Island]}
  - {name: Bo}
script:
  - {by: Ann, activate: Sungrass Egg}
  - {expect: {stack: 1}}
