package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var fates = map[play.Cause]string{
	play.ByNoLife: "ran out of life", play.ByEmptyLibrary: "ran out of cards", play.ByConceding: "conceded",
}

func (t *Table) verdict() string {
	if winner, _ := t.game.Result(); winner != play.NoSeat {
		return t.names[winner] + " wins"
	}
	return "The game is a draw"
}

// paintResult lists the players from the winner down to the first who left.
func (t *Table) paintResult() {
	const rowHeight = 56
	review := func() { t.reviews = true }
	headline := t.headline()
	r := t.openDialog(headline.title, 520, float32(len(t.names))*(rowHeight+gap)+84, review)
	t.Text(takeTop(&r, 22), headline.detail, ui.Centered(ui.Tinted(ui.Body, ui.Muted)))
	standing := func(seat play.Seat, fate string) {
		row, player := takeTop(&r, rowHeight), t.view.Players[seat]
		t.Add(scene.Node{Kind: scene.KindPanel, Rect: row, Tint: t.colors[seat], On: !player.Lost})
		t.Add(t.emblem(seat, scene.Rect{X: row.X + 14, Y: row.Y + 12, W: 32, H: 32}))
		t.Text(scene.Rect{X: row.X + 60, Y: row.Y, W: 200, H: row.H}, t.names[seat], scene.Style{Size: 18, Font: scene.Bold, Middle: true})
		t.Text(scene.Rect{X: row.X + 260, Y: row.Y, W: row.W - 276, H: row.H}, fate, scene.Style{Size: 14, Align: scene.Right, Middle: true})
	}
	for seat, player := range t.view.Players {
		if !player.Lost {
			standing(play.Seat(seat), fmt.Sprintf("still standing, on %d life", player.Life))
		}
	}
	for _, loss := range slices.Backward(t.losses) {
		standing(loss.Seat, fates[loss.Cause])
	}
	t.paintButtons(takeBottom(&r, 44),
		button{label: "Main menu", do: t.guarded(func() { t.leave(t.env.Menu()) })},
		button{label: "See the table", do: review},
		button{label: "Replay", do: t.guarded(t.watchAgain)},
		headline.onward,
	)
}
