// Package phonetest gives tests a computer whose only network is loopback, and phones that need no browser.
package phonetest

import (
	"image"
	"image/color"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Computer stands in for the laptop. Its pictures are one pixel, which numbers the card, and its clock runs so fast that
// no test touches too often.
type Computer struct {
	phone.Computer

	mu      sync.Mutex
	conns   []net.Conn
	painted []string
}

// NewComputer makes one.
func NewComputer() *Computer {
	c, seconds := new(Computer), new(atomic.Int64)
	c.Computer = phone.Computer{
		Addresses: func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.1")} },
		Listen:    c.listen,
		Artist:    c.order,
		Now:       func() time.Time { return time.Unix(seconds.Add(1), 0) },
		Wake:      func() {},
	}
	return c
}

// Room is a room on the computer, which closes with the test.
func (c *Computer) Room(t testing.TB) *phone.Room {
	room := phone.NewRoom(c.Computer)
	t.Cleanup(room.Close)
	return room
}

func (c *Computer) order(n scene.Node, _ float32) func() image.Image {
	c.mu.Lock()
	defer c.mu.Unlock()
	pixel := image.NewGray16(image.Rect(0, 0, 1, 1))
	pixel.SetGray16(0, 0, color.Gray16{Y: uint16(len(c.painted))})
	c.painted = append(c.painted, n.Card.Face.Name)
	return func() image.Image { return pixel }
}

// Subject is the name of the card in one of its pictures.
func (c *Computer) Subject(picture image.Image) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	number, _, _, _ := picture.At(0, 0).RGBA()
	return c.painted[number]
}

// listen takes the port of the address, and stays on loopback whatever its host.
func (c *Computer) listen(network, address string) (net.Listener, error) {
	_, port, _ := net.SplitHostPort(address)
	l, err := net.Listen(network, net.JoinHostPort("127.0.0.1", port))
	return watched{l, c}, err
}

type watched struct {
	net.Listener
	c *Computer
}

func (w watched) Accept() (net.Conn, error) {
	conn, err := w.Listener.Accept()
	if err == nil {
		w.c.mu.Lock()
		defer w.c.mu.Unlock()
		w.c.conns = append(w.c.conns, conn)
	}
	return conn, err
}

// DropConnections cuts every connection without a word, as a failing network would.
func (c *Computer) DropConnections() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.conns {
		_ = conn.Close() // many are closed already
	}
	c.conns = nil
}
