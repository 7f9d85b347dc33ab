name: Vogar grows for any creature that dies on its controller's turn and for none on another's
players:
  - {name: A, battlefield: [{card: "Vogar, Necropolis Tyrant", as: vogar}, 2 Mountain], hand: [2 Lightning Bolt]}
  - {name: B, battlefield: [{token: Soldier}, Kor Duelist]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Soldier]}
  - {advance: upkeep, of: B}
  - {by: A, cast: Lightning Bolt, targets: [Kor Duelist]}
  - {resolve: all}
  - {expect: {card: vogar, pt: 5/5, has: [menace]}}
---
name: Bloodsoaked Altar makes a flying Demon and needs every part of its cost
players:
  - {name: A, battlefield: [Bloodsoaked Altar, {token: Zombie}], hand: [2 Swamp]}
  - {name: B}
script:
  - {by: A, activate: Bloodsoaked Altar, pay: [Swamp], refused: true}
  - {by: A, activate: Bloodsoaked Altar, pay: [Zombie], refused: true}
  - {by: A, activate: Bloodsoaked Altar, pay: [Swamp, Zombie]}
  - {resolve: all}
  - {expect: {card: Demon, pt: 5/5, has: [flying]}}
  - {expect: {player: A, life: 18, hand: [Swamp], battlefield: [Bloodsoaked Altar, Demon]}}
  - {by: A, activate: Bloodsoaked Altar, pay: [Swamp, Demon], refused: true}
---
name: Bushmeat Poacher taps and draws one card however much life it gains
rule: ruling
players:
  - {name: A, battlefield: [Bushmeat Poacher, {card: Angler Turtle, damage: 5, counters: {"+1/+1": 1}}, Swamp]}
  - {name: B}
script:
  - {by: A, activate: Bushmeat Poacher, pay: [Angler Turtle]}
  - {resolve: all}
  - {expect: {player: A, life: 28, hand_size: 1}}
  - {expect: {card: Bushmeat Poacher, tapped: true}}
---
name: Demon of Loathing flies over a creature that its controller must then sacrifice
players:
  - {name: A, battlefield: [Demon of Loathing]}
  - {name: B, battlefield: [Angler Turtle]}
script:
  - {by: A, attack: [[Demon of Loathing, B]]}
  - {by: B, block: [[Angler Turtle, Demon of Loathing]], refused: true}
  - {advance: main2}
  - {expect: {player: B, life: 13, graveyard: [Angler Turtle]}}
---
name: Demonic Embrace can be cast from the graveyard as soon as its creature dies but only at sorcery speed
rule: ruling
players:
  - name: A
    battlefield: [Gifted Aetherborn, Kor Duelist, {card: Demonic Embrace, attached_to: Kor Duelist}, 3 Swamp]
    hand: [Zombify]
  - {name: B, battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
script:
  - {by: B, cast: Lightning Bolt, targets: [A]}
  - {by: B, cast: Lightning Bolt, targets: [Kor Duelist]}
  - {resolve: 1}
  - {by: A, cast: Demonic Embrace, targets: [Gifted Aetherborn], pay: [Zombify], refused: true}
  - {resolve: 1}
  - {expect: {priority: A}}
  - {by: A, cast: Demonic Embrace, targets: [Swamp], pay: [Zombify], refused: true}
  - {by: A, cast: Demonic Embrace, targets: [Gifted Aetherborn], pay: [Zombify]}
  - {resolve: all}
  - {expect: {card: Gifted Aetherborn, pt: 5/4, has: [flying]}}
  - {expect: {player: A, life: 14, graveyard: [Kor Duelist, Zombify]}}
---
name: Demonic Embrace leaves a creature its other types
players:
  - {name: A, battlefield: [Elvish Archdruid, Llanowar Elves, {card: Demonic Embrace, attached_to: Llanowar Elves}]}
  - {name: B}
script:
  - {expect: {card: Llanowar Elves, pt: 5/3}}
---
name: Doom Blade destroys a colourless creature and cannot target a black token
players:
  - {name: A, battlefield: [2 Swamp], hand: [Doom Blade]}
  - {name: B, battlefield: [{token: Zombie}, Howling Golem]}
script:
  - {by: A, cast: Doom Blade, targets: [Zombie], refused: true}
  - {by: A, cast: Doom Blade, targets: [Howling Golem]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Howling Golem]}}
---
name: Doomed Dissenter leaves a Zombie when it dies and none when it is returned to hand
players:
  - {name: A, battlefield: [Mountain, 3 Island], hand: [Lightning Bolt, Repulse]}
  - {name: B, battlefield: [2 Doomed Dissenter]}
script:
  - {by: A, cast: Lightning Bolt, targets: [Doomed Dissenter]}
  - {resolve: all}
  - {by: A, cast: Repulse, targets: [Doomed Dissenter]}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Zombie]}}
  - {expect: {card: Zombie, pt: 2/2}}
---
name: Dusk Legion Zealot draws a card for a life
players:
  - {name: A, battlefield: [2 Swamp], hand: [Dusk Legion Zealot]}
  - {name: B}
script:
  - {by: A, cast: Dusk Legion Zealot}
  - {resolve: all}
  - {expect: {player: A, life: 19, hand: [Plains]}}
---
name: Fleshbag Marauder alone sacrifices itself and takes a hexproof creature with it
rule: ruling
players:
  - {name: A, battlefield: [3 Swamp], hand: [Fleshbag Marauder]}
  - {name: B, battlefield: [Angler Turtle]}
  - {name: C}
script:
  - {by: A, cast: Fleshbag Marauder}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Fleshbag Marauder]}}
  - {expect: {player: B, graveyard: [Angler Turtle]}}
---
name: Fleshbag Marauder's sacrifices happen together so a released creature cannot be one
rule: ruling
players:
  - {name: A, battlefield: [3 Plains, 3 Swamp], hand: [Banisher Priest, Fleshbag Marauder]}
  - {name: B, battlefield: [Shivan Dragon]}
script:
  - {by: A, activate: Plains}
  - {by: A, activate: Plains}
  - {by: A, activate: Plains}
  - {by: A, cast: Banisher Priest}
  - {resolve: all}
  - {by: A, choose: [Banisher Priest]}
  - {by: A, cast: Fleshbag Marauder}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Shivan Dragon], graveyard: []}}
---
name: Gavony Unhallowed grows only for its controller's other creatures
players:
  - {name: A, battlefield: [Gavony Unhallowed, {token: Zombie}]}
  - {name: B, battlefield: [Kargan Dragonrider]}
script:
  - {by: A, attack: [[Zombie, B]]}
  - {by: B, block: [[Kargan Dragonrider, Zombie]]}
  - {advance: main2}
  - {expect: {card: Gavony Unhallowed, pt: 3/5}}
---
name: Gavony Unhallowed is not saved by a creature that dies with it
rule: ruling
players:
  - {name: A, battlefield: [Gavony Unhallowed, {token: Zombie}]}
  - {name: B, battlefield: [Serra Angel, Llanowar Tribe]}
script:
  - {by: A, attack: [[Gavony Unhallowed, B], [Zombie, B]]}
  - {by: B, block: [[Serra Angel, Gavony Unhallowed], [Llanowar Tribe, Zombie]]}
  - {advance: damage}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {expect: {card: Gavony Unhallowed, zone: graveyard, counters: {"+1/+1": 0}}}
---
name: Gravewaker returns another creature tapped and cannot return itself
rule: ruling
players:
  - name: A
    battlefield: [{card: Gravewaker, as: alive, sick: true}, 7 Swamp]
    graveyard: [{card: Gravewaker, as: dead}, Zombify]
  - {name: B, graveyard: [Serra Angel]}
script:
  - {by: A, activate: dead, targets: [dead], refused: true}
  - {by: A, activate: alive, targets: [Zombify], refused: true}
  - {by: A, activate: alive, targets: [Serra Angel], refused: true}
  - {by: A, activate: alive, targets: [dead]}
  - {resolve: all}
  - {expect: {card: dead, zone: battlefield, tapped: true, has: [flying]}}
---
name: Liliana's Mastery makes two Zombies and improves its controller's Zombies alone
players:
  - {name: A, battlefield: [Fleshbag Marauder, Doomed Dissenter, 5 Swamp], hand: [Liliana's Mastery]}
  - {name: B, battlefield: [Maalfeld Twins]}
script:
  - {by: A, cast: Liliana's Mastery}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie: 2}}}
  - {expect: {card: Zombie, pt: 3/3}}
  - {expect: {card: Fleshbag Marauder, pt: 4/2}}
  - {expect: {card: Doomed Dissenter, pt: 1/1}}
  - {expect: {card: Maalfeld Twins, pt: 4/4}}
---
name: Lord of the Accursed's menace reaches only the Zombies that are there as it resolves
players:
  - {name: A, battlefield: [Lord of the Accursed, Maalfeld Twins, 3 Swamp], hand: [Village Rites]}
  - {name: B}
script:
  - {by: A, activate: Lord of the Accursed}
  - {resolve: all}
  - {expect: {card: Maalfeld Twins, pt: 5/5, has: [menace]}}
  - {by: A, cast: Village Rites, pay: [Maalfeld Twins]}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie: 2}}}
  - {expect: {card: Zombie, pt: 3/3, lacks: [menace]}}
---
name: Moan of the Unhallowed is cast once from the hand and once more for seven from the graveyard
players:
  - {name: A, battlefield: [10 Swamp], hand: [Moan of the Unhallowed, {card: Swamp, as: eleventh}]}
  - {name: B}
script:
  - {by: A, cast: Moan of the Unhallowed}
  - {resolve: all}
  - {by: A, cast: Moan of the Unhallowed, refused: true}
  - {by: A, play: eleventh}
  - {by: A, cast: Moan of the Unhallowed}
  - {resolve: all}
  - {expect: {player: A, count: {Zombie: 4}, graveyard: [], exile: [Moan of the Unhallowed]}}
---
name: Priest of the Blood Rite brings a Demon and costs two life in its controller's upkeep only
players:
  - {name: A, battlefield: [5 Swamp], hand: [Priest of the Blood Rite]}
  - {name: B}
script:
  - {by: A, cast: Priest of the Blood Rite}
  - {advance: main1, of: B}
  - {expect: {player: A, life: 20, count: {Demon: 1}}}
  - {advance: draw, of: A}
  - {expect: {player: A, life: 18}}
  - {expect: {player: B, life: 20}}
---
name: Ravenous Chupacabra destroys an opponent's creature and never its controller's
players:
  - {name: A, battlefield: [Gravewaker, 4 Swamp], hand: [Ravenous Chupacabra]}
  - {name: B, battlefield: [Demon of Loathing, Kor Duelist]}
script:
  - {by: A, choose: [Gravewaker]}
  - {by: A, choose: [Demon of Loathing]}
  - {by: A, cast: Ravenous Chupacabra}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Demon of Loathing]}}
---
name: Reassembling Skeleton returns tapped and an older activation loses track of it
rule: "400.7"
players:
  - {name: A, battlefield: [5 Swamp], graveyard: [Reassembling Skeleton], hand: [Village Rites]}
  - {name: B}
script:
  - {by: A, activate: Reassembling Skeleton}
  - {by: A, activate: Reassembling Skeleton}
  - {resolve: 1}
  - {expect: {card: Reassembling Skeleton, zone: battlefield, tapped: true}}
  - {by: A, cast: Village Rites, pay: [Reassembling Skeleton]}
  - {resolve: all}
  - {expect: {card: Reassembling Skeleton, zone: graveyard}}
---
name: Sign in Blood makes any one player draw two and lose two
players:
  - {name: A, battlefield: [Gifted Aetherborn, 2 Swamp], hand: [Sign in Blood]}
  - {name: B}
script:
  - {by: A, cast: Sign in Blood, targets: [Gifted Aetherborn], refused: true}
  - {by: A, cast: Sign in Blood, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18, hand: [2 Plains]}}
  - {expect: {player: A, life: 20, hand: []}}
---
name: Supernatural Stamina returns an opponent's creature to its owner and wears off with the turn
players:
  - {name: A, battlefield: [2 Swamp, 2 Mountain], hand: [2 Supernatural Stamina, 2 Lightning Bolt]}
  - {name: B, battlefield: [Kor Duelist, Llanowar Elves]}
script:
  - {by: A, cast: Supernatural Stamina, targets: [Kor Duelist]}
  - {by: A, cast: Supernatural Stamina, targets: [Llanowar Elves]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Kor Duelist]}
  - {resolve: all}
  - {expect: {card: Kor Duelist, zone: battlefield, controller: B, tapped: true}}
  - {advance: upkeep}
  - {by: A, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Llanowar Elves]}}
---
name: Vilis draws for life paid after targets are chosen and before the ability resolves
rule: ruling
players:
  - {name: A, battlefield: [{card: "Vilis, Broker of Blood", as: vilis}, Swamp]}
  - {name: B, battlefield: [Llanowar Elves]}
script:
  - {by: A, activate: vilis, targets: [Llanowar Elves]}
  - {expect: {player: A, life: 18, hand_size: 0}}
  - {resolve: 1}
  - {expect: {player: A, hand_size: 2}}
  - {expect: {card: Llanowar Elves, zone: battlefield}}
  - {resolve: 1}
  - {expect: {card: Llanowar Elves, zone: graveyard}}
  - {expect: {card: vilis, has: [flying]}}
---
name: Vilis draws once for all combat damage even when lifelink makes it up
active: B
players:
  - {name: A, battlefield: ["Vilis, Broker of Blood", Gifted Aetherborn]}
  - {name: B, battlefield: [Llanowar Elves, Kor Duelist, Kor Outfitter]}
script:
  - {by: B, attack: [[Llanowar Elves, A], [Kor Duelist, A], [Kor Outfitter, A]]}
  - {by: A, block: [[Gifted Aetherborn, Kor Outfitter]]}
  - {advance: damage}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {expect: {player: A, life: 20, hand_size: 2}}
---
name: Village Rites takes exactly one creature
rule: ruling
players:
  - {name: A, battlefield: [{token: Zombie}, {token: Zombie}, Swamp], hand: [Village Rites]}
  - {name: B}
script:
  - {by: A, cast: Village Rites, refused: true}
  - {by: A, cast: Village Rites, pay: [Zombie, Zombie], refused: true}
  - {by: A, cast: Village Rites, pay: [Zombie]}
  - {resolve: all}
  - {expect: {player: A, hand: [2 Plains], count: {Zombie: 1}}}
---
name: Vow of Torment gives a creature size and menace and turns it away from the Vow's controller
players:
  - {name: A, battlefield: [3 Swamp], hand: [Vow of Torment]}
  - {name: B, battlefield: [Llanowar Tribe, Forest]}
script:
  - {by: A, cast: Vow of Torment, targets: [Forest], refused: true}
  - {by: A, cast: Vow of Torment, targets: [Llanowar Tribe]}
  - {by: B, attack: [[Llanowar Tribe, A]], refused: true}
  - {expect: {card: Llanowar Tribe, pt: 5/5, has: [menace]}}
---
name: Zombify returns its caster's creature untapped and summoning sick and it enters anew
players:
  - {name: A, battlefield: [4 Swamp], hand: [Zombify], graveyard: [Dusk Legion Zealot]}
  - {name: B, graveyard: [Serra Angel]}
script:
  - {by: A, cast: Zombify, targets: [Serra Angel], refused: true}
  - {by: A, cast: Zombify, targets: [Dusk Legion Zealot]}
  - {resolve: all}
  - {expect: {card: Dusk Legion Zealot, zone: battlefield, tapped: false}}
  - {expect: {player: A, life: 19}}
  - {by: A, attack: [[Dusk Legion Zealot, B]], refused: true}
