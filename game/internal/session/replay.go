package session

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Replay steers a Session through a recorded game. Its places are numbers of moves.
type Replay struct {
	*Session
	Beats    []int // the places at which the log has something new
	Turns    []int // the deal, and then where each turn begins
	LastTurn int

	whole         save.Game
	behind        bool
	faulted       bool
	startingLives [play.MaxSeats]int
}

// Watch opens a game at its deal, or else at the first turn that can be shown.
func Watch(game save.Game) (r *Replay, err error) {
	r = &Replay{
		Session: begin(game, nil), whole: game, Beats: []int{0}, Turns: game.TurnStarts(),
		LastTurn: game.Summary().Turn,
	}
	r.replay, r.status = r, Status{Wait: Watching}
	var narrator gamelog.Narrator
	for n := 1; n <= len(game.Moves); n++ {
		events := game.Events[game.EventsAfter(n-1):game.EventsAfter(n)]
		if len(narrator.Tell(events)) > 0 || n == len(game.Moves) {
			r.Beats = append(r.Beats, n)
		}
	}
	for _, start := range r.Turns {
		if err = r.show(start); err == nil {
			for seat := range play.Seat(len(game.Decks)) {
				r.startingLives[seat] = r.game.Player(seat).Life
			}
			r.ShowHands(false)
			return r, nil
		}
	}
	return nil, err
}

// Place is how many moves have been shown.
func (r *Replay) Place() int { return len(r.record.Moves) }

// End is the last place.
func (r *Replay) End() int { return len(r.whole.Moves) }

// Seek goes to a place.
func (r *Replay) Seek(place int) {
	place = min(max(place, 0), r.End())
	if place != r.Place() && r.show(place) != nil {
		r.record, r.behind = r.until(place), true
		r.version++
	}
}

func (r *Replay) show(place int) error {
	engine, reached, err := r.whole.Restore(place)
	_, r.faulted = errors.AsType[*save.RestorePanic](err)
	if err != nil {
		return err
	}
	r.record, r.game, r.behind = r.until(place), engine, reached < place
	r.version++
	return nil
}

func (r *Replay) until(place int) save.Game {
	game := r.whole.Until(place)
	game.Table.OpenHands = r.ShowsHands()
	return game
}

// Behind reports that today's rules do not play this part of the turn as it was
// saved. The events are still true, and the cards catch up when the next turn begins.
func (r *Replay) Behind() bool { return r.behind }

// Faulted reports that it is Behind because of a bug, and not because the rules have changed.
func (r *Replay) Faulted() bool { return r.faulted }

// ShowsHands reports whether the view has every hand in it.
func (r *Replay) ShowsHands() bool { return r.record.Table.OpenHands }

// ShowHands shows every hand, or none.
func (r *Replay) ShowHands(all bool) {
	r.record.Table.OpenHands = all
	r.version++
}

// Lives lists each seat's life total at each of the Beats, for as long as it is
// in the game. It reads the events, and so needs no rules.
func (r *Replay) Lives() [][]int {
	now, out := r.startingLives, play.Seats(0)
	lives, counted := make([][]int, len(r.whole.Decks)), 0
	for _, place := range r.Beats {
		wasOut, upTo := out, r.whole.EventsAfter(place)
		for _, e := range r.whole.Events[counted:upTo] {
			if e.Kind == play.LifeChanged && e.Seat != play.NoSeat {
				now[e.Seat] += e.Amount
			} else if e.Kind == play.Lost {
				out |= e.Seat.Set()
			}
		}
		for seat := range lives {
			if !wasOut.Has(play.Seat(seat)) {
				lives[seat] = append(lives[seat], now[seat])
			}
		}
		counted = upTo
	}
	return lives
}

// Branch is the game as far as it has been shown, with people in the given seats and AI in the rest.
func (r *Replay) Branch(people play.Seats) save.Game {
	game := r.whole.Until(r.Place())
	game.Table.Chairs = slices.Clone(game.Table.Chairs)
	for seat := range game.Table.Chairs {
		if chair := &game.Table.Chairs[seat]; people.Has(play.Seat(seat)) {
			chair.Who = setup.Human
		} else if chair.Who == setup.Human {
			chair.Who = setup.Normal
		}
	}
	return game
}
