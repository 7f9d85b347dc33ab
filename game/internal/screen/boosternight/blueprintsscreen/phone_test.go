package blueprintsscreen

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
)

func TestAWholeGameIsPlayedOnPhones(t *testing.T) {
	p := boostertest.Begin[blueprints.Game](t, Game, 2, 2)
	phones := p.Scan(2)
	prompts := map[blueprints.Step]string{
		blueprints.Drawing: "Draw a card", blueprints.Discarding: "Discard a card", blueprints.Revealing: "complete",
	}
	for g := p.Saved(); !g.Over(); g = p.Saved() {
		held, hand, m := phones[g.Active], g.Players[g.Active].Hand, blueprints.Choose(g.View())
		held.AwaitPrompt(prompts[g.Step])
		p.ShowsOnly(g.Discards)
		p.PhoneShowsOnly(held, hand, g.Discards)
		switch m.Action {
		case blueprints.DrawFromDeck:
			held.Press("Draw")
		case blueprints.TakeDiscard:
			held.Press("Take")
		case blueprints.Discard:
			held.Pick(hand[m.Card].Name)
		case blueprints.Build:
			held.Press("Build the " + string(m.Location))
			held.Press("Go on")
		case blueprints.Decline:
			held.Press("Keep")
		}
	}
	phones[0].AwaitPrompt("wins")
}
