name: Instants
about: Save your Elves from a Lightning Bolt.
level: easy
cover: Lightning Bolt
players:
  - {name: Player, battlefield: [Llanowar Tribe, 3 Forest], hand: [Invigorate]}
  - {name: Opponent, battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - say: An instant can be cast in answer to another spell, which is called responding. The spell that was cast last happens first.
    light: [Invigorate]
  - ask: Invigorate gives a creature +4/+4, but your opponent has a card and an untapped Mountain. Will you cast it now, or go to combat and wait?
    light: [Invigorate, Mountain]
    hint: Whoever casts second gets to go first.
    branches:
      - name: Cast Invigorate first
        mistake: You cast your instant too early, and they answered it.
        loose: true
        script:
          - {by: Player, cast: Invigorate, targets: [Llanowar Tribe]}
          - {by: Opponent, cast: Lightning Bolt, targets: [Llanowar Tribe]}
          - say: They respond with Lightning Bolt! It goes on top of the stack, so it happens while your Tribe is still a 3/3.
            light: [stack]
          - {resolve: 1}
          - {expect: {card: Llanowar Tribe, zone: graveyard}}
          - say: Three damage destroys the Tribe. Invigorate is next, but its target is gone.
            light: [stack]
          - {resolve: 1}
          - {expect: {player: Player, graveyard: [Llanowar Tribe, Invigorate]}}
          - say: A spell with no target left does nothing, so you lost two cards to their one. With instants, it often pays to wait.
      - name: Wait
        script:
          - {advance: begin-combat}
          - tell: Keep your instant a secret. Attack with Llanowar Tribe.
          - {by: Player, attack: [[Llanowar Tribe, Opponent]]}
          - {by: Opponent, cast: Lightning Bolt, targets: [Llanowar Tribe]}
          - ask: They aim Lightning Bolt at your 3/3, but it hasn't dealt its 3 damage yet. What do you do?
            light: [stack]
            hint: Click Invigorate, choose how to pay, and click your Tribe.
            branches:
              - name: Respond with Invigorate
                loose: true
                script:
                  - {by: Player, cast: Invigorate, targets: [Llanowar Tribe]}
                  - say: Invigorate is on top of the stack, so it happens first.
                    light: [stack]
                  - {resolve: 1}
                  - {expect: {card: Llanowar Tribe, pt: 7/7}}
                  - say: The Tribe is a 7/7 before the Bolt arrives.
                    light: [Llanowar Tribe]
                  - {advance: damage}
                  - {expect: {card: Llanowar Tribe, zone: battlefield, damage: 3}}
                  - say: Three damage is too little now, so the Tribe lived and hit them for 7. Waiting let you have the last word.
              - name: Let the Bolt resolve
                mistake: You had the answer in your hand, and waited too long.
                script:
                  - {resolve: 1}
                  - {expect: {card: Llanowar Tribe, zone: graveyard}}
                  - say: The Bolt destroyed your Tribe, and now it is too late for Invigorate. You have to respond while a spell is still on the stack.
