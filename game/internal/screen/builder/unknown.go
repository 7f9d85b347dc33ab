package builder

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// meant is a card itself if it is known, or else the one that its name is a likely typo for, or nil.
func (b *builder) meant(c *card.Card) *card.Card {
	if c == nil || !decks.IsUnknown(c) {
		return c
	}
	meant, asked := b.suggested[c]
	if !asked {
		meant = b.Env.Decks.Reader().Suggest(c.Name)
		b.suggested[c] = meant
	}
	return meant
}

func mendID(c *card.Card) scene.ID { return scene.ID("mend/" + c.Name) }

func (b *builder) mendButton(r scene.Rect, c *card.Card) {
	n := scene.Node{ID: mendID(c), Rect: r, Label: "Look for it", Style: small}
	if meant := b.meant(c); meant != nil {
		n.Label, n.On = b.Clipped("Change to "+decks.ListedName(meant), small, r.W-24, ui.KeepStart), true
	}
	b.Press(n, func() { b.mend(c) })
}

// mend changes an unknown card to the one that was meant, or else has the player pick that.
func (b *builder) mend(c *card.Card) {
	if meant := b.meant(c); meant != nil {
		b.replace(c, meant)
	} else {
		b.lookFor(c)
	}
}

// lookFor searches for the longest word of an unknown name, since the whole of it finds nothing.
func (b *builder) lookFor(c *card.Card) {
	words := strings.FieldsFunc(c.Name, func(r rune) bool { return r != '\'' && decks.FoldName(string(r)) == "" })
	b.closeDialog()
	b.send(errand{replacing: c}, slices.MaxFunc(append(words, ""), func(a, b string) int { return len(a) - len(b) }))
}

// replace changes every copy of a card, wherever it is.
func (b *builder) replace(old, with *card.Card) {
	b.change(func(deck *decks.Deck) {
		for _, cards := range [][]*card.Card{deck.Cards, deck.Sideboard, deck.Commanders} {
			for i := range cards {
				if cards[i] == old {
					cards[i] = with
				}
			}
		}
	})
	b.reading = with
	b.Env.Play(sound.Draw)
}

func (b *builder) dropAll(c *card.Card) {
	isIt := func(other *card.Card) bool { return other == c }
	b.change(func(deck *decks.Deck) {
		deck.Cards, deck.Sideboard = slices.DeleteFunc(deck.Cards, isIt), slices.DeleteFunc(deck.Sideboard, isIt)
	})
}

func (b *builder) getCards() { b.Next = b.Env.GetCards(b, func() ui.Screen { return b }) }

// noticeNewCards looks the deck's unknown cards up again, if the imported cards have changed.
func (b *builder) noticeNewCards() {
	imported := b.Env.Decks.Reader().Cards
	if imported == b.imported {
		return
	}
	b.imported = imported
	clear(b.suggested)
	clear(b.partnered)
	if deck := b.lookedUp(b.item.Deck); unknownIn(deck.All()) < unknownIn(b.item.Deck.All()) {
		b.set(deck)
		b.reading = nil
	}
	b.Refresh()
}

func (b *builder) lookedUp(deck decks.Deck) decks.Deck {
	if unknownIn(deck.All()) == 0 {
		return deck
	}
	return b.Env.Decks.Reader().Of(deck).Whole()
}
