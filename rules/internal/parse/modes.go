package parse

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

const (
	bullet   = "• "
	maxModes = 8
)

// modeCount is how many modes are chosen. A max of zero is all of them.
type modeCount struct {
	min, max int
	repeats  bool
}

func (g *english) addModes() {
	counts := table(map[string]modeCount{
		"one or both": {min: 1, max: 2}, "one or more": {min: 1}, "any number": {},
	})
	grammar.Rule1(counts, "_", g.numeral, func(n int) modeCount { return modeCount{min: n, max: n} })
	grammar.Rule1(counts, "up to _", g.numeral, func(n int) modeCount { return modeCount{max: n} })
	rule1(g.modal, "choose _ —", counts, (*scope).modes)
	rule1(g.modal, "choose _ . you may choose the same mode more than once .", counts,
		func(s *scope, n modeCount) ir.Body {
			n.repeats = true
			return s.modes(n)
		})
	freshness := table(map[string]ir.Limit{"": ir.OnceOnly, "this turn": ir.OnceEachTurn})
	rule1(g.modal, "choose one that hasn't been chosen _ —", freshness, func(s *scope, fresh ir.Limit) ir.Body {
		b := s.modes(modeCount{min: 1, max: 1})
		b.Fresh = fresh
		s.require(!s.granting, "chosen for which ability")
		return b
	})
	instead := table(map[string]modeCount{"both": {min: 2, max: 2}})
	alias(instead, "_", counts)
	rule4(g.modal, "choose _ . if _ [as you cast ~] , _ choose _ instead .", counts, g.condition, saying("you may"), instead,
		(*scope).moreModes)
	rule0(g.modal, "spree", (*scope).spree)
	alias(g.body, "_", g.modal)
}

// modes reads the lines under "choose one —". Each sees what the words before it have named.
func (s *scope) modes(n modeCount) ir.Body {
	b := ir.Body{MinModes: n.min, MaxModes: n.max, Repeats: n.repeats}
	if n.max == 0 {
		b.MaxModes = len(s.under)
	}
	s.require(len(s.under) > 1 && len(s.under) <= maxModes && n.max <= maxModes && len(s.targets) == 0 &&
		(n.min <= len(s.under) || n.repeats), "no modes to choose")
	for _, line := range s.under {
		text, isMode := strings.CutPrefix(line, bullet)
		s.require(isMode, "that is no mode")
		mode := s.nested(text)
		mode.Text = text
		b.Modes = append(b.Modes, mode)
	}
	s.under = nil
	s.require(s.why != "" || len(b.Choices()) <= ir.MaxChoices, "too many sets of modes")
	return b
}

// moreModes reads a choice of modes that is another while something holds.
func (s *scope) moreModes(usual modeCount, c condition, optional bool, other modeCount) ir.Body {
	holds := c(s)
	if other.max == 0 {
		other.max = len(s.under)
	}
	if optional {
		other.min = usual.min
	}
	s.require(usual.max > 0 && usual.max < other.max && (!optional || other.max == usual.max+1), "how many modes")
	b := s.modes(modeCount{min: min(usual.min, other.min), max: other.max})
	b.Most = ir.Either{If: holds, Then: ir.N(other.max), Else: ir.N(usual.max)}
	if other.min != usual.min {
		b.Least = ir.Either{If: holds, Then: ir.N(other.min), Else: ir.N(usual.min)}
	}
	return b
}

// nested compiles a line as a body of its own, starting from what this scope knows.
func (s *scope) nested(text string) ir.Body {
	if s.why != "" {
		return ir.Body{}
	}
	first := *s
	first.under, first.offered = nil, nil
	b, why := read(s.face, s.face.g.paragraph, withoutLabel(withoutReminders(text)), first,
		func(inner *scope, sentences []sentence) ir.Body {
			inner.mentions = cloneMentions(s.mentions)
			b := inner.body(sentences)
			s.zones |= inner.zones
			return b
		})
	s.require(why == "", why)
	return b
}

// cloneMentions copies mentions and their referents, which a reading may alter.
func cloneMentions(mentions []mention) []mention {
	clones := slices.Clone(mentions)
	copies := map[*referent]*referent{}
	for i, m := range clones {
		if copies[m.referent] == nil {
			copies[m.referent] = new(*m.referent)
		}
		clones[i].referent = copies[m.referent]
	}
	return clones
}

// table reads the rows under a roll: "1—9 | ...". They may choose no targets.
func (s *scope) table(roll ir.Var, sides int) ir.Effect {
	var rows ir.Seq
	next, under := 1, s.under
	s.under = nil
	for _, row := range under {
		rolls, text, _ := strings.Cut(row, " | ")
		low, high, spans := strings.Cut(strings.ReplaceAll(rolls, "—", "-"), "-")
		if !spans {
			high = low
		}
		from, _ := readDigits(low)
		to, _ := readDigits(high)
		s.require(from == next && to >= from, "a table with a hole")
		next = to + 1
		in := ir.AllOf{
			ir.Compare{A: ir.Value(roll), Is: ir.AtLeast, B: ir.N(from)},
			ir.Compare{A: ir.Value(roll), Is: ir.AtMost, B: ir.N(to)},
		}
		readings := s.face.g.paragraph.Whole(grammar.NewInput(split(withoutLabel(text), s.face.names, s.granting)))
		if len(readings) != 1 {
			s.refuse("a row with no one reading")
			return nil
		}
		mentions, targets := len(s.mentions), len(s.targets)
		rows = append(rows, ir.If{Holds: in, Then: s.paragraph(readings[0])})
		s.require(len(s.targets) == targets, "a target in a table")
		s.mentions = s.mentions[:mentions]
	}
	s.require(next == sides+1, "a table with a hole")
	return rows
}

// spree reads the lines under "Spree", each a cost and a mode (702.172).
func (s *scope) spree() ir.Body {
	b := ir.Body{MinModes: 1, MaxModes: len(s.under)}
	for _, line := range s.under {
		symbols, text, _ := strings.Cut(strings.TrimPrefix(line, "+ "), " — ")
		price, err := mana.Parse(symbols)
		s.require(err == nil && price.X == 0, "that is no mode")
		mode := s.nested(text)
		mode.Text, mode.Cost = line, &ir.Cost{Mana: price}
		b.Modes = append(b.Modes, mode)
	}
	s.require(len(s.under) > 1 && len(s.under) <= maxModes, "no modes to choose")
	s.under = nil
	return b
}

// addVotes adds the vote between two words, in which a tie goes to the second (701.38).
func (g *english) addVotes(core *grammar.Phrase[effect]) {
	word := grammar.New[string]()
	lookup(word, func(w string) (string, bool) { return w, strings.Trim(w, "abcdefghijklmnopqrstuvwxyz") == "" })
	type ballot struct {
		word string
		run  effect
	}
	win, tie := grammar.New[ballot](), grammar.New[ballot]()
	outcome := func(w string, run effect) ballot { return ballot{w, run} }
	grammar.Rule2(win, "if _ gets more votes , _", word, core, outcome)
	grammar.Rule2(tie, "if _ gets more votes or the vote is tied , _", word, core, outcome)
	rule4(core, "starting with you , each player votes for _ or _ . _ . _", word, word, win, tie,
		func(s *scope, first, second string, a, b ballot) ir.Effect {
			s.require(a.word == first && b.word == second && first != second, "a vote for what")
			known := cloneMentions(s.mentions)
			vote := ir.Vote{Words: [2]string{first, second}, Then: a.run(s)}
			s.mentions = known
			vote.Else = b.run(s)
			return vote
		})
}
