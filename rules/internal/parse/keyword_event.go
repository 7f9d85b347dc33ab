package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// addKeywordEvents adds the events of keywords, for abilities to trigger on.
func (g *english) addKeywordEvents() {
	h := g.happening
	for words, name := range map[string]string{
		"proliferate(s)": "proliferate", "investigate(s)": "investigate", "discover(s)": "discover",
	} {
		happens(h, words, func(s *scope, who group) ir.Pattern {
			return ir.Pattern{Kind: ir.Performs, Tag: ir.TagNamed(name), Player: s.playerIn(who)}
		})
	}
	for words, tag := range map[string]ir.Tag{
		"explores": ir.TagNamed("explore"), "connives": ir.TagNamed("connive"),
		"exploits a creature": ir.TagNamed("exploit"), "becomes renowned": keyword.Renowned,
		"becomes monstrous": keyword.Monstrous, "becomes crewed": ir.TagNamed("crew"),
		"becomes saddled": ir.TagNamed("saddle"),
	} {
		happens(h, words, func(s *scope, what group) ir.Pattern {
			if tag == keyword.Monstrous && what.self {
				s.hasX = s.face.says("Monstrosity X.") // 701.37c
			}
			p := ir.Pattern{Kind: ir.Performs, Tag: tag, Object: s.thingIn(what)}
			if words == "exploits a creature" && !s.tally.past {
				s.introduce(referent{class: permanents, types: card.Creatures, lost: true})
			}
			return p
		})
	}
	fixed(g.event, "the ring tempts you", one(ir.Pattern{Kind: ir.Performs, Tag: ir.Tempted, Player: ir.Yourself}))
	rule0(g.condition, "you chose a creature other than ~ as your ring-bearer", func(s *scope) ir.Condition {
		s.require(s.triggeredBy(ir.Performs) && s.trigger[0].Tag == ir.Tempted, "no bearer was chosen")
		return ir.Exists{Of: ir.Among{Of: ir.EventObject, Where: ir.Another}}
	})
	rule0(g.each, "card looked at while scrying this way", (*scope).scried)
	rule0(g.quantity, "the number of cards looked at while scrying this way", (*scope).scried)
	happens(h, "search(es) your|their library", func(s *scope, who group) ir.Pattern {
		return ir.Pattern{Kind: ir.Performs, Tag: ir.Searched, Player: s.playerIn(who), Group: ir.OncePerPlayer}
	})
	grammar.Words(g.modifier, "that convoked it|~", modifier{of: permanents, rank: trailer, among: func(s *scope) *referent {
		s.require(s.face.says("Convoke") && !s.granting, "nothing convoked it")
		return &referent{sel: ir.Convokers, class: permanents, plural: true, depth: s.depth}
	}})
	happens(h, "becomes plotted", func(s *scope, what group) ir.Pattern {
		s.require(what.self, "what is plotted")
		s.zones |= ir.In(card.Exiled)
		return ir.Pattern{Kind: ir.Performs, Tag: ir.TagNamed("plot"), Object: s.thingIn(what)}
	})
	happensTo(h, "becomes level _", g.digits, func(s *scope, what group, level int) ir.Pattern {
		s.require(what.self, "which Class")
		s.mention(s.self())
		return keyword.BecomesLevel(level)
	})
	happens(h, "attacks while saddled", func(s *scope, what group) ir.Pattern {
		p := ir.Pattern{Kind: ir.Attacks, Object: s.thingIn(what), While: keyword.Saddled()}
		s.require(same(p.Object, ir.Itself), "which Mount")
		return p
	})
	happens(h, "become(s) the monarch", func(s *scope, who group) ir.Pattern {
		return ir.Pattern{
			Kind:   ir.Performs,
			Tag:    ir.Designated,
			Player: s.playerIn(who),
			Object: ir.Named(ir.MonarchName),
		}
	})

	happensTo(h, "cycle(s) _", g.single, func(s *scope, who, what group) ir.Pattern {
		s.require(what.self || what.class() == cards, "only cards are cycled")
		p := ir.Pattern{Kind: ir.Activates, Tag: keyword.Cycled, Player: s.playerIn(who)}
		var r *referent
		p.Object, r = s.part(what, ir.EventObject, card.Graveyard)
		r.moved = true
		if what.self && !s.tally.past {
			s.zones |= ir.In(card.Graveyard, card.Exiled) // wherever it winds up (702.29c)
			s.hasX = s.face.says("Cycling {X}")
		}
		return p
	})
	// A card that is cycled is discarded, and this triggers only once for it (702.29d).
	happensTo(h, "cycle(s) or discard(s) _", g.single, func(s *scope, who, what group) ir.Pattern {
		player := s.playerIn(who)
		p := s.moving(what, at(card.Hand), place{})
		p.Player, p.Causes = player, discarding
		return p
	})
}

func (s *scope) scried() ir.Amount {
	s.require(s.triggeredBy(ir.Performs) && s.trigger[0].Tag == ir.Scried && s.depth == 0, "nobody scried")
	return ir.EventAmount
}

// addKeywordConditions adds what can be asked about how a card was cast, and what it has become.
func (g *english) addKeywordConditions() {
	fixed(g.state, "bargained", ir.Predicate(ir.Tagged(ir.TagNamed("bargain"))))
	fixed(g.state, "foretold", ir.Both(ir.Tagged(ir.TagNamed("foretell")), not(ir.IsCopy))) // 702.143c
	rule1(g.state, "kicked with its _ kicker", g.mana, func(s *scope, cost mana.Cost) ir.Predicate {
		s.require(!s.face.isSpell(), "targets that depend on which kicker")
		s.require(s.face.says("Kicker "+cost.String()+" and/or") || s.face.says("and/or "+cost.String()), "no such kicker")
		return ir.Tagged(keyword.KickerTag(cost))
	})
	fixed(g.adjective, "suspected", ir.Predicate(ir.Tagged(keyword.Suspected)))
	fixed(g.condition, "tribute wasn't paid", unless(ir.Matches{Subject: ir.This, Is: ir.Tagged(keyword.Tributed)}))

	fixed(g.condition, "you have the city 's blessing", keyword.HasBlessing())
	fixed(g.condition, "you have max speed", keyword.AtMaxSpeed())
	fixed(g.quantity, "your speed", keyword.Speed())
	fixed(g.condition, "the gift was promised", keyword.Paid("gift"))
	fixed(g.condition, "the gift wasn't promised", unless(keyword.Paid("gift")))
	fixed(g.condition, "~ is saddled", keyword.Saddled())
	fixed(g.condition, "~ isn't saddled", unless(keyword.Saddled()))
	rule0(g.condition, "~ is suspended", func(s *scope) ir.Condition {
		s.require(s.face.says("Suspend "), "it has no suspend")
		s.worksFrom(card.Exiled)
		s.mention(s.self())
		return keyword.Suspended()
	})

	marked := func(s *scope, what group, name string) ir.Condition {
		return s.holds(what, func(_ *scope, it ir.Selector) ir.Condition {
			return ir.Matches{Subject: it, Is: ir.Tagged(ir.TagNamed(name))}
		})
	}
	rule1(g.condition, "_ escaped", g.definite, func(s *scope, what group) ir.Condition {
		return marked(s, what, "escape")
	})
	for name := range strings.FieldsSeq("blitz dash evoke freerunning madness mayhem prowl spectacle surge") {
		rule1(g.condition, "_ "+name+" cost was paid", only(g.whose, group.isDefinite),
			func(s *scope, what group) ir.Condition { return marked(s, what, name) })
	}
}
