//go:build linux || darwin

package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"
)

// roleVariable makes this test binary the program itself, in one of the roles.
const roleVariable = "KITCHENTABLE_BENCH_ROLE"

var roles = map[string]struct {
	Options
	watch func(dump string) float64 // the program prints this, and exits
}{
	"menu": {Options{}, firstFrame},
	"play": {Options{Play: true, Seats: "human:white,normal:blue,normal:black,normal:red,normal:green"}, firstFrame},
	"idle": {Options{Play: true, Scenario: "testdata/crowd.yaml"}, idleShare},
}

func playRole(name string) error {
	if name == hostRole {
		return hostPhones()
	}
	role := roles[name]
	role.Size, role.DumpScene = image.Pt(minWidth, minHeight), filepath.Join(os.Getenv("KITCHENTABLE_HOME"), "scene.json")
	if os.Getenv(stopVariable) != "" {
		return run(role.Options, thisComputer(), func(w *window) ebiten.Game { return firstDraw{w} })
	}
	go func() {
		fmt.Println(role.watch(role.DumpScene))
		os.Exit(0)
	}()
	return Run(role.Options)
}

// stopVariable ends the program as soon as it has handed its first frame to the graphics driver.
const stopVariable = "KITCHENTABLE_BENCH_STOP_AT_DRAW"

type firstDraw struct{ *window }

func (w firstDraw) Draw(dst *ebiten.Image) {
	w.window.Draw(dst)
	fmt.Println(cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID).Seconds() * 1000)
	os.Exit(0)
}

// firstFrame waits until a second frame has begun, and returns the milliseconds that the process has used.
func firstFrame(string) float64 {
	for ebiten.Tick() < 2 {
		time.Sleep(2 * time.Millisecond)
	}
	return cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID).Seconds() * 1000
}

// idleShare waits for the scene to settle, and returns the percentage of a core that the process then uses.
func idleShare(dump string) float64 {
	const window = 5 * time.Second
	for _, err := os.Stat(dump); err != nil; _, err = os.Stat(dump) {
		time.Sleep(50 * time.Millisecond)
	}
	time.Sleep(2 * dozeAfter)
	before := cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID)
	time.Sleep(window)
	return 100 * (cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID) - before).Seconds() / window.Seconds()
}

// launches reports the mean of what a role prints, and the time of its fastest run.
func launches(b *testing.B, role, unit string) (fastest time.Duration) {
	total, fastest := 0.0, time.Hour
	for b.Loop() {
		program := exec.Command(os.Args[0])
		program.Env = append(os.Environ(), roleVariable+"="+role, "KITCHENTABLE_HOME="+b.TempDir())
		output, err := program.StdoutPipe()
		began, figure := time.Now(), 0.0
		if err = errors.Join(err, program.Start()); err == nil {
			_, err = fmt.Fscanln(output, &figure)
		}
		total, fastest = total+figure, min(fastest, time.Since(began))
		if err = errors.Join(err, program.Wait()); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(total/float64(b.N), unit)
	return fastest
}

// BenchmarkLaunch times a new process until it has drawn its first frame, and until the driver has rendered that.
func BenchmarkLaunch(b *testing.B) {
	for _, role := range []string{"menu", "play"} {
		for _, stage := range []struct{ name, stop string }{{"drawn", "1"}, {"rendered", ""}} {
			b.Run(role+"/"+stage.name, func(b *testing.B) {
				b.Setenv(stopVariable, stage.stop)
				b.ReportMetric(launches(b, role, "cpu-ms").Seconds()*1000, "fastest-ms")
			})
		}
	}
}

// BenchmarkIdle measures the whole process while a crowded table waits for a person.
func BenchmarkIdle(b *testing.B) {
	launches(b, "idle", "%core")
	b.ReportMetric(0, "ns/op")
}
