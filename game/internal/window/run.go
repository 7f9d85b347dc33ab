// Package window is the Ebitengine loop, and the wiring of the screens to one another and to the computer.
// It polls input for the current screen, draws the screen's scene when that changes, and sleeps while nothing does.
//
// Start at Run. window.go is the loop, fed by input.go, keyboard.go and typing.go, and slowed by pacer.go. screens.go
// begins the wiring: no screen imports another to reach it, but goes through a func of app.Env that is set here.
// computer.go is all that the screens can touch outside the window, so that tests can hand in a harmless one.
package window

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Options are game.Options, which documents them.
type Options struct {
	Play      bool
	Seats     string
	Seed      uint64
	Scenario  string
	Load      string
	Size      image.Point
	DumpScene string
	Phones    string
	StandIns  bool

	Variant    play.Variant
	OwnPlanes  bool
	FreeForAll bool
}

// ErrBadOption is wrapped by the errors that are the fault of the Options.
var ErrBadOption = errors.New("bad option")

// Run opens the window and returns when it closes. Call it once, from the main goroutine.
func Run(o Options) error { return run(o, thisComputer(), func(w *window) ebiten.Game { return w }) }

// run lets a test stand in for the computer, and between Ebitengine and the window.
func run(o Options, c computer, wrap func(*window) ebiten.Game) error {
	if err := checkSize(o.Size); err != nil {
		return fmt.Errorf("%w: size: %w", ErrBadOption, err)
	}
	env := newEnv(c)
	screen, err := firstScreen(env, o)
	if err != nil {
		return err
	}
	dump, err := newDumper(o.DumpScene)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrBadOption, err)
	}
	defer env.Phones.Rest()
	if o.Phones != "" {
		env.Phones.Invited = true
		if err := env.Phones.Open(o.Phones); err != nil {
			return fmt.Errorf("%w: phones: %w", ErrBadOption, err)
		}
	}
	monitor := ebiten.Monitor()
	if monitor == nil {
		return noDisplay()
	}
	configureWindow(monitor, o.Size)
	ebiten.SetFullscreen(env.Settings.Get().FullScreen && o.Size == image.Point{})
	w := newWindow(screen, env, dump)
	w.devices.clipboard = computerClipboard{c}
	names := ebiten.RunGameOptions{X11ClassName: "Kitchen Table", X11InstanceName: "kitchentable"}
	err = ebiten.RunGameWithOptions(wrap(w), &names)
	if err != nil && !w.started {
		return noGraphics(err)
	}
	if unsaved := env.Games.Flush(); unsaved != nil {
		return errors.Join(err, fmt.Errorf("the game could not be saved: %w", unsaved))
	}
	return err
}

func configureWindow(monitor *ebiten.MonitorType, size image.Point) {
	if size == (image.Point{}) {
		size = comfortableSize(image.Pt(monitor.Size()))
	}
	ebiten.SetWindowTitle("Kitchen Table")
	ebiten.SetWindowIcon(render.Icon())
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // so that a frame in which nothing is drawn is skipped
	ebiten.SetTPS(ebiten.SyncWithFPS)        // screens go by elapsed time, and never need to catch up
}

// unreadable is a file that is no good. It counts as ErrBadOption, without saying so.
type unreadable struct{ error }

func (unreadable) Is(target error) bool { return target == ErrBadOption }

// Unopened is the error for a file that the user named and that cannot be read.
func Unopened(path string, cause error) error {
	return unreadable{fmt.Errorf("cannot open %s: %w", path, cause)}
}
