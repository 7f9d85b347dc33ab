name: Ordering triggers
about: Three go off at once. Which is first?
level: hard
cover: The Master of Lake-town
step: begin-combat
players:
  - name: Player
    battlefield: [The Master of Lake-town, Lake-town Lookout]
    hand: [Swamp]
    graveyard: [Warg Tactics, Smaug's Fury, 2 Forest]
    library: [Ordinary Bear, Desolation Prowler]
  - {name: Opponent, battlefield: [Ravening Warg, Fearsome Goblin Pair], graveyard: [Pinecone Strike, Mountain]}
script:
  - say: When the Master dies, you draw a card for each graveyard that has seven or more cards. Yours has four.
    light: [The Master of Lake-town, graveyard]
  - say: When the Lookout dies, you recruit. That means you draw a card and then discard one, into your graveyard.
    light: [Lake-town Lookout]
  - tell: Attack with both of them.
  - {by: Player, attack: [[The Master of Lake-town, Opponent], [Lake-town Lookout, Opponent]]}
  - {by: Opponent, block: [[Ravening Warg, The Master of Lake-town], [Fearsome Goblin Pair, Lake-town Lookout]]}
  - say: Both are blocked, and all four creatures are about to die. A “dies” ability still triggers, even though its creature is gone.
  - ask: Your graveyard has six cards now, and you choose the order of your own triggers. Click the one that should happen first, and then the big button.
    hint: The Master counts the cards when its trigger resolves, not when it dies.
    branches:
      - name: The Lookout first
        script:
          - {by: Player, order: [Lake-town Lookout, The Master of Lake-town]}
          - &theirs
            - {advance: damage}
            - {expect: {stack: 3}}
            - say: The player whose turn it is puts their triggers on the stack first. So your opponent's went on top, and resolves before both of yours.
              light: [stack]
            - {resolve: 1}
            - {expect: {card: Goblin Army, controller: Opponent, pt: 4/4}}
          - {by: Player, choose: [Swamp]}
          - tell: They got a 4/4 Army, and now the Lookout has drawn you a card. Discard the Swamp.
          - {resolve: 1}
          - say: That makes seven cards in your graveyard, just as the Master is about to count them.
            light: [graveyard]
          - {resolve: 1}
          - {expect: {player: Player, hand: [Ordinary Bear, Desolation Prowler]}}
          - say: The Master drew you a card. Choosing the right order won you an extra card for free.
            light: [hand]
      - name: The Master first
        mistake: In the other order you would have drawn a card.
        script:
          - {by: Player, order: [The Master of Lake-town, Lake-town Lookout]}
          - *theirs
          - {resolve: 1}
          - {expect: {player: Player, hand: [Swamp]}}
          - say: They got a 4/4 Army, and then the Master counted. Your graveyard has six cards and theirs has four, so you drew nothing.
            light: [graveyard]
          - {by: Player, choose: [Swamp]}
          - tell: Now the Lookout has drawn you a card. Discard the Swamp.
          - {resolve: 1}
          - {expect: {player: Player, hand: [Ordinary Bear]}}
          - say: There is your seventh card, a moment too late. When triggers go off together, ask whether one can help the other.
            light: [graveyard]
