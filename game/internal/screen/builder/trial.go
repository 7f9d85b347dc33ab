package builder

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const gamesPerRival = 200

// trial is a dialog that plays a deck against each of the ready ones, with the normal AI in both seats.
type trial struct {
	rivals   []decks.Deck
	games    int
	results  chan result // has room for every game, so no worker waits
	cancel   context.CancelFunc
	scores   []score // by rival
	total    score
	failed   int // games that did not finish
	finished bool
}

type result struct {
	rival int
	arena.Outcome
}

type score struct{ wins, games int }

func startTrial(deck decks.Deck, gamesPerRival int) *trial {
	ctx, cancel := context.WithCancel(context.Background())
	t := &trial{rivals: slices.Concat(decks.Box(), decks.Themed()), cancel: cancel}
	t.games, t.scores = gamesPerRival*len(t.rivals), make([]score, len(t.rivals))
	t.results = make(chan result, t.games)
	var claimed atomic.Int64
	for range max(runtime.GOMAXPROCS(0)-1, 1) { // one core is left for the window
		go t.work(ctx, deck, &claimed)
	}
	return t
}

// work plays the next unclaimed game until there is none. Each shuffle is played twice, with each seat starting.
func (t *trial) work(ctx context.Context, deck decks.Deck, claimed *atomic.Int64) {
	options := ai.Options{Workers: 1}
	players := []*ai.Player{ai.New(ai.Normal, options), ai.New(ai.Normal, options)}
	for n := int(claimed.Add(1) - 1); n < t.games && ctx.Err() == nil; n = int(claimed.Add(1) - 1) {
		rival, round := n%len(t.rivals), n/len(t.rivals)
		catalog, err := pool.CatalogFor(deck.Cards, t.rivals[rival].Cards)
		if err != nil {
			t.results <- result{rival, arena.Outcome{Err: err}}
			continue
		}
		start := rules.Setup{
			Catalog: catalog, Seed: ai.Seed(uint64(rival), round/2), First: new(play.Seat(round % 2)),
			Players: []rules.Player{{Name: "Yours", Deck: deck.Cards}, {Name: "Rival", Deck: t.rivals[rival].Cards}},
		}
		t.results <- result{rival, arena.Game{Setup: start, Players: players}.Play(ctx)}
	}
}

// poll counts the games that have ended, and reports whether any has.
func (t *trial) poll() bool {
	ended := len(t.results)
	for range ended {
		if r := <-t.results; r.Err != nil {
			t.failed++
		} else {
			t.scores[r.rival].count(r.Winner == 0)
			t.total.count(r.Winner == 0)
		}
	}
	t.finished = t.total.games+t.failed == t.games
	return ended > 0
}

func (s *score) count(won bool) {
	s.games++
	if won {
		s.wins++
	}
}

func (t *trial) paint(b *builder) {
	const rowHeight = 52
	closing, played := "Stop", t.total.games+t.failed
	if t.finished {
		closing = "Close"
	}
	below := float32(len(t.rivals)) * rowHeight
	body, foot := b.sheet("Against the ready decks", closing, 760, below+rowHeight+36)
	for i, rival := range t.rivals {
		row := within(body, 0, float32(i)*rowHeight, body.W, rowHeight-8)
		b.Add(decksheet.Cover(within(row, 0, 0, 68, row.H), rival))
		t.scores[i].paint(b, row, decksheet.Symbols(rival)+" "+rival.Name, setup.DeckColor(rival))
	}
	t.total.paint(b, within(body, 0, below, body.W, rowHeight-8), "All of them", ui.Gold)
	about := "Your deck's share of wins, with the normal AI on both sides. The small figures are 95% intervals."
	if t.failed > 0 {
		about = gamelog.Count(t.failed, "game") + " did not finish, and so did not count."
	}
	b.Text(within(body, 0, body.H-30, body.W, 30), about, aside)
	b.Bar(within(foot, 0, foot.H/2-5, foot.W-170, 10), float32(played)/float32(t.games), ui.Cool)
	b.Text(foot, fmt.Sprintf("%d of %d games", played, t.games), figure)
}

func (s score) paint(b *builder, r scene.Rect, label string, tint scene.Color) {
	b.Text(within(r, 82, 0, 190, r.H), label, ui.Middled(ui.Bold(15)))
	track, rate := within(r, 280, r.H/2-8, r.W-420, 16), float32(s.wins)/float32(max(s.games, 1))
	b.Bar(track, rate, tint)
	even := track.Center().X
	mark := []scene.Point{{X: even, Y: track.Y - 6}, {X: even, Y: track.Bottom() + 6}}
	b.Add(scene.Node{Kind: scene.KindLine, Tint: ui.Muted, Path: mark})
	if s.games > 0 {
		low, high := arena.Interval(s.wins, s.games)
		b.Text(within(r, 0, 0, r.W-72, r.H), fmt.Sprintf("%.0f%%", 100*rate), ui.RightAligned(ui.Bold(20)))
		b.Text(r, fmt.Sprintf("%.0f–%.0f%%", 100*low, 100*high), ui.RightAligned(scene.Style{Size: 13, Color: ui.Muted}))
	}
}
