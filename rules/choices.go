package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// runChoice advances an instruction that branches or asks, and reports false for
// any other. Such an instruction is run again after each answer until it finishes itself.
func (g *Game) runChoice(in *program.Instruction) bool {
	switch in.Def.Verb {
	case card.Branches:
		g.branch(g.s.Holds(&g.s.Frame.Item, &in.Condition))
	case card.Offers:
		g.offer(in)
	case card.Moves:
		g.moveObjects(in)
	case card.Picks:
		g.pickOne(in)
	case card.Tempts:
		g.tempt(in)
	case card.Ventures:
		g.venture(in)
	case card.Charges:
		g.askOrDecline(play.Pay, g.players(&in.Subject))
	case card.Votes:
		g.vote()
	case card.Discards:
		g.giveUpTogether(in, play.Discard, play.ByDiscarding)
	case card.Sacrifices:
		g.giveUpTogether(in, play.Sacrifice, play.BySacrificing)
	case card.AttachesAnyNumber:
		g.askOrDecline(play.AttachAny, g.you())
	case card.CastsFree:
		g.offerFreeCasts()
	case card.CopiesSpell:
		g.copySpell(in)
	case card.Searches, card.Digs, card.Scries, card.SplitsPiles:
		g.workThroughLibrary(in)
	default:
		return false
	}
	return true
}

// you is the resolving item's controller, unless they have left.
func (g *Game) you() play.Seats { return g.s.Frame.Item.Controller.Set() & g.s.Alive }

// askOrDecline asks a player, and takes the answer to be no if they have left (800.4f).
func (g *Game) askOrDecline(q play.Question, who play.Seats) {
	if who == 0 {
		g.branch(false)
		return
	}
	g.ask(q, who.From(0))
}

// following is the instruction after the current one, or nil.
func (g *Game) following() *program.Instruction {
	if code, next := g.s.Ability(&g.s.Frame.Item).Code, int(g.s.Frame.Next)+1; next < len(code) && code[next].Def != nil {
		return &code[next]
	}
	return nil
}

// offer asks "you may", unless it begins with a sacrifice that cannot be made (608.2d).
func (g *Game) offer(in *program.Instruction) {
	who := g.players(&in.Subject)
	first := g.following()
	if first != nil && first.Def.Verb == card.Sacrifices && !g.hasSacrifice(&g.s.Frame.Item, &first.Object.Filter, who.From(0)) {
		who = 0
	}
	g.askOrDecline(play.May, who)
}

// pickOne asks for a pick, but spares a player the choice of what to untap when nothing is tapped.
func (g *Game) pickOne(in *program.Instruction) {
	g.s.Remember(&g.s.Frame.Item)
	who := g.you()
	if next := g.following(); next != nil && next.Def.Verb == card.Untaps &&
		!slices.ContainsFunc(g.chosen(&in.Object), func(ref play.Ref) bool { return g.s.At(ref).Is(state.Tapped) }) {
		who = 0
	}
	g.askOrDecline(play.ChooseOne, who)
}

// nextInRound is the next of some players to answer, in turn order from a seat, or NoSeat when all have.
func (g *Game) nextInRound(who play.Seats, from play.Seat) play.Seat {
	s := &g.s
	if s.Frame.Stage == 0 {
		s.Frame.Stage, s.Owing = 1, who
	}
	return (s.Owing & s.Alive).From(from)
}

func (g *Game) vote() {
	if voter := g.nextInRound(g.s.Alive, g.s.Frame.Item.Controller); voter != play.NoSeat { // 701.38a
		g.ask(play.Vote, voter)
		return
	}
	g.branch(g.s.Frame.Lead > 0)
}

// giveUpTogether has players choose in turn, and then gives up all their choices at once (101.4).
func (g *Game) giveUpTogether(in *program.Instruction, q play.Question, cause play.Cause) {
	if seat := g.nextInRound(g.players(&in.Subject), g.s.Active); seat != play.NoSeat {
		g.ask(q, seat)
		return
	}
	for _, ref := range g.s.Held {
		g.propose(move{ref: ref, to: card.Graveyard, cause: cause})
		if q == play.Sacrifice {
			g.s.Frame.Item.Sacrificed = ref
		}
	}
	g.commitAndRemember()
	g.finishInstruction()
}

func (g *Game) offerFreeCasts() {
	if g.you() != 0 {
		g.ask(play.CastFree, g.s.Frame.Item.Controller)
		if g.plays = g.Plays(g.plays[:0]); len(g.plays) > 0 {
			return
		}
		g.s.Asked = state.Asked{Seat: play.NoSeat}
	}
	g.finishInstruction()
}

// copySpell puts a copy on the stack, with the original's mode, X and targets (707.10).
func (g *Game) copySpell(in *program.Instruction) {
	s := &g.s
	you := s.Frame.Item.Controller
	original := s.Stacked(s.One(&s.Frame.Item, &in.Object))
	if s.Frame.Stage == 0 && original != nil && g.you() != 0 && s.Room() > 0 {
		face := s.At(original.Ref).Card
		item, o := *original, s.At(s.Create(face, you))
		s.Relocate(o, card.Stack)
		o.Card, o.Flags = face, state.Copy
		s.Reprint(o)
		item.Ref, item.Source, item.Controller, item.CastInMain, item.CastFromGraveyard = o.Ref, o.Ref, you, false, false
		item.FirstTarget = int32(len(s.Targets))
		s.Targets = append(s.Targets, s.TargetsOf(original)...)
		s.Stack, s.Held, s.Frame.Stage = append(s.Stack, item), append(s.Held, o.Ref), 1
		g.tell(play.Event{Kind: play.SpellCopied, Seat: you, Object: o.Ref})
	}
	if s.Frame.Stage == 0 || g.you() == 0 {
		g.finishInstruction()
		return
	}
	g.askAbout(play.NewTargets, you, s.Held[0])
}

func (g *Game) answerResolution(asked state.Asked, a *play.Answer) {
	s := &g.s
	switch asked.Question {
	case play.May:
		g.branch(a.Yes)
	case play.Pay:
		if a.Yes {
			g.payMana(asked.Seat)
			s.Frame.Item.X = max(s.Frame.Item.X, int32(a.X))
		}
		g.branch(a.Yes)
	case play.Vote:
		s.Owing &^= asked.Seat.Set()
		if a.Word == g.instruction().Ballot[0] {
			s.Frame.Lead++
		} else {
			s.Frame.Lead--
		}
		g.tell(play.Event{Kind: play.Voted, Seat: asked.Seat, Word: a.Word})
	case play.Discard, play.Sacrifice:
		s.Owing &^= asked.Seat.Set()
		s.Held = append(s.Held, g.refsOf(a.Picks)...)
	case play.AttachAny:
		for _, pick := range a.Picks {
			g.attach(pick.Ref, s.One(&s.Frame.Item, &g.instruction().Object))
		}
		g.finishInstruction()
	case play.ChooseOne:
		s.Remember(&s.Frame.Item, g.refsOf(a.Picks)...)
		g.finishInstruction()
	case play.ChooseHost:
		g.chooseHost(asked.About, a.Picks)
	case play.ChooseBearer:
		g.chooseBearer(asked.Seat, a.Picks)
	case play.ChooseRoom:
		g.enterRoom(s.At(asked.About), a.Word)
	case play.CastFree:
		if a.Play.Action == play.Pass {
			g.finishInstruction()
		} else {
			g.makePlay(asked.Seat, a)
		}
	case play.NewTargets:
		item := *s.Stacked(asked.About)
		s.Unstack(item.Ref)
		g.announceTargets(g.push(item, a.Picks))
		g.finishInstruction()
	default:
		g.answerLibrary(asked, a)
	}
}
