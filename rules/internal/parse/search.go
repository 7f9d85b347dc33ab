package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

func (g *english) addSearches() {
	rule2(g.action, "search(es) _ for _", g.place, g.group, (*scope).search)
	rule0(g.condition, "you|they search(ed) your|their library this way", func(s *scope) ir.Condition {
		return nonzero(s.amountOf("searched"))
	})
}

func (s *scope) search(in place, what group) ir.Effect {
	if !in.zones.Has(card.Library) || in.whose == nil || in.whose.how == some {
		s.refuse("what is searched")
		return nil
	}
	if in.whose.how == targeted {
		in.whose = new(selected(s.all(*in.whose), players))
	}
	if what.how == alternatives {
		what, _ = mergedChoice(what)
	}
	parts := []group{what}
	if what.how == joined {
		parts = what.parts
	}
	var found ir.Union
	var steps []ir.Effect
	searched := s.introduce(referent{site: s.site(), deed: "searched", quiet: true})
	if v := s.variables[searched.site]; v != 0 {
		steps = append(steps, ir.Let{As: v, Value: ir.N(1)})
	}
	if in.zones.Has(card.Hand) && !same(s.owned(&in), ir.YouOwn) {
		s.require(!in.anyOf, "a search that may leave out a hand")
		steps = append(steps, ir.Look{Who: s.who(), What: ir.Every(card.Hand, s.owned(&in))})
	}
	for _, part := range parts {
		all := part.how == every && len(parts) == 1 && !in.anyOf
		if all {
			part.how, part.extent = some, extent{min: constant(0), max: constant(ir.Many)}
		}
		if part.how != some || part.kind.class != cards || part.kind.place != nil || part.kind.among != nil {
			s.refuse("what is searched for")
			return nil
		}
		targets := len(s.targets)
		described := s.objectTest(part.kind) != nil || part.isMatched()
		s.targets = s.targets[:targets] // the choice names them again
		r := s.choice(part.narrowed(func(k *kind) { k.place = &in }))
		chosen := r.sel.(ir.Chosen)
		chosen.Search, chosen.MayFail = true, described
		if len(found) > 0 {
			chosen.From = ir.Among{Of: chosen.From, Where: not(ir.Related{How: ir.Is, To: slices.Clone(found)})}
		}
		v := s.variable()
		r.sel, r.site, r.zone = v, 0, card.Library
		found, steps = append(found, v), append(steps, ir.Let{As: v, Be: chosen})
		switch among, _ := chosen.From.(ir.All); {
		case in.anyOf:
			s.require(len(parts) == 1, "what is searched for")
			steps = []ir.Effect{s.orNotTheLibrary(ir.Sequence(steps...), v, chosen)}
		case all && in.zones.Has(card.Graveyard): // where none can be missed (701.23b)
			hidden, public := among, among
			hidden.Zones, public.Zones = among.Zones&^ir.In(card.Graveyard), ir.In(card.Graveyard)
			chosen.From = hidden
			steps[len(steps)-1] = ir.Seq{ir.Let{As: v, Be: chosen}, gathering(v, public)}
		}
	}
	if s.subject().several() {
		s.one() // each searches in turn: see inTurn
	}
	if len(parts) > 1 {
		s.introduce(referent{sel: found, class: cards, zone: card.Library, plural: true})
	}
	return ir.Sequence(steps...)
}

// orNotTheLibrary reads "library and/or graveyard": the searcher may leave the library out, and so unshuffled.
func (s *scope) orNotTheLibrary(search ir.Effect, found ir.Var, chosen ir.Chosen) ir.Effect {
	among, _ := chosen.From.(ir.All)
	among.Zones &^= ir.In(card.Library)
	chosen.From, chosen.Search, chosen.MayFail = among, false, false
	if among.Zones.Has(card.Hand) {
		chosen.Min = ir.N(0)
	}
	return ir.May{
		Who:  s.one(),
		Do:   ir.Action{Keyword: ir.TagNamed("search the library too"), Do: search},
		Else: ir.Let{As: found, Be: chosen},
	}
}
