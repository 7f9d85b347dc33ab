package session

import "github.com/kitchentable-game/kitchentable/rules/play"

// phones is which people hold their hands on phones, and what they are being asked.
type phones struct {
	seats   play.Seats
	awaited play.Seats // might respond to what last happened, and have yet to say
	private bool       // the question that is put to a phone is not for the laptop too
	modes   [play.MaxSeats]Modes
}

// Phone is the place of a person's phone. It is asked nothing unless the seat is among Phones.
func (h *Host) Phone(seat play.Seat) *Session { return &Session{Host: h, phone: seat, viewed: -1} }

// Phones holds the people whose hands are on phones, and so never on the laptop.
func (h *Host) Phones() play.Seats { return h.phones.seats }

// SetPhones says who those are, and puts the pending question again on the screen where it now belongs.
func (h *Host) SetPhones(seats play.Seats) {
	changed := seats&h.people ^ h.phones.seats
	if changed == 0 {
		return
	}
	l, status := &h.laptop, h.status
	h.phones.seats ^= changed
	h.phones.awaited &= h.phones.seats
	for seat := range changed.All {
		l.seen[seat], h.phones.modes[seat] = len(h.record.Events), Modes{}
	}
	if changed.Has(l.holder) {
		l.holder = play.NoSeat
	}
	switch {
	case status.Wait == Responses:
		h.status = Status{}
	case !changed.Has(status.Seat):
	case status.Wait == Looking, status.Wait == Curtain && l.looking:
		l.looking, l.optional, h.status = false, false, Status{}
	case status.Wait == Asking, status.Wait == Curtain:
		l.optional, h.status = false, h.ask(h.game.Decision())
	}
	h.version++
}

// isPrivateToPhone reports whether only its seat's phone may ask a question.
func (h *Host) isPrivateToPhone(d play.Decision) bool {
	return d.Question.Shape() == play.OnePlay || h.isPrivate(d)
}

func (s *Session) phoneStatus() Status {
	status := s.status
	switch own := status.Seat == s.phone && s.phones.seats.Has(s.phone); {
	case status.Wait == Running, status.Wait == Over:
		return status
	case own && (status.Wait == Asking || status.Wait == Starting):
		return status
	case status.Wait == Responses:
		return Status{Wait: Elsewhere, Seat: play.NoSeat, Seats: status.Seats | s.phones.awaited}
	case status.Wait == Asking:
		return Status{Wait: Elsewhere, Seat: status.Seat, Seats: s.phones.awaited}
	default:
		return Status{Wait: Elsewhere, Seat: status.Seat}
	}
}

// Awaited holds the people on phones who might respond to what last happened, and have yet to say. It depends on no
// hidden card.
func (h *Host) Awaited() play.Seats { return h.phones.awaited }

// Waive passes for a phone before priority has reached it, so that everyone can say "no response" at once. It holds
// only until something happens.
func (s *Session) Waive() error {
	switch {
	case s.viewed != s.decision:
		return ErrStale
	case !s.phones.awaited.Has(s.phone):
		return ErrNotAsked
	case s.Status().Wait == Asking:
		return s.Answer(play.Answer{})
	}
	s.laptop.settled |= s.phone.Set()
	s.phones.awaited &^= s.phone.Set()
	s.phones.modes[s.phone].Interrupt = false
	s.version++
	return nil
}
