package text

import (
	"reflect"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// isUpgrade reports whether a condition swaps a usual outcome for another.
func isUpgrade(e card.Effect) bool { return e.Verb == card.Branches && len(e.Else) > 0 }

func (p *printer) instead(e card.Effect) string {
	condition, then := "if "+p.condition(e.Condition), p.effects(e.Then)
	// At the end it could be taken to cover only the last part.
	return clauses(condition, either(len(e.Then) > 1, "instead "+then, then+" instead"))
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
	if len(e.Then) > 1 && e.Then[0].Verb == card.Sacrifices {
		price := phrase(who, "may", p.predicate(e.Then[0], bare))
		return joinSentences([]string{price, p.ifDone(e.Subject, e.Then[1:])})
	}
	var actions []string
	for _, then := range e.Then {
		switch doer, c := actor(then), then.Change; {
		case then.Verb == card.Changes && reflect.DeepEqual(c, card.Base(c.BasePower, c.BaseToughness)):
			actions = append(actions, phrase("have", p.possessive(doer), "base power and toughness become", size(c.BasePower, c.BaseToughness), until(then)))
		case then.Verb == card.Changes:
			actions = append(actions, phrase("have", p.noun(doer), p.changes(c, bare, true), until(then)))
		case referentOf(doer) != referentOf(e.Subject):
			actions = append(actions, phrase("have", p.noun(doer), p.predicate(then, voice{their: "their"})))
		default:
			actions = append(actions, p.predicate(then, bare))
		}
	}
	return phrase(who, "may", list(actions, "and"))
}

func (p *printer) ifDone(by card.Selector, then []card.Effect) string {
	return phrase("if", either(p.isReader(by), "you", "they"), "do,", p.effects(then))
}

func (p *printer) charge(e card.Effect) string {
	pay := "pay " + e.Mana.String()
	if len(e.Then) == 0 {
		return phrase(p.effects(e.Else), "unless", p.noun(e.Subject), p.voice(e.Subject).says(pay))
	}
	sentences := []string{phrase(p.noun(e.Subject), "may", pay), p.ifDone(e.Subject, e.Then)}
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
