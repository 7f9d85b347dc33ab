package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *Game) cannotPrevent(e *state.Event) bool {
	s := &g.s
	return e.Is(state.Piercing) || s.AnyPlayer(ir.Unpreventable) || s.AnyPlayer(ir.CombatUnpreventable) && e.Is(state.Combat) &&
		s.Imposes(0, ir.CombatUnpreventable, e.Object, s.LastKnown(e.Object)) != nil
}

// isWhollyPrevented reports whether a rule prevents all of some damage, whatever shields there are.
func (g *Game) isWhollyPrevented(e *state.Event) bool {
	s := &g.s
	source, victim := s.LastKnown(e.Object), s.Permanent(e.Other)
	harmless := source.Obeys(ir.NoCombatDamage) || victim != nil && victim.Obeys(ir.NoCombatDamage)
	return (e.Is(state.Combat) && harmless || s.Protects(e.Other, victim, source)) && !g.cannotPrevent(e) // 702.16e
}

// preventWholly comes before any other effect, since that leaves the affected player's shields whole.
func (g *Game) preventWholly(e *state.Event) {
	if g.isWhollyPrevented(e) {
		g.prevent(e, 0, int(e.Amount))
	}
}

// prevent takes up to n from some damage, and from the effect with a timestamp if it has only so much (615.7).
// It returns how much that is.
func (g *Game) prevent(e *state.Event, serial int32, n int) int {
	s := &g.s
	n = min(n, int(e.Amount))
	for i := range s.Effects {
		if shield := &s.Effects[i]; shield.Limited && shield.Timestamp == serial && (shield.On == 0 || shield.On == e.Other) {
			n = min(n, int(shield.Absorbs))
			shield.Absorbs -= int32(n)
		}
	}
	e.Amount, e.Prevented = e.Amount-int32(n), e.Prevented+int32(n)
	return n
}

func (g *Game) tellOfPrevention(e *state.Event) {
	if e.Prevented > 0 {
		seat := g.s.LastKnown(e.Object).Controller
		g.tell(play.Event{Kind: play.Prevented, Seat: seat, Object: e.Object, Other: e.Other, Amount: int(e.Prevented)})
		e.Prevented = 0
	}
}

// mustShareShield lets a player say which damage a shield stops, if it cannot stop all of several sources' (615.7).
func (g *Game) mustShareShield(mayAsk bool) bool {
	s := &g.s
	for _, e := range g.batch() {
		if shield := s.Shield(e.Other); shield > 0 && g.canBeDamaged(e.Other) && !g.cannotPrevent(&e) {
			var total int
			if g.selected, total = g.appendThreats(g.selected[:0], e.Other); len(g.selected) > 1 && total > shield {
				if mayAsk {
					g.askAbout(play.OrderPrevention, s.ControllerOf(e.Other), e.Other)
				}
				return true
			}
		}
	}
	return false
}

// appendThreats appends the sources of the damage that only a shield could keep from a recipient, and sums it.
func (g *Game) appendThreats(dst []play.Ref, to play.Ref) (sources []play.Ref, total int) {
	batch, start := g.batch(), len(dst)
	for i := range batch {
		e := &batch[i]
		if e.Kind == ir.Damages && e.Other == to && !e.Is(state.Replaced|state.Cancelled) && g.reaches(e) &&
			!g.isWhollyPrevented(e) && !g.cannotPrevent(e) {
			total += int(e.Amount)
			if !slices.Contains(dst[start:], e.Object) {
				dst = append(dst, e.Object)
			}
		}
	}
	return dst, total
}

// shareShield stops as much of each source's damage as the answer's pairs say, and then goes through its order.
func (g *Game) shareShield(to play.Ref, a *play.Answer) {
	for _, pair := range a.Pairs {
		g.useShields(to, pair.To, pair.Amount)
	}
	for _, source := range a.Picks {
		g.useShields(to, source.Ref, maxNumber)
	}
}

// useShields has a recipient's shields prevent up to n of one source's damage.
func (g *Game) useShields(to, source play.Ref, n int) {
	s, batch := &g.s, g.batch()
	for i := range batch {
		if e := &batch[i]; e.Kind == ir.Damages && e.Other == to && e.Object == source {
			for j := range s.Effects {
				if shield := &s.Effects[j]; shield.Limited && shield.On == to {
					n -= g.prevent(e, shield.Timestamp, n)
				}
			}
			g.tellOfPrevention(e)
		}
	}
}

// checkShieldShares checks the parts into which an answer splits a shield. What they leave goes by its order.
func (g *Game) checkShieldShares(pairs []play.Pair) refusal {
	left := g.s.Shield(g.s.Asked.About)
	for _, pair := range pairs {
		left -= pair.Amount
		if pair.Amount < 0 || pair.Amount > maxNumber || left < 0 || !slices.Contains(g.menu.options, pair.To) {
			return refusal{why: wrongShape}
		}
	}
	return refusal{}
}

// preventAlongWith applies the running prevention effect to the rest of the damage that one recipient is dealt at
// once, so that what follows from the amount happens once (615.13). It leaves what other effects compete for.
func (g *Game) preventAlongWith(first, n int) (prevented int) {
	s, frame := &g.s, g.s.Frame()
	w := state.Watcher{Scope: frame.Item.Scope, Ability: frame.Item.Ability, Serial: frame.Serial}
	for at := first; !s.Events[at].Is(state.EndsBatch) && at+1 < len(s.Events); {
		at++
		e := &s.Events[at]
		if e.Kind != ir.Damages || e.Other != s.Events[first].Other || !g.isPossible(e) || g.cannotPrevent(e) || g.isWhollyPrevented(e) {
			continue
		}
		source := s.LastKnown(e.Object)
		from := state.Item{Scope: w.Scope, Event: s.CauseOf(e, source)}
		if s.Fits(&from, &s.Ability(&frame.Item).On[0].Pattern, e, source) && len(g.replacersFor(at)) == 0 {
			s.Applied = append(s.Applied, appliedBy(w, e.Serial))
			prevented += g.prevent(e, frame.Serial, n)
		}
	}
	return prevented
}
