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

// draw has a player draw cards, one at a time (121.2).
func (g *Game) draw(seat play.Seat, n int, into ir.Var) {
	s := &g.s
	s.Settle()
	for range min(n, len(s.Zones[seat].Library)+mostDrawsPastTheEnd) {
		if s.Replaced.Has(ir.Draws) || len(s.Pending()) > 0 || g.mayDrawCommander(seat) {
			g.propose(state.Event{Kind: ir.Draws, Player: seat, Amount: 1, Into: into, Flags: state.EndsBatch})
		} else if g.canDraw(seat, 1) {
			g.beginBatch()
			g.drawNow(seat, into)
		}
	}
}

// canDraw reports whether no rule keeps a player from drawing so many cards.
func (g *Game) canDraw(seat play.Seat, cards int) bool {
	can := true
	if g.s.AnyPlayer(ir.DrawLimit) {
		g.s.EachImposed(seat.Ref(), ir.DrawLimit, 0, nil, func(_ *ir.Impose, n int) {
			can = can && int(g.s.Players[seat].Drawn)+cards <= n
		})
	}
	return can
}

// mostDrawsPastTheEnd bounds the draws from an empty library, which matter only if they are replaced.
const mostDrawsPastTheEnd = 100

// drawNow draws one card. Drawing from an empty library loses at the next check (704.5b).
func (g *Game) drawNow(seat play.Seat, into ir.Var) {
	s := &g.s
	library, player := s.Zones[seat].Library, &s.Players[seat]
	if len(library) == 0 {
		player.DrewFromEmpty, s.Checked = true, false
		return
	}
	e := g.moveOf(library[len(library)-1], card.Hand, play.ByDrawing)
	g.moveNow(&e)
	g.result(into, e.Object, 1)
	if len(s.Frames) > 1 {
		g.resultOfReplaced(seat, e.Object)
	}
	player.Drawn++
	s.TouchIfSensed()
	drawn := state.Event{Kind: ir.Draws, Object: e.Object, Player: seat, Amount: 1}
	g.raise(&drawn)
	if a := s.Own(s.At(e.Object)).AsDrawn; a != nil {
		own := state.Watcher{Scope: state.Scope{Source: e.Object, Controller: seat}, Ability: a.ID}
		g.setOff(&own, a, &a.On[0], &drawn, s.At(e.Object))
	}
	if s.Catalog.MidDraw && s.Task != state.TakeMulligans {
		g.runAtOnceFor(ir.Draws, e.Object)
	}
	player.DrewInStep = s.Step == play.Draw && s.IsActive(seat)
}

func (g *Game) shuffle(seat play.Seat) {
	s := &g.s
	library := s.Zones[seat].Library
	state.Shuffle(&s.Random, library)
	s.Forget(library, 0)
	if len(s.Frames) > 0 {
		s.Unbind(&s.Frame().Item.Scope, program.InView)
	}
	s.TouchIfSensed()
	g.tell(play.Event{Kind: play.Shuffled, Seat: seat})
}

// placeInLibraries puts the cards that a batch has moved into libraries, or within them, where they belong.
func (g *Game) placeInLibraries(batch []state.Event) {
	for seat := range g.s.Alive.All {
		for place := ir.OnTop; place <= ir.OnTopAtRandom; place++ {
			var last *state.Event
			g.others = g.others[:0]
			for i := range batch {
				if e := &batch[i]; isMove(e) && e.To == card.Library && e.Place == place && g.s.At(e.Object).Owner == seat {
					last = e
					if g.s.Find(e.Object) != nil {
						g.others = append(g.others, e.Object)
					}
				}
			}
			if last != nil {
				g.place(seat, g.others, last)
			}
		}
	}
}

// place puts cards from within a library where a move says. Whoever ordered several alone knows the order (401.4).
func (g *Game) place(owner play.Seat, refs []play.Ref, e *state.Event) {
	s := &g.s
	switch e.Place {
	case ir.ShuffledIn:
		g.shuffle(owner)
	case ir.OnTopAfterShuffling:
		g.shuffleAround(owner, refs)
	case ir.OnTop:
		library := s.Zones[owner].Library
		g.putAt(owner, refs, max(len(library)-len(refs)-int(e.Amount), 0))
		if len(refs) > 1 || e.From == card.Library && e.Cause == byScrying {
			s.Forget(refs, e.Player.Set())
		}
	case ir.OnTopAtRandom:
		g.putAt(owner, refs, len(s.Zones[owner].Library)-len(refs))
		s.Forget(refs, 0)
	case ir.OnBottom:
		g.putOnBottom(owner, refs, e.Player.Set())
	case ir.OnBottomAtRandom:
		g.putOnBottom(owner, refs, 0)
	}
}

// byScrying marks a move within a library. No client is told of one, so it borrows a cause that no other such move has.
const byScrying = play.ByPlaying

// putAt moves cards within a library, the first highest, so that some number of cards lie below them.
func (g *Game) putAt(owner play.Seat, refs []play.Ref, below int) {
	library := g.s.Zones[owner].Library
	rest := slices.DeleteFunc(library, func(ref play.Ref) bool { return slices.Contains(refs, ref) })
	copy(library[below+len(refs):], rest[below:])
	for i, ref := range refs {
		library[below+len(refs)-1-i] = ref
	}
	g.s.TouchIfSensed()
}

func (g *Game) putOnBottom(owner play.Seat, refs []play.Ref, knownTo play.Seats) {
	if len(refs) > 0 {
		g.putAt(owner, refs, 0)
		g.s.Forget(refs, knownTo)
		g.tell(play.Event{Kind: play.PutOnBottom, Seat: owner, Amount: len(refs)})
	}
}

// shuffleAround shuffles a library, but leaves some cards on top and as well known as they were (701.24b).
func (g *Game) shuffleAround(owner play.Seat, refs []play.Ref) {
	s := &g.s
	known := play.Everyone
	for _, ref := range refs {
		known &= s.At(ref).KnownTo
	}
	if known != play.Everyone || len(refs) > 1 {
		known &= owner.Set()
	}
	g.shuffle(owner)
	library := s.Zones[owner].Library
	for i, ref := range refs {
		at, top := slices.Index(library, ref), len(library)-1-i
		library[at], library[top] = library[top], ref
	}
	s.Forget(refs, known)
}

// show lets players see cards, and has those in libraries lie in view for the ability's questions.
func (g *Game) show(refs []play.Ref, to play.Seats) {
	s := &g.s
	scope := &s.Frame().Item.Scope
	for _, ref := range refs {
		o := s.At(ref)
		o.KnownTo |= s.Onlookers(to)
		if o.Zone == card.Library && !s.IsBound(scope, program.InView, ref) {
			s.Bind(scope, program.InView, ref, 0)
		}
	}
}

func (g *Game) reveal(ref play.Ref) {
	o := g.s.At(ref)
	o.KnownTo = play.Everyone
	g.tell(play.Event{Kind: play.Revealed, Seat: o.Owner, Object: ref})
}

// inView lists the library cards that the running ability has turned up, top first, or sorted for a search.
// The next call reuses its buffer.
func (g *Game) inView() []play.Ref {
	s := &g.s
	g.shown = g.shown[:0]
	if len(s.Frames) == 0 {
		return nil
	}
	if s.Asked.Question != play.Search {
		g.shown = s.AppendBound(g.shown, &s.Frame().Item.Scope, program.InView)
		return slices.DeleteFunc(g.shown, func(ref play.Ref) bool { return s.Find(ref) == nil || s.At(ref).Zone != card.Library })
	}
	for seat := range g.searched(s.Asked.Seat).All {
		g.shown = append(g.shown, s.Zones[seat].Library...)
	}
	g.sortByCard(g.shown)
	return g.shown
}

// searched are the players whose libraries a player is searching.
func (g *Game) searched(by play.Seat) play.Seats {
	from := g.s.Frame().Item
	from.Affected = by.Ref()
	return g.s.PlayersOf(&from, g.instruction().Whose)
}

// sortByCard puts cards in an order that says nothing of where they lie.
func (g *Game) sortByCard(refs []play.Ref) {
	slices.SortFunc(refs, func(a, b play.Ref) int { return cmp.Or(cmp.Compare(g.s.At(a).Card, g.s.At(b).Card), cmp.Compare(a, b)) })
}

// The stages of scrying.
const (
	starting uint8 = iota
	looking
	parting
	orderingRest
)

// scry has each player look, put some cards away and order the rest (701.22, 701.25).
func (g *Game) scry(do *ir.Scry) {
	s := &g.s
	frame := s.Frame()
	if frame.Stage == starting {
		frame.Stage, frame.Owing = looking, s.PlayersOf(&frame.Item, do.Who)
	}
	seat := (frame.Owing & s.Alive).From(s.Active)
	if seat == play.NoSeat {
		g.finishInstruction()
		return
	}
	n := s.AmountFor(&frame.Item, do.N, seat.Ref())
	switch {
	case n == 0:
		frame.Owing &^= seat.Set()
	case frame.Stage == looking:
		library := s.Zones[seat].Library
		g.others = append(g.others[:0], library[max(len(library)-n, 0):]...)
		slices.Reverse(g.others)
		s.Unbind(&frame.Item.Scope, program.InView)
		g.show(g.others, seat.Set())
		frame.Stage = parting
	case frame.Stage == orderingRest:
		g.ask(play.OrderTop, seat)
	case do.Surveil:
		g.ask(play.Surveil, seat)
	default:
		g.ask(play.Scry, seat)
	}
}

func (g *Game) answerScry(asked state.Asked, do *ir.Scry, refs []play.Ref) {
	s := &g.s
	frame := s.Frame()
	for _, ref := range refs {
		e := g.moveOf(ref, card.Library, byScrying)
		if asked.Question == play.Scry {
			e.Place = ir.OnBottom
		}
		if asked.Question == play.Surveil {
			e.To, e.Cause = card.Graveyard, play.ByEffect
		}
		g.propose(e)
	}
	g.seal()
	frame.Stage = orderingRest
	if asked.Question != play.OrderTop {
		return
	}
	frame.Stage, frame.Owing = looking, frame.Owing&^asked.Seat.Set()
	done := state.Event{Kind: ir.Performs, Player: asked.Seat, Key: uint16(ir.Scried)}
	done.Amount = int32(s.AmountFor(&frame.Item, do.N, asked.Seat.Ref()))
	if do.Surveil {
		done.Key = uint16(ir.Surveilled)
	} else {
		done.Amount = min(done.Amount, int32(len(s.Zones[asked.Seat].Library))) // as many as were looked at
	}
	g.afterEvents(done)
}

// showByRule lets players see the cards that a continuous effect says they may.
func (g *Game) showByRule() {
	s := &g.s
	for seat := range s.Alive.All {
		if library := s.Zones[seat].Library; len(library) > 0 {
			top := s.At(library[len(library)-1])
			if s.Binds(seat, ir.ShowsTop) {
				top.KnownTo = play.Everyone
			} else if s.Binds(seat, ir.SeesTop) {
				top.KnownTo |= s.Onlookers(seat.Set())
			}
		}
		if s.Binds(seat, ir.ShowsHand) {
			s.Forget(s.Zones[seat].Hand, play.Everyone)
		}
	}
}
