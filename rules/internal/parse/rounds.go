package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// These instructions take several rounds of choices, and then happen at once.

func (g *english) addRounds() {
	rule0(g.behavior, "fights a different one of those creatures", (*scope).fightInPairs)
	rule0(g.action, "chooses a permanent they control of each permanent type", func(s *scope) ir.Effect {
		var sorts []ir.Predicate
		for _, types := range []card.Types{card.Artifacts, card.Creatures, card.Enchantments, card.Lands, card.Planeswalkers} {
			sorts = append(sorts, ir.HasType(types))
		}
		return s.keepOneOfEach(sorts, nil, nil)
	})
	rule0(g.action, "chooses a party from among creatures they control", func(s *scope) ir.Effect {
		var roles []ir.Predicate
		for _, role := range []string{"Cleric", "Rogue", "Warrior", "Wizard"} { // 700.8
			roles = append(roles, ir.HasSubtype(ir.SubtypeNamed(role)))
		}
		return s.keepOneOfEach(roles, anyCreature, ir.N(0))
	})
	sort := grammar.New[predicate]()
	rule1(sort, "a|an _", g.typeWord, func(_ *scope, w typeWord) ir.Predicate { return w.test() })
	sorts := series(sort, "and")
	among := only(g.kind, func(k *kind) bool { return k.class == permanents && !k.modified && !k.other })
	keep := func(s *scope, sorts []predicate, k *kind) ir.Effect {
		return s.keepOneOfEach(runAll(s, sorts), s.objectTest(k), nil)
	}
	rule2(g.action, "chooses _ from among the _ they control", sorts, among, keep)
	rule2(g.action, "chooses from among the _ they control _", among, sorts,
		func(s *scope, k *kind, sorts []predicate) ir.Effect { return keep(s, sorts, k) })
	grammar.Words(g.modifier, "of a type chosen this way", modifier{test: func(s *scope) ir.Predicate {
		return ir.Related{How: ir.Is, To: s.nameAll(s.thisWay("typed"))}
	}})
	rule0(g.state, "of a type chosen this way", func(s *scope) ir.Predicate {
		return ir.Related{How: ir.Is, To: s.nameAll(s.thisWay("typed"))}
	})
	rule0(g.action, "choose 1 , 2 , or 3 at random", func(s *scope) ir.Effect {
		n := s.variable()
		s.thatMuch = s.nearby(known(ir.Value(n)))
		return ir.Roll{Sides: 3, As: n}
	})
}

// asking gives a choice the words in which it is put to the player.
func asking(words string, choice ir.Effect) ir.Effect {
	return ir.Action{Keyword: ir.TagNamed(words), Do: choice}
}

// sortName is the word for one card type or subtype.
func sortName(sort ir.Predicate) string {
	if subtype, is := sort.(ir.HasSubtype); is {
		return ir.Subtype(subtype).String()
	}
	types, _ := sort.(ir.HasType)
	return strings.Join(card.Types(types).Names(), " ")
}

func besides(all ir.Selector, taken ir.Var) ir.Selector {
	return ir.Among{Of: all, Where: not(ir.Related{How: ir.Is, To: taken})}
}

// distribute shares counters out among any number of a kind, and a permanent that may be nil (608.2d).
func (s *scope) distribute(c counters, first ir.Selector, among group) ir.Effect {
	anyNumber := among.how == some && isExactly(runIf(s, among.extent.min), 0) &&
		isExactly(runIf(s, among.extent.max), ir.Many)
	if !anyNumber || among.class() != permanents || among.kind.among != nil {
		s.refuse("among how many")
		return nil
	}
	all, _ := s.describe(among.kind)
	if first == nil {
		return ir.May{Who: ir.You, Do: s.shareOut(c.kind, c.n(s), all)}
	}
	there := ir.Matches{Subject: first, Is: onBattlefield}
	present := ir.All{Where: ir.Related{How: ir.Is, To: first}}
	share := s.shareOut(c.kind, c.n(s), ir.Union{present, all})
	return ir.If{Holds: there, Then: share, Else: ir.May{Who: ir.You, Do: share}}
}

// spreadCounters moves any number of counters from one permanent onto any of some others (122.5).
func (s *scope) spreadCounters(kind ir.Counter, from, onto group) ir.Effect {
	_, source := s.settled(from.loosely())
	all, n, moved := s.all(onto), s.variable(), s.variable()
	s.require(from.number == singular && onto.bare && onto.kind.other, "counters moved among several")
	return ir.If{Holds: ir.Exists{Of: all}, Then: ir.Sequence(asking("choose how many counters to move in all",
		ir.ChooseNumber{Who: ir.You, Min: ir.N(0), Max: ir.Counters{Kind: kind, On: source}, As: n}),
		ir.Bind{As: moved, Do: ir.RemoveCounters{From: source, Kind: kind, N: ir.Value(n)}},
		s.shareOut(kind, ir.Value(moved), all))}
}

// shareOut has you choose a permanent and its share, again and again until no counters are left.
func (s *scope) shareOut(kind ir.Counter, total ir.Amount, among ir.Selector) ir.Effect {
	left, served, next, share := s.variable(), s.variable(), s.variable(), s.variable()
	waiting := besides(among, served)
	least := ir.Either{If: ir.Exists{Of: waiting}, Then: ir.N(1), Else: ir.Value(left)}
	round := ir.If{Holds: nonzero(ir.Value(left)), Then: ir.Seq{
		asking("choose the next to get counters", ir.Let{As: next, Be: ir.Chosen{By: ir.You, From: waiting}}),
		gathering(served, next),
		asking("choose how many it gets", ir.ChooseNumber{Who: ir.You, Min: least, Max: ir.Value(left), As: share}),
		ir.PutCounters{On: next, Kind: kind, N: ir.Value(share)},
		ir.Let{As: left, Value: ir.Sum{ir.Value(left), ir.Minus(ir.Value(share))}},
	}}
	return ir.Seq{ir.Let{As: left, Value: total}, ir.Together{ir.ForEach{Of: among, Do: round}}}
}

// fightInPairs has you match the subject's tokens with some creatures. Among tokens that are alike you are not asked.
func (s *scope) fightInPairs() ir.Effect {
	foes := s.recall(func(m mention) bool {
		_, described := m.sel.(ir.All)
		return described && m.types == card.Creatures && m.sentence == s.sentence-1
	})
	if foes == nil || s.recallDeed("created") == nil || !s.subject().several() {
		s.refuse("which fight")
		return nil
	}
	tokens, others := s.who(), s.nameAll(foes)
	foe, fighter, matched := s.variable(), s.variable(), s.variable()
	idle := besides(tokens, matched)
	differ := func(trait ir.Trait) ir.Condition {
		return ir.Compare{A: ir.Variety{Trait: trait, Among: idle}, Is: ir.Above, B: ir.N(1)}
	}
	return ir.Together{ir.ForEach{Of: others, As: foe, Do: ir.Seq{
		ir.If{
			Holds: ir.AnyOf{differ(ir.Names), differ(ir.Powers)},
			Then:  asking("choose the token that fights it", ir.Let{As: fighter, Be: ir.Chosen{By: ir.You, From: idle}}),
			Else:  ir.Let{As: fighter, Be: ir.Chosen{By: ir.You, From: idle, Random: true}},
		},
		gathering(matched, fighter),
		ir.Fight{A: fighter, B: foe},
	}}}
}

// keepOneOfEach has each of the subject make all their choices in turn. One permanent may stand for several sorts.
// "The rest" is then the others of theirs that a test admits.
func (s *scope) keepOneOfEach(sorts []ir.Predicate, among ir.Predicate, least ir.Amount) ir.Effect {
	who, chooser, pick, kept := s.who(), s.variable(), s.variable(), s.variable()
	var round ir.Seq
	for _, sort := range sorts {
		theirs := ir.All{Where: ir.Both(sort, among, ir.Related{How: ir.ControlledBy, To: chooser})}
		choice := ir.Let{As: pick, Be: ir.Chosen{By: chooser, From: theirs, Min: least}}
		round = append(round, asking("choose the "+sortName(sort)+" to keep", choice), gathering(kept, pick))
	}
	all := ir.All{Where: ir.Both(among, ir.Related{How: ir.ControlledBy, To: who})}
	picks := []*referent{{sel: kept, class: permanents, plural: true, depth: s.depth}}
	s.introduce(referent{sel: all, class: permanents, zone: card.Battlefield, plural: true, quiet: true, picks: picks})
	return ir.ForEach{Of: who, As: chooser, Do: round}
}

// noteTypes has each of several players choose a creature type. An object remembers only one, so each round gathers
// the permanents and the cards in graveyards that have it: all of them, and the chooser's own.
func (s *scope) noteTypes() ir.Effect {
	chooser := s.variable()
	round := ir.Seq{ir.Note{Who: chooser, Choice: ir.ACreatureType}}
	for _, sort := range []struct {
		did   deed
		whose ir.Predicate
	}{{"typed", nil}, {"typed by each", ir.Related{How: ir.ControlledBy, To: chooser}}} {
		r := s.introduce(referent{site: s.site(), deed: sort.did, quiet: true})
		if all := s.variables[r.site]; all != 0 {
			where := ir.Both(ir.HasChosen(ir.ACreatureType), sort.whose)
			round = append(round, gathering(all, ir.All{Zones: ir.In(card.Battlefield, card.Graveyard), Where: where}))
		}
	}
	return ir.ForEach{Of: s.who(), As: chooser, Do: round}
}
