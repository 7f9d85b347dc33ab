name: Deathtouch and trample
about: How little can a blocker soak up?
level: medium
cover: Ravening Warg
step: begin-combat
players:
  - {name: Player, battlefield: [Ravening Warg, 2 Forest], hand: [Warg Tactics]}
  - {name: Opponent, battlefield: [Mirkwood Meditator, 3 Swamp], hand: [Bilbo's Deadly Slice]}
script:
  - tell: Your Warg has deathtouch, so even 1 damage from it destroys a creature. Attack with it.
  - {by: Player, attack: [[Ravening Warg, Opponent]]}
  - {by: Opponent, block: [[Mirkwood Meditator, Ravening Warg]]}
  - ask: Their 2/4 blocks. Warg Tactics would make your Warg a 3/3 with trample, so will you cast it?
    light: [Warg Tactics]
    hint: Without trample, all of a blocked creature's damage goes to its blocker.
    branches:
      - name: Cast Tactics
        script:
          - {by: Player, cast: Warg Tactics, mode: 2, targets: [Ravening Warg]}
          - {resolve: 1}
          - {expect: {card: Ravening Warg, pt: 3/3, has: [deathtouch, trample, hexproof]}}
          - {by: Opponent, cast: Bilbo's Deadly Slice, targets: [Ravening Warg], refused: true}
          - say: The Warg has hexproof too, so their spells can't target it this turn. With trample, once the blocker has been given enough to destroy it, the rest may go to the player.
            light: [Ravening Warg]
          - ask: Share out the Warg's 3 damage with + and −, and then click the big button. How much does the blocker really need?
            hint: With deathtouch, 1 damage counts as enough.
            branches:
              - name: Give the blocker 1
                script:
                  - {by: Player, assign: [[Ravening Warg, Mirkwood Meditator, 1], [Ravening Warg, Opponent, 2]]}
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 18, graveyard: [Mirkwood Meditator]}}
                  - {expect: {card: Ravening Warg, zone: battlefield, damage: 2}}
                  - say: One point destroyed the blocker, and the other 2 trampled over it. That is the most you could get, and your 3/3 survived as well.
              - name: Give the blocker 2
                mistake: The blocker got more damage than it needed.
                script:
                  - {by: Player, assign: [[Ravening Warg, Mirkwood Meditator, 2], [Ravening Warg, Opponent, 1]]}
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 19, graveyard: [Mirkwood Meditator]}}
                  - say: That is allowed, and the blocker is destroyed. But 1 was enough for that, so a point was wasted.
              - name: Give the blocker all 3
                mistake: Two points could have trampled over.
                script:
                  - {by: Player, assign: [[Ravening Warg, Mirkwood Meditator, 3]]}
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 20, graveyard: [Mirkwood Meditator]}}
                  - say: The blocker is destroyed, but your opponent lost no life. Trample lets you send the extra damage on, and it never makes you.
              - name: Give the player all 3
                script:
                  - {by: Player, assign: [[Ravening Warg, Opponent, 3]]}
                  - {by: Player, assign: [[Ravening Warg, Mirkwood Meditator, 1], [Ravening Warg, Opponent, 2]]}
                  - say: The rules don't allow that. Trample can't skip the blocker, which must first be given enough to destroy it.
                  - tell: Give the blocker 1 and your opponent 2.
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 18, graveyard: [Mirkwood Meditator]}}
                  - say: The blocker is destroyed, and 2 damage got through. With deathtouch and trample, each blocker soaks up just 1.
      - name: Keep the trick
        mistake: The trick would have saved your Warg.
        script:
          - {advance: damage}
          - {expect: {player: Player, graveyard: [Ravening Warg]}}
          - {expect: {player: Opponent, life: 20, graveyard: [Mirkwood Meditator]}}
          - say: Deathtouch destroyed the bigger blocker, but its 2 damage destroyed your Warg too. Without trample, nothing reached your opponent.
