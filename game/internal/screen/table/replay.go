package table

import (
	"fmt"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const transportHeight = 170

// viewer is the state of a table that shows a recorded game.
type viewer struct {
	*session.Replay
	back  ui.Screen
	lives [][]int // by seat, at each beat

	playing            bool
	wait               time.Duration // until the next beat
	plot               scene.Rect    // of the chart
	scrubbing, wasDown bool
}

// Watch puts a recorded game on a table, which closes to back.
func Watch(env *app.Env, replay *session.Replay, back ui.Screen) *Table {
	t := Show(env, replay.Session)
	t.replay = &viewer{Replay: replay, back: back, lives: replay.Lives()}
	return t
}

// steerReplay follows a drag along the chart, or lets the replay play.
func (t *Table) steerReplay(in ui.Input) (changed bool) {
	const fastest = 120 * time.Millisecond
	v := t.replay
	if v == nil || t.dialog != nil {
		return false
	}
	v.scrubbing, v.wasDown = in.Down && (v.scrubbing || !v.wasDown && t.Pointed() == chartID), in.Down
	wasPlaying := v.playing
	if v.scrubbing {
		share := min(max((in.Pointer.X-v.plot.X)/v.plot.W, 0), 1)
		t.jumpTo(v.Beats[int(share*float32(len(v.Beats)-1)+0.5)])
	} else if v.wait -= in.Elapsed; v.playing && v.wait <= 0 {
		v.Seek(after(v.Beats, v.Place()))
		v.playing, v.wait = v.Place() < v.End(), max(t.prefs.AISpeed.Pause(), fastest)
	}
	return v.playing != wasPlaying
}

func (t *Table) replayPlays() bool { return t.replay != nil && t.replay.playing && t.dialog == nil }

// jumpTo stops at a place, with no animation of how the game got there.
func (t *Table) jumpTo(place int) {
	t.replay.playing = false
	if place != t.replay.Place() {
		t.replay.Seek(place)
		t.forget()
		t.stage.Cut()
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
func (t *Table) paintTransport(panel scene.Rect) {
	v, title := t.replay, "Opening hands"
	if _, over := v.Result(); over {
		title = t.verdict()
	} else if t.view.Turn.Step != play.Opening {
		title = fmt.Sprintf("Turn %d of %d", t.view.Turn.Number, v.LastTurn)
	}
	t.Scene.Prompt = "Replay: " + title
	t.Put(scene.Node{ID: "prompt", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	r := panel.Inset(9)
	t.Text(takeTop(&r, 18), title, ui.Centered(scene.Style{Size: 16, Font: scene.Title, Color: ui.Gold}))
	t.paintButton(takeBottom(&r, 36), t.playButton())
	t.paintButtons(takeBottom(&r, 26), t.stepButtons()...)
	t.Shortcut(ui.Home, func() { t.jumpTo(0) })
	t.Shortcut(ui.End, func() { t.jumpTo(v.End()) })

	style := ui.Centered(scene.Style{Size: 13})
	switch lines := t.logLines(); {
	case v.Faulted():
		t.Text(r, "A bug in Kitchen Table stopped the cards here. The log is true.", ui.Tinted(style, ui.Danger))
	case v.Behind():
		t.Text(r, "The rules have changed since. The log is true, and the cards catch up next turn.", ui.Tinted(style, ui.Danger))
	case v.ShowsHands():
		t.paintLives(r.Inset(3))
	case len(lines) > 0:
		t.Text(r, lines[len(lines)-1].Text, style)
	}
}

func (t *Table) playButton() button {
	v := t.replay
	b := button{label: "Play", primary: true, do: func() { v.playing, v.wait = !v.playing, 0 }}
	if v.playing {
		b.label = "Pause"
	} else if v.Place() == v.End() {
		b.label, b.do = "Back to the start", func() { t.jumpTo(0) }
	}
	return b
}

func (t *Table) stepButtons() []button {
	v := t.replay
	buttons := []button{
		{label: "« Turn", key: ui.PageUp, note: "Back to the start of the turn. (Page Up; Home for the deal)", do: func() { t.jumpTo(before(v.Turns, v.Place())) }},
		{label: "‹ Step", key: ui.Left, note: "One step back. (Left)", do: func() { t.jumpTo(before(v.Beats, v.Place())) }},
		{label: "Step ›", key: ui.Right, note: "One step on. (Right)", do: func() {
			v.playing = false
			v.Seek(after(v.Beats, v.Place()))
		}},
		{label: "Turn »", key: ui.PageDown, note: "On to the next turn. (Page Down; End for the result)", do: func() {
			t.jumpTo(after(append(slices.Clip(v.Turns), v.End()), v.Place()))
		}},
	}
	for i := range buttons {
		if forward := i >= 2; forward && v.Place() == v.End() || !forward && v.Place() == 0 {
			buttons[i].do = nil
		}
	}
	return buttons
}

// paintReplayTools takes the place of the tools at the foot of the side column.
func (t *Table) paintReplayTools(r *scene.Rect) {
	v := t.replay
	t.paintButtons(takeBottom(r, 24),
		button{label: "Save as", do: t.saveAs, note: "Keep a copy of this game. (Ctrl+S)"},
		button{label: "Close", do: t.closeReplay, note: "Leave the replay. (Esc)"},
	)
	takeOver := button{label: "Take over", key: 'T', note: "Play on from here, as a new game. (T)"}
	if _, over := v.Result(); !over {
		takeOver.do = t.offerTakeOver
	}
	t.paintButtons(takeBottom(r, 24), button{label: "All hands", key: 'H', on: v.ShowsHands(), note: "Show every hand, and every card drawn. (H)", do: func() {
		v.ShowHands(!v.ShowsHands())
		t.forget()
		t.stage.Cut()
	}}, takeOver)
}

func (t *Table) closeReplay() { t.leave(t.replay.back) }

func (t *Table) offerTakeOver() {
	var alive play.Seats
	for seat, player := range t.view.Players {
		if !player.Lost {
			alive |= play.Seat(seat).Set()
		}
	}
	people := t.game.People() & alive
	if people == 0 {
		people = alive.From(t.view.Turn.Active).Set()
	}
	t.replay.playing = false
	t.dialog = func() {
		r := t.openDialog("Take over from here", 520, 176, t.closeDialog)
		t.Text(takeTop(&r, 52), "Choose the seats that people will play. The AI takes the rest.\nThe finished game is kept as it is.", ui.Centered(ui.Body))
		var seats []button
		for seat := range alive.All {
			seats = append(seats, button{label: t.names[seat], key: ui.Key('1' + seat), on: people.Has(seat), do: func() { people ^= seat.Set() }})
		}
		t.paintButtons(takeTop(&r, 44), seats...)
		start := button{label: "Play on", primary: true}
		if people != 0 {
			start.do = func() { t.leave(t.env.Show(t.replay.Branch(people), t)) }
		}
		t.paintButtons(takeBottom(&r, 44), button{label: "Cancel", do: t.closeDialog}, start)
	}
}
