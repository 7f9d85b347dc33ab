package weddingscreen

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/wedding"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// step makes on screen the move that the AI would, and checks that only that person's cards and public ones show.
func step(p *boostertest.Party[wedding.Game]) {
	p.Lift()
	g := p.Saved()
	own := g.Players[g.Active()]
	p.ShowsOnly(own.Hand, g.Discards, []packs.Card{own.Theme})
	switch m := wedding.Choose(g.View()); m.Action {
	case wedding.DrawFromDeck:
		p.Choose("draw")
	case wedding.TakeDiscards:
		p.Choose(partyboard.Discards.ID(g.Discards, m.Card))
	case wedding.Discard:
		p.Choose(partyboard.Hand.ID(own.Hand, m.Card))
	}
}

func TestAGameIsPlayedToItsEndAcrossARestart(t *testing.T) {
	for _, table := range []struct {
		seats, people int
		byKeys        bool
	}{{2, 1, true}, {6, 3, false}} {
		p := boostertest.Begin[wedding.Game](t, Game, table.seats, table.people)
		p.ByKeys = table.byKeys
		for steps := range 2 * wedding.Rounds * table.people {
			if step(p); steps == 2 {
				before := p.Saved()
				if p.Reopen(); !reflect.DeepEqual(p.Saved(), before) {
					t.Fatal("continuing changed the game")
				}
			}
		}
		g := p.Saved()
		p.Choose("Next wedding")
		p.Reopen() // the pitches begin again
		for seat, player := range g.Players {
			if !p.Shows(player.Theme.Name) || !p.Shows(points(player.Bill().Total())) {
				t.Errorf("seat %d's wedding is not on show", seat)
			}
			p.Choose(p.Must(uitest.Primary).ID)
		}
		if hired := p.FindAll(uitest.Labelled("Hired")); !p.Shows("Play again") || len(hired) != len(g.Winners()) {
			t.Errorf("%q hires %d of %v", p.Scene().Prompt, len(hired), g.Winners())
		}
		if !p.Closed() {
			t.Error("the game can be continued after its verdict")
		}
	}
}

func TestAStoredGameGoesOnToASharedWin(t *testing.T) {
	p := boostertest.Resume[wedding.Game](t, Game)
	if p.HoverNode(p.Must(uitest.Labelled("Serra Angel"))); !p.Shows("Take Serra Angel and 2 more: +1 to your score, before you discard.") {
		t.Error("the price of digging is not told")
	}
	p.Use("Serra Angel", "Gravewaker", "Next wedding", "Hear the verdict")
	hand := p.Saved().Players[0].Hand
	hasPlains := slices.ContainsFunc(hand, func(c packs.Card) bool { return c.Name == "Plains" })
	if !hasPlains || !strings.HasSuffix(p.Scene().Prompt, "Sam and Bramble share the win!") {
		t.Errorf("%q with %v", p.Scene().Prompt, hand)
	}
}

func TestCardsAreDraggedBetweenThePilesAndTheHand(t *testing.T) {
	p := boostertest.Resume[wedding.Game](t, Game)
	hand, discards, before := scene.Point{X: 600, Y: 560}, scene.Point{X: 900, Y: 290}, p.Saved()
	angel := p.Must(uitest.Labelled("Serra Angel")).ID
	if p.Carry(angel, discards); !reflect.DeepEqual(p.Saved(), before) {
		t.Fatal("a card that was put back was taken")
	}
	if p.Carry(angel, hand); len(p.Saved().Discards) != len(before.Discards)-3 {
		t.Fatalf("%v are left", p.Saved().Discards)
	}
	if p.Carry(p.Must(uitest.Labelled("Gravewaker")).ID, discards); packs.Top(p.Saved().Discards).Name != "Gravewaker" {
		t.Errorf("the discards are %v", p.Saved().Discards)
	}
}
