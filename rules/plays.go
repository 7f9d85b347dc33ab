package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Plays appends every play that the deciding seat could complete, other than
// passing and mana abilities. Each mode and each way to pay is a play of its own.
func (g *Game) Plays(dst []play.Play) []play.Play {
	s := &g.s
	seat := s.Asked.Seat
	switch s.Asked.Question {
	case play.CastFree:
		for _, target := range s.TargetsOf(&s.Frame.Item) {
			if o := s.Find(target.Ref); o != nil {
				dst = g.appendCasts(dst, o)
			}
		}
	case play.Priority:
		dst = g.appendPriorityPlays(dst, seat)
	}
	return dst
}

func (g *Game) appendPriorityPlays(dst []play.Play, seat play.Seat) []play.Play {
	m, anySpeed := g.meansOf(seat), g.hasSorceryTiming(seat)
	lowest := min(m.lowest[card.Hand], m.lowest[card.Battlefield], m.lowest[card.Graveyard], m.lowest[card.Exiled])
	if !anySpeed && lowest == program.Never {
		return dst
	}
	ceiling := g.manaCeiling(seat, m)
	if !anySpeed && lowest > ceiling {
		return dst
	}
	for _, zone := range playZones {
		for _, c := range m.cards[zone] {
			if c.InstantSpeed <= ceiling || anySpeed && c.AnySpeed <= ceiling {
				dst = g.appendPlaysOf(dst, g.s.At(c.ref))
			}
		}
	}
	return dst
}

// ManaPlays appends the mana abilities that the seat with priority could
// activate, with a play for each colour on offer.
func (g *Game) ManaPlays(dst []play.Play) []play.Play {
	if g.s.Asked.Question != play.Priority {
		return dst
	}
	for _, ref := range g.s.Battlefield {
		if def := g.s.Def(g.s.At(ref)); def.Mana != nil {
			for color := range def.Makes.All {
				dst = g.appendIfLegal(dst, play.Play{
					Action: play.Activate, Object: ref, Ability: slices.Index(def.Activated, def.Mana), Color: color,
				})
			}
		}
	}
	return dst
}

func (g *Game) appendCasts(dst []play.Play, o *state.Object) []play.Play {
	def := g.s.Def(o)
	if def.Def.Is(card.Lands) {
		return g.appendIfLegal(dst, play.Play{Action: play.PlayLand, Object: o.Ref})
	}
	cast := play.Play{Action: play.Cast, Object: o.Ref}
	dst = g.appendWaysToCast(dst, cast, def)
	if def.Adventure != 0 {
		cast.Adventure = true
		dst = g.appendWaysToCast(dst, cast, g.s.Catalog.Cards[def.Adventure])
	}
	return dst
}

func (g *Game) appendWaysToCast(dst []play.Play, cast play.Play, def *program.Card) []play.Play {
	for mode := range max(len(def.Modes), 1) {
		cast.Mode = mode
		dst = g.appendIfLegal(dst, cast)
		if def.Alternative != nil {
			alternative := cast
			alternative.Alternative = true
			dst = g.appendIfLegal(dst, alternative)
		}
		if def.Kicker != nil {
			kicked := cast
			kicked.Kicked = true
			dst = g.appendIfLegal(dst, kicked)
		}
	}
	return dst
}

func (g *Game) appendPlaysOf(dst []play.Play, o *state.Object) []play.Play {
	def := g.s.Def(o)
	if def.CastableFrom(o.Zone) {
		dst = g.appendCasts(dst, o)
	}
	for i, a := range def.Activated {
		if a != def.Mana && a.Def.Zone == o.Zone {
			dst = g.appendIfLegal(dst, play.Play{Action: play.Activate, Object: o.Ref, Ability: i})
		}
	}
	return dst
}

func (g *Game) appendIfLegal(dst []play.Play, p play.Play) []play.Play {
	if g.examine(p, &g.trial).refused() {
		return dst
	}
	return append(dst, p)
}
