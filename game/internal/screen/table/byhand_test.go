package table

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/handtools"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// sitWithOddment seats Ann, who may undo, with a free card that no grammar will read.
func sitWithOddment(t *testing.T, zone card.Zone, typeLine, text string) *robot {
	t.Helper()
	return sitUnder(t, setup.UndoFree, zone, typeLine, text)
}

func sitUnder(t *testing.T, undo setup.UndoRule, zone card.Zone, typeLine, text string) *robot {
	t.Helper()
	face := card.PrintedFace{Name: invention, ManaCost: "{0}", TypeLine: typeLine, Text: text}
	c := pool.Compile(&card.Printed{Name: invention, Layout: "normal", Faces: []card.PrintedFace{face}})
	position := staged(t, "hand: [Plains], battlefield: [Grizzly Bears], graveyard: [Blaze]", "battlefield: [Hill Giant]")
	position.Cards = append(position.Cards, play.Placement{Ref: 1000, Card: c, Zone: zone})
	table := setup.Default()
	table.Chairs[0].Name, table.Chairs[1].Name, table.Undo = "Ann", "Ben", undo
	game, err := session.FromPosition(table, position)
	check(t, err)
	return sit(t, game)
}

func TestALineIsCarriedOutByTheAnswersThatItSuggestsAndUndoneInOneStep(t *testing.T) {
	r := sitWithOddment(t, card.Hand, "Sorcery", "Target wobbly creature gets +4/-1 until your next turn.")
	r.press(r.held(invention).ID)
	r.expect("By hand: Oddment")
	r.press("tool/power/toughness")
	r.pickNamed("Grizzly Bears", card.Battlefield)
	for range 5 {
		r.press("primary")
	}
	r.expectLogged("By hand for Oddment, Ann uses power/toughness (+4/-1, until your next turn) on Grizzly Bears.")
	size := func() string { return r.node("Grizzly Bears", "battlefield").Card.Stats }
	used := size()
	r.press("button/Undo")
	r.expect("By hand: Oddment")
	undone := size()
	r.press("button/Redo")
	if got := []string{used, undone, size()}; !slices.Equal(got, []string{"6/1", "2/2", "6/1"}) {
		t.Errorf("got %v", got)
	}
	r.press("primary")
	r.expect("Your main phase")
}

func TestALookAtAHandIsLoggedAndStandsWhereRevealsDo(t *testing.T) {
	r := sitUnder(t, setup.UndoUntilSeen, card.Hand, "Sorcery", "Look at target wobbler's hand.")
	r.press(r.held(invention).ID)
	r.press("tool/look at hand")
	r.press("seat/1/choose")
	r.expectLogged("By hand for Oddment, Ann looks at Ben's hand.")
	if r.enabled("button/Undo") {
		t.Error("it can be undone")
	}
}

func TestAToolIsFoundByTypingAndCanBeCancelled(t *testing.T) {
	r := sitWithOddment(t, card.Battlefield, "Enchantment", "The moon wobbles.")
	r.pickNamed(invention, card.Battlefield)
	r.pressWay(play.Play{Action: play.UseByHand, Object: 1000})
	r.press("button/All tools")
	for _, word := range r.table.ask.draft.Words[1:] {
		r.Must(uitest.WithID("palette/" + scene.ID(word)))
	}
	r.Type("exi")
	r.press("primary")
	r.expect("What is exiled?")
	r.Press(ui.Escape)
	r.Settle()
	r.press("button/All tools")
	r.press("palette/exile")
	r.pickNamed("Hill Giant", card.Battlefield) // which the graveyard's cards do not cover
	r.press("primary")
	r.expectLogged("Ben's Hill Giant is exiled.")
}

func TestTheCloseUpMarksTheLinesAndReportsAReading(t *testing.T) {
	r := sitWithOddment(t, card.Hand, "Artifact", "Flash\nWhen this artifact enters, wobble the moon.")
	home := t.TempDir()
	r.table.env.Games = savedir.Open(home)
	held := r.held(invention)
	if want := "Flash\n" + cardface.HandMark + " When this"; !strings.HasPrefix(held.Card.Face.Text, want) {
		t.Errorf("the card says %q", held.Card.Face.Text)
	}
	r.Hover(held.Rect.Center())
	r.press("button/How we read it")
	r.press("button/This is wrong: write a report")
	files, _ := filepath.Glob(filepath.Join(home, "reports", "*.txt"))
	if len(files) != 1 {
		t.Fatalf("got %v", files)
	}
	report, err := os.ReadFile(files[0])
	if err != nil || !strings.Contains(string(report), "Whenever this enters: stop") || !strings.Contains(string(report), "[by hand] When") {
		t.Errorf("got %s, %v", report, err)
	}
}

func TestAGuessIsAChoiceWhoseEveryWordTheLineHas(t *testing.T) {
	words := []play.Word{"flying", "becomes red", "hand", "hand, revealed", "+1/+1"}
	for line, want := range map[string]play.Word{
		"Each land you control becomes that type.": "flying",
		"Wobblers become red.":                     "becomes red",
		"Put it into your hand.":                   "hand",
		"Then reveal it, and put it in your hand.": "hand, revealed",
		"Put a +1/+1 counter on a wobbler.":        "+1/+1",
	} {
		if got := handtools.LikelyWord(line, words, false); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestAPhoneHasTheMenuAndEveryTool(t *testing.T) {
	p := sitWithOddment(t, card.Battlefield, "Enchantment", "The moon wobbles.").withPhones(0)
	ann := p.phones[0]
	ann.AwaitPrompt("main phase")
	ann.Touch(ann.Card(invention).Zoom)
	ann.Touch(ann.Page.Sheet.Buttons[0].Control)
	ann.AwaitPrompt("By hand")
	ann.Press("All tools")
	ann.Press("Lose life")
	ann.Press("Ben")
	ann.Press("3")
	ann.Await("the loss", func() bool { return p.table.view.Players[1].Life == 17 })
}

func TestRandomUseOfTheToolsLeavesTheTablePlayable(t *testing.T) {
	r := sitWithOddment(t, card.Battlefield, "Enchantment", "Wobblers draw a card, get +1/+1, or create a token.")
	r.table.env.Games = savedir.Open(t.TempDir())
	m, used := uitest.NewMonkey(r.Driver, 1), 0
	m.Keys = []ui.Key{'B', 'T', 'T', 'H', 'W', 'O', ui.Escape, ui.Space, 'Z' | ui.Ctrl, 'Y' | ui.Ctrl}
	m.Fancy = uitest.Sparing("Settings", "Save as", "Open a file", "Main menu", "Restart", "Concede", "Done")
	for i := 0; i < 1500 && r.table.status.Wait != session.Over; i++ {
		if d := r.table.ask.draft; d != nil && len(d.ByHand()) > 0 {
			r.table.ask.begin(play.Play{Action: play.UseByHand, Object: d.ByHand()[0]}, 0)
			r.Settle()
		}
		gesture := m.Play
		if r.table.dialog != nil { // keys could reach the buttons that leave
			gesture = m.Click
		}
		if g := gesture(); r.Screen != ui.Screen(r.table) {
			t.Fatalf("after %s the table gave way: %s", g.Account, r.Describe())
		}
		if r.table.view.Decision.Tool != "" {
			used++
		}
	}
	if r.readEverything(); used < 50 {
		t.Errorf("only %d gestures were made within a tool", used)
	}
}

func TestACloseUpNeverCoversALongPrompt(t *testing.T) {
	for _, length := range []int{1, 4, 7, 10} {
		r := sitWithOddment(t, card.Hand, "Sorcery", strings.Repeat("Draw, discard and destroy a wobbly thing. ", length))
		r.press(r.held(invention).ID)
		r.expect("By hand: Oddment")
		expectClear := func() {
			t.Helper()
			zoom, shown := r.Find(uitest.WithID("close-up"))
			if prompt := r.Must(uitest.WithID("prompt")); shown && layout.Overlap(zoom.Rect, prompt.Rect) > 0 {
				t.Errorf("with %d sentences, the close-up at %v covers the prompt at %v", length, zoom.Rect, prompt.Rect)
			}
		}
		expectClear()
		r.HoverNode(r.node("Hill Giant", "battlefield"))
		r.Must(uitest.WithID("close-up"))
		expectClear()
	}
}
