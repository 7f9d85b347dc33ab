name: First strike
about: Hit them before they hit you.
level: easy
cover: "Dwalin, Weaponmaster"
active: Opponent
step: begin-combat
players:
  - {name: Player, battlefield: [{card: "Dwalin, Weaponmaster", as: dwalin}]}
  - {name: Opponent, battlefield: [Elvenking's Harper, {card: "Elrond, Moon-Reader", as: elrond}]}
script:
  - {by: Opponent, attack: [[Elvenking's Harper, Player], [elrond, Player]]}
  - say: Your Dwalin is only a 2/1, but it has first strike. It deals its combat damage early, before ordinary creatures deal theirs.
    light: [dwalin]
  - ask: A 2/2 and a 3/3 are attacking you. Which should Dwalin block, if either?
    hint: A creature that is destroyed first never gets to hit back.
    branches:
      - name: Block the Harper
        script:
          - {by: Player, block: [[dwalin, Elvenking's Harper]]}
          - {advance: first-strike}
          - {expect: {player: Opponent, graveyard: [Elvenking's Harper]}}
          - {expect: {player: Player, life: 20}}
          - say: Combat has an extra step now, just for first strikers. Dwalin dealt 2 in it, and the Harper is already gone.
            light: [steps]
          - {advance: damage}
          - {expect: {card: dwalin, zone: battlefield, damage: 0}}
          - {expect: {player: Player, life: 17}}
          - say: Then Elrond hit you for 3, but the Harper was not there to hit back. Dwalin won without a scratch.
            light: [dwalin]
      - name: Block Elrond
        mistake: Dwalin struck first, but not hard enough.
        script:
          - {by: Player, block: [[dwalin, elrond]]}
          - {advance: first-strike}
          - {expect: {card: elrond, zone: battlefield, damage: 2}}
          - say: Dwalin strikes first for 2, but Elrond has 3 toughness and is still standing.
            light: [elrond]
          - {advance: damage}
          - {expect: {player: Player, life: 18, graveyard: [dwalin]}}
          - say: Elrond hit back and destroyed Dwalin, and the Harper hit you for 2. First strike protects a creature only if that first hit finishes the job.
      - name: Don't block
        mistake: Dwalin could have won a fight without a scratch.
        script:
          - {by: Player, block: []}
          - {advance: damage}
          - {expect: {player: Player, life: 15}}
          - say: No first striker was in the fight, so there was no extra step, and you took all 5 at once. First strike does nothing for a creature that stays out of combat.
            light: [Player]
