// Package deckbrowser is the screen of preconstructed decks and Jumpstart packs, which come from MTGJSON.
//
// Nothing is downloaded unasked. A click on a deck asks for that one, and Play for its rivals too. The decks on show
// are downloaded only while the player has that turned on, which lasts for one visit.
//
// Start at [Open]. source.go fetches the list, list.go shows it, side.go describes the chosen deck, and game.go starts
// a game once its decks have come. Decks are read and downloaded on loader.go's goroutine, so that no tick waits.
package deckbrowser

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

var (
	within, column = ui.Within, ui.Column
	small          = scene.Style{Size: 13}
)

// tab is a part of the list.
type tab struct {
	label string
	kinds []precons.Kind
}

var tabs = []tab{
	{"All decks", []precons.Kind{precons.Duel, precons.Commander, precons.Planechase, precons.Archenemy}},
	{"Two players", []precons.Kind{precons.Duel}},
	{"Commander", []precons.Kind{precons.Commander}},
	{"Planechase", []precons.Kind{precons.Planechase}},
	{"Archenemy", []precons.Kind{precons.Archenemy}},
	{"Jumpstart", []precons.Kind{precons.Pack}},
}

type browser struct {
	page.Page
	back  ui.Screen
	chair int
	shelf precons.Shelf

	imported *oraclefile.Cards
	loader   *loader
	shown    progress // as last painted
	wishes   []wish   // of the layout that is being painted

	all      []precons.Listing
	words    map[precons.Listing]string // that each is found by
	fetching *listFetch
	trouble  string
	online   bool // the decks on show are downloaded

	tab     int
	search  string
	page    int
	picked  []precons.Listing // a deck, or up to two packs
	rivals  int               // or zero for as many as suit the deck
	reading *card.Card
	game    *game // that waits for its decks
}

// Open shows the decks. For a chair at set-up it hands the deck to that, and for app.AnyChair it starts a game.
func Open(env *app.Env, shelf precons.Shelf, chair int, back ui.Screen) ui.Screen {
	b := &browser{Page: page.New(env), back: back, chair: chair, shelf: shelf, loader: newLoader(shelf)}
	b.imported = env.Decks.Reader().Cards
	b.setList(shelf.List())
	return b
}

func (b *browser) setList(all []precons.Listing) {
	b.all, b.words, b.picked = all, map[precons.Listing]string{}, nil
	for _, l := range all {
		b.words[l] = cardsearch.Folded(strings.Join([]string{l.Name, l.Type, l.Code, l.ReleaseDate}, " "))
	}
}

// isForAChair reports whether the rest of the table has been set up already.
func (b *browser) isForAChair() bool { return b.chair != app.AnyChair }

func (b *browser) isJumpstart() bool { return tabs[b.tab].kinds[0] == precons.Pack }

// found is the part of the list that the tab and the search let through.
func (b *browser) found() (found []precons.Listing) {
	words := strings.Fields(cardsearch.Folded(b.search))
	for _, l := range b.all {
		lacks := func(word string) bool { return !strings.Contains(b.words[l], word) }
		if slices.Contains(tabs[b.tab].kinds, precons.KindOf(l)) && !slices.ContainsFunc(words, lacks) {
			found = append(found, l)
		}
	}
	return found
}

func (b *browser) Update(in ui.Input) ui.Screen {
	if imported := b.Env.Decks.Reader().Cards; imported != b.imported {
		b.loader.stop()
		b.imported, b.loader = imported, newLoader(b.shelf)
		b.Refresh()
	}
	if b.pollList() || b.loader.progress() != b.shown {
		b.Refresh()
	}
	if b.isStocked() && b.game == nil && b.TypeSearch(&b.search, &in) {
		b.page = 0
	}
	next := b.Run(b, in, b.paint)
	if next != ui.Screen(b) {
		b.loader.stop()
		b.cancelList()
		b.Refresh()
	}
	return next
}

func (b *browser) Frame() ui.Frame {
	frame := b.Page.Frame()
	frame.Busy = b.shown.working || b.fetching != nil
	return frame
}

func (b *browser) isStocked() bool { return b.hasCards() && len(b.all) > 0 }

func (b *browser) hasCards() bool { return len(b.imported.Names()) > 0 }

// wish asks for a deck, and tells what has come of that so far.
func (b *browser) wish(l precons.Listing, download bool) (got loaded, settled bool) {
	w := wish{l, download}
	b.wishes = append(b.wishes, w)
	return b.loader.get(w)
}

func (b *browser) paint() {
	before := b.loader.progress()
	b.wishes = nil
	title := "Decks to play"
	if b.isJumpstart() {
		title = "Jumpstart"
	}
	b.Header(title, func() { b.Next = b.back })
	if b.game != nil {
		b.gather()
	}
	if b.isStocked() {
		b.paintSide(b.Stage(836, 68, 420, 628))
		b.paintList(b.Stage(24, 68, 800, 628))
		b.paintSource(b.Stage(836, 18, 420, 36))
	} else {
		b.paintWelcome(b.Stage(290, 190, 700, 320))
	}
	if b.game != nil {
		b.paintWaiting()
	}
	b.loader.want(b.wishes)
	b.shown = b.loader.progress()
	if b.shown.changes != before.changes { // a deck came while this was painted
		b.shown.changes, b.shown.working = before.changes, true
	}
}
