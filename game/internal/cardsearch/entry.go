package cardsearch

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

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

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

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

func (e *Entry) setWords(name, typeLine, rules string) {
	e.words = name + "\n" + typeLine + "\n" + rules
	e.name, e.typeLine = e.words[:len(name)], e.words[len(name)+1:][:len(typeLine)]
	e.rules = e.words[len(e.words)-len(rules):]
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

// Shade is the card's colours, or colourless. A land counts under the colours that it makes.
func (e *Entry) Shade() mana.Colors {
	if e.Types&card.Lands != 0 {
		return cmp.Or(e.Identity, mana.Colorless.Set())
	}
	return cmp.Or(e.Colors, mana.Colorless.Set())
}

// colorRank is a card's colour, or a place after all the colours if it has several.
func (e *Entry) colorRank() mana.Color {
	if e.Shade().Len() > 1 {
		return mana.Colorless + 1
	}
	return e.Shade().First()
}

// isBattle goes by the type line, since card.Types has no such type.
func (e *Entry) isBattle() bool { return strings.HasPrefix(e.typeLine, "battle") }
