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

// arrange adds to a move what an effect says of how its permanent enters, counters aside.
func (g *Game) arrange(e *state.Event, from *state.Item, a *ir.Arrival) {
	s := &g.s
	if a.Under != nil {
		e.Player = s.PlayersOf(from, a.Under).From(0)
	}
	if a.AttachedTo != nil {
		e.Other = s.Follow(from, s.One(from, a.AttachedTo))
		if e.Other == 0 {
			e.Other = e.Object // which it cannot be attached to, and so it is not asked for another host
		}
	}
	e.Defender = cmp.Or(s.One(from, a.Defender), e.Defender)
	attacks := a.Attacking && (a.Defender == nil || e.Defender != 0) // what it was to attack may be gone (506.3c)
	for _, part := range [...]struct {
		set  bool
		flag state.EventFlags
	}{
		{a.Tapped, state.EntersTapped}, {attacks, state.EntersAttacking}, {a.Transformed, state.EntersTransformed},
		{a.FaceDown || a.Warded, state.EntersFaceDown}, {a.Warded, state.EntersWarded},
		{a.Blocking, state.EntersBlocking}, {a.Sent, state.EntersSent}, {attacks && a.OrTheirs, state.EntersAtSide},
	} {
		if part.set {
			e.Flags |= part.flag
		}
	}
	if a.Untapped {
		e.Flags &^= state.EntersTapped
	}
}

// changeOnEntry is what a move's instruction says of a permanent as it enters (611.2e), or nil.
func (g *Game) changeOnEntry(e *state.Event) *program.Change {
	s := &g.s
	if e.To != card.Battlefield || len(s.Frames) == 0 || s.Frame().Next == 0 {
		return nil
	}
	in := &s.Ability(&s.Frame().Item).Code[s.Frame().Next-1]
	if _, moves := in.Do.(ir.Move); !moves {
		return nil
	}
	return in.Change
}

func (g *Game) effectOnEntry(e *state.Event, change *program.Change, timestamp int32) state.Effect {
	from := &g.s.Frame().Item
	return state.Effect{
		Scope: state.Scope{Source: from.Source, Controller: from.Controller}, Change: change.ID, On: e.Object,
		Timestamp: timestamp, Fixed: g.s.Fix(from, change, change.Layers),
	}
}

// preview is a permanent as it would be once it had entered (614.12).
func (g *Game) preview(e *state.Event) *state.Object {
	s := &g.s
	if change := g.changeOnEntry(e); change != nil {
		return s.Preview(e, true, g.effectOnEntry(e, change, s.Clock+2))
	}
	if s.Strips || (s.Retyped || s.Reshapes) && s.Replaced != 0 || g.entersChanged(e) {
		return s.Preview(e, true)
	}
	o := s.Preview(e, false)
	if s.Replaced.Has(ir.Moves) && slices.ContainsFunc(s.Def(o).Statics, retypes) {
		return s.Preview(e, true)
	}
	return o
}

func retypes(a *program.Ability) bool { return a.Change.Layers&program.TypeLayer != 0 }

// entersChanged reports whether a replacement has put a continuous effect on what is entering.
func (g *Game) entersChanged(e *state.Event) bool {
	for i := range g.s.Effects {
		if effect := &g.s.Effects[i]; effect.Entering && effect.On == e.Object {
			return true
		}
	}
	return false
}

// entryCounters is the event of a permanent's entering with counters. It goes just after the move. It has
// a Cause only if an effect says who puts them; otherwise that is whoever comes to control it.
func entryCounters(move *state.Event, kind ir.Counter, n int) state.Event {
	return state.Event{
		Kind: ir.PutsCounters, Object: move.Object, Player: move.Player, Key: uint16(kind), Amount: int32(n),
		Flags: state.WithEntry,
	}
}

// addEntryCounters has a permanent enter with more counters. All those of a kind are put on it as one event.
func (g *Game) addEntryCounters(at int, counters state.Event) {
	events := g.s.Events
	for i := at + 1; i < len(events) && events[i].Is(state.WithEntry); i++ {
		if other := &events[i]; other.Key == counters.Key && other.Cause == counters.Cause && !other.Is(state.Cancelled) {
			other.Amount += counters.Amount
			return
		}
	}
	g.insertEvent(at, counters)
}

// arriveAsCopy has the permanent of a move enter as a copy. That overrides whatever copy it was to be.
func (g *Game) arriveAsCopy(at int, in *program.Instruction, do *ir.ArriveAsCopy) {
	s := &g.s
	from := &s.Frame().Item
	original := s.One(from, do.Of)
	if original == 0 {
		return
	}
	g.forgetCopying(at)
	s.Events[at].Face = g.copyOnto(s.Events[at].Object, s.Read(from, original), in.Change, from)
	for _, extra := range do.Counters {
		e := &s.Events[at]
		if s.Test(from, extra.If, e.Object, s.Preview(e, true)) {
			counters := entryCounters(e, extra.Set.Kind, s.Amount(from, extra.Set.N))
			counters.Flags |= state.OfCopying
			g.insertEvent(at, counters)
		}
	}
}

// forgetCopying drops the exceptions of any copy that a permanent was to enter as.
func (g *Game) forgetCopying(at int) {
	s, ref := &g.s, g.s.Events[at].Object
	s.Marks = slices.DeleteFunc(s.Marks, func(m state.Mark) bool { return m.On == ref && m.Kind == state.ExceptionMark })
	for i := at + 1; i < len(s.Events) && s.Events[i].Is(state.WithEntry); i++ {
		if s.Events[i].Is(state.OfCopying) {
			s.Events[i].Flags |= state.Cancelled
		}
	}
}

// prepareEntry settles what a permanent needs before it can enter, and reports whether that is done.
func (g *Game) prepareEntry(at int, mayStop bool) bool {
	s := &g.s
	e := &s.Events[at]
	o := s.At(e.Object)
	if e.Face != 0 || e.Is(state.EntersTransformed|state.EntersFaceDown) || o.Is(state.Bestowed) || o.Zone != card.Stack && s.Own(o).Second != 0 {
		o = s.Preview(e, false)
	}
	if g.entersChanged(e) {
		o = s.Preview(e, true)
	}
	question := noQuestion
	switch aura := o.IsAura() && !o.Is(state.Bestowed); {
	case o.Now.Types&card.Permanents == 0, e.Is(state.EntersTransformed) && s.Own(o).Second == 0, // 400.4a, 712.14a
		aura && e.Other != 0 && !g.canAttach(o, e.Other): // 303.4i
		g.keepFromEntering(e)
		return true
	case aura && e.Other == 0:
		question = play.ChooseHost // 303.4f
	case e.Is(state.EntersAttacking) && (e.Defender == 0 || e.Is(state.EntersAtSide)):
		question = play.ChooseDefender // 508.4
	}
	if question != noQuestion {
		if mayStop {
			s.At(e.Object).KnownTo |= e.Player.Set()
			g.askAbout(question, e.Player, e.Object)
		}
		return false
	}
	if loyalty := s.Def(o).Form.Loyalty; o.IsPlaneswalker() && loyalty > 0 { // 306.5b
		counters := entryCounters(e, ir.Loyalty, loyalty)
		counters.Flags |= state.Silent
		g.addEntryCounters(at, counters)
	}
	return true
}

// keepFromEntering leaves a card where it is, unless that is the stack (303.4g).
func (g *Game) keepFromEntering(e *state.Event) {
	if e.From == card.Stack {
		e.To = card.Graveyard
	} else {
		e.Flags |= state.Cancelled
	}
}

func (g *Game) enter(o *state.Object, was formerly, e *state.Event) {
	s := &g.s
	o.Timestamp = s.Tick()
	if e.From == card.Stack {
		o.Flags |= was.Flags & state.Bestowed
		if was.Flags&state.Copy != 0 {
			o.Flags |= state.Token // 608.3f
		}
	} else if e.Is(state.EntersFaceDown) {
		o.Flags |= state.Manifested
	}
	s.Enter(o, e)
	def := s.Def(o)
	if marks := len(s.Marks); marks > 0 {
		keepsCasting := e.Cause == play.ByResolving && (def.Casting || s.Catalog.OthersCasting)
		s.CopyMarks(was.Ref, o.Ref, func(m *state.Mark) bool {
			return m.Kind == state.ExceptionMark || m.Kind == state.ChoiceMark || m.Kind == state.LinkMark ||
				m.Kind != state.CounterMark && keepsCasting || m.Kind == state.TagMark && e.From != card.Stack
		})
		if len(s.Marks) > marks {
			s.Touch()
		}
	}
	for i := range s.Effects { // what changed the spell, or the card as it entered, changes the permanent (400.7a)
		if effect := &s.Effects[i]; effect.On == was.Ref && (e.From == card.Stack || effect.Source == was.Ref || effect.Entering) {
			effect.On, effect.Entering = o.Ref, false
			s.Touch()
		}
	}
	if o.Is(state.Bestowed) {
		s.Reprint(o)
		s.Touch()
	} else if o.AttachedTo != 0 && !o.IsAura() && !g.canAttach(o, o.AttachedTo) { // 301.5e
		o.AttachedTo = 0
	}
	if defender := g.defenderOf(e.Defender); e.Is(state.EntersAttacking) && g.canJoinAttack(o, defender) {
		o.Attacking, o.Defender, s.Attacked = e.Defender, defender, true
	}
	if e.Is(state.EntersSent) {
		s.Effects = append(s.Effects, state.Effect{
			Scope: state.Scope{Source: o.Ref, Granter: e.Defender, Controller: o.Controller}, On: o.Ref,
			Change: s.Catalog.Errand.ID, Until: ir.EndOfTurn, Timestamp: o.Timestamp,
		})
		s.Touch()
	}
	s.NoteEntry(o)
	s.Checked = s.Checked && o.Now.Types == card.Lands
	s.Contested = s.Contested || def.Usurps
}

func (g *Game) canJoinAttack(o *state.Object, defender play.Seat) bool {
	s := &g.s
	return o.IsCreature() && s.IsActive(o.Controller) && s.Step.IsCombat() && s.Opponents(s.Active).Has(defender) // 506.3
}

// create proposes the tokens of one instruction.
func (g *Game) create(in *program.Instruction, do *ir.Create) {
	s := &g.s
	frame := s.Frame()
	if !s.Ability(&frame.Item).Wholesale {
		g.createEach(in, do)
		return
	}
	first := frame.Replacing
	for _, e := range slices.Clone(g.tokensFrom(g.replaced())) {
		if e.Serial == first || !e.Is(state.Cancelled) && e.Kind == ir.CreatesTokens && e.Player == frame.Item.Event.Player {
			frame.Replacing, frame.Item.Event.Amount = e.Serial, e.Amount
			s.Events[g.replaced()].Flags |= state.Cancelled
			g.createEach(in, do)
		}
	}
	frame.Replacing = first
}

// tokensFrom lists the events of a batch from an index on, which are the kinds of token that are created together.
func (g *Game) tokensFrom(at int) []state.Event {
	rest := g.s.Events[at:]
	return rest[:1+slices.IndexFunc(rest, func(e state.Event) bool { return e.Is(state.EndsBatch) })]
}

func (g *Game) createEach(in *program.Instruction, do *ir.Create) {
	s := &g.s
	from := &s.Frame().Item
	g.selected = s.Select(g.selected[:0], from, do.CopyOf)
	if in.Card != 0 {
		g.selected = append(g.selected, 0)
	}
	g.eachPlayer(do.Who, func(seat play.Seat) {
		n := 1
		if do.N != nil {
			n = s.AmountFor(from, do.N, seat.Ref())
		}
		for _, original := range g.selected {
			if n > 0 && s.Room() > 0 && (original == 0 || s.Read(from, original) != nil) {
				g.createLike(in, do, seat, original, n)
			}
		}
	})
}

// createLike makes the first of some tokens, outside the game, and proposes that there be n like it.
func (g *Game) createLike(in *program.Instruction, do *ir.Create, seat play.Seat, original play.Ref, n int) {
	s := &g.s
	from := &s.Frame().Item
	id := in.Card
	if original != 0 {
		id = s.AsCopied(s.Read(from, original))
	}
	ref := g.newToken(id, seat)
	e := state.Event{Kind: ir.CreatesTokens, Object: ref, Player: seat, Amount: int32(min(n, maxTokens)), Into: in.Into}
	if original != 0 {
		g.copyOnto(ref, s.Read(from, original), in.Change, from)
	} else {
		g.addException(ref, in.Change, from)
	}
	if def := s.Catalog.Cards[id]; def.Whole != id && def.Layout == ir.Transforming {
		e.Flags |= state.EntersTransformed // 707.8a
	} else if def.Whole != id {
		e.Face = id
	}
	from.Affected = original
	g.arrange(&e, from, &do.Arrival)
	from.Affected = 0
	if do.Tag != ir.NoTag {
		s.AddTag(ref, do.Tag, 1)
	}
	for _, set := range do.Arrival.Counters {
		s.SetMark(ref, state.CounterMark, uint16(set.Kind), s.Amount(from, set.N))
	}
	if !s.Replaced.Has(ir.CreatesTokens) {
		g.proposeTokens(&e)
	} else if at := g.replaced(); at >= 0 && s.Events[at].Kind == ir.CreatesTokens {
		g.joinTokens(at, e)
	} else {
		g.propose(e)
	}
}

// newToken is a token that has yet to enter. All know it, so that no sample takes it for a hidden card.
func (g *Game) newToken(id program.CardID, owner play.Seat) play.Ref {
	o := g.s.At(g.s.Create(id, owner))
	o.Flags, o.KnownTo = state.Token, play.Everyone
	return o.Ref
}

// isEntering reports whether the running ability is a replacement that applies to an object's entering.
func (g *Game) isEntering(ref play.Ref) bool {
	if len(g.s.Frames) == 0 || g.s.Frame().Replacing == 0 {
		return false
	}
	at := g.replaced()
	return at >= 0 && g.s.Events[at].Object == ref && g.s.Events[at].Kind == ir.Moves && g.s.Events[at].To == card.Battlefield
}

// joinTokens makes the tokens of a replacement part of the event that it applies to. They enter along with its tokens
// and in the same way, its instruction's later words mean them too, and what has replaced it cannot again (614.5).
func (g *Game) joinTokens(at int, e state.Event) {
	s := &g.s
	original := s.Events[at]
	e.Flags |= original.Flags & (state.EntersTapped | state.EntersAttacking | state.EntersBlocking | state.EntersSent)
	e.Defender, e.Into = original.Defender, original.Into
	s.CopyMarks(original.Object, e.Object, func(m *state.Mark) bool { return m.Kind == state.CounterMark })
	g.insertEvent(at, e)
	for _, applied := range s.Applied {
		if applied.Event == original.Serial {
			applied.Event = s.Events[at+1].Serial
			s.Applied = append(s.Applied, applied)
		}
	}
}

// maxTokens is the most that one event makes, so that doubling cannot use up all memory.
const maxTokens = 10_000

// proposeTokens has the tokens of an event enter.
func (g *Game) proposeTokens(e *state.Event) {
	s := &g.s
	first := e.Object
	for i := range min(int(e.Amount), maxTokens, s.Room()) {
		move := *e
		if i > 0 {
			move.Object = g.newToken(s.At(first).Card, s.At(first).Owner)
			s.CopyMarks(first, move.Object, func(m *state.Mark) bool { return m.Kind != state.CounterMark })
		}
		move.Kind, move.From, move.To, move.Cause, move.Amount = ir.Moves, card.Gone, card.Battlefield, play.ByCreating, 0
		move.Flags &^= state.EndsBatch | state.Replaced
		g.propose(move)
		for _, m := range s.Marks {
			if m.On == first && m.Kind == state.CounterMark {
				g.propose(entryCounters(&move, ir.Counter(m.Key), int(m.A)))
			}
		}
	}
}

// copyOnto gives what is about to enter the exceptions of what it copies, and then its own (707.9).
// It returns the card that it is a copy of.
func (g *Game) copyOnto(ref play.Ref, original *state.Object, except *program.Change, from *state.Item) program.CardID {
	s := &g.s
	if becoming := s.LatestCopyEffect(original.Ref); becoming != nil {
		if fixed := &becoming.Fixed; fixed.Except != 0 {
			s.Marks = append(s.Marks, exceptionOf(ref, fixed.Except, fixed.ExceptSize))
		}
		if fixed := &becoming.Fixed; fixed.Amend != 0 {
			s.Marks = append(s.Marks, exceptionOf(ref, fixed.Amend, fixed.AmendSize))
		}
	} else if !original.Is(state.FaceDown) {
		s.CopyMarks(original.Ref, ref, func(m *state.Mark) bool { return m.Kind == state.ExceptionMark })
	}
	g.addException(ref, except, from)
	return s.AsCopied(original)
}

func (g *Game) addException(ref play.Ref, except *program.Change, from *state.Item) {
	if except != nil {
		g.s.Marks = append(g.s.Marks, exceptionOf(ref, except.ID, g.s.Fix(from, except, program.BaseLayer).Base))
	}
}

func exceptionOf(ref play.Ref, id program.ChangeID, size [2]int32) state.Mark {
	return state.Mark{On: ref, Kind: state.ExceptionMark, Key: uint16(id), A: size[0], B: size[1]}
}
