name: Three spells deep
about: An answer to the answer to your trick.
level: medium
cover: Giant Growth
active: Opponent
step: begin-combat
players:
  - {name: Player, battlefield: [Grizzly Bears, Forest, Plains], hand: [Giant Growth, Mending Hands]}
  - {name: Opponent, battlefield: [Hill Giant, Mountain], hand: [Shock]}
script:
  - {by: Opponent, attack: [[Hill Giant, Player]]}
  - tell: A 3/3 is attacking, and you have two instants up your sleeve. Block it with your 2/2 Bears.
  - {by: Player, block: [[Grizzly Bears, Hill Giant]]}
  - ask: As things stand, the Giant wins this fight. Will you cast Giant Growth on your Bears, for +3/+3?
    light: [Giant Growth]
    hint: A 5/5 beats a 3/3. Keep your other instant in case they have an answer.
    branches:
      - name: Cast Giant Growth
        script:
          - {by: Player, cast: Giant Growth, targets: [Grizzly Bears]}
          - {by: Opponent, cast: Shock, targets: [Grizzly Bears]}
          - ask: They respond with Shock, which would deal 2 to your Bears before they can grow. What now?
            light: [stack]
            hint: You can respond to a response. Mending Hands stops the next 4 damage to its target.
            branches:
              - name: Add Mending Hands
                script:
                  - {by: Player, cast: Mending Hands, targets: [Grizzly Bears]}
                  - {expect: {stack: 3}}
                  - say: Three spells are waiting now. They resolve one at a time, from the top down.
                    light: [stack]
                  - {resolve: 2}
                  - {expect: {card: Grizzly Bears, zone: battlefield, pt: 2/2, damage: 0}}
                  - say: Mending Hands gave the Bears a shield against 4 damage. Shock used up 2 of that, and didn't hurt them.
                    light: [Grizzly Bears]
                  - {resolve: 1}
                  - {expect: {card: Grizzly Bears, pt: 5/5}}
                  - say: Giant Growth was cast first, so it resolves last. The Bears are a 5/5, and it is time for combat damage.
                    light: [Grizzly Bears]
                  - {advance: damage}
                  - {expect: {card: Grizzly Bears, zone: battlefield, damage: 1}}
                  - {expect: {player: Opponent, graveyard: [Shock, Hill Giant]}}
                  - say: The Giant is destroyed. The rest of the shield stopped 2 of its 3 damage, so your Bears took only 1.
              - name: Let Shock resolve
                mistake: You could have answered Shock while it was on the stack.
                script:
                  - {advance: damage}
                  - {expect: {player: Player, life: 20, graveyard: [Grizzly Bears, Giant Growth]}}
                  - say: Shock destroyed the Bears while they were still a 2/2, so Giant Growth did nothing. The Giant stayed blocked, so at least it didn't hit you.
      - name: Cast nothing
        mistake: A spell would have won that fight.
        script:
          - {advance: damage}
          - {expect: {player: Player, life: 20, graveyard: [Grizzly Bears]}}
          - {expect: {card: Hill Giant, zone: battlefield, damage: 2}}
          - say: The Giant destroyed your Bears and survived their 2 damage. The moment after blocks was your last chance to change the fight.
