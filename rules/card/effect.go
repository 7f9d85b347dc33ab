package card

import "github.com/kitchentable-game/kitchentable/rules/mana"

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

// UnderYourControl makes what the effect puts onto the battlefield enter under your control.
func (e Effect) UnderYourControl() Effect {
	e.ForYou = true
	return e
}

// WithCounters makes what the effect puts onto the battlefield enter with n +1/+1 counters.
func (e Effect) WithCounters(n int) Effect {
	e.Counters = n
	return e
}

// AttachedTo makes the Aura that the effect puts onto the battlefield enter attached to a host.
func (e Effect) AttachedTo(host Selector) Effect {
	e.Subject = host
	return e
}

// PickOne has you choose one of what a selector admits, without targeting it. It becomes Those.
func PickOne(among Selector) Effect { return Effect{Verb: Picks, Subject: You, Object: among} }

// Untap untaps permanents.
func Untap(s Selector) Effect { return Effect{Verb: Untaps, Object: s} }

// Prevent prevents the next n damage that would be dealt to a permanent or player this turn (615.7).
func Prevent(n Amount, to Selector) Effect { return Effect{Verb: Shields, Amount: n, Object: to} }

// ExileUntilThisLeaves exiles permanents for as long as the source stays (610.3).
func ExileUntilThisLeaves(s Selector) Effect { return Effect{Verb: ExilesUntilThisLeaves, Object: s} }

// Counter counters a spell or ability.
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

// DiscardAtRandom has players discard cards chosen by chance.
func DiscardAtRandom(who Selector, n Amount) Effect {
	return Effect{Verb: DiscardsAtRandom, Subject: who, Amount: n}
}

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

// ControllersSacrifice has permanents sacrificed by whoever controls them.
func ControllersSacrifice(s Selector) Effect { return Effect{Verb: IsSacrificed, Object: s} }

// CreateCopies gives you tokens that are copies of this creature, except that they are not legendary (707.9b).
func CreateCopies(n Amount) Effect { return Effect{Verb: CreatesCopies, Amount: n, Object: This} }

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

// OfKind makes PutCounters put another kind of counter.
func (e Effect) OfKind(k CounterKind) Effect {
	e.Counter = k
	return e
}

// UntilYourNextTurn is UntilEndOfTurn, for longer.
func UntilYourNextTurn(s Selector, changes ...Change) Effect {
	return Effect{Verb: Changes, Object: s, Change: merged(changes), Lasting: true}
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

// InsteadIf makes AddMana add another amount if the condition holds.
func (e Effect) InsteadIf(c Condition, n Amount) Effect {
	e.Condition, e.Instead = c, n
	return e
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
