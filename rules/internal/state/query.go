package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Admits reports whether an object meets a filter, its zone aside.
func (s *State) Admits(from *Item, f *program.Filter, o *Object) bool {
	if f.Controller != card.Anyone && !s.Related(from, f.Controller, o.Controller) {
		return false
	}
	now := &o.Now
	if now.Types&f.OrTypes != 0 {
		return true
	}
	if f.Types != 0 && now.Types&f.Types == 0 || f.Mask != 0 && now.Subtypes&f.Mask == 0 ||
		now.Keywords&f.Keywords != f.Keywords || f.MinToughness != 0 && int(now.Toughness) < f.MinToughness {
		return false
	}
	if f.Supertypes != 0 || f.Colors|f.NotColors != 0 {
		def := s.Def(o).Def
		if def.Supertypes&f.Supertypes != f.Supertypes || f.Colors != 0 && def.Colors&f.Colors == 0 || def.Colors&f.NotColors != 0 {
			return false
		}
	}
	return f.Qualities == 0 || qualities(from, o)&f.Qualities == f.Qualities
}

func qualities(from *Item, o *Object) card.Qualities {
	var q card.Qualities
	if o.Ref != from.Source {
		q |= card.Other
	}
	if o.Is(Tapped) {
		q |= card.Tapped
	}
	if o.Attacking != 0 {
		q |= card.Attacking
	}
	if o.Now.Equipped {
		q |= card.Equipped
	}
	if o.AttachedTo == from.Source {
		q |= card.AttachedToThis
	}
	return q
}

// Related reports whether a seat stands in a relation to an item's controller.
func (s *State) Related(from *Item, r card.Relation, seat play.Seat) bool {
	switch r {
	case card.YouControl:
		return seat == from.Controller
	case card.OpponentControls, card.YouDoNotControl:
		return seat != from.Controller
	case card.DefenderControls:
		return seat.Ref() == s.LastKnown(from.Source).Attacking // 802.2a
	default:
		return true
	}
}

// Count is the number of permanents that a filter admits.
func (s *State) Count(from *Item, f *program.Filter) int {
	n := 0
	for _, ref := range s.Battlefield {
		if s.Admits(from, f, s.At(ref)) {
			n++
		}
	}
	return n
}

// AppendAdmitted appends those of refs that a filter admits.
func (s *State) AppendAdmitted(dst []play.Ref, from *Item, f *program.Filter, refs []play.Ref) []play.Ref {
	for _, ref := range refs {
		if s.Admits(from, f, s.At(ref)) {
			dst = append(dst, ref)
		}
	}
	return dst
}

// Select appends what a selector names. Illegal targets are left out, but objects
// that have gone are not, since an effect may want what was last known of them.
func (s *State) Select(dst []play.Ref, from *Item, sel *program.Selector) []play.Ref {
	switch sel.Kind {
	case card.Matching:
		return s.AppendAdmitted(dst, from, &sel.Filter, s.Battlefield)
	case card.AllPlayers:
		for left := s.Alive; left != 0; {
			seat := left.From(s.Active)
			dst, left = append(dst, seat.Ref()), left&^seat.Set()
		}
	case card.Targeted, card.SameTarget:
		for _, t := range s.TargetsOf(from) {
			if t.Slot == sel.Slot && !t.Illegal {
				dst = append(dst, t.Ref)
			}
		}
	default:
		if ref := s.One(from, sel); ref != 0 {
			dst = append(dst, ref)
		}
	}
	return dst
}

// One is what a selector of a single object or player names, or zero.
func (s *State) One(from *Item, sel *program.Selector) play.Ref {
	switch sel.Kind {
	case card.Source:
		return from.Source
	case card.Controller:
		return from.Controller.Ref()
	case card.Host:
		return s.LastKnown(from.Source).AttachedTo
	case card.Targeted, card.SameTarget:
		return s.firstTarget(from, sel.Slot)
	case card.TargetController:
		if target := s.firstTarget(from, sel.Slot); target != 0 {
			return s.ControllerOf(target).Ref()
		}
	case card.EventObject:
		return from.Event.Object
	case card.EventPlayer:
		return from.Event.Player.Ref()
	case card.Created:
		return from.Created
	case card.Sacrificed:
		return from.Sacrificed
	}
	return 0
}

func (s *State) firstTarget(from *Item, slot uint8) play.Ref {
	for _, t := range s.TargetsOf(from) {
		if t.Slot == slot && !t.Illegal {
			return t.Ref
		}
	}
	return 0
}

// ControllerOf is who controls an object or last did. A player is their own.
func (s *State) ControllerOf(ref play.Ref) play.Seat {
	if ref.IsPlayer() {
		return ref.Seat()
	}
	return s.LastKnown(ref).Controller
}

// Names reports whether a selector names a given object or player.
func (s *State) Names(from *Item, sel *program.Selector, ref play.Ref) bool {
	if sel.Kind != card.Matching {
		return s.One(from, sel) == ref
	}
	o := s.Find(ref)
	return o != nil && o.Zone == sel.Filter.Zone && s.Admits(from, &sel.Filter, o)
}

// Amount works out a number. A negative one counts as zero (107.1b).
func (s *State) Amount(from *Item, a *program.Amount) int {
	switch a.Kind {
	case card.Fixed:
		return a.N
	case card.ChosenX:
		return int(from.X)
	case card.EventAmount:
		return int(from.Event.Amount)
	case card.Counted:
		return s.Count(from, &a.Of.Filter)
	}
	ref := s.One(from, &a.Of)
	switch {
	case ref == 0:
		return 0
	case a.Kind == card.DamageTaken:
		return s.Players[ref.Seat()].DamageTaken
	case a.Kind == card.Power:
		return int(max(s.LastKnown(ref).Now.Power, 0))
	case a.Kind == card.Toughness:
		return int(max(s.LastKnown(ref).Now.Toughness, 0))
	default:
		return int(s.LastKnown(ref).Counters)
	}
}

// Holds reports whether a condition is true now.
func (s *State) Holds(from *Item, c *program.Condition) bool {
	switch c.Kind {
	case card.Controls:
		return s.Count(from, &c.Filter) >= c.AtLeast
	case card.Matches:
		ref := s.One(from, &c.Subject)
		return ref != 0 && s.Admits(from, &c.Filter, s.LastKnown(ref))
	case card.OwnTurn:
		return s.Active == from.Controller
	case card.OthersTurn:
		return s.Opponents(from.Controller).Has(s.Active)
	case card.CastInOwnMainPhase:
		return from.CastInMain
	default:
		return true
	}
}
