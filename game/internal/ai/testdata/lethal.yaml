name: Adds two burn spells together
players:
  - {name: A, battlefield: [5 Mountain], hand: [Lightning Bolt, Blaze]}
  - {name: B, life: 6, battlefield: [Llanowar Tribe]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Adds burn to an attack
players:
  - {name: A, battlefield: [5 Mountain, Rapacious Dragon], hand: [Blaze, Furnace Whelp]}
  - {name: B, life: 7, battlefield: [Llanowar Tribe]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Kills the only blocker first
players:
  - {name: A, battlefield: [2 Swamp, Maalfeld Twins], hand: [Doom Blade]}
  - {name: B, life: 4, battlefield: [Llanowar Elves]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Casts Overrun with lands and attacks with the Elves
players:
  - {name: A, battlefield: [5 Forest, 3 Llanowar Elves], hand: [Overrun, Sylvan Messenger]}
  - {name: B, life: 10, battlefield: [Kor Outfitter]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Pumps whichever attacker goes unblocked
players:
  - {name: A, battlefield: [Forest, 2 Elvish Visionary], hand: [Invigorate, Wirewood Pride]}
  - {name: B, life: 3, battlefield: [Murmuring Mystic]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Stacks two tricks
players:
  - {name: A, battlefield: [6 Forest, Elvish Visionary], hand: [2 Invigorate]}
  - {name: B, life: 9}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Casts equipment and equips it
players:
  - {name: A, battlefield: [6 Plains, Kor Duelist], hand: [Greatsword, Serra Angel]}
  - {name: B, life: 8}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Hands Colossus Hammer over with Kor Outfitter
players:
  - {name: A, battlefield: [3 Plains, Pilgrim of the Ages], hand: [Kor Outfitter, Colossus Hammer]}
  - {name: B, life: 12}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Gives a new Dragon haste
players:
  - {name: A, battlefield: [6 Mountain, Goblin Motivator], hand: [Shivan Dragon]}
  - {name: B, life: 5, battlefield: [Llanowar Tribe]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Gives its Zombies menace
players:
  - {name: A, battlefield: [2 Swamp, Lord of the Accursed, Maalfeld Twins]}
  - {name: B, life: 5, battlefield: [Murmuring Mystic]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Signs an opponent's death warrant
players:
  - {name: A, battlefield: [2 Swamp], hand: [Sign in Blood]}
  - {name: B, life: 2}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Counts on an attack trigger's damage
players:
  - {name: A, battlefield: ["Drakuseth, Maw of Flames"]}
  - {name: B, life: 4, battlefield: [4 Thornweald Archer, 3 Llanowar Tribe]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Keeps its mana for Flameblast Dragon
players:
  - {name: A, battlefield: [Flameblast Dragon, 6 Mountain], hand: [Shivan Dragon]}
  - {name: B, life: 5, battlefield: [Fog Bank]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Sends Imaryll's damage past its blocker
players:
  - {name: A, battlefield: ["Imaryll, Elfhame Elite", {card: Llanowar Elves, sick: true}]}
  - {name: B, life: 4, battlefield: [Murmuring Mystic]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Finishes a wide board
players:
  - {name: A, battlefield: [55 Elvish Visionary]}
  - {name: B, life: 10, battlefield: [45 Kor Outfitter]}
script:
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
---
name: Pays the tax for just the attackers that it needs
active: B
players:
  - {name: A, battlefield: [3 Kor Duelist, 2 Serra Angel, 4 Plains], hand: ["Zamriel, Seraph of Steel"]}
  - {name: B, life: 8, battlefield: [3 Plains], hand: [Forbidding Spirit]}
script:
  - {by: B, cast: Forbidding Spirit}
  - {advance: main1, of: A}
  - {autoplay: hard, until: upkeep, of: B}
  - {expect: {winner: A}}
