package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// playIndex is what a seat has to play with. It lets Plays dismiss most priority windows without examining a card.
type playIndex struct {
	known   ir.Zones                    // a zone's part stays true until one of the seat's cards there changes
	cards   [card.Exiled + 1][]playable // by zone
	lowest  [card.Exiled + 1]int32      // of those cards' thresholds at instant speed
	sources []manaSource

	responses []play.Play // its plays at instant speed, while the game's responsesKnown says so
}

// playZones are where cards are played or used from, in the order in which plays are listed.
var playZones = [...]card.Zone{card.Hand, card.Battlefield, card.Graveyard, card.Exiled}

const allPlayZones ir.Zones = 1<<card.Hand | 1<<card.Battlefield | 1<<card.Graveyard | 1<<card.Exiled

// playable is a card with the least mana that could play or use it.
type playable struct {
	ref play.Ref
	program.Threshold
}

// manaSource is a permanent with a mana ability, and the most that it could make.
type manaSource struct {
	ref   play.Ref
	most  int32
	plain bool
	land  mana.Colors // what it makes, if it is a land that makes one mana
}

func (g *Game) indexOf(seat play.Seat) *playIndex {
	index := &g.indexes[seat]
	if index.known != allPlayZones || g.s.Unusual && g.unusualFor != seat.Set() {
		g.updateIndex(seat, index)
	}
	return index
}

// updateIndex keeps what it finds only for the pending decision, if cards can do more than their text says.
func (g *Game) updateIndex(seat play.Seat, index *playIndex) {
	s := &g.s
	if s.Unusual {
		g.forgetUnusual()
		index.known, g.unusualFor = 0, seat.Set()
	}
	for _, zone := range playZones {
		if index.known.Has(zone) {
			continue
		}
		index.cards[zone], index.lowest[zone] = index.cards[zone][:0], program.Never
		if zone == card.Battlefield {
			index.sources = index.sources[:0]
		}
		for _, ref := range *s.List(seat, zone) {
			if o := s.At(ref); o.Controller == seat {
				g.addToIndex(index, o, seat)
			}
		}
		if zone >= card.Graveyard && (s.Lent || g.hasLeave(seat)) {
			g.addLent(index, seat, zone)
		}
	}
	index.known = allPlayZones
}

// addLent adds the cards of other players that a seat has been allowed to play.
func (g *Game) addLent(index *playIndex, seat play.Seat, zone card.Zone) {
	byRule := zone == card.Exiled && g.hasLeave(seat) || g.s.Binds(seat, ir.CastsOnTerms)
	for other := range (g.s.Alive &^ seat.Set()).All {
		for _, ref := range *g.s.List(other, zone) {
			if o := g.s.At(ref); o.Permit.Until != play.NoPermit && o.Permit.Seat == seat || byRule {
				g.addToIndex(index, o, seat)
			}
		}
	}
}

func (g *Game) addToIndex(index *playIndex, o *state.Object, seat play.Seat) {
	s, def := &g.s, g.s.Def(o)
	t := def.Thresholds[o.Zone]
	switch {
	case o.Permit.Until != play.NoPermit && o.Permit.Seat == seat:
		t = def.Thresholds[card.Hand]
		if o.Permit.Terms != 0 || o.Permit.Way != ir.NoTag || s.Unusual {
			t = program.Threshold{}
		}
		t.Plain = nil
	case s.Unusual && (o.Zone != card.Battlefield || o.Now.Status&program.Granted != 0 || o.Is(state.FaceDown)):
		t = program.Threshold{}
	}
	if t.AnySpeed != program.Never {
		index.cards[o.Zone], index.lowest[o.Zone] = append(index.cards[o.Zone], playable{o.Ref, t}), min(index.lowest[o.Zone], t.InstantSpeed)
	}
	switch {
	case o.Zone != card.Battlefield:
	case g.isPlain(o):
		source := manaSource{ref: o.Ref, most: def.Source.Most, plain: true}
		if def.Source.Tier == mana.Land && source.most == 1 {
			source.land = def.Source.Makes
		}
		index.sources = append(index.sources, source)
	case def.Source.Any || o.Now.Subtypes.Basics != 0 || o.Now.Status&program.Granted != 0:
		most := def.Source.Most
		if s.Unusual {
			most = program.Plenty
		}
		index.sources = append(index.sources, manaSource{ref: o.Ref, most: most})
	}
}

// addPlaysOf notes an object that has just arrived in its zone.
func (g *Game) addPlaysOf(o *state.Object) {
	if index := &g.indexes[o.Controller]; index.known.Has(o.Zone) {
		if o.Card != o.Now.Card || g.s.Unusual {
			index.known = 0
		} else {
			g.addToIndex(index, o, o.Controller)
		}
	}
}

// dropPlaysOf takes out an object that is leaving its zone.
func (g *Game) dropPlaysOf(o *state.Object) {
	index := &g.indexes[o.Controller]
	if !index.known.Has(o.Zone) || o.Permit.Until != play.NoPermit {
		g.forgetPlaysOf(o)
		return
	}
	kept, lowest := index.cards[o.Zone][:0], int32(program.Never)
	for _, c := range index.cards[o.Zone] {
		if c.ref != o.Ref {
			kept, lowest = append(kept, c), min(lowest, c.InstantSpeed)
		}
	}
	index.cards[o.Zone], index.lowest[o.Zone] = kept, lowest
	if o.Zone == card.Battlefield {
		index.sources = slices.DeleteFunc(index.sources, func(source manaSource) bool { return source.ref == o.Ref })
	}
}

// forgetPlaysOf drops what is known of the zone that an object is in, as it changes.
func (g *Game) forgetPlaysOf(o *state.Object) {
	g.indexes[o.Controller].known &^= 1 << o.Zone
	if o.Permit.Until != play.NoPermit {
		g.indexes[o.Permit.Seat].known &^= 1 << o.Zone
	}
}

// manaCeiling is at least as much as all the mana that a seat could get or be let off.
func (g *Game) manaCeiling(seat play.Seat, index *playIndex) int32 {
	total := g.s.Players[seat].Pool.Total() + int(g.s.MostOff)
	objects := g.s.Objects
	for _, source := range index.sources {
		if !source.plain || !objects[source.ref.ID()].Is(state.Tapped) {
			total += int(source.most)
		}
	}
	return int32(min(total, program.Plenty))
}

// forgetDecision drops what was worked out for the pending decision.
func (g *Game) forgetDecision() {
	g.bank.known, g.menu.known, g.listedPlain = false, false, g.listedPlain[:0]
	if g.unusualFor != 0 {
		g.forgetUnusual()
	}
}

func (g *Game) forgetUnusual() {
	for seat := range g.unusualFor.All {
		g.indexes[seat].known = 0
	}
	g.unusualFor = 0
}

// forgetEverything drops all that was worked out from the state.
func (g *Game) forgetEverything() {
	g.forgetDecision()
	g.responsesKnown = 0
	for seat := range g.indexes {
		g.indexes[seat].known = 0
	}
}
