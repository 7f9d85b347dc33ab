package card

import "github.com/kitchentable-game/kitchentable/rules/mana"

// Effect is one instruction of a spell or ability: Subject does Verb, by
// Amount, to Object. Each constructor shows which fields its verb uses.
type Effect struct {
	Verb    Verb
	Subject Selector
	Amount  Amount
	Object  Selector

	Change    Change
	Token     *Card
	Delayed   *Ability
	Mana      mana.Cost
	Colors    mana.Colors
	Condition Condition
	Taking    Taking
	To        Zone
	Tapped    bool
	Words     []string // what can be voted for: Then's word, and Else's

	Then, Else []Effect
}

// Verb is what an Effect does.
type Verb uint8

// The verbs.
const (
	Chooses Verb = iota // only names targets
	DealsDamage
	Destroys
	Moves
	ExilesUntilThisLeaves
	CountersSpell
	CopiesSpell
	CastsFree
	Draws
	Discards
	DiscardsHand
	GainsLife
	LosesLife
	Sacrifices
	Creates
	Attaches
	AttachesAnyNumber
	PutsCounters
	Changes
	Goads
	TaxesAttacks
	WatchesThisTurn
	TakesExtraTurn
	AddsMana
	Searches
	Digs
	Scries
	SplitsPiles
	Branches // Then if Condition holds, else Else
	Offers   // Then if Subject wants
	Charges  // Then if Subject pays Mana, else Else
	Votes    // Then if the first word gets more votes, else Else
)

// Choose names targets that later effects refer to.
func Choose(targets Selector) Effect { return Effect{Verb: Chooses, Object: targets} }

// Deal has a source deal damage. Deals that follow one another are simultaneous.
func Deal(source Selector, n Amount, to Selector) Effect {
	return Effect{Verb: DealsDamage, Subject: source, Amount: n, Object: to}
}

// ExcessToController sends a Deal's excess damage to the creature's controller
// if the condition holds (120.4a).
func (e Effect) ExcessToController(c Condition) Effect {
	e.Condition = c
	return e
}

// Destroy destroys permanents.
func Destroy(s Selector) Effect { return Effect{Verb: Destroys, Object: s} }

// Exile exiles objects.
func Exile(s Selector) Effect { return Return(s, Exiled) }

// Return moves objects to their owners' hands, or to the battlefield under their owners' control.
func Return(s Selector, to Zone) Effect { return Effect{Verb: Moves, Object: s, To: to} }

// EnteringTapped makes what the effect puts onto the battlefield enter tapped.
func (e Effect) EnteringTapped() Effect {
	e.Tapped = true
	return e
}

// ExileUntilThisLeaves exiles permanents for as long as the source stays (610.3).
func ExileUntilThisLeaves(s Selector) Effect { return Effect{Verb: ExilesUntilThisLeaves, Object: s} }

// Counter counters a spell.
func Counter(s Selector) Effect { return Effect{Verb: CountersSpell, Object: s} }

// Copy copies a spell, and lets you choose new targets for the copy.
func Copy(s Selector) Effect { return Effect{Verb: CopiesSpell, Object: s} }

// CastFreeThenExile lets you cast the targeted cards without paying their mana
// costs. They are exiled if they would go to a graveyard.
func CastFreeThenExile(targets Selector) Effect { return Effect{Verb: CastsFree, Object: targets} }

// Draw has players draw cards.
func Draw(who Selector, n Amount) Effect { return Effect{Verb: Draws, Subject: who, Amount: n} }

// Discard has players discard cards of their choice.
func Discard(who Selector, n Amount) Effect { return Effect{Verb: Discards, Subject: who, Amount: n} }

// DiscardHand has players discard their hands.
func DiscardHand(who Selector) Effect { return Effect{Verb: DiscardsHand, Subject: who} }

// GainLife has players gain life.
func GainLife(who Selector, n Amount) Effect { return Effect{Verb: GainsLife, Subject: who, Amount: n} }

// LoseLife has players lose life.
func LoseLife(who Selector, n Amount) Effect { return Effect{Verb: LosesLife, Subject: who, Amount: n} }

// Sacrifice has players each choose a permanent in turn, and sacrifice them all at once.
func Sacrifice(who Selector, terms ...Term) Effect {
	return Effect{Verb: Sacrifices, Subject: who, Amount: N(1), Object: A(terms...)}
}

// Create gives you tokens.
func Create(n Amount, token *Card) Effect { return Effect{Verb: Creates, Amount: n, Token: token} }

// Attach attaches an Aura or Equipment to a permanent.
func Attach(what, to Selector) Effect { return Effect{Verb: Attaches, Subject: what, Object: to} }

// AttachAnyNumber lets you attach any number of Auras and Equipment to a permanent.
func AttachAnyNumber(what, to Selector) Effect {
	return Effect{Verb: AttachesAnyNumber, Subject: what, Object: to}
}

// PutCounters puts +1/+1 counters on permanents.
func PutCounters(n Amount, on Selector) Effect {
	return Effect{Verb: PutsCounters, Amount: n, Object: on}
}

// UntilEndOfTurn changes the permanents selected as it resolves (611.2c).
func UntilEndOfTurn(s Selector, changes ...Change) Effect {
	return Effect{Verb: Changes, Object: s, Change: merged(changes)}
}

// Goad goads creatures until your next turn (701.15).
func Goad(s Selector) Effect { return Effect{Verb: Goads, Object: s} }

// TaxAttacks makes each creature that attacks you cost n generic mana, until your next turn.
func TaxAttacks(n int) Effect { return Effect{Verb: TaxesAttacks, Amount: N(n)} }

// ThisTurn sets up a delayed trigger on the objects that its subject selects now (603.7).
func ThisTurn(delayed Ability) Effect {
	return Effect{Verb: WatchesThisTurn, Object: delayed.Trigger.Subject, Delayed: &delayed}
}

// ExtraTurn gives you a turn after this one.
func ExtraTurn() Effect { return Effect{Verb: TakesExtraTurn} }

// AddMana gives you mana of one of the given types.
func AddMana(colors mana.Colors, n Amount) Effect {
	return Effect{Verb: AddsMana, Colors: colors, Amount: n}
}

// If does the effects if the condition holds.
func If(c Condition, then ...Effect) Effect { return Effect{Verb: Branches, Condition: c, Then: then} }

// Otherwise gives an If what to do when its condition fails.
func (e Effect) Otherwise(effects ...Effect) Effect {
	e.Else = effects
	return e
}

// May lets a player choose whether the effects happen.
func May(who Selector, then ...Effect) Effect { return Effect{Verb: Offers, Subject: who, Then: then} }

// MayPay lets you pay mana, choosing any X, for the effects to happen.
func MayPay(cost string, then ...Effect) Effect {
	return Effect{Verb: Charges, Subject: You, Mana: Pay(cost).Mana, Then: then}
}

// Unless makes the effect happen only if a player does not pay.
func (e Effect) Unless(who Selector, pays string) Effect {
	return Effect{Verb: Charges, Subject: who, Mana: Pay(pays).Mana, Else: []Effect{e}}
}

// Vote has each player vote, starting with you. A tie goes to the second word.
func Vote(first string, ifFirst Effect, second string, ifSecond Effect) Effect {
	return Effect{Verb: Votes, Words: []string{first, second}, Then: []Effect{ifFirst}, Else: []Effect{ifSecond}}
}
