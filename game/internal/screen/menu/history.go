package menu

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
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
}

const historyRows = 8

func newHistory(env *app.Env) *history {
	h := &history{Page: page.New(env), games: slices.Collect(env.Games.Games())}
	slices.SortStableFunc(h.games, func(a, b savedir.Entry) int { return b.Saved.Compare(a.Saved) })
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
		h.records(h.Stage(856, 68, 400, 628))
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

// tally is how a deck has fared. A deck that sits twice at a table counts twice.
type tally struct{ played, won int }

// tallies counts the finished games that were dealt, by who played the deck in them.
func (h *history) tallies(deck string) (people, ai tally) {
	for _, game := range h.games {
		for seat, chair := range game.Table.Chairs {
			if game.Err != nil || !game.Over || game.Staged || chair.Deck != deck {
				continue
			}
			t := [...]*tally{&ai, &people}[page.Index(chair.Who == setup.Human)]
			t.played, t.won = t.played+1, t.won+page.Index(game.Winner == play.Seat(seat))
		}
	}
	return people, ai
}

func split(people, ai tally) string {
	switch {
	case people.played == 0:
		return "Played only by the AI"
	case ai.played == 0:
		return "Played only by people"
	}
	return fmt.Sprintf("People won %d of %d, the AI %d of %d", people.won, people.played, ai.won, ai.played)
}

func (h *history) records(r scene.Rect) {
	const margin, rowHeight, picture = 18, 81, 70
	h.Panel(r)
	h.Text(within(r, margin, 12, r.W-2*margin, 32), "Each deck's record", ui.Middled(page.Subheading))
	for i, deck := range slices.Concat(decks.Box(), decks.Themed()) {
		row := within(r, margin, 52+float32(i)*rowHeight, r.W-2*margin, picture)
		h.Add(decksheet.Card(within(row, 0, 0, picture, picture), deck.KeyCards[0], scene.Picture))
		row = within(row, picture+14, 0, row.W-picture-14, row.H)
		h.Text(within(row, 0, 0, row.W, 24), deck.Name, scene.Style{Size: 17, Font: scene.Bold, Color: setup.DeckColor(deck)})
		people, ai := h.tallies(deck.Key)
		played, won := people.played+ai.played, people.won+ai.won
		bar := within(row, 0, 45, row.W, 6)
		h.Bar(bar, float32(won)/float32(max(played, 1)), setup.DeckColor(deck))
		if played == 0 {
			h.Text(within(row, 0, 23, row.W, 20), "No finished games", page.Note)
			continue
		}
		h.Text(within(row, 0, 23, row.W, 20), fmt.Sprintf("Won %d of %s", won, gamelog.Count(played, "game")), ui.Body)
		h.Text(within(row, 0, 23, row.W, 20), fmt.Sprintf("%d%%", (200*won+played)/(2*played)), scene.Style{Size: 14, Font: scene.Bold, Align: scene.Right})
		h.Text(within(row, 0, 55, row.W, 18), split(people, ai), ui.Small)
	}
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
