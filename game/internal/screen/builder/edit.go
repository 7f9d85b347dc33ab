package builder

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// board is somewhere that a card can be moved from or to.
type board uint8

const (
	mainDeck board = iota
	sideboard
	planes
	schemes
	collection // has any number of every card
)

func (from board) other() board { return mainDeck + sideboard - from }

// in is the board's cards in a deck, or nil for the collection.
func (from board) in(deck *decks.Deck) *[]*card.Card {
	return [...]*[]*card.Card{&deck.Cards, &deck.Sideboard, &deck.Planes, &deck.Schemes, nil}[from]
}

// taking is the board that a card goes to when it is sent to this one. Planes and schemes have their own.
func (from board) taking(c *card.Card) board {
	switch {
	case from == collection:
		return from
	case c.Is(card.Planes | card.Phenomena):
		return planes
	case c.Is(card.Schemes):
		return schemes
	case from > sideboard:
		return mainDeck
	}
	return from
}

func (b *builder) cardsOn(on board) []*card.Card { return *on.in(&b.item.Deck) }

func (b *builder) isEmpty() bool { return len(b.item.Deck.All()) == 0 }

func copiesOf(c *card.Card, cards []*card.Card) (n int) {
	for _, other := range cards {
		if other == c {
			n++
		}
	}
	return n
}

// change edits a copy of the deck, and keeps the old one for Undo.
func (b *builder) change(edit func(*decks.Deck)) {
	deck := b.item.Deck
	deck.Format = deck.BuiltFor() // so that it outlasts the commander
	for _, cards := range []*[]*card.Card{&deck.Cards, &deck.Sideboard, &deck.Planes, &deck.Schemes, &deck.Commanders} {
		*cards = slices.Clone(*cards)
	}
	edit(&deck)
	b.undo = append(b.undo, b.item.Deck)
	b.set(deck.With(deck.Cards, deck.Sideboard))
}

func (b *builder) takeBack() {
	last := len(b.undo) - 1
	deck := b.undo[last]
	deck.Name, b.undo = b.item.Deck.Name, b.undo[:last]
	b.errand = errand{}
	b.set(b.lookedUp(deck))
}

func (b *builder) set(deck decks.Deck) {
	b.item.Deck, b.trouble = deck, ""
	if b.swap != nil {
		if b.swap.pool != nil {
			b.trouble = b.swap.pool.Changed(deck)
		}
		return
	}
	if err := b.Env.Decks.Keep(&b.item); err != nil {
		b.trouble = fmt.Sprintf("Changes cannot be kept on disk: %v. Export the deck before you quit.", save.Cause(err))
	}
}

// move moves one copy of a card, if there is one to move.
func (b *builder) move(c *card.Card, from, to board) { b.moveSome(1, c, from, to) }

// moveSome moves some copies of a card, if there are so many, and room for them.
func (b *builder) moveSome(count int, c *card.Card, from, to board) {
	if to = to.taking(c); to == sideboard && b.freeLands() && manabase.IsBasic(c) {
		to = collection
	}
	full := len(b.item.Deck.All())+count > decks.Largest
	if from == collection && full || from != collection && copiesOf(c, b.cardsOn(from)) < count {
		b.Env.Play(sound.Refuse)
		return
	}
	b.change(func(deck *decks.Deck) {
		for range count {
			if cards := from.in(deck); cards != nil {
				i := slices.Index(*cards, c)
				*cards = slices.Delete(*cards, i, i+1)
			}
			if cards := to.in(deck); cards != nil {
				*cards = append(*cards, c)
			}
		}
	})
	if to == b.board {
		b.scrollTo(c)
	}
	b.Env.Play(sound.Draw)
}

// spot is a card on screen, and the board that it is on.
type spot struct {
	card *card.Card
	on   board
}

// putCard paints a card that a click moves to a board, and a drag to any.
func (b *builder) putCard(n scene.Node, at spot, clickedTo board, click func()) {
	b.spots[n.ID] = at
	b.Put(n, ui.Control{Click: click, Drop: func(onto scene.ID, point scene.Point) {
		to := clickedTo
		if tab := slices.Index(tabIDs[:], onto); tab >= 0 {
			to = board(tab)
		} else if b.listArea.Contains(point) == (at.on == b.board) {
			return // it has not left its side of the screen
		}
		if at.on == collection {
			b.pick(at.card, to)
		} else if to != at.on {
			b.move(at.card, at.on, to)
		}
	}})
}

// carried paints the card that is being dragged.
func (b *builder) carried() {
	const width, height = 120, 168
	if id, at := b.Dragged(); b.spots[id].card != nil {
		n := decksheet.Card(scene.Rect{X: at.X - width/2, Y: at.Y - 24, W: width, H: height}, b.spots[id].card, scene.Full)
		n.Glow = scene.GlowSelected
		b.Add(n)
	}
}
