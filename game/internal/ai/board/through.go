package board

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Through is the damage that an all-out attack deals to a defender who blocks
// only to survive. Tapped creatures stay out if the attack comes before they untap.
func (b *Board) Through(from, to play.Seat, stillTapped bool) int {
	return b.Assault(from, to, stillTapped).Through
}

// Assault is the damage of an all-out attack.
type Assault struct {
	Through   int // if the defender blocks only to survive
	Slack     int // what one blocker fewer would add to that
	Unopposed int // of the attackers that no blocker could survive or kill
}

// nearlyKills reports whether one more card, a removal spell or a little damage, could make the attack lethal.
func (a *Assault) nearlyKills(defender *Side) bool {
	const little = 3
	return a.Through+a.Slack > 0 && a.Through+max(a.Slack, little) >= defender.Life
}

// Assault is Through in more detail.
func (b *Board) Assault(from, to play.Seat, stillTapped bool) (a Assault) {
	attacker, defender := &b.Sides[from], &b.Sides[to]
	if len(attacker.Units) == 0 {
		return a
	}
	damage := 0
	var wall wall
	for seat := range (defender.Team & b.Alive).All {
		wall.man(&b.Sides[seat], stillTapped)
	}
	mana, pumps, poisoned := attacker.Sources, false, 0
	for i := range attacker.Units {
		u := &attacker.Units[i]
		turnedAway := u.CannotAttack.Has(to) || u.GoadedBy.Has(to) && b.Alive.Len() > 2
		if !u.stays() || u.Lasting.Has(card.Defender) || turnedAway || mana < defender.Tax {
			continue
		}
		mana -= defender.Tax
		if u.Lasting.Obeys(card.LuresBlockers) {
			return Assault{Through: allOut(attacker)}
		}
		hit := u.Lasting.Damage() + u.Surge
		damage += u.Volley(0)
		evades := u.Lasting.Obeys(card.MayAssignAsUnblocked) || u.slipsPast(defender, stillTapped)
		if evades || !wall.deters(&u.Lasting, hit) {
			a.Unopposed += hit
		}
		switch {
		case evades || !wall.stops(&u.Lasting):
			life, poison := u.Lasting.Hurt(hit)
			damage, pumps = damage+life+u.Drain, pumps || u.Profile.Pumps
			poisoned += poison
			if u.Finishes(to, hit) {
				return Assault{Through: max(damage, defender.Life)}
			}
		case u.Lasting.Has(card.Trample):
			damage, a.Slack = damage+max(hit-wall.any.toughness, 0), min(hit, wall.any.toughness)
		default:
			a.Slack = hit
		}
	}
	if wall.ground > 0 {
		a.Slack = 0
	}
	if pumps {
		damage += mana
	}
	a.Through = max(damage, defender.AsLife(poisoned))
	return a
}

func allOut(side *Side) (damage int) {
	for i := range side.Units {
		if u := &side.Units[i]; !u.Doomed {
			damage += u.Lasting.Damage() + u.Surge
		}
	}
	return damage
}

// slipsPast reports whether none of a side's creatures could block an elusive one.
func (u *Unit) slipsPast(side *Side, stillTapped bool) bool {
	barred := u.Barred
	if u.altered {
		barred = nil
	}
	if !u.Lasting.Elusive() && len(barred) == 0 {
		return false
	}
	for i := range side.Units {
		other := &side.Units[i]
		if other.guards(stillTapped) && !u.Lasting.Eludes(&other.Lasting, other.Profile.Card, side.OpenWalks) &&
			!slices.Contains(barred, other.Ref) {
			return false
		}
	}
	return true
}

// guards reports whether the creature will be there to block next turn.
func (u *Unit) guards(stillTapped bool) bool {
	return u.stays() && (!u.Tapped || !stillTapped) && !u.Lasting.Is(play.CannotBlock)
}

// stays reports whether its side will have the use of the creature next turn.
func (u *Unit) stays() bool { return !u.Doomed && !u.Borrowed && !u.Fleeting && !u.locked() }

// wall counts the blockers that a side has left.
type wall struct {
	ground, air int
	any, aloft  champion
}

// champion is the greatest power and the greatest toughness among some blockers.
type champion struct{ power, toughness int }

func (c *champion) add(s *worth.Stats) {
	c.power, c.toughness = max(c.power, s.Damage()), max(c.toughness, s.Toughness)
	if s.Has(card.Deathtouch) || s.Obeys(card.NoCombatDamage) {
		c.power = math.MaxInt
	}
}

// deters reports whether some blocker would kill an attacker, or survive it.
func (w *wall) deters(attacker *worth.Stats, hit int) bool {
	best := &w.any
	if attacker.Has(card.Flying) {
		best = &w.aloft
	}
	return best.power >= attacker.Toughness || best.toughness > hit
}

func (w *wall) man(side *Side, stillTapped bool) {
	for i := range side.Units {
		switch u := &side.Units[i]; {
		case !u.guards(stillTapped):
			continue
		case u.Lasting.Has(card.Flying | card.Reach):
			w.air++
			w.aloft.add(&u.Lasting)
		default:
			w.ground++
		}
		w.any.add(&side.Units[i].Lasting)
	}
}

// stops uses up the blockers that an attacker takes, if there are enough.
func (w *wall) stops(attacker *worth.Stats) bool {
	need, ground := 1, w.ground
	if attacker.Has(card.Menace) {
		need = 2
	}
	if attacker.Has(card.Flying) {
		ground = 0
	}
	if ground+w.air < need {
		return false
	}
	ground = min(ground, need)
	w.ground, w.air = w.ground-ground, w.air-(need-ground)
	return true
}
