// Package gamelog tells a game's events in plain sentences, for the log.
//
// Start at Tell. sentences.go has a case for each kind of event, and hands on to moves.go for a card that changes
// zones, changes.go for what moves no card, and variants.go. against.go picks out what was done to one player.
// english.go has the lists and plurals that screens use too.
package gamelog

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Line is one sentence of the log.
type Line struct {
	Text     string
	Cards    []*card.Card // those that it names
	Seat     play.Seat    // whose doing it is, or NoSeat
	Heading  bool         // it begins a turn
	Concerns play.Seats   // the players to whom it happened, or whose cards it moved
	Touches  []play.Ref   // the objects that it was done to
	Event    int          // the index of an event that it tells of
}

// Tell turns events into sentences, joining those that belong together. It names
// every card that the events do, so pass each through For first if the reader may not see all.
func Tell(events []play.Event, names []string) []Line {
	return (&Narrator{Names: names}).Tell(events)
}

// Narrator is Tell for a game whose events come a few at a time, or that has a team.
type Narrator struct {
	Names []string
	Team  play.Seats // who share their turns, and win together

	told  int
	crown Crown
}

// Told is how many events it has been given. A Line's Event counts from the first of them all.
func (n *Narrator) Told() int { return n.told }

// Tell tells the events that follow those told so far.
func (n *Narrator) Tell(events []play.Event) (lines []Line) {
	for rest := dealtByPile(events); len(rest) > 0; {
		first, group := rest[0], Together(rest)
		at := n.told + indexNear(events, first, len(events)-len(rest))
		rest = rest[len(group):]
		if n.crown.Stays(first) {
			continue
		}
		t := teller{names: n.Names, team: n.Team, line: Line{Seat: first.Seat, Event: at}}
		t.line.Text = Punctuated(t.sentence(first, group))
		if t.line.Text != "" {
			lines = append(lines, t.line)
		}
	}
	n.told += len(events)
	return lines
}

// Crown follows who is the monarch. The engine reports each time that a player is named so, even if they are
// already, and saves hold those events. The zero Crown is nobody's.
type Crown struct{ wearer play.Seats }

// Stays takes in the next event, and reports whether it only names the monarch again, which is no news.
func (c *Crown) Stays(e play.Event) bool {
	if !isCrowning(e) {
		return false
	}
	stays := c.wearer.Has(e.Seat)
	c.wearer = e.Seat.Set()
	return stays
}

// isCrowning tells the monarchy from the initiative, which is built in, and is taken anew even by its holder (726.5).
func isCrowning(e play.Event) bool {
	return e.Kind == play.Designated && e.Card != nil && e.Card.Form != nil
}

// Together is the first of some events, and those after it that belong in its sentence.
func Together(events []play.Event) []play.Event {
	n := 1
	for n < len(events) && joins(events[0], events[n]) {
		n++
	}
	return events[:n]
}

// indexNear finds an event that dealtByPile has put at an index.
func indexNear(events []play.Event, e play.Event, at int) int {
	for events[at] != e && at > 0 && events[at-1].Kind == play.Moved {
		at--
	}
	return at + slices.Index(events[at:], e)
}

// dealtByPile puts cards that left a library together in the order of where they went, so that each pile gets
// one sentence.
func dealtByPile(events []play.Event) []play.Event {
	events = slices.Clone(events)
	dealt := func(e play.Event) bool {
		return e.Kind == play.Moved && e.From == card.Library && e.Cause == play.ByEffect
	}
	for start := 0; start < len(events); start++ {
		end := start
		for end < len(events) && dealt(events[end]) {
			end++
		}
		slices.SortStableFunc(events[start:end], func(a, b play.Event) int { return int(a.To) - int(b.To) })
		start = end
	}
	return events
}

// joins reports whether next belongs in the sentence that first begins.
func joins(first, next play.Event) bool {
	switch first.Kind { //nolint:exhaustive // the rest get a line each
	case play.SpellCast, play.Activated, play.Triggered:
		return next.Kind == play.Targeted && next.Object == first.Object
	case play.Moved:
		sameWay := next.From == first.From && next.To == first.To && next.Cause == first.Cause
		return next.Kind == first.Kind && next.Seat == first.Seat && sameWay
	case play.Revealed, play.Attacked, play.Blocked:
		return next.Kind == first.Kind && next.Seat == first.Seat && next.Other == first.Other
	case play.UsedTool:
		return next.Kind == first.Kind && next.Word == first.Word && next.Other != first.Other
	case play.DieRolled: // the planeswalk that follows says what the die's own trigger is
		return first.Word == play.Planeswalk && next.Kind == play.Triggered && next.Object == first.Object
	case play.Damaged:
		return next.Kind == first.Kind && next.Other == first.Other && next.Card == first.Card
	default:
		_, changes := changesOfState[first.Kind]
		return changes && next.Kind == first.Kind && next.Seat == first.Seat
	}
}
