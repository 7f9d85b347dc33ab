package parse

import (
	"flag"
	"hash/crc32"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

// The tests here ask of every card with no gap whether it was really understood. They know nothing of the grammar:
// they only compare texts with readings. If one fails for a reading that is right, say why in testdata/proofs.txt.

var thorough = flag.Bool("thorough", false, "tamper with every card, not with one in 24")

// proven is a card with no gap. Its text has no reminders, ability words or flavour words, which carry no rules.
type proven struct {
	name    string
	printed Printed
	form    *ir.Card
	reading string
}

var proofFixtures = Fixtures{Ring: &ir.Card{Name: "The Ring"}, Initiative: &ir.Card{Name: "The Initiative"}}

var provenCards []proven

// automatic lists the corpus's cards that have no gap. Restated ones are left to their scenarios.
func automatic(t *testing.T) []proven {
	t.Helper()
	if provenCards != nil {
		return provenCards
	}
	for _, c := range legalCards(t) {
		p := c.printed()
		if Restated(p) {
			continue
		}
		for i, f := range p.Faces {
			p.Faces[i].Text = rulesOnly(f.Text)
		}
		if form, gaps := Card(p, proofFixtures); gaps == nil {
			provenCards = append(provenCards, proven{c.Name, p, form, reading.Card(form)})
		}
	}
	return provenCards
}

var linePrefix = regexp.MustCompile(`^(• |[IVX, ]+ — |[\d—+-]+ \| )?`)

func rulesOnly(text string) string {
	var lines []string
	for l := range strings.Lines(text) {
		l = withoutReminders(l)
		prefix := linePrefix.FindString(l)
		lines = append(lines, prefix+withoutLabel(l[len(prefix):]))
	}
	return strings.Join(lines, "\n")
}

func sample(t *testing.T) (cards []proven) {
	t.Helper()
	for _, c := range automatic(t) {
		if *thorough || crc32.ChecksumIEEE([]byte(c.name))%24 == 0 {
			cards = append(cards, c)
		}
	}
	return cards
}

// spot is a word of a card's text.
type spot struct {
	face, start, end int
	word             string // in lower case
}

var (
	wordPattern = regexp.MustCompile(`\{[^}]*}|[\pL\d]+(['-]\pL+)*`)
	// namePattern finds the names of other cards, of which any words can be a part.
	namePattern = regexp.MustCompile(`(?m)named [A-Z][^.]*|^Partner( with |—).*`)
)

// spots lists the words of a card's text, but for names.
func (c proven) spots() (all []spot) {
	for i, f := range c.printed.Faces {
		blank := func(s string) string { return strings.Repeat(" ", len(s)) }
		text := namePattern.ReplaceAllStringFunc(f.Text, blank)
		for _, name := range shortNames(f.Name, strings.Contains(f.TypeLine, "Legendary")) {
			text = strings.ReplaceAll(text, name+"'s", blank(name+"'s"))
			text = strings.ReplaceAll(text, name, blank(name))
		}
		for _, at := range wordPattern.FindAllStringIndex(text, -1) {
			all = append(all, spot{i, at[0], at[1], strings.ToLower(text[at[0]:at[1]])})
		}
	}
	return all
}

// with compiles the card with a word replaced. The reading is empty if there is then a gap.
func (c proven) with(at spot, instead string) (text, read string) {
	p := Printed{Layout: c.printed.Layout, Faces: slices.Clone(c.printed.Faces)}
	before, after := p.Faces[at.face].Text[:at.start], p.Faces[at.face].Text[at.end:]
	p.Faces[at.face].Text = before + instead + after
	if form, gaps := Card(p, proofFixtures); gaps == nil {
		read = reading.Card(form)
	}
	return before[max(len(before)-40, 0):] + "‹" + instead + "›" + after[:min(len(after), 30)], read
}

func (c proven) at(s spot) string { return c.printed.Faces[s.face].Text[s.start:s.end] }

func TestAWordThatMeansNothingMakesAGap(t *testing.T) {
	for _, c := range sample(t) {
		for _, at := range c.spots() {
			// Any words can be a flavour word. They can name a kind of counter too, but that then shows.
			text, read := c.with(at, "zorbly "+c.at(at))
			if read != "" && !strings.Contains(read, "zorbly") && !strings.Contains(text, "› — ") {
				t.Errorf("%s: no gap in %q", c.name, text)
			}
		}
	}
}

func TestAClauseThatMeansNothingMakesAGap(t *testing.T) {
	for _, c := range sample(t) {
		for i, f := range c.printed.Faces {
			for _, stop := range regexp.MustCompile(`(?m)\.|$`).FindAllStringIndex(f.Text, -1) {
				for _, clause := range []string{", then zorble a creature.", ". You may zorble."} {
					at := spot{face: i, start: stop[0], end: stop[1]}
					if text, read := c.with(at, clause); read != "" {
						t.Errorf("%s: no gap in %q", c.name, text)
					}
				}
			}
		}
	}
}

// swaps are rings of words, each of which can stand where the one before it does and means something else.
var swaps = strings.Split(`two three four five six seven eight nine ten|first second third
	|white blue black red green|nonwhite nonblue nonblack nonred nongreen|{w} {u} {b} {r} {g} {c}|{1} {2} {3} {4} {5} {6}
	|creature artifact enchantment land planeswalker|creatures artifacts enchantments lands planeswalkers
	|instant sorcery|noncreature nonartifact nonland|plains island swamp mountain forest
	|elf goblin zombie human soldier wizard spirit dragon|flying trample haste vigilance lifelink deathtouch menace reach
	|power toughness|tapped untapped|tap untap|attacking blocking|attacks blocks|top bottom|hand graveyard library
	|less greater|more fewer|gain lose|gains loses|destroy exile|opponent player|upkeep end|up down`, "|")

func swapped(word string) string {
	if n, err := strconv.Atoi(word); err == nil {
		return strconv.Itoa(n + 1)
	}
	for _, ring := range swaps {
		words := strings.Fields(ring)
		if i := slices.Index(words, word); i >= 0 {
			return words[(i+1)%len(words)]
		}
	}
	return ""
}

// pointing matches the words before a noun that only points at something already known: "this creature".
var pointing = regexp.MustCompile(
	`(?i)\b(this|that|those|the|both|enchanted|equipped|still an?|still)( (sacrificed|exiled|chosen|discarded|revealed))? $`,
)

func TestAChangedWordChangesTheReading(t *testing.T) {
	excused := exceptions(t, "changed")
	for _, c := range sample(t) {
		for _, at := range c.spots() {
			other := swapped(at.word)
			if other == "" || pointing.MatchString(c.printed.Faces[at.face].Text[:at.start]) {
				continue
			}
			if text, read := c.with(at, other); read == c.reading && !excused(c, at) {
				t.Errorf("%s: %q reads as it did with %q", c.name, text, at.word)
			}
		}
	}
}

func TestADroppedWordChangesTheReading(t *testing.T) {
	excused := exceptions(t, "dropped")
	for _, c := range sample(t) {
		for _, at := range c.spots() {
			if text, read := c.with(at, ""); read == c.reading && !excused(c, at) {
				t.Errorf("%s: %q reads as it did with %q", c.name, text, at.word)
			}
		}
	}
}

var ending = regexp.MustCompile(`('s|ies|ves|es|s|ed|ing|e|y|f)$`)

func TestEveryContentWordIsInTheReading(t *testing.T) {
	excused, renderings := exceptions(t, "unread"), map[string][]string{}
	for _, row := range rows(t, "words") {
		words, as, _ := strings.Cut(row, ":")
		for word := range strings.FieldsSeq(words) {
			renderings[word] = append(renderings[word], strings.Split(strings.TrimSpace(as), " | ")...)
		}
	}
	for _, c := range automatic(t) {
		read := strings.ToLower(c.reading)
		shows := func(words string) bool { return strings.Contains(read, words) }
		for _, at := range c.spots() {
			stem := strings.TrimSuffix(at.word, "'s")
			if len(stem) > 3 {
				stem = ending.ReplaceAllString(stem, "")
			}
			if !shows(stem) && !shows(otherwiseWritten(at.word)) &&
				!slices.ContainsFunc(renderings[at.word], shows) && !excused(c, at) {
				text, _ := c.with(at, c.at(at))
				t.Errorf("%s: nothing in the reading for %q", c.name, text)
			}
		}
	}
}

// otherwiseWritten is a number in digits if it was in words, and the reverse.
func otherwiseWritten(word string) string {
	if n := slices.Index(numberWords, word); n >= 0 {
		return strconv.Itoa(n)
	}
	if n, is := readDigits(strings.Trim(word, "{}")); is && n < len(numberWords) && word[0] != '{' {
		return numberWords[n]
	}
	return strings.Trim(word, "{}")
}

// A value that is worked out and never used is a part of the text that was lost.
func TestEveryVariableIsSetAndRead(t *testing.T) {
	variable := regexp.MustCompile(`(as )?<[A-Z]>`)
	// A loop may only count, and what is merely named, such as the find of a dig, need not be wanted.
	spare := regexp.MustCompile(`(?i)(for each|take) [^;]*? as <[A-Z]>`)
	for _, c := range automatic(t) {
		for l := range strings.Lines(c.reading) {
			uses := variable.FindAllString(l, -1)
			for _, use := range variable.FindAllString(spare.ReplaceAllString(l, ""), -1) {
				name, sets := strings.CutPrefix(use, "as ")
				if sets && !slices.Contains(uses, name) || !sets && !slices.Contains(uses, "as "+name) {
					t.Errorf("%s: %s in %s", c.name, name, l)
					break
				}
			}
		}
	}
}

// rows reads a section of the file of what the proofs allow, less its comments.
func rows(t *testing.T, section string) (kept []string) {
	t.Helper()
	file, err := os.ReadFile("testdata/proofs.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(file), "\n["+section+"]\n")
	rest, _, _ = strings.Cut(rest, "\n[")
	for row := range strings.Lines(rest) {
		if row, _, _ = strings.Cut(row, "#"); strings.TrimSpace(row) != "" {
			kept = append(kept, strings.TrimSpace(row))
		}
	}
	return kept
}

// exceptions reads a section whose rows are patterns. A word is excused if it is in the first group of a match.
func exceptions(t *testing.T, section string) func(proven, spot) bool {
	t.Helper()
	var patterns []*regexp.Regexp
	for _, row := range rows(t, section) {
		patterns = append(patterns, regexp.MustCompile(`(?im)`+row))
	}
	return func(c proven, at spot) bool {
		return slices.ContainsFunc(patterns, func(p *regexp.Regexp) bool {
			matches := p.FindAllStringSubmatchIndex(c.printed.Faces[at.face].Text, -1)
			return slices.ContainsFunc(matches, func(m []int) bool { return m[2] <= at.start && at.end <= m[3] })
		})
	}
}
