# Other cards of the kinds that the samples found wrong. Each was written from the card's text and rulings, before it was run.
name: A trigger on casting and on attacking works from both zones
players:
  - {name: A, battlefield: [Titans' Vanguard]}
  - {name: B}
script:
  - {by: A, attack: [[Titans' Vanguard, B]]}
  - {resolve: all}
  - {expect: {card: Titans' Vanguard, counters: {"+1/+1": 1}}}
---
name: A dead creature is a Samurai card only if the card is
players:
  - {name: A, battlefield: [Grizzly Bears, {card: "Oathkeeper, Takeno's Daisho", attached_to: Grizzly Bears}, Devoted Retainer, 2 Island, 8 Swamp], hand: [Wings of Velis Vel, 2 Murder]}
  - {name: B}
script:
  - {by: A, cast: Wings of Velis Vel, targets: [Grizzly Bears]}
  - {resolve: all}
  - {by: A, cast: Murder, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {by: A, activate: "Oathkeeper, Takeno's Daisho", targets: [Devoted Retainer]}
  - {resolve: all}
  - {by: A, cast: Murder, targets: [Devoted Retainer]}
  - {resolve: all}
  - {expect: {card: Devoted Retainer, zone: battlefield}}
---
name: A land that died as a creature is no creature card
players:
  - {name: A, battlefield: ["Raphael, Fiendish Savior", {card: Wastes, tapped: true}, Island, Mountain, Forest], hand: [Hydroform, Lightning Bolt]}
  - {name: B}
script:
  - {by: A, cast: Hydroform, targets: [Wastes]}
  - {resolve: all}
  - {by: A, cast: Lightning Bolt, targets: [Wastes]}
  - {resolve: all}
  - {advance: end}
  - {expect: {stack: 0}}
---
name: Lands that come later also stay tapped
players:
  - {name: A, battlefield: [3 Swamp], hand: [Bontu's Last Reckoning, Bloodfell Caves]}
  - {name: B}
script:
  - {by: A, cast: Bontu's Last Reckoning}
  - {resolve: all}
  - {by: A, play: Bloodfell Caves}
  - {advance: upkeep, of: A}
  - {expect: {card: Bloodfell Caves, tapped: true}}
  - {advance: upkeep, of: A}
  - {expect: {card: Bloodfell Caves, tapped: false}}
---
name: That creature is the one that the equipped creature damaged
players:
  - {name: A, battlefield: [Grizzly Bears, {card: Neko-Te, attached_to: Grizzly Bears}]}
  - {name: B, battlefield: [Wall of Stone]}
script:
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {by: B, block: [[Wall of Stone, Grizzly Bears]]}
  - {advance: main2}
  - {expect: {card: Wall of Stone, tapped: true}}
---
name: Two targets each deal their own power
players:
  - {name: A, battlefield: [Grizzly Bears, Jasmine Boreal, Mountain, Forest], hand: [Friendly Rivalry]}
  - {name: B, battlefield: [Wall of Stone]}
script:
  - {by: A, cast: Friendly Rivalry, targets: [Grizzly Bears, Jasmine Boreal, Wall of Stone]}
  - {resolve: all}
  - {expect: {card: Wall of Stone, damage: 6}}
---
name: "A second blow comes from the spell, not from what it hit"
players:
  - {name: A, battlefield: [6 Mountain], hand: [Magma Burst]}
  - {name: B}
script:
  - {by: A, cast: Magma Burst, targets: [A, B], kicked: true, pay: [Mountain, Mountain]}
  - {resolve: all}
  - {expect: {player: A, life: 17}}
  - {expect: {player: B, life: 17}}
---
name: A number that is repeated stays the same when fewer cards are drawn
players:
  - {name: A, battlefield: ["Varina, Lich Queen", Walking Corpse]}
  - {name: B, battlefield: [Maralen of the Mornsong]}
script:
  - {by: A, attack: [["Varina, Lich Queen", B], [Walking Corpse, B]]}
  - {resolve: all}
  - {expect: {player: A, life: 22, hand: []}}
---
name: What comes back as an enchantment never enters as a creature
rule: "611.2e, 614.12"
players:
  - {name: A, battlefield: [Enduring Vitality, 3 Swamp], hand: [Murder]}
  - {name: B, battlefield: [Authority of the Consuls]}
script:
  - {by: A, cast: Murder, targets: [Enduring Vitality]}
  - {resolve: all}
  - {expect: {card: Enduring Vitality, zone: battlefield, tapped: false}}
  - {expect: {player: B, life: 20}}
---
name: A creature that must attack and cannot alone stays home with nobody to go with it
rule: "508.1d"
players:
  - {name: A, battlefield: [Sightless Brawler, {card: Bloodshed Fever, attached_to: Sightless Brawler}]}
  - {name: B}
script:
  - {advance: end}
  - {expect: {player: B, life: 20}}
---
name: A creature that must attack and cannot alone takes another with it
rule: "508.1d"
players:
  - {name: A, battlefield: [Sightless Brawler, Grizzly Bears, {card: Bloodshed Fever, attached_to: Sightless Brawler}]}
  - {name: B}
script:
  - {by: A, attack: [], refused: true}
  - {by: A, attack: [[Sightless Brawler, B], [Grizzly Bears, B]]}
  - {advance: end}
  - {expect: {player: B, life: 15}}
---
name: Combat damage is not the damage of a spell
players:
  - {name: A, battlefield: [Hostility, {card: Hill Giant, as: g}]}
  - {name: B}
script:
  - {by: A, attack: [[g, B]]}
  - {advance: end}
  - {expect: {player: B, life: 17}}
