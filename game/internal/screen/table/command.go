package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// inCommand finds a seat's emblem, dungeon or designation.
func (t *Table) inCommand(seat play.Seat, kind card.Types) (play.Object, bool) {
	i := slices.IndexFunc(t.view.Command, func(o play.Object) bool { return o.Owner == seat && o.Card.Is(kind) })
	if i < 0 {
		return play.Object{}, false
	}
	return t.view.Command[i], true
}

// paintPlaques paints what a seat has in the command zone in a column or a row, each as a picture with its state along the foot.
func (t *Table) paintPlaques(seat play.Seat, r scene.Rect) {
	const most = 3
	r = r.Inset(2)
	height, shown := float32(int(min((r.H-(most-1)*gap)/most, r.W*0.7))), 0
	for _, kind := range [most]card.Types{card.Designations, card.Dungeons, card.Emblems} {
		o, ok := t.inCommand(seat, kind)
		switch {
		case !ok:
			continue
		case t.seats[seat].W < narrowSeat:
			t.paintPlaque(o, ui.Column(r, shown, most, gap))
		default:
			t.paintPlaque(o, takeTop(&r, height))
		}
		shown++
	}
}

func (t *Table) paintPlaque(o play.Object, r scene.Rect) {
	n := scene.Node{
		ID: nodeID(o.Ref), Kind: scene.KindCard, Rect: r, Label: o.Card.Name, Zone: o.Zone.String(), Seat: int(o.Owner),
		Card: scene.Card{Face: cardface.Of(o.Card), Form: scene.Picture},
	}
	open, more := t.toggleMap, " Click for the map. (U)"
	if o.Card.Is(card.Emblems) {
		open, more = func() { t.dialog = func() { t.paintLevels(o) } }, " Click for its levels."
	}
	t.things[n.ID] = thing{card: o.Card, note: t.standing(o) + more}
	t.spots[o.Ref], t.nodes[o.Ref] = r, n.ID
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: r.Inset(-2), On: o.Card.Is(card.Designations)})
	t.Put(n, ui.Control{Click: open})

	foot := scene.Rect{X: r.X, Y: r.Bottom() - tagHeight + 1, W: r.W, H: tagHeight}
	caption := scene.Node{Kind: scene.KindBadge, Rect: foot, Style: tagStyle, Label: "Initiative", Tint: ui.Gold}
	switch {
	case o.Card.Is(card.Emblems):
		t.paintPips(o, foot)
		return
	case o.Card.Is(card.Dungeons):
		if caption.Label, caption.Tint = o.Card.Abilities[o.Level].Word, darkTint; t.env.Ruler.Width(caption.Label, tagStyle) > foot.W-6 {
			caption.Label = fmt.Sprintf("Room %d", depths(o.Card)[o.Level]+1)
		}
	}
	t.Add(caption)
}

// paintPips paints a pip for each of an emblem's levels. Those reached are lit and numbered.
func (t *Table) paintPips(emblem play.Object, row scene.Rect) {
	levels := len(emblem.Card.Abilities)
	for i := range levels {
		pip := scene.Node{Kind: scene.KindBadge, Rect: ui.Column(row, i, levels, 1), Style: tagStyle, Tint: darkTint}
		if i < emblem.Level {
			pip.Label, pip.Tint = strconv.Itoa(i+1), ui.Gold
		}
		t.Add(pip)
	}
}

// standing says in a sentence or two where something in the command zone leaves its owner.
func (t *Table) standing(o play.Object) string {
	who := t.names[o.Owner]
	switch {
	case o.Card.Is(card.Designations):
		return who + " has the initiative."
	case o.Card.Is(card.Dungeons):
		return fmt.Sprintf("%s is in %s, at %s.", who, o.Card.Name, o.Card.Abilities[o.Level].Word)
	}
	bearer := "Nobody bears it."
	if t.bears(t.objects[o.AttachedTo]) {
		bearer = t.nameOf(o.AttachedTo) + " bears it."
	}
	return fmt.Sprintf("%s has tempted %s %s. %s", o.Card.Name, who, gamelog.Times(o.Level), bearer)
}
