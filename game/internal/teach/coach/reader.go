package coach

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// reader follows a turn's events, so that each can be understood by what came before it.
type reader struct {
	names []string
	view  *play.View       // nil when the events are long past
	stack []play.StackItem // as it was just after the events that are being explained

	step   play.Step
	cause  play.Event // the Resolved, SpellCast or Activated whose effects or costs are being told; its Card is nil if none
	wounds []play.Event
	acted  bool // a card has been played in this turn, or a creature has attacked
}

// readerAt has read all that bears on the nth event.
func readerAt(history []play.Event, n int, names []string) *reader {
	r, start := &reader{names: names}, n
	for start > 0 && history[start-1].Kind != play.TurnBegan {
		start--
	}
	if start > 0 {
		r.step = play.Untap
	}
	for _, e := range history[start:n] {
		r.read(e)
	}
	return r
}

func (r *reader) read(e play.Event) {
	r.acted = e.Kind != play.TurnBegan && (r.acted || e.Cause == play.ByPlaying || e.Kind == play.Attacked)
	switch e.Kind { //nolint:exhaustive // only these are remembered
	case play.Resolved, play.SpellCast, play.Activated:
		r.cause = e
	case play.StepBegan:
		r.step, r.cause = e.Step, play.Event{}
	case play.TurnBegan:
		r.cause, r.wounds = play.Event{}, nil
	case play.Damaged:
		r.wounds = append(r.wounds, e)
	}
}

// woundsOf lists the damage that a card has been dealt in this turn.
func (r *reader) woundsOf(ref play.Ref) []play.Event {
	return slices.DeleteFunc(slices.Clone(r.wounds), func(e play.Event) bool { return e.Other.Successor() != ref })
}

func (r *reader) inCombatDamage() bool {
	return r.cause.Card == nil && (r.step == play.FirstStrikeDamage || r.step == play.CombatDamage)
}

func (r *reader) permanent(ref play.Ref) (play.Object, bool) {
	if r.view != nil {
		if i := slices.IndexFunc(r.view.Battlefield, func(o play.Object) bool { return o.Ref == ref }); i >= 0 {
			return r.view.Battlefield[i], true
		}
	}
	return play.Object{}, false
}

// abilityOf is the ability that an event put on the stack, or nil.
func (r *reader) abilityOf(e play.Event) *card.Ability {
	i := slices.IndexFunc(r.stack, func(item play.StackItem) bool { return item.Ref == e.Other })
	if i < 0 || e.Kind != play.Triggered && e.Kind != play.Activated {
		return nil
	}
	return r.stack[i].Ability
}

func (r *reader) player(seat play.Seat) string {
	if seat == play.NoSeat {
		return "nobody"
	}
	return r.names[seat]
}

// when is the topic if a condition holds, and otherwise none.
func when(holds bool, t topic) []topic {
	if !holds {
		return nil
	}
	return []topic{t}
}

func makesManaBySacrifice(c *card.Card) bool {
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool { return a.IsMana() && a.Cost.SacrificesThis })
}
