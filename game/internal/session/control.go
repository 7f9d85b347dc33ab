package session

import "github.com/kitchentable-game/kitchentable/rules/play"

// This file has what changes while one player controls another (723). The decision is still the controlled seat's,
// but it is put to the controller's chair, whose curtain, phone and stops are the ones that count.

// Decider is as for rules.Game.
func (h *Host) Decider(seat play.Seat) play.Seat { return h.game.Decider(seat) }

// NextDecider is as for rules.Game.
func (h *Host) NextDecider(seat play.Seat) play.Seat { return h.game.NextDecider(seat) }

// decider is who makes the pending decision.
func (h *Host) decider() play.Seat { return h.game.Decider(h.game.Decision().Seat) }

// controlled holds the seats whose decisions another player makes.
func (h *Host) controlled() (seats play.Seats) {
	for seat := range h.game.Alive().All {
		if h.Decider(seat) != seat {
			seats |= seat.Set()
		}
	}
	return seats
}

// playsTurn reports whether a person is playing this turn, as their own or as its player's controller.
func (h *Host) playsTurn(person play.Seat) bool {
	return h.Decider(person) == person && hasTurn(h.game, person) || h.Decider(h.game.Turn().Active) == person
}

// playedBy is the seat whose hand lies before a person: one that they control, unless they are being asked about
// their own cards or have asked to see them.
func (h *Host) playedBy(person play.Seat) play.Seat {
	if h.status.Seat == person && h.status.Wait == Asking {
		return h.game.Decision().Seat
	}
	active := h.game.Turn().Active
	if h.Decider(active) == person && h.status.Wait != Looking && h.status.Wait != Over {
		return active
	}
	return person
}

// controlledStatus is priorityStatus for a seat that a person controls. It is no part of the shared prompt, where a
// name stands for that person's own cards.
func (h *Host) controlledStatus(d play.Decision) Status {
	l := &h.laptop
	// A main phase is worth a stop with nothing to play, if only to tap the lands.
	inMain := occasionFor(h.game, d.Seat) == ownMain && !h.habits.resting().Has(d.Seat)
	if !l.wanting.Has(d.Seat) && !inMain && !h.wantsToStop(h.game) {
		return Status{}
	}
	l.wanting |= d.Seat.Set() // or a look at a hand would let the stops pass for them
	modes := h.modesOf(h.decider())
	modes.Hold, modes.Interrupt = modes.Hold && h.game.StackSize() == 0, false
	return h.ask(d)
}
