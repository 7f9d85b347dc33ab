package table

import (
	"errors"
	"slices"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/cue"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/story"
	"github.com/kitchentable-game/kitchentable/game/internal/table/draft"
	"github.com/kitchentable-game/kitchentable/game/internal/table/foresight"
	"github.com/kitchentable-game/kitchentable/game/internal/table/motion"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Table is the screen for one game.
type Table struct {
	ui.Canvas
	env    *app.Env
	game   *session.Session
	names  []string
	colors []scene.Color
	anchor play.Seat // sits at the bottom

	snapshot
	asking
	logs     logbooks
	order    arrangement
	tray     trayState
	dragging []play.Ref
	dialog   func() // paints the open dialog, which pauses the game
	recap    []story.Line
	reviews  bool // the game is over and the result has been put aside
	unsaved  saveNotice
	replay   *viewer  // nil unless the game is a recorded one
	guide    *guiding // nil unless the game is a lesson

	coaching       coaching
	inquiring      bool // the next thing clicked is to be explained
	showsReference bool

	layout
	stage     motion.Stage
	frame     ui.Frame
	input     ui.Input
	prefs     settings.Settings
	guard     time.Duration
	guardedAt scene.Point
	next      ui.Screen
	leaving   bool
}

// snapshot is what the session last showed.
type snapshot struct {
	version   int
	view      play.View
	status    session.Status
	objects   map[play.Ref]play.Object
	heard     int // events that have been animated
	rolls     []play.Event
	losses    []play.Event
	parked    *draft.Draft
	lastCast  *card.Card
	lingering thing                   // the card last pointed at, which the zoom keeps so that its links can be reached
	targeted  map[play.Ref]*card.Card // so that a target can be named after it has gone
}

// asking is the state of the question that a person is answering.
type asking struct {
	draft      *draft.Draft // nil when nobody is being asked
	outlook    foresight.Outlook
	complaint  string // why the last gesture did nothing
	advice     string
	hinted     []play.Ref // what the advice names
	landWarned bool
	warned     bool // that floating mana is about to be lost
}

// Show puts a game that is already under way on a table.
func Show(env *app.Env, game *session.Session) *Table {
	t := &Table{env: env, game: game, colors: game.Table().Colors(), anchor: max(game.People().From(0), 0)}
	for _, chair := range game.Table().Chairs {
		t.names = append(t.names, chair.Name)
	}
	t.version, t.view.Viewer = -1, play.NoSeat
	return t
}

// Update implements ui.Screen.
func (t *Table) Update(in ui.Input) (next ui.Screen) {
	defer t.contain(&next)
	pointerMoved := in.Pointer != t.input.Pointer
	t.input, t.next, t.leaving = in, t, false
	t.relaxGuard(in)
	moved := t.stage.Advance(in.Elapsed)
	if in.Size != t.Scene.Size {
		t.stage.Cut()
	}
	stale := t.Handle(in)
	if t.next != ui.Screen(t) {
		t.version = -1 // so that coming back lays everything out afresh
		if t.leaving {
			t.game.Close()
		}
		return t.next
	}
	t.prefs = t.env.Settings.Get()
	t.stage.Still = t.prefs.ReducedMotion
	stale = t.followPointer(in, pointerMoved) || stale
	stale = t.steerReplay(in) || stale
	stale = t.followGuide(in) || stale
	stale = t.checkSaving() || stale
	stale = t.followCoach() || stale
	if !t.paused() && !t.coachIsBehind() {
		if err := t.game.Tick(in.Elapsed, t.prefs); err != nil {
			return t.fail(err)
		}
	}
	switch {
	case t.game.Version() != t.version:
		t.refresh()
	case stale:
		t.paint()
		t.stage.Follow(&t.Scene)
	case !moved:
		t.frame.Changed, t.frame.Busy = false, t.busy()
		return t
	}
	t.frame = ui.Frame{Scene: t.stage.Compose(&t.Scene, t.ceiling), Changed: true, Busy: t.busy()}
	return t
}

// Frame implements ui.Screen.
func (t *Table) Frame() ui.Frame { return t.frame }

func (t *Table) busy() bool {
	// For onlookers the scene settles between the AI's plays, since they may leave or skip at any time.
	awaitsAI := !t.paused() && t.status.Wait == session.Running && (!t.onlooking() || t.game.Skipping())
	return t.guard > 0 || t.tray.dwell > 0 || awaitsAI || t.stage.Moving() || t.replayPlays()
}

// refresh takes in what has changed in the session, and animates it.
func (t *Table) refresh() {
	before := t.snapshot
	t.version, t.view, t.status = t.game.Version(), t.game.View(), t.game.Status()
	t.indexObjects()
	events := t.game.Events(t.heard)
	t.heard = t.game.EventCount()
	t.remember(events)
	if t.view.Viewer != before.view.Viewer {
		t.stage.Cut() // no card of the last viewer's may linger
		t.dragging = nil
	}
	asked := t.draft
	t.followQuestion(len(events) > 0, before.status)
	t.lingering = thing{}
	if before.objects == nil { // what came before the table was laid is old news
		before.heard = t.heard
	}
	t.listen(before.heard, t.draft != nil && t.draft != asked)

	t.things = nil // what was under the pointer may now be hidden
	if t.paint(); t.Pointed() != "" {
		t.paint()
	}
	if before.version >= 0 {
		t.dramatise(events)
	}
	t.stage.Follow(&t.Scene)
}

func (t *Table) indexObjects() {
	t.objects = make(map[play.Ref]play.Object, len(t.objects))
	index := func(objects []play.Object) {
		for _, o := range objects {
			t.objects[o.Ref] = o
			t.order.note(o.Ref)
		}
	}
	index(t.view.Battlefield)
	index(t.view.Command)
	for _, p := range t.view.Players {
		index(slices.Concat(p.Hand, p.Shown, p.Graveyard, p.Exile))
	}
}

func (t *Table) remember(events []play.Event) {
	for _, e := range events {
		switch e.Kind {
		case play.Rolled:
			t.rolls = append(t.rolls, e)
		case play.Targeted:
			if t.targeted == nil {
				t.targeted = map[play.Ref]*card.Card{}
			}
			t.targeted[e.Other] = e.OtherCard
		case play.SpellCast:
			t.lastCast = e.Card
		case play.Lost:
			t.losses = append(t.losses, e)
		}
	}
}

// followQuestion keeps the draft in step with what the session asks. Attackers
// and blockers that are half chosen outlast a look at a hand.
func (t *Table) followQuestion(gameMoved bool, before session.Status) {
	if t.draft != nil && t.draft.Question.Shape() == play.Pairing {
		t.parked = t.draft
	}
	if d := t.view.Decision; gameMoved || t.parked != nil && (t.parked.Question != d.Question || t.parked.Seat != d.Seat) {
		t.parked = nil
	}
	switch {
	case t.status.Wait != session.Asking:
		t.asking = asking{}
	case t.draft == nil || gameMoved || t.status != before:
		t.asking, t.tray = asking{draft: t.parked}, trayState{}
		if t.draft == nil {
			t.draft = draft.New(t.game.Referee())
		}
		if t.draft.Question.Shape() == play.Pairing || t.choosingRoom() {
			t.guard = guardTime // it may have come by itself, under a click meant for something else
		}
		t.foresee()
	}
}

func (t *Table) foresee() {
	switch step := t.view.Turn.Step; {
	case t.draft.Question.Shape() == play.Pairing:
		t.outlook, _ = foresight.Combat(t.game.Referee(), t.draft.Answer)
	case t.draft.Question == play.Priority && (step == play.DeclareBlockers || step == play.FirstStrikeDamage):
		t.outlook, _ = foresight.Combat(t.game.Referee(), play.Answer{})
	}
}

// answered follows an attempt to answer.
func (t *Table) answered(err error) {
	if err != nil {
		t.complain(err)
		return
	}
	t.dismissTip()
	t.asking, t.tray, t.guard, t.logs.back = asking{}, trayState{}, guardTime, 0
}

func (t *Table) submit(answer play.Answer) { t.answered(t.game.Answer(answer)) }

func (t *Table) complain(err error) {
	if err == nil {
		return
	}
	t.complaint = err.Error()
	if refusal, ok := errors.AsType[*play.Refusal](err); ok {
		t.complaint = refusal.Message
	}
	t.env.Play(cue.Refuse)
}

// leave closes this table for another screen.
func (t *Table) leave(next ui.Screen) { t.next, t.leaving = next, true }

// nameOf names a player, a visible object or something on the stack.
func (t *Table) nameOf(ref play.Ref) string {
	if ref.IsPlayer() {
		return t.names[ref.Seat()]
	}
	if o, ok := t.objects[ref]; ok {
		return o.Card.Name
	}
	if item, ok := t.item(ref); ok {
		return item.Card.Name
	}
	if c := t.targeted[ref]; c != nil {
		return c.Name + " (gone)"
	}
	return "something that has gone"
}

func (t *Table) item(ref play.Ref) (play.StackItem, bool) {
	for _, items := range [][]play.StackItem{t.view.Stack, t.view.Waiting} {
		if i := slices.IndexFunc(items, func(item play.StackItem) bool { return item.Ref == ref }); i >= 0 {
			return items[i], true
		}
	}
	return play.StackItem{}, false
}

// sized is a style at the player's text size.
func (t *Table) sized(style scene.Style) scene.Style {
	style.Size *= t.prefs.TextSize.Scale()
	return style
}
