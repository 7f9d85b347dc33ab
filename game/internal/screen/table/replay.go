package table

import (
	"fmt"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const transportHeight = 170

// replayer steers a recorded game.
type replayer struct {
	*painter
	*snapshot
	exits *exits
	log   *logView
	cards *cardPainter
	tray  *trayState

	*session.Replay
	back   ui.Screen
	lives  [][]int // by seat, at each beat
	onSeek func()  // is called after a jump

	playing            bool
	wait               time.Duration // until the next beat
	plot               scene.Rect    // of the chart
	scrubbing, wasDown bool
}

// steerReplay follows a drag along the chart, or lets the replay play.
func (rp *replayer) steerReplay(in ui.Input) (changed bool) {
	const fastest = 120 * time.Millisecond
	if rp.dialog != nil {
		return false
	}
	rp.scrubbing, rp.wasDown = in.Down && (rp.scrubbing || !rp.wasDown && rp.Pointed() == chartID), in.Down
	wasPlaying := rp.playing
	if rp.scrubbing {
		share := min(max((in.Pointer.X-rp.plot.X)/rp.plot.W, 0), 1)
		rp.jumpTo(rp.Beats[int(share*float32(len(rp.Beats)-1)+0.5)])
	} else if rp.wait -= in.Elapsed; rp.playing && rp.wait <= 0 {
		rp.Seek(after(rp.Beats, rp.Place()))
		rp.playing, rp.wait = rp.Place() < rp.End(), max(rp.prefs.AISpeed.Pause(), fastest)
	}
	return rp.playing != wasPlaying
}

func (rp *replayer) replayPlays() bool { return rp.playing && rp.dialog == nil }

// jumpTo stops at a place, with no animation of how the game got there.
func (rp *replayer) jumpTo(place int) {
	rp.playing = false
	if place != rp.Place() {
		rp.Seek(place)
		rp.onSeek()
	}
}

// after is the first of some places that is past one, or else that one.
func after(places []int, place int) int {
	if i, _ := slices.BinarySearch(places, place+1); i < len(places) {
		return places[i]
	}
	return place
}

func before(places []int, place int) int {
	i, _ := slices.BinarySearch(places, place)
	return places[max(i-1, 0)]
}

// paintTransport takes the prompt's place.
func (rp *replayer) paintTransport(panel scene.Rect) {
	title := "Opening hands"
	if _, over := rp.Result(); over {
		title = rp.verdict()
	} else if rp.view.Turn.Step != play.Opening {
		title = fmt.Sprintf("Turn %d of %d", rp.view.Turn.Number, rp.LastTurn)
	}
	rp.Scene.Prompt = "Replay: " + title
	rp.putPanel(scene.Node{ID: "prompt", Rect: panel, On: true})
	r := panel.Inset(9)
	rp.Text(layout.TakeTop(&r, 18), title, ui.Centered(titled(16)))
	rp.paintButton(layout.TakeBottom(&r, 36), rp.playButton())
	rp.paintButtons(layout.TakeBottom(&r, 26), rp.stepButtons()...)
	rp.Shortcut(ui.Home, func() { rp.jumpTo(0) })
	rp.Shortcut(ui.End, func() { rp.jumpTo(rp.End()) })

	style := ui.Centered(scene.Style{Size: 13})
	switch lines := rp.log.logLines(); {
	case rp.Faulted():
		rp.Text(r, "A bug in Kitchen Table stopped the cards here. The log is true.", ui.Tinted(style, ui.Danger))
	case rp.Behind():
		rp.Text(r, "The rules have changed since. The log is true, and the cards catch up next turn.",
			ui.Tinted(style, ui.Danger))
	case rp.ShowsHands():
		rp.paintLives(r.Inset(3))
	case len(lines) > 0:
		rp.Text(r, lines[len(lines)-1].Text, style)
	}
}

func (rp *replayer) playButton() button {
	b := button{label: "Play", primary: true, do: func() { rp.playing, rp.wait = !rp.playing, 0 }}
	if rp.playing {
		b.label = "Pause"
	} else if rp.Place() == rp.End() {
		b.label, b.do = "Back to the start", func() { rp.jumpTo(0) }
	}
	return b
}

func (rp *replayer) stepButtons() []button {
	buttons := []button{
		{
			label: "« Turn",
			key:   ui.PageUp,
			note:  "Back to the start of the turn. (Page Up; Home for the deal)",
			do:    func() { rp.jumpTo(before(rp.Turns, rp.Place())) },
		},
		{
			label: "‹ Step",
			key:   ui.Left,
			note:  "One step back. (Left)",
			do:    func() { rp.jumpTo(before(rp.Beats, rp.Place())) },
		},
		{label: "Step ›", key: ui.Right, note: "One step on. (Right)", do: func() {
			rp.playing = false
			rp.Seek(after(rp.Beats, rp.Place()))
		}},
		{label: "Turn »", key: ui.PageDown, note: "On to the next turn. (Page Down; End for the result)", do: func() {
			rp.jumpTo(after(append(slices.Clip(rp.Turns), rp.End()), rp.Place()))
		}},
	}
	for i := range buttons {
		if forward := i >= 2; forward && rp.Place() == rp.End() || !forward && rp.Place() == 0 {
			buttons[i].do = nil
		}
	}
	return buttons
}

// paintReplayTools takes the place of the tools at the foot of the side column.
func (rp *replayer) paintReplayTools(r *scene.Rect) {
	rp.paintButtons(layout.TakeBottom(r, 24),
		button{label: "Save as", do: rp.exits.saveAs, note: "Keep a copy of this game. (Ctrl+S)"},
		button{label: "Close", do: rp.closeReplay, note: "Leave the replay. (Esc)"},
	)
	takeOver := button{label: "Take over", key: 'T', note: "Play on from here, as a new game. (T)"}
	if _, over := rp.Result(); !over {
		takeOver.do = rp.offerTakeOver
	}
	hands := button{label: "All hands", key: 'H', on: rp.ShowsHands(), note: "Show every hand, and every card drawn. (H)"}
	hands.do = func() {
		rp.ShowHands(!rp.ShowsHands())
		rp.onSeek()
	}
	rp.paintButtons(layout.TakeBottom(r, 24), hands, takeOver)
}

func (rp *replayer) closeReplay() { rp.exits.leave(rp.back) }

func (rp *replayer) offerTakeOver() {
	var alive play.Seats
	for seat, player := range rp.view.Players {
		if !player.Lost {
			alive |= play.Seat(seat).Set()
		}
	}
	people := rp.game.People() & alive
	if people == 0 {
		people = alive.From(rp.view.Turn.Active).Set()
	}
	rp.playing = false
	rp.dialog = func() {
		r := rp.openDialog("Take over from here", 520, 176, rp.closeDialog)
		rp.Text(layout.TakeTop(&r, 52),
			"Choose the seats that people will play. The AI takes the rest.\nThe finished game is kept as it is.",
			ui.Centered(ui.Body))
		var seats []button
		for seat := range alive.All {
			toggle := func() { people ^= seat.Set() }
			seats = append(seats, button{label: rp.names[seat], key: ui.Key('1' + seat), on: people.Has(seat), do: toggle})
		}
		rp.paintButtons(layout.TakeTop(&r, 44), seats...)
		start := button{label: "Play on", primary: true}
		if people != 0 {
			start.do = func() { rp.exits.leave(rp.env.Show(rp.Branch(people), rp.exits.here)) }
		}
		rp.paintButtons(layout.TakeBottom(&r, 44), button{label: "Cancel", do: rp.closeDialog}, start)
	}
}
