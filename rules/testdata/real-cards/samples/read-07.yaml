# Model-written, for faults that were found by reading cards' text beside their readings.
# Model-written.
name: "Time to Feed makes the two targets fight each other"
players:
  - {name: A, battlefield: [3 Forest, Hill Giant], hand: [Time to Feed]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: "Time to Feed", targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: "Grizzly Bears", zone: graveyard}}
  - {expect: {player: A, life: 23}}
---
name: "Witch-king exiles five cards when it attacks alone"
players:
  - {name: A, battlefield: ["Witch-king, Sky Scourge"]}
  - {name: B, life: 20}
script:
  - {by: A, attack: [["Witch-king, Sky Scourge", B]]}
  - {resolve: all}
  - {expect: {player: A, library_size: 15}}
---
name: "Amy Rose cannot pump herself"
players:
  - {name: A, battlefield: [Amy Rose]}
  - {name: B, life: 20}
script:
  - {by: A, choose: [Amy Rose]}
  - {by: A, choose: []}
  - {by: A, attack: [[Amy Rose, B]]}
  - {resolve: all}
  - {expect: {card: "Amy Rose", pt: 3/3}}
---
name: "Entrancing Lyre destroyed lets the creature untap"
players:
  - {name: A, battlefield: [Entrancing Lyre, 4 Mountain], hand: [Shatter]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Entrancing Lyre, x: 2, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: "Shatter", targets: [Entrancing Lyre]}
  - {resolve: all}
  - {advance: upkeep}
  - {expect: {card: "Grizzly Bears", tapped: false}}
---
name: "Master Skald leaves in exile the target that it exiled"
players:
  - {name: A, battlefield: [5 Plains], hand: [Master Skald], graveyard: [Ornithopter]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Master Skald"}
  - {resolve: all}
  - {expect: {card: "Ornithopter", zone: exile}}
---
name: "Slobad's mana does not pay for cycling an artifact card"
players:
  - {name: A, battlefield: ["Slobad, Iron Goblin", Millstone], hand: [Glassdust Hulk, Lithoform Engine, Yoked Plowbeast, Indatha Crystal]}
  - {name: B, life: 20}
script:
  - {by: A, activate: "Slobad, Iron Goblin", pay: [Millstone]}
  - {expect: {player: A, mana: RR}}
  - {by: A, activate: Indatha Crystal, ability: 2, refused: true}
---
name: "Apocalypse Hydra cast for X of five enters with ten counters"
players:
  - {name: A, battlefield: [6 Forest, Mountain], hand: [Apocalypse Hydra]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Apocalypse Hydra", x: 5}
  - {resolve: all}
  - {expect: {card: "Apocalypse Hydra", pt: 10/10}}
---
name: "Living Lore takes its size from the card that it exiled as it entered"
players:
  - {name: A, battlefield: [4 Island], hand: [Living Lore], graveyard: [Divination]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Living Lore"}
  - {resolve: all}
  - {expect: {card: "Divination", zone: exile}}
  - {expect: {card: "Living Lore", zone: battlefield, pt: 3/3}}
---
name: "The Sibsig Ceremony makes its Zombie though the creature is stolen in response"
players:
  - {name: A, battlefield: [The Sibsig Ceremony], hand: [Ornithopter]}
  - {name: B, battlefield: [5 Mountain], hand: [Act of Aggression]}
script:
  - {by: A, cast: "Ornithopter"}
  - {resolve: 1}
  - {by: B, cast: "Act of Aggression", targets: [Ornithopter]}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie Druid: 1}}}
---
name: "Tawnos's Weaponry destroyed ends its bonus"
players:
  - {name: A, battlefield: [Tawnos's Weaponry, 4 Mountain], hand: [Shatter]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: Tawnos's Weaponry, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: "Shatter", targets: [Tawnos's Weaponry]}
  - {resolve: all}
  - {expect: {card: "Grizzly Bears", pt: 2/2}}
---
name: "Dermotaxi becomes the card that it exiled as it entered"
players:
  - {name: A, battlefield: [2 Island, Hill Giant, Grizzly Bears], hand: [Dermotaxi], graveyard: [Craw Wurm]}
  - {name: B, life: 20}
script:
  - {by: A, cast: "Dermotaxi"}
  - {resolve: all}
  - {expect: {card: "Craw Wurm", zone: exile}}
  - {by: A, activate: Dermotaxi, pay: [Hill Giant, Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: "Dermotaxi", pt: 6/4}}
---
name: "Vedalken Shackles destroyed gives the creature back"
players:
  - {name: A, battlefield: [Vedalken Shackles, 2 Island], life: 20}
  - {name: B, battlefield: [Grizzly Bears, 2 Mountain], hand: [Shatter]}
script:
  - {by: A, activate: Vedalken Shackles, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: B, cast: "Shatter", targets: [Vedalken Shackles]}
  - {resolve: all}
  - {expect: {card: "Grizzly Bears", controller: B}}
