package combat

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Block plans the point of view's blocks. The pairs are valid until the planner's next use.
func (p *Planner) Block(b *board.Board) []play.Pair {
	p.begin(b, patience)
	f := &p.front
	f.face(b, b.Me, b.Threat[b.Turn.Active])
	f.man(b.Mine())
	f.meet()
	f.block()
	best := p.scoreBlocks()
	for improved := true; improved && !p.tired(); {
		before := best
		for i := range f.blockers {
			best = p.moveBlocker(i, best)
		}
		improved = best > before
	}
	p.blockPairs()
	for mate := range (b.Mine().Team & b.Alive &^ b.Me.Set()).All {
		p.cover(mate)
	}
	return p.pairs
}

// moveBlocker tries one blocker everywhere else, and leaves it where it scores best.
func (p *Planner) moveBlocker(i int, best worth.Points) worth.Points {
	f := &p.front
	if f.lureFor(&f.blockers[i]) != unassigned {
		return best
	}
	for to := unassigned; to < len(f.attackers) && !p.tired(); to++ {
		was := f.blocking[i]
		if to == was || to != unassigned && !f.blockers[i].canBlock(&f.attackers[to]) {
			continue
		}
		f.blocking[i] = to
		if !f.outnumbersMenace(was) || !f.outnumbersMenace(to) {
			f.blocking[i] = was
		} else if score := p.scoreBlocks(); score > best+tiny {
			best = score
		} else {
			f.blocking[i] = was
		}
	}
	return best
}

// tiny is the least gain that is not rounding.
const tiny = 1e-6

func (f *front) outnumbersMenace(attacker int) bool {
	return attacker == unassigned || !f.attackers[attacker].Has(card.Menace) || len(f.gangOn(attacker)) != 1
}

func (p *Planner) scoreBlocks() worth.Points {
	b := p.b
	if mine := b.Mine(); mine.Trick != nil {
		mine.Assets += p.front.bestTrick(mine)
	}
	p.front.settle(&b.Sides[b.Turn.Active], b.Mine())
	score := b.Score()
	if mine := b.Mine(); mine.Out() { // lost, unless the attacker slips: make that as likely as can be
		score += float64(mine.Life-mine.Poison) - b.Sides[b.Turn.Active].Assets/100
	}
	p.restore()
	if p.Note != nil {
		p.Note(p.blockPairs(), score)
	}
	return score
}

func (p *Planner) blockPairs() []play.Pair {
	p.pairs = p.pairs[:0]
	p.addBlocks()
	return p.pairs
}

func (p *Planner) addBlocks() {
	f := &p.front
	for i, attacker := range f.blocking {
		if attacker != unassigned {
			p.pairs = append(p.pairs, play.Pair{From: f.blockers[i].unit.Ref, To: f.attackers[attacker].unit.Ref})
		}
	}
}
