name: Blocking
about: Stop an attacker, alone or as a team.
level: easy
cover: Beast Whisperer
active: Opponent
step: begin-combat
players:
  - {name: Player, battlefield: [Joraga Visionary, Beast Whisperer, 4 Forest]}
  - {name: Opponent, battlefield: [Gavony Unhallowed, 4 Swamp]}
script:
  - {by: Opponent, attack: [[Gavony Unhallowed, Player]]}
  - say: A 2/4 is attacking you. Any of your untapped creatures may block it, and several can block it together.
    light: [Gavony Unhallowed]
  - ask: You have a 3/2 and a 2/3. Click the ones that should block, and then the big button.
    hint: It deals 2 damage, and it takes 4 to destroy it.
    branches:
      - name: Block with the 2/3
        script:
          - {by: Player, block: [[Beast Whisperer, Gavony Unhallowed]]}
          - {advance: damage}
          - {expect: {player: Player, life: 20, graveyard: []}}
          - {expect: {card: Gavony Unhallowed, zone: battlefield, damage: 2}}
          - say: Each dealt 2 damage, which is too little to destroy either, and both will heal when the turn ends. You lost nothing at all, so this was a safe block.
      - name: Block with the 3/2
        mistake: You lost a creature to save 2 life.
        script:
          - {by: Player, block: [[Joraga Visionary, Gavony Unhallowed]]}
          - {advance: damage}
          - {expect: {player: Player, life: 20, graveyard: [Joraga Visionary]}}
          - {expect: {card: Gavony Unhallowed, zone: battlefield, damage: 3}}
          - say: Its 2 damage destroyed your 3/2, while your 3 fell just short of its 4 toughness. A creature is usually worth far more than 2 life.
      - name: Block with both
        script:
          - {by: Player, block: [[Joraga Visionary, Gavony Unhallowed], [Beast Whisperer, Gavony Unhallowed]]}
          - say: Your blockers add up their damage, and 5 is enough. Your opponent chooses how to share the attacker's 2 damage between them.
          - {by: Opponent, assign: [[Gavony Unhallowed, Joraga Visionary, 2]]}
          - {advance: damage}
          - {expect: {player: Player, life: 20, graveyard: [Joraga Visionary]}}
          - {expect: {player: Opponent, graveyard: [Gavony Unhallowed]}}
          - say: They put both points on your 3/2, so each side lost one creature. That is called a trade, and it is how small creatures bring down a big one.
      - name: Don't block
        mistake: You took damage that you could have stopped for free.
        script:
          - {by: Player, block: []}
          - {advance: damage}
          - {expect: {player: Player, life: 18}}
          - say: You took 2 damage and kept your creatures. That is often fine, but this time your 2/3 could have stopped it for free.
            light: [Player]
