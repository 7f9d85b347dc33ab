package phone

import (
	"net"
	"net/http"
	"sync"
)

// A browser keeps about six connections. These leave room for a whole table in tabs of one computer.
const mostFromOne, mostInAll = 48, 240

// door limits the connections that are open. A socket no longer counts, since each seat has but one.
type door struct {
	mu   sync.Mutex
	from map[string]int
	all  int
}

func newDoor() *door { return &door{from: map[string]int{}} }

func (d *door) count(conn net.Conn, state http.ConnState) {
	d.mu.Lock()
	defer d.mu.Unlock()
	host, _, _ := net.SplitHostPort(conn.RemoteAddr().String())
	switch state {
	case http.StateNew:
		d.from[host]++
		d.all++
		if d.from[host] > mostFromOne || d.all > mostInAll {
			_ = conn.Close() // the server then finds it closed, and counts it out
		}
	case http.StateClosed, http.StateHijacked:
		d.from[host]--
		d.all--
		if d.from[host] == 0 {
			delete(d.from, host)
		}
	case http.StateActive, http.StateIdle:
	}
}
