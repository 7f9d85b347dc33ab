// Package foresight plays a combat out on a sample of the game, to show a person
// what their declaration would come to. It uses only what their seat knows.
//
// [Combat] is the preview, and [Attack] says in a main phase whether an attack could be made.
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
	Dies  map[play.Ref]bool
	Life  []int      // by seat
	Loses play.Seats // to life, poison or a commander

	Loyalty         map[play.Ref]int // of each planeswalker that loses some
	TakesInitiative play.Seats       // from someone else
}

// Combat foresees the result of an answer given during combat. It reports
// false if the answer is not legal. Choices that are still to come, such as
// dividing damage, are made as a sensible player would.
func Combat(referee session.Referee, given play.Answer) (Outlook, bool) {
	var world rules.Game
	referee.Sample(referee.Decider(referee.Decision().Seat), 0, &world)
	var fighters []play.Object
	for _, ref := range world.Battlefield() {
		if o := world.Object(ref); o.Types&(card.Creatures|card.Planeswalkers) != 0 {
			fighters = append(fighters, o)
		}
	}
	leader, alive := designated(&world), world.Alive()
	if world.Apply(given) != nil {
		return Outlook{}, false
	}
	finishCombat(&world)

	outlook := Outlook{
		Dies: map[play.Ref]bool{}, Loyalty: map[play.Ref]int{},
		Loses: alive &^ world.Alive(), TakesInitiative: designated(&world) &^ leader,
	}
	for _, o := range fighters {
		if !world.Alive().Has(o.Owner) {
			continue
		}
		after := world.Object(o.Ref)
		outlook.Dies[o.Ref] = after.Zone == card.Gone
		if after.Loyalty < o.Loyalty {
			outlook.Loyalty[o.Ref] = after.Loyalty
		}
	}
	for seat := range play.Seat(world.Seats()) {
		outlook.Life = append(outlook.Life, world.Player(seat).Life)
	}
	return outlook, true
}

func finishCombat(world *rules.Game) {
	const enough = 10_000 // decisions, in case the choices made keep a loop going
	player := ai.New(ai.Normal, ai.Options{})
	for i := 0; i < enough && !isOver(world); i++ {
		var answer play.Answer
		switch world.Decision().Question { //nolint:exhaustive // the AI answers the rest
		case play.Priority, play.Attackers, play.Blockers, play.Pay:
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

// isOver reports whether combat has ended, with all that waited for its end.
func isOver(world *rules.Game) bool {
	settled := world.StackSize() == 0 && world.Decision().Question == play.Priority
	step := world.Turn().Step
	return step > play.EndCombat || step == play.EndCombat && settled
}

func designated(world *rules.Game) (seats play.Seats) {
	for _, ref := range world.Command() {
		if o := world.Object(ref); o.Card.Is(card.Designations) && o.Card.Form == nil {
			seats |= o.Owner.Set()
		}
	}
	return seats
}

// Attack says why a creature could not attack a defender in the combat that is to come, if nobody made a play first.
// It is nil if it could, or if that hangs on a choice that is still to be made.
func Attack(referee session.Referee, attacker, defender play.Ref) error {
	var world rules.Game
	referee.Sample(referee.Decider(referee.Decision().Seat), 0, &world)
	turn, name := world.Turn().Number, world.Object(attacker).Card.Name
	asker := referee.Decision().Seat
	comesFirst := func(d play.Decision) bool {
		return d.Question == play.Priority || d.Question == play.Attackers && d.Seat != asker
	}
	for d := world.Decision(); comesFirst(d); d = world.Decision() {
		if now := world.Turn(); now.Number != turn || now.Step >= play.DeclareAttackers && d.Question == play.Priority {
			return &play.Refusal{Message: name + " cannot attack in this turn."}
		}
		var least play.Answer // a teammate may be asked first
		world.Mend(&least)
		if err := world.Apply(least); err != nil {
			return err
		}
	}
	if world.Decision().Question != play.Attackers {
		return nil
	}
	return world.CheckPair(attacker, defender)
}
