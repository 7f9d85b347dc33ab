package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// CauseOf is an event as abilities see it. Its object is nil for a player, or for nothing.
func (s *State) CauseOf(e *Event, object *Object) Cause {
	cause := Cause{Object: e.Object, Other: e.Other, Amount: e.Amount, Player: e.Player, Controller: e.Object.Seat()}
	if object != nil {
		cause.Controller = object.Controller
	}
	if e.Kind == ir.Moves {
		cause.Other, cause.Amount = e.Destroyer(), 1
	}
	return cause
}

// Fits reports whether an event matches a pattern, its Nth aside. The item's Event must be the event's Cause.
func (s *State) Fits(from *Item, p *ir.Pattern, e *Event, object *Object) bool {
	if p.Kind != e.Kind || !s.fitsParticulars(p, e) {
		return false
	}
	if p.Object != nil && (e.Object == 0 || !s.Test(from, p.Object, e.Object, object)) ||
		p.Player != nil && (e.Player == play.NoSeat || !s.Test(from, p.Player, e.Player.Ref(), nil)) ||
		p.Other != nil && (from.Event.Other == 0 || !s.Admits(from, p.Other, e.Other)) {
		return false
	}
	if p.While == nil {
		return true
	}
	lens := s.lens
	s.lens = object
	holds := s.Holds(from, p.While)
	s.lens = lens
	return holds
}

func (s *State) fitsParticulars(p *ir.Pattern, e *Event) bool {
	if p.Causes != 0 && (p.Causes&e.causes() == 0 || e.Is(Unresolved)) {
		return false
	}
	switch p.Kind { //nolint:exhaustive // the rest have no particulars
	case ir.Moves:
		return (p.From == 0 || p.From.Has(e.From)) && (p.To == 0 || p.To.Has(e.To))
	case ir.Damages, ir.IsDamaged:
		return p.Combat == ir.AnyDamage || (p.Combat == ir.CombatDamage) == e.Is(Combat)
	case ir.PutsCounters, ir.RemovesCounters:
		if p.Counter != ir.AnyCounter && uint16(p.Counter) != e.Key {
			return false
		}
		now := s.Counters(e.Object, ir.Counter(e.Key))
		return p.Reaches == 0 || now >= p.Reaches && now-int(e.Amount) < p.Reaches
	case ir.IsBlockedBy:
		return p.Group == ir.EachEvent || !e.Is(BlockedAlready)
	case ir.BeginsStep:
		return p.Steps == 0 || p.Steps.Has(play.Step(e.Key))
	case ir.Performs, ir.Activates:
		return (p.Tag == ir.NoTag || uint16(p.Tag) == e.Key) && (p.From == 0 || p.From.Has(e.From))
	default:
		return true
	}
}

// Record adds an event to the turn's history, if some card asks about such events.
func (s *State) Record(e *Event, object *Object) {
	if !s.Catalog.History.Has(e.Kind) {
		return
	}
	record := Record{Event: *e}
	record.Event.Serial = 0
	if object != nil {
		record.Was = *object
	}
	s.History = append(s.History, record)
	s.TouchIfSensed() // a static ability may count what has happened
}

// IsNth reports whether an event that fits a pattern has the place in the turn that the pattern asks for.
// Unless the event has been recorded, it counts as the next.
func (s *State) IsNth(from *Item, p *program.Pattern, e *Event, recorded bool) bool {
	n := 0
	if program.IsNthDraw(&p.Pattern) {
		n = int(s.Players[e.Player].Drawn)
	} else {
		s.eachFit(from, &p.Pattern, s.History[s.LastTurn:], func(earlier *Event) {
			if p.Self || earlier.Player == e.Player {
				n++
			}
		})
	}
	if !recorded {
		n++
	}
	return n == p.Nth || p.OrLater && n > p.Nth
}

func (s *State) happened(from *Item, h *ir.Happened) (n int) {
	records := s.History[s.LastTurn:]
	if h.LastTurn {
		records = s.History[:s.LastTurn]
	} else if h.Combat {
		records = s.History[max(s.LastCombat, s.LastTurn):]
	}
	if h.Distinct {
		return s.participants(from, &h.Event, records)
	}
	s.eachFit(from, &h.Event, records, func(e *Event) {
		if h.Sum && e.Kind != ir.Moves {
			n += int(e.Amount)
		} else {
			n++
		}
	})
	return n
}

// participants is how many different objects the events that fit a pattern were about.
func (s *State) participants(from *Item, p *ir.Pattern, records []Record) int {
	mark := len(s.arena)
	s.eachFit(from, p, records, func(e *Event) { s.pushOne(e.Object) })
	s.dropRepeats(mark)
	n := len(s.arena) - mark
	s.arena = s.arena[:mark]
	return n
}

// causes are those that an event answers to. A Saga that is over is sacrificed (714.4).
func (e *Event) causes() ir.Causes {
	if e.Cause == play.ByLastChapter {
		return ir.By(e.Cause) | ir.By(play.BySacrificing)
	}
	return ir.By(e.Cause)
}

// Destroyer is the player whose spell or ability destroys the object of a move, or zero.
func (e *Event) Destroyer() play.Ref {
	if e.Cause != play.ByDestroying {
		return 0
	}
	return e.Other
}

// eachFit keeps the item's own Event for its predicates, since "that player" in them is not the record's.
func (s *State) eachFit(from *Item, p *ir.Pattern, records []Record, visit func(*Event)) {
	for i := range records {
		e, was := &records[i].Event, &records[i].Was
		if was.Ref == 0 {
			was = nil
		} else if p.Kind == ir.Moves && seesOnlyCard(p, e) {
			printed := *was
			printed.Now = s.Catalog.Cards[s.Own(was).Whole].Printed
			was = &printed
		}
		if p.Kind == e.Kind && s.fitsParticulars(p, e) &&
			(p.Object == nil || e.Object != 0 && s.Test(from, p.Object, e.Object, was)) &&
			(p.Player == nil || e.Player != play.NoSeat && s.Test(from, p.Player, e.Player.Ref(), nil)) &&
			(p.Other == nil || e.Other != 0 && s.Admits(from, p.Other, e.Other)) && s.heldThen(from, p.While, e, was) {
			visit(e)
		}
	}
}

func (s *State) heldThen(from *Item, c ir.Condition, e *Event, was *Object) bool {
	if c == nil {
		return true
	}
	then := *from
	then.Event = s.CauseOf(e, was)
	return s.Holds(&then, c)
}

// TurnHistory starts a new turn's history.
func (s *State) TurnHistory() {
	s.LastCombat = 0
	if s.Catalog.LastTurn {
		s.History = slices.Delete(s.History, 0, int(s.LastTurn))
		s.LastTurn = int32(len(s.History))
	} else {
		s.History = s.History[:0]
	}
}

// seesOnlyCard reports whether a pattern asks about a card that moved, and not the permanent or spell that is on record:
// "from anywhere" for what left the battlefield, or "left a graveyard".
func seesOnlyCard(p *ir.Pattern, e *Event) bool {
	return e.From == card.Battlefield && !p.LooksBack() || e.From == card.Graveyard && p.LooksBack()
}
