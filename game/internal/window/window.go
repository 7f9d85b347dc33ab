package window

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render"
)

// window is the ebiten.Game.
type window struct {
	screen   ui.Screen
	env      *app.Env
	renderer *render.Renderer
	dump     *dumper
	devices  devices
	pacer    pacer

	view       viewport
	lastTick   time.Time
	started    bool  // the graphics work, since Update has been called
	stale      bool  // what is on show is not the screen's scene at its best
	fullScreen bool  // the setting, as last seen
	edition    int   // of the real cards' images in use, or zero
	err        error // from Draw, which cannot return one
}

func newWindow(screen ui.Screen, env *app.Env, dump *dumper) *window {
	return &window{
		screen: screen, env: env, renderer: render.New(), dump: dump,
		lastTick: time.Now(), fullScreen: env.Settings.Get().FullScreen,
	}
}

// Layout asks for one pixel for each of the device's, so that nothing is stretched.
func (w *window) Layout(width, height int) (int, int) {
	x, y := w.LayoutF(float64(width), float64(height))
	return int(x), int(y)
}

// LayoutF is Layout for windows whose size is a fraction.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	if view := fit(image.Pt(int(math.Round(width*density)), int(math.Round(height*density)))); view != w.view {
		w.view, w.stale = view, true
	}
	return float64(w.view.pixels.X), float64(w.view.pixels.Y)
}

// Update gives the screen what has happened since the last tick.
func (w *window) Update() (err error) {
	defer reportCrash(&err)
	w.started = true
	if w.err != nil {
		return w.err
	}
	now := time.Now()
	happened := w.devices.poll(now, w.view, w.screen.Frame().Caret)
	happened.Elapsed, w.lastTick = now.Sub(w.lastTick), now
	for _, in := range happened.inputs() {
		if slices.Contains(in.Keys, ui.F11) {
			w.toggleFullScreen()
			continue
		}
		w.feed(in)
		if w.screen == nil {
			return ebiten.Termination
		}
	}
	if files := ebiten.DroppedFiles(); files != nil {
		opened := openDropped(w.env, files, w.screen)
		w.screen = app.Advance(opened, ui.Input{Size: happened.Size, Pointer: happened.Pointer})
		w.stale = true
	}
	if wanted := w.env.Settings.Get().FullScreen; wanted != w.fullScreen {
		w.fullScreen = wanted
		ebiten.SetFullscreen(wanted)
	}
	w.followPictures()
	w.pacer.pace(now, w.stale || w.screen.Frame().Busy || happened.lively)
	return nil
}

func (w *window) feed(in ui.Input) {
	before := w.screen
	w.screen = app.Advance(before, in)
	if w.screen != nil {
		w.stale = w.stale || w.screen != before || w.screen.Frame().Changed
	}
}

func (w *window) toggleFullScreen() {
	w.fullScreen = !ebiten.IsFullscreen()
	ebiten.SetFullscreen(w.fullScreen)
	w.env.Settings.Change(func(s *settings.Settings) { s.FullScreen = w.fullScreen })
}

// Draw paints the scene unless it is on show already.
func (w *window) Draw(dst *ebiten.Image) {
	defer reportCrash(&w.err)
	if w.screen == nil || w.err != nil {
		return
	}
	frame := w.screen.Frame()
	if w.stale {
		dst.Clear()
		w.stale = !w.renderer.Draw(dst, frame.Scene, w.view.scale)
		w.dump.outdated = true
	} else if !frame.Busy { // a tick later, by when the picture has reached the screen
		w.err = w.dump.write(frame.Scene, w.view)
	}
}
