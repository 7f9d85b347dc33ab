name: Zamriel flies and shields only its controller's equipped creatures and only on their turn
players:
  - name: A
    battlefield: [{card: "Zamriel, Seraph of Steel", as: zamriel}, Kor Outfitter, {card: Greatsword, attached_to: Kor Outfitter}]
  - {name: B, battlefield: [Llanowar Tribe, {card: Trusty Machete, attached_to: Llanowar Tribe}]}
script:
  - {expect: {card: zamriel, has: [flying], lacks: [indestructible]}}
  - {expect: {card: Kor Outfitter, has: [indestructible]}}
  - {expect: {card: Llanowar Tribe, lacks: [indestructible]}}
  - {advance: upkeep, of: B}
  - {expect: {card: Kor Outfitter, lacks: [indestructible]}}
---
name: Ancestral Blade is on its new Soldier before anyone can act and can later be moved
rule: ruling
players:
  - {name: A, battlefield: [Serra Angel, 3 Plains], hand: [Ancestral Blade]}
  - {name: B}
script:
  - {by: A, cast: Ancestral Blade}
  - {resolve: 1}
  - {expect: {player: A, count: {Soldier: 0}}}
  - {resolve: 1}
  - {expect: {stack: 0}}
  - {expect: {card: Ancestral Blade, attached_to: Soldier}}
  - {expect: {card: Soldier, pt: 2/2}}
  - {by: A, activate: Ancestral Blade, targets: [Serra Angel]}
  - {resolve: all}
  - {expect: {card: Soldier, pt: 1/1}}
  - {expect: {card: Serra Angel, pt: 5/5, has: [flying, vigilance]}}
---
name: Ancestral Blade destroyed in response still makes its Soldier
players:
  - {name: A, battlefield: [2 Plains], hand: [Ancestral Blade]}
  - {name: B, battlefield: [2 Mountain], hand: [Abrade]}
script:
  - {by: A, cast: Ancestral Blade}
  - {resolve: 1}
  - {by: B, cast: Abrade, mode: 2, targets: [Ancestral Blade]}
  - {resolve: all}
  - {expect: {card: Soldier, pt: 1/1}}
  - {expect: {card: Ancestral Blade, zone: graveyard, attached_to: null}}
---
name: Banisher Priest exiles nothing if it has left before its trigger resolves
rule: ruling
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest]}
  - {name: B, battlefield: [{card: Elvish Visionary, tapped: true}, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Banisher Priest}
  - {resolve: 1}
  - {by: B, cast: Lightning Bolt, targets: [Banisher Priest]}
  - {resolve: all}
  - {expect: {card: Elvish Visionary, zone: battlefield, tapped: true}}
  - {expect: {player: B, hand: [], exile: []}}
---
name: A creature that Banisher Priest exiles sheds its Aura and Equipment and counters
rule: ruling
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest, Mountain, Lightning Bolt]}
  - name: B
    battlefield:
      - {card: Llanowar Tribe, counters: {"+1/+1": 2}}
      - {card: Vow of Wildness, attached_to: Llanowar Tribe}
      - {card: Greatsword, attached_to: Llanowar Tribe}
script:
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Greatsword], graveyard: [Vow of Wildness], exile: [Llanowar Tribe]}}
  - {by: A, play: Mountain}
  - {by: A, cast: Lightning Bolt, targets: [Banisher Priest]}
  - {resolve: all}
  - {expect: {card: Llanowar Tribe, zone: battlefield, pt: 3/3}}
  - {expect: {card: Greatsword, attached_to: null}}
---
name: A token that Banisher Priest exiles never comes back
rule: ruling
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest]}
  - {name: B, battlefield: [{token: Demon}, Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {by: B, cast: Lightning Bolt, targets: [Banisher Priest]}
  - {resolve: all}
  - {expect: {card: Demon, zone: gone}}
  - {expect: {player: B, battlefield: [Mountain], exile: []}}
---
name: A lord that Banisher Priest releases is back before state-based actions are checked
rule: ruling
players:
  - {name: A, battlefield: [3 Plains], hand: [Banisher Priest]}
  - name: B
    battlefield: [{card: Elvish Archdruid, as: jailed}, {card: Elvish Archdruid, as: fleeing}, {card: Llanowar Elves, damage: 1}, 2 Island]
    hand: [Run Away Together]
script:
  - {by: A, choose: [jailed]}
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {by: B, cast: Run Away Together, targets: [fleeing, Banisher Priest]}
  - {resolve: 1}
  - {expect: {card: Llanowar Elves, zone: battlefield, pt: 2/2, damage: 1}}
---
name: Banisher Priest cannot exile its controller's own creature
players:
  - {name: A, battlefield: [Serra Angel, 3 Plains], hand: [Banisher Priest]}
  - {name: B}
script:
  - {by: A, cast: Banisher Priest}
  - {resolve: 1}
  - {expect: {stack: 0}}
  - {expect: {player: A, exile: []}}
---
name: Captain of the Watch brings three Soldiers and improves every other Soldier on its side
rule: ruling
players:
  - {name: A, battlefield: [Kor Duelist, {token: Human Soldier}, Banisher Priest, 6 Plains], hand: [Captain of the Watch]}
  - {name: B, battlefield: [Dusk Legion Zealot]}
script:
  - {by: A, cast: Captain of the Watch}
  - {resolve: all}
  - {expect: {player: A, count: {Soldier: 3}}}
  - {expect: {card: Soldier, pt: 2/2, has: [vigilance]}}
  - {expect: {card: Human Soldier, pt: 2/2, has: [vigilance]}}
  - {expect: {card: Kor Duelist, pt: 2/2, has: [vigilance]}}
  - {expect: {card: Captain of the Watch, pt: 3/3, has: [vigilance]}}
  - {expect: {card: Banisher Priest, pt: 2/2, lacks: [vigilance]}}
  - {expect: {card: Dusk Legion Zealot, pt: 1/1, lacks: [vigilance]}}
---
name: Danitha strikes first and gains life without tapping
players:
  - {name: A, battlefield: [{card: "Danitha Capashen, Paragon", as: danitha}]}
  - {name: B, battlefield: [Kargan Dragonrider]}
script:
  - {by: A, attack: [[danitha, B]]}
  - {by: B, block: [[Kargan Dragonrider, danitha]]}
  - {advance: main2}
  - {expect: {card: danitha, zone: battlefield, damage: 0, tapped: false}}
  - {expect: {player: A, life: 22}}
  - {expect: {player: B, graveyard: [Kargan Dragonrider]}}
---
name: Danitha takes one off Aura and Equipment spells but not off other spells or equip costs
players:
  - name: A
    battlefield: [{card: "Danitha Capashen, Paragon", as: danitha}, 3 Plains]
    hand: [Trusty Machete, Vow of Duty, Kor Outfitter]
  - {name: B}
script:
  - {by: A, cast: Trusty Machete}
  - {resolve: all}
  - {by: A, cast: Vow of Duty, targets: [danitha]}
  - {resolve: all}
  - {expect: {card: Plains, zone: battlefield, tapped: false}}
  - {by: A, activate: Trusty Machete, targets: [danitha], refused: true}
  - {by: A, cast: Kor Outfitter, refused: true}
---
name: Two Forbidding Spirits charge four for each attacker until their controller's next turn
players:
  - {name: A, battlefield: [6 Plains], hand: [2 Forbidding Spirit]}
  - {name: B, battlefield: [Kargan Dragonrider, 3 Mountain]}
  - {name: C, battlefield: [Llanowar Tribe, 4 Forest]}
script:
  - {by: A, cast: Forbidding Spirit}
  - {resolve: all}
  - {by: A, cast: Forbidding Spirit}
  - {resolve: all}
  - {by: B, attack: [[Kargan Dragonrider, A]], refused: true}
  - {by: C, attack: [[Llanowar Tribe, A]]}
  - {advance: damage}
  - {expect: {player: A, life: 17}}
  - {by: B, attack: [[Kargan Dragonrider, A]]}
  - {advance: damage}
  - {expect: {player: A, life: 15}}
---
name: Heavenly Blademaster gathers the Auras and Equipment chosen and hits twice in the air
players:
  - name: A
    battlefield:
      - Kor Outfitter
      - {card: Vow of Duty, attached_to: Kor Outfitter}
      - Trusty Machete
      - Greatsword
      - 6 Plains
    hand: [Heavenly Blademaster]
  - {name: B, battlefield: [Llanowar Tribe, Colossus Hammer]}
script:
  - {by: A, choose: [Colossus Hammer]}
  - {by: A, choose: [Vow of Duty, Trusty Machete]}
  - {by: A, cast: Heavenly Blademaster}
  - {resolve: all}
  - {expect: {card: Heavenly Blademaster, pt: 7/9}}
  - {expect: {card: Kor Outfitter, pt: 4/4, lacks: [vigilance]}}
  - {expect: {card: Greatsword, attached_to: null}}
  - {advance: main1, of: A}
  - {by: A, attack: [[Heavenly Blademaster, B]]}
  - {by: B, block: [[Llanowar Tribe, Heavenly Blademaster]], refused: true}
  - {advance: main2}
  - {expect: {player: B, life: 6}}
---
name: Nothing moves if Heavenly Blademaster is gone when its trigger resolves
rule: ruling
players:
  - {name: A, battlefield: [Kor Outfitter, {card: Vow of Duty, attached_to: Kor Outfitter}, 6 Plains], hand: [Heavenly Blademaster]}
  - {name: B, battlefield: [2 Swamp], hand: [Doom Blade]}
script:
  - {by: A, cast: Heavenly Blademaster}
  - {resolve: 1}
  - {expect: {card: Vow of Duty, attached_to: Kor Outfitter}}
  - {by: B, cast: Doom Blade, targets: [Heavenly Blademaster]}
  - {resolve: all}
  - {expect: {card: Vow of Duty, zone: battlefield, attached_to: Kor Outfitter}}
---
name: Earlier damage becomes lethal when Heavenly Blademaster loses its Equipment
rule: ruling
players:
  - name: A
    battlefield: [Heavenly Blademaster, {card: Greatsword, attached_to: Heavenly Blademaster}, {card: Kor Outfitter, damage: 2}]
  - {name: B, battlefield: [2 Mountain], hand: [Abrade]}
script:
  - {expect: {card: Kor Outfitter, zone: battlefield, pt: 3/3}}
  - {by: B, cast: Abrade, mode: 2, targets: [Greatsword]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Greatsword, Kor Outfitter]}}
---
name: Kitesail Apprentice grows and flies only while equipped and an Aura does not count
players:
  - {name: A, battlefield: [Kitesail Apprentice, {card: Vow of Duty, attached_to: Kitesail Apprentice}, Ring of Thune, Plains]}
  - {name: B}
script:
  - {expect: {card: Kitesail Apprentice, pt: 3/3, lacks: [flying]}}
  - {by: A, activate: Ring of Thune, targets: [Kitesail Apprentice]}
  - {resolve: all}
  - {expect: {card: Kitesail Apprentice, pt: 4/4, has: [flying]}}
---
name: Kor Duelist strikes twice only while equipped
players:
  - {name: A, battlefield: [{card: Kor Duelist, as: armed}, {card: Kor Duelist, as: bare}, {card: Greatsword, attached_to: armed}]}
  - {name: B}
script:
  - {by: A, attack: [[armed, B], [bare, B]]}
  - {advance: first-strike}
  - {expect: {player: B, life: 16}}
  - {advance: damage}
  - {expect: {player: B, life: 11}}
---
name: Kor Outfitter can put an Equipment on itself for nothing
rule: ruling
players:
  - {name: A, battlefield: [Colossus Hammer, Kor Duelist, 2 Plains], hand: [Kor Outfitter]}
  - {name: B}
script:
  - {by: A, choose: [Colossus Hammer, Kor Outfitter]}
  - {by: A, cast: Kor Outfitter}
  - {resolve: all}
  - {expect: {card: Kor Outfitter, pt: 12/12}}
---
name: Kor Outfitter's controller may leave the Equipment where it is
players:
  - {name: A, battlefield: [Greatsword, 2 Plains], hand: [Kor Outfitter]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, cast: Kor Outfitter}
  - {resolve: all}
  - {expect: {card: Greatsword, attached_to: null}}
---
name: Kor Outfitter moves nothing when its creature target has gone
rule: ruling
players:
  - {name: A, battlefield: [Kor Duelist, {card: Greatsword, attached_to: Kor Duelist}, 2 Plains], hand: [Kor Outfitter]}
  - {name: B, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - {by: A, choose: [Greatsword, Kor Outfitter]}
  - {by: A, cast: Kor Outfitter}
  - {resolve: 1}
  - {by: B, cast: Lightning Bolt, targets: [Kor Outfitter]}
  - {resolve: all}
  - {expect: {card: Greatsword, attached_to: Kor Duelist}}
---
name: Path to Exile gives the creature's controller a tapped basic land
players:
  - {name: A, battlefield: [Plains], hand: [Path to Exile]}
  - {name: B, battlefield: [Doomed Dissenter], library: [Zombify, Swamp]}
script:
  - {by: A, cast: Path to Exile, targets: [Doomed Dissenter]}
  - {by: B, choose: [Zombify]}
  - {by: B, choose: [Swamp]}
  - {resolve: all}
  - {expect: {player: B, exile: [Doomed Dissenter], battlefield: [Swamp], library_size: 21}}
  - {expect: {card: Swamp, tapped: true}}
---
name: A player who turns down Path to Exile's search does not shuffle
rule: ruling
players:
  - {name: A, battlefield: [Plains], hand: [Path to Exile]}
  - {name: B, battlefield: [Shivan Dragon], library: [Blaze, Abrade, Mountain, Lightning Bolt]}
script:
  - {by: A, cast: Path to Exile, targets: [Shivan Dragon]}
  - {by: B, may: false}
  - {resolve: all}
  - {expect: {player: B, battlefield: [], library_top: [Blaze, Abrade, Mountain, Lightning Bolt]}}
---
name: Nobody searches when Path to Exile's target has gone
rule: ruling
players:
  - {name: A, battlefield: [Plains], hand: [Path to Exile]}
  - {name: B, battlefield: [Gifted Aetherborn, Swamp], hand: [Village Rites]}
script:
  - {by: A, cast: Path to Exile, targets: [Gifted Aetherborn]}
  - {by: B, cast: Village Rites, pay: [Gifted Aetherborn]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Swamp], exile: [], library_size: 18}}
---
name: Pilgrim of the Ages finds a Plains and no other land
players:
  - {name: A, battlefield: [3 Plains], hand: [Pilgrim of the Ages], library: [Island]}
  - {name: B}
script:
  - {by: A, choose: [Island]}
  - {by: A, cast: Pilgrim of the Ages}
  - {resolve: all}
  - {expect: {player: A, hand: [Plains], library_size: 20}}
---
name: Pilgrim of the Ages returns from the graveyard at any time and not from the battlefield
active: B
players:
  - {name: A, battlefield: [{card: Pilgrim of the Ages, as: alive}, 6 Plains], graveyard: [{card: Pilgrim of the Ages, as: dead}]}
  - {name: B}
script:
  - {by: A, activate: alive, refused: true}
  - {by: A, activate: dead}
  - {resolve: all}
  - {expect: {card: dead, zone: hand}}
---
name: Strength of Arms makes one token for any number of Equipment and the token is not pumped
rule: ruling
players:
  - {name: A, battlefield: [Kor Outfitter, Greatsword, Trusty Machete, Plains], hand: [Strength of Arms]}
  - {name: B}
script:
  - {by: A, cast: Strength of Arms, targets: [Human Soldier], refused: true}
  - {by: A, cast: Strength of Arms, targets: [Kor Outfitter]}
  - {resolve: all}
  - {expect: {card: Kor Outfitter, pt: 4/4}}
  - {expect: {card: Human Soldier, pt: 1/1}}
  - {expect: {player: A, count: {Human Soldier: 1, Soldier: 0}}}
---
name: Strength of Arms makes no token for an opponent's Equipment
players:
  - {name: A, battlefield: [Kor Outfitter, Plains], hand: [Strength of Arms]}
  - {name: B, battlefield: [{card: Bloodthirsty Blade, attached_to: Kor Outfitter}]}
script:
  - {by: A, cast: Strength of Arms, targets: [Kor Outfitter]}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Kor Outfitter, Plains]}}
---
name: Swords to Plowshares pays the power that the creature last had
rule: ruling
players:
  - {name: A, battlefield: [2 Plains], hand: [2 Swords to Plowshares]}
  - {name: B, battlefield: [Dragon Hatchling, Crucible of Fire, {token: Dragon}, {card: Greatsword, attached_to: Dragon}]}
script:
  - {by: A, cast: Swords to Plowshares, targets: [Dragon Hatchling]}
  - {resolve: all}
  - {expect: {player: B, life: 23, exile: [Dragon Hatchling]}}
  - {by: A, cast: Swords to Plowshares, targets: [Dragon]}
  - {resolve: all}
  - {expect: {player: B, life: 31, exile: [Dragon Hatchling]}}
  - {expect: {player: A, life: 20}}
---
name: Swords to Plowshares on a creature with negative power changes no life total
rule: ruling
players:
  - {name: A, battlefield: [{card: "Vilis, Broker of Blood", as: vilis}, Swamp, Plains], hand: [Swords to Plowshares]}
  - {name: B, battlefield: [Jeering Homunculus]}
script:
  - {by: A, activate: vilis, targets: [Jeering Homunculus]}
  - {resolve: all}
  - {expect: {card: Jeering Homunculus, pt: -1/3}}
  - {by: A, cast: Swords to Plowshares, targets: [Jeering Homunculus]}
  - {resolve: all}
  - {expect: {player: B, life: 20, exile: [Jeering Homunculus]}}
---
name: Valorous Stance's first mode saves a creature from Doom Blade for the turn
players:
  - {name: A, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: B, battlefield: [Kor Duelist, 2 Plains], hand: [Valorous Stance]}
script:
  - {by: A, cast: Doom Blade, targets: [Kor Duelist]}
  - {by: B, cast: Valorous Stance, mode: 1, targets: [Kor Duelist]}
  - {resolve: all}
  - {expect: {card: Kor Duelist, zone: battlefield, has: [indestructible]}}
  - {advance: upkeep}
  - {expect: {card: Kor Duelist, lacks: [indestructible]}}
---
name: Valorous Stance's second mode needs toughness of four and ignores damage
players:
  - {name: A, battlefield: [2 Plains], hand: [Valorous Stance]}
  - {name: B, battlefield: [Llanowar Tribe, {card: Bushmeat Poacher, damage: 3}]}
script:
  - {by: A, cast: Valorous Stance, mode: 2, targets: [Llanowar Tribe], refused: true}
  - {by: A, cast: Valorous Stance, mode: [1, 2], targets: [Llanowar Tribe, Bushmeat Poacher], refused: true}
  - {by: A, cast: Valorous Stance, mode: 2, targets: [Bushmeat Poacher]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Bushmeat Poacher]}}
---
name: Vow of Duty gives a creature size and vigilance and turns it away from the Vow's controller
players:
  - {name: A, battlefield: [3 Plains], hand: [Vow of Duty]}
  - {name: B, battlefield: [Llanowar Tribe, Forest]}
  - {name: C}
script:
  - {by: A, cast: Vow of Duty, targets: [Forest], refused: true}
  - {by: A, cast: Vow of Duty, targets: [Llanowar Tribe]}
  - {by: B, attack: [[Llanowar Tribe, A]], refused: true}
  - {by: B, attack: [[Llanowar Tribe, C]]}
  - {expect: {card: Llanowar Tribe, pt: 5/5, attacking: true, tapped: false}}
---
name: Kor Outfitter attaches no other Equipment when the targeted one has gone
rule: ruling
players:
  - {name: A, battlefield: [Greatsword, Trusty Machete, 2 Plains], hand: [Kor Outfitter]}
  - {name: B, battlefield: [2 Mountain], hand: [Abrade]}
script:
  - {by: A, choose: [Greatsword, Kor Outfitter]}
  - {by: A, cast: Kor Outfitter}
  - {resolve: 1}
  - {by: B, cast: Abrade, mode: 2, targets: [Greatsword]}
  - {resolve: all}
  - {expect: {card: Kor Outfitter, pt: 2/2}}
