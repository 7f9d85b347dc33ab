name: "A team's turn begins each player's upkeep, but is one upkeep"
rule: "805.4d"
variant: archenemy
step: end
players:
  - {name: A, battlefield: [Verdant Force, Copper Tablet], schemes: [Roots of All Evil]}
  - {name: B}
  - {name: C}
script:
  - {advance: main1, of: B}
  - {expect: {player: A, life: 40, count: {Saproling: 1}}}
  - {expect: {player: B, life: 19}}
  - {expect: {player: C, life: 19}}
---
name: "A teammate blocks a creature that attacks another, and it becomes blocked once"
rule: "805.10d"
variant: archenemy
players:
  - {name: A, battlefield: [Devoted Retainer], schemes: [Roots of All Evil]}
  - {name: B, battlefield: [Wall of Wood]}
  - {name: C, battlefield: [Wall of Stone]}
script:
  - {by: A, attack: [[Devoted Retainer, B]]}
  - {by: B, block: [[Wall of Wood, Devoted Retainer]]}
  - {by: C, block: [[Wall of Stone, Devoted Retainer]]}
  - {resolve: all}
  - {expect: {card: Devoted Retainer, pt: 2/2}}
---
name: "A creature does not attack alone beside a teammate's"
rule: "805.10b, 702.83b"
variant: archenemy
players:
  - {name: A, schemes: [Roots of All Evil]}
  - {name: B, battlefield: [Akrasan Squire]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: B, attack: [[Akrasan Squire, A], [Hill Giant, A]]}
  - {advance: damage}
  - {expect: {player: A, life: 36}}
---
name: "Hexproof does not stop a teammate"
rule: "702.11b"
variant: archenemy
active: B
players:
  - {name: A, battlefield: [Mountain], hand: [Shock], schemes: [Roots of All Evil]}
  - {name: B, battlefield: [Forest], hand: [Giant Growth]}
  - {name: C, battlefield: [Gladecover Scout]}
script:
  - {by: B, cast: Giant Growth, targets: [Gladecover Scout]}
  - {by: A, cast: Shock, targets: [Gladecover Scout], refused: true}
  - {resolve: all}
  - {expect: {card: Gladecover Scout, pt: 4/4}}
---
name: "One teammate's extra turn is the team's, and each of them discards at its end"
rule: "805.8, 514.1"
variant: archenemy
active: B
players:
  - {name: A, schemes: [Roots of All Evil]}
  - {name: B, hand: [8 Forest]}
  - {name: C, battlefield: [5 Island], hand: [Capture of Jingzhou, 9 Island]}
script:
  - {by: C, cast: Capture of Jingzhou}
  - {advance: upkeep}
  - {expect: {active: B}}
  - {expect: {player: B, hand_size: 7}}
  - {expect: {player: C, hand_size: 7}}
  - {by: B, choose: [Plains]}
  - {by: C, choose: [Plains]}
  - {advance: upkeep}
  - {expect: {active: A}}
---
name: "The team's turn goes on when its first player leaves"
rule: "805.2, 800.4a"
variant: archenemy
active: B
players:
  - {name: A, schemes: [Roots of All Evil]}
  - {name: B}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: B, concede: true}
  - {by: C, attack: [[Hill Giant, A]]}
  - {advance: upkeep}
  - {expect: {active: A}}
  - {expect: {player: A, life: 37}}
---
name: "A shared plane stays when the planar controller leaves"
rule: "901.6, 901.15b"
variant: planechase
planes: [Krosa, Gavony]
players: [{name: A}, {name: B, battlefield: [Grizzly Bears]}, {name: C}]
script:
  - {by: A, concede: true}
  - {expect: {plane: Krosa}}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
  - {advance: main1, of: B}
  - {by: B, roll: planeswalk}
  - {resolve: all}
  - {expect: {plane: Gavony}}
---
name: "A plane sees itself left, and the die is rolled only at sorcery speed in one's own turn"
rule: "701.31d, 901.9"
variant: planechase
planes: [Orzhova, Gavony]
players: [{name: A, battlefield: [Forest]}, {name: B, graveyard: [Hill Giant]}]
script:
  - {by: A, roll: planeswalk}
  - {by: A, roll: blank, refused: true}
  - {by: B, roll: blank, refused: true}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: "A milled commander may go home, and so may a discarded one"
rule: "903.9a"
variant: commander
players:
  - {name: A, battlefield: [Island, 3 Swamp], hand: [Tome Scour, Mind Rot]}
  - name: B
    hand: [{card: "Keleth, Sunmane Familiar", commander: true}]
    library: [{card: "Rograkh, Son of Rohgahh", commander: true}]
script:
  - {by: A, cast: Tome Scour, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Mind Rot, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, command: ["Keleth, Sunmane Familiar", "Rograkh, Son of Rohgahh"]}}
---
name: "A countered commander has still been cast"
rule: "903.8"
variant: commander
players:
  - {name: A, battlefield: [3 Plains], command: [{card: "Isamaru, Hound of Konda", as: isamaru}]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: isamaru}
  - {by: B, cast: Counterspell, targets: [isamaru]}
  - {resolve: all}
  - {expect: {card: isamaru, zone: command}}
  - {by: A, cast: isamaru, refused: true}
---
name: "The starting life total is forty"
rule: "903.7"
variant: commander
players:
  - {name: A, life: 46, battlefield: [Righteous Valkyrie, Grizzly Bears]}
  - {name: B, life: 47, battlefield: [Righteous Valkyrie, Hill Giant]}
script:
  - {expect: {card: Grizzly Bears, pt: 2/2}}
  - {expect: {card: Hill Giant, pt: 5/5}}
---
name: "Each other creature is other than the one that it counts for"
variant: planechase
planes: [Velis Vel]
players: [{name: A, battlefield: [Grizzly Bears, Runeclaw Bear, Hill Giant]}, {name: B}]
script:
  - {expect: {card: Grizzly Bears, pt: 3/3}}
  - {expect: {card: Hill Giant, pt: 3/3}}
