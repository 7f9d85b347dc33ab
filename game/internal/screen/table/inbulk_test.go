package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addInvented puts copies of an invented artifact onto a seat's battlefield.
func addInvented(t *testing.T, p *play.Position, seat play.Seat, copies int, name, text string) {
	t.Helper()
	c := pool.Compile(&card.Printed{Name: name, Layout: "normal", Faces: []card.PrintedFace{
		{Name: name, ManaCost: "{1}", TypeLine: "Artifact", Text: text},
	}})
	if len(c.Gaps) > 0 {
		t.Fatal(c.Gaps)
	}
	for range copies {
		ref := play.Ref(1000 + len(p.Cards))
		p.Cards = append(p.Cards, play.Placement{Ref: ref, Card: c, Owner: seat, Zone: card.Battlefield})
	}
}

// twentyTriggers has Ann play a land that sets off twenty of a seat's artifacts. She could respond to each.
func twentyTriggers(t *testing.T, seat play.Seat, people int, effect string) *robot {
	p := staged(t, "life: 30, hand: [Plains, Shock], battlefield: [Mountain]", "life: 30")
	addInvented(t, &p, seat, 20, "Bell", "Whenever a land enters, "+effect+".")
	r := sitAt(t, p, people)
	if people > 1 {
		r.press("primary")
	}
	r.press(r.held("Plains").ID)
	return r
}

func (r *robot) expectLives(want ...int) {
	r.t.Helper()
	for seat, life := range want {
		if got := r.table.view.Players[seat].Life; got != life || len(r.table.view.Stack) > 0 {
			r.t.Errorf("seat %d has %d life under %d on the stack at %q, want %d",
				seat, got, len(r.table.view.Stack), r.Scene().Prompt, life)
		}
	}
}

func TestTwentyThreatsResolveWithOneClick(t *testing.T) {
	for people := 1; people <= 2; people++ {
		r := twentyTriggers(t, 1, people, "target opponent loses 1 life")
		r.press("button/Resolve all 20")
		r.expectLives(10, 30)
	}
}

func TestTwentyOptionalTriggersTakeOneAnswer(t *testing.T) {
	r := twentyTriggers(t, 0, 1, "you may gain 1 life")
	r.press("button/Yes to all 20")
	r.expectLives(50, 30)
}

func TestTwentyTriggersTakeOneTarget(t *testing.T) {
	r := twentyTriggers(t, 0, 1, "target player loses 1 life")
	r.press("button/Same for all 20")
	r.pick(play.Seat(1).Ref())
	r.expectLives(30, 10)
}

// goRoundOnce has Ann make a token and throw it at Ben, at a table where she may undo.
func goRoundOnce(t *testing.T, ann string) *robot {
	p := staged(t, "hand: [Plains], "+ann, "life: 30")
	addInvented(t, &p, 0, 1, "Mould", "Pay 1 life: Create a 1/1 green Frog creature token.")
	addInvented(t, &p, 0, 1, "Sling", "Sacrifice a creature: Target player loses 2 life.")
	table := setup.Default()
	table.Chairs[0].Name, table.Chairs[1].Name = "Ann", "Ben"
	game, err := session.FromPosition(table, p)
	check(t, err)
	r := sit(t, game)
	r.pickNamed("Mould", card.Battlefield)
	r.press("primary")
	r.pickNamed("Sling", card.Battlefield)
	r.pick(play.Seat(1).Ref())
	if r.table.ask.draft.Playing() {
		r.pickNamed("Frog", card.Battlefield)
	}
	r.press("button/Repeat…")
	r.expect("Mould → Sling")
	return r
}

func TestALoopIsRepeatedWithEachNewTokenAndUndoneAtOnce(t *testing.T) {
	r := goRoundOnce(t, "battlefield: [Hill Giant]")
	r.press("button/+")
	r.press("primary")
	r.expectLives(13, 16)
	r.onTable("Hill Giant")
	r.press("button/Undo")
	r.expectLives(19, 28)
}

func TestALoopStopsShortOfItsPlayersLastLife(t *testing.T) {
	r := goRoundOnce(t, "life: 5")
	r.press("primary")
	r.expectLives(1, 22)
}

func TestACrowdedSeatHeapsItsLandsAndEachCanStillBeReached(t *testing.T) {
	var gates, creatures []string
	for _, c := range pool.Cards() {
		if strings.HasSuffix(c.Name, "Guildgate") {
			gates = append(gates, c.Name)
		} else if c.Is(card.Creatures) && c.Supertypes == 0 && c.Toughness > 0 && len(creatures) < 26 {
			creatures = append(creatures, fmt.Sprintf("%q", c.Name))
		}
	}
	board := "hand: [Plains], battlefield: [4 Forest, " + strings.Join(append(gates, creatures...), ", ") + "]"
	r := stage(t, board, board, board, board)
	r.expectTidy()
	for _, o := range r.table.view.Battlefield {
		if _, inSight := r.onScreen(o.Ref); !inSight && !is(o, card.Lands) {
			t.Errorf("%s's %s is out of sight", r.table.names[o.Owner], o.Card.Name)
		}
	}
	r.press(pileID(2, card.Battlefield) + "/more/untapped")
	for _, o := range r.table.view.Battlefield {
		if _, inSight := r.onScreen(o.Ref); o.Owner == 2 && !inSight {
			t.Errorf("%s is not on the tray's first page", o.Card.Name)
		}
	}
}
