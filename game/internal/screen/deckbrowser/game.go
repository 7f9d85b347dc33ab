package deckbrowser

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// game is one that starts as soon as its decks have come.
type game struct {
	candidates []precons.Listing // for the other seats, the most fitting first
	rivals     int
}

// isPlayable leaves out the lists that are only a few cards from a box.
func isPlayable(deck decks.Deck) bool {
	const fewest = 15
	return len(deck.Known().Cards) >= fewest && setup.Playable(deck.Known()) == nil
}

func (b *browser) rivalCount() int {
	usual, crowded := 1, []precons.Kind{precons.Commander, precons.Archenemy}
	if len(b.picked) > 0 && slices.Contains(crowded, precons.KindOf(b.picked[0])) {
		usual = 3
	}
	return cmp.Or(b.rivals, usual)
}

// play asks for a game with what has been picked. If the best rivals cannot be had, those that are here will do.
func (b *browser) play() {
	const spare = 3
	b.trouble = ""
	b.loader.retry()
	g := &game{rivals: b.rivalCount()}
	tries := g.rivals*b.perDeck() + spare
	for _, l := range precons.Rivals(b.picked[0], b.all, rand.Uint64()) {
		if !slices.Contains(b.picked, l) && (len(g.candidates) < tries || b.shelf.Has(l)) {
			g.candidates = append(g.candidates, l)
		}
	}
	b.game = g
}

// gather wishes for the game's decks, and starts it if they have all come.
func (b *browser) gather() {
	own, settled := b.own()
	switch {
	case !settled:
		return
	case !own.ok():
		b.game = nil // the list and the side panel say why
		return
	case !isPlayable(own.deck):
		b.game, b.trouble = nil, own.deck.Name+" has too few known cards for a game."
		return
	}
	if b.isForAChair() {
		b.game, b.Next = nil, menu.SetUpWith(b.Env, b.chair, own.deck.Known())
		return
	}
	var parts []decks.Deck
	for _, l := range b.game.candidates {
		if len(parts) == b.game.rivals*b.perDeck() {
			break
		}
		got, settled := b.wish(l, true)
		if !settled {
			return
		}
		if got.ok() && isMatchFor(got.deck.Known(), own.deck.Known(), b.perDeck()) {
			parts = append(parts, got.deck.Known())
		}
	}
	b.Next = b.deal(own.deck.Known(), b.joined(parts))
	b.game = nil
}

// isMatchFor reports whether a deck, or so many packs of its size, can face the player's.
func isMatchFor(rival, own decks.Deck, packs int) bool {
	size := len(rival.Cards) * packs
	return isPlayable(rival) && (len(rival.Commanders) > 0 || len(own.Commanders) == 0) &&
		3*size >= 2*len(own.Cards) && 3*len(own.Cards) >= 2*size
}

// joined makes the rivals' decks of what has come, and fills the other seats from the box.
func (b *browser) joined(parts []decks.Deck) (rivals []decks.Deck) {
	for group := range slices.Chunk(parts, b.perDeck()) {
		if !b.isJumpstart() {
			rivals = append(rivals, group[0])
		} else if len(group) == 2 {
			rivals = append(rivals, precons.Shuffled(group[0], group[1]))
		}
	}
	box := decks.Box()
	for _, i := range rand.Perm(len(box))[:b.game.rivals-len(rivals)] {
		rivals = append(rivals, box[i])
	}
	return rivals
}

// deal starts a game at the last table, with its options, its first person and its level of AI.
func (b *browser) deal(own decks.Deck, rivals []decks.Deck) ui.Screen {
	table := b.Env.Settings.Get().LastTable
	person, level := setup.Chair{Who: setup.Human}, setup.Normal
	for _, chair := range slices.Backward(table.Chairs) {
		if chair.Who == setup.Human {
			person = chair
		} else {
			level = chair.Who
		}
	}
	table.Chairs, table.VariantOptions = []setup.Chair{person.With(own)}, variantOf(own)
	for _, deck := range rivals {
		table.Chairs = append(table.Chairs, setup.Chair{Who: level}.With(deck))
	}
	b.Env.Settings.Change(func(s *settings.Settings) { s.LastTable = table })
	table = table.Named()
	table.Seed = rand.Uint64()
	return b.Env.Table(table)
}

// variantOf is the one that a deck was made for.
func variantOf(deck decks.Deck) setup.VariantOptions {
	switch {
	case len(deck.Commanders) > 0:
		return setup.VariantOptions{Variant: play.Commander}
	case len(deck.Schemes) > 0:
		return setup.VariantOptions{Variant: play.Archenemy}
	case len(deck.Planes) > 0:
		return setup.VariantOptions{Variant: play.Planechase, OwnPlanes: true}
	}
	return setup.VariantOptions{}
}

func (b *browser) paintWaiting() {
	body, _ := b.Dialog("Getting the decks", "Cancel", 420, 48, func() {
		b.game = nil
		b.loader.stop()
	})
	b.Text(body, "Downloading from mtgjson.com…", ui.Centered(page.Note))
}
