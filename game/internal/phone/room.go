package phone

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"
)

// Game is what the phones play. A Room calls it only from Listen and Show.
type Game interface {
	People() []Person
	// Version changes whenever a Page may have, other than by its own controls.
	Version() int
	Page(seat int, w *Writer) Page
	Over() bool
}

// Person is somebody who could use a phone.
type Person struct {
	Seat int
	Name string
}

// State is how a seat stands with its phone.
type State uint8

// The states.
const (
	Unclaimed State = iota
	Connected
	Away // claimed by a phone that is asleep, or out of reach
)

// Computer is what a Room needs of the one that it runs on.
type Computer struct {
	Addresses func() []netip.Addr // by which phones might reach it, the likeliest first
	Listen    func(network, address string) (net.Listener, error)
	Artist    Artist
	Now       func() time.Time
	Wake      func() // has Room.Listen called soon; it is called from any goroutine
}

// Room is the phones around one laptop. It is for one goroutine.
//
// Its port is open only from Open, and only while a game goes on. The links outlast a game, so that the same people can
// play the next without scanning again, but they are never stored.
type Room struct {
	// Invited asks the next table to begin by showing its codes.
	Invited bool

	computer Computer
	server   *server // nil while the port is closed
	bound    string  // the address to listen at
	host     string  // and the one in the links
	wanted   bool
	trouble  error

	game   Game
	people []Person
	seats  []*seat // of those people, if phones are wanted
	seen   []State
	paused bool
}

// NewRoom opens no port.
func NewRoom(c Computer) *Room { return &Room{computer: c} }

// Open listens for phones at HOST:PORT, with a new link for everyone. With no host it listens on every network, and
// with port 0 on any free one. With no address at all it takes the last that it had, or else the likeliest.
func (r *Room) Open(address string) error {
	r.Close()
	known := r.computer.Addresses()
	address = cmp.Or(address, r.bound)
	if address == "" && len(known) > 0 {
		address = netip.AddrPortFrom(known[0], 0).String()
	}
	r.trouble = r.listen(address, known)
	if r.trouble != nil {
		r.bound = ""
		return r.trouble
	}
	r.wanted = true
	r.issueLinks()
	return nil
}

func (r *Room) listen(address string, known []netip.Addr) error {
	if address == "" {
		return errors.New("this computer is on no local network")
	}
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return fmt.Errorf("%q is not HOST:PORT, as in 192.168.1.20:8080 or :8080", address)
	}
	listener, err := r.computer.Listen("tcp", address)
	if err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	r.bound = net.JoinHostPort(host, port)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = append(known, netip.AddrFrom4([4]byte{127, 0, 0, 1}))[0].String()
	}
	r.host = net.JoinHostPort(host, port)
	r.server = serve(listener, r.host, r.computer)
	r.server.admit(r.seats)
	return nil
}

func (r *Room) issueLinks() {
	r.seats, r.seen = nil, nil
	for _, p := range r.people {
		r.seats = append(r.seats, newSeat(p))
	}
	if r.server != nil {
		r.server.admit(r.seats)
	}
}

// Close shuts the port, and gives every hand back to the laptop.
func (r *Room) Close() {
	r.shut(revoked)
	r.wanted, r.seats, r.seen = false, nil, nil
}

// Rest shuts the port until the next game, for which the phones wait.
func (r *Room) Rest() { r.shut(resting) }

func (r *Room) shut(why farewell) {
	if r.server != nil {
		r.server.close()
		r.server = nil
	}
	for _, s := range r.seats {
		s.dismiss(why)
	}
}

// Pause tells the phones that the game waits for the laptop, until the next Listen.
func (r *Room) Pause() { r.setPaused(true) }

func (r *Room) setPaused(paused bool) {
	if paused == r.paused {
		return
	}
	r.paused = paused
	for _, s := range r.seats {
		u := s.last()
		u.Stamp, u.Paused = u.Stamp+1, paused
		s.send(u)
	}
}

// Listen takes in what the phones have done, and reports whether that was anything. Call it on every tick of a game,
// and Show once the game has had its own turn to move.
func (r *Room) Listen(g Game) (changed bool) {
	if g != r.game {
		r.begin(g)
	}
	if r.wanted && r.server == nil && !g.Over() {
		if r.trouble = r.listen(r.bound, r.computer.Addresses()); r.trouble != nil {
			r.Close()
			r.bound = ""
		}
	}
	r.setPaused(false)
	states := make([]State, len(r.seats))
	for i, s := range r.seats {
		states[i] = s.state()
	}
	if !slices.Equal(states, r.seen) { // the game must learn who has a phone before any touch counts
		r.seen = states
		r.computer.Wake()
		return true
	}
	return r.takeTouch()
}

// begin keeps the links if the same people play on. Others must ask for phones themselves.
func (r *Room) begin(g Game) {
	people, first := g.People(), r.game == nil
	r.game, r.seen = g, nil
	for _, s := range r.seats {
		s.outdated, s.question = true, "another game's"
	}
	if slices.Equal(people, r.people) {
		return
	}
	r.people = people
	if first && r.wanted {
		r.issueLinks()
	} else {
		r.Close()
	}
}

// takeTouch takes one, since the game may have to move before the next makes sense.
func (r *Room) takeTouch() (taken bool) {
	for _, s := range r.seats {
		if len(s.touches) == 0 {
			continue
		}
		r.computer.Wake()
		r.show(s)
		t := <-s.touches
		u := s.last()
		do := s.controls[t.Control]
		if do == nil || t.Stamp != u.Stamp {
			u.Refused = true
			s.send(u)
			continue
		}
		s.controls, s.outdated = nil, true
		do(t.Text)
		return true
	}
	return false
}

// Show sends each phone its page, if that has changed. It shuts the port once the game is over.
func (r *Room) Show() {
	if r.server == nil {
		return
	}
	for i, state := range r.seen {
		if state != Unclaimed {
			r.show(r.seats[i])
		}
	}
	if r.game.Over() {
		r.Rest()
	}
}

func (r *Room) show(s *seat) {
	version := r.game.Version()
	if version == s.version && !s.outdated {
		return
	}
	w := &Writer{seat: s, artist: r.computer.Artist, controls: map[Control]func(string){}}
	page := r.game.Page(s.Seat, w)
	encoded, _ := json.Marshal(page) // it holds nothing that cannot be
	last := s.last()
	u := update{Stamp: last.Stamp, Page: encoded}
	if s.controls == nil || page.Question != s.question {
		u.Stamp++
	}
	s.controls, s.question, s.version, s.outdated = w.controls, page.Question, version, false
	if u.Stamp != last.Stamp || !bytes.Equal(u.Page, last.Page) {
		s.send(u)
	}
}
