package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// related admits what stands in a relation to any of a group.
func (s *scope) related(how ir.Relation, to group) ir.Predicate {
	sel := s.anyOf(to)
	if sel == ir.Selector(ir.EachPlayer) && (how == ir.OwnedBy || how == ir.ControlledBy) {
		return nil
	}
	return ir.Related{How: how, To: sel}
}

func anySubtype(names ...string) ir.Predicate {
	var tests ir.Or
	for _, name := range names {
		tests = append(tests, ir.HasSubtype(ir.SubtypeNamed(name)))
	}
	return tests
}

func (g *english) addAdjectives() {
	one, outlaw := grammar.New[predicate](), anySubtype(outlaws...)
	for words, test := range map[string]ir.Predicate{
		"tapped": ir.IsTapped, "untapped": not(ir.IsTapped), "attacking": ir.IsAttacking, "blocking": ir.IsBlocking,
		"blocked": ir.IsBlocked, "unblocked": ir.IsUnblocked, "modified": ir.IsModified, "goaded": ir.IsGoaded,
		"face-down": ir.IsFaceDown, "transformed": ir.IsTransformed, "multicolored": ir.IsMulticolored,
		"monocolored": ir.IsMonocolored, "colorless": ir.IsColorless, "nontoken": not(ir.IsToken),
		"nonattacking": not(ir.IsAttacking), "nonblocking": not(ir.IsBlocking), "kicked": ir.Tagged(ir.Kicker),
		"legendary": ir.HasSupertype(card.Legendary), "nonlegendary": not(ir.HasSupertype(card.Legendary)),
		"snow": ir.HasSupertype(card.Snow), "nonsnow": not(ir.HasSupertype(card.Snow)),
		"nonbasic": not(ir.HasSupertype(card.Basic)), "noncommander": not(ir.IsCommander),
		"enchanted": ir.IsEnchanted, "equipped": ir.IsEquipped, "outlaw": outlaw, "non-outlaw": not(outlaw),
		"historic": ir.Or{ir.HasType(card.Artifacts), ir.HasSupertype(card.Legendary), ir.HasSubtype(ir.Saga)},
	} {
		fixed(one, words, test)
	}
	rule1(one, "_", g.color, func(_ *scope, c mana.Color) ir.Predicate { return ir.HasColor(c.Set()) })
	lookup(one, func(word string) (predicate, bool) {
		test := negation(word)
		return func(*scope) ir.Predicate { return test }, test != nil
	})
	alias(g.adjective, "_", one)
	rule1(g.adjective, "_", series(one, "or|and/or"), func(s *scope, tests []predicate) ir.Predicate {
		return either(runAll(s, tests)...)
	})
	rule1(g.adjective, "_", g.sizes(false), func(s *scope, z size) ir.Predicate {
		return ir.Both(such(candidates(ir.Power), ir.Equal, z.power(s)),
			such(candidates(ir.Toughness), ir.Equal, z.toughness(s)))
	})

	alias(g.state, "_", g.adjective)
	for words, test := range map[string]ir.Predicate{
		"face down": ir.IsFaceDown,
		"basic":     ir.HasSupertype(card.Basic), "on the battlefield": onBattlefield,
		"one or more colors": not(ir.IsColorless),
		"monstrous":          ir.Tagged(ir.TagNamed("monstrous")), "renowned": ir.Tagged(ir.TagNamed("renowned")),
		"the chosen color": ir.HasChosen(ir.AColor), "your commander": ir.Both(ir.IsCommander, ir.YouOwn),
	} {
		fixed(g.state, words, test)
	}
	rule1(g.state, "_", only(g.group, group.indefinite), (*scope).being)
	rule2(g.state, "both _ and _", g.color, g.color, func(_ *scope, a, b mana.Color) ir.Predicate {
		return ir.And{ir.HasColor(a.Set()), ir.HasColor(b.Set())}
	})
	rule1(g.state, "attached to _", g.single, func(s *scope, to group) ir.Predicate {
		return s.related(ir.AttachedTo, to)
	})
}

// being reads "is a Samurai card". Of what has just died, that asks about the card and not the permanent that it was.
func (s *scope) being(what group) ir.Predicate {
	died := len(s.mentions) > 0 && s.mentions[len(s.mentions)-1].sel == ir.Selector(ir.EventObject) &&
		s.triggeredBy(ir.Moves) && s.trigger[0].LooksBack() && s.trigger[0].To != 0
	if died && what.class() == cards {
		return ir.Related{How: ir.Is, To: ir.All{Zones: s.trigger[0].To, Where: s.test(what)}}
	}
	return s.test(what)
}

// negation reads "nonblack", "nonland" and "non-Elf". It is nil for any other word.
func negation(word string) ir.Predicate {
	rest, negated := strings.CutPrefix(word, "non")
	if !negated {
		return nil
	}
	if types, found := cardTypes[rest]; found {
		return not(ir.HasType(types))
	}
	for c := range mana.AnyColor.All {
		if c.String() == rest {
			return not(ir.HasColor(c.Set()))
		}
	}
	if subtype, found := subtypeNamed(strings.TrimPrefix(rest, "-")); found {
		return not(ir.HasSubtype(subtype))
	}
	return nil
}

func candidates(stat ir.Stat) ir.Amount { return ir.Total{Stat: stat, Of: ir.Candidate} }

func statistics() *grammar.Phrase[ir.Stat] {
	return table(map[string]ir.Stat{
		"power(s)": ir.Power, "toughness": ir.Toughness, "mana value(s)": ir.ManaValue, "life total(s)": ir.Life,
	})
}

func extremes() *grammar.Phrase[bool] {
	return table(map[string]bool{"greatest|highest": false, "least|lowest": true})
}

// outlaws are the creature types that make an outlaw (700.12).
var outlaws = []string{"Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"}
