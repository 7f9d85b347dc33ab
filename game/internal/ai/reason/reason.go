// Package reason words a hint: one line on why an answer is good.
//
// Start at [For]. sight.go has the reasons that the question alone gives. The others come from comparing two futures:
// material.go looks at their cards and life, and command.go at their command zones.
package reason

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// reasoner says why an answer is good, by comparing what follows it with what follows doing nothing.
type reasoner struct {
	now, with, without *rules.Game
	me                 play.Seat
	answer             play.Answer
}

// For explains an answer to a sample's decision, which the policy helps to play out. It names only cards that the
// deciding seat can see.
func For(world *rules.Game, foresight *policy.Policy, answer play.Answer) string {
	if why := onSight(world, answer); why != "" {
		return why
	}
	var nothing play.Answer
	world.Mend(&nothing)
	r := reasoner{now: world, me: world.Decision().Seat, answer: answer}
	r.with, r.without = foresight.Foresee(world, answer), foresight.Foresee(world, nothing)
	weightiestFirst := []func() string{
		r.decisive, r.titles, r.idle, r.theft, r.rescue, r.material, r.planeswalkers, r.temptation, r.development,
	}
	for _, find := range weightiestFirst {
		if why := find(); why != "" {
			return why
		}
	}
	return "It leaves you best placed for the turns to come."
}

func (r *reasoner) decisive() string {
	alive, otherwise := r.with.Alive(), r.without.Alive()
	switch {
	case !alive.Has(r.me):
		return ""
	case !otherwise.Has(r.me):
		return "It keeps you in the game."
	case alive&^r.now.Side(r.me) == 0 && otherwise != alive:
		return "It wins the game, unless they have an answer."
	case alive.Len() < otherwise.Len():
		return "It knocks an opponent out, unless they have an answer."
	}
	return ""
}

func (r *reasoner) idle() string {
	switch q := r.now.Decision().Question; {
	case q == play.Attackers && len(r.answer.Pairs) == 0:
		return "No attack gains more than it risks."
	case q == play.Blockers && len(r.answer.Pairs) == 0:
		return "No block gains more than it costs."
	case q.Shape() == play.YesOrNo && !r.answer.Yes:
		return "It would cost more than it gains."
	case q.Shape() != play.OnePlay || r.answer.Play.Action != play.Pass:
		return ""
	case len(r.now.Plays(nil)) == 0:
		return "You have nothing to play."
	}
	return "What you could play is worth more at a later moment."
}
