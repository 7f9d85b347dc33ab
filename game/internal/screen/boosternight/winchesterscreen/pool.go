package winchesterscreen

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/builder"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/decksheet"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// columns sort a pool: one for each colour, and the last for all else.
var columns = [...]struct{ symbol, heading string }{
	{"{W}", "White"}, {"{U}", "Blue"}, {"{B}", "Black"}, {"{R}", "Red"}, {"{G}", "Green"}, {"{C}", "Other"},
}

func byColor(drafted []packs.Card) (sorted [len(columns)][]packs.Card) {
	byCost := func(a, b packs.Card) int { return decksheet.ByCost(a.Card, b.Card) }
	for _, c := range slices.SortedStableFunc(slices.Values(drafted), byCost) {
		column := mana.Colorless
		if c.Colors.Len() == 1 {
			column = c.Colors.First()
		}
		sorted[column] = append(sorted[column], c)
	}
	return sorted
}

// paintPool shows all that a player has drafted, which is no secret.
func (b *board) paintPool(r scene.Rect, seat int) {
	const heading, tallest = 30, 40
	b.Scene.Prompt = b.Seats[seat].Name + "'s cards"
	b.Panel(r)
	for i, cards := range byColor(b.event.Pools[seat]) {
		column := ui.Column(r.Inset(10), i, len(columns), 6)
		b.Text(ui.Within(column, 0, 0, column.W, heading-6), columns[i].symbol+" "+columns[i].heading, ui.Centered(ui.Strong))
		pitch := min((column.H-heading)/float32(max(len(cards), 1)), tallest)
		for j, c := range cards {
			at := ui.Within(column, 0, heading+float32(j)*pitch, column.W, max(pitch-2, 22))
			n := boosternight.Card(scene.ID(fmt.Sprintf("pool/%d/%d/%d", seat, i, j)), at, c, scene.Strip)
			n.Zone, n.Seat = "pool", seat
			if at.H > 30 {
				n.Card.Note = n.Card.Face.Cost
			}
			b.PutCard(n, nil)
		}
	}
}

// paintBuilding leads each person to the deck builder, and then to the match.
func (b *board) paintBuilding(r scene.Rect) {
	const row = 92
	e, next := b.event, slices.Index(b.event.Ready[:], false)
	for seat, player := range b.Seats {
		at, status := ui.Within(r, 0, float32(seat)*row, r.W, 26), " has a deck to build"
		button := scene.Node{
			ID: scene.ID(fmt.Sprint("build/", seat)), Rect: ui.Within(at, 0, 30, r.W, 42), Label: "Build the deck",
			Primary: seat == next,
		}
		if e.Ready[seat] {
			status, button.Label = " is ready", "Change the deck"
		}
		b.Add(boosternight.Emblem(ui.Within(at, 0, 3, 20, 20), seat))
		b.Line(ui.Within(at, 28, 0, r.W-28, at.H), player.Name+status, ui.Middled(ui.Body))
		if b.OnPhone(seat) {
			b.Text(button.Rect, "It is built on their phone.", ui.Middled(ui.Small))
		} else if player.IsPerson() {
			b.Press(button, b.Guarded(func() { b.building = seat }))
		}
	}
	b.Scene.Prompt = "Both decks are ready"
	if next >= 0 {
		b.Scene.Prompt = "The draft is over. " + b.Seats[next].Name + ", build your deck"
	}
	start := scene.Node{
		Rect: ui.Within(r, 0, r.H-52, r.W, 52), Label: "Start the match", Primary: next < 0, Disabled: next >= 0,
		Style: ui.Bold(18),
	}
	b.Press(start, b.Guarded(b.startMatch))
}

func (b *board) builder(seat int) ui.Screen {
	e, suggested := b.event, b.drafter.Build(b.event.Pools[seat])
	b.building = boosternight.Nobody
	if len(e.Decks[seat]) == 0 {
		e.SetDeck(seat, suggested)
	}
	leave := func() ui.Screen {
		b.Conceal()
		b.Moved(sound.Draw)
		return b.Table
	}
	return builder.Pool{
		Title: b.Seats[seat].Name + "'s deck", Deck: e.Deck(seat), Suggested: suggested, Back: leave,
		Changed: func(deck decks.Deck) string {
			e.SetDeck(seat, deck)
			b.Save()
			return b.Trouble()
		},
		Done: func() ui.Screen {
			e.Ready[seat] = true
			return leave()
		},
	}.Open(b.Env)
}

// startMatch deals the first game, under the table rules that were last set up.
func (b *board) startMatch() {
	e, prefs := b.event, b.Env.Settings.Get()
	table := setup.Table{
		BestOfThree: true, OrderedBlockers: prefs.LastTable.OrderedBlockers, Undo: prefs.LastTable.Undo,
		Seed: e.MatchID(),
	}
	for seat, player := range b.Seats {
		table.Chairs = append(table.Chairs, setup.Chair{Name: player.Name, Who: player.Who}.With(e.Deck(seat)))
	}
	b.Next, e.Playing = b.Env.Table(prefs.Helped(table)), true
	b.Save()
}
