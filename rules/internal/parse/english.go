package parse

import (
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// What phrases mean. Each is run against a scope, in the order of the text, once a whole line has been parsed.
type (
	effect    func(*scope) ir.Effect
	amount    func(*scope) ir.Amount
	condition func(*scope) ir.Condition
	predicate func(*scope) ir.Predicate
	duration  func(*scope) ir.Duration
	cost      func(*scope) ir.Cost
	changes   func(*scope) []ir.Modification
	abilities func(*scope) ir.Grant
	body      func(*scope) ir.Body
	reference func(*scope) *referent
)

// english is the grammar: the phrases that more than one topic uses.
type english struct {
	// Words.
	digits   *grammar.Phrase[int]        // "3"
	numeral  *grammar.Phrase[int]        // "3" or "three"
	mana     *grammar.Phrase[mana.Cost]  // "{1}{R}"
	color    *grammar.Phrase[mana.Color] // "red"
	subtype  *grammar.Phrase[typeWord]   // "Elf" or "Elves"
	typeWord *grammar.Phrase[typeWord]   // those, and "artifact" or "artifacts"
	counter  *grammar.Phrase[ir.Counter] // "+1/+1 counter" or "charge counters"
	quote    *grammar.Phrase[string]     // an ability in quotation marks
	cardName *grammar.Phrase[cardName]

	// Nouns.
	adjective *grammar.Phrase[predicate] // "nonblack"
	modifier  *grammar.Phrase[modifier]  // "you control"
	kind      *grammar.Phrase[*kind]     // "nonblack creature you control"
	definite  *grammar.Phrase[group]     // "it", "that player"
	single    *grammar.Phrase[group]     // "up to two target creatures"
	group     *grammar.Phrase[group]     // those, and lists of them
	players   *grammar.Phrase[group]     // a single that names only players
	whose     *grammar.Phrase[group]     // "your", "target player's", "its"
	place     *grammar.Phrase[place]     // "your graveyard"

	// Numbers.
	number   *grammar.Phrase[amount]   // "three", "X", "that many"
	count    *grammar.Phrase[amount]   // those, and "a"
	quantity *grammar.Phrase[amount]   // "the number of Elves you control"
	each     *grammar.Phrase[amount]   // what follows "for each"
	bound    *grammar.Phrase[bound]    // "3 or less"
	counters *grammar.Phrase[counters] // "two +1/+1 counters"

	condition   *grammar.Phrase[condition]
	thisWay     *grammar.Phrase[condition] // "a land card is milled this way"
	playerClaim *grammar.Phrase[claim]     // "controls an Island"
	state       *grammar.Phrase[predicate] // what follows "is": "tapped", "a Goblin"
	duration    *grammar.Phrase[duration]
	cost        *grammar.Phrase[cost]      // "{1}, {T}, Sacrifice a creature"
	payment     *grammar.Phrase[cost]      // a cost as a verb phrase: "pay {1}", "discard a card"
	price       *grammar.Phrase[cost]      // a keyword's: "{1}{R}", "—Pay 2 life."
	happening   *grammar.Phrase[happening] // "dies", "casts a spell"
	event       *grammar.Phrase[event]     // "a creature dies"
	trigger     *grammar.Phrase[event]     // "whenever a creature dies", "at the beginning of your upkeep"
	moment      *grammar.Phrase[event]     // "at the beginning of the next end step"

	// Verb phrases. Their subject is the scope's actor.
	action   *grammar.Phrase[effect]  // a player's: "draw(s) a card"
	behavior *grammar.Phrase[effect]  // an object's: "deal(s) 2 damage to any target"
	lasting  *grammar.Phrase[effect]  // anyone's that can take a duration: "gain(s) control of it"
	change   *grammar.Phrase[changes] // "get(s) +1/+1"
	changes  *grammar.Phrase[changes] // a list of those
	becoming *grammar.Phrase[shape]   // "a 3/3 red Elemental creature with haste"
	arrival  *grammar.Phrase[arrival] // "tapped under your control", or nothing

	statement  *grammar.Phrase[effect] // a clause with a subject of its own: "the Ring tempts you"
	enduring   *grammar.Phrase[effect] // one that can take a duration: "damage can't be prevented"
	predicates *grammar.Phrase[clause] // "draws a card, then discards a card"
	clauses    *grammar.Phrase[clause] // "draw a card, then discard a card"
	sentence   *grammar.Phrase[sentence]
	paragraph  *grammar.Phrase[[]sentence] // sentences, each with its full stop
	modal      *grammar.Phrase[body]       // "choose one —", and the lines under it
	body       *grammar.Phrase[body]       // a paragraph, or a choice of modes

	batch       *grammar.Phrase[effect]    // what follows "create"
	token       *grammar.Phrase[*ir.Card]  // a predefined token's name: "Treasure"
	keyword     *grammar.Phrase[abilities] // one keyword ability, printed or granted: "flying", "ward {2}"
	granted     *grammar.Phrase[abilities] // keywords and quoted abilities, after "has" or "with"
	standing    *grammar.Phrase[standing]  // a rule whose subject is not simply first: "damage can't be prevented"
	static      *grammar.Phrase[abilities] // one sentence of static or replacement abilities, with no full stop
	replacement *grammar.Phrase[abilities] // those of them that are replacements
	asEnters    *grammar.Phrase[abilities] // "as this enters, choose a color."
	activated   *grammar.Phrase[abilities] // a whole activated ability
	line        *grammar.Phrase[abilities] // a whole line that is no part of a spell's effect
}

// theGrammar is built when the first card is compiled.
var theGrammar = sync.OnceValue(newGrammar)

func newGrammar() *english {
	g := &english{}
	start(&g.digits, &g.numeral)
	start(&g.mana)
	start(&g.color)
	start(&g.subtype, &g.typeWord)
	start(&g.counter)
	start(&g.quote)
	start(&g.cardName)
	start(&g.adjective, &g.state)
	start(&g.modifier)
	start(&g.kind)
	start(&g.definite, &g.single, &g.group, &g.players, &g.whose)
	start(&g.place)
	start(&g.number, &g.count, &g.quantity, &g.each)
	start(&g.bound)
	start(&g.counters)
	start(&g.condition, &g.thisWay)
	start(&g.playerClaim)
	start(&g.standing)
	start(&g.duration)
	start(&g.cost, &g.payment, &g.price)
	start(&g.happening)
	start(&g.event, &g.trigger, &g.moment)
	start(&g.action, &g.behavior, &g.lasting, &g.statement, &g.enduring, &g.batch)
	start(&g.change, &g.changes)
	start(&g.becoming)
	start(&g.arrival)
	start(&g.clauses, &g.predicates)
	start(&g.sentence)
	start(&g.paragraph)
	start(&g.body, &g.modal)
	start(&g.token)
	start(&g.keyword, &g.granted, &g.static, &g.replacement, &g.asEnters, &g.activated, &g.line)
	for _, add := range []func(){
		g.addLexicon, g.addKinds, g.addAdjectives, g.addModifiers, g.addStandings, g.addGroups, g.addPronouns,
		g.addAmounts, g.addConditions, g.addCosts, g.addEvents,
		g.addMoves, g.addCards, g.addLoans, g.addTerms, g.addManaUses, g.addSpellRules, g.addRounds, g.addActions,
		g.addDamage, g.addMana, g.addTokens, g.addChanges, g.addShapes, g.addRules, g.addEchoes,
		g.addClauses, g.addSentences, g.addModes, g.addReanimation, g.addRevealedDraws, g.addStatics,
		g.addReplacements, g.addCasting, g.addLines, g.addKeywords,
		g.addCommander, g.addPlanesAndSchemes, g.addReins, g.addByHand,
	} {
		add()
	}
	return g
}

func start[T any](phrases ...**grammar.Phrase[T]) {
	for _, p := range phrases {
		*p = grammar.New[T]()
	}
}
