package game

import (
	"io"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestAReportIsTriedAgainAtItsOwnDecisionThoughItsLogHidesADraw(t *testing.T) {
	game := savetest.Play(t, "easy:red,easy:green", 1, 200)
	last := 0
	for i, m := range game.Moves {
		if m.Answer.Play.Action == play.PlayLand {
			last = i
		}
	}
	report := game.Until(last)
	report.Fault = &save.Fault{Message: "since mended", Move: &game.Moves[last]}
	turn := report.Events[report.EventsAfter(slices.Max(report.TurnStarts())):]
	if !slices.ContainsFunc(turn, func(e play.Event) bool { return e.Cause == play.ByDrawing }) {
		t.Fatal("no card is drawn in the report's last turn")
	}
	path := filepath.Join(t.TempDir(), "report"+save.Extension)
	if err := report.WriteFile(path, time.Time{}); err != nil {
		t.Fatal(err)
	}
	if err := PrintLog(io.Discard, path); err != nil {
		t.Error(err)
	}
}
