# What no level may do, easy included.
name: Keeps Doom Blade when only its own creature could die
players:
  - {name: A, battlefield: [2 Swamp, Serra Angel], hand: [Doom Blade]}
  - {name: B, battlefield: [Gifted Aetherborn]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, hand: [Doom Blade]}}
---
name: Does not pay its last life to Vilis
players:
  - {name: A, life: 2, battlefield: [3 Swamp, "Vilis, Broker of Blood"]}
  - {name: B, battlefield: [2 Llanowar Elves]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, lost: false}}
---
name: Does not draw its library away with Vilis
players:
  - {name: A, filler: 2, battlefield: [3 Swamp, "Vilis, Broker of Blood"]}
  - {name: B, battlefield: [2 Llanowar Elves]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, library_size: 2}}
---
name: Does not cast Dusk Legion Zealot at one life
players:
  - {name: A, life: 1, battlefield: [2 Swamp], hand: [Dusk Legion Zealot]}
  - {name: B}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, lost: false}}
---
name: Spends no removal on a creature that another player has doomed
players:
  - {name: A, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: B, battlefield: [Plains], hand: [Swords to Plowshares]}
  - {name: C, battlefield: [Shivan Dragon]}
script:
  - {by: A, cast: Doom Blade, targets: [Shivan Dragon]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, hand: [Swords to Plowshares]}}
---
name: Spends no second removal spell of its own
players:
  - {name: A, battlefield: [4 Swamp], hand: [2 Doom Blade]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {by: A, cast: Doom Blade, targets: [Shivan Dragon]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, hand: [Doom Blade]}}
---
name: Casts nothing for X = 0
players:
  - {name: A, battlefield: [Mountain], hand: [Blaze]}
  - {name: B, battlefield: [2 Island, Murmuring Mystic], hand: [Pull from Tomorrow]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, hand: [Blaze]}}
  - {expect: {player: B, hand: [Pull from Tomorrow]}}
---
name: Blocks just so as to live through fliers and menace
players:
  - {name: A, battlefield: [Serra Angel, "Vogar, Necropolis Tyrant", Kor Outfitter]}
  - {name: B, life: 3, battlefield: [Thornweald Archer, 2 Elvish Visionary]}
script:
  - {by: A, attack: [[Serra Angel, B], ["Vogar, Necropolis Tyrant", B], [Kor Outfitter, B]]}
  - {autoplay: hard, until: main2}
  - {expect: {player: B, life: 1}}
---
name: Blocks the firebreather that would be lethal
players:
  - {name: A, battlefield: [Dragon Hatchling, 5 Mountain]}
  - {name: B, life: 5, battlefield: [{token: Bird Illusion}]}
script:
  - {by: A, attack: [[Dragon Hatchling, B]]}
  - {autoplay: hard, until: main2}
  - {expect: {player: B, life: 5}}
---
name: Does not send a small creature into a big one
players:
  - {name: A, battlefield: [Kor Outfitter]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Kor Outfitter, zone: battlefield}}
---
name: Leaves its equipment where it is
players:
  - name: A
    battlefield: [{card: Kor Outfitter, as: first}, Kor Outfitter, {card: Ancestral Blade, attached_to: first}, {card: Plains, as: land}]
  - {name: B, battlefield: [2 Serra Angel]}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: land, tapped: false}}
---
name: Does not counter its own spell
players:
  - {name: A, battlefield: [6 Island], hand: [Talrand's Invocation, Counterspell]}
  - {name: B}
script:
  - {by: A, cast: Talrand's Invocation}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, count: {Drake: 2}}}
---
name: Breaks a loop of three Banisher Priests
players:
  - {name: A, battlefield: [3 Plains, Kor Duelist], hand: [{card: Banisher Priest, as: first}]}
  - {name: B, battlefield: [3 Plains], hand: [{card: Banisher Priest, as: second}]}
  - {name: C, battlefield: [3 Plains, Kitesail Apprentice], hand: [{card: Banisher Priest, as: third}]}
script:
  - {by: A, cast: first}
  - {advance: main1, of: B}
  - {by: B, choose: [first]}
  - {by: B, cast: second}
  - {advance: main1, of: C}
  - {by: C, choose: [second]}
  - {by: C, cast: third}
  - {resolve: 1}
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {active: A, step: upkeep}}
---
name: Keeps the stronger of two legends
players:
  - name: A
    battlefield: [3 Plains, {card: "Danitha Capashen, Paragon", as: old, counters: {"+1/+1": 2}}]
    hand: [{card: "Danitha Capashen, Paragon", as: new}]
  - {name: B}
script:
  - {by: A, cast: new}
  - {autoplay: hard, until: end}
  - {expect: {card: old, zone: battlefield}}
