name: A shield against a chosen spell stops only that
players:
  - {name: A, hand: [Lightning Bolt, Shock], battlefield: [2 Mountain]}
  - {name: B, battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {by: B, choose: [Shock]}
  - {by: B, activate: "Circle of Protection: Red"}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: A source that has left can be chosen by its ability
players:
  - {name: A, battlefield: [Mogg Fanatic]}
  - {name: B, battlefield: ["Circle of Protection: Red", Plains]}
script:
  - {by: A, activate: Mogg Fanatic, targets: [B]}
  - {by: B, activate: "Circle of Protection: Red"}
  - {resolve: all}
  - {expect: {player: B, life: 20}}
---
name: The next time is all the damage that is dealt at once
players:
  - {name: A, hand: [Pyroclasm], battlefield: [2 Mountain]}
  - {name: B, battlefield: [Pilgrim of Justice, Grizzly Bears, Llanowar Elves, Plains]}
script:
  - {by: A, cast: Pyroclasm}
  - {by: B, activate: Pilgrim of Justice}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, damage: 0}}
  - {expect: {card: Llanowar Elves, zone: battlefield}}
---
name: Phantom Centaur loses one counter to two blockers
players:
  - {name: A, battlefield: [{card: Phantom Centaur, counters: {"+1/+1": 3}}]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, attack: [[Phantom Centaur, B]]}
  - {by: B, block: [[Grizzly Bears, Phantom Centaur], [Hill Giant, Phantom Centaur]]}
  - {advance: main2}
  - {expect: {card: Phantom Centaur, counters: {"+1/+1": 2}}}
---
name: Test of Faith gives a counter for each damage prevented
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Plains, Mountain], hand: [Test of Faith, Shock]}
  - {name: B}
script:
  - {by: A, cast: Test of Faith, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4, damage: 0}}
---
name: Embolden divides its shield
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Plains, 2 Mountain], hand: [Embolden, 2 Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Embolden, targets: [Grizzly Bears, B], divide: [3, 1]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, damage: 0}}
  - {expect: {player: B, life: 18}}
---
name: Kicked, Urza's Rage cannot be prevented
players:
  - {name: A, battlefield: [9 Mountain, 3 Mountain], hand: [Urza's Rage]}
  - {name: B, hand: [Healing Salve], battlefield: [Plains]}
script:
  - {by: A, cast: Urza's Rage, targets: [B], kicked: true}
  - {by: B, cast: Healing Salve, targets: [B], mode: 2}
  - {resolve: all}
  - {expect: {player: B, life: 10}}
---
name: Questing Beast gets through a fog
players:
  - {name: A, battlefield: [Questing Beast]}
  - {name: B, hand: [Fog], battlefield: [Forest]}
script:
  - {by: A, attack: [[Questing Beast, B]]}
  - {by: B, cast: Fog}
  - {advance: main2}
  - {expect: {player: B, life: 16}}
---
name: Razor Rings gains the excess
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B, hand: [Razor Rings], battlefield: [2 Plains]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, cast: Razor Rings, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 22}}
---
name: Bloodletter of Aclazotz doubles lost life
players:
  - {name: A, battlefield: [Bloodletter of Aclazotz, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 14}}
---
name: Delney, Streetwise Lookout doubles a small creature's trigger
players:
  - {name: A, battlefield: ["Delney, Streetwise Lookout", 2 Forest], hand: [Elvish Visionary]}
  - {name: B}
script:
  - {by: A, cast: Elvish Visionary}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
---
name: Twilight Shepherd returns only what died this turn
players:
  - {name: A, battlefield: [Grizzly Bears, Mountain, 6 Plains], graveyard: [Hill Giant], hand: [Twilight Shepherd, Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Twilight Shepherd}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
---
name: Archfiend's Vessel knows that it came from the graveyard
players:
  - {name: A, graveyard: [Archfiend's Vessel], hand: [Zombify], battlefield: [4 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Zombify, targets: [Archfiend's Vessel]}
  - {resolve: all}
  - {expect: {player: A, count: {Demon: 1}}}
---
name: Archivist of Oghma sees a search
players:
  - {name: A, battlefield: [Evolving Wilds]}
  - {name: B, battlefield: [Archivist of Oghma]}
script:
  - {by: A, choose: []}
  - {by: A, activate: Evolving Wilds}
  - {resolve: all}
  - {expect: {player: B, life: 21}}
---
name: Faramir, Field Commander sees another bearer chosen
players:
  - {name: A, battlefield: ["Faramir, Field Commander", Grizzly Bears, Island], hand: [Birthday Escape]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Birthday Escape}
  - {resolve: all}
  - {expect: {player: A, count: {Human Soldier: 1}}}
---
name: Celeborn the Wise counts the cards that were looked at
players:
  - {name: A, battlefield: [Celeborn the Wise, Island], hand: [Preordain], library: [Grizzly Bears], filler: 0}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, cast: Preordain}
  - {resolve: all}
  - {expect: {card: Celeborn the Wise, pt: 4/4}}
---
name: Mystic Sanctuary does nothing if it enters tapped
players:
  - {name: A, hand: [Mystic Sanctuary], graveyard: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, play: Mystic Sanctuary}
  - {expect: {stack: 0}}
---
name: Midnight Clock strikes at twelve
players:
  - {name: A, battlefield: [{card: Midnight Clock, counters: {hour: 11}}, 3 Island]}
  - {name: B}
script:
  - {by: A, activate: Midnight Clock, ability: 2}
  - {resolve: all}
  - {expect: {player: A, hand_size: 7}}
---
name: Foray of Orcs reads the amassed Army's power
players:
  - {name: A, hand: [Foray of Orcs], battlefield: [4 Mountain]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, cast: Foray of Orcs}
  - {resolve: all}
  - {expect: {card: Hill Giant, damage: 2}}
---
name: Skemfar Shadowsage counts the largest tribe
players:
  - {name: A, battlefield: [2 Llanowar Elves, Grizzly Bears, 4 Swamp], hand: [Skemfar Shadowsage]}
  - {name: B}
script:
  - {by: A, option: 2}
  - {by: A, cast: Skemfar Shadowsage}
  - {resolve: all}
  - {expect: {player: A, life: 23}}
---
name: Urza's Saga finds only a cost of nothing or one generic mana
players:
  - {name: A, battlefield: [{card: Urza's Saga, counters: {lore: 2}}], library: [Grizzly Bears, Seat of the Synod, Sol Ring]}
  - {name: B}
script:
  - {by: A, choose: [Seat of the Synod]}
  - {by: A, choose: [Sol Ring]}
  - {advance: main1, of: A}
  - {resolve: all}
  - {expect: {card: Sol Ring, zone: battlefield}}
---
name: Edgewall Innkeeper sees a creature with an Adventure
players:
  - {name: A, battlefield: [Edgewall Innkeeper, 5 Forest], hand: [Lovestruck Beast, Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {by: A, cast: Lovestruck Beast}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Blazing Salvo lets the controller take the damage
players:
  - {name: A, hand: [Blazing Salvo], battlefield: [Mountain]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Blazing Salvo, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: B, life: 15, battlefield: [Grizzly Bears]}}
---
name: With Moonlight Hunt the Wolves bite the target, not themselves
players:
  - {name: A, battlefield: [Timberpack Wolf, 2 Forest], hand: [Moonlight Hunt]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Moonlight Hunt, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {card: Timberpack Wolf, zone: battlefield}}
---
name: Declining the top of the library, Sweep Away returns the attacker
players:
  - {name: A, battlefield: [Grizzly Bears, 3 Island], hand: [Sweep Away]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: A, may: false}
  - {by: A, cast: Sweep Away, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: hand}}
---
name: Prized Amalgam follows a creature out of the graveyard
players:
  - {name: A, hand: [Zombify], graveyard: [Prized Amalgam, Grizzly Bears], battlefield: [4 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Zombify, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Prized Amalgam, zone: battlefield}}
---
name: Kicked, Scorching Lava exiles the creature that it kills
players:
  - {name: A, battlefield: [Mountain, 2 Mountain], hand: [Scorching Lava]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Scorching Lava, targets: [Grizzly Bears], with: [kicker]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
---
name: Cellar Door mills from the bottom
players:
  - {name: A, battlefield: [Cellar Door, 3 Swamp]}
  - {name: B, library: [Island, Craw Wurm], filler: 0}
script:
  - {by: A, activate: Cellar Door, targets: [B]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: graveyard}}
  - {expect: {player: A, count: {Zombie: 1}}}
---
name: Hoarder's Greed repeats once for one won clash
players:
  - {name: A, hand: [Hoarder's Greed], library: [Island, Island, Craw Wurm, Island, Island], battlefield: [4 Swamp]}
  - {name: B, library: [Island]}
script:
  - {by: A, may: false}
  - {by: B, may: false}
  - {by: A, may: false}
  - {by: B, may: false}
  - {by: A, cast: Hoarder's Greed}
  - {resolve: all}
  - {expect: {player: A, life: 16}}
---
name: Bound by Moonsilver keeps a creature from transforming
players:
  - {name: A, battlefield: [Order of the Mirror, 4 Plains, {card: Bound by Moonsilver, attached_to: Order of the Mirror}]}
  - {name: B}
script:
  - {by: A, activate: Order of the Mirror}
  - {resolve: all}
  - {expect: {card: Order of the Mirror, pt: 2/1}}
---
name: Thousand-Year Elixir lets a new creature tap, but not attack
players:
  - {name: A, battlefield: [Thousand-Year Elixir, 3 Island], hand: [Prodigal Sorcerer]}
  - {name: B}
script:
  - {by: A, cast: Prodigal Sorcerer}
  - {resolve: all}
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
---
name: Elesh Norn, Mother of Machines silences only opponents' permanents
players:
  - {name: A, battlefield: [Soul Warden, 2 Forest], hand: [Elvish Visionary]}
  - {name: B, battlefield: ["Elesh Norn, Mother of Machines", Essence Warden]}
script:
  - {by: A, cast: Elvish Visionary}
  - {resolve: all}
  - {expect: {player: A, life: 20, hand: []}}
  - {expect: {player: B, life: 22}}
---
name: Swell of Courage reinforces by X
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Plains], hand: [Swell of Courage]}
  - {name: B}
script:
  - {by: A, activate: Swell of Courage, targets: [Grizzly Bears], x: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
---
name: Daredevil Dragster notes that it attacked
players:
  - {name: A, battlefield: [Daredevil Dragster, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: Daredevil Dragster, pay: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Daredevil Dragster, B]]}
  - {advance: main2}
  - {expect: {card: Daredevil Dragster, counters: {velocity: 1}}}
---
name: Drown in the Loch needs a full enough graveyard
players:
  - {name: A, battlefield: [2 Island, 2 Swamp], hand: [Drown in the Loch]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant], graveyard: [Island, Swamp]}
script:
  - {by: A, cast: Drown in the Loch, targets: [Hill Giant], mode: 2, refused: true}
  - {by: A, cast: Drown in the Loch, targets: [Grizzly Bears], mode: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Dream Cache puts two cards back
players:
  - {name: A, hand: [Dream Cache], library: [Grizzly Bears, Hill Giant, Craw Wurm], battlefield: [3 Island]}
  - {name: B}
script:
  - {by: A, choose: [Grizzly Bears, Hill Giant]}
  - {by: A, option: Top}
  - {by: A, cast: Dream Cache}
  - {resolve: all}
  - {expect: {player: A, hand: [Craw Wurm]}}
---
name: Sakashima the Impostor can return itself as a copy
players:
  - {name: A, battlefield: [4 Island, 4 Island], hand: [Sakashima the Impostor]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Sakashima the Impostor}
  - {resolve: all}
  - {by: A, activate: Sakashima the Impostor}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Sakashima the Impostor, zone: hand}}
---
name: Naga Fleshcrafter makes the others copies of the target
players:
  - {name: A, battlefield: [Grizzly Bears, Llanowar Elves, 3 Island], graveyard: [Naga Fleshcrafter]}
  - {name: B}
script:
  - {by: A, activate: Naga Fleshcrafter, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, pt: 2/2}}
---
name: Teferi's Protection holds your life total
players:
  - {name: A, hand: [Teferi's Protection], battlefield: [3 Plains]}
  - {name: B, hand: [Flame Rift], battlefield: [2 Mountain]}
script:
  - {by: A, cast: Teferi's Protection}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, cast: Flame Rift}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
  - {expect: {player: B, life: 16}}
---
name: Feast of Dreams takes an enchantment creature that is not enchanted
players:
  - {name: A, hand: [Feast of Dreams], battlefield: [2 Swamp]}
  - {name: B, battlefield: [Nyx Herald, Grizzly Bears]}
script:
  - {by: A, cast: Feast of Dreams, targets: [Grizzly Bears], refused: true}
  - {by: A, cast: Feast of Dreams, targets: [Nyx Herald]}
  - {resolve: all}
  - {expect: {card: Nyx Herald, zone: graveyard}}
---
name: Cut a Deal draws for each opponent who drew
players:
  - {name: A, hand: [Cut a Deal], battlefield: [3 Plains]}
  - {name: B}
  - {name: C}
script:
  - {by: A, cast: Cut a Deal}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
  - {expect: {player: C, hand_size: 1}}
---
name: Glimmer Lens needs a second attacker
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, {card: Glimmer Lens, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Glimmer Lens gives nothing for a lone attacker
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant, {card: Glimmer Lens, attached_to: Grizzly Bears}]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Roar of Resistance helps those that attack your opponents
players:
  - {name: A, battlefield: [Roar of Resistance, Grizzly Bears, 2 Mountain]}
  - {name: B}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/2}}
---
name: Bloodspore Thrinax passes on its counters
players:
  - {name: A, battlefield: [{card: Bloodspore Thrinax, counters: {+1/+1: 2}}, 2 Forest], hand: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 4/4}}
---
name: Obstinate Familiar lets you skip a draw
players:
  - {name: A, battlefield: [Obstinate Familiar, 3 Island], hand: [Divination]}
  - {name: B}
script:
  - {by: A, may: true}
  - {by: A, may: false}
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Vizier of Deferment leaves alone a creature that has not fought
players:
  - {name: A, hand: [Vizier of Deferment], battlefield: [3 Plains]}
  - {name: B, battlefield: [{card: Grizzly Bears, tapped: true, counters: {+1/+1: 1}}]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Vizier of Deferment}
  - {resolve: all}
  - {advance: end}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 3/3, tapped: true}}
---
name: Flipped, Callow Jushi is still blue
players:
  - {name: A, battlefield: [{card: Callow Jushi, counters: {ki: 2}}]}
  - {name: B}
script:
  - {advance: main1, of: B}
  - {expect: {card: Callow Jushi, pt: 3/4, is: [blue]}}
---
name: Dream Chisel cheapens a morph
players:
  - {name: A, battlefield: [Dream Chisel, 2 Forest], hand: [Battering Craghorn]}
  - {name: B}
script:
  - {by: A, cast: Battering Craghorn, for: morph}
  - {resolve: all}
  - {expect: {player: A, hand: []}}
---
name: Plague Reaver comes back under an opponent
players:
  - {name: A, battlefield: [Plague Reaver], hand: [Island, Swamp]}
  - {name: B}
script:
  - {by: A, activate: Plague Reaver, targets: [B], pay: [Island, Swamp]}
  - {resolve: all}
  - {advance: main1, of: B}
  - {expect: {card: Plague Reaver, zone: battlefield, controller: B}}
---
name: One Food is too few for Giant Opportunity
players:
  - {name: A, battlefield: [Food, 3 Forest], hand: [Giant Opportunity]}
  - {name: B}
script:
  - {by: A, cast: Giant Opportunity}
  - {resolve: all}
  - {expect: {player: A, count: {Food: 4, Giant: 0}}}
---
name: The copy of Tempest Technique becomes a token
players:
  - {name: A, battlefield: [Grizzly Bears, 4 Plains], hand: [Tempest Technique, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, choose: [Grizzly Bears]}
  - {by: A, cast: Tempest Technique, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 6/6}}
