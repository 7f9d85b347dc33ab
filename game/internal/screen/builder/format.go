package builder

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// purpose is the rules that a deck is built under.
type purpose struct {
	draft  bool
	format card.Format
}

func purposeOf(deck decks.Deck) purpose { return purpose{deck.Draft, deck.BuiltFor()} }

func (p purpose) String() string {
	switch {
	case p.format != "":
		return decks.FormatTitle(p.format)
	case p.draft:
		return "Draft, 40"
	}
	return "60 cards"
}

func (p purpose) apply(deck *decks.Deck) {
	deck.Draft, deck.Format = p.draft, p.format
	if p.format != decks.Commander {
		deck.Commanders = nil
	}
}

func (b *builder) problemsOf(deck decks.Deck) []string {
	return deck.ProblemsIn(deck.BuiltFor(), b.imported.Printed)
}

// formats is a dialog that says where the deck is legal, and chooses what it is built for.
type formats struct{}

func (formats) paint(b *builder) {
	const height, width = 44, 150
	purposes := []purpose{{}, {draft: true}}
	for _, format := range decks.Formats() {
		purposes = append(purposes, purpose{format: format})
	}
	body, foot := b.sheet("What is this deck for?", "Close", 780, height*float32(len(purposes)))
	b.Text(foot, "The search then offers what is legal. Any deck can still be played.", ui.Middled(page.Note))
	for i, p := range purposes {
		row := within(body, 0, float32(i)*height, body.W, height-6)
		choice := scene.Node{Rect: within(row, 0, 0, width, row.H), Label: p.String(), On: p == purposeOf(b.item.Deck)}
		choice.ID = scene.ID("format/" + choice.Label)
		b.Press(choice, func() {
			b.closeDialog()
			b.change(p.apply)
			b.unscoped, b.errand = false, errand{}
		})
		text, tint := b.standingIn(p)
		b.Line(within(row, width+14, 0, row.W-width-14, row.H), text, ui.Tinted(plain, tint))
	}
}

func (b *builder) standingIn(p purpose) (string, scene.Color) {
	deck := b.item.Deck
	p.apply(&deck)
	switch problems := b.problemsOf(deck); {
	case b.imported == nil && p.format != "" && p.format != decks.Commander:
		return "Get all cards to check its list of cards.", ui.Muted
	case len(problems) == 0:
		return "Legal.", ui.Good
	case len(problems) == 1:
		return page.WithoutBraces(problems[0]), ui.Muted
	default:
		return gamelog.Count(len(problems), "problem") + ". " + page.WithoutBraces(problems[len(problems)-1]), ui.Muted
	}
}

// joins reports whether a card may be the second commander.
func (b *builder) joins(c *card.Card) bool {
	leaders := b.item.Deck.Commanders
	return len(leaders) == 1 && decks.CanPartner(decks.Facts(leaders[0]), decks.Facts(c))
}

func (b *builder) mayLead(c *card.Card) bool {
	deck := b.item.Deck
	return deck.BuiltFor() == decks.Commander && b.board == mainDeck &&
		(slices.Contains(deck.Commanders, c) || decks.CanCommand(decks.Facts(c)) || b.joins(c))
}

// lead makes a card a commander, beside the present one if it may be, and adds it if the deck lacks it.
func (b *builder) lead(c *card.Card) {
	b.change(func(deck *decks.Deck) {
		if !b.joins(c) {
			deck.Commanders = nil
		}
		deck.Commanders = append(deck.Commanders, c)
		if !slices.Contains(deck.Cards, c) && len(deck.All()) < decks.Largest {
			deck.Cards = append(deck.Cards, c)
		}
		if deck.Name == unnamed {
			deck.Name = page.WithoutBraces(c.Name)
		}
	})
	b.board, b.scrolled = mainDeck, 0
	b.Env.Play(sound.Draw)
}

func (b *builder) toggleLead(c *card.Card) {
	if i := slices.Index(b.item.Deck.Commanders, c); i >= 0 {
		b.change(func(deck *decks.Deck) { deck.Commanders = slices.Delete(deck.Commanders, i, i+1) })
	} else {
		b.lead(c)
	}
}

// lacksPartner reports whether the deck has one commander, and some card may be its second.
func (b *builder) lacksPartner() bool {
	leaders, index := b.item.Deck.Commanders, cardsearch.Of(b.imported)
	if len(leaders) != 1 || b.swap != nil || !index.Ready() {
		return false
	}
	has, asked := b.partnered[leaders[0]]
	if !asked {
		facts := decks.Facts(leaders[0])
		has = index.Has(func(e *cardsearch.Entry) bool { return decks.CanPartner(facts, e.Facts) })
		b.partnered[leaders[0]] = has
	}
	return has
}
