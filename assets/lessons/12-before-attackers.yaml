name: Before you attack
about: When should you remove a blocker?
level: medium
cover: Bilbo's Deadly Slice
step: begin-combat
players:
  - {name: Player, battlefield: [Dáin's Company, 2 Swamp, Mountain], hand: [Bilbo's Deadly Slice, Pinecone Strike]}
  - {name: Opponent, battlefield: [Ravening Warg]}
script:
  - say: You want to attack, but their Warg could block and destroy your creature. Either of your instants can get rid of it.
    light: [Ravening Warg]
  - ask: Combat is beginning, and this is the last moment before you choose attackers. Will you cast a spell now, or wait?
    light: [hand]
    hint: Once an attacker has been blocked it stays blocked, even if the blocker goes away.
    branches:
      - name: Cast Deadly Slice now
        script:
          - {by: Player, cast: Bilbo's Deadly Slice, targets: [Ravening Warg]}
          - {resolve: all}
          - {expect: {player: Opponent, graveyard: [Ravening Warg]}}
          - tell: The Warg is destroyed, and you haven't chosen attackers yet. The way is clear, so attack.
          - {by: Player, attack: [[Dáin's Company, Opponent]]}
          - {advance: damage}
          - {expect: {player: Opponent, life: 18}}
          - say: Nothing was left to block, so you dealt 2. Remove a blocker before it blocks if you want your damage to get through.
      - name: Cast Pinecone Strike now
        script:
          - {by: Player, cast: Pinecone Strike, mode: 1, targets: [Ravening Warg]}
          - {resolve: all}
          - {expect: {player: Opponent, graveyard: [], exile: [Ravening Warg]}}
          - tell: The Strike says “instead”, so the Warg went to exile and never touched the graveyard. The way is clear, so attack.
          - {by: Player, attack: [[Dáin's Company, Opponent]]}
          - {advance: damage}
          - {expect: {player: Opponent, life: 18}}
          - say: You dealt 2, and used the cheaper spell. The Slice can destroy a creature of any size, so it is worth saving for a big one.
      - name: Wait
        script:
          - {by: Player, attack: [[Dáin's Company, Opponent]]}
          - {by: Opponent, block: [[Ravening Warg, Dáin's Company]]}
          - ask: So you attack, and the Warg blocks. Will you use Deadly Slice on it now, or let them fight?
            light: [Ravening Warg]
            hint: If you do nothing, both creatures die.
            branches:
              - name: Destroy the blocker
                mistake: The spell came too late to let your damage through.
                script:
                  - {by: Player, cast: Bilbo's Deadly Slice, targets: [Ravening Warg]}
                  - {advance: main2}
                  - {expect: {card: Dáin's Company, zone: battlefield, damage: 0}}
                  - {expect: {player: Opponent, life: 20, graveyard: [Ravening Warg]}}
                  - say: Your creature is safe, but it dealt no damage, because a blocked creature stays blocked. The same spell cast earlier would have let 2 damage through.
                    light: [Opponent]
              - name: Let them fight
                script:
                  - {advance: damage}
                  - {expect: {player: Player, hand_size: 2, graveyard: [Dáin's Company]}}
                  - {expect: {player: Opponent, life: 20, graveyard: [Ravening Warg]}}
                  - say: Both creatures died, and you still hold both spells. That is a fair choice if you expect something scarier than a Warg.
