// Package uitest drives a screen in tests as a player would: by pointer and
// keys, knowing only what the scene shows.
package uitest

import (
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	tick       = time.Second / 60
	longTick   = 2 * time.Second // outlasts any animation or pause
	patience   = time.Minute     // of real time, for a screen to settle
	eagerTicks = 50              // before Settle begins to wait for other goroutines
)

// Driver is a pointer and a keyboard in front of a screen. It follows the
// screen to the next, and ends the test when what it is asked to do cannot be done.
// Its gestures take a few short ticks and do not settle.
type Driver struct {
	Screen ui.Screen   // the current one, or nil after quitting
	Size   scene.Point // of the canvas from the next tick on
	Watch  func()      // if set, is called after each tick, and may put another Screen in place

	Clipboard ui.Clipboard
	Composing string // by the input method, from the next tick on

	t       testing.TB
	pointer scene.Point
	down    bool
}

// New shows a screen at 1280×720, with the pointer outside it.
func New(t testing.TB, screen ui.Screen) *Driver {
	t.Helper()
	d := &Driver{Screen: screen, Size: scene.Point{X: 1280, Y: 720}, t: t, pointer: scene.Point{X: -1, Y: -1}}
	d.Tick()
	return d
}

// Tick lets a sixtieth of a second pass.
func (d *Driver) Tick() { d.Wait(tick) }

// Wait lets time pass in one tick.
func (d *Driver) Wait(elapsed time.Duration) { d.send(ui.Input{Elapsed: elapsed}) }

// Settle lets time pass in long ticks until the screen is no longer busy.
func (d *Driver) Settle() {
	d.t.Helper()
	start := time.Now()
	for ticks := 0; ; ticks++ {
		if d.Wait(longTick); d.Screen == nil || !d.Screen.Frame().Busy {
			return
		}
		if time.Since(start) > patience {
			d.t.Fatalf("still busy after %v: %s", patience, d.Describe())
		}
		if ticks > eagerTicks {
			time.Sleep(100 * time.Microsecond)
		}
	}
}

// Hover moves the pointer.
func (d *Driver) Hover(p scene.Point) {
	d.pointer = p
	d.Tick()
}

// Hold presses the main button at a point, and keeps it down.
func (d *Driver) Hold(p scene.Point) {
	d.Hover(p)
	d.down = true
	d.Tick()
}

// Release carries the pointer to a point and lets the button go.
func (d *Driver) Release(p scene.Point) {
	d.Hover(scene.Point{X: (d.pointer.X + p.X) / 2, Y: (d.pointer.Y + p.Y) / 2})
	d.Hover(p)
	d.down = false
	d.Tick()
}

// Click clicks at a point.
func (d *Driver) Click(p scene.Point) {
	d.Hold(p)
	d.down = false
	d.Tick()
}

// Drag drags from one point to another.
func (d *Driver) Drag(from, to scene.Point) {
	d.Hold(from)
	d.Release(to)
}

// HoverNode points at a node.
func (d *Driver) HoverNode(n scene.Node) { d.Hover(d.Aim(n)) }

// ClickNode clicks a node.
func (d *Driver) ClickNode(n scene.Node) { d.Click(d.Aim(n)) }

// DragNode drags one node onto another.
func (d *Driver) DragNode(from, to scene.Node) { d.Drag(d.Aim(from), d.Aim(to)) }

// ClickNamed clicks nodes in turn, each by its ID or else by its label.
func (d *Driver) ClickNamed(names ...string) {
	d.t.Helper()
	for _, name := range names {
		if n, ok := d.Find(WithID(scene.ID(name))); ok {
			d.ClickNode(n)
		} else {
			d.ClickLabel(name)
		}
	}
}

// ClickLabel clicks the topmost button, card or other node that has an ID and the label.
func (d *Driver) ClickLabel(label string) {
	d.t.Helper()
	n, ok := d.Find(Labelled(label), func(n *scene.Node) bool { return n.ID != "" && !n.Disabled })
	if !ok {
		d.t.Fatalf("cannot click %q: %s", label, d.Describe())
	}
	d.ClickNode(n)
}

// RightClick clicks the other button where the pointer is.
func (d *Driver) RightClick() { d.send(ui.Input{RightClick: true, Elapsed: tick}) }

// Scroll turns the wheel where the pointer is; positive is up.
func (d *Driver) Scroll(lines float32) { d.send(ui.Input{Wheel: lines, Elapsed: tick}) }

// Press presses keys, one in each tick.
func (d *Driver) Press(keys ...ui.Key) {
	for _, key := range keys {
		d.send(ui.Input{Keys: []ui.Key{key}, Elapsed: tick})
	}
}

// Type types text. As on a real keyboard, a letter, digit or space is a key too.
func (d *Driver) Type(text string) {
	for _, r := range text {
		in := ui.Input{Typed: []rune{r}, Elapsed: tick}
		switch {
		case r == ' ':
			in.Keys = []ui.Key{ui.Space}
		case 'a' <= r && r <= 'z':
			in.Keys = []ui.Key{ui.Key(r - 'a' + 'A')}
		case 'A' <= r && r <= 'Z':
			in.Keys = []ui.Key{ui.Key(r) | ui.Shift}
		case '0' <= r && r <= '9':
			in.Keys = []ui.Key{ui.Key(r)}
		}
		d.send(in)
	}
}

func (d *Driver) send(in ui.Input) {
	if d.Screen == nil {
		d.t.Fatal("the program has quit")
	}
	in.Size, in.Pointer, in.Down = d.Size, d.pointer, d.down
	in.Clipboard, in.Composing = d.Clipboard, d.Composing
	if d.Screen = app.Advance(d.Screen, in); d.Watch != nil {
		d.Watch()
	}
}
