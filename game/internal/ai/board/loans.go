package board

import (
	"github.com/kitchentable-game/kitchentable/rules"
)

// readLoans gives each lender a double of the creature, for the turns to come. The lender is taken to be its owner.
func (b *Board) readLoans(g *rules.Game) {
	for _, ref := range b.loans {
		u, lender := b.Unit(ref), g.Object(ref).Owner
		if u.Controller == lender || u.Borrowed {
			continue
		}
		double := *u
		double.Ref, double.Controller, double.Attacking, double.Tapped, double.Now = 0, lender, 0, true, u.Lasting
		u.Borrowed = true
		*b.Sides[lender].enlist(double.Now.Damage()) = double
	}
}

// writeOffLoans makes borrowed creatures worth nothing to keep, and their deaths a gain.
func (b *Board) writeOffLoans() {
	for _, ref := range b.loans {
		if u := b.Unit(ref); u.Borrowed && u.Worth != 0 {
			b.Sides[u.Controller].Assets -= u.Worth
			u.Worth, u.Loss = 0, -b.MeanThreat*u.Loss
		}
	}
}
