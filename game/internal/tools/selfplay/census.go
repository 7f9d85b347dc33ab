package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/arena"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type censusCommand struct {
	Level ai.Level `arg:""`
	tableFlags
	Games  int           `default:"200"`
	Effort int           `default:"100" help:"Percent of hard's search budget."`
	From   int           `help:"The first game to deal."`
	Limit  time.Duration `help:"On each decision. The table's is 950ms."`
	List   int           `default:"20" help:"How many of the cards that were never played to name."`
}

// census is what a level does in many games.
type census struct {
	turns, longest int
	endings        map[string]int
	chances        map[*card.Card]int // the turns in which a card could have been played
	played         map[*card.Card]bool
	slowest        []delay // of each game
}

// delay is how long a decision took.
type delay struct {
	took                            time.Duration
	game, turn, permanents, stacked int
	question                        play.Question
}

// Run prints how long games last, how they end, the slowest decisions, and which cards are never played.
func (c censusCommand) Run() error {
	all := census{endings: map[string]int{}, chances: map[*card.Card]int{}, played: map[*card.Card]bool{}}
	all.slowest = make([]delay, c.Games)
	player := ai.New(c.Level, ai.Options{Effort: c.Effort, Workers: 1})
	var faults []error
	for n := range c.Games {
		game := seated(c.deal(c.From+n), 0, player, player)
		game.Limit = c.Limit
		all.observe(&game, n)
		outcome := game.Play(context.Background())
		if outcome.Err != nil {
			faults = append(faults, fmt.Errorf("game %d, turn %d: %w", c.From+n, outcome.Turns, outcome.Err))
		}
		all.endings[outcome.Ending.String()]++
		all.turns, all.longest = all.turns+outcome.Turns, max(all.longest, outcome.Turns)
	}
	fmt.Printf("%.1f turns a game, and at most %d; ended by %v\n", float64(all.turns)/float64(c.Games), all.longest, all.endings)
	slices.SortFunc(all.slowest, func(a, b delay) int { return cmp.Compare(b.took, a.took) })
	for _, d := range all.slowest[:min(c.Games, 5)] {
		fmt.Printf("%v for %v in game %d, turn %d, with %d permanents and %d on the stack\n",
			d.took.Round(time.Millisecond), d.question, c.From+d.game, d.turn, d.permanents, d.stacked)
	}
	all.printCards(c.List)
	return errors.Join(faults...)
}

func (c *census) observe(game *arena.Game, n int) {
	var asked time.Time
	lastTurn := map[*card.Card]int{}
	game.Watch = func(g *rules.Game) {
		if turn := g.Turn(); turn.Step.IsMain() && g.Decision().Seat == turn.Active && g.Decision().Question == play.Priority {
			for _, way := range g.Plays(nil) {
				if held := cardOf(g, way); held != nil && lastTurn[held] != turn.Number {
					lastTurn[held] = turn.Number
					c.chances[held]++
				}
			}
		}
		asked = time.Now()
	}
	game.Apply = func(g *rules.Game, answer play.Answer) error {
		if took := time.Since(asked); took > c.slowest[n].took {
			c.slowest[n] = delay{took, n, g.Turn().Number, len(g.Battlefield()), g.StackSize(), g.Decision().Question}
		}
		if held := cardOf(g, answer.Play); held != nil {
			c.played[held] = true
			c.chances[held] = max(c.chances[held], 1)
		}
		return g.Apply(answer)
	}
}

// cardOf is the card that a play takes from a hand, unless it is a land.
func cardOf(g *rules.Game, way play.Play) *card.Card {
	if o := g.Object(way.Object); way.Action != play.Pass && o.Zone == card.Hand && !o.Card.Is(card.Lands) {
		return o.Card
	}
	return nil
}

func (c *census) printCards(listed int) {
	const fair = 10
	var used rate
	var idle []*card.Card
	for held, chances := range c.chances {
		if c.played[held] || chances >= fair {
			used.count(c.played[held])
		}
	}
	for _, held := range slices.SortedFunc(maps.Keys(c.chances), func(a, b *card.Card) int {
		return cmp.Or(c.chances[b]-c.chances[a], cmp.Compare(a.Name, b.Name))
	}) {
		if !c.played[held] {
			idle = append(idle, held)
		}
	}
	fmt.Printf("nonland cards played, of those that ever could be: %v\n", rate{len(c.played), len(c.chances)})
	fmt.Printf("leaving out those that were passed over in fewer than %d turns: %v\n", fair, used)
	for _, held := range idle[:min(len(idle), listed)] {
		fmt.Printf("%4d %s\n", c.chances[held], held.Name)
	}
}
