package menu_test

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

func TestEachSeatsHelpIsSetAndComesBackWithTheName(t *testing.T) {
	home := t.TempDir()
	p := open(t, home)
	p.click("New table", "chair/0/name")
	p.Type("Mia")
	p.click("chair/0/help", "help/Learning pace/On", "help/Hints/Off", "help/life/+", "help/life/+", "Done")
	p.click("chair/1/help", "help/Open hand/On", "help/life/−", "Done", "Start game")
	chairs := settings.Open(home).Get().Helped(p.started[0]).Chairs
	if chairs[0].Help != (setup.Help{Coach: true, NoHints: true, LearningPace: true, Life: 30}) || chairs[1].Help != (setup.Help{OpenHand: true, Life: 15}) {
		t.Fatalf("started with %+v", chairs)
	}

	tomorrow := open(t, home)
	tomorrow.click("New table", "chair/0/name")
	if tomorrow.Type("n"); tomorrow.Shows("30 life") {
		t.Error("Mian has Mia's life")
	}
	if tomorrow.Press(ui.Backspace); !tomorrow.Shows("30 life") {
		t.Error("Mia's life is forgotten")
	}
}
