package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// offBattlefield is everywhere else that a card can be.
var offBattlefield = ir.In(card.Stack, card.Hand, card.Library, card.Graveyard, card.Exiled, card.Command)

// addTypesElsewhere adds the static abilities that give subtypes to spells and cards as well as to permanents.
func (g *english) addTypesElsewhere(stative *grammar.Phrase[changes]) {
	const yourCards = "_ you own that aren't on the battlefield"
	of := func(c class) *grammar.Phrase[*kind] {
		return only(g.kind, func(k *kind) bool { return k.class == c && !k.modified && k.is(plural) })
	}
	rule4(g.static, "_ _ . the same is true for _ you control and "+yourCards, g.group, stative, of(spells), of(cards),
		func(s *scope, subject group, what changes, cast, owned *kind) ir.Grant {
			return s.alsoElsewhere(s.static(subject, what), ir.Union{
				ir.Every(card.Stack, s.objectTest(cast), ir.YouControl), s.cardsYouOwn(owned),
			})
		})
	rule3(g.static, "_ and "+yourCards+" _", g.single, of(cards), stative,
		func(s *scope, subject group, owned *kind, what changes) ir.Grant {
			return s.alsoElsewhere(s.static(subject, what), ir.Union{s.cardsYouOwn(owned)})
		})
}

func (s *scope) cardsYouOwn(k *kind) ir.All {
	return ir.All{Zones: offBattlefield, Where: ir.Both(s.objectTest(k), ir.YouOwn, not(ir.IsCopy))}
}

// alsoElsewhere has a static ability for permanents change some other objects in the same way.
func (s *scope) alsoElsewhere(granted ir.Grant, others []ir.Selector) ir.Grant {
	if len(granted.Abilities) != 1 {
		s.refuse("what is true of them")
		return granted
	}
	static, _ := granted.Abilities[0].Is.(ir.Static)
	for _, m := range static.Changes {
		retype, is := m.(ir.Retype)
		s.require(is && retype.Add|retype.Remove|retype.RemoveSubtypes&^card.Creatures == 0 && retype.AddSupertypes == 0,
			"a static ability beyond the battlefield")
	}
	for _, static.Affects = range others {
		granted.Abilities = append(granted.Abilities, ir.Ability{Is: static})
	}
	return granted
}
