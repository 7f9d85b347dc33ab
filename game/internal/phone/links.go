package phone

import (
	"net"
	"net/netip"
	"slices"
)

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

// OtherAddress is the next of this computer's addresses to try, or empty if it has no other.
func (r *Room) OtherAddress() string {
	known := r.computer.Addresses()
	now, _ := netip.ParseAddrPort(r.host)
	i := slices.Index(known, now.Addr())
	if len(known) == 0 || len(known) == 1 && i == 0 {
		return ""
	}
	return netip.AddrPortFrom(known[(i+1)%len(known)], now.Port()).String()
}

// LocalAddresses lists this computer's IPv4 addresses on private networks. Home routers mostly deal out 192.168.x.x,
// and VPNs and containers the other ranges, so those come last.
func LocalAddresses() (found []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, Open says that there is no network
	for _, each := range interfaces {
		if each.Flags&net.FlagRunning == 0 || each.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); err == nil && ip.Is4() && ip.IsPrivate() {
				found = append(found, ip)
			}
		}
	}
	rank := map[byte]int{192: 0, 10: 1, 172: 2}
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return rank[a.As4()[0]] - rank[b.As4()[0]] })
	return found
}
