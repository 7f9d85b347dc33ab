//go:build linux

package window

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const shortRun = 30

var monkeyGestures = flag.Int("monkey.gestures", shortRun, "of random input in the real window; more than the default needs bwrap")

// ownDisplay is set in the environment of a test that has a virtual display to itself.
const ownDisplay = "KITCHENTABLE_TEST_HAS_OWN_DISPLAY"

func TestRandomInputInTheRealWindow(t *testing.T) {
	if os.Getenv(ownDisplay) == "" {
		rerunOnOwnDisplay(t)
		return
	}
	c, ended := monkeysComputer(t), make(chan struct{})
	w := &watchedWindow{looks: make(chan look), closing: make(chan struct{})}
	onMainThread <- func() {
		defer close(ended)
		if err := run(Options{Size: image.Pt(minWidth, minHeight)}, c, func(opened *window) ebiten.Game {
			w.window = opened
			seedDeals(w.env, c)
			return w
		}); err != nil {
			t.Error(err)
		}
	}
	defer func() {
		close(w.closing)
		if <-ended; w.window != nil {
			shutDown(t, w.env)
		}
	}()
	r := &remote{t: t, looks: w.looks, ended: ended, last: ui.Input{Size: scene.Point{X: minWidth, Y: minHeight}}}
	r.catchUp(0)
	r.window = r.xdotool("search", "--sync", "--name", "^Kitchen Table$")
	e := newExplorer(t, uitest.New(t, r), *monkeySeed, func() ui.Screen { return r.sight.screen })
	e.explore(5+*monkeyGestures/100, func() bool { return e.gestures >= *monkeyGestures })
	if t.Logf("seed %d, %d ticks, %d sizes", *monkeySeed, ebiten.Tick(), r.resizes); len(e.areas) == 1 {
		t.Error("the window never left the title")
	}
}

// rerunOnOwnDisplay starts the test again, since Ebitengine finds its display before any test runs.
// A long run has no network either, and can write to nothing but its temporary folder.
func rerunOnOwnDisplay(t *testing.T) {
	for _, tool := range []string{"xvfb-run", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
	folder, line := evidenceFolder(t), []string{"-a", "-s", "-screen 0 1920x1080x24"}
	if *monkeyGestures > shortRun {
		line = append(line, "bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--bind", folder, folder, "--unshare-net", "--die-with-parent")
	}
	again := exec.Command("xvfb-run", append(line, os.Args[0], "-test.v", "-test.run", "^"+t.Name()+"$",
		"-test.timeout", flag.Lookup("test.timeout").Value.String(),
		fmt.Sprint("-monkey.seed=", *monkeySeed), fmt.Sprint("-monkey.gestures=", *monkeyGestures))...)
	again.Env = append(os.Environ(), ownDisplay+"=1", "TMPDIR="+folder, "KITCHENTABLE_HOME="+folder, "XDG_CACHE_HOME="+folder)
	again.Stdout, again.Stderr = t.Output(), t.Output()
	if err := again.Run(); err != nil {
		t.Fatal(err)
	}
}

// watchedWindow is the real window, inspected at each tick and shown to the test when that asks.
type watchedWindow struct {
	*window
	looks   chan look
	pending *look
	closing chan struct{}

	painted   ui.Screen
	unpainted int // ticks
}

// look asks for what is on screen after the next tick, and has the clock jump before it.
type look struct {
	skip  time.Duration
	reply chan sight
}

type sight struct {
	screen ui.Screen // only to be compared, and asked its type
	scene  scene.Scene
	view   viewport
}

func (w *watchedWindow) Update() error {
	// This tick's events may have been collected before a look was asked for, so the next one answers it.
	answering := w.pending
	select {
	case <-w.closing:
		return ebiten.Termination
	case l := <-w.looks:
		w.pending = &l
	default:
		w.pending = nil
	}
	if answering != nil {
		w.lastTick = w.lastTick.Add(-answering.skip)
	}
	if err := w.window.Update(); errors.Is(err, ebiten.Termination) { // a process has only one window, so Quit must not close it
		w.screen, w.stale = app.Advance(w.env.Menu(), ui.Input{Size: w.view.canvas()}), true
	} else if err != nil {
		return err
	}
	if s := w.screen.Frame().Scene; answering != nil {
		answering.reply <- sight{w.screen, scene.Scene{Size: s.Size, Prompt: s.Prompt, Nodes: slices.Clone(s.Nodes)}, w.view}
	} else if w.pending != nil {
		ebiten.ScheduleFrame() //nolint:staticcheck // it wakes a dozing window: see pacer
	}
	return inspect(w.screen)
}

// Draw paints each new screen and then only now and then, since a software driver takes most of the test's time.
func (w *watchedWindow) Draw(dst *ebiten.Image) {
	const every = 11
	if w.unpainted++; w.unpainted >= every || w.screen != w.painted {
		w.painted, w.unpainted = w.screen, 0
		w.window.Draw(dst)
	}
}

// remote is a screen that passes its input to the real window through xdotool, and shows what that shows.
type remote struct {
	t      *testing.T
	looks  chan<- look
	ended  <-chan struct{}
	window string // its X11 ID

	last    ui.Input
	queued  []string
	sight   sight
	resizes int
}

func (r *remote) Update(in ui.Input) ui.Screen {
	if in.Size != r.last.Size {
		r.queue("windowmove", r.window, 0, 0) // or part of it might be beyond the pointer's reach
		r.queue("windowsize", r.window, int(in.Size.X), int(in.Size.Y))
		r.catchUp(0)
		r.resizes++
	}
	if in.Pointer != r.last.Pointer {
		if slices.Contains(r.queued, "mousedown") { // within a tick, the pointer moves first
			r.catchUp(0)
		}
		at := r.sight.view.inPixels(scene.Rect{X: max(in.Pointer.X, 0), Y: max(in.Pointer.Y, 0)}).Min
		r.queue("mousemove", "--window", r.window, at.X, at.Y)
	}
	switch {
	case in.Down && !r.last.Down:
		r.queue("mousedown", 1)
	case r.last.Down && !in.Down:
		r.queue("mouseup", 1)
	case in.RightClick:
		r.queue("click", "--delay", 0, 3)
	case in.Wheel > 0:
		r.queue("click", "--delay", 0, 4)
	case in.Wheel < 0:
		r.queue("click", "--delay", 0, 5)
	case len(in.Typed) > 0:
		r.queue("key", "--delay", 0, fmt.Sprintf("U%04X", in.Typed[0]))
	case len(in.Keys) > 0:
		r.queue("key", "--delay", 0, keysym(in.Keys[0]))
	}
	if r.last = in; in.Elapsed > time.Second/60 {
		r.catchUp(in.Elapsed)
	}
	return r
}

func (r *remote) Frame() ui.Frame { return ui.Frame{Scene: &r.sight.scene} }

func (r *remote) queue(words ...any) {
	r.queued = append(r.queued, strings.Fields(fmt.Sprintln(words...))...)
}

// catchUp sends what is queued, and looks at the window once that has had it.
func (r *remote) catchUp(skip time.Duration) {
	if len(r.queued) > 0 {
		r.xdotool(r.queued...)
		r.queued = nil
	}
	l := look{skip, make(chan sight, 1)}
	for looks := r.looks; ; looks = nil {
		select {
		case looks <- l:
		case r.sight = <-l.reply:
			return
		case <-r.ended:
			r.t.Fatal("the window has closed")
		}
	}
}

func (r *remote) xdotool(words ...string) string {
	out, err := exec.Command("xdotool", words...).CombinedOutput()
	if err != nil {
		r.t.Fatalf("xdotool %q: %v: %s", words, err, out)
	}
	return strings.TrimSpace(string(out))
}

var keysyms = map[ui.Key]string{
	ui.Enter: "Return", ui.Escape: "Escape", ui.Space: "space", ui.Tab: "Tab", ui.Backspace: "BackSpace",
	ui.Left: "Left", ui.Right: "Right", ui.Up: "Up", ui.Down: "Down", ui.PageUp: "Prior", ui.PageDown: "Next",
	ui.Home: "Home", ui.End: "End", ui.F1: "F1", ui.F11: "F11", ui.Delete: "Delete",
}

func keysym(key ui.Key) string {
	switch {
	case key&ui.Ctrl != 0:
		return "ctrl+" + keysym(key&^ui.Ctrl)
	case key&ui.Shift != 0:
		return "shift+" + keysym(key&^ui.Shift)
	case keysyms[key] != "":
		return keysyms[key]
	}
	return strings.ToLower(string(rune(key)))
}
