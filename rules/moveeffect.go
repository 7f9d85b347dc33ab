package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file runs the Move instruction. move.go has the zone changes that it proposes.

// move runs an instruction that moves what it names, once whoever must has put cards for a library in order.
func (g *Game) move(in *program.Instruction, do *ir.Move) {
	s := &g.s
	frame := s.Frame()
	from := &frame.Item
	refs := g.acting(do.What)
	if do.To == card.Library && len(refs) > 1 && g.askForOrder(do, refs) {
		return
	}
	if do.To == card.Library && (do.Place == ir.OnBottomAtRandom || do.Place == ir.OnTopAtRandom) {
		state.Shuffle(&s.Random, refs)
	} else if frame.Stage != 0 {
		g.sortAsBound(refs, program.Arranged)
	}
	if do.To == card.Battlefield && len(refs) > 1 {
		g.putPayersLast(refs)
	}
	if len(refs) == 0 && in.Whose != nil {
		g.eachPlayer(in.Whose, g.shuffle)
	}
	if do.Return == nil || !g.isOverAlready(from, do) {
		top, _ := do.What.(ir.Top)
		for _, ref := range refs {
			g.proposeMoveOf(from, in, do, ref)
			if top.Until != nil && do.To == card.Exiled && !in.Joins { // "until" takes one card at a time
				g.seal()
			}
		}
	}
	if frame.Next > 0 && s.Ability(from).Code[frame.Next-1].Joins {
		g.keepOrderOfView()
	}
	g.finishInstruction()
}

// putPayersLast keeps what enters from seeing the life that is paid for others that enter with it (614.12).
func (g *Game) putPayersLast(refs []play.Ref) {
	rank := func(ref play.Ref) int {
		if o := g.s.Find(ref); o != nil && g.s.Def(o).PaysToEnter {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(refs, func(a, b play.Ref) int { return rank(a) - rank(b) })
}

// keeperOf is the object from which a move's Return is seen.
func (g *Game) keeperOf(from *state.Item, do *ir.Move) play.Ref {
	if do.Keeper == nil {
		return from.Source
	}
	return g.s.One(from, do.Keeper)
}

// isOverAlready reports whether what a move exiles would be due back at once, and so stays put (610.3b).
func (g *Game) isOverAlready(from *state.Item, do *ir.Move) bool {
	view := *from
	view.Source = g.keeperOf(from, do)
	return view.Source == 0 || g.s.Holds(&view, do.Return)
}

// destroyer is who controls what is destroying something. What a replacement destroys in place of a permanent,
// it destroys on behalf of whatever would have destroyed that (702.89a).
func (g *Game) destroyer(from *state.Item) play.Ref {
	if s := &g.s; len(s.Frames) > 0 && s.Frame().Replacing != 0 {
		if at := g.replaced(); at >= 0 && s.Events[at].Kind == ir.Moves {
			return s.Events[at].Destroyer()
		}
	}
	return from.Controller.Ref()
}

// sortAsBound puts Refs in the order in which a variable of the running ability has them.
func (g *Game) sortAsBound(refs []play.Ref, name ir.Var) {
	g.others = g.s.AppendBound(g.others[:0], &g.s.Frame().Item.Scope, name)
	slices.SortStableFunc(refs, func(a, b play.Ref) int { return slices.Index(g.others, a) - slices.Index(g.others, b) })
}

// keepOrderOfView has cards that go different ways from among those in view do so in the order in which they lay.
func (g *Game) keepOrderOfView() {
	view, moves := g.inView(), g.s.Pending()
	if !slices.ContainsFunc(moves, func(e state.Event) bool {
		return e.Kind != ir.Moves || e.To == card.Library || !slices.Contains(view, e.Object)
	}) {
		slices.SortStableFunc(moves, func(a, b state.Event) int { return slices.Index(view, a.Object) - slices.Index(view, b.Object) })
	}
}

// orderer is who puts a card in order with others as it goes into a library.
func (g *Game) orderer(ref play.Ref) play.Seat {
	o := g.s.Find(ref)
	if o == nil {
		return play.NoSeat
	}
	if o.Zone != card.Library {
		return o.Owner
	}
	if by := g.orderedBy(o.Owner); by != play.NoSeat {
		return by
	}
	if you := g.s.Frame().Item.Controller; o.KnownTo.Has(you) {
		return you
	}
	if o.KnownTo.Has(o.Owner) {
		return o.Owner
	}
	return play.NoSeat
}

// orderedBy is whom the running Move tells to order the cards within a library, or NoSeat.
func (g *Game) orderedBy(owner play.Seat) play.Seat {
	frame := g.s.Frame()
	code := g.s.Ability(&frame.Item).Code
	if int(frame.Next) >= len(code) {
		return play.NoSeat
	}
	move, _ := code[frame.Next].Do.(ir.Move)
	return g.players(move.By).From(owner)
}

func (g *Game) askForOrder(do *ir.Move, refs []play.Ref) bool {
	question := play.OrderTop
	switch do.Place {
	case ir.OnBottom:
		question = play.OrderBottom
	case ir.OnBottomAtRandom, ir.OnTopAtRandom, ir.ShuffledIn:
		return false
	case ir.OnTop, ir.OnTopAfterShuffling:
	}
	var who play.Seats
	for _, ref := range refs {
		who |= g.orderer(ref).Set()
	}
	seat := g.nextInRound(who, g.s.Active)
	if seat != play.NoSeat {
		g.ask(question, seat)
	}
	return seat != play.NoSeat
}

// canMove reports whether a move's cause can befall an object where it is.
func (g *Game) canMove(from *state.Item, do *ir.Move, o *state.Object) bool {
	s := &g.s
	switch do.Cause { //nolint:exhaustive // any other can move anything
	case play.ByDestroying:
		return o.Zone == card.Battlefield && !o.Has(card.Indestructible)
	case play.BySacrificing:
		return o.Zone == card.Battlefield && !o.Obeys(ir.CannotBeSacrificed) &&
			(do.By == nil || s.PlayersOf(from, do.By).Has(o.Controller))
	case play.ByDiscarding:
		return o.Zone == card.Hand
	case play.ByCountering:
		return o.Zone == card.Stack && !o.Is(state.Uncounterable) && !o.HasAny(ir.Uncounterable) &&
			s.Imposes(o.Controller.Ref(), ir.SpellsUncounterable, o.Ref, o) == nil
	default:
		return o.Now.Types&ir.CommandTypes == 0 && (o.Zone != do.To || do.To == card.Library)
	}
}

// proposeMoveOf proposes a Move for one object. The instruction is nil for a cost.
func (g *Game) proposeMoveOf(from *state.Item, in *program.Instruction, do *ir.Move, ref play.Ref) {
	s := &g.s
	if ref.IsAbility() && do.Cause == play.ByCountering {
		g.counterAbility(ref)
	}
	o := s.Find(ref)
	if o == nil || !g.canMove(from, do, o) {
		return
	}
	e := g.moveOf(ref, do.To, do.Cause)
	if do.To == card.Library {
		e.Place, e.Amount = do.Place, int32(do.Depth+s.Amount(from, do.Beneath))
		if o.Zone == card.Library && len(s.Frames) > 0 {
			e.Player = g.orderer(ref)
		}
	}
	if do.Cause == play.ByDestroying {
		e.Other = g.destroyer(from)
	}
	if do.NoRegeneration {
		e.Flags |= state.NoRegeneration
	}
	if do.FaceDown {
		e.Flags |= state.EntersFaceDown
	}
	if in != nil {
		e.Into = in.Into
		if in.Ability != nil {
			e.Return, e.Other = in.Ability.ID, g.keeperOf(from, do)
		}
	}
	if do.To != card.Battlefield {
		g.propose(e)
		return
	}
	from.Affected = ref
	g.arrange(&e, from, &do.Arrival)
	g.propose(e)
	for _, set := range do.Arrival.Counters {
		g.propose(entryCounters(&e, set.Kind, s.Amount(from, set.N)))
	}
	from.Affected = 0
}

func (g *Game) counterAbility(ref play.Ref) {
	if item := g.s.Stacked(ref); item != nil {
		g.tell(play.Event{Kind: play.AbilityCountered, Seat: item.Controller, Object: item.Source, Other: ref})
		g.s.Removed = append(g.s.Removed, *item)
		g.s.Unstack(ref)
		g.s.Checked = false
	}
}
