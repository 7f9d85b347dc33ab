name: Attacking
about: Who should attack, and who stay home?
level: easy
cover: Kargan Dragonrider
step: begin-combat
players:
  - {name: Player, battlefield: [Kargan Dragonrider, Maalfeld Twins, 3 Mountain, 3 Swamp]}
  - {name: Opponent, battlefield: [Gavony Unhallowed, 4 Swamp]}
script:
  - say: You choose which creatures attack, but your opponent chooses who blocks them. So think first about what their 2/4 could do to each of yours.
    light: [Gavony Unhallowed]
  - ask: You have a 2/2 and a 4/4. Click the ones that should attack, and then the big button.
    hint: A creature dies if its foe's first number is at least as big as its own second number.
    branches:
      - name: Attack with the 2/2
        mistake: Your 2/2 ran into a bigger blocker.
        script:
          - {by: Player, attack: [[Kargan Dragonrider, Opponent]]}
          - {by: Opponent, block: [[Gavony Unhallowed, Kargan Dragonrider]]}
          - say: They block, and the two creatures deal 2 damage to each other at the same time. That is enough for your toughness of 2, but not for their 4.
          - {advance: damage}
          - {expect: {player: Player, graveyard: [Kargan Dragonrider]}}
          - {expect: {player: Opponent, life: 20, graveyard: []}}
          - say: You lost a creature and got nothing for it. Keep a small creature home when a bigger blocker is waiting.
      - name: Attack with the 4/4
        script:
          - {by: Player, attack: [[Maalfeld Twins, Opponent]]}
          - suppose: Your opponent has two choices, and both are bad for them. What do they do?
            branches:
              - name: They block
                script:
                  - {by: Opponent, block: [[Gavony Unhallowed, Maalfeld Twins]]}
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 20, graveyard: [Gavony Unhallowed]}}
                  - {expect: {card: Maalfeld Twins, zone: battlefield, damage: 2}}
                  - say: Your 4 damage destroyed the blocker, and its 2 only scratched you. A blocked creature deals no damage to the player, so they stay at 20.
              - name: They don't block
                script:
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 16}}
                  - say: An unblocked creature deals its power to the player, so they drop to 16. Your 4/4 stays tapped until your next turn, so it can't block on theirs.
                    light: [Opponent]
      - name: Attack with both
        mistake: The 2/2 died for nothing.
        script:
          - {by: Player, attack: [[Kargan Dragonrider, Opponent], [Maalfeld Twins, Opponent]]}
          - {by: Opponent, block: [[Gavony Unhallowed, Kargan Dragonrider]]}
          - say: One creature can block only one attacker. They pick the fight that they can win.
          - {advance: damage}
          - {expect: {player: Player, graveyard: [Kargan Dragonrider]}}
          - {expect: {player: Opponent, life: 16}}
          - say: The 4/4 got through for 4, but you lost the 2/2. Sending the 4/4 alone would have cost you nothing.
      - name: Don't attack
        mistake: You missed an attack that was safe.
        script:
          - {by: Player, attack: []}
          - say: You never have to attack, and untapped creatures can block on their turn. But their 2/4 can't beat your 4/4, so you missed a safe attack.
