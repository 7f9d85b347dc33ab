package weddingscreen

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/wedding"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
)

func (b *board) Phone(h *boosternight.Handset) {
	g, p := b.game, b.game.Players[h.Seat]
	asked := !g.Over() && b.AsksPhone(h, g.Active())
	move := func(action wedding.Action, card int) func() {
		if !asked || g.Discarding != (action == wedding.Discard) {
			return nil
		}
		return func() { b.move(wedding.Move{Action: action, Card: card}) }
	}
	switch {
	case b.judged:
		h.Prompt.Title = b.verdict()
	case g.Over():
		h.Prompt.Title, h.Prompt.Detail = "Time for the pitches", "They are made at the laptop."
	case asked && g.Discarding:
		h.Ask("Discard a card", g.Turns, 1)
		h.Prompt.Detail = "Touch one in your hand."
	case asked:
		h.Ask("Draw, or take discards", g.Turns, 0)
		h.Prompt.Detail = "Touch a discard to take it, with all that come after it."
		h.Main("Draw from the deck", move(wedding.DrawFromDeck, 0))
	}

	bill := p.Bill()
	h.Status = fmt.Sprintf("%s\n%s left", points(bill.Total()), gamelog.Count(g.TurnsLeft(h.Seat), "turn"))
	hand, discards := phone.Row{Title: "Your hand"}, phone.Row{Title: "Discards, oldest first"}
	for i, c := range p.Hand {
		hand.Cards = append(hand.Cards, h.Card(c, move(wedding.Discard, i), pointsTag(bill[i].Points())))
	}
	for i, c := range g.Discards {
		gain := b.scoreWith(h.Seat, i, i+1) - bill.Total()
		discards.Cards = append(discards.Cards, h.Card(c, move(wedding.TakeDiscards, i), pointsTag(gain)))
	}
	theme := h.Strip(p.Theme, "Your theme: "+wants(p.Theme))
	h.Add(phone.Row{Cards: []phone.Card{theme}})
	if asked && !g.Discarding {
		hand, discards = discards, hand
	}
	h.Add(hand)
	h.Add(discards)
	b.AddNews(h)
}

func pointsTag(n int) phone.Tag { return boosternight.Tag(signed(n), tintOf(n)) }
