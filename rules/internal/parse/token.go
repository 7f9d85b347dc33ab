package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// blueprint is a Create with no Who or N.
type blueprint func(*scope) ir.Create

// cardName is a name as the text gives it.
type cardName = func(*scope) string

func (g *english) addTokens() {
	shapes, plain := g.shapes(), grammar.New[blueprint]()
	define := func(s *scope, h shape, has abilities, name cardName) ir.Create {
		h.granted = has
		token, except := s.tokenCard(h, runIf(s, name))
		return ir.Create{Token: token, Except: except}
	}
	typed := only(shapes, func(h shape) bool { types, _ := h.types(); return types != 0 })
	rule3(plain, "_ token(s) _ _", typed, optional("with _", g.granted), optional("named _", g.cardName), define)
	rule3(plain, "_ token(s) named _ with _", typed, g.cardName, g.granted,
		func(s *scope, h shape, name cardName, has abilities) ir.Create { return define(s, h, has, name) })
	rule1(plain, "_ token(s)", g.token, func(_ *scope, token *ir.Card) ir.Create { return ir.Create{Token: token} })
	copies := grammar.New[blueprint]()
	copyOf := func(s *scope, of group) ir.Create { return ir.Create{CopyOf: s.thing(of.loosely(), objects)} }
	rule1(copies, "token that's a copy of _", g.single, copyOf)
	rule1(copies, "tokens that are copies of _", g.single, copyOf)
	alias(plain, "_", copies)

	described := grammar.New[blueprint]()
	alias(described, "_", plain)
	for _, words := range []string{"_ [and] that's _", "_ [and] that are _"} {
		rule2(described, words, plain, beginning(g.arrival, isArrivalWord), arriving)
	}
	rule2(described, "_ _", plain, startingWith(g.arrival, "attached"), arriving)
	rule2(described, "_ [,] except _", copies, g.exceptions(false), func(s *scope, b blueprint, except changes) ir.Create {
		create := b(s)
		create.Except = except(s)
		return create
	})
	whole := grammar.New[blueprint]()
	alias(whole, "_", described)
	rule2(whole, "_ _", startingWith(g.arrival, "tapped"), described,
		func(s *scope, how arrival, b blueprint) ir.Create { return arriving(s, b, how) })

	batch := g.batch
	rule2(batch, "_ [additional] _", g.count, whole, (*scope).create)
	rule2(batch, "a number of _ equal to _", whole, g.quantity, func(s *scope, b blueprint, n amount) ir.Effect {
		return s.create(n, b)
	})
	rule3(batch, "_ , a _ token _", g.cardName, typed, optional("with _", g.granted),
		func(s *scope, name cardName, h shape, has abilities) ir.Effect {
			return s.create(constant(1), func(s *scope) ir.Create { return define(s, h, has, name) })
		})
	rule1(batch, "_ of those tokens", g.number, func(s *scope, n amount) ir.Effect {
		s.require(s.replacing && s.created != nil, "which tokens")
		return s.create(n, func(s *scope) ir.Create { return runIf(s, s.created) })
	})
	rule1(g.action, "create(s) _", list(batch, "and"), func(s *scope, batches []effect) ir.Effect {
		if len(batches) == 1 {
			return batches[0](s)
		}
		s.require(s.per == nil, "which tokens are for each")
		known := len(s.mentions)
		all := ir.Together(runAll(s, batches))
		for _, m := range s.mentions[known:] {
			m.lost = true
		}
		s.require(!ir.Contains[ir.Chosen](all), "a choice among simultaneous tokens")
		return all
	})
	rule1(g.action, "create(s) _", series(batch, "or"), func(s *scope, batches []effect) ir.Effect {
		known, choice := len(s.mentions), ir.OneOf{Who: s.one(), Options: runAll(s, batches)}
		for _, option := range choice.Options {
			create, _ := option.(ir.Create)
			if create.Token == nil {
				s.refuse("a choice of copies")
				return nil
			}
			choice.Labels = append(choice.Labels, create.Token.Name)
		}
		for _, m := range s.mentions[known:] {
			m.lost = true
		}
		return choice
	})
	for _, words := range []string{"it has _", "they have _", "that|the token has _", "those tokens have _"} {
		rule1(g.statement, words, g.granted, func(s *scope, has abilities) ir.Effect {
			s.require(s.sentence > 1 && s.offered[tokenAbilities] == s.sentence-1, "what has it")
			return s.ride(tokenAbilities, cargo{granted: has})
		})
	}
}

func isArrivalWord(word string) bool {
	return word == "tapped" || word == "attacking" || word == "blocking"
}

func arriving(s *scope, b blueprint, how arrival) ir.Create {
	create := b(s)
	how(s, &create.Arrival)
	return create
}

func (s *scope) create(n amount, b blueprint) ir.Effect {
	per := s.per
	s.per = nil
	create := b(s)
	s.per = per
	create.Who, create.N = s.who(), s.scaled(s.subject(), n)
	s.amend(&create.Arrival)
	s.created = func(*scope) ir.Create { return create }
	made := referent{
		site: s.site(), class: permanents, token: true, deed: "created",
		plural: !isExactly(create.N, 1) || s.subject().several(),
	}
	if create.Token != nil {
		made.types, made.subtypes = create.Token.Types, create.Token.Subtypes
	}
	s.introduce(made)
	return s.bind(made.site, create)
}

// exceptions reads how a copy differs from its original (707.9). One that becomes a copy can keep the ability to.
func (g *english) exceptions(becomes bool) *grammar.Phrase[changes] {
	one, all := grammar.New[changes](), grammar.New[changes]()
	if becomes {
		fixed(one, "[it|he|she has] this ability", modifications(ir.Grant{Itself: true}))
		rule1(one, "it|he|she has _ and this ability", g.granted, func(s *scope, has abilities) []ir.Modification {
			return modifications(has(s), ir.Grant{Itself: true})
		})
	}
	fixed(one, "it|the [token] has no mana cost", modifications(ir.Costless{}))
	rule0(one, "its|his|her name is ~", func(s *scope) []ir.Modification {
		s.require(!s.granting, "whose name")
		return modifications(ir.Rename{Name: s.face.card.Name})
	})
	subjects := table(map[string]bool{"it|they": true, "the token(s)": true, "": true})
	rule2(one, "_ has|have _", subjects, g.granted, func(s *scope, _ bool, has abilities) []ir.Modification {
		return modifications(has(s))
	})
	for _, words := range []string{
		"it's|they're not legendary",
		"it|they isn't|aren't legendary",
		"the token(s) isn't|aren't legendary",
		"the token is not legendary",
	} {
		fixed(one, words, modifications(ir.Retype{RemoveSupertypes: card.Legendary}))
	}
	const other = "in addition to its|their other "
	additions := table(map[string]addition{
		"":                         {},
		other + "[creature] types": {types: true},
		other + "colors and types": {true, true},
	})
	copyIs := table(map[string]bool{"it's|they're|he's|she's": true, "the token is": true, "is": true})
	rule3(one, "_ _ _", copyIs, g.becoming, additions,
		func(s *scope, _ bool, h shape, keeps addition) []ir.Modification {
			return as(s, &referent{sel: ir.This, class: permanents}, func(s *scope) []ir.Modification {
				return s.become(h, keeps)
			})
		})
	rule2(one, "their power is _ and their toughness is _", g.quantity, g.quantity,
		func(s *scope, power, toughness amount) []ir.Modification {
			return modifications(ir.SetSize{Power: power(s), Toughness: toughness(s)})
		})
	rule2(one, "_ _", copyIs, g.sizes(false), func(s *scope, _ bool, z size) []ir.Modification {
		return modifications(ir.SetSize{Power: z.power(s), Toughness: z.toughness(s)})
	})
	rule1(all, "_", list(one, "and"), func(s *scope, parts []changes) []ir.Modification {
		return slices.Concat(runAll(s, parts)...)
	})
	return all
}
