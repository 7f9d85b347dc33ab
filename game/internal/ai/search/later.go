package search

import (
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// waitingLead is the lead that a play needs to be put off. It is less than none, since to wait is to know more.
const waitingLead = -0.002

// appointment is a play that a seat means to make at a later moment, whatever the policy would do then.
type appointment struct {
	answer play.Answer
	turn   int
	step   play.Step
}

// isDue reports whether a seat can keep the appointment now.
func (a *appointment) isDue(g *rules.Game, me play.Seat) bool {
	seat, question := g.Asking()
	turn := g.Turn()
	return seat == me && question == play.Priority && turn.Number == a.turn && turn.Step == a.step &&
		g.StackSize() == 0 && g.Check(a.answer) == nil
}

// isWishful reports whether a candidate's appointment can seldom be kept, as for a sorcery in the other player's turn.
func (c *candidate) isWishful() bool { return 2*c.missed > len(c.chances) }

// timings are a play that has beaten the policy's answer, and then that answer with the play made at each later moment
// of a duel's round. Without them the play would be measured only against never making it, and be made at the first chance.
func timings(g *rules.Game, first, found play.Answer) []*candidate {
	list, now := []*candidate{{answer: found}}, g.Turn()
	add := func(turn int, step play.Step) {
		if turn > now.Number || step > now.Step {
			list = append(list, &candidate{answer: first, margin: waitingLead, later: &appointment{found, turn, step}})
		}
	}
	theirs := now.Number
	if now.Active == g.Decision().Seat {
		add(now.Number, play.Main2)
		theirs++
	}
	add(theirs, play.DeclareAttackers)
	add(theirs, play.End)
	return list
}

// couldWait reports whether an answer is a spell or an ability, in a duel.
func couldWait(g *rules.Game, answer play.Answer) bool {
	action := answer.Play.Action
	return g.Seats() == 2 && g.Decision().Question == play.Priority && (action == play.Cast || action == play.Activate)
}
