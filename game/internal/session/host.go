package session

import (
	"errors"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Host owns a game and its record. It and all of its Sessions are for one goroutine.
type Host struct {
	record save.Game
	people play.Seats
	game   *rules.Game
	spare  rules.Game // for looking a step ahead

	decision int // numbers the pending decision, and is never used twice
	travels  int
	status   Status // as if one screen showed everything
	version  int
	pause    time.Duration // until the next thing is shown
	thinker  thinker
	habits   habits
	laptop   laptop
	phones   phones

	undoing undoing
	slot    *savedir.Slot // nil if the game is not saved
	attempt *save.Move    // in the engine's hands, for the report if it fails
	replay  *Replay       // nil unless it is Watching

	director Director // nil unless the game is guided
}

// Table is how the game was set up.
func (h *Host) Table() setup.Table { return h.record.Table }

// People holds the seats that people sit in, whether or not they have lost.
func (h *Host) People() play.Seats { return h.people }

// Decklist is a seat's cards, which everyone may know.
func (h *Host) Decklist(seat play.Seat) []*card.Card { return h.record.Decks[seat] }

// Version changes whenever the view, the events or the status do.
func (h *Host) Version() int { return h.version }

// Result is as for rules.Game.
func (h *Host) Result() (winner play.Seat, over bool) { return h.game.Result() }

// Close stops any thinking in the background.
func (h *Host) Close() { h.thinker.stop() }

// Decision numbers the pending decision. One that is put again, as after an undo, has a new number.
func (h *Host) Decision() int { return h.decision }

// Travels counts the times that the game has been put at another of its decisions, which outdates the events so far.
func (h *Host) Travels() int { return h.travels }

// The ways in which Submit refuses an answer without reading it.
var (
	ErrStale    = errors.New("that question is no longer being asked")
	ErrNotAsked = errors.New("you are not being asked anything")
)

// Submit is the one way in for an answer, be it from the laptop, a phone or the AI. A refusal changes nothing.
func (h *Host) Submit(seat play.Seat, decision int, answer play.Answer) error {
	switch {
	case decision != h.decision:
		return ErrStale
	case !h.people.Has(seat) && seat == h.decider():
		return h.apply(save.Move{Answer: answer})
	case h.status.Wait != Asking || h.status.Seat != seat:
		return ErrNotAsked
	}
	if err := h.vet(answer); err != nil {
		return err
	}
	// "No response" is nothing for Undo to stop at, and takes the laptop from nobody.
	noResponse := h.phones.awaited.Has(seat) && seat == h.game.Decision().Seat && answer.Play == play.Play{}
	if err := h.apply(save.Move{Answer: answer, Asked: !noResponse}); err != nil {
		return err
	}
	if !noResponse {
		h.laptop.answered(seat)
	}
	return nil
}

// apply is the one place where the game changes.
func (h *Host) apply(m save.Move) error {
	h.attempt = &m
	asked, stride := h.game.Decision(), strideOf(h.game, m)
	idle := h.game.StackSize() == 0 && hasTurn(h.game, asked.Seat)
	if err := h.record.Apply(h.game, m); err != nil {
		if m.Asked {
			h.attempt = nil // a refusal is no fault
		}
		return err
	}
	if h.director != nil {
		h.director.Follow(h.game, asked, m.Answer)
	}
	if m.Asked && asked.Question == play.Priority && m.Answer.Play.Action == play.Pass && idle {
		h.habits.doneWithMain |= asked.Seat.Set()
	}
	h.followBulk(m.Answer)
	h.followLoop(asked.Seat, m.Answer, stride)
	h.thinker.stop()
	h.attempt, h.undoing.future = nil, nil
	h.phones.awaited &^= asked.Seat.Set()
	h.decision++
	h.setStatus(Status{})
	h.autosave()
	if events := h.game.Events(); len(events) > 0 {
		h.version++
		h.pause = h.pauseAfter(events)
		h.habits.notice(h.game)
		h.laptop.notice(events)
		h.phones.awaited = 0
	}
	return nil
}

func (h *Host) setStatus(status Status) {
	if status != h.status {
		h.status = status
		h.version++
		h.autosave()
	}
}
