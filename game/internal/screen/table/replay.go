package table

import (
	"fmt"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const transportHeight = 170

// viewer steers a recorded game.
type viewer struct {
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
func (vw *viewer) steerReplay(in ui.Input) (changed bool) {
	const fastest = 120 * time.Millisecond
	if vw.dialog != nil {
		return false
	}
	vw.scrubbing, vw.wasDown = in.Down && (vw.scrubbing || !vw.wasDown && vw.Pointed() == chartID), in.Down
	wasPlaying := vw.playing
	if vw.scrubbing {
		share := min(max((in.Pointer.X-vw.plot.X)/vw.plot.W, 0), 1)
		vw.jumpTo(vw.Beats[int(share*float32(len(vw.Beats)-1)+0.5)])
	} else if vw.wait -= in.Elapsed; vw.playing && vw.wait <= 0 {
		vw.Seek(after(vw.Beats, vw.Place()))
		vw.playing, vw.wait = vw.Place() < vw.End(), max(vw.prefs.AISpeed.Pause(), fastest)
	}
	return vw.playing != wasPlaying
}

func (vw *viewer) replayPlays() bool { return vw.playing && vw.dialog == nil }

// jumpTo stops at a place, with no animation of how the game got there.
func (vw *viewer) jumpTo(place int) {
	vw.playing = false
	if place != vw.Place() {
		vw.Seek(place)
		vw.onSeek()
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
func (vw *viewer) paintTransport(panel scene.Rect) {
	title := "Opening hands"
	if _, over := vw.Result(); over {
		title = vw.verdict()
	} else if vw.view.Turn.Step != play.Opening {
		title = fmt.Sprintf("Turn %d of %d", vw.view.Turn.Number, vw.LastTurn)
	}
	vw.Scene.Prompt = "Replay: " + title
	vw.Put(scene.Node{ID: "prompt", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(9)
	vw.Text(takeTop(&r, 18), title, ui.Centered(scene.Style{Size: 16, Font: scene.Title, Color: ui.Gold}))
	vw.paintButton(takeBottom(&r, 36), vw.playButton())
	vw.paintButtons(takeBottom(&r, 26), vw.stepButtons()...)
	vw.Shortcut(ui.Home, func() { vw.jumpTo(0) })
	vw.Shortcut(ui.End, func() { vw.jumpTo(vw.End()) })

	style := ui.Centered(scene.Style{Size: 13})
	switch lines := vw.log.logLines(); {
	case vw.Faulted():
		vw.Text(r, "A bug in Kitchen Table stopped the cards here. The log is true.", ui.Tinted(style, ui.Danger))
	case vw.Behind():
		vw.Text(
			r,
			"The rules have changed since. The log is true, and the cards catch up next turn.",
			ui.Tinted(style, ui.Danger),
		)
	case vw.ShowsHands():
		vw.paintLives(r.Inset(3))
	case len(lines) > 0:
		vw.Text(r, lines[len(lines)-1].Text, style)
	}
}

func (vw *viewer) playButton() button {
	b := button{label: "Play", primary: true, do: func() { vw.playing, vw.wait = !vw.playing, 0 }}
	if vw.playing {
		b.label = "Pause"
	} else if vw.Place() == vw.End() {
		b.label, b.do = "Back to the start", func() { vw.jumpTo(0) }
	}
	return b
}

func (vw *viewer) stepButtons() []button {
	buttons := []button{
		{
			label: "« Turn",
			key:   ui.PageUp,
			note:  "Back to the start of the turn. (Page Up; Home for the deal)",
			do:    func() { vw.jumpTo(before(vw.Turns, vw.Place())) },
		},
		{
			label: "‹ Step",
			key:   ui.Left,
			note:  "One step back. (Left)",
			do:    func() { vw.jumpTo(before(vw.Beats, vw.Place())) },
		},
		{label: "Step ›", key: ui.Right, note: "One step on. (Right)", do: func() {
			vw.playing = false
			vw.Seek(after(vw.Beats, vw.Place()))
		}},
		{label: "Turn »", key: ui.PageDown, note: "On to the next turn. (Page Down; End for the result)", do: func() {
			vw.jumpTo(after(append(slices.Clip(vw.Turns), vw.End()), vw.Place()))
		}},
	}
	for i := range buttons {
		if forward := i >= 2; forward && vw.Place() == vw.End() || !forward && vw.Place() == 0 {
			buttons[i].do = nil
		}
	}
	return buttons
}

// paintReplayTools takes the place of the tools at the foot of the side column.
func (vw *viewer) paintReplayTools(r *scene.Rect) {
	vw.paintButtons(takeBottom(r, 24),
		button{label: "Save as", do: vw.exits.saveAs, note: "Keep a copy of this game. (Ctrl+S)"},
		button{label: "Close", do: vw.closeReplay, note: "Leave the replay. (Esc)"},
	)
	takeOver := button{label: "Take over", key: 'T', note: "Play on from here, as a new game. (T)"}
	if _, over := vw.Result(); !over {
		takeOver.do = vw.offerTakeOver
	}
	vw.paintButtons(
		takeBottom(r, 24),
		button{
			label: "All hands",
			key:   'H',
			on:    vw.ShowsHands(),
			note:  "Show every hand, and every card drawn. (H)",
			do: func() {
				vw.ShowHands(!vw.ShowsHands())
				vw.onSeek()
			},
		},
		takeOver,
	)
}

func (vw *viewer) closeReplay() { vw.exits.leave(vw.back) }

func (vw *viewer) offerTakeOver() {
	var alive play.Seats
	for seat, player := range vw.view.Players {
		if !player.Lost {
			alive |= play.Seat(seat).Set()
		}
	}
	people := vw.game.People() & alive
	if people == 0 {
		people = alive.From(vw.view.Turn.Active).Set()
	}
	vw.playing = false
	vw.dialog = func() {
		r := vw.openDialog("Take over from here", 520, 176, vw.closeDialog)
		vw.Text(
			takeTop(&r, 52),
			"Choose the seats that people will play. The AI takes the rest.\nThe finished game is kept as it is.",
			ui.Centered(ui.Body),
		)
		var seats []button
		for seat := range alive.All {
			seats = append(
				seats,
				button{label: vw.names[seat], key: ui.Key('1' + seat), on: people.Has(seat), do: func() { people ^= seat.Set() }},
			)
		}
		vw.paintButtons(takeTop(&r, 44), seats...)
		start := button{label: "Play on", primary: true}
		if people != 0 {
			start.do = func() { vw.exits.leave(vw.env.Show(vw.Branch(people), vw.exits.here)) }
		}
		vw.paintButtons(takeBottom(&r, 44), button{label: "Cancel", do: vw.closeDialog}, start)
	}
}
