package window

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// explorer steers a monkey about the whole program in outings. Each goes from the title to the area
// that has had least of its due, by the buttons that led there before, stays a while, and must find its way back.
type explorer struct {
	*uitest.Driver
	t      *testing.T
	monkey *uitest.Monkey
	shown  func() ui.Screen // the program's own, which the Driver's may only stand for
	done   func() bool
	stay   int // the most gestures at one goal

	screen   ui.Screen
	here     *area
	areas    []*area        // as they were found
	distance map[*area]int  // from the outing's goal, in screens
	seen     map[string]int // gestures, by spot
	escaped  map[string]bool
	trace    []string
	gestures int
	outings  int
}

// area is what has been learnt of one.
type area struct {
	name    string
	effort  int // gestures in outings that had it as their goal
	clicks  map[scene.ID]int
	leadsTo map[scene.ID]*area // by the nodes that have brought up another screen
}

// due is an area's share of the gestures, and its longest stay: the more there is to press, the more.
func (a *area) due() int {
	if a.name == "table" { // where most can go wrong
		return 20 * min(3+len(a.clicks), 150)
	}
	return 6 * min(3+len(a.clicks), 120)
}

func newExplorer(t *testing.T, d *uitest.Driver, seed uint64, shown func() ui.Screen) *explorer {
	e := &explorer{Driver: d, t: t, monkey: uitest.NewMonkey(d, seed), shown: shown, seen: map[string]int{}, escaped: map[string]bool{}}
	e.monkey.Fancy = e.fancy
	e.monkey.Keys = slices.Repeat([]ui.Key{ui.Space, ui.Space, ui.Enter, ui.Tab}, 6)
	for key := ui.Enter; key <= ui.F11; key++ {
		e.monkey.Keys = append(e.monkey.Keys, key, key)
	}
	for _, key := range "AFGHIKMNPRTUW1239" {
		e.monkey.Keys = append(e.monkey.Keys, ui.Key(key))
	}
	for _, key := range []ui.Key{'A', 'E', 'F', 'I', 'O', 'S', 'V', 'X', 'Y', 'Z', ui.Enter, ui.Backspace} {
		e.monkey.Keys = append(e.monkey.Keys, key|ui.Ctrl)
	}
	e.monkey.Keys = append(e.monkey.Keys, ui.Tab|ui.Shift, ui.Left|ui.Shift, ui.Delete)
	e.monkey.Words = []string{"a", "Sam", " ", "7", "é", "猫", "{", "{W}", "%s", `"`, `\`, ".", "..", "/", "fly", "t:", "mv>", "WWWWWWWWWWWWWWWWWW"}
	return e
}

// explore goes on outings until it is done, and reports where they led.
func (e *explorer) explore(longestStay int, done func() bool) {
	e.stay, e.done = longestStay, done
	defer e.report()
	for e.look(); !done(); e.outings++ {
		goal := slices.MinFunc(e.areas, func(a, b *area) int { return cmp.Compare(a.effort*b.due(), b.effort*a.due()) })
		before := e.gestures
		e.visit(goal)
		e.goHome()
		goal.effort += e.gestures - before
	}
}

func (e *explorer) visit(goal *area) {
	const patience = 25 // gestures away from the goal
	stay := 1 + e.monkey.Luck.IntN(min(goal.due(), e.stay))
	for lost := 0; stay > 0 && lost < patience && !e.done(); {
		e.chart(goal)
		play := e.monkey.Play
		if stay, lost = stay-1, lost+1; e.here == goal {
			lost = 0
		} else if e.distance[e.here] > 0 {
			play, stay = e.monkey.Click, stay+1
		}
		e.note(play())
		if e.here == goal && !e.escaped[e.situation()] && e.monkey.Luck.IntN(8) == 0 {
			return
		}
	}
}

func (e *explorer) chart(goal *area) {
	e.distance = map[*area]int{goal: 0}
	for queue := []*area{goal}; len(queue) > 0; queue = queue[1:] {
		for _, a := range e.areas {
			if _, known := e.distance[a]; !known && slices.Contains(slices.Collect(maps.Values(a.leadsTo)), queue[0]) {
				e.distance[a], queue = e.distance[queue[0]]+1, append(queue, a)
			}
		}
	}
}

// setbacks undo progress without leaving the screen. Pressed as often as the rest, they would let no game end.
var setbacks = []string{"Start again", "Back", "Undo", "Menu"}

// widenings lead to more kinds of game.
var widenings = []string{
	"Add a seat", "Person", "AI", "Best of three", "Start the match", "Yes, concede", "Next game", "Replay", "Review",
	"Download", "Commander", "Planechase", "Archenemy", "By hand", "How we read it", "Surprise me", "Save and play",
}

func (e *explorer) fancy(n *scene.Node) float64 {
	next, leaves := e.here.leadsTo[n.ID]
	there, leadsOn := e.distance[next]
	untried := e.here.clicks[n.ID] == 0 && n.Kind == scene.KindButton && !n.Disabled
	switch {
	case untried && e.distance[e.here] > 0: // it may lead somewhere new
		return 2000
	case leadsOn && there < e.distance[e.here]:
		return 1000
	case n.Label == "Wobbly Lamp" || n.Card.Face.Name == "Wobbly Lamp" || n.Label == "Play them by hand":
		return 20
	case n.ID == "deck/ring" || n.ID == "deck/initiative": // or the other decks would soon take their place
		return 20
	case slices.Contains(widenings, n.Label):
		return 4
	case leaves && e.here.clicks[n.ID] > 1:
		return 0.03
	case untried:
		return 5
	case slices.Contains(setbacks, n.Label):
		return 0.1
	}
	return 1
}

// note learns from a gesture.
func (e *explorer) note(g uitest.Gesture) {
	const remembered = 40
	from, screen := e.here, e.screen
	e.gestures++
	e.trace = append(e.trace[max(len(e.trace)-remembered, 0):], fmt.Sprintf("%d, %s: %s", e.gestures, from.name, g.Account))
	if e.look(); g.Clicked != "" {
		if from.clicks[g.Clicked]++; e.screen != screen {
			from.leadsTo[g.Clicked] = e.here
		}
	}
}

func (e *explorer) look() {
	s, screen := e.Scene(), e.shown()
	kind := typeOf(screen)
	if i := slices.IndexFunc(areas, func(p spot) bool { return p.is(kind, s) }); i >= 0 {
		e.here = e.area(areas[i].name)
	} else if screen != e.screen { // a curtain hides which game it is
		e.here = e.area(kind)
	}
	e.screen = screen
	e.seen[e.here.name]++
	for _, p := range landmarks {
		if p.is(kind, s) {
			e.seen[p.name]++
		}
	}
}

func (e *explorer) area(name string) *area {
	if i := slices.IndexFunc(e.areas, func(a *area) bool { return a.name == name }); i >= 0 {
		return e.areas[i]
	}
	e.areas = append(e.areas, &area{name: name, clicks: map[scene.ID]int{}, leadsTo: map[scene.ID]*area{}})
	return e.areas[len(e.areas)-1]
}

// situation tells an area's dialogs and questions apart, so that the way out is tried from each.
func (e *explorer) situation() string {
	words := strings.Fields(e.Scene().Prompt + " - -")
	return fmt.Sprint(e.here.name, words[:2])
}

// leaving are the labels of the buttons that someone who wants out would try.
var leaving = []string{"Main menu", "Never mind", "Cancel", "Close", "Back", "Done", "OK", "Menu"}

// goHome must reach the title by Esc and the leaving buttons. In each situation it takes the way that it has tried least.
func (e *explorer) goHome() {
	const mostSteps = 40
	tried := map[string]int{}
	for steps := 0; typeOf(e.screen) != titleScreen; steps++ {
		if steps == mostSteps {
			e.t.Fatalf("there is no way out of %s", e.here.name)
		}
		if steps > mostSteps/2 { // work that has been cancelled stops in real time, and not in the driver's
			time.Sleep(100 * time.Millisecond)
		}
		situation, ways := e.situation(), []string{"Esc"}
		for _, label := range leaving {
			if _, ok := e.Find(leavingButton(label)); ok {
				ways = append(ways, label)
			}
		}
		way := slices.MinFunc(ways, func(a, b string) int { return tried[situation+a] - tried[situation+b] })
		if slices.Contains(ways, leaving[0]) && tried[situation+leaving[0]] == 0 {
			way = leaving[0]
		}
		if tried[situation+way]++; way == "Esc" {
			e.Press(ui.Escape)
		} else {
			e.ClickNode(e.Must(leavingButton(way)))
		}
		e.Wait(time.Second)
		if steps == mostSteps/2 {
			e.Settle() // work that was cancelled takes real time to stop
		}
		e.escaped[situation] = true
		e.note(uitest.Gesture{Account: "leave by " + way})
	}
}

func leavingButton(label string) uitest.Match {
	return func(n *scene.Node) bool { return n.Kind == scene.KindButton && n.Label == label && !n.Disabled }
}

func (e *explorer) report() {
	if fault := recover(); fault != nil || e.t.Failed() {
		e.t.Logf("the last gestures that were finished:\n%s", strings.Join(e.trace, "\n"))
		if fault != nil {
			panic(fault)
		}
		e.t.Log(e.Describe())
	}
	var reached []string
	for _, name := range slices.Sorted(maps.Keys(e.seen)) {
		reached = append(reached, fmt.Sprintf("%7d %s", e.seen[name], name))
	}
	e.t.Logf("%d gestures in %d outings, with the way out tried from %d situations. By place:\n%s\nNever reached: %q",
		e.gestures, e.outings, len(e.escaped), strings.Join(reached, "\n"), e.missed())
}

func (e *explorer) missed() (names []string) {
	for _, p := range slices.Concat(areas, landmarks) {
		if e.seen[p.name] == 0 {
			names = append(names, p.name)
		}
	}
	return names
}
