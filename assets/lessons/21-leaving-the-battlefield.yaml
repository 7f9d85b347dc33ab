name: Three ways to leave
about: Die, bounce or flicker?
level: hard
cover: Rhovanion Rampager
step: main2
players:
  - name: Player
    battlefield: [{card: Rhovanion Rampager, tapped: true, counters: {"+1/+1": 3}}, Plains, Island, 4 Swamp]
    hand: [The Eagles Are Coming!, Lake-town Mariners]
  - {name: Opponent, battlefield: [2 Plains], hand: [Magnificent End]}
script:
  - say: Three counters make your Rampager a 6/5. When it dies, you get an Army as big as its power.
    light: [Rhovanion Rampager]
  - {by: Opponent, cast: Magnificent End, targets: [Rhovanion Rampager]}
  - say: Your opponent is about to deal 5 damage to it. The Eagles could return it to your hand, and Gone Fishing, on your Mariners card, could flicker it.
    light: [Magnificent End, hand]
  - ask: Will you let the Rampager die, send it to your hand, or flicker it along with a land?
    hint: Counters never follow a card off the battlefield. Only one of the three choices gets something for them.
    branches:
      - name: Let it die
        script:
          - {resolve: 1}
          - {expect: {player: Player, graveyard: [Rhovanion Rampager]}}
          - say: The Rampager is dead, and its counters are gone. Its trigger needs its power, so the game uses what that was just before it left.
            light: [stack]
          - {resolve: 1}
          - {expect: {card: Goblin Army, controller: Player, pt: 6/6}}
          - say: You get a 6/6 Army! Looking back like this is called using last known information.
            light: [Goblin Army]
      - name: Return it to your hand
        script:
          - {by: Player, cast: The Eagles Are Coming!, targets: [Rhovanion Rampager]}
          - {resolve: all}
          - {expect: {player: Player, hand: [Rhovanion Rampager, Lake-town Mariners]}}
          - say: Sending a card back to a hand is called bouncing it. Their spell lost its target, and the Rampager lost its counters.
            light: [Rhovanion Rampager]
          - {advance: upkeep}
          - {resolve: 1}
          - {expect: {card: Bird Soldier, controller: Player, pt: 4/4, has: [flying]}}
          - say: At the very next upkeep, the Eagles also bring you a flying 4/4. You can cast the Rampager again, but only as a plain 3/2.
            light: [Bird Soldier]
      - name: Flicker it
        loose: true
        script:
          - {by: Player, cast: Gone Fishing, targets: [Rhovanion Rampager, Island]}
          - {resolve: 1}
          - {expect: {card: Rhovanion Rampager, zone: battlefield, pt: 3/2, tapped: false}}
          - say: The Rampager left and came back as a brand new 3/2, untapped and with no counters. It never died, so there is no Army.
            light: [Rhovanion Rampager]
          - {resolve: 1}
          - {expect: {card: Rhovanion Rampager, zone: battlefield, damage: 0}}
          - {expect: {player: Player, exile: [Lake-town Mariners]}}
          - say: Their spell lost its target, and you have a blocker ready. The Mariners wait in exile after their Adventure, and you can cast them from there later.
