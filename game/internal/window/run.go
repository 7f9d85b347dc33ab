// Package window is the Ebitengine loop, and the wiring of the screens to one another and to the computer.
// It polls input for the current screen, draws the screen's scene when that changes, and sleeps while nothing does.
// Start at run.go; screens.go has the wiring.
package window

import (
	"errors"
	"fmt"
	"image"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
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
	if o.Size != (image.Point{}) && (min(o.Size.X-minWidth, o.Size.Y-minHeight) < 0 || max(o.Size.X, o.Size.Y) > maxSide) {
		return fmt.Errorf("%w: size: a window is from %dx%d to %dx%[4]d, not %dx%d", ErrBadOption, minWidth, minHeight, maxSide, o.Size.X, o.Size.Y)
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
	err = ebiten.RunGameWithOptions(wrap(w), &ebiten.RunGameOptions{X11ClassName: "Kitchen Table", X11InstanceName: "kitchentable"})
	if err != nil && !w.started {
		return noGraphics(err)
	}
	if unsaved := env.Games.Flush(); unsaved != nil {
		return errors.Join(err, fmt.Errorf("the game could not be saved: %w", unsaved))
	}
	return err
}

func firstScreen(env *app.Env, o Options) (ui.Screen, error) {
	if !o.Play {
		return env.Menu(), nil
	}
	if o.Load != "" {
		screen, err := load(env, o.Load, env.Menu())
		if err != nil {
			return nil, Unopened(o.Load, err)
		}
		return screen, nil
	}
	if o.Scenario != "" {
		return openScenario(env, o.Scenario, o.Seed)
	}
	t := env.Settings.Get().LastTable.Named()
	if o.Seats != "" {
		var err error
		if t, err = setup.ParseSeats(o.Seats); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrBadOption, err)
		}
	}
	if o.Variant != play.NoVariant {
		t.VariantOptions = setup.VariantOptions{Variant: o.Variant, OwnPlanes: o.OwnPlanes, FreeForAll: o.FreeForAll}
	}
	if err := t.Validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadOption, err)
	}
	for _, warning := range t.Warnings() {
		fmt.Fprintln(os.Stderr, "warning:", warning)
	}
	t.Seed = o.Seed
	for i := range t.Chairs {
		t.Chairs[i].StandIns = t.Chairs[i].StandIns || o.StandIns
	}
	if len(t.WithStandIns(env.Decks.Reader().Cards).StandInNotes()) > 0 { // which are shown first
		return env.Table(t), nil
	}
	return deal(env, t)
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
