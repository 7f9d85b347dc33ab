//go:build linux || darwin

package window

import (
	"bufio"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
)

const hostRole = "host"

// hostPhones is the program with five people. It prints the time of each new picture, and for each line of its input
// the processor time that it has used.
func hostPhones() error {
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fmt.Println("used", cpuTime(unix.CLOCK_PROCESS_CPUTIME_ID).Nanoseconds())
		}
		os.Exit(0)
	}()
	o := Options{
		Play: true, Seats: "human:white,human:blue,human:black,human:red,human:green", Phones: "127.0.0.1:0",
		Size: image.Pt(minWidth, minHeight), DumpScene: filepath.Join(os.Getenv("KITCHENTABLE_HOME"), "scene.json"),
	}
	return run(o, thisComputer(), func(w *window) ebiten.Game { return timedDraw{w} })
}

type timedDraw struct{ *window }

func (w timedDraw) Draw(dst *ebiten.Image) {
	stale := w.stale
	if w.window.Draw(dst); stale {
		fmt.Println("drawn", time.Now().UnixNano())
	}
}

// BenchmarkPhones measures a window that waits, before and after five phones have joined. An op is an answer from a
// phone, timed until the dozing window has handed the next picture to the driver. Run it with -benchtime 15x.
func BenchmarkPhones(b *testing.B) {
	home, program := b.TempDir(), exec.Command(os.Args[0])
	program.Env = append(os.Environ(), roleVariable+"="+hostRole, "KITCHENTABLE_HOME="+home)
	input, _ := program.StdinPipe() // these fail only once it has started
	output, _ := program.StdoutPipe()
	if err := program.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = input.Close(), program.Wait() }()
	next := func(wanted string, after int64) (figure int64) {
		for word := ""; word != wanted || figure < after; {
			if _, err := fmt.Fscanln(output, &word, &figure); err != nil {
				b.Fatal(err)
			}
		}
		return figure
	}
	used := func() time.Duration {
		_, _ = fmt.Fprintln(input)
		return time.Duration(next("used", 0))
	}
	const settling, watched = 4 * time.Second, 10 * time.Second
	idle := func() float64 {
		time.Sleep(settling)
		before := used()
		time.Sleep(watched)
		return 100 * (used() - before).Seconds() / watched.Seconds()
	}

	var dumped dumpedScene
	for len(dumped.Nodes) == 0 {
		time.Sleep(50 * time.Millisecond)
		data, _ := os.ReadFile(filepath.Join(home, "scene.json"))
		_ = json.Unmarshal(data, &dumped)
	}
	alone := idle()
	var phones []*phonetest.Phone
	for _, n := range dumped.Nodes {
		if n.Kind == "link" {
			phones = append(phones, phonetest.Join(b, n.Label, func() { time.Sleep(time.Millisecond) }))
		}
	}
	joined := idle()

	var waits []float64
	for b.Loop() {
		time.Sleep(settling)
		asked := phones[slices.IndexFunc(phones, func(p *phonetest.Phone) bool {
			p.Read()
			return p.Page.Question != ""
		})]
		control := asked.Page.Prompt.Main.Control
		if control == "" { // a discard
			asked.Touch(phonetest.Cards(asked.Page.Tabs[0])[0].Pick)
			time.Sleep(settling)
			control = asked.Page.Prompt.Main.Control
		}
		touched := time.Now().UnixNano()
		asked.Touch(control)
		waits = append(waits, float64(next("drawn", touched)-touched)/1e6)
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(alone, "%core-alone")
	b.ReportMetric(joined, "%core-with-phones")
	b.ReportMetric(waits[len(waits)/2], "median-ms")
	b.ReportMetric(slices.Max(waits), "worst-ms")
}
