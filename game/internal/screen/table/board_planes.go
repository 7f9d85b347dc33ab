package table

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const planar = card.Planes | card.Phenomena

// dieSymbols are the faces of the planar die that are not blank.
var dieSymbols = map[play.Word]string{play.Chaos: "{CHAOS}", play.Planeswalk: "{PW}"}

// paintPlane paints the plane that everyone is on, and the planar die beside it.
func (st *seating) paintPlane() {
	if st.Plane.W == 0 {
		return
	}
	width := st.Plane.W - layout.DieColumn
	centre := scene.Point{X: st.Plane.Right() - width/2, Y: st.Plane.Center().Y}
	place := ui.Around(centre, width, float32(int(width/layout.PlaneAspect)))
	if i := slices.IndexFunc(st.view.Command, func(o play.Object) bool { return o.Card.Is(planar) }); i >= 0 {
		plane := group{objects: st.view.Command[i : i+1]}
		st.cards.putObjects(st.cards.cardNode(plane, place, scene.Full), plane.refs())
		st.paintTags(ui.Within(place, 4, -place.H/5, place.W, place.H), scene.Tile, st.cards.stateTags(plane))
	}
	if die, there := st.objects[st.view.PlanarDie]; there {
		st.paintPlanarDie(die, ui.Within(st.Plane, 0, 0, layout.DieColumn-gap, st.Plane.H))
	}
}

// paintPlanarDie shows the face last rolled in this turn, and what the next roll would cost.
func (st *seating) paintPlanarDie(die play.Object, column scene.Rect) {
	const side = 50
	r, face := ui.Around(column.Center(), side, side), st.lastPlanarRoll()
	n := st.cards.cardNode(alone(die), r, scene.Cube)
	n.Card.Note = dieSymbols[cmp.Or(face, play.Planeswalk)]
	st.cards.putObjects(n, []play.Ref{die.Ref})
	st.Text(ui.Within(r, -gap, -20, side+2*gap, 16), string(face), ui.Centered(captionStyle))
	if price, may := st.ask.rollPrice(); may {
		label := tag{label: "Roll " + price, tint: ui.Gold}
		st.paintTag(label, scene.Point{X: r.Center().X, Y: r.Bottom() + 14}, tagHeight+2)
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
