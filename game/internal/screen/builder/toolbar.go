package builder

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func (b *builder) toolbar(r scene.Rect) {
	const gap, group, fixed = 4, 12, 996
	b.Scene.Prompt = "Build a deck"
	next := func(width, after float32) scene.Rect {
		at := within(r, 0, 0, width, r.H)
		r.X += width + after
		return at
	}
	leave := func() { b.Next = b.back }
	b.Button(next(72, gap), "Back", leave)
	b.Area("escape", scene.Rect{}, ui.Control{Cancel: leave})
	b.PressKey(scene.Node{Rect: next(104, group), Label: "Your decks"}, 'O'|ui.Ctrl, func() {
		b.show(&library{items: b.Env.Decks.Latest()})
	})
	name := scene.Node{
		ID: nameID, Rect: next(r.W-fixed, group), Label: b.item.Deck.Name, On: b.naming,
		Style: scene.Style{Size: 18, Font: scene.Title},
	}
	b.Field(name, b.startNaming)
	format := scene.Node{ID: "format", Rect: next(110, gap), Label: purposeOf(b.item.Deck).String() + " ▾"}
	b.PressKey(format, 'F'|ui.Ctrl, func() { b.show(formats{}) })
	columns := scene.Node{Rect: next(86, group), Label: "Columns", On: b.columns}
	b.PressKey(columns, 'K'|ui.Ctrl, func() { b.columns = !b.columns })
	b.PressKey(scene.Node{Rect: next(74, gap), Label: "Import"}, 'I'|ui.Ctrl, b.importFile)
	b.PressKey(scene.Node{Rect: next(70, gap), Label: "Paste"}, 'V'|ui.Ctrl, b.paste)
	b.PressKey(scene.Node{Rect: next(74, gap), Label: "Export", Disabled: b.isEmpty()}, 'E'|ui.Ctrl, func() {
		b.show(&export{})
	})
	b.PressKey(scene.Node{Rect: next(74, group), Label: "Undo", Disabled: len(b.undo) == 0}, 'Z'|ui.Ctrl, b.takeBack)
	saving := scene.Node{ID: "Save", Rect: next(100, 8), Label: "Save", Disabled: b.isEmpty()}
	if b.isSaved() {
		saving.Label, saving.Disabled = "Saved", true
	}
	b.PressKey(saving, 'S'|ui.Ctrl, func() { b.save() })
	playing := scene.Node{Rect: next(156, 0), Label: "Save and play", Primary: true}
	playing.Disabled = setup.Playable(b.item.Deck.Known()) != nil
	b.PressKey(playing, ui.Enter|ui.Ctrl, func() {
		if b.isSaved() || b.trouble != "" || b.save() { // a disk that has refused the deck need not stop the game
			b.Next = b.toTheTable()
		}
	})
}

// toTheTable asks before it seats a deck without its unknown cards.
func (b *builder) toTheTable() ui.Screen {
	seat := func() ui.Screen { return menu.SetUpWith(b.Env, b.chair, b.item.Deck.Known()) }
	unknown := unknownIn(b.item.Deck.Cards)
	if unknown == 0 {
		return seat()
	}
	mend := page.To("Look at the list", func() ui.Screen {
		b.show(&report{})
		return b
	})
	text := "The deck has " + gamelog.Count(unknown, "unknown card") +
		", which a game must leave out. Its file keeps the whole list."
	return page.Ask(b.Env, b, "Not every card is known", text, mend, page.To("Play the rest", seat))
}

func (b *builder) isSaved() bool { return b.item.File != "" && !b.item.Unsaved }

// save reports whether all went as the player expects.
func (b *builder) save() bool {
	file, saved := b.item.File, b.Env.Decks.Saved()
	copied, err := b.Env.Decks.Save(&b.item)
	if err != nil {
		b.trouble = fmt.Sprintf("The deck is not saved: %v.", save.Cause(err))
		const message = "The deck cannot be written to %s: %v. You can still play it, or export it elsewhere."
		b.show(notice{"Not saved", fmt.Sprintf(message, b.Env.Decks.Folder(), save.Cause(err))})
		return false
	}
	b.trouble = ""
	if copied {
		const both = "The file %s has changes from outside this builder, and is left as it is. Yours are saved as %s."
		b.show(notice{"Both decks are kept", fmt.Sprintf(both, file, b.item.Deck.Name)})
		return false
	}
	if i := slices.IndexFunc(saved, func(item deckdir.Item) bool { return item.File == file }); i >= 0 {
		b.reseat(saved[i].Deck)
	}
	return true
}

// reseat gives the deck to the chairs of the remembered table that hold an older version of it.
func (b *builder) reseat(old decks.Deck) {
	deck := b.item.Deck.Known()
	for i, chair := range b.Env.Settings.Get().LastTable.Chairs {
		if reflect.DeepEqual(chair.With(old.Known()), chair) && setup.Playable(deck) == nil {
			b.Env.Settings.Change(func(s *settings.Settings) { s.LastTable.Chairs[i] = chair.With(deck) })
		}
	}
}
