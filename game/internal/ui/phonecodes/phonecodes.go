// Package phonecodes paints the dialog in which people scan their codes, and the laptop takes a seat back.
package phonecodes

import (
	"fmt"
	"net/netip"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Title heads the dialog.
const Title = "Play from your phone"

const (
	gap, widestCode           = 12, 250
	nameHeight, captionHeight = 34, 62
	adviceHeight, footHeight  = 104, 42
)

// Dialog is the codes of a room.
type Dialog struct {
	Room   *phone.Room
	Canvas *ui.Canvas
	Ruler  scene.Ruler
	Color  func(seat int) scene.Color
	Press  func(button scene.Node, do func()) // paints a button as its screen does
	Close  func()
}

// Ask opens the room's port, unless it is open. The dialog shows any trouble.
func Ask(room *phone.Room) {
	if !room.On() {
		_ = room.Open("")
	}
}

// AllSeated reports whether every person has a phone.
func AllSeated(room *phone.Room) bool {
	return count(room, phone.Unclaimed) == 0
}

func count(room *phone.Room, state phone.State) (n int) {
	for _, p := range room.People() {
		if room.State(p.Seat) == state {
			n++
		}
	}
	return n
}

func (d Dialog) codeSide() float32 {
	const widest = 1180
	return min(widestCode, float32(widest/max(len(d.Room.People()), 1)-gap))
}

// Size is the room that Paint needs.
func (d Dialog) Size() (width, height float32) {
	const narrowest = 760
	across := float32(len(d.Room.People())) * (d.codeSide() + gap)
	return max(across, narrowest), nameHeight + d.codeSide() + captionHeight + adviceHeight + footHeight
}

// Paint fills r.
func (d Dialog) Paint(r scene.Rect) {
	people, side := d.Room.People(), d.codeSide()
	for i, p := range people {
		column := ui.Column(ui.Within(r, 0, 0, r.W, nameHeight+side+captionHeight), i, len(people), 0)
		d.paintPerson(ui.Within(column, (column.W-side)/2, 0, side, column.H), p)
	}
	advice, style := d.advice(), ui.Centered(scene.Style{Size: 14})
	if d.Room.Trouble() != nil {
		style.Color = ui.Danger
	}
	d.Canvas.Text(ui.Within(r, 0, r.H-footHeight-adviceHeight, r.W, adviceHeight-gap/2), advice, style)
	d.paintFoot(ui.Within(r, 0, r.H-footHeight, r.W, footHeight))
}

func (d Dialog) paintPerson(r scene.Rect, p phone.Person) {
	const emblem = 22
	tint, name := d.Color(p.Seat), ui.Middled(ui.Bold(18))
	label := ui.Clipped(d.Ruler, p.Name, name, r.W-emblem-gap, ui.KeepStart)
	left := (r.W - d.Ruler.Width(label, name) - emblem - gap/2) / 2
	d.Canvas.Add(ui.Emblem(ui.Within(r, left, 2, emblem, emblem), p.Seat, tint))
	d.Canvas.Text(ui.Within(r, left+emblem+gap/2, 0, r.W-left-emblem, emblem+4), label, name)

	code, caption := ui.Within(r, 0, nameHeight, r.W, r.W), ui.Within(r, 0, nameHeight+r.W+gap/2, r.W, captionHeight-gap)
	if link := d.Room.Link(p.Seat); link != "" {
		d.Canvas.Add(scene.Node{Kind: scene.KindLink, Rect: code, Label: link, Seat: p.Seat})
		secret := strings.LastIndex(link, "/") + 1
		fine := ui.Centered(scene.Style{Size: 11, Color: ui.Muted})
		d.Canvas.Text(caption.Inset(-gap/2), link[:secret]+"\n"+link[secret:], fine)
		return
	}
	state := d.Room.State(p.Seat)
	words := map[phone.State]string{
		phone.Unclaimed: "On the laptop", phone.Connected: "On a phone", phone.Away: "The phone is asleep, or out of reach",
	}[state]
	d.Canvas.Add(scene.Node{Kind: scene.KindPanel, Rect: code, Tint: tint, On: state == phone.Connected})
	d.Canvas.Text(code.Inset(gap), words, ui.Centered(scene.Style{Size: 20, Font: scene.Title, Color: ui.Gold}))
	if state != phone.Unclaimed {
		back := scene.Node{ID: scene.ID(fmt.Sprint("phones/back/", p.Seat)), Label: "Take the seat back"}
		back.Rect = ui.Within(caption, 0, 2, caption.W, 34)
		d.Press(back, func() { d.Room.TakeBack(p.Seat) })
	}
}

// advice says what to check, for as long as somebody is not connected.
func (d Dialog) advice() string {
	const scan = "Point your phone's camera at your own code. Anyone without a phone uses the laptop.\n"
	host, _ := netip.ParseAddrPort(d.Room.Host())
	switch {
	case d.Room.Trouble() != nil:
		return fmt.Sprintf("Phones cannot connect: %v.\nJoin this computer to the same Wi-Fi as the phones, or to "+
			"one phone's hotspot, and try again.", d.Room.Trouble())
	case count(d.Room, phone.Connected) == len(d.Room.People()):
		return "Everyone is connected. Take a seat back to play it on the laptop, or to get a new code for it."
	case host.Addr().IsLoopback():
		return scan + d.Room.Host() + " can be reached only from this computer. A phone needs its address on the " +
			"same Wi-Fi, and a firewall that lets Kitchen Table in."
	default:
		return scan + "If the page does not open, check that the phone is on the same Wi-Fi as this computer, and not " +
			"a guest network or a VPN; that the firewall lets Kitchen Table in; and that " + d.Room.Host() +
			" is this computer's address on that Wi-Fi."
	}
}

func (d Dialog) paintFoot(r scene.Rect) {
	type button struct {
		label string
		do    func()
	}
	buttons := []button{{"Try again", func() { Ask(d.Room) }}}
	if d.Room.On() {
		buttons[0] = button{"Turn phones off", func() {
			d.Room.Close()
			d.Close()
		}}
		if other := d.Room.OtherAddress(); other != "" && count(d.Room, phone.Connected) == 0 {
			buttons = append(buttons, button{"Try another address", func() { _ = d.Room.Open(other) }})
		}
	}
	buttons = append(buttons, button{"Done", d.Close})
	width := float32(len(buttons)) * 210
	for i, b := range buttons {
		place := ui.Column(ui.Within(r, (r.W-width)/2, 0, width, r.H), i, len(buttons), gap)
		n := scene.Node{ID: scene.ID("phones/" + b.label), Rect: place, Label: b.label, Primary: i == len(buttons)-1}
		d.Press(n, b.do)
	}
}
