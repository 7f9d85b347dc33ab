package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// doStateBasedActions performs all that apply as one event (704.3).
func (g *Game) doStateBasedActions() {
	s := &g.s
	s.Settle()
	if s.Legends > 1 && g.askAboutLegends() {
		return
	}
	if s.Worlds > 1 {
		g.proposeOlderWorlds()
	}
	if len(s.Command) > 0 {
		g.removeFinishedDungeons()
		g.forgetLostBearers()
		s.Settle()
	}
	s.Calm = true
	for _, ref := range s.Battlefield {
		o := s.At(ref)
		if o.Now.Types == card.Lands && !o.Is(state.SpareLegend) {
			continue
		}
		if cause, dies := g.fateOf(o); dies {
			g.propose(move{ref: ref, to: card.Graveyard, cause: cause})
		} else if o.AttachedTo != 0 && !g.canAttach(o, o.AttachedTo) {
			o.AttachedTo = 0 // 704.5n
		}
		o.Flags &^= state.Deathtouched
	}
	var losers play.Seats
	for seat := range s.Alive.All {
		if player := &s.Players[seat]; player.Life <= 0 || player.DrewFromEmpty {
			losers |= seat.Set()
		}
	}
	s.CleanupStirs = s.CleanupStirs || len(g.moves) > 0 || losers != 0
	g.commitMoves()
	for seat := range losers.All {
		cause := play.ByNoLife
		if s.Players[seat].Life > 0 {
			cause = play.ByEmptyLibrary
		}
		g.tell(play.Event{Kind: play.Lost, Seat: seat, Cause: cause})
	}
	if losers != 0 {
		g.leave(losers)
	}
}

// fateOf says whether a permanent is put into a graveyard, and why.
func (g *Game) fateOf(o *state.Object) (cause play.Cause, dies bool) {
	switch {
	case o.Is(state.SpareLegend):
		return play.ByLegendRule, true
	case o.IsPlaneswalker():
		return play.ByNoLoyalty, o.Marks == 0 // 704.5i
	case !o.IsCreature():
		return play.ByNoHost, g.s.Def(o).IsAura && !g.canAttach(o, o.AttachedTo) // 704.5m
	case o.Now.Toughness <= 0:
		return play.ByNoToughness, true
	default:
		lethal := o.Damage >= o.Now.Toughness || o.Is(state.Deathtouched)
		return play.ByDamage, lethal && !o.Has(card.Indestructible)
	}
}

// proposeOlderWorlds keeps only the newest world permanent (704.5k).
func (g *Game) proposeOlderWorlds() {
	var newest play.Ref
	for _, ref := range g.s.Battlefield {
		if g.s.Def(g.s.At(ref)).IsWorld {
			g.propose(move{ref: newest, to: card.Graveyard, cause: play.ByWorldRule})
			newest = ref
		}
	}
}

// askAboutLegends asks which of several legends of one name stays (704.5j), if any player has them.
func (g *Game) askAboutLegends() bool {
	legends := g.selected[:0]
	for _, ref := range g.s.Battlefield {
		if o := g.s.At(ref); g.s.IsLegend(o) && !o.Is(state.SpareLegend) {
			if slices.ContainsFunc(legends, func(other play.Ref) bool { return g.sameLegend(ref, other) }) {
				g.askAbout(play.KeepLegend, o.Controller, ref)
				return true
			}
			legends = append(legends, ref)
			g.selected = legends
		}
	}
	return false
}

func (g *Game) sameLegend(a, b play.Ref) bool {
	x, y := g.s.At(a), g.s.At(b)
	return g.s.Def(x).Named == g.s.Def(y).Named && x.Controller == y.Controller && g.s.IsLegend(x) && g.s.IsLegend(y)
}

func (g *Game) keepLegend(kept play.Ref) {
	for _, ref := range g.s.Battlefield {
		if ref != kept && g.sameLegend(ref, kept) {
			g.s.At(ref).Flags |= state.SpareLegend
		}
	}
}
