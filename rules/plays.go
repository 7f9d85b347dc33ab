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

// Plays appends every play that the deciding seat could complete, other than passing and mana abilities.
// Each choice of modes and each way to pay is a play of its own.
func (g *Game) Plays(dst []play.Play) []play.Play {
	s := &g.s
	if seat := s.Asked.Seat; s.Asked.Question == play.Priority {
		if g.hasSorceryTiming(seat) {
			return g.appendPriorityPlays(dst, seat, true)
		}
		index := &g.indexes[seat]
		if !g.responsesKnown.Has(seat) {
			index.responses = g.appendPriorityPlays(index.responses[:0], seat, false)
			g.responsesKnown |= seat.Set()
		}
		if len(index.responses) == 0 {
			return dst
		}
		return append(dst, index.responses...)
	}
	if s.Asked.Question == play.CastFree {
		offered, _ := g.onOffer()
		g.listed = append(g.listed[:0], offered...)
		for _, ref := range g.listed {
			if o := s.Find(ref); o != nil {
				dst = g.appendCasts(dst, o)
			}
		}
	}
	return dst
}

func (g *Game) appendPriorityPlays(dst []play.Play, seat play.Seat, anySpeed bool) []play.Play {
	s, index := &g.s, g.indexOf(seat)
	if s.Unusual {
		dst = g.appendTopPlays(dst, seat)
	}
	if s.Options.Variant != play.NoVariant {
		dst = g.appendCommandPlays(dst, seat)
	}
	if s.Catalog.Shared {
		dst = g.appendSharedPlays(dst, seat)
	}
	lowest := min(index.lowest[card.Hand], index.lowest[card.Battlefield], index.lowest[card.Graveyard], index.lowest[card.Exiled])
	if !anySpeed && lowest == program.Never {
		return dst
	}
	ceiling := g.manaCeiling(seat, index)
	if !anySpeed && lowest > ceiling {
		return dst
	}
	var unmet program.Demands
	if len(s.Stack) == 0 {
		unmet |= program.NeedsStack
	}
	if anySpeed && g.landsLeft(seat) <= 0 {
		unmet |= program.NeedsLandPlay
	}
	ordinary := g.playsAreOrdinary() && !g.thorough
	for _, zone := range playZones {
		if !anySpeed && index.lowest[zone] > ceiling {
			continue
		}
		cards := index.cards[zone]
		for i := range cards {
			c := &cards[i]
			if c.InstantSpeed > ceiling && (!anySpeed || c.AnySpeed > ceiling) || c.Demands&unmet != 0 {
				continue
			}
			if o := s.At(c.ref); ordinary && c.Plain != nil {
				dst = g.appendPlain(dst, o, c.Plain, anySpeed)
			} else if c.Demands&program.NeedsUntapped == 0 || !o.Is(state.Tapped) {
				dst = g.appendPlaysOf(dst, o)
			}
		}
	}
	return dst
}

// appendTopPlays appends those of the top card of a seat's library.
func (g *Game) appendTopPlays(dst []play.Play, seat play.Seat) []play.Play {
	if library := g.s.Zones[seat].Library; len(library) > 0 && g.hasLeave(seat) {
		return g.appendCasts(dst, g.s.At(library[len(library)-1]))
	}
	return dst
}

// appendCommandPlays appends the plays of what a seat has in the command zone, which is too little to need an index.
func (g *Game) appendCommandPlays(dst []play.Play, seat play.Seat) []play.Play {
	for _, ref := range g.s.Command {
		if o := g.s.At(ref); o.Controller == seat {
			dst = g.appendPlaysOf(dst, o)
		}
	}
	return dst
}

// appendSharedPlays appends the abilities of others' permanents that any player may activate.
func (g *Game) appendSharedPlays(dst []play.Play, seat play.Seat) []play.Play {
	for _, ref := range g.s.Battlefield {
		if o := g.s.At(ref); o.Controller != seat && (len(g.s.Def(o).Activated) > 0 || o.Now.Status&program.Granted != 0) {
			dst = g.appendPlaysOf(dst, o)
		}
	}
	return dst
}

// ManaPlays appends the mana abilities that the seat with priority could activate, with a play for each yield.
func (g *Game) ManaPlays(dst []play.Play) []play.Play {
	s := &g.s
	if s.Asked.Question != play.Priority {
		return dst
	}
	for _, zone := range [...]card.Zone{card.Battlefield, card.Hand, card.Graveyard} {
		for _, ref := range *s.List(s.Asked.Seat, zone) {
			if o := s.At(ref); o.Controller == s.Asked.Seat {
				dst = g.appendManaPlaysOf(dst, o)
			}
		}
	}
	return dst
}

func (g *Game) appendManaPlaysOf(dst []play.Play, o *state.Object) []play.Play {
	p := play.Play{Action: play.Activate, Object: o.Ref, Ability: -1}
	g.s.EachActivated(o, func(a *program.Ability, granter play.Ref) {
		p.Ability++
		if a.Mana == nil || !a.Zones.Has(o.Zone) {
			return
		}
		for mode := range len(g.yieldsOf(o, a, granter)) {
			types := program.TypesIn(g.yieldsOf(o, a, granter)[mode].total())
			p.Color, p.Mode = 0, mode
			if types.Len() == 1 {
				p.Color, p.Mode = types.First(), 0
			} else if types != 0 && mode == 0 {
				p.Color = mana.Colorless // which no yield of a single type beside it is
			}
			dst = g.appendIfLegal(dst, p)
		}
	})
	return dst
}

// appendCasts appends the ways to cast a card, or to play it as a land.
func (g *Game) appendCasts(dst []play.Play, o *state.Object) []play.Play {
	cards, own := g.s.Catalog.Cards, g.s.Own(o)
	p := play.Play{Object: o.Ref}
	dst = g.appendPlaysOfFace(dst, p, o, cards[own.First])
	p.Adventure, p.Back = own.Layout == ir.Adventure, own.Layout == ir.Split || own.Layout == ir.ModalFaces
	if p.Adventure || p.Back {
		dst = g.appendPlaysOfFace(dst, p, o, cards[own.Second])
	}
	return dst
}

func (g *Game) appendPlaysOfFace(dst []play.Play, p play.Play, o *state.Object, def *program.Card) []play.Play {
	p.Action = play.Cast
	if g.s.AnyPlayer(ir.CastsFree) {
		dst = g.appendFreeCasts(dst, p, def)
	}
	if g.s.AnyPlayer(ir.CastsOnTerms) {
		dst = g.appendLentCasts(dst, p, o, def)
	}
	switch {
	case def.Printed.Types&card.Lands != 0:
		dst = g.appendIfLegal(dst, play.Play{Action: play.PlayLand, Object: p.Object, Back: p.Back, Adventure: p.Adventure})
	case def.OneWay && !g.s.AnyPlayer(ir.MayPayMore):
		return g.appendIfLegal(dst, p)
	default:
		dst = g.appendModes(dst, p, def, def.Spell)
	}
	implied := o.Zone != card.Hand && o.Permit.Until == play.NoPermit && !g.s.AnyPlayer(ir.MayPlayFrom) || o.Permit.Way != ir.NoTag
	for _, way := range def.Ways {
		if way.Way.From == o.Zone && implied {
			implied = false // the first needs no name, and has been listed
			continue
		}
		p.For = play.Word(way.Keyword.String())
		if way.Way.From == o.Zone || way.Way.From == card.Hand {
			p.Alternative = p.For == ""
			dst = g.appendModes(dst, p, def, cmp.Or(way.Body, def.Spell))
		}
	}
	return dst
}

func (g *Game) appendFreeCasts(dst []play.Play, p play.Play, def *program.Card) []play.Play {
	if slices.ContainsFunc(def.Ways, func(way *program.Ability) bool { return way.Keyword == ir.NoTag }) {
		p.For = freely
	}
	p.Alternative = p.For == ""
	dst = g.appendModes(dst, p, def, def.Spell)
	for _, way := range def.Ways {
		if way.Way.Fused {
			p.Alternative, p.For = true, play.Word(way.Keyword.String())
			dst = g.appendModes(dst, p, def, way.Body)
		} else if way.Way.Flash && way.Way.OnTop {
			p.Alternative, p.For = true, freely
			dst = g.appendModes(dst, p, def, def.Spell)
		}
	}
	return dst
}

func (g *Game) appendModes(dst []play.Play, p play.Play, def *program.Card, body *program.Ability) []play.Play {
	modes := 1
	if body != nil {
		modes = max(len(body.Choices), 1)
	}
	for p.Mode = range modes {
		dst = g.appendExtras(dst, p, def)
		if len(def.Required) > 0 && slices.ContainsFunc(def.Required, func(a *program.Ability) bool { return len(a.Costs) > 1 }) {
			other := p
			other.Or = true
			dst = g.appendExtras(dst, other, def)
		}
	}
	return dst
}

// appendExtras appends a play with each number of times that its optional costs can be paid.
func (g *Game) appendExtras(dst []play.Play, p play.Play, def *program.Card) []play.Play {
	places := len(def.Optional)
	if g.s.AnyPlayer(ir.MayPayMore) {
		places = len(p.Paid)
	}
	if places == 0 {
		return g.appendIfLegal(dst, p)
	}
	for first := range uint8(mostPayments) {
		start := len(dst)
		p.Kicked, p.Paid[0] = first == 1, first
		if p.Kicked {
			p.Paid[0] = 0
		}
		for p.Paid[1] = range uint8(mostPayments) {
			before := len(dst)
			if dst = g.appendIfLegal(dst, p); len(dst) == before && p.Paid[1] > 0 || places == 1 {
				break
			}
		}
		if len(dst) == start && first > 0 {
			break
		}
	}
	return dst
}

func (g *Game) appendPlaysOf(dst []play.Play, o *state.Object) []play.Play {
	if o.Zone != card.Battlefield {
		dst = g.appendCasts(dst, o)
		if len(g.s.Def(o).Activated) == 0 && o.Now.Status&program.Granted == 0 {
			return dst
		}
	}
	p := play.Play{Action: play.Activate, Object: o.Ref, Ability: -1}
	g.s.EachActivated(o, func(a *program.Ability, _ play.Ref) {
		p.Ability++
		if a.Mana == nil && a.Zones.Has(o.Zone) {
			for p.Mode = range max(len(a.Choices), 1) {
				dst = g.appendIfLegal(dst, p)
			}
		}
	})
	return dst
}

// appendIfLegal also appends the play with life paid for its Phyrexian symbols, if it has any.
func (g *Game) appendIfLegal(dst []play.Play, p play.Play) []play.Play {
	if g.examine(&p, &g.trial).refused() {
		return dst
	}
	dst = append(dst, p)
	p.Life = true
	if !isPlainCost(&g.trial.mana) && !g.examine(&p, &g.trial).refused() {
		dst = append(dst, p)
	}
	return dst
}
