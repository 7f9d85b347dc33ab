name: Serpent's Soul-Jar lets one creature be cast, even one exiled afterwards
players:
  - {name: A, battlefield: [Serpent's Soul-Jar, Llanowar Elves, Elvish Mystic, 4 Forest, 2 Mountain], hand: [2 Shock]}
  - {name: B}
script:
  - {by: A, activate: Serpent's Soul-Jar}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [Llanowar Elves]}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [Elvish Mystic]}
  - {resolve: all}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {by: A, cast: Elvish Mystic, refused: true}
  - {expect: {card: Llanowar Elves, zone: battlefield}}
  - {expect: {player: A, life: 18}}
---
name: Karador, Ghost Chieftain and Gisa and Geralf each give one spell, as the player chooses
players:
  - {name: A, battlefield: ["Karador, Ghost Chieftain", Gisa and Geralf, 4 Swamp, 2 Forest, 2 Mountain], graveyard: [Walking Corpse, Grizzly Bears, Goblin Piker]}
  - {name: B}
script:
  - {by: A, cast: Walking Corpse, using: [Gisa and Geralf]}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears, using: [Gisa and Geralf], refused: true}
  - {by: A, cast: Grizzly Bears}
  - {resolve: all}
  - {by: A, cast: Goblin Piker, refused: true}
  - {advance: main1, of: A}
  - {by: A, cast: Goblin Piker}
  - {resolve: all}
  - {expect: {player: A, graveyard: []}}
---
name: Karador, Ghost Chieftain allows an alternative cost, but nothing in another's turn
players:
  - {name: A, battlefield: ["Karador, Ghost Chieftain", 3 Island, 3 Plains], graveyard: [Mulldrifter, Whitemane Lion]}
  - {name: B}
script:
  - {by: A, cast: Mulldrifter, for: evoke}
  - {resolve: all}
  - {expect: {player: A, hand_size: 2}}
  - {advance: upkeep, of: B}
  - {by: A, cast: Whitemane Lion, refused: true}
---
name: Gisa and Geralf does not let a Zombie be cast face down
players:
  - {name: A, battlefield: [Gisa and Geralf, 6 Swamp], graveyard: [Zombie Cutthroat]}
  - {name: B}
script:
  - {by: A, cast: Zombie Cutthroat, for: morph, refused: true}
  - {by: A, cast: Zombie Cutthroat}
---
name: Kess, Dissident Mage exiles the spell
players:
  - {name: A, battlefield: ["Kess, Dissident Mage", 2 Mountain], graveyard: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Lightning Bolt, zone: exile}}
---
name: Havengul Lich gains the abilities of an opponent's card that it lets you cast
players:
  - {name: A, battlefield: [Havengul Lich, 4 Island]}
  - {name: B, graveyard: [Prodigal Sorcerer]}
script:
  - {by: A, activate: Havengul Lich, targets: [Prodigal Sorcerer]}
  - {resolve: all}
  - {by: A, activate: Havengul Lich, targets: [B], ability: 2, refused: true}
  - {by: A, cast: Prodigal Sorcerer}
  - {resolve: all}
  - {by: A, activate: Havengul Lich, targets: [B], ability: 2}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
  - {expect: {card: Prodigal Sorcerer, controller: A}}
  - {advance: main1, of: A}
  - {by: A, activate: Havengul Lich, targets: [B], ability: 2, refused: true}
---
name: Laboratory Drudge draws for an ability of a card that has left the graveyard
players:
  - {name: A, battlefield: [Laboratory Drudge, Swamp], graveyard: [Dregscape Zombie]}
  - {name: B}
script:
  - {by: A, activate: Dregscape Zombie}
  - {resolve: all}
  - {advance: upkeep, of: B}
  - {expect: {player: A, hand_size: 1}}
  - {advance: upkeep, of: A}
  - {expect: {player: A, hand_size: 1}}
---
name: Laboratory Drudge draws for a spell with flashback
players:
  - {name: A, battlefield: [Laboratory Drudge, 3 Island], graveyard: [Think Twice]}
  - {name: B}
script:
  - {by: A, cast: Think Twice}
  - {resolve: all}
  - {advance: upkeep, of: B}
  - {expect: {player: A, hand_size: 2}}
---
name: Laboratory Drudge does not draw for cycling
players:
  - {name: A, battlefield: [Laboratory Drudge, 2 Island], hand: [Lonely Sandbar]}
  - {name: B}
script:
  - {by: A, activate: Lonely Sandbar, ability: 2}
  - {resolve: all}
  - {advance: upkeep, of: B}
  - {expect: {player: A, hand_size: 1}}
---
name: Rhet-Tomb Mystic lets your creature cards be cycled, and no others
players:
  - {name: A, battlefield: [Rhet-Tomb Mystic, 4 Island], hand: [Grizzly Bears, Lightning Bolt]}
  - {name: B, battlefield: [2 Island], hand: [Hill Giant]}
script:
  - {by: A, activate: Lightning Bolt, refused: true}
  - {by: A, activate: Grizzly Bears}
  - {by: B, activate: Hill Giant, refused: true}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Grizzly Bears], hand_size: 2}}
---
name: Hatchery Sliver replicates a Sliver for its mana cost
players:
  - {name: A, battlefield: [Hatchery Sliver, 6 Forest], hand: [Muscle Sliver]}
  - {name: B}
script:
  - {by: A, cast: Muscle Sliver, with: [replicate, replicate, replicate], refused: true}
  - {by: A, cast: Muscle Sliver, with: [replicate, replicate]}
  - {resolve: all}
  - {expect: {player: A, count: {Sliver: 2, Muscle Sliver: 1}}}
---
name: Sliver Gravemother gives encore for generic mana, and its tokens may be legends
players:
  - {name: A, battlefield: [Sliver Gravemother, 5 Plains], graveyard: [Sliver Legion]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: Sliver Legion}
  - {resolve: all}
  - {expect: {player: A, count: {Sliver: 2}, exile: [Sliver Legion]}}
---
name: Wire Surgeons gives encore for the coloured cost
players:
  - {name: A, battlefield: [Wire Surgeons, 2 Plains, Swamp, Island], graveyard: [Baleful Strix, Esper Sentinel, Vault Skirge]}
  - {name: B}
script:
  - {by: A, activate: Baleful Strix}
  - {resolve: all}
  - {expect: {player: A, count: {Bird: 1}}}
---
name: Wire Surgeons does not take other colours
players:
  - {name: A, battlefield: [Wire Surgeons, 2 Plains], graveyard: [Baleful Strix]}
  - {name: B}
script:
  - {by: A, activate: Baleful Strix, refused: true}
---
name: Underworld Breach lets a spell escape twice, and an Adventure at its own cost
players:
  - {name: A, battlefield: [Underworld Breach, 4 Mountain], graveyard: [Lightning Bolt, Bonecrusher Giant, 9 Plains, Ancestral Vision]}
  - {name: B}
script:
  - {by: A, cast: Ancestral Vision, targets: [A], refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B], pay: [Plains, Plains, Plains]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [B], for: escape, pay: [Plains, Plains, Plains]}
  - {resolve: all}
  - {by: A, cast: Stomp, targets: [B], pay: [Plains, Plains, Plains]}
  - {resolve: all}
  - {expect: {player: B, life: 12}}
---
name: Underworld Breach needs three other cards
players:
  - {name: A, battlefield: [Underworld Breach, 4 Mountain], graveyard: [Lightning Bolt, 2 Plains]}
  - {name: B}
script:
  - {by: A, cast: Lightning Bolt, targets: [B], pay: [Plains, Plains], refused: true}
---
name: Six gives retrace only in your turn
players:
  - {name: A, battlefield: [Six, 4 Plains], graveyard: [Whitemane Lion, Grizzly Bears], hand: [2 Forest]}
  - {name: B}
script:
  - {advance: upkeep, of: B}
  - {by: A, cast: Whitemane Lion, pay: [Forest], refused: true}
  - {advance: upkeep, of: A}
  - {by: A, cast: Whitemane Lion, pay: [Forest]}
  - {expect: {player: A, graveyard: [Grizzly Bears, Forest]}}
---
name: Lier, Disciple of the Drowned gives flashback with an X, and exiles the spell
players:
  - {name: A, battlefield: ["Lier, Disciple of the Drowned", 4 Mountain], graveyard: [Blaze]}
  - {name: B}
script:
  - {by: A, cast: Blaze, targets: [B], x: 3}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
  - {expect: {card: Blaze, zone: exile}}
---
name: Will of the Jeskai gives flashback only to the cards that are there
players:
  - {name: A, battlefield: [6 Mountain], hand: [Will of the Jeskai, Shock], graveyard: [Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Will of the Jeskai, mode: 2}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Shock, targets: [B], refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {card: Lightning Bolt, zone: exile}}
---
name: Will of the Jeskai has everyone choose before anyone discards
players:
  - {name: A, battlefield: [4 Mountain], hand: [Will of the Jeskai, Shock]}
  - {name: B, hand: [Grizzly Bears]}
script:
  - {by: A, cast: Will of the Jeskai, mode: 1}
  - {by: A, may: true}
  - {by: B, may: false}
  - {resolve: all}
  - {expect: {player: A, hand_size: 5}}
  - {expect: {player: B, hand: [Grizzly Bears]}}
---
name: Chorus of the Conclave gives a counter for each extra mana
players:
  - {name: A, battlefield: [Chorus of the Conclave, 7 Forest], hand: [Grizzly Bears, Llanowar Elves]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears, with: [additional cost, additional cost, additional cost]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {expect: {card: Llanowar Elves, pt: 1/1}}
---
name: Progenitor's Icon gives flash to the next spell of its type only
players:
  - {name: A, hand: [Progenitor's Icon, Llanowar Elves, Elvish Mystic, Grizzly Bears], battlefield: [5 Forest, 3 Plains]}
  - {name: B}
script:
  - {by: A, cast: Progenitor's Icon}
  - {by: A, option: Elf}
  - {resolve: all}
  - {advance: upkeep, of: B}
  - {by: A, activate: Progenitor's Icon, ability: 2}
  - {resolve: all}
  - {by: A, cast: Grizzly Bears, refused: true}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {by: A, cast: Elvish Mystic, refused: true}
---
name: Saheeli, the Gifted gives the next spell affinity
players:
  - {name: A, battlefield: ["Saheeli, the Gifted", 3 Ornithopter, 2 Mountain], hand: [Hill Giant, Hill Giant]}
  - {name: B}
script:
  - {by: A, activate: "Saheeli, the Gifted", ability: 2}
  - {resolve: all}
  - {by: A, cast: Hill Giant}
  - {resolve: all}
  - {by: A, cast: Hill Giant, refused: true}
---
name: Dream Pillager lets spells be cast but no land be played
players:
  - {name: A, battlefield: [Dream Pillager, Mountain], library: [Lightning Bolt, Forest]}
  - {name: B}
script:
  - {by: A, attack: [[Dream Pillager, B]]}
  - {advance: main2}
  - {by: A, play: Forest, refused: true}
  - {by: A, cast: Lightning Bolt, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 13}}
---
name: Gonti, Lord of Luxury lets coloured mana pay for colourless
players:
  - {name: A, battlefield: [3 Plains, 4 Swamp], hand: ["Gonti, Lord of Luxury"]}
  - {name: B, library: [Matter Reshaper]}
script:
  - {by: A, cast: "Gonti, Lord of Luxury"}
  - {by: A, choose: [Matter Reshaper]}
  - {resolve: all}
  - {by: A, cast: Matter Reshaper}
  - {resolve: all}
  - {expect: {card: Matter Reshaper, controller: A}}
---
name: Blightwing Bandit takes from the player whose turn it is
players:
  - {name: A, battlefield: [Blightwing Bandit, 2 Mountain], hand: [Shock]}
  - {name: B, library: [Grizzly Bears]}
  - {name: C, library: [Giant Growth]}
script:
  - {advance: upkeep, of: C}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: A, cast: Giant Growth, targets: [Blightwing Bandit]}
  - {resolve: all}
  - {expect: {player: C, graveyard: [Giant Growth]}}
---
name: Whispersteel Dagger lets one creature of that player's be cast with any mana
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Whispersteel Dagger, attached_to: Grizzly Bears}, 5 Plains], graveyard: [Goblin Piker]}
  - {name: B, graveyard: [Llanowar Elves, Elvish Mystic]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {advance: main2}
  - {by: A, cast: Goblin Piker, refused: true}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {by: A, cast: Elvish Mystic, refused: true}
  - {expect: {card: Llanowar Elves, controller: A}}
---
name: Theater of Horrors opens once an opponent has lost life
players:
  - {name: A, battlefield: [Theater of Horrors, Mountain], hand: [Shock], library: [Forest]}
  - {name: B}
script:
  - {advance: main1, of: A}
  - {by: A, play: Forest, refused: true}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: A, play: Forest}
---
name: Sunbird's Invocation casts one cheap enough spell, and buries the rest
players:
  - {name: A, battlefield: [Sunbird's Invocation, 2 Forest], hand: [Grizzly Bears], library: [Hill Giant, Llanowar Elves, Forest]}
  - {name: B}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: A, choose: [Llanowar Elves]}
  - {resolve: all}
  - {resolve: all}
  - {expect: {player: A, library_top: [Forest], count: {Llanowar Elves: 1}, library_size: 22}}
---
name: Bolas's Citadel takes life for the face that is cast, and no more than you have
players:
  - {name: A, battlefield: [Bolas's Citadel], library: [Forest, Bonecrusher Giant, Craw Wurm], life: 7}
  - {name: B}
script:
  - {by: A, play: Forest}
  - {by: A, cast: Stomp, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, life: 5}}
  - {by: A, cast: Craw Wurm, refused: true}
---
name: Demon of Fate's Design takes life once, and goes with Karador's leave
players:
  - {name: A, battlefield: [Demon of Fate's Design, "Karador, Ghost Chieftain"], hand: [Glorious Anthem], graveyard: [Nyx-Fleece Ram]}
  - {name: B}
script:
  - {by: A, cast: Nyx-Fleece Ram, using: [Demon of Fate's Design, "Karador, Ghost Chieftain"]}
  - {resolve: all}
  - {expect: {player: A, life: 18}}
  - {by: A, cast: Glorious Anthem, alternative: true, refused: true}
  - {advance: main1, of: A}
  - {by: A, cast: Glorious Anthem, alternative: true}
  - {expect: {player: A, life: 16}}
---
name: Dauthi Voidwalker exiles an opponent's card, which can then be cast for nothing
players:
  - {name: A, battlefield: [Dauthi Voidwalker, 3 Swamp], hand: [Murder]}
  - {name: B, battlefield: [Craw Wurm], exile: [Hill Giant]}
script:
  - {by: A, cast: Murder, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, zone: exile, counters: {void: 1}}}
  - {expect: {card: Murder, zone: graveyard}}
  - {by: A, activate: Dauthi Voidwalker}
  - {resolve: all}
  - {by: A, cast: Hill Giant, refused: true}
  - {by: A, cast: Craw Wurm}
  - {resolve: all}
  - {expect: {card: Craw Wurm, controller: A}}
---
name: Cryptic Pursuit gives no leave to cast a creature card that stayed in the graveyard
players:
  - {name: A, battlefield: [Cryptic Pursuit, {card: Grizzly Bears, face: down}, 2 Forest, Mountain], hand: [Shock], library: [Forest]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {by: A, cast: Grizzly Bears, refused: true}
