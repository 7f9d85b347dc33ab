package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Win is the score of a won game. No other comes near it.
const Win worth.Points = 10_000

// Score is how well the point of view stands, taking this turn's combat to be over.
// A player with no life counts as gone, and a Doomed creature as dead, though
// it is for whoever doomed it to take its Loss out of Assets.
func (b *Board) Score() worth.Points {
	var standing play.Seats
	for seat := range b.Alive.All {
		if b.Sides[seat].Life > 0 {
			standing |= seat.Set()
		}
	}
	if !standing.Has(b.Me) {
		return -Win
	}
	mine := b.Mine()
	score := mine.Assets + b.LifeTotal(mine.Life) - starvation(mine.Library)
	if standing == b.Me.Set() {
		return Win + score
	}
	for seat := range play.Seat(b.seats) {
		if side := &b.Sides[seat]; !standing.Has(seat) {
			score += b.Threat[seat] * b.Knockout
		} else if seat != b.Me {
			score -= b.Threat[seat] * (side.Assets + b.RivalLifeTotal(side.Life) - starvation(side.Library))
		}
	}
	return score + b.tension(standing&^b.Me.Set())
}

// RivalLifeTotal is what an opponent's life is worth. At a big table the last
// points count for little more than the first, or everyone would pile on the weakest.
func (b *Board) RivalLifeTotal(life int) worth.Points {
	if b.crowded {
		return b.RivalLife*float64(life) + b.LifeTotal(life)/4
	}
	return b.LifeTotal(life)
}

// starvation is the cost of a library that is running out.
func starvation(library int) worth.Points {
	const comfortable = 14
	short := float64(max(comfortable-library, 0))
	return short * short / 2
}

// tension prices the attacks that could come before the point of view's next turn is over.
func (b *Board) tension(rivals play.Seats) worth.Points {
	mine := b.Mine()
	var worst, all, best worth.Points
	for seat := range rivals.All {
		theirs := &b.Sides[seat]
		theyAreFirst := b.turnsUntil(seat) < b.turnsUntil(b.Me)
		in, out := b.Through(seat, b.Me, theyAreFirst), b.Through(b.Me, seat, !theyAreFirst)
		danger := b.Danger * (b.LifeTotal(mine.Life) - b.LifeTotal(max(mine.Life-in, 1)))
		if in >= mine.Life {
			danger += b.Doom
		}
		pressure := b.Pressure * (b.RivalLifeTotal(theirs.Life) - b.RivalLifeTotal(max(theirs.Life-out, 1)))
		if out >= theirs.Life {
			pressure += b.Checkmate
		}
		if theyAreFirst {
			pressure *= b.Later
		} else {
			danger *= b.Later
		}
		worst, all, best = max(worst, danger), all+danger, max(best, pressure*b.Threat[seat])
	}
	if b.crowded {
		return best - b.Wariness*(worst+b.Crowd*(all-worst))
	}
	return best - worst
}

func (b *Board) turnsUntil(seat play.Seat) int {
	n := int(seat - b.Turn.Active)
	if n <= 0 {
		n += b.seats
	}
	return n
}

// Through is the damage that an all-out attack deals to a defender who blocks
// only to survive. Tapped creatures stay out if the attack comes before they untap.
func (b *Board) Through(from, to play.Seat, stillTapped bool) (damage int) {
	attacker, defender := &b.Sides[from], &b.Sides[to]
	if len(attacker.Units) == 0 {
		return 0
	}
	wall := wallOf(defender, stillTapped)
	mana, pumps := attacker.Sources, false
	for i := range attacker.Units {
		u := &attacker.Units[i]
		turnedAway := u.CannotAttack.Has(to) || u.GoadedBy.Has(to) && b.Alive.Len() > 2
		if u.Doomed || u.Lasting.Has(card.Defender) || turnedAway || mana < defender.Tax {
			continue
		}
		mana -= defender.Tax
		if u.Lasting.Obeys(card.LuresBlockers) {
			return allOut(attacker)
		}
		hit := u.Lasting.Damage() + u.Surge
		damage += u.Volley(0)
		switch {
		case u.Lasting.Obeys(card.MayAssignAsUnblocked) || !wall.stops(&u.Lasting):
			damage, pumps = damage+hit, pumps || u.Profile.Pumps
		case u.Lasting.Has(card.Trample):
			damage += max(hit-wall.toughness, 0)
		}
	}
	if pumps {
		damage += mana
	}
	return damage
}

func allOut(side *Side) (damage int) {
	for i := range side.Units {
		if u := &side.Units[i]; !u.Doomed {
			damage += u.Lasting.Damage() + u.Surge
		}
	}
	return damage
}

// wall counts the blockers that a side has left.
type wall struct{ ground, air, toughness int }

func wallOf(side *Side, stillTapped bool) (w wall) {
	for i := range side.Units {
		switch u := &side.Units[i]; {
		case u.Doomed || u.Tapped && stillTapped:
			continue
		case u.Lasting.Has(card.Flying | card.Reach):
			w.air++
		default:
			w.ground++
		}
		w.toughness = max(w.toughness, side.Units[i].Lasting.Toughness)
	}
	return w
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
