package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// runEffect runs an instruction that asks nobody anything.
func (g *Game) runEffect(in *program.Instruction) {
	s := &g.s
	item := &s.Frame.Item
	n := s.Amount(item, &in.Amount)
	switch in.Def.Verb {
	case card.DealsDamage:
		g.deal(in, n)
	case card.Destroys, card.ExilesUntilThisLeaves, card.CountersSpell, card.IsSacrificed:
		for _, ref := range g.chosen(&in.Object) {
			g.proposeRemoval(in.Def, ref)
		}
		g.commitAndRemember()
	case card.Draws, card.DiscardsHand, card.DiscardsAtRandom, card.GainsLife, card.LosesLife, card.Mills, card.ExilesToPlay, card.Shuffles, card.TakesDesignation:
		for left := g.players(&in.Subject); left != 0; {
			seat := left.From(s.Active) // 121.2c
			left &^= seat.Set()
			g.affectPlayer(in, seat, n)
		}
	case card.Creates:
		g.createTokens(in.Token, n)
	case card.CreatesCopies:
		g.createTokens(s.Def(s.LastKnown(item.Source)).AsToken, n)
	case card.Delays:
		g.delay(in)
	case card.Attaches:
		g.attach(s.One(item, &in.Subject), s.One(item, &in.Object))
	case card.PutsCounters, card.Changes, card.Goads, card.WatchesThisTurn, card.Untaps, card.Shields:
		g.affectPermanents(in, n)
	case card.TaxesAttacks:
		s.Players[item.Controller].AttackTax += n
		s.Players[item.Controller].TaxedBy = s.LastKnown(item.Source).Card
	case card.TakesExtraTurn:
		s.ExtraTurns = append(s.ExtraTurns, item.Controller)
		g.tell(play.Event{Kind: play.ExtraTurn, Seat: item.Controller})
	case card.AddsMana:
		g.addMana(item.Controller, item.Source, in.Def.Colors.First(), s.ManaAdded(item, in))
	}
}

func (g *Game) deal(in *program.Instruction, n int) {
	s := &g.s
	item := &s.Frame.Item
	if source := s.One(item, &in.Subject); source != 0 {
		spills := in.Condition.Kind != card.Always && s.Holds(item, &in.Condition)
		for _, ref := range g.chosen(&in.Object) {
			hit := state.Hit{Source: source, To: ref, Amount: n}
			if victim := s.Permanent(ref); spills && victim != nil {
				hit.Amount = min(n, lethalDamage(s.LastKnown(source), victim))
				s.Hits = append(s.Hits, state.Hit{Source: source, To: victim.Controller.Ref(), Amount: n - hit.Amount})
			}
			s.Hits = append(s.Hits, hit)
		}
	}
	if !in.JoinsNext {
		g.dealHits(false)
	}
}

func (g *Game) proposeRemoval(e *card.Effect, ref play.Ref) {
	o := g.s.Find(ref)
	switch {
	case ref.IsAbility():
		g.counterAbility(ref)
	case o == nil:
	case e.Verb == card.IsSacrificed:
		g.propose(move{ref: ref, to: card.Graveyard, cause: play.BySacrificing})
	case e.Verb == card.CountersSpell && !g.s.Def(o).Def.Uncounterable:
		g.propose(move{ref: ref, to: card.Graveyard, cause: play.ByCountering})
	case e.Verb == card.Destroys && !o.Has(card.Indestructible):
		g.propose(move{ref: ref, to: card.Graveyard, cause: play.ByDestroying})
	case e.Verb == card.ExilesUntilThisLeaves:
		if jailer := g.s.Permanent(g.s.Frame.Item.Source); jailer != nil { // 610.3b
			jailer.Flags |= state.Banishing
			g.propose(move{ref: ref, to: card.Exiled, jailer: jailer.Ref})
		}
	}
}

func (g *Game) counterAbility(ref play.Ref) {
	if item := g.s.Stacked(ref); item != nil {
		g.tell(play.Event{Kind: play.AbilityCountered, Seat: item.Controller, Object: item.Source, Other: ref})
		g.s.Unstack(ref)
	}
}

func (g *Game) affectPlayer(in *program.Instruction, seat play.Seat, n int) {
	switch in.Def.Verb {
	case card.DiscardsAtRandom:
		g.discardAtRandom(seat, n)
	case card.Mills:
		g.moveTop(seat, n, move{to: card.Graveyard, cause: play.ByMilling})
	case card.ExilesToPlay:
		g.moveTop(seat, n, move{to: card.Exiled, permit: play.ThroughNextTurn})
	case card.Shuffles:
		g.shuffle(seat)
	case card.TakesDesignation:
		g.designate(in.Token, seat)
	case card.Draws:
		g.draw(seat, n)
	case card.DiscardsHand:
		g.moveAll(g.s.Zones[seat].Hand, card.Graveyard, play.ByDiscarding)
	case card.GainsLife:
		g.changeLife(seat, n, play.ByEffect)
	case card.LosesLife:
		g.changeLife(seat, -n, play.ByEffect)
	}
}

func (g *Game) discardAtRandom(seat play.Seat, n int) {
	g.others = append(g.others[:0], g.s.Zones[seat].Hand...)
	state.Shuffle(&g.s.Random, g.others)
	g.moveAll(g.others[:min(n, len(g.others))], card.Graveyard, play.ByDiscarding)
}

func (g *Game) createTokens(token program.CardID, n int) {
	s := &g.s
	item := &s.Frame.Item
	if !s.Alive.Has(item.Controller) { // 800.4b
		return
	}
	for range min(n, s.Room()) {
		ref := s.Create(token, item.Controller)
		g.propose(move{ref: ref, to: card.Battlefield, cause: play.ByCreating})
		item.Created = ref.Successor()
	}
	g.commitMoves()
}

func (g *Game) affectPermanents(in *program.Instruction, n int) {
	s := &g.s
	item := &s.Frame.Item
	effect := state.Effect{
		Source: item.Source, Change: in.Change, Delayed: in.Delayed, Controller: item.Controller,
		Lasting: in.Def.Lasting, Times: int32(n), Timestamp: s.Tick(),
	}
	if in.Change != 0 {
		effect.Times = int32(s.Amount(item, &s.Catalog.Changes[in.Change].Per)) // fixed now (608.2h)
		s.Contested = s.Contested || in.Def.Change.Rules&card.ControlledByYou != 0
	}
	affected := g.chosen(&in.Object)
	for _, ref := range affected {
		effect.On = ref
		g.affect(in.Def, effect)
	}
	s.Touch()
	if in.Def.Verb == card.PutsCounters && n > 0 {
		for _, ref := range affected {
			if s.Permanent(ref) != nil {
				g.announceCounters(item.Controller, ref)
			}
		}
	}
	g.reviewControl()
}

func (g *Game) affect(def *card.Effect, effect state.Effect) {
	s, you := &g.s, effect.Controller
	switch o := s.Permanent(effect.On); {
	case def.Verb == card.Shields && (o != nil || effect.On.IsPlayer()):
		s.Effects = append(s.Effects, effect)
		g.tell(play.Event{Kind: play.Shielded, Seat: you, Object: effect.Source, Other: effect.On, Amount: int(effect.Times)})
	case o == nil:
	case def.Verb == card.Goads:
		o.GoadedUntil |= you.Set()
		g.tell(play.Event{Kind: play.Goaded, Seat: you, Object: o.Ref})
	case def.Verb == card.PutsCounters:
		g.putCounters(you, o, def.Counter, int(effect.Times))
	case def.Verb == card.Untaps:
		if o.Is(state.Tapped) {
			o.Flags &^= state.Tapped
			g.tell(play.Event{Kind: play.Untapped, Seat: o.Controller, Object: o.Ref})
		}
	default:
		s.Effects = append(s.Effects, effect)
	}
}
