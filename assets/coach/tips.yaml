# The coach's tips, by the ID that settings.json remembers, which must never change. A text is at most two short
# sentences, in which {it} and {other} are an event's two cards or players, {who} is its seat, and {n} its amount.
# The term is an entry of the manual. The audience is who is told unasked: anyone, the doer, or only askers.

# Spells and abilities.
stack:
  title: The stack
  term: stack
  audience: anyone
  text: >-
    A spell like {it} first waits on the stack, in the middle of the table. Everyone gets a chance to answer it before
    it happens.
stack-emptied:
  title: The stack
  term: stack
  audience: askers
  text: >-
    {who} chose to cast {it}. A spell waits on the stack, so that everyone can answer it before it happens.
responding:
  title: Last in, first out
  term: stack
  audience: anyone
  text: >-
    {it} went on top of something that was still waiting. The top of the stack always happens first.
tapping:
  title: Tapping for mana
  term: tap
  audience: doer
  text: Your {it} was tapped to make mana. A tapped card is used up until your next turn begins.
trigger:
  title: A triggered ability
  term: triggered ability
  audience: anyone
  text: >-
    {it} has an ability that says “when”, “whenever” or “at”. It goes on the stack by itself, for free.
activation:
  title: An activated ability
  term: activated ability
  audience: anyone
  text: >-
    {who} used an ability of {it}. You pay what is before the colon to get what comes after it.
target:
  title: Targets
  term: target
  audience: anyone
  text: >-
    {it} was aimed at {other}, its target. A target is picked at the start, and checked again when the spell or
    ability happens.
fizzle:
  title: A fizzle
  term: target
  audience: anyone
  text: >-
    {it} had nothing left that it was allowed to aim at. So it did nothing at all, and nobody gets mana back.
countered:
  title: Countered
  term: counter a spell or ability
  audience: anyone
  text: >-
    {it} was countered, so it does nothing. The mana that paid for it stays spent.
copy:
  title: A copy
  term: stack
  audience: anyone
  text: >-
    {who} got a copy of {it} without paying for it. The copy happens first, then vanishes.
x:
  title: X in a cost
  term: X
  audience: anyone
  text: >-
    {who} chose how much to pay for the X in {it}. Every X on that card now means {n}.
graveyard-cast:
  title: From the graveyard
  term: flashback
  audience: anyone
  text: >-
    {it} was cast from the graveyard. Only a card whose text allows that can do it.
vote:
  title: A vote
  term: vote
  audience: askers
  text: Each player votes once, in turn order. The card says what happens in a tie.
extra-turn:
  title: An extra turn
  term: turn
  audience: anyone
  text: >-
    {who} gets a whole extra turn after this one. Then turns go round as before.
mana-spell:
  title: Mana from a spell
  term: mana
  audience: askers
  text: >-
    {it} makes mana without any land. That mana is lost if it is not spent in this step.
ability-countered:
  title: Countered
  term: counter a spell or ability
  audience: anyone
  text: An ability of {it} was countered, so it does nothing. What was paid for it stays spent.
ward:
  title: Ward
  term: ward
  audience: anyone
  text: >-
    {it} has ward. An opponent who targets it must pay extra, or what they played is countered.
kicker:
  title: Kicker
  term: kicker
  audience: anyone
  text: >-
    {who} paid the extra kicker cost of {it}. That makes the spell do more.
adventure:
  title: An Adventure
  term: adventure
  audience: anyone
  text: >-
    {it} is the Adventure half of a card. If it resolves, the card waits in exile and its other half can be cast
    later.
from-exile:
  title: Played from exile
  term: exile
  audience: anyone
  text: >-
    {it} is being played from exile, because a card allowed that. Its cost and its timing are the same as ever.
hybrid:
  title: Hybrid mana
  term: hybrid mana
  audience: anyone
  text: The cost of {it} has a symbol that is split between two colours. Either of those colours can pay for it.
recruit:
  title: Recruit
  term: recruit
  audience: anyone
  text: To recruit, {who} draws a card and then discards one. Discarding anything but a land earns a creature token.

# Permanents.
land-played:
  title: A land
  term: land
  audience: askers
  text: A player may play one land in each of their turns. It costs nothing and does not use the stack.
summoning-sickness:
  title: Summoning sickness
  term: summoning sickness
  audience: doer
  text: A new creature like {it} cannot attack or use {T} until your next turn. It can block right away.
token:
  title: A token
  term: token
  audience: anyone
  text: The {it} is a token, made by another card. It works like a card, but vanishes if it leaves the battlefield.
token-gone:
  title: Tokens vanish
  term: token
  audience: anyone
  text: The {it} was a token. Once a token leaves the battlefield it is gone for good.
treasure:
  title: Spent for mana
  term: mana ability
  audience: askers
  text: >-
    {it} was sacrificed to make mana. That is how its own ability is paid for.
counters:
  title: +1/+1 counters
  term: counter on a permanent
  audience: anyone
  text: Each +1/+1 counter gives {it} 1 more power and 1 more toughness. They stay as long as it does.
aura:
  title: An Aura
  term: aura
  audience: anyone
  text: >-
    {it} is an Aura, and sticks to one card. If that card leaves, the Aura goes to the graveyard.
equipment:
  title: Equipment
  term: equipment
  audience: anyone
  text: >-
    {it} is Equipment, and does nothing until a creature carries it. Its equip cost puts it on one, in a main phase.
equipped:
  title: Equipped
  term: equipment
  audience: askers
  text: >-
    {other} now carries {it}. If the creature leaves, the Equipment stays on the battlefield.
equip:
  title: Equip
  term: equipment
  audience: askers
  text: >-
    {who} paid the equip cost of {it}. That moves it onto one of their creatures.
goad:
  title: Goad
  term: goad
  audience: anyone
  text: >-
    {it} is goaded, so it must attack if it can. It must pick someone other than {who}, if it can attack anyone else.
put-onto-battlefield:
  title: Onto the battlefield
  term: put onto the battlefield
  audience: askers
  text: >-
    {it} came to the battlefield without being cast. Nobody pays its cost.
minus-counters:
  title: -1/-1 counters
  term: counter on a permanent
  audience: anyone
  text: Each -1/-1 counter takes 1 power and 1 toughness from {it}. Unlike damage, they do not heal.
hone-counters:
  title: Hone counters
  term: counter on a permanent
  audience: anyone
  text: >-
    {it} got a hone counter. Each one gives 1 more power to the creature that carries it.
control:
  title: A change of sides
  term: control
  audience: anyone
  text: >-
    {who} now controls {it}, though its owner is the same. A creature that changes sides is summoning sick again.
untapped:
  title: Untapped early
  term: untap
  audience: anyone
  text: A card untapped {it}. It is ready to use again, without waiting for a new turn.
curse:
  title: An Aura on a player
  term: curse
  audience: anyone
  text: >-
    {it} is an Aura that sticks to a player. It stays with them until something removes it.
amass:
  title: Amass
  term: amass
  audience: anyone
  text: Amass makes an Army token if you have none. Then it puts +1/+1 counters on your Army, so that it grows.
enters-tapped:
  title: It arrives tapped
  term: land
  audience: doer
  text: >-
    {it} says that it enters tapped. You can use it for mana from your next turn on.

# Leaving the battlefield, and other moves.
lethal-damage:
  title: Too much damage
  term: state-based action
  audience: anyone
  text: >-
    {it} took as much damage as its toughness, so it died. The game checks this by itself: that is a state-based
    action.
deadly-damage:
  title: Deadly damage
  term: damage
  audience: askers
  text: >-
    A creature dies when its damage in one turn reaches its toughness. Even 1 damage is enough from something with
    deathtouch.
no-toughness:
  title: No toughness left
  term: state-based action
  audience: anyone
  text: The toughness of {it} fell to 0 or less, so it died at once. Not even indestructible can stop that.
legend-rule:
  title: The legend rule
  term: legendary
  audience: anyone
  text: >-
    {it} is legendary, so one player cannot have two of it. One stays and the other goes to the graveyard.
lost-aura:
  title: An Aura falls off
  term: aura
  audience: anyone
  text: >-
    {it} is an Aura with nothing left to stick to. So the game puts it in the graveyard.
destroy:
  title: Destroyed
  term: destroy
  audience: anyone
  text: >-
    {it} was destroyed, so it goes to the graveyard. Toughness is no help against that.
sacrifice:
  title: A sacrifice
  term: sacrifice
  audience: anyone
  text: >-
    {who} sacrificed {it}, which sends it to the graveyard. You can only sacrifice what you control.
exile:
  title: Exile
  term: exile
  audience: anyone
  text: >-
    {it} was exiled: put aside, not in the graveyard. It stays there unless a card says that it comes back.
return-to-hand:
  title: Back to the hand
  term: hand
  audience: anyone
  text: >-
    {it} went back to its owner's hand. It can be played again, and starts fresh.
discard:
  title: Discarding
  term: discard
  audience: anyone
  text: >-
    {who} discarded {it}. That moves a card from the hand to the graveyard without playing it.
hand-limit:
  title: Seven cards at most
  term: cleanup
  audience: askers
  text: >-
    {who} had more than seven cards as their turn ended. The extra ones must be discarded.
draw-step:
  title: The draw step
  term: draw step
  audience: askers
  text: A player draws one card near the start of each of their turns.
opening-hand:
  title: The opening hand
  term: mulligan
  audience: askers
  text: Everyone starts with seven cards, and draws a new seven after a mulligan.
moved:
  title: A card moves
  term: zone
  audience: askers
  text: Cards move only when a rule or another card says so.
reveal:
  title: Revealed
  term: reveal
  audience: askers
  text: To reveal a card is to show it to every player.
shuffle:
  title: Shuffling
  term: shuffle
  audience: askers
  text: A library is shuffled so that nobody knows the order of its cards.
bottom:
  title: To the bottom
  term: library
  audience: askers
  text: Cards on the bottom of a library are the last to be drawn.
back-from-exile:
  title: Back from exile
  term: exile
  audience: anyone
  text: >-
    {it} came back from exile as if it were a new card. Its old counters, damage and Auras are gone.
exiled-instead:
  title: Exiled instead
  term: exile
  audience: anyone
  text: >-
    {it} was about to die, but a card said to exile it instead. So it never reached the graveyard, and did not die.
mill:
  title: Milling
  term: mill
  audience: anyone
  text: >-
    {who} milled, which moves cards from the top of a library to the graveyard. It is not drawing or discarding.
world-rule:
  title: The world rule
  term: world
  audience: anyone
  text: Only the newest world card can stay on the battlefield. So {it} goes to the graveyard.

# Combat, damage and life.
attack-made:
  title: An attack
  term: attacking
  audience: askers
  text: >-
    In their own combat a player picks which creatures attack, and whom. Attacking taps a creature unless it has
    vigilance.
block-made:
  title: A block
  term: blocking
  audience: anyone
  text: >-
    {it} blocked {other}, which makes them hit each other. The attacker stays blocked even if its blocker leaves.
combat-damage:
  title: A hit
  term: combat damage
  audience: anyone
  text: >-
    {it} got through and hit {other} for {n}. Each point of damage takes away 1 life.
creatures-fight:
  title: Combat damage
  term: combat damage
  audience: askers
  text: >-
    An attacker and its blockers deal damage to each other. Each deals as much as its power, the first number on the
    card.
damage-heals:
  title: Damage heals
  term: damage
  audience: anyone
  text: >-
    {other} took {n} damage and lived. Damage adds up during a turn, then heals when the turn ends.
damage:
  title: Damage
  term: damage
  audience: askers
  text: Damage to a player takes away that much life. Damage to a creature stays on it until the turn ends.
prevention:
  title: Prevented
  term: prevent
  audience: anyone
  text: A card stopped the damage from {it} to {other}. It is as if that damage never happened.
life-gain:
  title: Gaining life
  term: life
  audience: anyone
  text: >-
    {who} gained {n} life. There is no top limit, so life can go higher than it started.
lifelink-gain:
  title: Lifelink
  term: lifelink
  audience: askers
  text: Something of {who}'s with lifelink dealt damage. That gives them the same amount of life.
life-loss:
  title: Losing life
  term: life
  audience: askers
  text: Paying or losing life is not damage, so nothing that stops damage can stop it.
shield:
  title: A shield
  term: prevention
  audience: anyone
  text: The next {n} damage to {other} will be stopped. The shield wears off when this turn ends.

# Planeswalkers.
planeswalker:
  title: A planeswalker
  term: planeswalker
  audience: anyone
  text: >-
    {it} is a planeswalker, who can use one ability in each of its player's turns. Creatures can attack it as if it
    were a player.
loyalty-ability:
  title: Loyalty
  term: loyalty
  audience: anyone
  text: An ability of {it} costs no mana. It adds or takes away loyalty counters instead.
loyalty:
  title: Loyalty
  term: loyalty
  audience: askers
  text: >-
    A planeswalker starts with the loyalty in its corner. Its abilities add or spend loyalty, and damage takes it
    away.
loyalty-damage:
  title: Hitting a planeswalker
  term: planeswalker
  audience: anyone
  text: >-
    {it} dealt {n} damage to {other}. That takes away as much loyalty, and it does not heal.
no-loyalty:
  title: No loyalty left
  term: planeswalker
  audience: anyone
  text: >-
    {it} has no loyalty left. So the game puts it in the graveyard.

# The Ring, the initiative and the dungeon.
ring:
  title: The Ring tempts
  term: the ring
  audience: anyone
  text: >-
    The Ring tempted {who}, who picks a creature to carry it. Each tempting, up to four, gives that creature another
    ability.
ring-bearer:
  title: The Ring-bearer
  term: the ring
  audience: anyone
  text: >-
    {it} now carries the Ring for {who}. Creatures with more power than it cannot block it.
initiative:
  title: The initiative
  term: initiative
  audience: anyone
  text: >-
    {who} has the initiative, and enters a dungeon room now and in each of their upkeeps. Whoever hits them in combat
    takes it.
dungeon:
  title: A dungeon
  term: dungeon
  audience: anyone
  text: >-
    {who} moved to a room of {it}, and gets what that room says. The way through only goes forward.
room:
  title: A room
  term: dungeon
  audience: askers
  text: Entering a room of {it} puts what the room says on the stack. Everyone can answer it before it happens.
dungeon-completed:
  title: A dungeon completed
  term: dungeon
  audience: anyone
  text: >-
    {who} finished the last room of {it}. Next time they start again from the first room.

# The start and the end of a game.
roll:
  title: Who goes first
  term: starting the game
  audience: askers
  text: Everyone rolls a die, and the highest goes first. In a match, whoever lost the last game chooses.
mulligan-taken:
  title: Mulligans
  term: mulligan
  audience: askers
  text: >-
    A player may swap their first hand for a new one, but keeps one card fewer each time. With three or more players
    the first swap is free.
turn:
  title: A new turn
  term: turn
  audience: askers
  text: Players take turns clockwise. Each turn starts with untapping and drawing a card.
no-life:
  title: Out of life
  term: winning and losing
  audience: anyone
  text: >-
    {who} has no life left, so they are out. All their cards leave the game with them.
no-library:
  title: Out of cards
  term: library
  audience: anyone
  text: >-
    {who} had to draw from an empty library. That loses the game, however much life is left.
concede:
  title: Conceding
  term: winning and losing
  audience: askers
  text: A player may give up at any time. All their cards leave the game with them.
game-over:
  title: The end
  term: winning and losing
  audience: askers
  text: The last player left wins. If nobody is left, or a loop can never stop, it is a draw.

# What a learner is asked.
goal:
  title: How to win
  term: winning and losing
  audience: doer
  text: >-
    Bring everyone else's life down to 0, mostly by attacking with creatures. The coach explains each new thing once,
    and the Menu can turn it off.
mulligan:
  title: Your first hand
  term: mulligan
  audience: doer
  text: A hand with two to five lands is usually worth keeping. If yours is not, a mulligan swaps it for a new one.
put-back:
  title: After a mulligan
  term: mulligan
  audience: doer
  text: A mulligan costs a card, which goes under your library. Put back the one that you need least.
land:
  title: Play a land
  term: land
  audience: doer
  text: Lands make the mana that pays for everything else. You may play one each turn, so click your {it}.
cast:
  title: Cast a spell
  term: mana cost
  audience: doer
  text: >-
    {it} glows because you can pay the cost in its top corner. Click it, and your lands are tapped for you.
ask-why:
  title: Stuck?
  term: casting spells
  audience: doer
  text: Cards that do not glow cannot be played right now. Point at one and press W to see the reason.
second-main:
  title: A second main phase
  term: second main phase
  audience: doer
  text: After combat you get another main phase. You can still cast spells, and play a land if you have not yet.
priority:
  title: Your chance to act
  term: priority
  audience: doer
  text: >-
    You have priority, so you may use {it} now, even outside your main phase. The gold button lets the game go on.
floating-mana:
  title: Floating mana
  term: mana
  audience: doer
  text: You have made mana and not spent it yet. It vanishes when this step ends, so use it now.
attack:
  title: Attacking
  term: attacking
  audience: doer
  text: >-
    You choose who attacks, and the other side chooses who blocks. Most attackers tap, and then cannot block until
    your next turn.
block:
  title: Blocking
  term: blocking
  audience: doer
  text: Each of your untapped creatures may block one attacker. A blocked attacker hits its blockers instead of you.
divide-damage:
  title: Sharing out damage
  term: combat damage
  audience: doer
  text: >-
    {it} has more than one place to put its damage. A blocker dies if you give it as much as its toughness.
idle-turn:
  title: A quick turn
  term: priority
  audience: doer
  text: >-
    Whenever you have nothing to play, the game moves on by itself. Turn on Full control, under More, if you want it
    to stop at every step.
discard-to-seven:
  title: Too many cards
  term: cleanup
  audience: doer
  text: When your turn ends you may hold only seven cards, unless a card says otherwise. Pick the extra ones to put in your graveyard.
scry:
  title: Scry
  term: scry
  audience: doer
  text: You get to peek at the top of your library. Leave what you want to draw, and send the rest to the bottom.
order-triggers:
  title: Several triggers
  term: triggered ability
  audience: doer
  text: Several of your abilities triggered at once. You choose which happens first.
boost:
  title: Not as printed
  term: power and toughness
  audience: doer
  text: Something has changed the power or toughness of {it}. Point at it to see what, and for how long.

# Commander, Planechase and Archenemy.
commander:
  title: Commander
  term: commander
  audience: doer
  text: >-
    Your commander lies beside your life die, and you can cast it as if it were in your hand. Everyone starts with 40
    life.
commander-tax:
  title: Commander tax
  term: commander tax
  audience: anyone
  text: >-
    {who} cast {it} from the command zone. Each time they do, the next costs two more mana.
commander-returns:
  title: The command zone
  term: command zone
  audience: anyone
  text: >-
    {it} went back to the command zone, as a commander may whenever it would be lost. It can be cast from there again.
commander-choice:
  title: Back to the command zone?
  term: command zone
  audience: doer
  text: >-
    From the command zone you can cast {it} again, with its tax. Say no if it is going to your hand, where there is no
    tax.
commander-damage:
  title: Commander damage
  term: commander damage
  audience: anyone
  text: >-
    Combat damage from a commander like {it} is added up beside the life die. 21 from the same one loses the game.
commander-loss:
  title: Commander damage
  term: commander damage
  audience: anyone
  text: >-
    {who} has taken 21 combat damage from one commander. That puts a player out, whatever their life.
planechase:
  title: Planechase
  term: planechase
  audience: doer
  text: >-
    The plane on the table changes the rules for everyone. In your main phase you may roll the die beside it, at first
    for free.
planar-die:
  title: The planar die
  term: planar die
  audience: anyone
  text: >-
    One face of the planar die leaves the plane, one sets off its chaos ability, and four are blank. Each further roll
    in a turn costs one more mana.
planeswalk:
  title: A new plane
  term: planechase
  audience: anyone
  text: >-
    The whole table has moved to {it}. On that card, “you” is whoever's turn it is.
scheme:
  title: Schemes
  term: archenemy
  audience: anyone
  text: >-
    An archenemy turns up a scheme like {it} in each of their turns, for free. An ongoing one stays until it is
    abandoned.
team:
  title: A team
  term: archenemy
  audience: doer
  text: >-
    You and your teammates share each turn, and win or lose together. You may block creatures that attack any of you.
