package policy

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// rank orders a slot's options by a glance at each. One with no promise is picked only if it must be.
func (p *Policy) rank(slot int) {
	s := &p.form.Slots[slot]
	aim, aimed := p.aimOf(slot)
	p.rankBy(slot, func(ref play.Ref) worth.Points {
		switch {
		case aimed:
			return p.promiseAsTarget(ref, aim)
		case p.decision.Question == play.ChooseBearer:
			return p.promiseAsBearer(p.here.Unit(ref))
		case s.Role == play.Tapped:
			return -p.worthOf(ref) / 10
		case s.Role == play.GainsLife:
			return -p.here.Threat[ref.Seat()]
		case p.decision.Question == play.AttachAny:
			return p.profileOf(ref).Promise
		}
		return p.promiseAsSacrifice(ref)
	})
}

// aimOf reads what will be done to a slot's picks, if they are targets or as good as targets.
func (p *Policy) aimOf(slot int) (aim worth.Aim, aimed bool) {
	switch {
	case p.decision.Question == play.ChooseOne:
		return worth.AimOfChoice(p.decision.Ability), true
	case p.decision.Question == play.ChooseHost && p.decision.Card != nil:
		return worth.AimOfAura(p.decision.Card), true
	case p.form.Slots[slot].Role != play.Target:
		return aim, false
	case p.source != nil:
		return worth.AimOf(p.source.Card, p.use.Ability, slot), true
	}
	return worth.AimOf(nil, p.use.Ability, slot), true
}

func (p *Policy) rankBy(slot int, promise func(play.Ref) worth.Points) {
	p.ranked = p.ranked[:0]
	for _, ref := range p.form.Slots[slot].Options {
		p.ranked = append(p.ranked, option{play.Pick{Slot: slot, Ref: ref}, promise(ref)})
	}
	slices.SortStableFunc(p.ranked, func(a, b option) int { return cmp.Compare(b.promise, a.promise) })
}

// pickInOrder offers every option, the best first. Mend keeps as many as are wanted.
func (p *Policy) pickInOrder(promise func(play.Ref) worth.Points) {
	for slot := range p.form.Slots {
		p.rankBy(slot, promise)
		for _, o := range p.ranked[:min(len(p.ranked), p.form.Slots[slot].Max)] {
			p.answer.Picks = append(p.answer.Picks, o.Pick)
		}
	}
}

func (p *Policy) controllerOf(ref play.Ref) play.Seat {
	if ref.IsPlayer() {
		return ref.Seat()
	}
	return p.game.Object(ref).Controller
}

// worthOf is what an object is worth to its controller.
func (p *Policy) worthOf(ref play.Ref) worth.Points {
	if u := p.here.Unit(ref); u != nil {
		return u.Worth
	}
	if w := p.here.Walker(ref); w != nil {
		return p.here.Wound(w, w.Loyalty)
	}
	return p.profileOf(ref).Promise
}

func (p *Policy) promiseAsSacrifice(ref play.Ref) worth.Points {
	switch u := p.here.Unit(ref); {
	case u == nil:
		return -p.worthOf(ref)
	case u.Doomed:
		return 0
	default:
		return -u.Loss
	}
}

// promiseAsBearer is positive, and favours a creature that is here to stay.
func (p *Policy) promiseAsBearer(u *board.Unit) worth.Points {
	return 1/(2+u.Worth) + bonus(!u.Doomed && !u.Borrowed, p.here.Bearing(u))
}

func bonus(holds bool, points worth.Points) worth.Points {
	if holds {
		return points
	}
	return 0
}
