package builder

import (
	"fmt"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/cardsearch"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardgrid"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// errand is what the next card that is picked is for, if not just to be added. At most one part is set.
type errand struct {
	replacing *card.Card    // an unknown one
	partnerOf *card.Printed // the commander
}

// scope is the cards that suit the deck, or the errand.
func (b *builder) scope() cardgrid.Scope {
	deck := b.item.Deck
	scope := cardgrid.Scope{Format: deck.BuiltFor(), PartnerOf: b.errand.partnerOf}
	switch {
	case b.errand.replacing != nil:
		return cardgrid.Scope{}
	case scope.Format != decks.Commander || scope.PartnerOf != nil:
	case len(deck.Commanders) == 0:
		scope.Commanders = true
	case !decks.IsUnknown(deck.Commanders[0]):
		scope.Outside = mana.AnyColor &^ deck.Identity()
	}
	return scope
}

// scopeInForce is scope, unless the player has turned that off.
func (b *builder) scopeInForce() cardgrid.Scope {
	if b.unscoped && b.errand == (errand{}) {
		return cardgrid.Scope{}
	}
	return b.scope()
}

func (b *builder) ask() { b.finder.Ask(cardsearch.Of(b.imported), b.grid.Filter, b.scopeInForce()) }

// first is the card that Enter picks, or nil.
func (b *builder) first() *card.Card {
	if b.grid.Text == "" || b.finder.Err != nil || b.finder.Waiting() || b.finder.Found.Len() == 0 {
		return nil
	}
	return b.finder.Found.Card(0)
}

// pick does with a card of the search what it was looked for.
func (b *builder) pick(c *card.Card, to board) {
	count, scope := b.grid.Count(), b.scopeInForce()
	switch {
	case b.errand.replacing != nil:
		b.replace(b.errand.replacing, c)
	case scope.Commanders || scope.PartnerOf != nil:
		b.lead(c)
	case count > 0:
		b.moveSome(count, c, collection, to)
	default:
		b.move(c, collection, to)
		return
	}
	b.errand, b.reading = errand{}, c
	b.grid.Search("")
}

func (b *builder) send(on errand, search string) {
	b.errand, b.columns, b.reading = on, false, nil
	b.grid.Search(search)
	b.Focus(page.SearchID)
}

// collection paints the search of all cards, and what it finds.
func (b *builder) collection(r scene.Rect) {
	const help, chip = 34, 190
	b.ask()
	scope, beside := b.scope(), float32(help)
	if b.errand != (errand{}) {
		b.Area("escape/errand", scene.Rect{}, ui.Control{Cancel: func() { b.errand = errand{} }})
	}
	hasChip := scope != cardgrid.Scope{} || b.errand != errand{}
	if hasChip {
		beside += chip
	}
	bySearch, byCosts := b.grid.Filters(&b.Page, r, !b.naming, beside)
	b.Press(scene.Node{ID: "syntax", Rect: within(bySearch, 0, 0, help-3, bySearch.H), Label: "?"}, func() {
		b.show(syntax{})
	})
	if hasChip {
		b.scopeChip(within(bySearch, help, 0, bySearch.W-help, bySearch.H), scope)
	}
	if b.imported != nil && !b.cardsAreDamaged() {
		b.grid.AutomaticToggle(&b.Page, byCosts)
	} else {
		b.Press(scene.Node{ID: "more cards", Rect: byCosts, Label: "Get all cards", Style: small}, b.getCards)
	}
	found := b.finder.Found
	b.grid.Paint(&b.Page, r, found.Len(), b.searchWords(), func(r scene.Rect, i int) { b.offered(r, found.Card(i)) })
}

func (b *builder) cardsAreDamaged() bool { return !b.finder.Waiting() && b.imported.Err() != nil }

// scopeChip says what the search is narrowed to, and turns that off.
func (b *builder) scopeChip(r scene.Rect, scope cardgrid.Scope) {
	chip := scene.Node{ID: "scope", Rect: r, Label: "Legal in " + decks.FormatTitle(scope.Format), Style: small}
	switch {
	case b.errand.replacing != nil:
		chip.Label = "Pick the right card  ×"
	case scope.PartnerOf != nil:
		chip.Label = "Pick a partner  ×"
	case scope.Commanders:
		chip.Label = "Pick a commander"
	case scope.Outside != 0:
		chip.Label = "Legal, within " + decksheet.SymbolsOf(mana.AnyColor&^scope.Outside)
	}
	onErrand := b.errand != errand{}
	chip.On = onErrand || !b.unscoped
	b.Press(chip, func() {
		if b.errand = (errand{}); !onErrand {
			b.unscoped = !b.unscoped
		}
	})
}

func (b *builder) searchWords() cardgrid.Words {
	words := cardgrid.Words{Empty: "No card matches.", Hint: "Click to add, right-click to remove."}
	finder, scope := &b.finder, b.scopeInForce()
	if n := finder.Found.Len(); n > 1 {
		words.Status = message.NewPrinter(language.English).Sprintf("%d cards", n)
	}
	switch first := b.first(); {
	case finder.Waiting():
		words.Empty = "Reading the cards…"
	case finder.Err != nil:
		words.Trouble = page.WithoutBraces(gamelog.Capital(finder.Err.Error())) + "."
	case finder.Busy():
		words.Empty, words.Status = "Looking…", fmt.Sprint(finder.Found.Len(), " so far…")
	case finder.Elsewhere > 0:
		const sentence = "No card that suits this deck matches.\nTurn off the button beside the search to see %s."
		words.Empty = fmt.Sprintf(sentence, gamelog.Count(finder.Elsewhere, "other"))
	case first != nil && b.grid.Count() > 0 && !scope.Commanders:
		words.Status = fmt.Sprint("Enter adds ", b.grid.Count(), " ", decks.ListedName(first))
	}
	switch {
	case b.cardsAreDamaged():
		words.Hint = "Your cards cannot be read, so get them again."
	case b.errand.replacing != nil:
		words.Hint = "Click the card to put in place of " + page.WithoutBraces(b.errand.replacing.Name) + "."
	case scope.Commanders || scope.PartnerOf != nil:
		words.Hint = "Click a card to make it your commander."
	}
	return words
}
