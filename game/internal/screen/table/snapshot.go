package table

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// snapshot is the game as it may be on screen, and the words for what is in it. It paints nothing.
type snapshot struct {
	game   *session.Session
	names  []string
	colors []scene.Color
	anchor play.Seat // sits at the bottom
	order  arrangement

	version           int // the session's, or -1 if the rest is out of date
	decision, travels int // the session's
	view              play.View
	status            session.Status
	objects           map[play.Ref]play.Object
	honed             map[play.Ref]int          // the hone counters on each creature's Equipment
	details           map[play.Ref]play.Details // those that have been asked for
	history
}

// history is what is kept from the events so far.
type history struct {
	heard         int // how many there have been
	rolls, losses []play.Event
	turns         []turnMark
	crown         gamelog.Crown
	targeted      map[play.Ref]*card.Card // so that a target or a source can be named after it has gone
}

// turnMark is where a turn begins among the events.
type turnMark struct {
	seat  play.Seat
	event int
}

// turnStart is the first event of the turn that was some number of turns ago, or zero.
func (sn *snapshot) turnStart(ago int) int {
	if ago >= len(sn.turns) {
		return 0
	}
	return sn.turns[len(sn.turns)-1-ago].event
}

// watching reports whether the game is a recorded one.
func (sn *snapshot) watching() bool { return sn.status.Wait == session.Watching }

func (sn *snapshot) indexObjects() {
	sn.objects = make(map[play.Ref]play.Object, len(sn.objects))
	index := func(objects []play.Object) {
		for _, o := range objects {
			sn.objects[o.Ref] = o
			sn.order.note(o.Ref)
		}
	}
	sn.honed, sn.details = map[play.Ref]int{}, map[play.Ref]play.Details{}
	for _, o := range sn.view.Battlefield {
		sn.honed[o.AttachedTo] += o.Hone
	}
	index(sn.view.Battlefield)
	index(sn.view.PhasedOut)
	index(sn.view.Command)
	for _, p := range sn.view.Players {
		index(slices.Concat(p.Hand, p.Shown, p.Graveyard, p.Exile))
	}
	sn.indexOffered()
}

func (sn *snapshot) remember(events []play.Event) {
	first := sn.heard - len(events)
	for i, e := range events {
		switch e.Kind { //nolint:exhaustive // only these are remembered
		case play.Rolled:
			sn.rolls = append(sn.rolls, e)
		case play.TurnBegan:
			sn.turns = append(sn.turns, turnMark{e.Seat, first + i})
		case play.Targeted:
			sn.rememberName(e.Other, e.OtherCard)
		case play.Resolved:
			sn.rememberName(e.Object, e.Card)
		case play.Lost:
			sn.losses = append(sn.losses, e)
		}
	}
}

func (sn *snapshot) rememberName(ref play.Ref, c *card.Card) {
	if sn.targeted == nil {
		sn.targeted = map[play.Ref]*card.Card{}
	}
	sn.targeted[ref] = c
}

const goneMark = " (gone)"

// nameOf names a player, a visible object or something on the stack.
func (sn *snapshot) nameOf(ref play.Ref) string {
	if ref.IsPlayer() {
		return sn.names[ref.Seat()]
	}
	if o, ok := sn.objects[ref]; ok {
		return o.Card.Name
	}
	if item, ok := sn.item(ref); ok {
		return item.Card.Name
	}
	if c := sn.targeted[ref]; c != nil {
		return c.Name + goneMark
	}
	return "something that has gone"
}

func (sn *snapshot) item(ref play.Ref) (play.StackItem, bool) {
	for _, items := range [][]play.StackItem{sn.view.Stack, sn.view.Waiting} {
		if i := slices.IndexFunc(items, func(item play.StackItem) bool { return item.Ref == ref }); i >= 0 {
			return items[i], true
		}
	}
	return play.StackItem{}, false
}

// emblem is a node that shows a seat's sign.
func (sn *snapshot) emblem(seat play.Seat, r scene.Rect) scene.Node {
	return scene.Node{Kind: scene.KindEmblem, Rect: r, Emblem: scene.Emblem(seat), Tint: sn.colors[seat]}
}

// takeIn reads the session afresh, and returns the events that are news.
func (sn *snapshot) takeIn() []play.Event {
	sn.version, sn.view, sn.status = sn.game.Version(), sn.game.View(), sn.game.Status()
	sn.decision = sn.game.Decision()
	sn.indexObjects()
	events := sn.game.Events(sn.heard)
	sn.heard = sn.game.EventCount()
	sn.remember(events)
	if viewer := sn.view.Viewer; viewer != play.NoSeat {
		sn.anchor = viewer // their board lies beside their hand
	}
	return slices.DeleteFunc(events, sn.crown.Stays)
}

func (sn *snapshot) forget() {
	sn.version = -1
	sn.status = session.Status{}
	sn.objects = nil
	sn.history = history{}
	sn.travels = sn.game.Travels()
}

// hiddenCard stands for one that is to be picked unseen.
var hiddenCard = &card.Card{Name: "Hidden card"}

// indexOffered adds to the objects those that a question offers from outside the view.
func (sn *snapshot) indexOffered() {
	var form play.Form
	referee, question := sn.game.Referee(), sn.view.Decision.Question
	if sn.status.Wait != session.Asking || question == play.Priority || referee.Next(play.Answer{}, &form) != nil {
		return
	}
	refs := slices.Concat(form.Shown, form.Piles[0], form.Piles[1])
	for _, slot := range form.Slots {
		refs = append(refs, slot.Options...)
	}
	for _, p := range referee.Plays(nil) {
		refs = append(refs, p.Object)
	}
	for _, ref := range refs {
		_, known := sn.objects[ref]
		if _, stacked := sn.item(ref); known || stacked || ref.IsPlayer() {
			continue
		}
		if o := sn.game.Object(ref); o.Owner != play.NoSeat {
			o.Card = cmp.Or(o.Card, hiddenCard)
			sn.objects[ref] = o
			sn.order.note(ref)
		}
	}
}
