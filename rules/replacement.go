package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// mayBeReplaced is a quick first test, which nearly every event fails.
func (g *Game) mayBeReplaced(e *state.Event) bool {
	s := &g.s
	if s.Replaced.Has(e.Kind) || e.Kind != ir.Moves {
		return s.Replaced.Has(e.Kind)
	}
	o := s.At(e.Object)
	return s.Def(o).OwnMoves || s.Own(o).Second != 0 || e.Face != 0
}

// replace applies replacement effects to an event, one at a time and each at most once, until none is left (616.1).
// It reports whether that is so, rather than that it has stopped for a question or for an effect to run.
func (g *Game) replace(at int, mayStop bool) bool {
	s := &g.s
	for {
		candidates := g.replacersFor(at)
		if len(candidates) == 0 {
			return true
		}
		if !mayStop {
			return false
		}
		if first := candidates[0]; slices.ContainsFunc(candidates, func(w state.Watcher) bool { return w.Ability != first.Ability }) {
			g.askAbout(play.ChooseReplacement, g.affectedPlayer(&s.Events[at]), s.Events[at].Object)
			return false
		}
		if g.applyReplacement(at, candidates[0]) {
			return false
		}
	}
}

// affectedPlayer is who chooses among an event's replacements.
func (g *Game) affectedPlayer(e *state.Event) play.Seat {
	seat := e.Player
	if e.Kind == ir.PutsCounters && !e.Is(state.WithEntry) {
		seat = g.s.ControllerOf(e.Object)
	}
	return g.s.Alive.From(max(seat, 0))
}

// replacersFor lists the effects that could be the next to apply to an event, in a buffer that the next call reuses.
func (g *Game) replacersFor(at int) []state.Watcher {
	s := &g.s
	e := &s.Events[at]
	g.replacers = g.replacers[:0]
	if e.Is(state.Cancelled) || e.Amount <= 0 && e.Kind != ir.Moves {
		return nil
	}
	o := g.subjectOf(at)
	if e.Kind == ir.Moves {
		own := state.Scope{Source: e.Object, Controller: e.Player}
		for _, a := range s.Def(o).Replacements {
			if a.IsAboutOwnMove() && (o.HasText() || a.OfSpell) {
				g.consider(state.Watcher{Scope: own, Ability: a.ID}, e, o)
			}
		}
	}
	if e.Kind == ir.Moves && e.To == card.Battlefield {
		for _, w := range s.Greetings() {
			g.consider(w, e, o)
		}
	}
	for _, w := range s.Replacers {
		if w.Kinds.Has(e.Kind) {
			g.consider(w, e, o)
		}
	}
	if len(g.replacers) > 0 && e.Cause == play.ByDestroying && s.Counters(e.Object, ir.Shield) > 0 {
		g.consider(state.Watcher{Scope: state.Scope{Source: e.Object, Controller: e.Player}, Ability: s.Catalog.ShieldCounter.ID}, e, o)
	}
	if precedes := func(w state.Watcher) bool { return s.Catalog.Abilities[w.Ability].Precedes }; slices.ContainsFunc(g.replacers, precedes) {
		g.replacers = slices.DeleteFunc(g.replacers, func(w state.Watcher) bool { return !precedes(w) })
	}
	untaps := slices.ContainsFunc(g.replacers, func(w state.Watcher) bool { return s.Catalog.Abilities[w.Ability].Untaps })
	commutes := func(a *program.Ability) bool { return a.Commutes && (!untaps || !a.Taps) }
	for _, first := range [...]func(*program.Ability) bool{copiesFirst, commutes} {
		if i := slices.IndexFunc(g.replacers, func(w state.Watcher) bool { return first(s.Catalog.Abilities[w.Ability]) }); i >= 0 {
			g.replacers = append(g.replacers[:0], g.replacers[i])
		}
	}
	return g.replacers
}

func copiesFirst(a *program.Ability) bool { return a.Copies }

// subjectOf is an event's object as replacement effects see it, or nil. What is entering is as it would be (614.12).
func (g *Game) subjectOf(at int) *state.Object {
	s := &g.s
	for s.Events[at].Is(state.WithEntry) {
		at-- // to the move that it follows
	}
	switch e := &s.Events[at]; {
	case e.Kind == ir.Moves && e.To == card.Battlefield:
		return g.preview(e)
	case e.Object.ID() < play.FirstID:
		return nil
	default:
		return s.LastKnown(e.Object)
	}
}

func (g *Game) consider(w state.Watcher, e *state.Event, o *state.Object) {
	s, a := &g.s, g.s.Catalog.Abilities[w.Ability]
	if g.hasApplied(w, e) || w.Serial == 0 && !s.Alive.Has(w.Controller) { // an effect outlasts its player (611.2a)
		return
	}
	from := state.Item{Scope: w.Scope, Event: s.CauseOf(e, o)}
	p := &a.On[0]
	switch {
	case a.AddsTokens && g.hasAddedTokens(w, e.Player):
	case a.Shields != nil && (w.On != e.Other || g.cannotPrevent(e)):
	case a.Regenerates && (e.Is(state.NoRegeneration) || o != nil && o.Obeys(ir.CannotRegenerate)):
	case s.Fits(&from, &p.Pattern, e, o) && (p.Nth == 0 || s.IsNth(&from, p, e, false)):
		g.replacers = append(g.replacers, w)
	}
}

// hasApplied reports whether an effect has had its chance at an event, or at one that the event stands in for (614.5).
func (g *Game) hasApplied(w state.Watcher, e *state.Event) bool {
	s := &g.s
	return slices.ContainsFunc(s.Applied, func(a state.Applied) bool {
		return a == appliedBy(w, a.Event) &&
			(a.Event == e.Serial || slices.ContainsFunc(s.Frames, func(f state.Frame) bool { return f.Replacing == a.Event }))
	})
}

// hasAddedTokens reports whether an effect has applied to any of the kinds of token that a player is about to create.
func (g *Game) hasAddedTokens(w state.Watcher, creator play.Seat) bool {
	return slices.ContainsFunc(g.batch(), func(e state.Event) bool {
		return e.Kind == ir.CreatesTokens && e.Player == creator && slices.Contains(g.s.Applied, appliedBy(w, e.Serial))
	})
}

func appliedBy(w state.Watcher, event int32) state.Applied {
	return state.Applied{Event: event, Source: w.Source, Granter: w.Granter, Serial: w.Serial, Ability: w.Ability}
}

// applyReplacement reports whether it has started a frame, as all but a plain shield do.
func (g *Game) applyReplacement(at int, w state.Watcher) bool {
	s, a := &g.s, g.s.Catalog.Abilities[w.Ability]
	e := &s.Events[at]
	s.Applied = append(s.Applied, appliedBy(w, e.Serial))
	if a.Wholesale {
		for _, other := range g.tokensFrom(at)[1:] {
			s.Applied = append(s.Applied, appliedBy(w, other.Serial))
		}
	}
	if a.Shields != nil {
		g.prevent(e, w.Serial, int(e.Amount))
		return false
	}
	item := state.Item{Scope: w.Scope, Ability: w.Ability, Event: s.CauseOf(e, g.subjectOf(at))}
	if w.Source == e.Object {
		item.X = int32(s.Tallied(w.Source, state.XMark, 0))
	} else if e.Kind == ir.Moves && !a.Commutes && !a.Untaps || e.Kind != ir.Moves && e.Kind != ir.Damages {
		g.tell(play.Event{Kind: play.Replaced, Seat: w.Controller, Object: w.Source})
	}
	frame := g.startFrame(item)
	frame.Replacing, frame.Serial = e.Serial, w.Serial
	if e.Kind == ir.Moves && e.To == card.Battlefield {
		s.Bind(&frame.Item.Scope, program.Followed, e.Object.Successor(), 0)
	}
	if e.Kind != ir.Damages {
		g.spend(w.Serial)
		return true
	}
	for i := range s.Effects { // "the next time" is all of the damage that is dealt at once
		if effect := &s.Effects[i]; effect.Once && effect.Timestamp == w.Serial {
			effect.Spent = true
		}
	}
	return true
}

// spend ends an effect that was good for one use.
func (g *Game) spend(serial int32) {
	if serial != 0 {
		g.endEffects(func(e *state.Effect) bool { return e.Once && e.Timestamp == serial })
	}
}

// replaced is the index of the event that the running frame applies to.
func (g *Game) replaced() int {
	serial := g.s.Frame().Replacing
	return slices.IndexFunc(g.s.Events, func(e state.Event) bool { return e.Serial == serial })
}

// alterEvent runs an instruction that changes the event being replaced.
func (g *Game) alterEvent(in *program.Instruction) {
	s := &g.s
	frame, at := s.Frame(), g.replaced()
	if at < 0 {
		return
	}
	e, from := &s.Events[at], &frame.Item
	switch do := in.Do.(type) { //nolint:gochecksumtype // runEffect sends only these
	case ir.Cancel:
		e.Flags |= state.Cancelled
	case ir.Resize:
		if e.Kind != ir.Moves {
			e.Amount = int32(min(s.Amount(from, do.To), maxNumber))
		}
	case ir.Prevent:
		if !g.cannotPrevent(e) {
			n := s.Amount(from, do.N)
			prevented := g.prevent(e, frame.Serial, n)
			if in.Into != 0 && do.N == ir.Amount(ir.Many) && s.Ability(from).Pools {
				prevented += g.preventAlongWith(at, n)
			}
			g.result(in.Into, e.Other, prevented)
		}
	case ir.Deflect:
		if to := s.Follow(from, s.One(from, do.To)); g.canBeDamaged(to) { // 614.9
			e.Other, e.Player = to, s.ControllerOf(to)
			e.Flags |= state.Deflected
		}
	case ir.Divert:
		if e.To == card.Battlefield {
			g.forgetCopying(at)
			e.Flags &^= state.EntersFaceDown | state.EntersBlocking
			if e.Cause == play.ByCreating {
				e.Flags |= state.Cancelled // it would cease to exist there (704.5d)
			}
		}
		e.To, e.Place, e.Key = do.To, do.Place, uint16(do.Counter)
		s.Bind(&from.Scope, program.Followed, s.At(e.Object).After(e.To), 0)
	case ir.Arrive:
		g.arrange(e, from, &do.Arrival)
		for _, set := range do.Arrival.Counters {
			counters := entryCounters(&s.Events[at], set.Kind, s.Amount(from, set.N))
			if by := s.PlayersOf(from, do.By); by != 0 {
				counters.Player, counters.Cause = by.From(0), play.ByEffect
			}
			g.addEntryCounters(at, counters)
		}
	case ir.ArriveAsCopy:
		g.arriveAsCopy(at, in, &do)
	default:
	}
}
