package menu_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func TestTheTitleLeadsToLessonsBoostersAndTheManual(t *testing.T) {
	p := open(t, t.TempDir())
	named := func(name string) ui.Screen { return page.Message(p.env, p.env.Menu(), name, "") }
	p.env.Learn = func() ui.Screen { return named("Lessons") }
	p.env.Boosters = func() ui.Screen { return named("Boosters") }
	p.env.Manual = func(topic string, _ ui.Screen) ui.Screen { return named("Contents" + topic) }
	p.Screen = p.env.Menu()
	p.Tick()
	for id, want := range map[scene.ID]string{"welcome": "Lessons", "Learn to play": "Lessons", "Booster night": "Boosters", "Manual": "Contents"} {
		if p.ClickNode(p.Must(uitest.WithID(id))); p.Scene().Prompt != want {
			t.Errorf("%s leads to %q, want %q", id, p.Scene().Prompt, want)
		}
		p.Press(ui.Escape)
	}
}

func TestTheWelcomeGoesOnceALessonHasBeenFinished(t *testing.T) {
	p := open(t, t.TempDir())
	for _, learned := range []bool{false, true} {
		p.env.Learned = func() bool { return learned }
		p.Screen = p.env.Menu()
		if p.Tick(); p.Shows("New to Magic?") == learned {
			t.Errorf("learned is %v, and so is the welcome", learned)
		}
	}
}

func TestAboutSaysWhoseTheGameIs(t *testing.T) {
	p := open(t, t.TempDir())
	p.click("About")
	wanted := []string{"unofficial, free fan project", "belong to Wizards of the Coast", "not approved", "none of their art", "Ebitengine", app.Version()}
	for _, words := range wanted {
		if !slices.ContainsFunc(p.FindAll(), func(n scene.Node) bool { return strings.Contains(n.Label, words) }) {
			t.Errorf("it does not say %q", words)
		}
	}
	p.Press(ui.Escape)
	p.Must(uitest.WithID("Quit"))
}
