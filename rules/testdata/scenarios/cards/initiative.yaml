name: Goliath Paladin takes the initiative
players:
  - {name: A, battlefield: [5 Plains], hand: [Goliath Paladin]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Goliath Paladin}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Goliath Paladin, pt: 3/6, has: [vigilance]}}
---
name: White Plume Adventurer takes the initiative
players:
  - {name: A, battlefield: [3 Plains], hand: [White Plume Adventurer]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: White Plume Adventurer}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: White Plume Adventurer, pt: 3/3}}
---
name: Aarakocra Sneak takes the initiative
players:
  - {name: A, battlefield: [4 Island], hand: [Aarakocra Sneak]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Aarakocra Sneak}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Aarakocra Sneak, pt: 1/4, has: [flying]}}
---
name: Feywild Caretaker takes the initiative
players:
  - {name: A, battlefield: [5 Island], hand: [Feywild Caretaker]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Feywild Caretaker}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Feywild Caretaker, pt: 3/4}}
---
name: Underdark Explorer takes the initiative
players:
  - {name: A, battlefield: [5 Swamp], hand: [Underdark Explorer]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Underdark Explorer}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Underdark Explorer, pt: 5/3, has: [menace]}}
---
name: Passageway Seer takes the initiative
players:
  - {name: A, battlefield: [4 Swamp], hand: [Passageway Seer]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Passageway Seer}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Passageway Seer, pt: 2/2, has: [lifelink]}}
---
name: Stirring Bard takes the initiative
players:
  - {name: A, battlefield: [4 Mountain], hand: [Stirring Bard]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Stirring Bard}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Stirring Bard, pt: 0/4, has: [defender]}}
---
name: Bloodboil Sorcerer takes the initiative
players:
  - {name: A, battlefield: [4 Mountain], hand: [Bloodboil Sorcerer]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Bloodboil Sorcerer}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Bloodboil Sorcerer, pt: 3/3}}
---
name: Avenging Hunter takes the initiative
players:
  - {name: A, battlefield: [5 Forest], hand: [Avenging Hunter]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Avenging Hunter}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Avenging Hunter, pt: 5/4, has: [trample]}}
---
name: Undermountain Adventurer takes the initiative
players:
  - {name: A, battlefield: [4 Forest], hand: [Undermountain Adventurer]}
  - {name: B, initiative: true}
script:
  - {by: A, cast: Undermountain Adventurer}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false}}
  - {expect: {card: Undermountain Adventurer, pt: 3/4, has: [vigilance]}}
---
name: White Plume Adventurer untaps one creature in each opponent's upkeep
players:
  - {name: A, battlefield: [{card: White Plume Adventurer, tapped: true}, {card: Hill Giant, tapped: true}]}
  - {name: B}
  - {name: C}
script:
  - {by: A, choose: [Hill Giant]}
  - {advance: main1, of: B}
  - {expect: {card: Hill Giant, tapped: false}}
  - {expect: {card: White Plume Adventurer, tapped: true}}
  - {by: A, choose: [White Plume Adventurer]}
  - {advance: main1, of: C}
  - {expect: {card: White Plume Adventurer, tapped: false}}
  - {advance: upkeep, of: A}
  - {expect: {stack: 0}}
---
name: After a dungeon White Plume Adventurer untaps all your creatures
players:
  - {name: A, battlefield: [{card: White Plume Adventurer, tapped: true}, {card: Hill Giant, tapped: true}, {card: Forest, tapped: true}], completed_dungeon: true}
  - {name: B}
script:
  - {advance: main1, of: B}
  - {expect: {card: Hill Giant, tapped: false}}
  - {expect: {card: White Plume Adventurer, tapped: false}}
  - {expect: {card: Forest, tapped: true}}
---
name: The Caretaker and the Seer reward the initiative in your own end step
players:
  - {name: A, battlefield: [Feywild Caretaker, Passageway Seer], initiative: true}
  - {name: B}
script:
  - {advance: upkeep}
  - {expect: {card: Faerie Dragon, pt: 1/1, has: [flying]}}
  - {expect: {card: Passageway Seer, pt: 3/3}}
  - {advance: end, of: B}
  - {expect: {stack: 0}}
---
name: The Caretaker and the Seer do not trigger without the initiative
players:
  - {name: A, battlefield: [Feywild Caretaker, Passageway Seer]}
  - {name: B, initiative: true}
script:
  - {advance: end}
  - {expect: {stack: 0}}
---
name: The Seer gets nothing if the initiative is lost in response
rule: "603.4"
players:
  - {name: A, battlefield: [Passageway Seer], initiative: true}
  - {name: B, battlefield: [Goliath Paladin, 2 Plains], hand: [Slip On the Ring]}
script:
  - {advance: end}
  - {by: B, cast: Slip On the Ring, targets: [Goliath Paladin]}
  - {resolve: all}
  - {expect: {player: B, initiative: true}}
  - {expect: {card: Passageway Seer, pt: 2/2}}
---
name: Stirring Bard taps to give menace and haste
players:
  - {name: A, battlefield: [Stirring Bard, {card: Hill Giant, sick: true}]}
  - {name: B}
script:
  - {by: A, activate: Stirring Bard, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {card: Hill Giant, has: [menace, haste]}}
  - {expect: {card: Stirring Bard, tapped: true}}
---
name: Bloodboil Sorcerer sacrifices an artifact or a creature to goad
players:
  - {name: A, battlefield: [Bloodboil Sorcerer, Greatsword, 2 Mountain]}
  - {name: B, battlefield: [Hill Giant]}
  - {name: C}
script:
  - {by: A, activate: Bloodboil Sorcerer, targets: [Hill Giant], pay: [Mountain], refused: true}
  - {by: A, activate: Bloodboil Sorcerer, targets: [Hill Giant], pay: [Greatsword]}
  - {resolve: all}
  - {by: B, attack: [], refused: true}
  - {by: B, attack: [[Hill Giant, A]], refused: true}
  - {by: B, attack: [[Hill Giant, C]]}
  - {expect: {player: A, graveyard: [Greatsword]}}
---
name: Undermountain Adventurer makes two mana, or six after a dungeon
players:
  - {name: A, battlefield: [{card: Undermountain Adventurer, as: new}]}
  - {name: B, battlefield: [{card: Undermountain Adventurer, as: old}], completed_dungeon: true}
script:
  - {by: A, activate: new}
  - {by: B, activate: old}
  - {expect: {player: A, mana: GG}}
  - {expect: {player: B, mana: GGGGGG}}
---
name: Secret Entrance finds a basic land
active: B
players:
  - {name: A, initiative: true, library: [Simic Guildgate, Forest]}
  - {name: B}
script:
  - {by: A, choose: [Simic Guildgate]}
  - {by: A, choose: [Forest]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Secret Entrance, hand: [Forest]}}
---
name: From Secret Entrance to Forge, for two counters on a creature
active: B
players:
  - {name: A, initiative: true, room: Secret Entrance, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Arena}
  - {by: A, option: Forge}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Forge}}
  - {expect: {card: Hill Giant, pt: 5/5}}
---
name: From Secret Entrance to Lost Well, for a scry of two
active: B
players:
  - {name: A, initiative: true, room: Secret Entrance, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Stash}
  - {by: A, option: Lost Well}
  - {by: A, choose: [Island]}
  - {by: A, choose: [Forest]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Lost Well}}
  - {expect: {player: A, library_top: [Swamp, Island]}}
---
name: From Forge to Trap!, for a loss of 5 life
active: B
players:
  - {name: A, initiative: true, room: Forge, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Stash}
  - {by: A, option: Trap!}
  - {by: A, choose: [B]}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Trap!}}
  - {expect: {player: B, life: 15}}
---
name: From Forge to Arena, for a goad
active: B
players:
  - {name: A, initiative: true, room: Forge, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Lost Well}
  - {by: A, option: Arena}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Arena}}
  - {by: B, attack: [], refused: true}
  - {by: B, attack: [[Hill Giant, A]]}
---
name: From Lost Well to Arena, for a goad
active: B
players:
  - {name: A, initiative: true, room: Lost Well, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Trap!}
  - {by: A, option: Arena}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Arena}}
  - {by: B, attack: [], refused: true}
  - {by: B, attack: [[Hill Giant, A]]}
---
name: From Lost Well to Stash, for a Treasure
active: B
players:
  - {name: A, initiative: true, room: Lost Well, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Forge}
  - {by: A, option: Stash}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Stash}}
  - {expect: {player: A, battlefield: [Treasure]}}
---
name: From Trap! to Archives, for a card
active: B
players:
  - {name: A, initiative: true, room: Trap!, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Archives}}
  - {expect: {player: A, hand: [Forest]}}
---
name: From Arena to Archives, for a card
active: B
players:
  - {name: A, initiative: true, room: Arena, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Stash}
  - {by: A, option: Archives}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Archives}}
  - {expect: {player: A, hand: [Forest]}}
---
name: From Arena to Catacombs, for a Skeleton
active: B
players:
  - {name: A, initiative: true, room: Arena, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {by: A, option: Trap!}
  - {by: A, option: Catacombs}
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Catacombs}}
  - {expect: {card: Skeleton, pt: 4/1, has: [menace]}}
---
name: From Stash to Catacombs, for a Skeleton
active: B
players:
  - {name: A, initiative: true, room: Stash, library: [Forest, Swamp, Island]}
  - {name: B, battlefield: [Hill Giant]}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, room: Catacombs}}
  - {expect: {card: Skeleton, pt: 4/1, has: [menace]}}
---
name: The Throne brings in a creature from ten cards, bigger and hexproof until your next turn
active: B
players:
  - {name: A, initiative: true, room: Archives, library: [9 Forest, Grizzly Bears, Hill Giant], filler: 0}
  - {name: B, battlefield: [Mountain], hand: [Shock]}
script:
  - {by: A, choose: [Hill Giant]}
  - {by: A, choose: []}
  - {advance: upkeep, of: A}
  - {resolve: 1}
  - {expect: {player: A, room: Throne of the Dead Three, completed_dungeon: false}}
  - {resolve: all}
  - {expect: {player: A, room: null, completed_dungeon: true, library_size: 10}}
  - {expect: {card: Grizzly Bears, pt: 5/5}}
  - {advance: end, of: B}
  - {by: B, cast: Shock, targets: [Grizzly Bears], refused: true}
  - {advance: upkeep, of: A}
  - {by: B, cast: Shock, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {player: A, room: Secret Entrance}}
---
name: The Throne shuffles, even with no creature to find
active: B
players:
  - {name: A, initiative: true, room: Catacombs, library: [10 Forest], filler: 200}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: A, completed_dungeon: true, battlefield: [], library_top: [Plains]}}
---
name: A creature that enters with the Throne's counters has had them put on it
rule: "122.6"
active: B
players:
  - {name: A, initiative: true, room: Catacombs, library: [The Great Goblin]}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: all}
  - {expect: {player: B, life: 18}}
---
name: Venturing from the last room, with its ability on the stack, starts again
rule: "309.5b"
active: B
players:
  - {name: A, initiative: true, room: Archives, battlefield: [Goliath Paladin, 2 Plains], hand: [Slip On the Ring], library: [Hill Giant], filler: 3}
  - {name: B}
script:
  - {advance: upkeep, of: A}
  - {resolve: 1}
  - {by: A, cast: Slip On the Ring, targets: [Goliath Paladin]}
  - {resolve: 3}
  - {expect: {player: A, room: Secret Entrance, completed_dungeon: true}}
  - {resolve: all}
  - {expect: {player: A, room: Secret Entrance}}
  - {expect: {card: Hill Giant, pt: 6/6}}
---
name: Only damage to the holder takes the initiative, and each player keeps their own room
players:
  - {name: A, battlefield: [Hill Giant, Grizzly Bears, Warpath Ghoul]}
  - {name: B, initiative: true, room: Stash, battlefield: [Jace Beleren]}
  - {name: C}
script:
  - {by: A, attack: [[Hill Giant, C], [Grizzly Bears, Jace Beleren]]}
  - {advance: damage}
  - {expect: {stack: 0}}
  - {advance: main1, of: A}
  - {expect: {player: B, room: Catacombs}}
  - {by: A, attack: [[Hill Giant, B], [Warpath Ghoul, B]]}
  - {advance: damage}
  - {expect: {stack: 1}}
  - {resolve: all}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
  - {expect: {player: B, initiative: false, room: Catacombs}}
---
name: A double striker takes the initiative once
players:
  - {name: A, battlefield: [Heavenly Blademaster]}
  - {name: B, initiative: true}
script:
  - {by: A, attack: [[Heavenly Blademaster, B]]}
  - {advance: main2}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
---
name: Killing the holder takes the initiative once
rule: "726.4"
players:
  - {name: A, battlefield: [Hill Giant]}
  - {name: B, initiative: true, life: 3}
  - {name: C}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: main2}
  - {expect: {player: A, initiative: true, room: Secret Entrance}}
---
name: The initiative of an active player who leaves goes to the next in turn
rule: "726.4"
active: B
players:
  - {name: A}
  - {name: B, initiative: true, room: Forge}
  - {name: C}
script:
  - {by: B, concede: true}
  - {resolve: all}
  - {expect: {player: C, initiative: true, room: Secret Entrance}}
  - {expect: {player: A, initiative: false}}
---
name: The initiative goes to the player whose creature hit, though it changes hands in response
players:
  - {name: A, battlefield: [{card: Mind Control, attached_to: Hill Giant}]}
  - {name: B, initiative: true}
  - {name: C, battlefield: [Hill Giant, 3 Forest], hand: [Broken Wings]}
script:
  - {by: A, attack: [[Hill Giant, B]]}
  - {advance: damage}
  - {by: C, cast: Broken Wings, targets: [Mind Control]}
  - {resolve: all}
  - {expect: {player: A, initiative: true}}
  - {expect: {player: C, room: null}}
