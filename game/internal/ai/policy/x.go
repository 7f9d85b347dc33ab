package policy

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const noSlot = -1

// layOutAtMostX fills in the form for the greatest X, on which its targets may depend, and reports whether it could.
// A slot that takes exactly X picks is loosened to take up to that many, and X then follows from them.
func (p *Policy) layOutAtMostX() bool {
	cost := p.form.Cost
	empty := slices.IndexFunc(p.form.Slots, func(s play.Slot) bool { return s.Max == 0 })
	p.answer.X, p.countedByX = p.form.MaxX, noSlot
	if p.game.Next(p.answer, &p.form) != nil {
		return false
	}
	p.form.Cost = cost
	if empty != noSlot && empty < len(p.form.Slots) && p.form.Slots[empty].Min > 0 {
		p.countedByX, p.form.Slots[empty].Min = empty, 1
	}
	return true
}

// weigh gives the answer its best X, and tries it.
func (p *Policy) weigh() verdict {
	if !p.form.HasX {
		return p.weighAsItIs()
	}
	if p.answer.Play.Action != play.Pass && p.countedByX != noSlot {
		p.answer.X = p.answer.Picked(p.countedByX)
		return p.weighAsItIs()
	}
	best, bestX := verdict{score: illegal}, 0
	xs, n := p.plausibleXs()
	for i, x := range xs[:n] {
		if x <= 0 || x > p.form.MaxX || slices.Contains(xs[:i], x) || p.isStunted(x) {
			continue
		}
		p.answer.X = x
		if v := p.weighAsItIs(); v.score > best.score {
			best, bestX = v, x
		}
	}
	p.answer.X = bestX
	p.divide()
	return best
}

// isStunted reports whether a creature whose size is X would be spent as a 1/1 that has no way to grow or be of use.
// The board cannot show how much more it would be a few turns later.
func (p *Policy) isStunted(x int) bool {
	if x > 1 || p.answer.Play.Action != play.Cast {
		return false
	}
	c := p.source.Card
	return c.Is(card.Creatures) && c.Toughness == 0 && c.Cost.X == 1 && len(p.source.Activated) == 0
}

// trimX lowers the answer's X while it does as well, as when X only bounds its targets.
func (p *Policy) trimX(best verdict) verdict {
	if !p.form.HasX || !p.Patient || len(p.answer.Picks) == 0 || best.score <= p.baseline || best.score > board.Win/2 {
		return best
	}
	for least := max(p.form.MinX, 1); p.answer.X > least && !p.spent(1); {
		p.answer.X--
		less := p.weighAsItIs()
		if less.score < best.score {
			p.answer.X++
			p.divide()
			break
		}
		best = less
	}
	return best
}

// plausibleXs lists the values of X to try. An outline does not say what X is for, so it gets more.
func (p *Policy) plausibleXs() (xs [6]int, n int) {
	const large = 20
	switch xs = [...]int{p.chooseX(), min(p.form.MaxX, large), 1, 2, 3, 5}; {
	case !p.isOutlined():
		return xs, 1
	case len(p.answer.Picks) > 0 || p.depth > 0:
		return xs, 2
	}
	return xs, len(xs)
}

// chooseX is just enough to kill a creature or fill the hand, and otherwise all that can be paid.
func (p *Policy) chooseX() int {
	if len(p.answer.Picks) == 0 {
		const spareLibrary = 10
		mine := p.here.Mine()
		return max(min(p.form.MaxX, board.FullHand+2-mine.Hand, mine.Library-spareLibrary), 0)
	}
	if u := p.here.Unit(p.answer.Picks[0].Ref); u != nil {
		return min(p.form.MaxX, max(u.Now.Toughness, 1))
	}
	if w := p.here.Walker(p.answer.Picks[0].Ref); w != nil {
		return min(p.form.MaxX, w.Loyalty)
	}
	return p.form.MaxX
}
