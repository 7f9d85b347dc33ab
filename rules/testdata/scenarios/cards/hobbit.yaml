name: The Eagles return one creature that you own, and a Bird comes at the next upkeep
players:
  - {name: A, battlefield: [2 Plains, Grizzly Bears, Hill Giant], hand: [The Eagles Are Coming!]}
  - {name: B, battlefield: [Serra Angel, {card: Mind Control, attached_to: Hill Giant}]}
script:
  - {by: A, cast: The Eagles Are Coming!, targets: [Serra Angel], refused: true}
  - {by: A, cast: The Eagles Are Coming!, targets: [Grizzly Bears, Hill Giant], refused: true}
  - {by: A, cast: The Eagles Are Coming!, kicked: true, targets: [Hill Giant], refused: true}
  - {by: A, cast: The Eagles Are Coming!, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant], count: {Bird Soldier: 0}}}
  - {advance: upkeep, of: B}
  - {resolve: all}
  - {expect: {card: Bird Soldier, pt: 4/4, has: [flying], controller: A}}
  - {advance: main1, of: A}
  - {expect: {player: A, count: {Bird Soldier: 1}}}
---
name: Kicked, the Eagles count tokens but not a creature that died in response
players:
  - {name: A, battlefield: [6 Plains, Grizzly Bears, Hill Giant, {token: Beast}], hand: [The Eagles Are Coming!]}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, cast: The Eagles Are Coming!, kicked: true, targets: [Grizzly Bears, Hill Giant, Beast]}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - {advance: upkeep}
  - {resolve: all}
  - {expect: {player: A, hand: [Hill Giant], battlefield: [6 Plains, 2 Bird Soldier]}}
---
name: Lake-town Lookout recruits as it dies, with a Soldier only for a nonland card
players:
  - {name: A, battlefield: [{card: Lake-town Lookout, as: one}, {card: Lake-town Lookout, as: two}, 2 Mountain], hand: [2 Shock], library: [Forest, Hill Giant, Island]}
  - {name: B}
script:
  - {by: A, choose: [Forest]}
  - {by: A, cast: Shock, targets: [one]}
  - {resolve: all}
  - {expect: {player: A, count: {Human Soldier: 0}, hand: [Shock]}}
  - {by: A, cast: Shock, targets: [two]}
  - {resolve: all}
  - {expect: {player: A, count: {Human Soldier: 1}, hand: [], library_top: [Island]}}
---
name: Patient Instructor recruits as it enters, with a Soldier only for a nonland card
players:
  - {name: A, battlefield: [3 Plains, 3 Island], hand: [{card: Patient Instructor, as: one}, {card: Patient Instructor, as: two}], library: [Forest, Hill Giant]}
  - {name: B}
script:
  - {by: A, choose: [Forest]}
  - {by: A, cast: one}
  - {resolve: all}
  - {expect: {player: A, count: {Human Soldier: 0}, graveyard: [Forest]}}
  - {by: A, cast: two}
  - {resolve: all}
  - {expect: {player: A, count: {Human Soldier: 1}, graveyard: [Forest, Hill Giant]}}
  - {expect: {card: one, has: [vigilance]}}
---
name: Magnificent End costs two at a tapped creature and five at another
players:
  - {name: A, battlefield: [7 Plains], hand: [3 Magnificent End]}
  - {name: B, battlefield: [{card: Ordinary Bear, tapped: true}, Hill Giant, Serra Angel]}
script:
  - {by: A, cast: Magnificent End, targets: [Hill Giant]}
  - {by: A, cast: Magnificent End, targets: [Serra Angel], refused: true}
  - {by: A, cast: Magnificent End, targets: [Ordinary Bear]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Serra Angel]}}
---
name: Elrond draws once a turn for a creature's ability, a mana ability too
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", Llanowar Elves, Desolation Prowler, Trusty Machete, 2 Island]}
  - {name: B, battlefield: [Llanowar Tribe]}
script:
  - {by: A, activate: Trusty Machete, targets: ["Elrond, Moon-Reader"]}
  - {by: B, activate: Llanowar Tribe}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
  - {by: A, activate: Llanowar Elves}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {by: A, activate: Desolation Prowler}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {advance: upkeep, of: B}
  - {by: A, activate: Desolation Prowler}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Elrond exiles two other nonland permanents until the end step, and a token stays gone
players:
  - {name: A, battlefield: ["Elrond, Moon-Reader", 7 Island, {card: Elvish Visionary, counters: {"+1/+1": 1}}, {token: Beast}]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Island], refused: true}
  - {by: A, activate: "Elrond, Moon-Reader", targets: ["Elrond, Moon-Reader"], refused: true}
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Hill Giant], refused: true}
  - {by: A, activate: "Elrond, Moon-Reader", targets: [Elvish Visionary, Beast]}
  - {resolve: all}
  - {expect: {player: A, exile: [Elvish Visionary], hand_size: 1}}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, battlefield: ["Elrond, Moon-Reader", 7 Island, Elvish Visionary], hand_size: 2}}
  - {expect: {card: Elvish Visionary, pt: 1/1}}
---
name: Elvenking's Harper makes a creature unblockable for the turn
players:
  - {name: A, battlefield: [Elvenking's Harper, Hill Giant, 5 Island]}
  - {name: B, battlefield: [Ordinary Bear]}
script:
  - {by: A, activate: Elvenking's Harper, targets: [Hill Giant]}
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, block: [[Ordinary Bear, Hill Giant]], refused: true}
  - {by: B, block: []}
  - {advance: main1, of: A}
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, block: [[Ordinary Bear, Hill Giant]]}
---
name: Ward counters an opponent's spell unless they pay, and lets its controller's through
rule: "702.21a"
players:
  - {name: A, battlefield: [Lake-town Mariners, Forest], hand: [Giant Growth]}
  - {name: B, battlefield: [4 Mountain], hand: [2 Shock]}
script:
  - {by: A, cast: Giant Growth, targets: [Lake-town Mariners]}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {by: B, cast: Shock, targets: [Lake-town Mariners]}
  - {resolve: all}
  - {by: B, cast: Shock, targets: [Lake-town Mariners]}
  - {resolve: all}
  - {expect: {card: Lake-town Mariners, damage: 2, pt: 9/8, has: [vigilance]}}
  - {expect: {player: B, graveyard: [2 Shock]}}
---
name: Gone Fishing flickers two, and then only the Mariners can be cast, at their own speed
rule: "715.3d"
players:
  - {name: A, battlefield: [14 Island, {card: Forest, tapped: true}, Elvish Visionary], hand: [Lake-town Mariners]}
  - {name: B}
script:
  - {by: A, cast: Gone Fishing, targets: [Forest], refused: true}
  - {by: A, cast: Gone Fishing, targets: [Forest, Elvish Visionary]}
  - {resolve: all}
  - {expect: {player: A, exile: [Lake-town Mariners], hand: [Plains]}}
  - {expect: {card: Forest, tapped: false}}
  - {by: A, cast: Gone Fishing, targets: [Forest, Elvish Visionary], refused: true}
  - {advance: upkeep, of: A}
  - {by: A, cast: Lake-town Mariners, refused: true}
  - {advance: main1}
  - {by: A, cast: Lake-town Mariners}
  - {resolve: all}
  - {expect: {card: Lake-town Mariners, zone: battlefield}}
---
name: Mirkwood Meditator may become 4/2 under its counters when a land of yours enters
players:
  - {name: A, battlefield: [{card: Mirkwood Meditator, counters: {"+1/+1": 1}}], hand: [Evolving Wilds]}
  - {name: B, hand: [Forest]}
script:
  - {by: A, may: false}
  - {by: A, play: Evolving Wilds}
  - {resolve: all}
  - {expect: {card: Mirkwood Meditator, pt: 3/5}}
  - {by: A, activate: Evolving Wilds}
  - {resolve: all}
  - {expect: {card: Mirkwood Meditator, pt: 5/3}}
  - {advance: main1, of: B}
  - {by: B, play: Forest}
  - {expect: {stack: 0}}
  - {expect: {card: Mirkwood Meditator, pt: 3/5}}
---
name: Plunder the Trollshaws draws one, and two by flashback
players:
  - {name: A, battlefield: [6 Island], hand: [Plunder the Trollshaws]}
  - {name: B}
script:
  - {by: A, cast: Plunder the Trollshaws}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {by: A, cast: Plunder the Trollshaws}
  - {resolve: all}
  - {expect: {player: A, hand_size: 3, exile: [Plunder the Trollshaws]}}
---
name: Desolation Prowler grows once in each turn
players:
  - {name: A, battlefield: [Desolation Prowler]}
  - {name: B}
script:
  - {by: A, activate: Desolation Prowler}
  - {by: A, activate: Desolation Prowler, refused: true}
  - {resolve: all}
  - {expect: {card: Desolation Prowler, pt: 4/4}}
  - {advance: upkeep, of: B}
  - {by: A, activate: Desolation Prowler}
  - {resolve: all}
  - {expect: {card: Desolation Prowler, pt: 4/4}}
  - {expect: {player: A, life: 16}}
---
name: Gnashing of Teeth shrinks a creature, and exiles it if it dies this turn
players:
  - {name: A, battlefield: [3 Swamp, Mountain], hand: [Gnashing of Teeth, Shock]}
  - {name: B, battlefield: [Carnage Tyrant, {card: Maalfeld Twins, counters: {"+1/+1": 2}}]}
script:
  - {by: A, cast: Gnashing of Teeth, mode: 1, targets: [Maalfeld Twins]}
  - {resolve: all}
  - {expect: {card: Maalfeld Twins, pt: 1/1}}
  - {by: A, cast: Shock, targets: [Maalfeld Twins]}
  - {resolve: all}
  - {expect: {player: B, exile: [Maalfeld Twins], battlefield: [Carnage Tyrant]}}
---
name: Gnashing of Teeth shrinks one player's creatures, which die as usual
players:
  - {name: A, battlefield: [3 Swamp, Llanowar Elves], hand: [Gnashing of Teeth]}
  - {name: B, battlefield: [Carnage Tyrant, Doomed Dissenter]}
script:
  - {by: A, cast: Gnashing of Teeth, mode: 2, targets: [B]}
  - {resolve: all}
  - {expect: {card: Carnage Tyrant, pt: 6/5}}
  - {expect: {card: Zombie, pt: 2/2}}
  - {expect: {card: Llanowar Elves, pt: 1/1}}
---
name: The Master of Lake-town mills whoever loses life, and draws for each full graveyard
players:
  - {name: A, battlefield: [The Master of Lake-town, Desolation Prowler, 2 Mountain], hand: [Lightning Bolt, Shock], graveyard: [2 Forest]}
  - {name: B, graveyard: [4 Forest]}
  - {name: C, graveyard: [6 Forest]}
script:
  - {expect: {card: The Master of Lake-town, has: [deathtouch]}}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: A, activate: Desolation Prowler}
  - {resolve: all}
  - {expect: {player: A, library_size: 18}}
  - {expect: {player: B, library_size: 17}}
  - {by: A, cast: Shock, targets: [The Master of Lake-town]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Ravening Warg needs a creature of power 4 as it attacks, and not after
players:
  - {name: A, battlefield: [Ravening Warg, Ordinary Bear]}
  - {name: B, battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {by: A, attack: [[Ravening Warg, B]]}
  - {by: B, cast: Doom Blade, targets: [Ordinary Bear]}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {advance: main1, of: A}
  - {by: A, attack: [[Ravening Warg, B]]}
  - {expect: {stack: 0}}
  - {expect: {card: Ravening Warg, has: [deathtouch]}}
---
name: Rhovanion Rampager eats a creature for its power, and amasses its own last power
players:
  - {name: A, battlefield: [Rhovanion Rampager, Ordinary Bear, 3 Swamp], hand: [Bilbo's Deadly Slice]}
  - {name: B}
script:
  - {by: A, attack: [[Rhovanion Rampager, B]]}
  - {resolve: all}
  - {expect: {card: Rhovanion Rampager, pt: 7/6}}
  - {expect: {player: A, graveyard: [Ordinary Bear]}}
  - {by: A, cast: Bilbo's Deadly Slice, targets: [Rhovanion Rampager]}
  - {resolve: all}
  - {expect: {card: Goblin Army, pt: 7/7}}
---
name: Rhovanion Rampager cannot eat itself
players:
  - {name: A, battlefield: [Rhovanion Rampager]}
  - {name: B}
script:
  - {by: A, attack: [[Rhovanion Rampager, B]]}
  - {resolve: all}
  - {expect: {card: Rhovanion Rampager, pt: 3/2, attacking: true}}
---
name: Rhovanion Rampager need not eat
players:
  - {name: A, battlefield: [Rhovanion Rampager, Hill Giant]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, attack: [[Rhovanion Rampager, B]]}
  - {resolve: all}
  - {expect: {card: Rhovanion Rampager, pt: 3/2}}
  - {expect: {player: A, graveyard: []}}
---
name: Rhovanion Rampager amasses the power that it had shrunk to
rule: "608.2h"
players:
  - {name: A, battlefield: [Rhovanion Rampager, The Great Goblin]}
  - {name: B, battlefield: ["Vilis, Broker of Blood", 3 Swamp]}
script:
  - {by: B, activate: "Vilis, Broker of Blood", targets: [Rhovanion Rampager]}
  - {by: B, activate: "Vilis, Broker of Blood", targets: [Rhovanion Rampager]}
  - {resolve: all}
  - {expect: {card: Goblin Army, pt: 1/1}}
  - {expect: {player: B, life: 14}}
---
name: Each kind of amass adds to the Army that you have
rule: "701.47a"
players:
  - {name: A, battlefield: [{token: Goblin Army, counters: {"+1/+1": 1}}, Bothersome Noisemaker, Rhovanion Rampager, Fearsome Goblin Pair, 4 Mountain], hand: [Goblin-town Flunkies, 2 Shock]}
  - {name: B}
script:
  - {by: A, cast: Goblin-town Flunkies}
  - {resolve: all}
  - {expect: {card: Goblin Army, pt: 2/2}}
  - {expect: {card: Goblin-town Flunkies, has: [haste]}}
  - {by: A, cast: Shock, targets: [Rhovanion Rampager]}
  - {resolve: all}
  - {expect: {card: Goblin Army, pt: 6/6}}
  - {by: A, cast: Shock, targets: [Fearsome Goblin Pair]}
  - {resolve: all}
  - {expect: {card: Goblin Army, pt: 11/11}}
  - {expect: {player: A, count: {Goblin Army: 1}}}
---
name: Bothersome Noisemaker makes its own Army, whatever an opponent has or casts
players:
  - {name: A, battlefield: [Bothersome Noisemaker, Swamp], hand: [Dark Ritual]}
  - {name: B, battlefield: [{token: Goblin Army, as: theirs, counters: {"+1/+1": 3}}, Swamp], hand: [Dark Ritual]}
script:
  - {by: A, cast: Dark Ritual}
  - {by: B, cast: Dark Ritual}
  - {expect: {stack: 3}}
  - {resolve: all}
  - {expect: {player: A, count: {Goblin Army: 1}}}
  - {expect: {card: theirs, pt: 3/3}}
---
name: Goblin-town Flunkies and Fearsome Goblin Pair each make an Army
players:
  - {name: A, battlefield: [3 Mountain], hand: [Goblin-town Flunkies, Shock]}
  - {name: B, battlefield: [Fearsome Goblin Pair]}
script:
  - {by: A, cast: Goblin-town Flunkies}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [Fearsome Goblin Pair]}
  - {resolve: all}
  - {expect: {player: A, count: {Goblin Army: 1}}}
  - {expect: {player: B, battlefield: [Goblin Army]}}
---
name: Dwarven Mauler lowers only equip costs that target it
players:
  - {name: A, battlefield: [Dwarven Mauler, Grizzly Bears, Greatsword, Trusty Machete, Mountain]}
  - {name: B}
script:
  - {by: A, activate: Greatsword, targets: [Grizzly Bears], refused: true}
  - {by: A, activate: Trusty Machete, targets: [Dwarven Mauler]}
  - {resolve: all}
  - {expect: {card: Mountain, tapped: false}}
  - {by: A, activate: Greatsword, targets: [Dwarven Mauler]}
  - {resolve: all}
  - {expect: {card: Dwarven Mauler, pt: 7/2}}
---
name: Gundabad Opportunist lets you play the top card through your next turn
players:
  - {name: A, battlefield: [4 Mountain], hand: [Gundabad Opportunist], library: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Gundabad Opportunist}
  - {resolve: all}
  - {expect: {player: A, exile: [Shock]}}
  - {advance: end, of: A}
  - {advance: end, of: A}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, graveyard: [Shock]}}
---
name: Pinecone Strike takes either mode, and its second only an artifact token
players:
  - {name: A, battlefield: [4 Mountain], hand: [2 Pinecone Strike]}
  - {name: B, battlefield: [Doomed Dissenter, Greatsword, {token: Treasure}, {token: Beast}]}
script:
  - {by: A, cast: Pinecone Strike, mode: 2, targets: [Greatsword], refused: true}
  - {by: A, cast: Pinecone Strike, mode: 2, targets: [Beast], refused: true}
  - {by: A, cast: Pinecone Strike, mode: 2, targets: [Treasure]}
  - {by: A, cast: Pinecone Strike, mode: 1, targets: [Doomed Dissenter]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Greatsword, Beast], exile: [Doomed Dissenter]}}
---
name: Pinecone Strike takes both modes
players:
  - {name: A, battlefield: [2 Mountain], hand: [Pinecone Strike]}
  - {name: B, battlefield: [Hill Giant, Greatsword, {token: Treasure}]}
script:
  - {by: A, cast: Pinecone Strike, mode: [1, 2], targets: [Hill Giant, Greatsword], refused: true}
  - {by: A, cast: Pinecone Strike, mode: [1, 2], targets: [Hill Giant, Treasure]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Greatsword], exile: [Hill Giant]}}
---
name: Smaug's Fury gives power, reach and first strike
players:
  - {name: A, battlefield: [2 Mountain, Grizzly Bears], hand: [Smaug's Fury]}
  - {name: B}
script:
  - {by: A, cast: Smaug's Fury, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/2, has: [reach, first strike]}}
---
name: Snowslope Hunter sacrifices another creature or an artifact, once in each of your turns
players:
  - {name: A, battlefield: [Snowslope Hunter, Grizzly Bears, Greatsword], library: [Forest]}
  - {name: B}
script:
  - {by: A, activate: Snowslope Hunter, pay: [Snowslope Hunter], refused: true}
  - {by: A, activate: Snowslope Hunter, pay: [Greatsword]}
  - {resolve: all}
  - {by: A, activate: Snowslope Hunter, pay: [Grizzly Bears], refused: true}
  - {by: A, play: Forest}
  - {expect: {player: A, graveyard: [Greatsword], exile: []}}
  - {advance: upkeep, of: B}
  - {by: A, activate: Snowslope Hunter, pay: [Grizzly Bears], refused: true}
---
name: The Notary Hobbits make two copies that make none, and each taps for every Halfling
players:
  - {name: A, battlefield: [5 Forest, Took Reaper], hand: [The Notary Hobbits]}
  - {name: B}
script:
  - {by: A, cast: The Notary Hobbits}
  - {resolve: 2}
  - {expect: {stack: 0}}
  - {expect: {player: A, count: {The Notary Hobbits: 1, Halfling Advisor: 2}}}
  - {advance: main1, of: A}
  - {by: A, activate: The Notary Hobbits}
  - {expect: {player: A, mana: CCCC}}
  - {by: A, activate: Halfling Advisor}
  - {expect: {player: A, mana: CCCCCCCC}}
---
name: Warg Tactics destroys a flier, or strengthens and shelters a creature of yours
players:
  - {name: A, battlefield: [4 Forest, Grizzly Bears], hand: [2 Warg Tactics]}
  - {name: B, battlefield: [Serra Angel, Hill Giant]}
script:
  - {by: A, cast: Warg Tactics, mode: 1, targets: [Hill Giant], refused: true}
  - {by: A, cast: Warg Tactics, mode: 2, targets: [Hill Giant], refused: true}
  - {by: A, cast: Warg Tactics, mode: 1, targets: [Serra Angel]}
  - {by: A, cast: Warg Tactics, mode: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Serra Angel]}}
  - {expect: {card: Grizzly Bears, pt: 3/3, has: [trample, hexproof]}}
---
name: Bard the Bowman triggers on your second card of any turn, and on no other
active: B
players:
  - {name: A, battlefield: [Bard the Bowman, Grizzly Bears, 5 Island], hand: [Precognitive Perception]}
  - {name: B, battlefield: [2 Swamp], hand: [Night's Whisper]}
script:
  - {by: B, cast: Night's Whisper}
  - {resolve: 1}
  - {expect: {stack: 0}}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Precognitive Perception}
  - {resolve: 1}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3, has: [lifelink]}}
  - {expect: {card: Bard the Bowman, has: [reach]}}
---
name: The draw step's card is Bard the Bowman's first
step: upkeep
players:
  - {name: A, battlefield: [Bard the Bowman, Island], hand: [Birthday Escape]}
  - {name: B}
script:
  - {advance: main1}
  - {expect: {card: Bard the Bowman, pt: 1/3}}
  - {by: A, cast: Birthday Escape}
  - {resolve: all}
  - {expect: {card: Bard the Bowman, pt: 2/4}}
---
name: Dáin's Company finds a Dwarf or an Equipment among four, and has lifelink beside another Dwarf
players:
  - {name: A, battlefield: [2 Mountain, Plains], hand: [Dáin's Company], library: [Hill Giant, Greatsword, Dwarven Mauler, Shock, Island]}
  - {name: B, battlefield: [Mirrormere Guardian]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: [Dwarven Mauler]}
  - {by: A, cast: Dáin's Company}
  - {resolve: all}
  - {expect: {player: A, hand: [Dwarven Mauler], library_top: [Island]}}
  - {expect: {card: Dáin's Company, lacks: [lifelink]}}
  - {by: A, cast: Dwarven Mauler}
  - {resolve: all}
  - {expect: {card: Dáin's Company, has: [lifelink]}}
---
name: Duskwatch Hunter gives a counter, and no token can block it
players:
  - {name: A, battlefield: [3 Forest, Concordant Crossroads], hand: [Duskwatch Hunter]}
  - {name: B, battlefield: [{token: Beast}, Grizzly Bears]}
script:
  - {by: A, choose: [Duskwatch Hunter]}
  - {by: A, cast: Duskwatch Hunter}
  - {resolve: all}
  - {expect: {card: Duskwatch Hunter, pt: 4/2}}
  - {by: A, attack: [[Duskwatch Hunter, B]]}
  - {by: B, block: [[Beast, Duskwatch Hunter]], refused: true}
  - {by: B, block: [[Grizzly Bears, Duskwatch Hunter]]}
---
name: Dwalin hones your Equipment as he enters and attacks, and the counters go with it
rule: "122.1j"
players:
  - {name: A, battlefield: [4 Plains, Grizzly Bears, {card: Trusty Machete, attached_to: Grizzly Bears}, Concordant Crossroads], hand: ["Dwalin, Weaponmaster"]}
  - {name: B, battlefield: [Greatsword]}
script:
  - {by: A, cast: "Dwalin, Weaponmaster"}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/3}}
  - {by: A, activate: Trusty Machete, targets: ["Dwalin, Weaponmaster"]}
  - {resolve: all}
  - {by: A, attack: [["Dwalin, Weaponmaster", B]]}
  - {resolve: all}
  - {expect: {card: "Dwalin, Weaponmaster", pt: 6/2, has: [first strike]}}
  - {expect: {card: Grizzly Bears, pt: 2/2}}
  - {expect: {card: Trusty Machete, counters: {hone: 2}}}
  - {expect: {card: Greatsword, counters: {hone: 0}}}
---
name: Eagle's Rescue enchants a creature
players:
  - {name: A, battlefield: [2 Plains, 2 Island, Hill Giant], hand: [Eagle's Rescue]}
  - {name: B}
script:
  - {by: A, cast: Eagle's Rescue, targets: [Island], refused: true}
  - {by: A, cast: Eagle's Rescue, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 5/5, has: [flying]}}
---
name: Eagle's Rescue returns as a sorcery to a creature of yours with power 1 or less
step: draw
players:
  - {name: A, battlefield: [4 Island, Grizzly Bears, Lake-town Lookout], graveyard: [Eagle's Rescue]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: Eagle's Rescue, targets: [Lake-town Lookout], refused: true}
  - {advance: main1}
  - {by: A, activate: Eagle's Rescue, targets: [Grizzly Bears], refused: true}
  - {by: A, activate: Eagle's Rescue, targets: [Llanowar Elves], refused: true}
  - {by: A, activate: Eagle's Rescue, targets: [Lake-town Lookout]}
  - {resolve: all}
  - {expect: {card: Eagle's Rescue, attached_to: Lake-town Lookout}}
  - {expect: {card: Lake-town Lookout, pt: 3/3}}
---
name: Eagle's Rescue stays in the graveyard if its target grows
players:
  - {name: A, battlefield: [4 Island, Lake-town Lookout], graveyard: [Eagle's Rescue]}
  - {name: B, battlefield: [Forest], hand: [Giant Growth]}
script:
  - {by: A, activate: Eagle's Rescue, targets: [Lake-town Lookout]}
  - {by: B, cast: Giant Growth, targets: [Lake-town Lookout]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Eagle's Rescue]}}
---
name: The Great Goblin deals 2 for each Goblin, Orc or Army that you put counters on
players:
  - {name: A, battlefield: [The Great Goblin, Uruk-hai Berserker, Grizzly Bears, Ajani Goldmane]}
  - {name: B, battlefield: [Golgari Guildmage, 5 Forest]}
script:
  - {by: A, activate: Ajani Goldmane, ability: 2}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
  - {by: B, activate: Golgari Guildmage, ability: 2, targets: [The Great Goblin]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: The Great Goblin exiles a card for another Goblin's death, even as he dies too
rule: "603.10a"
active: B
players:
  - {name: A, battlefield: [{card: The Great Goblin, damage: 1}, Goblin Motivator, Llanowar Elves, Mountain], library: [Shock]}
  - {name: B, battlefield: [3 Swamp], hand: [Gnashing of Teeth]}
script:
  - {by: B, cast: Gnashing of Teeth, mode: 2, targets: [A]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Mountain], exile: [Shock]}}
  - {by: A, cast: Shock, targets: [B]}
---
name: Mirkwood Nurturer grows only if it returns something, a token too
players:
  - {name: A, battlefield: [6 Forest, {token: Treasure}], hand: [{card: Mirkwood Nurturer, as: one}, {card: Mirkwood Nurturer, as: two}]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, cast: one}
  - {resolve: all}
  - {expect: {card: one, pt: 3/2}}
  - {by: A, choose: [Treasure]}
  - {by: A, cast: two}
  - {resolve: all}
  - {expect: {card: two, pt: 4/3}}
  - {expect: {player: A, count: {Treasure: 0}}}
