package phone_test

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// counting is a game in which two people take turns to count, and each holds a card.
type counting struct {
	t       *testing.T
	room    *phone.Room
	names   [2]string
	count   int
	padding string
	over    bool
}

func (g *counting) People() []phone.Person {
	return []phone.Person{{Seat: 0, Name: g.names[0]}, {Seat: 1, Name: g.names[1]}}
}
func (g *counting) Version() int { return g.count }
func (g *counting) Over() bool   { return g.over }

func (g *counting) Page(seat int, w *phone.Writer) phone.Page {
	held := w.Card(scene.Face{Name: g.names[seat] + "'s card"}, phone.Whole)
	page := phone.Page{
		Name: g.names[seat], Prompt: phone.Prompt{Title: fmt.Sprint("At ", g.count)},
		Tabs: []phone.Tab{{Rows: []phone.Row{{Cards: []phone.Card{held}}}}},
	}
	if seat == 1 {
		page.Prompt.Detail = g.padding
	}
	if g.count%2 == seat {
		page.Question, page.Prompt.Main = fmt.Sprint(g.count), new(w.Button("Count", func() { g.count++ }))
	}
	return page
}

func (g *counting) tick() {
	g.room.Listen(g)
	g.room.Show()
}

func (g *counting) join(seat int) *phonetest.Phone {
	return phonetest.Join(g.t, g.room.Link(seat), g.tick)
}

func (g *counting) expectCount(want int) {
	g.t.Helper()
	if g.tick(); g.count != want {
		g.t.Errorf("the count is %d, want %d", g.count, want)
	}
}

func openOn(t *testing.T, c *phonetest.Computer) *counting {
	g := &counting{t: t, room: c.Room(t), names: [2]string{"Ann", "Ben"}}
	check(t, g.room.Open(""))
	g.tick()
	return g
}

func open(t *testing.T) *counting { return openOn(t, phonetest.NewComputer()) }

func expectStatus(t *testing.T, p *phonetest.Phone, address string, want int) {
	t.Helper()
	if status, _, err := p.Get(address); status != want {
		t.Errorf("%q has status %d (%v), want %d", address, status, err, want)
	}
}

// listeners counts the ports that a computer has open.
func listeners(c *phonetest.Computer) *int {
	open, listen := new(int), c.Listen
	c.Listen = func(network, address string) (net.Listener, error) {
		l, err := listen(network, address)
		*open++
		return &countedListener{Listener: l, open: open}, err
	}
	return open
}

type countedListener struct {
	net.Listener
	open *int
	once sync.Once
}

func (l *countedListener) Close() error {
	l.once.Do(func() { *l.open-- })
	return l.Listener.Close()
}

func TestNothingListensUntilAskedNorAfterTheGame(t *testing.T) {
	c := phonetest.NewComputer()
	ports := listeners(c)
	g := &counting{t: t, room: c.Room(t)}
	if g.tick(); *ports != 0 || g.room.Link(0) != "" {
		t.Fatal("a port is open, though nobody asked")
	}
	check(t, g.room.Open(""))
	ann := g.join(0)
	g.over, g.count = true, 7
	ann.Await("the end", func() bool { return ann.Closed != 0 })
	if *ports != 0 || ann.Page.Prompt.Title != "At 7" {
		t.Errorf("after the game %d ports are open, and the phone shows %q", *ports, ann.Page.Prompt.Title)
	}
}

func TestTheSamePeoplePlayOnWithoutScanningAndOthersMustAsk(t *testing.T) {
	g := open(t)
	ann := g.join(0)
	g.room.Rest()
	next := &counting{t: t, room: g.room, names: g.names, count: 4}
	next.tick()
	again := phonetest.New(t, ann.Link, next.tick)
	again.Client.Jar = ann.Client.Jar
	check(t, again.Connect())
	again.AwaitPrompt("At 4")

	strangers := &counting{t: t, room: g.room, names: [2]string{"Cy", "Ben"}}
	if strangers.tick(); g.room.On() || g.room.State(0) != phone.Unclaimed {
		t.Error("Ann's phone has Cy's seat")
	}
}

func TestAWrongSecretIsRefused(t *testing.T) {
	g := open(t)
	link := g.room.Link(0)
	if secret := link[strings.LastIndex(link, "/")+1:]; len(secret)*5 < 128 || link == g.room.Link(1) { // in base 32
		t.Errorf("the secret is %q", secret)
	}
	for _, wrong := range []string{link[:len(link)-1], link + "A", strings.ToLower(link)} {
		p := phonetest.New(t, wrong, g.tick)
		expectStatus(t, p, "", http.StatusNotFound)
		if _, _, err := websocket.Dial(t.Context(), wrong+"/socket", withHeader("Cookie", "device=mine")); err == nil {
			t.Error("a wrong secret opened a socket")
		}
	}
	if g.tick(); g.room.Link(0) != link {
		t.Error("a wrong secret claimed the seat")
	}
}

func withHeader(pairs ...string) *websocket.DialOptions {
	options := &websocket.DialOptions{HTTPHeader: http.Header{}, HTTPClient: &http.Client{Transport: new(http.Transport)}}
	for i := 0; i < len(pairs); i += 2 {
		options.HTTPHeader.Set(pairs[i], pairs[i+1])
	}
	return options
}

func TestASecondPhoneIsRefusedUntilTheLaptopIssuesANewLink(t *testing.T) {
	g := open(t)
	early := phonetest.New(t, g.room.Link(0), g.tick)
	expectStatus(t, early, "", http.StatusOK) // a look at the page claims nothing
	first := g.join(0)
	if g.room.Link(0) != "" {
		t.Error("the link of a claimed seat is still on offer")
	}
	expectStatus(t, early, "", http.StatusForbidden)
	if _, _, err := websocket.Dial(t.Context(), first.Link+"/socket", &websocket.DialOptions{HTTPClient: early.Client}); err == nil {
		t.Error("a second phone opened a socket")
	}
	picture := string(first.Card("Ann's card").Picture)
	expectStatus(t, first, picture, http.StatusOK)

	g.room.TakeBack(0)
	first.Await("the farewell", func() bool { return first.Closed != 0 })
	expectStatus(t, first, "", http.StatusNotFound)
	expectStatus(t, first, picture, http.StatusNotFound)
	g.join(0).Press("Count")
	g.expectCount(1)
}

func TestAnotherSeatsAnswerIsRefused(t *testing.T) {
	g := open(t)
	ann, ben := g.join(0), g.join(1)
	count := ann.Page.Prompt.Main.Control
	if ben.Touch(count) || ben.Send(fmt.Sprintf(`{"stamp": %d, "control": %q, "seat": 0}`, ann.Stamp, count)) {
		t.Error("Ben answered for Ann")
	}
	g.expectCount(0)
}

func TestAStaleOrRepeatedAnswerIsRefused(t *testing.T) {
	g := open(t)
	ann, ben := g.join(0), g.join(1)
	first := fmt.Sprintf(`{"stamp": %d, "control": %q}`, ann.Stamp, ann.Page.Prompt.Main.Control)
	if !ann.Send(first) || ann.Send(first) {
		t.Error("an answer must be taken once")
	}
	ben.Press("Count")
	if ann.AwaitPrompt("At 2"); ann.Send(first) {
		t.Error("a late answer was taken for the next question")
	}
	g.expectCount(2)
}

func TestAnOversizedOrMalformedMessageIsRefused(t *testing.T) {
	g := open(t)
	ann := g.join(0)
	for _, message := range []string{
		`{"stamp": STAMP, "control": "button/Count", "more": "` + strings.Repeat("x", 2000) + `"}`,
		`{"stamp": STAMP, "control": "button/Count", "text": "\u0000"}`,
		`{"stamp": STAMP, "control": "button/Count"}{}`,
		`{"stamp": STAMP, "control": ["button/Count"]}`,
		`{"stamp": STAMP, "control": "button/Count"`,
		`{"control": "button/Count"}`, `null`, "\xff", ``,
	} {
		if ann.Send(strings.Replace(message, "STAMP", fmt.Sprint(ann.Stamp), 1)) || ann.Closed == 0 {
			t.Errorf("the laptop put up with %.70q", message)
		}
		check(t, ann.Connect())
	}
	g.expectCount(0)
	ann.Press("Count")
	g.expectCount(1)
}

func TestAnotherHostOrOriginIsRefused(t *testing.T) {
	g := open(t)
	link, err := url.Parse(g.room.Link(0))
	check(t, err)
	rebound := withHeader("Cookie", "device=mine")
	rebound.Host = "elsewhere.invalid:" + link.Port()
	for _, options := range []*websocket.DialOptions{
		rebound, withHeader("Cookie", "device=mine", "Origin", "http://elsewhere.invalid"),
		withHeader("Cookie", "device=mine", "Origin", "null"),
	} {
		_, reply, _ := websocket.Dial(t.Context(), link.String()+"/socket", options)
		if reply == nil || reply.StatusCode != http.StatusForbidden {
			t.Errorf("%q, %v got %+v", options.Host, options.HTTPHeader, reply)
		}
	}
	own, _, err := websocket.Dial(t.Context(), link.String()+"/socket", withHeader("Cookie", "device=mine", "Origin", "http://"+link.Host))
	check(t, err)
	check(t, own.CloseNow())
}

func TestAPhoneThatSendsTooMuchIsCutOff(t *testing.T) {
	c := phonetest.NewComputer()
	c.Now = func() time.Time { return time.Unix(1, 0) }
	g := openOn(t, c)
	ann, ben := g.join(0), g.join(1)
	for sent := 0; ben.Closed == 0; sent++ {
		if ben.Touch("nothing"); sent > 100 {
			t.Fatal("there is no limit")
		}
	}
	ann.Press("Count")
	g.expectCount(1)
}

func TestConnectionsAreLimited(t *testing.T) {
	g := open(t)
	ann := g.join(0)
	var last net.Conn
	for range 60 {
		conn, err := net.Dial("tcp", g.room.Host())
		check(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		last = conn
	}
	check(t, last.SetReadDeadline(time.Now().Add(5*time.Second)))
	if _, err := last.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the last connection was kept")
	}
	ann.Press("Count")
	g.expectCount(1)
}

func TestAPhoneThatReadsNothingHoldsNobodyUp(t *testing.T) {
	g := open(t)
	ann := g.join(0)
	deaf, _, err := websocket.Dial(t.Context(), g.room.Link(1)+"/socket", withHeader("Cookie", "device=mine"))
	check(t, err)
	defer func() { _ = deaf.CloseNow() }()
	ann.Await("the deaf phone", func() bool { return g.room.State(1) == phone.Connected })
	g.padding = strings.Repeat("a", 1<<20)
	for range 6 { // more than its socket's buffers hold
		g.count += 2
		ann.AwaitPrompt(fmt.Sprint("At ", g.count))
	}
	ann.Press("Count")
	g.expectCount(13)
}

func TestNothingIsTakenWhileTheLaptopIsAway(t *testing.T) {
	g := open(t)
	away := false
	ann := phonetest.Join(t, g.room.Link(0), func() {
		if !away {
			g.tick()
		}
	})
	away = true
	g.room.Pause()
	ann.Await("the pause", func() bool { return ann.Paused })
	away = false
	ann.Touch(ann.Page.Prompt.Main.Control)
	ann.Await("the game to go on", func() bool { return !ann.Paused })
	g.expectCount(0)
}

func TestAnAddressThatWillNotDoIsNamed(t *testing.T) {
	taken := open(t).room.Host()
	for address, want := range map[string]string{"8080": "HOST:PORT", taken: taken} {
		room := phonetest.NewComputer().Room(t)
		if err := room.Open(address); err == nil || !strings.Contains(err.Error(), want) || room.On() {
			t.Errorf("%q gives %v", address, err)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
