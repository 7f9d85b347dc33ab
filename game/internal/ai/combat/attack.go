package combat

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// troop is a creature that could attack.
type troop struct {
	unit    *board.Unit
	allowed play.Seats
	post    play.Seat // where it goes unless it is sent elsewhere: home, if it may stay there
	target  play.Seat // in the attack being scored
	best    play.Seat // in the best attack so far
	promise worth.Points
}

// Attack plans the point of view's attack. The pairs are valid until the planner's next use.
func (p *Planner) Attack(b *board.Board) []play.Pair {
	if !p.muster(b, patience) {
		return nil
	}
	best := p.sweep(p.scoreAttack())
	for range 2 {
		before := best
		if best = p.reassign(best); best == before {
			break
		}
	}
	p.recall()
	return p.attackPairs()
}

// Forecast is about what the point of view's best attack would add to the board's score.
func (p *Planner) Forecast(b *board.Board) worth.Points {
	if !p.muster(b, patience/10) {
		return 0
	}
	return p.sweep(p.scoreAttack()) - b.Score()
}

// muster lists the creatures that could attack, and reports whether there are any.
func (p *Planner) muster(b *board.Board, patience int) bool {
	p.begin(b, patience)
	var untaxed play.Seats
	for seat := range b.Opponents().All {
		if b.Sides[seat].Tax == 0 {
			untaxed |= seat.Set()
		}
	}
	p.troops = p.troops[:0]
	units := b.Mine().Units
	for i := range units {
		u := &units[i]
		t := troop{unit: u, allowed: b.Opponents() &^ u.CannotAttack, post: play.NoSeat}
		if !u.CanAttack() || t.allowed == 0 {
			continue
		}
		if u.GoadedBy != 0 || u.Now.Obeys(card.AttacksIfAble) {
			if t.allowed&untaxed&^u.GoadedBy != 0 {
				t.allowed &^= u.GoadedBy
			}
			t.post = (t.allowed & untaxed).From(b.Me)
		}
		t.target, t.best = t.post, t.post
		p.troops = append(p.troops, t)
	}
	return len(p.troops) > 0
}

// sweep tries, against each opponent, the most promising creature, then the best two, and so on up to all.
func (p *Planner) sweep(best worth.Points) worth.Points {
	const mostTries = 8
	for seat := range p.b.Opponents().All {
		p.rank(seat)
		stride := len(p.order)/mostTries + 1
		for n, i := range p.order {
			p.troops[i].target = seat
			if left := len(p.order) - 1 - n; left == 0 || left%stride == 0 && !p.tired() {
				best = p.keepIfBetter(best)
			}
		}
		for i := range p.troops {
			p.troops[i].target = p.troops[i].post
		}
	}
	return best
}

// rank orders the creatures that may attack a player by how they would fare alone.
func (p *Planner) rank(seat play.Seat) {
	f := &p.front
	f.reset(p.b, seat, 1)
	lifePrice := p.b.RivalLifeTotal(f.life) - p.b.RivalLifeTotal(f.life-1)
	p.order = p.order[:0]
	for i := range p.troops {
		t := &p.troops[i]
		if !t.allowed.Has(seat) {
			continue
		}
		a := attackerOf(t.unit, p.b.Mine().Open)
		t.promise = lifePrice * float64(a.Damage()+a.pump)
		for j := range f.blockers {
			if f.gang = append(f.gang[:0], &f.blockers[j]); f.gang[0].canBlock(&a) {
				r := fight(&a, f.gang)
				if r.slain {
					r.spoils -= t.unit.Loss
				}
				t.promise = min(t.promise, r.spoils+lifePrice*float64(r.through))
			}
		}
		t.promise += t.unit.OnAttack
		p.order = append(p.order, i)
	}
	f.fights += len(p.order) * len(f.blockers)
	slices.SortStableFunc(p.order, func(i, j int) int { return cmp.Compare(p.troops[j].promise, p.troops[i].promise) })
}

// reassign tries each creature in turn at home and against each opponent.
func (p *Planner) reassign(best worth.Points) worth.Points {
	p.recall()
	for i := len(p.troops) - 1; i >= 0 && !p.tired(); i-- {
		t := &p.troops[i]
		was := t.best
		for seat := play.NoSeat; seat < play.MaxSeats; seat++ {
			if seat != was && (t.allowed.Has(seat) || seat == t.post) {
				t.target = seat
				best = p.keepIfBetter(best)
			}
		}
		t.target = t.best
	}
	return best
}

func (p *Planner) recall() {
	for i := range p.troops {
		p.troops[i].target = p.troops[i].best
	}
}

func (p *Planner) keepIfBetter(best worth.Points) worth.Points {
	score := p.scoreAttack()
	if score <= best+tiny {
		return best
	}
	for i := range p.troops {
		p.troops[i].best = p.troops[i].target
	}
	return score
}

func attackerOf(u *board.Unit, spareMana int) fighter {
	f := newFighter(u, spareMana)
	f.Power, f.Toughness = f.Power+u.Surge, f.Toughness+u.Surge
	return f
}

// scoreAttack is the board's score after the troops' attack and the blocks that it is likely to meet.
func (p *Planner) scoreAttack() worth.Points {
	b := p.b
	spare, attacked := p.march()
	score := -2 * board.Win // for a tax that cannot be paid
	if spare >= 0 {
		for seat := range attacked.All {
			spare = p.storm(seat, spare)
		}
		if score = b.Score(); score > board.Win/2 { // a win is surer with damage to spare, but is not in hand yet
			score = board.Win/2 + score - board.Win - float64(b.Sides[attacked.From(0)].Life)
		}
	}
	for i := range p.troops {
		p.troops[i].unit.Tapped = false
	}
	if p.restore(); p.Note != nil && spare >= 0 {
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
		if t.target == play.NoSeat {
			continue
		}
		attacked |= t.target.Set()
		spareMana -= p.b.Sides[t.target].Tax
		mine.Assets += t.unit.OnAttack - exposure
		if t.unit.Tapped = !t.unit.Now.Has(card.Vigilance); t.unit.Tapped && t.unit.Profile.Mana != nil {
			spareMana -= mine.Count(t.unit.Profile.Mana.Amount, t.unit.Ref)
		}
	}
	return spareMana, attacked
}

// exposure is what it costs to attack with a creature at all, so that one that achieves nothing stays home.
const exposure = 0.02

// storm writes the attack on one player on the board, and returns the mana left for others.
func (p *Planner) storm(seat play.Seat, spareMana int) int {
	f, mine, theirs := &p.front, p.b.Mine(), &p.b.Sides[seat]
	f.reset(p.b, seat, p.b.MeanThreat)
	left, volley := spareMana, 0
	for i := range p.troops {
		if t := &p.troops[i]; t.target == seat {
			f.attackers = append(f.attackers, attackerOf(t.unit, spareMana))
			if volley += t.unit.Volley(spareMana); t.unit.Profile.Pumps {
				left = 0
			}
		}
	}
	f.block(p.b.Appraiser)
	reach := 0 // what the defender cannot see coming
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

func (p *Planner) attackPairs() []play.Pair {
	p.pairs = p.pairs[:0]
	for i := range p.troops {
		if t := &p.troops[i]; t.target != play.NoSeat {
			p.pairs = append(p.pairs, play.Pair{From: t.unit.Ref, To: t.target.Ref()})
		}
	}
	return p.pairs
}
