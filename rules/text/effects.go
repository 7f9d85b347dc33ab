package text

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// effects strings effects into sentences. The first has no capital and the last no full stop.
func (p *printer) effects(effects []card.Effect) string {
	var sentences []string
	for len(effects) > 0 {
		n := 1
		for n < len(effects) && p.link(effects[n-1], effects[n]) != "" {
			n++
		}
		sentences = append(sentences, p.linked(effects[:n], false)+p.settleX())
		effects = effects[n:]
	}
	return joinSentences(sentences)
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
	case movesCards(before) && movesCards(e), before.Verb == card.Creates && e.Object.Kind == card.Created:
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
	case e.Subject.Kind == card.Nothing || e.Verb == card.Attaches || e.Verb == card.AttachesAnyNumber:
		return card.You
	}
	return e.Subject
}

// linked is one sentence of effects that share an actor. The reader is left
// unsaid, as in any command, unless life changes or sayYou is set.
func (p *printer) linked(effects []card.Effect, sayYou bool) string {
	if compound, ok := p.compound(effects[0]); ok {
		return compound
	}
	who := actor(effects[0])
	you := only(p.isReader(who) && (sayYou || slices.ContainsFunc(effects, changesLife)), "you")
	var text string
	if !p.isReader(who) {
		text = p.noun(who) + " "
	}
	for i, e := range effects {
		if i > 0 {
			text += p.link(effects[i-1], e)
		}
		if i > 0 && e.Verb == card.DealsDamage {
			text += p.damage(e)
		} else {
			text += phrase(you, p.predicate(e, p.voice(who)))
		}
	}
	return text
}

// compound prints the effects that are more than a subject and a predicate.
func (p *printer) compound(e card.Effect) (string, bool) {
	switch e.Verb {
	case card.Changes:
		return p.untilEndOfTurn(e.Object, e.Change), true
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

// delayed says "you", since by then it may be another player's turn.
func (p *printer) delayed(effects []card.Effect) string {
	return joinSentences(nonEmpty([]string{p.linked(effects[:1], true), p.effects(effects[1:])}))
}

// isUpgrade reports whether a condition swaps a usual outcome for another.
func isUpgrade(e card.Effect) bool { return e.Verb == card.Branches && len(e.Else) > 0 }

func (p *printer) instead(e card.Effect) string {
	return phrase("if", p.condition(e.Condition)+",", "instead", p.effects(e.Then))
}

func (p *printer) branch(e card.Effect) string {
	switch {
	case isUpgrade(e):
		return joinSentences([]string{p.effects(e.Else), p.instead(e)})
	case e.Condition.Kind == card.Matches && len(e.Then) == 1 && referentOf(e.Then[0].Object) == referentOf(e.Condition.Subject):
		return phrase(p.effects(e.Then), "if", p.condition(e.Condition))
	}
	return clauses("if "+p.condition(e.Condition), p.effects(e.Then))
}

func (p *printer) offer(e card.Effect) string {
	who := p.noun(e.Subject)
	bare := voice{their: p.voice(e.Subject).their}
	var actions []string
	for _, then := range e.Then {
		switch doer := actor(then); {
		case then.Verb == card.Changes:
			actions = append(actions, phrase("have", p.noun(doer), p.changes(then.Change, bare, true), "until end of turn"))
		case referentOf(doer) != referentOf(e.Subject):
			actions = append(actions, phrase("have", p.noun(doer), p.predicate(then, voice{their: "their"})))
		default:
			actions = append(actions, p.predicate(then, bare))
		}
	}
	return phrase(who, "may", list(actions, "and"))
}

func (p *printer) charge(e card.Effect) string {
	pay := "pay " + e.Mana.String()
	if len(e.Then) == 0 {
		return phrase(p.effects(e.Else), "unless", p.noun(e.Subject), p.voice(e.Subject).says(pay))
	}
	they := either(p.isReader(e.Subject), "you", "they")
	sentences := []string{phrase(p.noun(e.Subject), "may", pay), phrase("if", they, "do,", p.effects(e.Then))}
	if len(e.Else) > 0 {
		sentences = append(sentences, "otherwise, "+p.effects(e.Else))
	}
	return joinSentences(sentences)
}

func (p *printer) vote(e card.Effect) string {
	outcome := func(condition string, effects []card.Effect) string {
		p.topic = referent{} // "it" would be the word voted for
		return clauses("if "+condition, p.effects(effects))
	}
	return joinSentences([]string{
		"starting with you, each player votes for " + list(e.Words, "or"),
		outcome(e.Words[0]+" gets more votes", e.Then),
		outcome(e.Words[1]+" gets more votes or the vote is tied", e.Else),
	})
}
