package table

import (
	"fmt"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// paintOpeningRoll shows everyone's last roll for the first turn, while the table is still bare.
func (st *seating) paintOpeningRoll() {
	if st.view.Turn.Step != play.Opening || len(st.rolls) == 0 {
		return
	}
	const dieWidth, height = 150, 190
	area := st.cardArea(st.anchor)
	panel := ui.Around(area.Center(), max(float32(len(st.names))*dieWidth+24, 420), min(area.H, height))
	st.Add(scene.Node{Kind: scene.KindPanel, Rect: panel, On: true})
	rolls, rounds := map[play.Seat][]int{}, 0
	for _, e := range st.rolls {
		rolls[e.Seat] = append(rolls[e.Seat], e.Amount)
		rounds = max(rounds, len(rolls[e.Seat]))
	}
	r, title := panel.Inset(8), st.names[st.view.Turn.Active]+" wins the roll"
	if rounds > 1 {
		title += " after a tie"
	}
	if st.status.Wait != session.Starting {
		title += " and goes first"
	}
	st.line(layout.TakeTop(&r, 24), title, ui.Centered(titled(19)))
	for i, place := range layout.Columns(r, len(st.names)) {
		own, caption := rolls[play.Seat(i)], st.names[i]
		if len(own) == 0 {
			continue
		}
		last := own[len(own)-1]
		die := scene.Node{ID: scene.ID("roll/" + strconv.Itoa(i)), Kind: scene.KindSeat, Tint: st.colors[i], Seat: -1}
		die.Die = scene.Die{Life: last, From: (last+9)%20 + 1}
		if len(own) < rounds { // it may be higher than the roll that decided
			die.Fade, caption = 0.6, caption+" (out)"
		} else if rounds > 1 {
			caption += fmt.Sprintf(" (tied on %d)", own[len(own)-2])
		}
		st.line(layout.TakeBottom(&place, 18), caption, ui.Centered(bold(14)))
		die.Rect = ui.Around(place.Center(), min(place.H*1.15, 128), place.H)
		st.Add(die)
	}
}
