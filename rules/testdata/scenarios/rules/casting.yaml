name: Ward counters an activated ability, whose cost stays paid
players:
  - {name: A, battlefield: [Chandra Nalaar]}
  - {name: B, battlefield: [Lake-town Mariners]}
script:
  - {by: A, activate: Chandra Nalaar, ability: 2, x: 5, targets: [Lake-town Mariners]}
  - {resolve: all}
  - {expect: {card: Lake-town Mariners, damage: 0}}
  - {expect: {card: Chandra Nalaar, counters: {loyalty: 1}}}
---
name: Ward counters a triggered ability whose controller will not pay
players:
  - {name: A, battlefield: [6 Plains], hand: [Banisher Priest]}
  - {name: B, battlefield: [Lake-town Mariners]}
script:
  - {by: A, may: false}
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Lake-town Mariners]}}
---
name: Ward counters the whole of a spell with several targets
players:
  - {name: A, battlefield: [3 Swamp], hand: [Reckless Spite]}
  - {name: B, battlefield: [Lake-town Mariners, Hill Giant]}
script:
  - {by: A, cast: Reckless Spite, targets: [Lake-town Mariners, Hill Giant]}
  - {resolve: all}
  - {expect: {player: B, graveyard: []}}
  - {expect: {player: A, life: 20}}
---
name: Ward triggers for a copy that is aimed at it
rule: "707.10c"
players:
  - {name: A, battlefield: [Mountain, 2 Island], hand: [Shock, Split Decision]}
  - {name: B, battlefield: [Lake-town Mariners]}
script:
  - {by: A, option: duplication}
  - {by: B, option: duplication}
  - {by: A, choose: [Lake-town Mariners]}
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Split Decision, targets: [Shock]}
  - {resolve: 1}
  - {expect: {stack: 3}}
  - {resolve: all}
  - {expect: {card: Lake-town Mariners, damage: 0}}
  - {expect: {player: B, life: 18}}
---
name: A countered Adventure goes to the graveyard
players:
  - {name: A, battlefield: [4 Island], hand: [Lake-town Mariners]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Gone Fishing, targets: [Island, Island]}
  - {by: B, cast: Counterspell, targets: [Lake-town Mariners]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Lake-town Mariners]}}
---
name: An Adventure with no target left goes to the graveyard
rule: "608.2b"
players:
  - {name: A, battlefield: [4 Island, Hill Giant, Grizzly Bears], hand: [Lake-town Mariners]}
  - {name: B, battlefield: [3 Swamp], hand: [Reckless Spite]}
script:
  - {by: A, cast: Gone Fishing, targets: [Hill Giant, Grizzly Bears]}
  - {by: B, cast: Reckless Spite, targets: [Hill Giant, Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Lake-town Mariners, zone: graveyard}}
---
name: An Adventure is an instant spell and no creature spell, and its copy leaves no card
rule: "715.3c"
players:
  - {name: A, battlefield: [4 Island, Murmuring Mystic, Beast Whisperer, Bothersome Noisemaker], hand: [Lake-town Mariners]}
  - {name: B, battlefield: [2 Island, Elvish Visionary, Forest], hand: [Split Decision]}
script:
  - {by: A, option: duplication}
  - {by: B, option: duplication}
  - {by: B, choose: [Elvish Visionary, Forest]}
  - {by: A, cast: Gone Fishing, targets: [Island, Island]}
  - {by: B, cast: Split Decision, targets: [Lake-town Mariners]}
  - {resolve: all}
  - {expect: {player: A, hand: [], exile: [Lake-town Mariners], count: {Bird Illusion: 1, Goblin Army: 1}}}
  - {expect: {player: B, exile: [], hand: [Plains]}}
---
name: A card exiled to be played can go on its Adventure, and then waits for good
rule: "715.3d"
players:
  - {name: A, battlefield: [4 Mountain, 6 Island], hand: [Gundabad Opportunist], library: [Lake-town Mariners]}
  - {name: B}
script:
  - {by: A, cast: Gundabad Opportunist}
  - {advance: main1, of: A}
  - {by: A, cast: Gone Fishing, targets: [Island, Island]}
  - {advance: main1, of: A}
  - {by: A, cast: Lake-town Mariners}
---
name: A copy of a kicked spell is kicked, and works for its own controller
rule: "707.10"
players:
  - {name: A, battlefield: [6 Plains, Hill Giant, Grizzly Bears], hand: [The Eagles Are Coming!]}
  - {name: B, battlefield: [2 Island, Serra Angel, Ordinary Bear], hand: [Split Decision]}
script:
  - {by: A, option: duplication}
  - {by: B, option: duplication}
  - {by: B, choose: [Serra Angel, Ordinary Bear]}
  - {by: A, cast: The Eagles Are Coming!, kicked: true, targets: [Hill Giant, Grizzly Bears]}
  - {by: B, cast: Split Decision, targets: [The Eagles Are Coming!]}
  - {advance: main1, of: B}
  - {expect: {player: A, count: {Bird Soldier: 2}}}
  - {expect: {player: B, count: {Bird Soldier: 2}}}
---
name: A copy of Plunder was not cast from a graveyard
rule: "707.10"
players:
  - {name: A, battlefield: [6 Island], hand: [Split Decision], graveyard: [Plunder the Trollshaws]}
  - {name: B}
script:
  - {by: A, option: duplication}
  - {by: B, option: duplication}
  - {by: A, cast: Plunder the Trollshaws}
  - {by: A, cast: Split Decision, targets: [Plunder the Trollshaws]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3}}
---
name: Diluvian Primordial casts Plunder from a graveyard, and Act of Treason for its own side
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial]}
  - {name: B, graveyard: [Plunder the Trollshaws, Lake-town Mariners]}
  - {name: C, graveyard: [Act of Treason], battlefield: [Hill Giant]}
script:
  - {by: A, choose: [Lake-town Mariners, Act of Treason]}
  - {by: A, choose: [Plunder the Trollshaws, Act of Treason]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Diluvian Primordial}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
  - {expect: {card: Hill Giant, controller: A}}
  - {expect: {player: C, exile: [Act of Treason]}}
---
name: A spell that is cast free can still be kicked
rule: "118.9d"
players:
  - {name: A, battlefield: [7 Island, 4 Plains, Hill Giant], hand: [Diluvian Primordial]}
  - {name: B, graveyard: [The Eagles Are Coming!]}
script:
  - {by: A, option: kicked}
  - {by: A, choose: [Hill Giant, Diluvian Primordial]}
  - {by: A, cast: Diluvian Primordial}
  - {advance: main1, of: B}
  - {expect: {player: A, count: {Bird Soldier: 2}}}
  - {expect: {card: Plains, tapped: true}}
  - {expect: {player: B, exile: [The Eagles Are Coming!]}}
---
name: Leave to play an exiled card ends with your next turn, and keeps to the usual timing
players:
  - {name: A, battlefield: [Snowslope Hunter, Greatsword, 2 Forest], library: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, activate: Snowslope Hunter, pay: [Greatsword]}
  - {advance: main1, of: B}
  - {by: A, cast: Grizzly Bears, refused: true}
  - {advance: main1, of: A}
  - {advance: main1, of: A}
  - {by: A, cast: Grizzly Bears, refused: true}
---
name: An extra turn is your next turn
players:
  - {name: A, battlefield: [Snowslope Hunter, Greatsword, 4 Island, Mountain], hand: [Plea for Power], library: [Shock]}
  - {name: B}
script:
  - {by: A, option: time}
  - {by: B, option: time}
  - {by: A, activate: Snowslope Hunter, pay: [Greatsword]}
  - {resolve: all}
  - {by: A, cast: Plea for Power}
  - {advance: upkeep}
  - {expect: {active: A}}
  - {advance: upkeep, of: B}
  - {by: A, cast: Shock, targets: [B], refused: true}
---
name: An exiled land is still the turn's one land
players:
  - {name: A, battlefield: [Snowslope Hunter, Greatsword], hand: [Island], library: [Forest]}
  - {name: B}
script:
  - {by: A, play: Island}
  - {by: A, activate: Snowslope Hunter, pay: [Greatsword]}
  - {resolve: all}
  - {by: A, play: Forest, refused: true}
  - {advance: main1, of: A}
  - {by: A, play: Forest}
---
name: The Eagles cast in an upkeep wait for the next one
rule: "603.7a"
step: upkeep
players:
  - {name: A, battlefield: [2 Plains, Hill Giant], hand: [The Eagles Are Coming!]}
  - {name: B}
script:
  - {by: A, cast: The Eagles Are Coming!, targets: [Hill Giant]}
  - {advance: end}
  - {expect: {player: A, count: {Bird Soldier: 0}}}
  - {advance: draw, of: B}
  - {expect: {player: A, count: {Bird Soldier: 1}}}
---
name: What Elrond exiles in an end step returns in the next, though he has died
rule: "603.7"
step: end
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", 7 Island, Hill Giant]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Hill Giant]}
  - {by: B, cast: Lightning Bolt, targets: ["Elrond, Moon-Reader"]}
  - {advance: main2, of: B}
  - {expect: {player: A, exile: [Hill Giant]}}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: What Elrond exiled stays there if his controller leaves
rule: "800.4d"
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", 7 Island, {card: Mind Control, attached_to: Hill Giant}]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C}
script:
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, concede: true}
  - {advance: main1, of: B}
  - {expect: {player: B, exile: [Hill Giant]}}
---
name: A returning Aura does not target, so it can take a creature with hexproof
rule: "303.4f"
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", 7 Island, {card: Mind Control, attached_to: Hill Giant}]}
  - {name: B, battlefield: [Hill Giant, Carnage Tyrant]}
script:
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Mind Control]}
  - {resolve: all}
  - {expect: {card: Hill Giant, controller: B}}
  - {by: A, choose: [Carnage Tyrant]}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Carnage Tyrant, controller: A}}
---
name: A returning Aura cannot take a protected creature or one that returns with it, and stays in exile
rule: "303.4g"
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", 7 Island, Hill Giant, {card: Vow of Torment, attached_to: Hill Giant}]}
  - {name: B, battlefield: [White Knight, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Hill Giant, Vow of Torment]}
  - {by: B, cast: Lightning Bolt, targets: ["Elrond, Moon-Reader"]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, exile: [Vow of Torment]}}
  - {expect: {card: Hill Giant, pt: 3/3}}
---
name: A returning Curse chooses a player
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", 7 Island, {card: Curse of the Pierced Heart, attached_to: B}]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Curse of the Pierced Heart]}
  - {by: A, choose: [C]}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Curse of the Pierced Heart, attached_to: C}}
---
name: Elrond sees a creature pay for a spell, and not a card's ability in a graveyard
rule: "109.2"
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", Llanowar Elves, 2 Swamp], hand: [Giant Growth], graveyard: [Reassembling Skeleton]}
  - {name: B}
script:
  - {by: A, activate: Reassembling Skeleton}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {by: A, cast: Giant Growth, targets: ["Elrond, Moon-Reader"]}
  - {expect: {stack: 2}}
  - {resolve: 1}
  - {expect: {player: A, hand: [Plains]}}
---
name: A flickered Banisher Priest frees one creature and takes another
rule: "610.3"
players:
  - {name: A, battlefield: [5 Plains], hand: [Banisher Priest, Slip On the Ring]}
  - {name: B, battlefield: [Hill Giant, Grizzly Bears]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Slip On the Ring, targets: [Banisher Priest]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Hill Giant], exile: [Grizzly Bears]}}
---
name: The Notary Hobbits are copied though they have died
rule: "608.2h"
players:
  - {name: A, battlefield: [5 Forest], hand: [The Notary Hobbits]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: The Notary Hobbits}
  - {resolve: 1}
  - {by: B, cast: Shock, targets: [The Notary Hobbits]}
  - {resolve: all}
  - {expect: {player: A, count: {Halfling Advisor: 2}}}
---
name: With two Armies you choose which to amass on
rule: "701.47a"
players:
  - {name: A, battlefield: [{token: Goblin Army, as: mine, counters: {"+1/+1": 1}}, {card: Mind Control, attached_to: theirs}, 2 Mountain], hand: [Goblin-town Flunkies]}
  - {name: B, battlefield: [{token: Goblin Army, as: theirs, counters: {"+1/+1": 3}}]}
script:
  - {by: A, choose: [theirs]}
  - {by: A, cast: Goblin-town Flunkies}
  - {resolve: all}
  - {expect: {card: theirs, pt: 4/4}}
  - {expect: {card: mine, pt: 1/1}}
