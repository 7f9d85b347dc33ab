package session

import "github.com/kitchentable-game/kitchentable/rules/play"

// This file decides who is offered priority when several people play: one person behind the curtain, or all who might
// respond in one shared prompt.

// priorityStatus says what to wait for when a person has priority. Running means that they pass.
func (h *Host) priorityStatus(seat play.Seat) Status {
	if h.Decider(seat) != seat {
		return h.controlledStatus(h.game.Decision())
	}
	l := &h.laptop
	if !l.wanting.Has(seat) && (l.settled.Has(seat) || !h.wantsToStop(h.game)) {
		return Status{}
	}
	// Someone who gave the laptop up during combat can often end their turn without taking it back.
	onPhone, modes := h.phones.seats.Has(seat), h.modesOf(seat)
	mayBeDone := h.guards(seat) && !onPhone && h.game.Turn().Step == play.Main2 && l.holder != seat
	ownMove := occasionFor(h.game, seat) == ownMain && !mayBeDone || h.game.Player(seat).Mana.Total() > 0
	openlyOwn := hasTurn(h.game, seat) && !h.guards(seat)
	if h.secretive() && !l.wanting.Has(seat) && !ownMove && !openlyOwn {
		might := h.mightRespond()
		h.phones.awaited = might & h.phones.seats
		might &^= h.phones.seats
		if !onPhone && might != l.holder.Set() {
			return Status{Wait: Responses, Seats: might}
		}
	}
	l.wanting |= seat.Set() // or a look at a hand would let the stops pass for them
	if n := h.game.StackSize(); n > 0 && h.game.StackItem(n-1).Controller == seat {
		modes.Hold = false
	}
	if !ownMove || !h.secretive() {
		modes.Interrupt = false
	}
	return h.ask(h.game.Decision())
}

// mightRespond walks priority round the table, and collects the people who would want to stop.
func (h *Host) mightRespond() (might play.Seats) {
	g := &h.spare
	g.CopyFrom(h.game)
	for {
		if seat := g.Decision().Seat; (h.people &^ h.laptop.settled &^ h.controlled()).Has(seat) && h.wantsToStop(g) {
			might |= seat.Set()
		}
		if g.Apply(play.Answer{}) != nil || len(g.Events()) > 0 || g.Decision().Question != play.Priority {
			return might
		}
	}
}

// Respond gives priority to one of those who might respond. Any before them in turn order pass.
func (h *Host) Respond(seat play.Seat) {
	if h.status.Wait != Responses || !h.status.Seats.Has(seat) {
		return
	}
	for waiting := h.status.Seats; waiting.From(h.game.Decision().Seat) != seat; waiting &^= h.laptop.settled {
		h.laptop.settled |= waiting.From(h.game.Decision().Seat).Set()
	}
	h.laptop.wanting, h.laptop.optional = h.laptop.wanting|seat.Set(), true
	h.setStatus(Status{})
}

// GoOn passes for all at the laptop who might respond.
func (h *Host) GoOn() {
	if h.status.Wait == Responses {
		h.laptop.settled |= h.people &^ h.phones.seats
		h.habits.Interrupt, h.habits.Hold, h.pause = false, false, 0
		h.setStatus(Status{})
	}
}
