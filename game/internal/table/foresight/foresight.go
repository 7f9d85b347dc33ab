// Package foresight plays a combat out on a sample of the game, to show a person
// what their declaration would come to. It uses only what their seat knows.
package foresight

import (
	"context"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Outlook is the table after combat damage, if nobody makes a play or a block they need not.
type Outlook struct {
	Dies map[play.Ref]bool
	Life []int // by seat
}

// Combat foresees the result of an answer given during combat. It reports
// false if the answer is not legal. Choices that are still to come, such as
// dividing damage, are made as a sensible player would.
func Combat(referee session.Referee, given play.Answer) (Outlook, bool) {
	var world rules.Game
	referee.Sample(referee.Decision().Seat, 0, &world)
	var creatures []play.Object
	for _, ref := range world.Battlefield() {
		if o := world.Object(ref); o.Card.Is(card.Creatures) {
			creatures = append(creatures, o)
		}
	}
	if world.Apply(given) != nil {
		return Outlook{}, false
	}
	finishCombat(&world)

	outlook := Outlook{Dies: map[play.Ref]bool{}}
	for _, o := range creatures {
		outlook.Dies[o.Ref] = world.Object(o.Ref).Zone == card.Gone && world.Alive().Has(o.Owner)
	}
	for seat := range play.Seat(world.Seats()) {
		outlook.Life = append(outlook.Life, world.Player(seat).Life)
	}
	return outlook, true
}

func finishCombat(world *rules.Game) {
	const enough = 10_000 // decisions, in case the choices made keep a loop going
	player := ai.New(ai.Normal, ai.Options{})
	for i := 0; i < enough && world.Turn().Step < play.EndCombat; i++ {
		var answer play.Answer
		switch world.Decision().Question {
		case play.Priority, play.Blockers, play.Pay:
			world.Mend(&answer)
		case play.GameOver:
			return
		default:
			answer = player.Decide(context.Background(), world, 0)
		}
		if world.Apply(answer) != nil {
			return
		}
	}
}
