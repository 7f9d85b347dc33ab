package policy

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// divide shares out what is to be divided: enough to kill each creature in turn, and the rest to the last target.
func (p *Policy) divide() {
	p.answer.Pairs = p.answer.Pairs[:0]
	if p.form.Divide == 0 || p.game.Next(p.answer, &p.rebated) != nil {
		return
	}
	slot := p.form.DivideSlot
	spare := p.rebated.Divide - p.answer.Picked(slot)
	for _, pick := range p.answer.Picks {
		if pick.Slot != slot {
			continue
		}
		more := 0
		if u := p.here.Unit(pick.Ref); u != nil && u.Now.Toughness-1 <= spare {
			more = max(u.Now.Toughness-1, 0)
		}
		p.answer.Pairs, spare = append(p.answer.Pairs, play.Pair{To: pick.Ref, Amount: 1 + more}), spare-more
	}
	if n := len(p.answer.Pairs); n > 0 {
		p.answer.Pairs[n-1].Amount += spare
	}
}

// weighAsItIs tries the answer, and adds what its board does not show.
func (p *Policy) weighAsItIs() verdict {
	p.divide()
	v := verdict{mana: p.manaNeeded()}
	if !p.use.IsLoyalty() {
		v.mana += p.answer.X
	}
	if p.use.Repeats {
		goodEnough, times := math.Inf(1), 0
		if len(p.answer.Picks) == 0 { // the next priority will see to the next one
			goodEnough = p.baseline + leastGain
		}
		v.score, times = p.tryRepeating(&p.answer, goodEnough)
		v.mana *= times
	} else if v.score = p.tryFairly(&p.answer); p.source != nil && v.score > drawn && v.score < board.Win/2 {
		v.score += p.stillToCome() + p.rescued() - p.pitched() - p.here.Earmarks.Outlay(v.mana)
		if gain, opened := p.followUp(v.mana); opened && gain > 0 {
			v.score, v.mana = v.score+gain-leastGain, p.here.Mine().Open // so that what follows is rather played alone
		}
	}
	switch {
	case p.Note == nil:
	case !p.isFutile(v):
		p.Note(p.answer, v.score)
	case p.answer.Play.Action == play.Activate && v.score > drawn:
		p.overlook(p.answer)
	}
	return v
}

// isFutile reports whether the play just tried would gain nothing even if its card and its mana were free. A search
// must be wary of it: it could come out ahead only by throwing away what the policy would misuse later.
func (p *Policy) isFutile(v verdict) bool {
	if p.answer.Play.Action == play.Pass {
		return false
	}
	price := p.here.Earmarks.Outlay(v.mana)
	ref := p.answer.Play.Object
	usedUp := p.use.Ability != nil && p.use.Ability.Cost.SacrificesThis
	switch u := p.here.Unit(ref); {
	case p.game.Object(ref).Zone == card.Hand:
		price += p.profileOf(ref).Hold
	case usedUp && u != nil:
		price += u.Loss
	case usedUp:
		price += p.source.Standing
	}
	return v.score+price <= p.baseline+leastGain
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

// shareCast is how much of its promise a card in hand is expected to keep.
const shareCast = 0.7

// rescued is the rest of what the seat's doomed creatures are worth, if the play just tried took them back to its hand.
func (p *Policy) rescued() (sum worth.Points) {
	for _, pick := range p.answer.Picks {
		if u := p.here.Unit(pick.Ref); u != nil && u.Doomed && u.Controller == p.here.Me {
			if o := p.trial.Object(p.trial.Current(pick.Ref.ID())); o.Zone == card.Hand && o.Owner == p.here.Me {
				sum += (shareCast - p.prices.HoldReturned) * u.Profile.Promise
			}
		}
	}
	return sum
}

// pitched is what the cards that an ability uses up from the hand would have brought, beyond what the board counts.
// That is little, so as not to keep the seat from casting them.
func (p *Policy) pitched() (sum worth.Points) {
	lose := func(ref play.Ref) {
		if p.game.Object(ref).Zone == card.Hand && p.trial.Object(ref).Zone != card.Hand {
			profile := p.profileOf(ref)
			counted := bonus(!profile.Card.Is(card.Lands), profile.Hold)
			if p.hasNoTarget(ref) {
				sum -= counted / 2
				return
			}
			sum += max(shareCast*p.desireToKeep(*p.here.Mine(), profile)-counted, 0)
		}
	}
	if p.answer.Play.Action != play.Activate || !p.isOutlined() {
		return 0
	}
	lose(p.answer.Play.Object)
	for _, pick := range p.answer.Picks {
		lose(pick.Ref)
	}
	return sum
}

// hasNoTarget reports whether a card in hand is an answer to something other than creatures that the seat has the
// mana for, and cannot cast.
func (p *Policy) hasNoTarget(ref play.Ref) bool {
	profile, mine := p.profileOf(ref), p.here.Mine()
	return profile.Roles == worth.Removal && profile.Kills == nil && profile.Cost <= mine.Open && profile.CastableWith(mine.Colors) &&
		!slices.ContainsFunc(p.plays, func(way play.Play) bool { return way.Object == ref && way.Action == play.Cast })
}
