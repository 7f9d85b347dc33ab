package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// promiseAsRescued is for a permanent that would be flickered or returned to hand by its own side.
func (p *Policy) promiseAsRescued(ref play.Ref, rescue *card.Effect) worth.Points {
	const slight = 0.05
	o, u := p.game.Object(ref), p.here.Unit(ref)
	profile, mine := p.prices.Profile(o.Card), p.here.Mine()
	kept := bonus(!o.Card.Token, p.worthOf(ref)+profile.Arrival)
	switch {
	case u != nil && u.Doomed || o.Controller != p.here.Me:
		return slight + kept + p.worthOf(ref) + p.use.Refund
	case rescue.To != card.Hand:
		return slight + kept - p.worthOf(ref)
	case o.Card.Is(card.Lands): // it sets the seat back a turn, unless it can be played again or is not needed
		return bonus(p.here.MyTurn() && !p.here.Turn.LandPlayed || mine.Sources > worth.EnoughMana, 1) - slight
	}
	return p.use.Refund + profile.Arrival + bonus(!o.Card.Token, p.prices.HoldReturned*profile.Promise) - p.worthOf(ref)
}

func (p *Policy) promiseAsTarget(ref play.Ref, aim worth.Aim) worth.Points {
	const slight = 0.5
	seat := p.controllerOf(ref)
	own := p.here.Ours(seat)
	switch u := p.here.Unit(ref); {
	case seat == play.NoSeat: // a copy's old target, which has gone
		return -slight
	case aim.Rescue != nil && !ref.IsPlayer():
		return p.promiseAsRescued(ref, aim.Rescue)
	case aim.Untaps && own:
		return slight + bonus(p.game.Object(ref).Tapped, p.worthOf(ref))
	case u != nil && own:
		return p.promiseOfOwn(u, aim)
	case u != nil:
		return p.promiseOfEnemy(u, aim)
	case ref.IsPlayer() && own == aim.Helps:
		return slight + 1/float64(max(p.here.Sides[seat].Life, 1))
	case ref.IsPlayer() && !own && aim.Harms:
		return slight / 2
	case ref.IsPlayer():
		return -board.Win
	case own && aim.Helps || !own && (aim.Harms || p.game.Object(ref).Zone == card.Graveyard):
		return p.worthOf(ref) + slight
	}
	return -p.worthOf(ref) - slight
}

func (p *Policy) promiseOfOwn(u *board.Unit, aim worth.Aim) worth.Points {
	const urgent = 20
	switch {
	case !aim.Helps:
		return -u.Loss - 1
	case aim.Strikes:
		return float64(u.Now.Power) + bonus(u.Now.Has(card.Deathtouch), urgent)
	case u.Doomed:
		return u.Worth + urgent
	case aim.Harms && p.use.Ability != nil && p.use.Ability.Word != card.EnchantWord: // a bounce
		return u.Profile.Arrival - u.Worth - bonus(u.Profile.Card.Token, u.Worth)
	case u.Attacking != 0 || u.Blocking != 0:
		return u.Worth + urgent/2
	case p.use.Roles == worth.Trick:
		return -1
	}
	ready := p.here.Turn.Step < play.DeclareAttackers && !u.Tapped && !u.Now.Has(card.Defender)
	return u.Worth/2 + bonus(ready, 2) + bonus(u.Now.Has(card.Flying|card.DoubleStrike), 2) + bonus(u.Profile.Standing > 0, 1)
}

func (p *Policy) promiseOfEnemy(u *board.Unit, aim worth.Aim) worth.Points {
	if !aim.Harms {
		return -u.Worth
	}
	promise := p.here.Threat[u.Controller]*max(u.Loss, 0.5) + bonus(u.Attacking != 0 && p.here.Ours(u.Defender) || u.Blocking != 0, 2)
	survives := aim.Damage != nil && aim.Damage.Kind == card.Fixed && aim.Damage.N < u.Now.Toughness && !p.use.Repeats ||
		p.form.HasX && p.form.MaxX < u.Now.Toughness
	if survives || u.Doomed {
		return promise / 10
	}
	if p.source == nil && p.isUnderFire(u.Ref) {
		return 0.9 * promise // so that a trigger or a copy tries its twin as well
	}
	return promise
}

// isUnderFire reports whether one of the seat's latest spells or abilities is aimed at an object already.
func (p *Policy) isUnderFire(ref play.Ref) bool {
	const latest = 4
	for i := max(p.game.StackSize()-latest, 0); i < p.game.StackSize(); i++ {
		item := p.game.StackItem(i)
		if item.Controller == p.here.Me && slices.ContainsFunc(item.Targets, func(t play.Pick) bool { return t.Ref == ref }) {
			return true
		}
	}
	return false
}
