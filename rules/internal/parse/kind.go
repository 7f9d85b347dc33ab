package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// kind is a noun with all that describes it, but no determiner: "nonblack creature you control".
type kind struct {
	class    class
	types    card.Types
	subtypes []ir.Subtype
	number   number
	token    bool

	objects, players []predicate
	other            bool // "another"
	conjoined        bool // its nouns are joined by "and", which means "or" only of all of them
	bare             bool // it is one noun and no more
	qualified        bool // an adjective comes before its last noun

	place    *place    // where it is, if the words say
	among    reference // what it is some of, if the words say
	someones bool      // its controller or owner is some player, whom "that player" can then mean
	modified bool
	dangling bool // it ends in a noun of its modifier's
}

// term is one alternative among a kind's nouns: "tapped artifact creature".
type term struct {
	adjectives []predicate
	basic      bool
	words      []typeWord
	noun       noun
}

// noun is a word for a class of thing. The zero noun is what a type word alone implies: a permanent.
type noun struct {
	class  class
	test   ir.Predicate
	number number
	token  bool
}

// modifier is what follows a noun to describe it.
type modifier struct {
	test        predicate
	place       *place
	among       reference
	of          class // what it can describe; none means objects
	rank        rank
	someones    bool
	aims        bool // it ends with what a spell targets
	ofCreatures bool // in a list of types that ends with creatures, it describes only those
}

// rank keeps a modifier from being read as part of an outer noun when it could belong to an inner one.
type rank uint8

const (
	closed  rank = iota // it does not end in a noun
	open                // it does, so what follows belongs to that noun
	trailer             // it can follow anything
)

var (
	anyPermanent ir.Predicate = ir.HasType(card.Permanents)
	anyCreature  ir.Predicate = ir.HasType(card.Creatures)
	aSpell       ir.Predicate = ir.InZone(ir.In(card.Stack)) // an ability is in no zone
)

func (g *english) addKinds() {
	nouns := grammar.New[noun]()
	for word, n := range map[string]noun{
		"permanent": {class: permanents, test: anyPermanent},
		"token":     {class: permanents, test: ir.IsToken, token: true},
		"commander": {class: permanents, test: ir.IsCommander},
		"card":      {class: cards}, "permanent card": {class: cards, test: anyPermanent},
		"spell": {class: spells}, "permanent spell": {class: spells, test: anyPermanent},
		"source": {class: sources}, "outlaw": {class: permanents, test: anySubtype(outlaws...)},
		"player": {class: players}, "opponent": {class: players, test: ir.AnOpponent},
	} {
		n.number = singular
		grammar.Words(nouns, word, n)
		n.number = plural
		grammar.Words(nouns, word+"s", n)
	}
	for words, c := range map[string]class{
		"": anyAbility, "activated": activatedAbilities, "triggered": triggeredAbilities,
		"activated or triggered": anyAbility,
	} {
		grammar.Words(nouns, words+" ability", noun{class: c, number: singular})
		grammar.Words(nouns, words+" abilities", noun{class: c, number: plural})
	}

	heads, terms := grammar.New[term](), grammar.New[term]()
	grammar.Rule1(heads, "_", nouns, func(n noun) term { return term{noun: n} })
	grammar.Rule1(heads, "_", g.typeWord, func(w typeWord) term {
		return term{words: []typeWord{w}, noun: noun{number: w.number}}
	})
	attributive := only(g.typeWord, func(w typeWord) bool { return w.number&singular != 0 })
	grammar.Rule2(heads, "_ _", attributive, heads, func(w typeWord, t term) term {
		t.words = prepend(w, t.words)
		return t
	})
	describe := func(p predicate, t term) term {
		t.adjectives = prepend(p, t.adjectives)
		return t
	}
	alias(terms, "_", heads)
	// "Noncreature or Dragon spell": an adjective that stands for a whole alternative.
	grammar.Rule2(terms, "_ or _", beginning(g.adjective, isNegation), only(heads, func(t term) bool {
		return len(t.words) == 1 && t.noun.class&(cards|spells) != 0
	}), func(p predicate, t term) term {
		word := t.words[0]
		test := func(s *scope) ir.Predicate { return either(p(s), word.test()) }
		return term{adjectives: []predicate{test}, noun: t.noun}
	})
	grammar.Rule2(terms, "_ _", g.adjective, terms, describe)
	grammar.Rule2(terms, "_ , _", g.adjective, only(terms, func(t term) bool { return t.adjectives != nil }), describe)
	grammar.Rule1(terms, "basic _", terms, func(t term) term {
		t.basic = true
		return t
	})

	plain := grammar.New[*kind]()
	plain.Keep(func(k *kind) bool { return k != nil })
	grammar.Rule1(plain, "_", list(terms, "or|and/or"), func(ts []term) *kind { return kindOf(ts, false) })
	// The engine has no battles, so the word admits nothing.
	grammar.Rule1(plain, "_ [,] or battle", repeated(terms, ","), func(ts []term) *kind { return kindOf(ts, false) })
	grammar.Rule1(plain, "_", series(terms, "and"), func(ts []term) *kind { return kindOf(ts, true) })

	described := grammar.New[*kind]()
	described.Keep(func(k *kind) bool { return k != nil })
	alias(described, "_", plain)
	grammar.Rule2(described, "_ _", plain, repeated(g.modifier, ""), (*kind).with)

	g.kind.Keep(func(k *kind) bool { return k != nil })
	alias(g.kind, "_", described)
	grammar.Rule1(g.kind, "other _", described, (*kind).another)
	modified := only(described, func(k *kind) bool { return k.modified && !k.dangling })
	grammar.Rule2(g.kind, "_ or _", modified, described, eitherKind)
}

func (k *kind) another() *kind {
	other := *k
	other.other, other.bare = true, false
	return &other
}

func (k *kind) is(n number) bool { return k.number&n != 0 }

// kindOf joins alternatives, sharing among them the words that English says only once.
func kindOf(terms []term, conjoined bool) *kind {
	terms = shareWords(slices.Clone(terms))
	last := terms[len(terms)-1]
	k := &kind{number: last.noun.number, conjoined: conjoined, token: last.noun.token}
	k.bare = len(terms) == 1 && last.adjectives == nil && !last.basic
	k.qualified = last.adjectives != nil
	var things, people []term
	unknown := false
	for _, t := range terms {
		c := t.noun.class
		if c == 0 {
			c = permanents
		}
		types := t.types()
		switch {
		case c == players && t.words != nil, c == permanents && types&(card.Instants|card.Sorceries) != 0:
			return nil
		case t.noun.number&k.number == 0:
			return nil
		case c == players:
			people = append(people, t)
		default:
			things, unknown = append(things, t), unknown || types == 0
		}
		k.class, k.types = k.class|c, k.types|types
		for _, w := range t.words {
			if w.subtype != 0 {
				k.subtypes = append(k.subtypes, w.subtype)
			}
		}
	}
	described := func(t term) bool { return t.adjectives != nil || t.words != nil }
	if k.class&spells != 0 && k.class&anyAbility != 0 && slices.ContainsFunc(terms, described) {
		for i, t := range things { // an ability would pass for its source
			switch {
			case t.noun.class == spells:
				things[i].adjectives = append(slices.Clip(t.adjectives), always(aSpell))
			case t.noun.class&^anyAbility == 0 && t.noun.class != 0 && !described(t) && len(terms) > 2:
				things[i].noun.test = not(aSpell)
			default:
				return nil
			}
		}
	}
	if unknown {
		k.types = 0
	}
	k.objects, k.players = anyTerm(things, k.class == permanents|spells), anyTerm(people, false)
	return k
}

func shareWords(terms []term) []term {
	first, last := terms[0], terms[len(terms)-1]
	earlier, later := terms[:len(terms)-1], terms[1:]
	if !slices.ContainsFunc(later, func(t term) bool { return t.adjectives != nil || t.basic }) {
		for i, t := range later {
			if t.noun.class != players && (first.noun.class == 0 || t.words == nil) && !standsAlone(t, first) {
				later[i].adjectives = first.adjectives
				later[i].basic = first.basic && t.words != nil && t.words[0].subtype.IsBasicLand()
			}
		}
	}
	for i, t := range earlier {
		if t.noun.class == 0 && len(last.words) == 0 && last.adjectives != nil && last.noun.class&(cards|spells) != 0 {
			earlier[i].noun = last.noun // "artifact or legendary card"
		}
		if t.noun.class != 0 || len(last.words) == 0 {
			continue
		}
		ending := last.words[len(last.words)-1]
		if len(last.words) > 1 && last.words[0].subtype != 0 && ending.subtype == 0 &&
			t.words[len(t.words)-1].subtype != 0 {
			earlier[i].words = append(slices.Clip(t.words), ending)
			earlier[i].noun.number = last.noun.number
		}
		if last.noun.class != 0 && t.noun.number&singular != 0 {
			earlier[i].noun = last.noun
		}
	}
	return terms
}

// standsAlone reports whether a later term takes no adjective of the first: "enchanted creature or enchantment
// creature", "equipped creature and Equipment".
func standsAlone(later, first term) bool {
	if len(later.words) == 0 || len(first.words) != 1 || first.words[0].subtype != 0 || first.types() != card.Creatures {
		return false
	}
	return len(later.words) > 1 && later.types()&card.Creatures != 0 || later.words[0].subtype == ir.Equipment
}

func (t term) types() (types card.Types) {
	for _, w := range t.words {
		types |= w.types
	}
	return types
}

func (t term) test(s *scope) ir.Predicate {
	tests := runAll(s, t.adjectives)
	if t.basic {
		tests = append(tests, ir.HasSupertype(card.Basic))
	}
	for _, w := range t.words {
		tests = append(tests, w.test())
	}
	if t.noun.class != permanents || t.words == nil || t.noun.test != anyPermanent {
		tests = append(tests, t.noun.test)
	}
	return ir.Both(tests...)
}

// anyTerm admits what any term does. Mixed terms are of spells and of permanents.
func anyTerm(terms []term, mixed bool) []predicate {
	if terms == nil {
		return nil
	}
	return []predicate{func(s *scope) ir.Predicate {
		var tests []ir.Predicate
		for _, t := range terms {
			test := t.test(s)
			if mixed {
				where := onBattlefield
				if t.noun.class == spells {
					where = ir.InZone(ir.In(card.Stack))
				}
				test = ir.Both(where, test)
			}
			tests = append(tests, test)
		}
		return either(tests...)
	}}
}

// with adds modifiers to a kind. It is nil if they cannot describe it.
func (k *kind) with(modifiers []modifier) *kind {
	m := *k
	m.objects, m.players, m.modified, m.bare = slices.Clip(m.objects), slices.Clip(m.players), true, false
	afterOpen := false
	for _, next := range modifiers {
		of := next.of
		if of == 0 {
			of = objects
		}
		located := next.place != nil || next.among != nil
		if of&k.class == 0 || afterOpen && next.rank != trailer || located && (m.place != nil || m.among != nil) {
			return nil
		}
		afterOpen, m.someones = afterOpen || next.rank == open, m.someones || next.someones
		m.dangling = next.rank == open || next.aims
		if located {
			m.place, m.among = next.place, next.among
		}
		switch test := next.test; {
		case test == nil:
		case of == players:
			m.players = append(m.players, test)
		case next.ofCreatures && k.types&card.Creatures != 0 && k.types != card.Creatures:
			m.objects = append(m.objects, func(s *scope) ir.Predicate { return ofCreaturesOnly(k, s, test) })
		default:
			m.objects = append(m.objects, test)
		}
	}
	return &m
}

// ofCreaturesOnly reads "artifact, enchantment, or creature with flying".
func ofCreaturesOnly(k *kind, s *scope, test predicate) ir.Predicate {
	types, listed := ir.Both(runAll(s, k.objects)...).(ir.HasType)
	if !listed {
		s.require(k.types&^(card.Creatures|card.Artifacts) == 0 || !ir.Contains[ir.Or](runAll(s, k.objects)),
			"unclear which noun is described")
		return test(s)
	}
	return ir.Or{types &^ ir.HasType(card.Creatures), test(s)}
}

// eitherKind reads "creature with flying or artifact", whose first noun has modifiers of its own.
func eitherKind(a, b *kind) *kind {
	if a.class != b.class || a.class&players != 0 || a.number&b.number == 0 || a.place != nil || b.place != nil ||
		a.among != nil || b.among != nil {
		return nil
	}
	test := func(s *scope) ir.Predicate { return either(s.objectTest(a), s.objectTest(b)) }
	return &kind{class: a.class, types: a.types | b.types, number: a.number, objects: []predicate{test}, modified: true}
}

// objectTest is what a kind asks of an object, wherever that is.
func (s *scope) objectTest(k *kind) ir.Predicate {
	var other ir.Predicate
	if k.other {
		other = s.otherThan(k)
	}
	return ir.Both(other, ir.Both(runAll(s, k.objects)...))
}

// playerTest is what a kind asks of a player.
func (s *scope) playerTest(k *kind) ir.Predicate {
	test := ir.Both(runAll(s, k.players)...)
	if !k.other || k.class != players {
		return test
	}
	than := s.recall(func(m mention) bool { return m.class == players && !m.quiet && !m.several() })
	if than == nil {
		s.require(test == nil, "other than which opponent")
		than = s.you()
	}
	return ir.Both(test, ir.Not{P: ir.Related{How: ir.Is, To: s.name(than)}})
}

// otherThan works out what "other" and "another" leave out.
func (s *scope) otherThan(k *kind) ir.Predicate {
	this := s.self()
	if k.class == cards && s.depth == 0 && s.triggeredBy(ir.Moves) && s.trigger[0].LooksBack() &&
		!same(s.trigger[0].Object, ir.Itself) {
		return not(ir.Related{How: ir.Is, To: ir.EventObject}) // the card that has just died
	}
	if each := s.affected; each != nil && each.each && each.class&k.class&permanents != 0 {
		return not(ir.Related{How: ir.Is, To: ir.Affected}) // "each creature gets +1/+1 for each other creature"
	}
	overlaps := func(r *referent) bool { return k.types == 0 || r.types == 0 || k.types&r.types != 0 }
	latest := s.recall(func(m mention) bool {
		if all, isClass := m.sel.(ir.All); isClass && m.each && asks(all.Where, ir.Another) {
			return false // "each other creature" twice means the same both times
		}
		return !m.quiet && m.class&k.class&objects != 0 && overlaps(m.referent) && (!m.moved || m.deed == "") &&
			(m.referent != s.actor || !m.several() || m.isTarget()) && (s.tally == nil || m.clause != s.clause ||
			m.isTarget()) &&
			(s.sentence > 0 || !m.several())
	})
	switch {
	case latest == nil || latest.isSelf():
		s.require(!s.face.isSpell() || s.granting || k.class&(cards|spells) != 0, "other than what")
		besideTarget := slices.ContainsFunc(s.mentions, func(m mention) bool {
			return m.isTarget() && m.clause == s.clause
		})
		s.require(overlaps(this) || !s.face.attaches() && !besideTarget, "other than what")
	case latest == s.actor || latest.isTarget() || latest.wasChosen || k.token && latest.deed == "created" || !overlaps(this) || this.class&k.class == 0:
		return ir.Not{P: ir.Related{How: ir.Is, To: s.name(latest)}}
	default:
		s.refuse("other than which")
	}
	return ir.Another
}

func isNegation(word string) bool { return negation(word) != nil }
