//go:build linux || darwin

package window

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// crowdedTable is five seats with 150 permanents, at which a person has seven Lightning Bolts.
func (r *rig) crowdedTable() {
	screen, err := openScenario(r.env, "testdata/crowd.yaml", 1)
	if err != nil {
		r.b.Fatal(err)
	}
	r.show(screen)
}

func (r *rig) bolt() scene.Node { return r.Must(uitest.In("hand", 0), uitest.OfKind(scene.KindCard)) }

func (r *rig) permanents() []scene.Node {
	return r.FindAll(func(n *scene.Node) bool { return n.Zone == "battlefield" })
}

// BenchmarkTable times the window's own Update and Draw. An op is a frame, so run it with -benchtime 300x.
func BenchmarkTable(b *testing.B) {
	for _, load := range []struct {
		name string
		act  func(r *rig, round int) // takes one or more frames
	}{
		{"rest", func(r *rig, _ int) { r.Tick() }},
		{"hover", func(r *rig, round int) { // a new card in every sixth frame
			cards := r.permanents()
			for range 6 {
				r.HoverNode(cards[round%len(cards)])
			}
		}},
		{"drag", func(r *rig, round int) {
			if round == 0 {
				r.Hold(r.Aim(r.bolt()))
			}
			r.Hover(scene.Point{X: float32(40 + round*9%940), Y: float32(60 + round*5%440)})
		}},
		{"motion", castBolt},
		{"five_dice", func(r *rig, round int) {
			r.deal("human:white,easy:blue,easy:black,easy:red,easy:green", round)
			r.untilStill()
		}},
	} {
		for _, size := range []image.Point{{1280, 720}, {2560, 1440}} {
			b.Run(fmt.Sprintf("%s/%dx%d", load.name, size.X, size.Y), func(b *testing.B) {
				r := newRig(b, size)
				r.crowdedTable()
				for round := 0; len(r.costs) < b.N; round++ {
					load.act(r, round)
				}
				r.report()
			})
		}
	}
}

// castBolt has a card fly to the stack and the graveyard, and a die roll.
func castBolt(r *rig, round int) {
	if round > 0 && round%7 == 0 {
		r.crowdedTable()
	}
	target := uitest.WithID(scene.ID(fmt.Sprint("seat/", 1+round%4)))
	life := func() int { return r.Must(target).Die.Life }
	before := life()
	r.DragNode(r.bolt(), r.Must(target))
	for r.untilStill(); life() == before; r.untilStill() {
		r.ClickNode(r.Must(uitest.Primary))
	}
}

func (r *rig) deal(seats string, seed int) {
	table, err := setup.ParseSeats(seats)
	if err != nil {
		r.b.Fatal(err)
	}
	table.Seed = uint64(seed)
	r.window.screen = r.env.Table(table)
}

// BenchmarkHeap plays five-seat games with the renderer drawing. An op is a game, so run it with -benchtime 20x.
func BenchmarkHeap(b *testing.B) {
	const longestGame = 100_000 // frames
	r := newRig(b, image.Pt(1920, 1080))
	r.env.Settings.Change(func(s *settings.Settings) { s.AISpeed = settings.FastSpeed })
	var (
		memory runtime.MemStats
		live   []float64
		peak   uint64
	)
	for b.Loop() {
		r.deal("easy:white,easy:blue,easy:black,easy:red,easy:green", len(live))
		for r.Tick(); !r.Shows("Rematch"); r.Wait(150 * time.Millisecond) {
			if len(r.costs) > longestGame {
				b.Fatalf("the game stopped at %q", r.Scene().Prompt)
			}
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.HeapAlloc)
		}
		r.costs = nil
		runtime.GC()
		runtime.ReadMemStats(&memory)
		live = append(live, float64(memory.HeapAlloc)/1e6)
	}
	b.Logf("live MB after each game: %.1f", live)
	b.ReportMetric(float64(peak)/1e6, "peak-MB")
	b.ReportMetric(slices.Max(live), "live-MB")
}
