package table

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const zamriel = "Zamriel, Seraph of Steel"

// stageCommander is stage for a game of Commander. In a player, Z stands for Zamriel's name.
func stageCommander(t *testing.T, players ...string) *robot {
	t.Helper()
	yaml := "variant: commander\n" + playersYAML(players)
	path := filepath.Join(t.TempDir(), "position.yaml")
	check(t, os.WriteFile(path, []byte(strings.ReplaceAll(yaml, "Z", `"`+zamriel+`"`)), 0o600))
	position, err := scenario.Position(path)
	check(t, err)
	return sitAt(t, position, 1)
}

func TestACommanderIsDraggedOutForItsTax(t *testing.T) {
	r := stageCommander(t, "command: [{card: Z, casts: 1}], battlefield: [7 Plains], hand: [Plains]", "life: 40")
	r.expect("tax {2}")
	place := r.node(zamriel, card.Command.String()).Rect
	r.Drag(place.Center(), scene.Point{X: place.Center().X, Y: place.Y + 4}) // and so put back
	r.Settle()
	r.Drag(r.node(zamriel, card.Command.String()).Rect.Center(), r.table.Lane.Center())
	r.Settle()
	if !r.onTable(zamriel).Card.Commander {
		t.Error("it is not marked as a commander")
	}
	r.expect("tax {4}")
	r.expectTidy()
}

func TestCommanderDamageWarnsBeforeItKills(t *testing.T) {
	const ann = "battlefield: [{card: Z, commander: true, counters: {'+1/+1': %d}}], hand: [Plains]"
	stageCommander(t, fmt.Sprintf(ann, 1), "commander_damage: {Z: 10}").expect("Zamriel 10")
	stageCommander(t, fmt.Sprintf(ann, 1), "commander_damage: {Z: 14}").expect("Zamriel 14 of 21!")
	r := stageCommander(t, fmt.Sprintf(ann, 8), "commander_damage: {Z: 10}")
	r.expect("Zamriel 10 of 21!")
	r.press("button/All attack")
	r.expect("→ out")
	r.press("primary")
	r.expect("took 21 damage from one commander")
}

func TestACommanderThatDiesGoesHome(t *testing.T) {
	const ann = "battlefield: [{card: Z, commander: true}, 4 Mountain], hand: [Abrade, Shock, Plains]"
	r := stageCommander(t, ann, "life: 40")
	r.press(r.held("Shock").ID)
	r.pickNamed(zamriel, card.Battlefield)
	r.press(r.held("Abrade").ID)
	r.pickNamed(zamriel, card.Battlefield)
	r.press("primary")
	r.node(zamriel, card.Command.String())
	r.expectLogged("Ann's " + zamriel + " goes to the command zone.")
}

// oversized is some invented planes or schemes.
func oversized(t *testing.T, layout, typeLine string, texts ...string) (cards []*card.Card) {
	for i, text := range texts {
		name := fmt.Sprint("Oddity ", i)
		face := card.PrintedFace{Name: name, TypeLine: typeLine, Text: text}
		c := pool.Compile(&card.Printed{Name: name, Layout: layout, Faces: []card.PrintedFace{face}})
		if len(c.Gaps) > 0 {
			t.Fatal(c.Gaps)
		}
		cards = append(cards, c)
	}
	return cards
}

// variantTable seats two people and an AI with the box's decks, and invented planes and schemes.
func variantTable(t *testing.T, variant play.Variant) setup.Table {
	table, err := setup.ParseSeats("random:red,human:white,human:green")
	check(t, err)
	table.Variant, table.Seed, table.Undo = variant, 3, setup.UndoFree
	for seat := range table.Chairs {
		table.Chairs[seat].Help.Life = 8
	}
	switch variant {
	case play.Planechase:
		table.Command.Shared = oversized(t, "planar", "Plane — Dominaria",
			"Creatures get +1/+0.\nWhenever chaos ensues, draw a card.",
			"Creatures have haste.\nWhenever chaos ensues, target player loses 1 life.")
	case play.Archenemy:
		table.Command.Own[0] = oversized(t, "scheme", "Scheme", "When you set this scheme in motion, you gain 1 life.")
	case play.Commander, play.NoVariant:
		table, err = table.WithCommandZone(nil)
		check(t, err)
	}
	return table
}

func TestEachVariantIsPlayedUndoneResumedAndReplayedByPeopleWhoPassTheLaptop(t *testing.T) {
	for variant, logged := range map[play.Variant]string{
		play.Commander: "casts Nogi", play.Planechase: "rolls the planar die", play.Archenemy: "Oddity 0 in motion",
	} {
		t.Run(variant.String(), func(t *testing.T) {
			r := start(t, variantTable(t, variant))
			for steps := 0; steps < 40 || steps < 100 && r.table.status.Wait != session.Asking; steps++ {
				r.step()
			}
			moves := len(r.table.game.Record().Moves)
			check(t, r.table.game.Undo())
			resumed, lost, err := session.Resume(r.table.game.Record())
			if check(t, err); lost > 0 || len(resumed.Record().Moves) >= moves {
				t.Fatalf("%d of %d moves are left, and %d lost", len(resumed.Record().Moves), moves, lost)
			}
			r = sit(t, resumed)
			r.playOut()
			r.readEverything()
			var log strings.Builder
			for _, line := range r.table.log.logLines() {
				log.WriteString(line.Text)
			}
			if !strings.Contains(log.String(), logged) {
				t.Errorf("the log lacks %q", logged)
			}
			replay, err := session.Watch(r.table.game.Record())
			check(t, err)
			watcher := uitest.New(t, Watch(newEnv(t), replay, nil))
			for _, place := range replay.Turns {
				replay.Seek(place)
				watcher.Tick()
			}
			if replay.Seek(replay.End()); replay.Behind() || replay.Faulted() {
				t.Error("the replay does not reach the end")
			}
		})
	}
}

func TestEachTeammateHasAMainPhaseInTheTeamsTurn(t *testing.T) {
	table := variantTable(t, play.Archenemy)
	table.OpenHands = true
	r := start(t, table)
	var asked play.Seats
	for steps := 0; r.table.view.Turn.Number < 3 && steps < 50; steps++ {
		if d := r.table.ask.draft; r.table.view.Turn.Number == 2 && strings.HasSuffix(r.Scene().Prompt, "Your main phase") {
			r.expect("Turn 2: The team")
			asked |= d.Seat.Set()
		}
		if r.enabled("primary") {
			r.press("primary")
		} else {
			r.step()
		}
	}
	if asked != table.Team() {
		t.Errorf("seats %b had a main phase, want %b", asked, table.Team())
	}
}

func TestAPersonWhoHasPassedIsNotAskedAgainAfterEachPlayOfATeammate(t *testing.T) {
	table := variantTable(t, play.Archenemy)
	table.Chairs[2].Who = setup.Normal
	r := start(t, table)
	asked, mateCast := map[play.Turn]int{}, false
	for steps := 0; r.table.view.Turn.Number < 9 && r.table.status.Wait != session.Over && steps < 100; steps++ {
		turn := play.Turn{Number: r.table.view.Turn.Number, Step: r.table.view.Turn.Step}
		if r.Scene().Prompt == "Your main phase" {
			if asked[turn]++; asked[turn] > 1 {
				t.Fatalf("asked again in %+v", turn)
			}
			check(t, r.table.game.Answer(play.Answer{}))
			r.Settle()
		} else {
			r.step()
		}
	}
	for _, e := range r.table.game.Events(0) {
		mateCast = mateCast || e.Kind == play.SpellCast && e.Seat == 2
	}
	if !mateCast {
		t.Error("the teammate cast nothing")
	}
}

func TestThePlanarDieRollsWithOneClickAndIsFreeOnlyOnce(t *testing.T) {
	table := variantTable(t, play.Planechase)
	table.OpenHands = true
	r := start(t, table)
	for steps := 0; !r.enabled("button/Roll") && steps < 20; steps++ {
		r.press("primary")
	}
	r.expect("Roll free")
	r.pick(r.table.view.PlanarDie)
	if r.table.lastPlanarRoll() == "" || r.Shows("Roll free") {
		t.Errorf("it rolled %q, and the screen is %s", r.table.lastPlanarRoll(), r.Describe())
	}
}

func TestPoisonWarnsAsItNearsTen(t *testing.T) {
	for counters, want := range map[string]string{"six": "poison 6", "seven": "poison 7 of 10!"} {
		text := "Each opponent gets " + counters + " poison counters."
		clickInvention(t, "{W}", "Sorcery", text, "battlefield: [Plains]", "life: 20").Must(func(n *scene.Node) bool {
			return n.Label == want
		})
	}
}

func TestAFarCommanderIsAsWideAsOnesOwnAndGivesUpItsHeightToAFullSeat(t *testing.T) {
	const lands = "Plains, Island, Swamp, Mountain, Forest"
	const creatures = "Serra Angel, Grizzly Bears, Llanowar Elves, Fog Bank, Elvish Archdruid"
	for board, tall := range map[string]bool{"Plains, Serra Angel": true, lands + ", " + creatures: false} {
		ben := fmt.Sprintf("command: [Z], battlefield: [%s]", board)
		r := stageCommander(t, "hand: [Plains]", ben, "life: 40", "life: 40")
		place := r.node(zamriel, card.Command.String()).Rect
		if place.W != widestCommander || (place.H > place.W) != tall {
			t.Errorf("beside %s the commander lies at %v", board, place)
		}
		for _, n := range r.FindAll(func(n *scene.Node) bool { return n.Zone == card.Battlefield.String() }) {
			if layout.Overlap(n.Bounds(), place) > 0 {
				t.Errorf("the commander covers %s", n.Label)
			}
		}
		r.expectTidy()
	}
}
