name: Act of Treason outranks an older Mind Control, which then takes the creature back
rule: "613.7"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [{card: Mind Control, attached_to: Hill Giant}]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: A}}
  - {advance: upkeep}
  - {expect: {card: Hill Giant, controller: B}}
---
name: Mind Control keeps what Act of Treason took
players:
  - {name: A, battlefield: [3 Mountain, 5 Island], hand: [Act of Treason, Mind Control]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, cast: Mind Control, targets: [Hill Giant]}
  - {advance: upkeep}
  - {expect: {card: Hill Giant, controller: A}}
---
name: The newer Mind Control wins, and the older takes over when it goes
players:
  - {name: A, battlefield: [5 Island, 3 Forest], hand: [{card: Mind Control, as: newer}, Broken Wings]}
  - {name: B, battlefield: [{card: Mind Control, attached_to: Hill Giant}]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: A, cast: newer, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: A}}
  - {by: A, cast: Broken Wings, targets: [newer]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: B}}
---
name: An attacker that changes hands leaves combat, and stays tapped
rule: "506.4"
players:
  - {name: A, battlefield: [{card: Mind Control, attached_to: Hill Giant}]}
  - {name: B, battlefield: [Hill Giant, 3 Forest], hand: [Broken Wings]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, cast: Broken Wings, targets: [Mind Control]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: B, attacking: false, tapped: true}}
  - {advance: main2}
  - {expect: {player: B, life: 20}}
---
name: A blocker that changes hands deals no damage, and its attacker stays blocked
rule: "509.1h"
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 3 Forest], hand: [Broken Wings]}
  - {name: B, battlefield: [{card: Mind Control, attached_to: Hill Giant}]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]]}
  - {by: A, cast: Broken Wings, targets: [Mind Control]}
  - {advance: main2}
  - {expect: {player: B, life: 20}}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Hill Giant, damage: 0}}
---
name: Ancient Hellkite remembers its defending player after it leaves combat
rule: "508.5"
players:
  - {name: A, battlefield: [{card: Mind Control, attached_to: Ancient Hellkite}, Mountain]}
  - {name: B, battlefield: [Ancient Hellkite, Llanowar Elves, 3 Forest], hand: [Broken Wings]}
script:
  - {by: A, attack: [[Ancient Hellkite, B]]}
  - {by: A, activate: Ancient Hellkite, targets: [Llanowar Elves]}
  - {by: B, cast: Broken Wings, targets: [Mind Control]}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, zone: graveyard}}
---
name: A creature that comes home in another player's turn is summoning sick
rule: "302.6"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B}
  - {name: C, battlefield: [Llanowar Elves]}
script:
  - {by: A, cast: Act of Treason, targets: [Llanowar Elves]}
  - {advance: main1, of: B}
  - {by: C, activate: Llanowar Elves, refused: true}
  - {advance: main1, of: C}
  - {by: C, activate: Llanowar Elves}
---
name: A stolen creature still cannot attack the controller of its Vow
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [Hill Giant, {card: Vow of Duty, attached_to: Hill Giant}, Jace Beleren]}
  - {name: C}
script:
  - {by: A, cast: Act of Treason, targets: [Hill Giant]}
  - {by: A, attack: [[Hill Giant, B]], refused: true}
  - {by: A, attack: [[Hill Giant, Jace Beleren]], refused: true}
  - {by: A, attack: [[Hill Giant, C]]}
  - {advance: damage}
  - {expect: {player: C, life: 15}}
---
name: Equipment on a stolen creature triggers for its own controller
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [Hill Giant, {card: Moonsilver Spear, attached_to: Hill Giant}]}
script:
  - {by: A, cast: Act of Treason, targets: [Hill Giant]}
  - {by: A, attack: [[Hill Giant, B]]}
  - {resolve: all}
  - {expect: {card: Angel, controller: B}}
---
name: A stolen lord serves its new controller
players:
  - {name: A, battlefield: [5 Island, Warpath Ghoul], hand: [Mind Control]}
  - {name: B, battlefield: [Lord of the Accursed, {token: Zombie, damage: 2}]}
script:
  - {by: A, cast: Mind Control, targets: [Lord of the Accursed]}
  - {resolve: all}
  - {expect: {card: Warpath Ghoul, pt: 4/3}}
  - {expect: {player: B, battlefield: []}}
---
name: Stealing a legend that you have means choosing one
rule: "704.5j"
players:
  - {name: A, battlefield: [{card: Bard the Bowman, as: mine}, 3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [{card: Bard the Bowman, as: theirs}]}
script:
  - {by: A, choose: [mine]}
  - {by: A, cast: Act of Treason, targets: [theirs]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [theirs]}}
---
name: A legend that comes home in cleanup meets the legend rule there, and players get priority
rule: "514.3a"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [{card: The Master of Lake-town, as: lent}, Gravewaker, 7 Swamp], graveyard: [{card: The Master of Lake-town, as: raised}, 7 Forest]}
script:
  - {by: A, cast: Act of Treason, targets: [lent]}
  - {resolve: all}
  - {by: B, activate: Gravewaker, targets: [raised]}
  - {resolve: all}
  - {by: B, choose: [raised]}
  - {advance: upkeep}
  - {expect: {card: lent, zone: graveyard}}
  - {expect: {player: B, hand_size: 1}}
  - {expect: {stack: 0}}
---
name: A stolen creature's dies trigger is its thief's, and it goes to its owner's graveyard
rule: "603.10a"
players:
  - {name: A, battlefield: [{card: Mind Control, attached_to: Took Reaper}, Swamp], hand: [Village Rites]}
  - {name: B, battlefield: [Took Reaper]}
script:
  - {by: A, cast: Village Rites, pay: [Took Reaper]}
  - {resolve: all}
  - {expect: {player: A, ring: 1}}
  - {expect: {player: B, ring: 0, graveyard: [Took Reaper]}}
---
name: A flickered creature returns to its owner
players:
  - {name: A, battlefield: [{card: Mind Control, attached_to: Hill Giant}, 4 Island], hand: [Lake-town Mariners]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Gone Fishing, targets: [Hill Giant, Island]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Hill Giant]}}
  - {expect: {player: A, graveyard: [Mind Control]}}
---
name: Once each turn counts for the permanent, whoever controls it
rule: "602.5b"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [Desolation Prowler]}
script:
  - {by: A, cast: Act of Treason, targets: [Desolation Prowler]}
  - {by: B, activate: Desolation Prowler}
  - {resolve: all}
  - {by: A, activate: Desolation Prowler, refused: true}
---
name: A thief who leaves gives back what was borrowed, and what Liliana raised is exiled
rule: "800.4a"
players:
  - {name: A, battlefield: [{card: Liliana Vess, counters: {loyalty: 8}}, 3 Mountain, {card: Mind Control, attached_to: Serra Angel}], hand: [Act of Treason]}
  - {name: B, battlefield: [Hill Giant, Serra Angel], graveyard: [Doomed Dissenter]}
  - {name: C}
script:
  - {by: A, cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, activate: Liliana Vess, ability: 3}
  - {resolve: all}
  - {by: A, concede: true}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Hill Giant, Serra Angel], exile: [Doomed Dissenter]}}
---
name: A stolen creature leaves with its owner
rule: "800.4a"
players:
  - {name: A, battlefield: [{card: Mind Control, attached_to: Hill Giant}]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C}
script:
  - {by: B, concede: true}
  - {expect: {player: A, battlefield: [], graveyard: [Mind Control]}}
---
name: A creature whose default controller has left is exiled when its loan ends
rule: "800.4c"
players:
  - {name: A, battlefield: [{card: Liliana Vess, counters: {loyalty: 8}}]}
  - {name: B, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: C, graveyard: [Hill Giant]}
script:
  - {by: A, activate: Liliana Vess, ability: 3}
  - {advance: main1, of: B}
  - {by: B, cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, concede: true}
  - {expect: {card: Hill Giant, controller: B}}
  - {advance: upkeep}
  - {expect: {player: C, exile: [Hill Giant]}}
---
name: Heavenly Blademaster takes Mind Control off a stolen creature
players:
  - {name: A, battlefield: [{card: Mind Control, attached_to: Hill Giant}, 6 Plains], hand: [Heavenly Blademaster]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Heavenly Blademaster}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Hill Giant]}}
---
name: A stolen Banisher Priest keeps its prisoner
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest]}
  - {name: B, battlefield: [Hill Giant, 3 Mountain], hand: [Act of Treason]}
script:
  - {by: A, cast: Banisher Priest}
  - {advance: main1, of: B}
  - {by: B, cast: Act of Treason, targets: [Banisher Priest]}
  - {resolve: all}
  - {expect: {player: B, exile: [Hill Giant]}}
