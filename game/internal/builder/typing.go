package builder

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	nameID   scene.ID = "name"
	searchID scene.ID = "search"

	unnamed     = "New deck"
	longestText = 40 // characters in a field
)

// typeIn takes from the input what is typed, and returns the rest. Typing goes
// to the search, wherever the focus is, unless the deck is being named.
func (b *builder) typeIn(in ui.Input) ui.Input {
	typing := len(in.Typed) > 0 || slices.Contains(in.Keys, ui.Backspace)
	if typing && b.Focused() == nameID && !b.naming {
		b.startNaming()
	}
	if b.naming {
		return b.typeName(in)
	}
	// Space presses a button that has the focus, so it is typed only when none has.
	inSearch := b.Focused() == "" || b.Focused() == searchID
	if text := edited(b.filter.text, in); text != b.filter.text && (inSearch || string(in.Typed) != " ") {
		b.filter.text, b.page, b.reading, b.stale = text, 0, nil, true
		b.Focus(searchID)
	}
	if inSearch && slices.Contains(in.Keys, ui.Space) {
		in.Keys = nil
	}
	if found := b.filter.cards(); inSearch && slices.Contains(in.Keys, ui.Enter) && b.filter.text != "" && len(found) > 0 {
		b.move(found[0], collection, b.board)
		in.Keys, b.stale = nil, true
	}
	return in
}

func (b *builder) startNaming() {
	if b.naming, b.stale = true, true; b.item.Deck.Name == unnamed {
		b.item.Deck.Name = ""
	}
}

func (b *builder) typeName(in ui.Input) ui.Input {
	deck := b.item.Deck
	if deck.Name = edited(deck.Name, in); deck.Name != b.item.Deck.Name {
		b.set(deck)
		b.stale = true
	}
	ends := slices.Contains(in.Keys, ui.Enter) || slices.Contains(in.Keys, ui.Escape)
	leaves := in.Down && b.Pointed() != nameID || slices.ContainsFunc(in.Keys, func(key ui.Key) bool {
		return key&ui.Ctrl != 0 || slices.Contains([]ui.Key{ui.Tab, ui.Up, ui.Down}, key&^ui.Shift)
	})
	if ends || leaves {
		b.naming, b.stale = false, true
		b.item.Deck.Name = cmp.Or(strings.Join(strings.Fields(deck.Name), " "), unnamed)
	}
	if ends {
		b.Focus(searchID)
	}
	if !leaves {
		in.Keys = nil
	}
	return in
}

func edited(text string, in ui.Input) string {
	runes := []rune(text)
	if slices.Contains(in.Keys, ui.Backspace) {
		runes = runes[:max(len(runes)-1, 0)]
	}
	for _, r := range withoutBraces(string(in.Typed)) {
		if len(runes) < longestText && unicode.IsPrint(r) && (r != ' ' || len(runes) > 0) {
			runes = append(runes, r)
		}
	}
	return string(runes)
}

// withoutBraces keeps words from being drawn as mana symbols.
var withoutBraces = strings.NewReplacer("{", "", "}", "").Replace

// field paints a text box, which shows the end of a long text while it is typed.
func (b *builder) field(n scene.Node, click func()) {
	keep := ui.KeepStart
	if n.On {
		keep = ui.KeepEnd
	}
	n.Kind, n.Label = scene.KindField, ui.Clipped(b.Env.Ruler, n.Label, n.Style, n.Rect.W-28, keep)
	b.Put(n, ui.Control{Click: click})
}
