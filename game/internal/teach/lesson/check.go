package lesson

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const mostTicks = 100_000

// Check plays a branch on a real session, as a learner who wants its ending, and holds it to its expectations.
func (l *Lesson) Check(b *Branch) error {
	t, err := Begin(l, &Progress{})
	if err != nil {
		return err
	}
	game, err := t.Session()
	for ticks := 0; err == nil && ticks < mostTicks; ticks++ {
		m := t.Message(game.Status().Wait)
		if m.Kind == Ending && m.Branch == b {
			return nil
		}
		if err = t.steer(game, m, b); err != nil {
			return fmt.Errorf("at %q: %w", m.Text, err)
		}
		err = game.Tick(time.Hour, settings.Default())
	}
	return errors.Join(err, errors.New("it does not come to its ending"))
}

func (t *Tutor) steer(game *session.Session, m Message, b *Branch) error {
	if m.Kind == Watch {
		return nil
	}
	way, ok := t.Toward(b)
	switch {
	case !ok || m.Kind > Suppose:
		return errors.New("the same moves lead to another ending, or to none")
	case m.Kind == Say:
		t.Next()
	case m.Kind == Suppose:
		t.Choose(way.Name)
	case game.Status().Seat != Learner:
		return errors.New(`the move is not the learner's; use "suppose" for another player's choice`)
	case m.Kind == Ask && !t.routesDiffer():
		return errors.New("the branches never part")
	case way.Illegal:
		t.Try(way.Answer)
	default:
		return game.Answer(way.Answer)
	}
	game.Redirect()
	return nil
}

// Way is what a learner does at a message to come to some ending.
type Way struct {
	Name    string // at a Suppose
	Answer  play.Answer
	Illegal bool // the answer is only to be tried
}

// Toward is the way to a branch's ending, if it can still be reached.
func (t *Tutor) Toward(b *Branch) (Way, bool) {
	i := slices.IndexFunc(t.routes, func(r route) bool { return r.Branch == b })
	if i < 0 {
		return Way{}, false
	}
	next := t.next(t.routes[i])
	if t.note().kind == Ask && len(next.Refused) > 0 {
		return Way{Answer: next.Refused[0], Illegal: true}, true
	}
	return Way{Name: b.ways[t.note()], Answer: next.Answer}, true
}
