name: Commander
about: A legend that keeps coming back.
level: hard
cover: Zamriel, Seraph of Steel
variant: commander
players:
  - name: Player
    battlefield: [{card: "Zamriel, Seraph of Steel", as: zamriel, commander: true, casts: 1}, Grizzly Bears, 6 Plains]
    hand: [Strength of Arms]
  - name: Opponent
    life: 33
    command: ["Vogar, Necropolis Tyrant"]
    commander_damage: {zamriel: 13}
    battlefield: [2 Swamp]
    hand: [Doom Blade]
script:
  - say: In Commander everyone starts with 40 life, and one legend leads each deck. It waits in the command zone, beside the life die, until it is cast.
    light: ["Vogar, Necropolis Tyrant"]
  - say: Yours is Zamriel, and she is already out. The tag by your opponent's die says that she has dealt them 13 combat damage so far.
    light: [zamriel, Opponent]
  - tell: A player who takes 21 combat damage from one commander loses, whatever their life. Attack with Zamriel.
  - {by: Player, attack: [[zamriel, Opponent]]}
  - {advance: end}
  - {expect: {player: Opponent, commander_damage: {zamriel: 16}}}
  - {by: Opponent, cast: Doom Blade, targets: [zamriel]}
  - say: That makes 16, and your opponent has seen enough. They aim Doom Blade at her.
    light: [stack]
  - ask: When a commander dies or is exiled, you may move it back to the command zone. Will you?
    hint: Nothing in your hand brings a card back from the graveyard.
    branches:
      - name: Send her to the command zone
        script:
          - {by: Player, may: true}
          - {resolve: 1}
          - {expect: {card: zamriel, zone: command}}
          - {advance: main1, of: Player}
          - tell: Each earlier cast from the command zone adds a tax of {2}, so she now costs six mana. Drag her to the table like a card in your hand.
            light: [zamriel]
          - {by: Player, cast: zamriel}
          - {resolve: all}
          - say: She is back, and the 16 damage is still hers. Next time the tax would be {4}.
            light: [zamriel]
          - {advance: end}
          - {advance: main1, of: Player}
          - tell: A turn later she is ready. Attack with Zamriel and the Bears.
          - {by: Player, attack: [[zamriel, Opponent], [Grizzly Bears, Opponent]]}
          - {advance: blockers}
          - ask: Nothing blocks, and Strength of Arms gives a creature +2/+2. Which one?
            hint: Either way they take 7. Count what each one has dealt.
            light: [Strength of Arms]
            branches:
              - name: Boost Zamriel
                script:
                  - {by: Player, cast: Strength of Arms, targets: [zamriel]}
                  - {resolve: all}
                  - {advance: damage}
                  - {expect: {winner: Player}}
                  - say: 16 and 5 make 21, so you win while they still have 23 life!
              - name: Boost the Bears
                mistake: Only the commander's own damage counts towards 21.
                script:
                  - {by: Player, cast: Strength of Arms, targets: [Grizzly Bears]}
                  - {resolve: all}
                  - {advance: damage}
                  - {expect: {player: Opponent, life: 23, commander_damage: {zamriel: 19}}}
                  - say: They have 23 life left, and Zamriel has dealt 19. Two more from her would have won.
      - name: Leave her in the graveyard
        mistake: A commander can be cast again only from the command zone.
        script:
          - {by: Player, may: false}
          - {resolve: 1}
          - {expect: {card: zamriel, zone: graveyard}}
          - say: She stays in your graveyard like any other card. That is worth it only if your deck can bring her back.
