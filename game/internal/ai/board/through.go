package board

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Through is the damage that an all-out attack deals to a defender who blocks
// only to survive. Tapped creatures stay out if the attack comes before they untap.
func (b *Board) Through(from, to play.Seat, stillTapped bool) (damage int) {
	attacker, defender := &b.Sides[from], &b.Sides[to]
	if len(attacker.Units) == 0 {
		return 0
	}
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
			return allOut(attacker)
		}
		hit := u.Lasting.Damage() + u.Surge
		damage += u.Volley(0)
		switch {
		case u.Lasting.Obeys(card.MayAssignAsUnblocked) || u.slipsPast(defender, stillTapped) || !wall.stops(&u.Lasting):
			life, poison := u.Lasting.Hurt(hit)
			damage, pumps = damage+life+u.Drain, pumps || u.Profile.Pumps
			poisoned += poison
			if u.Finishes(to, hit) {
				return max(damage, defender.Life)
			}
		case u.Lasting.Has(card.Trample):
			damage += max(hit-wall.toughness, 0)
		}
	}
	if pumps {
		damage += mana
	}
	return max(damage, defender.AsLife(poisoned))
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
type wall struct{ ground, air, toughness int }

func (w *wall) man(side *Side, stillTapped bool) {
	for i := range side.Units {
		switch u := &side.Units[i]; {
		case !u.guards(stillTapped):
			continue
		case u.Lasting.Has(card.Flying | card.Reach):
			w.air++
		default:
			w.ground++
		}
		w.toughness = max(w.toughness, side.Units[i].Lasting.Toughness)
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
