package table

import (
	"fmt"
	"math/rand/v2"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// headline is what the result says at its top, and its main button.
type headline struct {
	title, detail string
	onward        button
}

func (t *Table) headline() headline {
	turns, table := gamelog.Count(t.view.Turn.Number, "turn"), t.game.Table()
	h := headline{t.verdict(), "after " + turns, button{label: "Rematch", primary: true, do: t.guarded(t.startAfresh)}}
	if !table.IsMatch() {
		return h
	}
	winner, _ := t.game.Result()
	match := table.Scored(winner)
	if match.Decided() {
		h.title = fmt.Sprintf("%s wins the match %d–%d", t.names[winner], match.Wins[winner], match.Wins[1-winner])
		h.detail = fmt.Sprintf("Game %d took %s", match.Played, turns)
		return h
	}
	if winner != play.NoSeat {
		h.title = fmt.Sprintf("%s wins game %d", t.names[winner], match.Played)
	}
	h.detail = gamelog.Score([2]string(t.names), match.Wins) + " in a best of three"
	h.onward.label, h.onward.do = "Next game", t.guarded(func() { t.leave(t.env.NextGame(t.game.Record())) })
	return h
}

func (t *Table) startAfresh() { t.redeal(t.game.Table().Afresh()) }

func (t *Table) redeal(table setup.Table) {
	table.Seed = rand.Uint64()
	t.leave(t.env.Table(table))
}

// publicList is a seat's decklist. In a match that is the list from before any sideboarding, which stays secret.
func (t *Table) publicList(seat play.Seat) (cards []*card.Card, note string) {
	if table := t.game.Table(); table.Match.Played > 0 {
		return table.Afresh().Chairs[seat].Resolve().Cards, "These are the lists from before any sideboarding."
	}
	return t.game.Decklist(seat), "Everyone may know every list, and the AI does."
}
