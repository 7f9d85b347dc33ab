name: Comet Storm takes one more target for each kick
players:
  - {name: A, battlefield: [2 Mountain, 4 Mountain], hand: [Comet Storm]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, cast: Comet Storm, targets: [Grizzly Bears, B], x: 2, refused: true}
  - {by: A, cast: Comet Storm, targets: [Grizzly Bears, Hill Giant, B], x: 2, with: [multikicker, multikicker]}
  - {resolve: all}
  - {expect: {player: B, life: 18, battlefield: [Hill Giant]}}
---
name: Trial returns the blockers and not the target
players:
  - {name: A, battlefield: [Craw Wurm, Island, Plains, Island], hand: [Trial]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
script:
  - {by: A, attack: [[Craw Wurm, B]]}
  - {by: B, block: [[Grizzly Bears, Craw Wurm], [Hill Giant, Craw Wurm]]}
  - {by: A, cast: Trial, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {player: B, hand: [Grizzly Bears, Hill Giant]}}
---
name: Wrathful Raptors cannot pass the damage to a Dinosaur
players:
  - {name: A, battlefield: [Wrathful Raptors, Mountain], hand: [Lightning Bolt]}
  - {name: B, battlefield: [Colossal Dreadmaw]}
script:
  - {by: A, choose: [Colossal Dreadmaw]}
  - {by: A, choose: [B]}
  - {by: A, cast: Lightning Bolt, targets: [Wrathful Raptors]}
  - {resolve: all}
  - {expect: {player: B, life: 17}}
---
name: Angel of Serenity takes from both zones, and returns to hands
players:
  - {name: A, hand: [Angel of Serenity, Murder], graveyard: [Grizzly Bears], battlefield: [7 Plains, 3 Swamp]}
  - {name: B, battlefield: [Hill Giant, Llanowar Elves], graveyard: [Craw Wurm]}
script:
  - {by: A, choose: [Grizzly Bears, Hill Giant, Craw Wurm]}
  - {by: A, cast: Angel of Serenity}
  - {resolve: all}
  - {expect: {player: B, exile: [Hill Giant, Craw Wurm]}}
  - {by: A, cast: Murder, targets: [Angel of Serenity]}
  - {resolve: all}
  - {expect: {player: A, hand: [Grizzly Bears]}}
  - {expect: {player: B, hand: [Hill Giant, Craw Wurm]}}
---
name: Sepulchral Primordial may leave one of its targets
players:
  - {name: A, hand: [Sepulchral Primordial], battlefield: [7 Swamp]}
  - {name: B, graveyard: [Grizzly Bears]}
  - {name: C, graveyard: [Hill Giant]}
script:
  - {by: A, choose: [Grizzly Bears, Hill Giant]}
  - {by: A, may: false}
  - {by: A, may: true}
  - {by: A, cast: Sepulchral Primordial}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {card: Hill Giant, zone: battlefield, controller: A}}
---
name: Agadeem's Awakening needs different mana values
players:
  - {name: A, hand: [Agadeem's Awakening], graveyard: [Grizzly Bears, Walking Corpse, Llanowar Elves, Hill Giant], battlefield: [5 Swamp]}
  - {name: B}
script:
  - {by: A, cast: Agadeem's Awakening, targets: [Grizzly Bears, Walking Corpse], x: 2, refused: true}
  - {by: A, cast: Agadeem's Awakening, targets: [Hill Giant], x: 2, refused: true}
  - {by: A, cast: Agadeem's Awakening, targets: [Grizzly Bears, Llanowar Elves], x: 2}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Agadeem's Awakening, Walking Corpse, Hill Giant]}}
---
name: What Calix exiles waits on the enchantment, though he is gone
players:
  - {name: A, battlefield: [{card: "Calix, Destiny's Hand", counters: {loyalty: 3}}, Glorious Anthem, 2 Plains], hand: [Disenchant]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Calix, Destiny's Hand", targets: [Grizzly Bears, Glorious Anthem], ability: 2}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: exile}}
  - {by: A, cast: Disenchant, targets: [Glorious Anthem]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Calix exiles nothing if the enchantment has gone
players:
  - {name: A, battlefield: ["Calix, Destiny's Hand", Glorious Anthem, 2 Plains], hand: [Disenchant]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, activate: "Calix, Destiny's Hand", targets: [Grizzly Bears, Glorious Anthem], ability: 2}
  - {by: A, cast: Disenchant, targets: [Glorious Anthem]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Spellskite takes the one target that its controller chooses
players:
  - {name: A, hand: [Arc Trail], battlefield: [2 Mountain]}
  - {name: B, battlefield: [Spellskite, Grizzly Bears, Island]}
script:
  - {by: A, cast: Arc Trail, targets: [Grizzly Bears, B]}
  - {by: B, activate: Spellskite, targets: [Arc Trail]}
  - {by: B, option: 1}
  - {resolve: all}
  - {expect: {player: B, life: 19}}
  - {expect: {card: Spellskite, damage: 2}}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Spellskite cannot take what could not target it
players:
  - {name: A, hand: [Lava Axe], battlefield: [5 Mountain]}
  - {name: B, battlefield: [Spellskite, Island]}
script:
  - {by: A, cast: Lava Axe, targets: [B]}
  - {by: B, activate: Spellskite, targets: [Lava Axe]}
  - {resolve: all}
  - {expect: {player: B, life: 15}}
---
name: Explosion of Riches strikes once for each card drawn
players:
  - {name: A, hand: [Explosion of Riches], battlefield: [6 Mountain]}
  - {name: B, battlefield: []}
script:
  - {by: A, cast: Explosion of Riches}
  - {resolve: all}
  - {expect: {player: B, life: 10, hand_size: 1}}
