package coach

// Spells and abilities.
var (
	theStack    = topic{"stack", "The stack", "stack", anyone, "A spell like {it} first waits on the stack, in the middle of the table. Everyone gets a chance to answer it before it happens."}
	lastInFirst = topic{"responding", "Last in, first out", "stack", anyone, "{it} went on top of something that was still waiting. The top of the stack always happens first."}
	tapping     = topic{"tapping", "Tapping for mana", "tap", doer, "Your {it} was tapped to make mana. A tapped card is used up until your next turn begins."}
	trigger     = topic{"trigger", "A triggered ability", "triggered ability", anyone, "{it} has an ability that says “when”, “whenever” or “at”. It goes on the stack by itself, for free."}
	activation  = topic{"activation", "An activated ability", "activated ability", anyone, "{who} used an ability of {it}. You pay what is before the colon to get what comes after it."}
	targeting   = topic{"target", "Targets", "target", anyone, "{it} was aimed at {other}, its target. A target is picked at the start, and checked again when the spell or ability happens."}
	fizzle      = topic{"fizzle", "A fizzle", "target", anyone, "{it} had nothing left that it was allowed to aim at. So it did nothing at all, and nobody gets mana back."}
	countered   = topic{"countered", "Countered", "counter a spell or ability", anyone, "{it} was countered, so it does nothing. The mana that paid for it stays spent."}
	copied      = topic{"copy", "A copy", "stack", anyone, "{who} got a copy of {it} without paying for it. The copy happens first, then vanishes."}
	variable    = topic{"x", "X in a cost", "X", anyone, "{who} chose how much to pay for the X in {it}. Every X on that card now means {n}."}
	secondUse   = topic{"graveyard-cast", "From the graveyard", "flashback", anyone, "{it} was cast from the graveyard. Only a card whose text allows that can do it."}
	voting      = topic{"vote", "A vote", "vote", askers, "Each player votes once, in turn order. The card says what happens in a tie."}
	extraTurn   = topic{"extra-turn", "An extra turn", "turn", anyone, "{who} gets a whole extra turn after this one. Then turns go round as before."}
	manaBurst   = topic{"mana-spell", "Mana from a spell", "mana", askers, "{it} makes mana without any land. That mana is lost if it is not spent in this step."}
)

// Permanents.
var (
	landDrop    = topic{"land-played", "A land", "land", askers, "A player may play one land in each of their turns. It costs nothing and does not use the stack."}
	sickness    = topic{"summoning-sickness", "Summoning sickness", "summoning sickness", doer, "A new creature like {it} cannot attack or use {T} until your next turn. It can block right away."}
	madeToken   = topic{"token", "A token", "token", anyone, "The {it} is a token, made by another card. It works like a card, but vanishes if it leaves the battlefield."}
	tokenGone   = topic{"token-gone", "Tokens vanish", "token", anyone, "The {it} was a token. Once a token leaves the battlefield it is gone for good."}
	treasure    = topic{"treasure", "Spent for mana", "mana ability", askers, "{it} was sacrificed to make mana. That is how its own ability is paid for."}
	plusCounter = topic{"counters", "+1/+1 counters", "counter on a permanent", anyone, "Each +1/+1 counter gives {it} 1 more power and 1 more toughness. They stay as long as it does."}
	aura        = topic{"aura", "An Aura", "aura", anyone, "{it} is an Aura, and sticks to one card. If that card leaves, the Aura goes to the graveyard."}
	equipment   = topic{"equipment", "Equipment", "equipment", anyone, "{it} is Equipment, and does nothing until a creature carries it. Its equip cost puts it on one, in a main phase."}
	equipped    = topic{"equipped", "Equipped", "equipment", askers, "{other} now carries {it}. If the creature leaves, the Equipment stays on the battlefield."}
	equipping   = topic{"equip", "Equip", "equipment", askers, "{who} paid the equip cost of {it}. That moves it onto one of their creatures."}
	goad        = topic{"goad", "Goad", "goad", anyone, "{it} is goaded, so it must attack if it can. It must pick someone other than {who}, if it can attack anyone else."}
	arrival     = topic{"put-onto-battlefield", "Onto the battlefield", "put onto the battlefield", askers, "{it} came to the battlefield without being cast. Nobody pays its cost."}
)

// Leaving the battlefield, and other moves.
var (
	lethalDamage = topic{"lethal-damage", "Too much damage", "state-based action", anyone, "{it} took as much damage as its toughness, so it died. The game checks this by itself: that is a state-based action."}
	deadlyDamage = topic{"deadly-damage", "Deadly damage", "damage", askers, "A creature dies when its damage in one turn reaches its toughness. Even 1 damage is enough from something with deathtouch."}
	noToughness  = topic{"no-toughness", "No toughness left", "state-based action", anyone, "The toughness of {it} fell to 0 or less, so it died at once. Not even indestructible can stop that."}
	legendRule   = topic{"legend-rule", "The legend rule", "legendary", anyone, "{it} is legendary, so one player cannot have two of it. One stays and the other goes to the graveyard."}
	lostAura     = topic{"lost-aura", "An Aura falls off", "aura", anyone, "{it} is an Aura with nothing left to stick to. So the game puts it in the graveyard."}
	destroyed    = topic{"destroy", "Destroyed", "destroy", anyone, "{it} was destroyed, so it goes to the graveyard. Toughness is no help against that."}
	sacrificed   = topic{"sacrifice", "A sacrifice", "sacrifice", anyone, "{who} sacrificed {it}, which sends it to the graveyard. You can only sacrifice what you control."}
	exiled       = topic{"exile", "Exile", "exile", anyone, "{it} was exiled: put aside, not in the graveyard. It stays there unless a card says that it comes back."}
	bounced      = topic{"return-to-hand", "Back to the hand", "hand", anyone, "{it} went back to its owner's hand. It can be played again, and starts fresh."}
	discarded    = topic{"discard", "Discarding", "discard", anyone, "{who} discarded {it}. That moves a card from the hand to the graveyard without playing it."}
	handLimit    = topic{"hand-limit", "Seven cards at most", "cleanup", askers, "{who} had more than seven cards as their turn ended. The extra ones must be discarded."}
	turnDraw     = topic{"draw-step", "The draw step", "draw step", askers, "A player draws one card near the start of each of their turns."}
	openingHand  = topic{"opening-hand", "The opening hand", "mulligan", askers, "Everyone starts with seven cards, and draws a new seven after a mulligan."}
	cardMoved    = topic{"moved", "A card moves", "zone", askers, "Cards move only when a rule or another card says so."}
	shown        = topic{"reveal", "Revealed", "reveal", askers, "To reveal a card is to show it to every player."}
	shuffled     = topic{"shuffle", "Shuffling", "shuffle", askers, "A library is shuffled so that nobody knows the order of its cards."}
	bottomed     = topic{"bottom", "To the bottom", "library", askers, "Cards on the bottom of a library are the last to be drawn."}
)

// Combat, damage and life.
var (
	attack     = topic{"attack-made", "An attack", "attacking", askers, "In their own combat a player picks which creatures attack, and whom. Attacking taps a creature unless it has vigilance."}
	block      = topic{"block-made", "A block", "blocking", anyone, "{it} blocked {other}, which makes them hit each other. The attacker stays blocked even if its blocker leaves."}
	unblocked  = topic{"combat-damage", "A hit", "combat damage", anyone, "{it} got through and hit {other} for {n}. Each point of damage takes away 1 life."}
	fight      = topic{"creatures-fight", "Combat damage", "combat damage", askers, "An attacker and its blockers deal damage to each other. Each deals as much as its power, the first number on the card."}
	wound      = topic{"damage-heals", "Damage heals", "damage", anyone, "{other} took {n} damage and lived. Damage adds up during a turn, then heals when the turn ends."}
	burn       = topic{"damage", "Damage", "damage", askers, "Damage to a player takes away that much life. Damage to a creature stays on it until the turn ends."}
	prevention = topic{"prevention", "Prevented", "prevent", anyone, "A card stopped the damage from {it} to {other}. It is as if that damage never happened."}
	lifeGain   = topic{"life-gain", "Gaining life", "life", anyone, "{who} gained {n} life. There is no top limit, so life can go higher than it started."}
	lifelinked = topic{"lifelink-gain", "Lifelink", "lifelink", askers, "Something of {who}'s with lifelink dealt damage. That gives them the same amount of life."}
	lifeLoss   = topic{"life-loss", "Losing life", "life", askers, "Paying or losing life is not damage, so nothing that stops damage can stop it."}
)

// The start and the end of a game.
var (
	openingRoll = topic{"roll", "Who goes first", "starting the game", askers, "Everyone rolls a die, and the highest goes first. In a match, whoever lost the last game chooses."}
	mulliganed  = topic{"mulligan-taken", "Mulligans", "mulligan", askers, "A player may swap their first hand for a new one, but keeps one card fewer each time. With three or more players the first swap is free."}
	newTurn     = topic{"turn", "A new turn", "turn", askers, "Players take turns clockwise. Each turn starts with untapping and drawing a card."}
	noLife      = topic{"no-life", "Out of life", "winning and losing", anyone, "{who} has no life left, so they are out. All their cards leave the game with them."}
	noLibrary   = topic{"no-library", "Out of cards", "library", anyone, "{who} had to draw from an empty library. That loses the game, however much life is left."}
	conceded    = topic{"concede", "Conceding", "winning and losing", askers, "A player may give up at any time. All their cards leave the game with them."}
	gameOver    = topic{"game-over", "The end", "winning and losing", askers, "The last player left wins. If nobody is left, or a loop can never stop, it is a draw."}
)

// What a learner is asked.
var (
	theGoal      = topic{"goal", "How to win", "winning and losing", doer, "Bring everyone else's life down to 0, mostly by attacking with creatures. The coach explains each new thing once, and the Menu can turn it off."}
	keepOrNot    = topic{"mulligan", "Your first hand", "mulligan", doer, "A hand with two to five lands is usually worth keeping. If yours is not, a mulligan swaps it for a new one."}
	putBack      = topic{"put-back", "After a mulligan", "mulligan", doer, "A mulligan costs a card, which goes under your library. Put back the one that you need least."}
	playALand    = topic{"land", "Play a land", "land", doer, "Lands make the mana that pays for everything else. You may play one each turn, so click your {it}."}
	castASpell   = topic{"cast", "Cast a spell", "mana cost", doer, "{it} glows because you can pay the cost in its top corner. Click it, and your lands are tapped for you."}
	askWhy       = topic{"ask-why", "Stuck?", "casting spells", doer, "Cards that do not glow cannot be played right now. Point at one and press W to see the reason."}
	secondMain   = topic{"second-main", "A second main phase", "second main phase", doer, "After combat you get another main phase. You can still cast spells, and play a land if you have not yet."}
	yourPriority = topic{"priority", "Your chance to act", "priority", doer, "You have priority, so you may use {it} now, even outside your main phase. The gold button lets the game go on."}
	floatingMana = topic{"floating-mana", "Floating mana", "mana", doer, "You have made mana and not spent it yet. It vanishes when this step ends, so use it now."}
	attacking    = topic{"attack", "Attacking", "attacking", doer, "You choose who attacks, and the other side chooses who blocks. Most attackers tap, and then cannot block until your next turn."}
	blocking     = topic{"block", "Blocking", "blocking", doer, "Each of your untapped creatures may block one attacker. A blocked attacker hits its blockers instead of you."}
	dividing     = topic{"divide-damage", "Sharing out damage", "combat damage", doer, "{it} has more than one place to put its damage. A blocker dies if you give it as much as its toughness."}
	idleTurn     = topic{"idle-turn", "A quick turn", "priority", doer, "Whenever you have nothing to play, the game moves on by itself. Turn on Full control, under More, if you want it to stop at every step."}
	downToSeven  = topic{"discard-to-seven", "Too many cards", "cleanup", doer, "You may hold only seven cards when your turn ends. Pick the extra ones to put in your graveyard."}
	scrying      = topic{"scry", "Scry", "scry", doer, "You get to peek at the top of your library. Leave what you want to draw, and send the rest to the bottom."}
	ordering     = topic{"order-triggers", "Several triggers", "triggered ability", doer, "Several of your abilities triggered at once. You choose which happens first."}
	boosted      = topic{"boost", "Not as printed", "power and toughness", doer, "Something has changed the power or toughness of {it}. Point at it to see what, and for how long."}
)
