package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// learner seats Ann, with some help, against Ben. It turns the help on as she would.
func learner(t *testing.T, people int, aids ...string) *robot {
	r := sitAt(t, load(t, "learner"), people)
	if people > 1 {
		r.press("primary")
	}
	r.toggleAids(aids...)
	return r
}

func (r *robot) toggleAids(aids ...string) {
	r.press("button/Menu")
	r.press("button/Coach and help")
	for _, aid := range aids {
		r.press(scene.ID("aid/" + aid))
	}
	r.press("primary")
	r.press("primary")
}

func (r *robot) expectPrompt(want string) {
	r.t.Helper()
	if got := r.Scene().Prompt; got != want {
		r.t.Fatalf("the prompt is %q, want %q", got, want)
	}
}

func (r *robot) click(n scene.Node) { r.press(n.ID) }

// tip is the title of the coach's note, or empty if there is none.
func (r *robot) tip() string {
	if _, shown := r.Find(uitest.WithID("coach/words")); !shown {
		return ""
	}
	return r.table.coaching.shown.Title
}

// readTips closes the coach's notes until there are no more, and lists their titles.
func (r *robot) readTips() (titles []string) {
	for r.tip() != "" {
		titles = append(titles, r.tip())
		r.Hover(scene.Point{}) // off any card, whose close-up may cover the note
		r.press("coach/close")
	}
	return titles
}

// lookUps records what the manual is opened at.
func (r *robot) lookUps() *[]string {
	var terms []string
	r.table.env.Manual = func(term string, back ui.Screen) ui.Screen {
		terms = append(terms, term)
		return back
	}
	return &terms
}

func TestTheCoachHoldsNothingUpAndSaysEachThingOnce(t *testing.T) {
	r := learner(t, 1, "Coach")
	terms := r.lookUps()
	r.click(r.held("Llanowar Elves"))
	r.onTable("Llanowar Elves")
	r.expectPrompt("Your main phase")
	r.press("coach/more")
	want := []string{"Play a land", "The stack", "Tapping for mana", "Summoning sickness"}
	if got := r.readTips(); !slices.Equal(got, want) || !slices.Equal(*terms, []string{"land"}) {
		t.Errorf("got %q and looked up %q, want %q", got, *terms, want)
	}
	r.drag(r.held("Lightning Bolt"), r.onTable("Kor Duelist"))
	if got := r.readTips(); !slices.Contains(got, "Targets") || !slices.Contains(got, "Too much damage") || slices.Contains(got, "The stack") {
		t.Errorf("the second spell brings %q", got)
	}
	if told := r.table.env.Settings.Get().Person("ann").Told; !slices.Contains(told, "summoning-sickness") {
		t.Errorf("Ann is remembered to know %q", told)
	}
}

func TestTheCoachTeachesTheTableAndNotEachPerson(t *testing.T) {
	coached := setup.Help{Coach: true}
	r := helpedGame(t, "human:green,human:red,human:white", coached, coached, coached)
	r.mind = ai.New(ai.Normal, ai.Options{})
	var given []string
	for r.table.view.Turn.Number <= 9 {
		given = append(given, r.readTips()...)
		r.step()
	}
	if len(given) < 5 || len(slices.Compact(slices.Sorted(slices.Values(given)))) != len(given) {
		t.Errorf("the table was told %q", given)
	}
}

func TestTheLandWarningIsItsOwnSwitch(t *testing.T) {
	r := learner(t, 1)
	r.Press(endTurnKey)
	r.Settle()
	r.expectPrompt("No land yet")
	r.press("button/Play Forest")
	r.expect("Ann plays Forest.")
	for _, r := range []*robot{r, learner(t, 1, "Coach", "Land warning")} {
		turn := r.table.view.Turn.Number
		if r.press("button/End turn"); r.table.view.Turn.Number == turn {
			t.Errorf("the turn does not end at %q", r.Scene().Prompt)
		}
	}
}

func TestTheLearningPaceStopsInEveryPhaseAndLightsTheTurnCard(t *testing.T) {
	r := learner(t, 1, "Learning pace", "Land warning")
	r.press("button/Turn help")
	var stops, lit []string
	for turn := r.table.view.Turn.Number; r.table.view.Turn.Number < turn+2; r.press("primary") {
		if r.table.ask.draft.Question == play.Priority && len(r.table.view.Stack) == 0 &&
			r.table.view.Turn.Step != play.DeclareAttackers && r.table.view.Turn.Step != play.DeclareBlockers {
			stops = append(stops, r.Scene().Prompt)
			r.Hover(scene.Point{})
			lit = append(lit, r.Must(uitest.WithID("reference/now")).Label)
			r.expect(r.table.stepGuide(r.table.view.Turn.Step).Happens)
		}
	}
	want := []string{
		"First main phase", "Beginning of combat", "End of combat", "Second main phase", "End step",
		"Draw step", "First main phase", "Beginning of combat", "Second main phase", "End step",
	}
	if !slices.Equal(stops, want) || lit[0] != "One land, and any spells" || lit[5] != "Take the top card of your library" {
		t.Errorf("stopped at %q with %q lit", stops, lit)
	}
}

func TestAStepExplainsItself(t *testing.T) {
	r := learner(t, 1)
	r.HoverNode(r.Must(uitest.Labelled("Upkeep")))
	r.expect("Upkeep step")
	r.expect("Anyone may cast instants")
	r.expect("Ann has it first")
}

func (r *robot) askAbout(n scene.Node, answer string) {
	r.t.Helper()
	r.press("button/Why?")
	r.click(n)
	r.expect(answer)
	r.press("primary")
}

func TestWhyNotOnCardsAttacksAndBlocks(t *testing.T) {
	r := learner(t, 1)
	r.askAbout(r.held("Shivan Dragon"), "Shivan Dragon costs {4}{R}{R}: it needs 6 mana")
	r.askAbout(r.held("Forest"), "You can play Forest now")
	r.askAbout(r.onTable("Serra Angel"), "Serra Angel is Ben's")
	r.askAbout(r.onTable("Kargan Dragonrider"), "Kargan Dragonrider can attack Ben.")
	r.click(r.held("Llanowar Elves"))
	r.askAbout(r.onTable("Llanowar Elves"), "summoning sick, so it cannot attack")

	position := load(t, "learner")
	position.Active = 1
	r = sitAt(t, position, 2)
	for r.Scene().Prompt != "Ben: Choose attackers" {
		r.press("primary")
	}
	r.press("button/All attack")
	for r.Scene().Prompt != "Ann: Choose blockers" {
		r.press("primary")
	}
	r.HoverNode(r.onTable("Kargan Dragonrider"))
	r.Press('W')
	r.expect("Kargan Dragonrider can block Kor Duelist.")
	r.expect("Serra Angel has flying, and Kargan Dragonrider has neither flying nor reach.")
}

func TestWhyNotOnAnAttackStillGivesTheReasonAfterCombat(t *testing.T) {
	r := stage(t, "battlefield: [Hill Giant, {card: Grizzly Bears, tapped: true}], hand: [Forest]", "life: 20")
	for _, id := range []scene.ID{"primary", "button/All attack", "primary"} {
		r.press(id)
	}
	r.expectPrompt("Your main phase")
	r.askAbout(r.onTable("Grizzly Bears"), "Grizzly Bears is tapped, so it cannot attack.")
}

func TestALineOfTheLogSaysWhy(t *testing.T) {
	r := learner(t, 1)
	r.drag(r.held("Lightning Bolt"), r.onTable("Kor Duelist"))
	for line, why := range map[string]string{
		"Ben's Kor Duelist dies.":                       "Kor Duelist took 3 damage from Lightning Bolt.",
		"Lightning Bolt deals 3 damage to Kor Duelist.": "Ann's Lightning Bolt did that",
	} {
		r.ClickNode(r.Must(uitest.Labelled(line), func(n *scene.Node) bool { return n.Rect.X > r.table.Side.X }))
		r.expectPrompt("Why did that happen?")
		r.expect(why)
		r.press("primary")
	}
}

func TestAHintNamesAndMarksItsPlayUnlessHintsAreOff(t *testing.T) {
	r := learner(t, 1)
	r.press("button/Hint")
	r.expect("Hint: Play Forest. A land each turn pays for everything else.")
	if mark := r.Must(uitest.Labelled("hint")); !r.held("Forest").Rect.Contains(mark.Rect.Center()) {
		t.Error("the mark is not on the Forest")
	}
	if r.toggleAids("Hints"); r.enabled("button/Hint") {
		t.Error("hints are still on")
	}
}

func TestTheZoomsKeywordsLeadToTheManual(t *testing.T) {
	r := learner(t, 1)
	terms := r.lookUps()
	r.HoverNode(r.onTable("Serra Angel"))
	r.Press('G')
	r.Hover(scene.Point{X: 900, Y: 120}) // over bare cloth, on the way to the column
	r.press("zoom/term/vigilance")
	r.press("button/Menu")
	r.press("button/Manual (G)")
	if want := []string{"Serra Angel", "vigilance", ""}; !slices.Equal(*terms, want) {
		t.Errorf("looked up %q, want %q", *terms, want)
	}
}

func TestAnOpenHandNeedsNoCurtainAndOnlyItsOwnerOpensIt(t *testing.T) {
	r := learner(t, 2, "Open hand")
	r.press("button/Menu")
	r.press("button/Coach and help")
	if r.press(nodeID(play.Seat(1).Ref()) + "/aids"); r.enabled("aid/Open hand") {
		t.Error("Ann can open Ben's hand")
	}
	r.press("primary")
	r.press("primary")
	for turn := r.table.view.Turn.Number; r.table.view.Turn.Number < turn+3; r.press("primary") {
		view := r.table.view
		if r.Scene().Prompt == "Pass to Ann" || len(view.Players[0].Hand) != view.Players[0].HandSize || view.Viewer != 1 && len(view.Players[1].Hand) > 0 {
			t.Fatalf("at %q seat %d sees %+v", r.Scene().Prompt, view.Viewer, view.Players)
		}
	}
}

func helpedGame(t *testing.T, seats string, help ...setup.Help) *robot {
	table, err := setup.ParseSeats(seats)
	check(t, err)
	for i := range help {
		table.Chairs[i].Help = help[i]
	}
	table.Seed = 6
	game, err := session.New(table)
	check(t, err)
	return sit(t, game)
}

func TestHelpAndStartingLifeSurviveASave(t *testing.T) {
	r := helpedGame(t, "human:green,normal:red", setup.Help{Life: 30}, setup.Help{Life: 10, OpenHand: true})
	r.toggleAids("Coach", "Learning pace")
	again := r.resumed()
	game := again.table.game
	again.expect("How to win")
	if got := game.Help(0); got != (setup.Help{Coach: true, LearningPace: true, Life: 30}) ||
		again.life(0) != 30 || again.life(1) != 10 || len(again.table.view.Players[1].Hand) != 7 {
		t.Errorf("resumed with %+v, and %+v", got, again.table.view.Players)
	}
	if got := r.table.env.Settings.Get().Person("Player 1"); !got.Help.LearningPace {
		t.Errorf("remembered %+v", got)
	}
}

func TestTwoLearnersHearNoTipTwiceAndSeeNoHiddenCard(t *testing.T) {
	coached := setup.Help{Coach: true}
	r := helpedGame(t, "human:blue,human:green,normal:black", coached, coached)
	r.watched(t)
	r.playOut()
	for name, person := range r.table.env.Settings.Get().People {
		told := slices.Sorted(slices.Values(person.Told))
		if !slices.Contains(told, "goal") || !slices.Contains(told, "stack") || len(slices.Compact(told)) != len(person.Told) {
			t.Errorf("%s was told of %s", name, strings.Join(person.Told, ", "))
		}
	}
	if got := r.table.env.Settings.Get().People; len(got) != 2 {
		t.Errorf("remembered %v", got)
	}
}

func TestALearnersBigButtonTakesAMulliganOnlyOnAHopelessHand(t *testing.T) {
	advised := map[bool]int{}
	for seed := range uint64(12) {
		table, err := setup.ParseSeats("human:green,easy:red")
		check(t, err)
		table.Seed, table.Chairs[0].Help.Coach = seed, true
		r := start(t, table)
		r.readTips()
		lands := len(r.FindAll(uitest.In("hand", 0), uitest.Labelled("Forest")))
		redraws := r.Must(uitest.Primary).Label == "Mulligan"
		if advised[redraws]++; redraws != (lands < 2 || lands > 5) {
			t.Errorf("with %d lands the big button is %q", lands, r.Must(uitest.Primary).Label)
		}
	}
	if len(advised) != 2 {
		t.Errorf("the seeds gave only one kind of hand: %v", advised)
	}
}
