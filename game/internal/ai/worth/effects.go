package worth

import (
	"math"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// What is assumed of numbers that a card leaves open.
const (
	typicalAmount = 3
	typicalCrowd  = 3 // creatures reached by an effect on each of them
)

// TypicalLife is what a point of life is worth to a player in no danger.
const TypicalLife Points = 0.3

var typicalCreature = Stats{Power: 2, Toughness: 2}

func amount(n card.Amount) float64 {
	switch n.Kind {
	case card.Fixed:
		return float64(n.N)
	case card.Selected, card.FullGraveyards:
		return 1
	}
	return typicalAmount
}

// Effects is what effects are expected to bring their controller, in no game in particular.
func (a *Appraiser) Effects(effects []card.Effect) (sum Points) {
	var aimed Points // on a target player, who is an opponent if it does harm
	rescue := rescueIn(effects)
	for i := range effects {
		switch e := &effects[i]; {
		case e == rescue:
			sum += a.Trick/2 - when(e.To == card.Hand, a.Card/2)
		case e.Subject.Kind == card.Targeted && e.Subject.Admits >= card.Players || e.Subject.Kind == card.SameTarget && aimed != 0:
			aimed += a.effect(e)
		default:
			sum += a.effect(e)
		}
	}
	return sum + math.Abs(aimed)
}

// unseen is the part of what effects bring that no board shows: a choice among the library's cards.
func (a *Appraiser) unseen(effects []card.Effect) Points {
	if e := find(effects, tutors); e != nil {
		return a.effect(e) - when(e.To == card.Hand, a.Card)
	}
	if find(effects, selects) != nil {
		return a.Selection * a.Card * typicalAmount
	}
	return 0
}

func selects(e *card.Effect) bool {
	return e.Verb == card.Digs && e.To == card.Hand || e.Verb == card.SplitsPiles
}

// DiscardReward is what an ability gives for discarding a card of some types, as recruit does for a nonland.
func (a *Appraiser) DiscardReward(ability *card.Ability, c *card.Card) Points {
	if e := find(ability.Effects, func(e *card.Effect) bool {
		return e.Verb == card.Branches && e.Condition.Subject.Kind == card.Remembered && !c.Is(e.Condition.Filter.NotTypes)
	}); e != nil {
		return a.Effects(e.Then)
	}
	return 0
}

func (a *Appraiser) effect(e *card.Effect) Points {
	n := amount(e.Amount)
	switch e.Verb {
	case card.DealsDamage:
		return a.damage(e, n)
	case card.Destroys, card.ExilesUntilThisLeaves:
		return a.removal(&e.Object)
	case card.Moves:
		return a.move(e)
	case card.CountersSpell, card.CopiesSpell, card.CastsFree:
		return a.Counter
	case card.Creates:
		return n * a.Profile(e.Token).Promise
	case card.PutsCounters:
		return n * a.counter(e)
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
	case card.Performs:
		return a.Effects(e.Then)
	case card.Delays:
		return a.Effects(e.Delayed.Effects)
	case card.CreatesCopies:
		return n * a.Body(typicalCreature)
	case card.Shields:
		return a.Trick / 2
	case card.Untaps:
		return a.Trick / 8 * float64(max(e.Object.Min, 1))
	case card.Tempts:
		return 2 * a.Temptation
	case card.TakesDesignation:
		return a.Initiative + a.Room
	default:
		return a.onPlayer(e, n)
	}
}

func (a *Appraiser) removal(what *card.Selector) Points {
	switch {
	case what.Filter.Qualities&card.IsToken != 0:
		return a.Treasure
	case what.Filter.Types != 0 && what.Filter.Types&card.Creatures == 0 && what.Filter.OrTypes == 0:
		return a.Removal * 0.6 // it may wait long for something to hit
	case what.Min > 1:
		return a.Removal * 1.5
	}
	return a.Removal
}

func (a *Appraiser) damage(e *card.Effect, n float64) Points {
	switch to := &e.Object; {
	case e.Amount.Kind == card.ChosenX:
		return a.Removal
	case to.Admits >= card.Players || to.Filter.Types == card.Planeswalkers || to.Kind == card.EventPlayer || to.Kind == card.Remembered:
		return 1.5 * n * TypicalLife // only to a player, and more of it is likely to follow
	case to.Filter.Controller == card.TargetControls:
		return min(a.Damage*n, a.Removal) * (typicalCrowd - 1)
	}
	return min(a.Damage*n, a.Removal)
}

func (a *Appraiser) counter(e *card.Effect) Points {
	switch {
	case e.Counter == card.HoneCounter:
		return a.Power / 3 // few decks have much Equipment
	case e.Object.Kind == card.Matching:
		return (a.Power + a.Toughness) * (typicalCrowd - 1)
	}
	return a.Power + a.Toughness
}

// onPlayer prices an effect on cards or life, which may be anyone's.
func (a *Appraiser) onPlayer(e *card.Effect, n float64) Points {
	var gain Points
	switch e.Verb {
	case card.Draws:
		gain = n * a.Card
	case card.Digs, card.Searches:
		gain = a.fetch(e)
	case card.ExilesToPlay:
		gain = a.Card * ShareExiled
	case card.Mills:
		gain = -n * a.Card / 8
	case card.DiscardsAtRandom:
		gain = -2 * n * a.Card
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
	case card.AllOpponents:
		return -gain
	case card.EventPlayer, card.TargetController:
		return -gain / 2
	}
	return gain
}

// ShareExiled is what a card in exile that must be played by the next turn is worth, beside one in hand.
const ShareExiled = 0.6

// fetch prices a search of the library, or a look through its top.
func (a *Appraiser) fetch(e *card.Effect) Points {
	switch {
	case e.Counters > 0:
		return a.Removal + float64(e.Counters)*(a.Power+a.Toughness)
	case tutors(e):
		return a.Removal/2 + when(e.To != card.Library, a.Card)
	}
	return a.Card
}

func (a *Appraiser) move(e *card.Effect) Points {
	fromGraveyard := e.Object.Filter.Zone == card.Graveyard || e.Object.Kind == card.Source
	switch {
	case e.Object.Kind == card.Remembered: // the second half of a flicker
		return 0
	case e.To == card.Battlefield && e.Object.Kind == card.Source:
		return a.Card
	case e.To == card.Battlefield && e.Object.Kind == card.Matching:
		return a.Removal * typicalCrowd
	case e.To == card.Battlefield:
		return a.Removal
	case e.To == card.Hand && fromGraveyard:
		return 1.5 * a.Card
	case e.To == card.Hand && e.Object.Filter.Qualities&card.Nontoken != 0:
		return a.Bounce / 3 // it can never kill
	case e.To == card.Hand:
		return a.Bounce
	}
	return a.Removal
}

func (a *Appraiser) change(e *card.Effect) Points {
	switch c := &e.Change; {
	case c.Toughness < 0:
		return min(a.Damage*float64(-c.Toughness), a.Removal)
	case c.Rules&card.ControlledByYou != 0:
		return a.Trick * 0.75
	case c.Rules == card.ExiledIfItDies:
		return 0
	case !isBoost(c):
		return a.Trick / 4
	case e.Object.Kind == card.Matching:
		const least, full = 0.4, 6
		return a.MassTrick * min(least+float64(max(c.Power+c.Toughness, 0))/full, 1)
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
