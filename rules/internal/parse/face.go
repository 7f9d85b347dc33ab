package parse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// face is one face of a card, as it is being compiled.
type face struct {
	Face
	g        *english
	printed  *Printed
	index    int
	with     Fixtures
	restated string   // the words that stand for some of its lines
	names    []string // what its text calls it, the longest first

	card *ir.Card
	gaps []Gap

	spell   []sentence // of an instant or sorcery: its instructions so far
	spellAt int        // the index of its Spell among its abilities, or -1
	paid    []mention  // what its additional cost names
	paidX   bool
	asCast  ir.Condition // what its text asks about the time that it was cast, or nil
	quoting int          // how deep in quotation marks the compiler is
}

// line is a line of text, with those that belong to it: its modes, or the rows of its table.
type line struct {
	printed string // all of it
	text    string // the first line, without reminders
	under   []string
}

// The limits on what is read. The longest real text has about 800 bytes.
const (
	maxText    = 4000
	maxQuoting = 2
)

func (f *face) isSpell() bool { return f.card.Types&(card.Instants|card.Sorceries) != 0 }
func (f *face) hasX() bool    { return f.card.Cost.X > 0 || f.paidX }
func (f *face) says(text string) bool {
	return strings.Contains(f.Text, text) || strings.Contains(f.restated, text)
}
func (f *face) count(text string) int { return strings.Count(withoutReminders(f.Text), text) }

// attaches reports whether the card can be attached to something.
func (f *face) attaches() bool {
	return slices.Contains(f.card.Subtypes, ir.Aura) || slices.Contains(f.card.Subtypes, ir.Equipment)
}

func (f *face) gap(text, why string) {
	f.gaps = append(f.gaps, Gap{Face: f.index, Line: text, Why: why})
}

func compileFace(p *Printed, index int, with Fixtures) *face {
	f := &face{
		g:       theGrammar(),
		Face:    p.Faces[index],
		printed: p,
		index:   index,
		with:    with,
		card:    &ir.Card{Name: p.Faces[index].Name},
		spellAt: -1,
	}
	f.readTypes()
	f.readCost()
	f.names = shortNames(f.Name, f.card.Supertypes&card.Legendary != 0)
	if len(f.Text) > maxText {
		f.gap(f.Text, "the text is too long")
	} else {
		f.readText(f.lines())
	}
	f.readNumbers()
	f.countTargets()
	f.noteCasting()
	f.checkDiscounts()
	f.finish()
	return f
}

// shortNames lists the names by which a card may call itself (201.5c).
func shortNames(name string, legendary bool) []string {
	if name = plainPunctuation.Replace(name); name == "" {
		return nil
	}
	names := []string{name}
	if !legendary {
		return names
	}
	if short, _, found := strings.Cut(name, ", "); found && short != "" {
		return append(names, short)
	}
	for _, joint := range []string{" the ", " of ", " "} {
		short, _, found := strings.Cut(name, joint)
		_, isType := ir.ListedSubtype(short)
		if found && short != "" && short != "The" && (!isType || joint != " ") {
			names = append(names, short)
		}
	}
	return names
}

func (f *face) readTypes() {
	types, subtypes, _ := strings.Cut(f.TypeLine, "—")
	if f.readCommandType(types) {
		return
	}
	known := true
	for word := range strings.FieldsSeq(strings.ToLower(types)) {
		f.card.Types, f.card.Supertypes = f.card.Types|cardTypes[word], f.card.Supertypes|supertypes[word]
		known = known && (cardTypes[word] != 0 || supertypes[word] != 0)
	}
	if !known || f.card.Types == 0 || len(f.TypeLine) > maxText {
		f.gap(f.TypeLine, "unknown type")
		return
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(plainPunctuation.Replace(subtypes), "Time Lord", "Time_Lord")) {
		f.card.Subtypes = append(f.card.Subtypes, ir.SubtypeNamed(strings.ReplaceAll(word, "_", " ")))
	}
}

func (f *face) readCost() {
	var err error
	f.card.NoCost = f.ManaCost == ""
	if !f.card.NoCost {
		if f.card.Cost, err = mana.Parse(f.ManaCost); err != nil {
			f.gap(f.ManaCost, "unknown mana symbol")
		}
	}
	if f.Colors == nil {
		f.card.Colors = f.card.Cost.Colors() & mana.AnyColor
	}
	for _, letter := range f.Colors {
		if c, known := mana.ParseColor(letter); known {
			f.card.Colors |= c.Set() & mana.AnyColor
		}
	}
}

// readNumbers reads power, toughness and loyalty. A star needs an ability that defines it.
func (f *face) readNumbers() {
	var defined ir.SetSize
	for _, a := range f.card.Abilities {
		if static, is := a.Is.(ir.Static); is && static.Defining {
			ir.Walk(static, func(z ir.SetSize) { defined = z })
		}
	}
	read := func(text string, defined ir.Amount) int {
		n, err := strconv.Atoi(text)
		if text != "" && (err != nil && defined == nil || n > maxNumber || n < -maxNumber) {
			if len(f.gaps) == 0 {
				f.gap(text, "nothing defines the number")
			}
			return 0
		}
		return n
	}
	f.card.Power, f.card.Toughness = read(f.Power, defined.Power), read(f.Toughness, defined.Toughness)
	f.card.Loyalty = read(f.Loyalty, nil)
}

func (f *face) lines() (lines []line) {
	for printed := range strings.Lines(f.Text) {
		printed = strings.TrimSpace(printed)
		text := restate(f.Name, printed)
		if text != printed {
			f.restated += text + "\n"
		}
		for text := range strings.SplitSeq(withoutReminders(text), lineBreak) {
			if last := len(lines) - 1; last >= 0 && belongsAbove(text) {
				lines[last].printed += "\n" + printed
				lines[last].under = append(lines[last].under, text)
			} else if text != "" {
				lines = append(lines, line{printed: printed, text: text})
			}
		}
	}
	return lines
}

// belongsAbove reports whether a line is a mode, or a row of a table of rolls.
func belongsAbove(text string) bool {
	rolls, _, isRow := strings.Cut(text, " | ")
	return strings.HasPrefix(text, bullet) || strings.HasPrefix(text, "+ {") ||
		isRow && strings.Trim(rolls, "0123456789—-") == ""
}

// readLine compiles a line and adds it to the card, or else notes a gap.
func (f *face) readLine(l line) {
	granted, why := f.abilities(l)
	if f.isSpell() && (why != "" || !fitsSpell(granted)) {
		asSpell := f.extendSpell(l)
		if asSpell == "" {
			return
		}
		if why == "" || strings.HasPrefix(why, noReading) && !strings.HasPrefix(l.text, "This spell") {
			why = asSpell
		}
	}
	if why != "" {
		f.gap(l.printed, why)
		return
	}
	f.add(granted)
}

func (f *face) add(granted ir.Grant) {
	f.card.Keywords |= granted.Keywords
	f.card.Abilities = append(f.card.Abilities, granted.Abilities...)
}

// abilities compiles a line that is no part of a spell's effect. It says why if it cannot.
func (f *face) abilities(l line) (ir.Grant, string) {
	granted, why := read(f, f.g.line, withoutLabel(l.text), scope{under: l.under, granting: f.quoting > 0},
		func(s *scope, a abilities) ir.Grant { return a(s) })
	granted.Abilities = slices.Clone(granted.Abilities)
	for i := range granted.Abilities {
		granted.Abilities[i].Text = l.printed
		if f.quoting == 0 {
			defineColors(&granted.Abilities[i], f.card.Types)
		}
	}
	return granted, why
}

// fitsSpell reports whether abilities can work on a card that is never a permanent.
func fitsSpell(granted ir.Grant) bool {
	return !slices.ContainsFunc(granted.Abilities, func(a ir.Ability) bool {
		switch is := a.Is.(type) { //nolint:gochecksumtype // the rest are refused
		case ir.Static:
			return a.Keyword == 0 && a.Zones == 0 && !is.Defining
		case ir.Replacement:
			return a.Keyword == 0 && a.Zones == 0 && (is.On.Kind != ir.Moves || !same(is.On.Object, ir.Itself))
		case ir.Triggered, ir.Activated:
			return a.Keyword == 0 && a.Zones == 0
		}
		return false
	})
}

// extendSpell adds a line to what an instant or sorcery does. Its words may refer to those of earlier lines.
func (f *face) extendSpell(l line) (why string) {
	g, first := f.g, scope{under: l.under, hasX: f.hasX(), mentions: f.paid}
	text := withoutLabel(l.text)
	var b ir.Body
	if f.spellAt >= 0 && f.spell == nil {
		return "an instruction beside modes"
	}
	if b, why = read(f, g.modal, text, first, func(s *scope, modes body) ir.Body { return modes(s) }); why == "" {
		if f.spell != nil {
			return "modes beside an instruction"
		}
	} else if l.under == nil || !strings.HasPrefix(l.under[0], bullet) {
		var all []sentence
		b, why = read(f, g.paragraph, text, first, func(s *scope, sentences []sentence) ir.Body {
			joined := slices.Concat(f.spell, sentences)
			if start := &joined[len(f.spell)]; start.link == follows {
				start.link = newLine
			}
			b := s.body(joined)
			s.require(s.zones == 0, "a spell in another zone")
			if s.why == "" {
				all = joined
			}
			return b
		})
		if why == "" {
			f.spell = all
		}
	}
	if why != "" {
		return why
	}
	if f.spellAt < 0 {
		f.spellAt = len(f.card.Abilities)
		f.card.Abilities = append(f.card.Abilities, ir.Ability{})
	}
	spell := &f.card.Abilities[f.spellAt]
	spell.Is, spell.Text = ir.Spell{Body: b}, strings.TrimLeft(spell.Text+"\n"+l.printed, "\n")
	return ""
}

// quoted compiles an ability in quotation marks.
func (s *scope) quoted(text string) ir.Grant {
	f := s.face
	if s.why != "" || f.quoting >= maxQuoting {
		s.refuse("too many quotation marks")
		return ir.Grant{}
	}
	f.quoting++
	defer func() { f.quoting-- }()
	if before, inner, nests := strings.Cut(text, " '"); nests && strings.HasSuffix(inner, "'") {
		text = before + ` "` + strings.TrimSuffix(inner, "'") + `"`
	}
	granted, why := f.abilities(line{printed: text + ".", text: text + "."})
	if why != "" {
		granted, _ = f.abilities(line{printed: text, text: text})
	}
	s.require(why == "" || granted.Keywords != 0 || granted.Abilities != nil, why)
	return granted
}

// maxReadings is the most ways in which a line may parse.
const maxReadings = 64

// read parses a text as a phrase, and runs each reading from a first scope. All that succeed must agree.
func read[T, R any](
	f *face,
	p *grammar.Phrase[T],
	text string,
	first scope,
	mean func(*scope, T) R,
) (result R, why string) {
	in := grammar.NewInput(split(text, f.names, f.quoting > 0))
	readings := p.Whole(in)
	if len(readings) == 0 || len(readings) > maxReadings {
		return result, unparsed(in, len(readings))
	}
	first.face = f
	var none R
	found := false
	for _, reading := range readings {
		r, failure := interpret(first, func(s *scope) R {
			s.mentions = cloneMentions(s.mentions)
			r := mean(s, reading)
			s.require(s.under == nil, "lines that belong to nothing")
			return r
		})
		switch {
		case failure != "":
			why = failure
		case found && !same(r, result):
			return none, "two readings"
		default:
			result, found = r, true
		}
	}
	if found {
		return result, ""
	}
	return none, why
}

const noReading = "no reading past: "

func unparsed(in *grammar.Input, readings int) string {
	if in.Exhausted() || readings > 0 {
		return "too many readings"
	}
	at := min(in.Furthest(), len(in.Words))
	return noReading + strings.Join(in.Words[max(at-2, 0):at], " ") + " ‸ " +
		strings.Join(in.Words[at:min(at+3, len(in.Words))], " ")
}
