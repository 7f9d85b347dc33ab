name: Casting spells
about: Some spells stay, and some work once.
level: easy
cover: Doom Blade
players:
  - {name: Player, battlefield: [2 Swamp], hand: [Gifted Aetherborn, Sign in Blood, Doom Blade], library: [Swamp, Zombify]}
  - {name: Opponent, battlefield: [Serra Angel, Maalfeld Twins, 3 Plains, 3 Swamp]}
script:
  - say: The line under a card's picture tells its type. You hold a creature, a sorcery and an instant, and each costs two mana.
    light: [Gifted Aetherborn, hand]
  - say: If a spell says “target”, you choose who or what it hits. Click the spell first, and then click a player's die or a card.
    light: [Doom Blade]
  - ask: You have two Swamps, so you can pay for just one spell. Which will you cast?
    hint: Any of the three will do. Aim Sign in Blood at your own die, or Doom Blade at a creature.
    branches:
      - name: Cast the creature
        script:
          - {by: Player, cast: Gifted Aetherborn}
          - say: The spell waits on the stack, in case your opponent wants to answer it. They don't, so it resolves.
            light: [stack]
          - {resolve: all}
          - {expect: {card: Gifted Aetherborn, zone: battlefield}}
          - say: A creature stays on the battlefield turn after turn, like an artifact or an enchantment. Cards that stay are called permanents.
            light: [Gifted Aetherborn]
      - name: Cast the sorcery on yourself
        script:
          - {by: Player, cast: Sign in Blood, targets: [Player]}
          - {resolve: all}
          - {expect: {player: Player, life: 18, hand_size: 4, graveyard: [Sign in Blood]}}
          - say: You did what the card says, so you drew two cards and lost 2 life. A sorcery works only once, and then it goes to your graveyard.
            light: [graveyard]
      - name: Cast the instant on the Angel
        script:
          - {by: Player, cast: Doom Blade, targets: [Serra Angel]}
          - say: Doom Blade says “nonblack”, so the black Maalfeld Twins could not be its target. The Angel is white, so it can.
            light: [Doom Blade, Serra Angel]
          - {resolve: all}
          - {expect: {player: Opponent, graveyard: [Serra Angel]}}
          - say: The Angel is destroyed, and Doom Blade goes to your graveyard. Since it is an instant, you could also have saved it for their turn.
            light: [graveyard]
