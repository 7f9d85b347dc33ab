package board

import (
	"math"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Win is the score of a won game. No other comes near it.
const Win worth.Points = 10_000

// Score is how well the point of view stands, taking this turn's combat to be over.
// A player who is Out counts as gone, and a Doomed creature as dead, though
// it is for whoever doomed it to take its Loss out of Assets.
func (b *Board) Score() worth.Points {
	var standing play.Seats
	for seat := range b.Alive.All {
		if !b.Sides[seat].Out() {
			standing |= seat.Set()
		}
	}
	if !standing.Has(b.Me) {
		return -Win
	}
	mine := b.Mine()
	score := mine.Assets + b.LifeTotal(mine.Life) - b.ailments(mine)
	if standing&^b.team == 0 {
		return Win + tamed(score)
	}
	for seat := range play.Seat(b.seats) {
		if side := &b.Sides[seat]; !standing.Has(seat) {
			score += b.Threat[seat] * b.bounty[seat]
		} else if seat != b.Me {
			score -= b.Threat[seat] * (side.Assets + b.RivalLifeTotal(seat, side.Life) - b.ailments(side))
		}
	}
	return tamed(score + b.tension(standing&^b.team))
}

// tamed keeps the score of a freak board within Win/8, and in order.
func tamed(score worth.Points) worth.Points {
	const plain, slope = Win / 10, 16
	if over := math.Abs(score) - plain; over > 0 {
		return math.Copysign(plain+slope*math.Log1p(over/slope), score)
	}
	return score
}

// RivalLifeTotal is what an opponent's life is worth. At a big table that goes by
// how urgent they are, and the last points count for little more than the first.
func (b *Board) RivalLifeTotal(seat play.Seat, life int) worth.Points {
	if b.crowded {
		return b.urgency[seat] * (b.RivalLife*float64(life) + b.LifeTotal(life)/4)
	}
	return b.LifeTotal(life)
}

// ailments is the cost of nearing a loss by anything but life.
func (b *Board) ailments(side *Side) worth.Points {
	return starvation(side.Library) + b.Poisoning(side.Poison) + b.goring(side)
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
		coming, going := b.Assault(seat, b.Me, theyAreFirst), b.Assault(b.Me, seat, !theyAreFirst)
		in, out := coming.Through, going.Through
		danger := b.Danger * (b.LifeTotal(mine.Life) - b.LifeTotal(max(mine.Life-in, 1)))
		danger = max(danger, b.Danger*b.worstWound(mine, in))
		if in > 0 {
			danger += b.Danger * b.Stake(mine, b.Threat[seat])
		}
		if kills(in, theirs, mine) {
			danger += b.Doom
		} else if theirs.Hand > 0 && coming.nearlyKills(mine) {
			danger += b.Peril
		}
		danger += b.Siege * (b.LifeTotal(mine.Life) - b.LifeTotal(mine.Life-2*coming.Unopposed))
		pressure := b.Pressure * (b.RivalLifeTotal(seat, theirs.Life) - b.RivalLifeTotal(seat, max(theirs.Life-out, 1)))
		pressure = max(pressure, b.Pressure*b.worstWound(theirs, out))
		if out > 0 {
			pressure += b.Pressure * b.Stake(theirs, 1/b.MeanThreat)
		}
		if kills(out, mine, theirs) {
			pressure += b.Checkmate * min(b.urgency[seat], 1)
		} else if going.nearlyKills(theirs) {
			pressure += b.Menacing * min(b.urgency[seat], 1)
		}
		pressure += b.Besiege * (b.RivalLifeTotal(seat, theirs.Life) - b.RivalLifeTotal(seat, max(theirs.Life-2*going.Unopposed, 0)))
		if theyAreFirst {
			pressure *= b.Later
		} else {
			danger *= b.Later
		}
		worst, all, best = max(worst, danger), all+danger, max(best, pressure*b.Threat[seat])
	}
	if b.crowded {
		return best - b.patience*b.Wariness*(worst+b.Crowd*(all-worst))
	}
	return best - all
}

func (b *Board) turnsUntil(seat play.Seat) int {
	if b.Active.Has(seat) {
		return b.seats
	}
	n := int(seat - b.Turn.Active)
	if n < 0 {
		n += b.seats
	}
	return n
}
