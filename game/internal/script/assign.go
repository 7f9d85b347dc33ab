package script

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// share is one entry of an "assign" answer.
type share struct {
	attacker, recipient reference
	amount              int
}

func (s *scenario) readShare(n *yamltree.Node) share {
	parts := readTuple(n, "ATTACKER", "RECIPIENT", "N")
	return share{s.readReference(parts[0]), s.readReference(parts[1]), parts[2].Int(-maxNumber, maxNumber, 0)}
}

// assignDamage divides one attacker's damage. What an answer says of other attackers keeps its place in the queue.
func (r *run) assignDamage() (division play.Answer) {
	var rest []share
	a := r.find(assignAnswer, func(a *answer) (legal bool) {
		if division, rest, legal = r.divide(a.shares); !legal {
			r.noteRefusal(division)
		}
		return legal && r.suitsOtherAttackers(division, rest)
	})
	switch {
	case a == nil:
		division = play.Answer{}
		r.game.Mend(&division)
	case len(rest) == 0:
		r.use(a)
	default:
		a.shares = rest
	}
	return division
}

// divide makes a division from the shares that belong to the attacker being asked about, and returns the others.
func (r *run) divide(shares []share) (division play.Answer, rest []share, legal bool) {
	attacker, form := r.game.Decision().Source, r.form(play.Answer{})
	recipients := form.Slots[0].Options
	var own []share
	left := form.Damage
	for _, s := range shares {
		fits := s.amount <= left && len(r.among(s.recipient, recipients)) > 0
		switch {
		case !r.matches(s.attacker, attacker) || !fits && r.hasNamesake(s.attacker):
			rest = append(rest, s)
		case s.amount != 0:
			own = append(own, s)
			left -= s.amount
		}
	}
	next := func(chosen []play.Pair) []play.Pair {
		s, given := own[len(chosen)], mapped(chosen, func(p play.Pair) play.Ref { return p.To })
		return mapped(r.worthTrying(r.among(s.recipient, recipients), given), func(ref play.Ref) play.Pair {
			return play.Pair{From: attacker, To: ref, Amount: s.amount}
		})
	}
	division, refusal := r.firstLegal(pairings(r, len(own), next))
	return division, rest, refusal == nil
}

// hasNamesake reports whether a name could mean more than one attacker.
func (r *run) hasNamesake(name reference) bool {
	attacks := func(ref play.Ref) bool { return r.game.Object(ref).Attacking != 0 }
	return len(filtered(r.among(name, r.game.Battlefield()), attacks)) > 1
}

// suitsOtherAttackers tries the rest of an answer on a copy of the game, since an answer is legal only as a whole.
func (r *run) suitsOtherAttackers(division play.Answer, rest []share) bool {
	game := r.game
	r.game = game.Clone()
	defer func() { r.game = game }()
	for len(rest) > 0 && r.game.Apply(division) == nil && r.asks(play.AssignDamage, play.AssignUnblocked) {
		attacker := r.game.Decision().Source
		division = play.Answer{}
		r.game.Mend(&division)
		isItsShare := func(s share) bool { return r.matches(s.attacker, attacker) }
		if r.asks(play.AssignDamage) && slices.ContainsFunc(rest, isItsShare) {
			next, others, legal := r.divide(rest)
			if legal {
				division, rest = next, others
			} else if len(others) < len(rest) {
				return false
			}
		}
	}
	return true
}
