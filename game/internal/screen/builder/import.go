package builder

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// Import opens the builder with all of a list's cards, and reports on those that are not known or not automatic.
func (w Workshop) Import(list deckfile.List, back ui.Screen) ui.Screen {
	b, open := back.(*builder)
	if !open || b.swap != nil {
		b = w.builder(app.AnyChair, back)
	}
	b.closeDialog()
	b.load(deckdir.Item{Deck: list.Whole(), Foreign: &list})
	b.set(b.item.Deck)
	return b
}

// pasted is the name of a pasted deck that has neither a name nor a commander.
const pasted = "Pasted deck"

const clipboardHelp = "On Linux it needs xclip, xsel or wl-clipboard; files need none of them."

func (b *builder) paste() {
	text, err := b.shop.Paste()
	if err != nil {
		b.show(notice{"Nothing to paste", "The clipboard holds no text, or cannot be read. " + clipboardHelp})
	} else if list, err := b.Env.Decks.Reader().Read(strings.NewReader(text), pasted); err != nil {
		b.show(notice{"Cannot read this deck", fmt.Sprintf("What was pasted cannot be read: %v.", err)})
	} else {
		if list.Name == pasted {
			list.Name = b.nameFor(list)
		}
		b.shop.Import(list, b)
	}
}

// nameFor names a nameless list after its commander, if it has one, and unlike any other deck: records go by name.
func (b *builder) nameFor(list deckfile.List) string {
	stem, taken := pasted, map[string]bool{}
	if leaders := list.Whole().Commanders; len(leaders) > 0 {
		stem = leaders[0].Name
	}
	for _, item := range b.Env.Decks.Saved() {
		taken[item.Deck.Name] = true
	}
	name := stem
	for n := 2; taken[name]; n++ {
		name = fmt.Sprint(stem, " ", n)
	}
	return name
}

func (b *builder) importFile() {
	b.Next = b.shop.Files.Choose(filedialog.Request{Title: "Import a deck"}, b, func(path string) ui.Screen {
		list, err := b.Env.Decks.Reader().Open(path)
		if err != nil {
			b.show(notice{"Cannot read this deck", err.Error() + "."})
			return b
		}
		return b.shop.Import(list, b)
	})
}
