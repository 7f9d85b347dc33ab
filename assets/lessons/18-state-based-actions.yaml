name: The game's own checks
about: Meet the state-based actions.
level: hard
cover: Gnashing of Teeth
active: Opponent
step: begin-combat
players:
  - name: Player
    battlefield: [{card: Ordinary Bear, counters: {"+1/+1": 1}}, {card: Elvenking's Harper, counters: {"-1/-1": 1}}, Lake-town Lookout, 2 Forest]
    hand: [Warg Tactics]
    library: [Island]
  - {name: Opponent, battlefield: [Ravening Warg, 3 Swamp], hand: [Gnashing of Teeth]}
script:
  - say: Before anyone may act, the game checks the table like a referee and removes whatever should be dead. These checks are called state-based actions, and nobody can respond to them.
  - {by: Opponent, attack: [[Ravening Warg, Player]]}
  - tell: Let's see one. Block their Warg with your 5/6 Bear.
  - {by: Player, block: [[Ordinary Bear, Ravening Warg]]}
  - {advance: damage}
  - {expect: {player: Player, graveyard: [Ordinary Bear]}}
  - {expect: {player: Opponent, graveyard: [Ravening Warg]}}
  - say: The check found a Warg with too much damage, and a Bear hurt by deathtouch. It destroyed both at the same moment.
  - {advance: main2}
  - {by: Opponent, cast: Gnashing of Teeth, mode: 2, targets: [Player]}
  - say: Now they cast a spell that will give your creatures -1/-1. Both are 1/1s, the Harper because of a -1/-1 counter, and a creature with 0 toughness dies.
    light: [Gnashing of Teeth, Elvenking's Harper, Lake-town Lookout]
  - ask: Warg Tactics can put a +1/+1 counter on one of them first. Which will you save, if either?
    light: [Warg Tactics]
    hint: Click Warg Tactics, and then one of your creatures.
    branches:
      - name: Save the Harper
        script:
          - {by: Player, cast: Warg Tactics, mode: 2, targets: [Elvenking's Harper]}
          - {resolve: 1}
          - {expect: {card: Elvenking's Harper, pt: 2/2, counters: {"+1/+1": 0, "-1/-1": 0}}}
          - say: Here is another check at work. A +1/+1 counter and a -1/-1 counter cancel out, so both are removed and the Harper is a plain 2/2.
            light: [Elvenking's Harper]
          - {resolve: all}
          - {expect: {card: Elvenking's Harper, zone: battlefield, pt: 1/1}}
          - {expect: {player: Player, graveyard: [Ordinary Bear, Warg Tactics, Lake-town Lookout, Island]}}
          - say: The Harper shrank but lived, while the Lookout hit 0 toughness and died, which made you draw and discard. Hexproof didn't help, since the spell targeted you.
      - name: Save the Lookout
        script:
          - {by: Player, cast: Warg Tactics, mode: 2, targets: [Lake-town Lookout]}
          - {resolve: 2}
          - {expect: {card: Lake-town Lookout, zone: battlefield, pt: 1/1, counters: {"+1/+1": 1}}}
          - {expect: {card: Elvenking's Harper, zone: graveyard}}
          - say: The counter kept the Lookout at 1 toughness. The Harper dropped to 0, so the check put it in your graveyard without any damage at all.
            light: [Lake-town Lookout]
          - {advance: upkeep, of: Player}
          - {expect: {card: Lake-town Lookout, pt: 2/2}}
          - say: The -1/-1 ended with the turn, but counters stay. Your Lookout is a 2/2 from now on.
            light: [Lake-town Lookout]
      - name: Save neither
        mistake: You could have saved one of them.
        script:
          - {resolve: 1}
          - {expect: {player: Player, graveyard: [Ordinary Bear, Elvenking's Harper, Lake-town Lookout]}}
          - say: One check found both at 0 toughness, and they died together. There was no moment in between for you to act.
            light: [graveyard]
          - {by: Player, choose: [Island]}
          - {resolve: 1}
          - {expect: {player: Player, hand: [Warg Tactics]}}
          - say: The Lookout's trigger made you draw and discard, but your creatures are gone. The time to save one was while their spell was on the stack.
