package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addOutcomes adds the events that spells and abilities bring about: fights, losses and destruction.
func (g *english) addOutcomes() {
	happens(g.happening, "fight(s)", func(s *scope, who group) ir.Pattern {
		return ir.Pattern{Kind: ir.Performs, Tag: ir.Fought, Object: s.thingIn(who)}
	})
	happens(g.happening, "loses the game", func(s *scope, who group) ir.Pattern {
		s.require(!s.tally.past, "a player who has left")
		return ir.Pattern{Kind: ir.Performs, Tag: ir.LostTheGame, Player: s.playerIn(who)}
	})
	happens(g.happening, "leave(s) the battlefield without dying", func(s *scope, what group) ir.Pattern {
		return s.moving(what, at(card.Battlefield), at(card.Hand, card.Library, card.Exiled, card.Command))
	})
	rule2(g.event, "a|an _ is removed from _", g.counter, g.definite, func(s *scope, kind ir.Counter, from group) []ir.Pattern {
		return one(ir.Pattern{Kind: ir.RemovesCounters, Counter: kind, Object: s.thingIn(from), Group: ir.EachUnit})
	})
	rule0(g.quantity, "the amount of life you gained", func(s *scope) ir.Amount {
		s.require(s.triggeredBy(ir.GainsLife) && same(s.trigger[0].Player, ir.Yourself), "which life")
		return s.thatMany()
	})
	rule1(g.event, "the final chapter ability of _ resolves", g.single, func(s *scope, saga group) []ir.Pattern {
		return one(ir.Pattern{Kind: ir.Performs, Tag: ir.FinishedSaga, Object: s.thingIn(saga)})
	})
	rule2(g.event, "a spell or ability _ controls destroys _", g.players, g.single, (*scope).destroying)
	rule2(g.condition, "_ was destroyed this turn by a spell or ability _ controlled", g.single, g.players,
		func(s *scope, what, who group) ir.Condition {
			n, atLeast := s.past(func(s *scope) []ir.Pattern { return s.destroying(who, what) }, false)
			return ir.Compare{A: n, Is: ir.AtLeast, B: atLeast}
		})
}

func (s *scope) destroying(who, what group) []ir.Pattern {
	destroyer, _ := s.part(who, ir.EventOther, card.Battlefield)
	p := s.moving(what, at(card.Battlefield), place{})
	p.Other, p.Causes = destroyer, ir.By(destroyed)
	return one(p)
}

// eachCounterPut reads "a +1/+1 counter is put on", which happens once for each counter.
func (s *scope) eachCounterPut(kind ir.Counter, on group) []ir.Pattern {
	s.require(!on.extent.orMore && !s.tally.past, "once for what")
	p := s.countersPut(kind, on)
	p.Group, s.thatMuch = ir.EachUnit, nil
	return one(p)
}
