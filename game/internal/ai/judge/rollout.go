package judge

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/brink"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Step is one of a player's answers, and the moment for it.
type Step struct {
	Answer play.Answer
	moment moment
}

type moment struct {
	question play.Question
	step     play.Step
	stacked  int
}

func momentOf(g *rules.Game) moment {
	return moment{g.Decision().Question, g.Turn().Step, g.StackSize()}
}

// StepAt is an answer to a game's pending decision.
func StepAt(g *rules.Game, answer play.Answer) Step { return Step{answer, momentOf(g)} }

// rollout plays the judge's game on, with the policy in every seat.
type rollout struct {
	*Judge
	me   play.Seat
	turn int // in which the judged seat also looks out for a win or a loss, and keeps to its plan
	plan []Step
	seed uint64
}

// begin gives an answer in a copy of the judge's world.
func (j *Judge) begin(answer play.Answer, seed uint64) *rollout {
	r := &rollout{Judge: j, me: j.world.Decision().Seat, turn: j.world.Turn().Number, seed: seed}
	j.game.CopyFrom(&j.world)
	r.apply(answer)
	return r
}

// apply gives an answer, or the nearest to it that this world allows.
func (r *rollout) apply(answer play.Answer) {
	if r.game.Apply(answer) == nil {
		return
	}
	answer = answer.Clone()
	r.game.Mend(&answer)
	_ = r.game.Apply(answer) // it is legal now; if not, until runs out of patience
}

// until plays on to the start of a turn, or until the judged seat's game is over.
func (r *rollout) until(turn int) *rollout {
	const patience = 20_000
	g := &r.game
	for range patience {
		if g.Turn().Number >= turn || g.Decision().Question == play.GameOver || r.me != play.NoSeat && g.Alive()&g.Side(r.me) == 0 {
			break
		}
		r.steps += 1 + len(g.Battlefield())/32
		r.seed++
		r.apply(r.decide())
	}
	return r
}

func (r *rollout) decide() play.Answer {
	g, d := &r.game, r.game.Decision()
	if d.Seat != r.me || g.Turn().Number != r.turn {
		return r.policy.Decide(g, r.seed)
	}
	for len(r.plan) > 0 && r.plan[0].moment.step < g.Turn().Step {
		r.plan = r.plan[1:]
	}
	if len(r.plan) > 0 && r.plan[0].moment == momentOf(g) {
		answer := r.plan[0].Answer
		if r.plan = r.plan[1:]; g.Check(answer) == nil {
			return answer
		}
	} else if len(r.plan) > 0 && d.Question == play.Priority {
		return play.Answer{}
	}
	if d.Question == play.Priority && policy.AlwaysPasses(g, r.me) {
		return play.Answer{}
	}
	return r.lookout.Review(g, r.seed, r.policy.Decide(g, r.seed), brink.Glance)
}

func (r *rollout) chance() float64 { return r.reader.Chances(&r.game)[r.me] }
