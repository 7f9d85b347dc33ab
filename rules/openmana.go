package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// valueLands makes automatic payment keep open the colours that the seat's other cards need.
func (g *Game) valueLands() {
	free := g.bank.free
	if !slices.ContainsFunc(free, func(source mana.Source) bool { return source.Makes != free[0].Makes }) {
		return
	}
	together, alone := g.pipsWanted()
	var seen mana.Pool
	for i := range free {
		if source := &free[i]; source.Tier == mana.Land {
			color := source.Makes.First()
			source.Worth = -int(seen[color]) // all else being equal, keep one of each colour
			for _, wanted := range [...]int32{together[color], alone[color]} {
				if seen[color] < wanted {
					source.Worth += len(free)
				}
			}
			seen[color]++
		}
	}
}

// pipsWanted counts the pips of what the seat could still afford after the cost
// being paid: of as much as it could afford together, and the most of any one thing.
func (g *Game) pipsWanted() (together, alone mana.Pool) {
	supply, paying := g.supplyLessBusy(), g.bank.cost
	all := paying
	g.eachOtherCost(func(cost mana.Cost) {
		if !supply.Covers(paying.Plus(cost)) {
			return
		}
		fits := supply.Covers(all.Plus(cost))
		if fits {
			all = all.Plus(cost)
		}
		for color, n := range g.withLikelyPips(cost).Pips {
			if alone[color] = max(alone[color], int32(n)); fits {
				together[color] += int32(n)
			}
		}
	})
	return together, alone
}

// withLikelyPips adds a pip for each of a cost's hybrid symbols, in whichever of its colours more free sources make.
func (g *Game) withLikelyPips(cost mana.Cost) mana.Cost {
	for colors := range cost.Hybrid.All {
		likely, most := colors.First(), 0
		for color := range colors.All {
			if n := g.freeSourcesOf(color); n > most {
				likely, most = color, n
			}
		}
		cost.Pips[likely]++
	}
	return cost
}

func (g *Game) freeSourcesOf(color mana.Color) (n int) {
	for _, source := range g.bank.free {
		if source.Makes.Has(color) {
			n++
		}
	}
	return n
}

// eachOtherCost visits the printed mana costs of the deciding seat's spells and abilities, but not of a spell being cast.
func (g *Game) eachOtherCost(visit func(mana.Cost)) {
	m, being := g.meansOf(g.s.Asked.Seat), g.sheet.play
	for _, zone := range playZones {
		for _, c := range m.cards[zone] {
			def := g.s.Def(g.s.At(c.ref))
			if def.CastableFrom(zone) && (being.Action != play.Cast || being.Object != c.ref) {
				if visit(def.Def.Cost); def.Adventure != 0 {
					visit(def.Def.Adventure.Cost)
				}
			}
			for _, a := range def.Activated {
				if a.Def.Zone == zone {
					visit(a.Def.Cost.Mana)
				}
			}
		}
	}
}
