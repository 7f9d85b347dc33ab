package policy

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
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
	if p.game.AbilitiesUsed() > restless { // whatever has been chosen so far keeps the loop going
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
	if p.depth == deepest || p.depth > 0 && (p.decision.Question == play.Sacrifice || p.decision.Question == play.ChooseBearer) {
		return verdict{}
	}
	best := p.weigh()
	copyAnswer(&p.best, &p.answer)
	for at, pick := range slices.Backward(p.best.Picks) {
		best = p.improve(at, pick.Slot, best)
	}
	for slot := range p.form.Slots {
		for n := p.form.Slots[slot].Min; n < p.form.Slots[slot].Max && n == p.best.Picked(slot); n++ {
			best = p.improve(len(p.best.Picks), slot, best)
		}
	}
	copyAnswer(&p.answer, &p.best)
	return best
}

// fillOnSight makes the picks that must be made, and reports whether the answer is worth a trial.
func (p *Policy) fillOnSight() bool {
	p.shortlist = p.shortlist[:0]
	for slot := range p.form.Slots {
		s := &p.form.Slots[slot]
		if s.Role == play.Discarded {
			p.giveUpCards(slot)
			continue
		}
		p.rank(slot)
		if p.source != nil && s.Role == play.Target && s.Min > 0 && p.ranked[0].promise <= 0 {
			return false
		}
		p.takeFromRanked(s)
	}
	if len(p.answer.Picks) > 1 {
		p.game.Mend(&p.answer)
	}
	return true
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

// weigh gives the answer its X, and tries it.
func (p *Policy) weigh() verdict {
	v := verdict{mana: p.manaNeeded()}
	if p.form.HasX {
		if p.answer.X = p.chooseX(); p.answer.X == 0 {
			return verdict{score: illegal}
		}
		if !p.use.IsLoyalty() {
			v.mana += p.answer.X
		}
	}
	if p.use.Repeats {
		goodEnough, times := math.Inf(1), 0
		if len(p.answer.Picks) == 0 { // the next priority will see to the next one
			goodEnough = p.baseline + thrift
		}
		v.score, times = p.tryRepeating(&p.answer, goodEnough)
		v.mana *= times
	} else if v.score = p.try(&p.answer); p.source != nil && v.score > drawn && v.score < board.Win/2 {
		v.score += p.stillToCome()
		if gain, opened := p.followUp(v.mana); opened && gain > 0 {
			v.score, v.mana = v.score+gain, p.here.Mine().Open
		}
	}
	p.note(p.answer, v.score)
	return v
}

// manaNeeded is what the answer will cost apart from X, with any rebate for its targets and any ward on them.
func (p *Policy) manaNeeded() int {
	cost := p.form.Cost.Least()
	if p.source == nil {
		return cost
	}
	rebate := p.source.Rebates
	for _, pick := range p.answer.Picks {
		if u := p.here.Unit(pick.Ref); u != nil && u.Controller == p.here.Me {
			rebate = rebate || u.Profile.Rebates
		} else if u != nil {
			cost += u.Profile.Ward
		}
	}
	if rebate && p.game.Next(p.answer, &p.rebated) == nil {
		cost -= p.form.Cost.Least() - p.rebated.Cost.Least()
	}
	return cost
}

// stillToCome is what the play just tried brings that its board does not show yet.
func (p *Policy) stillToCome() worth.Points {
	sum := p.use.Unseen
	if p.use.Refund == 0 && !p.use.Returns {
		return sum
	}
	for _, pick := range p.answer.Picks {
		sum += p.use.Refund
		if p.use.Returns && !p.profileOf(pick.Ref).Card.Token {
			sum += p.profileOf(pick.Ref).Promise - p.prices.Card/2 // it is away until then
		}
	}
	return sum
}

// chooseX is just enough to kill a creature or fill the hand, and otherwise all that can be paid.
func (p *Policy) chooseX() int {
	if len(p.answer.Picks) == 0 {
		const spareLibrary = 10
		mine := p.here.Mine()
		return max(min(p.form.MaxX, board.FullHand+2-mine.Hand, mine.Library-spareLibrary), 0)
	}
	if u := p.here.Unit(p.answer.Picks[0].Ref); u != nil {
		return min(p.form.MaxX, max(u.Now.Toughness, 1))
	}
	if w := p.here.Walker(p.answer.Picks[0].Ref); w != nil {
		return min(p.form.MaxX, w.Loyalty)
	}
	return p.form.MaxX
}
