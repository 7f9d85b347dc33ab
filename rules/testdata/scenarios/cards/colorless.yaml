name: Argentum Armor destroys a would-be blocker before blocks are declared
rule: ruling
players:
  - {name: A, battlefield: [Argentum Armor, Kor Outfitter, 6 Plains]}
  - {name: B, battlefield: [Fog Bank]}
script:
  - {by: A, activate: Argentum Armor, targets: [Kor Outfitter]}
  - {by: A, choose: [Fog Bank]}
  - {by: A, attack: [[Kor Outfitter, B]]}
  - {resolve: all}
  - {expect: {step: attackers}}
  - {expect: {card: Kor Outfitter, pt: 8/8}}
  - {by: B, block: [[Fog Bank, Kor Outfitter]], refused: true}
  - {advance: damage}
  - {expect: {player: B, life: 12, graveyard: [Fog Bank]}}
---
name: Argentum Armor must destroy its controller's own permanent when there is no other
rule: ruling
players:
  - {name: A, battlefield: [Kor Outfitter, {card: Argentum Armor, attached_to: Kor Outfitter}, Plains]}
  - {name: B}
script:
  - {by: A, choose: []}
  - {by: A, choose: [Plains]}
  - {by: A, attack: [[Kor Outfitter, B]]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Plains]}}
---
name: Only Bloodthirsty Blade's controller moves it and only as a sorcery and only to an opponent's creature
rule: ruling
active: B
players:
  - {name: A, battlefield: [{card: Bloodthirsty Blade, attached_to: Dragon Egg}, Fog Bank, Island]}
  - {name: B, battlefield: [Dragon Egg, Mountain]}
  - {name: C, battlefield: [Kor Duelist]}
script:
  - {by: B, activate: Bloodthirsty Blade, targets: [Kor Duelist], refused: true}
  - {by: A, activate: Bloodthirsty Blade, targets: [Kor Duelist], refused: true}
  - {advance: main1, of: A}
  - {by: A, activate: Bloodthirsty Blade, targets: [Fog Bank], refused: true}
  - {by: A, activate: Bloodthirsty Blade, targets: [Kor Duelist]}
  - {resolve: all}
  - {expect: {card: Kor Duelist, pt: 3/1, has: [double strike]}}
  - {expect: {card: Bloodthirsty Blade, controller: A}}
---
name: Kor Outfitter can put Bloodthirsty Blade on its controller's own creature which must then attack
rule: ruling
players:
  - {name: A, battlefield: [Bloodthirsty Blade, Kor Duelist, 2 Plains], hand: [Kor Outfitter]}
  - {name: B}
script:
  - {by: A, choose: [Bloodthirsty Blade, Kor Duelist]}
  - {by: A, cast: Kor Outfitter}
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Kor Duelist, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 14}}
---
name: Bloodthirsty Blade does not send a tapped or summoning-sick creature to attack
rule: ruling
players:
  - {name: A, battlefield: [{card: Kor Outfitter, sick: true}, {card: Llanowar Tribe, tapped: true}]}
  - {name: B, battlefield: [{card: Bloodthirsty Blade, attached_to: Kor Outfitter}, {card: Bloodthirsty Blade, attached_to: Llanowar Tribe}]}
script:
  - {by: A, attack: [[Kor Outfitter, B]], refused: true}
  - {by: A, attack: [[Llanowar Tribe, B]], refused: true}
  - {by: A, attack: []}
---
name: A goaded creature goes at its goader rather than pay to attack the other opponent
rule: ruling
players:
  - {name: A, battlefield: [3 Plains], hand: [Forbidding Spirit]}
  - {name: B, battlefield: [Kargan Dragonrider, 2 Mountain]}
  - {name: C, battlefield: [{card: Bloodthirsty Blade, attached_to: Kargan Dragonrider}]}
script:
  - {by: A, cast: Forbidding Spirit}
  - {by: B, attack: [], refused: true}
  - {by: B, attack: [[Kargan Dragonrider, C]]}
  - {advance: damage}
  - {expect: {player: C, life: 16}}
---
name: Colossus Hammer grounds a flier and can go on a creature that never flew
rule: ruling
players:
  - {name: A, battlefield: [Colossus Hammer, Serra Angel, Kor Outfitter, 16 Plains]}
  - {name: B}
script:
  - {by: A, activate: Colossus Hammer, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Serra Angel, pt: 14/14, has: [vigilance], lacks: [flying]}}
  - {by: A, activate: Colossus Hammer, targets: [Kor Outfitter]}
  - {resolve: all}
  - {expect: {card: Serra Angel, pt: 4/4, has: [flying]}}
  - {expect: {card: Kor Outfitter, pt: 12/12}}
---
name: Flying gained after Colossus Hammer stays and equipping it in place does not take it away
rule: ruling
players:
  - {name: A, battlefield: [Kor Outfitter, {card: Colossus Hammer, attached_to: Kor Outfitter}, 11 Island], hand: [Vow of Flight]}
  - {name: B}
script:
  - {by: A, cast: Vow of Flight, targets: [Kor Outfitter]}
  - {resolve: all}
  - {by: A, activate: Colossus Hammer, targets: [Kor Outfitter]}
  - {resolve: all}
  - {expect: {card: Kor Outfitter, pt: 14/14, has: [flying]}}
---
name: A condition that comes true under Colossus Hammer does not restore flying
rule: ruling
players:
  - {name: A, battlefield: [Kargan Dragonrider, {card: Colossus Hammer, attached_to: Kargan Dragonrider}, 2 Mountain], hand: [Dragon Hatchling]}
  - {name: B, battlefield: [Kitesail Apprentice, {card: Colossus Hammer, attached_to: Kitesail Apprentice}]}
script:
  - {by: A, cast: Dragon Hatchling}
  - {resolve: all}
  - {expect: {card: Kargan Dragonrider, lacks: [flying]}}
  - {expect: {card: Kitesail Apprentice, pt: 12/12, lacks: [flying]}}
---
name: Greatsword and Trusty Machete are equipped as a sorcery to their controller's creature
step: upkeep
players:
  - {name: A, battlefield: [Greatsword, Trusty Machete, Kor Outfitter, 5 Plains]}
  - {name: B, battlefield: [Llanowar Tribe]}
script:
  - {by: A, activate: Greatsword, targets: [Kor Outfitter], refused: true}
  - {advance: main1}
  - {by: A, activate: Greatsword, targets: [Llanowar Tribe], refused: true}
  - {by: A, activate: Greatsword, targets: [Kor Outfitter]}
  - {by: A, activate: Trusty Machete, targets: [Kor Outfitter], refused: true}
  - {resolve: all}
  - {by: A, activate: Trusty Machete, targets: [Kor Outfitter]}
  - {resolve: all}
  - {expect: {card: Kor Outfitter, pt: 7/3}}
  - {by: A, activate: Trusty Machete, targets: [Kor Outfitter], refused: true}
---
name: A card drawn for an attacking Howling Golem can be cast before blocks
rule: ruling
players:
  - {name: A, battlefield: [Howling Golem, Mountain], library: [Lightning Bolt]}
  - {name: B, battlefield: [Kor Outfitter]}
  - {name: C}
script:
  - {by: A, attack: [[Howling Golem, B]]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Kor Outfitter]}
  - {expect: {step: attackers}}
  - {expect: {player: C, hand_size: 1}}
---
name: A card drawn for a blocking Howling Golem can be cast before damage
rule: ruling
players:
  - {name: A, battlefield: [Llanowar Tribe]}
  - {name: B, battlefield: [Howling Golem, Mountain], library: [Lightning Bolt]}
script:
  - {by: A, attack: [[Llanowar Tribe, B]]}
  - {by: B, block: [[Howling Golem, Llanowar Tribe]]}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Llanowar Tribe]}
  - {advance: main2}
  - {expect: {card: Howling Golem, zone: battlefield, damage: 0}}
  - {expect: {player: A, hand_size: 1}}
---
name: Moonsilver Spear gives first strike and a flying Angel for each attack
players:
  - {name: A, battlefield: [Moonsilver Spear, Kor Outfitter, Kor Duelist, 4 Plains]}
  - {name: B}
script:
  - {by: A, activate: Moonsilver Spear, targets: [Kor Outfitter]}
  - {by: A, attack: [[Kor Outfitter, B], [Kor Duelist, B]]}
  - {advance: first-strike}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, count: {Angel: 1}}}
  - {expect: {card: Angel, pt: 4/4, has: [flying]}}
---
name: Ring of Thune gives any creature vigilance and only a white one counters in its controller's upkeep
players:
  - name: A
    battlefield: [Kor Outfitter, Llanowar Tribe, {card: Ring of Thune, attached_to: Llanowar Tribe}, {card: Ring of Thune, as: spare}, Plains]
  - {name: B}
script:
  - {by: A, activate: spare, targets: [Kor Outfitter]}
  - {advance: draw, of: A}
  - {expect: {card: Kor Outfitter, pt: 3/3, has: [vigilance]}}
  - {expect: {card: Llanowar Tribe, pt: 3/3, has: [vigilance]}}
---
name: Sword of Vengeance lets a new creature attack untapped and trample over a blocker first
players:
  - {name: A, battlefield: [Sword of Vengeance, {card: Kor Outfitter, sick: true}, 3 Plains]}
  - {name: B, battlefield: [Thornweald Archer]}
script:
  - {by: A, activate: Sword of Vengeance, targets: [Kor Outfitter]}
  - {by: A, attack: [[Kor Outfitter, B]]}
  - {by: B, block: [[Thornweald Archer, Kor Outfitter]]}
  - {advance: main2}
  - {expect: {card: Kor Outfitter, zone: battlefield, tapped: false}}
  - {expect: {player: B, life: 17, graveyard: [Thornweald Archer]}}
---
name: Each basic land taps once for its own colour
players:
  - {name: A, battlefield: [Plains, Island, Swamp, Mountain, Forest], hand: [Howling Golem], filler: 0}
  - {name: B, filler: 0}
script:
  - {by: A, activate: Plains, color: U, refused: true}
  - {by: A, activate: Plains}
  - {by: A, activate: Island}
  - {by: A, activate: Swamp}
  - {by: A, activate: Mountain}
  - {by: A, activate: Forest}
  - {expect: {player: A, mana: WUBRG}}
  - {advance: main2}
  - {by: A, cast: Howling Golem, refused: true}
