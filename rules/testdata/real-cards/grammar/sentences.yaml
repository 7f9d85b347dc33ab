name: A sacrificed token is not the "it" that grows
players:
  - {name: A, battlefield: [Bloodcrazed Socialite, {token: Blood}]}
  - {name: B}
script:
  - {by: A, attack: [[Bloodcrazed Socialite, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 15}}
---
name: '"Instead" on a later line replaces the damage and keeps the target'
players:
  - {name: A, battlefield: [4 Mountain, Mogg Fanatic], hand: [Brimstone Volley]}
  - {name: B}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Brimstone Volley, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: A kicked spell takes the targets of its "instead", and no others
players:
  - {name: A, battlefield: [4 Swamp], hand: [Blood Beckoning], graveyard: [Grizzly Bears, Hill Giant]}
  - {name: B}
script:
  - {by: A, cast: Blood Beckoning, targets: [Grizzly Bears, Hill Giant], refused: true}
  - {by: A, cast: Blood Beckoning, kicked: true, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears, Hill Giant]}}
---
name: The rest of the cards go where the rest is sent
players:
  - {name: A, battlefield: [2 Forest], hand: [Satyr Wayfinder], library: [Shock, Island, Swamp, Hill Giant]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, cast: Satyr Wayfinder}
  - {resolve: all}
  - {expect: {player: A, hand: [Island], graveyard: [Shock, Swamp, Hill Giant]}}
---
name: One land goes to the battlefield and the other to the hand
players:
  - {name: A, battlefield: [3 Forest], hand: [Cultivate], library: [Island, Swamp], filler: 0}
  - {name: B}
script:
  - {by: A, choose: [Island, Swamp]}
  - {by: A, choose: [Swamp]}
  - {by: A, cast: Cultivate}
  - {resolve: all}
  - {expect: {player: A, hand: [Island]}}
  - {expect: {card: Swamp, zone: battlefield, tapped: true}}
---
name: Each player who can't sacrifice discards
players:
  - {name: A, battlefield: [3 Swamp], hand: [Plaguecrafter, Shock]}
  - {name: B, hand: [Island]}
  - {name: C, battlefield: [Grizzly Bears], hand: [Forest]}
script:
  - {by: A, cast: Plaguecrafter}
  - {resolve: all}
  - {expect: {player: A, hand: [Shock]}}
  - {expect: {player: B, graveyard: [Island]}}
  - {expect: {player: C, hand: [Forest], graveyard: [Grizzly Bears]}}
---
name: Life lost this way is summed over the opponents
players:
  - {name: A, battlefield: [5 Swamp], hand: [Gray Merchant of Asphodel]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Gray Merchant of Asphodel}
  - {resolve: all}
  - {expect: {player: A, life: 24}}
  - {expect: {player: C, life: 18}}
---
name: A delayed return finds the card that was exiled
players:
  - {name: A, battlefield: [3 Plains], hand: [Flickerwisp]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Flickerwisp}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: exile}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield, controller: B}}
---
name: A delayed trigger keeps the creature of the event that set it up
players:
  - {name: A, battlefield: [Thicket Basilisk]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, attack: [[Thicket Basilisk, B]]}
  - {by: B, block: [[Hill Giant, Thicket Basilisk]]}
  - {advance: main2}
  - {expect: {player: B, graveyard: [Hill Giant]}}
---
name: A creature that sacrifices itself to its own cost is the sacrificed creature
players:
  - {name: A, battlefield: [Bloodshot Cyclops]}
  - {name: B}
script:
  - {by: A, activate: Bloodshot Cyclops, targets: [B], pay: [Bloodshot Cyclops]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: A spell reads the creature that its additional cost sacrificed
players:
  - {name: A, battlefield: [2 Mountain, {card: Hill Giant, counters: {"+1/+1": 2}}], hand: [Fling]}
  - {name: B}
script:
  - {by: A, cast: Fling, targets: [B], pay: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
---
name: The chooser picks from a revealed hand, and its owner discards
players:
  - {name: A, battlefield: [Swamp], hand: [Thoughtseize]}
  - {name: B, hand: [Island, Shock, Hill Giant]}
script:
  - {by: A, choose: [Shock]}
  - {by: A, cast: Thoughtseize, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Shock]}}
  - {expect: {player: A, life: 18}}
---
name: Its controller searches, though the creature is gone
players:
  - {name: A, battlefield: [Plains], hand: [Path to Exile]}
  - {name: B, battlefield: [Hill Giant], library: [Island], filler: 0}
script:
  - {by: B, choose: [Island]}
  - {by: A, cast: Path to Exile, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Island], exile: [Hill Giant]}}
---
name: Creatures that come later can't block either
players:
  - {name: A, battlefield: [2 Mountain, Grizzly Bears], hand: [Falter]}
  - {name: B, battlefield: [2 Forest], hand: [Ashcoat Bear]}
script:
  - {by: A, cast: Falter}
  - {resolve: all}
  - {by: B, cast: Ashcoat Bear}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 18}}
---
name: A creature of both types gets the bonus once
players:
  - {name: A, battlefield: [Death Baron, Mistform Ultimus]}
  - {name: B}
script:
  - {expect: {card: Mistform Ultimus, pt: 4/4}}
---
name: A creature dealt damage this way is exiled when it dies
players:
  - {name: A, battlefield: [3 Mountain], hand: [Anger of the Gods]}
  - {name: B, battlefield: [Hill Giant, Serra Angel]}
script:
  - {by: A, cast: Anger of the Gods}
  - {resolve: all}
  - {expect: {player: B, exile: [Hill Giant], battlefield: [Serra Angel]}}
---
name: A countered spell goes where the rider says
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [2 Island], hand: [Remand]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Remand, targets: [Shock]}
  - {resolve: all}
  - {expect: {player: A, hand: [Shock]}}
  - {expect: {player: B, life: 20, hand_size: 1}}
---
name: A chosen source is prevented once
players:
  - {name: A, battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  - {name: B, battlefield: [Plains, "Circle of Protection: Red"]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, choose: [Shock]}
  - {by: B, activate: "Circle of Protection: Red"}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: An Aura returns from the graveyard when its host dies
players:
  - {name: A, battlefield: [Mountain, Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}, 2 Swamp], hand: [Doom Blade]}
  - {name: B}
script:
  - {by: A, cast: Doom Blade, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand: [Angelic Destiny]}}
---
name: An ability works from the graveyard that its words name
players:
  - {name: A, hand: [Swamp], graveyard: [Bloodghast]}
  - {name: B}
script:
  - {by: A, play: Swamp}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Swamp, Bloodghast]}}
---
name: Any player may take the damage
players:
  - {name: A, battlefield: [3 Mountain], hand: [Browbeat]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Browbeat, targets: [A]}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
  - {expect: {player: A, hand_size: 0}}
---
name: An opponent splits the piles
players:
  - {name: A, battlefield: [4 Island], hand: [Fact or Fiction], library: [Shock, Swamp, Forest, Mountain, Hill Giant]}
  - {name: B}
script:
  - {by: B, pile: [Shock, Swamp]}
  - {by: A, take: Shock}
  - {by: A, cast: Fact or Fiction}
  - {resolve: all}
  - {expect: {player: A, hand: [Shock, Swamp], graveyard: [Forest, Mountain, Hill Giant, Fact or Fiction]}}
---
name: Each player gets back only their own dead
players:
  - {name: A, battlefield: [5 Swamp, Grizzly Bears], hand: [Living Death], graveyard: [Hill Giant]}
  - {name: B, battlefield: [Serra Angel], graveyard: [Llanowar Elves]}
script:
  - {by: A, cast: Living Death}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Llanowar Elves], graveyard: [Serra Angel]}}
  - {expect: {card: Hill Giant, zone: battlefield, controller: A}}
---
name: Each player shuffles in and draws
players:
  - {name: A, battlefield: [3 Island], hand: [Timetwister, Shock], graveyard: [Forest]}
  - {name: B, hand: [Swamp]}
script:
  - {by: A, cast: Timetwister}
  - {resolve: all}
  - {expect: {player: A, hand_size: 7, library_size: 15, graveyard: [Timetwister]}}
  - {expect: {player: B, hand_size: 7, library_size: 14}}
---
name: A dig stops at the card that it wants
players:
  - {name: A, battlefield: [2 Island], hand: [Treasure Hunt], library: [Swamp, Forest, Shock, Mountain]}
  - {name: B}
script:
  - {by: A, cast: Treasure Hunt}
  - {resolve: all}
  - {expect: {player: A, hand: [Swamp, Forest, Shock]}}
---
name: A reflexive trigger has its own target
players:
  - {name: A, battlefield: [2 Swamp, Plains, Grizzly Bears], hand: [Ruthless Lawbringer]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, choose: [Serra Angel]}
  - {by: A, cast: Ruthless Lawbringer}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Serra Angel]}}
---
name: Two creatures each deal their own power
players:
  - {name: A, battlefield: [3 Forest, Grizzly Bears, Hill Giant], hand: [Band Together]}
  - {name: B, battlefield: [Colossal Dreadmaw]}
script:
  - {by: A, cast: Band Together, targets: [Grizzly Bears, Hill Giant, Colossal Dreadmaw]}
  - {resolve: all}
  - {expect: {card: Colossal Dreadmaw, damage: 5}}
---
name: Two permanents change sides
players:
  - {name: A, battlefield: [5 Island, Grizzly Bears], hand: [Switcheroo]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Switcheroo, targets: [Grizzly Bears, Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, controller: A}}
  - {expect: {card: Grizzly Bears, controller: B}}
---
name: A land makes its own colour or the chosen one
players:
  - {name: A, hand: [Thriving Grove, Shock]}
  - {name: B}
script:
  - {by: A, option: red}
  - {by: A, play: Thriving Grove}
  - {advance: main1, of: B}
  - {advance: main1, of: A}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: A storage land gives a mana for each counter removed
players:
  - {name: A, battlefield: [{card: Mage-Ring Network, counters: {storage: 3}}]}
  - {name: B}
script:
  - {by: A, activate: Mage-Ring Network, ability: 3, x: 2}
  - {expect: {player: A, mana: CC}}
---
name: Damage to that player or their planeswalker, and to a creature that they control
players:
  - {name: A, battlefield: [2 Mountain], hand: [Searing Blaze, Mountain]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C, battlefield: [Grizzly Bears]}
script:
  - {by: A, play: Mountain}
  - {by: A, cast: Searing Blaze, targets: [B, Grizzly Bears], refused: true}
  - {by: A, cast: Searing Blaze, targets: [B, Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, life: 17, graveyard: [Hill Giant]}}
---
name: The defending player reveals, and takes a land
players:
  - {name: A, battlefield: [Goblin Guide]}
  - {name: B, library: [Island]}
script:
  - {by: A, attack: [[Goblin Guide, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 18, hand: [Island]}}
---
name: No life is gained after Skullcrack
players:
  - {name: A, battlefield: [2 Mountain], hand: [Skullcrack]}
  - {name: B, battlefield: [Mountain, Plains], hand: [Lightning Helix]}
script:
  - {by: A, cast: Skullcrack, targets: [B]}
  - {resolve: all}
  - {by: B, cast: Lightning Helix, targets: [A]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: A target that dies later in the turn hurts its controller
players:
  - {name: A, battlefield: [2 Mountain], hand: [Searing Blood]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Searing Blood, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: A card exiled from the top can be played this turn
players:
  - {name: A, battlefield: [3 Mountain], hand: [Reckless Impulse], library: [Shock, Forest]}
  - {name: B}
script:
  - {by: A, cast: Reckless Impulse}
  - {resolve: all}
  - {by: A, play: Forest}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: A linked ability returns the exiled card
players:
  - {name: A, battlefield: [3 Plains, Mountain], hand: [Fiend Hunter, Lightning Bolt]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Fiend Hunter}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Fiend Hunter]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Hill Giant]}}
---
name: Counters are counted as the dead creature had them
players:
  - {name: A, battlefield: [Swamp, Swamp, {card: Hangarback Walker, counters: {"+1/+1": 2}}], hand: [Doom Blade]}
  - {name: B}
script:
  - {by: A, cast: Doom Blade, targets: [Hangarback Walker]}
  - {resolve: all}
  - {expect: {player: A, count: {Thopter: 2}}}
---
name: The caster is who must pay
players:
  - {name: A, battlefield: [Rhystic Study]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: B, cast: Shock, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Discarding a hand draws that many
players:
  - {name: A, battlefield: [2 Island], hand: [Tolarian Winds, Shock, Forest]}
  - {name: B}
script:
  - {by: A, cast: Tolarian Winds}
  - {resolve: all}
  - {expect: {player: A, hand: [2 Plains]}}
---
name: A spell or a permanent can be the one target
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [4 Island, Grizzly Bears], hand: [2 Unsubstantiate]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Unsubstantiate, targets: [Mountain], refused: true}
  - {by: B, cast: Unsubstantiate, targets: [Shock]}
  - {by: B, cast: Unsubstantiate, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand: [Shock]}}
  - {expect: {player: B, life: 20, hand: [Grizzly Bears]}}
---
name: An ability counts its own resolutions
players:
  - {name: A, battlefield: [{card: Scythecat Cub, counters: {"+1/+1": 1}}, Exploration], hand: [2 Forest]}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {resolve: all}
  - {by: A, play: Forest}
  - {resolve: all}
  - {expect: {card: Scythecat Cub, counters: {"+1/+1": 4}}}
---
name: What is done only once each turn is not offered again
players:
  - {name: A, battlefield: [Earth Kingdom General, 2 Forest], hand: [2 Battlegrowth]}
  - {name: B}
script:
  - {by: A, cast: Battlegrowth, targets: [Earth Kingdom General]}
  - {resolve: all}
  - {by: A, cast: Battlegrowth, targets: [Earth Kingdom General]}
  - {resolve: all}
  - {expect: {player: A, life: 21}}
