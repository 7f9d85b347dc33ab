name: Triggered abilities
about: “Whenever” goes on the stack too.
level: hard
cover: Bothersome Noisemaker
players:
  - name: Player
    battlefield: [{token: Goblin Army, as: army, counters: {"+1/+1": 2}}, 4 Mountain]
    hand: [Bothersome Noisemaker, Pinecone Strike]
  - {name: Opponent, battlefield: [Ravening Warg, 3 Swamp], hand: [Bilbo's Deadly Slice]}
script:
  - tell: An ability that starts with “when”, “whenever” or “at” goes off by itself, and is called a trigger. Cast Bothersome Noisemaker, which has one.
  - {by: Player, cast: Bothersome Noisemaker}
  - {resolve: 1}
  - say: Whenever you cast a spell that isn't a creature, the Noisemaker will amass 1. That puts another +1/+1 counter on your Army, which is a 2/2 now.
    light: [Bothersome Noisemaker, army]
  - ask: Their Warg stands in your Army's way. Will you aim Pinecone Strike at it, or just go to combat?
    light: [Ravening Warg, Pinecone Strike]
    hint: One spell can clear the way and grow your Army too.
    branches:
      - name: Cast Pinecone Strike
        script:
          - {by: Player, cast: Pinecone Strike, mode: 1, targets: [Ravening Warg]}
          - {expect: {stack: 2}}
          - suppose: Casting it set off the trigger, which went on the stack on top of your spell. What does your opponent do?
            light: [stack]
            branches:
              - name: They let it all resolve
                script:
                  - {resolve: 1}
                  - {expect: {card: army, pt: 3/3}}
                  - {expect: {card: Ravening Warg, zone: battlefield, damage: 0}}
                  - say: The trigger resolves first, so your Army grows while the Strike is still waiting.
                    light: [army, stack]
                  - {resolve: 1}
                  - tell: Now the Strike has exiled the Warg. Attack with your Army.
                  - {by: Player, attack: [[army, Opponent]]}
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 17, exile: [Ravening Warg]}}
                  - say: The bigger Army dealt 3. A trigger from casting a spell always resolves before that spell does.
              - name: They destroy the Noisemaker
                script:
                  - {by: Opponent, cast: Bilbo's Deadly Slice, targets: [Bothersome Noisemaker]}
                  - {resolve: 1}
                  - {expect: {card: Bothersome Noisemaker, zone: graveyard}}
                  - {expect: {stack: 2}}
                  - say: Their Deadly Slice destroyed the Noisemaker. But look, its trigger is still on the stack.
                    light: [stack]
                  - {resolve: all}
                  - {expect: {card: army, pt: 3/3}}
                  - {expect: {player: Opponent, exile: [Ravening Warg]}}
                  - say: Your Army grew anyway, and the Strike exiled the Warg. An ability on the stack is like a thrown ball, which keeps flying whatever happens to the thrower.
                    light: [army]
      - name: Just attack
        script:
          - {advance: begin-combat}
          - tell: You cast nothing, so nothing triggered. Attack with your 2/2 Army.
          - {by: Player, attack: [[army, Opponent]]}
          - {by: Opponent, block: [[Ravening Warg, army]]}
          - {advance: damage}
          - {expect: {card: army, zone: gone}}
          - {expect: {player: Player, graveyard: []}}
          - {expect: {player: Opponent, graveyard: [Ravening Warg]}}
          - say: The Warg blocked, and both died. The Army was a token and not a card, so it vanished instead of staying in your graveyard.
            light: [graveyard]
