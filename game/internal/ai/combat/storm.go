package combat

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func attackerOf(u *board.Unit, spareMana int) fighter {
	f := newFighter(u, spareMana)
	f.Power, f.Toughness = f.Power+u.Surge, f.Toughness+u.Surge
	return f
}

// scoreAttack is the board's score after the troops' attack and the blocks that it is likely to meet.
func (p *Planner) scoreAttack() worth.Points {
	b := p.b
	spare, attacked := p.march()
	b.Mine().Assets -= b.Earmarks.Outlay(b.Mine().Open - spare)
	score := -2 * board.Win // for a tax that cannot be paid
	if spare >= 0 {
		for seat := range attacked.All {
			spare = p.storm(seat, spare)
		}
		if score = b.Score(); score > board.Win/2 && attacked != 0 { // a win is surer with damage to spare, but is not in hand yet
			score = board.Win/2 + score - board.Win - float64(b.Sides[attacked.From(0)].Life)
		}
	}
	for i := range p.troops {
		p.troops[i].unit.Tapped = false
	}
	p.restore()
	if p.Note != nil && spare >= 0 {
		p.Note(p.attackPairs(), score)
	}
	return score
}

// march taps the attackers, and returns the mana left after tax and who is attacked.
func (p *Planner) march() (spareMana int, attacked play.Seats) {
	mine := p.b.Mine()
	spareMana = mine.Open
	for i := range p.troops {
		t := &p.troops[i]
		if t.target == home {
			continue
		}
		attacked |= t.target.seat.Set()
		spareMana -= p.b.Sides[t.target.seat].Tax
		mine.Assets += t.unit.OnAttack - exposure
		if t.unit.Tapped = !t.unit.Now.Has(card.Vigilance); t.unit.Tapped && t.unit.Profile.Mana != nil {
			spareMana -= mine.Count(t.unit.Profile.Mana.Amount, t.unit.Ref)
		}
	}
	for _, u := range p.vanguard {
		attacked |= u.Defender.Set()
	}
	return spareMana, attacked
}

// exposure is what it costs to attack with a creature at all, so that one that achieves nothing stays home.
const exposure = 0.02

// storm writes the attack on one player and their planeswalkers on the board, and returns the mana left for others.
func (p *Planner) storm(seat play.Seat, spareMana int) int {
	f, mine, theirs := &p.front, p.b.Mine(), &p.b.Sides[seat]
	f.reset(p.b, seat, p.b.MeanThreat)
	left, volley := spareMana, 0
	for i := range p.troops {
		if t := &p.troops[i]; t.target.seat == seat {
			f.attackers = append(f.attackers, f.against(attackerOf(t.unit, spareMana), t.target.walker))
			volley += t.unit.Volley(spareMana)
			if t.unit.Profile.Pumps {
				left = 0
			}
		}
	}
	for _, u := range p.vanguard {
		if u.Defender == seat {
			f.attackers = append(f.attackers, f.against(attackerOf(u, 0), p.b.Walker(u.Attacking)))
		}
	}
	f.block()
	reach := 0 // what the defender cannot see coming
	if mine.Trick != nil {
		mine.Assets += f.bestTrick(mine)
	}
	if f.settle(mine, theirs) {
		reach = mine.Boost
	}
	if left > 0 {
		reach = max(reach, mine.Burn())
	}
	if theirs.Life > 0 && (theirs.Life <= reach || f.life <= volley || left > 0 && theirs.Life <= reach+volley) {
		theirs.Life = 0
	}
	return left
}
