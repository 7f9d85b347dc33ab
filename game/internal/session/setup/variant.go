package setup

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// VariantOptions are a table's variant, and its choices within that.
type VariantOptions struct {
	Variant    play.Variant `json:"variant,omitzero"`
	OwnPlanes  bool         `json:"own_planes,omitempty"`   // a planar deck each, rather than one for all
	Archenemy  int          `json:"archenemy,omitempty"`    // the chair that the rest face, from zero
	FreeForAll bool         `json:"free_for_all,omitempty"` // or everyone is one
}

// CommandZone is what a game starts with apart from its libraries. WithCommandZone and WithSideboards fill it.
type CommandZone struct {
	Shared []*card.Card                // a planar deck
	Own    [play.MaxSeats][]*card.Card // each chair's commanders, planar deck or scheme deck

	Outside [play.MaxSeats][]*card.Card // each chair's sideboard, which is in no zone
}

// Cards lists them all.
func (z CommandZone) Cards() []*card.Card {
	return slices.Concat(slices.Concat(z.Own[:]...), z.Shared, slices.Concat(z.Outside[:]...))
}

// The sizes of the default decks (901.3, 901.15a, 904.3).
const (
	planesEach    = 10
	phenomenaEach = 2
	schemesEach   = 20
)

// ErrNeedsCards is for a variant whose cards are not built in, when none have been imported.
var ErrNeedsCards = errors.New(`its cards are not built in: use "Get all cards" or "oracle import" first`)

func (t Table) validateVariant() error {
	if t.Variant == play.Archenemy && (t.Archenemy < 0 || t.Archenemy >= len(t.Chairs)) {
		return fmt.Errorf("the archenemy cannot sit in seat %d of %d", t.Archenemy+1, len(t.Chairs))
	}
	for i := 0; t.Variant == play.Commander && i < len(t.Chairs); i++ {
		if deck := t.Chairs[i].Resolve(); len(Commanders(deck)) == 0 {
			return fmt.Errorf("seat %d: deck %q does not say which card is its commander", i+1, deck.Name)
		}
	}
	return nil
}

// Commanders are a deck's own, or else the legend that leads a ready deck, or else its only legendary creature.
func Commanders(deck decks.Deck) []*card.Card {
	if len(deck.Commanders) > 0 {
		return deck.Commanders
	}
	var legends []*card.Card
	for _, e := range deck.List() {
		if decks.CanCommand(decks.Facts(e.Card)) {
			legends = append(legends, e.Card)
		}
	}
	if len(legends) == 0 || len(legends) > 1 && deck.Key == "" {
		return nil
	}
	return []*card.Card{slices.MaxFunc(legends, func(a, b *card.Card) int { return int(a.Rarity) - int(b.Rarity) })}
}

// Team is the chairs that face the archenemy, or none.
func (t Table) Team() play.Seats {
	if t.Variant != play.Archenemy || t.FreeForAll {
		return 0
	}
	return (1<<len(t.Chairs) - 1) &^ play.Seat(t.Archenemy).Set()
}

// Side is a chair and its teammates.
func (t Table) Side(chair play.Seat) play.Seats {
	if t.Team().Has(chair) {
		return t.Team()
	}
	return chair.Set()
}

// WithCommandZone is the table with what its variant starts with in the command zone. A deck's own planes or
// schemes are played if any is automatic. Otherwise the table's seed picks from the imported ones that are.
func (t Table) WithCommandZone(imported *oraclefile.Cards) (Table, error) {
	t.Command = CommandZone{}
	box := deckBox{imported: imported, variant: t.Variant, luck: rand.New(rand.NewPCG(t.Seed, 0))}
	if t.Variant == play.Planechase && !t.OwnPlanes {
		var brought []*card.Card
		for _, chair := range t.Chairs {
			brought = append(brought, chair.Resolve().Planes...)
		}
		t.Command.Shared = box.deck(brought, planesEach*len(t.Chairs), phenomenaEach*len(t.Chairs))
		return t, box.err
	}
	for i, chair := range t.Chairs {
		switch deck := chair.Resolve(); {
		case t.Variant == play.Commander:
			t.Command.Own[i] = Commanders(deck)
		case t.Variant == play.Planechase:
			t.Command.Own[i] = box.deck(deck.Planes, planesEach, phenomenaEach)
		case t.Variant == play.Archenemy && !t.Team().Has(play.Seat(i)):
			t.Command.Own[i] = box.deck(deck.Schemes, schemesEach, 0)
		}
	}
	return t, box.err
}

// deckBox makes planar decks or scheme decks.
type deckBox struct {
	imported *oraclefile.Cards
	variant  play.Variant
	luck     *rand.Rand

	stock []*card.Card // the automatic ones, once they are needed
	err   error
}

// layouts are what an Oracle file calls each variant's cards.
var layouts = map[play.Variant]string{play.Planechase: "planar", play.Archenemy: "scheme"}

func (b *deckBox) deck(brought []*card.Card, size, phenomena int) (deck []*card.Card) {
	deck = automatic(brought)
	if slices.ContainsFunc(deck, isNoPhenomenon) {
		return deck
	}
	if b.stock == nil {
		b.stock = automatic(b.imported.WithLayout(layouts[b.variant]))
	}
	deck = nil
	for _, i := range b.luck.Perm(len(b.stock)) {
		c := b.stock[i]
		if c.Is(card.Phenomena) {
			phenomena--
		}
		if len(deck) < size && (isNoPhenomenon(c) || phenomena >= 0) {
			deck = append(deck, c)
		}
	}
	if !slices.ContainsFunc(deck, isNoPhenomenon) {
		b.err = fmt.Errorf("cannot play %v: %w", b.variant, ErrNeedsCards)
	}
	return deck
}

func isNoPhenomenon(c *card.Card) bool { return c.Is(card.Planes | card.Schemes) }

func automatic(cards []*card.Card) []*card.Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c *card.Card) bool { return len(c.Gaps) > 0 })
}
