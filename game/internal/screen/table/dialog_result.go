package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// result is the dialog at the end of a game.
type result struct {
	*painter
	*snapshot
	exits *exits
	ask   *asking

	putAside bool // to see the table
}

var fates = map[play.Cause]string{
	play.ByNoLife: "ran out of life", play.ByEmptyLibrary: "ran out of cards", play.ByConceding: "conceded",
	play.ByPoison: "was poisoned", play.ByEffect: "lost to a card's effect",
	play.ByCommanderDamage: "took 21 damage from one commander",
}

// paintResult lists the players from the winner down to the first who left.
func (rs *result) paintResult() {
	const rowHeight = 56
	seeTable := func() { rs.putAside = true }
	headline := rs.headline()
	r := rs.openDialog(headline.title, 640, float32(len(rs.names))*(rowHeight+gap)+84, seeTable)
	rs.Text(layout.TakeTop(&r, 22), headline.detail, ui.Centered(ui.Tinted(ui.Body, ui.Muted)))
	standing := func(seat play.Seat, fate string) {
		row, player := layout.TakeTop(&r, rowHeight), rs.view.Players[seat]
		rs.Add(scene.Node{Kind: scene.KindPanel, Rect: row, Tint: rs.colors[seat], On: !player.Lost})
		rs.Add(rs.emblem(seat, ui.Within(row, 14, 12, 32, 32)))
		rs.Text(ui.Within(row, 60, 0, 200, row.H), rs.names[seat], ui.Middled(bold(18)))
		rs.Text(ui.Within(row, 260, 0, row.W-276, row.H), fate, scene.Style{Size: 14, Align: scene.Right, Middle: true})
	}
	for seat, player := range rs.view.Players {
		if !player.Lost {
			standing(play.Seat(seat), fmt.Sprintf("still standing, on %d life", player.Life))
		}
	}
	for _, loss := range slices.Backward(rs.losses) {
		fate := fates[loss.Cause]
		if winner, _ := rs.game.Result(); winner != play.NoSeat && rs.sideOf(winner).Has(loss.Seat) {
			fate += ", but wins with the team"
		}
		standing(loss.Seat, fate)
	}
	rs.paintButtons(layout.TakeBottom(&r, 44),
		button{label: "Main menu", do: rs.ask.guarded(func() { rs.exits.leave(rs.env.Menu()) })},
		button{label: "See the table", do: seeTable},
		button{label: "Replay", do: rs.ask.guarded(rs.exits.watchAgain)},
		button{label: "Review", do: rs.ask.guarded(rs.exits.review)},
		headline.onward,
	)
}

func (rs *result) headline() headline {
	turns, table := gamelog.Count(rs.view.Turn.Number, "turn"), rs.game.Table()
	h := headline{title: rs.verdict(), detail: "after " + turns}
	h.onward = button{label: "Rematch", primary: true, do: rs.ask.guarded(rs.exits.startAfresh)}
	if !table.IsMatch() {
		return h
	}
	winner, _ := rs.game.Result()
	match := table.Scored(winner)
	if match.Decided() {
		h.title = fmt.Sprintf("%s wins the match %d–%d", rs.names[winner], match.Wins[winner], match.Wins[1-winner])
		h.detail = fmt.Sprintf("Game %d took %s", match.Played, turns)
		return h
	}
	if winner != play.NoSeat {
		h.title = fmt.Sprintf("%s wins game %d", rs.names[winner], match.Played)
	}
	h.detail = gamelog.Score([2]string(rs.names), match.Wins) + " in a best of three"
	h.onward.label, h.onward.do = "Next game", rs.ask.guarded(func() { rs.exits.leave(rs.env.NextGame(rs.game.Record())) })
	return h
}

// headline is what the result says at its top, and its main button.
type headline struct {
	title, detail string
	onward        button
}
