package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addChosenProtection adds protection from what was chosen for the permanent that gives it.
func (g *english) addChosenProtection() {
	giver := func(s *scope, choice ir.Choice) ir.Selector {
		s.require(s.granting && s.face.quoting == 0 && s.sentence == 0, "whose choice")
		s.require(slices.Contains(s.choices(), choice), "nothing was chosen")
		return ir.Granter
	}
	rule0(g.keyword, "protection from creatures of the chosen type", func(s *scope) ir.Grant {
		tribe := ir.Related{How: ir.OfTribeChosenFor, To: giver(s, ir.ACreatureType)}
		return s.keyword(keyword.Protection(ir.And{anyCreature, tribe}))
	})
	rule0(g.keyword, "protection from the chosen card type", func(s *scope) ir.Grant {
		return s.keyword(keyword.Protection(ir.Related{How: ir.OfTypeChosenFor, To: giver(s, ir.ACardType)}))
	})
	rule0(g.keyword, "protection from the chosen player", func(s *scope) ir.Grant {
		s.require(s.actor != nil && s.actor.isSelf() && s.face.quoting == 0 && s.sentence == 0, "whose choice")
		s.require(slices.Contains(s.choices(), ir.APlayer) || slices.Contains(s.choices(), ir.AnOpposingPlayer), "nobody was chosen")
		return s.keyword(keyword.Protection(ir.Related{How: ir.ControlledBy, To: ir.ChosenPlayer})) // 702.16k
	})
	fixed(g.keyword, "protection from the last chosen color", ir.Grant{ChosenProtection: true})
}

// addOddEntries adds the rarer ways to enter. Plain is "_ enters tapped" and its like, and entry is ~'s own entering.
func (g *english) addOddEntries(plain *grammar.Phrase[abilities], entry event) {
	rule2(g.replacement, "_ and as _ in addition to its other types", plain, g.becoming,
		func(s *scope, arrives abilities, h shape) ir.Grant {
			granted := arrives(s)
			r, _ := granted.Abilities[0].Is.(ir.Replacement)
			becomes := as(s, &referent{sel: ir.EventObject, class: permanents}, func(s *scope) []ir.Modification {
				return s.become(h, addition{types: true})
			})
			r.Do = sequence(r.Do, ir.Change{What: ir.EventObject, Changes: becomes})
			return has(r)
		})
	fixed(g.replacement, "~ enters tapped and doesn't untap during your untap step", has(
		ir.Replacement{On: ir.Entering(ir.Itself), Do: ir.Arrive{Arrival: ir.Arrival{Tapped: true}}},
		ir.Static{Affects: ir.This, Changes: imposing(ir.DoesNotUntap)},
	))
	rule0(g.replacement, "~ enters under the control of an opponent of your choice", func(s *scope) ir.Grant {
		return has(s.replacement(entry, func(*scope) ir.Effect {
			return ir.Arrive{Arrival: ir.Arrival{Under: ir.Chosen{By: ir.You, From: ir.EachOpponent}}}
		}))
	})
	seize := ir.Replacement{
		On: ir.Pattern{Kind: ir.CreatesTokens, Player: ir.AnOpponent}, Do: ir.Arrive{Arrival: ir.Arrival{Under: ir.You}},
	}
	fixed(g.statement, "each token that would be created under an opponent 's control this turn is created under your control instead",
		ir.Effect(ir.Establish{Ability: ir.Ability{Is: seize}, For: ir.ThisTurn}))

	happensTo(g.happening, "becomes attached to _", g.single, func(s *scope, what, host group) ir.Pattern {
		s.require(host.class() == permanents || host.self, "attached to what")
		return s.pair(ir.Pattern{Kind: ir.Attaches}, what, host)
	})
	rule2(g.line, "as _ , _", g.event, g.paragraph, func(s *scope, e event, then []sentence) ir.Grant {
		on := s.watch(e)
		s.require(len(on) == 1 && on[0].Kind == ir.Attaches, "as what")
		do := s.body(then)
		_, notes := do.Do.(ir.Note)
		s.require(notes, "what is done as it becomes attached")
		return has(ir.Triggered{On: on, Body: do, AtOnce: true})
	})
}

// addOtherTokens adds creating one sort of token in place of another.
func (g *english) addOtherTokens(results *grammar.Phrase[effect], replacers *grammar.Phrase[replacer]) {
	asMany := beginning(g.batch, func(word string) bool { return word == "that" })
	rule1(results, "_ are created instead", asMany, func(s *scope, batch effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		return ir.Seq{ir.Cancel{}, as(s, &referent{sel: ir.EventPlayer, class: players, depth: s.depth}, batch)}
	})
	rule2(results, "you may instead create _ or _", asMany, asMany, func(s *scope, a, b effect) ir.Effect {
		s.replaces(ir.CreatesTokens)
		s.require(same(s.on.Player, ir.Yourself), "who may")
		choice := ir.OneOf{Who: ir.You, Options: []ir.Effect{a(s), b(s)}}
		ir.Walk(choice, func(token *ir.Card) { choice.Labels = append(choice.Labels, token.Name) })
		return ir.May{Who: ir.You, Do: ir.Seq{ir.Cancel{}, choice}}
	})
	rule1(replacers, "the first time you would create one or more tokens during each of your turns , you may instead "+
		"choose _ and create that many tokens that are copies of that creature", only(g.single, group.indefinite),
		func(s *scope, what group) ir.Replacement {
			earlier := ir.Happened{Event: ir.Pattern{Kind: ir.Moves, Player: ir.Yourself, Causes: ir.By(play.ByCreating)}}
			first := both(ir.YourTurn, ir.Compare{A: earlier, Is: ir.Equal, B: ir.N(0)})
			original := s.variable()
			return ir.Replacement{
				On: ir.Pattern{Kind: ir.CreatesTokens, Player: ir.Yourself, While: first},
				Do: ir.May{Who: ir.You, Do: ir.Seq{
					ir.Let{As: original, Be: ir.Chosen{By: ir.You, From: s.anyOf(what)}},
					ir.Cancel{},
					ir.Create{Who: ir.You, N: ir.EventAmount, CopyOf: original},
				}},
			}
		})
}
