package text

import (
	"strconv"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// things is an amount of something that can be counted: "two cards", "a card for each Elf you control".
// What comes between the noun and the amount's explanation is rest.
func (p *printer) things(n card.Amount, noun, rest string) string {
	nouns := noun + "s"
	switch n.Kind {
	case card.Fixed:
		return phrase(either(n.N == 1, indefinite(noun), phrase(number(n.N), nouns)), rest)
	case card.ChosenX:
		return phrase("X", nouns, rest)
	case card.EventAmount:
		return phrase("that many", nouns, rest)
	case card.Counted, card.Counters:
		return phrase(indefinite(noun), rest, p.forEach(n))
	}
	return phrase(nouns, rest, "equal to", p.measure(n))
}

// stuff is an amount of life or damage: "3 damage", "life equal to its power".
func (p *printer) stuff(n card.Amount, noun string) string {
	switch n.Kind {
	case card.Fixed:
		return phrase(strconv.Itoa(n.N), noun)
	case card.EventAmount:
		return phrase("that much", noun)
	case card.ChosenX, card.Counted, card.Counters:
		return phrase(p.x(n), noun)
	}
	return phrase(noun, "equal to", p.measure(n))
}

// x stands for an amount, which the end of the sentence explains unless a player chose it.
func (p *printer) x(n card.Amount) string {
	if n.Kind != card.ChosenX {
		p.meaningOfX = ", where X is " + p.measure(n)
	}
	return "X"
}

func (p *printer) forEach(n card.Amount) string { return "for each " + p.counted(n, each) }

func (p *printer) counted(n card.Amount, how count) string {
	if n.Kind == card.Counters {
		return phrase(either(how == many, "+1/+1 counters", "+1/+1 counter"), "on", p.noun(n.Of))
	}
	return phrase(describe(n.Of.Filter, how, p.self), only(unbounded(n.Of.Filter), "on the battlefield"))
}

func (p *printer) measure(n card.Amount) string {
	switch n.Kind {
	case card.Counted, card.Counters:
		return "the number of " + p.counted(n, many)
	case card.Power:
		return p.possessive(n.Of) + " power"
	case card.Toughness:
		return p.possessive(n.Of) + " toughness"
	case card.DamageTaken:
		return phrase("the damage dealt to", p.noun(n.Of), "this turn")
	case card.EventAmount:
		return "that amount"
	case card.ChosenX:
		return "X"
	}
	return strconv.Itoa(n.N)
}

// condition is a clause to follow "if" or "as long as".
func (p *printer) condition(c card.Condition) string {
	switch c.Kind {
	case card.Controls:
		p.topic = referent{} // "it" could now be one of these
		c.Filter.Controller = card.Anyone
		if c.AtLeast == 1 {
			return "you control " + indefinite(describe(c.Filter, one, p.self))
		}
		return phrase("you control", number(c.AtLeast), "or more", describe(c.Filter, many, p.self))
	case card.Matches:
		return p.matches(p.noun(c.Subject), c.Filter)
	case card.OwnTurn, card.OthersTurn:
		return "it's " + turn(c)
	case card.CastInOwnMainPhase:
		return "you cast this spell during your main phase"
	}
	return ""
}

func (p *printer) matches(subject string, f card.Filter) string {
	is := either(subject == "it", "it's", subject+" is")
	switch {
	case f.Types != 0 || len(f.Subtypes) > 0 || f.Controller != card.Anyone || f.MinToughness > 0:
		return phrase(is, indefinite(describe(f, one, p.self)))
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
	case card.Always:
		return ""
	case card.OwnTurn, card.OthersTurn:
		return "during " + turn(c)
	}
	return phrase(conjunction, p.condition(c))
}

func turn(c card.Condition) string {
	return either(c.Kind == card.OwnTurn, "your turn", "an opponent's turn")
}
