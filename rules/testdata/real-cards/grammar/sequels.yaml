name: The card that Matter Reshaper does not put onto the battlefield goes to the hand
players:
  - {name: A, battlefield: [Matter Reshaper, Mountain], hand: [Lightning Bolt], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Lightning Bolt, targets: [Matter Reshaper]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Aid from the Cowl may bury a permanent card that was declined
players:
  - {name: A, battlefield: [Aid from the Cowl, Grizzly Bears, Mountain], hand: [Lightning Bolt], library: [Hill Giant, Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, may: false}
  - {by: A, may: true}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, library_top: [Llanowar Elves]}}
---
name: The land that Ruin in Their Wake does not put onto the battlefield goes to the hand
players:
  - {name: A, battlefield: [Wastes, 2 Forest], hand: [Ruin in Their Wake], library: [Island]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, may: false}
  - {by: A, cast: Ruin in Their Wake}
  - {resolve: all}
  - {expect: {player: A, hand: [Island]}}
---
name: Momentous Fall reads both numbers of what was sacrificed
players:
  - {name: A, battlefield: [Craw Wurm, 4 Forest], hand: [Momentous Fall]}
  - {name: B}
script:
  - {by: A, cast: Momentous Fall, pay: [Craw Wurm]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 6, life: 24}}
---
name: Teferi's Puzzle Box replaces the hand, with the card just drawn
players:
  - {name: A, battlefield: [Teferi's Puzzle Box]}
  - {name: B, hand: [Grizzly Bears, Hill Giant]}
script:
  - {advance: draw, of: B}
  - {resolve: all}
  - {expect: {player: B, hand: [3 Plains]}}
---
name: Shatterskull Smashing doubles from six
players:
  - {name: A, hand: [Shatterskull Smashing], battlefield: [8 Mountain]}
  - {name: B, battlefield: [Craw Wurm, Ancient Brontodon]}
script:
  - {by: A, cast: Shatterskull Smashing, targets: [Craw Wurm, Ancient Brontodon], x: 6, divide: [4, 8]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: graveyard}}
  - {expect: {card: Ancient Brontodon, damage: 8}}
---
name: Turntimber Symbiosis grows only a cheap creature
players:
  - {name: A, hand: [Turntimber Symbiosis], library: [Grizzly Bears, Hill Giant], battlefield: [7 Forest]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Turntimber Symbiosis}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
---
name: Firemane Angel gains one life from either zone
players:
  - {name: A, battlefield: [Firemane Angel], graveyard: [Firemane Angel]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
---
name: The owner of the target may send Chain Lightning back
players:
  - {name: A, hand: [Chain Lightning], battlefield: [Mountain]}
  - {name: B, battlefield: [Grizzly Bears, 2 Mountain]}
script:
  - {by: B, choose: [A]}
  - {by: A, cast: Chain Lightning, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, life: 17}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: A discard sends Chain of Plasma back
players:
  - {name: A, hand: [Chain of Plasma], battlefield: [2 Mountain]}
  - {name: B, hand: [Grizzly Bears]}
script:
  - {by: B, choose: [A]}
  - {by: A, cast: Chain of Plasma, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 17}}
  - {expect: {player: B, life: 17, graveyard: [Grizzly Bears]}}
---
name: Erdwal Illuminator adds one Clue a turn
players:
  - {name: A, battlefield: [Erdwal Illuminator, 2 Plains], hand: [2 Thraben Inspector]}
  - {name: B}
script:
  - {by: A, cast: Thraben Inspector}
  - {resolve: all}
  - {by: A, cast: Thraben Inspector}
  - {resolve: all}
  - {expect: {player: A, count: {Clue: 3}}}
---
name: Finale of Revelation for ten shuffles first and draws once
players:
  - {name: A, hand: [Finale of Revelation], graveyard: [Grizzly Bears], battlefield: [12 Island]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, cast: Finale of Revelation, x: 10}
  - {resolve: all}
  - {expect: {player: A, hand_size: 10, graveyard: [], library_size: 11}}
---
name: Gilraen's later return brings counters
players:
  - {name: A, battlefield: ["Gilraen, Dúnedain Protector", Grizzly Bears, 2 Plains]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, activate: "Gilraen, Dúnedain Protector", targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [vigilance, lifelink]}}
---
name: Sarkhan's Unsealing answers power six and not three
players:
  - {name: A, battlefield: [Sarkhan's Unsealing, 4 Mountain, 6 Forest], hand: [Hill Giant, Craw Wurm]}
  - {name: B}
script:
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {by: A, choose: [B]}
  - {by: A, cast: Craw Wurm}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: Protean Hydra grows back a counter that a -1/-1 counter cancelled
players:
  - {name: A, battlefield: [{card: Protean Hydra, counters: {"+1/+1": 3}}, Swamp], hand: [Scar]}
  - {name: B}
script:
  - {by: A, cast: Scar, targets: [Protean Hydra]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Protean Hydra, pt: 4/4}}
---
name: Extinction Event takes zero for even
players:
  - {name: A, hand: [Extinction Event], battlefield: [4 Swamp]}
  - {name: B, battlefield: [Ornithopter, Llanowar Elves, Grizzly Bears]}
script:
  - {by: A, option: Even}
  - {by: A, cast: Extinction Event}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Llanowar Elves]}}
---
name: Highcliff Felidar takes from each opponent their own greatest creature
players:
  - {name: A, battlefield: [Hill Giant, 7 Plains], hand: [Highcliff Felidar]}
  - {name: B, battlefield: [Trained Armodon, Grizzly Bears]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Highcliff Felidar}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: One permanent pays for only one card of Read the Runes
players:
  - {name: A, battlefield: [2 Island, {token: Treasure}, 3 Island], hand: [Read the Runes]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, choose: [Island]}
  - {by: A, may: false}
  - {by: A, cast: Read the Runes, x: 2}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Aang learns from a return to hand, and not from a death
players:
  - {name: A, battlefield: ["Aang, Airbending Master", Grizzly Bears, Hill Giant, Mountain, Island], hand: [Lightning Bolt, Unsummon]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Unsummon, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, counters: {experience: 1}}}
---
name: Scourge of the Throne needs to attack the leader
players:
  - {name: A, battlefield: [Scourge of the Throne]}
  - {name: B, life: 10}
  - {name: C, battlefield: []}
script:
  - {by: A, attack: [[Scourge of the Throne, B]]}
  - {expect: {stack: 0}}
---
name: The tokens of encore enter together, and each attacks its own opponent
players:
  - {name: A, battlefield: [4 Mountain, Woodland Champion], graveyard: [Impulsive Pilferer]}
  - {name: B, battlefield: []}
  - {name: C, battlefield: []}
script:
  - {by: A, activate: Impulsive Pilferer}
  - {resolve: 1}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {by: A, attack: [[Goblin Pirate, B], [Goblin Pirate, B]], refused: true}
  - {by: A, attack: [[Goblin Pirate, B], [Goblin Pirate, C]]}
