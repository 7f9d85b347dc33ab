name: Walks past blockers over a Swamp
players:
  - {name: A, battlefield: [Bog Wraith]}
  - {name: B, battlefield: [Swamp, {card: Ordinary Bear}, Fog Bank]}
  - {name: C, battlefield: [Forest, Ordinary Bear]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 17}}
---
name: Attacks past creatures that it has protection from
players:
  - {name: A, battlefield: [White Knight]}
  - {name: B, life: 2, battlefield: [2 Gavony Unhallowed]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Blocks a creature that it has protection from
players:
  - {name: A, battlefield: [Maalfeld Twins]}
  - {name: B, battlefield: [White Knight]}
script:
  - {by: A, attack: [[Maalfeld Twins, B]]}
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 20}}
---
name: Attacks past tokens that cannot block
players:
  - {name: A, battlefield: [Duskwatch Hunter]}
  - {name: B, life: 3, battlefield: [{token: Beast}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Makes the lethal attacker unblockable
players:
  - {name: A, battlefield: [5 Island, Elvenking's Harper, Ordinary Bear]}
  - {name: B, life: 4, battlefield: [2 Fog Bank]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Shields a creature from burn
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [Plains, Hypnotic Specter], hand: [Mending Hands]}
script:
  - {by: A, cast: Shock, targets: [Hypnotic Specter]}
  - {autoplay: hard, until: end}
  - {expect: {card: Hypnotic Specter, zone: battlefield}}
---
name: Borrows the only blocker before combat, and wins
players:
  - {name: A, battlefield: [3 Mountain, Hill Giant], hand: [Act of Treason]}
  - {name: B, life: 7, battlefield: [Ordinary Bear]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Does not borrow a creature after combat
step: main2
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, hand: [Act of Treason]}}
---
name: Sacrifices the creature that it has borrowed
players:
  - {name: A, battlefield: [3 Mountain, Snowslope Hunter], hand: [Act of Treason]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {by: A, cast: Act of Treason, targets: [Serra Angel]}
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [Serra Angel], life: 14}}
---
name: Takes control of the best creature
players:
  - {name: A, battlefield: [5 Island, Grizzly Bears], hand: [Mind Control]}
  - {name: B, battlefield: [Hill Giant, Serra Angel, White Knight]}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Serra Angel, controller: A}}
---
name: Curses an opponent
players:
  - {name: A, battlefield: [2 Mountain], hand: [Curse of the Pierced Heart]}
  - {name: B}
script:
  - {autoplay: hard, until: main1, of: B}
  - {expect: {player: B, life: 19}}
---
name: Plays a Guildgate on a turn with nothing to cast
players:
  - {name: A, hand: [Forest, Gruul Guildgate, Grizzly Bears]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, battlefield: [Gruul Guildgate]}}
---
name: Plays the untapped land that pays a hybrid cost
players:
  - {name: A, battlefield: [Swamp], hand: [Gruul Guildgate, Mountain, Forest, Golgari Guildmage]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, battlefield: [Swamp, Forest, Golgari Guildmage]}}
---
name: Fetches the colour that the hand lacks
players:
  - {name: A, battlefield: [Forest], hand: [Evolving Wilds, Hill Giant], library: [Forest, Island, Mountain]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, battlefield: [Forest, Mountain]}}
---
name: Casts a ritual for a creature
players:
  - {name: A, battlefield: [Swamp], hand: [Dark Ritual, Hypnotic Specter]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Hypnotic Specter, zone: battlefield}}
---
name: Keeps a ritual that pays for nothing new
players:
  - {name: A, battlefield: [2 Swamp], hand: [Dark Ritual, Black Knight, Serra Angel]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, hand: [Dark Ritual, Serra Angel]}}
---
name: Tutors with three black mana for a spell, not a spare land
players:
  - {name: A, battlefield: [5 Swamp], hand: [Beseech the Queen, 2 Swamp], library: [Swamp, Warpath Ghoul, Underdark Explorer]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, hand: [Swamp, Underdark Explorer]}}
---
name: Kicks a rescue to save two creatures
players:
  - {name: A, battlefield: [3 Swamp], hand: [Reckless Spite]}
  - {name: B, battlefield: [6 Plains, Hill Giant, Grizzly Bears], hand: [The Eagles Are Coming!]}
script:
  - {by: A, cast: Reckless Spite, targets: [Hill Giant, Grizzly Bears]}
  - {autoplay: hard, until: main1, of: B}
  - {expect: {player: B, count: {Bird Soldier: 2}}}
---
name: Flickers a creature out of the way of removal
players:
  - {name: A, battlefield: [3 Swamp], hand: [Bilbo's Deadly Slice]}
  - {name: B, battlefield: [2 Plains, Serra Angel, Grizzly Bears], hand: [Slip On the Ring]}
script:
  - {by: A, cast: Bilbo's Deadly Slice, targets: [Serra Angel]}
  - {autoplay: hard, until: end}
  - {expect: {card: Serra Angel, zone: battlefield}}
---
name: Saves a creature with an Adventure, and casts the card from exile later
players:
  - {name: A, battlefield: [3 Swamp], hand: [Bilbo's Deadly Slice]}
  - {name: B, battlefield: [6 Island, Serra Angel], hand: [Lake-town Mariners]}
script:
  - {by: A, cast: Bilbo's Deadly Slice, targets: [Serra Angel]}
  - {autoplay: hard, until: end, of: B}
  - {expect: {player: B, count: {Serra Angel: 1, Lake-town Mariners: 1}}}
---
name: Plays an exiled card on its last turn, before a better one in hand
players:
  - {name: A, battlefield: [4 Mountain], hand: [Gundabad Opportunist, Snowslope Hunter, Gundabad Opportunist], library: [Hill Giant, Shock], filler: 30}
  - {name: B}
script:
  - {by: A, cast: Gundabad Opportunist}
  - {advance: main1, of: B}
  - {autoplay: hard, until: end, of: A}
  - {expect: {card: Hill Giant, zone: battlefield}}
---
name: Plays an exiled land before one in hand
players:
  - {name: A, battlefield: [4 Mountain], hand: [Gundabad Opportunist, Mountain], library: [Forest]}
  - {name: B}
script:
  - {by: A, cast: Gundabad Opportunist}
  - {autoplay: hard, until: end}
  - {expect: {player: A, hand: [Mountain], exile: []}}
---
name: Pays for ward
players:
  - {name: A, battlefield: [5 Swamp], hand: [Bilbo's Deadly Slice]}
  - {name: B, battlefield: [Lake-town Mariners]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [Lake-town Mariners]}}
---
name: Does not aim at a ward that it cannot pay
players:
  - {name: A, battlefield: [4 Swamp], hand: [Bilbo's Deadly Slice]}
  - {name: B, battlefield: [Lake-town Mariners]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, hand: [Bilbo's Deadly Slice]}}
---
name: Casts removal that is cheaper against a tapped creature
players:
  - {name: A, battlefield: [2 Plains], hand: [Magnificent End]}
  - {name: B, battlefield: [{card: Serra Angel, tapped: true}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [Serra Angel]}}
---
name: Pays life to win a fight
players:
  - {name: A, battlefield: [Hill Giant]}
  - {name: B, battlefield: [Desolation Prowler]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {autoplay: hard, until: end}
  - {expect: {player: A, graveyard: [Hill Giant]}}
  - {expect: {player: B, life: 18, graveyard: []}}
---
name: Does not pay its last life
players:
  - {name: A, life: 2, battlefield: [3 Swamp, Desolation Prowler], hand: [Night's Whisper, Reckless Spite]}
  - {name: B, battlefield: [{card: Fog Bank, tapped: true}, {card: Jeering Homunculus, tapped: true}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, life: 2}}
---
name: Recruits by discarding its weakest spell
players:
  - {name: A, battlefield: [3 Plains], hand: [Patient Instructor, Serra Angel, Mending Hands], library: [Plains]}
  - {name: B}
script:
  - {by: A, cast: Patient Instructor}
  - {autoplay: hard, until: end}
  - {expect: {player: A, graveyard: [Mending Hands], count: {Human Soldier: 1}}}
---
name: Wastes no ritual on mana that it would rather keep for later
players:
  - {name: A, battlefield: [Swamp, Island], hand: [Dark Ritual, Swamp, Fact or Fiction, Counterspell], library: [20 Black Knight], filler: 0}
  - {name: B}
script:
  - {by: A, play: Swamp}
  - {by: A, cast: Dark Ritual}
  - {autoplay: hard, until: begin-combat}
  - {expect: {card: Fact or Fiction, zone: graveyard}}
