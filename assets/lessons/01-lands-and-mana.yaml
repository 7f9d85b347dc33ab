name: Lands and mana
about: Pick the land that pays for an Angel.
level: easy
cover: Serra Angel
players:
  - {name: Player, battlefield: [Plains, 3 Forest], hand: [{card: Plains, as: plains}, {card: Forest, as: forest}, Serra Angel]}
  - {name: Opponent, battlefield: [4 Mountain]}
script:
  - say: Each kind of basic land makes one mana of one colour. A Plains makes white {W}, and a Forest makes green {G}.
  - say: Serra Angel costs {3}{W}{W}. That is two white mana, plus three more of any colour.
    light: [Serra Angel]
  - ask: You have four lands, and may play only one more this turn. Which one will you play?
    light: [plains, forest]
    hint: Count how many of your lands can make {W}.
    branches:
      - name: Play the Plains
        script:
          - {by: Player, play: plains}
          - tell: Now you have two Plains for {W}{W}, and three Forests for the {3}. Cast Serra Angel.
          - {by: Player, cast: Serra Angel}
          - {resolve: all}
          - {expect: {card: Serra Angel, zone: battlefield}}
          - say: All five lands tapped to pay, and they will untap on your next turn. Before you play a land, check which colours your spells need.
            light: [Serra Angel]
      - name: Play the Forest
        mistake: A Forest can't pay for the Angel's white mana.
        script:
          - {by: Player, play: forest}
          - {by: Player, cast: Serra Angel, refused: true}
          - say: You have five lands, but only one of them makes {W}. Green mana can pay for the {3}, but never for a {W}.
            light: [Serra Angel]
          - {by: Player, play: plains, refused: true}
          - say: You can't play the Plains too, because you get only one land a turn. The Angel has to wait until your next turn.
            light: [plains]
      - name: Play no land
        mistake: You skipped a land that cost nothing.
        script:
          - {advance: end}
          - {expect: {player: Player, hand_size: 3}}
          - say: Your turn is ending with only four lands, and you can't make it up by playing two next turn. Lands are free, so play one whenever you can.
