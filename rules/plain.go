package rules

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Listing plays is a fifth of a random game's work, so the plain ones take a short cut past examine. It is open only
// while nothing in the game bends the rules for playing cards, and Verify holds it to what examine says.

// playsAreOrdinary reports whether the short cut is open.
func (g *Game) playsAreOrdinary() bool {
	s := &g.s
	return !s.Unusual && s.Ruled&^program.PlayerRuleBit(ir.SpellsCost) == 0 && len(s.Earmarked) == 0 && g.splitSecond() == 0
}

// appendPlain appends a card's plain play, if the deciding seat can make it.
func (g *Game) appendPlain(dst []play.Play, o *state.Object, p *program.Plain, anySpeed bool) []play.Play {
	if p.Sorcery && !anySpeed || p.Tap && (o.Is(state.Tapped) || o.TooNewToTap()) {
		return dst
	}
	if p.Action == play.Cast && g.s.Binds(o.Controller, ir.SpellsCost) {
		return g.appendPlaysOf(dst, o)
	}
	if p.Action != play.PlayLand && !g.supply().Covers(p.Least) {
		if len(g.bank.uses) > 0 { // sources that the supply leaves out might yet pay
			return g.appendPlaysOf(dst, o)
		}
		return dst
	}
	if p.Body != nil && len(p.Body.Targets) > 0 {
		from := &g.trial.item
		*from = state.Item{}
		from.Source, from.Controller, from.Ability = o.Ref, o.Controller, p.Body.ID
		if !g.hasTargets(from, p.Body) {
			return dst
		}
	}
	dst = append(dst, play.Play{})
	added := &dst[len(dst)-1]
	added.Action, added.Object, added.Ability = p.Action, o.Ref, p.Ability
	g.listedPlain = append(g.listedPlain, o.Ref)
	return dst
}

// offerListed is examine for a plain play that has been listed for the pending decision. It reports whether the play
// is one, and if not it has done nothing.
func (g *Game) offerListed(p *play.Play, out *offer) bool {
	if !slices.Contains(g.listedPlain, p.Object) {
		return false
	}
	o := g.s.At(p.Object)
	plain := g.s.Def(o).Thresholds[o.Zone].Plain
	rest := *p
	rest.Action, rest.Object, rest.Ability = 0, 0, 0
	if p.Action != plain.Action || p.Ability != plain.Ability || !isNoPlay(&rest) {
		return false
	}
	out.item.Source, out.item.Controller, out.action = o.Ref, o.Controller, p.Action
	if p.Action == play.PlayLand {
		return true
	}
	out.mana, out.charged, out.tap = plain.Cost, true, plain.Tap
	out.ability = plain.Body
	if plain.Body != nil {
		out.item.Ability = plain.Body.ID
	}
	if p.Action == play.Cast {
		out.spell = *o
		out.spell.Flags, out.spell.Zone = 0, card.Stack
	}
	return true
}

// verifyPlays lists the plays again the long way.
func (g *Game) verifyPlays() error {
	seat := g.s.Asked.Seat
	if g.s.Asked.Question != play.Priority || !g.playsAreOrdinary() {
		return nil
	}
	g.plays = g.appendPriorityPlays(g.plays[:0], seat, g.hasSorceryTiming(seat))
	quick := len(g.plays)
	g.thorough = true
	g.plays = g.appendPriorityPlays(g.plays, seat, g.hasSorceryTiming(seat))
	g.thorough = false
	if !slices.Equal(g.plays[:quick], g.plays[quick:]) {
		return fmt.Errorf("the plain plays are %+v, but examining them gives %+v", g.plays[:quick], g.plays[quick:])
	}
	for i := range quick {
		if err := g.verifyOffer(&g.plays[i]); err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) verifyOffer(p *play.Play) error {
	quick, full := &g.repriced, &g.trial
	quick.reset()
	if !g.offerListed(p, quick) {
		return nil
	}
	g.examine(p, full)
	isSameCost := quick.mana == full.mana && quick.tap == full.tap && len(full.acts) == 0 && full.change|full.rebate == 0
	if !isSameCost || quick.item != full.item || quick.ability != full.ability || p.Action == play.Cast && quick.spell != full.spell {
		return fmt.Errorf("the plain play %+v is offered as %+v, but examining it gives %+v", *p, *quick, *full)
	}
	return nil
}
