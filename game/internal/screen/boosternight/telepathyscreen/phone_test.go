package telepathyscreen

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
)

func TestPeopleOnPhonesPlayEveryCardInOrder(t *testing.T) {
	p := boostertest.Begin[telepathy.Game](t, Game, 3, 3)
	phones := p.Scan(3)
	for _, held := range phones {
		held.Tick = func() { p.Wait(bounceTime) } // while its clock runs, the table does not settle
	}
	phones[1].Press("Start")
	for g := p.Saved(); !g.Over(); g = p.Saved() {
		seat := inOrder(g)[0]
		phones[seat].Read()
		p.ShowsOnly(g.Pile)
		p.PhoneShowsOnly(phones[seat], g.Hand(seat))
		if phones[seat].Press("Play"); p.Saved().Broken {
			t.Fatalf("seat %d did not play its first card", seat)
		}
	}
	phones[0].AwaitPrompt("Victory")
}
