package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// beginBatch separates what happens from now on from what has happened, for "one or more" (603.2c).
func (g *Game) beginBatch() {
	if s := &g.s; len(s.Waiting) > 0 {
		s.Batch++
	} else {
		s.Batch = 0
	}
}

// isNoticed reports whether any ability waits for a kind of event, or asks after it later.
func (g *Game) isNoticed(kind ir.EventKind) bool {
	g.s.Settle()
	return (g.s.Watched | g.s.Catalog.History).Has(kind)
}

// raise records an event that has happened, and triggers every ability that was waiting for it (603.2).
func (g *Game) raise(e *state.Event) {
	if !g.isNoticed(e.Kind) {
		return
	}
	var o *state.Object
	if e.Object.ID() >= play.FirstID {
		o = g.s.LastKnown(e.Object)
	}
	g.s.Record(e, o)
	g.match(e, o, false)
}

// raiseMove is raise for a zone change, which some abilities see from just before it and the rest from just after.
func (g *Game) raiseMove(e *state.Event, before bool) {
	s := &g.s
	s.Settle()
	if !s.MovesTo.Has(e.To) && !s.Catalog.History.Has(ir.Moves) {
		return
	}
	if s.StateTriggers && e.To == card.Battlefield && !before {
		g.markAtOnce()
	}
	o := s.At(e.Object)
	if before == (e.From == card.Battlefield) {
		s.Record(e, o)
	}
	if e.To != card.Battlefield || !s.AnyPlayer(ir.NoEntryTriggers) || s.Imposes(0, ir.NoEntryTriggers, o.Ref, o) == nil {
		g.match(e, o, before)
	}
}

func (g *Game) match(e *state.Event, o *state.Object, before bool) {
	s := &g.s
	g.spent = g.spent[:0]
	for i := range s.Watchers {
		w := &s.Watchers[i]
		if !w.Kinds.Has(e.Kind) || w.Self && e.Object.ID() != w.Source.ID() {
			continue
		}
		a := s.Catalog.Abilities[w.Ability]
		for j := range a.On {
			p := &a.On[j]
			if p.Kind != e.Kind || p.LooksBack != before || p.Self && e.Object.ID() != w.Source.ID() ||
				e.Kind == ir.Moves && p.To != 0 && !p.To.Has(e.To) {
				continue
			}
			if g.ignoresEntry(w, e) || g.setOff(w, a, p, e, o) {
				break
			}
		}
	}
	for _, serial := range g.spent {
		g.spend(serial)
	}
}

// setOff triggers an ability if an event fits one of its patterns, and reports whether it fits.
func (g *Game) setOff(w *state.Watcher, a *program.Ability, p *program.Pattern, e *state.Event, o *state.Object) bool {
	s := &g.s
	item := state.Item{Scope: w.Scope, Ability: w.Ability, Batch: s.Batch, Event: s.CauseOf(e, o)}
	item.Event.Left = p.LooksBack
	if !s.Alive.Has(w.Controller) || a.Mana != nil || !s.Fits(&item, &p.Pattern, e, o) || p.Nth != 0 && !s.IsNth(&item, p, e, true) {
		return false
	}
	switch {
	case e.Kind == ir.Draws && !a.ReadsObject:
		item.Event.Object = 0 // which is hidden, and would make like triggers differ
	case e.Kind == ir.BeginsStep && a.ReadsObject:
		item.Event.Object = s.LastKnown(w.Source).AttachedTo
	case e.Kind == ir.Casts:
		item.Event.Before = int16(e.X)
	case e.Kind == ir.Performs || e.Kind == ir.Activates:
		item.X = cmp.Or(e.X, item.X)
	}
	if e.Object == w.Source && item.X == 0 && len(s.Marks) > 0 {
		item.X = int32(s.Tallied(w.Source, state.XMark, 0))
	}
	group := p.Group
	if e.Kind == ir.BeginsStep && s.Team != 0 && !a.ReadsEvent {
		group = ir.Once // 805.4d
	}
	if group != ir.EachEvent && group != ir.EachUnit && g.joinGroup(&item, group) ||
		!s.Holds(&item, a.If) || g.isUsedUp(&item) { // 603.4
		return true
	}
	times := 1 + g.echoesOf(w)
	if s.Echoes && e.Kind == ir.Moves && e.To == card.Battlefield && a.Limit == ir.Unlimited && w.Serial == 0 {
		s.EachImposed(w.Source, ir.ExtraTriggers, o.Ref, o, func(*ir.Impose, int) { times++ })
	}
	if s.Echoes && a.Limit == ir.Unlimited && w.Serial == 0 && !a.AtOnce {
		times += g.echoesOfDamage(w, e)
	}
	if group == ir.EachUnit && a.Limit == ir.Unlimited {
		times *= min(int(e.Amount), mostRepeats)
	}
	if s.Echoes && (e.Kind == ir.Casts || e.Kind == ir.Copies) && a.Limit == ir.Unlimited && w.Serial == 0 && !a.AtOnce {
		s.EachImposed(w.Source, ir.ExtraOnCasting, o.Ref, o, func(*ir.Impose, int) { times++ })
	}
	g.noteUse(&item)
	for range times {
		g.trigger(item)
	}
	if w.Serial != 0 {
		g.spent = append(g.spent, w.Serial)
	}
	return true
}

// triggerOnSpending sets off what some mana says happens when it pays for a spell, once for each of it (106.6).
func (g *Game) triggerOnSpending(mark *state.Earmark, spell *state.Object, n int) {
	adding := g.s.Catalog.Abilities[mark.Ability]
	if adding == nil || adding.WhenSpent == nil {
		return
	}
	a, cast := adding.WhenSpent, state.Event{Kind: ir.Casts, Object: spell.Ref, Player: mark.Seat, Amount: 1}
	for range n {
		g.setOff(&state.Watcher{Scope: state.Scope{Source: mark.Source, Controller: mark.Seat}, Ability: a.ID}, a, &a.On[0], &cast, spell)
	}
}

// joinGroup adds an event to the triggers that others of its batch have set off, and reports whether there are any.
func (g *Game) joinGroup(item *state.Item, group ir.Group) (joined bool) {
	s, e := &g.s, &item.Event
	for i := range s.Waiting {
		other := &s.Waiting[i]
		first := &other.Event
		if other.Batch != item.Batch || other.Source != item.Source || other.Ability != item.Ability || other.Granter != item.Granter ||
			group == ir.OncePerObject && first.Object != e.Object || group == ir.OncePerOther && first.Other != e.Other ||
			group == ir.OncePerPlayer && first.Player != e.Player ||
			group == ir.OncePerController && first.Controller != e.Controller {
			continue
		}
		joined, first.Amount = true, first.Amount+e.Amount
		if first.Object == e.Object || !s.Ability(item).ReadsEvent || s.IsBound(&other.Scope, program.Gathered, e.Object) {
			continue
		}
		if !s.IsBound(&other.Scope, program.Gathered, first.Object) {
			s.Detach(&other.Scope)
			s.Bind(&other.Scope, program.Gathered, first.Object, 0)
		}
		s.Bind(&other.Scope, program.Gathered, e.Object, 0)
	}
	return joined
}

// trigger has a triggered ability wait for the stack.
func (g *Game) trigger(item state.Item) {
	item.Ref, item.Depth = g.newAbilityRef(), g.s.Loop.Depth+1
	g.s.Waiting = append(g.s.Waiting, item)
}

// triggerOnStates sets off the abilities that wait for a state, unless they have triggered already (603.8).
// It looks at those that use the stack or else at those that act at once, and reports whether it set any off.
func (g *Game) triggerOnStates(atOnce bool) bool {
	s := &g.s
	waiting := len(s.Waiting)
	for _, w := range s.Watchers {
		item := state.Item{Scope: w.Scope, Ability: w.Ability}
		if s.Ability(&item).AtOnce != atOnce {
			continue
		}
		same := func(other state.Item) bool {
			return other.Source == w.Source && s.Ability(&other) != nil && s.Ability(&other).Whole == w.Ability
		}
		if a := s.Ability(&item); w.Kinds == 0 && a.If != nil && s.Holds(&item, a.If) && !g.isUsedUp(&item) &&
			!slices.ContainsFunc(s.Stack, same) && !slices.ContainsFunc(s.Waiting, same) {
			g.noteUse(&item)
			for range 1 + g.echoesOf(&w) {
				g.trigger(item)
			}
		}
	}
	return len(s.Waiting) > waiting
}

// markAtOnce does what static abilities such as ascend do as soon as a permanent has entered, which is before
// anything triggers on that (702.131d).
func (g *Game) markAtOnce() {
	s := &g.s
	for _, w := range s.Watchers {
		a, item := s.Catalog.Abilities[w.Ability], state.Item{Scope: w.Scope, Ability: w.Ability}
		if !a.AtOnce || a.Kinds != 0 || len(a.Code) != 1 {
			continue
		}
		if mark, marks := a.Code[0].Do.(ir.Mark); marks && !mark.Clear && s.Holds(&item, a.If) {
			s.AddTag(s.One(&item, mark.What), mark.Tag, 1)
			s.Touch()
		}
	}
	s.Settle()
}

// runAtOnce starts the first waiting ability that does not use the stack, and reports whether there is one.
func (g *Game) runAtOnce() bool {
	s := &g.s
	i := slices.IndexFunc(s.Waiting, func(item state.Item) bool { return s.Ability(&item).AtOnce })
	if i < 0 {
		return false
	}
	item := s.Waiting[i]
	s.Waiting = slices.Delete(s.Waiting, i, i+1)
	s.Settle()
	if s.Holds(&item, s.Ability(&item).If) {
		item.Ref = 0
		g.startFrame(item)
	}
	return true
}

// runAtOnceFor has the abilities that act as something happens to an object do so before anything else does, such as
// the next draw. They name it as the event's object.
func (g *Game) runAtOnceFor(kind ir.EventKind, object play.Ref) {
	s := &g.s
	s.Waiting = slices.DeleteFunc(s.Waiting, func(item state.Item) bool {
		if a := s.Ability(&item); !a.AtOnce || !a.Kinds.Has(kind) {
			return false
		}
		s.Detach(&item.Scope)
		s.Bind(&item.Scope, program.Gathered, object, 0)
		g.proposeRun(&item, 0)
		return true
	})
}

func (g *Game) newAbilityRef() play.Ref {
	g.s.AbilitiesUsed++
	return play.AbilityRef(g.s.AbilitiesUsed)
}

// echoesOf is how many more times an ability triggers, by rules for all of its permanent's (603.2d).
func (g *Game) echoesOf(w *state.Watcher) (n int) {
	s, a := &g.s, g.s.Catalog.Abilities[w.Ability]
	if !s.AnyPlayer(ir.Echoes) || w.Serial != 0 || a.Limit != ir.Unlimited || a.AtOnce || s.Permanent(w.Source) == nil {
		return 0
	}
	for seat := range s.Alive.All {
		s.EachImposed(seat.Ref(), ir.Echoes, w.Source, s.At(w.Source), func(*ir.Impose, int) { n++ })
	}
	return n
}

// echoesOfDamage is how many more times an ability triggers for the damage that set it off.
func (g *Game) echoesOfDamage(w *state.Watcher, e *state.Event) (n int) {
	hurt := e.Object
	if e.Kind == ir.Damages {
		hurt = e.Other
	}
	if o := g.s.Permanent(hurt); o != nil && (e.Kind == ir.Damages || e.Kind == ir.IsDamaged) {
		g.s.EachImposed(w.Source, ir.ExtraOnDamage, hurt, o, func(*ir.Impose, int) { n++ })
	}
	return n
}

// ignoresEntry reports whether an event is a permanent's entering that a rule keeps another permanent from noticing.
func (g *Game) ignoresEntry(w *state.Watcher, e *state.Event) bool {
	return g.s.AnyPlayer(ir.IgnoresEntries) && e.Kind == ir.Moves && e.To == card.Battlefield && w.Serial == 0 &&
		g.s.Binds(w.Controller, ir.IgnoresEntries) && g.s.At(w.Source).Zone == card.Battlefield
}

// triggerReflex sets off a "when you do" (603.12). One that follows something done without the stack, such as exerting,
// is its permanent's own triggered ability, which a rule can have trigger again.
func (g *Game) triggerReflex(a *program.Ability) {
	s, times := &g.s, 1
	from := &s.Frame().Item
	if s.Ability(from).AtOnce {
		times += g.echoesOf(&state.Watcher{Scope: from.Scope, Ability: a.ID})
	}
	for range times {
		g.trigger(state.Item{Scope: s.Capture(from), Ability: a.ID, Event: from.Event, Batch: -1})
	}
}

// hasTriggered reports whether one of an object's triggered abilities has yet to leave the stack.
func (g *Game) hasTriggered(source play.Ref, wanted func(*program.Ability) bool) bool {
	s := &g.s
	fromIt := func(item state.Item) bool {
		return item.Source == source && item.Ref.IsAbility() && wanted(s.Ability(&item))
	}
	return slices.ContainsFunc(s.Stack, fromIt) || slices.ContainsFunc(s.Waiting, fromIt)
}

func anyAbility(*program.Ability) bool { return true }
