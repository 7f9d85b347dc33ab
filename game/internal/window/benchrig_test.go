//go:build linux || darwin

package window

import (
	"flag"
	"image"
	"log"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
)

// frames is an ebiten.Game that runs one piece of work in each frame, and ends when it is closed.
type frames chan func()

var benchFrames = make(frames)

func (f frames) Layout(width, height int) (int, int) { return width, height }
func (f frames) Draw(*ebiten.Image)                  {}

func (f frames) Update() error {
	work, ok := <-f
	if !ok {
		return ebiten.Termination
	}
	work()
	return nil
}

// onMainThread takes work that opens a window.
var onMainThread = make(chan func())

// TestMain opens a window for benchmarks, and lends the main thread to tests.
func TestMain(m *testing.M) {
	var err error
	switch flag.Parse(); {
	case os.Getenv(roleVariable) != "":
		err = playRole(os.Getenv(roleVariable))
	case flag.Lookup("test.bench").Value.String() == "":
		go func() {
			defer close(onMainThread)
			m.Run()
		}()
		for work := range onMainThread {
			work()
		}
	default:
		go func() {
			defer close(benchFrames)
			m.Run()
		}()
		ebiten.SetWindowSize(64, 64)
		ebiten.SetTPS(ebiten.SyncWithFPS)
		ebiten.SetVsyncEnabled(false)
		err = ebiten.RunGame(benchFrames)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// rig is the real window, with a Driver in place of its devices. Each tick is a frame.
type rig struct {
	*uitest.Driver
	b      *testing.B
	env    *app.Env
	window *window
	canvas *ebiten.Image // tiny: all is still painted and sent, but a software driver has little to fill
	costs  []cost
	draws  int
}

// cost is the time that one frame's Update and Draw took, on the processor and on the clock.
type cost struct{ cpu, wall time.Duration }

func newRig(b *testing.B, size image.Point) *rig {
	r := &rig{b: b, env: newEnv(standIn(b.TempDir())), canvas: ebiten.NewImage(8, 8)}
	r.env.Settings.Change(withoutTheCoach)
	r.window = newWindow(r.env.Menu(), r.env, &dumper{})
	r.window.view = fit(size)
	r.Driver = uitest.New(b, r)
	b.Cleanup(func() {
		if r.canvas.Deallocate(); r.env.Games.Flush() != nil {
			b.Error("a game was not saved")
		}
	})
	return r
}

func cpuTime(clock int32) time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(clock, &now) // it fails only for an unknown clock
	return time.Duration(now.Nano())
}

func (r *rig) Update(in ui.Input) ui.Screen {
	done := make(chan struct{})
	benchFrames <- func() {
		defer close(done)
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		began, spent := time.Now(), cpuTime(unix.CLOCK_THREAD_CPUTIME_ID)
		r.window.feed(in)
		if r.window.followPictures(); r.window.stale {
			r.draws++
		}
		r.window.Draw(r.canvas)
		r.costs = append(r.costs, cost{cpuTime(unix.CLOCK_THREAD_CPUTIME_ID) - spent, time.Since(began)})
	}
	if <-done; r.window.err != nil {
		r.b.Fatal(r.window.err)
	}
	return r
}

func (r *rig) Frame() ui.Frame { return r.window.screen.Frame() }

func (r *rig) untilStill() {
	for r.Tick(); r.window.stale || r.Frame().Busy; {
		r.Tick()
	}
}

// show goes to a screen, and leaves the frames in which it is first painted uncounted.
func (r *rig) show(screen ui.Screen) {
	costs, draws := len(r.costs), r.draws
	if r.window.screen, r.window.stale = screen, true; costs == 1 {
		costs, draws = 0, 0
	}
	r.untilStill()
	r.costs, r.draws = r.costs[:costs], draws
}

func (r *rig) report() {
	var cpu []float64
	var total cost
	for _, c := range r.costs {
		cpu, total = append(cpu, c.cpu.Seconds()*1000), cost{total.cpu + c.cpu, total.wall + c.wall}
	}
	slices.Sort(cpu)
	n := float64(len(cpu))
	r.b.ReportMetric(0, "ns/op")
	r.b.ReportMetric(total.cpu.Seconds()*1000/n, "cpu-ms")
	r.b.ReportMetric(cpu[len(cpu)*95/100], "p95-cpu-ms")
	r.b.ReportMetric(cpu[len(cpu)-1], "worst-cpu-ms")
	r.b.ReportMetric(total.wall.Seconds()*1000/n, "wall-ms")
	r.b.ReportMetric(100*float64(r.draws)/n, "%drawn")
}
