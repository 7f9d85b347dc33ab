package combat

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// goal is what a creature can be sent to attack: a player, or one of their planeswalkers.
type goal struct {
	seat   play.Seat
	walker *board.Walker
}

var home = goal{seat: play.NoSeat}

func (g goal) ref() play.Ref {
	if g.walker != nil {
		return g.walker.Ref
	}
	return g.seat.Ref()
}

// troop is a creature that could attack.
type troop struct {
	unit    *board.Unit
	allowed play.Seats
	post    goal // where it goes unless it is sent elsewhere: home, if it may stay there
	target  goal // in the attack being scored
	best    goal // in the best attack so far
	promise worth.Points
}

// mayAttack reports whether the creature can be sent at a goal. Goad asks for a player.
func (t *troop) mayAttack(g goal) bool {
	return t.allowed.Has(g.seat) && (g.walker == nil || t.unit.GoadedBy == 0)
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
	p.goals = append(p.goals[:0], home)
	for seat := range b.Opponents().All {
		side := &b.Sides[seat]
		if side.Tax == 0 {
			untaxed |= seat.Set()
		}
		p.goals = append(p.goals, goal{seat: seat})
		for i := range side.Walkers {
			p.goals = append(p.goals, goal{seat, &side.Walkers[i]})
		}
	}
	p.findVanguard()
	p.troops = p.troops[:0]
	units := b.Mine().Units
	for i := range units {
		u := &units[i]
		t := troop{unit: u, allowed: b.Opponents() &^ u.CannotAttack, post: home}
		if !u.CanAttack() || t.allowed == 0 {
			continue
		}
		if u.GoadedBy != 0 || u.Now.Obeys(card.AttacksIfAble) {
			if t.allowed&untaxed&^u.GoadedBy != 0 {
				t.allowed &^= u.GoadedBy
			}
			t.post.seat = (t.allowed & untaxed).From(b.Me)
		}
		t.target, t.best = t.post, t.post
		p.troops = append(p.troops, t)
	}
	return len(p.troops) > 0
}

// sweep tries, against each goal, the most promising creature, then the best two, and so on up to all.
func (p *Planner) sweep(best worth.Points) worth.Points {
	const mostTries = 8
	for _, g := range p.goals[1:] {
		p.rank(g)
		stride := len(p.order)/mostTries + 1
		for n, i := range p.order {
			p.troops[i].target = g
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

// rank orders the creatures that may attack a goal by how they would fare alone.
func (p *Planner) rank(g goal) {
	f := &p.front
	f.reset(p.b, g.seat, 1)
	lifePrice := p.b.RivalLifeTotal(g.seat, f.life) - p.b.RivalLifeTotal(g.seat, f.life-1)
	p.order = p.order[:0]
	for i := range p.troops {
		t := &p.troops[i]
		if !t.mayAttack(g) {
			continue
		}
		a := f.against(attackerOf(t.unit, p.b.Mine().Open), g.walker)
		t.promise = f.toll(&a, a.Damage()+a.pump, lifePrice)
		for j := range f.blockers {
			if f.gang = append(f.gang[:0], &f.blockers[j]); f.gang[0].canBlock(&a) {
				r := fight(&a, f.gang)
				if r.slain {
					r.spoils -= t.unit.Loss
				}
				t.promise = min(t.promise, r.spoils+f.toll(&a, r.through, lifePrice))
			}
		}
		t.promise += t.unit.OnAttack
		p.order = append(p.order, i)
	}
	f.fights += len(p.order) * len(f.blockers)
	slices.SortStableFunc(p.order, func(i, j int) int { return cmp.Compare(p.troops[j].promise, p.troops[i].promise) })
}

// reassign tries each creature in turn at home and against each goal.
func (p *Planner) reassign(best worth.Points) worth.Points {
	p.recall()
	for i := len(p.troops) - 1; i >= 0 && !p.tired(); i-- {
		t := &p.troops[i]
		was := t.best
		for _, g := range p.goals {
			if g != was && (t.mayAttack(g) || g == t.post) {
				t.target = g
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

func (p *Planner) attackPairs() []play.Pair {
	p.pairs = p.pairs[:0]
	for i := range p.troops {
		if t := &p.troops[i]; t.target != home {
			p.pairs = append(p.pairs, play.Pair{From: t.unit.Ref, To: t.target.ref()})
		}
	}
	return p.pairs
}
