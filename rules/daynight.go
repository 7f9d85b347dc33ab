package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has day and night (731).

// setTime makes it day or night (731).
func (g *Game) setTime(now state.Time) {
	s := &g.s
	if s.Time != now {
		s.Time = now
		s.Touch()
		g.tell(play.Event{Kind: play.BecameDay, Seat: s.Active, Word: [...]play.Word{state.Day: "day", state.Night: "night"}[now]})
	}
	g.keepTime()
}

// keepTime has daybound and nightbound permanents show the face for the time (702.145).
func (g *Game) keepTime() {
	s := &g.s
	s.Settle()
	for _, ref := range s.Battlefield {
		switch o := s.At(ref); {
		case s.Time == state.Neither && o.HasAny(ir.Daybound):
			g.setTime(state.Day)
		case s.Time == state.Neither && o.HasAny(ir.Nightbound):
			g.setTime(state.Night)
		case s.Time == state.Night && o.HasAny(ir.Daybound) && !s.ShowsSecond(o),
			s.Time == state.Day && o.HasAny(ir.Nightbound) && s.ShowsSecond(o):
			g.transform(o)
		}
	}
}
