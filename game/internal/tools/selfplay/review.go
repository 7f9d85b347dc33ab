package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/search"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/review"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type reviewCommand struct {
	Chances  chancesCommand  `cmd:"" help:"Compare a review's chances with who went on to win."`
	Blunders blundersCommand `cmd:"" help:"Plant a blunder in each game, and count those that a review finds."`
}

// recorded plays a game between normal seats. Meddle may change any answer.
func (t tableFlags) recorded(n int, meddle func(g *rules.Game, move int, meant play.Answer) play.Answer) (save.Game, error) {
	game, engine, err := save.Deal(t.table(n))
	player := ai.New(ai.Normal, ai.Options{})
	for err == nil && engine.Decision().Question != play.GameOver {
		move := len(game.Moves)
		answer := player.Decide(context.Background(), engine, ai.Seed(game.Table.Seed, move))
		if meddle != nil {
			answer = meddle(engine, move, answer)
		}
		err = game.Apply(engine, save.Move{Answer: answer})
	}
	return game, err
}

type chancesCommand struct {
	tableFlags
	Games int `default:"200"`
}

// Run sorts every chance but a game's last into bands, and prints how often each band's seats won.
func (c chancesCommand) Run() error {
	const bands = 5
	var said [bands]float64
	var won [bands]rate
	var squares, guessed float64
	for n := range c.Games {
		game, err := c.recorded(n, nil)
		if err != nil {
			return err
		}
		chart, err := chartOf(game)
		if err != nil {
			return err
		}
		winner := int(game.Summary().Winner)
		for _, standing := range chart[:len(chart)-1] {
			for seat, chance := range standing.Seats {
				band, outcome := min(int(bands*chance), bands-1), 0.0
				if seat == winner {
					outcome = 1
				}
				said[band] += chance
				won[band].count(seat == winner)
				squares += square(chance - outcome)
				guessed += square(1/float64(c.Seats) - outcome)
			}
		}
	}
	for band, r := range won {
		fmt.Printf("said %.1f%%, won %.1f%% of %d\n", 100*said[band]/float64(max(r.games, 1)), r.percent(), r.games)
	}
	fmt.Printf("squared error: %.0f%% of that of always saying a fair share\n", 100*squares/guessed)
	return nil
}

func square(x float64) float64 { return x * x }

// chartOf stops a review as soon as it has the chances.
func chartOf(game save.Game) (chart []review.Standing, err error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	_, err = review.Game(ctx, game, review.Options{Workers: 1, Charted: func(chances []review.Standing) {
		chart = chances
		cancel()
	}})
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	return chart, err
}

type blundersCommand struct {
	tableFlags
	Games    int     `default:"40"`
	Cost     float64 `default:"0.15" help:"The least chance of winning that a blunder gives up."`
	Playouts int     `default:"100" help:"Pairs of whole games by which an answer's cost is measured."`
	Print    bool    `help:"Print each moment."`
}

// Run has the first seat give one random answer that whole games show to be costly. It then checks the review's other
// moments by whole games too, which know nothing of the network that a review leans on.
func (c blundersCommand) Run() error {
	var found, first, upheld rate
	var claimed, measured float64
	for n := range c.Games {
		planter := planter{blundersCommand: c, from: 3 + n%8, at: -1, random: ai.New(ai.Random, ai.Options{})}
		game, err := c.recorded(n, planter.meddle)
		if err != nil {
			return err
		}
		if planter.at < 0 {
			continue
		}
		r, err := review.Game(context.Background(), game, review.Options{Workers: 1, Seats: play.Seat(0).Set()})
		if err != nil {
			return err
		}
		rank := slices.IndexFunc(r.Moments, func(m review.Moment) bool { return m.Move == planter.at })
		found.count(rank >= 0)
		first.count(rank == 0)
		for _, m := range r.Moments {
			if c.Print {
				fmt.Printf("game %d, %s, %s: %s %s %s\n", n, m.When(), m.Cost(), m.Played, m.Better, m.Why)
			}
			if g, _, err := game.Restore(m.Move); err == nil && m.Move != planter.at {
				cost := costOf(g, game.Moves[m.Move].Answer, m.Answer, c.Playouts, 0)
				upheld.count(cost > 0)
				claimed, measured = claimed+m.Loss, measured+cost
			}
		}
	}
	fmt.Printf("planted blunders found: %v; put first: %v\n", found, first)
	fmt.Printf("other moments that whole games uphold: %v\n", upheld)
	fmt.Printf("they are said to cost %.1f points on average, and cost %.1f\n",
		100*claimed/float64(upheld.games), 100*measured/float64(upheld.games))
	return nil
}

// planter plants one blunder.
type planter struct {
	blundersCommand
	from, at int // the first turn in which it may; the move at which it did
	random   *ai.Player
}

func (p *planter) meddle(g *rules.Game, move int, meant play.Answer) play.Answer {
	const glance = 16
	if p.at >= 0 || g.Decision().Seat != 0 || g.Turn().Number < p.from {
		return meant
	}
	blunder := p.random.Decide(context.Background(), g, uint64(move))
	if search.Same(blunder, meant) || costOf(g, blunder, meant, glance, 0) < p.Cost ||
		costOf(g, blunder, meant, p.Playouts, glance) < p.Cost {
		return meant
	}
	p.at = move
	return blunder
}

// costOf is how many fewer games an answer wins than another, in worlds that the deciding seat cannot tell apart.
func costOf(g *rules.Game, answer, other play.Answer, worlds, firstWorld int) float64 {
	player, me := ai.New(ai.Normal, ai.Options{}), g.Decision().Seat
	var world rules.Game
	wins := func(answer play.Answer, seed uint64) float64 {
		g.Sample(me, seed, &world)
		for move := 0; world.Apply(answer) == nil && world.Decision().Question != play.GameOver; move++ {
			answer = player.Decide(context.Background(), &world, ai.Seed(seed, move))
		}
		if winner, _ := world.Result(); winner == me {
			return 1
		}
		return 0
	}
	sum := 0.0
	for n := range worlds {
		seed := ai.Seed(1, firstWorld+n)
		sum += wins(other, seed) - wins(answer, seed)
	}
	return sum / float64(worlds)
}
