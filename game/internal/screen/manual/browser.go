package manual

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardgrid"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// browser shows the pool, and one card of it large, with links to the entries that explain it.
type browser struct {
	page.Page
	back   ui.Screen
	grid   cardgrid.Grid
	term   *entry     // if set, only the cards that it is on are shown
	chosen *card.Card // it may be a token; nil stands for the first of the grid
}

// newBrowser forgets the screens behind the entry that it comes from, so that the way out stays short.
func newBrowser(env *app.Env, back ui.Screen) *browser {
	if r, ok := back.(*reader); ok {
		r.back = openedFrom(r)
	}
	return &browser{Page: page.New(env), back: back}
}

// openedFrom is the screen from which the manual was entered.
func openedFrom(screen ui.Screen) ui.Screen {
	switch s := screen.(type) {
	case *reader:
		return openedFrom(s.back)
	case *browser:
		return openedFrom(s.back)
	}
	return screen
}

func (b *browser) Update(in ui.Input) ui.Screen {
	b.grid.Type(&b.Page, &in)
	return b.Run(b, in, b.paint)
}

func (b *browser) paint() {
	b.Header("Cards", func() { b.Next = b.back })
	cards := b.grid.Cards()
	if b.term != nil {
		only := scene.Node{
			ID: "term", Rect: b.Stage(584, 18, 300, 36), Label: "Only: " + b.term.title + "  ×", On: true,
		}
		b.Press(only, func() { b.term = nil })
		cards = b.term.among(cards)
	}
	shown := b.chosen
	narrowed := b.grid.Filter != (cardgrid.Filter{})
	if len(cards) > 0 && (shown == nil || narrowed && !slices.Contains(cards, shown)) {
		shown = cards[0]
	}
	area := b.Stage(24, 68, 860, 628)
	b.Panel(area)
	b.grid.Filters(&b.Page, area.Inset(10), true, 0)
	words := cardgrid.Words{Empty: "No card matches.", Hint: "Click a card to read it."}
	b.grid.Paint(&b.Page, area.Inset(10), len(cards), words, func(r scene.Rect, i int) {
		c := cards[i]
		n := decksheet.Card(r, c, scene.Full)
		if n.ID = scene.ID("card/" + c.Name); c == shown {
			n.Glow = scene.GlowSelected
		}
		b.Put(n, ui.Control{Click: b.Clicking(func() { b.chosen = c })})
	})
	if len(cards) > 0 {
		b.detail(b.Stage(896, 18, 360, 678), shown)
	}
}

func (b *browser) detail(r scene.Rect, c *card.Card) {
	const width, height = 340, 476
	large := decksheet.Card(within(r, (r.W-width)/2, 0, width, height), c, scene.Full)
	large.ID = "large"
	b.Add(large)
	r = within(r, 0, height+10, r.W, r.H-height-10)
	b.Panel(r)
	r = r.Inset(10)
	b.Text(within(r, 2, 0, r.W, 18), "In the manual", page.Caption)
	b.terms(within(r, 0, 24, r.W, r.H-24), theBook().termsOn(c))
}

// terms flows a button for each entry into rows, as far as they fit.
func (b *browser) terms(r scene.Rect, entries []*entry) {
	const height, gap, padding = 26, 4, 20
	style, at := ui.Bold(13), within(r, 0, 0, 0, height)
	for _, e := range entries {
		if at.W = b.Env.Ruler.Width(e.title, style) + padding; at.Right() > r.Right() {
			at.X, at.Y = r.X, at.Y+height+gap
		}
		if at.Bottom() > r.Bottom() {
			return
		}
		open := page.To(e.title, func() ui.Screen { return Open(b.Env, e.title, b) })
		b.Entry(scene.Node{ID: scene.ID("term/" + e.title), Rect: at, Style: style}, open)
		at.X += at.W + gap
	}
}
