package table

import (
	"fmt"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// paintOpeningRoll shows everyone's roll for the first turn, on the near side of the table while that is still bare.
func (t *Table) paintOpeningRoll() {
	if t.view.Turn.Step != play.Opening || len(t.rolls) == 0 {
		return
	}
	const dieWidth = 150
	area := t.cardArea(t.anchor)
	panel := around(area.Center(), max(float32(len(t.names))*dieWidth+24, 420), min(area.H, 216))
	t.Add(scene.Node{Kind: scene.KindPanel, Rect: panel, On: true})
	r := panel.Inset(8)
	t.Text(takeTop(&r, 24), t.names[t.view.Turn.Active]+" wins the roll and goes first", ui.Centered(scene.Style{Size: 19, Font: scene.Title, Color: ui.Gold}))
	rolls := map[play.Seat][]int{}
	for _, e := range t.rolls {
		rolls[e.Seat] = append(rolls[e.Seat], e.Amount)
	}
	for i, place := range columns(r, len(t.names)) {
		own, caption := rolls[play.Seat(i)], t.names[i]
		if len(own) == 0 {
			continue
		}
		if len(own) > 1 { // a tie was rolled again
			caption += fmt.Sprintf(", then %d", own[len(own)-1])
		}
		t.Text(takeBottom(&place, 16), caption, ui.Centered(scene.Style{Size: 14, Font: scene.Bold}))
		t.Add(scene.Node{
			ID: scene.ID("roll/" + strconv.Itoa(i)), Kind: scene.KindSeat, Rect: around(place.Center(), min(place.H*1.15, 128), place.H), Tint: t.colors[i], Seat: -1,
			Die: scene.Die{Life: own[0], From: (own[0]+9)%20 + 1},
		})
	}
}
