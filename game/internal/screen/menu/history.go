package menu

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// history lists the games in the archive, and how each deck has fared in them.
type history struct {
	page.Page
	unfinishedOnly bool
	games          []savedir.Entry
	list           int // the page of them on show
	records        []record
	recordPage     int
}

const historyRows = 8

func newHistory(env *app.Env) *history {
	h := &history{Page: page.New(env), games: slices.Collect(env.Games.Games())}
	slices.SortStableFunc(h.games, func(a, b savedir.Entry) int { return b.Saved.Compare(a.Saved) })
	saved := sync.OnceValue(env.Decks.Saved) // which compiles their cards
	h.records = recordsOf(h.games, func(name string) bool {
		return slices.ContainsFunc(saved(), func(item deckdir.Item) bool { return item.Deck.Name == name })
	})
	return h
}

func (h *history) Update(in ui.Input) ui.Screen { return h.Run(h, in, h.paint) }

func (h *history) paint() {
	const gap = 6
	title := "History"
	if h.unfinishedOnly {
		title = "Open a save"
	}
	h.Header(title, func() { h.Next = h.Env.Menu() })

	list := h.Stage(24, 68, 820, 628)
	if len(h.games) == 0 {
		h.Panel(list)
		h.Text(list, "Every game that you play will be here, to continue or to watch again.", ui.Centered(h.Sized(page.Note)))
	}
	from, to := h.Pages(&h.list, len(h.games), historyRows, list, h.Stage(564, 18, 280, 36))
	height := (list.H + gap) / historyRows
	for i, game := range h.games[from:to] {
		h.row(within(list, 0, float32(i)*height, list.W, height-gap), i, game)
	}
	if h.unfinishedOnly {
		h.offerFile(h.Stage(856, 68, 400, 260))
	} else {
		h.paintRecords(h.Stage(856, 68, 400, 628))
	}
}

func (h *history) row(r scene.Rect, i int, game savedir.Entry) {
	const left, words = 64, 440
	headline, detail := "Cannot be read", fmt.Sprintf("%v (%s)", game.Err, filepath.Base(game.Path))
	if game.Err == nil {
		headline, detail = progress(game.Summary), players(names(game.Table))
	}
	h.rowPanel(r, left, game)
	h.Text(within(r, left, 12, words-150, 24), headline, ui.Middled(ui.Bold(17)))
	h.Text(within(r, left, 12, words, 24), when(game.Saved), ui.RightAligned(scene.Style{Size: 13, Color: ui.Muted}))
	h.Line(within(r, left, 38, words, 22), detail, ui.Middled(page.Note))

	button := func(part string, fromRight, width float32) scene.Node {
		id := scene.ID(fmt.Sprint("game/", i, "/", part))
		return scene.Node{ID: id, Rect: within(r, r.W-fromRight, (r.H-40)/2, width, 40)}
	}
	load := func() ui.Screen { return h.Env.Load(game.Path, h) }
	switch {
	case game.Err != nil:
	case game.Over:
		h.Entry(button("open", 218, 116), page.To("Watch", load))
		h.Entry(button("review", 306, 80), page.To("Review", func() ui.Screen { return h.review(game) }))
	default:
		h.Entry(button("open", 218, 116), page.To("Continue", load))
	}
	h.Entry(button("delete", 94, 80), page.To("Delete", func() ui.Screen {
		remove := page.To("Delete it", func() ui.Screen { return h.remove(game) })
		return page.Confirm(h.Env, h, "Delete this game?", headline+"\n"+detail, remove)
	}))
}

// rowPanel paints a game's panel, with a sign of its winner or its state in the margin.
func (h *history) rowPanel(r scene.Rect, margin float32, game savedir.Entry) {
	sign, style := within(r, 0, 0, margin, r.H), ui.Centered(ui.Tinted(ui.Heading, ui.Muted))
	switch {
	case game.Err != nil:
		h.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: ui.Danger})
		h.Text(sign, "!", style)
	case game.Winner == play.NoSeat:
		h.Panel(r)
		h.Text(sign, "…", style)
	default:
		tint := game.Table.Colors()[game.Winner]
		h.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: tint})
		h.Add(ui.Emblem(within(r, 16, (r.H-32)/2, 32, 32), int(game.Winner), tint))
	}
}

func (h *history) review(entry savedir.Entry) ui.Screen {
	game, _, err := h.Env.Games.Load(entry.Path)
	if err != nil {
		cause := fmt.Sprintf("%s cannot be opened: %v.", filepath.Base(entry.Path), err)
		return page.Message(h.Env, h, "Cannot open this", cause)
	}
	return h.Env.Review(game, h)
}

func (h *history) remove(game savedir.Entry) ui.Screen {
	if err := h.Env.Games.Delete(game.Path); err != nil {
		return page.Message(h.Env, h, "Not deleted", fmt.Sprintf("%s could not be deleted: %v.", game.Path, err))
	}
	after := newHistory(h.Env)
	if after.list = h.list; h.unfinishedOnly {
		after.keepUnfinished()
	}
	return after
}
