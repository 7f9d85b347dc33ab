package phone

import (
	"net"
	"net/netip"
	"slices"
)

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
