package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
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
	a := s.Ability(&item)
	event := play.Event{Kind: play.Resolved, Seat: item.Controller, Object: item.Source, Other: item.Ref}
	switch {
	case a != nil && a.Def.Kind == card.TriggeredAbility && !s.Holds(&item, &a.Condition): // 603.4
		g.discardItem(&item)
	case !g.recheckTargets(&item):
		event.Kind = play.Fizzled
		g.tell(event)
		g.discardItem(&item)
	case !item.Ref.IsAbility() && s.At(item.Ref).Now.Types&card.Permanents != 0:
		g.tell(event)
		entering := move{ref: item.Ref, to: card.Battlefield, cause: play.ByResolving, under: item.Controller.Ref()}
		if targets := s.TargetsOf(&item); len(targets) > 0 {
			entering.host = targets[0].Ref // 608.3c
		}
		g.moveOne(entering)
	default:
		g.tell(event)
		s.Task, s.Frame = state.Resolve, state.Frame{Item: item}
	}
}

// discardItem takes a spell or ability that is finished with off the stack.
func (g *Game) discardItem(item *state.Item) {
	if item.Ref.IsAbility() {
		g.s.Unstack(item.Ref)
		g.s.Calm = g.s.Calm && len(g.s.Command) == 0 // a dungeon may now be complete
	} else {
		g.moveOne(move{ref: item.Ref, to: card.Graveyard, cause: play.ByResolving})
	}
}

// finishResolving discards an item, but an Adventure leaves its card in exile (715.3d).
func (g *Game) finishResolving(item *state.Item) {
	if o := g.s.Find(item.Ref); o != nil && g.s.Def(o).Whole != o.Card {
		g.moveOne(move{ref: o.Ref, to: card.Exiled, cause: play.ByResolving, permit: play.AfterAdventure})
	} else {
		g.discardItem(item)
	}
}

// continueResolving runs one instruction. It goes on even if the item has left the stack (608.2m).
func (g *Game) continueResolving() {
	s := &g.s
	frame := &s.Frame
	if int(frame.Next) == len(s.Ability(&frame.Item).Code) {
		g.finishResolving(&frame.Item)
		s.Task, s.Frame = state.GivePriority, state.Frame{}
		return
	}
	s.Settle()
	if in := g.instruction(); in.Def == nil {
		g.branch(false)
	} else if !g.runChoice(in) {
		g.runEffect(in)
		g.finishInstruction()
	}
}

func (g *Game) instruction() *program.Instruction {
	return &g.s.Ability(&g.s.Frame.Item).Code[g.s.Frame.Next]
}

func (g *Game) finishInstruction() { g.branch(true) }

// branch leaves the current instruction for the next one, or else for its Else.
func (g *Game) branch(fallThrough bool) {
	frame := &g.s.Frame
	if fallThrough {
		frame.Next++
	} else {
		frame.Next = g.instruction().Else
	}
	frame.Registers, g.s.Held = state.Registers{}, g.s.Held[:0]
}

// chosen lists what a selector of the resolving item names, in a buffer that the next call reuses.
func (g *Game) chosen(sel *program.Selector) []play.Ref {
	g.selected = g.s.Select(g.selected[:0], &g.s.Frame.Item, sel)
	return g.selected
}

// players are those whom a selector of the resolving item names, and who are still in the game.
func (g *Game) players(sel *program.Selector) (seats play.Seats) {
	for _, ref := range g.chosen(sel) {
		seats |= ref.Seat().Set()
	}
	return seats & g.s.Alive
}

// commitAndRemember commits the proposed moves, and has the resolving item remember what moved.
func (g *Game) commitAndRemember() {
	s := &g.s
	item := &s.Frame.Item
	if !s.Ability(item).ReadsThose {
		g.commitMoves()
		return
	}
	s.Remember(item)
	for _, m := range g.moves {
		s.Targets, item.ThoseCount = append(s.Targets, state.Target{Ref: m.ref}), item.ThoseCount+1
	}
	g.commitMoves()
	for i, moved := range s.Those(item) {
		s.Those(item)[i].Ref = s.At(moved.Ref).Ref
	}
}
