package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// paintPlaques paints what a seat has in the command zone in a column or a row, each as a picture with its state
// along the foot.
func (st *seating) paintPlaques(seat play.Seat, r scene.Rect) {
	plaques := st.plaquesOf(seat)
	places := max(len(plaques), 3)
	r = r.Inset(2)
	height := float32(int(min((r.H-float32(places-1)*gap)/float32(places), r.W*0.7)))
	for i, plaque := range plaques {
		place := ui.Column(r, i, places, gap)
		if !st.isNarrow(seat) {
			place = layout.TakeTop(&r, height)
		}
		if c := plaque.first().Card; c.Form != nil && !c.Is(card.Dungeons) {
			st.paintPrintedPlaque(plaque, place)
		} else {
			st.paintPlaque(plaque.first(), place)
		}
	}
}

// plaquesOf is what a seat has in the command zone: designations, a dungeon, schemes, and then emblems, like ones
// together.
func (sn *snapshot) plaquesOf(seat play.Seat) (plaques []group) {
	for _, kind := range [...]card.Types{card.Designations, card.Dungeons, card.Schemes, card.Emblems} {
		for _, o := range sn.view.Command {
			if o.Owner != seat || !o.Card.Is(kind) || isTitle(o.Card) || o.Ref == sn.view.PlanarDie {
				continue
			}
			if i := slices.IndexFunc(plaques, func(g group) bool { return g.first().Card == o.Card }); i >= 0 {
				plaques[i].objects = append(plaques[i].objects, o)
			} else {
				plaques = append(plaques, alone(o))
			}
		}
	}
	return plaques
}

// paintPrintedPlaque paints a scheme or a compiled card's emblem, whose text is in its close-up.
func (st *seating) paintPrintedPlaque(g group, r scene.Rect) {
	o, label := g.first(), "Emblem"
	if o.Card.Is(card.Schemes) {
		label = ui.Clipped(st.env.Ruler, o.Card.Name, tagStyle, r.W-6, ui.KeepStart)
	} else if len(g.objects) > 1 {
		label = gamelog.Count(len(g.objects), "emblem")
	}
	n := st.cards.cardNode(group{objects: g.objects[:1]}, r, scene.Picture)
	st.Add(scene.Node{Kind: scene.KindPanel, Rect: r.Inset(-2), On: o.Card.Is(card.Schemes)})
	st.cards.putObjects(n, g.refs())
	st.Add(tag{label: label, tint: ui.Gold}.node(ui.Within(r, 0, r.H-tagHeight+1, r.W, tagHeight)))
}

func (st *seating) paintPlaque(o play.Object, r scene.Rect) {
	n := scene.Node{
		ID: nodeID(o.Ref), Kind: scene.KindCard, Rect: r, Label: o.Card.Name, Zone: o.Zone.String(), Seat: int(o.Owner),
		Card: scene.Card{Face: cardface.Of(o.Card), Form: scene.Picture},
	}
	open, more := func() { st.tray.browse(o.Owner, card.Command) }, " Click for the map. (U)"
	if o.Card.Is(card.Emblems) {
		open, more = func() { st.dialog = func() { st.paintLevels(o) } }, " Click for its levels."
	}
	st.things[n.ID] = thing{card: o.Card, note: st.standing(o) + more}
	st.cards.spots[o.Ref], st.cards.nodes[o.Ref] = r, n.ID
	st.Add(scene.Node{Kind: scene.KindPanel, Rect: r.Inset(-2), On: o.Card.Is(card.Designations)})
	st.Put(n, ui.Control{Click: open})

	foot := scene.Rect{X: r.X, Y: r.Bottom() - tagHeight + 1, W: r.W, H: tagHeight}
	caption := scene.Node{Kind: scene.KindBadge, Rect: foot, Style: tagStyle, Label: "Initiative", Tint: ui.Gold}
	switch {
	case o.Card.Is(card.Emblems):
		st.paintPips(o, foot)
		return
	case o.Card.Is(card.Dungeons):
		caption.Label, caption.Tint = o.Card.Abilities[o.Level].Word, darkTint
		if st.env.Ruler.Width(caption.Label, tagStyle) > foot.W-6 {
			caption.Label = fmt.Sprintf("Room %d", depths(o.Card)[o.Level]+1)
		}
	}
	st.Add(caption)
}

// paintPips paints a pip for each of an emblem's levels. Those reached are lit and numbered.
func (st *seating) paintPips(emblem play.Object, row scene.Rect) {
	levels := len(emblem.Card.Abilities)
	for i := range levels {
		pip := scene.Node{Kind: scene.KindBadge, Rect: ui.Column(row, i, levels, 1), Style: tagStyle, Tint: darkTint}
		if i < emblem.Level {
			pip.Label, pip.Tint = strconv.Itoa(i+1), ui.Gold
		}
		st.Add(pip)
	}
}

// levelText is what an emblem gains at a level, from zero.
func levelText(emblem *card.Card, level int) string {
	ability := emblem.Abilities[level]
	ability.Trigger.During = card.Condition{} // the level stands beside it
	return text.Ability(emblem, &ability)
}

// paintLevels is the dialog that lists an emblem's abilities, with those reached lit.
func (st *seating) paintLevels(emblem play.Object) {
	const pictureWidth, between, wordsWidth, rowHeight, number, footHeight = 220, 18, 480, 58, 30, 38
	levels := len(emblem.Card.Abilities)
	height := float32(levels)*(rowHeight+gap) - gap
	r := st.openDialog(emblem.Card.Name, pictureWidth+between+wordsWidth, height+2*gap+footHeight, st.closeDialog)
	foot := layout.TakeBottom(&r, footHeight)
	st.Text(ui.Within(foot, 0, 0, foot.W-170, foot.H), st.standing(emblem), ui.Middled(ui.Body))
	st.paintFootButton(foot, button{label: "Close", do: st.closeDialog})
	st.paintPicture(ui.Within(r, 0, 0, pictureWidth, height), emblem.Card)
	r = ui.Within(r, pictureWidth+between, 0, wordsWidth, r.H)
	for level := range levels {
		row := layout.TakeTop(&r, rowHeight)
		words := ui.Middled(scene.Style{Size: 13})
		tint := ui.Gold
		panel := scene.Node{Kind: scene.KindPanel, Rect: row, On: true, Tint: ui.Gold}
		label := levelText(emblem.Card, level)
		if level >= emblem.Level {
			panel.On, panel.Tint = false, scene.Color{}
			words.Color, tint = ui.Muted, darkTint
			label = "Not yet: " + gamelog.Lowered(label)
		}
		st.Add(panel)
		st.Add(scene.Node{
			Kind: scene.KindBadge, Rect: ui.Within(row, 12, (rowHeight-number)/2, number, number),
			Label: strconv.Itoa(level + 1), Tint: tint, Style: bold(17),
		})
		st.Text(ui.Within(row, number+24, 0, row.W-number-34, row.H), label, words)
	}
}
