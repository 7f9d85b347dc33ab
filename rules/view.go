package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// View is the game as a seat may see it. With NoSeat it holds only what everyone knows.
func (g *Game) View(viewer play.Seat) play.View {
	s := &g.s
	view := play.View{Viewer: viewer, Turn: g.Turn(), Decision: g.Decision(), Battlefield: g.visible(viewer, s.Battlefield)}
	view.Command, view.PhasedOut = g.visible(viewer, s.Command), g.visible(viewer, s.PhasedOut)
	view.Variant, view.Team, view.PlanarDie, view.Commanders = s.Options.Variant, s.Team, g.PlanarDie(), g.Commanders(nil)
	for i := range view.Commanders {
		if c := &view.Commanders[i]; !g.canName(c.Ref, viewer) {
			c.Ref = 0
		}
	}
	for seat := range play.Seat(s.Seats) {
		zones := &s.Zones[seat]
		player := play.PlayerView{
			Player: g.Player(seat), Hand: g.visible(viewer, zones.Hand),
			Graveyard: g.visible(viewer, zones.Graveyard), Exile: g.visible(viewer, zones.Exile),
		}
		player.Shown = g.visible(viewer, slices.DeleteFunc(g.inView(), func(ref play.Ref) bool { return s.At(ref).Owner != seat }))
		if library := zones.Library; player.Shown == nil && len(library) > 0 && (s.Binds(seat, ir.ShowsTop) || s.Binds(seat, ir.SeesTop)) {
			player.Shown = g.visible(viewer, library[len(library)-1:])
		}
		view.Players = append(view.Players, player)
	}
	for i := range s.Stack {
		view.Stack = append(view.Stack, g.describeItem(&s.Stack[i]))
	}
	for i := range s.Waiting {
		view.Waiting = append(view.Waiting, g.describeItem(&s.Waiting[i]))
	}
	for _, block := range s.Blocks {
		if o := s.Permanent(block.Blocker); o != nil && o.Blocking != 0 && o.Blocking != block.Attacker {
			view.MoreBlocks = append(view.MoreBlocks, play.Pair{From: block.Blocker, To: block.Attacker})
		}
	}
	if s.Asked.Question == play.Sacrifice {
		view.Chosen = slices.DeleteFunc(s.AppendBound(nil, &s.Frame().Item.Scope, g.instruction().Into), func(ref play.Ref) bool { return s.Find(ref) == nil })
	}
	return view
}

func (g *Game) visible(viewer play.Seat, refs []play.Ref) []play.Object {
	var objects []play.Object
	for i, ref := range refs {
		if g.canName(ref, viewer) {
			objects = append(slices.Grow(objects, len(refs)-i), g.Object(ref))
		}
	}
	return objects
}
