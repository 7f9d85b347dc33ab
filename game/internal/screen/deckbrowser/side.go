package deckbrowser

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// perDeck is how many of the list's lines make a deck.
func (b *browser) perDeck() int {
	if b.isJumpstart() {
		return 2
	}
	return 1
}

// own is the deck that has been picked, as far as it has come. Picking it asked for its download.
func (b *browser) own() (got loaded, settled bool) {
	got, settled = loaded{absent: true}, true
	for i, l := range b.picked {
		part, done := b.wish(l, true)
		settled = settled && done
		if i > 0 && got.ok() && part.ok() {
			got.deck = precons.Shuffled(got.deck, part.deck)
		} else if i == 0 || got.ok() {
			got = part
		}
	}
	return got, settled
}

// paintSide describes what has been picked, and starts a game with it.
func (b *browser) paintSide(r scene.Rect) {
	const actions = 138
	b.Panel(r)
	r = r.Inset(16)
	about := within(r, 0, 0, r.W, r.H-actions-8)
	got, settled := b.own()
	switch {
	case got.ok():
		b.describe(about, got.deck)
	case settled && got.err != nil:
		b.Text(about, sentence(got.err), ui.Centered(ui.Tinted(ui.Body, ui.Gold)))
	default:
		b.Text(about, b.advice(settled), ui.Centered(b.Sized(page.Note)))
	}
	b.paintActions(within(r, 0, r.H-actions, r.W, actions), got)
}

// advice stands in for a deck.
func (b *browser) advice(settled bool) string {
	switch {
	case !settled:
		return "Downloading…"
	case len(b.picked) > 0:
		return "It has not been downloaded.\nClick it to try again."
	case b.isJumpstart():
		return "Pick any two packs of twenty cards,\nshuffle them together, and play."
	case b.isForAChair():
		return "Click a deck to see what is in it."
	}
	return "Click a deck to see what is in it,\nor Play for a game against decks of its kind."
}

func (b *browser) describe(r scene.Rect, deck decks.Deck) {
	const cardWidth, cardHeight, rowHeight = 200, 280, 25
	heading := ui.Tinted(scene.Style{Size: 22, Font: scene.Title, Middle: true}, setup.DeckColor(deck))
	b.Line(within(r, 0, -6, r.W, 34), deck.Name, heading)
	stars := highlights(deck, cardHeight/rowHeight)
	for i, c := range stars {
		row := within(r, cardWidth+8, 34+float32(i)*rowHeight, r.W-cardWidth-8, rowHeight-2)
		strip := decksheet.Card(row, c, scene.Strip)
		strip.ID = scene.ID("card/" + c.Name)
		if b.Readable(strip) || !slices.Contains(stars, b.reading) {
			b.reading = c
		}
	}
	if len(stars) > 0 {
		b.Add(decksheet.Card(within(r, 0, 34, cardWidth, cardHeight), b.reading, scene.Full))
	}
	r = within(r, 0, cardHeight+44, r.W, r.H-cardHeight-44)
	b.Text(within(r, 0, 0, r.W-156, r.H), summary(deck), small)
	decksheet.Curve(&b.Canvas, within(r, r.W-150, 0, 150, 96), deck)
}

// highlights are a deck's commanders, and then its rarest spells.
func highlights(deck decks.Deck, most int) []*card.Card {
	deck = deck.Known()
	var cards []*card.Card
	for _, e := range deck.List() {
		if !slices.Contains(deck.Commanders, e.Card) && !e.Card.Is(card.Lands) {
			cards = append(cards, e.Card)
		}
	}
	slices.SortStableFunc(cards, func(a, b *card.Card) int { return int(b.Rarity) - int(a.Rarity) })
	cards = append(deck.Commanders, cards...)
	return cards[:min(len(cards), most)]
}

func summary(deck decks.Deck) string {
	automatic, text := decksheet.Automatic(deck.Cards)
	known := len(deck.Known().Cards)
	if automatic < known {
		text += fmt.Sprintf(" You play %d partly by hand.", known-automatic)
	}
	if unknown := len(deck.Cards) - known; unknown > 0 {
		text += " A game leaves out " + gamelog.Count(unknown, "card") + " that you lack; refresh all cards to get more."
	}
	if n := len(deck.Planes); n > 0 {
		text += " It comes with " + gamelog.Count(n, "plane") + "."
	}
	if n := len(deck.Schemes); n > 0 {
		text += " It comes with " + gamelog.Count(n, "scheme") + "."
	}
	return text
}

func (b *browser) paintActions(r scene.Rect, got loaded) {
	whole, row := len(b.picked) == b.perDeck(), within(r, 0, 40, r.W, 36)
	start := scene.Node{ID: "start", Rect: within(r, 0, 84, r.W, 54), Label: "Take this deck", Primary: true}
	start.Disabled = !whole
	surprise := scene.Node{Rect: column(row, 1, 2, 6), Label: "Surprise me", Disabled: len(b.found()) == 0}
	if !b.isForAChair() {
		start.Label, surprise.Rect = "Play this deck", within(r, r.W-140, 0, 140, 32)
		b.paintRivals(within(r, 0, 0, 234, 32))
		playable := whole && got.ok() && isPlayable(got.deck)
		b.Press(scene.Node{Rect: column(row, 1, 2, 6), Label: "Take it to a table", Disabled: !playable}, func() {
			b.Next = menu.SetUpWith(b.Env, app.AnyChair, got.deck.Known())
		})
	}
	b.Press(surprise, b.surprise)
	b.Press(scene.Node{Rect: column(row, 0, 2, 6), Label: "Open in the builder", Disabled: !got.ok()}, func() {
		b.Next = b.Env.Build(&deckdir.Item{Deck: got.deck}, b.chair, b)
	})
	if b.isJumpstart() && (!whole || !b.isForAChair()) {
		start.Label = [...]string{"Pick two packs", "Pick one more pack", "Shuffle and play"}[len(b.picked)]
	}
	b.Press(start, b.play)
}

func (b *browser) paintRivals(r scene.Rect) {
	const label = 84
	b.Text(within(r, 0, 0, label, r.H), "Opponents", ui.Middled(page.Caption))
	b.Choice(within(r, label, 0, r.W-label, r.H), page.Choice{
		ID: "rivals", Labels: []string{"1", "2", "3"}, Lit: b.rivalCount() - 1, Pick: func(i int) { b.rivals = i + 1 },
	})
}

// surprise picks at random among what has been found, until there is a whole deck.
func (b *browser) surprise() {
	if len(b.picked) == b.perDeck() {
		b.picked = nil
	}
	found := b.found()
	for _, i := range rand.Perm(len(found)) {
		if len(b.picked) < b.perDeck() && !slices.Contains(b.picked, found[i]) {
			b.pick(found[i])
		}
	}
}
