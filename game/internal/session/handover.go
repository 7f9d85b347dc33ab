package session

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// laptop is who has the laptop, and where the shared prompt stands.
type laptop struct {
	holder   play.Seat  // came through the curtain, and nobody else has acted since
	looking  bool       // the curtain is for a look at a hand, not for a question
	optional bool       // the curtain was asked for, so it can be waved away
	alone    bool       // the only person still in the game has come through it
	wanting  play.Seats // have asked to respond to what last happened
	settled  play.Seats // have had their chance to

	seen [play.MaxSeats]int // how many events each person had seen when they last had the laptop
}

// notice follows a move that made something happen. A new turn, or a concession, puts the laptop down.
func (l *laptop) notice(events []play.Event) {
	l.wanting, l.settled, l.looking, l.optional = 0, 0, false, false
	if slices.ContainsFunc(events, func(e play.Event) bool {
		return e.Kind == play.TurnBegan || e.Cause == play.ByConceding
	}) {
		l.holder = play.NoSeat
	}
}

func (l *laptop) answered(seat play.Seat) {
	if seat != l.holder {
		l.holder = play.NoSeat
	}
}

// secretive reports whether the people at the table have hands to keep from each other.
func (h *Host) secretive() bool { return h.guarded() != 0 }

// guards reports whether what a seat may see is kept behind the curtain.
func (h *Host) guards(seat play.Seat) bool { return h.secretive() && !h.isOpen(seat) }

// guarded holds the people who must come through the curtain.
func (h *Host) guarded() (people play.Seats) {
	if h.people.Len() < 2 || h.laptop.alone {
		return 0
	}
	for person := range h.people.All {
		if !h.isOpen(person) {
			people |= person.Set()
		}
	}
	return people
}

// Holder is who has the laptop and need not pass the curtain again, or NoSeat.
func (h *Host) Holder() play.Seat { return h.laptop.holder }

// Viewer is the seat whose hidden cards may be on this screen, or NoSeat.
func (s *Session) Viewer() play.Seat {
	if s.phones.seats.Has(s.phone) && s.status.Wait != Starting {
		return s.phone
	}
	if viewer := s.atLaptop(); s.phone == play.NoSeat && !s.phones.seats.Has(viewer) {
		return viewer
	}
	return play.NoSeat
}

// atLaptop is who the laptop's viewer would be if nobody had a phone.
func (h *Host) atLaptop() play.Seat {
	holder, wait := h.laptop.holder, h.status.Wait
	switch {
	case wait == Watching, wait == Starting, h.laptop.alone && h.people&h.game.Alive() == 0:
		return play.NoSeat
	case wait == Asking && !h.guards(h.status.Seat):
		return h.status.Seat
	case !h.secretive():
		return cmp.Or(h.people&h.game.Alive(), h.people).From(h.Decider(h.game.Turn().Active))
	case (wait == Asking || wait == Looking) && h.status.Seat == holder:
		return holder
	case wait == Running && holder != play.NoSeat && h.playsTurn(holder) && h.game.Turn().Step != play.Opening:
		return holder
	case wait == Running && (h.people &^ h.guarded()).Has(h.game.Turn().Active):
		return h.game.Turn().Active
	default:
		return play.NoSeat
	}
}

// ask puts a question to a person, behind the curtain if it would show what others may not see.
func (h *Host) ask(d play.Decision) Status {
	person := h.Decider(d.Seat)
	if h.phones.seats.Has(person) {
		h.phones.private = h.isPrivateToPhone(d)
	} else if h.guards(person) && h.laptop.holder != person && h.isPrivate(d) {
		return Status{Wait: Curtain, Seat: person}
	}
	if h.laptop.holder == person {
		h.laptop.seen[person] = len(h.record.Events)
	}
	return Status{Wait: Asking, Seat: person}
}

// CanLook reports whether a seat's hand is one that Look would show.
func (s *Session) CanLook(seat play.Seat) bool {
	return s.guards(seat) && (s.people & s.game.Alive() &^ s.phones.seats).Has(seat) && s.Viewer() != seat &&
		s.status.Wait < Over && s.status.Wait != Starting
}

// Look draws the curtain so that a person can see their hand. The game waits.
func (s *Session) Look(seat play.Seat) {
	if s.CanLook(seat) {
		s.laptop.looking, s.laptop.optional = true, true
		s.setStatus(Status{Wait: Curtain, Seat: seat})
	}
}

// TakeLaptop lifts the curtain.
func (h *Host) TakeLaptop() {
	if h.status.Wait != Curtain {
		return
	}
	l, seat := &h.laptop, h.status.Seat
	l.holder, l.seen[seat] = seat, len(h.record.Events)
	if d := h.game.Decision(); l.looking && (h.decider() != seat || d.Question == play.Priority) {
		h.setStatus(Status{Wait: Looking, Seat: seat})
	} else {
		h.setStatus(Status{Wait: Asking, Seat: seat})
	}
	l.looking, l.optional, l.alone = false, false, h.people&h.game.Alive() == seat.Set()
}

// CanTurnBack reports whether the curtain is one that was asked for, to look or to respond.
func (h *Host) CanTurnBack() bool { return h.status.Wait == Curtain && h.laptop.optional }

// TurnBack takes such a curtain away. The laptop may have changed hands by now, so its last holder must come
// through a curtain again.
func (h *Host) TurnBack() {
	if !h.CanTurnBack() {
		return
	}
	if !h.laptop.looking {
		h.laptop.wanting, h.laptop.settled = 0, 0
	}
	h.laptop.looking, h.laptop.optional, h.laptop.holder = false, false, play.NoSeat
	h.setStatus(Status{})
}

// StopLooking hides the hand again, and lets the game go on.
func (h *Host) StopLooking() {
	if h.status.Wait == Looking {
		h.laptop.holder = play.NoSeat
		h.setStatus(Status{})
	}
}
