package uitest_test

import (
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// slide has a half-covered card, which takes five seconds to land where it is dropped.
type slide struct {
	ui.Canvas
	onto   scene.ID
	moving time.Duration
}

func (s *slide) Update(in ui.Input) ui.Screen {
	s.moving -= in.Elapsed
	s.Handle(in)
	s.Clear()
	s.Put(scene.Node{ID: "card", Rect: scene.Rect{W: 100, H: 100}}, ui.Control{
		Drop: func(onto scene.ID, _ scene.Point) { s.onto, s.moving = onto, 5*time.Second },
	})
	s.Button(scene.Rect{X: 40, W: 400, H: 100}, "cover", nil)
	return s
}

func (s *slide) Frame() ui.Frame { return ui.Frame{Scene: &s.Scene, Busy: s.moving > 0} }

func TestACoveredNodeIsDraggedByWhatShowsOfIt(t *testing.T) {
	s := &slide{}
	d := uitest.New(t, s)
	d.DragNode(d.Must(uitest.WithID("card")), d.Must(uitest.Labelled("cover")))
	if s.onto != "cover" || !s.Frame().Busy {
		t.Fatalf("dropped onto %q", s.onto)
	}
	if d.Settle(); s.Frame().Busy {
		t.Error("not settled")
	}
}
