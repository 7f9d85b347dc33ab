package uitest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Monkey makes seeded random gestures, mostly at what can be pressed.
type Monkey struct {
	Luck  *rand.Rand
	Keys  []ui.Key                  // that it presses
	Words []string                  // that it types
	Fancy func(*scene.Node) float64 // multiplies a node's chance of being aimed at; zero spares it

	d *Driver
}

// Gesture is what a Monkey has done.
type Gesture struct {
	Clicked scene.ID // if it was a click on a node
	Account string
}

// NewMonkey takes over a driver's pointer. It has no keys or words yet, and fancies all nodes alike.
func NewMonkey(d *Driver, seed uint64) *Monkey {
	return &Monkey{Luck: rand.New(rand.NewPCG(seed, 0)), Fancy: func(*scene.Node) float64 { return 1 }, d: d}
}

// Sparing is a Fancy for all nodes but those with some labels.
func Sparing(labels ...string) func(*scene.Node) float64 {
	return func(n *scene.Node) float64 {
		if slices.Contains(labels, n.Label) {
			return 0
		}
		return 1
	}
}

// Play makes one gesture, and lets up to a second pass.
func (m *Monkey) Play() Gesture {
	m.d.t.Helper()
	switch roll := m.Luck.IntN(100); {
	case roll < 55:
		return m.Click()
	case roll < 58:
		return m.watch()
	case roll < 62:
		return m.clickTwice()
	case roll < 64:
		return m.clickAnywhere()
	case roll < 74:
		return m.drag()
	case roll < 90 && len(m.Keys) > 0:
		return m.done("", "press %#x", m.press())
	case roll < 93 && len(m.Words) > 0:
		word := m.Words[m.Luck.IntN(len(m.Words))]
		m.d.Type(word)
		return m.done("", "type %q", word)
	case roll < 97:
		n, lines := m.pick(), float32(m.Luck.IntN(13)-6)/2
		m.d.HoverNode(n)
		m.d.Scroll(lines)
		return m.done("", "scroll %v over %s", lines, name(n))
	case roll < 99:
		m.d.RightClick()
		return m.done("", "right click")
	default:
		m.resize()
		return m.done("", "resize to %v", m.d.Size)
	}
}

// Click is Play for a click on a node.
func (m *Monkey) Click() Gesture {
	n := m.pick()
	m.d.ClickNode(n)
	return m.done(n.ID, "click %s", name(n))
}

func (m *Monkey) done(clicked scene.ID, format string, details ...any) Gesture {
	if m.d.Screen != nil {
		m.d.Wait(time.Duration(20+m.Luck.IntN(980)) * time.Millisecond)
	}
	return Gesture{clicked, fmt.Sprintf(format, details...)}
}

// watch keeps its hands off for as long as the screen moves by itself, within reason.
func (m *Monkey) watch() Gesture {
	const mostTicks = 400
	ticks := 0
	for ; ticks < mostTicks && m.d.Screen.Frame().Busy; ticks++ {
		m.d.Wait(time.Second / 4)
	}
	return m.done("", "watch for %d ticks", ticks)
}

func (m *Monkey) clickTwice() Gesture {
	n := m.pick()
	p := m.d.Aim(n)
	m.d.Click(p)
	m.clickUnlessSpared(p)
	return m.done("", "double click %s", name(n))
}

func (m *Monkey) clickAnywhere() Gesture {
	p := m.anywhere()
	m.clickUnlessSpared(p)
	return m.done("", "click at %v", p)
}

func (m *Monkey) clickUnlessSpared(p scene.Point) {
	if len(m.d.FindAll(func(n *scene.Node) bool { return n.Bounds().Contains(p) && m.Fancy(n) == 0 })) == 0 {
		m.d.Click(p)
	}
}

// drag sometimes has the screen change under it.
func (m *Monkey) drag() Gesture {
	from, to, meanwhile := m.pick(), m.anywhere(), ""
	m.d.Hold(m.d.Aim(from))
	switch roll := m.Luck.IntN(20); {
	case roll < 5 && len(m.Keys) > 0:
		meanwhile = fmt.Sprintf(", pressing %#x", m.press())
	case roll == 5:
		m.resize()
		meanwhile = fmt.Sprint(", resizing to ", m.d.Size)
	}
	if m.Luck.IntN(3) > 0 {
		to = m.d.Aim(m.pick())
	}
	m.d.Release(to)
	return m.done("", "drag %s to %v%s", name(from), to, meanwhile)
}

func (m *Monkey) press() ui.Key {
	key := m.Keys[m.Luck.IntN(len(m.Keys))]
	m.d.Press(key)
	return key
}

// resize favours the smallest size, at which most is crowded.
func (m *Monkey) resize() {
	m.d.Size = scene.Point{X: 1280 + float32(max(m.Luck.IntN(1280)-640, 0)), Y: 720 + float32(max(m.Luck.IntN(720)-360, 0))}
}

// anywhere may be a little outside the canvas.
func (m *Monkey) anywhere() scene.Point {
	const beyond = 20
	size := m.d.Scene().Size
	return scene.Point{X: m.Luck.Float32()*(size.X+2*beyond) - beyond, Y: m.Luck.Float32()*(size.Y+2*beyond) - beyond}
}

// appeal is a class of nodes. Each class on screen gets its share of the aim, however many nodes it has.
type appeal uint8

const (
	mainButton appeal = iota
	glowing
	button
	piece
	inert
)

var shares = [...]float64{mainButton: 20, glowing: 35, button: 25, piece: 15, inert: 3}

func appealOf(n *scene.Node) appeal {
	switch {
	case n.Disabled || n.Kind == scene.KindShade || n.Kind == scene.KindText:
		return inert
	case n.Primary:
		return mainButton
	case n.Glow == scene.GlowPlayable || n.Glow == scene.GlowTarget:
		return glowing
	case n.Kind == scene.KindButton || n.Kind == scene.KindField:
		return button
	}
	return piece
}

func (m *Monkey) pick() scene.Node {
	m.d.t.Helper()
	nodes := m.d.FindAll(func(n *scene.Node) bool { return n.ID != "" })
	var counts [len(shares)]float64
	for i := range nodes {
		counts[appealOf(&nodes[i])]++
	}
	picked, total := -1, 0.0
	for i := range nodes {
		class := appealOf(&nodes[i])
		weight := m.Fancy(&nodes[i]) * shares[class] / counts[class]
		if total += weight; m.Luck.Float64()*total < weight {
			picked = i
		}
	}
	if picked < 0 {
		m.d.t.Fatalf("there is nothing to press: %s", m.d.Describe())
	}
	return nodes[picked]
}

func name(n scene.Node) string { return fmt.Sprintf("%s %q", n.ID, labelOf(&n)) }
