package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/phonecodes"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// phones is the laptop's side of playing from phones: the codes, and the wait for an answer that is given elsewhere.
// It is the phone.Game, whose pages each handset lays out.
type phones struct {
	*painter
	*snapshot

	handsets   [play.MaxSeats]*handset
	showsCodes bool
	gathering  bool // the codes close by themselves once all have been scanned
}

// offered reports whether this table can be played from phones.
func (ph *phones) offered() bool {
	return ph.env.Phones != nil && !ph.guided() && ph.game.Status().Wait != session.Watching && ph.game.People() != 0
}

// listen takes in what the phones have done, and reports whether the table needs painting.
func (ph *phones) listen() (changed bool) {
	if !ph.offered() {
		return false
	}
	room := ph.env.Phones
	changed = room.Listen(ph)
	var seats play.Seats
	for seat := range ph.game.People().All {
		if room.State(int(seat)) != phone.Unclaimed {
			seats |= seat.Set()
		}
	}
	ph.game.SetPhones(seats)
	switch {
	case room.Invited:
		room.Invited = false
		if !phonecodes.AllSeated(room) {
			ph.openCodes()
		}
		changed = true
	case ph.gathering && phonecodes.AllSeated(room), ph.showsCodes && ph.Over():
		ph.closeCodes()
		changed = true
	}
	return changed
}

func (ph *phones) show() {
	if ph.offered() {
		ph.env.Phones.Show()
	}
}

// stepAway tells the phones that another screen has the laptop, for a while or for good.
func (ph *phones) stepAway(forGood bool) {
	switch {
	case !ph.offered():
	case forGood:
		ph.env.Phones.Rest()
	default:
		ph.env.Phones.Pause()
	}
}

// People implements phone.Game.
func (ph *phones) People() (people []phone.Person) {
	for seat := range ph.game.People().All {
		people = append(people, phone.Person{Seat: int(seat), Name: ph.names[seat]})
	}
	return people
}

// Version implements phone.Game.
func (ph *phones) Version() int { return ph.game.Version() }

// Over implements phone.Game.
func (ph *phones) Over() bool { return ph.game.Status().Wait == session.Over }

// Page implements phone.Game.
func (ph *phones) Page(seat int, w *phone.Writer) phone.Page {
	if ph.handsets[seat] == nil {
		ph.handsets[seat] = newHandset(ph.env, ph.game, play.Seat(seat))
	}
	return ph.handsets[seat].page(w)
}

// codesButton leads to the codes, at a table that has any.
func (ph *phones) codesButton(label string) []button {
	if !ph.offered() || ph.Over() {
		return nil
	}
	return []button{{label: label, do: ph.openCodes, note: "Scan a code, and hold your hand on your own phone."}}
}

func (ph *phones) openCodes() {
	phonecodes.Ask(ph.env.Phones)
	ph.dialog, ph.showsCodes, ph.gathering = ph.paintCodes, true, !phonecodes.AllSeated(ph.env.Phones)
}

func (ph *phones) closeCodes() { ph.dialog, ph.showsCodes, ph.gathering = nil, false, false }

func (ph *phones) closeAllButCodes() {
	if !ph.showsCodes {
		ph.closeDialog()
	}
}

func (ph *phones) paintCodes() {
	codes := phonecodes.Dialog{
		Room: ph.env.Phones, Canvas: &ph.Canvas, Ruler: ph.env.Ruler, Close: ph.closeCodes,
		Color: func(seat int) scene.Color { return ph.colors[seat] },
		Press: func(n scene.Node, do func()) {
			ph.paintButton(n.Rect, button{label: n.Label, id: n.ID, primary: n.Primary, do: do})
		},
	}
	width, height := codes.Size()
	codes.Paint(ph.openDialog(phonecodes.Title, width, height, ph.closeCodes))
}

// paintCurtainOffer offers phones to people who are about to pass the laptop.
func (ph *phones) paintCurtainOffer(place scene.Rect) {
	for _, b := range ph.codesButton("Use phones instead") {
		ph.paintButton(place, b)
	}
}

// mindingSleepers adds to the laptop's prompt that a phone it waits for cannot answer.
func (ph *phones) mindingSleepers(p prompt) prompt {
	if ph.status.Wait != session.Elsewhere {
		return p
	}
	var away play.Seats
	for seat := range (ph.status.Seats | ph.status.Seat.Set()).All {
		if ph.env.Phones.State(int(seat)) == phone.Away {
			away |= seat.Set()
		}
	}
	if away != 0 {
		p.detail = "Not connected: " + ph.listSeats(away) + ". Wake the phone, or take the seat back."
		p.alarm = true
		p.choices = slices.Concat(p.choices, ph.codesButton("Phones"))
	}
	return p
}
