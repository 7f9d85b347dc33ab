name: Pays for a shock land to cast a creature
players:
  - {name: A, battlefield: [Forest], hand: [Stomping Ground, Grizzly Bears]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Does not pay for a shock land with nothing to cast
players:
  - {name: A, battlefield: [Forest], hand: [Stomping Ground, Craw Wurm]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, life: 20}}
---
name: Names the creature type that it has
players:
  - {name: A, battlefield: [3 Forest, Llanowar Elves], hand: [Adaptive Automaton]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Adaptive Automaton, zone: battlefield}}
  - {expect: {card: Llanowar Elves, pt: 2/2}}
---
name: Chooses the colour that its hand lacks
players:
  - {name: A, battlefield: [Plains], hand: [Thriving Heath, Grizzly Bears]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {autoplay: hard, until: upkeep, of: A}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Takes the best card from a revealed hand
players:
  - {name: A, battlefield: [Swamp], hand: [Thoughtseize]}
  - {name: B, battlefield: [4 Plains], hand: [Savannah Lions, Serra Angel], library: [5 Grizzly Bears], filler: 0}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Divides damage to kill two creatures
players:
  - {name: A, battlefield: [3 Mountain], hand: [Arc Lightning]}
  - {name: B, battlefield: [Grizzly Bears, Savannah Lions]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, graveyard: [Grizzly Bears, Savannah Lions]}}
---
name: Kicks a spell when it can
players:
  - {name: A, battlefield: [7 Mountain], hand: [Kavu Aggressor]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Kavu Aggressor, pt: 4/3}}
---
name: Spends all its mana on X whatever its hand holds
players:
  - {name: A, battlefield: [6 Forest], hand: [Endless One, 6 Shivan Dragon]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Endless One, pt: 6/6}}
---
name: Picks the mode of a trigger that kills
players:
  - {name: A, battlefield: [2 Plains, Forest], hand: [Knight of Autumn]}
  - {name: B, battlefield: [Juggernaut]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Juggernaut, zone: graveyard}}
---
name: Surveils away a land that it does not need
players:
  - {name: A, battlefield: [8 Island], hand: [Consider], library: [Seat of the Synod, Air Elemental]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {card: Seat of the Synod, zone: graveyard}}
---
name: Keeps a creature that it can cast rather than cycle it
players:
  - {name: A, battlefield: [4 Forest], hand: [Barkhide Mauler]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {card: Barkhide Mauler, zone: hand}}
---
name: Cycles the lands that it does not need
players:
  - {name: A, battlefield: [8 Forest], hand: [2 Tranquil Thicket]}
  - {name: B, life: 20}
script:
  - {autoplay: normal, until: upkeep, of: A}
  - {expect: {player: A, graveyard: [2 Tranquil Thicket]}}
---
name: Puts Pacifism on the best attacker
players:
  - {name: A, battlefield: [2 Plains, Savannah Lions], hand: [Pacifism]}
  - {name: B, battlefield: [Grizzly Bears, Craw Wurm]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Pacifism, attached_to: Craw Wurm}}
---
name: Keeps a sweeper from a lone small creature
players:
  - {name: A, battlefield: [4 Plains], hand: [Wrath of God]}
  - {name: B, battlefield: [Savannah Lions]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Wrath of God, zone: hand}}
---
name: Attacks past a blocker that fear keeps out
players:
  - {name: A, battlefield: [Severed Legion]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, life: 18}}
---
name: Blocks the creature whose poison would kill it
players:
  - {name: A, battlefield: [Glistener Elf, Craw Wurm]}
  - {name: B, counters: {poison: 9}, battlefield: [Wall of Stone]}
script:
  - {by: A, attack: [[Glistener Elf, B], [Craw Wurm, B]]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, lost: false}}
---
name: Plays the land on the back of a spell when it has no other
players:
  - {name: A, battlefield: [Forest], hand: [Bala Ged Recovery, Craw Wurm]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, hand: [Craw Wurm]}}
---
name: Suspends a card that it cannot yet cast
players:
  - {name: A, battlefield: [Forest], hand: [Durkwood Baloth]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Durkwood Baloth, zone: exile}}
---
name: Does not go round in circles with free abilities
players:
  - {name: A, battlefield: [Lightning Greaves, Shuko, Aphetto Alchemist, Sky Skiff, 2 Grizzly Bears]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, lost: false}}
---
name: "Keeps back a land that would make no mana yet"
players:
  - {name: A, battlefield: [2 Forest], hand: [Temple of the False God, Jungle Hollow]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Jungle Hollow, zone: battlefield}}
---
name: "Does not trade a good creature for whatever a library may hold"
players:
  - {name: A, filler: 6, battlefield: [3 Mountain, Hill Giant], hand: [Chaos Warp], library: [Inferno Titan, Inferno Titan]}
  - {name: B}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: "Cycles an answer that has nothing to answer"
players:
  - {name: A, battlefield: [4 Plains], hand: [Clear]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {card: Clear, zone: graveyard}}
---
name: "Tutors for the sweeper against a wide board, long before it is lethal"
players:
  - {name: A, life: 40, battlefield: [6 Swamp], hand: [Demonic Tutor], library: [Sengir Vampire, Murder, Damnation]}
  - {name: B, battlefield: [4 Hill Giant]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [4 Hill Giant]}}
---
name: "Saves its creatures from a sweeper"
active: B
players:
  - {name: A, battlefield: [2 Forest, Craw Wurm, Hill Giant], hand: [Heroic Intervention]}
  - {name: B, battlefield: [4 Plains], hand: [Day of Judgment]}
script:
  - {by: B, cast: Day of Judgment}
  - {autoplay: hard, until: end}
  - {expect: {card: Craw Wurm, zone: battlefield}}
---
name: "Has a lone attacker sacrificed"
active: B
players:
  - {name: A, battlefield: [2 Plains], hand: [Celestial Flare]}
  - {name: B, battlefield: [{card: Craw Wurm, as: wurm}]}
script:
  - {by: B, attack: [[wurm, A]]}
  - {autoplay: hard, until: end}
  - {expect: {card: wurm, zone: graveyard}}
---
name: Taps its lands before it plays one that sends another back
players:
  - {name: A, battlefield: [2 Forest], hand: [Selesnya Sanctuary, Grizzly Bears]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Selesnya Sanctuary, zone: battlefield}}
---
name: Does not cast a creature that would only return itself to hand
players:
  - {name: A, battlefield: [4 Forest], hand: [Stampeding Wildebeests, Grizzly Bears]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Lets its attacker deal damage before it sweeps the board
step: begin-combat
players:
  - {name: A, life: 60, battlefield: [6 Island, Air Elemental], hand: [Engulf the Shore]}
  - {name: B, battlefield: [4 Hill Giant]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 16}}
---
name: Sends its attacker at the monarch
players:
  - {name: A, battlefield: [Wind Drake]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C, monarch: true, life: 15}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, monarch: true}}
---
name: Keeps a blocker at home, though a hit on the monarch would not spring its dungeon's trap
players:
  - {name: A, life: 3, battlefield: [Hill Giant], room: Forge}
  - {name: B, life: 5, monarch: true, battlefield: [{card: Craw Wurm, tapped: true}]}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {player: A, lost: false}}
---
name: Keeps a land that fetches a tapped one for a turn with mana to spare
players:
  - {name: A, battlefield: [Mountain], hand: [Terramorphic Expanse, Forest, Grizzly Bears], library: [5 Forest]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Fetches an untapped land to cast a creature
players:
  - {name: A, battlefield: [Mountain], hand: [Gruul Guildgate, Wooded Foothills, Grizzly Bears], library: [5 Forest]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Taps another creature for the mana that it lacks
players:
  - {name: A, battlefield: [3 Forest, Saruli Caretaker, Wall of Wood], hand: [Giant Spider]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Giant Spider, zone: battlefield}}
---
name: Sacrifices no creature for mana that buys nothing more
players:
  - {name: A, battlefield: [2 Forest, Ashnod's Altar, Hill Giant], hand: [Grizzly Bears, Shivan Dragon]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Does not trade a land for nothing but the opponent's colours
players:
  - {name: A, battlefield: [8 Forest, Ghost Quarter]}
  - {name: B, battlefield: [7 Mountain, Exotic Orchard], library: [20 Mountain]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Ghost Quarter, zone: battlefield}}
---
name: Keeps no mana for later when its hand is too full
players:
  - {name: A, battlefield: [7 Plains], hand: [Raise the Alarm, 7 Craw Wurm]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, graveyard: [Raise the Alarm], count: {Soldier: 2}}}
---
name: Finds many targets in one graveyard when another has nearly enough
players:
  - {name: A, battlefield: [21 Swamp], hand: [Suffer the Past], graveyard: [19 Grizzly Bears]}
  - {name: B, graveyard: [20 Hill Giant]}
script:
  - {autoplay: hard, until: draw, of: B}
  - {expect: {winner: A}}
---
name: Copies a creature in the end, and not only the engine that copies
step: end
active: B
players:
  - {name: A, battlefield: [2 Extravagant Replication, Serra Angel]}
  - {name: B, life: 200}
script:
  - {autoplay: hard, until: main1, of: A}
  - {autoplay: hard, until: upkeep, of: B}
  - {autoplay: hard, until: main1, of: A}
  - {expect: {player: A, count: {Angel: 4}}}
---
name: Does not give an opponent's creature a helpful Aura
players:
  - {name: A, battlefield: [2 Forest], hand: [Exoskeletal Armor]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Exoskeletal Armor, zone: hand}}
---
name: Keeps mana for a spell that answers only an attacker
players:
  - {name: A, life: 9, battlefield: [5 Plains], hand: [Second Thoughts, Savannah Lions]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {card: Shivan Dragon, zone: exile}}
---
name: Keeps life gain while it is unhurt
players:
  - {name: A, battlefield: [2 Plains], hand: [Sacred Nectar]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Sacred Nectar, zone: hand}}
---
name: Uses life gain once it is hurt
players:
  - {name: A, life: 5, battlefield: [2 Plains], hand: [Sacred Nectar]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, life: 9}}
---
name: Pays no more for X than its targets need
players:
  - {name: A, battlefield: [9 Plains, Jayemdae Tome], hand: [Return to the Ranks], graveyard: [Savannah Lions, Grizzly Bears]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: begin-combat}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {by: A, activate: Jayemdae Tome}
---
name: Does not cast for nothing a spell whose only cost is its kicker
players:
  - {name: A, battlefield: [Plains], hand: [Everflowing Chalice]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Everflowing Chalice, zone: hand}}
---
name: Casts that spell once it can kick it
players:
  - {name: A, battlefield: [2 Plains], hand: [Everflowing Chalice]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Everflowing Chalice, zone: battlefield}}
---
name: Does not throw away a source of damage that has no good target
active: B
players:
  - {name: A, battlefield: [2 Forest, Llanowar Elves, Centaur Courser, Moonglove Extract]}
  - {name: B, battlefield: [3 Mountain, Mudbutton Torchrunner]}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {card: Moonglove Extract, zone: battlefield}}
---
name: Does not spend an X creature on the first turn
players:
  - {name: A, battlefield: [Plains], hand: [Stonecoil Serpent]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Stonecoil Serpent, zone: hand}}
---
name: Spends an X creature as a 1/1 when it needs the blocker
players:
  - {name: A, life: 3, battlefield: [Plains], hand: [Endless One]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {autoplay: hard, until: end, of: B}
  - {expect: {player: A, lost: false}}
---
name: Keeps a copy while there is nothing to copy
players:
  - {name: A, battlefield: [3 Island], hand: [Sculpting Steel]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Sculpting Steel, zone: hand}}
---
name: Casts a copy when there is something to copy
players:
  - {name: A, battlefield: [3 Island], hand: [Sculpting Steel]}
  - {name: B, battlefield: [Wurmcoil Engine]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, hand_size: 0}}
---
name: Keeps a copy of its next spell while it has no next spell
players:
  - {name: A, battlefield: [5 Mountain], hand: [Doublecast]}
  - {name: B, life: 20}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Doublecast, zone: hand}}
---
name: Copies its next spell to kill two creatures
players:
  - {name: A, battlefield: [3 Mountain], hand: [Doublecast, Lightning Bolt]}
  - {name: B, battlefield: [2 Phantom Monster]}
script:
  - {autoplay: hard, until: end, of: B}
  - {expect: {player: B, count: {Phantom Monster: 0}}}
---
name: Keeps its mana for an answer without throwing a creature away first
players:
  - {name: A, battlefield: [3 Plains, Island, Captain of the Mists], library: [10 Plains, 5 Island, 10 Doomed Traveler], filler: 0,
     hand: [Momentary Blink, Voice of the Provinces, Slayer of the Wicked, Rebuke, Village Bell-Ringer, Tandem Lookout]}
  - {name: B, battlefield: [4 Mountain, Mordant Dragon, Dragonspeaker Shaman]}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Captain of the Mists, zone: battlefield}}
