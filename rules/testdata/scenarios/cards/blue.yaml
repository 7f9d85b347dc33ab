name: Maeve goads a creature until her controller's next turn but draws only for an attack this turn
players:
  - {name: A, battlefield: [{card: "Maeve, Insidious Singer", as: maeve}, 3 Island]}
  - {name: B, battlefield: [Kargan Dragonrider]}
  - {name: C}
script:
  - {by: A, activate: maeve, targets: [Kargan Dragonrider]}
  - {by: B, attack: [], refused: true}
  - {by: B, attack: [[Kargan Dragonrider, A]], refused: true}
  - {by: B, attack: [[Kargan Dragonrider, C]]}
  - {expect: {stack: 0}}
---
name: Maeve draws nothing when the goaded creature has to attack her controller
active: B
players:
  - {name: A, battlefield: [{card: "Maeve, Insidious Singer", as: maeve}, 3 Island]}
  - {name: B, battlefield: [Kargan Dragonrider]}
script:
  - {by: A, activate: maeve, targets: [Kargan Dragonrider]}
  - {by: B, attack: [[Kargan Dragonrider, A]]}
  - {expect: {stack: 0}}
---
name: Maeve can goad her controller's own creature and the draw outlives her
players:
  - {name: A, battlefield: [{card: "Maeve, Insidious Singer", as: maeve}, Angler Drake, 3 Island]}
  - {name: B, battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {by: A, activate: maeve, targets: [Angler Drake]}
  - {by: B, cast: Doom Blade, targets: [maeve]}
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Angler Drake, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Angler Drake flies and returns a creature to its owner's hand
players:
  - {name: A, battlefield: [6 Island], hand: [Angler Drake]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {by: A, choose: [Shivan Dragon]}
  - {by: A, cast: Angler Drake}
  - {resolve: all}
  - {expect: {player: B, hand: [Shivan Dragon]}}
  - {expect: {card: Angler Drake, has: [flying]}}
---
name: Angler Drake alone must target itself but need not return
players:
  - {name: A, battlefield: [6 Island], hand: [Angler Drake]}
  - {name: B}
script:
  - {by: A, cast: Angler Drake}
  - {resolve: 1}
  - {expect: {stack: 1}}
  - {by: A, may: false}
  - {resolve: 1}
  - {expect: {card: Angler Drake, zone: battlefield}}
---
name: Angler Turtle can be targeted by its controller alone
players:
  - {name: A, battlefield: [2 Swamp, Bloodthirsty Blade], hand: [Doom Blade]}
  - {name: B, battlefield: [Angler Turtle, 3 Island], hand: [Repulse]}
script:
  - {by: A, cast: Doom Blade, targets: [Angler Turtle], refused: true}
  - {by: A, activate: Bloodthirsty Blade, targets: [Angler Turtle], refused: true}
  - {by: B, cast: Repulse, targets: [Angler Turtle]}
  - {resolve: all}
  - {expect: {player: B, hand: [Angler Turtle, Plains]}}
---
name: Angler Turtle makes every able creature of each opponent attack whomever they like
players:
  - {name: A, battlefield: [Angler Turtle]}
  - {name: B, battlefield: [Kargan Dragonrider, Goblin Motivator, Dragon Egg]}
  - {name: C}
script:
  - {by: A, attack: []}
  - {by: B, attack: [[Kargan Dragonrider, C]], refused: true}
  - {by: B, attack: [[Kargan Dragonrider, C], [Goblin Motivator, A]]}
  - {expect: {card: Dragon Egg, attacking: false}}
---
name: Brineborn Cutthroat has flash and does not count itself or spells on its controller's turn
rule: ruling
active: B
players:
  - {name: A, battlefield: [4 Island], hand: [Brineborn Cutthroat, Impulse]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Brineborn Cutthroat}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {advance: main1, of: A}
  - {by: A, cast: Impulse}
  - {resolve: all}
  - {expect: {card: Brineborn Cutthroat, zone: battlefield, pt: 2/1}}
---
name: Brineborn Cutthroat keeps its counter when the spell is countered
rule: ruling
active: B
players:
  - {name: A, battlefield: [Brineborn Cutthroat, 2 Island], hand: [Impulse]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Impulse}
  - {by: B, cast: Counterspell, targets: [Impulse]}
  - {resolve: all}
  - {expect: {card: Brineborn Cutthroat, pt: 3/2, counters: {"+1/+1": 1}}}
  - {expect: {player: A, hand: [], graveyard: [Impulse]}}
---
name: Counterspell stops a creature spell but cannot target a permanent or its trigger
players:
  - {name: A, battlefield: [6 Forest], hand: [Elvish Visionary, Joraga Visionary]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Elvish Visionary}
  - {resolve: 1}
  - {by: B, cast: Counterspell, targets: [Elvish Visionary], refused: true}
  - {resolve: all}
  - {by: A, cast: Joraga Visionary}
  - {by: B, cast: Counterspell, targets: [Joraga Visionary]}
  - {resolve: all}
  - {expect: {player: A, hand: [Plains], graveyard: [Joraga Visionary]}}
---
name: Diluvian Primordial takes one card from an opponent and none from its controller
rule: ruling
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial], graveyard: [Impulse]}
  - {name: B, graveyard: [Talrand's Invocation, Moan of the Unhallowed]}
  - {name: C}
script:
  - {by: A, choose: [Impulse]}
  - {by: A, choose: [Talrand's Invocation, Moan of the Unhallowed]}
  - {by: A, choose: [Moan of the Unhallowed]}
  - {by: A, cast: Diluvian Primordial}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie: 2, Drake: 0}, graveyard: [Impulse]}}
  - {expect: {player: B, graveyard: [Talrand's Invocation], exile: [Moan of the Unhallowed]}}
  - {expect: {card: Diluvian Primordial, has: [flying]}}
---
name: The last card that Diluvian Primordial casts resolves first and can target the one before
rule: ruling
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial]}
  - {name: B, graveyard: [Talrand's Invocation]}
  - {name: C, graveyard: [Counterspell]}
script:
  - {by: A, choose: [Talrand's Invocation, Counterspell]}
  - {by: A, cast: Diluvian Primordial}
  - {resolve: all}
  - {expect: {player: A, count: {Drake: 0}}}
  - {expect: {player: B, graveyard: [], exile: [Talrand's Invocation]}}
  - {expect: {player: C, graveyard: [], exile: [Counterspell]}}
---
name: A card that Diluvian Primordial cannot or does not cast stays in the graveyard
rule: ruling
players:
  - {name: A, battlefield: [7 Island], hand: [Diluvian Primordial]}
  - {name: B, graveyard: [Counterspell]}
  - {name: C, graveyard: [Overrun]}
  - {name: D, graveyard: [Abrade], battlefield: [Greatsword]}
script:
  - {by: A, choose: [Counterspell, Overrun, Abrade]}
  - {by: A, may: false}
  - {by: A, may: true}
  - {by: A, option: 2}
  - {by: A, cast: Diluvian Primordial}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Counterspell]}}
  - {expect: {player: C, graveyard: [Overrun]}}
  - {expect: {player: D, graveyard: [Greatsword], exile: [Abrade]}}
---
name: Diluvian Primordial pays additional costs and never an alternative cost
rule: ruling
players:
  - {name: A, battlefield: [Fog Bank, 6 Island, Forest], hand: [Diluvian Primordial]}
  - {name: B, graveyard: [Seize the Spoils]}
  - {name: C, graveyard: [Village Rites]}
  - {name: D, graveyard: [Invigorate]}
script:
  - {by: A, choose: [Seize the Spoils, Village Rites, Invigorate]}
  - {by: A, choose: [Fog Bank]}
  - {by: A, cast: Diluvian Primordial}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Fog Bank], hand: [2 Plains]}}
  - {expect: {card: Diluvian Primordial, pt: 9/9}}
  - {expect: {player: B, life: 20, graveyard: [Seize the Spoils]}}
  - {expect: {player: C, life: 20, exile: [Village Rites]}}
  - {expect: {player: D, life: 20, exile: [Invigorate]}}
---
name: Fact or Fiction's piles may be five cards and none
rule: ruling
players:
  - {name: A, battlefield: [4 Island], hand: [Fact or Fiction], library: [Impulse]}
  - {name: B}
script:
  - {by: A, cast: Fact or Fiction}
  - {by: B, pile: []}
  - {by: A, take: Impulse}
  - {resolve: all}
  - {expect: {player: A, hand: [Impulse, 4 Plains], graveyard: [Fact or Fiction]}}
---
name: Fact or Fiction splits what there is of a short library and is not a draw
players:
  - {name: A, battlefield: [4 Island], hand: [Fact or Fiction], library: [Impulse, Repulse], filler: 0}
  - {name: B}
script:
  - {by: A, cast: Fact or Fiction}
  - {by: B, pile: [Impulse]}
  - {by: A, take: Repulse}
  - {resolve: all}
  - {expect: {player: A, lost: false, hand: [Repulse], graveyard: [Impulse, Fact or Fiction]}}
---
name: Fog Bank cannot attack and blocks a flier unharmed
players:
  - {name: A, battlefield: [Fog Bank]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {by: A, attack: [[Fog Bank, B]], refused: true}
  - {by: B, attack: [[Shivan Dragon, A]]}
  - {by: A, block: [[Fog Bank, Shivan Dragon]]}
  - {advance: damage}
  - {expect: {card: Fog Bank, zone: battlefield, damage: 0}}
---
name: Illusory Ambusher has flash and draws for damage beyond its toughness
rule: ruling
players:
  - {name: A, battlefield: [Llanowar Tribe]}
  - {name: B, battlefield: [5 Island], hand: [Illusory Ambusher]}
script:
  - {by: A, attack: [[Llanowar Tribe, B]]}
  - {by: B, cast: Illusory Ambusher}
  - {by: B, block: [[Illusory Ambusher, Llanowar Tribe]]}
  - {advance: main2}
  - {expect: {player: B, hand: [3 Plains], graveyard: [Illusory Ambusher]}}
---
name: A trampler may give Illusory Ambusher more than lethal damage
rule: ruling
players:
  - {name: A, battlefield: [End-Raze Forerunners]}
  - {name: B, battlefield: [Illusory Ambusher]}
script:
  - {by: A, attack: [[End-Raze Forerunners, B]]}
  - {by: B, block: [[Illusory Ambusher, End-Raze Forerunners]]}
  - {by: A, assign: [[End-Raze Forerunners, Illusory Ambusher, 7]]}
  - {advance: main2}
  - {expect: {player: B, life: 20, hand_size: 7}}
---
name: Impulse takes one of four and puts the rest under an unshuffled library
rule: ruling
players:
  - name: A
    battlefield: [2 Island]
    hand: [Impulse]
    library: [Fog Bank, Repulse, Counterspell, Angler Drake, Blaze, Abrade, Overrun, Zombify]
  - {name: B}
script:
  - {by: A, cast: Impulse}
  - {by: A, choose: [Blaze]}
  - {by: A, choose: []}
  - {by: A, choose: [Angler Drake]}
  - {resolve: all}
  - {expect: {player: A, hand: [Angler Drake], library_top: [Blaze, Abrade, Overrun, Zombify, 20 Plains], library_size: 27}}
---
name: Impulse on an empty library does not lose the game
rule: ruling
players:
  - {name: A, battlefield: [2 Island], hand: [Impulse], filler: 0}
  - {name: B}
script:
  - {by: A, cast: Impulse}
  - {resolve: all}
  - {expect: {player: A, lost: false, hand: []}}
---
name: Jeering Homunculus's goad does not make a tapped creature or a defender attack
rule: ruling
players:
  - {name: A, battlefield: [4 Island], hand: [2 Jeering Homunculus]}
  - {name: B, battlefield: [Llanowar Elves, Dragon Egg]}
script:
  - {by: A, choose: [Llanowar Elves]}
  - {by: A, cast: Jeering Homunculus}
  - {resolve: all}
  - {by: A, choose: [Dragon Egg]}
  - {by: A, cast: Jeering Homunculus}
  - {advance: main1, of: B}
  - {by: B, activate: Llanowar Elves}
  - {by: B, attack: [[Dragon Egg, A]], refused: true}
  - {by: B, attack: []}
---
name: Jeering Homunculus need not goad its target
players:
  - {name: A, battlefield: [2 Island], hand: [Jeering Homunculus]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, choose: [Llanowar Elves]}
  - {by: A, may: false}
  - {by: A, cast: Jeering Homunculus}
  - {by: B, attack: []}
---
name: Murmuring Mystic's Bird arrives first and stays when the spell is countered
rule: ruling
players:
  - {name: A, battlefield: [Murmuring Mystic, 6 Island], hand: [Talrand's Invocation, Fog Bank]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Fog Bank}
  - {resolve: all}
  - {by: A, cast: Talrand's Invocation}
  - {resolve: 1}
  - {expect: {card: Bird Illusion, pt: 1/1, has: [flying]}}
  - {by: B, cast: Counterspell, targets: [Talrand's Invocation]}
  - {resolve: all}
  - {expect: {player: A, count: {Bird Illusion: 1, Drake: 0}}}
---
name: Nobody votes on Plea for Power before it resolves or abstains and a tie draws three
rule: ruling
players:
  - {name: A, battlefield: [4 Island], hand: [Plea for Power]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Plea for Power}
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {resolve: 1}
  - {by: A, option: time}
  - {by: B, option: abstain}
  - {by: B, option: knowledge}
  - {resolve: 1}
  - {expect: {player: A, hand: [3 Plains], graveyard: [Plea for Power]}}
  - {advance: upkeep}
  - {expect: {active: B}}
---
name: Precognitive Perception scries first in its caster's main phase
players:
  - {name: A, battlefield: [5 Island], hand: [Precognitive Perception], library: [Fog Bank, Impulse, Repulse, Counterspell, Blaze]}
  - {name: B}
script:
  - {by: A, cast: Precognitive Perception}
  - {by: A, choose: [Fog Bank, Repulse]}
  - {resolve: all}
  - {expect: {player: A, hand: [Impulse, Counterspell, Blaze], library_size: 22}}
---
name: Precognitive Perception only draws in another player's main phase
active: B
players:
  - {name: A, battlefield: [5 Island], hand: [Precognitive Perception], library: [Fog Bank, Impulse, Repulse]}
  - {name: B}
script:
  - {by: A, cast: Precognitive Perception}
  - {by: A, choose: [Fog Bank]}
  - {resolve: all}
  - {expect: {player: A, hand: [Fog Bank, Impulse, Repulse]}}
---
name: A countered Precognitive Perception does not scry
rule: ruling
players:
  - {name: A, battlefield: [5 Island], hand: [Precognitive Perception], library: [Fog Bank, Impulse]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, choose: [Fog Bank]}
  - {by: A, cast: Precognitive Perception}
  - {by: B, cast: Counterspell, targets: [Precognitive Perception]}
  - {resolve: all}
  - {expect: {player: A, hand: [], library_top: [Fog Bank, Impulse]}}
---
name: A copy of Precognitive Perception was not cast and so does not scry
rule: ruling
players:
  - {name: A, battlefield: [7 Island], hand: [Precognitive Perception, Split Decision], library: [Fog Bank, Impulse, Repulse]}
  - {name: B}
script:
  - {by: A, cast: Precognitive Perception}
  - {by: A, cast: Split Decision, targets: [Precognitive Perception]}
  - {by: A, option: duplication}
  - {by: B, option: denial}
  - {by: A, choose: [Fog Bank]}
  - {resolve: 2}
  - {expect: {player: A, hand: [Fog Bank, Impulse, Repulse]}}
---
name: Pull from Tomorrow for nothing still discards
players:
  - {name: A, battlefield: [2 Island], hand: [Pull from Tomorrow, Impulse]}
  - {name: B}
script:
  - {by: A, cast: Pull from Tomorrow, x: 0}
  - {resolve: all}
  - {expect: {player: A, hand: [], graveyard: [Pull from Tomorrow, Impulse]}}
---
name: Repulse draws no card when its target has gone
players:
  - {name: A, battlefield: [6 Island], hand: [2 Repulse]}
  - {name: B, battlefield: [{token: Zombie}]}
script:
  - {by: A, cast: Repulse, targets: [Zombie]}
  - {by: A, cast: Repulse, targets: [Zombie]}
  - {resolve: all}
  - {expect: {player: A, hand: [Plains]}}
  - {expect: {player: B, hand: [], battlefield: []}}
---
name: Run Away Together needs two controllers and returns the one target that is left
rule: ruling
players:
  - {name: A, battlefield: [Fog Bank, 2 Island], hand: [Run Away Together]}
  - {name: B, battlefield: [Shivan Dragon, Dragon Egg, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Run Away Together, targets: [Shivan Dragon, Dragon Egg], refused: true}
  - {by: A, cast: Run Away Together, targets: [Shivan Dragon], refused: true}
  - {by: A, cast: Run Away Together, targets: [Fog Bank, Shivan Dragon]}
  - {by: B, cast: Lightning Bolt, targets: [Fog Bank]}
  - {resolve: all}
  - {expect: {player: A, hand: [], graveyard: [Fog Bank, Run Away Together]}}
  - {expect: {player: B, hand: [Shivan Dragon]}}
---
name: Sea Gate Oracle keeps one of two cards and buries the other
players:
  - {name: A, battlefield: [3 Island], hand: [Sea Gate Oracle], library: [Impulse, Repulse, Blaze], filler: 0}
  - {name: B}
script:
  - {by: A, choose: [Repulse]}
  - {by: A, cast: Sea Gate Oracle}
  - {resolve: all}
  - {expect: {player: A, hand: [Repulse], library_top: [Blaze, Impulse]}}
---
name: Sea Gate Oracle takes the last card of a library
rule: ruling
players:
  - {name: A, battlefield: [3 Island], hand: [Sea Gate Oracle], library: [Impulse], filler: 0}
  - {name: B}
script:
  - {by: A, cast: Sea Gate Oracle}
  - {resolve: all}
  - {expect: {player: A, lost: false, hand: [Impulse], library_size: 0}}
---
name: Split Decision's copy is its caster's and is not cast and keeps X
rule: ruling
players:
  - {name: A, battlefield: [5 Mountain], hand: [Blaze]}
  - {name: B, battlefield: [Murmuring Mystic, 2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Blaze, x: 4, targets: [B]}
  - {by: B, cast: Split Decision, targets: [Blaze]}
  - {by: B, option: duplication}
  - {by: A, option: abstain}
  - {by: A, option: denial}
  - {by: B, choose: [A]}
  - {resolve: 2}
  - {expect: {stack: 2, priority: A}}
  - {resolve: 1}
  - {expect: {player: A, life: 16}}
  - {resolve: 1}
  - {expect: {player: B, life: 16, count: {Bird Illusion: 1}, graveyard: [Split Decision]}}
  - {expect: {player: A, graveyard: [Blaze]}}
---
name: Split Decision's copy keeps the mode
rule: ruling
players:
  - {name: A, battlefield: [Greatsword, Kargan Dragonrider, 2 Mountain], hand: [Abrade]}
  - {name: B, battlefield: [Trusty Machete, 2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Abrade, mode: 2, targets: [Trusty Machete]}
  - {by: B, cast: Split Decision, targets: [Abrade]}
  - {by: B, option: duplication}
  - {by: A, option: duplication}
  - {by: B, option: 1}
  - {by: B, choose: [Kargan Dragonrider]}
  - {by: B, choose: [Greatsword]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Abrade, Greatsword]}}
---
name: Split Decision's copy may change one target and keep the other
rule: ruling
players:
  - {name: A, battlefield: [Llanowar Tribe, 2 Forest, 2 Island], hand: [Rabid Bite, Split Decision]}
  - {name: B, battlefield: [Kor Outfitter, Kor Duelist]}
script:
  - {by: A, activate: Forest}
  - {by: A, activate: Forest}
  - {by: A, cast: Rabid Bite, targets: [Llanowar Tribe, Kor Outfitter]}
  - {by: A, cast: Split Decision, targets: [Rabid Bite]}
  - {by: A, option: duplication}
  - {by: B, option: denial}
  - {by: A, choose: [Llanowar Tribe, Kor Duelist]}
  - {resolve: all}
  - {expect: {player: B, battlefield: []}}
---
name: Split Decision's copy keeps a target that is illegal for it when there is no other
rule: ruling
players:
  - {name: A, battlefield: [4 Swamp], hand: [Zombify], graveyard: [Gravewaker]}
  - {name: B, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Zombify, targets: [Gravewaker]}
  - {by: B, cast: Split Decision, targets: [Zombify]}
  - {by: B, option: duplication}
  - {by: A, option: denial}
  - {resolve: 2}
  - {expect: {card: Gravewaker, zone: graveyard}}
  - {resolve: 1}
  - {expect: {card: Gravewaker, zone: battlefield, controller: A}}
---
name: Split Decision's copy does not pay an additional cost again
rule: ruling
players:
  - {name: A, battlefield: [Gifted Aetherborn, Swamp], hand: [Village Rites]}
  - {name: B, battlefield: [Fog Bank, 2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Village Rites, pay: [Gifted Aetherborn]}
  - {by: B, cast: Split Decision, targets: [Village Rites]}
  - {by: B, option: duplication}
  - {by: A, option: denial}
  - {resolve: all}
  - {expect: {player: B, hand: [2 Plains], battlefield: [Fog Bank, 2 Island]}}
  - {expect: {player: A, hand: [2 Plains]}}
---
name: Split Decision cannot target a creature spell
players:
  - {name: A, battlefield: [Forest], hand: [Llanowar Elves]}
  - {name: B, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Llanowar Elves}
  - {by: B, cast: Split Decision, targets: [Llanowar Elves], refused: true}
---
name: Supreme Will counters a spell whose controller cannot pay three
players:
  - {name: A, battlefield: [3 Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [3 Island], hand: [Supreme Will]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Supreme Will, mode: 1, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
  - {expect: {player: A, graveyard: [Lightning Bolt]}}
---
name: Supreme Will lets through a spell whose controller pays and counters one who will not
players:
  - {name: A, battlefield: [5 Mountain, Llanowar Tribe], hand: [2 Lightning Bolt]}
  - {name: B, battlefield: [6 Island], hand: [2 Supreme Will]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Supreme Will, mode: 1, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Supreme Will, mode: 1, targets: [Lightning Bolt]}
  - {by: A, may: false}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {card: Llanowar Tribe, tapped: false}}
---
name: Supreme Will's second mode takes one of four cards
players:
  - {name: A, battlefield: [3 Island], hand: [Supreme Will], library: [Fog Bank, Impulse, Repulse, Counterspell, Blaze]}
  - {name: B}
script:
  - {by: A, cast: Supreme Will, mode: 2}
  - {by: A, choose: [Counterspell]}
  - {resolve: all}
  - {expect: {player: A, hand: [Counterspell], library_top: [Blaze]}}
---
name: Talrand's Invocation makes two flying Drakes
players:
  - {name: A, battlefield: [4 Island], hand: [Talrand's Invocation]}
  - {name: B}
script:
  - {by: A, cast: Talrand's Invocation}
  - {resolve: all}
  - {expect: {player: A, count: {Drake: 2}}}
  - {expect: {card: Drake, pt: 2/2, has: [flying]}}
---
name: Vow of Flight gives a creature size and flying and turns it away from the Vow's controller
players:
  - {name: A, battlefield: [3 Island], hand: [Vow of Flight]}
  - {name: B, battlefield: [Llanowar Tribe, Forest]}
script:
  - {by: A, cast: Vow of Flight, targets: [Forest], refused: true}
  - {by: A, cast: Vow of Flight, targets: [Llanowar Tribe]}
  - {by: B, attack: [[Llanowar Tribe, A]], refused: true}
  - {expect: {card: Llanowar Tribe, pt: 5/5, has: [flying]}}
---
name: A creature that has attacked is still goaded in its controller's extra turn
rule: ruling
players:
  - {name: A, battlefield: [2 Island], hand: [Jeering Homunculus]}
  - {name: B, battlefield: [Kargan Dragonrider, 4 Island], hand: [Plea for Power]}
script:
  - {by: A, choose: [Kargan Dragonrider]}
  - {by: A, cast: Jeering Homunculus}
  - {advance: main1, of: B}
  - {by: B, cast: Plea for Power}
  - {by: B, option: time}
  - {by: A, option: time}
  - {by: B, attack: [[Kargan Dragonrider, A]]}
  - {advance: upkeep}
  - {expect: {active: B}}
  - {by: B, attack: [], refused: true}
---
name: Nobody votes on a Split Decision whose target is countered in response
rule: ruling
players:
  - {name: A, battlefield: [Mountain, 2 Island], hand: [Lightning Bolt, Counterspell]}
  - {name: B, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, cast: Split Decision, targets: [Lightning Bolt]}
  - {by: A, cast: Counterspell, targets: [Lightning Bolt]}
  - {resolve: all}
  - {expect: {player: B, life: 20, graveyard: [Split Decision]}}
