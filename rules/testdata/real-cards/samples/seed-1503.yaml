# Cards of the sample drawn with seed 1503. Each was written from the card's text and rulings, before it was run.
name: Kayla's Reconstruction
players:
  - {name: A, battlefield: [5 Plains], hand: [Kayla's Reconstruction], library: [Grizzly Bears, Serra Angel, Sol Ring]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears, Sol Ring]}
  - {by: A, cast: Kayla's Reconstruction, x: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Sol Ring, zone: battlefield}}
---
name: Grimoire of the Dead
players:
  - {name: A, battlefield: [{card: Grimoire of the Dead, counters: {study: 3}}]}
  - {name: B, graveyard: [Grizzly Bears]}
script:
  - {by: A, activate: Grimoire of the Dead, ability: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: A, is: [Zombie, black, green, Bear]}}
---
name: Master of Death
players:
  - {name: A, graveyard: [Master of Death]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, life: 19, hand_size: 1}}
---
name: Mist of Stagnation
players:
  - {name: A, battlefield: [Mist of Stagnation]}
  - {name: B, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}], graveyard: [Lightning Bolt]}
script:
  - {by: B, choose: [Grizzly Bears]}
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, tapped: false}}
  - {expect: {card: Hill Giant, tapped: true}}
---
name: Martyr of Spores
players:
  - {name: A, battlefield: [Martyr of Spores, Hill Giant, Forest], hand: [Grizzly Bears, Giant Growth]}
  - {name: B}
script:
  - {by: A, activate: Martyr of Spores, targets: [Hill Giant], x: 2, pay: [Grizzly Bears, Giant Growth]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 5/5}}
---
name: Knight of Old Benalia
players:
  - {name: A, battlefield: [Grizzly Bears], exile: [{card: Knight of Old Benalia, counters: {time: 1}}]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Knight of Old Benalia, has: [haste]}}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Satsuki
players:
  - {name: A, battlefield: ["Satsuki, the Living Lore", {card: History of Benalia, counters: {lore: 2}}]}
  - {name: B}
script:
  - {by: A, activate: "Satsuki, the Living Lore"}
  - {resolve: all}
  - {expect: {card: History of Benalia, zone: graveyard}}
---
name: Millicent
players:
  - {name: A, battlefield: ["Millicent, Restless Revenant", 3 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, attack: [["Millicent, Restless Revenant", B]]}
  - {advance: main2}
  - {by: A, cast: Murder, targets: ["Millicent, Restless Revenant"]}
  - {resolve: all}
  - {expect: {player: A, count: {Spirit: 2}}}
---
name: Tyrannize
players:
  - {name: A, battlefield: [5 Swamp], hand: [Tyrannize]}
  - {name: B, hand: [Grizzly Bears], life: 6}
script:
  - {by: A, cast: Tyrannize, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 6, hand_size: 0}}
---
name: Goro-Goro and Satoru
players:
  - {name: A, battlefield: [Goro-Goro and Satoru, Mountain], hand: [Raging Goblin]}
  - {name: B}
script:
  - {by: A, cast: Raging Goblin}
  - {resolve: all}
  - {by: A, attack: [[Raging Goblin, B], [Goro-Goro and Satoru, B]]}
  - {advance: main2}
  - {expect: {player: A, count: {Dragon Spirit: 1}}}
---
name: Imperial Recruiter
players:
  - {name: A, battlefield: [3 Mountain], hand: [Imperial Recruiter], graveyard: [3 Grizzly Bears], library: [Mortivore, Ornithopter]}
  - {name: B}
script:
  - {by: A, choose: [Mortivore]}
  - {by: A, choose: [Ornithopter]}
  - {by: A, cast: Imperial Recruiter}
  - {resolve: all}
  - {expect: {player: A, hand: [Ornithopter]}}
---
name: Stream of Thought
players:
  - {name: A, battlefield: [5 Island], hand: [Stream of Thought]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Stream of Thought, targets: [B], with: [replicate]}
  - {resolve: all}
  - {expect: {player: B, library_size: 12}}
---
name: Jolrael
players:
  - {name: A, battlefield: ["Jolrael, Empress of Beasts", 3 Forest], hand: [2 Island]}
  - {name: B, battlefield: [Mountain]}
script:
  - {by: A, activate: "Jolrael, Empress of Beasts", targets: [B], pay: [Island, Island]}
  - {resolve: all}
  - {expect: {card: Mountain, pt: 3/3}}
---
name: Vampire Hexmage
players:
  - {name: A, battlefield: [Vampire Hexmage]}
  - {name: B, battlefield: ["Oko, the Trickster"]}
script:
  - {by: A, activate: Vampire Hexmage, targets: ["Oko, the Trickster"]}
  - {resolve: all}
  - {expect: {player: B, battlefield: []}}
---
name: A kicked spell deals the greater damage itself
players:
  - {name: A, battlefield: [7 Mountain], hand: [Roil Eruption]}
  - {name: B}
script:
  - {by: A, cast: Roil Eruption, targets: [B], kicked: true}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
---
name: Hydroblast
players:
  - {name: A, battlefield: [Island], hand: [Hydroblast]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Hydroblast, targets: [Grizzly Bears], mode: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Risen Riptide
players:
  - {name: A, battlefield: [Risen Riptide, 7 Mountain], hand: [Kavu Aggressor]}
  - {name: B}
script:
  - {by: A, cast: Kavu Aggressor, kicked: true}
  - {resolve: all}
  - {expect: {card: Risen Riptide, pt: 5/5}}
---
name: Flamestick Courier
players:
  - {name: A, battlefield: [Flamestick Courier, Raging Goblin, 3 Mountain]}
  - {name: B}
script:
  - {by: A, activate: Flamestick Courier, targets: [Raging Goblin]}
  - {resolve: all}
  - {by: A, may: false}
  - {advance: main1, of: B}
  - {expect: {card: Raging Goblin, pt: 3/3}}
---
name: Jalira
players:
  - {name: A, battlefield: ["Jalira, Master Polymorphist", Grizzly Bears, 3 Island], library: [Jasmine Boreal, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: "Jalira, Master Polymorphist", pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Gravitic Punch
players:
  - {name: A, battlefield: [Hill Giant, 4 Mountain], hand: [Island], graveyard: [Gravitic Punch]}
  - {name: B}
script:
  - {by: A, cast: Gravitic Punch, targets: [Hill Giant, B], pay: [Island]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, exile: [Gravitic Punch]}}
---
name: Subterranean Shambler
players:
  - {name: A, battlefield: [4 Mountain], hand: [Subterranean Shambler]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Subterranean Shambler}
  - {resolve: all}
  - {by: A, may: false}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, damage: 1}}
---
name: Wings of Hubris
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Wings of Hubris, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Wings of Hubris}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Hill Giant, Grizzly Bears]], refused: true}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Depart the Realm
players:
  - {name: A, battlefield: [3 Island], hand: [Depart the Realm]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, foretell: Depart the Realm}
  - {by: A, cast: Depart the Realm, targets: [Grizzly Bears], refused: true}
  - {advance: upkeep}
  - {by: A, cast: Depart the Realm, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, hand: [Grizzly Bears]}}
---
name: Spider-Man India
players:
  - {name: A, battlefield: [{card: Grizzly Bears, tapped: true}, Plains, 2 Forest], hand: [Spider-Man India]}
  - {name: B}
script:
  - {by: A, cast: Spider-Man India, pay: [Grizzly Bears], for: web-slinging}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Clive
players:
  - {name: A, battlefield: ["Clive, Ifrit's Dominant", 6 Mountain]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, activate: "Clive, Ifrit's Dominant"}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {player: A, mana: RRRR}}
  - {advance: main1, of: A}
  - {by: A, choose: []}
  - {resolve: all}
  - {expect: {card: "Clive, Ifrit's Dominant", face: front, zone: battlefield}}
---
name: Fynn
players:
  - {name: A, battlefield: ["Fynn, the Fangbearer"]}
  - {name: B}
script:
  - {by: A, attack: [["Fynn, the Fangbearer", B]]}
  - {advance: main2}
  - {expect: {player: B, counters: {poison: 2}}}
---
name: Pippin's Bravery
players:
  - {name: A, battlefield: [Grizzly Bears, Forest], hand: [Pippin's Bravery]}
  - {name: B}
script:
  - {by: A, cast: Pippin's Bravery, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
---
name: Stern Judge
players:
  - {name: A, battlefield: [Stern Judge, Swamp]}
  - {name: B, battlefield: [2 Swamp]}
script:
  - {by: A, activate: Stern Judge}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
  - {expect: {player: B, life: 18}}
---
name: Kardur's Vicious Return
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Swamp, 2 Mountain], hand: [Kardur's Vicious Return]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Kardur's Vicious Return}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Throatseeker
players:
  - {name: A, battlefield: [Throatseeker]}
  - {name: B}
script:
  - {by: A, attack: [[Throatseeker, B]]}
  - {advance: main2}
  - {expect: {player: A, life: 23}}
---
name: Treasure Nabber
players:
  - {name: A, battlefield: [Sol Ring], hand: [Manakin]}
  - {name: B, battlefield: [Treasure Nabber]}
script:
  - {by: A, cast: Manakin}
  - {resolve: all}
  - {expect: {card: Sol Ring, controller: B}}
  - {advance: end, of: B}
  - {expect: {card: Sol Ring, controller: B}}
  - {advance: upkeep}
  - {expect: {card: Sol Ring, controller: A}}
---
name: Adric
players:
  - {name: A, battlefield: ["Adric, Mathematical Genius", Prodigal Pyromancer, 3 Island]}
  - {name: B}
script:
  - {by: A, activate: Prodigal Pyromancer, targets: [B]}
  - {by: A, choose: [B]}
  - {by: A, activate: "Adric, Mathematical Genius", targets: [Prodigal Pyromancer]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Timestream Navigator
players:
  - {name: A, battlefield: [Timestream Navigator, 8 Island], hand: [Forest]}
  - {name: B}
script:
  - {by: A, activate: Timestream Navigator, refused: true}
  - {by: A, play: Forest}
  - {by: A, activate: Timestream Navigator}
  - {resolve: all}
  - {advance: upkeep}
  - {expect: {active: A}}
---
name: Blizzard Specter
players:
  - {name: A, battlefield: [Blizzard Specter]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, option: 1}
  - {by: A, attack: [[Blizzard Specter, B]]}
  - {advance: main2}
  - {expect: {player: B, hand: [Grizzly Bears]}}
---
name: A creature card and a land card are both put in
players:
  - {name: A, battlefield: ["Ojer Kaslem, Deepest Growth"], library: [Grizzly Bears, Island], filler: 0}
  - {name: B}
script:
  - {by: A, attack: [["Ojer Kaslem, Deepest Growth", B]]}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, choose: [Island]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
  - {expect: {card: Island, zone: battlefield}}
---
name: The Watcher in the Water
players:
  - {name: A, battlefield: [5 Island], hand: [The Watcher in the Water]}
  - {name: B}
script:
  - {by: A, cast: The Watcher in the Water}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {expect: {card: The Watcher in the Water, tapped: true, counters: {stun: 8}}}
---
name: Basri's Lieutenant
players:
  - {name: A, battlefield: [{card: Basri's Lieutenant, counters: {"+1/+1": 1}}, Grizzly Bears, 4 Plains], hand: [Wrath of God]}
  - {name: B}
script:
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {player: A, count: {Knight: 1}}}
---
name: Clearwater Goblet
players:
  - {name: A, battlefield: [Plains, Island, Swamp, 2 Forest], hand: [Clearwater Goblet]}
  - {name: B}
script:
  - {by: A, cast: Clearwater Goblet}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, life: 24}}
---
name: Volshe Tideturner
players:
  - {name: A, battlefield: [Volshe Tideturner, 6 Mountain], hand: [Kavu Aggressor, Merfolk of the Pearl Trident]}
  - {name: B}
script:
  - {by: A, cast: Merfolk of the Pearl Trident, refused: true}
  - {by: A, cast: Kavu Aggressor, kicked: true}
  - {resolve: all}
  - {expect: {card: Kavu Aggressor, pt: 4/3}}
---
name: Greenwheel Liberator
players:
  - {name: A, battlefield: [Mogg Fanatic, 2 Forest], hand: [Greenwheel Liberator]}
  - {name: B}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Greenwheel Liberator}
  - {resolve: all}
  - {expect: {card: Greenwheel Liberator, pt: 4/3}}
---
name: Greater Werewolf
players:
  - {name: A, battlefield: [Greater Werewolf]}
  - {name: B, battlefield: [Wall of Stone]}
script:
  - {by: A, attack: [[Greater Werewolf, B]]}
  - {by: B, block: [[Wall of Stone, Greater Werewolf]]}
  - {advance: main2}
  - {expect: {card: Wall of Stone, pt: 0/6}}
---
name: Colossal Dreadmask
players:
  - {name: A, battlefield: [6 Forest], hand: [Colossal Dreadmask]}
  - {name: B}
script:
  - {by: A, cast: Colossal Dreadmask}
  - {resolve: all}
  - {expect: {card: Phyrexian Germ, pt: 6/6}}
---
name: Savai Thundermane
players:
  - {name: A, battlefield: [Savai Thundermane, 4 Mountain], hand: [Wasteland Scorpion]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, activate: Wasteland Scorpion}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Bloodscent
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 4 Forest], hand: [Bloodscent]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Bloodscent, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {by: B, block: [[Serra Angel, Hill Giant]], refused: true}
  - {by: B, block: [[Serra Angel, Grizzly Bears]]}
---
name: Grief Tyrant
players:
  - {name: A, battlefield: [{card: Grief Tyrant, counters: {"-1/-1": 4}}, 3 Swamp], hand: [Murder]}
  - {name: B, battlefield: [Wall of Stone]}
script:
  - {by: A, cast: Murder, targets: [Grief Tyrant]}
  - {resolve: all}
  - {expect: {card: Wall of Stone, pt: "-4/4"}}
---
name: Eradicator Valkyrie
players:
  - {name: A, battlefield: [Eradicator Valkyrie, Grizzly Bears, 2 Swamp]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Eradicator Valkyrie, pay: [Grizzly Bears], refused: true}
  - {by: A, attack: [[Eradicator Valkyrie, B]]}
  - {by: A, activate: Eradicator Valkyrie, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Giant Trap Door Spider
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, battlefield: [Giant Trap Door Spider, Mountain, 2 Forest]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, activate: Giant Trap Door Spider, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {expect: {card: Giant Trap Door Spider, zone: exile}}
---
name: Honor's Reward
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, 3 Plains], hand: [Honor's Reward]}
  - {name: B}
script:
  - {by: A, cast: Honor's Reward}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
---
name: Zopandrel
players:
  - {name: A, battlefield: ["Zopandrel, Hunger Dominus", Grizzly Bears]}
  - {name: B}
script:
  - {advance: begin-combat}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
  - {expect: {card: "Zopandrel, Hunger Dominus", pt: 8/12}}
---
name: Croaking Counterpart
players:
  - {name: A, battlefield: [2 Island, Forest], hand: [Croaking Counterpart]}
  - {name: B, battlefield: [Mortivore], graveyard: [3 Grizzly Bears]}
script:
  - {by: A, cast: Croaking Counterpart, targets: [Mortivore]}
  - {resolve: all}
  - {expect: {card: Frog, pt: 1/1}}
---
name: Rakshasa's Disdain
players:
  - {name: A, battlefield: [2 Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [3 Island], hand: [Rakshasa's Disdain], graveyard: [2 Forest]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Rakshasa's Disdain, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Bounding Felidar
players:
  - {name: A, battlefield: [Bounding Felidar, Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Bounding Felidar, pay: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Bounding Felidar, B]]}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
---
name: Empowered Autogenerator
players:
  - {name: A, battlefield: [{card: Empowered Autogenerator, counters: {charge: 1}}]}
  - {name: B}
script:
  - {by: A, option: green}
  - {by: A, activate: Empowered Autogenerator}
  - {expect: {player: A, mana: GG}}
---
name: Narset's Reversal
players:
  - {name: A, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [2 Island], hand: [Narset's Reversal]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, choose: [A]}
  - {by: B, cast: Narset's Reversal, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: A, life: 17, hand: [Lightning Bolt]}}
  - {expect: {player: B, life: 20}}
---
name: Muse Vessel
players:
  - {name: A, battlefield: [Muse Vessel, 4 Forest]}
  - {name: B, hand: [Ornithopter]}
script:
  - {by: A, activate: Muse Vessel, targets: [B]}
  - {resolve: all}
  - {by: A, activate: Muse Vessel, ability: 2}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Ornithopter, controller: A}}
---
name: Draconic Intervention
players:
  - {name: A, battlefield: [4 Mountain], hand: [Draconic Intervention], graveyard: [Divination]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Draconic Intervention, pay: [Divination]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Pinnacle Starcage
players:
  - {name: A, battlefield: [11 Plains], hand: [Pinnacle Starcage]}
  - {name: B, battlefield: [Grizzly Bears, Sol Ring]}
script:
  - {by: A, cast: Pinnacle Starcage}
  - {resolve: all}
  - {by: A, activate: Pinnacle Starcage}
  - {resolve: all}
  - {expect: {player: A, count: {Robot: 2}}}
  - {expect: {player: B, battlefield: []}}
---
name: Glorious Protector
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Plains, 3 Swamp], hand: [Glorious Protector, Murder]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Glorious Protector}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {by: A, cast: Murder, targets: [Glorious Protector]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Evereth
players:
  - {name: A, battlefield: ["Evereth, Viceroy of Plunder", {token: Treasure}, 5 Swamp], hand: [Murder]}
  - {name: B}
script:
  - {by: A, activate: "Evereth, Viceroy of Plunder", pay: [Treasure]}
  - {resolve: all}
  - {expect: {card: "Evereth, Viceroy of Plunder", has: [lifelink]}}
  - {by: A, cast: Murder, targets: ["Evereth, Viceroy of Plunder"]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, life: 23}}
---
name: Disciple of Bolas
players:
  - {name: A, battlefield: [Hill Giant, 4 Swamp], hand: [Disciple of Bolas]}
  - {name: B}
script:
  - {by: A, cast: Disciple of Bolas}
  - {resolve: all}
  - {expect: {player: A, life: 23, hand_size: 3}}
---
name: Praetor's Grasp
players:
  - {name: A, battlefield: [3 Swamp], hand: [Praetor's Grasp]}
  - {name: B, library: [Ornithopter]}
script:
  - {by: A, choose: [Ornithopter]}
  - {by: A, cast: Praetor's Grasp, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {expect: {card: Ornithopter, controller: A}}
---
name: Legion's Landing
players:
  - {name: A, battlefield: [Legion's Landing, 3 Grizzly Bears]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Grizzly Bears, B], [Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Legion's Landing, face: back}}
---
name: Reject
players:
  - {name: A, battlefield: [2 Forest], hand: [Grizzly Bears]}
  - {name: B, battlefield: [2 Island], hand: [Reject]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Reject, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Anim Pakal
players:
  - {name: A, battlefield: [{card: "Anim Pakal, Thousandth Moon", counters: {"+1/+1": 1}}]}
  - {name: B}
script:
  - {by: A, attack: [["Anim Pakal, Thousandth Moon", B]]}
  - {advance: main2}
  - {expect: {player: B, life: 15}}
---
name: Will Kenrith
players:
  - {name: A, battlefield: [Will Kenrith, Island], hand: [Divination]}
  - {name: B}
script:
  - {by: A, activate: Will Kenrith, targets: [A], ability: 2}
  - {resolve: all}
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, hand_size: 4}}
---
name: Arachnogenesis
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [3 Forest], hand: [Arachnogenesis]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {by: B, cast: Arachnogenesis}
  - {resolve: all}
  - {advance: main2}
  - {expect: {player: B, life: 20, count: {Spider: 2}}}
---
name: Suspended Sentence
players:
  - {name: A, battlefield: [4 Swamp], hand: [Suspended Sentence]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Suspended Sentence, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {card: Suspended Sentence, counters: {time: 2}, zone: exile}}
---
name: Metathran Aerostat
players:
  - {name: A, battlefield: [Metathran Aerostat, 3 Island], hand: [Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Metathran Aerostat, x: 2}
  - {resolve: all}
  - {expect: {card: Metathran Aerostat, zone: battlefield}}
---
name: Noetic Scales
players:
  - {name: A, battlefield: [Noetic Scales]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant], hand: [2 Island]}
script:
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
---
name: Raffine's Guidance
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Plains], graveyard: [Raffine's Guidance]}
  - {name: B}
script:
  - {by: A, cast: Raffine's Guidance, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Pyretic Charge
players:
  - {name: A, battlefield: [Grizzly Bears, 5 Mountain], hand: [Pyretic Charge, 2 Island]}
  - {name: B}
script:
  - {by: A, cast: Pyretic Charge}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/2}}
---
name: Voldaren Thrillseeker
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Mountain], hand: [Voldaren Thrillseeker]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Voldaren Thrillseeker}
  - {resolve: all}
  - {by: A, activate: Grizzly Bears, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: Surge Engine
players:
  - {name: A, battlefield: [Surge Engine, 16 Island]}
  - {name: B}
script:
  - {by: A, activate: Surge Engine}
  - {resolve: all}
  - {by: A, activate: Surge Engine, ability: 2}
  - {resolve: all}
  - {by: A, activate: Surge Engine, ability: 3}
  - {resolve: all}
  - {by: A, activate: Surge Engine, ability: 3, refused: true}
  - {expect: {player: A, hand_size: 3}}
---
name: Dire Downdraft
players:
  - {name: A, battlefield: [3 Island], hand: [Dire Downdraft]}
  - {name: B, battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]}
script:
  - {by: A, cast: Dire Downdraft, targets: [Hill Giant], refused: true}
  - {by: B, option: 1}
  - {by: A, cast: Dire Downdraft, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, library_top: [Grizzly Bears]}}
---
name: Urborg Lhurgoyf
players:
  - {name: A, battlefield: [Island, Swamp, 2 Forest], hand: [Urborg Lhurgoyf], library: [6 Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Urborg Lhurgoyf, with: [kicker, kicker]}
  - {resolve: all}
  - {expect: {card: Urborg Lhurgoyf, pt: 6/7}}
---
name: Tilonalli's Skinshifter
players:
  - {name: A, battlefield: [Tilonalli's Skinshifter, Hill Giant]}
  - {name: B}
script:
  - {by: A, attack: [[Tilonalli's Skinshifter, B], [Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 14}}
---
name: Reap Intellect
players:
  - {name: A, battlefield: [2 Island, 3 Swamp], hand: [Reap Intellect]}
  - {name: B, hand: [{card: Lightning Bolt, as: a}], graveyard: [{card: Lightning Bolt, as: b}], library: [{card: Lightning Bolt, as: c}]}
script:
  - {by: A, choose: [a]}
  - {by: A, choose: [b, c]}
  - {by: A, cast: Reap Intellect, targets: [B], x: 1}
  - {resolve: all}
  - {expect: {player: B, exile: [3 Lightning Bolt]}}
---
name: Deputy of Detention
players:
  - {name: A, battlefield: [Plains, 2 Island], hand: [Deputy of Detention]}
  - {name: B, battlefield: [2 Grizzly Bears, Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Deputy of Detention}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Hill Giant]}}
---
name: Extract Brain
players:
  - {name: A, battlefield: [Island, 2 Swamp], hand: [Extract Brain]}
  - {name: B, hand: [Hill Giant]}
script:
  - {by: A, cast: Extract Brain, targets: [B], x: 1}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: A, zone: battlefield}}
---
name: Rishkar's Expertise
players:
  - {name: A, battlefield: [Grizzly Bears, 6 Forest], hand: [Rishkar's Expertise, Serra Angel]}
  - {name: B}
script:
  - {by: A, cast: Rishkar's Expertise}
  - {resolve: all}
  - {expect: {card: Serra Angel, zone: battlefield}}
---
name: Parting Thoughts
players:
  - {name: A, battlefield: [3 Swamp], hand: [Parting Thoughts]}
  - {name: B, battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2}}]}
script:
  - {by: A, cast: Parting Thoughts, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, life: 18, hand_size: 2}}
---
name: Soul Reap
players:
  - {name: A, battlefield: [2 Swamp], hand: [Soul Reap]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Soul Reap, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: Repay in Kind
players:
  - {name: A, battlefield: [7 Swamp], hand: [Repay in Kind], life: 4}
  - {name: B}
script:
  - {by: A, cast: Repay in Kind}
  - {resolve: all}
  - {expect: {player: B, life: 4}}
---
name: Athreos
players:
  - {name: A, battlefield: ["Athreos, God of Passage", Grizzly Bears, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: B, may: false}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
  - {expect: {card: "Athreos, God of Passage", is_not: [Creature]}}
---
name: Shackles of Treachery
players:
  - {name: A, battlefield: [3 Mountain], hand: [Shackles of Treachery]}
  - {name: B, battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - {by: A, cast: Shackles of Treachery, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 16, graveyard: [Bonesplitter]}}
---
name: Brotherhood Vertibird
players:
  - {name: A, battlefield: [Brotherhood Vertibird, Grizzly Bears, Sol Ring]}
  - {name: B}
script:
  - {by: A, activate: Brotherhood Vertibird, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Brotherhood Vertibird, pt: 2/4}}
---
name: Glyph Elemental
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Plains], hand: [Glyph Elemental, Forest]}
  - {name: B}
script:
  - {by: A, cast: Glyph Elemental, targets: [Grizzly Bears], for: bestow}
  - {resolve: all}
  - {by: A, play: Forest}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3}}
---
name: Tangle Asp
players:
  - {name: A, battlefield: [Tangle Asp]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, attack: [[Tangle Asp, B]]}
  - {by: B, block: [[Hill Giant, Tangle Asp]]}
  - {advance: main2}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Runehorn Hellkite
players:
  - {name: A, battlefield: [6 Mountain], graveyard: [Runehorn Hellkite]}
  - {name: B, hand: [Grizzly Bears]}
script:
  - {by: A, activate: Runehorn Hellkite}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Grizzly Bears], hand_size: 7}}
---
name: Entrancing Melody
players:
  - {name: A, battlefield: [4 Island], hand: [Entrancing Melody]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Entrancing Melody, targets: [Grizzly Bears], x: 1, refused: true}
  - {by: A, cast: Entrancing Melody, targets: [Grizzly Bears], x: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, controller: A}}
---
name: Vodalian Knights
players:
  - {name: A, battlefield: [Vodalian Knights, Island, 3 Mountain], hand: [Stone Rain]}
  - {name: B}
script:
  - {by: A, cast: Stone Rain, targets: [Island]}
  - {resolve: all}
  - {expect: {card: Vodalian Knights, zone: graveyard}}
---
name: Eladamri's Vineyard
players:
  - {name: A, battlefield: [Eladamri's Vineyard]}
  - {name: B}
script:
  - {advance: main1}
  - {resolve: all}
  - {expect: {player: B, mana: GG}}
---
name: Korvold
players:
  - {name: A, battlefield: [Grizzly Bears, Swamp, Mountain, 3 Forest], hand: ["Korvold, Fae-Cursed King"]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: "Korvold, Fae-Cursed King"}
  - {resolve: all}
  - {expect: {card: "Korvold, Fae-Cursed King", pt: 5/5}}
---
name: Darkblade Agent
players:
  - {name: A, battlefield: [Darkblade Agent, Lunatic Pandora, 2 Island]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, activate: Lunatic Pandora}
  - {resolve: all}
  - {by: A, attack: [[Darkblade Agent, B]]}
  - {advance: main2}
  - {expect: {player: A, hand_size: 1}}
---
name: Twisted Image
players:
  - {name: A, battlefield: [Island], hand: [Twisted Image]}
  - {name: B, battlefield: [Wall of Stone]}
script:
  - {by: A, cast: Twisted Image, targets: [Wall of Stone]}
  - {resolve: all}
  - {expect: {card: Wall of Stone, zone: graveyard}}
---
name: Rekindled Flame
players:
  - {name: A, graveyard: [Rekindled Flame]}
  - {name: B, library: [Island]}
script:
  - {advance: main1}
  - {by: B, play: Island}
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: A, hand: [Rekindled Flame]}}
---
name: Ragged Veins
players:
  - {name: A, battlefield: [{card: Ragged Veins, attached_to: Serra Angel}, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Meteor Blast
players:
  - {name: A, battlefield: [5 Mountain], hand: [Meteor Blast]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Meteor Blast, targets: [Serra Angel, B], x: 2}
  - {resolve: all}
  - {expect: {player: B, life: 16, graveyard: [Serra Angel]}}
---
name: Mage Duel
players:
  - {name: A, battlefield: [Grizzly Bears, Mountain, Forest], hand: [Mage Duel, Lightning Bolt]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Mage Duel, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: graveyard}}
---
name: Leafkin Druid
players:
  - {name: A, battlefield: [Leafkin Druid, 3 Ornithopter], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
---
name: Torens
players:
  - {name: A, battlefield: ["Torens, Fist of the Angels", Hill Giant]}
  - {name: B}
script:
  - {by: A, attack: [["Torens, Fist of the Angels", B], [Hill Giant, B]]}
  - {resolve: all}
  - {expect: {card: "Torens, Fist of the Angels", pt: 3/3}}
