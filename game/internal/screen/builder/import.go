package builder

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Import opens the builder with a list's known cards, and reports on the rest.
func (w Workshop) Import(list deckfile.List, back ui.Screen) ui.Screen {
	b, open := back.(*builder)
	if !open || b.swap != nil {
		b = &builder{Page: page.New(w.Env), shop: w, back: back, chair: app.AnyChair}
	}
	b.closeDialog()
	b.load(deckdir.Item{Deck: list.Deck(), Foreign: &list})
	b.set(b.item.Deck)
	return b
}

const clipboardHelp = "On Linux it needs xclip, xsel or wl-clipboard; files need none of them."

func (b *builder) paste() {
	text, err := b.shop.Paste()
	if err != nil {
		b.show(notice{"Nothing to paste", "The clipboard holds no text, or cannot be read. " + clipboardHelp})
	} else if list, err := b.Env.Decks.Reader().Read(strings.NewReader(text), "Pasted deck"); err != nil {
		b.show(notice{"Cannot read this deck", fmt.Sprintf("What was pasted cannot be read: %v.", err)})
	} else {
		b.shop.Import(list, b)
	}
}

func (b *builder) importFile() {
	b.Next = b.shop.Files.Choose(filedialog.Request{Title: "Import a deck"}, b, func(path string) ui.Screen {
		list, err := b.Env.Decks.Reader().Open(path)
		if err != nil {
			b.show(notice{"Cannot read this deck", err.Error() + "."})
			return b
		}
		return b.shop.Import(list, b)
	})
}

// getCardsFor offers more cards, and imports a list again if any of its unknown ones have come.
func (b *builder) getCardsFor(list deckfile.List) {
	b.Next = b.Env.GetCards(b, func() ui.Screen {
		text, _ := list.Encode(deckfile.Text) // the format is a known one
		again, err := b.Env.Decks.Reader().Read(bytes.NewReader(text), "")
		if err != nil || len(again.Deck().List()) == len(list.Deck().List()) {
			return b
		}
		b.closeDialog()
		b.change(func(deck *decks.Deck) { *deck = again.Deck() })
		if report := reportOf(again); report != nil {
			b.show(report)
		}
		return b
	})
}

// report is a dialog that lists what an import left out.
type report struct {
	summary string
	lines   []reportLine
	page    int
	lacking *deckfile.List // if it has unknown cards that are no typos
}

type reportLine struct {
	number       int
	text, advice string
}

// reportOf is nil if there is nothing to report.
func reportOf(list deckfile.List) dialog {
	r := &report{}
	for _, unknown := range list.Unknown {
		r.lines = append(r.lines, reportLine{unknown.Line, fmt.Sprint(unknown.Count, " ", unknown.Name), unknown.Suggestion})
		if unknown.Suggestion == "" {
			r.lacking = &list
		}
	}
	for _, note := range list.Notes {
		r.lines = append(r.lines, reportLine{number: note.Line, text: strings.ToUpper(note.Text[:1]) + note.Text[1:] + "."})
	}
	for _, name := range list.ByHand {
		r.lines = append(r.lines, reportLine{text: name + " is not automatic."})
	}
	if len(r.lines) == 0 {
		return nil
	}
	deck := list.Deck()
	main, side := list.Size()
	known := len(deck.Cards) + len(deck.Sideboard)
	r.summary = "Every card was read: " + gamelog.Count(known, "card") + " in all."
	if known < main+side {
		r.summary = fmt.Sprintf("The builder has %d of the list's %d cards. The rest are not in this table's pool.", known, main+side)
	}
	return r
}

func (r *report) paint(b *builder) {
	const most, height, width, half = 13, 28, 780, 450
	body, foot := b.sheet("Some lines need a look", "Go on", width, 66+float32(min(len(r.lines), most))*height)
	b.Text(within(body, 0, 0, width, 24), r.summary, ui.Centered(scene.Style{Size: 15}))
	row := within(body, 0, 38, width, height)
	b.Text(within(row, 12, 0, 50, height), "Line", caption)
	b.Text(within(row, 64, 0, 300, height), "What it says", caption)
	from, to := b.Pages(&r.page, len(r.lines), most, body, within(foot, 0, 0, 288, foot.H))
	if r.lacking != nil && b.swap == nil {
		b.Button(within(foot, foot.W-170, 0, 170, foot.H), "Get all cards", func() { b.getCardsFor(*r.lacking) })
	}
	if slices.ContainsFunc(r.lines[from:to], func(line reportLine) bool { return line.advice != "" }) {
		b.Text(within(row, half, 0, 300, height), "Did you mean", caption)
	}
	for i, line := range r.lines[from:to] {
		row.Y += height
		if i%2 == 0 {
			b.Add(scene.Node{Kind: scene.KindBadge, Rect: row, Tint: ui.Track, Fade: 0.6})
		}
		if line.number > 0 {
			b.Text(within(row, 12, 0, 50, height), fmt.Sprint(line.number), ui.Tinted(plain, ui.Muted))
		}
		room := float32(width)
		if line.advice != "" {
			room = half
			b.Line(within(row, half, 0, width-half, height), line.advice, ui.Tinted(plain, ui.Gold))
		}
		b.Line(within(row, 64, 0, room-76, height), page.WithoutBraces(line.text), plain)
	}
}
