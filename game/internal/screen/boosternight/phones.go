package boosternight

import (
	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/phonecodes"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// phones is a table as the phone.Game that people's phones play.
type phones struct {
	table     *Table
	version   int                // counts the table's layouts, since it is laid out again whenever anything changes
	zoomed    map[int]scene.Face // what each phone has made large
	showing   bool               // the codes
	gathering bool               // and they close once all have been scanned
}

// OnPhone reports whether a seat's secrets are on a phone, and so may never be on the laptop.
func (t *Table) OnPhone(seat int) bool {
	return t.Env.Phones != nil && t.Env.Phones.State(seat) != phone.Unclaimed
}

func (ph *phones) listen() {
	t, room := ph.table, ph.table.Env.Phones
	if room == nil {
		return
	}
	if room.Listen(ph) {
		t.Refresh()
	}
	if people := t.People(); t.OnPhone(t.viewer) {
		t.hand(Nobody)
	} else if len(people) == 1 && t.viewer == Nobody && !t.OnPhone(people[0]) {
		t.hand(people[0])
	}
	if ph.gathering && phonecodes.AllSeated(room) {
		ph.closeCodes()
	}
}

// follow sends the phones their pages, or tells them that another screen has the laptop.
func (ph *phones) follow(staying bool) {
	switch room := ph.table.Env.Phones; {
	case room == nil:
	case staying:
		room.Show()
	default:
		room.Pause()
	}
}

func (ph *phones) People() (people []phone.Person) {
	for _, seat := range ph.table.People() {
		people = append(people, phone.Person{Seat: seat, Name: ph.table.Seats[seat].Name})
	}
	return people
}

func (ph *phones) Version() int { return ph.version }

func (ph *phones) Over() bool { return ph.table.concluded }

func (ph *phones) Page(seat int, w *phone.Writer) phone.Page {
	t := ph.table
	h := &Handset{Seat: seat, w: w, phones: ph, frozen: t.paused || ph.showing}
	h.Page = phone.Page{
		Name: t.Seats[seat].Name, Sign: w.Sign(seat, Color(seat)), Color: phone.ColorOf(Color(seat)), Status: t.game.Name,
		Tabs: []phone.Tab{{Name: "Hand"}, {Name: "Rules", Rows: t.game.phoneRules()}},
	}
	t.board.Phone(h)
	if h.frozen {
		h.Question, h.Prompt = "", phone.Prompt{Title: "Paused", Detail: "The game goes on when the laptop does."}
	}
	if face, zoomed := ph.zoomed[seat]; zoomed {
		closing := w.Control("close", func() { delete(ph.zoomed, seat) })
		h.Sheet = &phone.Sheet{Title: face.Name, Pictures: []phone.Address{w.CloseUp(scene.Card{Face: face})}, Close: closing}
	}
	return h.Page
}

// offered reports whether the codes can be asked for.
func (ph *phones) offered() bool {
	return ph.table.Env.Phones != nil && !ph.Over() && len(ph.table.People()) > 0
}

func (ph *phones) openCodes() {
	room := ph.table.Env.Phones
	phonecodes.Ask(room)
	ph.table.paused, ph.showing, ph.gathering = false, true, !phonecodes.AllSeated(room)
}

func (ph *phones) closeCodes() {
	ph.showing, ph.gathering = false, false
	ph.table.Refresh()
}

func (ph *phones) paintCodes() {
	t := ph.table
	codes := phonecodes.Dialog{
		Room: t.Env.Phones, Canvas: &t.Canvas, Ruler: t.Env.Ruler, Color: Color, Press: t.Press, Close: ph.closeCodes,
	}
	width, height := codes.Size()
	codes.Paint(t.Sheet(phonecodes.Title, width, height, ph.closeCodes))
}
