package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// View is the game as a seat may see it. With NoSeat it holds only what everyone knows.
func (g *Game) View(viewer play.Seat) play.View {
	s := &g.s
	view := play.View{Viewer: viewer, Turn: g.Turn(), Decision: g.Decision(), Battlefield: g.visible(viewer, s.Battlefield)}
	view.Command = g.visible(viewer, s.Command)
	for seat := range play.Seat(s.Seats) {
		zones := &s.Zones[seat]
		player := play.PlayerView{
			Player: g.Player(seat), Hand: g.visible(viewer, zones.Hand),
			Graveyard: g.visible(viewer, zones.Graveyard), Exile: g.visible(viewer, zones.Exile),
		}
		if s.Task == state.Resolve && s.Frame.Looker == seat {
			player.Shown = g.visible(viewer, g.inView())
		}
		view.Players = append(view.Players, player)
	}
	for i := range s.Stack {
		view.Stack = append(view.Stack, g.describeItem(&s.Stack[i]))
	}
	for i := range s.Waiting {
		view.Waiting = append(view.Waiting, g.describeItem(&s.Waiting[i]))
	}
	if s.Asked.Question == play.Sacrifice {
		view.Chosen = slices.DeleteFunc(append(view.Chosen, s.Held...), func(ref play.Ref) bool { return s.Find(ref) == nil })
	}
	return view
}

func (g *Game) visible(viewer play.Seat, refs []play.Ref) []play.Object {
	var objects []play.Object
	for i, ref := range refs {
		if g.s.At(ref).KnownTo.ShowsTo(viewer) {
			objects = append(slices.Grow(objects, len(refs)-i), g.Object(ref))
		}
	}
	return objects
}
