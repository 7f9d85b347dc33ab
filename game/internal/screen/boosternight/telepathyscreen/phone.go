package telepathyscreen

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// Phone asks one question for as long as the clock runs, so that a play counts even if another has just been made.
func (b *board) Phone(h *boosternight.Handset) {
	g := b.game
	hand, next := phone.Row{Title: "Your hand, in order"}, ""
	for i, c := range g.Hand(h.Seat) {
		place, _ := g.Top().Next(c)
		if i == 0 {
			next = label(place)
		}
		hand.Cards = append(hand.Cards, h.Card(c, nil, boosternight.Tag(label(place), ui.Track)))
	}
	h.Add(hand)
	h.Status = fmt.Sprintf("On the pile: %s\nCard %d of %d", label(g.Top()), len(g.Pile), telepathy.Cards)
	switch {
	case g.Over():
		h.Prompt.Title = b.headline()
	case g.Broken:
		h.Ask("The sequence is broken", len(g.Breaks), 2)
		h.Prompt.Detail = b.Seats[b.lastBreak().Holder].Name + " still held " + b.lastBreak().Missed.Name + "."
		h.Main("Shuffle and deal again", b.restart)
	case b.looker != boosternight.Nobody:
		h.Prompt.Title = "Waiting for " + b.Seats[b.looker].Name
	case !b.running:
		h.Ask("Is everyone ready?", len(g.Breaks), 0)
		h.Main("Start", b.toggle)
	case next == "":
		h.Prompt.Title, h.Prompt.Detail = "All your cards are played", "It is up to the others now."
	default:
		h.Ask("The pile is at "+label(g.Top()), len(g.Breaks), 1)
		h.Prompt.Detail = "No talking! Play when you feel that your card is next."
		h.Choice("Pause", b.toggle)
		h.Main("Play "+next, func() { b.play(h.Seat) })
	}
}
