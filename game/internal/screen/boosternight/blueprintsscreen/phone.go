package blueprintsscreen

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

func (b *board) Phone(h *boosternight.Handset) {
	g, p := b.game, b.game.Players[h.Seat]
	asked := b.AsksPhone(h, g.Active) && b.builder == boosternight.Nobody
	move := func(step blueprints.Step, m blueprints.Move) func() {
		if !asked || g.Step != step {
			return nil
		}
		return func() { b.move(m) }
	}
	take := move(blueprints.Drawing, blueprints.Move{Action: blueprints.TakeDiscard})
	switch {
	case b.builder != boosternight.Nobody:
		h.Prompt = phone.Prompt{Title: b.Seats[b.builder].Name + " has built!", Detail: "The laptop shows the cards."}
		if b.builder == h.Seat {
			h.Ask("You have built!", g.Turns, 3)
			h.Main("Go on", b.goOn)
		}
	case g.Over():
		h.Prompt = phone.Prompt{Title: b.prompt()}
	case !asked:
	case g.Step == blueprints.Drawing:
		h.Ask("Draw a card", g.Turns, 0)
		h.Main("Draw from the deck", move(g.Step, blueprints.Move{Action: blueprints.DrawFromDeck}))
		if len(g.Discards) > 0 {
			h.Choice("Take "+packs.Top(g.Discards).Name, take)
		}
	case g.Step == blueprints.Discarding:
		h.Ask("Discard a card", g.Turns, 1)
		h.Prompt.Detail = "Touch one in your hand."
	default:
		h.Ask("Your hand is complete", g.Turns, 2)
		ready := p.Ready()
		h.Main("Build the "+string(ready[0]), move(g.Step, blueprints.Move{Action: blueprints.Build, Location: ready[0]}))
		for _, l := range ready[1:] {
			h.Choice("Build the "+string(l), move(g.Step, blueprints.Move{Action: blueprints.Build, Location: l}))
		}
		h.Choice("Keep the hand instead", move(g.Step, blueprints.Move{Action: blueprints.Decline}))
	}

	hand := phone.Row{Title: "Your hand"}
	for i, c := range p.Hand {
		held := h.Card(c, move(blueprints.Discarding, blueprints.Move{Action: blueprints.Discard, Card: i}))
		if c.Foil {
			held.Tags = []phone.Tag{boosternight.Tag("Foil: wild", ui.Gold)}
		}
		hand.Cards = append(hand.Cards, held)
	}
	h.Status = fmt.Sprintf("%d of 3 built", len(p.Built))
	if len(g.Discards) > 0 {
		top := packs.Top(g.Discards)
		h.Add(phone.Row{Cards: []phone.Card{h.Strip(top, "On top of the discards")}})
	}
	h.Add(hand)
	h.Add(phone.Row{Title: "Your plans", Lines: planLines(p)})
	b.AddNews(h)
}

// planLines say how near a player is to each location.
func planLines(p blueprints.Player) (lines []string) {
	for _, l := range blueprints.Locations {
		if p.Has(l) {
			lines = append(lines, string(l)+": built")
			continue
		}
		var have []string
		for _, part := range l.Parts(p.Hand) {
			have = append(have, part.As)
		}
		needs := strings.ToLower(plans[l].needs)
		lines = append(lines, fmt.Sprintf("%s, %s: %d of 5\n%s", l, needs, l.Progress(p.Hand), strings.Join(have, " · ")))
	}
	return lines
}
