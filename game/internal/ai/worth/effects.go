package worth

import "github.com/kitchentable-game/kitchentable/rules/card"

// What is assumed of numbers that a card leaves open.
const (
	typicalAmount = 3
	typicalCrowd  = 3 // creatures reached by an effect on each of them
)

// TypicalLife is what a point of life is worth to a player in no danger.
const TypicalLife Points = 0.3

var typicalCreature = Stats{Power: 2, Toughness: 2}

func amount(n card.Amount) float64 {
	if n.Kind == card.Fixed {
		return float64(n.N)
	}
	return typicalAmount
}

// Effects is what effects are expected to bring their controller, in no game in particular.
func (a *Appraiser) Effects(effects []card.Effect) (sum Points) {
	for i := range effects {
		sum += a.effect(&effects[i])
	}
	return sum
}

func (a *Appraiser) effect(e *card.Effect) Points {
	n := amount(e.Amount)
	switch e.Verb {
	case card.DealsDamage:
		if e.Amount.Kind == card.ChosenX {
			return a.Removal
		}
		return min(a.Damage*n, a.Removal)
	case card.Destroys, card.ExilesUntilThisLeaves:
		return a.Removal
	case card.Moves:
		return a.move(e)
	case card.CountersSpell, card.CopiesSpell, card.CastsFree:
		return a.Counter
	case card.Creates:
		return n * a.Profile(e.Token).Promise
	case card.PutsCounters:
		return n * (a.Power + a.Toughness)
	case card.Changes:
		return a.change(e)
	case card.Goads, card.TaxesAttacks, card.Attaches, card.AttachesAnyNumber:
		return a.Card / 2
	case card.TakesExtraTurn:
		return 3 * a.Card
	case card.AddsMana:
		return n * a.Treasure
	case card.Branches:
		return (a.Effects(e.Then) + a.Effects(e.Else)) / 2
	case card.Offers, card.Charges:
		return max(a.Effects(e.Then), a.Effects(e.Else), 0)
	case card.Votes:
		return min(a.Effects(e.Then), a.Effects(e.Else))
	default:
		return a.onPlayer(e, n)
	}
}

// onPlayer prices an effect on cards or life, which may be anyone's.
func (a *Appraiser) onPlayer(e *card.Effect, n float64) Points {
	var gain Points
	switch e.Verb {
	case card.Draws:
		gain = n * a.Card
	case card.Digs, card.Searches:
		gain = a.Card
	case card.SplitsPiles:
		gain = n / 2 * a.Card
	case card.Scries:
		gain = n * a.Card / 8
	case card.Discards:
		gain = -n * a.Card / 2
	case card.DiscardsHand:
		gain = -a.Card
	case card.GainsLife:
		gain = n * TypicalLife
	case card.LosesLife:
		gain = -n * TypicalLife
	case card.Sacrifices:
		gain = -a.Body(typicalCreature)
	}
	switch e.Subject.Kind {
	case card.AllPlayers:
		return 0
	case card.EventPlayer, card.TargetController:
		return -gain / 2
	}
	return gain
}

func (a *Appraiser) move(e *card.Effect) Points {
	fromGraveyard := e.Object.Filter.Zone == card.Graveyard || e.Object.Kind == card.Source
	switch {
	case e.To == card.Battlefield && e.Object.Kind == card.Source:
		return a.Card
	case e.To == card.Battlefield:
		return a.Removal
	case e.To == card.Hand && fromGraveyard:
		return 1.5 * a.Card
	case e.To == card.Hand:
		return a.Bounce
	}
	return a.Removal
}

func (a *Appraiser) change(e *card.Effect) Points {
	switch c := &e.Change; {
	case c.Toughness < 0:
		return min(a.Damage*float64(-c.Toughness), a.Removal)
	case !isBoost(c):
		return a.Trick / 4
	case e.Object.Kind == card.Matching:
		return a.MassTrick
	}
	return a.Trick
}

// isBoost reports whether a change helps a creature in a fight that has already begun.
func isBoost(c *card.Change) bool {
	const fighting = card.FirstStrike | card.DoubleStrike | card.Deathtouch | card.Indestructible | card.Hexproof
	return c.Power > 0 || c.Toughness > 0 || c.Gains.Has(fighting) || c.Grants != nil
}

// price is what the parts of a cost other than mana are expected to lose.
func (a *Appraiser) price(c *card.Cost) Points {
	return float64(c.Life)*TypicalLife + float64(c.Discards)*a.Card/2 + when(c.Sacrifices != nil, a.Body(Stats{Power: 1, Toughness: 1}))
}

// find returns the first effect, at any depth, that passes a test.
func find(effects []card.Effect, test func(*card.Effect) bool) *card.Effect {
	for i := range effects {
		e := &effects[i]
		if test(e) {
			return e
		}
		if inner := find(e.Then, test); inner != nil {
			return inner
		}
		if inner := find(e.Else, test); inner != nil {
			return inner
		}
	}
	return nil
}

func withVerb(effects []card.Effect, verb card.Verb) *card.Effect {
	return find(effects, func(e *card.Effect) bool { return e.Verb == verb })
}
