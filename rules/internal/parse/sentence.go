package parse

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// sentence is an instruction, and how it hangs on those before it.
type sentence struct {
	run   effect
	link  link
	then  bool      // it begins with "then"
	modes body      // of a "when you do" that has those in place of run
	only  condition // it begins with "if", or for an "instead" has one anywhere
}

type link uint8

const (
	follows   link = iota
	ifDone         // "if you do"
	ifNotDone      // "if you don't"
	ifUnable       // "if you can't"
	whenDone       // "when you do"
	whenSo         // "when you discard a card this way"
	otherwise
	instead
	newLine // it begins a line of a spell, and so is in no branch
)

func (g *english) addSentences() {
	plain, core := grammar.New[effect](), grammar.New[effect]()
	rule1(plain, "_", g.clauses, func(s *scope, c clause) ir.Effect { return c.run(s) })
	rule2(plain, "_ , _", g.duration, g.clauses, func(s *scope, lasts duration, c clause) ir.Effect {
		return s.during(lasts(s), c.run)
	})
	rule2(plain, "for each _ , _", only(g.kind, func(k *kind) bool { return k.is(singular) }), core,
		func(s *scope, k *kind, do effect) ir.Effect {
			return s.loop(everyOf(k, singular, group{each: true}), do)
		})
	rule2(plain, "for each of _ , _", g.single, core, func(s *scope, of group, do effect) ir.Effect {
		return s.loop(of, do)
	})
	alias(core, "_", plain)
	rule2(core, "_ , where x is _", plain, g.quantity, func(s *scope, run effect, is amount) ir.Effect {
		e, first := whereX(s, run, is)
		return ir.Sequence(first, e)
	})
	rule3(core, "_ , where x is _ , and|then _", plain, g.quantity, g.clauses,
		func(s *scope, run effect, is amount, next clause) ir.Effect {
			e, first := whereX(s, run, is)
			s.require(!ir.Contains[ir.May](e), `how far "may" reaches`)
			return ir.Sequence(first, e, next.run(s))
		})
	rule2(core, "_ , where x is _ as you cast ~", plain, g.quantity, func(s *scope, run effect, is amount) ir.Effect {
		e, first := whereX(s, run, is)
		damage, _ := e.(ir.Damage)
		s.require(first == nil && same[ir.Amount](damage.N, ir.Share), "only what is divided is counted then")
		return e
	})
	rule2(core, "repeat the following process _ . _", g.repeats(), plain, func(s *scope, n amount, do effect) ir.Effect {
		s.require(s.face.count(".") == 2, "where the process ends")
		return ir.Repeat{Times: n(s), Do: do(s)}
	})
	rule2(core, "_ . if _ , repeat this process", plain, g.condition, func(s *scope, do effect, again condition) ir.Effect {
		s.require(s.face.count(".") == 2, "where the process begins")
		return ir.Repeat{Times: ir.N(maxNumber), Do: do(s), While: again(s)}
	})
	g.addDelayed(core)
	g.addPlainWords(core)
	g.addLikewise(core)

	g.addLinks(core)
	g.addVotes(core)
	grammar.Rule1(g.paragraph, "_ .", g.sentence, func(one sentence) []sentence { return []sentence{one} })
	grammar.Rule2(g.paragraph, "_ . _", g.sentence, g.paragraph, prepend)
	grammar.Rule1(g.paragraph, "when you do , _", g.modal, func(modes body) []sentence {
		return []sentence{{link: whenDone, modes: modes}}
	})
	rule1(g.body, "_", g.paragraph, (*scope).body)
}

// addLinks adds the words by which a sentence hangs on those before it.
func (g *english) addLinks(core *grammar.Phrase[effect]) {
	add := func(template string, like sentence) {
		grammar.Rule1(g.sentence, template, core, func(run effect) sentence {
			next := like
			next.run = run
			return next
		})
	}
	add("_", sentence{})
	add("then _", sentence{then: true})
	add("otherwise , _", sentence{link: otherwise})
	add("when you do , _", sentence{link: whenDone})
	for _, who := range []string{"you|they", "that|the player"} {
		add("if "+who+" do|does , _", sentence{link: ifDone})
		add("if "+who+" don't|doesn't , _", sentence{link: ifNotDone})
		add("if "+who+" can't , _", sentence{link: ifUnable})
	}

	for words, like := range map[string]sentence{
		"if _ , _": {}, "then if _ , _": {then: true},
		"if _ , instead _": {link: instead}, "if _ , _ instead": {link: instead},
		"if you do and _ , _": {link: ifDone}, "otherwise , if _ , _": {link: otherwise},
	} {
		grammar.Rule2(g.sentence, words, g.condition, core, func(holds condition, run effect) sentence {
			next := like
			next.only, next.run = holds, run
			return next
		})
	}
	for words, did := range map[string]bool{"a player does": true, "no one does": false, "no player does": false} {
		rule0(g.condition, words, func(s *scope) ir.Condition {
			holds := nonzero(s.amountOf("volunteered"))
			if did {
				return holds
			}
			return unless(holds)
		})
	}
	for words, branch := range map[string]int{"does": 0, "doesn't": 1} {
		chose := func(run effect) sentence {
			return sentence{link: newLine, run: func(s *scope) ir.Effect { return s.whoChose(branch, run) }}
		}
		grammar.Rule1(g.sentence, "for each player|opponent who "+words+" , _", core, chose)
		grammar.Rule1(g.sentence, "[then] each player|opponent who "+words+" _", g.predicates, func(c clause) sentence {
			return chose(func(s *scope) ir.Effect {
				return s.with(definitely(players, singular, (*scope).thatPlayer), c.run)
			})
		})
	}
	grammar.Rule2(g.sentence, "when _ , _", g.thisWay, core, func(holds condition, run effect) sentence {
		return sentence{run: run, only: holds, link: whenSo}
	})
	grammar.Rule2(g.sentence, "_ instead if _", core, g.condition, func(run effect, holds condition) sentence {
		return sentence{run: run, only: holds, link: instead}
	})
}

// body runs a whole ability's sentences.
func (s *scope) body(sentences []sentence) ir.Body {
	do := s.paragraph(sentences)
	s.require(do != nil, "it does nothing")
	if s.resolutions {
		do = ir.Sequence(note(resolvedTag), do)
	}
	if ir.Contains[ir.Value](s.targets) || ir.Contains[ir.Var](s.targets) {
		s.doubt = "a target that depends on an effect"
	}
	return ir.Body{Targets: s.targets, Do: do}
}
