package menu

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// CardSource is where the player gets all of Magic's cards from, and where they are kept.
type CardSource struct {
	Env      *app.Env
	Files    *Files
	Home     string // the per-user folder
	Scryfall string // the service's address
}

// Open offers to download the cards or to open a file of them. It lies over back, and closes to what then gives.
func (s CardSource) Open(back ui.Screen, then func() ui.Screen) ui.Screen {
	return s.screen(back, then)
}

// Import reads a file that was dropped on the window. It asks first if that would replace cards.
func (s CardSource) Import(files fs.FS, name string, back ui.Screen) ui.Screen {
	start := func() ui.Screen { return s.screen(back, func() ui.Screen { return back }).read(files, name) }
	if home.Cards(s.Home) == nil {
		return start()
	}
	warning := "The cards in " + name + " will take the place of those that you have."
	return page.Confirm(s.Env, back, "Replace your cards?", warning,
		page.To("Replace them", start))
}

func (s CardSource) screen(back ui.Screen, then func() ui.Screen) *allCards {
	a := &allCards{Overlay: page.Over(s.Env, back), source: s, then: then, cancel: func() {}}
	a.client = scryfall.New(s.Scryfall, a.sleep)
	a.look()
	return a
}

type allCards struct {
	page.Overlay
	source CardSource
	then   func() ui.Screen
	client *scryfall.Client
	cancel context.CancelFunc
	shown  cardNews // as last painted

	mu   sync.Mutex
	news cardNews
}

// cardNews is how getting the cards is going, or how it went.
type cardNews struct {
	running, waiting, stopping bool
	home.Progress
	have       int
	unfinished bool
	outcome    string
	failed     bool
}

func (a *allCards) change(edit func(*cardNews)) cardNews {
	a.mu.Lock()
	defer a.mu.Unlock()
	edit(&a.news)
	return a.news
}

func (a *allCards) look() {
	cards, unfinished := home.Cards(a.source.Home), home.Unfinished(a.source.Home)
	have, err := len(cards.Names()), cards.Err()
	a.change(func(n *cardNews) {
		if n.have, n.unfinished = have, unfinished; err != nil && n.outcome == "" {
			n.outcome, n.failed = gamelog.Capital(err.Error())+".", true
		}
	})
}

func (a *allCards) sleep(ctx context.Context, wait time.Duration) error {
	a.change(func(n *cardNews) { n.waiting = true })
	defer a.change(func(n *cardNews) { n.waiting = false })
	return scryfall.Wait(ctx, wait)
}

func (a *allCards) fetch() {
	a.start(home.Progress{}, func(ctx context.Context, report func(home.Progress)) (oraclefile.Summary, error) {
		return home.FetchCards(ctx, a.source.Home, a.client, report)
	})
}

func (a *allCards) read(files fs.FS, name string) ui.Screen {
	a.start(home.Progress{Reading: true}, func(ctx context.Context, report func(home.Progress)) (oraclefile.Summary, error) {
		summary, err := home.ImportFile(ctx, a.source.Home, files, name, report)
		if err != nil {
			err = fmt.Errorf("%s was not imported: %w", page.WithoutBraces(name), save.Cause(err))
		}
		return summary, err
	})
	return a
}

func (a *allCards) start(first home.Progress, work func(context.Context, func(home.Progress)) (oraclefile.Summary, error)) {
	ctx, cancel := context.WithCancel(context.Background())
	a.cancel = cancel
	a.change(func(n *cardNews) { *n = cardNews{running: true, Progress: first, have: n.have} })
	go func() {
		defer cancel()
		summary, err := work(ctx, func(p home.Progress) { a.change(func(n *cardNews) { n.Progress = p }) })
		a.look()
		a.change(func(n *cardNews) {
			n.running, n.outcome, n.failed = false, outcome(summary, err, n.unfinished), err != nil && ctx.Err() == nil
		})
	}()
}

func outcome(summary oraclefile.Summary, err error, unfinished bool) string {
	var kept string
	if unfinished {
		kept = " What has arrived is kept, to go on from."
	}
	switch {
	case errors.Is(err, context.Canceled):
		return "Stopped." + kept
	case errors.Is(err, scryfall.ErrOffline):
		return "Scryfall cannot be reached, so you may be offline." + kept
	case err != nil:
		return "That did not work: " + err.Error() + "." + kept
	case summary.Skipped > 0:
		const format = "Done. Skipped %s that made no sense (%s)."
		return fmt.Sprintf(format, gamelog.Count(summary.Skipped, "row"), summary.Reasons[0])
	}
	return "Done. The deck builder and Decks to play now know them all."
}

func (a *allCards) Update(in ui.Input) ui.Screen {
	if a.change(func(*cardNews) {}) != a.shown {
		a.Refresh()
	}
	return a.Run(a, in, a.paint)
}

// Frame is busy while a file is read, and while work stops. A download is too long for that, and shows its progress at
// leisure.
func (a *allCards) Frame() ui.Frame {
	frame := a.Page.Frame()
	frame.Busy = a.shown.running && (a.shown.Reading || a.shown.stopping)
	return frame
}

const aboutAllCards = "Kitchen Table comes with the cards of its own decks. For the rest, it can download " +
	"one file of about 25 MB from scryfall.com, with the text of every card and no pictures. Or open Scryfall's " +
	"“Oracle Cards” or “Default Cards” file, if you have one."

func (a *allCards) paint() {
	const width, buttonHeight = 680, 44
	a.Scene.Prompt, a.shown = "Get all cards", a.change(func(*cardNews) {})
	news, body := a.shown, a.Sized(ui.Body)
	leave := func() {
		a.change(func(n *cardNews) { n.stopping = true })
		if a.cancel(); !news.running {
			a.Next = a.then()
		}
	}
	a.Still()
	about := a.Height(aboutAllCards, body, width)
	r := a.Sheet("Get all cards", width, about+224, leave)
	a.Text(within(r, 0, 0, width, about), aboutAllCards, body)
	a.Divider(within(r, 0, about+16, width, 0))
	a.Text(within(r, 0, about+26, width, 32), news.headline(), ui.Middled(rowName))
	if news.running {
		a.Bar(within(r, 0, about+76, width, 10), float32(min(news.Done, news.Total))/float32(max(news.Total, 1)), ui.Gold)
	} else if news.failed {
		body.Color = ui.Gold
	}
	a.Text(within(r, 0, about+62, width, 108), news.outcome, body)

	foot := within(r, 0, r.H-buttonHeight, width, buttonHeight)
	done := news.have > 0 && !news.failed && !news.unfinished
	fetch := scene.Node{
		ID: "fetch", Rect: column(foot, 0, 3, 12), Label: news.action(), Disabled: news.running,
		Primary: !done && !news.running,
	}
	a.Press(fetch, a.fetch)
	a.Press(scene.Node{Rect: column(foot, 1, 3, 12), Label: "Open a file", Disabled: news.running}, func() {
		a.Next = a.source.Files.Choose(filedialog.Request{Title: "Open a file of cards"}, a, func(path string) ui.Screen {
			return a.read(os.DirFS(filepath.Dir(path)), filepath.Base(path))
		})
	})
	closing := scene.Node{ID: "close", Rect: column(foot, 2, 3, 12), Label: "Close", Primary: done || news.running}
	if news.running {
		closing.Label = "Cancel"
	}
	a.Press(closing, leave)
}

func (n cardNews) headline() string {
	const megabyte = 1e6
	switch {
	case !n.running && n.have == 0:
		return "You have only the cards that came with the table."
	case !n.running && n.have == 1:
		return "You have 1 card."
	case !n.running:
		return message.NewPrinter(language.English).Sprintf("You have %d cards.", n.have)
	case n.waiting:
		return "Scryfall is busy. Waiting to ask again…"
	case n.Reading:
		return "Reading the cards…"
	case n.Total > 0:
		return fmt.Sprintf("Downloading: %.1f of %.1f MB", float64(n.Done)/megabyte, float64(n.Total)/megabyte)
	}
	return "Downloading…"
}

func (n cardNews) action() string {
	switch {
	case n.unfinished:
		return "Resume"
	case n.have > 0:
		return "Refresh from Scryfall"
	}
	return "Download"
}
