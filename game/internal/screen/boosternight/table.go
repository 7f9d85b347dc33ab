package boosternight

import (
	"fmt"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/store/boosterdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Nobody stands for no seat.
const Nobody = -1

// guardTime is how long guarded gestures do nothing after a move, so that a double click never makes the next.
const guardTime = 350 * time.Millisecond

// Table is the screen for one game: a bar with the prompt, the rules and the
// menu, a close-up of the card that is pointed at, and the game's Board.
type Table struct {
	page.Page
	Seats  []Seat
	Motion motion.Stage // eases the cards that have IDs from one layout to the next

	night   *Night
	game    Game
	sitting *boosterdir.Sitting
	board   Board

	viewer    int    // whose secrets may be on screen
	curtain   func() // paints it, if the board has asked for it
	paused    bool
	concluded bool       // the result has been shown
	reviewing bool       // the result has been put aside
	result    func()     // paints it, if the board has given one
	reading   scene.Face // the card in the close-up
	trouble   string
	carry     carry
	phones    phones

	guard, waited time.Duration
	ceiling       int // what is in flight passes under the nodes from this one on
	frame         ui.Frame
}

func (n *Night) seat(g Game, s *boosterdir.Sitting) *Table {
	t := &Table{Page: page.New(n.env), Seats: withNames(s.Seats), night: n, game: g, sitting: s, viewer: Nobody}
	t.phones = phones{table: t, zoomed: map[int]scene.Face{}}
	if people := t.People(); len(people) == 1 {
		t.viewer = people[0]
	}
	t.board = g.board(t, s.State)
	return t
}

// People are the seats that people sit in.
func (t *Table) People() (seats []int) {
	for i, seat := range t.Seats {
		if seat.IsPerson() {
			seats = append(seats, i)
		}
	}
	return seats
}

// Update implements ui.Screen.
func (t *Table) Update(in ui.Input) ui.Screen {
	t.guard = max(t.guard-in.Elapsed, 0)
	t.Motion.Still = t.Shown.ReducedMotion
	moved, busy := t.Motion.Advance(in.Elapsed), false
	if in.Size != t.Scene.Size {
		t.Motion.Cut()
	}
	t.phones.listen()
	if t.running() {
		busy = t.board.Tick(in)
	}
	next := t.Run(t, in, t.paint)
	t.phones.follow(next == ui.Screen(t))
	if next != ui.Screen(t) {
		t.Refresh()
		return next
	}
	painted := t.Page.Frame().Changed
	if painted {
		t.Motion.Follow(&t.Scene)
	}
	if t.frame.Changed = painted || moved; t.frame.Changed {
		t.frame.Scene = t.Motion.Compose(&t.Scene, t.ceiling)
	}
	// The board has yet to see a new layout, in which it may be the AI's move.
	t.frame.Busy = busy || painted || t.guard > 0 || t.Motion.Moving()
	return t
}

func (t *Table) running() bool {
	return t.frame.Scene != nil && t.curtain == nil && !t.paused && !t.phones.showing
}

// Frame implements ui.Screen.
func (t *Table) Frame() ui.Frame { return t.frame }

// Moved follows each move, by a person or the AI: it sounds, saves and has the board painted again.
func (t *Table) Moved(sound sound.Cue) {
	t.guard, t.waited = guardTime, 0
	t.Env.Play(sound)
	t.Save()
}

// Save writes the game as it stands, and has the board painted again.
func (t *Table) Save() {
	_, prelude := t.sitting.State.(boosterdir.Prelude)
	t.trouble = ""
	t.sitting.Closing = t.sitting.State.Over() && !t.concluded && !prelude
	if err := t.night.saves.Keep(t.game.files, t.sitting); err != nil {
		t.trouble = fmt.Sprintf("This game cannot be saved: %v. It will be lost when you quit.", err)
	}
	t.Refresh()
}

// Trouble says why the last Save failed, if it did.
func (t *Table) Trouble() string { return t.trouble }

// Guarded makes a gesture do nothing just after a move.
func (t *Table) Guarded(do func()) func() {
	return func() {
		if t.guard == 0 {
			do()
		}
	}
}

// Pondered lets time pass for an AI, and reports whether it has paused for as long as the settings ask since the last move.
func (t *Table) Pondered(elapsed time.Duration) bool {
	t.waited += elapsed
	return t.waited >= t.Shown.AISpeed.Pause()
}

// Viewer is the person who has the laptop, or Nobody. A lone person always has it, unless they are OnPhone.
func (t *Table) Viewer() int { return t.viewer }

// Private reports, in Paint, whether a person's secrets may be shown. If not, the curtain takes the
// place of the board until they have the laptop. It has a way back to neverMind, unless that is nil.
// It is not for a person who is OnPhone.
func (t *Table) Private(seat int, neverMind func()) bool {
	if t.viewer != seat {
		t.curtain = func() { t.paintCurtain(seat, neverMind) }
	}
	return t.viewer == seat
}

// Conceal ends a private look: where there are several people, nobody has the laptop.
func (t *Table) Conceal() {
	if len(t.People()) > 1 {
		t.hand(Nobody)
	}
}

// hand gives the laptop to a seat. No card of the last viewer's may linger.
func (t *Table) hand(seat int) {
	t.viewer, t.reading = seat, scene.Face{}
	t.Motion.Cut()
	t.Refresh()
}
