package telepathyscreen

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

type party = boostertest.Party[telepathy.Game]

// inOrder lists the seats that have cards, by whose next comes first.
func inOrder(g *telepathy.Game) (seats []int) {
	for seat, p := range g.Players {
		if len(p.Hand) > 0 {
			seats = append(seats, seat)
		}
	}
	next := func(seat int) telepathy.Place {
		place, _ := g.Top().Next(g.Hand(seat)[0])
		return place
	}
	slices.SortStableFunc(seats, func(a, b int) int { return next(a).Compare(next(b)) })
	return seats
}

// start does not let the screen settle, since time then runs on.
func start(p *party) {
	if p.ByKeys {
		p.Press(ui.Space)
	} else {
		p.ClickLabel("Start (Space)")
	}
}

func play(p *party, seat int) {
	if p.Wait(bounceTime); p.ByKeys {
		p.Press(keys[seat])
	} else {
		p.ClickNode(p.Must(func(n *scene.Node) bool { return n.ID == scene.ID(fmt.Sprint("play/", seat)) }))
	}
}

func TestPeopleBreakTheSequenceQuitContinueAndWin(t *testing.T) {
	for people, byKeys := range map[int]bool{2: false, 4: true} {
		p := boostertest.Begin[telepathy.Game](t, Game, people, people)
		p.ByKeys = byKeys
		start(p)
		for range telepathy.Cards {
			if g := p.Saved(); !g.Broken {
				play(p, slices.Max(inOrder(g)))
			}
		}
		p.Reopen()
		g := p.Saved()
		missed := []packs.Card{g.Breaks[0].Missed}
		if p.ShowsOnly(g.Pile, missed); !p.Shows(missed[0].Name) || !p.Shows("1 restart") {
			t.Fatalf("%q does not reveal %v", p.Scene().Prompt, missed)
		}
		p.Use("Shuffle and deal again")
		start(p)
		for range telepathy.Cards - 1 {
			g = p.Saved()
			p.ShowsOnly(g.Pile, missed)
			play(p, inOrder(g)[0])
		}
		if p.Settle(); p.Scene().Prompt != "Victory!" {
			t.Errorf("it ended with %q", p.Scene().Prompt)
		}
	}
}

func TestALookPausesTheAIAndShowsOneSortedHand(t *testing.T) {
	p := boostertest.Begin[telepathy.Game](t, Game, 4, 2)
	g := p.Saved()
	start(p)
	if p.Use("look/1"); !p.Lift() {
		t.Fatal("no curtain came before the look")
	}
	for range 200 {
		p.Wait(time.Second)
	}
	p.Press('Q', 'P')
	var shown []string
	for _, n := range p.FindAll(func(n *scene.Node) bool { return n.Zone == "hand" }) {
		shown = append(shown, n.Label)
	}
	if !slices.EqualFunc(shown, g.Hand(1), func(name string, c packs.Card) bool { return name == c.Name }) {
		t.Errorf("it shows %v of %v", shown, g.Hand(1))
	}
	p.ShowsOnly(g.Pile, g.Hand(1))
	p.Use("Hide my hand")
	if p.ShowsOnly(g.Pile); !reflect.DeepEqual(p.Saved(), g) {
		t.Error("a card was played during the look")
	}
}

func TestAPersonWhoKeepsTimeFinishesAStoredGameWithTheAI(t *testing.T) {
	p := boostertest.Resume[telepathy.Game](t, Game)
	if !p.Shows("1 restart") {
		t.Fatal("the restart was forgotten")
	}
	p.ByKeys = true
	start(p)
	for ticks := 0; !p.Shows("Play again"); ticks++ {
		if g := p.Saved(); ticks > 2000 || g.Broken {
			t.Fatalf("%q after %v", p.Scene().Prompt, g.Pile)
		} else if inOrder(g)[0] == 0 {
			p.Press('Q')
		}
		p.Wait(longestTick)
	}
	if p.Scene().Prompt != "Victory!" {
		t.Errorf("it ended with %q", p.Scene().Prompt)
	}
}

func TestADoublePressPlaysOneCard(t *testing.T) {
	p := boostertest.Begin[telepathy.Game](t, Game, 2, 2)
	key := keys[inOrder(p.Saved())[0]]
	if p.Press(key, ui.Space, key, key); len(p.Saved().Pile) != 2 {
		t.Errorf("the pile is %v", p.Saved().Pile)
	}
}

func TestAdviceIsOnShowUntilTheClockStarts(t *testing.T) {
	p := boostertest.Begin[telepathy.Game](t, Game, 2, 1)
	if !p.Shows("When to play") {
		t.Error("there is none")
	}
	if p.Press(ui.Space); p.Shows("When to play") {
		t.Error("it lies where the pile grows")
	}
}

func TestAPeekShowsOnePersonsNextCardsForAMoment(t *testing.T) {
	p := boostertest.Begin[telepathy.Game](t, Game, 2, 2)
	spot := func(seat int) string { return p.Must(uitest.WithID(scene.ID(fmt.Sprint("spot/", seat)))).Label }
	g, covered := p.Saved(), spot(1)
	next, _ := g.Top().Next(g.Hand(1)[0])
	start(p)
	if p.Press(peekKeys[1]); !strings.HasPrefix(spot(1), label(next)) || spot(0) != covered || !p.Shows("Pause (Space)") {
		t.Errorf("the spots say %q and %q", spot(0), spot(1))
	}
	if p.Wait(peekTime); spot(1) != covered {
		t.Errorf("the spot still says %q", spot(1))
	}
}
