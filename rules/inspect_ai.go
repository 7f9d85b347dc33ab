package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// EachTemporary visits the changes that end with this turn, oldest first, with
// how many times over each one's power and toughness apply.
func (g *Game) EachTemporary(visit func(on play.Ref, change *card.Change, times int)) {
	for _, e := range g.s.Effects {
		if change := g.s.Catalog.Changes[e.Change]; change != nil {
			visit(e.On, change.Def, int(e.Times))
		}
	}
}

// ExtraTurns lists who is owed an extra turn. The last is taken first.
func (g *Game) ExtraTurns() []play.Seat { return g.s.ExtraTurns }

// AbilitiesUsed is how many abilities have been activated or have triggered this turn, mana abilities aside.
func (g *Game) AbilitiesUsed() int { return g.s.AbilitiesUsed }

// StackTop is who controls the top of the stack, which must not be empty, and whether it has targets.
func (g *Game) StackTop() (controller play.Seat, targets bool) {
	top := &g.s.Stack[len(g.s.Stack)-1]
	return top.Controller, top.TargetCount > 0
}

// Defenders holds the players whom a creature is attacking.
func (g *Game) Defenders() play.Seats { return g.attackedPlayers() }
