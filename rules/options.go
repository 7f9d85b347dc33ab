package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addChoices adds the options of a question with one set to pick from, and returns how many to pick.
func (g *Game) addChoices() (least, most int) {
	s, sh := &g.s, &g.sheet
	seat, item := s.Asked.Seat, &s.Frame.Item
	least, most = unlimited, unlimited
	switch s.Asked.Question {
	case play.PutBack, play.Discard:
		sh.options = append(sh.options, s.Zones[seat].Hand...)
		least = g.cardsToGiveUp(seat)
		most = least
	case play.Sacrifice:
		sh.addIf(s.Battlefield, func(ref play.Ref) bool { return g.canSacrifice(item, &g.instruction().Object.Filter, seat, ref) })
		least = s.Amount(item, &g.instruction().Amount)
		most = least
	case play.KeepLegend:
		sh.addIf(s.Battlefield, func(ref play.Ref) bool { return g.sameLegend(ref, s.Asked.About) })
		return 1, 1
	case play.ChooseOpponent:
		sh.addPlayers(s.Opponents(seat))
		return 1, 1
	case play.Search, play.TakeCards:
		in := g.instruction()
		sh.addIf(g.inView(), func(ref play.Ref) bool { return s.Admits(item, &in.Object.Filter, s.At(ref)) })
		if in.Def.Verb == card.Digs && in.Def.Taking != card.TakeUpToOne || in.Def.Verb == card.Searches && in.Object.Filter.AdmitsAll() {
			return 1, 1
		}
		return 0, 1 // a search of a hidden zone for a kind of card may fail to find (701.23b)
	case play.ChooseOne:
		sh.options = s.Select(sh.options, item, &g.instruction().Object)
		return 1, 1
	case play.ChooseBearer:
		sh.addIf(s.Battlefield, func(ref play.Ref) bool { return s.At(ref).Controller == seat && s.At(ref).IsCreature() })
		return 1, 1
	case play.ChooseHost:
		fits := func(ref play.Ref) bool { return g.canAttach(s.At(s.Asked.About), ref) }
		sh.addPlayers(s.Alive)
		sh.options = slices.DeleteFunc(sh.options, func(ref play.Ref) bool { return !fits(ref) })
		sh.addIf(s.Battlefield, fits)
		return 1, 1
	case play.OrderPrevention:
		sh.options, _ = g.appendThreats(sh.options, s.Asked.About)
	case play.SplitPiles, play.Scry:
		sh.options, least = append(sh.options, g.inView()...), 0
	case play.OrderTop, play.OrderBottom:
		sh.options = append(sh.options, g.inView()...)
	case play.AttachAny:
		in := g.instruction()
		host := s.One(item, &in.Object)
		sh.addIf(s.Battlefield, func(ref play.Ref) bool {
			return s.Names(item, &in.Subject, ref) && s.At(ref).AttachedTo != host && g.canAttach(s.At(ref), host)
		})
		least = 0
	case play.OrderTriggers:
		for _, trigger := range g.nextTriggers() {
			sh.options = append(sh.options, trigger.Ref)
		}
	case play.OrderBlockers:
		sh.options = g.appendBlockers(sh.options, s.Asked.About)
	}
	return least, most
}

func (g *Game) cardsToGiveUp(seat play.Seat) int {
	switch g.s.Task {
	case state.TakeMulligans:
		return g.cardsToPutBack(seat)
	case state.CleanUp:
		return len(g.s.Zones[seat].Hand) - handSize
	default:
		return g.s.Amount(&g.s.Frame.Item, &g.instruction().Amount)
	}
}
