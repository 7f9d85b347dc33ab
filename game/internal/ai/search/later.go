package search

import (
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// An answer that has beaten the first may owe that to what the policy does afterwards, which the seat need not do.
// A play may be good only against never making it, and a bad attack may only have kept the policy from a worse spell.
// So it races again, against plans that overrule the policy once more.

// waitingLead is the lead that such a plan needs. It is less than none, since to wait is to know more.
const waitingLead = -0.002

// appointment is what a seat means to do at a later moment, whatever the policy would: a play, or a pass.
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

// isWishful reports whether a candidate's appointment seldom comes to anything, as for a sorcery in the other
// player's turn, or a pass with nothing to cast.
func (c *candidate) isWishful() bool { return 2*c.missed > len(c.chances) }

// secondThoughts are an answer that has beaten the first, and the plans that it must beat as well in a duel.
func secondThoughts(g *rules.Game, first, found play.Answer) []*candidate {
	list, now, question := []*candidate{{answer: found}}, g.Turn(), g.Decision().Question
	plan := func(answer play.Answer, then appointment) {
		if then.turn > now.Number || then.step > now.Step {
			list = append(list, &candidate{answer: answer, margin: waitingLead, later: &then})
		}
	}
	mine, rest := now.Active == g.Decision().Seat, appointment{turn: now.Number, step: play.Main2}
	switch {
	case g.Seats() > 2:
	case question == play.Attackers && mine:
		plan(first, rest)
		plan(found, rest)
	case question == play.Priority && usesACard(found):
		theirs := now.Number
		if mine {
			plan(play.Answer{}, rest)
			plan(first, appointment{found, now.Number, play.Main2})
			theirs++
		}
		plan(first, appointment{found, theirs, play.DeclareAttackers})
		plan(first, appointment{found, theirs, play.End})
	}
	return list
}

// usesACard reports whether an answer casts a spell or activates an ability.
func usesACard(answer play.Answer) bool {
	return answer.Play.Action == play.Cast || answer.Play.Action == play.Activate
}
