package text

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// effects strings effects into sentences. The first has no capital and the last no full stop.
func (p *printer) effects(effects []card.Effect) string {
	var sentences []string
	for len(effects) > 0 {
		if len(effects) > 1 && makesInPassing(effects[1], effects[0]) {
			p.those, p.unsaid, effects = effects[0], true, effects[1:]
		}
		n := 1
		for n < len(effects) && p.link(effects[n-1], effects[n]) != "" {
			n++
		}
		then := only(effects[0].Verb == card.Shuffles && len(sentences) > 0, "then")
		sentences = append(sentences, phrase(then, p.linked(effects[:n], false))+p.settleX())
		effects = effects[n:]
	}
	return joinSentences(sentences)
}

// makesInPassing reports whether an effect can say what the one before it chose, as in "untap a creature you control".
func makesInPassing(e, choice card.Effect) bool {
	return choice.Verb == card.Picks && e.Object.Kind == card.Remembered ||
		choice.Verb == card.Chooses && e.Object.Filter.Controller == card.TargetControls && choice.Object.Admits != card.Objects
}

func joinSentences(sentences []string) string {
	var text string
	for _, s := range sentences {
		text = either(text == "", s, stopped(text)+" "+capitalized(s))
	}
	return text
}

func (p *printer) settleX() (meaning string) {
	meaning, p.meaningOfX = p.meaningOfX, ""
	return meaning
}

// link is what joins two effects in one sentence, if anything does.
func (p *printer) link(before, e card.Effect) string {
	movesCards := func(e card.Effect) bool {
		return slices.Contains([]card.Verb{card.Draws, card.Discards, card.DiscardsHand, card.Scries}, e.Verb)
	}
	switch {
	case referentOf(actor(before)) != referentOf(actor(e)):
		return ""
	case movesCards(before) && movesCards(e), before.Verb == card.Creates && e.Object.Kind == card.Created,
		before.Verb == card.Moves && e.Verb == card.Moves && e.Object.Kind == card.Remembered,
		before.Verb == card.Sacrifices && e.Amount.Of.Kind == card.Sacrificed:
		return ", then "
	case before.Verb == card.DealsDamage && e.Verb == card.DealsDamage && before.Condition.Kind == card.Always,
		before.Verb == card.Draws && (changesLife(e) || e.Verb == card.Creates):
		return " and "
	}
	return ""
}

func changesLife(e card.Effect) bool { return e.Verb == card.GainsLife || e.Verb == card.LosesLife }

// actor is the subject of an effect's sentence.
func actor(e card.Effect) card.Selector {
	switch {
	case e.Verb == card.Changes:
		return e.Object
	case e.Subject.Kind == card.Nothing || e.Verb == card.Attaches || e.Verb == card.AttachesAnyNumber || e.Verb == card.Moves:
		return card.You
	}
	return e.Subject
}

// linked is one sentence of effects that share an actor. The reader is left
// unsaid, as in any command, unless it is done to them or sayYou is set.
func (p *printer) linked(effects []card.Effect, sayYou bool) string {
	if compound, ok := p.compound(effects[0]); ok {
		return compound
	}
	who := actor(effects[0])
	you := only(p.isReader(who) && (sayYou || slices.ContainsFunc(effects, changesLife) || effects[0].Verb == card.TakesDesignation), "you")
	var text string
	if !p.isReader(who) {
		text = p.noun(who) + " "
	}
	for i, e := range effects {
		if i > 0 {
			text += p.link(effects[i-1], e)
		}
		switch {
		case i == 0 || e.Verb != card.DealsDamage:
			text += phrase(you, p.predicate(e, p.voice(who)))
		case e.Amount.Kind == card.Fixed && reflect.DeepEqual(e.Amount, effects[i-1].Amount) && e.Object.Kind == card.Matching:
			text += p.recipients(e.Object)
		default:
			text += p.damage(e)
		}
		you = only(p.ability.Kind != card.SpellAbility, you) // a spell's sentence is short enough to say it once
	}
	return text
}

// compound prints the effects that are more than a subject and a predicate.
func (p *printer) compound(e card.Effect) (string, bool) {
	switch e.Verb {
	case card.Changes:
		return p.temporary(e), true
	case card.Delays:
		return p.delay(e), true
	case card.Tempts:
		return "the " + properNoun(e.Token) + " tempts you", true
	case card.IsSacrificed:
		return phrase(p.possessive(e.Object), "controller sacrifices", either(p.isPlural(e.Object), "them", "it")), true
	case card.Branches:
		return p.branch(e), true
	case card.Offers:
		return p.offer(e), true
	case card.Charges:
		return p.charge(e), true
	case card.Votes:
		return p.vote(e), true
	case card.WatchesThisTurn:
		return clauses(p.trigger(e.Delayed.Trigger)+" this turn", p.delayed(e.Delayed.Effects)), true
	case card.TaxesAttacks:
		return fmt.Sprintf("until your next turn, creatures can't attack you or planeswalkers you control "+
			"unless their controller pays {%s} for each of those creatures", p.measure(e.Amount)), true
	case card.CastsFree:
		return phrase(only(e.Object.Apart == card.OneForEachPlayer, "for each opponent,"), "you may cast", p.noun(e.Object),
			"without paying its mana cost. If a spell cast this way would be put into a graveyard, exile it instead"), true
	case card.AttachesAnyNumber:
		return phrase("you may attach any number of", p.noun(e.Subject), "to", p.noun(e.Object)), true
	}
	return "", false
}
