package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
)

// addKeywordActions adds the verbs of rule 701 that are more than one effect of the engine's.
func (g *english) addKeywordActions() {
	g.addRepeatableActions()
	for words, action := range map[string]func(ir.Amount) ir.Effect{
		"adapt _": keyword.Adapt, "monstrosity _": keyword.Monstrosity,
	} {
		rule1(g.action, words, g.number, func(s *scope, n amount) ir.Effect {
			s.require(!s.face.isSpell() || s.granting, "a spell cannot do that")
			return action(n(s))
		})
	}
	for words, action := range map[string]func(ir.Amount) ir.Effect{
		"bolster _": keyword.Bolster, "discover _": keyword.Discover,
	} {
		rule1(g.action, words, g.number, func(s *scope, n amount) ir.Effect { return s.leaving(action(n(s)), nil) })
	}
	rule2(g.action, "amass|amasses _ _", g.subtype, g.number, func(s *scope, kind typeWord, n amount) ir.Effect {
		s.require(kind.number&plural != 0 && kind.types == card.Creatures, "an Army of what")
		return s.leaving(keyword.Amass(s.one(), kind.subtype, n(s)), keyword.Amassed)
	})
	for words, action := range map[string]func(ir.Selector) ir.Effect{
		"detain _": keyword.Detain, "regenerate _": keyword.Regenerate, "suspect _": keyword.Suspect,
	} {
		rule1(g.action, words, g.group, func(s *scope, what group) ir.Effect {
			s.require(s.on == nil, "that cannot replace an event")
			s.require(what.class()&permanents != 0, "only a permanent can do that")
			_, sel := s.settled(what)
			return action(sel)
		})
	}
	rule1(g.action, "airbend _", g.group, func(s *scope, what group) ir.Effect {
		r, sel := s.settled(what)
		s.require(r.class&^(permanents|spells) == 0, "only permanents and spells are airbent")
		r.moved, r.zone = true, card.Exiled
		return keyword.Airbend(sel)
	})
	rule1(g.action, "behold a|an _", g.subtype, func(s *scope, kind typeWord) ir.Effect {
		s.require(s.sentence == 0, "beholding that is no cost")
		held := s.introduce(referent{site: s.site(), class: cards | permanents, types: kind.types})
		return s.done("revealed", held, held.site, ir.Reveal{What: keyword.Behold(kind.test())})
	})
	grammar.Words(g.definite, "the amassed army", definitely(permanents, singular, func(s *scope) *referent {
		if r := s.recall(func(m mention) bool { return same[ir.Selector](m.sel, keyword.Amassed) }); r != nil {
			return r
		}
		return s.nobody("nothing was amassed")
	}))
	rule1(g.action, "convert _", g.group, func(s *scope, what group) ir.Effect {
		return ir.Alter{What: s.thing(what, permanents), How: ir.Transform} // 701.28a
	})
	for words, action := range map[string]func(who, what ir.Selector) ir.Effect{
		"manifest(s) _": keyword.Manifest, "cloak(s) _": keyword.Cloak,
	} {
		rule1(g.action, words, g.single, func(s *scope, what group) ir.Effect {
			who := s.one()
			return s.act("manifested", what, func(r *referent, sel ir.Selector) ir.Effect {
				s.require(r.class == cards, "only cards are manifested")
				r.class, r.zone, r.types = permanents, card.Battlefield, card.Creatures
				return action(who, sel)
			})
		})
	}
	g.addTargetingActions()

	fixed(g.action, "learn", keyword.Learn())
	rule1(g.statement, "you may reveal a|an _ you own from outside the game and put it into your hand", g.kind,
		func(s *scope, k *kind) ir.Effect {
			s.require(k.class == cards && k.place == nil && k.is(singular), "only a card is brought in")
			return ir.Wish{Where: s.objectTest(k)}
		})
	fixed(g.action, "venture into the dungeon", keyword.Venture())
	happens(g.happening, "complete(s) a dungeon", func(s *scope, who group) ir.Pattern {
		return ir.Pattern{Kind: ir.Performs, Tag: ir.Completed, Player: s.playerIn(who)}
	})
	rule0(g.action, "clash with an opponent", func(s *scope) ir.Effect {
		s.introduce(referent{deed: "clashed", quiet: true})
		s.introduce(referent{sel: keyword.Clasher, class: players, implied: true})
		return keyword.Clash()
	})
	rule0(g.condition, "you win", func(s *scope) ir.Condition {
		s.thisWay("clashed")
		return keyword.ClashWon()
	})

	rule0(g.behavior, "explore(s)", func(s *scope) ir.Effect { return keyword.Explore(s.loneActor()) })
	rule1(g.behavior, "connive(s) _", optional("_", g.number), func(s *scope, n amount) ir.Effect {
		return keyword.Connive(s.loneActor(), times(runIf(s, n), ir.N(1)))
	})
	rule1(g.behavior, "endure(s) _", g.number, func(s *scope, n amount) ir.Effect {
		return keyword.Endure(s.who(), n(s))
	})
	rule0(g.behavior, "becomes plotted", func(s *scope) ir.Effect {
		s.require(s.subject().zone == card.Exiled, "only exiled cards are plotted")
		return keyword.BecomePlotted(s.who())
	})
	g.addDesignations()
}

// addRepeatableActions adds those that can be done several times over: "investigate twice".
func (g *english) addRepeatableActions() {
	repeatable := grammar.New[effect]()
	rule0(repeatable, "investigate(s)", func(s *scope) ir.Effect { return keyword.Investigate(s.who()) })
	rule0(repeatable, "proliferate", func(*scope) ir.Effect { return keyword.Proliferate() })
	rule0(repeatable, "populate", func(s *scope) ir.Effect { return s.leaving(keyword.Populate(), keyword.Populated) })
	rule1(repeatable, "incubate(s) _", g.number, func(s *scope, n amount) ir.Effect {
		return s.leaving(keyword.Incubate(s.who(), n(s)), nil)
	})
	rule0(repeatable, "manifest(s) dread", func(s *scope) ir.Effect {
		return s.leaving(keyword.ManifestDread(s.one()), keyword.Manifested)
	})
	alias(g.action, "_", repeatable)
	rule2(g.action, "_ _", repeatable, g.repeats(), func(s *scope, do effect, n amount) ir.Effect {
		return s.leaving(ir.Repeat{Do: do(s), Times: n(s)}, nil)
	})
}

// leaving notes that an action has brought in a creature, so that "it" cannot be taken for something earlier. If
// the action does not name the creature, neither can later words.
func (s *scope) leaving(action ir.Effect, named ir.Selector) ir.Effect {
	for _, m := range s.mentions {
		v, is := m.sel.(ir.Var)
		m.lost = m.lost || is && v >= keyword.FirstVar // the action may use that variable again
	}
	s.introduce(referent{sel: named, class: permanents, types: card.Creatures, lost: named == nil})
	return action
}

// addTargetingActions adds the actions whose targets go without saying.
func (g *english) addTargetingActions() {
	targets := func(types card.Types, e extent, tests ...predicate) group {
		tests = prepend(always(ir.HasType(types)), tests)
		k := &kind{class: permanents, types: types, number: e.number, objects: tests}
		return group{how: targeted, kind: k, extent: e, number: e.number}
	}
	rule1(g.action, "support _", g.number, func(s *scope, n amount) ir.Effect { // 701.41
		var others []predicate
		if !s.face.isSpell() {
			others = append(others, always(ir.Another))
		}
		on := s.object(targets(card.Creatures, extent{min: constant(0), max: n, number: plural}, others...))
		return ir.Action{Keyword: ir.TagNamed("support"), Do: ir.PutCounters{On: on, Kind: ir.PlusOne, N: ir.N(1)}}
	})
	rule1(g.action, "earthbend _", g.number, func(s *scope, n amount) ir.Effect {
		return keyword.Earthbend(s.object(targets(card.Lands, extent{number: singular}, always(ir.YouControl))), n(s))
	})
}

func (g *english) addDesignations() {
	rule0(g.action, "become(s) the monarch", func(s *scope) ir.Effect {
		return ir.Designate{Who: s.one(), Card: keyword.Monarch()}
	})
	rule0(g.action, "take(s) the initiative", func(s *scope) ir.Effect {
		s.require(s.face.with.Initiative != nil, "there is no initiative to take")
		return ir.Designate{Who: s.one(), Card: s.face.with.Initiative}
	})
	rule0(g.statement, "the ring tempts you", func(s *scope) ir.Effect {
		s.require(s.face.with.Ring != nil, "there is no Ring to tempt you")
		return ir.Tempt{Card: s.face.with.Ring}
	})
}

// loneActor is the subject of an action that several would take in an order of their controller's choice (701.50c).
func (s *scope) loneActor() ir.Selector {
	s.require(!s.subject().several(), "in which order")
	return s.who()
}
