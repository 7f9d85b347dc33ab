name: "Sweeps the board when the next attack would kill it"
rule: "Twelve flying power faces six life, and only Wrath of God stops it"
players:
  - {name: A, life: 6, battlefield: [4 Plains, Savannah Lions], hand: [Wrath of God, Pacifism]}
  - {name: B, battlefield: [3 Air Elemental]}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {player: A, lost: false, life: 6}}
  - {expect: {player: B, graveyard: [3 Air Elemental]}}
---
name: "Counters the lethal spell, not the one above it"
rule: "Negate on Shock saves a creature and loses the game"
players:
  - {name: A, battlefield: [6 Mountain], hand: [Lava Axe, Shock]}
  - {name: B, life: 5, battlefield: [2 Island, Wind Drake], hand: [Negate]}
script:
  - {by: A, cast: Lava Axe, targets: [B]}
  - {by: A, cast: Shock, targets: [Wind Drake]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, lost: false, life: 5}}
---
name: "Cracks a fetch land for the colour of its lethal spell"
rule: "Only the Mountain casts Lightning Strike"
players:
  - {name: A, battlefield: [Forest, Wooded Foothills], hand: [Lightning Strike, Grizzly Bears], library: [2 Forest, Mountain, Forest]}
  - {name: B, life: 3}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Pays two life for an untapped land when that wins"
rule: "One life is enough to win with"
players:
  - {name: A, life: 3, hand: [Blood Crypt, Bump in the Night]}
  - {name: B, life: 3, battlefield: [Air Elemental]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Crews a flying Vehicle with a summoning-sick creature for lethal"
rule: "The Lions cannot attack but can crew, and the Wurm cannot block a flier"
players:
  - {name: A, battlefield: [Sky Skiff, {card: Savannah Lions, sick: true}]}
  - {name: B, life: 2, battlefield: [Craw Wurm]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Moves Lightning Greaves onto a new creature for lethal"
rule: "Equip costs nothing and gives haste"
players:
  - {name: A, battlefield: [6 Forest, Lightning Greaves], hand: [Craw Wurm]}
  - {name: B, life: 6}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Pumps the creature with infect for the tenth poison counter"
rule: "Five counters and five more win; no amount of damage here does"
players:
  - {name: A, battlefield: [2 Forest, Craw Wurm, Glistener Elf], hand: [Titanic Growth]}
  - {name: B, counters: {poison: 5}}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Sacrifices its own creatures to drain the last three life"
rule: "Combat is over; both Bears must go before the Seer or the Cutthroat"
step: main2
players:
  - {name: A, battlefield: [Viscera Seer, Zulaport Cutthroat, 2 Grizzly Bears]}
  - {name: B, life: 3, battlefield: [Air Elemental]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Chooses Boros Charm's double strike when four damage would fall short"
rule: "Six and four make ten; six twice makes twelve"
players:
  - {name: A, battlefield: [Mountain, Plains, Craw Wurm], hand: [Boros Charm]}
  - {name: B, life: 12}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Tutors for the sweeper that saves it"
rule: "Four Swamps are left after the search, and killing one attacker is not enough"
players:
  - {name: A, life: 6, battlefield: [6 Swamp], hand: [Demonic Tutor], library: [Gravewaker, Murder, Damnation, Demon of Loathing]}
  - {name: B, battlefield: [3 Air Elemental]}
script:
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {player: A, lost: false, life: 6}}
---
name: "Does not draw two cards from a library of one"
rule: "Divination loses at once; two attacks win with the last card drawn"
players:
  - {name: A, filler: 1, battlefield: [3 Island, Air Elemental], hand: [Divination]}
  - {name: B, life: 8}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: A, lost: false, library_size: 1}}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Cycles Gempalm Polluter for the last three life"
rule: "Combat is over, and every Zombie on the battlefield counts"
step: main2
players:
  - {name: A, battlefield: [2 Swamp, 2 Warpath Ghoul], hand: [Gempalm Polluter, Black Knight]}
  - {name: B, life: 3, battlefield: [Maalfeld Twins]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Overloads Cyclonic Rift to clear both blockers"
rule: "Bouncing one leaves the other to block"
players:
  - {name: A, battlefield: [7 Island, 2 Hill Giant], hand: [Cyclonic Rift]}
  - {name: B, life: 6, battlefield: [2 Colossal Dreadmaw]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: "Taps its Mountains for one spell before sacrificing them to Fireblast"
rule: "Three and four make seven, with the mana made first"
players:
  - {name: A, battlefield: [2 Mountain], hand: [Fireblast, Lightning Strike]}
  - {name: B, life: 7}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
