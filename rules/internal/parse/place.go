package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file has the words for zones, and for whose they are.

// place is a zone, and whose it is.
type place struct {
	zones  ir.Zones
	whose  *group // nil is anybody's
	single bool   // "a single graveyard"
	each   bool   // "each graveyard"
	anyOf  bool   // its zones are joined by "and/or"
}

// zone is the one zone of a place, or Gone.
func (p *place) zone() card.Zone {
	for z := range card.Command + 1 {
		if p.zones == ir.In(z) {
			return z
		}
	}
	return card.Gone
}

// owned admits the cards of a place's owners.
func (s *scope) owned(p *place) ir.Predicate {
	if p == nil || p.whose == nil {
		return nil
	}
	s.require(p.whose.class()&players != 0, "only players have zones")
	return s.related(ir.OwnedBy, *p.whose)
}

func at(zones ...card.Zone) place { return place{zones: ir.In(zones...)} }

// yours is a zone of yours.
func yours(zone card.Zone) *place {
	return &place{zones: ir.In(zone), whose: new(role(ir.You, plural))}
}

func (g *english) addPlaces() {
	zones := table(map[string]card.Zone{
		"graveyard(s)": card.Graveyard, "hand(s)": card.Hand, "library|libraries": card.Library,
	})
	grammar.Rule2(g.place, "_ _", g.whose, list(zones, "or|and"), func(whose group, in []card.Zone) place {
		return place{zones: ir.In(in...), whose: &whose}
	})
	grammar.Rule2(g.place, "_ _", g.whose, series(zones, "and/or"), func(whose group, in []card.Zone) place {
		return place{zones: ir.In(in...), whose: &whose, anyOf: true}
	})
	grammar.Rule2(g.place, "your _ and/or your _", zones, zones, func(a, b card.Zone) place {
		return place{zones: ir.In(a, b), whose: new(role(ir.You, plural)), anyOf: true}
	})
	grammar.Words(g.place, "a|any graveyard", place{zones: ir.In(card.Graveyard)})
	grammar.Words(g.place, "[all] graveyards", place{zones: ir.In(card.Graveyard)})
	grammar.Words(g.place, "each graveyard", place{zones: ir.In(card.Graveyard), each: true})
	grammar.Words(g.place, "a single graveyard", place{zones: ir.In(card.Graveyard), single: true})
	grammar.Words(g.place, "a library", place{zones: ir.In(card.Library)})
	grammar.Words(g.place, "exile and in your graveyard",
		place{zones: ir.In(card.Exiled, card.Graveyard), whose: new(role(ir.You, plural))})
	grammar.Words(g.place, "exile", place{zones: ir.In(card.Exiled)})
}
