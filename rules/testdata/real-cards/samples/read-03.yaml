# Model-written, for faults that were found by reading cards' text beside their readings.
# Faults found in batch 3. Model-written.
name: Deadly Brew returns nothing when only the opponent sacrificed
players:
  - {name: A, battlefield: [Swamp, Forest], hand: [Deadly Brew], graveyard: [Hill Giant]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Deadly Brew}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Deadly Brew cannot return the creature just sacrificed
players:
  - {name: A, battlefield: [Swamp, Forest, Hill Giant], hand: [Deadly Brew]}
  - {name: B}
script:
  - {by: A, cast: Deadly Brew}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Rise of the Witch-king returns nothing when only the opponent sacrificed
players:
  - {name: A, battlefield: [2 Swamp, 2 Forest], hand: [Rise of the Witch-king], graveyard: [Hill Giant]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Rise of the Witch-king}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Rise of the Witch-king cannot return the creature just sacrificed
players:
  - {name: A, battlefield: [2 Swamp, 2 Forest, Hill Giant], hand: [Rise of the Witch-king]}
  - {name: B}
script:
  - {by: A, cast: Rise of the Witch-king}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Mirror of Life Trapping keeps the creature that it has just exiled
players:
  - {name: A, battlefield: [2 Forest, Mirror of Life Trapping], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Sheoldred's Restoration unkicked costs life
players:
  - {name: A, battlefield: [4 Swamp], hand: [Sheoldred's Restoration], graveyard: [Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Sheoldred's Restoration, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, life: 16}}
---
name: Possibility Technician's card cannot be played once no Kavu is left
players:
  - {name: A, battlefield: [4 Mountain], hand: [Possibility Technician, Lightning Bolt], library: [Forest]}
  - {name: B}
script:
  - {by: A, cast: Possibility Technician}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Possibility Technician]}
  - {resolve: all}
  - {by: A, play: Forest, refused: true}
---
name: Galvanoth casts the Adventure of a creature card
active: B
step: end
players:
  - {name: A, battlefield: [Galvanoth], library: [Bonecrusher Giant]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Kamahl's Summons gives every player who revealed cards their Bears
players:
  - {name: A, battlefield: [4 Forest], hand: [Kamahl's Summons, Hill Giant, Grizzly Bears]}
  - {name: B, hand: [Llanowar Elves]}
script:
  - {by: A, choose: [Hill Giant, Grizzly Bears]}
  - {by: B, choose: [Llanowar Elves]}
  - {by: A, cast: Kamahl's Summons}
  - {resolve: all}
  - {expect: {player: A, count: {Bear: 2}}}
  - {expect: {player: B, count: {Bear: 1}}}
---
name: Sivriss leaves in exile a milled card that never reached the graveyard
players:
  - {name: A, battlefield: ["Sivriss, Nightmare Speaker", Grizzly Bears, Rest in Peace], library: [Hill Giant]}
  - {name: B}
script:
  - {by: B, may: false}
  - {by: A, activate: "Sivriss, Nightmare Speaker", pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: exile}}
---
name: Selvala gains her life as one event
players:
  - {name: A, battlefield: ["Selvala, Explorer Returned", Ajani's Pridemate], library: [Hill Giant]}
  - {name: B, library: [Grizzly Bears]}
script:
  - {by: A, activate: "Selvala, Explorer Returned"}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {expect: {card: Ajani's Pridemate, pt: 3/3}}
---
name: Memory Worm triggers on a spell cast from an opponent's hand
players:
  - {name: A, battlefield: [Memory Worm, Mindleech Mass]}
  - {name: B, hand: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [B]}
  - {by: A, attack: [[Mindleech Mass, B]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, controller: A, zone: battlefield}}
  - {expect: {card: Memory Worm, pt: 2/2}}
---
name: Myth Realized activated after a size is set takes its own size
players:
  - {name: A, battlefield: [{card: Myth Realized, counters: {lore: 5}}, 2 Plains, 2 Island], hand: [Diminish]}
  - {name: B}
script:
  - {by: A, activate: Myth Realized, ability: 2}
  - {resolve: all}
  - {by: A, cast: Diminish, targets: [Myth Realized]}
  - {resolve: all}
  - {expect: {card: Myth Realized, pt: 1/1}}
  - {by: A, activate: Myth Realized, ability: 2}
  - {resolve: all}
  - {expect: {card: Myth Realized, pt: 6/6}}
---
name: Reflector Mage lets the front face of a bounced back face be cast
players:
  - {name: A, battlefield: [2 Plains, Island], hand: [Reflector Mage]}
  - {name: B, battlefield: [{card: Delver of Secrets, face: back}, Island]}
script:
  - {by: A, cast: Reflector Mage}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, cast: Delver of Secrets}
---
name: Dowsing Device transforms only once when two artifacts enter together
players:
  - {name: A, battlefield: [Dowsing Device, Sol Ring, 3 Plains, Ornithopter], hand: [Servo Exhibition]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, choose: []}
  - {by: A, cast: Servo Exhibition}
  - {resolve: all}
  - {expect: {card: Dowsing Device, face: back}}
---
name: Scavenged Brawler puts its counters at once
players:
  - {name: A, battlefield: [5 Forest, Grizzly Bears, Generous Patron], graveyard: [Scavenged Brawler]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Scavenged Brawler, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Thing in the Ice transforms only once for two waiting triggers
players:
  - {name: A, battlefield: [{card: Thing in the Ice, counters: {ice: 1}}, 2 Mountain], hand: [Shock, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Thing in the Ice, face: back}}
---
name: Soulcipher Board transforms only once when two creature cards arrive together
players:
  - {name: A, battlefield: [{card: Soulcipher Board, counters: {omen: 1}}, 2 Mountain, Grizzly Bears, Llanowar Elves], hand: [Pyroclasm]}
  - {name: B}
script:
  - {by: A, cast: Pyroclasm}
  - {resolve: all}
  - {expect: {card: Soulcipher Board, face: back}}
---
name: Thraben Sentry transforms only once
players:
  - {name: A, battlefield: [Thraben Sentry, 2 Llanowar Elves, 2 Swamp], hand: [Shrivel]}
  - {name: B}
script:
  - {by: A, cast: Shrivel}
  - {resolve: all}
  - {expect: {card: Thraben Sentry, face: back}}
---
name: Fanatic of the Harrowing draws nothing when only the opponent discarded
players:
  - {name: A, battlefield: [4 Swamp], hand: [Fanatic of the Harrowing]}
  - {name: B, hand: [Island]}
script:
  - {by: A, cast: Fanatic of the Harrowing}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Caustic Bronco saddled drains the opponent
players:
  - {name: A, battlefield: [Caustic Bronco, Craw Wurm], library: [Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Caustic Bronco, pay: [Craw Wurm]}
  - {resolve: all}
  - {by: A, attack: [[Caustic Bronco, B]]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: Reflector Mage lets a bounced Clone be cast again
active: B
players:
  - {name: A, battlefield: [2 Plains, Island, Hill Giant], hand: [Reflector Mage]}
  - {name: B, battlefield: [8 Island], hand: [Clone]}
script:
  - {by: B, choose: [Hill Giant]}
  - {by: B, cast: Clone}
  - {resolve: all}
  - {advance: main1, of: A}
  - {by: A, cast: Reflector Mage}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, cast: Clone}
---
name: Possibility Technician's card can be played once a Kavu arrives later
players:
  - {name: A, battlefield: [8 Mountain], hand: [Possibility Technician, Lightning Bolt, Kavu Aggressor], library: [Forest]}
  - {name: B}
script:
  - {by: A, cast: Possibility Technician}
  - {resolve: 1}
  - {by: A, cast: Lightning Bolt, targets: [Possibility Technician]}
  - {resolve: all}
  - {by: A, cast: Kavu Aggressor}
  - {resolve: all}
  - {by: A, play: Forest}
---
name: Lodestone Bauble with no card targeted still has a player draw
players:
  - {name: A, battlefield: [Lodestone Bauble, Mountain]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, activate: Lodestone Bauble, targets: []}
  - {resolve: all}
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1}}
---
name: Graveyard Glutton gains its life as one event
players:
  - {name: A, battlefield: [{card: Graveyard Trespasser, face: back}, Ajani's Pridemate]}
  - {name: B, graveyard: [Hill Giant, Grizzly Bears]}
script:
  - {by: A, choose: [Hill Giant, Grizzly Bears]}
  - {by: A, attack: [[Graveyard Trespasser, B]]}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {expect: {card: Ajani's Pridemate, pt: 3/3}}
---
name: Svogthos activated again overrides a set size
players:
  - {name: A, battlefield: ["Svogthos, the Restless Tomb", 5 Swamp, 5 Forest], graveyard: [3 Hill Giant]}
  - {name: B, battlefield: [Island], hand: [Diminish]}
script:
  - {by: A, activate: "Svogthos, the Restless Tomb", ability: 2}
  - {resolve: all}
  - {by: B, cast: Diminish, targets: ["Svogthos, the Restless Tomb"]}
  - {resolve: all}
  - {by: A, activate: "Svogthos, the Restless Tomb", ability: 2}
  - {resolve: all}
  - {expect: {card: "Svogthos, the Restless Tomb", pt: 3/3}}
---
name: Rashmi casts a cheaper revealed card for free
players:
  - {name: A, battlefield: ["Rashmi, Eternities Crafter", 4 Mountain], hand: [Hill Giant], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
