package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// means is what a seat has to play with. It stays true until one of the seat's
// cards moves, and lets Plays dismiss most priority windows without examining a card.
type means struct {
	known   bool
	cards   []playable // from the hand, the battlefield and the graveyard, in that order
	lowest  int32      // of their thresholds at instant speed
	sources []manaSource
}

// playable is a card with the least mana that could play or use it.
type playable struct {
	ref play.Ref
	program.Threshold
}

// manaSource is a permanent with a mana ability, and the most that it could make.
type manaSource struct {
	ref  play.Ref
	most int32
}

// plenty stands for an amount of mana that would take too long to work out. It is less than program.Never.
const plenty = 1 << 30

func (g *Game) meansOf(seat play.Seat) *means {
	m := &g.means[seat]
	if !m.known {
		g.listMeans(seat, m)
	}
	return m
}

func (g *Game) listMeans(seat play.Seat, m *means) {
	s := &g.s
	m.known, m.cards, m.sources = true, m.cards[:0], m.sources[:0]
	m.lowest = program.Never
	discount := g.mostDiscount(seat)
	for _, ref := range s.Zones[seat].Hand {
		m.add(ref, s.Def(s.At(ref)).Thresholds[card.Hand], discount)
	}
	for _, ref := range s.Battlefield {
		if o := s.At(ref); o.Controller == seat {
			def := s.Def(o)
			if m.add(ref, def.Thresholds[card.Battlefield], 0); def.Mana != nil {
				m.sources = append(m.sources, manaSource{ref, mostMana(def)})
			}
		}
	}
	for _, ref := range s.Zones[seat].Graveyard {
		m.add(ref, s.Def(s.At(ref)).Thresholds[card.Graveyard], discount)
	}
}

func (m *means) add(ref play.Ref, t program.Threshold, discount int32) {
	if t.AnySpeed != program.Never {
		t.AnySpeed -= discount
		t.InstantSpeed -= discount
		m.cards = append(m.cards, playable{ref, t})
		m.lowest = min(m.lowest, t.InstantSpeed)
	}
}

func (g *Game) mostDiscount(seat play.Seat) (discount int32) {
	for _, ref := range g.s.Discounters {
		if o := g.s.At(ref); o.Controller == seat {
			for _, a := range g.s.Def(o).Discounts {
				discount += int32(a.Def.Discount)
			}
		}
	}
	return discount
}

func mostMana(def *program.Card) int32 {
	if amount := &def.Mana.Code[0].Amount; amount.Kind == card.Fixed {
		return int32(amount.N)
	}
	return plenty
}

// manaCeiling is at least as much as all the mana that a seat could get.
func (g *Game) manaCeiling(seat play.Seat, m *means) int32 {
	total := g.s.Players[seat].Pool.Total()
	for _, source := range m.sources {
		if !g.s.At(source.ref).Is(state.Tapped) {
			total += int(source.most)
		}
	}
	return int32(min(total, plenty))
}

// forgetDecision drops what was worked out for the pending decision.
func (g *Game) forgetDecision() { g.bank.known, g.bank.planned, g.sheet.known = false, false, false }

// forgetEverything drops all that was worked out from the state.
func (g *Game) forgetEverything() {
	g.forgetDecision()
	for seat := range g.means {
		g.means[seat].known = false
	}
}
