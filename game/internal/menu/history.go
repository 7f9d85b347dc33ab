package menu

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/archive"
	"github.com/kitchentable-game/kitchentable/game/internal/save"
	"github.com/kitchentable-game/kitchentable/game/internal/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/story"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// history lists the games in the archive, and how each deck has fared in them.
type history struct {
	page
	games []archive.Entry
	list  pager
}

const historyRows = 8

func newHistory(env *app.Env) *history {
	h := &history{page: page{env: env}, games: slices.Collect(env.Games.Games()), list: pager{size: historyRows}}
	slices.SortStableFunc(h.games, func(a, b archive.Entry) int { return b.Saved.Compare(a.Saved) })
	return h
}

func (h *history) Update(in ui.Input) ui.Screen { return h.update(h, in, h.paint) }

func (h *history) paint() {
	const gap = 6
	h.Scene.Prompt = "History"
	h.Add(scene.Node{Kind: scene.KindSurface, Rect: h.whole()})
	h.escape(scene.Node{Rect: h.stage(24, 18, 84, 36), Label: "Back"}, func() { h.next = h.env.Menu() })
	h.Text(h.stage(126, 14, 300, 44), "History", middled(ui.Heading))

	list := h.stage(24, 68, 820, 628)
	if len(h.games) == 0 {
		h.panel(list)
		h.Text(list, "Every game that you play will be here, to continue or to watch again.", ui.Centered(h.sized(note)))
	}
	from, to := h.pages(&h.list, len(h.games), list, h.stage(564, 18, 280, 36))
	height := (list.H + gap) / historyRows
	for i, game := range h.games[from:to] {
		h.row(within(list, 0, float32(i)*height, list.W, height-gap), i, game)
	}
	h.records(h.stage(856, 68, 400, 628))
}

func (h *history) row(r scene.Rect, i int, game archive.Entry) {
	const left, words = 64, 520
	id := func(part string) scene.ID { return scene.ID(fmt.Sprint("game/", i, "/", part)) }
	panel := scene.Node{Kind: scene.KindPanel, Rect: r, Tint: ui.Danger}
	headline, detail, verb := "Cannot be read", fmt.Sprintf("%v (%s)", game.Err, filepath.Base(game.Path)), ""
	if game.Err == nil {
		headline, detail, verb, panel.Tint = progress(game.Summary), players(game.Table), [...]string{"Continue", "Watch"}[index(game.Over)], scene.Color{}
	}
	won := game.Err == nil && game.Winner != play.NoSeat
	if won {
		panel.Tint = game.Table.Colors()[game.Winner]
	}
	if h.Add(panel); won {
		h.Add(scene.Node{Kind: scene.KindEmblem, Rect: within(r, 16, (r.H-32)/2, 32, 32), Emblem: scene.Emblem(game.Winner), Tint: panel.Tint})
	} else {
		h.Text(within(r, 0, 0, left, r.H), [...]string{"…", "!"}[index(game.Err != nil)], ui.Centered(ui.Tinted(ui.Heading, ui.Muted)))
	}
	bold := scene.Style{Size: 17, Font: scene.Bold, Middle: true}
	h.Text(within(r, left, 12, words-150, 24), headline, bold)
	h.Text(within(r, left, 12, words, 24), when(game.Saved), scene.Style{Size: 13, Color: ui.Muted, Align: scene.Right, Middle: true})
	h.Text(within(r, left, 38, words, 22), h.clipped(detail, note, words, keepStart), middled(note))
	if verb != "" {
		h.entry(scene.Node{ID: id("open"), Rect: within(r, r.W-218, (r.H-40)/2, 116, 40)}, entry{verb, func() ui.Screen { return h.env.Load(game.Path, h) }})
	}
	h.entry(scene.Node{ID: id("delete"), Rect: within(r, r.W-94, (r.H-40)/2, 80, 40)}, entry{"Delete", func() ui.Screen {
		return confirm(h.env, h, "Delete this game?", headline+"\n"+detail, entry{"Delete it", func() ui.Screen { return h.remove(game) }})
	}})
}

func (h *history) remove(game archive.Entry) ui.Screen {
	if err := h.env.Games.Delete(game.Path); err != nil {
		return Message(h.env, h, "Not deleted", fmt.Sprintf("%s could not be deleted: %v.", game.Path, err))
	}
	after := newHistory(h.env)
	after.list = h.list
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
			t := [...]*tally{&ai, &people}[index(chair.Who == setup.Human)]
			t.played, t.won = t.played+1, t.won+index(game.Winner == play.Seat(seat))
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
	const margin, rowHeight, picture = 18, 112, 92
	h.panel(r)
	h.Text(within(r, margin, 12, r.W-2*margin, 32), "Each deck's record", middled(subheading))
	for i, deck := range decks.Box() {
		row := within(r, margin, 56+float32(i)*rowHeight, r.W-2*margin, picture)
		h.Add(cardNode(within(row, 0, 0, picture, picture), deck.KeyCards[0], scene.Picture))
		row = within(row, picture+14, 0, row.W-picture-14, row.H)
		h.Text(within(row, 0, 0, row.W, 24), deck.Name, scene.Style{Size: 17, Font: scene.Bold, Color: setup.DeckColor(deck)})
		people, ai := h.tallies(deck.Key)
		played, won := people.played+ai.played, people.won+ai.won
		bar := within(row, 0, 54, row.W, 8)
		h.Add(scene.Node{Kind: scene.KindBadge, Rect: bar, Tint: trackColor})
		if played == 0 {
			h.Text(within(row, 0, 28, row.W, 20), "No finished games", note)
			continue
		}
		h.Text(within(row, 0, 28, row.W, 20), fmt.Sprintf("Won %d of %s", won, story.Count(played, "game")), ui.Body)
		h.Text(within(row, 0, 28, row.W, 20), fmt.Sprintf("%d%%", (200*won+played)/(2*played)), scene.Style{Size: 14, Font: scene.Bold, Align: scene.Right})
		if won > 0 {
			h.Add(scene.Node{Kind: scene.KindBadge, Rect: within(bar, 0, 0, max(bar.W*float32(won)/float32(played), bar.H), bar.H), Tint: setup.DeckColor(deck)})
		}
		h.Text(within(row, 0, 70, row.W, 18), split(people, ai), ui.Small)
	}
}

func players(t setup.Table) string {
	var names []string
	for _, chair := range t.Chairs {
		names = append(names, chair.Name)
	}
	if len(names) == 2 {
		return names[0] + " against " + names[1]
	}
	return story.List(names)
}

func progress(s save.Summary) string {
	switch {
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
