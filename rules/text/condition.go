package text

import "github.com/kitchentable-game/kitchentable/rules/card"

// condition is a clause to follow "if" or "as long as".
func (p *printer) condition(c card.Condition) string {
	switch c.Kind {
	case card.Controls:
		p.topic = referent{} // "it" could now be one of these
		c.Filter.Controller = card.Anyone
		if c.AtLeast == 1 {
			return "you control " + indefinite(p.describe(c.Filter, one))
		}
		return phrase("you control", number(c.AtLeast), "or more", p.describe(c.Filter, many))
	case card.Lacks:
		c.Filter.Controller = card.Anyone
		return "you control no " + p.describe(c.Filter, many)
	case card.Matches:
		if c.Subject.Kind == card.Remembered && p.those.Verb == card.Discards {
			c.Filter.Zone = card.Hand
			return phrase(p.noun(p.those.Subject), "discarded", indefinite(p.describe(c.Filter, one)))
		}
		return p.matches(p.noun(c.Subject), c.Filter)
	case card.OwnTurn, card.OthersTurn:
		return "it's " + turn(c)
	case card.CastInOwnMainPhase:
		return "you cast this spell during your main phase"
	case card.CastFromAGraveyard:
		return "this spell was cast from a graveyard"
	case card.AnyOfThose:
		return "you do"
	case card.HasDesignation:
		return "you have the initiative"
	case card.HasCompletedADungeon:
		return "you've completed a dungeon"
	case card.EmblemLevel:
		return phrase(p.self, "has tempted you", number(c.AtLeast), "or more times")
	}
	return ""
}

func (p *printer) matches(subject string, f card.Filter) string {
	is := either(subject == "it", "it's", either(subject == "them", "they're", subject+" is"))
	switch {
	case f.Qualities == card.Nontoken && f.Types == 0:
		return phrase(is, "not a token")
	case f.Types != 0 || len(f.Subtypes) > 0 || f.Controller != card.Anyone || f.MinToughness > 0:
		return phrase(is, indefinite(p.describe(f, one)))
	case f.Keywords == 0:
		return phrase(is, adjectives(f, one))
	case adjectives(f, one) == "":
		return phrase(subject, "has", list(f.Keywords.Names(), "or"))
	}
	return phrase(is, adjectives(f, one), "and has", list(f.Keywords.Names(), "or"))
}

// while says when something holds: "during your turn", "as long as you control a Dragon".
func (p *printer) while(c card.Condition, conjunction string) string {
	switch c.Kind {
	case card.Always, card.EmblemLevel: // the order of the text box shows the levels
		return ""
	case card.OwnTurn, card.OthersTurn:
		return "during " + turn(c)
	}
	return phrase(conjunction, p.condition(c))
}

func turn(c card.Condition) string {
	return either(c.Kind == card.OwnTurn, "your turn", "an opponent's turn")
}
