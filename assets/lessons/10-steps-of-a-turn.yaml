name: The steps of a turn
about: Walk through a turn, step by step.
level: medium
cover: Desolation Prowler
active: Opponent
step: end
players:
  - name: Player
    battlefield: [{card: Desolation Prowler, tapped: true}, Island, Swamp, Mountain]
    hand: [Dwarven Mauler, {card: Mountain, as: new-land}]
    library: [Plunder the Trollshaws, Forest]
  - {name: Opponent, battlefield: [Bard the Bowman]}
script:
  - say: Your opponent's turn is ending, and your Prowler is still tapped from your last attack. Watch the strip as your turn begins.
    light: [steps]
  - {advance: upkeep}
  - {expect: {card: Desolation Prowler, tapped: false}}
  - say: First came the untap step, when nobody can cast anything. This is the upkeep, the first moment for instants and for cards that say “at the beginning of your upkeep”.
    light: [Desolation Prowler]
  - {advance: draw}
  - ask: In the draw step you drew an instant, and you hold a creature too. Which of them can you cast right now?
    light: [Plunder the Trollshaws, Dwarven Mauler]
    hint: Click either card and see. One kind of spell has to wait for a main phase.
    branches:
      - name: Try the Mauler
        script:
          - {by: Player, cast: Dwarven Mauler, refused: true}
          - {by: Player, play: new-land, refused: true}
          - say: The Mauler has to wait. Lands, sorceries and most creatures can be played only in your own main phase, with nothing on the stack.
            light: [Dwarven Mauler]
          - &rest
            - {advance: main1}
            - tell: This is your first main phase. Play your Mountain, which isn't a spell and so skips the stack.
            - {by: Player, play: new-land}
            - tell: Now the time is right for a creature. Cast Dwarven Mauler.
            - {by: Player, cast: Dwarven Mauler}
            - {resolve: 1}
            - {advance: begin-combat}
            - say: Combat starts with a step of its own. It is everyone's last chance to act before you choose attackers.
              light: [steps]
            - {by: Player, attack: [[Dwarven Mauler, Opponent]], refused: true}
            - tell: The Mauler has summoning sickness, so it must stay home. Attack with the Prowler.
            - {by: Player, attack: [[Desolation Prowler, Opponent]]}
            - {by: Opponent, block: [[Bard the Bowman, Desolation Prowler]]}
            - ask: Their 1/3 blocks your 2/2, and you may act before the damage. Will you click the Prowler and pay 2 life to give it +2/+2?
              light: [Desolation Prowler]
              hint: It takes 3 damage to destroy the blocker.
              branches:
                - name: Pay the life
                  script:
                    - {by: Player, activate: Desolation Prowler}
                    - {advance: damage}
                    - {expect: {card: Desolation Prowler, zone: battlefield, pt: 4/4, damage: 1}}
                    - {expect: {player: Opponent, graveyard: [Bard the Bowman]}}
                    - say: In the damage step your 4/4 destroyed the blocker. A second main phase, the end step and cleanup are still to come.
                      light: [steps]
                    - {advance: upkeep, of: Opponent}
                    - {expect: {card: Desolation Prowler, pt: 2/2, damage: 0}}
                    - say: In cleanup, damage heals and “until end of turn” runs out. The Prowler is a fresh 2/2 again, and the next turn has begun.
                      light: [Desolation Prowler]
                - name: Keep the life
                  script:
                    - {advance: damage}
                    - {expect: {card: Desolation Prowler, zone: battlefield, damage: 1}}
                    - {expect: {card: Bard the Bowman, zone: battlefield, damage: 2}}
                    - say: In the damage step neither creature dealt enough to destroy the other. A second main phase, the end step and cleanup are still to come.
                      light: [steps]
                    - {advance: upkeep, of: Opponent}
                    - {expect: {card: Bard the Bowman, damage: 0}}
                    - say: Both healed in cleanup, and the next turn has begun. When your turn comes round again, the Mauler can attack too.
      - name: Cast Plunder
        script:
          - {by: Player, cast: Plunder the Trollshaws}
          - {resolve: 1}
          - {expect: {step: draw, stack: 0}}
          - {expect: {player: Player, hand: [Dwarven Mauler, Mountain, Forest]}}
          - say: An instant can be cast whenever you have priority, even in the draw step. It drew you a Forest.
            light: [steps]
          - *rest
