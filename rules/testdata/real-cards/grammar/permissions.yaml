name: An airbent card is cast for two
players:
  - {name: A, battlefield: [Craw Wurm, 2 Island, 3 Plains], hand: [Airbending Lesson]}
  - {name: B}
script:
  - {by: A, cast: Airbending Lesson, targets: [Craw Wurm]}
  - {resolve: all}
  - {by: A, cast: Craw Wurm}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: battlefield}}
---
name: Goblin Researcher gives leave only in a turn in which it attacked
players:
  - {name: A, hand: [Goblin Researcher], library: [Forest], battlefield: [4 Mountain]}
  - {name: B}
script:
  - {by: A, cast: Goblin Researcher}
  - {resolve: all}
  - {by: A, play: Forest, refused: true}
  - {advance: main1, of: A}
  - {by: A, play: Forest, refused: true}
  - {by: A, attack: [[Goblin Researcher, B]]}
  - {advance: main2}
  - {by: A, play: Forest}
---
name: The leave of Lightning, Security Sergeant ends when she goes
players:
  - {name: A, battlefield: ["Lightning, Security Sergeant", 3 Swamp], hand: [Murder], library: [Forest]}
  - {name: B}
script:
  - {by: A, attack: [["Lightning, Security Sergeant", B]]}
  - {advance: main2}
  - {by: A, cast: Murder, targets: ["Lightning, Security Sergeant"]}
  - {resolve: all}
  - {by: A, play: Forest, refused: true}
---
name: The leave of Lightning, Security Sergeant outlasts the turn
players:
  - {name: A, battlefield: ["Lightning, Security Sergeant"], library: [Forest]}
  - {name: B}
script:
  - {by: A, attack: [["Lightning, Security Sergeant", B]]}
  - {advance: main2}
  - {advance: main1, of: A}
  - {by: A, play: Forest}
---
name: Furious Rise gives leave for its latest card only
players:
  - {name: A, battlefield: [Furious Rise, Craw Wurm], library: [Forest, Swamp, Island]}
  - {name: B}
script:
  - {advance: end}
  - {advance: end, of: A}
  - {advance: main1, of: A}
  - {by: A, play: Forest, refused: true}
  - {by: A, play: Island}
---
name: Nightveil Specter lets you play an opponent's card
players:
  - {name: A, battlefield: [Nightveil Specter]}
  - {name: B, library: [Forest]}
script:
  - {by: A, attack: [[Nightveil Specter, B]]}
  - {advance: main2}
  - {by: A, play: Forest}
  - {expect: {card: Forest, controller: A}}
---
name: Mosswort Bridge plays a land as the turn's land
players:
  - {name: A, battlefield: [2 Craw Wurm, 2 Forest], hand: [Mosswort Bridge], library: [Island, 3 Grizzly Bears]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, play: Mosswort Bridge}
  - {resolve: all}
  - {advance: main1, of: A}
  - {by: A, activate: Mosswort Bridge, ability: 2}
  - {resolve: all}
  - {expect: {card: Island, zone: battlefield}}
---
name: Isochron Scepter casts a copy and keeps the card
players:
  - {name: A, battlefield: [2 Mountain, 2 Plains], hand: [Isochron Scepter, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Isochron Scepter}
  - {resolve: all}
  - {by: A, choose: [B]}
  - {by: A, activate: Isochron Scepter}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {player: A, exile: [Lightning Bolt]}}
---
name: Fires of Mount Doom burns when its card is played
players:
  - {name: A, battlefield: [Fires of Mount Doom, 3 Mountain, Mountain], library: [Forest], hand: [Shock]}
  - {name: B}
script:
  - {by: A, activate: Fires of Mount Doom}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
  - {by: A, play: Forest}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
---
name: Drannith Magistrate leaves only the hand to cast from
players:
  - {name: A, battlefield: [4 Island], graveyard: [Think Twice], hand: [Opt]}
  - {name: B, battlefield: [Drannith Magistrate]}
script:
  - {by: A, cast: Think Twice, refused: true}
  - {by: A, cast: Opt}
---
name: Grand Abolisher stops abilities, mana abilities too
players:
  - {name: A, battlefield: [Grand Abolisher]}
  - {name: B, battlefield: [Llanowar Elves, Prodigal Sorcerer]}
script:
  - {by: B, activate: Prodigal Sorcerer, targets: [A], refused: true}
  - {by: B, activate: Llanowar Elves, refused: true}
---
name: Narset, Parter of Veils allows one draw
players:
  - {name: A, hand: [Divination], battlefield: [3 Island]}
  - {name: B, battlefield: ["Narset, Parter of Veils"]}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
---
name: Aggressive Mining forbids lands
players:
  - {name: A, battlefield: [Aggressive Mining], hand: [Forest]}
  - {name: B}
script:
  - {by: A, play: Forest, refused: true}
---
name: Nobody loses or pays life under Flare of Fortitude
players:
  - {name: A, battlefield: [Greed, Swamp, Mountain, 4 Plains], hand: [Flare of Fortitude, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [A]}
  - {by: A, cast: Flare of Fortitude}
  - {resolve: all}
  - {expect: {player: A, life: 20}}
  - {by: A, activate: Greed, refused: true}
---
name: Dawn's Truce gives a player and permanents hexproof
players:
  - {name: A, battlefield: [Grizzly Bears, 2 Plains], hand: [Dawn's Truce]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Dawn's Truce}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [A], refused: true}
  - {by: B, cast: Lightning Bolt, targets: [Grizzly Bears], refused: true}
---
name: Mistrise Village guards the next spell
players:
  - {name: A, battlefield: [Mistrise Village, Island, Mountain], hand: [Shock]}
  - {name: B, hand: [Counterspell], battlefield: [2 Island]}
script:
  - {by: A, activate: Mistrise Village, ability: 2}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Counterspell, targets: [Shock]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Seedborn Muse untaps in another player's untap step
players:
  - {name: A, battlefield: [Seedborn Muse, {card: Grizzly Bears, tapped: true}]}
  - {name: B}
script:
  - {advance: upkeep, of: B}
  - {expect: {card: Grizzly Bears, tapped: false}}
---
name: The gift of Erhnam Djinn lasts until the next upkeep
players:
  - {name: A, battlefield: [Erhnam Djinn]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears]}
  - {advance: main1, of: A}
  - {advance: end, of: B}
  - {expect: {card: Grizzly Bears, has: [forestwalk]}}
  - {by: A, choose: [Hill Giant]}
  - {advance: upkeep, of: A}
  - {expect: {card: Grizzly Bears, lacks: [forestwalk]}}
