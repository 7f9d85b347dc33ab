package menu

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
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
	id := func(part string) scene.ID { return scene.ID(fmt.Sprint("game/", i, "/", part)) }
	panel := scene.Node{Kind: scene.KindPanel, Rect: r, Tint: ui.Danger}
	headline, detail, verb := "Cannot be read", fmt.Sprintf("%v (%s)", game.Err, filepath.Base(game.Path)), ""
	if game.Err == nil {
		headline, detail = progress(game.Summary), players(names(game.Table))
		verb, panel.Tint = [...]string{"Continue", "Watch"}[page.Index(game.Over)], scene.Color{}
	}
	won := game.Err == nil && game.Winner != play.NoSeat
	if won {
		panel.Tint = game.Table.Colors()[game.Winner]
	}
	h.Add(panel)
	if won {
		h.Add(scene.Node{Kind: scene.KindEmblem, Rect: within(r, 16, (r.H-32)/2, 32, 32), Emblem: scene.Emblem(game.Winner), Tint: panel.Tint})
	} else {
		h.Text(within(r, 0, 0, left, r.H), [...]string{"…", "!"}[page.Index(game.Err != nil)], ui.Centered(ui.Tinted(ui.Heading, ui.Muted)))
	}
	bold := scene.Style{Size: 17, Font: scene.Bold, Middle: true}
	h.Text(within(r, left, 12, words-150, 24), headline, bold)
	h.Text(within(r, left, 12, words, 24), when(game.Saved), scene.Style{Size: 13, Color: ui.Muted, Align: scene.Right, Middle: true})
	h.Text(within(r, left, 38, words, 22), h.Clipped(detail, page.Note, words, ui.KeepStart), ui.Middled(page.Note))
	if verb != "" {
		h.Entry(scene.Node{ID: id("open"), Rect: within(r, r.W-218, (r.H-40)/2, 116, 40)}, page.To(verb, func() ui.Screen { return h.Env.Load(game.Path, h) }))
	}
	if game.Err == nil && game.Over {
		h.Entry(scene.Node{ID: id("review"), Rect: within(r, r.W-306, (r.H-40)/2, 80, 40)}, page.To("Review", func() ui.Screen { return h.review(game) }))
	}
	h.Entry(scene.Node{ID: id("delete"), Rect: within(r, r.W-94, (r.H-40)/2, 80, 40)}, page.To("Delete", func() ui.Screen {
		return page.Confirm(h.Env, h, "Delete this game?", headline+"\n"+detail, page.To("Delete it", func() ui.Screen { return h.remove(game) }))
	}))
}

func (h *history) review(entry savedir.Entry) ui.Screen {
	game, _, err := h.Env.Games.Load(entry.Path)
	if err != nil {
		return page.Message(h.Env, h, "Cannot open this", fmt.Sprintf("%s cannot be opened: %v.", filepath.Base(entry.Path), err))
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

func names(t setup.Table) (names []string) {
	for _, chair := range t.Chairs {
		names = append(names, chair.Name)
	}
	return names
}

func players(names []string) string {
	if len(names) == 2 {
		return names[0] + " against " + names[1]
	}
	return gamelog.List(names)
}

func progress(s save.Summary) string {
	switch {
	case s.Over && s.Winner != play.NoSeat && s.Turn == 0:
		return s.Table.Chairs[s.Winner].Name + " won before the first turn"
	case s.Over && s.Table.Side(s.Winner).Len() > 1:
		return fmt.Sprint("The team won in turn ", s.Turn)
	case s.Over && s.Winner != play.NoSeat:
		return fmt.Sprintf("%s won in turn %d", s.Table.Chairs[s.Winner].Name, s.Turn)
	case s.Over:
		return fmt.Sprint("Drawn in turn ", s.Turn)
	case s.Turn > 0:
		return fmt.Sprint("Turn ", s.Turn)
	}
	return "Just begun"
}

func when(t time.Time) string {
	t, now := t.Local(), time.Now()
	switch day := t.Format(time.DateOnly); day {
	case now.Format(time.DateOnly):
		return t.Format("today at 15:04")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return t.Format("yesterday at 15:04")
	}
	return t.Format("2 January 2006")
}
