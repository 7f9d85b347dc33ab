package builder

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	nameID scene.ID = "name"

	unnamed     = "New deck"
	longestName = 40 // characters
)

// typeIn takes from the input what is typed, and returns the rest. Typing goes
// to the search, wherever the focus is, unless the deck is being named.
func (b *builder) typeIn(in ui.Input) ui.Input {
	if page.Typing(in) && b.Focused() == nameID && !b.naming {
		b.startNaming()
	}
	if b.naming {
		return b.typeName(in)
	}
	if b.grid.Type(&b.Page, &in) {
		b.reading, b.columns = nil, false
	}
	if !b.Searching() || !slices.Contains(in.Keys, ui.Enter) || b.columns {
		return in
	}
	if b.ask(); b.finder.Waiting() {
		b.finder.Search()
	}
	if first := b.first(); first != nil {
		b.pick(first, b.board)
		in.Keys = nil
		b.Refresh()
	}
	return in
}

func (b *builder) startNaming() {
	b.Refresh()
	b.naming = true
	if b.item.Deck.Name == unnamed {
		b.item.Deck.Name = ""
	}
}

func (b *builder) typeName(in ui.Input) ui.Input {
	deck := b.item.Deck
	box := page.Box{ID: nameID, Text: deck.Name, Longest: longestName}
	if deck.Name = b.Edit(box, &in); deck.Name != b.item.Deck.Name {
		b.set(deck)
		b.Refresh()
	}
	ends := slices.Contains(in.Keys, ui.Enter) || slices.Contains(in.Keys, ui.Escape)
	leaves := in.Down && b.Pointed() != nameID || slices.ContainsFunc(in.Keys, func(key ui.Key) bool {
		return key&ui.Ctrl != 0 && b.HasShortcut(key) || slices.Contains([]ui.Key{ui.Tab, ui.Up, ui.Down}, key&^ui.Shift)
	})
	if ends || leaves {
		b.naming = false
		b.Refresh()
		b.item.Deck.Name = cmp.Or(strings.Join(strings.Fields(deck.Name), " "), unnamed)
	}
	if ends {
		b.Focus(page.SearchID)
	}
	if !leaves {
		in.Keys = nil
	}
	return in
}
