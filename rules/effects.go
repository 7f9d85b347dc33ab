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
	case card.Destroys, card.Moves, card.ExilesUntilThisLeaves, card.CountersSpell:
		for _, ref := range g.chosen(&in.Object) {
			g.proposeRemoval(in.Def, ref)
		}
		g.commitMoves()
	case card.Draws, card.DiscardsHand, card.GainsLife, card.LosesLife:
		for left := g.players(&in.Subject); left != 0; {
			seat := left.From(s.Active) // 121.2c
			left &^= seat.Set()
			g.affectPlayer(in.Def.Verb, seat, n)
		}
	case card.Creates:
		g.createTokens(in.Token, n)
	case card.Attaches:
		g.attach(s.One(item, &in.Subject), s.One(item, &in.Object))
	case card.PutsCounters, card.Changes, card.Goads, card.WatchesThisTurn:
		g.affectPermanents(in, n)
	case card.TaxesAttacks:
		s.Players[item.Controller].AttackTax += n
		s.Players[item.Controller].TaxedBy = s.LastKnown(item.Source).Card
	case card.TakesExtraTurn:
		s.ExtraTurns = append(s.ExtraTurns, item.Controller)
		g.tell(play.Event{Kind: play.ExtraTurn, Seat: item.Controller})
	case card.AddsMana:
		g.addMana(item.Controller, item.Source, in.Def.Colors.First(), n)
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
	case o == nil:
	case e.Verb == card.Moves:
		g.propose(move{ref: ref, to: e.To, tapped: e.Tapped})
	case e.Verb == card.CountersSpell:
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

func (g *Game) affectPlayer(verb card.Verb, seat play.Seat, n int) {
	switch verb {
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
	effect := state.Effect{Source: item.Source, Change: in.Change, Delayed: in.Delayed, Controller: item.Controller, Timestamp: s.Tick()}
	if in.Change != 0 {
		effect.Times = int32(s.Amount(item, &s.Catalog.Changes[in.Change].Per)) // fixed now (608.2h)
	}
	for _, ref := range g.chosen(&in.Object) {
		switch o := s.Permanent(ref); {
		case o == nil:
		case in.Def.Verb == card.Goads:
			o.GoadedUntil |= item.Controller.Set()
			g.tell(play.Event{Kind: play.Goaded, Seat: item.Controller, Object: ref})
		case in.Def.Verb != card.PutsCounters:
			effect.On = ref
			s.Effects = append(s.Effects, effect)
		case n > 0:
			o.Counters += int32(n)
			g.tell(play.Event{Kind: play.CountersAdded, Seat: item.Controller, Object: ref, Amount: n})
		}
	}
	s.Touch()
}
