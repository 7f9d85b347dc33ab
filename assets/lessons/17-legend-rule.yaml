name: The legend rule
about: There can be only one of each.
level: hard
cover: The Great Goblin
step: main2
players:
  - name: Player
    battlefield: [{card: The Great Goblin, as: old, tapped: true, counters: {"+1/+1": 1}}, 3 Mountain]
    hand: [{card: The Great Goblin, as: new}]
    library: [Goblin-town Flunkies]
  - {name: Opponent, battlefield: [Gundabad Opportunist]}
script:
  - say: The Great Goblin is legendary, so you can't keep two of it on the battlefield. Yours is tapped from attacking, and has a +1/+1 counter.
    light: [old]
  - tell: You are still allowed to cast a second one. Try it.
  - {by: Player, cast: new}
  - ask: Now you must keep one, and the other goes to your graveyard. Will you keep the tapped 4/3 or the new 3/2?
    hint: One is bigger, but only the other can block their 4/2 next turn.
    branches:
      - name: Keep the tapped one
        script:
          - {by: Player, choose: [old]}
          - {resolve: 1}
          - {expect: {card: new, zone: graveyard}}
          - &trigger
            - {expect: {stack: 1}}
            - say: Going to the graveyard this way still counts as dying. The Goblin you kept saw another Goblin die, so its ability triggers.
              light: [stack]
            - {resolve: 1}
            - {expect: {player: Player, exile: [Goblin-town Flunkies]}}
            - say: It exiled Goblin-town Flunkies from your library, and you have until your next turn is over to cast them. Now it is your opponent's turn.
            - {by: Opponent, attack: [[Gundabad Opportunist, Player]]}
          - {advance: damage}
          - {expect: {player: Player, life: 16}}
          - say: Your Goblin was still tapped and couldn't block, so you took 4.
            light: [old]
          - {advance: main1, of: Player}
          - {by: Player, cast: Goblin-town Flunkies}
          - {resolve: all}
          - {expect: {player: Opponent, life: 18}}
          - say: On your turn the Flunkies came from exile and made an Army, which let your Goblin deal 2. You kept the bigger Goblin, and paid for it in life.
      - name: Keep the new one
        script:
          - {by: Player, choose: [new]}
          - {resolve: 1}
          - {expect: {card: old, zone: graveyard}}
          - *trigger
          - tell: Your new Goblin is untapped, and summoning sickness never stops a block. Block their 4/2.
          - {by: Player, block: [[new, Gundabad Opportunist]]}
          - {advance: damage}
          - {expect: {player: Player, life: 20, graveyard: [2 The Great Goblin]}}
          - {expect: {player: Opponent, graveyard: [Gundabad Opportunist]}}
          - {expect: {stack: 0}}
          - say: Both died, and nothing triggered, since the ability needs another Goblin to die. You lost the counter, but you took no damage and still have the Flunkies to play.
