name: Harsh Mercy spares every type that anyone chose
players:
  - {name: A, battlefield: [Grizzly Bears, Llanowar Elves, 3 Plains], hand: [Harsh Mercy]}
  - {name: B, battlefield: [Hill Giant, Serra Angel]}
script:
  - {by: A, option: Giant}
  - {by: B, option: Bear}
  - {by: A, cast: Harsh Mercy}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Harsh Mercy, Llanowar Elves]}}
  - {expect: {player: B, battlefield: [Hill Giant]}}
---
name: Grave Sifter holds each player to their own type
players:
  - {name: A, hand: [Grave Sifter], graveyard: [Grizzly Bears, Hill Giant], battlefield: [6 Forest]}
  - {name: B, graveyard: [Runeclaw Bear, Craw Giant]}
script:
  - {by: A, option: Giant}
  - {by: B, option: Bear}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - {by: B, choose: [Runeclaw Bear]}
  - {by: A, cast: Grave Sifter}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant]}}
  - {expect: {player: B, hand: [Runeclaw Bear]}}
---
name: Forgotten Ancient spreads some of its counters, in one event for each creature
players:
  - {name: A, battlefield: [{card: Forgotten Ancient, counters: {"+1/+1": 5}}, Grizzly Bears, Hill Giant, Llanowar Elves, Hardened Scales]}
  - {name: B}
script:
  - {by: A, number: 4}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, number: 3}
  - {by: A, choose: [Hill Giant]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Forgotten Ancient, pt: 1/4}}
  - {expect: {card: Grizzly Bears, pt: 6/6}}
  - {expect: {card: Hill Giant, pt: 5/5}}
  - {expect: {card: Llanowar Elves, pt: 1/1}}
---
name: Stumpsquall Hydra takes all its counters when there is no commander
players:
  - {name: A, battlefield: [Grizzly Bears, 6 Forest], hand: [Stumpsquall Hydra]}
  - {name: B}
script:
  - {by: A, cast: Stumpsquall Hydra, x: 3}
  - {resolve: all}
  - {expect: {card: Stumpsquall Hydra, pt: 4/4}}
---
name: The Beasts of Ezuri's Predation all fight at once
players:
  - {name: A, hand: [Ezuri's Predation], battlefield: [8 Forest]}
  - {name: B, battlefield: [Grizzly Bears, Craw Wurm, Lord of Atlantis, {card: Coral Merfolk, counters: {"+1/+1": 1}}]}
script:
  - {by: A, cast: Ezuri's Predation}
  - {resolve: all}
  - {expect: {player: A, count: {Phyrexian Beast: 2}}}
  - {expect: {player: B, battlefield: []}}
---
name: Liliana lets one permanent stand for two types
players:
  - {name: A, battlefield: [{card: "Liliana, Dreadhorde General", counters: {loyalty: 9}}]}
  - {name: B, battlefield: [Ornithopter, Sol Ring, Grizzly Bears, Island, Forest]}
script:
  - {by: B, choose: [Ornithopter]}
  - {by: B, choose: [Ornithopter]}
  - {by: B, choose: [Island]}
  - {by: A, activate: "Liliana, Dreadhorde General", ability: 3}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Ornithopter, Island]}}
---
name: Wave of Vitriol replaces each player's own lands
players:
  - {name: A, battlefield: [Evolving Wilds, Sol Ring, 7 Forest], hand: [Wave of Vitriol], library: [Swamp, Island]}
  - {name: B, battlefield: [2 Evolving Wilds, Mountain], library: [Swamp, Island, Forest]}
script:
  - {by: A, choose: [Swamp, Island]}
  - {by: A, choose: [Swamp]}
  - {by: B, choose: [Swamp, Island]}
  - {by: A, cast: Wave of Vitriol}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Mountain, Swamp, Island]}}
  - {expect: {player: A, count: {Swamp: 1, Island: 0}}}
---
name: What several players find enters together
players:
  - {name: A, hand: [Boldwyr Heavyweights], battlefield: [4 Mountain]}
  - {name: B, library: [Grizzly Bears]}
  - {name: C, library: [Soul Warden]}
script:
  - {by: B, choose: [Grizzly Bears]}
  - {by: C, choose: [Soul Warden]}
  - {by: A, cast: Boldwyr Heavyweights}
  - {resolve: all}
  - {expect: {player: C, life: 21}}
---
name: Tempt with Discovery finds a land more for each who accepts, in one search
players:
  - {name: A, hand: [Tempt with Discovery], library: [Island, Swamp], battlefield: [4 Forest]}
  - {name: B, library: [Mountain]}
  - {name: C, battlefield: ["Ob Nixilis, Unshackled"]}
script:
  - {by: A, choose: [Island]}
  - {by: B, choose: [Mountain]}
  - {by: C, may: false}
  - {by: A, choose: [Swamp]}
  - {by: A, cast: Tempt with Discovery}
  - {resolve: all}
  - {expect: {player: A, count: {Island: 1, Swamp: 1}, life: 10}}
  - {expect: {player: B, battlefield: [Mountain]}}
---
name: Tempt with Glory pays once more for each who accepts
players:
  - {name: A, battlefield: [Grizzly Bears, 6 Plains], hand: [Tempt with Glory]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C, battlefield: [Llanowar Elves]}
script:
  - {by: C, may: false}
  - {by: A, cast: Tempt with Glory}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
  - {expect: {card: Hill Giant, pt: 4/4}}
  - {expect: {card: Llanowar Elves, pt: 1/1}}
---
name: The opponents' creatures return together from Tempt with Immortality
players:
  - {name: A, hand: [Tempt with Immortality], battlefield: [5 Swamp]}
  - {name: B, graveyard: [Grizzly Bears]}
  - {name: C, graveyard: [Soul Warden]}
script:
  - {by: A, cast: Tempt with Immortality}
  - {resolve: all}
  - {expect: {player: C, life: 21}}
  - {expect: {card: Grizzly Bears, controller: B}}
---
name: Tempt with Reflections copies for those who accept
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Island], hand: [Tempt with Reflections]}
  - {name: B, battlefield: []}
  - {name: C, battlefield: []}
script:
  - {by: C, may: false}
  - {by: A, cast: Tempt with Reflections, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, count: {Bear: 2}}}
  - {expect: {player: B, count: {Bear: 1}}}
  - {expect: {player: C, battlefield: []}}
---
name: Tempt with Vengeance makes X for each who accepts
players:
  - {name: A, hand: [Tempt with Vengeance], battlefield: [3 Mountain]}
  - {name: B, battlefield: []}
  - {name: C, battlefield: []}
script:
  - {by: A, cast: Tempt with Vengeance, x: 2}
  - {resolve: all}
  - {expect: {player: A, count: {Elemental: 6}}}
  - {expect: {player: C, count: {Elemental: 2}}}
---
name: Odric shares what his creatures have, and each sort of hexproof as it is
players:
  - {name: A, battlefield: ["Odric, Lunarch Marshal", Serra Angel, Garruk's Harbinger, Grizzly Bears]}
  - {name: B, battlefield: [Typhoid Rats, 3 Swamp], hand: [Murder]}
script:
  - {advance: begin-combat}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [flying, vigilance], lacks: [deathtouch, hexproof]}}
  - {by: B, cast: Murder, targets: [Grizzly Bears], refused: true}
  - {advance: upkeep, of: B}
  - {by: B, cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
