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

func (l *laptop) notice(events []play.Event) {
	l.wanting, l.settled, l.looking, l.optional = 0, 0, false, false
	if slices.ContainsFunc(events, func(e play.Event) bool { return e.Kind == play.TurnBegan || e.Cause == play.ByConceding }) {
		l.holder = play.NoSeat
	}
}

func (l *laptop) answered(seat play.Seat) {
	if seat != l.holder {
		l.holder = play.NoSeat
	}
}

// secretive reports whether the people at the table have hands to keep from each other.
func (s *Session) secretive() bool {
	return s.people.Len() > 1 && s.people&^s.openHands() != 0 && !s.laptop.alone
}

// guards reports whether a person's hand is kept behind the curtain.
func (s *Session) guards(seat play.Seat) bool { return s.secretive() && !s.openHands().Has(seat) }

// Holder is who has the laptop and need not pass the curtain again, or NoSeat.
func (s *Session) Holder() play.Seat { return s.laptop.holder }

// Viewer is the seat whose hidden cards may be on screen, or NoSeat.
func (s *Session) Viewer() play.Seat {
	holder, wait := s.laptop.holder, s.status.Wait
	switch {
	case wait == Watching, wait == Starting, s.laptop.alone && s.people&s.game.Alive() == 0:
		return play.NoSeat
	case wait == Asking && !s.guards(s.status.Seat):
		return s.status.Seat
	case !s.secretive():
		return cmp.Or(s.people&s.game.Alive(), s.people).From(s.game.Turn().Active)
	case (wait == Asking || wait == Looking) && s.status.Seat == holder:
		return holder
	case wait == Running && holder == s.game.Turn().Active && s.game.Turn().Step != play.Opening:
		return holder
	case wait == Running && (s.people & s.openHands()).Has(s.game.Turn().Active):
		return s.game.Turn().Active
	default:
		return play.NoSeat
	}
}

// ask puts a question to a person, behind the curtain if it would show what others may not see.
func (s *Session) ask(d play.Decision) Status {
	if s.guards(d.Seat) && s.laptop.holder != d.Seat && s.isPrivate(d) {
		return Status{Wait: Curtain, Seat: d.Seat}
	}
	if s.laptop.holder == d.Seat {
		s.laptop.seen[d.Seat] = len(s.record.Events)
	}
	return Status{Wait: Asking, Seat: d.Seat}
}

// priorityStatus says what to wait for when a person has priority. Running means that they pass.
func (s *Session) priorityStatus(seat play.Seat) Status {
	l := &s.laptop
	if !l.wanting.Has(seat) && (l.settled.Has(seat) || !s.wantsToStop(s.game)) {
		return Status{}
	}
	// Someone who gave the laptop up during combat can often end their turn without taking it back.
	mayBeDone := s.guards(seat) && s.game.Turn().Step == play.Main2 && l.holder != seat
	ownMove := occasionFor(s.game, seat) == ownMain && !mayBeDone || s.game.Player(seat).Mana.Total() > 0
	openlyOwn := seat == s.game.Turn().Active && !s.guards(seat)
	if s.secretive() && !l.wanting.Has(seat) && !ownMove && !openlyOwn {
		if might := s.mightRespond(); might != l.holder.Set() {
			return Status{Wait: Responses, Seats: might}
		}
	}
	l.wanting |= seat.Set() // or a look at a hand would let the stops pass for them
	if n := s.game.StackSize(); n > 0 && s.game.StackItem(n-1).Controller == seat {
		s.habits.Hold = false
	}
	if !ownMove || !s.secretive() {
		s.habits.Interrupt = false
	}
	return s.ask(s.game.Decision())
}

// mightRespond walks priority round the table, and collects the people who would want to stop.
func (s *Session) mightRespond() (might play.Seats) {
	g := &s.spare
	g.CopyFrom(s.game)
	for {
		if seat := g.Decision().Seat; (s.people &^ s.laptop.settled).Has(seat) && s.wantsToStop(g) {
			might |= seat.Set()
		}
		if g.Apply(play.Answer{}) != nil || len(g.Events()) > 0 || g.Decision().Question != play.Priority {
			return might
		}
	}
}

// Respond gives priority to one of those who might respond. Any before them in turn order pass.
func (s *Session) Respond(seat play.Seat) {
	if s.status.Wait != Responses || !s.status.Seats.Has(seat) {
		return
	}
	for waiting := s.status.Seats; waiting.From(s.game.Decision().Seat) != seat; waiting &^= s.laptop.settled {
		s.laptop.settled |= waiting.From(s.game.Decision().Seat).Set()
	}
	s.laptop.wanting, s.laptop.optional = s.laptop.wanting|seat.Set(), true
	s.setStatus(Status{})
}

// GoOn passes for all who might respond.
func (s *Session) GoOn() {
	if s.status.Wait == Responses {
		s.laptop.settled, s.habits.Interrupt, s.habits.Hold, s.pause = s.people, false, false, 0
		s.setStatus(Status{})
	}
}

// CanLook reports whether a seat's hand is one that Look would show.
func (s *Session) CanLook(seat play.Seat) bool {
	return s.guards(seat) && (s.people & s.game.Alive()).Has(seat) && s.Viewer() != seat && s.status.Wait < Over &&
		s.status.Wait != Starting
}

// Look draws the curtain so that a person can see their hand. The game waits.
func (s *Session) Look(seat play.Seat) {
	if s.CanLook(seat) {
		s.laptop.looking, s.laptop.optional = true, true
		s.setStatus(Status{Wait: Curtain, Seat: seat})
	}
}

// TakeLaptop lifts the curtain.
func (s *Session) TakeLaptop() {
	if s.status.Wait != Curtain {
		return
	}
	l, seat := &s.laptop, s.status.Seat
	l.holder, l.seen[seat] = seat, len(s.record.Events)
	if d := s.game.Decision(); l.looking && (d.Seat != seat || d.Question == play.Priority) {
		s.setStatus(Status{Wait: Looking, Seat: seat})
	} else {
		s.setStatus(Status{Wait: Asking, Seat: seat})
	}
	l.looking, l.optional, l.alone = false, false, s.people&s.game.Alive() == seat.Set()
}

// CanTurnBack reports whether the curtain is one that was asked for, to look or to respond.
func (s *Session) CanTurnBack() bool { return s.status.Wait == Curtain && s.laptop.optional }

// TurnBack takes such a curtain away. The laptop may have changed hands by now, so its last holder must come
// through a curtain again.
func (s *Session) TurnBack() {
	if !s.CanTurnBack() {
		return
	}
	if !s.laptop.looking {
		s.laptop.wanting, s.laptop.settled = 0, 0
	}
	s.laptop.looking, s.laptop.optional, s.laptop.holder = false, false, play.NoSeat
	s.setStatus(Status{})
}

// StopLooking hides the hand again, and lets the game go on.
func (s *Session) StopLooking() {
	if s.status.Wait == Looking {
		s.laptop.holder = play.NoSeat
		s.setStatus(Status{})
	}
}
