package phone

import (
	"crypto/rand"
	"crypto/subtle"
	"image"
	"sync"

	"golang.org/x/time/rate"
)

// No thumb comes near this many touches and connections in a second, or in a burst.
const touchesPerSecond, mostInABurst = 20, 60

// seat is one person's link. A new link is a new seat, which shares nothing with the old.
type seat struct {
	Person
	secret  string
	touches chan touch
	pace    *rate.Limiter

	// For the Room's goroutine.
	controls  map[Control]func(typed string)
	addresses map[subject]Address
	question  string
	version   int
	outdated  bool

	mu       sync.Mutex // guards the rest, and is never held while waiting for anything
	device   string     // the phone that has claimed it
	line     *line      // nil while that is not connected
	latest   update
	pictures map[Address]func() image.Image
}

// line is a phone's connection. Only the latest update waits for it, so a slow phone holds nothing up.
type line struct {
	news   chan struct{}
	hangUp chan farewell
}

func newSeat(p Person) *seat {
	return &seat{
		Person: p, secret: rand.Text(), outdated: true,
		touches: make(chan touch, 4), pace: rate.NewLimiter(touchesPerSecond, mostInABurst),
		addresses: map[subject]Address{}, pictures: map[Address]func() image.Image{}, latest: update{Stamp: 1},
	}
}

func same(secret, given string) bool {
	return subtle.ConstantTimeCompare([]byte(secret), []byte(given)) == 1
}

func (s *seat) state() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.line != nil:
		return Connected
	case s.device != "":
		return Away
	default:
		return Unclaimed
	}
}

// admits reports whether the seat is a device's, or could be.
func (s *seat) admits(device string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.device == "" || same(s.device, device)
}

// connect claims the seat for a device, and takes the place of its last connection. It is nil if another has the seat.
func (s *seat) connect(device string) *line {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.device != "" && !same(s.device, device) {
		return nil
	}
	s.line.end(replaced)
	s.device, s.line = device, &line{news: make(chan struct{}, 1), hangUp: make(chan farewell, 1)}
	s.line.notify()
	return s.line
}

func (s *seat) disconnect(l *line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.line == l {
		s.line = nil
	}
}

func (s *seat) dismiss(why farewell) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.line.end(why)
	s.line = nil
}

func (s *seat) last() update {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.latest
}

func (s *seat) send(u update) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest = u
	s.line.notify()
}

// address lets the seat's phone fetch a picture. The address is random, so it says nothing and cannot be guessed.
func (s *seat) address(of subject, artist Artist) Address {
	if known, ok := s.addresses[of]; ok {
		return known
	}
	address, paint := Address(picturesPath+rand.Text()), artist(of.node(), of.scale)
	s.addresses[of] = address
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pictures[address] = paint
	return address
}

func (s *seat) picture(address Address) func() image.Image {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pictures[address]
}

func (l *line) notify() {
	if l != nil && len(l.news) == 0 { // the seat's lock keeps other senders out
		l.news <- struct{}{}
	}
}

// end is called at most once, as the line leaves its seat.
func (l *line) end(why farewell) {
	if l != nil {
		l.hangUp <- why
	}
}
