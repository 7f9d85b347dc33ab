name: Copies
about: What does a copy take with it?
level: hard
cover: The Notary Hobbits
players:
  - {name: Player, battlefield: [7 Forest], hand: [{card: The Notary Hobbits, as: hobbits}, Warg Tactics]}
  - {name: Opponent}
script:
  - tell: When The Notary Hobbits enter, you get two tokens that copy them. Cast them.
  - {by: Player, cast: hobbits}
  - {resolve: 1}
  - ask: The copying is still on the stack, and Warg Tactics can give the Hobbits a +1/+1 counter. Will you cast it before they are copied, or wait?
    light: [stack, Warg Tactics]
    hint: Do you think that the copies would get a counter too? Try it and see.
    branches:
      - name: Add the counter first
        script:
          - {by: Player, cast: Warg Tactics, mode: 2, targets: [hobbits]}
          - {resolve: 1}
          - {expect: {card: hobbits, pt: 2/2, has: [trample, hexproof]}}
          - say: The Hobbits are a 2/2 with trample and hexproof. Here come the copies.
            light: [hobbits]
          - {resolve: 1}
          - {expect: {player: Player, count: {Halfling Advisor: 2}}}
          - {expect: {card: Halfling Advisor, pt: 1/1, lacks: [trample, hexproof]}}
          - say: They are plain 1/1s! A copy takes only what is printed on the card, and never counters, damage or boosts.
          - {expect: {stack: 0}}
          - say: The card says that the copies aren't legendary, so you may keep all three. It also says that tokens don't make more, so the copying stops here.
      - name: Let the copies come first
        script:
          - {resolve: 1}
          - {expect: {player: Player, count: {Halfling Advisor: 2}}}
          - say: You have two 1/1 copies, and the card says that they aren't legendary, so you may keep all three. Being tokens, they don't make more copies.
          - tell: A copy is a creature of its own. Cast Warg Tactics on one of the tokens.
          - {by: Player, cast: Warg Tactics, mode: 2, targets: [Halfling Advisor]}
          - {resolve: 1}
          - {expect: {card: hobbits, pt: 1/1, lacks: [trample, hexproof]}}
          - say: Only that token grew. Whenever you cast the spell you end up with just one counter, because a copy takes only what is printed on the card.
