package weddingscreen

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/wedding"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
)

func TestPhonesTheCurtainAndTheAIShareAGame(t *testing.T) {
	p := boostertest.Begin[wedding.Game](t, Game, 4, 3)
	phones := p.Scan(2)
	for g := p.Saved(); !g.Over(); g = p.Saved() {
		seat := g.Active()
		if seat >= len(phones) {
			step(p)
			continue
		}
		held, own, m := phones[seat], g.Players[seat], wedding.Choose(g.View())
		held.AwaitPrompt(map[bool]string{false: "Draw", true: "Discard a card"}[g.Discarding])
		p.ShowsOnly(g.Discards)
		p.PhoneShowsOnly(held, own.Hand, g.Discards, []packs.Card{own.Theme})
		switch m.Action {
		case wedding.DrawFromDeck:
			held.Press("Draw")
		case wedding.TakeDiscards:
			held.Pick(g.Discards[m.Card].Name)
		case wedding.Discard:
			held.Pick(own.Hand[m.Card].Name)
		}
	}
	phones[0].AwaitPrompt("pitches")
}
