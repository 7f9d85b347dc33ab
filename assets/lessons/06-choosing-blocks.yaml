name: Choosing your blocks
about: Two attackers, and two blockers.
level: easy
cover: Ordinary Bear
active: Opponent
players:
  - {name: Player, battlefield: [Mirkwood Nurturer, Snowslope Hunter]}
  - {name: Opponent, battlefield: [Ordinary Bear, Patient Instructor, 2 Island], hand: [Elvenking's Harper]}
script:
  - {by: Opponent, cast: Elvenking's Harper}
  - {resolve: all}
  - say: It is your opponent's turn. Their Harper has only just arrived, so it can't join the attack.
    light: [Elvenking's Harper]
  - {by: Opponent, attack: [[Ordinary Bear, Player], [Patient Instructor, Player]]}
  - {expect: {card: Patient Instructor, attacking: true, tapped: false}}
  - say: A 4/5 and a 2/2 attack you. The Instructor has vigilance, so attacking doesn't tap it.
    light: [Ordinary Bear, Patient Instructor]
  - ask: Each of your creatures may block one attacker. Click a blocker, then what it should block, and press the big button when you are ready.
    hint: Together your two deal 5 damage. Alone, your 2/3 can beat one of the attackers.
    branches:
      - name: Both block the Bear
        script:
          - {by: Player, block: [[Mirkwood Nurturer, Ordinary Bear], [Snowslope Hunter, Ordinary Bear]]}
          - say: Your 3 and 2 add up to the Bear's 5 toughness. It has 4 damage to share, and it would need 5 to destroy both of yours.
          - {by: Opponent, assign: [[Ordinary Bear, Mirkwood Nurturer, 2], [Ordinary Bear, Snowslope Hunter, 2]]}
          - {advance: damage}
          - {expect: {player: Player, life: 18, graveyard: [Mirkwood Nurturer]}}
          - {expect: {player: Opponent, graveyard: [Ordinary Bear]}}
          - say: You gave up the Nurturer and 2 life to bring down their best creature. Before you team up, count how many of your blockers the attacker can destroy.
      - name: The Hunter blocks the Instructor
        script:
          - {by: Player, block: [[Snowslope Hunter, Patient Instructor]]}
          - {advance: damage}
          - {expect: {card: Snowslope Hunter, zone: battlefield, damage: 2}}
          - {expect: {player: Player, life: 16}}
          - {expect: {player: Opponent, graveyard: [Patient Instructor]}}
          - say: The Bear hit you for 4. The Hunter and the Instructor dealt 2 to each other, and only yours was tough enough to live.
            light: [Snowslope Hunter]
          - {advance: upkeep, of: Player}
          - {expect: {card: Snowslope Hunter, damage: 0}}
          - say: The turn is over and the Hunter has healed. The best blocks are the ones where their creature dies and yours lives.
      - name: Don't block
        mistake: You took all the damage, when a block would have won a fight.
        script:
          - {by: Player, block: []}
          - {advance: damage}
          - {expect: {player: Player, life: 14, graveyard: []}}
          - say: Both attackers hit you, for 6 in all. Your creatures are safe, but three more turns like that would finish you.
            light: [Player]
          - {advance: main1, of: Player}
          - {expect: {card: Ordinary Bear, tapped: true}}
          - say: On your turn the Bear is still tapped, so it can't block. Thanks to vigilance, the Instructor can.
            light: [Ordinary Bear, Patient Instructor]
