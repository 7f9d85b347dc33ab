package blueprintsscreen

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

type party = boostertest.Party[blueprints.Game]

// step makes on screen the move that the AI would, and checks that only that person's cards and public ones show.
func step(p *party) {
	if p.Shows("Go on") {
		p.Choose("Go on")
		return
	}
	p.Lift()
	g := p.Saved()
	own := g.Players[g.Active]
	public := slices.Clone(g.Discards)
	for _, built := range own.Built {
		public = append(public, built.Cards...)
	}
	p.ShowsOnly(own.Hand, public)
	m := blueprints.Choose(g.View())
	p.Choose(map[blueprints.Action]scene.ID{
		blueprints.DrawFromDeck: "draw", blueprints.TakeDiscard: "take",
		blueprints.Discard: partyboard.Hand.ID(own.Hand, m.Card), blueprints.Build: scene.ID("build/" + m.Location),
	}[m.Action])
}

func TestAGameIsPlayedToItsEndAcrossARestart(t *testing.T) {
	for _, table := range []struct {
		seats, people int
		byKeys        bool
	}{{2, 1, true}, {6, 3, false}} {
		p := boostertest.Begin[blueprints.Game](t, Game, table.seats, table.people)
		p.ByKeys = table.byKeys
		for steps := 0; !p.Shows("Play again"); steps++ {
			if step(p); steps > 1000 {
				t.Fatalf("stuck at %q", p.Scene().Prompt)
			}
			if before := p.Saved(); steps == 2 {
				if p.Reopen(); !reflect.DeepEqual(p.Saved(), before) {
					t.Fatal("continuing changed the game")
				}
			}
		}
		if g := p.Saved(); !g.Over() || len(p.FindAll(uitest.Labelled("3 of 3 built"))) != 1 {
			t.Errorf("the result %q is of %+v", p.Scene().Prompt, g)
		}
	}
}

func TestALookOutOfTurnIsPrivateAndMakesNoMove(t *testing.T) {
	p := boostertest.Begin[blueprints.Game](t, Game, 2, 2)
	p.Lift()
	g := p.Saved()
	look := fmt.Sprint("look/", 1-g.Active)
	if p.Use(look); !p.Lift() {
		t.Fatal("no curtain came before the look")
	}
	p.ShowsOnly(g.Players[1-g.Active].Hand)
	p.Press('D')
	if p.Use(look); !p.Lift() || !reflect.DeepEqual(p.Saved(), g) {
		t.Error("the turn did not go on as it was, behind the curtain")
	}
}

func TestAStoredGameGoesOnAndItsPlansLeaveOutTheCardPointedAt(t *testing.T) {
	p := boostertest.Resume[blueprints.Game](t, Game)
	progress := func() (labels []string) {
		for _, n := range p.FindAll(func(n *scene.Node) bool { return len(n.Label) == 6 && n.Label[1:] == " of 5" }) {
			labels = append(labels, n.Label)
		}
		return labels
	}
	p.Hover(scene.Point{})
	if got := progress(); !slices.Equal(got, []string{"4 of 5", "5 of 5", "5 of 5"}) {
		t.Errorf("with six cards: %v", got)
	}
	if p.HoverNode(p.Must(uitest.Labelled("Doom Blade"))); !slices.Equal(progress(), []string{"4 of 5", "4 of 5", "5 of 5"}) {
		t.Errorf("without the black card: %v", progress())
	}
	p.Press('6')
	p.Settle()
	if p.Use("Keep the hand instead"); len(p.Saved().Players[0].Built) != 0 || !p.Shows("Doom Blade") {
		t.Errorf("after declining: %+v", p.Saved().Players[0])
	}
}

func TestATurnIsPlayedByDragging(t *testing.T) {
	p := boostertest.Begin[blueprints.Game](t, Game, 2, 2)
	p.Lift()
	hand, discards, seat := scene.Point{X: 500, Y: 600}, scene.Point{X: 250, Y: 300}, p.Saved().Active
	p.Carry("deck", hand)
	drawn := p.Saved().Players[seat].Hand
	if p.Carry(partyboard.Hand.ID(drawn, 0), hand); len(p.Saved().Players[seat].Hand) != 6 {
		t.Fatalf("after a draw and a card put back: %v", p.Saved().Players[seat].Hand)
	}
	if p.Carry(partyboard.Hand.ID(drawn, 0), discards); !slices.Equal(p.Saved().Discards, drawn[:1]) {
		t.Fatalf("the discards are %v", p.Saved().Discards)
	}
	p.Lift()
	if p.Carry(partyboard.Discards.ID(drawn, 0), hand); !slices.Contains(p.Saved().Players[1-seat].Hand, drawn[0]) {
		t.Error("the discard was not taken")
	}
}
