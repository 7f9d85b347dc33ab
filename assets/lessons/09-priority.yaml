name: Priority
about: Whose moment is it to act?
level: medium
cover: Plunder the Trollshaws
active: Opponent
step: end
players:
  - {name: Player, battlefield: [2 Island], hand: [Plunder the Trollshaws], library: [Forest]}
  - {name: Opponent}
script:
  - say: Only one player at a time may cast a spell, and that player is said to have priority. In each step, whoever is taking their turn gets it first.
  - say: This is the end step of your opponent's turn, so they have it first. If they do nothing, which is called passing, it comes to you.
    light: [steps]
  - ask: They pass, and now you have priority. Will you cast your instant, or pass too?
    light: [Plunder the Trollshaws]
    hint: Your lands are about to untap anyway, so mana spent now costs you nothing.
    branches:
      - name: Cast Plunder
        script:
          - {by: Player, cast: Plunder the Trollshaws}
          - {expect: {step: end, priority: Player, stack: 1}}
          - say: Casting a spell cancels the passing, so their turn is not over yet. You get priority back first, and then they get a chance to respond.
            light: [stack]
          - {resolve: 1}
          - {expect: {active: Opponent, step: end, priority: Opponent, stack: 0}}
          - {expect: {player: Player, hand: [Forest]}}
          - say: You both passed, so it resolved and you drew a card. It is still their end step, and priority starts with them again.
            light: [steps]
          - {advance: upkeep}
          - {expect: {card: Island, tapped: false}}
          - say: After two more passes your turn began, and your lands untapped. The end of their turn is a great time to use mana that you didn't need.
            light: [Island]
      - name: Pass too
        mistake: You left mana unused that would have cost you nothing.
        script:
          - {advance: upkeep}
          - {expect: {active: Player, step: upkeep, priority: Player}}
          - say: When everyone passes in a row with nothing on the stack, the step ends. Nobody gets priority in the untap step, and normally not in cleanup either.
            light: [steps]
          - say: So here you are in your own upkeep, where you have priority first. You still hold Plunder, but casting it now would use up this turn's mana.
