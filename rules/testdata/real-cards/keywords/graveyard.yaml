name: Afterlife leaves Spirits
rule: "702.135"
players:
  - {name: A, battlefield: [Debtors' Transport, Mountain], hand: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Debtors' Transport]}
  - {resolve: all}
  - {expect: {player: A, count: {Spirit: 2}}}
---
name: Dredge takes the place of a draw
rule: "702.52"
step: upkeep
players:
  - {name: A, graveyard: [Greater Mossdog]}
  - {name: B}
script:
  - {advance: main1}
  - {expect: {player: A, hand: [Greater Mossdog], graveyard: [3 Plains]}}
---
name: Modular passes on all of its counters
rule: "702.43"
players:
  - name: A
    battlefield: [{card: Arcbound Bruiser, counters: {"+1/+1": 2}}, Memnite, Mountain]
    hand: [Lightning Bolt]
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Arcbound Bruiser]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 3/3}}
---
name: Persist and undying each work once
rule: "702.79"
players:
  - {name: A, battlefield: [Gravelgill Axeshark, Butcher Ghoul, 8 Plains], hand: [2 Wrath of God]}
  - {name: B}
script:
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {card: Gravelgill Axeshark, pt: 2/2}}
  - {expect: {card: Butcher Ghoul, pt: 2/2}}
  - {by: A, cast: Wrath of God}
  - {resolve: all}
  - {expect: {player: A, battlefield: [8 Plains]}}
---
name: Recover exiles the card if it is not paid
rule: "702.59"
players:
  - {name: A, battlefield: [Memnite, Mountain], hand: [Lightning Bolt], graveyard: [Sun's Bounty]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Memnite]}
  - {resolve: all}
  - {expect: {player: A, exile: [Sun's Bounty]}}
---
name: Scavenge gives counters equal to the card's power
rule: "702.97"
players:
  - {name: A, battlefield: [Memnite], graveyard: [Slitherhead]}
  - {name: B}
script:
  - {by: A, activate: Slitherhead, targets: [Memnite]}
  - {resolve: all}
  - {expect: {card: Memnite, pt: 2/2}}
  - {expect: {player: A, exile: [Slitherhead]}}
---
name: Soulshift returns only a Spirit that is cheap enough
rule: "702.46"
players:
  - name: A
    battlefield: [Kami of Empty Graves, Mountain]
    hand: [Lightning Bolt]
    graveyard: [Drift of Phantasms, Memnite]
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [Kami of Empty Graves]}
  - {resolve: all}
  - {expect: {player: A, hand: [Drift of Phantasms]}}
---
name: An unearthed creature attacks, and is exiled at the end step
rule: "702.84"
players:
  - {name: A, battlefield: [Swamp], graveyard: [Dregscape Zombie]}
  - {name: B}
script:
  - {by: A, activate: Dregscape Zombie}
  - {resolve: all}
  - {by: A, attack: [[Dregscape Zombie, B]]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: A, exile: [Dregscape Zombie]}}
  - {expect: {player: B, life: 18}}
---
name: An unearthed creature is exiled rather than returned to a hand
rule: "702.84"
players:
  - {name: A, battlefield: [Swamp, Island], graveyard: [Dregscape Zombie], hand: [Unsummon]}
  - {name: B}
script:
  - {by: A, activate: Dregscape Zombie}
  - {resolve: all}
  - {by: A, cast: Unsummon, targets: [Dregscape Zombie]}
  - {resolve: all}
  - {expect: {player: A, exile: [Dregscape Zombie]}}
---
name: Embalm makes a white Zombie with no mana cost
rule: "702.128"
players:
  - {name: A, battlefield: [4 Island, Swamp], graveyard: [Tah-Crop Skirmisher]}
  - {name: B}
script:
  - {by: A, activate: Tah-Crop Skirmisher}
  - {resolve: all}
  - {expect: {card: Snake Warrior Zombie, pt: 2/1, is: [white], is_not: [blue]}}
---
name: Eternalize makes a black 4/4
rule: "702.129"
players:
  - {name: A, battlefield: [6 Island], graveyard: [Proven Combatant]}
  - {name: B}
script:
  - {by: A, activate: Proven Combatant}
  - {resolve: all}
  - {expect: {card: Human Warrior Zombie, pt: 4/4, is: [black]}}
---
name: An embalmed token's mana value is zero
rule: "702.128"
players:
  - {name: A, battlefield: [6 Island, Swamp], graveyard: [Aven Initiate], hand: [Fatal Push]}
  - {name: B, battlefield: [Swamp], hand: [Smother]}
script:
  - {by: A, activate: Aven Initiate}
  - {resolve: all}
  - {advance: upkeep, of: A}
  - {by: A, cast: Fatal Push, targets: [Bird Warrior Zombie]}
  - {resolve: all}
  - {expect: {player: A, count: {Bird Warrior Zombie: 0}}}
---
name: Each encore token attacks its own opponent, and is then sacrificed
rule: "702.141"
players:
  - {name: A, battlefield: [7 Island], graveyard: [Trove Tracker]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: Trove Tracker}
  - {resolve: all}
  - {by: A, attack: [[Human Pirate, B], [Human Pirate, B]], refused: true}
  - {by: A, attack: [[Human Pirate, B], [Human Pirate, C]]}
  - {advance: end}
  - {resolve: all}
  - {expect: {player: C, life: 18}}
  - {expect: {player: A, hand_size: 2}}
