package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Whatever changes the game and could be replaced or could trigger something is an event. It is proposed into a
// batch of things that happen at once; replacement effects have their turn at it (616), and may ask questions or
// run effects of their own; and then the batch is committed, told, recorded and matched against triggers.

// propose adds an event to the open batch.
func (g *Game) propose(e state.Event) {
	s := &g.s
	s.Proposed++
	e.Serial = s.Proposed
	s.Events = append(s.Events, e)
}

// seal closes the open batch, which lets it happen.
func (g *Game) seal() {
	if pending := g.s.Pending(); len(pending) > 0 {
		pending[len(pending)-1].Flags |= state.EndsBatch
	}
}

// hasBatch reports whether events are ready to be dealt with.
func (g *Game) hasBatch() bool {
	if len(g.s.Events) == 0 {
		return false
	}
	pending := g.s.Pending()
	return len(pending) > 0 && pending[len(pending)-1].Is(state.EndsBatch)
}

// batch lists the events that happen next.
func (g *Game) batch() []state.Event {
	pending := g.s.Pending()
	for i := range pending {
		if pending[i].Is(state.EndsBatch) {
			return pending[:i+1]
		}
	}
	return pending
}

// flush seals the open batch, and has it happen at once unless that would take a question or a replacement effect.
func (g *Game) flush() {
	for g.seal(); g.hasBatch() && g.prepareBatch(false); {
		g.commitBatch()
	}
}

// afterEvents triggers what waits for something that has happened, once the events before it have too.
func (g *Game) afterEvents(e state.Event) {
	if len(g.s.Pending()) == 0 {
		g.beginBatch()
		g.raise(&e)
		return
	}
	e.Flags |= state.OnlyTriggers | state.EndsBatch
	g.propose(e)
}

// insertEvent adds an event to the batch that is about to happen, just after the event at an index.
func (g *Game) insertEvent(at int, e state.Event) {
	s := &g.s
	s.Proposed++
	e.Serial, e.Flags = s.Proposed, e.Flags|s.Events[at].Flags&state.EndsBatch
	s.Events[at].Flags &^= state.EndsBatch
	s.Events = slices.Insert(s.Events, at+1, e)
	for i := range s.Frames {
		if frame := &s.Frames[i]; int(frame.FirstEvent) > at {
			frame.FirstEvent++
		}
	}
}

// prepareBatch readies each event of the next batch, and reports whether they all are. If it may, it stops to ask
// a question or to start a replacement effect, and is called again after.
func (g *Game) prepareBatch(mayStop bool) bool {
	s := &g.s
	s.Settle()
	first := len(s.Events) - len(s.Pending())
	if s.Shielded && s.Events[first].Kind == ir.Damages && g.mustShareShield(mayStop) {
		return false
	}
	for at := first; ; at++ {
		if !s.Events[at].Is(state.Replaced|state.Cancelled|state.OnlyTriggers) && !g.prepare(at, mayStop) {
			return false
		}
		if s.Events[at].Is(state.EndsBatch) {
			return true
		}
	}
}

func (g *Game) prepare(at int, mayStop bool) bool {
	e := &g.s.Events[at]
	if !g.isPossible(e) {
		e.Flags |= state.Cancelled
		return true
	}
	if e.Kind == ir.Damages {
		g.preventWholly(e)
	}
	if g.mayBeReplaced(e) && !g.replace(at, mayStop) {
		return false
	}
	if len(g.s.Commanders) > 0 {
		if o := g.vanishingCommander(e); o != nil {
			if mayStop {
				g.offerCommandZone(o)
			}
			return false
		}
	}
	if e.Kind == ir.Moves && e.To == card.Battlefield && !e.Is(state.Cancelled) && !g.prepareEntry(at, mayStop) {
		return false
	}
	g.s.Events[at].Flags |= state.Replaced
	return true
}

// isPossible reports whether what an event is about is still there. A player may have conceded since it was proposed.
func (g *Game) isPossible(e *state.Event) bool {
	s := &g.s
	switch e.Kind { //nolint:exhaustive // the rest are never proposed, or always possible
	case ir.Moves:
		return (e.Cause == play.ByCreating || s.Find(e.Object) != nil) && (e.To != card.Battlefield || s.Alive.Has(e.Player))
	case ir.CreatesTokens:
		return s.Alive.Has(e.Player)
	case ir.Draws:
		return s.Alive.Has(e.Player) && g.canDraw(e.Player, 1)
	case ir.LosesLife:
		return s.Alive.Has(e.Player) && !s.Binds(e.Player, ir.LifeLocked)
	case ir.GainsLife:
		return s.Alive.Has(e.Player) && g.canGainLife(e.Player)
	case ir.Damages:
		return g.reaches(e)
	case ir.PutsCounters, ir.RemovesCounters:
		return e.Is(state.WithEntry) || s.Find(e.Object) != nil || s.Alive.Has(e.Object.Seat())
	case ir.Taps, ir.Untaps:
		o := s.Permanent(e.Object)
		return o != nil && o.Is(state.Tapped) == (e.Kind == ir.Untaps)
	default:
		return true
	}
}

// commitBatch has the next batch happen. What follows from it comes before the batches that were behind it.
func (g *Game) commitBatch() {
	s := &g.s
	pending, n := s.Pending(), len(g.batch())
	g.happening = append(g.happening[:0], pending...)
	s.Events = s.Events[:len(s.Events)-len(pending)]
	batch, later := g.happening[:n], g.happening[n:]
	var kinds program.EventKinds
	for i := range batch {
		if e := &batch[i]; e.Is(state.OnlyTriggers) {
			continue
		} else if !g.isPossible(e) {
			e.Flags |= state.Cancelled
		}
		kinds |= 1 << batch[i].Kind
	}
	g.beginBatch()
	if kinds.Has(ir.LosesGame) {
		g.announceLosses(batch)
	}
	if kinds.Has(ir.Moves) {
		g.commitMoves(batch)
	}
	if kinds.Has(ir.Damages) {
		g.commitDamage(batch)
	}
	if kinds != 1<<ir.Moves {
		g.commitOthers(batch)
	}
	if s.Task == state.Over {
		return
	}
	g.endBatch()
	s.Events = append(s.Events, later...)
	if len(s.Events) == 0 && len(s.Frames) == 0 {
		s.Proposed, s.Applied = 0, s.Applied[:0]
	}
}

func (g *Game) endBatch() {
	g.s.TouchIfSensed()
	g.reviewEffects()
	g.seal()
}

// enterAlone has a land that is played or a spell that resolves enter. Most need no preparing, and enter at once.
func (g *Game) enterAlone(e *state.Event) {
	s := &g.s
	s.Settle()
	const simple = card.Lands | card.Creatures | card.Artifacts
	if e.Flags != 0 || len(s.Events)+len(s.Frames) > 0 || s.Contested || g.mayBeReplaced(e) ||
		s.At(e.Object).Now.Types&^simple != 0 || s.Def(s.At(e.Object)).Usurps {
		g.propose(*e)
		g.seal()
		return
	}
	g.responsesKnown = 0
	g.beginBatch()
	g.moveNow(e)
	g.endBatch()
}

// commitOthers does what is neither a move nor damage, and only then looks for triggers.
func (g *Game) commitOthers(batch []state.Event) {
	var losers play.Seats
	for i := range batch {
		switch e := &batch[i]; {
		case e.Is(state.Cancelled | state.WithEntry | state.OnlyTriggers):
		case e.Kind == ir.LosesGame:
			losers |= g.tellOfLoss(e.Player, e.Cause)
		case !g.perform(e):
			e.Flags |= state.Cancelled
		}
	}
	for i := range batch {
		e := &batch[i]
		plain := e.Kind != ir.Moves && e.Kind != ir.Damages && e.Kind < ir.EventKinds && !e.Is(state.WithEntry)
		if e.Is(state.OnlyTriggers) || plain && !e.Is(state.Cancelled) {
			g.raise(e)
		}
	}
	if losers != 0 {
		g.leave(losers)
	}
}

// perform does one event, and reports whether triggers are yet to hear of it.
func (g *Game) perform(e *state.Event) bool {
	switch e.Kind { //nolint:exhaustive // the rest are committed elsewhere, or never proposed
	case ir.Draws:
		g.drawNow(e.Player, e.Into)
		return false
	case ir.CreatesTokens:
		g.proposeTokens(e)
		return false
	case ir.GainsLife, ir.LosesLife:
		return g.adjustLife(e)
	case ir.PutsCounters:
		return g.putCounters(e)
	case ir.RemovesCounters:
		return g.removeCounters(e)
	case ir.Taps, ir.Untaps:
		return g.turn(e)
	}
	return true
}

// happen has an event happen by itself: now, unless it might be replaced.
func (g *Game) happen(e state.Event) {
	switch {
	case g.s.Replaced.Has(e.Kind):
		g.propose(e)
	case g.isPossible(&e) && g.perform(&e):
		g.raise(&e)
	}
}

// result records what an event was done to, for the ability that brought it about.
func (g *Game) result(into ir.Var, ref play.Ref, n int) {
	if into != 0 && len(g.s.Frames) > 0 {
		g.s.Bind(&g.s.Frame().Item.Scope, into, ref, n)
	}
}

// resultOfReplaced records a card that replacement effects drew, for the ability whose draw they replaced.
func (g *Game) resultOfReplaced(seat play.Seat, ref play.Ref) {
	s := &g.s
	for i := len(s.Frames) - 1; i > 0 && s.Frames[i].Replacing != 0; i-- {
		at := slices.IndexFunc(s.Events, func(e state.Event) bool { return e.Serial == s.Frames[i].Replacing })
		if at < 0 || s.Events[at].Kind != ir.Draws || s.Events[at].Player != seat {
			return
		}
		if into := s.Events[at].Into; into != 0 {
			s.Detach(&s.Frames[i-1].Item.Scope)
			s.Bind(&s.Frames[i-1].Item.Scope, into, ref, 1)
		}
	}
}

// answerEvent takes the answer to a question that prepareBatch asked.
func (g *Game) answerEvent(asked state.Asked, a *play.Answer) {
	picks := a.Picks
	if asked.Question == play.OrderPrevention {
		g.shareShield(asked.About, a)
		return
	}
	at := g.preparing()
	e := &g.s.Events[at]
	switch {
	case asked.Question == play.ToCommandZone:
		g.answerVanishingCommander(e, asked.About, a.Yes)
	case asked.Question == play.ChooseReplacement:
		i := slices.IndexFunc(g.replacersFor(at), func(w state.Watcher) bool { return w.Source == picks[0].Ref })
		g.applyReplacement(at, g.replacers[i])
	case len(picks) == 0 && asked.Question == play.ChooseHost:
		g.keepFromEntering(e)
	case len(picks) == 0:
		e.Flags &^= state.EntersAttacking
	case asked.Question == play.ChooseHost:
		e.Other = picks[0].Ref
	default:
		e.Defender, e.Flags = picks[0].Ref, e.Flags&^state.EntersAtSide
	}
}

// preparing is the index of the event that prepareBatch stopped at.
func (g *Game) preparing() int {
	pending := g.s.Pending()
	unready := func(e state.Event) bool { return !e.Is(state.Replaced | state.Cancelled | state.OnlyTriggers) }
	return len(g.s.Events) - len(pending) + slices.IndexFunc(pending, unready)
}
