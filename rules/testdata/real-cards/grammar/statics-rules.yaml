name: The Golden Throne saves its controller once
players:
  - {name: A, battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
  - {name: B, life: 2, battlefield: [The Golden Throne]}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 1, lost: false, exile: [The Golden Throne]}}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {winner: A}}
---
name: The Golden Throne is no help against an opponent's winning
active: A
step: end
players:
  - {name: A, battlefield: [The Golden Throne]}
  - {name: B, life: 40, battlefield: [Felidar Sovereign]}
script:
  - {advance: main1}
  - {expect: {winner: B}}
---
name: Inquisitor Eisenhorn reveals the first card before the next is drawn, and only that one
players:
  - {name: A, battlefield: [Inquisitor Eisenhorn, Island], hand: [Brainstorm], library: [Shock, Lightning Bolt, Forest]}
  - {name: B}
script:
  - {by: A, choose: [Shock, Lightning Bolt]}
  - {by: A, cast: Brainstorm}
  - {resolve: all}
  - {expect: {player: A, count: {Demon: 1}, hand: [Forest]}}
---
name: Inquisitor Eisenhorn makes nothing of a land
players:
  - {name: A, battlefield: [Inquisitor Eisenhorn, 3 Island], hand: [Divination], library: [Forest, Shock]}
  - {name: B}
script:
  - {by: A, cast: Divination}
  - {resolve: all}
  - {expect: {player: A, count: {Demon: 0}}}
---
name: Assault Suit leaves an edict only the other creature, and pays no cost
players:
  - {name: A, battlefield: [2 Swamp], hand: [Diabolic Edict]}
  - {name: B, battlefield: [Sakura-Tribe Elder, Hill Giant, {card: Assault Suit, attached_to: Sakura-Tribe Elder}]}
script:
  - {by: B, activate: Sakura-Tribe Elder, refused: true}
  - {by: B, choose: [Sakura-Tribe Elder]}
  - {advance: main2}
  - {by: A, cast: Diabolic Edict, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Hill Giant]}}
---
name: Assault Suit keeps a creature from being sacrificed for mana
players:
  - {name: A, battlefield: [Blood Pet, {card: Assault Suit, attached_to: Blood Pet}], hand: [Dark Ritual]}
  - {name: B}
script:
  - {by: A, cast: Dark Ritual, refused: true}
---
name: Comeuppance hurts a creature for its damage, and a player for their spell's
players:
  - {name: A, battlefield: [Hill Giant, Mountain], hand: [Shock]}
  - {name: B, battlefield: [4 Plains], hand: [Comeuppance]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {by: B, cast: Comeuppance}
  - {resolve: all}
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: A, life: 18, graveyard: [Shock, Hill Giant]}}
  - {expect: {player: B, life: 20}}
---
name: Commander's Plate protects from the colours that its controller's commander lacks
variant: commander
players:
  - {name: A, battlefield: [Mountain, Plains], hand: [Shock, Swords to Plowshares], command: ["Krenko, Mob Boss"]}
  - {name: B, battlefield: [Grizzly Bears, {card: Commander's Plate, attached_to: Grizzly Bears}], command: ["Isamaru, Hound of Konda"]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears], refused: true}
  - {by: A, cast: Swords to Plowshares, targets: [Grizzly Bears]}
---
name: Commander's Plate gives no protection without a commander
players:
  - {name: A, battlefield: [Mountain], hand: [Shock]}
  - {name: B, battlefield: [Grizzly Bears, {card: Commander's Plate, attached_to: Grizzly Bears}]}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
---
name: Misleading Signpost turns an attacker on another player, who can block it
players:
  - {name: A, battlefield: [Hill Giant]}
  - {name: B, battlefield: [3 Island], hand: [Misleading Signpost]}
  - {name: C, battlefield: [Grizzly Bears]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, choose: [C]}
  - {by: B, cast: Misleading Signpost}
  - {resolve: all}
  - {by: C, block: [[Grizzly Bears, Hill Giant]]}
  - {advance: main2}
  - {expect: {player: B, life: 20}}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Anya counts the opponents who are below half, and not at it
players:
  - {name: A, life: 3, battlefield: ["Anya, Merciless Angel", Mountain], hand: [Shock]}
  - {name: B, life: 10}
  - {name: C}
script:
  - {expect: {card: "Anya, Merciless Angel", pt: 4/4, lacks: [indestructible]}}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {card: "Anya, Merciless Angel", pt: 7/7, has: [indestructible]}}
---
name: Fumiko's bushido is the number of attackers
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [Fumiko the Lowblood]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, B]]}
  - {by: B, block: [[Fumiko the Lowblood, Hill Giant]]}
  - {resolve: all}
  - {expect: {card: Fumiko the Lowblood, pt: 5/4}}
---
name: Gisela doubles damage to opponents and prevents the larger half of her controller's
players:
  - {name: A, battlefield: ["Gisela, Blade of Goldnight", 2 Mountain], hand: [2 Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [A]}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 19}}
  - {expect: {player: B, life: 14}}
---
name: Veyran doubles what her controller's instants trigger, and not an opponent's
players:
  - {name: A, battlefield: ["Veyran, Voice of Duality", Dragon's Claw, Mountain], hand: [Shock]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {expect: {card: "Veyran, Voice of Duality", pt: 4/4}}
  - {expect: {player: A, life: 22}}
  - {by: B, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 23}}
---
name: Trouble in Pairs counts only the creatures that attack its controller
players:
  - {name: A, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: B, battlefield: [Trouble in Pairs]}
  - {name: C, battlefield: [Savannah Lions, Llanowar Elves, Craw Wurm]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Hill Giant, C]]}
  - {expect: {stack: 0}}
  - {by: C, attack: [[Savannah Lions, B], [Llanowar Elves, B], [Craw Wurm, B]]}
  - {expect: {stack: 1}}
---
name: Trouble in Pairs has an opponent skip an extra turn
players:
  - {name: A, battlefield: [5 Island], hand: [Time Warp]}
  - {name: B, battlefield: [Trouble in Pairs]}
script:
  - {by: A, cast: Time Warp, targets: [A]}
  - {advance: upkeep}
  - {expect: {active: B}}
---
name: Aven Mindcensor lets a search reach the fourth card and not the fifth
players:
  - {name: A, battlefield: [2 Forest], hand: [Rampant Growth], library: [3 Grizzly Bears, Island, Swamp]}
  - {name: B, battlefield: [Aven Mindcensor]}
script:
  - {by: A, choose: [Swamp]}
  - {by: A, choose: [Island]}
  - {by: A, cast: Rampant Growth}
  - {resolve: all}
  - {expect: {player: A, battlefield: [2 Forest, Island]}}
