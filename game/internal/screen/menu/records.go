package menu

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// record is how a deck has fared, by who played it. A deck that sits twice at a table counts twice.
type record struct {
	chair      setup.Chair // that last had it
	people, ai tally
}

type tally struct{ played, won int }

// isOf goes by a ready deck's key, and by any other's name, so that a record outlasts changes to the deck.
func (r *record) isOf(chair setup.Chair) bool {
	if r.chair.List == nil || chair.List == nil {
		return r.chair.List == chair.List && r.chair.Deck == chair.Deck
	}
	return r.chair.List.Name == chair.List.Name
}

// recordsOf counts the finished games that were dealt. The latest decks of one's own come first, and then the ready
// ones. A deck that only the AI has played counts as one's own if it is saved.
func recordsOf(games []savedir.Entry, saved func(name string) bool) []record {
	var own, ready []record
	for _, deck := range slices.Concat(decks.Box(), decks.Themed()) {
		ready = append(ready, record{chair: setup.Chair{Deck: deck.Key}})
	}
	for _, game := range games {
		if game.Err != nil || !game.Over || game.Staged {
			continue
		}
		for seat, chair := range game.Table.Chairs {
			isIt, among := func(r record) bool { return r.isOf(chair) }, ready
			if chair.List != nil && !slices.ContainsFunc(own, isIt) {
				own = append(own, record{chair: chair})
			}
			if chair.List != nil {
				among = own
			}
			if i := slices.IndexFunc(among, isIt); i >= 0 {
				among[i].count(chair.Who, game.Table.Side(play.Seat(seat)).Has(game.Winner))
			}
		}
	}
	own = slices.DeleteFunc(own, func(r record) bool { return r.people.played == 0 && !saved(r.chair.List.Name) })
	return append(own, ready...)
}

func (r *record) count(who setup.Who, won bool) {
	t := &r.ai
	if who == setup.Human {
		t = &r.people
	}
	t.played++
	if won {
		t.won++
	}
}

func (r *record) split() string {
	switch {
	case r.people.played == 0:
		return "Played only by the AI"
	case r.ai.played == 0:
		return "Played only by people"
	}
	return fmt.Sprintf("People won %d of %d, the AI %d of %d", r.people.won, r.people.played, r.ai.won, r.ai.played)
}

func (h *history) paintRecords(r scene.Rect) {
	const margin, rowHeight, rows = 18, 81, 7
	h.Panel(r)
	h.Text(within(r, margin, 12, r.W-2*margin, 32), "Each deck's record", ui.Middled(page.Subheading))
	from := h.recordPage * rows
	if pages := (len(h.records) + rows - 1) / rows; pages > 1 {
		more := scene.Node{ID: "more records", Rect: within(r, r.W-margin-130, 12, 130, 30)}
		more.Label = fmt.Sprintf("More (%d of %d)", h.recordPage+1, pages)
		h.Press(more, func() { h.recordPage = (h.recordPage + 1) % pages })
	}
	for i, record := range h.records[from:min(from+rows, len(h.records))] {
		h.paintRecord(within(r, margin, 52+float32(i)*rowHeight, r.W-2*margin, 70), record)
	}
}

func (h *history) paintRecord(r scene.Rect, record record) {
	deck := record.chair.Resolve()
	h.Add(decksheet.Cover(within(r, 0, 0, r.H, r.H), deck))
	r = within(r, r.H+14, 0, r.W-r.H-14, r.H)
	h.Line(within(r, 0, 0, r.W, 24), deck.Name, scene.Style{Size: 17, Font: scene.Bold, Color: setup.DeckColor(deck)})
	played, won := record.people.played+record.ai.played, record.people.won+record.ai.won
	h.Bar(within(r, 0, 45, r.W, 6), float32(won)/float32(max(played, 1)), setup.DeckColor(deck))
	line := within(r, 0, 23, r.W, 20)
	if played == 0 {
		h.Text(line, "No finished games", page.Note)
		return
	}
	h.Text(line, fmt.Sprintf("Won %d of %s", won, gamelog.Count(played, "game")), ui.Body)
	share := fmt.Sprintf("%d%%", (200*won+played)/(2*played))
	h.Text(line, share, scene.Style{Size: 14, Font: scene.Bold, Align: scene.Right})
	h.Text(within(r, 0, 55, r.W, 18), record.split(), ui.Small)
}
