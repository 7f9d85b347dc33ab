package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/render/scene"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/answering"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// snapshot is what the session last showed.
type snapshot struct {
	version   int
	view      play.View
	status    session.Status
	objects   map[play.Ref]play.Object
	honed     map[play.Ref]int // the hone counters on each creature's Equipment
	heard     int              // events that have been animated
	rolls     []play.Event
	losses    []play.Event
	turns     []turnMark
	parked    *answering.Draft
	lingering thing                   // the card last pointed at, which the zoom keeps so that its links can be reached
	targeted  map[play.Ref]*card.Card // so that a target can be named after it has gone
}

// turnMark is where a turn begins among the events.
type turnMark struct {
	seat  play.Seat
	event int
}

// turnStart is the first event of the turn that was some number of turns ago, or zero.
func (t *Table) turnStart(ago int) int {
	if ago >= len(t.turns) {
		return 0
	}
	return t.turns[len(t.turns)-1-ago].event
}

// watching reports whether the game is a recorded one.
func (t *Table) watching() bool { return t.replay != nil }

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
	if t.view.Viewer != play.NoSeat && t.game.People().Has(t.view.Viewer) {
		t.anchor = t.view.Viewer // their board lies beside their hand
	}
	asked := t.draft
	t.followQuestion(len(events) > 0, before.status)
	t.lingering = thing{}
	if before.objects == nil { // what came before the table was laid is old news
		before.heard = t.heard
	}
	t.gatherNews()
	t.listen(before.heard, t.draft != nil && t.draft != asked)

	t.things = nil // what was under the pointer may now be hidden
	t.paint()
	if t.Pointed() != "" {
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
	t.honed = map[play.Ref]int{}
	for _, o := range t.view.Battlefield {
		t.honed[o.AttachedTo] += o.Hone
	}
	index(t.view.Battlefield)
	index(t.view.Command)
	for _, p := range t.view.Players {
		index(slices.Concat(p.Hand, p.Shown, p.Graveyard, p.Exile))
	}
}

func (t *Table) remember(events []play.Event) {
	first := t.heard - len(events)
	for i, e := range events {
		switch e.Kind { //nolint:exhaustive // only these are remembered
		case play.Rolled:
			t.rolls = append(t.rolls, e)
		case play.TurnBegan:
			t.turns = append(t.turns, turnMark{e.Seat, first + i})
		case play.Targeted:
			if t.targeted == nil {
				t.targeted = map[play.Ref]*card.Card{}
			}
			t.targeted[e.Other] = e.OtherCard
		case play.Lost:
			t.losses = append(t.losses, e)
		}
	}
}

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

// emblem is a node that shows a seat's sign.
func (t *Table) emblem(seat play.Seat, r scene.Rect) scene.Node {
	return scene.Node{Kind: scene.KindEmblem, Rect: r, Emblem: scene.Emblem(seat), Tint: t.colors[seat]}
}
