# Model-written, for faults that were found by reading cards' text beside their readings.
# Model-written.
name: Deep-Cavern Bat gives the card back to the hand when it dies
players:
  - {name: A, battlefield: [2 Swamp], hand: [Deep-Cavern Bat]}
  - {name: B, battlefield: [Mountain], hand: [Shock, Hill Giant]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Deep-Cavern Bat}
  - {resolve: all}
  - {expect: {card: Hill Giant, zone: exile}}
  - {by: B, cast: Shock, targets: [Deep-Cavern Bat]}
  - {resolve: all}
  - {expect: {card: Deep-Cavern Bat, zone: graveyard}}
  - {expect: {card: Hill Giant, zone: hand}}
---
name: Body Snatcher that targets itself stays in exile
players:
  - {name: A, battlefield: [Mountain, Body Snatcher], hand: [Shock]}
  - {name: B}
script:
  - {by: A, cast: Shock, targets: [Body Snatcher]}
  - {resolve: 2}
  - {expect: {card: Body Snatcher, zone: exile}}
---
name: Greenwarden of Murasa that targets itself stays in exile
players:
  - {name: A, battlefield: [3 Swamp, Greenwarden of Murasa], hand: [Murder]}
  - {name: B}
script:
  - {by: A, choose: [Greenwarden of Murasa]}
  - {by: A, cast: Murder, targets: [Greenwarden of Murasa]}
  - {resolve: all}
  - {expect: {card: Greenwarden of Murasa, zone: exile}}
---
name: Read the Runes takes a different card for each card drawn
players:
  - {name: A, battlefield: [3 Island], hand: [Read the Runes], library: [Shock, Hill Giant]}
  - {name: B}
script:
  - {by: A, may: false}
  - {by: A, may: false}
  - {by: A, choose: [Shock]}
  - {by: A, choose: [Shock]}
  - {by: A, choose: [Hill Giant]}
  - {by: A, cast: Read the Runes, x: 2}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Deathforge Shaman kicked twice deals four damage
players:
  - {name: A, battlefield: [7 Mountain], hand: [Deathforge Shaman]}
  - {name: B}
script:
  - {by: A, choose: [B]}
  - {by: A, cast: Deathforge Shaman, with: [multikicker, multikicker]}
  - {resolve: all}
  - {expect: {player: B, life: 16}}
---
name: Bifurcate takes one target
players:
  - {name: A, battlefield: [4 Forest, {card: Grizzly Bears, as: g}], hand: [Bifurcate], library: [{card: Grizzly Bears, as: h}]}
  - {name: B}
script:
  - {by: A, choose: [h]}
  - {by: A, cast: Bifurcate, targets: [g]}
  - {resolve: all}
  - {expect: {card: h, zone: battlefield}}
---
name: Kaya gains life for the exiled cards even when the damage is prevented
players:
  - {name: A, battlefield: [{card: "Kaya, Orzhov Usurper", counters: {loyalty: 6}}]}
  - {name: B, battlefield: [Urza's Armor], exile: [3 Forest]}
script:
  - {by: A, activate: "Kaya, Orzhov Usurper", ability: 3, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
  - {expect: {player: A, life: 23}}
---
name: Badlands Revival aimed twice at one card leaves it on the battlefield
players:
  - {name: A, battlefield: [3 Forest, 2 Swamp], hand: [Badlands Revival], graveyard: [Grizzly Bears]}
  - {name: B}
script:
  - {by: A, cast: Badlands Revival, targets: [Grizzly Bears, Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: battlefield}}
---
name: Celestial Gatekeeper that targets itself stays in exile
players:
  - {name: A, battlefield: [Mountain, Celestial Gatekeeper], hand: [Shock]}
  - {name: B}
script:
  - {by: A, choose: [Celestial Gatekeeper]}
  - {by: A, cast: Shock, targets: [Celestial Gatekeeper]}
  - {resolve: all}
  - {expect: {card: Celestial Gatekeeper, zone: exile}}
---
name: Yare can target a creature of either opponent in combat
players:
  - {name: A, battlefield: [3 Plains, Grizzly Bears, Gray Ogre], hand: [Yare]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C, battlefield: [Craw Wurm]}
script:
  - {by: A, attack: [[Grizzly Bears, B], [Gray Ogre, C]]}
  - {by: A, cast: Yare, targets: [Craw Wurm]}
  - {resolve: all}
  - {expect: {card: Craw Wurm, pt: 9/4}}
---
name: Fade Away takes two different permanents for two creatures
players:
  - {name: A, battlefield: [3 Island], hand: [Fade Away]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant, Bonesplitter]}
script:
  - {by: B, choose: [Bonesplitter]}
  - {by: B, choose: [Bonesplitter]}
  - {by: B, choose: [Hill Giant]}
  - {by: A, cast: Fade Away}
  - {resolve: all}
  - {expect: {player: B, battlefield: [Grizzly Bears]}}
---
name: Time to Feed makes the two creatures fight each other
players:
  - {name: A, battlefield: [3 Forest, Hill Giant], hand: [Time to Feed]}
  - {name: B, battlefield: [Grizzly Bears]}
script:
  - {by: A, cast: Time to Feed, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
  - {expect: {player: A, life: 23}}
---
name: Cryptic Gateway needs a type shared with both tapped creatures
players:
  - {name: A, battlefield: [Cryptic Gateway, Grizzly Bears, Hill Giant], hand: [Runeclaw Bear]}
  - {name: B}
script:
  - {by: A, activate: Cryptic Gateway, pay: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {card: Runeclaw Bear, zone: hand}}
---
name: Arcum's Sleigh works when one of two defending players has a snow land
step: begin-combat
players:
  - {name: A, battlefield: [2 Plains, Arcum's Sleigh, Grizzly Bears]}
  - {name: B}
  - {name: C, battlefield: [Snow-Covered Forest]}
script:
  - {by: A, activate: Arcum's Sleigh, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, has: [vigilance]}}
---
name: Yare can be cast by the attacked player in a game of three
players:
  - {name: A, battlefield: [Grizzly Bears]}
  - {name: B}
  - {name: C, battlefield: [Hill Giant, 3 Plains], hand: [Yare]}
script:
  - {by: A, attack: [[Grizzly Bears, C]]}
  - {by: C, cast: Yare, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, pt: 6/3}}
---
name: Sire of Stagnation hits the player whose land entered though it has changed hands
players:
  - {name: A, hand: [Dryad Arbor]}
  - {name: B, battlefield: [Sire of Stagnation, 4 Mountain], hand: [Blind with Anger]}
script:
  - {by: A, play: Dryad Arbor}
  - {by: B, cast: Blind with Anger, targets: [Dryad Arbor]}
  - {resolve: all}
  - {expect: {player: A, exile: [2 Plains]}}
