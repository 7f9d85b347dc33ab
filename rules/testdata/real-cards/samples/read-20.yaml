# Model-written, for faults that were found by reading cards' text beside their readings.
name: "Damage wears off a phased-out creature at cleanup"
rule: "514.2"
players:
  - {name: Ann, battlefield: [Grizzly Bears, 4 Plains, Forest], hand: [Giant Growth, Clever Concealment]}
  - {name: Bo, battlefield: [2 Mountain], hand: [2 Shock]}
script:
  - {by: Ann, cast: Giant Growth, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: Bo, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: Ann, cast: Clever Concealment, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: main1, of: Ann}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: "Combat damage is gone when a creature phases back in"
rule: "120.6"
players:
  - {name: Ann, battlefield: [Hill Giant, Island], hand: [Slip Out the Back]}
  - {name: Bo, battlefield: [Grizzly Bears, Mountain], hand: [Shock]}
script:
  - {by: Ann, attack: [[Hill Giant, Bo]]}
  - {by: Bo, block: [[Grizzly Bears, Hill Giant]]}
  - {advance: main2}
  - {by: Ann, cast: Slip Out the Back, targets: [Hill Giant]}
  - {resolve: all}
  - {advance: main1, of: Ann}
  - {expect: {card: Hill Giant, damage: 0}}
---
name: "Goad ends while the creature is phased out"
rule: "702.26f"
players:
  - {name: Ann, battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  - {name: Bo, battlefield: [Hill Giant, 4 Plains], hand: [Clever Concealment]}
script:
  - {by: Ann, cast: Disrupt Decorum}
  - {resolve: all}
  - {advance: upkeep, of: Bo}
  - {by: Bo, cast: Clever Concealment, targets: [Hill Giant]}
  - {resolve: all}
  - {advance: main1, of: Ann}
  - {advance: main1, of: Bo}
  - {by: Bo, attack: []}
---
name: "An attacked planeswalker that is also a creature is dealt combat damage"
rule: "510.1b"
players:
  - {name: Ann, battlefield: [Grizzly Bears, Liquimetal Coating, March of the Machines]}
  - {name: Bo, battlefield: [Garruk Wildspeaker]}
script:
  - {by: Ann, activate: Liquimetal Coating, targets: [Garruk Wildspeaker]}
  - {resolve: all}
  - {expect: {card: Garruk Wildspeaker, is: [Creature]}}
  - {by: Ann, attack: [[Grizzly Bears, Garruk Wildspeaker]]}
  - {advance: main2}
  - {expect: {card: Garruk Wildspeaker, counters: {loyalty: 1}}}
---
name: "A God that has stopped being a creature has no power"
rule: "208.3"
players:
  - {name: Ann, battlefield: [Warstorm Surge, {card: Ball Lightning, as: b}, 5 Mountain], hand: ["Purphoros, God of the Forge", Shock]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Bo]}
  - {by: Ann, cast: "Purphoros, God of the Forge"}
  - {resolve: 1}
  - {by: Ann, cast: Shock, targets: [b]}
  - {resolve: all}
  - {expect: {card: "Purphoros, God of the Forge", is_not: [Creature]}}
  - {expect: {player: Bo, life: 20}}
---
name: "A God that has stopped being a creature has no toughness"
rule: "208.3"
players:
  - {name: Ann, battlefield: ["Trostani, Selesnya's Voice", {card: Ball Lightning, as: b}, Raging Goblin, 5 Mountain], hand: ["Purphoros, God of the Forge", Shock]}
  - {name: Bo}
script:
  - {by: Ann, cast: "Purphoros, God of the Forge"}
  - {resolve: 1}
  - {by: Ann, cast: Shock, targets: [b]}
  - {resolve: all}
  - {expect: {card: "Purphoros, God of the Forge", is_not: [Creature]}}
  - {expect: {player: Ann, life: 20}}
---
name: "A clone of a back face has mana value zero"
rule: "202.3b"
players:
  - {name: Ann, battlefield: [4 Island, Swamp], hand: [Clone, Fatal Push]}
  - {name: Bo, battlefield: [{card: Afflicted Deserter, face: back}]}
script:
  - {by: Ann, choose: [Afflicted Deserter]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {by: Ann, cast: Fatal Push, targets: [Clone]}
  - {resolve: all}
  - {expect: {card: Clone, zone: graveyard}}
---
name: "What becomes a copy of a back face has mana value zero"
rule: "202.3b"
players:
  - {name: Ann, battlefield: [Mirage Mirror, 2 Island, Swamp], hand: [Fatal Push]}
  - {name: Bo, battlefield: [{card: Afflicted Deserter, face: back}]}
script:
  - {by: Ann, activate: Mirage Mirror, targets: [Afflicted Deserter]}
  - {resolve: all}
  - {by: Ann, cast: Fatal Push, targets: [Mirage Mirror]}
  - {resolve: all}
  - {expect: {card: Mirage Mirror, zone: graveyard}}
---
name: "A land that would add no mana could produce none"
rule: "106.7"
players:
  - {name: Ann, battlefield: [Reflecting Pool, "Gaea's Cradle"], hand: [Llanowar Elves]}
  - {name: Bo}
script:
  - {by: Ann, cast: Llanowar Elves, refused: true}
---
name: "With no declare blockers step it is never after blockers"
rule: "506.7f"
players:
  - {name: Ann, battlefield: [2 Mountain], hand: [Chaotic Strike]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {advance: end-combat}
  - {by: Ann, cast: Chaotic Strike, targets: [Hill Giant], refused: true}
---
name: Damage wears off a creature that is phased out
rule: "514.2"
players:
  - {name: Ann, battlefield: [{card: Hill Giant, damage: 2}, Island], hand: [Slip Out the Back]}
  - {name: Bo}
script:
  - {by: Ann, cast: Slip Out the Back, targets: [Hill Giant]}
  - {resolve: all}
  - {advance: upkeep, of: Bo}
  - {advance: upkeep, of: Ann}
  - {expect: {card: Hill Giant, damage: 0}}
---
name: Goad runs out while its creature is phased out
rule: "702.26"
players:
  - {name: Ann, battlefield: [4 Mountain], hand: [Disrupt Decorum]}
  - {name: Bo, battlefield: [Hill Giant, Island], hand: [Slip Out the Back]}
script:
  - {by: Ann, cast: Disrupt Decorum}
  - {resolve: all}
  - {advance: main1, of: Bo}
  - {by: Bo, cast: Slip Out the Back, targets: [Hill Giant]}
  - {resolve: all}
  - {advance: main1, of: Ann}
  - {advance: main1, of: Bo}
  - {by: Bo, attack: []}
---
name: Whoever cast the Adventure may cast the creature from exile
rule: "715.3d"
players:
  - {name: Ann, battlefield: ["Etali, Primal Storm", 3 Mountain]}
  - {name: Bo, library: [Bonecrusher Giant]}
script:
  - {by: Ann, attack: [["Etali, Primal Storm", Bo]]}
  - {by: Ann, option: Stomp}
  - {by: Ann, choose: [Bonecrusher Giant]}
  - {by: Ann, choose: [Bo]}
  - {resolve: all}
  - {advance: main2}
  - {by: Ann, cast: Bonecrusher Giant}
---
name: The owner may not cast a card that another player sent on its Adventure
rule: "715.3d"
players:
  - {name: Ann, battlefield: [5 Swamp, 6 Mountain], hand: [Praetor's Grasp]}
  - {name: Bo, battlefield: [3 Mountain], library: [Bonecrusher Giant]}
script:
  - {by: Ann, choose: [Bonecrusher Giant]}
  - {by: Ann, cast: Praetor's Grasp, targets: [Bo]}
  - {resolve: all}
  - {by: Ann, cast: Stomp, targets: [Bo]}
  - {resolve: all}
  - {advance: main1, of: Bo}
  - {by: Bo, cast: Bonecrusher Giant, refused: true}
---
name: A flip card can be turned face down
rule: "708.2a"
players:
  - {name: Ann, battlefield: [5 Island], hand: [Ixidron]}
  - {name: Bo, battlefield: [Akki Lavarunner, Grizzly Bears]}
script:
  - {by: Ann, cast: Ixidron}
  - {resolve: all}
  - {expect: {card: Ixidron, pt: 2/2}}
---
name: Tokens that leave the game with their owner set off leaving triggers
rule: "603.6c"
players:
  - {name: Ann, battlefield: [Twilight Drover]}
  - {name: Bo, battlefield: [2 Plains], hand: [Raise the Alarm]}
  - {name: Cy}
script:
  - {by: Bo, cast: Raise the Alarm}
  - {resolve: all}
  - {by: Bo, concede: true}
  - {resolve: all}
  - {expect: {card: Twilight Drover, pt: 3/3}}
---
name: A stolen Thragtusk leaves with its owner and makes a Beast
rule: "603.6c"
players:
  - {name: Ann, battlefield: [{card: Mind Control, attached_to: Thragtusk}]}
  - {name: Bo, battlefield: [Thragtusk]}
  - {name: Cy}
script:
  - {by: Bo, concede: true}
  - {resolve: all}
  - {expect: {player: Ann, count: {Beast: 1}}}
---
name: Fog outlasts the player who cast it
rule: "800.4a, 611.2a"
players:
  - {name: Ann, battlefield: [Hill Giant]}
  - {name: Bo}
  - {name: Cy, battlefield: [Forest], hand: [Fog]}
script:
  - {by: Ann, attack: [[Hill Giant, Bo]]}
  - {by: Cy, cast: Fog}
  - {resolve: all}
  - {by: Cy, concede: true}
  - {advance: main2}
  - {expect: {player: Bo, life: 20}}
---
name: A regeneration shield outlasts the player who made it
rule: "800.4a"
players:
  - {name: Ann, battlefield: [Mountain], hand: [Shock]}
  - {name: Bo, battlefield: [Grizzly Bears]}
  - {name: Cy, battlefield: [Plains], hand: [Death Ward]}
script:
  - {by: Cy, cast: Death Ward, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: Cy, concede: true}
  - {by: Ann, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Forestwalk lasts until the upkeep of a player who has left would have come
rule: "800.4m"
active: Cy
players:
  - {name: Ann, battlefield: [Erhnam Djinn]}
  - {name: Bo, battlefield: [Hill Giant]}
  - {name: Cy, battlefield: [Forest]}
script:
  - {by: Ann, choose: [Hill Giant]}
  - {advance: upkeep, of: Ann}
  - {resolve: all}
  - {expect: {card: Hill Giant, has: [forestwalk]}}
  - {by: Ann, concede: true}
  - {advance: main1, of: Bo}
  - {expect: {card: Hill Giant, has: [forestwalk]}}
---
name: Taking a control Aura takes its creature
rule: "613.8"
players:
  - {name: Ann, battlefield: [6 Island], hand: [Confiscate]}
  - {name: Bo, battlefield: [Hill Giant]}
  - {name: Cy, battlefield: [{card: Mind Control, attached_to: Hill Giant}]}
script:
  - {by: Ann, cast: Confiscate, targets: [Mind Control]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: Ann}}
---
name: Ghoultree from the graveyard does not count itself
rule: "601.2a"
players:
  - {name: Ann, battlefield: ["Muldrotha, the Gravetide", 7 Forest], graveyard: [Ghoultree]}
  - {name: Bo}
script:
  - {by: Ann, cast: Ghoultree, refused: true}
---
name: A spell cast from the graveyard cannot target its own card
rule: "601.2a"
players:
  - {name: Ann, battlefield: [3 Mountain], graveyard: [Mystic Retrieval]}
  - {name: Bo}
script:
  - {by: Ann, cast: Mystic Retrieval, targets: [Mystic Retrieval], refused: true}
---
name: An escaping spell cannot target its own card
rule: "601.2a"
players:
  - {name: Ann, battlefield: [4 Swamp], graveyard: [Cling to Dust, 5 Plains]}
  - {name: Bo}
script:
  - {by: Ann, cast: Cling to Dust, targets: [Cling to Dust], pay: [Plains, Plains, Plains, Plains, Plains], refused: true}
---
name: A copy of a transformed permanent has mana value 0
rule: "712.8e"
players:
  - {name: Ann, battlefield: [4 Island], hand: [Clone]}
  - {name: Bo, battlefield: [{card: Delver of Secrets, face: back}, {card: Ratchet Bomb}]}
script:
  - {by: Ann, choose: [Delver of Secrets]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {by: Bo, activate: Ratchet Bomb, ability: 2}
  - {resolve: all}
  - {expect: {card: Clone, zone: graveyard}}
---
name: "A split card in hand has the name of its second half"
rule: "709.4a"
players:
  - {name: Ann, battlefield: [Swamp], hand: [Cabal Therapy]}
  - {name: Bo, hand: [Fire // Ice]}
script:
  - {by: Ann, option: Ice}
  - {by: Ann, cast: Cabal Therapy, targets: [Bo]}
  - {resolve: all}
  - {expect: {player: Bo, hand_size: 0}}
---
name: "A countered second half shares a name with the whole card"
rule: "201.2a"
players:
  - {name: Ann, battlefield: [2 Island], hand: [{card: Fire // Ice, as: a}], library: [{card: Fire // Ice, as: b}]}
  - {name: Bo, battlefield: [5 Island], hand: [Counterbore]}
script:
  - {by: Ann, cast: Ice, targets: [Island]}
  - {by: Bo, choose: [a]}
  - {by: Bo, choose: [b]}
  - {by: Bo, cast: Counterbore, targets: [a]}
  - {resolve: all}
  - {expect: {card: b, zone: exile}}
---
name: "A fused spell has both names"
rule: "709.4a"
players:
  - {name: Ann, battlefield: [4 Plains, Sol Ring], hand: ["Gideon's Intervention"]}
  - {name: Bo, battlefield: [3 Mountain, Plains], hand: [Wear // Tear]}
script:
  - {by: Ann, option: Tear}
  - {by: Ann, cast: "Gideon's Intervention"}
  - {resolve: all}
  - {by: Bo, cast: Wear, for: fuse, targets: [Sol Ring, "Gideon's Intervention"], refused: true}
---
name: A Clone of an amplify Dragon may reveal Dragons
players:
  - {name: Ann, battlefield: [Kilnmouth Dragon, 4 Island], hand: [Clone, Shivan Dragon]}
  - {name: Bo}
script:
  - {by: Ann, choose: [Kilnmouth Dragon]}
  - {by: Ann, choose: [Shivan Dragon]}
  - {by: Ann, cast: Clone}
  - {resolve: all}
  - {expect: {card: Clone, pt: 8/8}}
---
name: Doubled myriad tokens each choose what they attack
players:
  - {name: Ann, battlefield: [Wyrm's Crossing Patrol, Parallel Lives]}
  - {name: Bo}
  - {name: Cy, battlefield: [Jace Beleren]}
script:
  - {by: Ann, choose: [Cy]}
  - {by: Ann, choose: [Jace Beleren]}
  - {by: Ann, attack: [["Wyrm's Crossing Patrol", Bo]]}
  - {advance: main2}
  - {expect: {player: Cy, life: 19}}
---
name: The tenth permanent is seen entering with the blessing
players:
  - {name: Ann, battlefield: [7 Plains, Elemental Bond, Forest], hand: [Dusk Charger, Snubhorn Sentry]}
  - {name: Bo}
script:
  - {by: Ann, cast: Snubhorn Sentry}
  - {resolve: all}
  - {expect: {player: Ann, hand_size: 2}}
---
name: The tenth permanent is too big for Mentor of the Meek
players:
  - {name: Ann, battlefield: [8 Plains, Mentor of the Meek], hand: [Snubhorn Sentry]}
  - {name: Bo}
script:
  - {by: Ann, cast: Snubhorn Sentry}
  - {resolve: all}
  - {expect: {player: Ann, hand_size: 0}}
---
name: Abandoned Campground ignores life paid for a land that enters with it
players:
- name: Ann
  battlefield: [5 Plains, 5 Island, 5 Swamp, 5 Mountain, 5 Forest]
  hand: [Genesis Wave]
  library: [Blood Crypt, Abandoned Campground]
  life: 14
- {name: Bo}
script:
- by: Ann
  choose: [Blood Crypt, Abandoned Campground]
- {by: Ann, cast: Genesis Wave, x: 2}
- {resolve: all}
- expect: {player: Ann, life: 12}
- expect: {card: Abandoned Campground, tapped: true}
---
name: "A land that chooses a colour first could produce it"
rule: "106.7"
players:
  - {name: Ann, battlefield: [Fellwar Stone], hand: [Llanowar Elves]}
  - {name: Bo, battlefield: ["Nykthos, Shrine to Nyx", Grizzly Bears]}
script:
  - {by: Ann, cast: Llanowar Elves}
---
name: "Trample counts another attacker's damage to a shared blocker"
rule: "702.19b"
players:
  - {name: Ann, battlefield: [Colossal Dreadmaw, Craw Wurm]}
  - {name: Bo, battlefield: [Palace Guard]}
script:
  - {by: Ann, attack: [[Colossal Dreadmaw, Bo], [Craw Wurm, Bo]]}
  - {by: Ann, assign: [[Colossal Dreadmaw, Bo, 6]]}
  - {by: Bo, block: [[Palace Guard, Colossal Dreadmaw], [Palace Guard, Craw Wurm]]}
  - {by: Bo, assign: [[Palace Guard, Craw Wurm, 1]]}
  - {advance: main2}
  - {expect: {player: Bo, life: 14}}
---
name: "A shield counter may be used before umbra armor"
rule: "122.1c"
players:
  - {name: Ann, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: Bo, battlefield: [{card: Hill Giant, counters: {shield: 1}}, {card: Hyena Umbra, attached_to: Hill Giant}]}
script:
  - {by: Bo, order: [Hill Giant, Hyena Umbra]}
  - {by: Ann, cast: Doom Blade, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hyena Umbra, zone: battlefield}}
---
name: "Sirocco cannot be paid twice out of 5 life"
rule: "119.4"
players:
  - {name: Ann, battlefield: [2 Mountain], hand: [Sirocco]}
  - {name: Bo, life: 5, hand: [Counterspell, Opt]}
script:
  - {by: Ann, cast: Sirocco, targets: [Bo]}
  - {resolve: all}
  - {expect: {player: Bo, life: 1, hand_size: 1}}
---
name: "Giant Albatross cannot be paid twice out of 3 life"
rule: "119.4"
players:
  - {name: Ann, battlefield: [Giant Albatross, 2 Island]}
  - {name: Bo, life: 3, battlefield: [2 Storm Crow]}
script:
  - {by: Ann, attack: [[Giant Albatross, Bo]]}
  - {by: Bo, block: [[Storm Crow, Giant Albatross], [Storm Crow, Giant Albatross]]}
  - {advance: main2}
  - {expect: {player: Bo, life: 1}}
---
name: "Killing Wave cannot be paid twice out of 3 life"
players:
  - {name: Ann, battlefield: [3 Swamp], hand: [Killing Wave]}
  - {name: Bo, life: 3, battlefield: [2 Storm Crow]}
script:
  - {by: Ann, cast: Killing Wave, x: 2}
  - {resolve: all}
  - {expect: {player: Bo, life: 1}}
---
name: "A copy of a foretold Haunting Voyage brings back only two"
rule: 702.143c
players:
  - {name: Ann, battlefield: [9 Swamp], hand: [Haunting Voyage]}
  - {name: Bo, battlefield: [2 Mountain], hand: [Reverberate], graveyard: [3 Grizzly Bears]}
script:
  - {by: Ann, foretell: Haunting Voyage}
  - {advance: main1, of: Bo}
  - {advance: main1, of: Ann}
  - {by: Ann, cast: Haunting Voyage}
  - {by: Bo, cast: Reverberate, targets: [Haunting Voyage]}
  - {by: Ann, option: Bear}
  - {by: Bo, option: Bear}
  - {by: Bo, choose: [Grizzly Bears, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: Bo, count: {Grizzly Bears: 2}}}
---
name: "Aggression moved in response still destroys its first host"
players:
  - {name: Ann, battlefield: [Grizzly Bears, Hill Giant, {card: Aggression, attached_to: Grizzly Bears}, Island], hand: [Aura Finesse]}
  - {name: Bo}
script:
  - {advance: end}
  - {by: Ann, cast: Aura Finesse, targets: [Aggression, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: "Soul Tithe moved in response spares its new host"
players:
  - {name: Ann, battlefield: [{card: Soul Tithe, attached_to: Grizzly Bears}, Island], hand: [Aura Finesse]}
  - {name: Bo, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {advance: upkeep, of: Bo}
  - {by: Ann, cast: Aura Finesse, targets: [Soul Tithe, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
