package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// use is one way to get mana from a source that is not plain, or to have something else pay.
type use struct {
	tap     play.Tap
	yield   yield
	costs   mana.Cost // in mana
	hurts   int
	level   level
	generic bool // it pays for one generic mana rather than adding any
	snow    bool // one of its mana, of its tap's colour, pays a snow symbol
	forced  bool // the player insists on its source

	// The planner's survey fills these in.
	source int  // among those taken
	gain   int  // the mana that it makes, less what it takes
	filter bool // it takes mana
}

// level is how unwilling a player is to use a source. Payment goes to a level only if it must.
type level uint8

const (
	lands level = iota
	otherPermanents
	helpers
	oneShots
)

func (l level) tier() mana.Tier {
	return [...]mana.Tier{lands: mana.Land, otherPermanents: mana.Creature, helpers: mana.Creature, oneShots: mana.OneShot}[l]
}

// helps is the Ability of a Tap whose source pays by convoke, improvise or delve.
const helps = -1

// addUses adds to the bank what payment could do with a permanent.
func (g *Game) addUses(o *state.Object) { g.bank.uses = g.appendUses(g.bank.uses, o) }

func (g *Game) appendUses(dst []use, o *state.Object) []use {
	s, index := &g.s, 0
	g.planning = true
	s.EachActivated(o, func(a *program.Ability, granter play.Ref) {
		index++
		if a.Mana == nil || !a.Mana.Automatic || !g.canUseForMana(o, a, granter) {
			return
		}
		u := use{tap: play.Tap{Source: o.Ref, Ability: index}, costs: g.manaFor(o, a), hurts: a.Mana.Hurts}
		if a.Mana.OneShot {
			u.level = oneShots
		} else if o.Now.Types&card.Lands == 0 {
			u.level = otherPermanents
		}
		for mode, y := range g.yieldsOf(o, a, granter) {
			if types := program.TypesIn(y.total()); types != 0 {
				u.yield, u.tap.Mode, u.tap.Color = y, mode, types.First()
				dst = append(dst, u)
			}
		}
	})
	g.planning = false
	return dst
}

func (g *Game) canUseForMana(o *state.Object, a *program.Ability, granter play.Ref) bool {
	cost := a.Costs[0]
	if cost.Tap && (o.Is(state.Tapped) || o.TooNewToTap()) || cost.Untap {
		return false
	}
	from := state.Item{Scope: state.Scope{Source: o.Ref, Granter: granter, Controller: o.Controller}, Ability: a.ID}
	if why, _ := g.whyNotActivate(o, &from); why != nil {
		return false
	}
	for i := range cost.Acts {
		what, _ := subjectOfAct(cost.Acts[i].Do)
		if !g.canActOn(&from, &cost.Acts[i], g.s.One(&from, what)) {
			return false
		}
	}
	return true
}

// appendHelp appends the ways in which an object could pay for a spell with some keywords (702.51, 702.66, 702.126).
func appendHelp(dst []use, o *state.Object, keywords ir.Keywords, cost *mana.Cost) []use {
	u := use{tap: play.Tap{Source: o.Ref, Ability: helps, Color: mana.Colorless}, level: helpers, generic: true}
	ready := o.Zone == card.Battlefield && !o.Is(state.Tapped)
	convokes := ready && keywords&ir.Convoke != 0 && o.IsCreature()
	if convokes {
		for color := range (o.Now.Colors & cost.Colors()).All {
			colored := u
			colored.tap.Color, colored.generic, colored.yield.own = color, false, one(color)
			dst = append(dst, colored)
		}
	}
	if convokes || ready && keywords&ir.Improvise != 0 && o.Now.Types&card.Artifacts != 0 ||
		o.Zone == card.Graveyard && keywords&ir.Delve != 0 {
		dst = append(dst, u)
	}
	return dst
}

// gatherUses lists all that the planner may try for one cost. It takes over the plain sources that can do more
// than the solver knows of.
func (g *Game) gatherUses(terms *offer, cost *mana.Cost, insisted []play.Tap) {
	s, b, p := &g.s, &g.bank, &g.planner
	seat, keywords := s.Asked.Seat, terms.helpers()
	p.uses, g.vetted.stands = p.uses[:0], false
	for _, ref := range s.Battlefield {
		o := s.At(ref)
		if o.Controller != seat || slices.Contains(b.busy, ref) {
			continue
		}
		start := len(p.uses)
		p.uses = appendHelp(p.uses, o, keywords, cost)
		if terms.bends > 0 && len(p.uses) == start {
			p.uses = appendHelp(p.uses, o, ir.Convoke|ir.Improvise, &mana.Cost{}) // for generic mana only (701.67a)
		}
		snow := cost.Snow > 0 && o.Now.Supertypes&card.Snow != 0
		if g.isPlain(o) && (snow || len(p.uses) > start) {
			p.uses = g.appendUses(p.uses, o)
		}
		for i := range b.uses {
			if u := &b.uses[i]; u.tap.Source == ref && g.maySpendOn(terms, u.yield.adds, ref) {
				p.uses = append(p.uses, *u)
			}
		}
		for _, u := range p.uses[start:] {
			u.snow = true
			if snow && u.tap.Ability != helps {
				p.uses = append(p.uses, u)
			}
		}
	}
	for _, ref := range s.Zones[seat].Graveyard {
		if keywords&ir.Delve != 0 && ref != terms.item.Source && !slices.Contains(b.busy, ref) {
			p.uses = appendHelp(p.uses, s.At(ref), keywords, cost)
		}
	}
	p.taken = p.taken[:0]
	for i := range p.uses {
		p.taken = append(p.taken, p.uses[i].tap.Source)
	}
	p.taken = slices.Compact(p.taken)
	if len(insisted) > 0 {
		p.insist(insisted)
	}
}

// insist keeps only the uses that agree with what a player asks for.
func (p *planner) insist(insisted []play.Tap) {
	helped := false
	for i := range p.uses {
		u := &p.uses[i]
		at := slices.IndexFunc(insisted, func(tap play.Tap) bool { return tap.Source == u.tap.Source })
		u.forced = at >= 0
		helped = helped || u.forced && u.tap.Ability == helps && insisted[at].Ability <= 0
	}
	p.uses = slices.DeleteFunc(p.uses, func(u use) bool {
		if !u.forced {
			return helped && u.tap.Ability == helps
		}
		tap := insisted[slices.IndexFunc(insisted, func(tap play.Tap) bool { return tap.Source == u.tap.Source })]
		return tap.Ability > 0 && (tap.Ability != u.tap.Ability || tap.Mode != u.tap.Mode) || tap.Ability == helps && u.tap.Ability != helps
	})
}

// checkInsisted refuses a source that could not pay at all.
func (g *Game) checkInsisted(terms *offer, insisted []play.Tap) refusal {
	if len(insisted) == 0 {
		return refusal{}
	}
	g.gatherUses(terms, &g.bank.cost, insisted)
	g.freePlainSources(true)
	for i, tap := range insisted {
		same := func(other play.Tap) bool { return other.Source == tap.Source }
		if slices.ContainsFunc(insisted[:i], same) ||
			!slices.Contains(g.bank.freeRefs, tap.Source) && !slices.ContainsFunc(g.planner.uses, func(u use) bool { return same(u.tap) }) {
			return refusal{why: notAManaSource, it: tap.Source}
		}
	}
	return refusal{}
}
