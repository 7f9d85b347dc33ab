package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *Game) beginResolving() {
	s := &g.s
	item := s.Stack[len(s.Stack)-1]
	s.Passed, s.Priority = 0, s.Active // 117.3b
	if g.loopsForever(&item) {
		g.end(play.NoSeat, play.ByEndlessLoop)
		return
	}
	a, spell := s.Ability(&item), s.Find(item.Ref)
	event := play.Event{Kind: play.Resolved, Seat: item.Controller, Object: item.Source, Other: item.Ref}
	aimed := g.recheckTargets(&item)
	if !aimed && spell != nil && spell.Is(state.Bestowed) { // 702.103e
		spell.Flags, aimed, item.Count = spell.Flags&^state.Bestowed, true, 0
	}
	switch {
	case a != nil && a.Sort == program.IsTriggered && a.Kinds != 0 && !s.Holds(&item, a.If): // 603.4
		g.discardItem(&item)
	case !aimed:
		event.Kind = play.Fizzled
		g.tell(event)
		g.discardItem(&item)
	case spell != nil && spell.Now.Types&card.Permanents != 0:
		g.tell(event)
		entry := g.entryOf(spell, &item)
		g.enterAlone(&entry)
	default:
		g.tell(event)
		g.startFrame(item).Resolving = true
	}
	g.seal()
}

// entryOf is the move of a resolving permanent spell (608.3).
func (g *Game) entryOf(spell *state.Object, item *state.Item) state.Event {
	e := g.moveOf(spell.Ref, card.Battlefield, play.ByResolving)
	if targets := g.s.TargetsOf(item); len(targets) > 0 && (spell.IsAura() || spell.Is(state.Bestowed)) {
		e.Other = targets[0].Ref
	}
	if g.s.ShowsSecond(spell) {
		e.Flags |= state.EntersTransformed
	}
	if spell.Is(state.FaceDown) {
		e.Flags |= state.EntersFaceDown
	}
	if spell.Is(state.Warded) {
		e.Flags |= state.EntersWarded
	}
	return e
}

// discardItem takes a spell or ability that is finished with off the stack.
func (g *Game) discardItem(item *state.Item) {
	s := &g.s
	if !item.Ref.IsAbility() {
		if s.Find(item.Ref) != nil {
			g.propose(g.moveOf(item.Ref, card.Graveyard, play.ByResolving))
			s.Events[len(s.Events)-1].Flags |= state.Unresolved
		}
		return
	}
	s.Unstack(item.Ref)
	source := s.Permanent(item.Source)
	// A dungeon or a Saga may now be over, and a state trigger free to trigger again.
	s.Checked = s.Checked && len(s.Command) == 0 && !s.StateTriggers && (source == nil || s.Def(source).Chapters == 0)
}

// finishResolving discards an item, but an Adventure leaves its card in exile (715.3d).
func (g *Game) finishResolving(item *state.Item) {
	switch o := g.s.Find(item.Ref); {
	case o == nil || o.Zone != card.Stack:
		g.discardItem(item)
	case g.s.Own(o).Layout == ir.Adventure && g.s.ShowsSecond(o) && !o.Now.Subtypes.Has(ir.Omen):
		e := g.moveOf(o.Ref, card.Exiled, play.ByResolving)
		e.Permit = play.AfterAdventure
		g.propose(e)
	default:
		g.proposeMove(o.Ref, card.Graveyard, play.ByResolving)
	}
	g.seal()
}

// startFrame has an ability begin to run, before anything else that is under way goes on.
func (g *Game) startFrame(item state.Item) *state.Frame {
	s := &g.s
	s.Detach(&item.Scope)
	s.Frames = append(s.Frames, state.Frame{Item: item, FirstEvent: int32(len(s.Events))})
	return s.Frame()
}

// proposeRun has the rest of an ability run without the stack, once the events before it have happened.
func (g *Game) proposeRun(item *state.Item, from int32) {
	g.seal()
	g.propose(state.Event{
		Kind: state.RunsAbility, Object: item.Source, Other: item.Granter, Player: item.Controller, Key: uint16(item.Ability),
		X: item.X, Amount: from, Defender: play.Ref(item.First), Prevented: item.Count, Flags: state.EndsBatch,
	})
}

// startRun starts the frame that proposeRun asked for, if that is what comes next.
func (g *Game) startRun() bool {
	s := &g.s
	e := s.Pending()[0]
	if e.Kind != state.RunsAbility {
		return false
	}
	first := len(s.Events) - len(s.Pending())
	s.Events = slices.Delete(s.Events, first, first+1)
	scope := state.Scope{
		Source: e.Object, Granter: e.Other, Controller: e.Player, X: e.X, First: int32(e.Defender), Count: e.Prevented,
	}
	g.startFrame(state.Item{Scope: scope, Ability: program.AbilityID(e.Key)}).Next = e.Amount
	return true
}

// step runs one instruction of the last frame. A resolution goes on even if its item has left the stack (608.2m).
func (g *Game) step() {
	s := &g.s
	if s.StateTriggers && len(s.Events) == 0 {
		s.Settle()
		g.triggerOnStates(false) // a state may hold only between two instructions (603.8)
	}
	frame := s.Frame()
	if a := s.Ability(&frame.Item); a == nil || int(frame.Next) == len(a.Code) {
		g.endFrame()
		return
	}
	s.Settle()
	in := g.instruction()
	frame.Item.Base = in.Base
	switch in.Op {
	case program.Run:
		g.runInstruction(in)
	case program.Choose:
		g.choose(in)
	case program.Jump:
		g.branch(false)
	case program.Clear:
		s.Unbind(&frame.Item.Scope, in.Into)
		frame.Next++
	case program.Declare:
		g.declare(in)
	case program.Include:
		g.include(in)
	case program.Next:
		g.takeNext(in)
	case program.CountDown:
		left := min(s.Value(&frame.Item.Scope, in.From), mostRepeats)
		s.Unbind(&frame.Item.Scope, in.From)
		s.Bind(&frame.Item.Scope, in.From, 0, left-1)
		g.branch(left > 0)
	}
}

// mostRepeats bounds "for each" of a number, which doubling can make vast.
const mostRepeats = 1000

func (g *Game) endFrame() {
	s := &g.s
	g.seal()
	if len(s.Pending()) > 0 {
		return
	}
	frame := s.Frame()
	s.Frames = s.Frames[:len(s.Frames)-1]
	if frame.Resolving {
		if s.Catalog.Sagas {
			g.announceFinalChapter(&frame.Item)
		}
		g.finishResolving(&frame.Item)
	}
	if len(s.Frames)+len(s.Events) == 0 {
		s.Proposed, s.Applied = 0, s.Applied[:0]
	}
}

func (g *Game) include(in *program.Instruction) {
	s, scope := &g.s, &g.s.Frame().Item.Scope
	for i := range scope.Count {
		if b := s.Bindings[scope.First+i]; b.Name == in.From {
			s.Bind(scope, in.Into, b.Ref, int(b.N))
		}
	}
	s.Frame().Next++
}

// takeNext moves a loop on to the next thing that it is for.
func (g *Game) takeNext(in *program.Instruction) {
	s, scope := &g.s, &g.s.Frame().Item.Scope
	var next play.Ref
	s.UnbindIf(scope, func(b state.Binding) bool {
		if b.Name == in.From && next == 0 {
			next = b.Ref
			return true
		}
		return b.Name == in.Into
	})
	if next != 0 {
		s.Bind(scope, in.Into, next, 1)
	}
	g.branch(next != 0)
}

// instruction is the one that the last frame is at.
func (g *Game) instruction() *program.Instruction {
	frame := g.s.Frame()
	return &g.s.Ability(&frame.Item).Code[frame.Next]
}

func (g *Game) finishInstruction() { g.branch(true) }

// branch leaves the current instruction for the next one, or else for its Else, and lets its events happen.
func (g *Game) branch(fallThrough bool) {
	frame, in := g.s.Frame(), g.instruction()
	if frame.Stage != 0 {
		g.s.Unbind(&frame.Item.Scope, program.Arranged)
	}
	frame.Next, frame.Registers = frame.Next+1, (state.Registers{})
	if !fallThrough {
		frame.Next = in.Else
	}
	if !in.Joins {
		g.seal()
	}
	g.s.TouchIfSensed()
}

// acting lists what an effect of the running ability acts on: what a selector names, as it now is, if it is still
// there. The next call reuses its buffer.
func (g *Game) acting(sel ir.Selector) []play.Ref {
	g.selected = g.appendActing(g.selected[:0], &g.s.Frame().Item, sel)
	return g.selected
}

func (g *Game) appendActing(dst []play.Ref, from *state.Item, sel ir.Selector) []play.Ref {
	s := &g.s
	kept := len(dst)
	dst = s.Select(dst, from, sel)
	for _, ref := range dst[kept:] {
		if ref = s.Follow(from, ref); s.Find(ref) != nil || s.Alive.Has(ref.Seat()) || ref.IsAbility() || g.isEntering(ref) {
			dst[kept] = ref
			kept++
		}
	}
	return dst[:kept]
}

// players are those whom a selector of the running ability names, and who are still in the game.
func (g *Game) players(sel ir.Selector) play.Seats { return g.s.PlayersOf(&g.s.Frame().Item, sel) }

// eachPlayer visits them in turn order from the active player (101.4).
func (g *Game) eachPlayer(sel ir.Selector, visit func(play.Seat)) {
	for left := g.players(sel); left != 0; {
		seat := left.From(g.s.Active)
		left &^= seat.Set()
		visit(seat)
	}
}

// eachSide visits their leaders, once each: a team gains or skips a turn as one (805.8).
func (g *Game) eachSide(sel ir.Selector, visit func(play.Seat)) {
	var visited play.Seats
	g.eachPlayer(sel, func(seat play.Seat) {
		if !visited.Has(seat) {
			visited |= g.s.Side(seat)
			visit(g.s.Leader(seat))
		}
	})
}

// you is the running ability's controller, unless they have left.
func (g *Game) you() play.Seats { return g.s.Frame().Item.Controller.Set() & g.s.Alive }
