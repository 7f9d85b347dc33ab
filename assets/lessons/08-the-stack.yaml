name: The stack
about: The last spell cast is the first to happen.
level: medium
cover: Pinecone Strike
players:
  - {name: Player, battlefield: [2 Mountain], hand: [Pinecone Strike]}
  - {name: Opponent, battlefield: [Ravening Warg, 2 Forest], hand: [Warg Tactics]}
script:
  - say: A spell never happens at once. It waits on a pile called the stack, until both players have chosen to add nothing more.
  - tell: Try it. Click Pinecone Strike, and aim it at their Warg.
  - {by: Player, cast: Pinecone Strike, mode: 1, targets: [Ravening Warg]}
  - {expect: {card: Ravening Warg, zone: battlefield, damage: 0}}
  - suppose: Your spell is on the stack, and the Warg is not hurt yet. What does your opponent do?
    light: [stack]
    branches:
      - name: They let it resolve
        script:
          - {resolve: 1}
          - {expect: {player: Opponent, exile: [Ravening Warg], graveyard: []}}
          - say: You both passed, so the spell resolved and dealt its 3 damage. Pinecone Strike sends what it kills to a pile called exile, instead of to the graveyard.
      - name: They respond with Warg Tactics
        script:
          - {by: Opponent, cast: Warg Tactics, mode: 2, targets: [Ravening Warg]}
          - say: Their spell goes on top of yours. The stack is like a pile of plates, so the top one comes off first.
            light: [stack]
          - {resolve: 1}
          - {expect: {card: Ravening Warg, pt: 3/3, has: [hexproof]}}
          - say: The Warg now has hexproof, so your spells can't target it. Your Strike is still waiting, and it checks its target again as it resolves.
            light: [Ravening Warg]
          - {resolve: 1}
          - {expect: {card: Ravening Warg, zone: battlefield, damage: 0}}
          - {expect: {player: Player, graveyard: [Pinecone Strike]}}
          - say: With no legal target, your Strike did nothing, and players say that it fizzled. You cast first, but their answer happened first.
            light: [graveyard]
