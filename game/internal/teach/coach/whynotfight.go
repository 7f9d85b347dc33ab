package coach

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// verdict is what the engine says to every attack or block that a creature might make.
type verdict struct {
	allowed  []string // the names of what it can be sent against
	refusals []string
}

// told says what is allowed, in a format that takes the creature and its choices, and then what is not.
func (v verdict) told(format string, o play.Object) []string {
	if len(v.allowed) == 0 {
		return v.refusals
	}
	return append([]string{fmt.Sprintf(format, o.Card.Name, gamelog.Either(v.allowed))}, v.refusals...)
}

func (q Inquiry) attack(o play.Object) []string {
	name, turn := o.Card.Name, q.View.Turn
	switch {
	case o.Attacking != 0:
		return []string{name + " is attacking."}
	case !hasTurn(&q.View, o.Controller):
		return []string{name + " can attack only in " + q.Names[o.Controller] + "'s own turn."}
	}
	if v, ok := q.judge(q.present(o), o, play.Attackers); ok {
		return v.told("In this combat %s can attack %s.", o)
	}
	switch {
	case o.Keywords.Has(card.Defender):
		return []string{name + " has defender, so it cannot attack."}
	case o.Sick:
		return []string{name + " is summoning sick, so it cannot attack in this turn."}
	case turn.Step >= play.DeclareAttackers:
		if then, fought := q.judge(q.last(play.DeclareAttackers), o, play.Attackers); fought && len(then.allowed) == 0 {
			return append([]string{name + " could not attack in this turn's combat."}, then.refusals...)
		}
		return []string{"Attackers are picked once, early in combat, and that moment has passed."}
	default:
		return []string{"Attackers are picked in combat, after the first main phase. Only untapped creatures can attack."}
	}
}

func (q Inquiry) block(o play.Object) []string {
	name, turn := o.Card.Name, q.View.Turn
	if o.Blocking != 0 {
		return []string{name + " is blocking."}
	}
	if !hasTurn(&q.View, o.Controller) && turn.Step >= play.DeclareAttackers {
		if v, ok := q.judge(q.present(o), o, play.Blockers); ok {
			return v.told("In this combat %s can block %s.", o)
		}
	}
	// With no block to make the game hurries on, so the question may come a turn late.
	then, fought := q.judge(q.last(play.DeclareBlockers), o, play.Blockers)
	switch {
	case fought && len(then.allowed) == 0:
		return append([]string{name + " could not block in the last combat."}, then.refusals...)
	case hasTurn(&q.View, o.Controller):
		return nil
	case fought && turn.Step >= play.DeclareBlockers:
		return then.told("%s was able to block %s. Blockers are picked once, and that moment has passed.", o)
	case o.Tapped:
		return []string{name + " is tapped, so it cannot block."}
	default:
		return []string{name + " can block once a creature attacks " + q.Names[o.Controller] + "."}
	}
}

// present is a sample of the game as it stands, if the creature is the asker's own.
func (q Inquiry) present(o play.Object) *rules.Game {
	if o.Controller != q.Seat {
		return nil
	}
	world := new(rules.Game)
	q.Referee.Sample(q.Seat, 0, world)
	return world
}

// last is the game as a step of combat last began, in this turn or, until its combat, the one before.
func (q Inquiry) last(step play.Step) *rules.Game {
	mayGoBack := q.View.Turn.Step < play.DeclareAttackers
	for i, e := range slices.Backward(q.Past.Events(0)) {
		switch {
		case e.Kind == play.StepBegan && e.Step == step:
			return q.Past.After(i)
		case e.Kind == play.TurnBegan && !mayGoBack:
			return nil
		case e.Kind == play.TurnBegan:
			mayGoBack = false
		}
	}
	return nil
}

// judge finds the verdict on a creature in a throwaway game, if its controller must still declare it in that turn.
func (q Inquiry) judge(world *rules.Game, o play.Object, question play.Question) (v verdict, reached bool) {
	var form play.Form
	if world == nil || !passUntil(world, o.Controller, question) ||
		world.Object(o.Ref).Controller != o.Controller || world.Next(play.Answer{}, &form) != nil {
		return v, false
	}
	for _, to := range form.Slots[1].Options {
		if err := world.CheckPair(o.Ref, to); err == nil {
			v.allowed = appendNew(v.allowed, q.nameIn(world, to))
		} else {
			v.refusals = appendNew(v.refusals, err.Error())
		}
	}
	return v, true
}

// passUntil has everyone do nothing until a seat is asked to declare attackers or blockers, if it is in this turn.
func passUntil(world *rules.Game, seat play.Seat, question play.Question) (reached bool) {
	for turn := world.Turn().Number; world.Turn().Number == turn && world.Turn().Step <= play.DeclareBlockers; {
		d := world.Decision()
		if d.Question == question && d.Seat == seat {
			return true
		}
		var nothing play.Answer
		world.Mend(&nothing)
		if d.Question != play.Priority && d.Question != play.Blockers || world.Apply(nothing) != nil {
			break
		}
	}
	return false
}

func (q Inquiry) nameIn(world *rules.Game, ref play.Ref) string {
	if ref.IsPlayer() {
		return q.Names[ref.Seat()]
	}
	return nameOf(world.Object(ref).Card)
}

func appendNew(list []string, s string) []string {
	if slices.Contains(list, s) {
		return list
	}
	return append(list, s)
}
