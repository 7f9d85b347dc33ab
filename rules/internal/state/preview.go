package state

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file answers for what is not yet so: a permanent about to enter, or a spell or ability about to be played.

// Preview is a permanent that is about to enter, as it would be on the battlefield (614.12). It is good until the
// next call. Unless it is to be thorough it leaves out continuous effects, its own too, which takes far less work.
func (s *State) Preview(e *Event, thorough bool, with ...Effect) *Object {
	o := s.At(e.Object)
	was, dirty, checked := *o, s.Dirty, s.Checked
	o.Zone, o.Timestamp = card.Battlefield, s.Clock+1
	if o.Is(Copy) {
		o.Flags |= Token // 608.3f
	}
	o.Flags &= Token | Bestowed
	o.Card = s.Own(o).Whole
	s.Reprint(o)
	s.Enter(o, e)
	s.greetings = s.greetings[:0]
	if thorough {
		o.Alter()
		s.Battlefield, s.Effects = append(s.Battlefield, o.Ref), append(s.Effects, with...)
		s.entering = o.Ref
		s.applyLayers()
		s.entering = 0
		for _, w := range s.Replacers {
			if w.Source == o.Ref && w.Granter != 0 && w.Self {
				s.greetings = append(s.greetings, w)
			}
		}
	}
	s.preview, *o = *o, was
	s.Dirty, s.Checked = dirty, checked
	if thorough {
		s.Battlefield, s.Effects = s.Battlefield[:len(s.Battlefield)-1], s.Effects[:len(s.Effects)-len(with)]
		s.applyLayers()
	}
	return &s.preview
}

// Greetings are the replacements of its own move that the latest Preview was granted.
func (s *State) Greetings() []Watcher { return s.greetings }

// Restyle gives a card that is about to be cast, and has just been reprinted, the types and colours that static
// abilities would give it as a seat's spell. The layers know only the face that is up, and who owns it.
func (s *State) Restyle(spell *Object, caster play.Seat) {
	controller := spell.Controller
	spell.Controller = caster
	for _, ref := range s.Battlefield {
		source := s.At(ref)
		for _, a := range s.Def(source).Statics {
			from := Item{Scope: Scope{Source: ref, Controller: source.Controller}}
			all, _ := a.Affects.(ir.All)
			if !all.Zones.Has(card.Stack) || !source.HasText() || !s.Holds(&from, a.If) || !s.Test(&from, all.Where, spell.Ref, spell) {
				continue
			}
			fixed := s.Fix(&from, a.Change, program.TypeLayer|program.ColorLayer)
			s.modify(&application{change: a.Change}, spell, program.TypeLayer, &fixed)
			s.modify(&application{change: a.Change}, spell, program.ColorLayer, &fixed)
		}
	}
	spell.Controller = controller
}

// HoldsIfAimed reports whether a condition would hold of a spell that is not yet cast, if it had one target.
func (s *State) HoldsIfAimed(spell *Item, c ir.Condition, target play.Ref) bool {
	from, mark := *spell, len(s.Bindings)
	from.Count = 0
	s.Bind(&from.Scope, program.FirstTarget, target, 0)
	s.aimed, s.aims = from.Scope, &s.aimed
	holds := s.Holds(&from, c)
	s.Bindings, s.aims = s.Bindings[:mark], nil
	return holds
}

// AmountIfAimed is what an amount would be for an ability that is not yet activated, if it had a target in a slot.
func (s *State) AmountIfAimed(ability *Item, a ir.Amount, slot int, target play.Ref) int {
	from, mark := *ability, len(s.Bindings)
	from.Count, from.Base = 0, 0
	s.Bind(&from.Scope, program.FirstTarget+ir.Var(slot), target, 0)
	n := s.Amount(&from, a)
	s.Bindings = s.Bindings[:mark]
	return n
}
