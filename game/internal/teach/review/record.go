package review

import (
	"context"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/judge"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// record is what a review needs of a game.
type record struct {
	turns   []turnEnd
	choices []*choice
	byHand  bool // a player is using the tools
}

type turnEnd struct {
	number int
	game   *rules.Game
}

// choice is a decision that could have gone another way.
type choice struct {
	move   int
	seat   play.Seat
	game   *rules.Game
	answer play.Answer
	next   []judge.Step // the rest of what the seat did in that turn, until it saw a new card
	cards  int          // in its library
}

// read plays a game again. It leaves out any part of a turn that today's rules do not play as it was saved.
func read(ctx context.Context, game *save.Game, judged play.Seats) (r record, err error) {
	defer catch(&err)
	starts := game.TurnStarts()
	for i, from := range starts {
		engine, reached, err := game.Restore(from)
		if err != nil {
			return r, err
		}
		if reached < from {
			continue
		}
		if turn := engine.Turn().Number - 1; i > 0 && turn > 0 {
			r.turns = append(r.turns, turnEnd{turn, engine.Clone()})
		}
		to := len(game.Moves)
		if i+1 < len(starts) {
			to = starts[i+1]
		}
		if _, matched, err := game.Restore(max(to-1, from)); err == nil {
			r.readTurn(game, engine, from, min(matched+1, to), judged)
		}
		if ctx.Err() != nil {
			return r, ctx.Err()
		}
	}
	engine, reached, err := game.Restore(len(game.Moves))
	if err == nil && reached == len(game.Moves) {
		r.turns = append(r.turns, turnEnd{engine.Turn().Number, engine})
	}
	return r, err
}

func (r *record) readTurn(game *save.Game, engine *rules.Game, from, to int, judged play.Seats) {
	again, first := game.Until(from), len(r.choices)
	for n := from; n < to; n++ {
		move, d := game.Moves[n], engine.Decision()
		if !move.Concedes && (move.Seat != d.Seat || move.Question != d.Question) {
			return
		}
		if !move.Concedes && judged.Has(d.Seat) && engine.Decider(d.Seat) == d.Seat && engine.Check(move.Answer) == nil {
			r.note(engine, n, move.Answer, first)
		}
		if again.Apply(engine, move) != nil {
			return
		}
	}
}

// note adds an answer to the plans of the turn's earlier choices, and keeps it if it is a choice itself.
func (r *record) note(g *rules.Game, move int, answer play.Answer, firstOfTurn int) {
	d := g.Decision()
	cards := g.Player(d.Seat).LibrarySize
	if d.Question != play.Priority || answer.Play.Action != play.Pass {
		for _, earlier := range r.choices[firstOfTurn:] {
			if earlier.seat == d.Seat && earlier.cards == cards {
				earlier.next = append(earlier.next, judge.StepAt(g, answer))
			}
		}
	}
	r.byHand = d.Question == play.ByHand || r.byHand && d.Question != play.Priority
	if !r.byHand && !hasGaps(d.Card) && !hasGaps(g.Object(answer.Play.Object).Card) && isChoice(g, answer) {
		r.choices = append(r.choices, &choice{move: move, seat: d.Seat, game: g.Clone(), answer: answer, cards: cards})
	}
}

// hasGaps reports whether a card is played by hand. A rollout cannot do that, and would take the card to be wasted.
func hasGaps(c *card.Card) bool { return c != nil && len(c.Gaps) > 0 }

func isChoice(g *rules.Game, answer play.Answer) bool {
	switch d := g.Decision(); d.Question.Shape() {
	case play.OnePlay:
		if answer.Play.Action != play.Pass {
			return slices.Contains(g.Plays(nil), answer.Play) // which leaves out mana abilities
		}
		return len(g.Plays(nil)) > 0 && (d.Question != play.Priority || !policy.AlwaysPasses(g, d.Seat))
	case play.Pairing:
		var form play.Form
		return g.Next(play.Answer{}, &form) == nil && len(form.Slots[0].Options) > 0
	case play.Ordering, play.NoAnswer:
		return false
	case play.YesOrNo, play.OneWord, play.Subset, play.Division, play.Number:
	}
	return true
}
