name: Ajani Goldmane enters with 4 loyalty and can act at once
players:
  - {name: A, battlefield: [4 Plains], hand: [Ajani Goldmane]}
  - {name: B}
script:
  - {by: A, cast: Ajani Goldmane}
  - {resolve: all}
  - {expect: {card: Ajani Goldmane, counters: {loyalty: 4}}}
  - {by: A, activate: Ajani Goldmane}
  - {expect: {card: Ajani Goldmane, counters: {loyalty: 5}}}
---
name: Ajani Goldmane acts only as a sorcery, and once a turn
rule: "606.3"
step: draw
players:
  - {name: A, battlefield: [{card: Ajani Goldmane, counters: {loyalty: 12}}]}
  - {name: B}
script:
  - {by: A, activate: Ajani Goldmane, ability: 1, refused: true}
  - {by: A, activate: Ajani Goldmane, ability: 2, refused: true}
  - {by: A, activate: Ajani Goldmane, ability: 3, refused: true}
  - {advance: main1}
  - {by: A, activate: Ajani Goldmane}
  - {resolve: all}
  - {by: A, activate: Ajani Goldmane, ability: 1, refused: true}
  - {by: A, activate: Ajani Goldmane, ability: 2, refused: true}
  - {by: A, activate: Ajani Goldmane, ability: 3, refused: true}
---
name: Jace Beleren enters with 3 loyalty and can act at once
players:
  - {name: A, battlefield: [3 Island], hand: [Jace Beleren]}
  - {name: B}
script:
  - {by: A, cast: Jace Beleren}
  - {resolve: all}
  - {expect: {card: Jace Beleren, counters: {loyalty: 3}}}
  - {by: A, activate: Jace Beleren}
  - {expect: {card: Jace Beleren, counters: {loyalty: 5}}}
---
name: Jace Beleren acts only as a sorcery, and once a turn
rule: "606.3"
step: draw
players:
  - {name: A, battlefield: [{card: Jace Beleren, counters: {loyalty: 12}}]}
  - {name: B}
script:
  - {by: A, activate: Jace Beleren, ability: 1, refused: true}
  - {by: A, activate: Jace Beleren, ability: 2, targets: [B], refused: true}
  - {by: A, activate: Jace Beleren, ability: 3, targets: [B], refused: true}
  - {advance: main1}
  - {by: A, activate: Jace Beleren}
  - {resolve: all}
  - {by: A, activate: Jace Beleren, ability: 1, refused: true}
  - {by: A, activate: Jace Beleren, ability: 2, targets: [B], refused: true}
  - {by: A, activate: Jace Beleren, ability: 3, targets: [B], refused: true}
---
name: Liliana Vess enters with 5 loyalty and can act at once
players:
  - {name: A, battlefield: [5 Swamp], hand: [Liliana Vess]}
  - {name: B}
script:
  - {by: A, cast: Liliana Vess}
  - {resolve: all}
  - {expect: {card: Liliana Vess, counters: {loyalty: 5}}}
  - {by: A, activate: Liliana Vess, targets: [B]}
  - {expect: {card: Liliana Vess, counters: {loyalty: 6}}}
---
name: Liliana Vess acts only as a sorcery, and once a turn
rule: "606.3"
step: draw
players:
  - {name: A, battlefield: [{card: Liliana Vess, counters: {loyalty: 12}}]}
  - {name: B}
script:
  - {by: A, activate: Liliana Vess, ability: 1, targets: [B], refused: true}
  - {by: A, activate: Liliana Vess, ability: 2, refused: true}
  - {by: A, activate: Liliana Vess, ability: 3, refused: true}
  - {advance: main1}
  - {by: A, activate: Liliana Vess, targets: [B]}
  - {resolve: all}
  - {by: A, activate: Liliana Vess, ability: 1, targets: [B], refused: true}
  - {by: A, activate: Liliana Vess, ability: 2, refused: true}
  - {by: A, activate: Liliana Vess, ability: 3, refused: true}
---
name: Chandra Nalaar enters with 6 loyalty and can act at once
players:
  - {name: A, battlefield: [5 Mountain], hand: [Chandra Nalaar]}
  - {name: B}
script:
  - {by: A, cast: Chandra Nalaar}
  - {resolve: all}
  - {expect: {card: Chandra Nalaar, counters: {loyalty: 6}}}
  - {by: A, activate: Chandra Nalaar, targets: [B]}
  - {expect: {card: Chandra Nalaar, counters: {loyalty: 7}}}
---
name: Chandra Nalaar acts only as a sorcery, and once a turn
rule: "606.3"
step: draw
players:
  - {name: A, battlefield: [{card: Chandra Nalaar, counters: {loyalty: 12}}]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Chandra Nalaar, ability: 1, targets: [B], refused: true}
  - {by: A, activate: Chandra Nalaar, ability: 2, targets: [Hill Giant], refused: true}
  - {by: A, activate: Chandra Nalaar, ability: 3, targets: [B], refused: true}
  - {advance: main1}
  - {by: A, activate: Chandra Nalaar, targets: [B]}
  - {resolve: all}
  - {by: A, activate: Chandra Nalaar, ability: 1, targets: [B], refused: true}
  - {by: A, activate: Chandra Nalaar, ability: 2, targets: [Hill Giant], refused: true}
  - {by: A, activate: Chandra Nalaar, ability: 3, targets: [B], refused: true}
---
name: Garruk Wildspeaker enters with 3 loyalty and can act at once
players:
  - {name: A, battlefield: [4 Forest], hand: [Garruk Wildspeaker]}
  - {name: B}
script:
  - {by: A, cast: Garruk Wildspeaker}
  - {resolve: all}
  - {expect: {card: Garruk Wildspeaker, counters: {loyalty: 3}}}
  - {by: A, activate: Garruk Wildspeaker, targets: [Forest, Forest]}
  - {expect: {card: Garruk Wildspeaker, counters: {loyalty: 4}}}
---
name: Garruk Wildspeaker acts only as a sorcery, and once a turn
rule: "606.3"
step: draw
players:
  - {name: A, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 12}}, 2 Forest]}
  - {name: B}
script:
  - {by: A, activate: Garruk Wildspeaker, ability: 1, targets: [Forest, Forest], refused: true}
  - {by: A, activate: Garruk Wildspeaker, ability: 2, refused: true}
  - {by: A, activate: Garruk Wildspeaker, ability: 3, refused: true}
  - {advance: main1}
  - {by: A, activate: Garruk Wildspeaker, targets: [Forest, Forest]}
  - {resolve: all}
  - {by: A, activate: Garruk Wildspeaker, ability: 1, targets: [Forest, Forest], refused: true}
  - {by: A, activate: Garruk Wildspeaker, ability: 2, refused: true}
  - {by: A, activate: Garruk Wildspeaker, ability: 3, refused: true}
---
name: Ajani gains life, and then strengthens only his side, with vigilance for the turn
players:
  - {name: A, battlefield: [Ajani Goldmane, Grizzly Bears]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Ajani Goldmane}
  - {resolve: all}
  - {expect: {player: A, life: 22}}
  - {advance: main1, of: A}
  - {by: A, activate: Ajani Goldmane, ability: 2}
  - {resolve: all}
  - {expect: {card: Ajani Goldmane, counters: {loyalty: 4}}}
  - {expect: {card: Grizzly Bears, pt: 3/3, has: [vigilance]}}
  - {expect: {card: Hill Giant, pt: 3/3}}
  - {advance: upkeep}
  - {expect: {card: Grizzly Bears, pt: 3/3, lacks: [vigilance]}}
---
name: Ajani's Avatar follows its controller's life total
players:
  - {name: A, life: 7, battlefield: [{card: Ajani Goldmane, counters: {loyalty: 6}}]}
  - {name: B, life: 12, battlefield: [4 Mountain], hand: [Shock, Act of Treason]}
script:
  - {by: A, activate: Ajani Goldmane, ability: 3}
  - {expect: {player: A, graveyard: [Ajani Goldmane]}}
  - {resolve: all}
  - {expect: {card: Avatar, pt: 7/7}}
  - {by: B, cast: Shock, targets: [A]}
  - {resolve: all}
  - {expect: {card: Avatar, pt: 5/5}}
  - {advance: main1, of: B}
  - {by: B, cast: Act of Treason, targets: [Avatar]}
  - {resolve: all}
  - {expect: {card: Avatar, pt: 12/12}}
---
name: An Avatar dies when its player's life falls to the damage on it
players:
  - {name: A, life: 5, battlefield: [{token: Avatar, damage: 3}, 2 Swamp], hand: [Night's Whisper]}
  - {name: B}
script:
  - {by: A, cast: Night's Whisper}
  - {resolve: all}
  - {expect: {player: A, life: 3, battlefield: [2 Swamp]}}
---
name: Jace draws for everyone, and then for one player
players:
  - {name: A, battlefield: [Jace Beleren]}
  - {name: B}
  - {name: C}
script:
  - {by: A, activate: Jace Beleren}
  - {resolve: all}
  - {expect: {player: A, hand_size: 1}}
  - {expect: {player: C, hand_size: 1}}
  - {expect: {card: Jace Beleren, counters: {loyalty: 5}}}
  - {advance: main1, of: A}
  - {by: A, activate: Jace Beleren, ability: 2, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand_size: 3}}
  - {expect: {player: C, hand_size: 2}}
  - {expect: {card: Jace Beleren, counters: {loyalty: 4}}}
---
name: Jace mills twenty, or all that there is, and nobody loses by it
rule: "701.17b"
players:
  - {name: A, battlefield: [{card: Jace Beleren, counters: {loyalty: 20}}]}
  - {name: B, filler: 25}
script:
  - {by: A, activate: Jace Beleren, ability: 3, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, library_size: 5}}
  - {advance: main1, of: A}
  - {by: A, activate: Jace Beleren, ability: 3, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, library_size: 0, lost: false}}
  - {expect: {player: A, graveyard: [Jace Beleren]}}
---
name: Liliana has a player discard a card of their choice, and then puts a card on top
players:
  - {name: A, battlefield: [Liliana Vess], library: [2 Swamp, Hill Giant]}
  - {name: B, hand: [Shock, Forest]}
script:
  - {by: B, choose: [Forest]}
  - {by: A, activate: Liliana Vess, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, hand: [Shock]}}
  - {advance: main1, of: A}
  - {by: A, choose: []}
  - {by: A, choose: [Hill Giant]}
  - {by: A, activate: Liliana Vess, ability: 2}
  - {resolve: all}
  - {expect: {player: A, library_top: [Hill Giant]}}
  - {expect: {card: Liliana Vess, counters: {loyalty: 4}}}
---
name: Liliana raises every graveyard's creatures for you, and they die to their owners
players:
  - {name: A, battlefield: [{card: Liliana Vess, counters: {loyalty: 8}}, Mountain], graveyard: [Hill Giant], hand: [Shock]}
  - {name: B, graveyard: [Elvish Visionary, Giant Growth]}
script:
  - {by: A, activate: Liliana Vess, ability: 3}
  - {resolve: all}
  - {expect: {player: A, battlefield: [Mountain, Hill Giant, Elvish Visionary], hand: [Shock, Plains]}}
  - {by: A, cast: Shock, targets: [Elvish Visionary]}
  - {resolve: all}
  - {expect: {player: B, graveyard: [Elvish Visionary, Giant Growth], hand: []}}
---
name: Chandra's first ability hits a player or a planeswalker, and her second a creature for X
players:
  - {name: A, battlefield: [Chandra Nalaar]}
  - {name: B, battlefield: [Carnage Tyrant, Ordinary Bear, Jace Beleren]}
script:
  - {by: A, activate: Chandra Nalaar, targets: [Ordinary Bear], refused: true}
  - {by: A, activate: Chandra Nalaar, targets: [Jace Beleren]}
  - {resolve: all}
  - {expect: {card: Jace Beleren, counters: {loyalty: 2}}}
  - {advance: main1, of: A}
  - {by: A, activate: Chandra Nalaar, ability: 2, x: 8, targets: [Ordinary Bear], refused: true}
  - {by: A, activate: Chandra Nalaar, ability: 2, x: 4, targets: [Ordinary Bear]}
  - {resolve: all}
  - {expect: {card: Ordinary Bear, damage: 4}}
  - {expect: {card: Chandra Nalaar, counters: {loyalty: 3}}}
---
name: Chandra's last ability burns a player and their creatures, hexproof or not
players:
  - {name: A, battlefield: [{card: Chandra Nalaar, counters: {loyalty: 8}}, Grizzly Bears]}
  - {name: B, battlefield: [Carnage Tyrant, Jace Beleren]}
  - {name: C, battlefield: [Hill Giant]}
script:
  - {by: A, activate: Chandra Nalaar, ability: 3, targets: [B]}
  - {resolve: all}
  - {expect: {player: B, life: 10, battlefield: [Jace Beleren]}}
  - {expect: {player: A, battlefield: [Grizzly Bears]}}
  - {expect: {player: C, battlefield: [Hill Giant]}}
---
name: Chandra's last ability burns a planeswalker and its controller's creatures, and not the player
players:
  - {name: A, battlefield: [{card: Chandra Nalaar, counters: {loyalty: 9}}]}
  - {name: B, battlefield: [Hill Giant, Jace Beleren]}
script:
  - {by: A, activate: Chandra Nalaar, ability: 3, targets: [Jace Beleren]}
  - {resolve: all}
  - {expect: {player: B, life: 20, battlefield: []}}
---
name: Garruk untaps two lands, tapped or not, and then makes a Beast
players:
  - {name: A, battlefield: [Garruk Wildspeaker, {card: Forest, tapped: true}, Island]}
  - {name: B}
script:
  - {by: A, activate: Garruk Wildspeaker, targets: [Forest], refused: true}
  - {by: A, activate: Garruk Wildspeaker, targets: [Forest, Island]}
  - {resolve: all}
  - {expect: {card: Forest, tapped: false}}
  - {advance: main1, of: A}
  - {by: A, activate: Garruk Wildspeaker, ability: 2}
  - {resolve: all}
  - {expect: {card: Beast, pt: 3/3}}
  - {expect: {card: Garruk Wildspeaker, counters: {loyalty: 3}}}
---
name: Garruk's overrun needs four loyalty, and his first ability two lands
players:
  - {name: A, battlefield: [Garruk Wildspeaker, Forest]}
  - {name: B}
script:
  - {by: A, activate: Garruk Wildspeaker, ability: 3, refused: true}
  - {by: A, activate: Garruk Wildspeaker, targets: [Forest, Forest], refused: true}
---
name: Garruk's overrun passes over a creature that comes later
rule: "611.2c"
players:
  - {name: A, battlefield: [{card: Garruk Wildspeaker, counters: {loyalty: 5}}, Grizzly Bears, Forest], hand: [Llanowar Elves]}
  - {name: B}
script:
  - {by: A, activate: Garruk Wildspeaker, ability: 3}
  - {resolve: all}
  - {by: A, cast: Llanowar Elves}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, pt: 5/5, has: [trample]}}
  - {expect: {card: Llanowar Elves, pt: 1/1}}
  - {expect: {card: Garruk Wildspeaker, counters: {loyalty: 1}}}
