package inbrowser

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// laptop is a real table with real pictures, and a Chromium whose tabs are its phones.
type laptop struct {
	*uitest.Driver
	t        *testing.T
	env      *app.Env
	computer *phonetest.Computer
	browser  context.Context
}

func newLaptop(t *testing.T) *laptop {
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this needs Chromium: ", err)
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	})
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	check(t, chromedp.Do(browser))

	l := &laptop{t: t, computer: phonetest.NewComputer(), browser: browser}
	l.computer.Artist = func(n scene.Node, scale float32) func() image.Image { return render.Picture(n, scale, nil) }
	l.env = &app.Env{
		Ruler: render.NewRuler(), Settings: settings.Open(t.TempDir()), Play: func(sound.Cue) {}, Phones: l.computer.Room(t),
	}
	l.env.Phones.Invited = true
	return l
}

func (l *laptop) show(game *session.Session) {
	l.t.Cleanup(game.Close)
	l.Driver = uitest.New(l.t, table.Show(l.env, game))
}

// tab is a phone: a browser profile of its own, with a touch screen.
type tab struct {
	*laptop
	ctx context.Context
}

func (l *laptop) scan(link string, width, height int64) tab {
	ctx, stop := chromedp.NewContext(l.browser, chromedp.WithNewBrowserContext())
	l.t.Cleanup(stop)
	tb := tab{l, ctx}
	tb.turn(width, height)
	tb.failOnExceptions()
	tb.do(chromedp.Navigate(link))
	return tb
}

func (tb tab) failOnExceptions() {
	ctx, stop := context.WithCancel(tb.ctx)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && m.Type == chromedp.ConsoleException {
				tb.t.Errorf("the page threw %v", m)
			}
		}
	}()
	tb.t.Cleanup(func() {
		stop()
		<-done
	})
}

func (tb tab) turn(width, height int64) {
	tb.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (tb tab) do(steps ...chromedp.Action[chromedp.Void]) {
	tb.t.Helper()
	check(tb.t, chromedp.Do(tb.ctx, steps...))
}

func evaluate[T any](tb tab, script string, args ...any) T {
	tb.t.Helper()
	value, err := chromedp.Run(tb.ctx, chromedp.Evaluate[T](fmt.Sprintf(script, args...)))
	check(tb.t, err)
	return value
}

func (tb tab) has(selector string) bool {
	return evaluate[bool](tb, `!!document.querySelector(%q)`, selector)
}

func (tb tab) text(selector string) string {
	return evaluate[string](tb, `document.querySelector(%q)?.textContent ?? ""`, selector)
}

// await lets the laptop tick until something holds.
func (tb tab) await(what string, holds func() bool) {
	tb.t.Helper()
	for start := time.Now(); ; time.Sleep(30 * time.Millisecond) {
		if tb.Settle(); holds() {
			return
		}
		if time.Since(start) > 30*time.Second {
			tb.t.Fatalf("the page never had %s: %s", what, tb.text("body"))
		}
	}
}

// ready matches a page that is connected, and takes touches.
const ready = ".screen:not(.stalled, .guarded)"

func (tb tab) awaitElement(selector string) {
	tb.t.Helper()
	tb.await(selector, func() bool { return tb.has(selector) })
}

// touch scrolls to the nth element that matches, counting round, and puts a finger on it. It reports whether there is any.
func (tb tab) touch(selector string, n int) bool {
	tb.t.Helper()
	at := evaluate[[]float64](tb, `(() => {
		const all = document.querySelectorAll(%q), element = all[%d %% all.length];
		if (!element) return [];
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
		if (!element.contains(document.elementFromPoint(x, y))) throw new Error("out of reach: " + element.outerHTML);
		return [x, y];
	})()`, selector, n)
	if len(at) > 0 {
		tb.do(chromedp.TapXY(at[0], at[1]))
	}
	return len(at) > 0
}

// touchAndWait is touch for a control, which returns once the page has changed.
func (tb tab) touchAndWait(selector string, n int) bool {
	tb.t.Helper()
	markup := func() string { return evaluate[string](tb, `document.body.innerHTML`) }
	before := markup()
	touched := tb.touch(selector, n)
	if touched {
		tb.await("an answer to "+selector, func() bool { return markup() != before })
	}
	return touched
}
