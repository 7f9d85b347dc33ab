// Package motion eases a scene from one layout to the next. A layout says where
// everything belongs; the Stage remembers where it was, and adds the lunges,
// floating numbers and departing cards that explain what happened.
package motion

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	travelTime = 300 * time.Millisecond
	leaveTime  = 520 * time.Millisecond
	lungeTime  = 360 * time.Millisecond
	rollTime   = 650 * time.Millisecond
	floatTime  = 1000 * time.Millisecond
	spotTime   = 2200 * time.Millisecond
)

// Stage animates the cards and dice that have IDs. The zero Stage is ready.
type Stage struct {
	Still bool // for those who prefer less motion: only floating numbers remain, and they do not move

	actors  map[scene.ID]*actor
	extras  []extra
	origins map[scene.ID]scene.Point
	frame   scene.Scene
	layouts int
}

// actor is a node on its way to where the layout has it.
type actor struct {
	node     scene.Node
	from     pose
	travel   timer
	crossing bool // between zones, so it passes over everything else
	lunge    timer
	toward   scene.Point
	roll     timer
	oldLife  int
	layout   int // the last that had it
}

type pose struct {
	at         scene.Point
	turn, fade float32
}

// extra is a node that is in no layout: it drifts, fades and is gone.
type extra struct {
	node  scene.Node
	to    scene.Point
	timer timer
	holds bool // it stays as it is until its last moments
}

type timer struct{ left, whole time.Duration }

func start(d time.Duration) timer { return timer{d, d} }

func (t timer) running() bool { return t.left > 0 }

func (t timer) progress() float32 {
	if !t.running() {
		return 1
	}
	return 1 - float32(t.left)/float32(t.whole)
}

func easeOut(p float32) float32 { return 1 - (1-p)*(1-p)*(1-p) }

func mix(a, b, p float32) float32 { return a + (b-a)*p }

func between(a, b scene.Point, p float32) scene.Point {
	return scene.Point{X: mix(a.X, b.X, p), Y: mix(a.Y, b.Y, p)}
}

func centred(r scene.Rect, at scene.Point) scene.Rect {
	return scene.Rect{X: at.X - r.W/2, Y: at.Y - r.H/2, W: r.W, H: r.H}
}

func restingPose(n *scene.Node) pose { return pose{n.Rect.Center(), n.Card.Turn, n.Fade} }

func (a *actor) pose() pose {
	p, to := easeOut(a.travel.progress()), restingPose(&a.node)
	return pose{between(a.from.at, to.at, p), mix(a.from.turn, to.turn, p), mix(a.from.fade, to.fade, p)}
}

// Cut forgets everything, so that the next layout appears at once.
func (s *Stage) Cut() { s.actors, s.extras, s.origins = nil, nil, nil }

// Enter says where a node comes from, if the next layout is the first to have it.
func (s *Stage) Enter(id scene.ID, from scene.Point) {
	if s.origins == nil {
		s.origins = map[scene.ID]scene.Point{}
	}
	s.origins[id] = from
}

// Where is the place of a node in the last layout that was followed.
func (s *Stage) Where(id scene.ID) (scene.Rect, bool) {
	if a := s.actors[id]; a != nil {
		return a.node.Rect, true
	}
	return scene.Rect{}, false
}

// Leave sends a picture of a node from where it was to a point, fading as it goes.
// Call it before following the layout that lacks the node.
func (s *Stage) Leave(id scene.ID, to scene.Point) {
	if a := s.actors[id]; a != nil && !s.Still {
		ghost := a.node
		ghost.ID, ghost.Glow, ghost.Zone = "", scene.NoGlow, ""
		s.extras = append(s.extras, extra{node: ghost, to: to, timer: start(leaveTime)})
	}
}

// Lunge throws a node toward a point and back.
func (s *Stage) Lunge(id scene.ID, toward scene.Point) {
	if a := s.actors[id]; a != nil && !s.Still {
		a.lunge, a.toward = start(lungeTime), toward
	}
}

// Float lets a short label rise from a point.
func (s *Stage) Float(label string, at scene.Point, tint scene.Color) {
	badge := scene.Node{
		Kind: scene.KindBadge, Label: label, Tint: tint, Style: scene.Style{Size: 20, Font: scene.Bold},
		Rect: centred(scene.Rect{W: float32(20 + 11*len([]rune(label))), H: 30}, at),
	}
	if !s.Still {
		at.Y -= 34
	}
	s.extras = append(s.extras, extra{node: badge, to: at, timer: start(floatTime)})
}

// Spotlight shows a node over everything for long enough to be noticed, and then sends it to a point. It takes the
// place of any other that is on show.
func (s *Stage) Spotlight(n scene.Node, to scene.Point) {
	if s.Still {
		to = n.Rect.Center()
	}
	s.extras = slices.DeleteFunc(s.extras, func(e extra) bool { return e.holds })
	s.extras = append(s.extras, extra{node: n, to: to, timer: start(spotTime), holds: true})
}

// Follow sets everything on its way to a new layout.
func (s *Stage) Follow(layout *scene.Scene) {
	if s.actors == nil {
		s.actors = map[scene.ID]*actor{}
	}
	s.layouts++
	for i := range layout.Nodes {
		if n := &layout.Nodes[i]; n.ID != "" && (n.Kind == scene.KindCard || n.Kind == scene.KindSeat) {
			s.cast(n)
		}
	}
	maps.DeleteFunc(s.actors, func(_ scene.ID, a *actor) bool { return a.layout != s.layouts })
	clear(s.origins)
}

func (s *Stage) cast(n *scene.Node) {
	a := s.actors[n.ID]
	if a == nil {
		a = &actor{node: *n}
		a.node.Die.Life, s.actors[n.ID] = n.Die.From, a
		if origin, enters := s.origins[n.ID]; enters {
			a.node.Rect, a.node.Fade, a.node.Zone = centred(n.Rect, origin), 0.8, ""
		}
	}
	if restingPose(n) != restingPose(&a.node) && !s.Still {
		a.from, a.travel, a.crossing = a.pose(), start(travelTime), a.node.Zone != n.Zone || a.crossing && a.travel.running()
	}
	if n.Die.Life != a.node.Die.Life && !s.Still {
		a.oldLife, a.roll = a.node.Die.Life, start(rollTime)
	}
	a.node, a.layout = *n, s.layouts
}

// Advance lets time pass, and reports whether anything moved.
func (s *Stage) Advance(elapsed time.Duration) (moved bool) {
	run := func(t *timer) {
		moved = moved || t.running()
		t.left = max(t.left-elapsed, 0)
	}
	for _, a := range s.actors {
		run(&a.travel)
		run(&a.lunge)
		run(&a.roll)
	}
	for i := range s.extras {
		run(&s.extras[i].timer)
	}
	s.extras = slices.DeleteFunc(s.extras, func(e extra) bool { return !e.timer.running() })
	return moved
}

// Moving reports whether anything has yet to come to rest.
func (s *Stage) Moving() bool {
	for _, a := range s.actors {
		if a.travel.running() || a.lunge.running() || a.roll.running() {
			return true
		}
	}
	return len(s.extras) > 0
}

// Compose is the layout as it looks at this instant. Whatever is in flight is
// painted over the nodes before index ceiling, and under the rest.
func (s *Stage) Compose(layout *scene.Scene, ceiling int) *scene.Scene {
	nodes := s.frame.Nodes[:0]
	var flying []scene.Node
	for i, n := range layout.Nodes {
		if s.animate(&n) && i < ceiling {
			flying = append(flying, n)
		} else {
			nodes = append(nodes, n)
		}
		if i == ceiling-1 {
			nodes = s.appendExtras(append(nodes, flying...))
		}
	}
	s.frame = scene.Scene{Size: layout.Size, Prompt: layout.Prompt, Nodes: nodes, CardText: layout.CardText}
	return &s.frame
}

const pin = "/pinned/"

// Pinned is the ID for the nth of the nodes that travel with another.
func Pinned(to scene.ID, n int) scene.ID { return to + pin + scene.ID(strconv.Itoa(n)) }

// animate puts a node where it is now, and reports whether it is in flight.
func (s *Stage) animate(n *scene.Node) (flying bool) {
	id, _, pinned := strings.Cut(string(n.ID), pin)
	switch a := s.actors[scene.ID(id)]; {
	case a == nil:
		return false
	case pinned:
		return a.carry(n)
	default:
		return a.animate(n)
	}
}

func (a *actor) carry(n *scene.Node) (flying bool) {
	host := a.node
	flying = a.animate(&host)
	n.Rect.X += host.Rect.X - a.node.Rect.X
	n.Rect.Y += host.Rect.Y - a.node.Rect.Y
	n.Fade = host.Fade
	return flying
}

func (a *actor) animate(n *scene.Node) (flying bool) {
	n.Die.From = n.Die.Life
	if a.roll.running() {
		n.Die.From, n.Die.Rolling = a.oldLife, 1-a.roll.progress()
	}
	if !a.travel.running() && !a.lunge.running() {
		return false
	}
	const reach = 0.4 // of the way to what it strikes
	pose := a.pose()
	pose.at = between(pose.at, a.toward, reach*float32(math.Sin(math.Pi*float64(a.lunge.progress()))))
	n.Rect, n.Card.Turn, n.Fade = centred(n.Rect, pose.at), pose.turn, pose.fade
	return a.crossing || a.lunge.running()
}

func (s *Stage) appendExtras(nodes []scene.Node) []scene.Node {
	for _, e := range s.extras {
		p := e.timer.progress()
		if e.holds {
			p = max(6*p-5, 0)
		}
		e.node.Rect, e.node.Fade = centred(e.node.Rect, between(e.node.Rect.Center(), e.to, p*p*(3-2*p))), p*p*p
		nodes = append(nodes, e.node)
	}
	return nodes
}
