// Package winchesterscreen puts Winchester Draft on the booster table.
package winchesterscreen

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/winchester"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Game is Winchester Draft, for the hub.
var Game = boosternight.Define(boosternight.About{
	Key: "winchester", Name: "Winchester Draft", Cover: "Shivan Dragon", Minutes: 30,
	Least: winchester.Players, Most: winchester.Players, Rivals: boosternight.AILevels,
}, func(luck packs.Luck, _ []boosternight.Seat) *winchester.Event { return winchester.NewEvent(luck) }, newBoard)

type board struct {
	*boosternight.Table
	event   *winchester.Event
	drafter *winchester.Drafter

	browsing int    // the seat whose cards are shown in place of the piles, or Nobody
	building int    // the seat that is on its way to the deck builder, or Nobody
	hinted   int    // the suggested pile, or -1
	lastPick string // in a sentence
}

func newBoard(t *boosternight.Table, event *winchester.Event) boosternight.Board {
	return &board{
		Table: t, event: event, drafter: winchester.NewDrafter(), browsing: boosternight.Nobody,
		building: boosternight.Nobody, hinted: -1,
	}
}

func (b *board) Tick(in ui.Input) (busy bool) {
	e := b.event
	if !e.Done() {
		busy = !b.Seats[e.Turn].IsPerson() && b.browsing == boosternight.Nobody
		if busy && b.Pondered(in.Elapsed/2) { // a pile takes longer to read than a play
			b.take(b.drafter.Pick(&e.Draft))
		}
		return busy
	}
	for seat, player := range b.Seats {
		if !player.IsPerson() && !e.Ready[seat] {
			e.SetDeck(seat, b.drafter.Build(e.Pools[seat]))
			e.Ready[seat] = true
			b.Save()
		} else if b.OnPhone(seat) && len(e.Decks[seat]) == 0 {
			e.SetDeck(seat, b.drafter.Build(e.Pools[seat]))
			b.Save()
		}
	}
	return false
}

func (b *board) Paint() {
	if b.OnPhone(b.building) {
		b.building = boosternight.Nobody
	}
	if b.building != boosternight.Nobody {
		if b.Private(b.building, func() { b.building = boosternight.Nobody }) {
			b.Next = b.builder(b.building)
		}
		return
	}
	body := b.Body()
	room := ui.Within(body, 0, plates+10, body.W, body.H-plates-10)
	shown := b.browsing
	if shown == boosternight.Nobody && b.event.Done() {
		shown = append(b.People(), 0)[0]
	}
	if shown != boosternight.Nobody {
		b.paintPool(room, shown)
	} else {
		b.paintPiles(room)
	}
	for seat := range b.Seats {
		b.paintPlate(ui.Column(ui.Within(body, 0, 0, body.W, plates), seat, winchester.Players, 10), seat, seat == shown)
	}
	b.Panel(b.Aside())
	if b.event.Done() {
		b.paintBuilding(b.Aside().Inset(12))
	} else {
		b.paintStack(b.Aside().Inset(12))
	}
}

func (b *board) paintPlate(r scene.Rect, seat int, shown bool) {
	drafted := b.event.Pools[seat]
	beside := b.Plate(r, seat, !b.event.Done() && b.event.Turn == seat)
	b.Text(beside, gamelog.Count(len(drafted), "card"), ui.Middled(page.Note))
	for i, cards := range byColor(drafted) {
		cell := ui.Within(r, 12+float32(i)*54, 40, 54, 26)
		b.Text(cell, fmt.Sprint(columns[i].symbol, " ", len(cards)), ui.Middled(scene.Style{Size: 16}))
	}
	button := scene.Node{
		ID: scene.ID(fmt.Sprint("pool/", seat)), Rect: ui.Within(r, r.W-128, 20, 116, 36), Label: "See cards",
		On: shown,
	}
	if shown && !b.event.Done() {
		button.Label, seat = "Back to piles", boosternight.Nobody
	}
	b.Press(button, func() { b.browsing = seat })
}
