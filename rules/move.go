package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// moveOf is the event of an object's going to another zone. It must exist, or be a token that is being created.
func (g *Game) moveOf(ref play.Ref, to card.Zone, cause play.Cause) state.Event {
	o := g.s.At(ref)
	e := state.Event{Kind: ir.Moves, Object: ref, From: o.Zone, To: to, Cause: cause, Player: o.Controller}
	if to == card.Battlefield && o.Zone != card.Stack {
		e.Player = o.Owner
	}
	return e
}

func (g *Game) proposeMove(ref play.Ref, to card.Zone, cause play.Cause) {
	if g.s.Find(ref) != nil {
		g.propose(g.moveOf(ref, to, cause))
	}
}

// moveNow makes a move that nothing can replace, that needs no preparing, and that is not from the battlefield.
func (g *Game) moveNow(e *state.Event) {
	g.lookBack(e)
	g.relocate(e)
	g.announceMove(e)
}

// commitMoves makes a batch's zone changes together.
func (g *Game) commitMoves(batch []state.Event) {
	s := &g.s
	var left, shelved bool
	for i := range batch {
		if e := &batch[i]; isMove(e) {
			g.divertByRule(e)
		}
	}
	for i := range batch {
		if e := &batch[i]; isMove(e) && e.From != e.To {
			g.lookBack(e)
		}
	}
	for i := range batch {
		if e := &batch[i]; isMove(e) {
			left, shelved = left || e.From == card.Battlefield, shelved || e.To == card.Library
			g.commitMove(e, batch[i+1:])
		}
	}
	if left {
		s.Sweep()
	}
	if len(batch) > 1 {
		g.tieWorlds(batch)
	}
	if shelved {
		g.placeInLibraries(batch)
	}
	if s.Contested {
		g.settleControl()
	}
	for i := range batch {
		switch e := &batch[i]; {
		case isMove(e) && e.From != e.To:
			if e.Is(state.EntersBlocking) {
				g.joinBlock(e.Object, e.Defender)
			} else if e.Other != 0 && e.To == card.Battlefield {
				g.announceAttachment(s.At(e.Object))
			}
			g.announceMove(e)
		case e.Is(state.WithEntry) && e.Is(state.OnlyTriggers):
			e.Flags &^= state.OnlyTriggers
			g.raise(e)
		}
	}
	if s.Contested {
		g.proposeOrphans()
	}
}

func isMove(e *state.Event) bool {
	return e.Kind == ir.Moves && !e.Is(state.Cancelled|state.OnlyTriggers)
}

// divertByRule applies the replacement effects that the rules themselves keep track of.
func (g *Game) divertByRule(e *state.Event) {
	s, o := &g.s, g.s.At(e.Object)
	switch {
	case e.From == card.Stack:
		if e.To == card.Graveyard && o.Is(state.ExileAfter) || e.To != card.Battlefield && o.Is(state.ExileAlways) {
			e.To = card.Exiled
		}
	case e.From != card.Battlefield:
	case e.Cause == play.ByDestroying && s.Counters(o.Ref, ir.Shield) > 0: // 122.1c
		e.Flags |= state.Cancelled
		g.happen(removalOf(o.Ref, ir.Shield, 1, play.ByEffect))
	case e.To == card.Graveyard && (o.Obeys(ir.ExiledIfItDies) || s.Counters(o.Ref, ir.Finality) > 0):
		e.To = card.Exiled
	}
}

// commitMove makes one move of a batch, with the counters that follow it there.
func (g *Game) commitMove(e *state.Event, rest []state.Event) {
	s := &g.s
	was := e.Object
	if e.Cause != play.ByCreating && s.Find(was) == nil { // it is in the batch twice
		e.Flags |= state.Cancelled
		return
	}
	if e.From != e.To || e.To == card.Exiled { // 400.8
		g.relocate(e)
	}
	if change := g.changeOnEntry(e); change != nil {
		s.Effects = append(s.Effects, g.effectOnEntry(e, change, s.Tick()))
		s.Touch()
	}
	g.follow(e, was)
	for i := 0; i < len(rest) && rest[i].Is(state.WithEntry); i++ {
		if counters := &rest[i]; e.To == card.Battlefield && !counters.Is(state.Cancelled) {
			counters.Object = e.Object
			if counters.Cause != play.ByEffect {
				counters.Player = e.Player
			}
			if g.putCounters(counters) {
				counters.Flags |= state.OnlyTriggers
			}
		}
	}
}

// follow lets the ability that moved an object go on speaking of it.
func (g *Game) follow(e *state.Event, was play.Ref) {
	s := &g.s
	if len(s.Frames) == 0 {
		return
	}
	frame := s.Frame()
	scope := &frame.Item.Scope
	if e.From == card.Library {
		s.UnbindIf(scope, func(b state.Binding) bool { return b.Name == program.InView && b.Ref == was })
	}
	if e.To == card.Exiled && frame.Replacing == 0 {
		g.link(frame.Item.Source, e.Object)
	}
	if e.Cause == play.ByCreating {
		was = e.Object
		g.noteCreator(e.Object, frame.Item.Source)
	}
	if code := s.Ability(&frame.Item); code != nil && int(frame.Next) < len(code.Code) {
		if e.From == card.Graveyard && frame.Next > 0 {
			g.loseTarget(&frame.Item, &code.Code[frame.Next-1], was)
		}
		s.Bind(scope, e.Into, was, 1)
		if was != e.Object {
			s.Bind(scope, program.Followed, e.Object, int(e.To))
		}
	}
}

// loseTarget keeps a target from following a card that an instruction has moved as "it": an ability that exiles its
// own card cannot then return that as its target.
func (g *Game) loseTarget(item *state.Item, in *program.Instruction, was play.Ref) {
	move, _ := in.Do.(ir.Move)
	if _, isRole := move.What.(ir.Role); isRole {
		targets := g.s.TargetsOf(item)
		for i := range targets {
			targets[i].Illegal = targets[i].Illegal || targets[i].Ref == was
		}
	}
}

// link records that an object exiled a card, if the object cares (607.2a).
func (g *Game) link(source, exiled play.Ref) {
	if s := &g.s; s.Def(s.LastKnown(source)).Links || s.Own(s.LastKnown(source)).Links {
		s.Marks = append(s.Marks, state.Mark{On: source, Kind: state.LinkMark, A: int32(exiled)})
	}
}

// noteCreator records that an object created a token, if the object cares (607.2c).
func (g *Game) noteCreator(token, source play.Ref) {
	if s := &g.s; s.Def(s.LastKnown(source)).Creator {
		s.SetMark(token, state.CreatorMark, 0, int(source))
	}
}

// lookBack notes an object as it is before any of its batch has moved: for last known information, and for
// abilities that trigger on its leaving (603.10a).
func (g *Game) lookBack(e *state.Event) {
	s := &g.s
	if e.From != card.Battlefield && e.From != card.Stack && e.From != card.Graveyard {
		return
	}
	g.raiseMove(e, true)
	if o := s.At(e.Object); e.From != card.Graveyard {
		s.Departed = append(s.Departed, *o)
	} else if s.Def(o).Defines != nil { // only such a card is any different once it has left
		last, size := *o, s.Size(o)
		last.Now.Power, last.Now.Toughness = size[0], size[1]
		s.Departed = append(s.Departed, last)
	}
	if item := s.Stacked(e.Object); e.From == card.Stack && e.Cause != play.ByResolving && item != nil {
		s.Removed = append(s.Removed, *item)
	}
}

func (g *Game) announceMove(e *state.Event) { g.raiseMove(e, false) }

// formerly is what an object's arrival needs to know of what it was.
type formerly struct {
	Ref     play.Ref
	Flags   state.Flags
	KnownTo play.Seats
}

// relocate makes one move, and updates it to name the new object.
func (g *Game) relocate(e *state.Event) *state.Object {
	s := &g.s
	o := s.At(e.Object)
	was, seat := formerly{o.Ref, o.Flags, o.KnownTo}, o.Controller
	g.dropPlaysOf(o)
	if e.From == card.Hand && !e.To.Hidden() && !e.Is(state.EntersFaceDown) {
		s.BlurTwins(o)
	}
	// Tokens and copies cease to exist at once rather than at the next check (704.5d, 704.5e): nothing can find
	// them in between.
	if e.From != card.Gone && o.Is(state.Token|state.Copy) && e.To != card.Stack && (e.From != card.Stack || e.To != card.Battlefield) {
		s.Relocate(o, card.Gone)
	} else {
		s.Relocate(o, e.To)
		g.arrive(o, was, e)
	}
	if e.To == card.Battlefield || e.To == card.Stack {
		seat = e.Player
	}
	e.Object = o.Ref
	g.addPlaysOf(o)
	g.tellOfMove(o, seat, e)
	return o
}

// seenBy is who may be told of an object. Of a face-down one they are told only that, unless it is in exile.
func seenBy(o *state.Object) play.Seats {
	if o.Zone == card.Battlefield || o.Zone == card.Stack {
		return play.Everyone
	}
	return o.KnownTo | nobodyElse
}

// nobodyElse is no seat, but tells an event that nobody may see from one that says nothing of who may.
const nobodyElse play.Seats = 1 << 7

// arrive gives a new object what its move says that it comes with.
func (g *Game) arrive(o *state.Object, was formerly, e *state.Event) {
	s := &g.s
	if e.Is(state.EntersFaceDown) {
		o.Flags, o.KnownTo = o.Flags|state.FaceDown, was.KnownTo
		if e.To != card.Exiled {
			o.KnownTo |= e.Player.Set() // 708.5
		}
	}
	switch e.To { //nolint:exhaustive // the rest give nothing
	case card.Stack:
		o.Controller, o.EnteredUnder, o.Card = e.Player, e.Player, e.Face
		o.Flags |= was.Flags & state.Copy
		if e.Is(state.EntersWarded) {
			o.Flags |= state.Warded
		}
		s.Reprint(o)
	case card.Exiled:
		if e.Permit != play.NoPermit {
			o.Permit = state.Permit{Until: e.Permit, Seat: o.Owner}
		}
		if e.Permit == play.AfterAdventure && e.Player != o.Owner { // 715.3d
			o.Permit.Seat, s.Lent = e.Player, true
			g.forgetEverything()
		}
		if e.Key != 0 {
			s.AddCounters(o.Ref, ir.Counter(e.Key), 1)
		}
		if e.Return != 0 {
			o.ExiledBy, o.ExiledFor, o.Return, s.Banished = e.Other, s.ControllerOf(e.Other), e.Return, true
			if e.From != card.Battlefield {
				s.SetMark(o.Ref, state.HomeMark, 0, int(e.From))
			}
		}
	case card.Graveyard:
		if s.Def(o).WorksIn.Has(card.Graveyard) && len(s.Def(o).Statics) > 0 { // 613.7d
			o.Timestamp = s.Tick()
		}
	case card.Command:
		o.Timestamp = s.Tick()
	case card.Battlefield:
		g.enter(o, was, e)
	}
}
