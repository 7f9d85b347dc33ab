package telepathyscreen

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const missedID scene.ID = "missed"

// paintBreak reveals the card that should have come next.
func (b *board) paintBreak() {
	broke, top := b.lastBreak(), b.game.Top()
	spot := partyboard.Amid(b.consolePlace(), b.topPlace().W, b.topPlace().H)
	missed := boosternight.Card(missedID, spot, broke.Missed, scene.Full)
	missed.Glow = scene.GlowAttacking
	b.PutCard(missed, nil)
	b.Add(partyboard.Badge(ui.Within(missed.Rect, 32, missed.Rect.H-14, 100, 24), "Missed", ui.Danger))

	r := b.footPlace()
	place, _ := top.Next(broke.Missed)
	b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: ui.Danger, On: true})
	b.Text(ui.Within(r, 0, 14, r.W, 48), "Restart!", ui.Centered(partyboard.Title(34)))
	story := fmt.Sprintf("%s played %s (%s) while %s still held %s (%s).\n",
		b.Seats[broke.Player].Name, broke.Played.Name, label(top),
		b.Seats[broke.Holder].Name, broke.Missed.Name, label(place))
	story += "The same cards will be dealt again, so remember it."
	b.Text(ui.Within(r, 40, 64, r.W-80, 90), story, ui.Centered(b.Sized(scene.Style{Size: 17})))
	again := scene.Node{
		Rect: ui.Within(r, (r.W-280)/2, r.H-68, 280, 50), Label: "Shuffle and deal again", Primary: true,
	}
	b.Press(again, b.Guarded(b.restart))
}

// paintRestarts counts them, and lists the latest cards that were missed.
func (b *board) paintRestarts() {
	const row, shown = 40, 4
	breaks, r := b.game.Breaks, b.Aside()
	b.Panel(r)
	r = r.Inset(12)
	outlook := "A victory allows one at most."
	if len(breaks) == telepathy.MostRestarts {
		outlook = "Finish this deal for a victory."
	} else if len(breaks) > telepathy.MostRestarts {
		outlook = "Too many for a victory. Finish it!"
	}
	b.Text(ui.Within(r, 0, 0, r.W, 34), gamelog.Count(len(breaks), "restart"), ui.Centered(partyboard.Title(24)))
	if !b.game.Over() {
		b.Text(ui.Within(r, 0, 34, r.W, 22), outlook, ui.Centered(page.Note))
	}
	if len(breaks) > 0 {
		b.Text(ui.Within(r, 0, 68, r.W, 20), "Missed cards", page.Caption)
	}
	for i, broke := range slices.Backward(breaks) {
		if age := len(breaks) - 1 - i; age < shown {
			line := ui.Within(r, 0, 92+row*float32(age), r.W, row-4)
			n := boosternight.Card(scene.ID(fmt.Sprint("missed/", i)), line, broke.Missed, scene.Strip)
			n.Card.Note = n.Card.Face.Cost
			b.PutCard(n, nil)
		}
	}
}

func (b *board) headline() string {
	switch {
	case len(b.game.Breaks) == 0:
		return "Victory: one mind!"
	case b.game.Won():
		return "Victory!"
	}
	return "Complete, but no victory"
}

// paintResult lays the whole sequence out.
func (b *board) paintResult() {
	const across, width, height, gap, head = 10, 80, 96, 6, 40
	g := b.game
	b.Result(b.headline(), across*(width+gap)-gap, head+telepathy.Cards/across*(height+gap), func(r scene.Rect) {
		summary := fmt.Sprintf("All %d cards in order, with %s.", len(g.Pile), gamelog.Count(len(g.Breaks), "restart"))
		if !g.Won() {
			summary += " A victory takes one or none."
		}
		b.Text(ui.Within(r, 0, -4, r.W, 32), summary, ui.Centered(scene.Style{Size: 17}))
		for i, c := range g.Pile {
			cell := ui.Within(r, float32(i%across)*(width+gap), head+float32(i/across)*(height+gap), width, height)
			b.Add(boosternight.Card("", cell, c, scene.Tile))
		}
	})
}
