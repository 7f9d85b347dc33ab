# Model-written, for faults that were found by reading cards' text beside their readings.
name: "Advice from the Fae puts one card into hand without the most creatures"
players:
  - {name: A, battlefield: [3 Island], hand: [Advice from the Fae], library: [Forest]}
  - {name: B}
script:
  - {by: A, choose: [Forest]}
  - {by: A, cast: Advice from the Fae}
  - {resolve: all}
  - {expect: {player: A, hand: [Forest]}}
---
name: "Altair exiles an Assassin that has no counter yet and copies it"
players:
  - {name: A, battlefield: ["Altaïr Ibn-La'Ahad"], graveyard: [Royal Assassin]}
  - {name: B}
script:
  - {by: A, choose: [Royal Assassin]}
  - {by: A, attack: [["Altaïr Ibn-La'Ahad", B]]}
  - {resolve: all}
  - {expect: {card: Royal Assassin, zone: exile}}
---
name: "Bison Whistle leaves a Bison on the battlefield"
players:
  - {name: A, battlefield: [Bison Whistle, Forest], library: [Changeling Outcast]}
  - {name: B}
script:
  - {by: A, activate: Bison Whistle}
  - {resolve: all}
  - {expect: {card: Changeling Outcast, zone: battlefield}}
---
name: "Saddled Caustic Bronco drains the opponent"
players:
  - {name: A, battlefield: [Caustic Bronco, Hill Giant], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Caustic Bronco, pay: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Caustic Bronco, B]]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: "Champions of Minas Tirith stops the attack of a player who does not pay"
players:
  - {name: A, battlefield: [Grizzly Bears], hand: [Forest]}
  - {name: B, monarch: true, battlefield: [Champions of Minas Tirith]}
script:
  - {advance: begin-combat}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]], refused: true}
---
name: "Culmination of Studies counts a blue and red card twice"
players:
  - {name: A, battlefield: [2 Island, Mountain], hand: [Culmination of Studies], library: [Izzet Charm]}
  - {name: B}
script:
  - {by: A, cast: Culmination of Studies, x: 1}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: B, life: 19}}
---
name: "Discover the Impossible casts an instant Adventure"
players:
  - {name: A, battlefield: [3 Island], hand: [Discover the Impossible], library: [Bonecrusher Giant]}
  - {name: B}
script:
  - {by: A, choose: [Bonecrusher Giant]}
  - {by: A, choose: [B]}
  - {by: A, cast: Discover the Impossible}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: "Druidic Satchel puts a land onto the battlefield"
players:
  - {name: A, battlefield: [Druidic Satchel, 2 Island], library: [Forest]}
  - {name: B}
script:
  - {by: A, activate: Druidic Satchel}
  - {resolve: all}
  - {expect: {card: Forest, zone: battlefield}}
---
name: "Druidic Satchel gains life for an instant"
players:
  - {name: A, battlefield: [Druidic Satchel, 2 Island], library: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, activate: Druidic Satchel}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
---
name: "Etali casts a card from every library"
players:
  - {name: A, battlefield: [7 Mountain], hand: ["Etali, Primal Conqueror"], library: [Grizzly Bears]}
  - {name: B, library: [Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: "Etali, Primal Conqueror"}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: "Jetsam casts a spell from the graveyard of each opponent"
players:
  - {name: A, battlefield: [6 Island], hand: [Flotsam]}
  - {name: B, graveyard: [Grizzly Bears]}
  - {name: C, graveyard: [Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Jetsam}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: "Haunting Imitation goes to the graveyard when a creature was revealed"
players:
  - {name: A, battlefield: [3 Island], hand: [Haunting Imitation], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Haunting Imitation}
  - {resolve: all}
  - {expect: {card: Haunting Imitation, zone: graveyard}}
---
name: "Hew the Entwood puts the unchosen cards on the bottom"
players:
  - {name: A, battlefield: [5 Mountain, Island], hand: [Hew the Entwood], library: [Grizzly Bears, Forest]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, cast: Hew the Entwood}
  - {resolve: all}
  - {expect: {player: A, library_top: [Forest]}}
---
name: "Kylox exiles as many cards as the sacrificed power"
players:
  - {name: A, battlefield: ["Kylox, Visionary Inventor", Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, attack: [["Kylox, Visionary Inventor", B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {player: A, library_size: 18}}
---
name: "Misfortune Teller makes a Treasure for a land"
players:
  - {name: A, battlefield: [4 Swamp], hand: [Misfortune Teller]}
  - {name: B, graveyard: [Forest]}
script:
  - {by: A, cast: Misfortune Teller}
  - {resolve: all}
  - {expect: {player: A, count: {Treasure: 1}}}
---
name: "Misfortune Teller gains no life for a creature"
players:
  - {name: A, battlefield: [4 Swamp], hand: [Misfortune Teller]}
  - {name: B, graveyard: [Grizzly Bears]}
script:
  - {by: A, cast: Misfortune Teller}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
---
name: "Rashmi casts a cheaper card for free"
players:
  - {name: A, battlefield: ["Rashmi, Eternities Crafter", 4 Mountain], hand: [Hill Giant], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: "An artifact cast with Scholar of the Lost Trove is countered into the graveyard"
players:
  - {name: A, battlefield: [7 Island], hand: [Scholar of the Lost Trove], graveyard: [Sol Ring]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Scholar of the Lost Trove}
  - {resolve: 2}
  - {by: B, cast: Counterspell, targets: [Sol Ring]}
  - {resolve: all}
  - {expect: {card: Sol Ring, zone: graveyard}}
---
name: "Shifty Doppelganger returns when the creature is sacrificed"
players:
  - {name: A, battlefield: [4 Island, Shifty Doppelganger], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Shifty Doppelganger}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {card: Shifty Doppelganger, zone: battlefield}}
---
name: "The Great Aurora has each player draw their own count"
players:
  - {name: A, battlefield: [9 Forest], hand: [The Great Aurora]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, may: false}
  - {by: B, may: false}
  - {by: A, choose: []}
  - {by: B, choose: []}
  - {by: A, cast: The Great Aurora}
  - {resolve: all}
  - {expect: {player: B, hand_size: 1}}
---
name: "Unexpected Request unattaches the Equipment at the end step"
players:
  - {name: A, battlefield: [3 Mountain, Bonesplitter], hand: [Unexpected Request]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Unexpected Request, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Bonesplitter, attached_to: Grizzly Bears}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Bonesplitter, attached_to: null}}
---
name: "Vanish into Memory discards when the creature returns"
active: B
players:
  - {name: A, battlefield: [2 Island, 2 Plains], hand: [Vanish into Memory]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Vanish into Memory, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {player: A, hand_size: 0}}
---
name: "Wake to Slaughter exiles the creature that it put onto the battlefield"
players:
  - {name: A, battlefield: [3 Swamp, 2 Mountain], hand: [Wake to Slaughter], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: B, choose: [Grizzly Bears]}
  - {by: A, cast: Wake to Slaughter, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: exile}}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: "Braids lets all opponents sacrifice at once"
players:
  - {name: A, battlefield: ["Braids, Arisen Nightmare", {card: Ornithopter, as: o}]}
  - {name: B, battlefield: [Blood Artist]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: A, choose: [o]}
  - {by: B, choose: [A]}
  - {by: B, choose: [A]}
  - {by: B, choose: [A]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: B, life: 23}}
---
name: "Deicide searches after exiling a God that was not a creature"
players:
  - {name: A, battlefield: [2 Plains, 4 Island], hand: [Deicide]}
  - {name: B, battlefield: [{card: "Heliod, God of the Sun", as: h}], hand: [{card: "Heliod, God of the Sun", as: g}]}
script:
  - {by: A, choose: [g]}
  - {by: A, cast: Deicide, targets: [h]}
  - {resolve: all}
  - {expect: {card: g, zone: exile}}
---
name: "House Cartographer does not trigger in a third main phase"
players:
  - {name: A, battlefield: [House Cartographer, 4 Mountain], hand: [Relentless Assault]}
  - {name: B}
script:
  - {by: A, attack: [[House Cartographer, B]]}
  - {advance: main2}
  - {resolve: all}
  - {by: A, cast: Relentless Assault}
  - {resolve: all}
  - {by: A, attack: [[House Cartographer, B]]}
  - {advance: main2}
  - {expect: {stack: 0}}
---
name: "Cosima returns from exile when a land enters"
active: B
step: end
players:
  - {name: A, battlefield: ["Cosima, God of the Voyage"], hand: [Forest]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {advance: main1}
  - {by: A, may: false}
  - {by: A, play: Forest}
  - {resolve: all}
  - {expect: {card: "Cosima, God of the Voyage", zone: battlefield}}
---
name: "Ral lets an Adventure be cast from among the exiled cards"
players:
  - {name: A, battlefield: [{card: "Ral, Monsoon Mage", face: back, counters: {loyalty: 9}}], library: [Bonecrusher Giant]}
  - {name: B}
script:
  - {by: A, activate: "Ral, Monsoon Mage", ability: 3}
  - {resolve: all}
  - {by: A, cast: Stomp, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: "Chandra does not let the blue back of a red card be cast"
players:
  - {name: A, battlefield: [{card: "Chandra, Dressed to Kill", counters: {loyalty: 8}}, 5 Island], library: ["Rowan, Scholar of Sparks"]}
  - {name: B}
script:
  - {by: A, activate: "Chandra, Dressed to Kill", ability: 3}
  - {resolve: all}
  - {by: A, cast: "Will, Scholar of Frost", refused: true}
---
name: "The Omenkeel lets the land face of a spell be played"
players:
  - {name: A, battlefield: [{card: "Cosima, God of the Voyage", face: back}, Grizzly Bears]}
  - {name: B, library: [Bala Ged Recovery]}
script:
  - {by: A, activate: "Cosima, God of the Voyage", pay: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [["Cosima, God of the Voyage", B]]}
  - {advance: main2}
  - {by: A, play: Bala Ged Sanctuary}
---
name: "Last Stand discards by the number of Islands even when a draw is replaced"
players:
  - {name: A, battlefield: [Plains, Island, Swamp, Mountain, Forest], hand: [Last Stand, Sol Ring]}
  - {name: B, battlefield: [Notion Thief, Hill Giant]}
script:
  - {by: A, cast: Last Stand, targets: [B, Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Tempt with Reflections makes the opponent's token before the caster's extra ones
players:
  - {name: A, battlefield: [4 Island, Soul Warden], hand: [Tempt with Reflections]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Tempt with Reflections, targets: [Soul Warden]}
  - {resolve: all}
  - {expect: {player: C, life: 23}}
---
name: Awaken the Erstwhile gives each player tokens for their own discards
players:
  - {name: A, battlefield: [5 Swamp], hand: [Awaken the Erstwhile, 2 Forest]}
  - {name: B, hand: [Island]}
script:
  - {by: A, cast: Awaken the Erstwhile}
  - {resolve: all}
  - {expect: {player: B, count: {Zombie: 1}}}
