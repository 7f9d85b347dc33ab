name: Took Reaper tempts as it dies
players:
  - {name: A, battlefield: [Took Reaper, Hill Giant, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Took Reaper]}
  - {resolve: all}
  - {expect: {player: A, ring: 1, ring_bearer: Hill Giant}}
---
name: Rohirrim Lancer tempts as it dies
players:
  - {name: A, battlefield: [Rohirrim Lancer, Hill Giant, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {expect: {card: Rohirrim Lancer, has: [menace]}}
  - {by: A, cast: Shock, targets: [Rohirrim Lancer]}
  - {resolve: all}
  - {expect: {player: A, ring: 1, ring_bearer: Hill Giant}}
---
name: Mirrormere Guardian tempts as it dies
players:
  - {name: A, battlefield: [Mirrormere Guardian, Hill Giant, Mountain], hand: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Mirrormere Guardian]}
  - {resolve: all}
  - {expect: {player: A, ring: 1, ring_bearer: Hill Giant}}
---
name: Uruk-hai Berserker tempts as it enters, and can bear the Ring
players:
  - {name: A, battlefield: [3 Swamp], hand: [Uruk-hai Berserker]}
  - {name: B}
script:
  - {by: A, cast: Uruk-hai Berserker}
  - {resolve: all}
  - {expect: {player: A, ring: 1, ring_bearer: Uruk-hai Berserker}}
---
name: Enraged Huorn tempts as it enters, and can bear the Ring
players:
  - {name: A, battlefield: [5 Forest], hand: [Enraged Huorn]}
  - {name: B}
script:
  - {by: A, cast: Enraged Huorn}
  - {resolve: all}
  - {expect: {player: A, ring: 1, ring_bearer: Enraged Huorn}}
  - {expect: {card: Enraged Huorn, has: [trample]}}
---
name: Slip On the Ring brings home a creature that you own, in time to bear the Ring
players:
  - {name: A, battlefield: [2 Plains, Elvish Visionary], hand: [Slip On the Ring]}
  - {name: B, battlefield: [{card: Mind Control, attached_to: Elvish Visionary}, Hill Giant]}
script:
  - {by: A, cast: Slip On the Ring, targets: [Hill Giant], refused: true}
  - {by: A, cast: Slip On the Ring, targets: [Elvish Visionary]}
  - {resolve: all}
  - {expect: {player: A, ring: 1, ring_bearer: Elvish Visionary, hand: [Plains]}}
  - {expect: {player: B, graveyard: [Mind Control]}}
---
name: Birthday Escape draws and tempts
players:
  - {name: A, battlefield: [Island], hand: [Birthday Escape]}
  - {name: B}
script:
  - {by: A, cast: Birthday Escape}
  - {resolve: all}
  - {expect: {player: A, ring: 1, ring_bearer: null, hand: [Plains]}}
---
name: Soothing of Sméagol returns a creature that is not a token, and tempts
players:
  - {name: A, battlefield: [2 Island], hand: [Soothing of Sméagol]}
  - {name: B, battlefield: [Hill Giant, {token: Beast}]}
script:
  - {by: A, cast: Soothing of Sméagol, targets: [Beast], refused: true}
  - {by: A, cast: Soothing of Sméagol, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, ring: 1}}
  - {expect: {player: B, hand: [Hill Giant], ring: 0}}
---
name: Claim the Precious destroys and tempts, and does neither once its target has gone
rule: "608.2b"
players:
  - {name: A, battlefield: [6 Swamp], hand: [2 Claim the Precious]}
  - {name: B, battlefield: [Hill Giant, Grizzly Bears, Swamp], hand: [Village Rites]}
script:
  - {by: A, cast: Claim the Precious, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {player: A, ring: 1}}
  - {expect: {player: B, graveyard: [Hill Giant]}}
  - {by: A, cast: Claim the Precious, targets: [Grizzly Bears]}
  - {by: B, cast: Village Rites, pay: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, ring: 1}}
---
name: Ranger's Firebrand deals 2 and tempts
players:
  - {name: A, battlefield: [Mountain], hand: [Ranger's Firebrand], ring: 4}
  - {name: B}
script:
  - {by: A, cast: Ranger's Firebrand, targets: [B]}
  - {resolve: all}
  - {expect: {player: A, ring: 5}}
  - {expect: {player: B, life: 18}}
---
name: At the first level the Ring-bearer only evades greater power
rule: "701.54c"
players:
  - {name: A, battlefield: [Hill Giant], ring: 1, ring_bearer: Hill Giant}
  - {name: B, battlefield: [Ordinary Bear, Warpath Ghoul]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {expect: {stack: 0}}
  - {by: B, block: [[Ordinary Bear, Hill Giant]], refused: true}
  - {by: B, block: [[Warpath Ghoul, Hill Giant]]}
  - {expect: {stack: 0}}
---
name: At the second level only the Ring-bearer loots, and its blocker is safe
players:
  - {name: A, battlefield: [Hill Giant, Grizzly Bears], hand: [Shock], ring: 2, ring_bearer: Hill Giant}
  - {name: B, battlefield: [Jeering Homunculus]}
script:
  - {by: A, choose: [Shock]}
  - {by: A, attack: [[Hill Giant, B], [Grizzly Bears, B]]}
  - {by: B, block: [[Jeering Homunculus, Hill Giant]]}
  - {advance: main2}
  - {expect: {player: A, hand: [Plains], graveyard: [Shock]}}
  - {expect: {player: B, battlefield: [Jeering Homunculus]}}
---
name: At the third level each blocker is sacrificed after it deals damage, even if the Ring-bearer dies
players:
  - {name: A, battlefield: [Grizzly Bears], ring: 3, ring_bearer: Grizzly Bears}
  - {name: B, battlefield: [Gavony Unhallowed, Jeering Homunculus, 2 Plains], hand: [Valorous Stance]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Gavony Unhallowed, Grizzly Bears], [Jeering Homunculus, Grizzly Bears]]}
  - {by: B, cast: Valorous Stance, mode: 1, targets: [Gavony Unhallowed]}
  - {advance: end-combat}
  - {expect: {player: A, battlefield: [], ring_bearer: null}}
  - {expect: {stack: 2}}
  - {resolve: all}
  - {expect: {player: B, battlefield: [2 Plains]}}
---
name: The third level drains nobody
players:
  - {name: A, battlefield: [Hill Giant], ring: 3, ring_bearer: Hill Giant}
  - {name: B}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 17}}
---
name: The fourth level drains for a hit on a player and not on a planeswalker
players:
  - {name: A, battlefield: [Hill Giant], ring: 4, ring_bearer: Hill Giant}
  - {name: B, battlefield: [Liliana Vess]}
script:
  - {by: A, attack: [[Hill Giant, Liliana Vess]]}
  - {advance: main2}
  - {expect: {player: B, life: 20}}
  - {advance: main1, of: A}
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: B, life: 14}}
  - {expect: {player: A, life: 20}}
---
name: A copy of a legend that bears the Ring meets the legend rule
rule: "704.5j"
players:
  - {name: A, battlefield: [The Notary Hobbits, {token: Halfling Advisor, as: bearer}, {token: Halfling Advisor}, Island], hand: [Birthday Escape]}
  - {name: B}
script:
  - {by: A, choose: [bearer]}
  - {by: A, choose: [bearer]}
  - {by: A, cast: Birthday Escape}
  - {resolve: all}
  - {expect: {player: A, ring_bearer: bearer, count: {Halfling Advisor: 2}, graveyard: [Birthday Escape, The Notary Hobbits]}}
---
name: A Ring-bearer lives beside others of its name that are not legendary
players:
  - {name: A, battlefield: [2 Grizzly Bears], ring: 1, ring_bearer: Grizzly Bears}
  - {name: B}
script:
  - {expect: {player: A, battlefield: [2 Grizzly Bears]}}
---
name: A Ring-bearer that is stolen does not bear it again on coming home
rule: "701.54a"
players:
  - {name: A, battlefield: [3 Mountain], hand: [Act of Treason]}
  - {name: B, battlefield: [Hill Giant], ring: 2, ring_bearer: Hill Giant}
script:
  - {by: A, cast: Act of Treason, targets: [Hill Giant]}
  - {resolve: all}
  - {by: A, attack: [[Hill Giant, B]]}
  - {expect: {stack: 0}}
  - {advance: main1, of: B}
  - {expect: {player: B, ring: 2, ring_bearer: null}}
---
name: A blocker that is flickered escapes the Ring
rule: "603.7c"
players:
  - {name: A, battlefield: [Hill Giant], ring: 3, ring_bearer: Hill Giant}
  - {name: B, battlefield: [Grizzly Bears, 2 Plains], hand: [Slip On the Ring]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {by: B, block: [[Grizzly Bears, Hill Giant]]}
  - {resolve: all}
  - {by: B, cast: Slip On the Ring, targets: [Grizzly Bears]}
  - {advance: main2}
  - {expect: {player: B, life: 20, ring: 1, ring_bearer: Grizzly Bears}}
  - {expect: {player: A, ring: 3}}
