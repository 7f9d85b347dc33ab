package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// means is what a seat has to play with. It lets Plays dismiss most priority
// windows without examining a card.
type means struct {
	known    zones                       // a zone's part stays true until one of the seat's cards leaves it
	cards    [card.Exiled + 1][]playable // by zone
	lowest   [card.Exiled + 1]int32      // of those cards' thresholds at instant speed
	sources  []manaSource
	discount int // the most that any play could get
}

// playZones are where cards are played or used from, in the order in which plays are listed.
var playZones = [...]card.Zone{card.Hand, card.Battlefield, card.Graveyard, card.Exiled}

// zones is a set of zones.
type zones uint8

const allPlayZones zones = 1<<card.Hand | 1<<card.Battlefield | 1<<card.Graveyard | 1<<card.Exiled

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

func (g *Game) meansOf(seat play.Seat) *means {
	m := &g.means[seat]
	if m.known != allPlayZones {
		g.updateMeans(seat, m)
	}
	return m
}

func (g *Game) updateMeans(seat play.Seat, m *means) {
	s := &g.s
	for _, zone := range playZones {
		if m.known&(1<<zone) != 0 {
			continue
		}
		m.cards[zone], m.lowest[zone] = m.cards[zone][:0], program.Never
		if zone == card.Battlefield {
			m.sources, m.discount = m.sources[:0], 0
		}
		for _, ref := range *s.List(seat, zone) {
			if o := s.At(ref); o.Controller == seat {
				m.add(o, s.Def(o))
			}
		}
	}
	m.known = allPlayZones
}

// addToMeans notes an object that has just arrived in its zone.
func (g *Game) addToMeans(o *state.Object) {
	if m := &g.means[o.Controller]; m.known&(1<<o.Zone) != 0 {
		m.add(o, g.s.Def(o))
	}
}

func (m *means) add(o *state.Object, def *program.Card) {
	if t := def.Thresholds[o.Zone]; t.AnySpeed != program.Never && (o.Zone != card.Exiled || o.Permit != play.NoPermit) {
		m.cards[o.Zone], m.lowest[o.Zone] = append(m.cards[o.Zone], playable{o.Ref, t}), min(m.lowest[o.Zone], t.InstantSpeed)
	}
	if o.Zone != card.Battlefield {
		return
	}
	if def.Mana != nil {
		m.sources = append(m.sources, manaSource{o.Ref, def.MostMana})
	}
	for _, a := range def.Discounts {
		m.discount += a.Def.Discount
	}
	for _, a := range def.Rebates {
		m.discount += a.Def.Discount
	}
}

// manaCeiling is at least as much as all the mana that a seat could get or be let off.
func (g *Game) manaCeiling(seat play.Seat, m *means) int32 {
	total := g.s.Players[seat].Pool.Total() + m.discount
	for _, source := range m.sources {
		if !g.s.At(source.ref).Is(state.Tapped) {
			total += int(source.most)
		}
	}
	return int32(min(total, program.Plenty))
}

// forgetDecision drops what was worked out for the pending decision.
func (g *Game) forgetDecision() { g.bank.known, g.sheet.known = false, false }

// forgetEverything drops all that was worked out from the state.
func (g *Game) forgetEverything() {
	g.forgetDecision()
	for seat := range g.means {
		g.means[seat].known = 0
	}
}
