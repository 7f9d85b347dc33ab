package table

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	planeAspect = 1.4
	dieColumn   = 62
	planar      = card.Planes | card.Phenomena
)

// dieSymbols are the faces of the planar die that are not blank.
var dieSymbols = map[play.Word]string{play.Chaos: "{CHAOS}", play.Planeswalk: "{PW}"}

// withPlane is the regions with a place for the plane and its die, at the right of the near seat.
func (r regions) withPlane(anchor play.Seat) regions {
	const tallest = 230
	own := &r.seats[anchor]
	width := float32(int(min(own.H, tallest)*planeAspect)) + dieColumn
	own.W -= width + gap
	r.plane = scene.Rect{X: own.Right() + gap, Y: own.Y, W: width, H: own.H}
	return r
}

// paintPlane paints the plane that everyone is on, and the planar die beside it.
func (st *seating) paintPlane() {
	if st.plane.W == 0 {
		return
	}
	width := st.plane.W - dieColumn
	centre := scene.Point{X: st.plane.Right() - width/2, Y: st.plane.Center().Y}
	place := around(centre, width, float32(int(width/planeAspect)))
	if i := slices.IndexFunc(st.view.Command, func(o play.Object) bool { return o.Card.Is(planar) }); i >= 0 {
		plane := group{objects: st.view.Command[i : i+1]}
		st.cards.putObjects(st.cards.cardNode(plane, place, scene.Full), plane.refs())
		st.paintTags(ui.Within(place, 4, -place.H/5, place.W, place.H), scene.Tile, st.cards.stateTags(plane))
	}
	if die, there := st.objects[st.view.PlanarDie]; there {
		st.paintPlanarDie(die, ui.Within(st.plane, 0, 0, dieColumn-gap, st.plane.H))
	}
}

// paintPlanarDie shows the face last rolled in this turn, and what the next roll would cost.
func (st *seating) paintPlanarDie(die play.Object, column scene.Rect) {
	const side = 50
	r, face := around(column.Center(), side, side), st.lastPlanarRoll()
	n := st.cards.cardNode(group{objects: []play.Object{die}}, r, scene.Cube)
	n.Card.Note = dieSymbols[cmp.Or(face, play.Planeswalk)]
	st.cards.putObjects(n, []play.Ref{die.Ref})
	st.Text(ui.Within(r, -gap, -20, side+2*gap, 16), string(face), ui.Centered(captionStyle))
	if price, may := st.ask.rollPrice(); may {
		label := tag{label: "Roll " + price, tint: ui.Gold}
		st.Add(label.node(around(scene.Point{X: r.Center().X, Y: r.Bottom() + 14}, st.tagWidth(label.label), tagHeight+2)))
	}
}

func (sn *snapshot) lastPlanarRoll() play.Word {
	for _, e := range slices.Backward(sn.game.Events(sn.turnStart(0))) {
		if isPlanarRoll(e) {
			return e.Word
		}
	}
	return ""
}

func isPlanarRoll(e play.Event) bool {
	return e.Kind == play.DieRolled && (e.Word == play.Blank || dieSymbols[e.Word] != "")
}

// rollPrice is what rolling the planar die would cost the person being asked, if they may.
func (as *asking) rollPrice() (price string, may bool) {
	if as.view.PlanarDie == 0 || !as.isPlayable(as.view.PlanarDie) {
		return "", false
	}
	if cost := as.draft.Preview(as.draft.Ways(as.view.PlanarDie)[0]).Cost; cost.Value() > 0 {
		return cost.String(), true
	}
	return "free", true
}

// spotlight shows a plane or a scheme large for a moment as it is turned up, since it was in nobody's sight before.
func (dr *drama) spotlight(e play.Event) {
	const short, long = 300, 420
	r := around(dr.lane.Center(), short, long)
	if e.Card.Is(planar) {
		r = around(dr.lane.Center(), long*1.25, short*1.25)
	}
	r.Y = dr.board.Center().Y - r.H/2
	large := scene.Node{Kind: scene.KindCard, Rect: r, Card: scene.Card{Face: cardface.Of(e.Card)}}
	dr.stage.Spotlight(large, dr.placeOf(e.Object))
}

func isTurnedUp(e play.Event) bool {
	return e.Kind == play.Moved && e.To == card.Command && (e.Cause == play.ByPlaneswalking || e.Cause == play.ByScheming)
}
