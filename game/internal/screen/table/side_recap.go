package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// lastRound lists the lines since the start of the last turn of the person whose board is nearest.
func (lv *logView) lastRound() []gamelog.Line {
	since := 0
	for _, turn := range lv.turns[:max(len(lv.turns)-1, 0)] {
		if lv.sideOf(turn.seat).Has(lv.anchor) {
			since = turn.event
		}
	}
	lines := lv.logLines()
	return lines[max(slices.IndexFunc(lines, func(line gamelog.Line) bool { return line.Event >= since }), 0):]
}

func (lv *logView) openRecap() { lv.dialog = func() { lv.paintRecap(0) } }

// paintRecap sets the last round in columns, from some line on.
func (lv *logView) paintRecap(first int) {
	const width, height, across, footHeight = 1120, 590, 4, 36
	r, lines := lv.openDialog("Since your last turn", width, height, lv.closeDialog), lv.lastRound()
	foot, next := layout.TakeBottom(&r, footHeight), first
	for i := range across {
		column := ui.Column(r, i, across, 4*gap)
		for ; next < len(lines); next++ {
			line, style := lines[next], lv.styleOf(lines[next])
			style.Size++
			if line.Concerns.Has(lv.anchor) && line.Seat != lv.anchor {
				style.Color = alarmColor
			}
			if line.Heading && column.H < r.H {
				layout.TakeTop(&column, gap)
			}
			if lv.heightOf(line.Text, style, column.W) > column.H {
				break
			}
			lv.paragraph(&column, line.Text, style)
		}
	}
	buttons := []button{{label: "Close", primary: true, key: 'L', do: lv.closeDialog}}
	if next < len(lines) {
		buttons = append(buttons, button{label: "Read on", do: func() { lv.dialog = func() { lv.paintRecap(next) } }})
	}
	lv.paintButtons(ui.Around(foot.Center(), 180*float32(len(buttons)), foot.H), buttons...)
}
