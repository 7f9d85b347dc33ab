package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// isWhollyPrevented reports whether all of a hit is prevented, whatever shields there are.
func (g *Game) isWhollyPrevented(hit *state.Hit, combat bool) bool {
	source, victim := g.s.LastKnown(hit.Source), g.s.Permanent(hit.To)
	return combat && (source.Obeys(card.NoCombatDamage) || victim != nil && victim.Obeys(card.NoCombatDamage)) ||
		victim != nil && g.s.Protects(victim, hit.Source) // 702.16e
}

// prevent takes from a hit all that is prevented, using up shields (615.7).
func (g *Game) prevent(hit *state.Hit, combat bool) {
	s := &g.s
	was := hit.Amount
	if g.isWhollyPrevented(hit, combat) {
		hit.Amount = 0
	}
	if s.Shielded {
		g.useShields(hit)
	}
	if hit.Amount < was {
		g.tell(play.Event{Kind: play.Prevented, Seat: s.LastKnown(hit.Source).Controller, Object: hit.Source, Other: hit.To, Amount: was - hit.Amount})
	}
}

func (g *Game) useShields(hit *state.Hit) {
	for i := range g.s.Effects {
		if e := &g.s.Effects[i]; e.IsShield() && e.On == hit.To {
			n := min(hit.Amount, int(e.Times))
			hit.Amount, e.Times = hit.Amount-n, e.Times-int32(n)
		}
	}
}

// askAboutShields lets a player say which combat damage a shield stops, if it
// cannot stop all of several creatures' (615.7). Nothing else deals damage from several sources at once.
func (g *Game) askAboutShields() bool {
	s := &g.s
	if !s.Shielded {
		return false
	}
	for i := range s.Hits {
		to := s.Hits[i].To
		if shield := s.Shield(to); shield > 0 && (s.Permanent(to) != nil || s.Alive.Has(to.Seat())) {
			var total int
			if g.selected, total = g.appendThreats(g.selected[:0], to); len(g.selected) > 1 && total > shield {
				g.askAbout(play.OrderPrevention, s.ControllerOf(to), to)
				return true
			}
		}
	}
	return false
}

// appendThreats appends the sources of the combat damage that only a shield could keep from a recipient, and sums it.
func (g *Game) appendThreats(dst []play.Ref, to play.Ref) (sources []play.Ref, total int) {
	for i := range g.s.Hits {
		if hit := &g.s.Hits[i]; hit.To == to && g.reaches(hit, true) && !g.isWhollyPrevented(hit, true) {
			dst, total = append(dst, hit.Source), total+hit.Amount
		}
	}
	return dst, total
}

func (g *Game) preventInOrder(to play.Ref, sources []play.Pick) {
	for _, source := range sources {
		for i := range g.s.Hits {
			if hit := &g.s.Hits[i]; hit.To == to && hit.Source == source.Ref {
				g.prevent(hit, true)
			}
		}
	}
}
