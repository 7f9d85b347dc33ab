# Model-written, for faults that were found by reading cards' text beside their readings.
name: Unsettled Mariner does not protect a creature spell
players:
  - {name: A, battlefield: [Unsettled Mariner, 2 Forest], hand: [Grizzly Bears]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Cowardice leaves a targeted creature spell on the stack
players:
  - {name: A, battlefield: [Cowardice, 2 Forest], hand: [Grizzly Bears]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Grizzly Bears}
  - {by: B, cast: Counterspell, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {card: Grizzly Bears, zone: graveyard}}
---
name: Wild Defiance does not pump a creature spell
players:
  - {name: A, battlefield: [Wild Defiance, 6 Forest], hand: [Carnage Tyrant]}
  - {name: B, battlefield: [2 Island], hand: [Counterspell]}
script:
  - {by: A, cast: Carnage Tyrant}
  - {by: B, cast: Counterspell, targets: [Carnage Tyrant]}
  - {resolve: all}
  - {expect: {card: Carnage Tyrant, pt: 7/6}}
---
name: Surrak draws nothing when a creature card in the graveyard is targeted
players:
  - {name: A, battlefield: ['Surrak, Elusive Hunter'], graveyard: [Grizzly Bears]}
  - {name: B, battlefield: [Swamp], hand: [Cremate]}
script:
  - {by: B, cast: Cremate, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, hand_size: 0}}
---
name: Sumala Sentry counts a permanent that is turned face up
players:
  - {name: A, battlefield: [Sumala Sentry, {card: Raven Guild Master, face: down}, 4 Island]}
  - {name: B}
script:
  - {by: A, turn_up: Raven Guild Master}
  - {resolve: all}
  - {expect: {card: Sumala Sentry, pt: 2/4}}
  - {expect: {card: Raven Guild Master, pt: 2/2}}
---
name: The Three Seasons takes three cards from every graveyard
step: draw
players:
  - {name: A, battlefield: [{card: The Three Seasons, counters: {lore: 2}}], graveyard: [3 Forest]}
  - {name: B, graveyard: [3 Island]}
script:
  - {by: A, choose: [Forest, Forest, Forest]}
  - {by: A, choose: [Island, Island, Island]}
  - {advance: main1}
  - {resolve: all}
  - {expect: {player: A, graveyard: [The Three Seasons]}}
  - {expect: {player: B, graveyard: []}}
---
name: Culling Ritual can give one mana of each colour
players:
  - {name: A, battlefield: [2 Swamp, 2 Forest], hand: [Culling Ritual]}
  - {name: B, battlefield: [Grizzly Bears, Ornithopter]}
script:
  - {by: A, option: black}
  - {by: A, option: green}
  - {by: A, cast: Culling Ritual}
  - {resolve: all}
  - {expect: {player: A, mana: BG}}
---
name: Eldrazi Confluence blinks a creature once though it is targeted three times
players:
  - {name: A, battlefield: [4 Wastes, Soul Warden, Grizzly Bears], hand: [Eldrazi Confluence]}
  - {name: B}
script:
  - {by: A, cast: Eldrazi Confluence, mode: [2,2,2], targets: [Grizzly Bears, Grizzly Bears, Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, life: 21}}
---
name: Pardic Dragon can be suspended in the end step when it has flash
step: end
players:
  - {name: A, battlefield: [2 Mountain, Leyline of Anticipation], hand: [Pardic Dragon]}
  - {name: B}
script:
  - {by: A, suspend: Pardic Dragon}
  - {expect: {card: Pardic Dragon, zone: exile}}
---
name: Pardic Dragon cannot be suspended while Rule of Law forbids casting it
players:
  - {name: A, battlefield: [2 Mountain, Rule of Law], hand: [Pardic Dragon, Ornithopter]}
  - {name: B}
script:
  - {by: A, cast: Ornithopter}
  - {resolve: all}
  - {by: A, suspend: Pardic Dragon, refused: true}
---
name: Mystic Remora's opponent pays before learning whether the card is wanted
players:
  - {name: A, battlefield: [5 Mountain], hand: [Shock]}
  - {name: B, battlefield: [Mystic Remora]}
script:
  - {by: B, may: false}
  - {by: A, may: true}
  - {by: A, cast: Shock, targets: [B]}
  - {resolve: all}
  - {by: A, activate: Mountain, refused: true}
---
name: Michiko Konda makes the player who controlled the source as it dealt damage sacrifice
players:
  - {name: A, battlefield: [Prodigal Sorcerer, Forest]}
  - {name: B, battlefield: ['Michiko Konda, Truth Seeker', 6 Island], hand: [Dominate]}
script:
  - {by: A, activate: Prodigal Sorcerer, targets: [B]}
  - {resolve: 1}
  - {by: B, cast: Dominate, x: 3, targets: [Prodigal Sorcerer]}
  - {by: B, choose: [Island]}
  - {resolve: all}
  - {expect: {player: A, graveyard: [Forest]}}
