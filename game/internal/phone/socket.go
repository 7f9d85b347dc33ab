package phone

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// heartbeat is how often each end learns that the other is there.
const heartbeat = 5 * time.Second

// farewell is why the laptop hangs up. page.js has the same numbers.
type farewell websocket.StatusCode

const (
	replaced farewell = 4000 + iota // by another tab of the same phone
	revoked                         // the link is no longer good
	resting                         // between games
)

func (sv *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s, device, status := sv.visitor(r)
	switch {
	case s == nil:
	case device == "":
		status = http.StatusUnauthorized
	case !s.pace.AllowN(sv.computer.Now(), 1):
		status = http.StatusTooManyRequests
	}
	if status != http.StatusOK {
		http.Error(w, http.StatusText(status), status)
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // it has said why
	}
	defer func() { _ = conn.CloseNow() }() // it may be closed already
	l := s.connect(device)
	if l == nil {
		return // another phone was quicker
	}
	defer sv.computer.Wake()
	defer s.disconnect(l)
	if still, _, _ := sv.visitor(r); still != s {
		return // the link was withdrawn meanwhile, too early to hang this line up
	}
	sv.computer.Wake()

	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	go func() {
		defer stop()
		sv.readTouches(ctx, conn, s)
	}()
	writeUpdates(ctx, conn, s, l)
}

// readTouches hangs up on a phone that sends anything else, or too much.
func (sv *server) readTouches(ctx context.Context, conn *websocket.Conn, s *seat) {
	conn.SetReadLimit(longestMessage)
	for {
		_, message, err := conn.Read(ctx)
		if err != nil {
			return
		}
		t, err := readTouch(message)
		if err != nil || !s.pace.AllowN(sv.computer.Now(), 1) {
			_ = conn.Close(websocket.StatusPolicyViolation, "not a touch, or too many")
			return
		}
		select {
		case s.touches <- t:
			sv.computer.Wake()
		default: // those that wait will have made it stale
		}
	}
}

func writeUpdates(ctx context.Context, conn *websocket.Conn, s *seat, l *line) {
	write := func(u update, ping bool) error {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if err := wsjson.Write(ctx, conn, u); err != nil || !ping {
			return err
		}
		return conn.Ping(ctx)
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-l.news:
			err = write(s.last(), false)
		case <-beat.C:
			err = write(update{}, true)
		case why := <-l.hangUp:
			if why == resting && len(l.news) > 0 {
				_ = write(s.last(), false) // the result, if it can still be told
			}
			_ = conn.Close(websocket.StatusCode(why), "")
			return
		case <-ctx.Done():
			return
		}
	}
}
