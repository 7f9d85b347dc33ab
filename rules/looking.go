package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// top is the part of a library that the current instruction has turned up, top card last.
func (g *Game) top() []play.Ref {
	library := g.s.Zones[g.s.Frame.Looker].Library
	return library[max(len(library)-g.s.Frame.InView, 0):]
}

// inView lists the cards turned up, top first, or sorted for a search. The next call reuses its buffer.
func (g *Game) inView() []play.Ref {
	g.shown = append(g.shown[:0], g.top()...)
	slices.Reverse(g.shown)
	if g.s.Asked.Question == play.Search {
		slices.SortFunc(g.shown, func(a, b play.Ref) int { return cmp.Or(cmp.Compare(g.s.At(a).Card, g.s.At(b).Card), cmp.Compare(a, b)) })
	}
	return g.shown
}

// The stages of an instruction that works through a library.
const (
	turningUp uint8 = iota
	choosing
	placingRest
)

func (g *Game) workThroughLibrary(in *program.Instruction) {
	frame := &g.s.Frame
	looker := g.players(&in.Subject).From(0)
	if looker != play.NoSeat && frame.Stage == turningUp {
		g.turnUp(in, looker)
	}
	switch verb := in.Def.Verb; {
	case looker == play.NoSeat || frame.InView == 0 && verb != card.Searches:
		g.finishInstruction()
	case verb == card.Searches:
		g.ask(play.Search, looker)
	case verb == card.SplitsPiles:
		g.askAboutPiles(looker)
	case verb == card.Scries && frame.Stage == choosing:
		g.ask(play.Scry, looker)
	case verb == card.Scries:
		g.ask(play.OrderTop, looker)
	case frame.Stage == choosing && in.Def.Taking == card.TakeAll:
		g.selected = g.s.AppendAdmitted(g.selected[:0], &frame.Item, &in.Object.Filter, g.inView())
		g.take(g.selected)
	case frame.Stage == choosing:
		g.ask(play.TakeCards, looker)
	case in.Def.Taking == card.TakeOneRevealed:
		g.finishInstruction()
	case in.Def.Taking == card.TakeUpToOne:
		rest := g.inView()
		state.Shuffle(&g.s.Random, rest)
		g.putOnBottom(looker, rest)
		g.s.Forget(rest, 0)
		g.finishInstruction()
	default:
		g.ask(play.OrderBottom, looker)
	}
}

func (g *Game) turnUp(in *program.Instruction, looker play.Seat) {
	frame, n := &g.s.Frame, len(g.s.Zones[looker].Library)
	if in.Def.Verb != card.Searches {
		n = min(n, g.s.Amount(&frame.Item, &in.Amount))
	}
	frame.Registers = state.Registers{Stage: choosing, Looker: looker, InView: n, Chooser: play.NoSeat}
	for _, ref := range g.inView() {
		g.s.At(ref).KnownTo |= looker.Set()
		if in.Def.Verb == card.SplitsPiles || in.Def.Taking >= card.TakeAll {
			g.reveal(ref)
		}
	}
}

func (g *Game) reveal(ref play.Ref) {
	o := g.s.At(ref)
	o.KnownTo = play.Everyone
	g.tell(play.Event{Kind: play.Revealed, Seat: o.Owner, Object: ref})
}

// take moves cards from those in view to where the instruction sends them.
func (g *Game) take(refs []play.Ref) {
	in := g.instruction()
	for _, ref := range refs {
		if in.Def.Taking == card.TakeUpToOne && in.Def.To == card.Hand {
			g.reveal(ref)
		}
		g.propose(g.moveFor(in, ref))
	}
	g.s.Frame.Stage, g.s.Frame.InView = placingRest, g.s.Frame.InView-len(refs)
	g.commitAndRemember()
}

// askAboutPiles has another opponent chosen if the first leaves before splitting (800.4g).
func (g *Game) askAboutPiles(looker play.Seat) {
	switch frame := &g.s.Frame; {
	case frame.Stage == placingRest:
		g.ask(play.TakePile, looker)
	case g.s.Alive.Has(frame.Chooser):
		g.ask(play.SplitPiles, frame.Chooser)
	default:
		g.ask(play.ChooseOpponent, looker)
	}
}

func (g *Game) answerLibrary(asked state.Asked, a *play.Answer) {
	frame, refs := &g.s.Frame, g.refsOf(a.Picks)
	switch asked.Question {
	case play.ChooseOpponent:
		frame.Chooser = refs[0].Seat()
	case play.SplitPiles:
		frame.Stage, g.s.Held = placingRest, append(g.s.Held, refs...)
	case play.TakeCards:
		g.take(refs)
	case play.Scry:
		frame.Stage, frame.InView = placingRest, frame.InView-len(refs)
		g.putOnBottom(asked.Seat, refs)
	default:
		g.placeLastCards(asked, a.Word, refs)
		g.finishInstruction()
	}
}

func (g *Game) placeLastCards(asked state.Asked, pile play.Word, refs []play.Ref) {
	switch asked.Question {
	case play.Search:
		g.finishSearch(asked.Seat, refs)
	case play.TakePile:
		for _, ref := range g.inView() {
			to := card.Graveyard
			if slices.Contains(g.s.Held, ref) == (pile == play.FirstPile) {
				to = card.Hand
			}
			g.propose(move{ref: ref, to: to})
		}
		g.commitMoves()
	case play.OrderTop:
		slices.Reverse(refs)
		copy(g.top(), refs)
		g.s.Forget(refs, asked.Seat.Set())
	case play.OrderBottom:
		g.putOnBottom(asked.Seat, refs)
	}
}

// finishSearch reveals what was found only if it had to be of some kind (701.23e).
func (g *Game) finishSearch(seat play.Seat, found []play.Ref) {
	in := g.instruction()
	for _, ref := range found {
		if !in.Object.Filter.AdmitsAll() {
			g.reveal(ref)
		}
	}
	if in.Def.To != card.Library {
		g.take(found)
		g.shuffle(seat)
		return
	}
	g.shuffle(seat)
	library := g.s.Zones[seat].Library
	for _, ref := range found {
		at, top := slices.Index(library, ref), len(library)-1
		library[at], library[top] = library[top], ref
		if in.Object.Filter.AdmitsAll() {
			g.s.At(ref).KnownTo = seat.Set()
		} else {
			g.s.At(ref).KnownTo = play.Everyone
		}
	}
}
