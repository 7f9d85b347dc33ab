package text

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// trigger is the clause that says when. It is empty for a room, which its name heads.
func (p *printer) trigger(t card.Trigger) string {
	if t.On == 0 {
		return ""
	}
	if t.On == card.BeginUpkeep || t.On == card.BeginEndStep {
		whose := either(t.Subject.Kind == card.AllPlayers && t.ByOpponent, "each opponent's", p.possessive(t.Subject))
		return phrase("at the beginning of", whose, either(t.On == card.BeginUpkeep, "upkeep", "end step"), p.while(t.During, "while"))
	}
	once := t.Subject.Kind == card.Source && t.On&^(card.Enters|card.Dies) == 0 && !p.card.Is(card.Designations)
	return phrase(either(once, "when", "whenever"), p.event(t), p.while(t.During, "while"))
}

func (p *printer) event(t card.Trigger) string {
	subject, v := p.triggerSubject(t)
	switch {
	case t.On == card.IsCastByYou:
		return "you cast " + subject
	case t.On == card.IsActivatedByYou:
		return "you activate an ability of " + subject
	case t.On == card.GetsCountersFromYou:
		return "you put one or more counters on " + subject
	case t.On == card.Enters && t.Subject.Kind == card.Source && p.card.Is(card.Designations):
		return "you take " + subject
	}
	return phrase(subject, list(events(t, v), "or"))
}

// triggerSubject mentions what an event happens to.
func (p *printer) triggerSubject(t card.Trigger) (string, voice) {
	s, single := t.Subject, voice{singular: true, their: "their"}
	switch {
	case t.Together:
		return phrase("one or more", p.describe(s.Filter, many), only(s.Filter.Controller == card.Anyone, "a player controls")), voice{}
	case s.Kind == card.Matching:
		p.topic = referentOf(card.It)
		return indefinite(p.describe(s.Filter, one)), single
	case s.Kind == card.AllPlayers:
		return either(t.ByOpponent, "an opponent", "a player"), single
	case s.Kind == card.SameTarget:
		return p.that(s), single
	}
	return p.noun(s), p.voice(s)
}

func events(t card.Trigger, v voice) []string {
	player := either(t.ToYou, "you", either(t.ByOpponent, "an opponent", "a player"))
	var happenings []string
	for _, event := range []struct {
		on        card.Events
		predicate string
	}{
		{card.Enters, "enter"},
		{card.Dies, "die"},
		{card.Attacks, phrase("attack", only(t.ByOpponent, "one of your opponents"), only(t.ToYou, "you"))},
		{card.Blocks, "block"},
		{card.BecomesBlocked, "become blocked by a creature"},
		{card.HitsAPlayer, "deal combat damage to " + player},
		{card.DamagesAPlayer, "deal damage to " + player},
		{card.IsDealtDamage, "be dealt damage"},
		{card.IsTargeted, phrase("become the target of a spell or ability", only(t.ByOpponent, "an opponent controls"))},
		{card.IsCastByYou, "be cast by you"},
		{card.LoseSomeLife, "lose life"},
		{card.DrawsACard, either(t.Nth == 0, "draw a card", phrase("draw", v.their, ordinal(t.Nth), "card each turn"))},
	} {
		happenings = append(happenings, only(t.On&event.on != 0, v.says(event.predicate)))
	}
	return happenings
}

// delayed says "you", since by then it may be another player's turn.
func (p *printer) delayed(effects []card.Effect) string {
	return joinSentences(nonEmpty([]string{p.linked(effects[:1], true), p.effects(effects[1:])}))
}

// delay is what happens at a later moment. The moment goes last if the sentence opens with what it is about.
func (p *printer) delay(e card.Effect) string {
	moment := [...]string{
		card.NextUpkeep:  "at the beginning of the next upkeep",
		card.EndOfCombat: "at end of combat",
		card.NextEndStep: "at the beginning of the next end step",
	}[e.At]
	if e.Object.Kind != card.Remembered {
		p.those = e
	}
	p.topic, p.later = referent{}, true
	defer func() { p.later = false }()
	effects := e.Delayed.Effects
	if len(effects) == 1 && effects[0].Object.Kind == card.Remembered {
		return phrase(p.effects(effects), moment)
	}
	return clauses(moment, p.effects(effects))
}

// delayedBy prints a trigger that one of the card's abilities delays, in the words that it has there.
func delayedBy(c *card.Card, delayed *card.Ability) (string, bool) {
	for i := range c.Abilities {
		a := &c.Abilities[i]
		if at := slices.IndexFunc(a.Effects, func(e card.Effect) bool { return e.Delayed == delayed }); at >= 0 {
			p := newPrinter(c, a)
			p.effects(a.Effects[:at]) // to learn what it refers to
			return p.compound(a.Effects[at])
		}
	}
	return "", false
}
