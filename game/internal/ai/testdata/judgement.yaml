name: Attacks the leader, not the straggler
players:
  - {name: A, battlefield: [Serra Angel]}
  - {name: B, life: 12, battlefield: [2 Forest]}
  - {name: C, battlefield: [7 Forest, 2 Llanowar Tribe, Beast Whisperer], hand: [4 Forest]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: C, life: 16}}
---
name: Does not sit passive at a table of five
players:
  - {name: A, battlefield: [2 Serra Angel]}
  - {name: B, battlefield: [Fog Bank, 2 Thornweald Archer]}
  - {name: C, battlefield: [2 Thornweald Archer]}
  - {name: D, battlefield: [3 Llanowar Tribe]}
  - {name: E, battlefield: [2 Thornweald Archer]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: D, life: 12}}
---
name: Finishes off a player who threatens it
players:
  - {name: A, life: 10, battlefield: [Serra Angel]}
  - {name: B, life: 4, battlefield: [2 Llanowar Tribe]}
  - {name: C, battlefield: [Kor Outfitter]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: B, lost: true}}
---
name: Keeps a blocker home against a lethal swing back
players:
  - {name: A, life: 4, battlefield: [Maalfeld Twins]}
  - {name: B, battlefield: [{card: Flametongue Kavu, tapped: true}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Maalfeld Twins, tapped: false}}
---
name: Votes for cards when another turn would bring little
players:
  - {name: A, battlefield: [4 Island], hand: [Plea for Power]}
  - {name: B}
script:
  - {by: A, cast: Plea for Power}
  - {autoplay: hard, until: begin-combat}
  - {expect: {player: A, library_size: 17}}
---
name: Votes against another turn that would kill it
players:
  - {name: A, battlefield: [4 Island, {card: Angler Drake, sick: true}], hand: [Plea for Power]}
  - {name: B, life: 4}
script:
  - {by: A, cast: Plea for Power}
  - {autoplay: hard, until: begin-combat}
  - {expect: {player: A, library_size: 17}}
---
name: Votes to deny a spell that would kill it
players:
  - {name: A, battlefield: [6 Mountain], hand: [Blaze]}
  - {name: B, life: 5, battlefield: [2 Island], hand: [Split Decision]}
  - {name: C, life: 4}
script:
  - {by: A, cast: Blaze, x: 5, targets: [C]}
  - {by: B, cast: Split Decision, targets: [Blaze]}
  - {autoplay: hard, until: end}
  - {expect: {player: B, lost: false}}
---
name: Votes to copy a spell that it can turn on its caster
players:
  - {name: A, life: 5, battlefield: [6 Mountain], hand: [Blaze]}
  - {name: B, life: 5, battlefield: [2 Island], hand: [Split Decision]}
script:
  - {by: A, cast: Blaze, x: 5, targets: [B]}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: B}}
---
name: Puts a Vow on the Dragon that would kill it
players:
  - {name: A, life: 6, battlefield: [3 Plains, Kor Duelist], hand: [Vow of Duty]}
  - {name: B, battlefield: [Ancient Hellkite]}
  - {name: C}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Vow of Duty, attached_to: Ancient Hellkite}}
---
name: Goads the Dragon that would kill it
players:
  - {name: A, life: 6, battlefield: [2 Island], hand: [Jeering Homunculus]}
  - {name: B, battlefield: [Ancient Hellkite]}
  - {name: C}
script:
  - {autoplay: hard, until: end, of: B}
  - {expect: {player: C, life: 14}}
---
name: Saves a creature from removal with a trick
players:
  - {name: A, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: B, battlefield: [2 Plains, Serra Angel], hand: [Valorous Stance]}
script:
  - {by: A, cast: Doom Blade, targets: [Serra Angel]}
  - {autoplay: hard, until: end}
  - {expect: {card: Serra Angel, zone: battlefield}}
---
name: Sacrifices a creature that is about to be destroyed
players:
  - {name: A, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: B, battlefield: [Swamp, Serra Angel, Dusk Legion Zealot], hand: [Village Rites]}
script:
  - {by: A, cast: Doom Blade, targets: [Serra Angel]}
  - {autoplay: hard, until: end}
  - {expect: {player: B, graveyard: [Serra Angel, Village Rites]}}
---
name: Kills the attacker that would be lethal
players:
  - {name: A, battlefield: [Serra Angel, Captain of the Watch]}
  - {name: B, life: 4, battlefield: [2 Swamp, Doomed Dissenter], hand: [Doom Blade]}
script:
  - {by: A, attack: [[Serra Angel, B], [Captain of the Watch, B]]}
  - {autoplay: hard, until: end}
  - {expect: {player: B, lost: false}}
---
name: Pings a blocker four times over
players:
  - {name: A, battlefield: [Ancient Hellkite, 4 Mountain]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Serra Angel, zone: graveyard}}
---
name: Spends all its mana on the curve
players:
  - {name: A, battlefield: [Forest], hand: [Llanowar Elves, 3 Forest, Beast Whisperer]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, battlefield: [2 Forest, Llanowar Elves]}}
---
name: Plays the land that its hand needs
players:
  - {name: A, battlefield: [Forest], hand: [Forest, Mountain, Kargan Dragonrider]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Kargan Dragonrider, zone: battlefield}}
---
name: Keeps mana up for a counterspell, and draws cards when it was not needed
players:
  - {name: A, battlefield: [6 Island], hand: [Island, Counterspell, Precognitive Perception]}
  - {name: B, filler: 30}
script:
  - {autoplay: hard, until: main1, of: B}
  - {expect: {card: Precognitive Perception, zone: hand}}
  - {autoplay: hard, until: upkeep, of: A}
  - {expect: {card: Precognitive Perception, zone: graveyard}}
---
name: Attacks into a bigger blocker when its trick would win the fight
players:
  - {name: A, battlefield: [Forest, Grizzly Bears], hand: [Invigorate]}
  - {name: B, battlefield: [Serra Angel]}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Grizzly Bears, tapped: true}}
---
name: Does not breathe fire with the mana that its creature needs
players:
  - {name: A, battlefield: [6 Mountain, Dragon Hatchling], hand: [Shivan Dragon]}
  - {name: B}
script:
  - {autoplay: hard, until: end}
  - {expect: {card: Shivan Dragon, zone: battlefield}}
