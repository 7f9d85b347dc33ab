package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// yield is one thing that activating a mana ability can add.
type yield struct {
	own, extra mana.Pool   // from the ability, and from what it triggers (605.1b)
	adds       *ir.AddMana // nil if the ability has to be run to see
}

func (y *yield) total() mana.Pool { return plus(y.own, y.extra) }

func plus(a, b mana.Pool) mana.Pool {
	for color, n := range b {
		a[color] += n
	}
	return a
}

func times(pool mana.Pool, n int) mana.Pool {
	for color := range pool {
		pool[color] *= int32(n)
	}
	return pool
}

func one(color mana.Color) (pool mana.Pool) {
	pool[color] = 1
	return pool
}

// mostMixed is the most mana "in any combination" whose every combination is listed. More is asked for one by one.
const mostMixed = 4

// appendUnits appends what an AddMana offers for each of its times.
func (g *Game) appendUnits(dst []mana.Pool, from *state.Item, do *ir.AddMana) []mana.Pool {
	if len(do.Yields) > 0 {
		return append(dst, do.Yields...)
	}
	var each mana.Pool
	for color := range g.typesLike(from, do, 0).All {
		if do.Like == ir.EachColorAmong {
			each[color] = 1
		} else {
			dst = append(dst, one(color))
		}
	}
	if each.Total() > 0 {
		dst = append(dst, each)
	}
	return dst
}

func (g *Game) typesLike(from *state.Item, do *ir.AddMana, depth int) (types mana.Colors) {
	s := &g.s
	switch do.Like {
	case ir.ChosenColor:
		return mana.Colors(s.Chosen(from.Source, ir.AColor))
	case ir.TypesProduced:
		return cmp.Or(g.produced, mana.Colors(from.X))
	case ir.CommanderColors:
		return s.Identity(from.Controller)
	case ir.ColorsAmong, ir.EachColorAmong, ir.ColorsProducible, ir.TypesProducible:
	}
	var buffer [32]play.Ref
	for _, ref := range s.Select(buffer[:0], from, do.Of) {
		if o := s.Read(from, ref); o != nil && (do.Like == ir.ColorsAmong || do.Like == ir.EachColorAmong) {
			types |= o.Now.Colors
		} else if o != nil {
			types |= g.couldProduce(o, depth)
		}
	}
	if do.Like != ir.TypesProducible {
		types &= mana.AnyColor
	}
	return types
}

// couldProduce is the types of mana that a permanent's abilities would add, whatever they cost (106.7).
func (g *Game) couldProduce(o *state.Object, depth int) (types mana.Colors) {
	const deepest = 2 // enough to reach every player's lands, through others that ask the same
	g.s.EachActivated(o, func(a *program.Ability, granter play.Ref) {
		from := state.Item{Scope: state.Scope{Source: o.Ref, Granter: granter, Controller: o.Controller}}
		switch adds := g.addsOf(&from, a); {
		case a.Mana == nil:
		case adds == nil:
			types |= g.couldAddLater(&from, a)
		case a.Mana.Planned && g.s.Limit(&from, adds.Times) == 0:
		case len(adds.Yields) > 0:
			types |= typesInAny(adds.Yields)
		case depth < deepest:
			types |= g.typesLike(&from, adds, depth+1)
		}
	})
	return types
}

func typesInAny(units []mana.Pool) (types mana.Colors) {
	for _, unit := range units {
		types |= program.TypesIn(unit)
	}
	return types
}

// couldAddLater is couldProduce for an ability that does something else first, such as have a colour chosen.
func (g *Game) couldAddLater(from *state.Item, a *program.Ability) (types mana.Colors) {
	s, key := &g.s, uint16(state.ChoiceKey(ir.AColor))
	for i := range a.Code {
		adds, _ := a.Code[i].Do.(ir.AddMana)
		types |= typesInAny(adds.Yields)
		if len(adds.Yields) > 0 || adds.Times == nil || adds.Like != ir.ChosenColor {
			continue
		}
		chosen := s.Chosen(from.Source, ir.AColor)
		for color := range mana.AnyColor.All {
			s.SetMark(from.Source, state.ChoiceMark, key, int(color.Set()))
			if s.Limit(from, adds.Times) > 0 {
				types |= color.Set()
			}
		}
		s.SetMark(from.Source, state.ChoiceMark, key, chosen)
	}
	return types
}

// addsOf is the mana that an ability begins by adding, or nil.
func (g *Game) addsOf(from *state.Item, a *program.Ability) *ir.AddMana {
	switch {
	case a.Mana == nil:
		return nil
	case a.Mana.Else != nil && !g.s.Holds(from, a.Mana.If):
		return a.Mana.Else
	default:
		return a.Mana.Adds
	}
}

// yieldsOf lists what a mana ability of an object can add, in a buffer that the next call reuses. There is always one.
func (g *Game) yieldsOf(o *state.Object, a *program.Ability, granter play.Ref) []yield {
	s := &g.s
	from := state.Item{Scope: state.Scope{Source: o.Ref, Granter: granter, Controller: o.Controller}}
	adds := g.addsOf(&from, a)
	g.yields = append(g.yields[:0], yield{adds: adds})
	if adds == nil || !a.Mana.Planned {
		g.yields[0].adds = nil
		return g.yields
	}
	n := s.Limit(&from, adds.Times)
	g.units = g.appendUnits(g.units[:0], &from, adds)
	switch {
	case adds.Mixed && n <= mostMixed:
		for range n {
			g.multiplyYields(func(y *yield, unit mana.Pool) { y.own = plus(y.own, unit) })
		}
	case adds.Mixed && !g.planning:
		g.yields[0].adds = nil
		return g.yields
	default:
		g.multiplyYields(func(y *yield, unit mana.Pool) { y.own = times(unit, n) })
	}
	if a.Costs[0].Tap && s.Unusual {
		g.addWhatTappingBrings(o)
	}
	for i := 0; g.addsMore() && i < len(g.yields); i++ {
		y := &g.yields[i]
		y.extra = plus(y.extra, g.moreFor(o.Controller, o, a, program.TypesIn(y.own)))
	}
	return g.yields
}

// multiplyYields replaces each yield by one for each of the units, if there are any, less repeats.
func (g *Game) multiplyYields(with func(*yield, mana.Pool)) {
	if len(g.units) == 0 {
		return
	}
	n := len(g.yields)
	for i := range n {
		for _, unit := range g.units {
			g.yields = append(g.yields, g.yields[i])
			last := len(g.yields) - 1
			with(&g.yields[last], unit)
			if slices.Contains(g.yields[n:last], g.yields[last]) {
				g.yields = g.yields[:last]
			}
		}
	}
	g.yields = slices.Delete(g.yields, 0, n)
}

// addWhatTappingBrings applies what changes, or adds to, the mana that a permanent is tapped for (106.12).
func (g *Game) addWhatTappingBrings(o *state.Object) {
	s := &g.s
	s.EachImposed(o.Controller.Ref(), ir.ManaMultiplied, o.Ref, o, func(_ *ir.Impose, n int) {
		for i := range g.yields {
			g.yields[i].own = times(g.yields[i].own, n)
		}
	})
	if !s.ManaTriggers || g.yields[0].own.Total() == 0 {
		return
	}
	for i := range s.Watchers {
		from, triggers := g.manaTrigger(&s.Watchers[i], o)
		if !triggers {
			continue
		}
		adds := g.addsOf(&from, s.Ability(&from))
		if !s.PlayersOf(&from, adds.Who).Has(o.Controller) {
			continue
		}
		g.produced = mana.AnyColor | mana.Colorless.Set()
		g.units, g.produced = g.appendUnits(g.units[:0], &from, adds), 0
		n, like := s.Limit(&from, adds.Times), len(adds.Yields) == 0 && adds.Like == ir.TypesProduced
		g.multiplyYields(func(y *yield, unit mana.Pool) {
			if made := program.TypesIn(y.own); like && program.TypesIn(unit)&made == 0 {
				unit = one(made.First())
			}
			y.extra = plus(y.extra, times(unit, n))
		})
	}
}

// manaTrigger is a watcher's item, if it is a mana ability that tapping a permanent for mana sets off (605.1b).
func (g *Game) manaTrigger(w *state.Watcher, o *state.Object) (item state.Item, triggers bool) {
	s, a := &g.s, g.s.Catalog.Abilities[w.Ability]
	if a.Mana == nil {
		return item, false
	}
	e := state.Event{Kind: ir.TappedForMana, Object: o.Ref, Player: o.Controller, Amount: 1}
	item = state.Item{Scope: w.Scope, Ability: w.Ability, Event: s.CauseOf(&e, o)}
	fits := func(p program.Pattern) bool { return s.Fits(&item, &p.Pattern, &e, o) }
	triggers = slices.ContainsFunc(a.On, fits) && s.Holds(&item, a.If)
	return item, triggers
}

// yieldFor is the yield that a play picks: one of a single type by its colour, and any other by its place.
func (g *Game) yieldFor(o *state.Object, a *program.Ability, granter play.Ref, color mana.Color, mode int) (yield, bool) {
	yields := g.yieldsOf(o, a, granter)
	if mode < 0 || mode >= len(yields) {
		return yield{}, false
	}
	if mode > 0 || len(yields) == 1 {
		return yields[mode], true
	}
	for i := range yields {
		if program.TypesIn(yields[i].total()) == color.Set() {
			return yields[i], true
		}
	}
	return yields[0], program.TypesIn(yields[0].total()).Len() > 1
}

// activateForMana pays for a mana ability, its mana aside, and resolves it (605.3b).
func (g *Game) activateForMana(item *state.Item, terms *offer, picks []play.Pick, y *yield) {
	s, a := &g.s, terms.ability
	source := s.At(item.Source)
	origin, zone := g.provenanceOf(source), source.Zone
	g.noteUse(item)
	g.payActs(item, terms, picks, 0)
	rest := int32(0)
	if y.adds != nil {
		rest = a.Mana.Rest
		g.addMana(item.Controller, item.Source, y.total())
		g.earmark(item, y.adds, y.own, origin)
	}
	if int(rest) < len(a.Code) {
		g.proposeRun(item, rest)
	}
	g.announceManaAbility(item.Source, zone, item.Controller, a.Keyword, terms.tap)
}

func (g *Game) announceManaAbility(source play.Ref, from card.Zone, seat play.Seat, keyword ir.Tag, tapped bool) {
	g.raise(&state.Event{Kind: ir.Activates, Object: source, From: from, Player: seat, Key: uint16(keyword), Amount: 1})
	if tapped && (g.s.Watched | g.s.Catalog.History).Has(ir.TappedForMana) {
		g.raise(&state.Event{Kind: ir.TappedForMana, Object: source, Player: seat, Amount: 1})
	}
}

func (g *Game) addMana(seat play.Seat, source play.Ref, added mana.Pool) {
	pool := &g.s.Players[seat].Pool
	*pool, g.s.AnyMana = plus(*pool, added), true
	g.tellOfMana(seat, source, added.Total())
}

// earmark notes what is special about mana that has just been added, if anything is.
func (g *Game) earmark(item *state.Item, adds *ir.AddMana, added mana.Pool, origin state.Provenance) {
	mark := state.Earmark{Source: item.Source, Seat: item.Controller, Provenance: origin}
	if adds != nil && program.IsEarmarked(adds) {
		mark.Ability = item.Ability
	}
	for color, n := range added {
		mark.Color, mark.N = mana.Color(color), n
		if n > 0 && (origin != state.Provenance{} || mark.Ability != 0) {
			g.s.Earmarked = append(g.s.Earmarked, mark)
		}
	}
}
