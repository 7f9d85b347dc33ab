name: Your first game
about: Never played? A guide takes you from your first land to your first win, in about ten minutes.
level: first
cover: Llanowar Elves
players:
  - name: Player
    hand: [3 Forest, Llanowar Elves, Llanowar Tribe, Thorn Lieutenant, Wirewood Pride]
    library: [Forest, Joraga Visionary, Forest, Rabid Bite, Overrun, 48 Forest]
    filler: 0
  - name: Opponent
    hand: [4 Mountain, Goblin Motivator, Kargan Dragonrider, {card: "Nogi, Draco-Zealot", as: nogi}]
    library: [Lightning Bolt, Shivan Dragon, Dragon Hatchling, 50 Mountain]
    filler: 0
script:
  - say: Welcome to Magic! You sit at the bottom of the table, and your opponent sits at the top.
    chapter: Lands and mana
  - say: Each of you starts with 20 life, shown on these dice. You win by bringing your opponent down to 0.
    light: [Player, Opponent]
  - say: These seven cards are your hand, and only you can see them. Point at any card to see it large on the right.
    light: [hand]
  - tell: Lands make mana, the energy that pays for your other cards. You may play one land each turn, so click a Forest.
  - {by: Player, play: Forest}
  - say: Every card that isn't a land is a spell, with its cost in the top right corner. Llanowar Elves costs {G}, which means one green mana.
    light: [Llanowar Elves, zoom]
  - tell: Using a land is called tapping it. Click the Forest on the table to tap it for {G}.
  - {by: Player, activate: Forest}
  - tell: Your mana is waiting under your die. Click Llanowar Elves to spend it, which is called casting the spell.
  - {by: Player, cast: Llanowar Elves}
  - {resolve: all}
  - say: Creatures stay on the table, which is called the battlefield, and fight for you. A new one has summoning sickness, so it can't attack until your next turn.
    light: [Llanowar Elves]
  - tell: Your only land is tapped, so there is nothing more to do. The big button always moves the game on, so click End turn.
  - {advance: main1, of: Opponent}
  - {by: Opponent, play: Mountain}
  - {by: Opponent, cast: Goblin Motivator}
  - {resolve: all}
  - say: Your opponent played a Mountain, which makes red mana, and cast a creature of their own. Now the turn comes back to you.
    light: [Goblin Motivator]
  - {advance: main1, of: Player}

  - say: Each turn starts by itself. Your tapped cards untap, ready to use again, and you draw a card from your deck, which is called your library.
    light: [library]
    chapter: Creatures
  - say: This strip shows the steps of a turn. You are in Main 1, your first main phase, which is the time to play lands and creatures.
    light: [steps]
  - tell: It's a new turn, so you may play another land. Click a Forest in your hand.
  - {by: Player, play: Forest}
  - tell: Llanowar Tribe costs {G}{G}{G}, and your two Forests and your Elves can each make {G}. Just click the Tribe, and the table taps them for you.
  - {by: Player, cast: Llanowar Tribe}
  - {resolve: all}
  - say: The numbers 3/3 are its power and toughness. Power is the damage it deals, and toughness is how much damage it takes to destroy it.
    light: [Llanowar Tribe]
  - tell: Your mana is spent, and the Tribe is too new to attack. Click End turn.
  - {advance: main1, of: Opponent}
  - {by: Opponent, play: Mountain}
  - {by: Opponent, cast: Kargan Dragonrider}
  - {resolve: all}
  - say: Your opponent cast a 2/2. Your 3/3 is bigger than anything they have, so next turn is a good time to attack.
    light: [Kargan Dragonrider]
  - {advance: main1, of: Player}

  - tell: Play a land every turn if you can, since more lands pay for bigger spells. Play a Forest.
    chapter: Attacking
  - {by: Player, play: Forest}
  - tell: Creatures attack in the middle of your turn, in the part called combat. Click Go to combat.
  - {advance: begin-combat}
  - tell: You attack the player, never their creatures. Click Llanowar Tribe, and then click the big button to attack.
  - {by: Player, attack: [[Llanowar Tribe, Opponent]]}
  - say: Attacking taps a creature, so it turns sideways. Now your opponent may block it, by putting one of their creatures in its way.
    light: [Llanowar Tribe]
  - {advance: main2}
  - {expect: {player: Opponent, life: 17}}
  - say: They didn't block, because the Tribe would have destroyed either of their creatures. So its 3 damage hit your opponent, who is down to 17.
    light: [Opponent]
  - tell: After combat comes a second main phase. A tapped creature can't block, so cast Thorn Lieutenant to guard you.
  - {by: Player, cast: Thorn Lieutenant}
  - {resolve: all}
  - tell: A new creature can't attack yet, but it can block right away. Click End turn.
  - {advance: main1, of: Opponent}
  - {by: Opponent, play: Mountain}
  - {by: Opponent, attack: [[Kargan Dragonrider, Player], [Goblin Motivator, Player]]}

  - say: Now you are the one being attacked! When a creature blocks an attacker, the two deal their damage to each other, and none of it reaches you.
    light: [Kargan Dragonrider, Goblin Motivator]
    chapter: Blocking
  - tell: Your 2/3 can beat their 2/2. Click Thorn Lieutenant, then Kargan Dragonrider, and then the big button.
  - {by: Player, block: [[Thorn Lieutenant, Kargan Dragonrider]]}
  - {advance: main2}
  - {expect: {card: Kargan Dragonrider, zone: graveyard}}
  - {expect: {card: Thorn Lieutenant, zone: battlefield, damage: 2}}
  - say: Each dealt 2 damage, which destroyed their 2/2 but not your 2/3. A destroyed creature goes to a pile called the graveyard.
    light: [Thorn Lieutenant]
  - {expect: {player: Player, life: 19}}
  - say: Nobody blocked the Goblin, so you lost 1 life. Creatures heal at the end of every turn, but players don't.
    light: [Player]
  - {by: Opponent, cast: nogi}
  - {resolve: all}
  - say: Your opponent cast Nogi, a 3/3 that is just as big as your Tribe. Luckily you have a trick in your hand.
    light: [nogi]
  - {advance: main1, of: Player}

  - tell: Start with your land, as always. Play a Forest.
    chapter: A trick
  - {by: Player, play: Forest}
  - say: Wirewood Pride is an instant, a spell that you can cast at almost any moment. Keep it secret until your opponent has blocked.
    light: [Wirewood Pride]
  - tell: Your creatures have untapped and healed. Click Go to combat.
  - {advance: begin-combat}
  - tell: Attack with two creatures this time. Click Llanowar Tribe and Thorn Lieutenant, and then the big button.
  - {by: Player, attack: [[Llanowar Tribe, Opponent], [Thorn Lieutenant, Opponent]]}
  - {by: Opponent, block: [[nogi, Llanowar Tribe]]}
  - tell: Nogi blocks your Tribe, and both would die! Click Wirewood Pride, and then click Llanowar Tribe as its target.
  - {by: Player, cast: Wirewood Pride, targets: [Llanowar Tribe]}
  - say: Every spell first waits here, on the stack, so that the other player can answer it. If nobody does, it resolves, which means that it happens.
    light: [stack]
  - {resolve: all}
  - {expect: {card: Llanowar Tribe, pt: 6/6}}
  - tell: You have three Elves, so the Tribe gets +3/+3 and is a 6/6 for this turn. Click Go to damage.
    light: [Llanowar Tribe]
  - {advance: main2}
  - {expect: {card: nogi, zone: graveyard}}
  - {expect: {player: Opponent, life: 15}}
  - say: Nogi is destroyed, your Tribe lives, and the Lieutenant dealt 2 to your opponent. An instant works only once, so Wirewood Pride is now in your graveyard.
    light: [graveyard]
  - tell: Joraga Visionary costs {3}{G}, which means one green mana and three more of any colour. You have just enough, so cast it.
  - {by: Player, cast: Joraga Visionary}
  - {resolve: all}
  - {expect: {card: Rabid Bite, zone: hand}}
  - say: Many cards have words that do something extra, called abilities. This one draws you a card when it enters the battlefield.
    light: [Joraga Visionary, zoom]
  - tell: That was a fine turn. Click End turn.
  - {advance: main1, of: Opponent}
  - {by: Opponent, play: Mountain}
  - {by: Opponent, cast: Lightning Bolt, targets: [Llanowar Elves]}
  - say: Your opponent has instants too. Lightning Bolt is on the stack, about to deal 3 damage to your little Elves.
    light: [Lightning Bolt, Llanowar Elves]
  - {resolve: all}
  - {by: Opponent, cast: Dragon Hatchling}
  - {resolve: all}
  - say: You lost the Elves, and they have a new blocker. Don't worry, since losing creatures is part of every game.
    light: [Dragon Hatchling]
  - {advance: main1, of: Player}

  - tell: You drew Overrun, which costs five mana. Play your fifth Forest.
    chapter: The win
  - {by: Player, play: Forest}
  - tell: Overrun is a sorcery, which works once like an instant, but only in your own main phase. Cast it now.
  - {by: Player, cast: Overrun}
  - {resolve: all}
  - say: Your creatures get +3/+3 and trample for this turn. With trample, damage that a blocker can't soak up goes on to the player.
    light: [Llanowar Tribe, Thorn Lieutenant, Joraga Visionary]
  - tell: You have 17 power, their blockers can soak up only 2, and they have 15 life. Click Go to combat.
  - {advance: begin-combat}
  - tell: Send in everyone! Click all three creatures, or All attack, and then the big button.
  - {by: Player, attack: [[Llanowar Tribe, Opponent], [Thorn Lieutenant, Opponent], [Joraga Visionary, Opponent]]}
  - {by: Opponent, block: [[Goblin Motivator, Llanowar Tribe], [Dragon Hatchling, Thorn Lieutenant]]}
  - say: They block with all they have, but it won't be enough.
    light: [Goblin Motivator, Dragon Hatchling]
  - tell: The Goblin soaks up 1 of the Tribe's damage, and the other 5 trample over to your opponent. Click Deal the damage.
  - {advance: main2}
  - {expect: {winner: Player}}
  - {expect: {player: Opponent, life: 0}}
  - say: Your opponent is at 0 life, so you win! Every turn goes just like these, with a land, some spells and an attack when it looks good.
    light: [Opponent]
  - say: You have finished your first game, and you know enough for a real one! Play a game with the coach beside you, or try the lessons, which are short puzzles.
