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
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func (b *builder) toolbar(r scene.Rect) {
	const gap, group, fixed = 4, 12, 964
	b.Scene.Prompt = "Build a deck"
	next := func(width, after float32) scene.Rect {
		at := within(r, 0, 0, width, r.H)
		r.X += width + after
		return at
	}
	leave := func() { b.Next = b.back }
	b.Button(next(72, gap), "Back", leave)
	b.Area("escape", scene.Rect{}, ui.Control{Cancel: leave})
	b.PressKey(scene.Node{Rect: next(104, group), Label: "Your decks"}, 'O'|ui.Ctrl, func() { b.show(&library{items: b.Env.Decks.Latest()}) })
	name := scene.Node{ID: nameID, Rect: next(r.W-fixed, group), Label: b.item.Deck.Name, On: b.naming, Style: scene.Style{Size: 18, Font: scene.Title}}
	b.Field(name, b.startNaming)
	for draft, label := range []string{"60 cards", "Draft, 40"} {
		b.Press(scene.Node{Rect: next(82, gap+float32(draft)*(group-gap)), Label: label, On: b.item.Deck.Draft == (draft == 1)}, func() {
			b.change(func(deck *decks.Deck) { deck.Draft = draft == 1 })
		})
	}
	b.PressKey(scene.Node{Rect: next(74, gap), Label: "Import"}, 'I'|ui.Ctrl, b.importFile)
	b.PressKey(scene.Node{Rect: next(70, gap), Label: "Paste"}, 'V'|ui.Ctrl, b.paste)
	b.PressKey(scene.Node{Rect: next(74, gap), Label: "Export", Disabled: b.isEmpty()}, 'E'|ui.Ctrl, func() { b.show(&export{}) })
	b.PressKey(scene.Node{Rect: next(74, group), Label: "Undo", Disabled: len(b.undo) == 0}, 'Z'|ui.Ctrl, b.takeBack)
	saving := scene.Node{ID: "Save", Rect: next(100, 8), Label: "Save", Disabled: b.isEmpty()}
	if b.isSaved() {
		saving.Label, saving.Disabled = "Saved", true
	}
	b.PressKey(saving, 'S'|ui.Ctrl, func() { b.save() })
	b.PressKey(scene.Node{Rect: next(156, 0), Label: "Save and play", Primary: true, Disabled: setup.Playable(b.item.Deck) != nil}, ui.Enter|ui.Ctrl, func() {
		if b.isSaved() || b.trouble != "" || b.save() { // a disk that has refused the deck need not stop the game
			b.Next = menu.SetUpWith(b.Env, b.chair, b.item.Deck)
		}
	})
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
	for i, chair := range b.Env.Settings.Get().LastTable.Chairs {
		if reflect.DeepEqual(chair.With(old), chair) && setup.Playable(b.item.Deck) == nil {
			b.Env.Settings.Change(func(s *settings.Settings) { s.LastTable.Chairs[i] = chair.With(b.item.Deck) })
		}
	}
}
