package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// news lists what the note over the prompt says was done to the viewer.
func (r *robot) news() (lines []string) {
	panel, shown := r.Find(uitest.WithID("recap"))
	if !shown {
		return nil
	}
	for _, n := range r.FindAll(uitest.OfKind(scene.KindText)) {
		if panel.Rect.Contains(n.Rect.Center()) {
			lines = append(lines, n.Label)
		}
	}
	return lines
}

func (r *robot) expectNews(want ...string) {
	r.t.Helper()
	for _, line := range want {
		if !slices.Contains(r.news(), line) {
			r.t.Fatalf("the news is %q, want %q", r.news(), line)
		}
	}
}

func TestABoltInResponseStaysInViewUntilTheNextTurnIsUnderWay(t *testing.T) {
	position := staged(t, "battlefield: [2 Plains, Kor Duelist, Trusty Machete], library: [5 Plains]",
		"battlefield: [Mountain], hand: [Lightning Bolt], library: [5 Hill Giant]")
	r := sitAgainst(t, position, 1, setup.Normal)
	turn := r.table.view.Turn.Number
	r.drag(r.onTable("Trusty Machete"), r.onTable("Kor Duelist"))
	if r.table.view.Turn.Number != turn+2 {
		t.Fatalf("the game stopped at %q", r.Scene().Prompt)
	}
	r.expectNews("Since your last turn", "Ben casts Lightning Bolt, targeting Kor Duelist.", "Ann's Kor Duelist dies.")
	if r.click(r.held("Plains")); r.news() != nil {
		t.Errorf("the news is still %q", r.news())
	}
}

func TestOnesOwnDoingsAreNoNews(t *testing.T) {
	r := duel(t)
	if r.drag(r.held("Lightning Bolt"), r.onTable("Llanowar Elves")); r.news() != nil {
		t.Errorf("the news is %q", r.news())
	}
}

func TestARoundOfFiveSeatsIsRereadWithOneKey(t *testing.T) {
	r := deal(t, "human:green,normal:white,normal:black,normal:red,normal:blue", 3)
	r.mind = ai.New(ai.Normal, ai.Options{})
	for turn := r.table.view.Turn; turn.Number < 25 || turn.Active != 0; turn = r.table.view.Turn {
		r.step()
	}
	newest := r.table.log.logLines()[len(r.table.log.logLines())-1].Text
	r.HoverNode(r.Must(uitest.WithID("log")))
	if r.Scroll(3); r.table.log.back == 0 {
		t.Error("the wheel does not scroll the log")
	}
	r.Press('L')
	turns := r.FindAll(func(n *scene.Node) bool { return strings.HasPrefix(n.Label, "Turn ") })
	if len(turns) != play.MaxSeats+1 || !r.Shows(newest) || r.Shows("Read on") {
		t.Errorf("the page has %d turns: %s", len(turns), r.Describe())
	}
}

func TestTheSharedPromptSaysWhoAttacksWhomAndCanBeDeclined(t *testing.T) {
	r := sitAt(t, staged(t, "battlefield: [Hill Giant]", "battlefield: [Mountain], hand: [Shock]"), 2)
	r.goOnTo("Choose attackers")
	r.press("button/All attack")
	r.press("primary")
	r.expectPrompt("Anyone respond?")
	r.expect("Ann attacks Ben with Hill Giant.")
	r.press("button/Don't ask…")
	r.press(nodeID(play.Seat(1).Ref()) + "/asked")
	r.press("primary")
	if r.expectPrompt("Pass to Ben"); !r.table.env.Settings.Get().Person("Ben").Help.NoResponses {
		t.Error("it is not remembered")
	}
}

func TestTheHoldersBoardLiesBesideTheirHand(t *testing.T) {
	r := sitAt(t, staged(t, "hand: [Forest]", "hand: [Island], battlefield: [Hill Giant]", "hand: [Swamp]"), 3)
	r.goOnTo("Ben: Your main phase")
	die := func(seat play.Seat) scene.Rect { return r.Must(uitest.WithID(nodeID(seat.Ref()))).Rect }
	if die(1).Y < r.table.Lane.Y || die(0).Y > r.table.Lane.Y || die(2).X > die(0).X {
		t.Errorf("Ben is at %v, Cy at %v and Ann at %v", die(1), die(2), die(0))
	}
}

func TestTheStackLiesOverTheTableAndGivesWayToWhatItWouldHide(t *testing.T) {
	r := sitAt(t, crowd(0), 1)
	r.press("button/Full control")
	r.pick(r.inHand("Lightning Bolt"))
	r.pick(play.Seat(1).Ref())
	if spell := r.node("Lightning Bolt", "stack"); spell.Card.Form != scene.Full || !r.table.Board.Contains(spell.Rect.Center()) {
		t.Errorf("the spell is at %v", spell.Rect)
	}
	r.pick(r.inHand("Repulse"))
	if spell := r.node("Lightning Bolt", "stack"); layout.Overlap(spell.Rect, r.table.Board) > 0 {
		t.Errorf("while a creature is being picked, the spell is at %v", spell.Rect)
	}
}

func TestTheLargestTextReachesCardsStepsAndButtonsAndStaysInThem(t *testing.T) {
	for _, r := range []*robot{duelWith(t, 1), attend(t, "attacking")} {
		usual := map[scene.ID]float32{}
		for _, n := range r.FindAll(uitest.OfKind(scene.KindButton)) {
			usual[n.ID] = n.Style.Size
		}
		r.table.env.Settings.Change(func(s *settings.Settings) { s.TextSize = settings.LargestText })
		r.HoverNode(r.Must(uitest.WithID("log")))
		r.Settle()
		buttons := r.FindAll(uitest.OfKind(scene.KindButton))
		for i, n := range buttons {
			collides := slices.ContainsFunc(buttons[:i], func(other scene.Node) bool { return layout.Overlap(n.Rect, other.Rect) > 0 })
			if n.Style.Size <= usual[n.ID] || ruler.Width(n.Label, n.Style) > n.Rect.W || collides {
				t.Errorf("%q is set at %v in %v, and was at %v", n.Label, n.Style.Size, n.Rect, usual[n.ID])
			}
		}
		if r.expectTidy(); r.Scene().CardText <= 1 {
			t.Error("the cards' text is as usual")
		}
	}
}
