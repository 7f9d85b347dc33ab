package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// asProgram, set in the environment, makes the test binary be the program.
const asProgram = "KITCHENTABLE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	home, err := os.MkdirTemp("", "home") // without the cards that this developer has imported
	if err == nil {
		err = os.Setenv("KITCHENTABLE_HOME", home)
	}
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	m.Run()
}

// desktop is the program in a real window, on a virtual display that it fills.
type desktop struct {
	t       *testing.T
	env     []string
	home    string
	dump    string
	program *exec.Cmd
	command []string // that starts it
	top     int      // of the window on the display
}

// shown is a node of the scene dump.
type shown struct {
	ID, Kind, Label, Zone, Glow string
	Seat, Life, X, Y, W, H      int
	Primary, On                 bool
}

func needsDesktop(t *testing.T) {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

func launch(t *testing.T, args ...string) *desktop {
	t.Helper()
	d := newDesktop(t)
	d.run(args...)
	return d
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	needsDesktop(t)
	home := t.TempDir()
	d := &desktop{t: t, home: home, dump: filepath.Join(home, "scene.json"), command: os.Args[:1]}
	d.env = append(os.Environ(), "DISPLAY="+d.startDisplay(), "KITCHENTABLE_HOME="+home, asProgram+"=1")
	d.env = append(d.env, "KITCHENTABLE_SCRYFALL=http://127.0.0.1:1", "KITCHENTABLE_MTGJSON=http://127.0.0.1:1") // nothing may be downloaded
	return d
}

// run starts the program, again if it has ended.
func (d *desktop) run(args ...string) {
	args = append(args, "--size", "1366x768", "--dump-scene", d.dump)
	d.program = exec.Command(d.command[0], slices.Concat(d.command[1:], args)...)
	d.program.Env, d.program.Stderr = d.env, d.t.Output()
	d.start(d.program)
}

func (d *desktop) startDisplay(flags ...string) string {
	server := exec.Command("Xvfb", append(flags, "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp")...)
	out, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	return ":" + strings.TrimSpace(number)
}

func (d *desktop) start(process *exec.Cmd) {
	d.check(process.Start())
	d.t.Cleanup(func() { // it may have ended already
		_ = process.Process.Signal(os.Interrupt)
		defer time.AfterFunc(time.Second, func() { _ = process.Process.Kill() }).Stop()
		_ = process.Wait()
	})
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// await waits until a settled scene has a node that is wanted, and returns it.
func (d *desktop) await(wanted func(shown) bool) shown {
	d.t.Helper()
	var data []byte
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(10 * time.Millisecond) {
		var scene struct{ Nodes []shown }
		if data, _ = os.ReadFile(d.dump); data != nil {
			d.check(json.Unmarshal(data, &scene))
		}
		if i := slices.IndexFunc(scene.Nodes, wanted); i >= 0 {
			return scene.Nodes[i]
		}
	}
	d.t.Fatalf("the node never came: %s", data)
	return shown{}
}

func named(name string) func(shown) bool {
	return func(n shown) bool { return n.ID == name || n.Label == name }
}

func (d *desktop) xdotool(args ...string) {
	d.t.Helper()
	tool := exec.Command("xdotool", args...)
	tool.Env = d.env
	d.check(tool.Run())
}

func (d *desktop) point(n shown) {
	d.xdotool("mousemove", fmt.Sprint(n.X+n.W/2), fmt.Sprint(d.top+n.Y+n.H/2))
}

func (d *desktop) click(name string) {
	d.t.Helper()
	d.point(d.await(named(name)))
	d.xdotool("click", "1")
}

func TestTheMenusAnswerARealMouseAndKeyboard(t *testing.T) {
	d := launch(t)
	d.click("New table")
	d.click("chair/0/name")
	d.await(func(n shown) bool { return n.Kind == "field" && n.On })
	d.xdotool("type", "Sam U")
	d.await(named("Choose a deck for Sam U"))
	d.xdotool("key", "shift+Left", "sleep", "0.5", "type", "I")
	d.await(named("Choose a deck for Sam I"))
	d.xdotool("key", "Return")
	d.await(func(n shown) bool { return n.ID == "chair/0/name" && !n.On })
	d.xdotool("key", "Escape")
	d.click("Quit")
	d.check(d.program.Wait())
}
