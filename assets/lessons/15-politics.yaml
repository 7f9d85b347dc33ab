name: Table politics
about: With three players, pick your enemy well.
level: medium
cover: Jeering Homunculus
players:
  - {name: Player, life: 9, battlefield: [2 Island, Mountain], hand: [Lightning Bolt, Jeering Homunculus, Vow of Flight]}
  - {name: Leader, life: 20, battlefield: [Shivan Dragon, 6 Mountain]}
  - {name: Underdog, life: 3, battlefield: [Thornweald Archer, 3 Forest]}
script:
  - say: With three or more players, only the last one left wins. The Leader is far ahead, with a flying Dragon that you can't block.
    light: [Shivan Dragon]
  - say: The Underdog has only 3 life. But their Archer has reach, so it can block fliers, and deathtouch, so any damage from it is deadly.
    light: [Thornweald Archer]
  - say: Your Homunculus can goad a creature, so that it must attack someone other than you. Your Vow makes a creature bigger, but stops it from attacking you.
    light: [Jeering Homunculus, Vow of Flight]
  - ask: You could knock the Underdog out with Lightning Bolt, goad the Dragon, or put the Vow on the Dragon. What will you do?
    light: [hand]
    hint: Your enemy's enemy is useful. Which creature on this table could beat the Dragon for you?
    branches:
      - name: Bolt the Underdog
        mistake: You did the Leader's work, and lost the game.
        script:
          - {by: Player, cast: Lightning Bolt, targets: [Underdog]}
          - {resolve: all}
          - {expect: {player: Underdog, lost: true}}
          - say: The Underdog is out, and all their cards leave the game with them. Now the Leader has only one player to attack.
          - {by: Leader, attack: [[Shivan Dragon, Player]]}
          - {by: Leader, activate: Shivan Dragon}
          - {by: Leader, activate: Shivan Dragon}
          - {by: Leader, activate: Shivan Dragon}
          - {by: Leader, activate: Shivan Dragon}
          - {advance: damage}
          - {expect: {winner: Leader}}
          - say: The Dragon grew to 9 power and finished you. Knocking out a weak player can just do the strongest player's work for them.
      - name: Goad the Dragon
        script:
          - {by: Player, cast: Jeering Homunculus}
          - {by: Player, choose: [Shivan Dragon]}
          - tell: The Homunculus may goad a creature as it enters. Click Shivan Dragon.
          - {resolve: all}
          - say: Until your next turn, the Dragon must attack, and must attack someone other than you if it can. That leaves only the Underdog.
            light: [Shivan Dragon]
          - {by: Leader, attack: [[Shivan Dragon, Player]], refused: true}
          - {by: Leader, attack: [[Shivan Dragon, Underdog]]}
          - {by: Underdog, block: [[Thornweald Archer, Shivan Dragon]]}
          - {advance: damage}
          - {expect: {player: Leader, graveyard: [Shivan Dragon]}}
          - {expect: {player: Underdog, graveyard: [Thornweald Archer]}}
          - say: The Archer and the Dragon destroyed each other, and you didn't lift a finger. Let your opponents fight each other whenever you can.
      - name: Put the Vow on the Dragon
        script:
          - {by: Player, cast: Vow of Flight, targets: [Shivan Dragon]}
          - {resolve: all}
          - {expect: {card: Shivan Dragon, pt: 7/7}}
          - say: The Vow makes their Dragon even bigger, but it can't attack you any more. It can still attack anyone else.
            light: [Shivan Dragon]
          - {by: Leader, attack: [[Shivan Dragon, Player]], refused: true}
          - {by: Leader, attack: []}
          - say: The Leader keeps it home, away from the Archer. A Vow protects you for as long as it stays, but unlike goad it doesn't make anyone attack.
