# Model-written, for faults that were found by reading cards' text beside their readings.
name: Starfall Invocation cannot bring back an opponent's creature
players:
  - {name: A, battlefield: [5 Plains], hand: [Starfall Invocation]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Starfall Invocation, with: [gift]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Relentless Dead returns a two-drop Zombie for X of two
players:
  - {name: A, battlefield: [Relentless Dead, Mountain, 2 Wastes], hand: [Shock], graveyard: [Walking Corpse]}
  - {name: B}
script:
  - {by: A, number: 2}
  - {by: A, choose: [Walking Corpse]}
  - {by: A, cast: Shock, targets: [Relentless Dead]}
  - {resolve: all}
  - {expect: {card: Walking Corpse, zone: battlefield}}
---
name: Song of Blood still counts a milled creature that has left the graveyard
players:
  - {name: A, battlefield: [2 Mountain, Swamp, Grizzly Bears], hand: [Song of Blood, Raise Dead], library: [Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Song of Blood}
  - {resolve: all}
  - {by: A, cast: Raise Dead, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/2}}
---
name: Quest for Ancient Secrets does not count a copy of a spell
players:
  - {name: A, battlefield: [Quest for Ancient Secrets, "Pyromancer's Goggles"], hand: [Shock]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
  - {expect: {card: Quest for Ancient Secrets, counters: {quest: 1}}}
---
name: Vulturous Zombie does not count a copy of a spell
players:
  - {name: A, battlefield: ["Pyromancer's Goggles"], hand: [Shock]}
  - {name: B, battlefield: [Vulturous Zombie]}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {card: Vulturous Zombie, pt: 4/4}}
---
name: Sister Hospitaller gains the mana value that Clone had in the graveyard
players:
  - {name: A, battlefield: [6 Scrubland], hand: [Sister Hospitaller], graveyard: [Clone]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Sister Hospitaller}
  - {resolve: all}
  - {expect: {player: A, life: 24}}
---
name: Reanimate costs the mana value that Clone had in the graveyard
players:
  - {name: A, battlefield: [Swamp], hand: [Reanimate], graveyard: [Clone]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Reanimate, targets: [Clone]}
  - {resolve: all}
  - {expect: {player: A, life: 16}}
---
name: Journey for the Elixir must find a basic land that is in the graveyard
players:
  - {name: A, battlefield: [3 Forest], hand: [Journey for the Elixir], graveyard: [Island], filler: 0, library: [Shock]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, cast: Journey for the Elixir}
  - {resolve: all}
  - {expect: {card: Island, zone: hand}}
---
name: Stonebinder's Familiar does not count an exiled copy of a spell
players:
  - {name: A, battlefield: ["Pyromancer's Goggles", "Stonebinder's Familiar", Rest in Peace], hand: [Shock]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: 2}
  - {expect: {stack: 1}}
