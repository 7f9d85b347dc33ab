package phonetest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
)

// Phone is a device with its own cookies. Whenever it waits, it lets the laptop tick.
type Phone struct {
	Link   string
	Client *http.Client
	Conn   *websocket.Conn
	Tick   func()               // the laptop's
	Watch  func(message []byte) // if set, is shown all that arrives

	Update
	Closed websocket.StatusCode // how the connection ended: zero while it has not, and -1 if without a word

	t testing.TB

	inbox chan arrival
}

// Update is the last that a phone was sent.
type Update struct {
	Stamp           int
	Page            *phone.Page
	Paused, Refused bool
}

type arrival struct {
	message []byte
	err     error
}

// New is a phone that has scanned a link, and done nothing with it yet.
func New(t testing.TB, link string, tick func()) *Phone {
	jar, _ := cookiejar.New(nil) // which cannot fail
	transport := new(http.Transport)
	t.Cleanup(transport.CloseIdleConnections)
	return &Phone{Link: link, Client: &http.Client{Jar: jar, Transport: transport}, t: t, Tick: tick}
}

// Join is a phone that has claimed a link, and shows its first page.
func Join(t testing.TB, link string, tick func()) *Phone {
	t.Helper()
	p := New(t, link, tick)
	if err := p.Connect(); err != nil {
		t.Fatal(err)
	}
	return p
}

// Get fetches an address, which may be relative to the link.
func (p *Phone) Get(address string) (status int, body []byte, err error) {
	link, err := url.Parse(p.Link)
	if err != nil {
		return 0, nil, err
	}
	reply, err := p.Client.Get(link.ResolveReference(&url.URL{Path: address}).String())
	if err != nil {
		return 0, nil, err
	}
	defer func() { _ = reply.Body.Close() }() // it has been read
	body, err = io.ReadAll(reply.Body)
	return reply.StatusCode, body, err
}

// Connect loads the page, opens its socket and waits to be shown the game.
func (p *Phone) Connect() error {
	if status, _, err := p.Get(""); err != nil || status != http.StatusOK {
		return fmt.Errorf("the page has status %d: %w", status, err)
	}
	conn, _, err := websocket.Dial(p.t.Context(), p.Link+"/socket", &websocket.DialOptions{HTTPClient: p.Client})
	if err != nil {
		return err
	}
	p.t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	inbox := make(chan arrival, 1<<12)
	p.Conn, p.inbox, p.Update, p.Closed = conn, inbox, Update{}, 0
	go func() {
		for err := error(nil); err == nil; {
			var message []byte
			_, message, err = conn.Read(p.t.Context())
			inbox <- arrival{message, err}
		}
	}()
	p.Await("a page", func() bool { return p.Page != nil })
	return nil
}

// Read takes in what has arrived.
func (p *Phone) Read() {
	for len(p.inbox) > 0 {
		var u Update
		a := <-p.inbox
		if a.err != nil {
			p.Closed = websocket.CloseStatus(a.err)
			return
		}
		if err := json.Unmarshal(a.message, &u); err != nil {
			p.t.Fatal(err)
		}
		if u.Page != nil {
			p.Update = u
		}
		if p.Watch != nil {
			p.Watch(a.message)
		}
	}
}

// Await lets the laptop tick until something holds.
func (p *Phone) Await(what string, holds func() bool) {
	p.t.Helper()
	for start := time.Now(); !holds(); p.Read() {
		if time.Since(start) > 30*time.Second {
			p.t.Fatalf("the phone waited in vain for %s, with %+v", what, p.Page)
		}
		p.Tick()
		time.Sleep(50 * time.Microsecond)
	}
}

// AwaitPrompt waits for a prompt whose title has some words.
func (p *Phone) AwaitPrompt(words string) {
	p.t.Helper()
	p.Await(words, func() bool { return strings.Contains(p.Page.Prompt.Title, words) })
}

// Send sends any message, waits for what comes of it, and reports whether it was taken.
func (p *Phone) Send(message string) (taken bool) {
	p.t.Helper()
	stamp := p.Stamp
	p.Refused = false
	_ = p.Conn.Write(p.t.Context(), websocket.MessageText, []byte(message)) // if it has closed, reading will tell
	p.Await("an answer", func() bool { return p.Stamp != stamp || p.Refused || p.Closed != 0 })
	return p.Stamp != stamp && !p.Refused
}

// Touch is Send for a control of the page that is on show.
func (p *Phone) Touch(control phone.Control) (taken bool) {
	p.t.Helper()
	return p.Type(control, "")
}

// Type is Touch for a field.
func (p *Phone) Type(control phone.Control, text string) (taken bool) {
	p.t.Helper()
	return p.Send(fmt.Sprintf(`{"stamp": %d, "control": %q, "text": %q}`, p.Stamp, control, text))
}

// Press waits for a button whose label begins so, and touches it.
func (p *Phone) Press(label string) {
	p.t.Helper()
	fits := func(b phone.Button) bool { return strings.HasPrefix(b.Label, label) && b.Control != "" }
	for taken := false; !taken; {
		p.Await(label, func() bool { return slices.ContainsFunc(Buttons(p.Page, p.Page.Tabs...), fits) })
		buttons := Buttons(p.Page, p.Page.Tabs...)
		taken = p.Touch(buttons[slices.IndexFunc(buttons, fits)].Control) || p.Closed != 0
	}
}

// Card waits for a card of a name, on any tab.
func (p *Phone) Card(name string) phone.Card {
	p.t.Helper()
	named := func(c phone.Card) bool { return c.Name == name }
	p.Await(name, func() bool { return slices.ContainsFunc(Cards(p.Page.Tabs...), named) })
	cards := Cards(p.Page.Tabs...)
	return cards[slices.IndexFunc(cards, named)]
}

// Pick waits until a card of a name can be picked, and picks it.
func (p *Phone) Pick(name string) {
	p.t.Helper()
	fits := func(c phone.Card) bool { return c.Name == name && c.Pick != "" }
	for taken := false; !taken; {
		p.Await(name, func() bool { return slices.ContainsFunc(Cards(p.Page.Tabs[0]), fits) })
		cards := Cards(p.Page.Tabs[0])
		taken = p.Touch(cards[slices.IndexFunc(cards, fits)].Pick) || p.Closed != 0
	}
}
