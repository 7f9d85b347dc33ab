package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has the rules of Planechase (901). Those for rolling are on the planar die's own card, and whoever
// controls that is the planar controller.

// PlanarDie is the object whose activated ability rolls the die, or zero outside Planechase.
func (g *Game) PlanarDie() play.Ref {
	for _, ref := range g.s.Command {
		if g.s.At(ref).Card == g.s.Catalog.PlanarDie {
			return ref
		}
	}
	return 0
}

var planarFaces = [...]play.Word{play.Planeswalk, play.Chaos, play.Blank, play.Blank, play.Blank, play.Blank}

// LoadDie has the planar die show a face when it is next rolled, for a script. Any other word leaves it to chance.
func (g *Game) LoadDie(face play.Word) {
	g.s.LoadedDie = uint8(slices.Index(planarFaces[:], face) + 1)
}

func (g *Game) planarController() play.Seat { return g.s.At(g.PlanarDie()).Controller }

// beginPlanechase turns up the starting plane, which triggers nothing (901.5).
func (g *Game) beginPlanechase(seat play.Seat) {
	g.createInCommand(g.s.Catalog.PlanarDie, seat)
	for range len(g.s.Decked) {
		o := g.turnUp(seat, play.ByPlaneswalking)
		if o == nil || o.Now.Types&card.Planes != 0 {
			return
		}
		g.turnDown(o, play.ByPlaneswalking)
	}
}

// passPlanes makes a player the planar controller (901.6), and the owner of what is shared (901.15b).
func (g *Game) passPlanes(to play.Seat) {
	s := &g.s
	for _, ref := range s.Command {
		o := s.At(ref)
		isDie := o.Card == s.Catalog.PlanarDie
		if isDie || o.IsPlanar() {
			o.Controller, o.EnteredUnder = to, to
		}
		if isDie || o.IsPlanar() && s.SharedPlanes {
			o.Owner = to
		}
	}
	s.SetMark(g.PlanarDie(), state.TagMark, uint16(ir.RolledPlanarDie), 0)
	s.Touch()
}

func (g *Game) rollPlanarDie(seat play.Seat) {
	s := &g.s
	if s.Options.Variant != play.Planechase {
		return
	}
	face := planarFaces[s.Random.Below(len(planarFaces))]
	if s.LoadedDie != 0 {
		face, s.LoadedDie = planarFaces[s.LoadedDie-1], 0
	}
	g.tell(play.Event{Kind: play.DieRolled, Seat: seat, Object: g.PlanarDie(), Word: face})
	g.proclaim(ir.RolledPlanarDie, seat, 0)
	switch face { //nolint:exhaustive // the die has no other faces
	case play.Planeswalk:
		g.proclaim(ir.RolledPlaneswalk, seat, 0)
	case play.Chaos:
		g.proclaim(ir.Chaos, seat, 0)
	default:
		g.proclaim(ir.RolledBlank, seat, 0)
	}
}

// planeswalk leaves the plane or phenomenon that is face up for the next (701.31).
func (g *Game) planeswalk(seat play.Seat) {
	s := &g.s
	if s.Options.Variant != play.Planechase || seat != g.planarController() {
		return
	}
	leftPlane := false
	if o := g.faceUp((*state.Object).IsPlanar); o != nil {
		leftPlane = o.Now.Types&card.Planes != 0
		g.proclaim(ir.WalkedAway, seat, o.Ref)
		g.turnDown(o, play.ByPlaneswalking)
	}
	g.endEffects(func(e *state.Effect) bool {
		return e.Until == ir.NextPlaneswalk || e.Until == ir.PlaneIsLeft && leftPlane
	})
	if o := g.turnUp(seat, play.ByPlaneswalking); o != nil {
		g.proclaim(ir.WalkedTo, seat, o.Ref)
	}
}

// leaveSpentPhenomenon planeswalks on once a phenomenon has had its effect (704.6f), and reports whether it has.
func (g *Game) leaveSpentPhenomenon() bool {
	o := g.faceUp(func(o *state.Object) bool { return o.Now.Types&card.Phenomena != 0 })
	if o == nil || g.hasTriggered(o.Ref, anyAbility) {
		return false
	}
	g.planeswalk(o.Controller)
	return true
}

// handOnPlanes has the planes outlast the players who are about to leave, as far as they do (901.6, 901.10).
func (g *Game) handOnPlanes(leavers play.Seats) {
	s := &g.s
	if controller := g.planarController(); leavers.Has(controller) {
		g.passPlanes(s.Alive.From(controller))
	}
	for _, items := range [...][]state.Item{s.Stack, s.Waiting} {
		for i := range items {
			if item := &items[i]; leavers.Has(item.Controller) && s.LastKnown(item.Source).Now.Types&card.Phenomena != 0 {
				item.Controller = g.planarController()
			}
		}
	}
	o := g.faceUp((*state.Object).IsPlanar)
	if o == nil || !leavers.Has(o.Owner) {
		return
	}
	if die := g.PlanarDie(); o.Now.Types&card.Planes != 0 {
		s.Stack = slices.DeleteFunc(s.Stack, func(item state.Item) bool { return item.Source == die })
	}
	g.planeswalk(g.planarController())
}
