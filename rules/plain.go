package rules

import (
	"fmt"
	"slices"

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
	if p.Action != play.PlayLand && !g.supply().Covers(p.Cost) {
		if len(g.bank.uses) > 0 { // sources that the supply leaves out might yet pay
			return g.appendPlaysOf(dst, o)
		}
		return dst
	}
	if p.Aimed != nil {
		from := &g.trial.item
		*from = state.Item{}
		from.Source, from.Controller, from.Ability = o.Ref, o.Controller, p.Aimed.ID
		if !g.hasTargets(from, p.Aimed) {
			return dst
		}
	}
	dst = append(dst, play.Play{})
	added := &dst[len(dst)-1]
	added.Action, added.Object, added.Ability = p.Action, o.Ref, p.Ability
	g.possible = append(g.possible, o.Ref)
	return dst
}

// isKnownPossible reports whether a play has been listed as plain for the pending decision.
func (g *Game) isKnownPossible(p *play.Play, o *state.Object) bool {
	if g.thorough || !slices.Contains(g.possible, o.Ref) {
		return false
	}
	plain := g.s.Def(o).Thresholds[o.Zone].Plain
	return *p == play.Play{Action: plain.Action, Object: o.Ref, Ability: plain.Ability}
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
	return nil
}
