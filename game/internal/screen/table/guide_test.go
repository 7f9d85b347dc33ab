package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func allLessons(t *testing.T) []*lesson.Lesson {
	t.Helper()
	lessons, err := lesson.All()
	check(t, err)
	return lessons
}

// attend opens a lesson at a table from which every way out leads back to it.
func attend(t *testing.T, id string) *robot {
	t.Helper()
	lessons := allLessons(t)
	tutor, err := lesson.Begin(lessons[slices.IndexFunc(lessons, func(l *lesson.Lesson) bool { return l.ID == id })], &lesson.Progress{})
	check(t, err)
	env, r := newEnv(t), &robot{t: t}
	env.Menu = func() ui.Screen { return r.table }
	env.Learn, env.Options = env.Menu, func(back ui.Screen) ui.Screen { return back }
	r.table, err = Teach(env, tutor, env.Menu)
	check(t, err)
	r.Driver = uitest.New(t, r.table)
	r.Settle()
	return r
}

func (r *robot) words() string { return r.Must(uitest.WithID("guide/words")).Label }

func (r *robot) expectWords(want string) {
	r.t.Helper()
	if got := r.words(); !strings.Contains(got, want) {
		r.t.Fatalf("the guide says %q, want %q", got, want)
	}
}

// obey reads on, or clicks what is marked, knowing only the screen. It reports whether there was either to do.
func (r *robot) obey() bool {
	r.t.Helper()
	const mark = "guide/click/"
	if n, marked := r.Find(func(n *scene.Node) bool { return strings.HasPrefix(string(n.ID), mark) }); marked {
		r.press(n.ID[len(mark):])
	} else if _, reads := r.Find(uitest.Primary, uitest.Labelled("Next")); reads {
		r.press("primary")
	} else {
		return false
	}
	return true
}

func (r *robot) obeyAll() {
	r.t.Helper()
	for steps := 0; r.obey(); steps++ {
		if steps > 200 {
			r.t.Fatalf("stuck at %q: %s", r.words(), r.table.ask.complaint)
		}
	}
}

// pursue plays to a branch's ending from a place that can still lead there.
func (r *robot) pursue(b *lesson.Branch) {
	r.t.Helper()
	for range 10 {
		r.obeyAll()
		m := r.table.guide.message()
		way, ok := r.table.guide.Toward(b)
		switch {
		case m.Branch == b:
			return
		case !ok || m.Kind != lesson.Ask && m.Kind != lesson.Suppose:
			r.t.Fatalf("%s: came to %q", b.Name(), r.words())
		case m.Kind == lesson.Suppose:
			r.press(scene.ID("button/" + way.Name))
		case way.Illegal && way.Answer.Play.Object != 0:
			r.pick(way.Answer.Play.Object)
		case way.Illegal:
			r.press("share/1/+")
		default:
			r.enter(way.Answer)
		}
	}
	r.t.Fatalf("%s: stuck at %q: %s", b.Name(), r.words(), r.table.ask.complaint)
}

// tryAnother goes back from an ending to where one that has not been found can be reached.
func (r *robot) tryAnother(wanted *lesson.Branch) {
	if r.Shows("Try another") {
		r.press("button/Try another")
	} else {
		r.press("primary")
	}
	for _, ok := r.table.guide.Toward(wanted); !ok; _, ok = r.table.guide.Toward(wanted) {
		r.press("button/Back")
	}
}

func TestAWrongAnswerIsNamedAndAskedAgain(t *testing.T) {
	r := attend(t, "blocking")
	r.obeyAll()
	question := r.words()
	r.ClickLabel("No blocks")
	r.Settle()
	r.obeyAll()
	r.expectPrompt("Not quite")
	r.expect("You took damage that you could have stopped for free.")
	if r.Must(uitest.WithID("guide")).Tint != ui.Danger || r.Shows("Next lesson") {
		t.Error("the mistake looks like a success")
	}
	r.press("primary")
	r.expectWords(question)
}

func TestTurnHelpShowsAtALessonsEnd(t *testing.T) {
	r := attend(t, "casting")
	r.obeyAll()
	r.press("button/Show me")
	r.obeyAll()
	r.press("button/Turn help")
	r.expect("On your turn")
}

func TestEveryEndingCanBeReachedByPointerAndRewinding(t *testing.T) {
	for _, l := range allLessons(t) {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			r := attend(t, l.ID)
			for i, b := range l.Branches {
				if i > 0 {
					r.tryAnother(b)
				}
				r.pursue(b)
			}
			if l.Level != lesson.FirstGame && l.Branches[len(l.Branches)-1].Mistake == "" {
				r.Must(uitest.Primary, uitest.Labelled("Next lesson"))
			}
			if r.table.guide.Tally() != len(l.Branches) {
				t.Errorf("found %d endings, want %d", r.table.guide.Tally(), len(l.Branches))
			}
		})
	}
}

func TestTheFirstGameCanBeWonByKeysAlone(t *testing.T) {
	t.Parallel()
	r := attend(t, "first-game")
	r.keysOnly = true
	r.obeyAll()
	if winner, over := r.table.game.Result(); !over || winner != lesson.Learner {
		t.Errorf("the game stands at %q", r.words())
	}
	for range 3 {
		r.Press(ui.Space)
		r.Settle()
	}
	r.expectPrompt("You won!")
	r.keysOnly = false
	r.press("button/Play a real game")
	r.expectPrompt("Keep this hand?")
}

func TestTheFirstGameRefusesAWrongMoveAndSaysWhatToDo(t *testing.T) {
	r := attend(t, "first-game")
	refused := func(want string) {
		t.Helper()
		if r.Settle(); !strings.HasSuffix(r.table.ask.complaint, want) {
			t.Fatalf("at %q the table says %q, want %q", r.words(), r.table.ask.complaint, want)
		}
	}
	until := func(words string) {
		for !strings.Contains(r.words(), words) && r.obey() {
		}
	}
	until("Llanowar Tribe costs")
	r.ClickNode(r.Must(uitest.Labelled("Thorn Lieutenant"), uitest.In("hand", 0)))
	refused("For now, cast Llanowar Tribe.")

	until("Creatures attack in the middle")
	r.ClickNode(r.Must(uitest.Labelled("Llanowar Tribe"), uitest.In("battlefield", 0))) // for mana, so that it could not attack
	refused("For now, click the big button.")

	until("You attack the player")
	r.press("button/All attack")
	r.press("primary")
	refused("For now, attack with Llanowar Tribe.")
	r.obeyAll()
	r.Must(uitest.Labelled("You won!"))
}

func TestAMoveThatNoBranchForeseesIsPlayedOutAndExplained(t *testing.T) {
	for _, c := range []struct {
		id     string
		clicks []string
		want   string
	}{
		{"casting", []string{"Sign in Blood", "Opponent"}, "You cast Sign in Blood on Opponent. In the end Opponent went from 20 to 18 life and they drew 2 cards."},
		{"casting", []string{"End turn"}, "You let that chance go by. The game moved on, and nothing on the table changed."},
		{"flicker", []string{"Lake-town Mariners", "Island", "Forest"}, "You cast Gone Fishing on Island and Forest. In the end your Duskwatch Hunter died,"},
		{
			"choosing-blocks", []string{"Mirkwood Nurturer", "Patient Instructor", "Snowslope Hunter", "Patient Instructor", "Block with 2"},
			"You blocked Patient Instructor with Mirkwood Nurturer and Snowslope Hunter.",
		},
		{"politics", []string{"Lightning Bolt", "Shivan Dragon"}, "You cast Lightning Bolt on Shivan Dragon. In the end their Shivan Dragon survived 3 damage."},
		{
			"choosing-blocks", []string{"Mirkwood Nurturer", "Ordinary Bear", "Block with 1"},
			"You blocked Ordinary Bear with Mirkwood Nurturer. In the end your Mirkwood Nurturer died, " +
				"you went from 20 to 18 life and their Ordinary Bear survived 3 damage.",
		},
	} {
		r := attend(t, c.id)
		r.obeyAll()
		question := r.words()
		for _, label := range c.clicks {
			r.ClickLabel(label)
			r.Settle()
		}
		r.expectWords(c.want)
		r.ClickLabel("Rewind")
		r.Settle()
		r.expectWords(question)
		r.Must(uitest.Labelled("Hint: " + r.table.guide.message().Hint))
	}
}

func TestManaMadeByHandLeavesAQuestionOpen(t *testing.T) {
	r := attend(t, "casting")
	r.obeyAll()
	for _, label := range []string{"Swamp", "Swamp", "Gifted Aetherborn"} {
		r.expectWords("Which will you cast?")
		r.ClickNode(r.Must(uitest.Labelled(label), func(n *scene.Node) bool { return n.ID != "" && n.Seat == 0 }))
		r.Settle()
	}
	r.obeyAll()
	r.expectWords("called permanents")
}

func TestShowMeFindsEveryEndingInTurn(t *testing.T) {
	for _, id := range []string{"steps-of-a-turn", "deathtouch-and-trample", "cast-triggers", "legend-rule"} {
		r := attend(t, id)
		r.obeyAll()
		for found, show := 1, scene.ID("button/Show me"); found <= len(r.table.guide.Lesson.Branches); found, show = found+1, "button/Show me another" {
			r.press(show)
			r.expectWords("Watch what comes of")
			if r.obeyAll(); r.table.guide.Tally() != found {
				t.Fatalf("%s: %d endings after %d were shown, at %q", id, r.table.guide.Tally(), found, r.words())
			}
		}
	}
}

func TestBackReturnsToEachEarlierMessageWithItsTable(t *testing.T) {
	r := attend(t, "first-game")
	var messages []string
	var hands []int
	for range 9 {
		messages, hands = append(messages, r.words()), append(hands, r.table.view.Players[0].HandSize)
		r.obey()
	}
	for i, words := range slices.Backward(messages) {
		r.press("button/Back")
		if r.expectWords(words); r.table.view.Players[0].HandSize != hands[i] {
			t.Fatalf("at %q the hand has %d cards, want %d", words, r.table.view.Players[0].HandSize, hands[i])
		}
	}
	if r.enabled("button/Back") {
		t.Error("there is a way back from the first message")
	}
}

// fidget is a monkey that keeps to the game, and neither rewinds nor leaves it.
func (r *robot) fidget(seed uint64) *uitest.Monkey {
	m := uitest.NewMonkey(r.Driver, seed)
	m.Keys, m.Fancy = []ui.Key{ui.Space}, uitest.Sparing("Menu", "Back")
	return m
}

func (r *robot) flail(m *uitest.Monkey) {
	m.Play()
	if r.Settle(); r.Screen != ui.Screen(r.table) {
		r.t.Fatalf("left the table for %q", r.Scene().Prompt)
	}
}

// tidyUp closes whatever is open, and drops any answer that is half made.
func (r *robot) tidyUp() {
	for range 4 {
		r.RightClick()
	}
	r.Settle()
}

func TestRandomClicksCannotDerailTheFirstGame(t *testing.T) {
	t.Parallel()
	r := attend(t, "first-game")
	m := r.fidget(1)
	for rounds := 0; r.table.guide.message().Kind != lesson.Ending; rounds++ {
		for range 6 {
			r.flail(m)
		}
		if r.tidyUp(); !r.obey() && r.table.guide.message().Kind != lesson.Ending || rounds > 300 {
			t.Fatalf("nothing to do at %q", r.words())
		}
		r.obey()
		r.obey()
	}
	if winner, _ := r.table.game.Result(); winner != lesson.Learner {
		t.Errorf("seat %d won", winner)
	}
}

func TestRandomClicksLeaveEveryLessonAWayToAnEnding(t *testing.T) {
	for i, l := range allLessons(t)[1:] {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			r := attend(t, l.ID)
			m := r.fidget(uint64(i))
			r.obeyAll()
			for range 40 {
				r.flail(m)
			}
			r.tidyUp()
			for steps := 0; r.table.guide.message().Kind != lesson.Ending; steps++ {
				switch r.obeyAll(); {
				case steps > 10:
					t.Fatalf("no ending after %q", r.words())
				case r.table.guide.message().Kind == lesson.Suppose:
					r.press(scene.ID("button/" + r.table.guide.message().Ways[0]))
				case r.table.guide.message().Kind == lesson.Ask:
					r.press("button/Show me")
				case r.table.guide.message().Kind != lesson.Ending:
					r.press("button/Back")
				}
			}
		})
	}
}

func TestAClickMeantForNextDoesNotAnswerAQuestion(t *testing.T) {
	r := attend(t, "blocking")
	next := r.Aim(r.Must(uitest.Primary, uitest.Labelled("Next")))
	r.Click(next)
	for r.table.guide.message().Kind != lesson.Ask {
		r.Wait(guardTime)
	}
	r.Wait(guardTime)
	r.Click(next)
	r.Settle()
	r.expectWords("Click the ones that should block")
}
