package session

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// mightHoldAPlay judges from the decklist whether the hand of the seat with priority could hold a play.
func (h *Host) mightHoldAPlay(g *rules.Game, when occasion) bool {
	seat := g.Decision().Seat
	switch {
	case when == beforeAttack:
		return false
	case when != routineItem && holdsSecrets(g, seat):
		return true
	case g.Player(seat).HandSize == 0:
		return false
	case when == ownMain && !g.Turn().LandPlayed:
		return true
	case when == routineItem && g.StackItem(g.StackSize()-1).Ref.IsAbility():
		return false
	}
	supply, discount := openMana(g.Clone()), 0
	if when == ownMain {
		discount = greatestDiscount(g, seat)
	}
	castable := func(c *card.Card) bool {
		alternative := c.Nth(card.AlternativeCostAbility, 0)
		timely := c.Is(card.Instants) || c.Keywords.Has(card.Flash) || when == ownMain && !c.Is(card.Lands)
		if !timely || when == routineItem && !answersSpells(g, c) {
			return false
		}
		if supply.Covers(c.Cost.Less(discount+rebate(c))) || costVaries(c) {
			return true
		}
		return alternative != nil && supply.Covers(alternative.Cost.Mana) && mightMeet(g, seat, alternative.Condition)
	}
	usable := func(a card.Ability) bool {
		inHand := a.Kind == card.ActivatedAbility && a.Zone == card.Hand
		return inHand && supply.Covers(a.Cost.Mana) && abilityMatters(g, play.Object{Zone: card.Hand}, &a, when)
	}
	return slices.ContainsFunc(h.record.Decks[seat], func(c *card.Card) bool {
		second := cmp.Or(c.Adventure, c.Back)
		return castable(c) || second != nil && castable(second) || slices.ContainsFunc(c.Abilities, usable)
	})
}

var otherPayments = regexp.MustCompile(`(?m)^(Convoke|Delve|Improvise)\b`)

// costVaries reports whether a compiled card may cost less than its outline can say.
func costVaries(c *card.Card) bool {
	return c.Form != nil && (otherPayments.MatchString(c.Text) || c.Nth(card.RebateAbility, 0) != nil ||
		c.Nth(card.AlternativeCostAbility, 0) != nil)
}

// answersSpells reports whether any mode of a card is a reason to stop for a spell that threatens nothing.
func answersSpells(g *rules.Game, c *card.Card) bool {
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		return a.Kind == card.SpellAbility && spellMatters(g, &a, routineItem)
	})
}

// mightMeet reports false only if a condition asks for types of permanent of which a seat has too few.
func mightMeet(g *rules.Game, seat play.Seat, condition card.Condition) bool {
	wanted, found := condition.Filter, 0
	if condition.Kind != card.Controls || wanted.Zone != card.Battlefield || wanted.OrTypes != 0 {
		return true
	}
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		ofType := wanted.Types == 0 || o.Types&wanted.Types != 0
		ofSubtype := len(wanted.Subtypes) == 0 || slices.ContainsFunc(wanted.Subtypes, o.Card.HasSubtype)
		if o.Controller == seat && ofType && ofSubtype {
			found++
		}
	}
	return found >= condition.AtLeast
}

// rebate is the most that a spell's target could take off its cost.
func rebate(c *card.Card) int {
	if a := c.Nth(card.RebateAbility, 0); a != nil && a.Word == "" {
		return a.Discount
	}
	return 0
}

// greatestDiscount is the most that a seat's permanents could take off a spell.
func greatestDiscount(g *rules.Game, seat play.Seat) (n int) {
	for _, ref := range g.Battlefield() {
		if o := g.Object(ref); o.Controller == seat {
			for _, a := range o.Card.Abilities {
				if a.Kind == card.DiscountAbility {
					n += a.Discount
				}
			}
		}
	}
	return n
}

// openMana finds what the seat with priority could pay by tapping everything in a throwaway game.
func openMana(g *rules.Game) mana.Supply {
	seat, choices := g.Decision().Seat, map[play.Ref]mana.Colors{}
	plays := g.ManaPlays(nil)
	for _, p := range plays {
		choices[p.Object] |= p.Color.Set()
	}
	for _, p := range plays {
		if choices[p.Object].Len() == 1 && g.Apply(play.Answer{Play: p}) == nil {
			delete(choices, p.Object)
		}
	}
	supply := mana.SupplyOf(g.Player(seat).Mana)
	for _, colors := range choices {
		supply.Add(colors, 1)
	}
	return supply
}
