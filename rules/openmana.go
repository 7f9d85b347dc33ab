package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// valueLands makes automatic payment keep open the colours that the seat's other cards need.
// Each reason to reserve a land is worth len(lands), which outweighs any preference for variety.
func (g *Game) valueLands(cost mana.Cost) {
	b := &g.bank
	if !slices.ContainsFunc(b.free, func(source mana.Source) bool { return source.Makes != b.free[0].Makes }) {
		return
	}
	b.lands = b.lands[:0]
	for i := range b.free {
		if source := &b.free[i]; source.Tier == mana.Land {
			b.lands = append(b.lands, source)
		}
	}
	slices.SortStableFunc(b.lands, func(x, y *mana.Source) int { return y.Makes.Len() - x.Makes.Len() })

	// Generic mana is left out, since the order of worth decides which lands pay it.
	owed := cost.Less(cost.Generic)
	together, alone := g.pipsWanted(cost)
	unreserved := *g.supplyLessBusy()
	reserveForTogether(b.lands, &unreserved, owed, together)
	reserveForAlone(b.lands, &unreserved, owed, alone)
	preferVariety(b.lands)
}

// reserveForTogether gives worth to one land for each wanted pip, chosen so that the others can pay what is owed.
func reserveForTogether(lands []*mana.Source, unreserved *mana.Supply, owed mana.Cost, wanted mana.Pool) {
	need := owed
	for color, n := range wanted {
		for range n {
			need.Pips[color]++
			if !unreserved.Covers(need) { // a guess at a hybrid symbol's colour was wrong
				need.Pips[color]--
			}
		}
	}
	for _, land := range lands {
		for color := range land.Makes.All {
			if need.Pips[color] == owed.Pips[color] {
				continue
			}
			rest := need
			rest.Pips[color]--
			if reserve(land, unreserved, rest) {
				need, land.Worth = rest, len(lands)
				break
			}
		}
	}
}

// reserveForAlone adds worth to enough lands of each colour for its wanted pips. A land counts for all of its colours.
func reserveForAlone(lands []*mana.Source, unreserved *mana.Supply, owed mana.Cost, wanted mana.Pool) {
	for _, land := range lands {
		useful := false
		for color := range land.Makes.All {
			useful = useful || wanted[color] > 0
		}
		if reserved := land.Worth > 0; useful && (reserved || reserve(land, unreserved, owed)) {
			land.Worth += len(lands)
			for color := range land.Makes.All {
				wanted[color]--
			}
		}
	}
}

// reserve takes a land out of a supply, unless a cost could then not be paid.
func reserve(land *mana.Source, supply *mana.Supply, cost mana.Cost) bool {
	supply.Add(land.Makes, -1)
	if supply.Covers(cost) {
		return true
	}
	supply.Add(land.Makes, 1)
	return false
}

// preferVariety breaks ties of worth so as to keep one land of each colour before a second of any.
func preferVariety(lands []*mana.Source) {
	var seen [mana.Colorless + 1]int
	for _, land := range lands {
		repeats := len(lands)
		for color := range land.Makes.All {
			repeats = min(repeats, seen[color])
			seen[color]++
		}
		land.Worth -= repeats
	}
}

// pipsWanted counts the pips of what the seat could still afford after the cost
// being paid: of as much as it could afford together, and the most of any one thing.
func (g *Game) pipsWanted(paying mana.Cost) (together, alone mana.Pool) {
	supply := g.supplyLessBusy()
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
			alone[color] = max(alone[color], int32(n))
			if fits {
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
	s, cards := &g.s, g.s.Catalog.Cards
	index, being := g.indexOf(s.Asked.Seat), &g.menu.play
	for _, zone := range playZones {
		for _, c := range index.cards[zone] {
			def := s.Def(s.At(c.ref))
			castable := zone == card.Hand || zone == card.Exiled ||
				slices.ContainsFunc(def.Ways, func(a *program.Ability) bool { return a.Way.From == zone })
			if castable && (being.Action != play.Cast || being.Object != c.ref) {
				visit(cards[def.First].Cost)
				if def.Layout == ir.Adventure || def.Layout == ir.Split {
					visit(cards[def.Second].Cost)
				}
			}
			for _, a := range def.Activated {
				if a.Zones.Has(zone) {
					visit(a.Costs[0].Mana)
				}
			}
		}
	}
}
