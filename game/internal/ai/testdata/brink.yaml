name: "Does not cast Priest of the Blood Rite at 2 life with no way to be rid of it"
players:
  - {name: A, life: 2, battlefield: [5 Swamp], hand: [Priest of the Blood Rite]}
  - {name: B}
script:
  - {autoplay: hard, until: draw, of: A}
  - {expect: {player: A, lost: false}}
---
name: "Destroys the Curse that would kill it next upkeep"
players:
  - {name: A, life: 1, battlefield: [3 Forest], hand: [Broken Wings, Llanowar Tribe]}
  - {name: B, battlefield: [{card: Curse of the Pierced Heart, attached_to: A}]}
script:
  - {autoplay: hard, until: draw, of: A}
  - {expect: {player: A, lost: false}}
---
name: "Swords its own creature to survive a lethal unblockable attack"
players:
  - {name: A, battlefield: [Hill Giant, {card: Whispersilk Cloak, attached_to: Hill Giant}]}
  - {name: B, life: 3, battlefield: [Serra Angel, Plains], hand: [Swords to Plowshares]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, lost: false}}
---
name: "Bounces its own creature in response to removal"
players:
  - {name: A, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: B, battlefield: [Serra Angel, 3 Island], hand: [Repulse]}
script:
  - {by: A, cast: Doom Blade, targets: [Serra Angel]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {card: Serra Angel, zone: hand}}
---
name: Casts Impulse so that Murmuring Mystic's Bird blocks a lethal flier
players:
  - {name: A, battlefield: [Serra Angel]}
  - {name: B, life: 4, battlefield: [Murmuring Mystic, 2 Island], hand: [Impulse]}
script:
  - {by: A, attack: [[Serra Angel, B]]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {player: B, lost: false}}
---
name: Aims Drakuseth's trigger at a player on three life, not at Illusory Ambusher
players:
  - {name: A, battlefield: ["Drakuseth, Maw of Flames"]}
  - {name: B, life: 3, battlefield: [Illusory Ambusher, 7 Island], library: [Repulse, 3 Island]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
  - {expect: {player: B, hand_size: 0}}
---
name: Bolt, Regrowth, Bolt for lethal, keeping a Mountain untapped
players:
  - {name: A, battlefield: [2 Mountain, 2 Forest], hand: [Lightning Bolt, Regrowth]}
  - {name: B, life: 6, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Casts Shivan Dragon and gives it haste with Goblin Motivator for lethal
players:
  - {name: A, battlefield: [6 Mountain, Goblin Motivator], hand: [Shivan Dragon, Flametongue Kavu]}
  - {name: B, life: 5, battlefield: [Llanowar Tribe]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Does not block with Banisher Priest and set Gravewaker free
active: B
players:
  - {name: A, battlefield: [Gravewaker, Lord of the Accursed, {token: Zombie}]}
  - {name: B, battlefield: [3 Plains, Pilgrim of the Ages], hand: [Banisher Priest]}
script:
  - {by: B, choose: [Gravewaker]}
  - {by: B, cast: Banisher Priest}
  - {resolve: all}
  - {by: A, attack: [[Zombie, B]]}
  - {autoplay: hard, until: end}
  - {expect: {card: Gravewaker, zone: exile}}
---
name: Knocks out a helpless player when that costs nothing
players:
  - {name: A, battlefield: [2 Serra Angel]}
  - {name: B, life: 3, battlefield: [{card: Hill Giant, tapped: true}]}
  - {name: C, battlefield: [2 Grizzly Bears]}
  - {name: D, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {autoplay: hard, until: end, of: A}
  - {expect: {player: B, lost: true}}
