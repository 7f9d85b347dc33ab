package coach

// Spells and abilities.
const (
	theStack     topic = "stack"
	stackEmptied topic = "stack-emptied"
	lastInFirst  topic = "responding"
	tapping      topic = "tapping"
	trigger      topic = "trigger"
	activation   topic = "activation"
	targeting    topic = "target"
	fizzle       topic = "fizzle"
	countered    topic = "countered"
	copied       topic = "copy"
	variable     topic = "x"
	secondUse    topic = "graveyard-cast"
	voting       topic = "vote"
	extraTurn    topic = "extra-turn"
	manaBurst    topic = "mana-spell"
	stopped      topic = "ability-countered"
	ward         topic = "ward"
	kicker       topic = "kicker"
	adventure    topic = "adventure"
	fromExile    topic = "from-exile"
	hybrid       topic = "hybrid"
	recruit      topic = "recruit"
)

// Permanents.
const (
	landDrop      topic = "land-played"
	sickness      topic = "summoning-sickness"
	madeToken     topic = "token"
	tokenGone     topic = "token-gone"
	treasure      topic = "treasure"
	plusCounter   topic = "counters"
	aura          topic = "aura"
	equipment     topic = "equipment"
	equipped      topic = "equipped"
	equipping     topic = "equip"
	goad          topic = "goad"
	arrival       topic = "put-onto-battlefield"
	minusCounter  topic = "minus-counters"
	honeCounter   topic = "hone-counters"
	newController topic = "control"
	untapped      topic = "untapped"
	curse         topic = "curse"
	army          topic = "amass"
	tappedLand    topic = "enters-tapped"
)

// Leaving the battlefield, and other moves.
const (
	lethalDamage  topic = "lethal-damage"
	deadlyDamage  topic = "deadly-damage"
	noToughness   topic = "no-toughness"
	legendRule    topic = "legend-rule"
	lostAura      topic = "lost-aura"
	destroyed     topic = "destroy"
	sacrificed    topic = "sacrifice"
	exiled        topic = "exile"
	bounced       topic = "return-to-hand"
	discarded     topic = "discard"
	handLimit     topic = "hand-limit"
	turnDraw      topic = "draw-step"
	openingHand   topic = "opening-hand"
	cardMoved     topic = "moved"
	shown         topic = "reveal"
	shuffled      topic = "shuffle"
	bottomed      topic = "bottom"
	flicker       topic = "back-from-exile"
	exiledInstead topic = "exiled-instead"
	milled        topic = "mill"
	worldRule     topic = "world-rule"
)

// Combat, damage and life.
const (
	attack     topic = "attack-made"
	block      topic = "block-made"
	unblocked  topic = "combat-damage"
	fight      topic = "creatures-fight"
	wound      topic = "damage-heals"
	burn       topic = "damage"
	prevention topic = "prevention"
	lifeGain   topic = "life-gain"
	lifelinked topic = "lifelink-gain"
	lifeLoss   topic = "life-loss"
	shield     topic = "shield"
)

// Planeswalkers.
const (
	planeswalker   topic = "planeswalker"
	loyaltyAbility topic = "loyalty-ability"
	loyaltyChange  topic = "loyalty"
	loyaltyHit     topic = "loyalty-damage"
	noLoyalty      topic = "no-loyalty"
)

// The Ring, the initiative and the dungeon.
const (
	tempted    topic = "ring"
	bearer     topic = "ring-bearer"
	initiative topic = "initiative"
	venture    topic = "dungeon"
	room       topic = "room"
	completed  topic = "dungeon-completed"
)

// Commander, Planechase and Archenemy.
const (
	commander        topic = "commander"
	commanderTax     topic = "commander-tax"
	commanderReturns topic = "commander-returns"
	commanderChoice  topic = "commander-choice"
	commanderDamage  topic = "commander-damage"
	commanderLoss    topic = "commander-loss"
	planechase       topic = "planechase"
	planarDie        topic = "planar-die"
	planeswalk       topic = "planeswalk"
	scheme           topic = "scheme"
	team             topic = "team"
)

// The start and the end of a game.
const (
	openingRoll topic = "roll"
	mulliganed  topic = "mulligan-taken"
	newTurn     topic = "turn"
	noLife      topic = "no-life"
	noLibrary   topic = "no-library"
	conceded    topic = "concede"
	gameOver    topic = "game-over"
)

// What a learner is asked.
const (
	theGoal      topic = "goal"
	keepOrNot    topic = "mulligan"
	putBack      topic = "put-back"
	playALand    topic = "land"
	castASpell   topic = "cast"
	askWhy       topic = "ask-why"
	secondMain   topic = "second-main"
	yourPriority topic = "priority"
	floatingMana topic = "floating-mana"
	attacking    topic = "attack"
	blocking     topic = "block"
	dividing     topic = "divide-damage"
	idleTurn     topic = "idle-turn"
	downToSeven  topic = "discard-to-seven"
	scrying      topic = "scry"
	ordering     topic = "order-triggers"
	boosted      topic = "boost"
)
