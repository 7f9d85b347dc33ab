package telepathyscreen

import (
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/telepathy"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	shortestBeat = 800 * time.Millisecond // the AI's pause, from the settings, is added
	longestTick  = 250 * time.Millisecond // so that a stall does not use up anyone's chance to play
	bounceTime   = 250 * time.Millisecond // within which a person's second press is a slip
	peekTime     = 2 * time.Second

	shownBeats = 8
	idleBeats  = 60 // after which the window may doze
)

// keys are far apart, for the people in the order of their seats.
var keys = [telepathy.MaxPlayers]ui.Key{'Q', 'P', 'Z', 'M'}

// peekKeys are each beside that person's key.
var peekKeys = [telepathy.MaxPlayers]ui.Key{'W', 'O', 'X', 'N'}

type board struct {
	*boosternight.Table
	game     *telepathy.Game
	partners []int // the AI's seats

	running bool
	silence telepathy.Beats // since the last card, or since the game was started
	bounce  [telepathy.MaxPlayers]time.Duration
	peeking [telepathy.MaxPlayers]time.Duration // for how much longer each seat's next cards show
	looker  int                                 // who has paused to see their hand, or Nobody
}

func newBoard(t *boosternight.Table, g *telepathy.Game) boosternight.Board {
	b := &board{Table: t, game: g, looker: boosternight.Nobody}
	for i, seat := range t.Seats {
		if !seat.IsPerson() {
			b.partners = append(b.partners, i)
		}
	}
	return b
}

func (b *board) Tick(in ui.Input) bool {
	peeking := b.timePeeks(in.Elapsed)
	if !b.running {
		return peeking
	}
	for seat, left := range b.bounce {
		b.bounce[seat] = max(left-in.Elapsed, 0)
	}
	before := int(b.silence)
	b.silence += telepathy.Beats(min(in.Elapsed, longestTick)) / telepathy.Beats(shortestBeat+b.Shown.AISpeed.Pause())
	if seat, wait, found := b.game.Soonest(b.partners); found && b.silence >= wait {
		b.play(seat)
	} else if int(b.silence) != before {
		b.Refresh()
	}
	return peeking || b.silence < idleBeats
}

// timePeeks hides each peek when its time is up, and reports whether any is still on.
func (b *board) timePeeks(elapsed time.Duration) (peeking bool) {
	for seat, left := range b.peeking {
		if b.peeking[seat] = max(left-elapsed, 0); left > 0 && left <= elapsed {
			b.Refresh()
		}
		peeking = peeking || b.peeking[seat] > 0
	}
	return peeking
}

// play plays a seat's next card, and stops the game if that breaks the sequence or ends it.
func (b *board) play(seat int) {
	g, from, cue := b.game, b.platePlace(seat), sound.Land
	if hand := g.Hand(seat); seat == b.Viewer() && len(hand) > 0 {
		from, _ = b.Motion.Where(partyboard.Hand.ID(hand, 0))
	}
	if !b.running || b.bounce[seat] > 0 || g.Play(seat) != nil {
		return
	}
	b.Motion.Enter(partyboard.Discards.ID(g.Pile, len(g.Pile)-1), from.Center())
	b.silence, b.bounce[seat], b.running = 0, bounceTime, !g.Broken && !g.Over()
	if g.Broken {
		b.Motion.Enter(missedID, b.platePlace(b.lastBreak().Holder).Center())
		cue = sound.Hit
	} else if g.Over() {
		cue = sound.Victory
	}
	b.Moved(cue)
}

func (b *board) lastBreak() telepathy.Break { return b.game.Breaks[len(b.game.Breaks)-1] }

// toggle starts or pauses. The silence begins afresh, so that everyone counts from the same moment.
func (b *board) toggle() {
	b.running, b.silence, b.bounce = !b.running, 0, [telepathy.MaxPlayers]time.Duration{}
}

func (b *board) restart() {
	b.game.Restart()
	b.Motion.Cut()
	if seat := b.Viewer(); seat != boosternight.Nobody {
		hand := b.game.Hand(seat)
		for i := range hand {
			b.Motion.Enter(partyboard.Hand.ID(hand, i), b.topPlace().Center())
		}
	}
	b.Moved(sound.Draw)
}

func (b *board) look(seat int) { b.looker, b.running = seat, false }

func (b *board) stopLooking() {
	b.looker = boosternight.Nobody
	b.Conceal()
}

func (b *board) key(seat int) ui.Key { return keys[slices.Index(b.People(), seat)] }

func (b *board) topPlace() scene.Rect { return ui.Within(b.Body(), 520, 68, 165, 231) }

func (b *board) platePlace(seat int) scene.Rect {
	return partyboard.Column(ui.Within(b.Body(), 0, 312, b.Body().W, 80), seat, len(b.Seats), 320)
}

func (b *board) footPlace() scene.Rect { return ui.Within(b.Body(), 0, 404, b.Body().W, 234) }

func (b *board) Paint() {
	g := b.game
	if b.OnPhone(b.looker) {
		b.looker = boosternight.Nobody
	}
	if b.looker != boosternight.Nobody && !b.Private(b.looker, b.stopLooking) {
		return
	}
	b.Scene.Prompt = b.prompt()
	b.paintTrack()
	b.paintPile()
	if len(g.Pile) == 1 && !b.running {
		b.paintAdvice()
	}
	b.paintRestarts()
	for seat, p := range g.Players {
		r := b.platePlace(seat)
		beside := b.Plate(r, seat, false)
		count := ui.RightAligned(page.Note)
		b.Text(ui.Within(beside, beside.W-70, 0, 70, beside.H), gamelog.Count(len(p.Hand), "card"), count)
		partyboard.Backs(b.Table, ui.Within(r, 10, 38, r.W-20, 34), seat, len(p.Hand))
	}
	switch {
	case g.Over():
		b.paintResult()
	case g.Broken:
		b.paintBreak()
	case b.Viewer() != boosternight.Nobody:
		b.paintControls()
		b.paintHand(b.Viewer())
	default:
		b.paintControls()
		b.paintKeys()
	}
}

func (b *board) prompt() string {
	switch g := b.game; {
	case g.Over():
		return b.headline()
	case g.Broken:
		return "The sequence is broken."
	case b.looker != boosternight.Nobody:
		return b.Seats[b.looker].Name + ", learn your next few cards. The game is paused."
	case b.running:
		return "No talking! Play when you feel that your card is next."
	case len(b.People()) > 1:
		return "Look at your hands, find your keys, and start when all are ready."
	}
	return "Start when you are ready."
}
