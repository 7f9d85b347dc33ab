package parse

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
)

// layouts are those that the compiler knows, by their names in an Oracle file.
var layouts = map[string]ir.Layout{
	"normal": ir.Single, "saga": ir.Single, "class": ir.Single, "case": ir.Single, "leveler": ir.Single,
	"prototype": ir.Single, "mutate": ir.Single, "meld": ir.Single, // the lines that make them so are gaps
	"adventure": ir.Adventure, "split": ir.Split, "transform": ir.Transforming,
	"modal_dfc": ir.ModalFaces, "flip": ir.Flip, "planar": ir.Single, "scheme": ir.Single,
}

// section is a part of a text box whose abilities work only for as long as something holds.
type section struct {
	holds ir.Condition // nil at the top of the card
	sized bool         // it has a power and toughness of its own
	why   string       // why its heading was not understood, or empty
}

// readText compiles a face's lines.
func (f *face) readText(lines []line) {
	var in section
	var changers []line
	for i, l := range lines {
		switch {
		case f.changesSpell(l):
			changers = append(changers, l)
		case strings.HasPrefix(l.text, "Backup ") && in.holds == nil:
			f.readBackup(l, lines[i+1:])
			return
		case l.text == fuse && layouts[f.printed.Layout] == ir.Split: // see fuseWith
		case l.text == readAhead && f.is("Saga"): // see finish
		case strings.HasPrefix(l.text, "Gift ") && !strings.Contains(l.text, " — "):
			f.understood(f.readGift(l), l)
		case f.readHeading(l, &in), f.readLabelled(l), f.readPartner(l):
		case in.holds != nil || in.why != "":
			f.readWithin(l, in)
		case f.says("Cleave "):
			f.readLine(l.rewritten(uncleaved))
		default:
			f.readLine(l)
		}
	}
	for _, l := range changers {
		f.understood(f.changeSpell(l, lines), l)
	}
}

// understood notes a gap if there is a reason for one, and otherwise reports true.
func (f *face) understood(why string, l line) bool {
	if why != "" {
		f.gap(l.printed, why)
	}
	return why == ""
}

// give adds a keyword's abilities, which a line stands for.
func (f *face) give(l line, abilities []ir.Ability) {
	for _, a := range abilities {
		a.Text = l.printed
		f.card.Abilities = append(f.card.Abilities, a)
	}
}

// saying is the line with other words.
func (l line) saying(text string) line {
	l.text = text
	return l
}

// price reads the cost after a keyword.
func (f *face) price(text string) (ir.Cost, string) {
	return read(f, f.g.price, text, scope{}, func(s *scope, c cost) ir.Cost { return c(s) })
}

// readHeading reads a line that begins a section, and reports whether the line is of that sort.
func (f *face) readHeading(l line, in *section) bool {
	if levels, is := strings.CutPrefix(l.text, "LEVEL "); is { // 711.2
		least, most, ok := readRange(levels)
		*in = section{holds: keyword.AtLevels(least, most), sized: true}
		if !ok {
			*in = section{why: "unknown levels"}
		}
		f.understood(in.why, l)
		return true
	}
	if bar, number, is := strings.Cut(l.text, ": Level "); is && f.is("Class") { // 716.2
		level, ok := readDigits(number)
		price, why := f.price(bar)
		*in = (section{holds: keyword.AtClassLevel(level), why: why})
		if !ok {
			in.why = "unknown level"
		}
		if f.understood(in.why, l) {
			f.give(l, keyword.ClassLevel(level, price))
		}
		return true
	}
	symbol, rest, _ := strings.Cut(l.text, " | ")
	if least, most, ok := readRange(symbol); ok && most == ir.Many && f.says("Station") { // 721.2
		*in = section{holds: keyword.Stationed(least)}
		if f.Power != "" &&
			strings.LastIndex(f.Text, "+ | ") == strings.LastIndex(f.Text, symbol+" | ")+len(symbol)-1 {
			f.addWhile(l, in.holds,
				has(ir.Static{Affects: ir.This, Changes: modifications(ir.Retype{Add: card.Creatures})}))
		}
		f.readWithin(l.saying(rest), *in)
		return true
	}
	return false
}

// readRange reads "2-6" and "7+".
func readRange(text string) (least, most ir.N, ok bool) {
	if low, open := strings.CutSuffix(text, "+"); open {
		n, ok := readDigits(low)
		return ir.N(n), ir.Many, ok
	}
	low, high, _ := strings.Cut(text, "-")
	a, okLow := readDigits(low)
	b, okHigh := readDigits(high)
	return ir.N(a), ir.N(b), okLow && okHigh
}

func (f *face) is(subtype string) bool {
	return slices.Contains(f.card.Subtypes, ir.SubtypeNamed(subtype))
}

// readWithin reads a line of a section.
func (f *face) readWithin(l line, in section) {
	if !f.understood(in.why, l) {
		return
	}
	before, after, _ := strings.Cut(l.text, "/")
	power, okPower := readDigits(before)
	toughness, okToughness := readDigits(after)
	if in.sized && okPower && okToughness {
		size := ir.SetSize{Power: ir.N(power), Toughness: ir.N(toughness)}
		f.addWhile(l, in.holds, has(ir.Static{Affects: ir.This, Changes: modifications(size)}))
	} else if granted, why := f.abilities(l); f.understood(why, l) {
		f.addWhile(l, in.holds, granted)
	}
}

// addWhile adds abilities that the card has only while something holds. They are its own, with that as a condition,
// which unlike a grant can be any sort of ability.
func (f *face) addWhile(l line, holds ir.Condition, granted ir.Grant) {
	all := slices.Clone(granted.Abilities)
	if granted.Keywords != 0 {
		keywords := modifications(ir.Grant{Keywords: granted.Keywords})
		all = prepend(ir.Ability{Is: ir.Static{Affects: ir.This, Changes: keywords}}, all)
	}
	for i, a := range all {
		all[i].Is = provided(a.Is, holds)
		if all[i].Is == nil {
			f.gap(l.printed, "that cannot depend on a condition")
			return
		}
	}
	f.give(l, all)
}

// provided is an ability that works only while something holds, or nil if there can be none.
func provided(kind ir.Kind, holds ir.Condition) ir.Kind {
	switch is := kind.(type) { //nolint:gochecksumtype // the rest are refused
	case ir.Static:
		is.If, is.Defining = both(holds, is.If), false
		return is
	case ir.Activated:
		is.If = both(holds, is.If)
		return is
	case ir.Replacement:
		is.On.While = both(holds, is.On.While)
		return is
	case ir.Triggered:
		if is.On == nil {
			is.If = both(holds, is.If)
		}
		is.On = slices.Clone(is.On)
		for i := range is.On {
			is.On[i].While = both(holds, is.On[i].While)
		}
		return is
	default:
		return nil
	}
}

// activatedLabels are the keywords that add rules to the activated ability after them.
var activatedLabels = map[string]func(ir.Activated) []ir.Ability{
	"Boast": keyword.Boast, "Exhaust": keyword.Exhaust, "Forecast": keyword.Forecast,
}

const readAhead = "Read ahead"

var chapterNumbers = []string{1: "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}

// readLabelled reads a line whose label carries rules, and reports whether the line is of that sort.
func (f *face) readLabelled(l line) bool {
	label, text, found := strings.Cut(l.text, " — ")
	rest := l.saying(text)
	switch {
	case !found:
		return false
	case activatedLabels[label] != nil:
		f.understood(f.readLimited(rest, activatedLabels[label]), l)
	case label == "Solved": // 719.3c
		f.readWithin(rest, section{holds: keyword.IsSolved()})
	case label == "Max speed": // 702.178
		f.readWithin(rest, section{holds: keyword.AtMaxSpeed()})
	case label == "To solve":
		holds, why := read(f, f.g.condition, strings.TrimSuffix(text, "."), scope{under: l.under},
			func(s *scope, c condition) ir.Condition { return c(s) })
		if f.understood(why, l) {
			f.give(l, keyword.ToSolve(holds))
		}
	case f.is("Saga") && strings.Trim(label, "IVX, ") == "":
		f.readChapters(rest, strings.Split(label, ", "))
	default:
		return false
	}
	return true
}

func (f *face) readLimited(l line, meaning func(ir.Activated) []ir.Ability) (why string) {
	granted, why := read(f, f.g.activated, l.text, scope{under: l.under}, func(s *scope, a abilities) ir.Grant {
		return a(s)
	})
	if why != "" {
		return why
	}
	activated, is := granted.Abilities[0].Is.(ir.Activated)
	limited := meaning(activated)
	if !is || activated.Limit != ir.Unlimited || granted.Abilities[0].Zones&^limited[0].Zones != 0 {
		return "the keyword cannot take that"
	}
	f.give(l, limited)
	return ""
}

// readChapters reads a Saga's line. A chapter that is a gap still counts, so that the Saga lasts as long.
func (f *face) readChapters(l line, numbers []string) {
	b, why := read(f, f.g.body, withoutLabel(l.text), scope{under: l.under}, func(s *scope, do body) ir.Body {
		b := do(s)
		s.require(s.zones == 0, "a chapter in another zone")
		return b
	})
	for _, number := range numbers {
		if n := slices.Index(chapterNumbers, number); n > 0 {
			chapter := keyword.Chapter(n, b)
			if f.count(readAhead) > 0 {
				chapter[0].Is = provided(chapter[0].Is, keyword.NotSkipped(n))
			}
			f.give(l, chapter)
		} else {
			why = "unknown chapter"
		}
	}
	f.understood(why, l)
}

// readPartner reads the sorts of partner that end in a name (702.124i, 702.124j), and reports whether a line is one.
func (f *face) readPartner(l line) bool {
	if name, is := strings.CutPrefix(l.text, "Partner with "); is && name != "" && capitalised(name) == name {
		f.give(l, keyword.PartnerWith(name))
		return true
	}
	if name, is := strings.CutPrefix(l.text, "Partner—"); is && !strings.ContainsAny(name, ".,:") {
		f.give(l, keyword.Inert("partner"))
		return true
	}
	return false
}

// readBackup reads backup, and the lines below it, whose abilities it lends (702.165a).
func (f *face) readBackup(l line, below []line) {
	above, keywords := len(f.card.Abilities), f.card.Keywords
	f.readText(below)
	lent := ir.Grant{Keywords: f.card.Keywords &^ keywords, Abilities: slices.Clone(f.card.Abilities[above:])}
	n, ok := readDigits(strings.TrimPrefix(l.text, "Backup "))
	if !ok || slices.ContainsFunc(lent.Abilities, cannotBeLent) {
		f.gap(l.printed, "it cannot lend that")
		return
	}
	f.card.Abilities = f.card.Abilities[:above]
	f.give(l, keyword.Backup(ir.N(n), lent))
	f.card.Abilities = append(f.card.Abilities, lent.Abilities...)
}

func cannotBeLent(a ir.Ability) bool {
	static, is := a.Is.(ir.Static)
	return mustBePrinted(a) || is && static.Affects != ir.Selector(ir.This)
}

// finish does what needs the whole of a face, once its lines and its spell are compiled.
func (f *face) finish() {
	f.dropMisread()
	f.tagCountedAbilities()
	if f.is("Saga") && f.count(readAhead) > 0 {
		last := 0
		ir.Walk(f.card.Abilities, func(p ir.Pattern) { last = max(last, p.Reaches) })
		f.give(line{printed: readAhead}, keyword.ReadAhead(last))
	} else if f.is("Saga") {
		f.give(line{printed: "This Saga enters with a lore counter on it."}, keyword.FirstLore())
	}
	if slices.ContainsFunc(f.card.Abilities, func(a ir.Ability) bool { return a.Keyword == ir.TagNamed(devoid) }) {
		f.card.Colors = 0 // 702.114a
	}
	if f.is("Omen") {
		f.give(line{printed: "As this resolves, shuffle it into its owner's library."}, keyword.Omen())
	}
	if f.is("Room") {
		f.gap(f.TypeLine, "that subtype has rules of its own")
	}
}
