package rules

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has what depends on where mana comes from.

// provenanceOf is what the game's cards ask about the mana that an object adds.
func (g *Game) provenanceOf(o *state.Object) (p state.Provenance) {
	p.Snow = g.s.Catalog.Snow && o.Now.Supertypes&card.Snow != 0
	for i, subtype := range g.s.Catalog.Origins {
		if o.Now.HasSubtype(subtype) {
			p.Origins |= 1 << i
		}
	}
	return p
}

// markOrigins records where some of the mana that pays for a spell came from.
func (g *Game) markOrigins(mark *state.Earmark, spell *state.Object, n int) {
	s := &g.s
	note := func(subtype ir.Subtype) {
		if key := uint16(subtype); g.asksHowCast(spell.Ref) {
			s.SetMark(spell.Ref, state.OriginMark, key, s.Tallied(spell.Ref, state.OriginMark, key)+n)
		}
	}
	if mark.Snow {
		note(0)
	}
	for i, subtype := range s.Catalog.Origins {
		if mark.Origins&(1<<i) != 0 {
			note(subtype)
		}
	}
}

// addsMore reports whether adding some type of mana may add more of it (605.1b).
func (g *Game) addsMore() bool {
	return g.s.AnyPlayer(ir.MoreWhenTapped) || g.s.AnyPlayer(ir.MoreOfChosen)
}

// moreFor is the mana that a player also gets when an ability adds some types.
func (g *Game) moreFor(seat play.Seat, source *state.Object, a *program.Ability, added mana.Colors) (more mana.Pool) {
	s := &g.s
	tapped := a.Mana != nil && len(a.Costs) > 0 && a.Costs[0].Tap
	for i := range s.Imposed {
		rule := &s.Imposed[i]
		var types mana.Colors
		switch from := rule.View(); {
		case rule.On != seat.Ref() || source.Zone != card.Battlefield:
		case rule.Rule != ir.MoreOfChosen && (rule.Rule != ir.MoreWhenTapped || !tapped):
		case s.Test(&from, s.Rule(rule).Where, source.Ref, source):
			types = cmp.Or(s.Rule(rule).Colors, mana.Colors(s.Chosen(rule.Source, ir.AColor)))
		}
		for color := range (types & added).All {
			more[color]++
		}
	}
	return more
}

// addMore is moreFor as an ability resolves. Its mana may come one at a time, so the frame's Stage has the types so far.
func (g *Game) addMore(seat play.Seat, source *state.Object, added mana.Colors) {
	frame := g.s.Frame()
	added &^= mana.Colors(frame.Stage)
	frame.Stage |= uint8(added)
	if more := g.moreFor(seat, source, g.s.Ability(&frame.Item), added); more.Total() > 0 {
		g.addMana(seat, source.Ref, more)
	}
}
