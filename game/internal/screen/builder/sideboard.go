package builder

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// swap is the builder's task when a deck may have only the cards in it and in its sideboard.
type swap struct {
	title  string
	before decks.Deck // what a reset goes back to
	done   func(decks.Deck) ui.Screen
	pool   *Pool // nil between the games of a match
}

// Sideboard lets a player move cards between a deck and its sideboard, and hands
// the result to done. It cannot be left with the deck less legal than it came.
func Sideboard(env *app.Env, title string, deck decks.Deck, done func(decks.Deck) ui.Screen) ui.Screen {
	return (&swap{title: title, before: deck, done: done}).open(env, deck)
}

func (s *swap) open(env *app.Env, deck decks.Deck) ui.Screen {
	b := newBuilder(env)
	b.swap, b.item = s, deckdir.Item{Deck: deck}
	return b
}

// Pool is the task of building a deck from drafted cards. Those left out are its sideboard.
type Pool struct {
	Title           string
	Deck, Suggested decks.Deck
	Changed         func(decks.Deck) (trouble string) // keeps each change
	Done, Back      func() ui.Screen                  // only a legal deck is done
}

// Open shows the deck.
func (p Pool) Open(env *app.Env) ui.Screen {
	task := &swap{title: p.Title, before: p.Suggested, done: func(decks.Deck) ui.Screen { return p.Done() }, pool: &p}
	return task.open(env, p.Deck)
}

// allows accepts a deck as large as it was, or with no problem that is new.
func (s *swap) allows(deck decks.Deck) bool {
	isNew := func(problem string) bool { return !slices.Contains(s.before.Problems(), problem) }
	return len(deck.Cards) >= len(s.before.Cards) || !slices.ContainsFunc(deck.Problems(), isNew)
}

// freeLands reports whether basic lands come from nowhere and go back there, as they do for a drafted deck.
func (b *builder) freeLands() bool { return b.swap != nil && b.item.Deck.Draft }

func (b *builder) swapBar(r scene.Rect) {
	const gap = 8
	b.Scene.Prompt = b.swap.title
	fromRight := func(width float32) scene.Rect {
		r.W -= width + gap
		return within(r, r.W+gap, 0, width, r.H)
	}
	reset := func() {
		b.change(func(deck *decks.Deck) { deck.Cards, deck.Sideboard = b.swap.before.Cards, b.swap.before.Sideboard })
	}
	finish := func() { b.Next = b.swap.done(b.item.Deck) }
	done := scene.Node{Rect: fromRight(156), Label: "Done", Primary: true, Disabled: !b.swap.allows(b.item.Deck)}
	if task := b.swap.pool; task != nil {
		b.Escape(scene.Node{Rect: within(r, 0, 0, 84, r.H), Label: "Back"}, func() { b.Next = task.Back() })
		r = within(r, 96, 0, r.W-96, r.H)
		b.Button(fromRight(156), "Suggested build", reset)
		b.Press(scene.Node{Rect: fromRight(100), Label: "Clear", Disabled: len(b.item.Deck.Cards) == 0}, b.emptyDeck)
	} else {
		b.Press(scene.Node{Rect: fromRight(100), Label: "Reset", Disabled: len(b.undo) == 0}, reset)
		if !done.Disabled {
			b.Area("escape", scene.Rect{}, ui.Control{Cancel: finish})
		}
	}
	b.PressKey(scene.Node{Rect: fromRight(100), Label: "Undo", Disabled: len(b.undo) == 0}, 'Z'|ui.Ctrl, b.takeBack)
	b.PressKey(done, ui.Enter|ui.Ctrl, finish)
	b.Line(within(r, 4, 0, r.W-4, r.H), b.swap.title, ui.Middled(ui.Heading))
}

func (b *builder) emptyDeck() {
	b.change(func(deck *decks.Deck) {
		deck.Cards, deck.Sideboard = nil, append(deck.Sideboard, slices.DeleteFunc(deck.Cards, manabase.IsBasic)...)
	})
}

// landButtons each add a basic land.
func (b *builder) landButtons(r scene.Rect) {
	for color := range mana.Colorless {
		land := manabase.Basic(color)
		n := scene.Node{
			ID: scene.ID("add/" + land.Name), Rect: column(r, int(color), int(mana.Colorless), 4),
			Label: "+ {" + color.Letter() + "} " + land.Name,
		}
		b.Press(n, func() { b.move(land, collection, mainDeck) })
	}
}
