package sideboard

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// judge measures cards against the spells that were seen.
type judge struct {
	*worth.Appraiser
	seen []*card.Card
}

const (
	// plenty is the share of an opponent's spells at which an answer is as good as an ordinary card.
	plenty = 0.25
	// keen is the fit of a narrow answer that has more than plenty to answer. Such cards are cheap for what they do.
	keen = 1.5
)

// fit is how good a card is against this opponent, beside how good it is against most.
func (j judge) fit(p *worth.Profile) float64 {
	c := p.Card
	best, answers := 0.0, false
	weigh := func(narrow bool, hits func(*card.Card) bool) {
		most := 1.0
		if narrow {
			most = keen
		}
		best, answers = max(best, min(j.share(hits)/plenty, most)), true
	}
	if colors := c.Keywords.ProtectedFrom(); colors != 0 {
		weigh(true, func(other *card.Card) bool { return other.Colors&colors != 0 })
	}
	plain := c.Is(card.Creatures | card.Planeswalkers) // it does something whatever it meets
	for i := range c.Abilities {
		filters := harmed(c, &c.Abilities[i])
		for _, f := range filters {
			weigh(isNarrow(f), func(other *card.Card) bool { return j.passes(other, f) })
		}
		plain = plain || c.Abilities[i].Kind == card.SpellAbility && len(filters) == 0
	}
	if plain || !answers {
		return max(best, 1)
	}
	return best
}

func (j judge) share(hits func(*card.Card) bool) float64 {
	n := 0
	for _, c := range j.seen {
		if hits(c) {
			n++
		}
	}
	return float64(n) / float64(len(j.seen))
}

// harmed lists the kinds of an opponent's cards that an ability does harm to. It has none if it can hit a player.
func harmed(c *card.Card, ability *card.Ability) (filters []*card.Filter) {
	theirs := func(s *card.Selector) bool {
		return s.Admits == card.Objects && s.Filter.Controller != card.YouControl && s.Filter.Types != card.Lands
	}
	for slot := range ability.Targets {
		if target, aim := &ability.Targets[slot], worth.AimOf(c, ability, slot); aim.Harms && !aim.Helps && theirs(target) {
			filters = append(filters, &target.Filter)
		}
	}
	for i := range ability.Effects {
		e := &ability.Effects[i]
		if e.Object.Kind == card.Matching && e.Object.Filter.Zone == card.Battlefield && !worth.Favours(e) && theirs(&e.Object) {
			filters = append(filters, &e.Object.Filter)
		}
	}
	return filters
}

func isNarrow(f *card.Filter) bool {
	return f.Colors != 0 || f.Keywords != 0 || f.Subtypes != nil || f.Zone == card.Graveyard || f.Types != 0 && f.Types&card.Creatures == 0
}

// passes reports whether a filter would find a card, by its printed facts. In a graveyard only one that is of use there counts.
func (j judge) passes(c *card.Card, f *card.Filter) bool {
	switch {
	case f.Zone == card.Graveyard && !j.Profile(c).Recurs, f.Zone == card.Battlefield && !c.Is(card.Permanents):
		return false
	case c.Is(f.OrTypes):
		return true
	}
	return (f.Types == 0 || c.Is(f.Types)) && !c.Is(f.NotTypes) &&
		(f.Colors == 0 || c.Colors&f.Colors != 0) && c.Colors&f.NotColors == 0 &&
		(f.Keywords == 0 || c.Keywords.Has(f.Keywords)) &&
		(f.Subtypes == nil || slices.ContainsFunc(f.Subtypes, c.HasSubtype)) &&
		c.Power >= f.MinPower && (f.MaxPower == 0 || c.Power <= f.MaxPower) && c.Toughness >= f.MinToughness
}
