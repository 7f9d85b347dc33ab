package deckbrowser

import (
	"context"

	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// listFetch is a download of the list. Its results are there once done is closed.
type listFetch struct {
	cancel context.CancelFunc
	done   chan struct{}
	list   []precons.Listing
	err    error
}

func (b *browser) fetchList() {
	ctx, cancel := context.WithCancel(context.Background())
	f := &listFetch{cancel: cancel, done: make(chan struct{})}
	b.fetching, b.trouble = f, ""
	b.loader.retry()
	go func() {
		defer close(f.done)
		f.list, f.err = b.shelf.FetchList(ctx)
	}()
}

func (b *browser) cancelList() {
	if b.fetching != nil {
		b.fetching.cancel()
	}
	b.fetching = nil
}

// pollList reports whether a download of the list has just ended.
func (b *browser) pollList() bool {
	f := b.fetching
	if f == nil {
		return false
	}
	select {
	case <-f.done:
	default:
		return false
	}
	b.cancelList()
	if f.err != nil {
		b.trouble = sentence(f.err)
		return true
	}
	b.online = b.online || len(b.all) == 0 // as the welcome says
	b.setList(f.list)
	return true
}

func sentence(err error) string { return page.WithoutBraces(gamelog.Capital(err.Error())) + "." }

const (
	needsCards = "Thousands of decks have been sold ready to play: theme decks, duel decks, Commander decks and " +
		"Jumpstart packs. Their cards did not come with the table, so get those first."
	needsList = "Kitchen Table can download a list of about 3,000 decks and Jumpstart packs from mtgjson.com, and " +
		"then each deck as you come to it. Each is about 100 KB, and is kept, to be played with no network."
)

// paintWelcome asks for what is lacking: the cards, and then the list.
func (b *browser) paintWelcome(r scene.Rect) {
	b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, On: true})
	r = r.Inset(32)
	heading, text := "Get the list of decks", needsList
	button := scene.Node{ID: "get", Rect: within(r, (r.W-260)/2, r.H-48, 260, 48), Primary: true}
	button.Label = "Download the list"
	act := b.fetchList
	switch {
	case !b.hasCards():
		heading, text, button.Label = "These decks need all of Magic's cards", needsCards, "Get all cards"
		act = func() { b.Next = b.Env.GetCards(b, func() ui.Screen { return b }) }
	case b.fetching != nil:
		button.Label, act = "Downloading… Cancel", b.cancelList
	}
	b.Text(within(r, 0, -6, r.W, 40), heading, ui.Centered(ui.Heading))
	b.Text(within(r, 0, 42, r.W, 104), text, ui.Centered(b.Sized(scene.Style{Size: 16})))
	b.Text(within(r, 0, 146, r.W, 52), b.trouble, ui.Centered(ui.Tinted(ui.Body, ui.Gold)))
	b.Press(button, act)
}

// paintSource has the controls for downloading.
func (b *browser) paintSource(r scene.Rect) {
	const refreshWidth = 130
	toggle := scene.Node{ID: "online", Rect: within(r, 0, 0, r.W-refreshWidth-6, r.H), Style: small, On: b.online}
	toggle.Label = "Download as I browse (mtgjson.com)"
	b.Press(toggle, func() {
		b.online, b.trouble = !b.online, ""
		b.loader.retry()
	})
	refresh := scene.Node{ID: "refresh", Rect: within(r, r.W-refreshWidth, 0, refreshWidth, r.H), Style: small}
	refresh.Label, refresh.Disabled = "Refresh the list", b.fetching != nil
	b.Press(refresh, b.fetchList)
}
