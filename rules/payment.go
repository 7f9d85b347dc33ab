package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// bank is the deciding seat's mana, and the payment last planned from it.
type bank struct {
	known   bool // refs, sources and supply describe the pending decision
	refs    []play.Ref
	sources []mana.Source
	supply  mana.Supply
	reduced mana.Supply

	busy     []play.Ref // sources that the answer taps or sacrifices for something else
	freeRefs []play.Ref
	free     []mana.Source
	lands    []*mana.Source // among free, those of most colours first
	solver   mana.Solver

	cost    mana.Cost
	taps    []play.Tap
	planned bool // taps is the automatic payment of cost for the sheet, without the spared sources
	spared  []play.Ref
	unpaid  mana.Cost // the last that was refused
}

// supply is all the mana that the deciding seat could get.
func (g *Game) supply() *mana.Supply {
	b, s := &g.bank, &g.s
	if b.known {
		return &b.supply
	}
	seat := s.Asked.Seat
	b.known, b.refs, b.sources, b.supply = true, b.refs[:0], b.sources[:0], mana.SupplyOf(s.Players[seat].Pool)
	for _, permanent := range g.meansOf(seat).sources {
		if o := s.At(permanent.ref); !o.Is(state.Tapped) && !o.Sick() {
			source := g.manaSource(o)
			b.refs, b.sources = append(b.refs, o.Ref), append(b.sources, source)
			b.supply.Add(source.Makes, source.Amount)
		}
	}
	return &b.supply
}

func (g *Game) manaSource(o *state.Object) mana.Source {
	def := g.s.Def(o)
	source := mana.Source{Makes: def.Makes, Amount: int(def.MostMana), Tier: def.Tier}
	if def.MostMana == program.Plenty {
		source.Amount = g.s.ManaAdded(&state.Item{Source: o.Ref, Controller: o.Controller}, &def.Mana.Code[0])
	}
	if def.Tier == mana.Creature {
		source.Worth = int(o.Now.Power)
	}
	return source
}

// supplyFor is the supply for a play, whose source cannot both tap for mana and pay {T}.
func (g *Game) supplyFor(terms *offer) *mana.Supply {
	if !terms.cost.Tap || g.s.Def(g.s.At(terms.item.Source)).Mana == nil {
		return g.supply()
	}
	g.bank.busy = append(g.bank.busy[:0], terms.item.Source)
	return g.supplyLessBusy()
}

func (g *Game) supplyLessBusy() *mana.Supply {
	b := &g.bank
	b.reduced = *g.supply()
	for i, ref := range b.refs {
		if slices.Contains(b.busy, ref) {
			b.reduced.Add(b.sources[i].Makes, -b.sources[i].Amount)
		}
	}
	return &b.reduced
}

// planPayment works out how to pay a cost without the busy sources, using at
// least the taps that the player insists on.
func (g *Game) planPayment(cost mana.Cost, insisted []play.Tap) refusal {
	b, automatic := &g.bank, len(insisted) == 0
	if automatic && b.planned && cost == b.cost && slices.Equal(b.busy, b.spared) {
		return refusal{}
	}
	b.cost, b.taps, b.planned = cost, b.taps[:0], false
	if automatic && cost == (mana.Cost{}) {
		return refusal{}
	}
	no := g.chooseTaps(cost, insisted)
	b.planned, b.spared = automatic && !no.refused(), append(b.spared[:0], b.busy...)
	return no
}

func (g *Game) chooseTaps(cost mana.Cost, insisted []play.Tap) refusal {
	b, pool := &g.bank, g.s.Players[g.s.Asked.Seat].Pool
	g.supply()
	b.freeRefs, b.free = b.freeRefs[:0], b.free[:0]
	for i, ref := range b.refs {
		if !slices.Contains(b.busy, ref) {
			b.freeRefs, b.free = append(b.freeRefs, ref), append(b.free, b.sources[i])
		}
	}
	for _, tap := range insisted {
		i := slices.Index(b.freeRefs, tap.Source)
		if i < 0 {
			return refusal{why: notAManaSource, it: tap.Source}
		}
		if makes := b.free[i].Makes; makes.Len() == 1 {
			tap.Color = makes.First()
		} else if !makes.Has(tap.Color) {
			return refusal{why: wrongColor, it: tap.Source}
		}
		pool[tap.Color] += int32(b.free[i].Amount)
		b.taps, b.freeRefs, b.free = append(b.taps, tap), slices.Delete(b.freeRefs, i, i+1), slices.Delete(b.free, i, i+1)
	}
	g.valueLands()
	uses, payable := b.solver.Solve(cost, pool, b.free)
	if !payable {
		b.unpaid = cost
		return refusal{why: cannotPay}
	}
	for _, use := range uses {
		b.taps = append(b.taps, play.Tap{Source: b.freeRefs[use.Source], Color: use.Color})
	}
	return refusal{}
}

// payMana makes the payment last planned.
func (g *Game) payMana(seat play.Seat) {
	for _, tap := range g.bank.taps {
		g.tapForMana(seat, tap)
	}
	g.s.Players[seat].Pool.Spend(g.bank.cost)
}

func (g *Game) tapForMana(seat play.Seat, tap play.Tap) {
	o := g.s.At(tap.Source)
	source := g.manaSource(o)
	if source.Makes.Len() == 1 {
		tap.Color = source.Makes.First()
	}
	o.Flags |= state.Tapped
	if source.Tier == mana.OneShot {
		g.moveOne(move{ref: tap.Source, to: card.Graveyard, cause: play.BySacrificing})
	}
	g.addMana(seat, tap.Source, tap.Color, source.Amount)
	g.raise(card.IsActivatedByYou, tap.Source, seat, 0)
}

func (g *Game) addMana(seat play.Seat, source play.Ref, color mana.Color, n int) {
	g.s.Players[seat].Pool[color] += int32(n)
	g.tell(play.Event{Kind: play.ManaAdded, Seat: seat, Object: source, Amount: n})
}
