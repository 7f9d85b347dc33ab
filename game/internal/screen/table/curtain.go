package table

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ui/curtain"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// paintCurtain is the whole screen while the laptop changes hands. It shows no card at all.
func (t *Table) paintCurtain() {
	seat := t.status.Seat
	name := t.names[seat]
	lift, under := curtain.Paint(&t.Canvas, name, int(seat), t.colors[seat], "Everyone else, please look away.", t.sized(scene.Style{Size: 16}))
	t.paintButton(lift, button{label: "I am " + name, primary: true, do: t.guarded(t.moveOn(t.game.TakeLaptop))})
	if t.game.CanTurnBack() {
		t.paintButton(under, button{label: "Never mind", do: t.guarded(t.moveOn(t.game.TurnBack))})
	} else {
		t.paintCurtainUndo(under)
	}
	t.ceiling = len(t.Scene.Nodes)
}
