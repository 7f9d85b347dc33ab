package session

import (
	"sort"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Referee answers questions about the pending decision. It is for the person
// being asked: what it says of plays and options may be private to them.
type Referee interface {
	ai.Game
	ManaPlays(dst []play.Play) []play.Play
	ByHandPlays(dst []play.Play) []play.Play
	Check(answer play.Answer) error
	CheckPick(draft play.Answer, pick play.Pick) error
	CheckPair(from, to play.Ref) error
	WhyNot(ref play.Ref) error
	Ability(p play.Play) *card.Ability
	Yields(ref play.Ref, ability int) []mana.Pool
}

// Referee is the engine, without the ways to change it or to look at hidden cards.
func (h *Host) Referee() Referee { return h.game }

// Influences lists what is changing a permanent.
func (h *Host) Influences(ref play.Ref) []play.Influence { return h.game.Influences(ref) }

// View is what may be on screen now. It holds what the Viewer knows, but its own Viewer is the seat that they are
// playing, which may be one that they control.
func (s *Session) View() play.View {
	view := s.game.View(s.Viewer())
	s.viewed = s.decision
	if view.Viewer != play.NoSeat {
		view.Viewer = s.playedBy(view.Viewer)
	}
	if d := view.Decision; s.Status().Wait != Asking && d.Seat != view.Viewer && isSecret(s.game, d.Source) {
		view.Decision = play.Decision{Question: d.Question, Seat: d.Seat}
	}
	if s.status.Wait == Starting { // who starts is chosen before any hand is seen
		return view
	}
	for seat := range s.openHands().All {
		view.Players[seat].Hand = s.game.View(seat).Players[seat].Hand
	}
	return view
}

// EventCount is how many events there have been.
func (h *Host) EventCount() int { return len(h.record.Events) }

// Events lists the events from an index on, as they may be on screen now.
func (s *Session) Events(from int) []play.Event {
	events, viewer := append([]play.Event(nil), s.record.Events[min(from, len(s.record.Events)):]...), s.Viewer()
	if s.status.Wait == Watching && s.record.Table.OpenHands {
		return events
	}
	for i, e := range events {
		events[i] = e.For(viewer)
	}
	return events
}

// After is the game as it stood after the move that brought about an event, with what is hidden
// from the viewer dealt afresh. It is nil if today's rules do not play the game that far.
func (s *Session) After(event int) *rules.Game {
	moves := sort.Search(len(s.record.Moves), func(moves int) bool { return s.record.EventsAfter(moves) > event })
	engine, reached, err := s.record.Restore(moves)
	if err != nil || reached < moves {
		return nil
	}
	sample := new(rules.Game)
	engine.Sample(s.Viewer(), 0, sample)
	return sample
}

// Details is the rest of what may be on screen about an object or a player.
func (s *Session) Details(ref play.Ref) play.Details { return s.game.Details(ref, s.Viewer()) }

// Object describes a card that a question offers from outside the View. If the viewer may not see it, it is only
// a place: FaceDown, with no Card.
func (s *Session) Object(ref play.Ref) play.Object {
	o := s.game.Object(ref)
	if o.Card != nil && s.Details(ref).Printed == nil {
		return play.Object{Ref: ref, Zone: o.Zone, Owner: o.Owner, Controller: o.Controller, FaceDown: true}
	}
	return o
}
