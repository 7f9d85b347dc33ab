package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
)

// likeness is how a permanent that enters as a copy differs from its original.
type likeness struct {
	counters []func(*scope) ir.CopyCounters
	except   changes
	onlyIf   ir.Condition // of the exceptions, or nil
}

// addEnteringCopies adds the permanents that enter as copies (707.5). Entry is the event of their entering.
func (g *english) addEnteringCopies(entry event) {
	choosing := func(s *scope, of group, become func(original ir.Var) ir.Effect) ir.Grant {
		return has(s.replacement(entry, func(s *scope) ir.Effect {
			original := s.variable()
			chosen := ir.Chosen{By: ir.You, From: s.anyOf(of), Min: ir.N(0)}
			return ir.Sequence(ir.Let{As: original, Be: chosen}, become(original))
		}))
	}
	rule3(g.replacement, "you may have ~ enter _ as a copy of _ _", saying("tapped"), g.anyOne(),
		optional(", except _", g.likenesses()), func(s *scope, tapped bool, of group, like likeness) ir.Grant {
			return choosing(s, of, func(original ir.Var) ir.Effect {
				var e ir.Effect = ir.ArriveAsCopy{Of: original, Counters: runAll(s, like.counters), Except: runIf(s, like.except)}
				if like.onlyIf != nil {
					e = ir.If{Holds: like.onlyIf, Then: e, Else: ir.ArriveAsCopy{Of: original}}
				}
				if tapped {
					return ir.Seq{e, ir.If{Holds: ir.Exists{Of: original}, Then: ir.Arrive{Arrival: ir.Arrival{Tapped: true}}}}
				}
				return e
			})
		})
	rule2(g.replacement, "as ~ enters , you may have it become a copy of _ until end of turn _", g.anyOne(),
		optional(", except _", g.exceptions(false)), func(s *scope, of group, except changes) ir.Grant {
			return choosing(s, of, func(original ir.Var) ir.Effect {
				copied := ir.BecomeCopy{Of: original, Except: runIf(s, except)}
				return ir.Change{What: ir.This, Changes: modifications(copied), For: ir.ThisTurn}
			})
		})
	g.addImprintedShapes()
}

func (g *english) likenesses() *grammar.Phrase[likeness] {
	type extra = func(*scope) ir.CopyCounters
	p, extras, exceptions := grammar.New[likeness](), grammar.New[extra](), g.exceptions(false)
	rule2(extras, "it enters with _ on it _", g.counters, optional("if it's _", g.state),
		func(s *scope, c counters, is predicate) ir.CopyCounters {
			return ir.CopyCounters{Set: ir.CounterSet{Kind: c.kind, N: c.n(s)}, If: runIf(s, is)}
		})
	grammar.Rule1(p, "_", exceptions, func(except changes) likeness { return likeness{except: except} })
	grammar.Rule2(p, "_ _", repeated(extras, ","), optional("[,] and _", exceptions), func(all []extra, except changes) likeness {
		return likeness{counters: all, except: except}
	})
	grammar.Rule1(p, "if ~ was embalmed , _", exceptions, func(except changes) likeness {
		return likeness{except: except, onlyIf: keyword.Paid("embalm")}
	})
	return p
}

// addImprintedShapes adds a permanent's taking after a card that it has exiled.
func (g *english) addImprintedShapes() {
	rule0(g.change, "has the power , toughness , and creature types of the last creature card exiled with it",
		func(s *scope) []ir.Modification {
			s.require(s.subject().isSelf() && s.sentence == 0, "exiled with what")
			last := ir.Among{Of: s.name(s.linked()), Where: anyCreature, Last: true}
			return modifications(
				ir.Retype{RemoveSubtypes: card.Creatures, AddTribesOf: last},
				ir.SetSize{Power: ir.Total{Stat: ir.Power, Of: last}, Toughness: ir.Total{Stat: ir.Toughness, Of: last}},
			)
		})
}
