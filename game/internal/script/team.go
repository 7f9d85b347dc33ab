package script

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// attackAsTeam has each of a team's players declare their own part of an attack, as the engine asks them in turn.
func (d declaration) attackAsTeam(r *run) error {
	if d.refused {
		return d.judge(d.refusalOfTeam(r))
	}
	for left := d.pairs; r.asks(play.Attackers); {
		part := declaration{action: action{by: r.game.Decision().Seat}}
		theirs := r.cardsIn(part.by.Ref(), card.Battlefield)
		left = filtered(left, func(pair [2]reference) bool {
			at := slices.IndexFunc(theirs, func(ref play.Ref) bool { return r.matches(pair[0], ref) })
			if at >= 0 {
				part.pairs, theirs = append(part.pairs, pair), slices.Delete(theirs, at, at+1)
			}
			return at < 0
		})
		if err := part.declare(r); err != nil {
			return err
		}
		if len(left) > 0 && !r.asks(play.Attackers) {
			return d.judge(&play.Refusal{Message: "The team has no " + left[0][0].name + " to attack with."})
		}
	}
	return nil
}

// refusalOfTeam tries a team's attack on a copy of the game, since only a later player's part may be illegal. What
// fails once the attack is made, such as a trigger with no answer, is no refusal.
func (d declaration) refusalOfTeam(r *run) error {
	trial := *r
	trial.game, trial.tracer, d.refused = r.game.Clone(), nil, false
	for seat, queue := range r.queues {
		trial.queues[seat] = slices.Clone(queue)
	}
	if refusal, refused := errors.AsType[*play.Refusal](d.attackAsTeam(&trial)); refused {
		return refusal
	}
	return nil
}
