package render

import (
	"image"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

// window runs the tests' graphics inside a real window's frames.
type window struct {
	work chan func(screen *ebiten.Image)
	done chan struct{}
}

var (
	testWindow = window{make(chan func(*ebiten.Image)), make(chan struct{})}
	hasDisplay = runtime.GOOS != "linux" || os.Getenv("DISPLAY") != ""
)

func (w window) Layout(_, _ int) (int, int) { return 1366, 768 }

func (w window) Update() error {
	select {
	case <-w.done:
		return ebiten.Termination
	default:
		return nil
	}
}

func (w window) Draw(screen *ebiten.Image) {
	select {
	case f := <-w.work:
		f(screen)
	case <-time.After(50 * time.Millisecond):
	}
}

func TestMain(m *testing.M) {
	if !hasDisplay {
		os.Exit(runWithoutDisplay(m))
	}
	code := 1
	go func() {
		defer close(testWindow.done)
		code = m.Run()
	}()
	ebiten.SetWindowSize(1366, 768)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetVsyncEnabled(false)
	if err := ebiten.RunGame(testWindow); err != nil {
		panic(err)
	}
	os.Exit(code)
}

// runWithoutDisplay runs the tests again on a virtual display if there is one to
// be had, since Ebitengine looks for a display before TestMain can start any.
func runWithoutDisplay(m *testing.M) int {
	if _, err := exec.LookPath("xvfb-run"); err != nil {
		return m.Run()
	}
	again := exec.Command("xvfb-run", append([]string{"-a", "-s", "-screen 0 1366x768x24"}, os.Args...)...)
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	if again.Run() != nil {
		return 1
	}
	return 0
}

// inFrame runs f as one frame of the window.
func inFrame(t testing.TB, f func(screen *ebiten.Image)) {
	t.Helper()
	switch {
	case hasDisplay:
	case os.Getenv("CI") == "true":
		t.Fatal("there is no display, and no xvfb-run to make one")
	default:
		t.Skip("no display")
	}
	drawn := make(chan struct{})
	testWindow.work <- func(screen *ebiten.Image) {
		defer close(drawn)
		f(screen)
	}
	<-drawn
}

// settle draws s until it is complete.
func settle(r *Renderer, dst *ebiten.Image, s *scene.Scene, scale float64) {
	for dst.Clear(); !r.Draw(dst, s, scale); dst.Clear() {
		time.Sleep(2 * time.Millisecond)
	}
}

// shoot returns the finished picture of s.
func shoot(t testing.TB, r *Renderer, s *scene.Scene, scale float64) *image.RGBA {
	t.Helper()
	shot := image.NewRGBA(image.Rect(0, 0, int(float64(s.Size.X)*scale), int(float64(s.Size.Y)*scale)))
	inFrame(t, func(*ebiten.Image) {
		dst := ebiten.NewImage(shot.Rect.Dx(), shot.Rect.Dy())
		defer dst.Deallocate()
		settle(r, dst, s, scale)
		dst.ReadPixels(shot.Pix)
	})
	return shot
}
