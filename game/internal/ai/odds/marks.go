package odds

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/splitmix"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Mark is one fact about a card's outline, such as "draws cards when it attacks", and where the card is. Facts are
// hashed, so a few share a mark. The network learns what each is worth, which makes up for what the prices miss.
type Mark uint16

const (
	// Facts is how many marks there are for each place.
	Facts = 1024

	// Where a card is: on the battlefield, or in a hand that could cast it next turn, or could not.
	inPlay, playable, waiting Mark = 0, Facts, 2 * Facts
	markCount                      = 3 * Facts
)

// mark adds a card to the player who is being read.
func (r *Reader) mark(c *card.Card, place Mark) {
	marks, read := r.known[c]
	if !read {
		marks = MarksOf(c)
		r.known[c] = marks
	}
	for _, mark := range marks {
		r.marks = append(r.marks, place+mark)
	}
}

// The kinds of fact.
const (
	ofCost = iota
	ofKeywords
	ofStatic
	ofVerb
	ofEffect
	ofAmount
	ofActivation
	ofSize
)

func fact(kind uint64, terms ...uint64) Mark {
	for _, term := range terms {
		kind = splitmix.Nth(kind, term)
	}
	return Mark(kind % Facts)
}

// MarksOf are the facts about a card, wherever it is. Each is less than Facts.
func MarksOf(c *card.Card) []Mark {
	const dear = 7
	marks := []Mark{fact(ofCost, uint64(c.Types), uint64(min(c.Cost.Value(), dear)))}
	for rest := c.Keywords; rest != 0; rest &= rest - 1 {
		marks = append(marks, fact(ofKeywords, uint64(rest&-rest)))
	}
	for i := range c.Abilities {
		a := &c.Abilities[i]
		if len(a.Effects) == 0 {
			marks = append(marks, fact(ofStatic, uint64(a.Kind), uint64(a.Affects.Kind), growth(&a.Change), uint64(a.Change.Rules)))
		}
		if a.Kind == card.ActivatedAbility && len(a.Effects) > 0 {
			marks = append(marks, activationOf(a))
		}
		marks = appendEffects(marks, a, a.Effects)
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

func appendEffects(marks []Mark, a *card.Ability, effects []card.Effect) []Mark {
	for i := range effects {
		e := &effects[i]
		marks = append(marks,
			fact(ofVerb, uint64(a.Kind), uint64(e.Verb)),
			fact(ofAmount, uint64(e.Verb), uint64(e.To), uint64(e.Object.Admits), muchOf(e.Amount)),
			fact(ofEffect, uint64(a.Kind), uint64(a.Trigger.On), uint64(e.Verb), uint64(e.Object.Kind), growth(&e.Change)))
		marks = appendEffects(appendEffects(marks, a, e.Then), a, e.Else)
	}
	return marks
}

// growth tells apart changes that shrink a creature, leave its size alone, and add a little or much.
func growth(c *card.Change) uint64 { return uint64(1 + min(max(c.Power+c.Toughness, -1), 4)) }

// muchOf tells apart small amounts, large ones, and those that depend on the game.
func muchOf(amount card.Amount) uint64 {
	const large, variable = 4, 5
	if amount.Kind != card.Fixed {
		return variable
	}
	return uint64(min(max(amount.N, 0), large))
}

func activationOf(a *card.Ability) Mark {
	const dear = 5
	cost := &a.Cost
	return fact(ofActivation, uint64(a.Effects[0].Verb), uint64(min(cost.Mana.Value(), dear)+1)/2, bit(cost.Tap), bit(cost.SacrificesThis))
}

// sizeOf is the fact of what a creature on the battlefield has come to be.
func sizeOf(s *worth.Stats, pacified bool) Mark {
	const big = 7
	power, toughness := min(s.Damage(), big), min(max(s.Toughness, 0), big)
	return fact(ofSize, uint64(power), uint64(toughness), bit(s.Has(card.Flying)), bit(pacified || s.Has(card.Defender)))
}

func bit(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}
