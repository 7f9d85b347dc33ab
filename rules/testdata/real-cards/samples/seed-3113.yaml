# Model-written, for faults that were found by reading cards' text beside their readings.
name: A legendary sorcery is refused with no legend in play
rule: 205.4e
players:
  - {name: A, battlefield: [5 Forest], hand: [Kamahl's Druidic Vow]}
  - {name: B}
script:
  - {by: A, cast: Kamahl's Druidic Vow, x: 3, refused: true}
---
name: Battle Gear untapped and tapped again in response gives nothing
rule: 611.2b
players:
  - {name: A, battlefield: [Ashnod's Battle Gear, Hill Giant, 6 Island], hand: [2 Twiddle]}
  - {name: B}
script:
  - {by: A, activate: Ashnod's Battle Gear, targets: [Hill Giant]}
  - {by: A, option: Untap}
  - {by: A, cast: Twiddle, targets: [Ashnod's Battle Gear]}
  - {resolve: 1}
  - {expect: {card: Ashnod's Battle Gear, tapped: false}}
  - {by: A, option: Tap}
  - {by: A, cast: Twiddle, targets: [Ashnod's Battle Gear]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 3/3}}
---
name: The Courier untapped and tapped again in response gives nothing
rule: 611.2b
players:
  - {name: A, battlefield: [Ghosthelm Courier, Prodigal Sorcerer, 6 Island], hand: [2 Twiddle]}
  - {name: B}
script:
  - {by: A, activate: Ghosthelm Courier, targets: [Prodigal Sorcerer]}
  - {by: A, option: Untap}
  - {by: A, cast: Twiddle, targets: [Ghosthelm Courier]}
  - {resolve: 1}
  - {expect: {card: Ghosthelm Courier, tapped: false}}
  - {by: A, option: Tap}
  - {by: A, cast: Twiddle, targets: [Ghosthelm Courier]}
  - {resolve: all}
  - {expect: {card: Prodigal Sorcerer, pt: 1/1}}
---
name: Skybreaker counts damage to an opponent who has since lost
rule: 800.4i
players:
  - {name: A, battlefield: [7 Mountain, 2 Forest], hand: [Shock, Skarrgan Skybreaker]}
  - {name: B, life: 2}
  - {name: C}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Skarrgan Skybreaker}
  - {resolve: all}
  - {expect: {card: Skarrgan Skybreaker, pt: 6/6}}
---
name: Indoraptor adds in damage to an opponent who has since lost
rule: 800.4i
players:
  - {name: A, battlefield: [6 Mountain, Swamp], hand: [2 Shock, "Indoraptor, the Perfect Hybrid"]}
  - {name: B, life: 2}
  - {name: C}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: A, cast: Shock, targets: [C]}
  - {resolve: all}
  - {by: A, cast: "Indoraptor, the Perfect Hybrid"}
  - {resolve: all}
  - {expect: {card: "Indoraptor, the Perfect Hybrid", pt: 7/5}}
---
name: Both halves are fused for free under Omniscience
rule: 702.102a
players:
  - {name: A, battlefield: [Omniscience], hand: [Wear]}
  - {name: B, battlefield: [Sol Ring, Bad Moon]}
script:
  - {by: A, cast: Wear, for: fuse, alternative: true, targets: [Sol Ring, Bad Moon]}
  - {resolve: all}
  - {expect: {player: B, battlefield: []}}
---
name: The Revelation reads Maro as it was in the library, not after the draws
rule: 608.2h
players:
  - {name: A, battlefield: [7 Forest], hand: [Nissa's Revelation, 3 Island], library: [Maro]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, cast: Nissa's Revelation}
  - {resolve: all}
  - {expect: {player: A, hand_size: 6}}
  - {expect: {player: A, life: 23}}
---
name: "A blocker that Kill-Suit Cultist destroys still strikes its attacker"
rule: "510.2"
players:
  - {name: Ann, battlefield: [Kill-Suit Cultist, Swamp, Grizzly Bears]}
  - {name: Bo, battlefield: [Hill Giant]}
script:
  - {by: Ann, activate: Kill-Suit Cultist, targets: [Hill Giant]}
  - {resolve: all}
  - {by: Ann, attack: [[Grizzly Bears, Bo]]}
  - {by: Bo, block: [[Hill Giant, Grizzly Bears]]}
  - {advance: end-combat}
  - {expect: {card: Hill Giant, zone: graveyard}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: "Dralnu still strikes the blocker whose hit costs him his life"
rule: "510.2"
players:
  - {name: Ann, battlefield: ["Dralnu, Lich Lord"]}
  - {name: Bo, battlefield: [Grizzly Bears]}
script:
  - {by: Ann, attack: [["Dralnu, Lich Lord", Bo]]}
  - {by: Bo, block: [[Grizzly Bears, "Dralnu, Lich Lord"]]}
  - {advance: main2}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: "The Balrog misses a target that another opponent has taken"
rule: 608.2b, and the ruling on Enigma Thief
players:
  - {name: Ann, battlefield: [The Balrog of Moria, 3 Swamp], hand: [Murder]}
  - {name: Bo, battlefield: [Hill Giant]}
  - {name: Cy, battlefield: [5 Mountain], hand: [Act of Aggression]}
script:
  - {by: Ann, choose: [Hill Giant]}
  - {by: Ann, cast: Murder, targets: [The Balrog of Moria]}
  - {resolve: 1}
  - {resolve: 1}
  - {by: Cy, cast: Act of Aggression, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: "Grasp of Fate misses a target that another opponent has taken"
rule: 608.2b, and the ruling on Enigma Thief
players:
  - {name: Ann, battlefield: [3 Plains], hand: [Grasp of Fate]}
  - {name: Bo, battlefield: [Hill Giant]}
  - {name: Cy, battlefield: [5 Mountain], hand: [Act of Aggression]}
script:
  - {by: Ann, choose: [Hill Giant]}
  - {by: Ann, cast: Grasp of Fate}
  - {resolve: 1}
  - {by: Cy, cast: Act of Aggression, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: "Blood Ogre counts damage to an opponent who has since lost"
rule: 702.54a, 800.4i
players:
  - {name: Ann, battlefield: [4 Mountain], hand: [Shock, Blood Ogre]}
  - {name: Bo, life: 2}
  - {name: Cy}
script:
  - {by: Ann, cast: Shock, targets: [Bo]}
  - {resolve: all}
  - {by: Ann, cast: Blood Ogre}
  - {resolve: all}
  - {expect: {card: Blood Ogre, pt: 3/3}}
---
name: Regeneration comes before an effect that exiles what would die
rule: 616.1g
players:
  - {name: A, battlefield: [Swamp, Drudge Skeletons]}
  - {name: B, battlefield: [Rest in Peace, Mountain], hand: [Shock]}
script:
  - {by: A, activate: Drudge Skeletons}
  - {resolve: all}
  - {by: A, order: [Rest in Peace, Drudge Skeletons]}
  - {by: B, cast: Shock, targets: [Drudge Skeletons]}
  - {resolve: all}
  - {expect: {card: Drudge Skeletons, zone: battlefield, tapped: true}}
