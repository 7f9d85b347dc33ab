package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// picking is what a policy needs to fill a form's slots.
type picking struct {
	source    *worth.Profile // of the play being filled in; nil for a question
	use       *worth.Use
	shortlist []option // of all slots, end to end, the most promising first
	ranked    []option
	best      play.Answer
	rebated   play.Form

	countedByX int // the slot of the play that takes X picks, or noSlot
}

type option struct {
	play.Pick
	promise worth.Points
}

// verdict is how a complete answer fares.
type verdict struct {
	score worth.Points
	mana  int
}

// choosePicks answers a question that picks targets or permanents.
func (p *Policy) choosePicks() {
	p.source, p.use = nil, &worth.Use{Ability: p.decision.Ability}
	if p.game.AbilitiesUsed() > loopingAbilities { // whatever has been chosen so far keeps the loop going
		p.pickInOrder(func(play.Ref) worth.Points { return float64(p.dice.Uint64()) })
		return
	}
	p.beginTrials(false)
	p.bestPicks()
}

// bestPicks completes the answer. It starts from the picks that look best, and
// then tries the shortlist in each place in turn.
func (p *Policy) bestPicks() verdict {
	if !p.fillOnSight() {
		return verdict{score: illegal}
	}
	plainOnSight := p.decision.Question == play.Sacrifice || p.decision.Question == play.ChooseBearer
	if p.depth == deepest || p.source == nil && p.swamped() || p.depth > 0 && plainOnSight {
		return verdict{}
	}
	best := p.weigh()
	copyAnswer(&p.best, &p.answer)
	for at, pick := range slices.Backward(p.best.Picks) {
		best = p.improve(at, pick.Slot, best)
	}
	for slot := range p.form.Slots {
		for n := p.form.Slots[slot].Min; n < p.form.Slots[slot].Max && n == p.best.Picked(slot) && !p.spent(1); n++ {
			best = p.improve(len(p.best.Picks), slot, best)
		}
	}
	copyAnswer(&p.answer, &p.best)
	return p.trimX(best)
}

// fillOnSight makes the picks that must be made, and reports whether the answer is worth a trial.
func (p *Policy) fillOnSight() bool {
	p.shortlist = p.shortlist[:0]
	for slot := range p.form.Slots {
		s := &p.form.Slots[slot]
		switch {
		case len(s.Options) < s.Min:
			return false
		case s.Role == play.Discarded:
			p.giveUpCards(slot)
			continue
		case s.Power > 0:
			p.crew(slot)
			continue
		}
		p.rank(slot)
		doubtful := s.Role == play.Target && p.isOutlined()
		if p.source != nil && s.Role == play.Target && s.Min > 0 && p.ranked[0].promise <= 0 && !doubtful {
			return false
		}
		p.takeFromRanked(s)
		if doubtful {
			p.listBothSides()
		}
	}
	if len(p.answer.Picks) > 1 {
		p.game.Mend(&p.answer)
	}
	return true
}

// isOutlined reports whether what the picks are for is known only roughly, as for a compiled card.
func (p *Policy) isOutlined() bool {
	if p.source != nil {
		return p.source.Card.Form != nil
	}
	return p.decision.Card != nil && p.decision.Card.Form != nil
}

// listBothSides shortlists the dearest object and the player of the seat's own side and of the other, in case an
// outline has misled it about whom a target helps.
func (p *Policy) listBothSides() {
	if p.depth > 0 {
		return
	}
	var dearest [4]*option // their object, their player, our object, our player
	for i := range p.ranked {
		o := &p.ranked[i]
		kind := 0
		if p.here.Ours(p.controllerOf(o.Ref)) {
			kind = 2
		}
		if o.Ref.IsPlayer() {
			kind++
		}
		if dearest[kind] == nil || p.worthOf(o.Ref) > p.worthOf(dearest[kind].Ref) {
			dearest[kind] = o
		}
	}
	for _, o := range dearest {
		if o != nil && !slices.Contains(p.shortlist, *o) {
			p.shortlist = append(p.shortlist, *o)
		}
	}
}

// crew taps enough power, taking first the creatures that could not attack anyway and then the weakest that will do.
func (p *Policy) crew(slot int) {
	wanted := p.form.Slots[slot].Power
	p.rankBy(slot, func(ref play.Ref) worth.Points {
		u := p.here.Unit(ref)
		if u == nil || u.Now.Power <= 0 || u.Fleeting {
			return illegal
		}
		idle := !u.CanAttack() && p.here.MyTurn()
		return bonus(idle, 100) + bonus(u.Now.Power >= wanted, 2) - float64(u.Now.Power) - u.Worth/10
	})
	for _, o := range p.ranked {
		if wanted > 0 {
			p.answer.Picks, wanted = append(p.answer.Picks, o.Pick), wanted-p.game.Object(o.Ref).Power
		}
	}
}

func (p *Policy) takeFromRanked(slot *play.Slot) {
	width := [...]int{5, 3, 1}[p.depth]
	wanted := slot.Min
	if p.depth == deepest {
		wanted = slot.Max
	}
	var taken play.Seats
	picked, listed := 0, 0
	for i, o := range p.ranked {
		owner := p.controllerOf(o.Ref).Set()
		clashes := slot.Target != nil && slot.Target.Apart >= card.ByController && taken&owner != 0
		if picked < wanted && !clashes && (picked < slot.Min || o.promise > 0) {
			p.answer.Picks, picked, taken = append(p.answer.Picks, o.Pick), picked+1, taken|owner
		}
		twin := i > 0 && slot.Max == 1 && o.promise == p.ranked[i-1].promise && !o.Ref.IsPlayer()
		if !twin && (o.promise > 0 || slot.Min > 0 && p.ranked[slot.Min-1].promise <= 0 || slot.Min > 1) &&
			(listed-width+1 < slot.Max || o.Ref.IsPlayer()) {
			p.shortlist, listed = append(p.shortlist, o), listed+1
		}
	}
}

// improve tries a slot's shortlist at one place among the best answer's picks, or just after them.
func (p *Policy) improve(at, slot int, best verdict) verdict {
	for _, o := range p.shortlist {
		if o.Slot != slot || p.spent(1) || slices.Contains(p.best.Picks, o.Pick) {
			continue
		}
		copyAnswer(&p.answer, &p.best)
		if at == len(p.answer.Picks) {
			p.answer.Picks = append(p.answer.Picks, o.Pick)
		}
		p.answer.Picks[at] = o.Pick
		if v := p.weigh(); v.score > best.score {
			best = v
			copyAnswer(&p.best, &p.answer)
		}
	}
	return best
}
