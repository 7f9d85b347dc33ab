package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addPlainWords adds the words that only restatements say.
func (g *english) addPlainWords(core *grammar.Phrase[effect]) {
	// All decide before any of them does what is offered.
	offers := table(map[string]string{"accept": "accept the offer", "offer a card": "let its caster draw a card instead"})
	rule1(g.action, "_", offers, func(s *scope, offer string) ir.Effect {
		who, at := s.one(), s.site()
		all := s.want(at)
		s.introduce(referent{site: at, class: players, deed: "accepted", quiet: true})
		return ir.Action{Keyword: ir.TagNamed(offer), Do: gathering(all, who)}
	})
	accepted := func(s *scope) ir.Predicate { return ir.Related{How: ir.Is, To: s.nameAll(s.thisWay("accepted"))} }
	grammar.Words(g.modifier, "who accepted", modifier{of: players, test: accepted})
	grammar.Words(g.modifier, "who turned it down", modifier{of: players, test: func(s *scope) ir.Predicate {
		return not(accepted(s))
	}})
	rule0(g.statement, "you may pay {x} , where x is less than or equal to the amount of life you gained",
		func(s *scope) ir.Effect {
			s.require(s.triggeredBy(ir.GainsLife) && s.depth == 0, "which life")
			offer, _ := s.pay([]cost{func(s *scope) ir.Cost { return s.manaCost(mana.Cost{X: 1}) }}, nil).(ir.Pay)
			offer.MostX = ir.EventAmount
			return offer
		})
	rule2(g.action, "put _ into its owner 's library just beneath the top _ cards of that library", g.single, g.number,
		func(s *scope, what group, n amount) ir.Effect {
			return s.move("returned", what, func(s *scope) ir.Move { return ir.Move{To: card.Library, Beneath: n(s)} })
		})
	rule3(g.quantity, "either _ , if _ , or else _ ,", g.number, g.condition, g.number,
		func(s *scope, then amount, holds condition, otherwise amount) ir.Amount {
			return ir.Either{Then: then(s), If: holds(s), Else: otherwise(s)}
		})
	rule0(g.each, "attacker of this turn", func(*scope) ir.Amount { // those that have gone too
		return ir.Happened{Event: ir.Pattern{Kind: ir.Attacks}, Distinct: true}
	})
	rule2(core, "once for each _ , _", g.each, core, func(s *scope, n amount, do effect) ir.Effect {
		return ir.Repeat{Times: n(s), Do: do(s)}
	})
	rule2(core, "note _ ; _", g.quantity, core, func(s *scope, n amount, do effect) ir.Effect {
		note := ir.Let{As: s.variable(), Value: n(s)}
		s.notedNumber = note.As
		return ir.Sequence(note, do(s))
	})
	rule0(g.quantity, "the noted number", func(s *scope) ir.Amount {
		s.require(s.notedNumber != 0, "no number was noted")
		return ir.Value(s.notedNumber)
	})
	rule2(core, "do this again and again : _ ; but stop unless _", core, g.condition,
		func(s *scope, do effect, again condition) ir.Effect {
			return ir.Repeat{Times: ir.N(maxNumber), Do: do(s), While: again(s)}
		})
	rule1(core, "whenever a card is drawn this way , _", core, func(s *scope, do effect) ir.Effect {
		var drawn ir.Sum
		for _, m := range s.mentions {
			if m.deed == "drawn" {
				drawn = append(drawn, ir.Count{Of: s.nameAll(m.referent)})
			}
		}
		s.require(drawn != nil, "nothing was drawn")
		return ir.Repeat{Times: drawn, Do: s.later(func(s *scope) ir.Effect {
			e := do(s)
			return ir.Reflex{Body: ir.Body{Targets: s.targets, Do: e}}
		})}
	})
	rule1(g.action, "choose an opponent , if possible one who _", g.playerClaim, func(s *scope, says claim) ir.Effect {
		fits := ir.Such{That: says(s, ir.Candidate)}
		none := ir.Such{That: unless(ir.Exists{Of: ir.Among{Of: ir.EachOpponent, Where: fits}})}
		k := &kind{class: players, number: singular, players: []predicate{always(ir.And{ir.AnOpponent, ir.Or{fits, none}})}}
		return s.choose(group{how: some, kind: k, number: singular})
	})
	grammar.Words(g.definite, "both of the cards that were chosen", definitely(cards, plural, func(s *scope) *referent {
		var all ir.Union
		for _, m := range s.mentions {
			if m.deed == "chosen" && m.class == cards {
				all = append(all, s.nameAll(m.referent))
			}
		}
		s.require(len(all) == 2, "which two cards")
		return &referent{sel: all, class: cards, zone: card.Gone, plural: true, depth: s.depth}
	}))
	// An ability that is given to a token cannot see the variables of the one that gave it.
	rule1(g.behavior, "remembers _", g.definite, func(s *scope, what group) ir.Effect {
		return ir.Note{Who: ir.You, Choice: ir.AnObject, Of: s.all(what), On: s.who()}
	})
	grammar.Words(g.definite, "the remembered card", definitely(cards, singular, func(s *scope) *referent {
		s.require(s.granting, "what remembers it")
		return &referent{sel: ir.ChosenObject, class: cards, zone: card.Exiled, depth: s.depth}
	}))
	grammar.Words(g.modifier, "exiled in an earlier round", modifier{of: cards, among: func(s *scope) *referent {
		earlier := ir.Among{Of: ir.Linked, Where: not(ir.Related{How: ir.Is, To: s.nameAll(s.thisWay("exiled"))})}
		return &referent{sel: earlier, class: cards, zone: card.Exiled, plural: true, depth: s.depth}
	}})
	// All choose before any card is seen (101.4).
	rule1(g.statement, "each player chooses whether to take part . those who do discard their hands and draw _ cards",
		g.number, func(s *scope, n amount) ir.Effect {
			each, willing := s.variable(), s.variable()
			join := gathering(willing, each)
			ask := ir.May{Who: each, Do: ir.Action{Keyword: ir.TagNamed("discard your hand and draw a new one"), Do: join}}
			hands := ir.Every(card.Hand, ir.Related{How: ir.OwnedBy, To: willing})
			return ir.Seq{
				ir.ForEach{Of: ir.EachPlayer, As: each, Do: ask},
				ir.Move{What: hands, To: card.Graveyard, Cause: play.ByDiscarding},
				ir.Draw{Who: willing, N: n(s)},
			}
		})
}
