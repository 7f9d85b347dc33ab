package gamelog

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Blow is a line that tells of something done to a player or their cards by someone else.
type Blow struct {
	Line
	By *card.Card // the card that did it, or else one that the line names, or nil
}

// Against picks out what other players did to a seat. Theirs reports whether an object was that seat's.
func Against(seat play.Seat, events []play.Event, names []string, theirs func(play.Ref) bool) []Blow {
	var (
		blows []Blow
		doing doing
		read  int
	)
	for _, line := range Tell(events, names) {
		for ; read <= line.Event; read++ {
			doing.read(events[read])
		}
		e := events[line.Event]
		suffers := line.Concerns.Has(seat) || slices.ContainsFunc(line.Touches, theirs)
		if !doing.isBlow(e, seat, suffers) {
			continue
		}
		blow := Blow{line, doing.cause.Card}
		if blow.By == nil || e.Kind == play.Fizzled {
			blow.By = e.Card
		}
		named := func(b Blow) bool { return b.By == blow.By }
		if blow.By != nil && !slices.Contains(line.Cards, blow.By) && !slices.ContainsFunc(blows, named) {
			blow.Text = blow.By.Name + ": " + line.Text
		}
		blows = append(blows, blow)
	}
	return blows
}

// doing follows events, to know whose doing each is.
type doing struct {
	cause  play.Event // the play or the resolution that is under way; its Card is nil if there is none
	combat bool       // damage is being dealt in it
}

func (d *doing) read(e play.Event) {
	switch {
	case e.Kind == play.StepBegan:
		*d = doing{combat: e.Step == play.FirstStrikeDamage || e.Step == play.CombatDamage}
	case e.Kind == play.TurnBegan:
		*d = doing{}
	case slices.Contains(beginnings, e.Kind), e.Kind == play.Moved && e.Cause == play.ByPlaying:
		*d = doing{cause: e}
	}
}

var beginnings = []play.EventKind{play.SpellCast, play.Activated, play.Triggered, play.Resolved, play.Attacked}

func (d *doing) isBlow(e play.Event, seat play.Seat, suffers bool) bool {
	switch {
	case e.Kind == play.Fizzled:
		return e.Seat == seat
	case e.Kind == play.Blocked, e.Kind == play.Attached, e.Cause == play.ByPaying, !suffers:
		return false
	case d.combat: // a wound that a creature survives is not news
		return e.Kind == play.Moved || e.Kind == play.Damaged && e.Other.IsPlayer()
	default:
		return d.cause.Card != nil && d.cause.Seat != seat
	}
}
