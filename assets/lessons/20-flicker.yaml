name: Flicker
about: Dodge a spell by leaving and coming back.
level: hard
cover: Lake-town Mariners
step: begin-combat
players:
  - name: Player
    battlefield: [{card: Duskwatch Hunter, counters: {"+1/+1": 1}}, {card: Eagle's Rescue, attached_to: Duskwatch Hunter}, Lake-town Lookout, Island, 3 Forest]
    hand: [Lake-town Mariners]
  - {name: Opponent, battlefield: [Goblin-town Flunkies, 3 Swamp], hand: [Bilbo's Deadly Slice]}
script:
  - say: Your Hunter is a 3/1, but a counter and an Aura make it a flying 6/4. Your opponent doesn't like that one bit.
    light: [Duskwatch Hunter]
  - {by: Opponent, cast: Bilbo's Deadly Slice, targets: [Duskwatch Hunter]}
  - say: They aim to destroy it! Your card has an Adventure, a second spell called Gone Fishing, which exiles two of your creatures or lands and brings them right back.
    light: [Lake-town Mariners, stack]
  - ask: Leaving and coming straight back is called flickering. Will you cast Gone Fishing on the Hunter and one more card, or let the Slice resolve?
    hint: Click the Mariners in your hand, then the Hunter, and then your Island.
    branches:
      - name: Flicker the Hunter
        loose: true
        script:
          - {by: Player, cast: Gone Fishing, targets: [Duskwatch Hunter, Island]}
          - {by: Player, choose: [Duskwatch Hunter]}
          - tell: The Hunter has entered the battlefield again, so its ability triggers again. Click the Hunter to give it the counter.
          - {resolve: 1}
          - {expect: {card: Duskwatch Hunter, zone: battlefield, pt: 3/1, lacks: [flying]}}
          - {expect: {player: Player, graveyard: [Eagle's Rescue], exile: [Lake-town Mariners]}}
          - say: A card that comes back counts as brand new, and remembers nothing. The old counter is gone, and the Aura fell into your graveyard.
            light: [Duskwatch Hunter]
          - {resolve: 1}
          - {expect: {card: Duskwatch Hunter, pt: 4/2}}
          - say: It has its new counter, and the Slice is next. But the Slice was aimed at the old Hunter, which no longer exists.
            light: [stack]
          - {resolve: 1}
          - {expect: {card: Duskwatch Hunter, zone: battlefield}}
          - {by: Player, attack: [[Duskwatch Hunter, Opponent]], refused: true}
          - say: The Slice did nothing, and you kept a 4/2. Being new, it can't attack this turn, but it can block on theirs.
            light: [Duskwatch Hunter]
      - name: Let the Slice resolve
        mistake: You could have saved the Hunter.
        script:
          - {resolve: 1}
          - {expect: {player: Player, graveyard: [Duskwatch Hunter, Eagle's Rescue]}}
          - say: The Hunter is destroyed, and an Aura with nothing to hold on to goes to the graveyard too. Their one card cost you two.
            light: [graveyard]
