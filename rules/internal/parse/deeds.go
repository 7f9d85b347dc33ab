package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addDeedModifiers adds what describes a thing by what a spell or ability has done with it.
func (g *english) addDeedModifiers(plain *grammar.Phrase[predicate]) {
	grammar.Rule2(g.modifier, "_ controlled that was|were _ this way", only(g.players, group.isDefinite), deeds(),
		func(who group, did deed) modifier {
			return modifier{
				of:    permanents,
				rank:  trailer,
				among: func(s *scope) *referent { return s.thisWay(did) },
				test:  func(s *scope) ir.Predicate { return s.related(ir.ControlledBy, who) },
			}
		})
	grammar.Rule2(g.modifier, "who controlled a _ that was _ this way", g.kind, deeds(), func(k *kind, did deed) modifier {
		return modifier{of: players, test: func(s *scope) ir.Predicate {
			gone := ir.Among{Of: s.nameAll(s.thisWay(did)), Where: s.objectTest(k)}
			return ir.Related{How: ir.Is, To: ir.ControllerOf{Of: gone}}
		}}
	})
	grammar.Words(g.modifier, "that weren't put onto the battlefield [this way]",
		modifier{of: cards, rank: trailer, test: (*scope).notFielded})
	fixed(plain, "created with ~", ir.Predicate(ir.Related{How: ir.CreatedBy, To: ir.This}))
	// The history has a permanent as it was before it left, and any other card as it arrived.
	buried := ir.Happened{Event: ir.Pattern{
		Kind: ir.Moves, To: ir.In(card.Graveyard), Object: ir.Or{isCandidate, ir.Related{How: ir.Became, To: ir.Candidate}},
	}}
	grammar.Words(g.modifier, "that was|were put there [from anywhere] this turn", modifier{
		of: cards, rank: trailer, test: always(ir.Both(ir.InZone(ir.In(card.Graveyard)), ever(buried))),
	})
	fixed(plain, "without mana abilities", not(ir.MakesMana))
	fixed(g.each, "1 life you gained this turn",
		ir.Amount(ir.Happened{Event: ir.Pattern{Kind: ir.GainsLife, Player: ir.Yourself}, Sum: true}))

	drawn := ir.Happened{Event: ir.Pattern{Kind: ir.Draws, Object: isCandidate}}
	grammar.Words(g.modifier, "drawn this turn",
		modifier{of: cards, rank: trailer, test: always(ever(drawn))})
	rule1(plain, "with a different name than _", g.definite, func(s *scope, other group) ir.Predicate {
		return not(s.related(ir.SharesName, other.loosely()))
	})
	grammar.Words(g.modifier, "with one or more targets", modifier{of: spells, test: func(s *scope) ir.Predicate {
		s.require(s.tally != nil && !s.tally.past, "whose targets")
		s.thatMuch = known(ir.Total{Stat: ir.TargetCount, Of: ir.EventObject})
		return ever(candidates(ir.TargetCount))
	}})
	grammar.Words(g.definite, "the rest of the revealed cards", definitely(cards, plural, (*scope).theRest))
	rule1(plain, "that were blocked by _ this combat", g.definite, func(s *scope, by group) ir.Predicate {
		blocked := ir.Pattern{Kind: ir.IsBlockedBy, Object: isCandidate, Other: s.test(by)}
		return ever(ir.Happened{Event: blocked, Combat: true})
	})
	g.addParities(plain)
	// This is about the branch before it, and so stands outside that.
	rule0(g.condition, "you didn't create a token this way", func(s *scope) ir.Condition {
		leansOn, bornIn := s.leansOn, s.bornIn
		made := s.nameAll(s.thisWay("created"))
		s.leansOn, s.bornIn = leansOn, bornIn
		return unless(ir.Exists{Of: made})
	})
}

func (s *scope) notFielded() ir.Predicate {
	put := s.recall(func(m mention) bool { return m.quiet && m.sentTo == ir.In(card.Battlefield) })
	if put == nil {
		s.refuse("nothing was put there")
		return nil
	}
	return not(ir.Related{How: ir.Is, To: s.nameAll(put)})
}
