package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/sim"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// BenchmarkRandomGames plays what `kitchentable sim` does. Two seats take each of the ten pairs of decks in turn.
func BenchmarkRandomGames(b *testing.B) {
	decks := []string{"random:white", "random:blue", "random:black", "random:red", "random:green"}
	var pairs []string
	for i, first := range decks {
		for _, second := range decks[:i] {
			pairs = append(pairs, second+","+first)
		}
	}
	b.Run("seats=2", func(b *testing.B) { benchmarkTables(b, pairs) })
	for seats := 3; seats <= play.MaxSeats; seats++ {
		b.Run(fmt.Sprint("seats=", seats), func(b *testing.B) { benchmarkTables(b, []string{strings.Join(decks[:seats], ",")}) })
	}
}

func benchmarkTables(b *testing.B, tables []string) {
	var games, turns, decisions float64
	for seed := uint64(1); b.Loop(); seed++ {
		for _, seats := range tables {
			result, err := sim.Run(b.Context(), sim.Options{Seats: seats, Games: 60, Seed: seed, Workers: 1, Effort: 100})
			ok(b, err)
			ok(b, result.Err())
			games, turns, decisions = games+float64(result.Games), turns+float64(result.Turns), decisions+float64(result.Decisions)
		}
	}
	b.ReportMetric(games/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(turns/games, "turns/game")
	b.ReportMetric(decisions/games, "decisions/game")
}

// midGame is the box's five decks after thirty turns of random play.
func midGame(t tester) *table {
	g, w := deal(t, play.MaxSeats).until(play.Priority), newWanderer(1)
	for g.Turn().Number <= 30 || g.Turn().Step != play.Main1 {
		g.answer(w.decide(g.Game))
	}
	equal(t, g.Alive(), play.Everyone)
	return g
}

func BenchmarkMidGame(b *testing.B) {
	g, world := midGame(b), new(rules.Game)
	run := func(name string, call func()) {
		b.Run(name, func(b *testing.B) {
			for b.ReportAllocs(); b.Loop(); {
				call()
			}
		})
	}
	var plays []play.Play
	run("CopyFrom", func() { world.CopyFrom(g.Game) })
	run("Sample", func() { g.Sample(ann, 1, world) })
	run("Plays", func() { plays = g.Plays(plays[:0]) })
	run("Object", func() { g.Object(g.Battlefield()[0]) })
	run("Verify", func() { _ = g.Verify() })
	run("View", func() { g.View(ann) })
}

// rollout gives a function that makes one random decision in a sampled world, and samples another when it has to.
func rollout(g *table) (decide func() error, restart func()) {
	world, w := new(rules.Game), newWanderer(1)
	restart = func() { w.seed(1); g.Sample(ann, 1, world) }
	restart()
	return func() error {
		if _, over := world.Result(); over {
			restart()
		}
		return world.Apply(w.decide(world))
	}, restart
}

func BenchmarkRolloutDecision(b *testing.B) {
	decide, _ := rollout(midGame(b))
	for b.ReportAllocs(); b.Loop(); {
		if err := decide(); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAWarmRolloutAllocatesNothing(t *testing.T) {
	decide, restart := rollout(midGame(t))
	equal(t, testing.AllocsPerRun(1, func() {
		restart()
		for range 10_000 {
			ok(t, decide())
		}
	}), 0)
}

func TestAWarmRolloutAllocatesNothingWithAnyCard(t *testing.T) {
	for seed := range uint64(100) {
		decide, restart := rollout(sitAt(t, newWanderer(seed).crowdedPosition(3, play.Options{})))
		equal(t, testing.AllocsPerRun(1, func() {
			restart()
			for range 1000 {
				ok(t, decide())
			}
		}), 0)
	}
}

// BenchmarkWideBoard plays one turn in which Ann doubles her Elves and attacks
// with the rest, and Bob blocks each. The time for each permanent should not grow with the board.
func BenchmarkWideBoard(b *testing.B) {
	for _, n := range []int{100, 300, 1000} {
		g := sit(b,
			seat{field: fmt.Sprintf("Elvish Archdruid; %d Forest; %d Llanowar Elves; %d Elf Warrior", n/5-2, n/10, 3*n/10), hand: "Elven Ambush; Overrun"},
			seat{field: fmt.Sprintf("Lord of the Accursed; %d Zombie; %d Swamp", 3*n/10, n/10), life: 100_000},
		)
		equal(b, len(g.Battlefield()), n)
		b.Run(fmt.Sprint("permanents=", n), func(b *testing.B) {
			world, driver := new(rules.Game), new(allIn)
			for b.Loop() {
				for world.CopyFrom(g.Game); world.Turn().Active == ann; {
					ok(b, world.Apply(driver.decide(world)))
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/permanent")
		})
	}
}

// allIn casts all that it can, and sends every creature into combat.
type allIn struct {
	answer play.Answer
	form   play.Form
	plays  []play.Play
}

func (d *allIn) decide(g *rules.Game) play.Answer {
	d.answer.Reset()
	if d.plays = g.Plays(d.plays[:0]); len(d.plays) > 0 && g.Decision().Seat == ann {
		d.answer.Play = d.plays[0]
	}
	if g.Decision().Question.Shape() == play.Pairing && g.Next(d.answer, &d.form) == nil {
		for i, from := range d.form.Slots[0].Options {
			places := d.form.Slots[1].Options
			d.answer.Pairs = append(d.answer.Pairs, play.Pair{From: from, To: places[i%len(places)]})
		}
	}
	g.Mend(&d.answer)
	return d.answer
}
