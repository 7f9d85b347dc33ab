package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// group is a noun phrase. What it compiles to depends on where it stands: see select.go.
type group struct {
	how    determiner
	kind   *kind
	extent extent
	number number
	each   bool // "each", and not "all"
	bare   bool // no word comes before its kind
	random bool
	chosen bool // "of your choice"
	apart  card.Apart

	orBuried bool // its targets may also be cards in graveyards

	alike, unlike ir.Relation // as for ir.Chosen
	hostFor       ir.Selector // likewise

	refer    reference // of a definite group
	loose    reference // of "it": what it means where it may also be the clause's own subject
	sort     class     // of a definite group: what it can be
	self     bool
	they     bool
	from     *place // of a definite group that ends with its zone
	mass     bool   // it is all the cards of a zone
	standing bool   // it means the same anywhere on the card: "you", "enchanted creature"

	parts []group
}

// determiner is how a group picks among the things of its kind.
type determiner uint8

const (
	definite     determiner = iota + 1 // "it", "enchanted creature", "the top card of your library"
	targeted                           // "target creature"
	some                               // "a creature", "up to two lands"
	every                              // "all creatures", "each opponent", "Elves you control"
	joined                             // "you and target opponent"
	alternatives                       // "~ or another creature"
)

// extent is how many a group takes. Nil bounds are one.
type extent struct {
	min, max amount
	number   number
	orMore   bool
}

func (p group) isMatched() bool { return p.alike != ir.Is || p.unlike != ir.Is }

func (p group) isDefinite() bool { return p.how == definite }
func (p group) isTargeted() bool { return p.how == targeted }
func (p group) isSome() bool     { return p.how == some }

func isEverySpell(p group) bool { return p.class() == spells && p.how == every }

// indefinite reports whether the group is "a something", or several such with "or" between them.
func (p group) indefinite() bool {
	if p.how == alternatives {
		return !slices.ContainsFunc(p.parts, func(part group) bool { return !part.indefinite() })
	}
	return p.how == some && p.extent.min == nil && p.extent.max == nil || p.bare
}

func (p group) class() class {
	c := p.sort
	if p.kind != nil {
		c = p.kind.class
	}
	for _, part := range p.parts {
		c |= part.class()
	}
	return c
}

// loosely lets "it" mean something that the same clause has named.
func (p group) loosely() group {
	if p.loose != nil {
		p.refer = p.loose
	}
	return p
}

// narrowed is the group with a kind that a function has altered.
func (p group) narrowed(alter func(*kind)) group {
	if p.kind != nil {
		k := *p.kind
		k.objects = slices.Clip(k.objects)
		alter(&k)
		p.kind = &k
	}
	p.parts = slices.Clone(p.parts)
	for i, part := range p.parts {
		p.parts[i] = part.narrowed(alter)
	}
	return p
}

// passing is the group with one more test of its objects.
func (p group) passing(test predicate) group {
	return p.narrowed(func(k *kind) { k.objects = append(k.objects, test) })
}

func (g *english) addGroups() {
	extents := g.extents()
	one := extent{number: singular}
	g.single.Keep(func(p group) bool { return p.how != 0 })
	alias(g.single, "_", g.definite)
	grammar.Rule1(g.single, "a|an _", g.kind, func(k *kind) group { return counting(some, one, k) })
	grammar.Rule1(g.single, "another _", g.kind, func(k *kind) group { return counting(some, one, k.another()) })
	grammar.Rule2(g.single, "_ _", extents, g.kind, func(e extent, k *kind) group { return counting(some, e, k) })
	grammar.Rule1(g.single, "each _", g.kind, func(k *kind) group { return everyOf(k, singular, group{each: true}) })
	grammar.Rule1(g.single, "all _", g.kind, func(k *kind) group { return everyOf(k, plural, group{}) })
	bare := beginning(g.kind, func(word string) bool { return !isHostWord(word) })
	alias(bare, "_", only(beginning(g.kind, isHostWord), func(k *kind) bool { return k.number == plural }))
	grammar.Rule1(g.single, "_", bare, func(k *kind) group { return everyOf(k, plural, group{bare: true}) })
	opponents := &kind{class: players, number: singular | plural, players: []predicate{always(ir.AnOpponent)}}
	grammar.Words(g.single, "your opponents", everyOf(opponents, plural, group{}))
	grammar.Words(g.single, "each of your opponents", everyOf(opponents, singular, group{each: true}))
	grammar.Words(g.single, "one of your opponents", counting(some, one, opponents))

	g.addTargets(extents)
	several := only(g.definite, func(p group) bool { return p.number&plural != 0 })
	grammar.Rule2(g.single, "_ [of] _", extents, notStartingWith(several, "the"),
		someOf)
	grammar.Rule2(g.single, "_ of _", extents, startingWith(several, "the"),
		someOf)
	grammar.Rule1(g.single, "each of _", several, func(of group) group {
		return everyOf(someOf(one, of).kind, singular, group{each: true})
	})

	g.group.Keep(func(p group) bool { return p.how != 0 })
	alias(g.group, "_", g.single)
	grammar.Rule1(g.group, "_", series(g.single, "and"), func(parts []group) group { return listOf(joined, parts) })
	grammar.Rule1(g.group, "_", series(g.single, "or"), func(parts []group) group { return listOf(alternatives, parts) })
	grammar.Rule1(g.group, "_", series(g.single, "and/or"), func(parts []group) group {
		if parts[0].indefinite() {
			return oneOfEach(parts)
		}
		return listOf(alternatives, parts)
	})
	g.addChoiceTerms()
	alias(g.players, "_", g.single)
	g.players.Keep(func(p group) bool { return p.class() == players || p.isDefinite() && p.sort&players != 0 })
}

// extents reads how many a group takes: "up to two", "any number of".
func (g *english) extents() *grammar.Phrase[extent] {
	p := grammar.New[extent]()
	counted := only(g.numeral, func(n int) bool { return n > 1 })
	grammar.Words(p, "one", extent{number: singular})
	grammar.Rule1(p, "_", counted, func(n int) extent {
		return extent{min: constant(ir.N(n)), max: constant(ir.N(n)), number: plural}
	})
	variable := startingWith(g.number, "x", "that", "twice")
	grammar.Rule1(p, "_", variable, func(n amount) extent { return extent{min: n, max: n, number: plural} })
	grammar.Rule2(p, "half _ _", table(map[string]bool{"x": true}), rounding(), func(_, up bool) extent {
		n := func(s *scope) ir.Amount { return ir.Quotient{Of: s.valueOfX(), By: 2, Up: up} }
		return extent{min: n, max: n, number: plural}
	})
	grammar.Words(p, "up to one", extent{min: constant(0), number: singular})
	grammar.Rule1(p, "up to _", notStartingWith(g.number, "one"),
		func(n amount) extent { return extent{min: constant(0), max: n, number: plural} })
	grammar.Words(p, "any number of", extent{min: constant(0), max: constant(ir.Many), number: plural})
	grammar.Words(p, "one or two", extent{max: constant(2), number: plural})
	grammar.Words(p, "one , two , or three", extent{max: constant(3), number: plural})
	atLeast := func(n int) extent {
		return extent{min: constant(ir.N(n)), max: constant(ir.Many), number: plural, orMore: true}
	}
	grammar.Rule1(p, "_ or more", g.numeral, atLeast)
	grammar.Rule1(p, "at least _", g.numeral, func(n int) extent {
		e := atLeast(n)
		e.number |= singular
		return e
	})
	return p
}

// addChoiceTerms adds what is said of how some things are chosen.
func (g *english) addChoiceTerms() {
	grammar.Rule1(g.group, "_ [chosen] at random", only(g.single, group.isSome),
		func(p group) group {
			p.random = true
			return p
		})
	grammar.Rule2(g.group, "_ at random from|in _",
		only(g.single, func(p group) bool { return p.how == some && isUnplacedCard(p.kind) }), g.place,
		func(p group, from place) group {
			p.random = true
			return p.narrowed(func(k *kind) { k.place = &from })
		})
	choices := only(g.single, group.isSome)
	severalChoices := only(choices, func(p group) bool { return p.number == plural && !p.extent.orMore })
	for words, like := range map[string]group{
		"that share a creature type": {alike: ir.SharesCreatureType},
		"that share a land type":     {alike: ir.SharesLandType},
		"with different names":       {unlike: ir.SharesName},
	} {
		grammar.Rule1(g.group, "_ "+words, severalChoices, func(p group) group {
			p.alike, p.unlike = like.alike, like.unlike
			return p
		})
	}
	grammar.Rule2(g.group, "_ at random _", choices, startingWith(g.modifier, "exiled"),
		func(p group, m modifier) group {
			p.random, p.kind = true, p.kind.with([]modifier{m})
			if p.kind == nil {
				return group{}
			}
			return p
		})
	grammar.Rule1(g.group, "_ of their|your choice", choices, func(p group) group {
		p.chosen = true
		return p
	})
	grammar.Rule2(g.group, "_ of their|your choice _", choices, g.modifier, func(p group, m modifier) group {
		p.kind = p.kind.with([]modifier{m})
		if p.kind == nil {
			return group{}
		}
		p.chosen = true
		return p
	})
}

// counting is a group of so many of a kind. It is the zero group if their numbers do not agree.
func counting(how determiner, e extent, k *kind) group {
	if !k.is(e.number) || k.conjoined && e.number == singular {
		return group{}
	}
	return group{how: how, kind: k, extent: e, number: e.number}
}

func everyOf(k *kind, n number, like group) group {
	if !k.is(n) {
		return group{}
	}
	like.how, like.kind, like.number = every, k, n
	return like
}

func someOf(e extent, of group) group {
	return counting(some, e, &kind{class: of.sort & objects, number: singular | plural, among: of.refer})
}

// listOf joins groups. Bare nouns in a list share the first one's determiner, and so are read as one kind instead.
func listOf(how determiner, parts []group) group {
	for i, part := range parts[1:] {
		before := parts[i]
		if part.bare && !before.isDefinite() &&
			(!before.bare || !before.kind.modified && (!part.kind.other || part.kind.modified)) {
			return group{}
		}
		// What follows "that's a Wolf" or "that targets you" goes on with that clause.
		if before.kind != nil && before.kind.dangling && (how == alternatives || part.bare) {
			return group{}
		}
	}
	n := plural
	if how == alternatives {
		n = singular | plural
	}
	return group{how: how, parts: sharePlace(parts), number: n}
}

// oneOfEach reads "a creature card and/or a land card", which allows one of each.
func oneOfEach(parts []group) group {
	parts = slices.Clone(parts)
	for i, part := range parts {
		if part.how != some || !part.indefinite() || part.class() != cards {
			return group{}
		}
		parts[i].extent.min = constant(0)
	}
	return listOf(joined, parts)
}

// sharePlace reads "target instant card and target sorcery card from your graveyard", where the zone is said once.
func sharePlace(parts []group) []group {
	last := parts[len(parts)-1].kind
	if last == nil || last.class != cards {
		return parts
	}
	parts = slices.Clone(parts)
	for i, part := range parts {
		if part.kind != nil && isUnplacedCard(part.kind) {
			parts[i] = part.narrowed(func(k *kind) { k.place, k.among = last.place, last.among })
		}
	}
	return parts
}

func isHostWord(word string) bool { return word == "enchanted" || word == "equipped" }

// anyOne reads "a creature" and "any creature".
func (g *english) anyOne() *grammar.Phrase[group] {
	p := only(g.single, func(p group) bool { return p.how == some && p.indefinite() })
	grammar.Rule1(p, "any _", g.kind, func(k *kind) group { return counting(some, extent{number: singular}, k) })
	return p
}
