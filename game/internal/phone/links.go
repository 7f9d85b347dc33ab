package phone

import "slices"

// On reports whether phones have been asked for.
func (r *Room) On() bool { return r.wanted }

// Trouble is why the port could not last be opened, if it could not.
func (r *Room) Trouble() error { return r.trouble }

// Host is the HOST:PORT in the links.
func (r *Room) Host() string { return r.host }

// People are those of the game that was last listened for.
func (r *Room) People() []Person { return r.people }

func (r *Room) index(number int) int {
	return slices.IndexFunc(r.seats, func(s *seat) bool { return s.Seat == number })
}

// State is how a seat stood at the last Listen.
func (r *Room) State(seat int) State {
	if i := r.index(seat); i >= 0 && i < len(r.seen) {
		return r.seen[i]
	}
	return Unclaimed
}

// Link is the address that claims a seat. It is empty once a phone has done so, and while the port is shut.
func (r *Room) Link(seat int) string {
	i := r.index(seat)
	if i < 0 || r.server == nil || r.State(seat) != Unclaimed {
		return ""
	}
	return "http://" + r.host + seatsPath + r.seats[i].secret
}

// TakeBack turns a seat's phone away, and gives the seat a new link.
func (r *Room) TakeBack(seat int) {
	i := r.index(seat)
	if i < 0 {
		return
	}
	old := r.seats[i]
	r.seats[i] = newSeat(old.Person)
	if i < len(r.seen) {
		r.seen[i] = Unclaimed
	}
	if r.server != nil {
		r.server.admit(r.seats)
	}
	old.dismiss(revoked)
}
