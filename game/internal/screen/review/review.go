// Package review is the screen that shows where a game turned.
//
// Start at [Show]. Package teach/review does the judging, off the window's goroutine, in job.go. chart.go paints each
// seat's chances, and moments.go the decisions that cost most.
package review

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/review"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Watch puts a replay on a table, which closes to back.
type Watch func(replay *session.Replay, back ui.Screen) ui.Screen

type screen struct {
	page.Page
	game   save.Game
	names  []string
	colors []scene.Color
	watch  Watch
	back   ui.Screen

	job   *job
	shown state
	seat  play.Seat // whose moments are listed; NoSeat until there are any
	open  int       // the one that is told in full, among those
}

// Show starts to review a game, and shows what is found as it comes.
func Show(env *app.Env, game save.Game, watch Watch, back ui.Screen) ui.Screen {
	return &screen{
		Page: page.New(env), game: game, names: game.Names(), colors: game.Table.Colors(), watch: watch, back: back,
		job: start(game), seat: play.NoSeat,
	}
}

func (s *screen) Update(in ui.Input) ui.Screen {
	now := s.job.with(func(*state) {})
	if now.percent != s.shown.percent || now.done != s.shown.done || len(now.Chances) != len(s.shown.Chances) {
		s.shown = now
		s.Refresh()
	}
	if s.seat == play.NoSeat && len(now.Moments) > 0 {
		s.seat = now.Moments[0].Seat
	}
	return s.Run(s, in, s.paint)
}

// Frame is busy until the review is whole.
func (s *screen) Frame() ui.Frame {
	frame := s.Page.Frame()
	frame.Busy = !s.shown.done
	return frame
}

func (s *screen) paint() {
	s.Header("Review", func() {
		s.job.cancel()
		s.Next = s.back
	})
	s.Line(s.Stage(240, 16, 1016, 44), s.outcome(), scene.Style{Size: 16, Color: ui.Muted, Middle: true, Align: scene.Right})
	s.paintChart(s.Stage(24, 68, 1232, 268))
	below := s.Stage(24, 348, 1232, 348)
	switch {
	case s.shown.err != nil:
		s.Notice(below, fmt.Sprintf("This game cannot be reviewed: %v.", s.shown.err))
	case !s.shown.done:
		s.paintProgress(below)
	case len(s.shown.Moments) == 0:
		s.paintFlawless(below, 120)
	default:
		s.paintMoments(below)
	}
}

func (s *screen) outcome() string {
	summary := s.game.Summary()
	switch turns := gamelog.Count(summary.Turn, "turn"); {
	case !summary.Over:
		return "Unfinished after " + turns
	case summary.Table.Side(summary.Winner).Len() > 1:
		return "The team won after " + turns
	case summary.Winner == play.NoSeat:
		return "Drawn after " + turns
	default:
		return s.names[summary.Winner] + " won after " + turns
	}
}

func (s *screen) paintProgress(r scene.Rect) {
	s.Scene.Prompt = "Reviewing the game"
	s.Panel(r)
	middle := ui.Within(r, r.W/2-280, r.H/2-60, 560, 28)
	s.Text(middle, fmt.Sprintf("Trying other plays… %d%%", s.shown.percent), ui.Centered(page.Subheading))
	s.Bar(ui.Within(middle, 0, 44, middle.W, 10), float32(s.shown.percent)/100, ui.Gold)
	s.Text(ui.Within(middle, 0, 70, middle.W, 56),
		"Each decision is played on many times, with the hidden cards dealt afresh.",
		ui.Centered(s.Sized(page.Note)))
}

// replayAt is the game just before a moment.
func (s *screen) replayAt(m *review.Moment, then func(*session.Replay) ui.Screen) ui.Screen {
	replay, err := session.Watch(s.game)
	if err != nil {
		return page.Message(s.Env, s, "Cannot open this", fmt.Sprintf("The game cannot be opened: %v.", err))
	}
	replay.Seek(m.Move)
	return then(replay)
}

func (s *screen) see(m *review.Moment) ui.Screen {
	return s.replayAt(m, func(replay *session.Replay) ui.Screen {
		replay.ShowHands(true)
		return s.watch(replay, s)
	})
}

// tryAgain takes over at a moment, as a new game. Whoever was a person still is, and so is the moment's player.
func (s *screen) tryAgain(m *review.Moment) ui.Screen {
	people := m.Seat.Set()
	for seat, chair := range s.game.Table.Chairs {
		if chair.Who == setup.Human {
			people |= play.Seat(seat).Set()
		}
	}
	return s.replayAt(m, func(replay *session.Replay) ui.Screen {
		game := replay.Branch(people)
		game.Prompt = save.Prompt{Asked: true} // even if it was passed for them
		return s.Env.Show(game, s)
	})
}
