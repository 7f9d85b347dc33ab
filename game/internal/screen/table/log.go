package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// logbooks keep the log as each viewer may read it.
type logbooks struct {
	byViewer map[play.Seat]*logbook
	back     int // how many sentences it is scrolled from the end
}

type logbook struct {
	lines []gamelog.Line
	told  int // events

	last    string // the last sentence as it was told
	repeats int
}

// add writes a line down, or counts it if it is the last one over again.
func (b *logbook) add(line gamelog.Line) {
	if line.Text != b.last {
		b.lines, b.last, b.repeats = append(b.lines, line), line.Text, 1
		return
	}
	b.repeats++
	b.lines[len(b.lines)-1].Text = fmt.Sprintf("%s (%d times)", line.Text, b.repeats)
}

func (t *Table) logLines() []gamelog.Line {
	if t.logs.byViewer == nil {
		t.logs.byViewer = map[play.Seat]*logbook{}
	}
	book := t.logs.byViewer[t.view.Viewer]
	if book == nil {
		book = new(logbook)
		t.logs.byViewer[t.view.Viewer] = book
	}
	if book.told < t.heard {
		before := len(book.lines)
		for _, line := range gamelog.Tell(t.game.Events(book.told), t.names) {
			line.Event += book.told
			book.add(line)
		}
		book.told = t.game.EventCount()
		if t.logs.back > 0 { // someone is reading back, so what they read stays put
			t.logs.back = min(t.logs.back+len(book.lines)-before, len(book.lines)-1)
		}
	}
	return book.lines
}

// paintLog shows the latest sentences, or older ones if it has been scrolled.
func (t *Table) paintLog(r scene.Rect) {
	const page = 4
	lines := t.logLines()
	if r.H < 36 || len(lines) == 0 {
		return
	}
	scroll := func(by int) { t.logs.back = min(max(t.logs.back+by, 0), max(len(lines)-1, 0)) }
	t.things["log"] = thing{side: true}
	t.Area("log", r, ui.Control{Scroll: scroll})
	head := columns(takeTop(&r, 18), 4)
	t.Text(ui.Within(head[0], 0, 0, 2*head[0].W+gap, head[0].H), "Log: click for why", ui.Tinted(ui.Small, ui.Gold))
	older, newer := button{label: "Older"}, button{label: "Newer"}
	if t.paintSentences(r, lines[:max(len(lines)-t.logs.back, 0)]) {
		older.do = func() { scroll(page) }
	}
	if t.logs.back > 0 {
		newer.do = func() { scroll(-page) }
	}
	if older.do != nil || newer.do != nil {
		t.paintButton(head[2], older)
		t.paintButton(head[3], newer)
	}
}

// paintSentences paints as many of the last lines as fit, and reports whether there are more.
func (t *Table) paintSentences(r scene.Rect, lines []gamelog.Line) (more bool) {
	for i := len(lines) - 1; i >= 0; i-- {
		style := t.sized(scene.Style{Size: 12})
		if lines[i].Heading {
			style.Font, style.Color = scene.Bold, t.colors[lines[i].Seat]
		}
		height := t.heightOf(lines[i].Text, style, r.W)
		if height > r.H+2 {
			return true
		}
		r.H -= height
		t.paintSentence(scene.Rect{X: r.X, Y: r.Bottom(), W: r.W, H: height}, lines[i], style, scene.ID("log/"+strconv.Itoa(i)))
	}
	return false
}

// paintSentence paints a line of the log, whose card names can be pointed at. A click asks why it happened.
func (t *Table) paintSentence(r scene.Rect, line gamelog.Line, style scene.Style, id scene.ID) {
	if pointed := t.Pointed(); pointed == id || strings.HasPrefix(string(pointed), string(id)+"/") {
		t.Add(scene.Node{Kind: scene.KindPanel, Rect: scene.Rect{X: r.X - 4, Y: r.Y - 1, W: r.W + 8, H: r.H}, Tint: ui.Cool})
	}
	t.Text(r, line.Text, style)
	why := func() { t.explainLine(line) }
	mention := func(part scene.ID, r scene.Rect, c *card.Card) {
		t.things[part] = thing{card: c, side: true, why: why}
		t.Area(part, r, ui.Control{Click: why, Backdrop: part != id})
	}
	if len(line.Cards) == 0 {
		mention(id, r, nil)
		return
	}
	mention(id, r, line.Cards[0])
	ruler, height := t.env.Ruler, style.Size*scene.LineSpacing
	for row, words := range ruler.Wrap(line.Text, style, r.W) {
		for _, c := range line.Cards[1:] {
			if before, found := beforeName(words, c.Name); found {
				x := ruler.Width(before, style)
				mention(id+"/"+scene.ID(c.Name), scene.Rect{X: r.X + x, Y: r.Y + float32(row)*height, W: min(ruler.Width(c.Name, style), r.W-x), H: height}, c)
			}
		}
	}
}

// beforeName finds a name in a row of text, or its first word at the end of one.
func beforeName(row, name string) (before string, found bool) {
	if before, _, found = strings.Cut(row, name); found {
		return before, true
	}
	firstWord, _, _ := strings.Cut(name, " ")
	return strings.CutSuffix(row, firstWord)
}
