package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// reviewControl hands each permanent to its rightful controller, and exiles
// those that would go to a player who has left (800.4a, 800.4c).
func (g *Game) reviewControl() {
	if g.s.Contested {
		g.settleControl()
		g.proposeOrphans()
		g.seal()
	}
}

// settleControl goes round until nothing changes hands, since an Aura that does may take its host along (613.8).
func (g *Game) settleControl() {
	const mostRounds = 8 // Auras that steal each other never settle
	for round := 0; round < mostRounds && g.handOverAll(); round++ {
	}
}

// handOverAll gives each permanent to whoever should control it, and reports whether any changed hands.
func (g *Game) handOverAll() (changed bool) {
	s := &g.s
	g.claimed = s.AppendClaimed(g.claimed[:0])
	for _, ref := range s.Battlefield {
		if o := s.At(ref); o.Controller == o.EnteredUnder && !slices.Contains(g.claimed, ref) {
			continue
		}
		if o, seat := s.At(ref), s.RightfulController(s.At(ref)); seat != o.Controller {
			g.handOver(o, seat)
			changed = true
		}
	}
	s.Contested = len(g.claimed) > 0
	return changed
}

// handOver changes a permanent's controller, which takes it out of combat (506.4),
// makes it summoning sick (302.6) and ends its bearing of an emblem (701.54a).
func (g *Game) handOver(o *state.Object, seat play.Seat) {
	s := &g.s
	if emblem := s.InCommand(o.Controller, func(e *state.Object) bool { return e.AttachedTo == o.Ref }); emblem != nil {
		emblem.AttachedTo = 0
	}
	g.indexes[o.Controller].known, g.indexes[seat].known = 0, 0
	o.Controller, o.Flags = seat, o.Flags|state.NewlyArrived
	o.KnownTo |= seat.Set() // if it is face down (708.5)
	g.showHiddenAway(o)
	o.Withdraw()
	s.Touch()
	if s.Alive.Has(seat) {
		g.tell(play.Event{Kind: play.ControlChanged, Seat: seat, Object: o.Ref})
	}
}

func (g *Game) proposeOrphans() {
	for _, ref := range g.s.Battlefield {
		if !g.s.Alive.Has(g.s.At(ref).Controller) && !g.isLeaving(ref) {
			g.proposeMove(ref, card.Exiled, play.ByEffect)
		}
	}
}

var hideaway = ir.TagNamed("hideaway")

// showHiddenAway lets a permanent's new controller look at the cards that it has hidden away (702.75a).
func (g *Game) showHiddenAway(o *state.Object) {
	s := &g.s
	if slices.ContainsFunc(s.Def(o).Triggers, func(a *program.Ability) bool { return a.Keyword == hideaway }) {
		for _, ref := range s.Select(nil, &state.Item{Scope: state.Scope{Source: o.Ref}}, ir.Linked) {
			s.At(ref).KnownTo |= o.Controller.Set()
		}
	}
}
