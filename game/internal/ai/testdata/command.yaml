name: Attacks whoever has the initiative
active: C
players:
  - {name: A, battlefield: [Serra Angel]}
  - {name: B, battlefield: [7 Forest, Llanowar Tribe]}
  - {name: C, battlefield: [4 Mountain], hand: [Stirring Bard]}
script:
  - {by: C, cast: Stirring Bard}
  - {autoplay: hard, until: end, of: A}
  - {expect: {player: A, initiative: true}}
---
name: Gives up a creature to get another through to the initiative
active: B
players:
  - {name: A, battlefield: [{token: Soldier}, {token: Human Soldier}, Fog Bank]}
  - {name: B, battlefield: [5 Plains], hand: [Goliath Paladin], library: [Plains]}
script:
  - {by: B, cast: Goliath Paladin}
  - {autoplay: hard, until: end, of: A}
  - {expect: {player: A, initiative: true}}
---
name: Keeps a blocker at home to hold the initiative
players:
  - {name: A, battlefield: [4 Mountain, Mirkwood Meditator], hand: [Stirring Bard]}
  - {name: B, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Warpath Ghoul, tapped: true}]}
script:
  - {autoplay: hard, until: end}
  - {expect: {player: A, initiative: true}}
  - {expect: {card: Mirkwood Meditator, tapped: false}}
---
name: Blocks everything to hold the initiative, though a token dies
players:
  - {name: A, battlefield: [4 Mountain, {token: Soldier}], hand: [Stirring Bard]}
  - {name: B, battlefield: [Grizzly Bears, Hill Giant]}
script:
  - {by: A, cast: Stirring Bard}
  - {by: A, choose: [Plains]}
  - {resolve: all}
  - {by: B, attack: [[Grizzly Bears, A], [Hill Giant, A]]}
  - {autoplay: hard, until: end}
  - {expect: {player: A, initiative: true, life: 20}}
---
name: Takes the Forge for its own creature
players:
  - {name: A, battlefield: [4 Island], hand: [Aarakocra Sneak]}
  - {name: B}
script:
  - {by: A, cast: Aarakocra Sneak}
  - {autoplay: hard, until: main1, of: B}
  - {autoplay: hard, until: main1, of: A}
  - {expect: {player: A, room: Forge}}
  - {expect: {card: Aarakocra Sneak, pt: 3/6}}
---
name: Shuns the Forge when only an opponent has a creature
players:
  - {name: A, battlefield: [4 Island], hand: [Aarakocra Sneak]}
  - {name: B, battlefield: [3 Swamp, Fog Bank], hand: [Bilbo's Deadly Slice]}
script:
  - {by: A, cast: Aarakocra Sneak}
  - {by: A, choose: [Plains]}
  - {resolve: all}
  - {by: B, cast: Bilbo's Deadly Slice, targets: [Aarakocra Sneak]}
  - {advance: main1, of: B}
  - {autoplay: hard, until: main1, of: A}
  - {expect: {player: A, room: Lost Well}}
---
name: Springs the trap on an opponent with five life
players:
  - {name: A, battlefield: [12 Island], hand: [3 Aarakocra Sneak]}
  - {name: B, life: 5}
script:
  - {by: A, cast: Aarakocra Sneak}
  - {by: A, choose: [Plains]}
  - {resolve: all}
  - {by: A, option: Forge}
  - {by: A, choose: [Aarakocra Sneak]}
  - {by: A, cast: Aarakocra Sneak}
  - {resolve: all}
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Gives the Ring to the creature that nothing can then block
players:
  - {name: A, battlefield: [Island, Fog Bank, Hill Giant, Grizzly Bears], hand: [Birthday Escape]}
  - {name: B, life: 2, battlefield: [2 Warpath Ghoul]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Counts on the Ring's last level for the win
players:
  - {name: A, battlefield: [4 Island, {token: Soldier}], hand: [4 Birthday Escape]}
  - {name: B, life: 4, battlefield: [Hill Giant]}
script:
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
---
name: Does not block a bearer that would take its blocker along
players:
  - {name: A, battlefield: [3 Island, Grizzly Bears], hand: [3 Birthday Escape]}
  - {name: B, battlefield: [Aarakocra Sneak]}
script:
  - {by: A, cast: Birthday Escape}
  - {resolve: all}
  - {by: A, cast: Birthday Escape}
  - {resolve: all}
  - {by: A, cast: Birthday Escape}
  - {resolve: all}
  - {by: A, attack: [[Grizzly Bears, B]]}
  - {autoplay: hard, until: end}
  - {expect: {player: B, life: 18, graveyard: []}}
---
name: Leaves itself open to take an initiative whose next room wins
players:
  - {name: A, life: 5, battlefield: [8 Island, Grizzly Bears], hand: [2 Aarakocra Sneak]}
  - {name: B, life: 7, battlefield: [5 Plains, 4 Hill Giant], hand: [Goliath Paladin]}
script:
  - {by: A, cast: Aarakocra Sneak}
  - {by: A, choose: [Plains]}
  - {resolve: all}
  - {by: A, option: Forge}
  - {by: A, choose: [Aarakocra Sneak]}
  - {by: A, cast: Aarakocra Sneak}
  - {resolve: all}
  - {advance: main1, of: B}
  - {by: B, cast: Goliath Paladin}
  - {by: B, choose: [Plains]}
  - {resolve: all}
  - {advance: main1, of: A}
  - {autoplay: hard, until: end}
  - {expect: {winner: A}}
