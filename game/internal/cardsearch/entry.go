package cardsearch

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Entry is a card as a search sees it, before it has been compiled.
type Entry struct {
	Facts     *card.Printed
	Colors    mana.Colors
	Identity  mana.Colors
	Types     card.Types // of its front face
	ManaValue int
	Commands  bool // it may be a commander

	builtIn *card.Card
	outside uint8 // a bit for each of formats that it may not be played in

	words                 string // folded, with each face's on lines of their own
	name, typeLine, rules string // its parts

	automatic atomic.Uint32 // a truth
}

// truth is an answer that may take compiling to find.
type truth = uint32

const (
	unsure truth = iota
	no
	yes
)

var typeWords = map[string]card.Types{
	"Creature": card.Creatures, "Instant": card.Instants, "Sorcery": card.Sorceries, "Artifact": card.Artifacts,
	"Enchantment": card.Enchantments, "Planeswalker": card.Planeswalkers, "Land": card.Lands,
}

func (e *Entry) fill(s source) {
	p := s.facts
	e.Facts, e.Identity, e.Commands, e.builtIn = p, p.Identity(), decks.CanCommand(p), s.builtIn
	if s.builtIn != nil {
		e.automatic.Store(yes)
	}
	for word := range strings.FieldsSeq(p.Faces[0].TypeLine) {
		e.Types |= typeWords[word]
	}
	var typeLines []string
	for i, f := range p.Faces {
		typeLines = append(typeLines, f.TypeLine)
		if i == 0 || p.Layout != "adventure" {
			e.Colors |= colorsOf(f)
		}
		if i == 0 || p.Layout == "split" {
			e.ManaValue += manaValue(f.ManaCost)
		}
	}
	rules := rulesOf(p)
	if s.printed != nil {
		p.Legalities = s.printed.Legalities
		rules += rulesOf(s.printed) // so that it is found by its printed words as well as by ours
	}
	e.noteFormats()
	e.setWords(Folded(p.Name), Folded(strings.Join(typeLines, "\n")), Folded(rules))
}

func rulesOf(p *card.Printed) (rules string) {
	for _, f := range p.Faces {
		rules += WithoutReminders(f.Text) + "\n"
	}
	return rules
}

func (e *Entry) setWords(name, typeLine, rules string) {
	e.words = name + "\n" + typeLine + "\n" + rules
	e.name, e.typeLine = e.words[:len(name)], e.words[len(name)+1:][:len(typeLine)]
	e.rules = e.words[len(e.words)-len(rules):]
}

// Folded is a text as searches compare it: without case, accents, commas or apostrophes.
func Folded(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\'' || r == ',' || r >= utf8.RuneSelf && (r == '’' || unicode.Is(unicode.Mn, r)) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// WithoutReminders is rules text less what it has in brackets. The spaces around those stay.
func WithoutReminders(text string) string {
	before, rest, opened := strings.Cut(text, "(")
	if !opened {
		return text
	}
	_, after, _ := strings.Cut(rest, ")")
	return before + WithoutReminders(after)
}

func colorsOf(f card.PrintedFace) (colors mana.Colors) {
	letters := strings.Join(f.Colors, "")
	if f.Colors == nil {
		letters = f.ManaCost
	}
	for color := range mana.AnyColor.All {
		if strings.Contains(letters, color.Letter()) {
			colors |= color.Set()
		}
	}
	return colors
}

// symbolsOf lists what is between the braces of a cost.
func symbolsOf(cost string) []string {
	return strings.FieldsFunc(cost, func(r rune) bool { return r == '{' || r == '}' })
}

// manaValue reads any cost, even one with a symbol that the engine cannot pay (202.3).
func manaValue(cost string) (value int) {
	for _, symbol := range symbolsOf(cost) {
		first, _, _ := strings.Cut(symbol, "/")
		if n, err := strconv.Atoi(first); err == nil {
			value += n
		} else if !strings.ContainsAny(first, "XYZ") {
			value++
		}
	}
	return value
}

var formats = decks.Formats()

// noteFormats spares each search from looking into 30,000 maps.
func (e *Entry) noteFormats() {
	for i, format := range formats {
		standing := e.Facts.Legalities[format]
		if e.Facts.Legalities != nil && standing != card.Legal && standing != card.Restricted {
			e.outside |= 1 << i
		}
	}
}

// IsIn reports whether the card may be played in a format, as far as its facts say.
func (e *Entry) IsIn(format card.Format) bool {
	i := slices.Index(formats, format)
	return i < 0 || e.outside&(1<<i) == 0
}

// isNamed reports whether a folded name is the card's, or one of its faces'.
func (e *Entry) isNamed(name string) bool {
	first, second, faced := strings.Cut(e.name, " // ")
	return e.name == name || faced && (first == name || second == name)
}
