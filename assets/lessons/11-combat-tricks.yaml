name: A trick after blocks
about: Surprise a deadly blocker.
level: medium
cover: Smaug's Fury
step: begin-combat
players:
  - {name: Player, battlefield: [Dáin's Company, 2 Mountain], hand: [Smaug's Fury]}
  - {name: Opponent, battlefield: [Ravening Warg, 3 Swamp], hand: [Bilbo's Deadly Slice]}
script:
  - tell: An instant that changes a fight is called a combat trick, and you are holding one. Attack with Dáin's Company.
  - {by: Player, attack: [[Dáin's Company, Opponent]]}
  - {by: Opponent, block: [[Ravening Warg, Dáin's Company]]}
  - say: The Warg blocks, and it has deathtouch, so any damage from it is deadly. After blocks, the attacking player gets to act first.
    light: [Ravening Warg]
  - ask: Smaug's Fury gives a creature +3/+0 and first strike. Will you use it?
    light: [Smaug's Fury]
    hint: Deathtouch does nothing if the Warg never gets to deal its damage.
    branches:
      - name: Cast Smaug's Fury
        script:
          - {by: Player, cast: Smaug's Fury, targets: [Dáin's Company]}
          - suppose: Your trick is on the stack, and your opponent has three untapped Swamps. What do they do?
            light: [stack, Swamp]
            branches:
              - name: They let it resolve
                script:
                  - {resolve: all}
                  - {expect: {card: Dáin's Company, pt: 5/2, has: [first strike]}}
                  - say: Your creature is now a 5/2 with first strike. It is too late for them to take the block back.
                    light: [Dáin's Company]
                  - {advance: main2}
                  - {expect: {card: Dáin's Company, zone: battlefield, damage: 0}}
                  - {expect: {player: Opponent, life: 20, graveyard: [Ravening Warg]}}
                  - say: You struck first, and the Warg died before it could bite. A trick works best after blocks, when your opponent has already chosen.
              - name: They destroy your creature
                script:
                  - {by: Opponent, cast: Bilbo's Deadly Slice, targets: [Dáin's Company]}
                  - say: They respond with Bilbo's Deadly Slice. It is on top, so it resolves before your trick.
                    light: [stack]
                  - {resolve: all}
                  - {expect: {player: Player, graveyard: [Dáin's Company, Smaug's Fury]}}
                  - say: Your creature died, so the Fury had no target and did nothing. You lost two cards to their one, which is the risk of a trick when their lands are untapped.
                    light: [graveyard]
      - name: Keep the trick
        script:
          - {advance: damage}
          - {expect: {player: Player, hand: [Smaug's Fury], graveyard: [Dáin's Company]}}
          - {expect: {player: Opponent, graveyard: [Ravening Warg]}}
          - say: The two 2/2s hit each other at the same moment, and both died. It is an even trade, and you still have your trick for later.
