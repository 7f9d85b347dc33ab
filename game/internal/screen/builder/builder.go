package builder

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/menu"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardgrid"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Workshop is what the builder needs of the world.
type Workshop struct {
	Env   *app.Env
	Files *menu.Files
	Paste func() (string, error) // reads the clipboard
	Copy  func(string) error
}

type builder struct {
	page.Page
	shop  Workshop
	back  ui.Screen
	chair int   // that the deck is for
	swap  *swap // set between the games of a match

	item     deckdir.Item
	undo     []decks.Deck
	board    board         // on show in the list, and taking the cards that are clicked
	grid     cardgrid.Grid // of the cards on offer
	scrolled int           // rows of the list
	naming   bool
	reading  *card.Card // the last that was pointed at
	dialog   dialog
	trouble  string // with the disk

	imported  *oraclefile.Cards
	finder    cardgrid.Finder
	errand    errand
	unscoped  bool                      // the search offers cards that do not suit the deck too
	columns   bool                      // the deck is laid out by mana value
	suggested map[*card.Card]*card.Card // for each unknown card that has been on show
	partnered map[*card.Card]bool       // whether a commander can have a second

	spots    map[scene.ID]spot
	listArea scene.Rect
	listRows int // that fit
}

// dialog lies over the builder.
type dialog interface{ paint(*builder) }

func newBuilder(env *app.Env) *builder {
	return &builder{
		Page: page.New(env), imported: env.Decks.Reader().Cards,
		suggested: map[*card.Card]*card.Card{}, partnered: map[*card.Card]bool{},
	}
}

func (w Workshop) builder(chair int, back ui.Screen) *builder {
	b := newBuilder(w.Env)
	b.shop, b.chair, b.back = w, chair, back
	return b
}

// Open shows a deck, or for nil the latest unsaved one, or else an empty one. It fits app.Env.Build.
func (w Workshop) Open(item *deckdir.Item, chair int, back ui.Screen) ui.Screen {
	b := w.builder(chair, back)
	var latest deckdir.Item
	for _, kept := range w.Env.Decks.Latest() {
		if kept.Unsaved && kept.Err == nil && (item == nil || item.File == kept.File) && kept.Changed.After(latest.Changed) {
			latest = kept
		}
	}
	if item != nil && !latest.Unsaved {
		latest = *item
	}
	b.load(latest)
	return b
}

func (b *builder) load(item deckdir.Item) {
	b.dialog, b.undo, b.board, b.scrolled, b.reading, b.naming = nil, nil, mainDeck, 0, nil, false
	b.errand, b.unscoped = errand{}, false
	b.Refresh()
	switch {
	case item.Err != nil:
		b.dialog, item = notice{"Cannot read this deck", item.Err.Error() + "."}, deckdir.Item{}
	case item.Foreign != nil:
		b.dialog, item = reportOf(*item.Foreign), deckdir.Item{Deck: item.Deck}
	}
	item.Deck.Name = cmp.Or(page.WithoutBraces(item.Deck.Name), unnamed)
	b.item = item
}

func (b *builder) Update(in ui.Input) ui.Screen {
	if running, ok := b.dialog.(*trial); ok && running.poll() {
		b.Refresh()
	}
	if b.swap == nil {
		b.noticeNewCards()
	}
	if b.finder.Poll(in.Elapsed) {
		b.Refresh()
	}
	return b.Step(b, b.intercept(in), b.paint)
}

func (b *builder) Frame() ui.Frame {
	running, ok := b.dialog.(*trial)
	frame := b.Page.Frame()
	frame.Busy = ok && !running.finished || b.finder.Urgent()
	return frame
}

// intercept acts on the input that means something special here, and returns the rest.
func (b *builder) intercept(in ui.Input) ui.Input {
	if b.dialog == nil && b.swap == nil {
		in = b.typeIn(in)
	}
	if dragged, _ := b.Dragged(); in.RightClick && b.dialog == nil && dragged == "" {
		if pointed, ok := b.spots[b.Pointed()]; ok && b.swap == nil {
			b.move(pointed.card, b.board.taking(pointed.card), collection)
		}
		in.RightClick = false
		b.Refresh()
	}
	if slices.Contains(in.Keys, ui.Space) || slices.Contains(in.Keys, ui.Enter) {
		// Both press what has the focus. Only a dialog's main button is safe to press without it.
		in.Keys = []ui.Key{ui.Enter}
		if b.dialog != nil && b.Focused() == "" {
			in.Keys = []ui.Key{ui.Space}
		}
	}
	return in
}

func (b *builder) paint() {
	const margin, gap, top, listWidth, sideWidth = 16, 12, 64, 324, 264
	whole := b.Whole()
	body := within(whole, margin, top, whole.W-2*margin, whole.H-top-margin)
	offerWidth := body.W - listWidth - sideWidth - 2*gap
	b.spots = map[scene.ID]spot{}
	b.Surface()
	if bar := within(body, 0, 14-top, body.W, 38); b.swap != nil {
		b.swapBar(bar)
	} else {
		b.toolbar(bar)
	}
	if b.board > sideboard && len(b.cardsOn(b.board)) == 0 {
		b.board = mainDeck
	}
	if b.columns {
		b.piles(within(body, 0, 0, offerWidth+gap+listWidth, body.H))
	} else {
		b.offer(within(body, 0, 0, offerWidth, body.H))
		b.list(within(body, offerWidth+gap, 0, listWidth, body.H))
	}
	b.side(within(body, body.W-sideWidth, 0, sideWidth, body.H))
	b.carried()
	if b.dialog != nil {
		b.dialog.paint(b)
	}
}
