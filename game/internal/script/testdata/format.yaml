# Each of these shows a corner of the format, and passes.
name: A shared name means the card that can be played
players:
  - {name: A, battlefield: [2 Mountain], graveyard: [Lightning Bolt], hand: [{card: Lightning Bolt, as: spare}, Lightning Bolt]}
  - {name: B, hand: [Lightning Bolt]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {expect: {card: spare, zone: hand}}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B], refused: true}
  - {expect: {card: Lightning Bolt, zone: hand, controller: B}}
  - {expect: {card: Lightning Bolt, zone: stack}}
---
name: A shared name means the targets that fit together
players:
  - {name: A, battlefield: [2 Kor Duelist, 2 Island], hand: [Run Away Together]}
  - {name: B, battlefield: [Kor Duelist]}
script:
  - {by: A, cast: Run Away Together, targets: [Kor Duelist, Kor Duelist]}
  - {resolve: all}
  - {expect: {player: A, hand: [Kor Duelist]}}
  - {expect: {player: B, hand: [Kor Duelist]}}
---
name: A shared name means the attacker that makes the declaration legal
players:
  - {name: A, battlefield: [{token: Zombie, tapped: true}, Zombie, {token: Zombie, as: goaded}]}
  - {name: B, battlefield: [{card: Bloodthirsty Blade, attached_to: goaded}]}
script:
  - {by: A, attack: [[Zombie, B], [Zombie, B], [Zombie, B]], refused: true}
  - {by: A, attack: [[Zombie, B]]}
  - {expect: {card: goaded, attacking: true}}
---
name: Blockers spread over attackers of one name and then double up
players:
  - {name: A, battlefield: [2 Llanowar Tribe]}
  - {name: B, battlefield: [4 Soldier]}
script:
  - {by: A, attack: [[Llanowar Tribe, B], [Llanowar Tribe, B]]}
  - {by: B, block: [[Soldier, Llanowar Tribe], [Soldier, Llanowar Tribe], [Soldier, Llanowar Tribe], [Soldier, Llanowar Tribe]]}
  - {by: A, assign: [[Llanowar Tribe, Soldier, 3], [Llanowar Tribe, Soldier, 1], [Llanowar Tribe, Soldier, 2]]}
  - {advance: damage}
  - {expect: {player: B, life: 20, battlefield: [Soldier]}}
---
name: An attachment goes to its controller's own creature of a shared name
players:
  - {name: A, battlefield: [{card: Kor Duelist, as: theirs}]}
  - {name: B, battlefield: [{card: Greatsword, attached_to: Kor Duelist}, {card: Kor Duelist, as: own}]}
script:
  - {expect: {card: Greatsword, attached_to: own}}
  - {expect: {player: B, battlefield: [Greatsword, own]}}
---
name: A player who is not attacked can declare no blockers and nothing else
players:
  - {name: A, battlefield: [Llanowar Tribe]}
  - {name: B, battlefield: [Fog Bank]}
  - {name: C, battlefield: [Kor Duelist]}
  - {name: D, battlefield: [Kor Outfitter]}
script:
  - {by: A, attack: [[Llanowar Tribe, C]]}
  - {by: B, block: [[Fog Bank, Llanowar Tribe]], refused: true}
  - {by: B, block: []}
  - {by: C, block: [[Kor Duelist, Llanowar Tribe]]}
  - {by: D, block: [[Kor Outfitter, Llanowar Tribe]], refused: true}
  - {expect: {step: blockers, priority: A}}
---
name: Defenders that the script leaves out declare no blockers
players:
  - {name: A, battlefield: [4 Soldier]}
  - {name: B, battlefield: [Fog Bank]}
  - {name: C, battlefield: [Howling Golem]}
  - {name: D, battlefield: [Kor Outfitter]}
  - {name: E, battlefield: [Kor Duelist]}
script:
  - {by: A, attack: [[Soldier, B], [Soldier, C], [Soldier, D], [Soldier, E]]}
  - {by: C, block: [[Howling Golem, Soldier]]}
  - {expect: {step: blockers, priority: null}}
  - {by: D, block: [[Kor Outfitter, Soldier]]}
  - {expect: {stack: 1, priority: A}}
  - {advance: damage}
  - {expect: {player: B, life: 19}}
  - {expect: {player: E, life: 19}}
---
name: A refused declaration is still pending and advancing leaves its step
players:
  - {name: A, battlefield: [Fog Bank]}
  - {name: B}
script:
  - {by: A, attack: [[Fog Bank, B]], refused: true}
  - {expect: {step: attackers, priority: null}}
  - {advance: attackers}
  - {expect: {active: B, priority: B}}
---
name: A question with one answer leaves the queue alone
players:
  - {name: A, battlefield: [5 Island], hand: [Sea Gate Oracle, Pull from Tomorrow, Repulse], library: [Impulse], filler: 0}
  - {name: B}
script:
  - {by: A, choose: [Impulse]}
  - {by: A, cast: Sea Gate Oracle}
  - {resolve: all}
  - {by: A, cast: Pull from Tomorrow}
  - {resolve: all}
  - {expect: {player: A, hand: [Repulse]}}
---
name: A refused action takes nothing from the queue and needs nothing from it
players:
  - {name: A, battlefield: [Taunting Elf, Forest], hand: [Invigorate]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Invigorate, alternative: true, targets: [Forest], refused: true}
  - {by: A, choose: [A]}
  - {by: A, choose: [C]}
  - {by: A, cast: Invigorate, alternative: true, targets: [B], refused: true}
  - {by: A, cast: Invigorate, alternative: true, targets: [Taunting Elf]}
  - {expect: {player: C, life: 23}}
---
name: Picks among identical cards need no answer
players:
  - {name: A, battlefield: [2 Greatsword, 9 Plains, Forest], hand: [Heavenly Blademaster, Elvish Rejuvenator]}
  - {name: B, hand: [9 Island], library: [Island]}
script:
  - {by: A, cast: Elvish Rejuvenator}
  - {resolve: all}
  - {by: A, cast: Heavenly Blademaster}
  - {advance: upkeep, of: A}
  - {expect: {card: Heavenly Blademaster, pt: 9/6}}
  - {expect: {player: A, count: {Plains: 10}}}
  - {expect: {player: B, graveyard: [3 Island]}}
---
name: A may that waits behind a pick is for the later question
players:
  - {name: A, battlefield: [6 Forest], hand: [2 Elvish Rejuvenator], library: [Swamp]}
  - {name: B}
script:
  - {by: A, choose: [Swamp]}
  - {by: A, may: false}
  - {by: A, cast: Elvish Rejuvenator}
  - {resolve: all}
  - {by: A, cast: Elvish Rejuvenator}
  - {resolve: all}
  - {expect: {player: A, battlefield: [6 Forest, Swamp, 2 Elvish Rejuvenator]}}
---
name: An empty choice keeps a copy's targets
players:
  - {name: A, battlefield: [Mountain, 2 Island], hand: [Lightning Bolt, Split Decision]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, cast: Split Decision, targets: [Lightning Bolt]}
  - {by: A, option: duplication}
  - {by: B, option: Denial}
  - {by: A, choose: []}
  - {by: A, choose: [A]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: A countered spell is one of the objects that leave the stack
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Lightning Bolt]}
  - {resolve: 2}
  - {expect: {stack: 1}}
---
name: A position may ask which legend stays and a colour may be an option
players:
  - {name: A, battlefield: [{card: "Nogi, Draco-Zealot", as: first}, {card: "Nogi, Draco-Zealot", as: second}, Treasure]}
  - {name: B}
script:
  - {by: A, choose: [second]}
  - {by: A, option: green}
  - {by: A, activate: Treasure}
  - {expect: {card: first, zone: graveyard}}
  - {expect: {card: Treasure, zone: gone}}
  - {expect: {player: A, mana: G, ring: 0, initiative: false, room: null}}
  - {expect: {card: second, counters: {loyalty: 0, "-1/-1": 0}}}
---
name: Time stops when the game ends
players: [{name: A}, {name: B, filler: 0}]
script:
  - {advance: first-strike}
  - {resolve: 3}
  - {autoplay: easy, until: end}
  - {expect: {winner: A, step: draw}}
---
name: The AI plays every seat until the step
players:
  - {name: A, battlefield: [Kor Outfitter]}
  - {name: B, battlefield: [Angler Turtle]}
script:
  - {autoplay: normal, until: upkeep, of: B}
  - {expect: {active: B, step: upkeep, priority: B}}
---
name: Anchors and merges share a board
players:
  - &side {name: A, life: 7, battlefield: &lands [2 Forest]}
  - {<<: *side, name: B, hand: *lands}
script:
  - {expect: {player: B, life: 7, hand: *lands, battlefield: *lands}}
---
name: A source that is named once brings all its triggers and an order that does not fit is passed over
players:
  - {name: A, battlefield: [Dragon Tempest, 7 Mountain], hand: [Knollspine Dragon]}
  - {name: B}
script:
  - {by: A, order: [Knollspine Dragon, Mountain]}
  - {by: A, order: [Dragon Tempest, Knollspine Dragon]}
  - {by: A, choose: [B]}
  - {by: A, cast: Knollspine Dragon}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
