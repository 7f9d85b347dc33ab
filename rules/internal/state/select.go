package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Select appends what a selector names. Illegal targets are left out, but objects that have gone are not, since an
// effect may want what was last known of them.
func (s *State) Select(dst []play.Ref, from *Item, sel ir.Selector) []play.Ref {
	mark := s.push(from, sel)
	dst = append(dst, s.arena[mark:]...)
	s.arena = s.arena[:mark]
	return dst
}

// One is the first thing that a selector names, or zero.
func (s *State) One(from *Item, sel ir.Selector) (ref play.Ref) {
	mark := s.push(from, sel)
	if len(s.arena) > mark {
		ref = s.arena[mark]
	}
	s.arena = s.arena[:mark]
	return ref
}

// PlayersOf are those whom a selector names, and who are still in the game.
func (s *State) PlayersOf(from *Item, sel ir.Selector) (seats play.Seats) {
	mark := s.push(from, sel)
	for _, ref := range s.arena[mark:] {
		seats |= ref.Seat().Set()
	}
	s.arena = s.arena[:mark]
	return seats & s.Alive
}

// Names reports whether a selector names an object or a player.
func (s *State) Names(from *Item, sel ir.Selector, ref play.Ref) bool {
	if role, isRole := sel.(ir.Role); isRole {
		switch role { //nolint:exhaustive // these are only the quick ones
		case ir.Host:
			if host := s.Read(from, from.Source).AttachedTo; host.ID() != ref.ID() || host == ref {
				return host == ref && ref != 0
			}
		case ir.You:
			return ref == from.Controller.Ref()
		case ir.EachOpponent:
			return ref.IsPlayer() && !s.Side(from.Controller).Has(ref.Seat())
		case ir.This:
			return ref == from.Source || ref.ID() == from.Source.ID() && ref == s.Follow(from, from.Source)
		}
	}
	return s.some(from, sel, func(named play.Ref) bool {
		return named == ref || named.ID() == ref.ID() && s.Follow(from, named) == s.Follow(from, ref)
	})
}

func (s *State) some(from *Item, sel ir.Selector, test func(play.Ref) bool) (found bool) {
	mark := s.push(from, sel)
	for i, end := mark, len(s.arena); i < end && !found; i++ {
		found = test(s.arena[i])
	}
	s.arena = s.arena[:mark]
	return found
}

func (s *State) each(from *Item, sel ir.Selector, visit func(play.Ref)) {
	s.some(from, sel, func(ref play.Ref) bool {
		visit(ref)
		return false
	})
}

// Overlook has selectors pass over an object when they name all of some kind, until it is called with none.
func (s *State) Overlook(ref play.Ref) { s.overlooked = ref }

// SeeAs has an object read as it is given, and not as it is, until it is called with nil.
func (s *State) SeeAs(o *Object) { s.lens = o }

// push puts what a selector names on top of the arena, and returns where that starts.
func (s *State) push(from *Item, sel ir.Selector) (mark int) {
	mark = len(s.arena)
	switch sel := sel.(type) {
	case nil, ir.Chosen: // which has been compiled away
	case ir.Role:
		s.pushRole(from, sel)
	case ir.Target:
		s.arena = s.AppendBound(s.arena, &from.Scope, program.FirstTarget+ir.Var(from.Base)+ir.Var(sel))
	case ir.Earlier:
		s.arena = s.AppendBound(s.arena, &from.Scope, program.FirstEarlier+ir.Var(sel))
	case ir.Var:
		s.arena = s.AppendBound(s.arena, &from.Scope, sel)
	case ir.All:
		s.pushAll(from, sel)
		if s.entering|s.overlooked != 0 {
			isAbsent := func(ref play.Ref) bool { return ref == s.entering || ref == s.overlooked }
			s.arena = s.arena[:mark+len(slices.DeleteFunc(s.arena[mark:], isAbsent))]
		}
	case ir.Among:
		s.push(from, sel.Of)
		s.rewrite(mark, func(ref play.Ref) play.Ref {
			if s.Admits(from, sel.Where, ref) {
				return ref
			}
			return 0
		})
		if n := len(s.arena); sel.Last && n > mark {
			s.arena = append(s.arena[:mark], s.arena[n-1])
		}
	case ir.Union:
		for _, part := range sel {
			s.push(from, part)
		}
		s.dropRepeats(mark)
	case ir.ControllerOf:
		s.push(from, sel.Of)
		s.rewrite(mark, func(ref play.Ref) play.Ref { return s.controllerFor(from, ref).Ref() })
		s.dropRepeats(mark)
	case ir.OwnerOf:
		s.push(from, sel.Of)
		s.rewrite(mark, func(ref play.Ref) play.Ref {
			if o := s.Read(from, ref); o != nil {
				return o.Owner.Ref()
			}
			return ref
		})
		s.dropRepeats(mark)
	case ir.Top:
		for left := s.PlayersOf(from, sel.Whose); left != 0; {
			seat := left.From(s.Active)
			left &^= seat.Set()
			s.pushTop(from, sel, seat)
		}
	}
	return mark
}

// rewrite replaces each Ref above a mark, and drops those that become zero.
func (s *State) rewrite(mark int, with func(play.Ref) play.Ref) {
	kept := mark
	for i, end := mark, len(s.arena); i < end; i++ {
		if ref := with(s.arena[i]); ref != 0 {
			s.arena[kept] = ref
			kept++
		}
	}
	s.arena = s.arena[:kept]
}

func (s *State) dropRepeats(mark int) {
	kept := mark
	for _, ref := range s.arena[mark:] {
		if !slices.Contains(s.arena[mark:kept], ref) {
			s.arena[kept] = ref
			kept++
		}
	}
	s.arena = s.arena[:kept]
}

func (s *State) pushOne(ref play.Ref) {
	if ref != 0 {
		s.arena = append(s.arena, ref)
	}
}

func (s *State) pushPlayers(seats play.Seats, first play.Seat) {
	for seats != 0 {
		seat := seats.From(first)
		s.arena, seats = append(s.arena, seat.Ref()), seats&^seat.Set()
	}
}

func (s *State) pushRole(from *Item, role ir.Role) {
	switch role {
	case ir.This:
		s.pushOne(from.Source)
	case ir.You:
		s.pushOne(from.Controller.Ref())
	case ir.Host:
		s.pushOne(s.Read(from, from.Source).AttachedTo)
	case ir.EachPlayer:
		s.pushPlayers(s.Alive, s.Active)
	case ir.PlayersFromYou:
		s.pushPlayers(s.Alive, from.Controller)
	case ir.EachOpponent:
		s.pushPlayers(s.Opponents(from.Controller), s.Active)
	case ir.ActivePlayer:
		s.pushOne(s.activePlayer(from).Ref())
	case ir.DefendingPlayer:
		s.pushOne(s.defendingPlayer(from).Ref())
	case ir.Monarch:
		s.pushOne(s.Monarch().Ref())
	case ir.EventObject:
		mark := len(s.arena)
		s.arena = s.AppendBound(s.arena, &from.Scope, program.Gathered)
		if len(s.arena) == mark {
			s.pushOne(from.Event.Object)
		}
	case ir.EventOther:
		s.pushOne(from.Event.Other)
	case ir.EventPlayer:
		s.pushOne(from.Event.Player.Ref())
	case ir.EventController:
		s.pushOne(from.Event.Controller.Ref())
	case ir.Candidate:
		s.pushOne(from.Candidate)
	case ir.Affected:
		s.pushOne(from.Affected)
	case ir.Linked:
		for _, m := range s.Marks {
			if m.On == from.Source && m.Kind == LinkMark && s.Find(play.Ref(m.A)) != nil {
				s.pushOne(play.Ref(m.A))
			}
		}
	case ir.ChosenPlayer:
		s.pushOne(play.Ref(s.Chosen(from.Source, ir.APlayer)))
	case ir.Partner:
		s.pushOne(s.PairedWith(from.Source))
	case ir.Commanders:
		for i := range s.Commanders {
			if c := &s.Commanders[i]; c.Owner == from.Controller {
				s.pushOne(s.Objects[c.ID].Ref)
			}
		}
	case ir.Granter:
		s.pushOne(from.Granter)
	case ir.ChosenObject:
		s.pushOne(play.Ref(s.Chosen(from.Source, ir.AnObject)))
	case ir.Convokers:
		for _, m := range s.Marks {
			if m.On == from.Source && m.Kind == ConvokeMark {
				s.pushOne(play.Ref(m.A))
			}
		}
	case ir.Sources:
		s.pushSources()
	}
}

func (s *State) pushSources() {
	s.arena = append(s.arena, s.Battlefield...)
	for i := range s.Stack {
		item := &s.Stack[i]
		objectLeft := item.Event.Object.ID() >= play.FirstID && s.Find(item.Event.Object) == nil
		if !item.Ref.IsAbility() || s.Permanent(item.Source) == nil || objectLeft {
			s.pushOne(item.Ref)
		}
	}
}

// activePlayer is, of a team, the one whose attacker an ability is about, or else its controller (805.9, 805.10c).
func (s *State) activePlayer(from *Item) play.Seat {
	switch {
	case from.Event.Object != 0 && s.IsActive(from.Event.Controller):
		return from.Event.Controller
	case s.IsActive(from.Controller):
		return from.Controller
	}
	return s.Active
}

// defendingPlayer is whom the attacker that an ability is about is attacking (508.5, 802.2a). With no such
// attacker, it is the only opponent of the attacking player if there is only one.
func (s *State) defendingPlayer(from *Item) play.Seat {
	source, first := s.LastKnown(from.Source), from.Source
	if a := s.Ability(from); a != nil && len(a.On) > 0 && a.On[0].Group == ir.EachEvent {
		first = from.Event.Object // each attacker has its own (508.5a)
	}
	for _, ref := range [...]play.Ref{first, from.Source, source.AttachedTo, from.Event.Object, from.Affected, from.Candidate} {
		if o := s.Read(from, ref); o != nil && o.hasDefender() {
			return o.Defender
		}
	}
	if others := s.Opponents(s.Active); others.Len() == 1 && s.Step.IsCombat() {
		return others.From(0)
	}
	return play.NoSeat
}

func (s *State) pushAll(from *Item, all ir.All) {
	if all.Zones == 0 || all.Zones.Has(card.Battlefield) {
		s.appendAdmitted(&s.arena, from, all.Where, s.Battlefield)
	}
	if all.Zones&^ir.In(card.Battlefield) == 0 {
		return
	}
	for seat := range s.Alive.All {
		for _, zone := range [...]card.Zone{card.Hand, card.Graveyard, card.Exiled, card.Library} {
			if all.Zones.Has(zone) {
				s.appendAdmitted(&s.arena, from, all.Where, *s.List(seat, zone))
			}
		}
	}
	if all.Zones.Has(card.Command) {
		s.appendAdmitted(&s.arena, from, all.Where, s.Command)
	}
	for i := range s.Stack {
		if ref := s.Stack[i].Ref; all.Zones.Has(card.Stack) && !ref.IsAbility() && s.Admits(from, all.Where, ref) {
			s.pushOne(ref)
		}
	}
}

func (s *State) pushTop(from *Item, top ir.Top, seat play.Seat) {
	wanted := 1
	if top.N != nil {
		wanted = s.AmountFor(from, top.N, seat.Ref())
	}
	library := s.Zones[seat].Library
	for i := len(library) - 1; i >= 0 && wanted > 0; i-- {
		next := library[i]
		if top.Bottom {
			next = library[len(library)-1-i]
		}
		if s.Admits(from, top.Until, next) {
			wanted--
		}
		s.arena = append(s.arena, next)
	}
}

// Follow is the object that an ability means by a Ref: the same one, unless the ability has seen it move (400.7).
func (s *State) Follow(from *Item, ref play.Ref) play.Ref {
	if ref.IsAbility() || ref.ID() < play.FirstID {
		return ref
	}
	now := s.At(ref).Ref
	switch {
	case now == ref:
	case s.IsBound(&from.Scope, program.Followed, now):
		return now
	case !from.Event.Left || now != ref.Successor():
	case ref == from.Event.Object || s.IsBound(&from.Scope, program.Gathered, ref):
		return now
	case ref == from.Source && s.LastKnown(ref).IsAura() && s.LastKnown(ref).AttachedTo == from.Event.Object: // 400.7f
		return now
	}
	return ref
}

// Read is an object as an ability's amounts and predicates see it, or nil for a player or for nothing.
// An ability on the stack reads as its source.
func (s *State) Read(from *Item, ref play.Ref) *Object {
	switch {
	case ref.IsAbility():
		if item := s.Stacked(ref); item != nil {
			return s.LastKnown(item.Source)
		}
		return nil
	case ref.ID() < play.FirstID:
		return nil
	case s.lens != nil && s.lens.Ref == ref:
		return s.lens
	}
	o := s.At(ref)
	if o.Ref == ref && o.Zone != card.Gone || o.Zone == card.Battlefield && s.Follow(from, ref) == o.Ref {
		return o
	}
	return s.LastKnown(ref)
}

func (s *State) controllerFor(from *Item, ref play.Ref) play.Seat {
	if o := s.Read(from, ref); o != nil && !ref.IsAbility() {
		return o.Controller
	}
	return s.ControllerOf(ref)
}

// ControllerOf is who controls an object or an ability, or last did. A player is their own.
func (s *State) ControllerOf(ref play.Ref) play.Seat {
	switch {
	case ref.IsAbility():
		if item := s.Stacked(ref); item != nil {
			return item.Controller
		}
		for i := range s.Removed {
			if s.Removed[i].Ref == ref {
				return s.Removed[i].Controller
			}
		}
		return play.NoSeat
	case ref.ID() < play.FirstID:
		return ref.Seat()
	default:
		return s.LastKnown(ref).Controller
	}
}
