package window

import (
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func TestProgressIsRememberedAndNoLessonIsSavedAsAGame(t *testing.T) {
	home := t.TempDir()
	launch := func() *uitest.Driver {
		env := newEnv(standIn(home))
		for range env.Games.Games() {
			t.Error("a lesson is among the saved games")
		}
		t.Cleanup(func() { _ = env.Games.Flush() })
		return uitest.New(t, env.Learn())
	}
	d := launch()
	click := func(labels ...string) {
		t.Helper()
		for _, label := range labels {
			d.ClickLabel(label)
			d.Settle()
		}
	}
	d.Must(uitest.Primary, uitest.Labelled("Start the first game"))
	d.ClickNode(d.Must(uitest.WithID("lesson/blocking")))
	d.Settle()
	click("Next", "No blocks", "Try again", "Beast Whisperer", "Block with 1", "Next lesson")
	d.Must(uitest.Labelled("Instants"))
	d.Press(ui.Escape)
	click("All lessons")
	d.Must(uitest.Primary, uitest.Labelled("Play lesson 1"))

	click("Start the first game")
	for !d.Shows("Your first game, part 2 of 6: Creatures") {
		d.Press('H', ui.Space)
		d.Settle()
	}

	d = launch()
	d.Must(uitest.OfKind(scene.KindBadge), uitest.Labelled("Done"))
	click("Continue the game")
	d.Must(uitest.Labelled("Llanowar Elves"), uitest.In("battlefield", 0))
	d.Press(ui.Escape)
	click("Start again")
	if words := d.Must(uitest.WithID("guide/words")).Label; !strings.HasPrefix(words, "Welcome") {
		t.Errorf("it starts again at %q", words)
	}
	d.Press(ui.Escape)
	click("All lessons", "Back")
	d.Must(uitest.Labelled("Kitchen Table"))
}

func TestEveryLessonsButtonIsOnTheLeastScreen(t *testing.T) {
	d := uitest.New(t, newEnv(standIn(t.TempDir())).Learn())
	buttons := d.FindAll(func(n *scene.Node) bool { return strings.HasPrefix(string(n.ID), "lesson/") })
	for _, n := range buttons {
		if n.Rect.Right() > d.Size.X || n.Rect.Bottom() > d.Size.Y {
			t.Errorf("%s is at %v", n.ID, n.Rect)
		}
	}
	if lessons, err := lesson.All(); err != nil || len(lessons) != len(buttons) {
		t.Errorf("%d buttons for %d lessons: %v", len(buttons), len(lessons), err)
	}
}

func TestEachLearnerHasTheirOwnLessons(t *testing.T) {
	d := uitest.New(t, newEnv(standIn(t.TempDir())).Learn())
	d.ClickNode(d.Must(uitest.WithID("learner name")))
	d.Type("Mia Rose")
	d.Press(ui.Enter)
	d.ClickNode(d.Must(uitest.WithID("lesson/blocking")))
	for _, label := range []string{"Next", "Beast Whisperer", "Block with 1", "Menu", "All lessons"} {
		d.Settle()
		d.ClickLabel(label)
	}
	d.Settle()
	if !d.Must(uitest.Labelled("Mia Rose")).On || !d.Shows("Done") {
		t.Errorf("Mia has done nothing: %s", d.Describe())
	}
	if d.ClickLabel("Guest"); d.Shows("Done") {
		t.Error("a guest has her progress")
	}
}
