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
	case card.Counted, card.Counters, card.Selected, card.FullGraveyards:
		return phrase(indefinite(noun), rest, p.forEach(n))
	}
	return phrase(only(rest != "", "a number of"), nouns, rest, "equal to", p.measure(n))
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
		if n.Of.Kind == card.Source {
			p.topic = referent{} // "it" could be X
		}
		p.meaningOfX = ", where X is " + p.measure(n)
	}
	return "X"
}

func (p *printer) forEach(n card.Amount) string { return "for each " + p.counted(n, each) }

func (p *printer) counted(n card.Amount, how count) string {
	switch {
	case n.Kind == card.Counters:
		return phrase(how.of("+1/+1 counter"), "on", p.noun(n.Of))
	case n.Kind == card.FullGraveyards:
		return phrase(how.of("graveyard"), "with", number(n.N), "or more cards in", either(how == many, "them", "it"))
	case n.Of.Kind == card.Remembered:
		return p.thisWay(how)
	}
	f := p.firstMention(n.Of).Filter
	named := only(f.Qualities&card.NamedLikeThis != 0, p.namesake())
	f.Qualities &^= card.NamedLikeThis
	return phrase(p.describe(f, how), only(unbounded(f), "on the battlefield"), named)
}

func (p *printer) measure(n card.Amount) string {
	switch n.Kind {
	case card.Counted, card.Counters, card.Selected, card.FullGraveyards:
		return "the number of " + p.counted(n, many)
	case card.LifeTotal:
		return p.possessive(n.Of) + " life total"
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
