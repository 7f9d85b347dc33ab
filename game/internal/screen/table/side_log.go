package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// logView is the log, as each viewer may read it.
type logView struct {
	*painter
	*snapshot
	why *inquiry

	byViewer map[play.Seat]*logbook
	back     int // how many sentences it is scrolled from the end
}

type logbook struct {
	narrator gamelog.Narrator
	lines    []gamelog.Line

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

func (lv *logView) logLines() []gamelog.Line {
	if lv.byViewer == nil {
		lv.byViewer = map[play.Seat]*logbook{}
	}
	book := lv.byViewer[lv.game.Viewer()]
	if book == nil {
		book = &logbook{narrator: gamelog.Narrator{Names: lv.names, Team: lv.view.Team}}
		lv.byViewer[lv.game.Viewer()] = book
	}
	if told := book.narrator.Told(); told < lv.heard {
		before := len(book.lines)
		for _, line := range book.narrator.Tell(lv.game.Events(told)) {
			book.add(line)
		}
		if lv.back > 0 { // someone is reading back, so what they read stays put
			lv.back = min(lv.back+len(book.lines)-before, len(book.lines)-1)
		}
	}
	return book.lines
}

// paintLog shows the latest sentences, or older ones if it has been scrolled.
func (lv *logView) paintLog(panel scene.Rect) {
	const margin, bar = 10, 8
	head := lv.scaled(22)
	if panel.H < head+2*margin {
		return
	}
	lines := lv.logLines()
	if lv.status.Wait == session.Starting { // what follows the rolls is not settled yet
		lines = lines[:min(len(lv.rolls), len(lines))]
	}
	scroll := func(by int) { lv.back = min(max(lv.back+by, 0), max(len(lines)-1, 0)) }
	lv.things["log"] = thing{side: true}
	lv.Put(scene.Node{ID: "log", Kind: scene.KindPanel, Rect: panel},
		ui.Control{Scroll: func(notches int) { scroll(3 * notches) }})
	r := panel.Inset(margin)
	top := layout.TakeTop(&r, head)
	r.W -= bar
	last := len(lines) - lv.back
	first := lv.paintSentences(r, lines[:last])
	lv.paintScrollBar(ui.Within(r, r.W+4, 0, 4, r.H), first, last, len(lines))

	page := max(last-first-1, 1)
	older := button{label: "↑", id: "log/older", flat: true, note: "Older. The wheel scrolls too."}
	newer := button{label: "↓", id: "log/newer", flat: true}
	if first > 0 {
		older.do = func() { scroll(page) }
	}
	if lv.back > 0 {
		newer.do = func() { scroll(-page) }
	}
	lv.line(top, "Log", ui.Middled(titled(15)))
	lv.paintButton(ui.Within(top, top.W-2*head, 0, head, head), older)
	lv.paintButton(ui.Within(top, top.W-head, 0, head, head), newer)
	if len(lv.turns) > 1 {
		recap := button{
			label: "Last round",
			key:   'L',
			do:    lv.openRecap,
			note:  "All that has happened since your last turn, on one page. (L)",
		}
		lv.paintButton(ui.Within(top, top.W-2*head-lv.scaled(84)-gap, 0, lv.scaled(84), head), recap)
	}
}

func (lv *logView) paintScrollBar(track scene.Rect, first, last, all int) {
	const shortest = 16
	if last-first == all || track.H < 2*shortest {
		return
	}
	height := max(track.H*float32(last-first)/float32(all), shortest)
	y := track.Y + (track.H-height)*float32(first)/float32(all-(last-first))
	x := track.Center().X
	lv.paintStroke(scene.Point{X: x, Y: track.Y}, scene.Point{X: x, Y: track.Bottom()}, ui.Track, 0)
	lv.paintStroke(scene.Point{X: x, Y: y}, scene.Point{X: x, Y: y + height}, ui.Gold, 0)
}

func (lv *logView) styleOf(line gamelog.Line) scene.Style {
	style := lv.sized(scene.Style{Size: 12})
	if line.Heading {
		style.Font, style.Color = scene.Bold, lv.colors[line.Seat]
	}
	return style
}

// paintSentences paints as many of the last lines as fit, and returns the index of the first of them.
func (lv *logView) paintSentences(r scene.Rect, lines []gamelog.Line) (first int) {
	var heights []float32
	room := r.H + 2
	for first = len(lines); first > 0; first-- {
		height := lv.heightOf(lines[first-1].Text, lv.styleOf(lines[first-1]), r.W)
		if height > room {
			break
		}
		heights, room = append(heights, height), room-height
	}
	y := r.Y + room - 2 // they end at the foot, which a close-up does not cover
	for i, line := range lines[first:] {
		height := heights[len(heights)-1-i]
		id := scene.ID("log/" + strconv.Itoa(first+i))
		lv.paintSentence(scene.Rect{X: r.X, Y: y, W: r.W, H: height}, line, lv.styleOf(line), id)
		y += height
	}
	return first
}

// paintSentence paints a line of the log, whose card names can be pointed at. A click asks why it happened.
func (lv *logView) paintSentence(r scene.Rect, line gamelog.Line, style scene.Style, id scene.ID) {
	if pointed := lv.Pointed(); pointed == id || strings.HasPrefix(string(pointed), string(id)+"/") {
		lv.Add(scene.Node{Kind: scene.KindPanel, Rect: ui.Within(r, -4, -1, r.W+8, r.H), Tint: ui.Cool})
	}
	lv.Text(r, line.Text, style)
	why := func() { lv.why.explainLine(line) }
	mention := func(part scene.ID, r scene.Rect, c *card.Card) {
		lv.things[part] = thing{card: c, side: true, why: why}
		lv.Area(part, r, ui.Control{Click: why, Backdrop: part != id})
	}
	if len(line.Cards) == 0 {
		mention(id, r, nil)
		return
	}
	mention(id, r, line.Cards[0])
	ruler, height := lv.env.Ruler, style.Size*scene.LineSpacing
	for row, words := range ruler.Wrap(line.Text, style, r.W) {
		for _, c := range line.Cards[1:] {
			if before, found := beforeName(words, c.Name); found {
				x := ruler.Width(before, style)
				name := ui.Within(r, x, float32(row)*height, min(ruler.Width(c.Name, style), r.W-x), height)
				mention(id+"/"+scene.ID(c.Name), name, c)
			}
		}
	}
}

// beforeName finds a name in a row of text, or its first word at the end of one.
func beforeName(row, name string) (before string, found bool) {
	before, _, found = strings.Cut(row, name)
	if found {
		return before, true
	}
	firstWord, _, _ := strings.Cut(name, " ")
	return strings.CutSuffix(row, firstWord)
}

// logAdvice is a sentence, after a space, on asking why of the log. It is empty while the log is.
func (lv *logView) logAdvice() string {
	if len(lv.logLines()) == 0 {
		return ""
	}
	return " Click a line of the log to learn why it happened."
}

func (lv *logView) forget() { lv.byViewer, lv.back = nil, 0 }
