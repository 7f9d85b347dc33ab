// Package manual is the manual in the window: entries that link to one another
// and show cards from the pool, a search, and a browser of all the cards.
//
// Start at [Open] in reader.go. The text is assets.Manual, which read.go parses into the book of book.go. cards.go
// finds the cards that an entry is on, article.go lays an entry out, prose.go wraps its paragraphs and links, and
// browser.go is the browser of cards.
package manual

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/assets"
	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

type book struct {
	chapters []*chapter
	entries  []*entry          // in reading order
	byName   map[string]*entry // by folded title or other name
}

type chapter struct {
	title   string
	entries []*entry
}

type entry struct {
	chapter    *chapter
	title      string
	names      []string // folded, the title first
	paragraphs []paragraph
	printed    *regexp.Regexp // finds it on a card, if it is on any
	chosen     []*card.Card   // its examples, unless they are left to printed
	annotated  bool           // the parts of its example are numbered
}

type paragraph struct {
	mark  string // a bullet or a number, in a list
	text  string
	links []link
	lead  bool // a keyword's reminder
}

// link makes text[from:to] of its paragraph lead to a topic.
type link struct {
	from, to int
	topic    string
}

var theBook = sync.OnceValue(func() *book {
	b, err := read(assets.Manual)
	if err != nil {
		panic(err) // the text is embedded, so any test finds this
	}
	return b
})

func folded(text string) string { return strings.Join(strings.Fields(cardsearch.Folded(text)), " ") }

// find is the entry with a name, in the singular or the plural, or nil.
func (b *book) find(name string) *entry {
	name = folded(name)
	return cmp.Or(b.byName[name], b.byName[strings.TrimSuffix(name, "s")])
}

// search lists the entries that hold every word of a text, those named for it first.
func (b *book) search(text string) []*entry {
	var exact, starting, holding, others []*entry
	text = folded(text)
	named := b.find(text)
	for _, e := range b.entries {
		switch {
		case e == named:
			exact = append(exact, e)
		case slices.ContainsFunc(e.names, func(name string) bool { return strings.HasPrefix(name, text) }):
			starting = append(starting, e)
		case slices.ContainsFunc(e.names, func(name string) bool { return strings.Contains(name, text) }):
			holding = append(holding, e)
		case e.mentions(strings.Fields(text)):
			others = append(others, e)
		}
	}
	return slices.Concat(exact, starting, holding, others)
}

func (e *entry) mentions(words []string) bool {
	all := strings.Join(e.names, " ")
	for _, p := range e.paragraphs {
		all += " " + cardsearch.Folded(p.text)
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
}
