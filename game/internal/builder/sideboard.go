package builder

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/page"
	"github.com/kitchentable-game/kitchentable/game/internal/shelf"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// swap is the builder's task between the games of a match.
type swap struct {
	title  string
	before decks.Deck
	done   func(decks.Deck) ui.Screen
}

// Sideboard lets a player move cards between a deck and its sideboard, and hands
// the result to done. It cannot be left with the deck less legal than it came.
func Sideboard(env *app.Env, title string, deck decks.Deck, done func(decks.Deck) ui.Screen) ui.Screen {
	return &builder{Page: page.New(env), swap: &swap{title, deck, done}, item: shelf.Item{Deck: deck}}
}

// allows accepts a deck as large as it was, or with no problem that is new.
func (s *swap) allows(deck decks.Deck) bool {
	return len(deck.Cards) >= len(s.before.Cards) ||
		!slices.ContainsFunc(deck.Problems(), func(problem string) bool { return !slices.Contains(s.before.Problems(), problem) })
}

func (b *builder) swapBar(r scene.Rect) {
	b.Scene.Prompt = b.swap.title
	b.Line(within(r, 4, 0, r.W-400, r.H), b.swap.title, scene.Style{Size: 26, Font: scene.Title, Color: ui.Gold, Middle: true})
	unchanged := len(b.undo) == 0
	b.PressKey(scene.Node{Rect: within(r, r.W-376, 0, 100, r.H), Label: "Undo", Disabled: unchanged}, 'Z'|ui.Ctrl, b.takeBack)
	b.Press(scene.Node{Rect: within(r, r.W-264, 0, 100, r.H), Label: "Reset", Disabled: unchanged}, func() { b.item.Deck, b.undo = b.swap.before, nil })
	done := scene.Node{Rect: within(r, r.W-156, 0, 156, r.H), Label: "Done", Primary: true, Disabled: !b.swap.allows(b.item.Deck)}
	b.PressKey(done, ui.Enter|ui.Ctrl, func() { b.Next = b.swap.done(b.item.Deck) })
}
