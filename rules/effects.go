package rules

import (
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// runInstruction runs an effect. One that asks something is run again after each answer, until it finishes itself.
func (g *Game) runInstruction(in *program.Instruction) {
	s := &g.s
	from := &s.Frame().Item
	switch do := in.Do.(type) { //nolint:gochecksumtype // runEffect has every case
	case ir.If:
		g.branch(s.Holds(from, do.Holds))
	case ir.May:
		g.offerOption(in, g.players(do.Who))
	case ir.Pay:
		g.askOrDecline(play.Pay, g.players(do.Who))
	case ir.OneOf:
		g.askOrDecline(play.ChooseOption, g.players(do.Who))
	case ir.ChooseNumber:
		g.askOrSkip(play.ChooseNumber, g.players(do.Who))
	case ir.Note:
		g.askToNote(&do)
	case ir.Wish:
		g.askOrSkip(play.ChooseOption, g.you())
	case ir.Vote:
		g.vote()
	case ir.Piles:
		g.askAboutPiles(&do)
	case ir.ByHand:
		g.offerTools()
	case ir.Scry:
		g.scry(&do)
	case ir.Move:
		g.move(in, &do)
	case ir.Cast:
		g.offerCasts(&do)
	case ir.CopySpell:
		g.copySpell(in, &do)
	case ir.Retarget:
		if do.One {
			g.offerRedirection()
		} else {
			g.offerNewTargets(s.One(from, do.What))
		}
	case ir.RemoveCounters:
		if program.ChoosesCounters(in.Do) {
			g.removeChosenCounters(in, &do)
		} else {
			g.runEffect(in)
			g.finishInstruction()
		}
	case ir.AddMana:
		g.addManaAsked(&do)
	case ir.Tempt:
		g.tempt(in)
	case ir.Venture:
		g.venture(in)
	default:
		g.runEffect(in)
		g.finishInstruction()
	}
}

// runEffect runs an effect that asks nobody anything.
func (g *Game) runEffect(in *program.Instruction) {
	s := &g.s
	from := &s.Frame().Item
	switch do := in.Do.(type) {
	case ir.Let:
		g.let(&do)
	case ir.Roll:
		g.roll(&do)
	case ir.Damage:
		g.deal(in, &do)
	case ir.Fight:
		g.fight(in, &do)
	case ir.Draw:
		g.drawFor(in, &do)
	case ir.Create:
		g.create(in, &do)
	case ir.Change:
		g.change(in, &do)
	case ir.Lend:
		g.lend(&do)
	case ir.Establish:
		g.establish(in, &do)
	case ir.Reflex:
		g.triggerReflex(in.Ability)
	case ir.Announce:
		g.announce(&do)
	case ir.Look:
		g.show(g.acting(do.What), g.players(do.Who))
	case ir.Shuffle:
		g.eachPlayer(do.Whose, g.shuffle)
	case ir.Allow:
		g.allow(&do)
	case ir.Reaim:
		g.reaim(&do)
	case ir.Pair:
		g.pair(do)
	case ir.Attach:
		host := s.Follow(from, s.One(from, do.To))
		for _, ref := range g.acting(do.What) {
			if do.To == nil && g.unattach(s.Permanent(ref)) || do.To != nil && g.attach(ref, host) {
				g.result(in.Into, ref, 1)
			}
		}
	case ir.Alter:
		for _, ref := range g.acting(do.What) {
			overtaken := do.How == ir.Transform && from.Overtaken && ref == from.Source // 701.27f
			if o := s.Permanent(ref); o != nil && !overtaken {
				g.alter(o, do.How, from.Controller)
				g.result(in.Into, ref, 1)
			}
		}
	case ir.Proliferate:
		for _, ref := range g.acting(do.What) {
			g.eachKindOn(ref, func(kind ir.Counter, _ int) { g.propose(countersFor(from.Controller, ref, kind, 1, play.ByEffect)) })
		}
	case ir.SetLife:
		g.eachPlayer(do.Who, func(seat play.Seat) {
			g.proposeInto(in.Into, lifeChange(seat, s.AmountFor(from, do.N, seat.Ref())-s.Players[seat].Life, play.ByEffect))
		})
	case ir.Decree:
		g.decree(in, &do)
	case ir.Designate:
		if seat := g.players(do.Who).From(0); seat != play.NoSeat {
			g.designate(in.Card, seat)
		}
	case ir.Emblem:
		g.eachPlayer(do.Who, func(seat play.Seat) { g.giveEmblem(in.Card, seat) })
	case ir.TaxAttacks:
		s.Players[from.Controller].AttackTax += do.N
		s.Players[from.Controller].TaxedBy = s.LastKnown(from.Source).Now.Card
	case ir.Cancel, ir.Resize, ir.Prevent, ir.Deflect, ir.Divert, ir.Arrive, ir.ArriveAsCopy:
		g.alterEvent(in)
	case ir.GainLife, ir.LoseLife, ir.Mill, ir.Tap, ir.Untap, ir.PutCounters, ir.RemoveCounters, ir.Reveal, ir.Mark:
		g.act(from, in.Do, in.Into, play.ByEffect)
	case ir.If, ir.May, ir.Pay, ir.OneOf, ir.ChooseNumber, ir.Note, ir.Vote, ir.Piles, ir.Scry, ir.Move, ir.Cast,
		ir.CopySpell, ir.Retarget, ir.AddMana, ir.Tempt, ir.Venture, ir.Wish, ir.ByHand: // runInstruction has these
	case ir.Seq, ir.Together, ir.ForEach, ir.Repeat, ir.Bind, ir.Action, ir.Outlined: // and these are compiled away
	}
}

func (g *Game) proposeInto(into ir.Var, e state.Event) {
	e.Into = into
	g.propose(e)
}

// act proposes an effect that can also be a cost, other than a Move. Its cause says which it is.
func (g *Game) act(from *state.Item, effect ir.Effect, into ir.Var, cause play.Cause) {
	s := &g.s
	what, amount := subjectOfAct(effect)
	g.selected = g.appendActing(g.selected[:0], from, what)
	for _, ref := range g.selected {
		n := s.AmountFor(from, amount, ref)
		switch do := effect.(type) { //nolint:gochecksumtype // runEffect has every case
		case ir.GainLife:
			g.proposeInto(into, lifeChange(ref.Seat(), n, play.ByEffect))
		case ir.LoseLife:
			g.proposeInto(into, lifeChange(ref.Seat(), -n, cause))
		case ir.Mill:
			g.mill(ref.Seat(), n, into)
		case ir.Tap:
			g.proposeTurn(ir.Taps, ref, into)
		case ir.Untap:
			g.proposeTurn(ir.Untaps, ref, into)
		case ir.PutCounters:
			if o := s.Find(ref); o == nil || o.Zone == card.Battlefield || o.Zone == card.Exiled || o.Zone == card.Command {
				g.putCountersOn(from, &do, ref, n, into, cause)
			}
		case ir.RemoveCounters:
			g.eachKindOn(ref, func(kind ir.Counter, _ int) {
				if do.Kind == kind || do.Kind == ir.AnyCounter {
					g.proposeInto(into, removalOf(ref, kind, n, cause))
				}
			})
		case ir.Attach:
			g.unattach(s.Permanent(ref))
		case ir.Reveal:
			g.revealFor(ref, into, cause)
		case ir.Mark:
			s.AddTag(ref, do.Tag, 1)
			if do.Clear {
				s.SetMark(ref, state.TagMark, uint16(do.Tag), 0)
			}
			s.Touch()
		default:
		}
	}
}

// subjectOfAct is what an effect that can be a cost is done to, and by how much.
func subjectOfAct(effect ir.Effect) (ir.Selector, ir.Amount) {
	switch do := effect.(type) { //nolint:gochecksumtype // runEffect has every case
	case ir.GainLife:
		return do.Who, do.N
	case ir.LoseLife:
		return do.Who, do.N
	case ir.Mill:
		return do.Who, do.N
	case ir.PutCounters:
		return do.On, do.N
	case ir.RemoveCounters:
		return do.From, do.N
	case ir.Move:
		return do.What, nil
	case ir.Tap:
		return do.What, nil
	case ir.Untap:
		return do.What, nil
	case ir.Attach:
		return do.What, nil
	case ir.Reveal:
		return do.What, nil
	case ir.Mark:
		return do.What, nil
	default:
		return nil, nil
	}
}

func (g *Game) proposeTurn(kind ir.EventKind, ref play.Ref, into ir.Var) {
	if g.s.Permanent(ref) != nil {
		g.proposeInto(into, g.turning(kind, ref, 0))
	}
}

func (g *Game) revealFor(ref play.Ref, into ir.Var, cause play.Cause) {
	if g.s.Find(ref) == nil {
		return
	}
	g.reveal(ref)
	if cause != play.ByPaying {
		g.others = append(g.others[:0], ref)
		g.show(g.others, play.Everyone)
		g.result(into, ref, 1)
	}
}

func (g *Game) mill(seat play.Seat, n int, into ir.Var) {
	if seat == play.NoSeat {
		return
	}
	library := g.s.Zones[seat].Library
	for _, ref := range slices.Backward(library[max(len(library)-n, 0):]) {
		g.proposeInto(into, g.moveOf(ref, card.Graveyard, play.ByMilling))
	}
}

// drawFor works out how many cards each player draws before any of them does (608.2h).
func (g *Game) drawFor(in *program.Instruction, do *ir.Draw) {
	var counts [play.MaxSeats]int
	g.eachPlayer(do.Who, func(seat play.Seat) { counts[seat] = g.s.AmountFor(&g.s.Frame().Item, do.N, seat.Ref()) })
	g.eachPlayer(do.Who, func(seat play.Seat) { g.draw(seat, counts[seat], in.Into) }) // 121.2c
}

func (g *Game) let(do *ir.Let) {
	s := &g.s
	from := &s.Frame().Item
	n := s.Signed(from, do.Value)
	g.selected = s.Select(g.selected[:0], from, do.Be)
	s.Unbind(&from.Scope, do.As)
	for _, ref := range g.selected {
		s.Bind(&from.Scope, do.As, ref, 1)
	}
	if do.Be == nil {
		s.Bind(&from.Scope, do.As, 0, n)
	}
}

func (g *Game) roll(do *ir.Roll) {
	s := &g.s
	from := &s.Frame().Item
	n := s.Random.Below(do.Sides) + 1
	s.Unbind(&from.Scope, do.As)
	s.Bind(&from.Scope, do.As, 0, n)
	event := play.Event{Kind: play.DieRolled, Seat: from.Controller, Object: from.Source, Amount: n}
	if do.Sides == 2 {
		event.Word = [...]play.Word{1: "tails", 2: "heads"}[n]
	} else if !g.silent {
		event.Word = play.Word("d" + strconv.Itoa(do.Sides))
	}
	g.tell(event)
}

func (g *Game) announce(do *ir.Announce) {
	s := &g.s
	from := &s.Frame().Item
	e := state.Event{Kind: ir.Performs, Key: uint16(do.Tag), X: from.X, Amount: int32(s.Limit(from, do.N))}
	g.beginBatch()
	g.eachPlayer(do.Player, func(seat play.Seat) {
		e.Player = seat
		if do.Object == nil {
			g.raise(&e)
		}
		g.others = s.Select(g.others[:0], from, do.Object)
		for _, ref := range g.others {
			e.Object = s.Follow(from, ref)
			if s.LastKnown(ref).Zone == card.Battlefield {
				e.Object = ref
			}
			g.raise(&e)
		}
	})
}

func (g *Game) decree(in *program.Instruction, do *ir.Decree) {
	s := &g.s
	switch do.That {
	case ir.WinsTheGame:
		if winner := g.players(do.Who).From(0); winner != play.NoSeat && !s.Binds(winner, ir.CannotWin) {
			for seat := range s.Opponents(winner).All {
				g.propose(state.Event{Kind: ir.LosesGame, Player: seat, Flags: state.Replaced})
			}
		}
	case ir.LosesTheGame:
		g.eachPlayer(do.Who, func(seat play.Seat) {
			if !s.Binds(seat, ir.CannotLose) {
				g.propose(state.Event{Kind: ir.LosesGame, Player: seat, Amount: 1})
			}
		})
	case ir.TakesExtraTurn:
		g.eachSide(do.Who, func(seat play.Seat) {
			s.ExtraTurns = append(s.ExtraTurns, seat)
			g.tell(play.Event{Kind: play.ExtraTurn, Seat: seat})
		})
	case ir.SkipsNextTurn:
		g.eachSide(do.Who, func(seat play.Seat) { s.Players[seat].SkippedTurns++ })
	case ir.YieldsNextTurn:
		g.eachPlayer(do.Who, g.promiseReins)
	case ir.TakesTurnAfterNext:
		g.eachSide(do.Who, g.addTurnAfterNext)
	case ir.LosesMana:
		g.eachPlayer(do.Who, func(seat play.Seat) {
			g.loseMana(seat, 0, func(*state.Earmark) bool { return false })
		})
	case ir.RollsPlanarDie:
		g.eachPlayer(do.Who, g.rollPlanarDie)
	case ir.Planeswalks:
		g.eachPlayer(do.Who, g.planeswalk)
	case ir.SetsScheme:
		g.eachPlayer(do.Who, g.setScheme)
	case ir.Abandons:
		if scheme := s.Frame().Item.Source; g.abandon(scheme) {
			g.result(in.Into, scheme, 1)
		}
	case ir.ExtraCombat, ir.ExtraCombatAndMain:
		g.addCombat(do.That == ir.ExtraCombatAndMain)
	case ir.BecomesDay:
		g.setTime(state.Day)
	case ir.BecomesNight:
		g.setTime(state.Night)
	}
}

// pair pairs two creatures, if both are still unpaired creatures under the running ability's controller (702.95c).
func (g *Game) pair(do ir.Pair) {
	s := &g.s
	from := &s.Frame().Item
	a, b := s.One(from, do.A), s.One(from, do.B)
	for _, ref := range [...]play.Ref{a, b} {
		if o := s.Permanent(ref); o == nil || !o.IsCreature() || o.Controller != from.Controller || s.PairedWith(ref) != 0 {
			return
		}
	}
	s.BreakPairs()
	seat := int32(from.Controller)
	s.Marks = append(s.Marks,
		state.Mark{On: a, Kind: state.PairMark, A: int32(b), B: seat},
		state.Mark{On: b, Kind: state.PairMark, A: int32(a), B: seat})
	s.Touch()
}
