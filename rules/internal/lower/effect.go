package lower

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (s scope) effects(trees []card.Effect) ir.Effect {
	var seq ir.Seq
	var joined ir.Together
	for i := range trees {
		tree := &trees[i]
		var next *card.Effect
		if i+1 < len(trees) {
			next = &trees[i+1]
		}
		effect := ir.Outlined{Do: s.effect(tree, next), Tree: tree}
		switch {
		case tree.Verb != card.DealsDamage:
			seq = append(seq, effect)
		case next != nil && next.Verb == card.DealsDamage:
			joined = append(joined, effect)
		default:
			seq, joined = append(seq, append(joined, effect)), nil
		}
	}
	if len(seq) == 0 {
		return nil
	}
	return seq
}

func (s scope) effect(e, next *card.Effect) ir.Effect {
	who, what, n := s.selector(&e.Subject), s.selector(&e.Object), s.amount(&e.Amount)
	switch e.Verb {
	case card.Chooses:
	case card.DealsDamage:
		return ir.Damage{Source: who, To: what, N: n, Spills: s.condition(&e.Condition)}
	case card.Destroys:
		return remember(toGraveyard(what, play.ByDestroying))
	case card.IsSacrificed:
		return remember(toGraveyard(what, play.BySacrificing))
	case card.CountersSpell:
		return remember(toGraveyard(what, play.ByCountering))
	case card.Moves:
		move := moveFor(e, what)
		move.Arrival.AttachedTo = who
		return remember(move)
	case card.ExilesUntilThisLeaves:
		gone := ir.Unless{C: ir.Matches{Subject: ir.This, Is: ir.InZone(ir.In(card.Battlefield))}}
		return remember(ir.Move{What: what, To: card.Exiled, Return: gone})
	case card.CopiesSpell:
		return ir.CopySpell{What: what, NewTargets: true}
	case card.CastsFree:
		return ir.Cast{Who: ir.You, What: what, Free: true, Any: true, Exiles: true}
	case card.Draws:
		return ir.Draw{Who: who, N: n}
	case card.Discards:
		return remember(discard(who, n, false))
	case card.DiscardsAtRandom:
		return discard(who, n, true)
	case card.DiscardsHand:
		hand := ir.Every(card.Hand, ir.Related{How: ir.OwnedBy, To: left})
		return ir.ForEach{Of: who, As: left, Do: toGraveyard(hand, play.ByDiscarding)}
	case card.GainsLife:
		return ir.GainLife{Who: who, N: n}
	case card.LosesLife:
		return ir.LoseLife{Who: who, N: n}
	case card.Sacrifices:
		return remember(ir.Bind{As: sacrificed, Do: sacrifice(who, n, s.filter(&e.Object.Filter))})
	case card.Creates:
		return ir.Bind{As: created, Do: ir.Create{Who: ir.You, N: n, Token: s.card(e.Token)}}
	case card.CreatesCopies:
		token := s.def
		if token.AsToken != nil {
			token = token.AsToken
		}
		return ir.Bind{As: created, Do: ir.Create{Who: ir.You, N: n, Token: s.card(token)}}
	case card.Attaches:
		return ir.Attach{What: who, To: what}
	case card.AttachesAnyNumber:
		return ir.Attach{What: ir.Chosen{By: ir.You, From: who, Min: ir.N(0), Max: ir.Many}, To: what}
	case card.PutsCounters:
		return ir.PutCounters{On: what, Kind: ir.CounterNamed(e.Counter.String()), N: n}
	case card.Changes:
		change := ir.Change{What: what, Changes: s.change(&e.Change), For: ir.ThisTurn, Tree: &e.Change}
		if e.Lasting {
			change.For.Until = ir.YourNextTurn
		}
		return change
	case card.Goads:
		return ir.Alter{What: what, How: ir.Goad}
	case card.Untaps:
		return ir.Untap{What: what}
	case card.Shields:
		return shield(what, n)
	case card.TaxesAttacks:
		return ir.TaxAttacks{N: e.Amount.N}
	case card.WatchesThisTurn:
		s.delayed = true
		return ir.Establish{Ability: s.ability(e.Delayed), For: ir.ThisTurn}
	case card.Delays:
		return s.delay(e, what)
	case card.TakesExtraTurn:
		return ir.Decree{Who: ir.You, That: ir.TakesExtraTurn}
	case card.AddsMana:
		if holds := s.condition(&e.Condition); holds != nil {
			return ir.If{Holds: holds, Then: addMana(e.Colors, s.amount(&e.Instead)), Else: addMana(e.Colors, n)}
		}
		return addMana(e.Colors, n)
	case card.Searches:
		return s.search(e, who)
	case card.Digs:
		return s.dig(e, n)
	case card.Scries:
		return ir.Scry{Who: who, N: n}
	case card.SplitsPiles:
		return splitPiles(n)
	case card.Mills:
		return ir.Mill{Who: who, N: n}
	case card.ExilesToPlay:
		exile := ir.Bind{As: taken, Do: ir.Move{What: ir.Top{Whose: who, N: n}, To: card.Exiled}}
		return ir.Seq{exile, ir.Allow{What: taken, Until: ir.EndOfYourNextTurn}}
	case card.Shuffles:
		return ir.Shuffle{Whose: who}
	case card.Branches:
		return ir.If{Holds: s.condition(&e.Condition), Then: s.effects(e.Then), Else: s.effects(e.Else)}
	case card.Offers:
		return ir.May{Who: who, Do: s.effects(e.Then), Else: s.effects(e.Else)}
	case card.Charges:
		return ir.Pay{Who: who, Cost: ir.Cost{Mana: e.Mana}, Then: s.effects(e.Then), Else: s.effects(e.Else)}
	case card.Votes:
		return ir.Vote{Words: [2]string(e.Words), Then: s.effects(e.Then), Else: s.effects(e.Else)}
	case card.Performs:
		return s.effects(e.Then)
	case card.Picks:
		return pick(what, next)
	case card.Tempts:
		return ir.Tempt{Card: s.card(e.Token)}
	case card.Ventures:
		return ir.Venture{Card: s.card(e.Token)}
	case card.TakesDesignation:
		if e.Token == nil {
			return ir.Designate{Who: who}
		}
		return ir.Designate{Who: who, Card: s.card(e.Token)}
	}
	return nil
}

func remember(effect ir.Effect) ir.Effect { return ir.Bind{As: those, Do: effect} }

func moveFor(e *card.Effect, what ir.Selector) ir.Move {
	move := ir.Move{What: what, To: e.To, Arrival: ir.Arrival{Tapped: e.Tapped}}
	if e.ForYou {
		move.Arrival.Under = ir.You
	}
	if e.Counters > 0 {
		move.Arrival.Counters = []ir.CounterSet{{Kind: ir.PlusOne, N: ir.N(e.Counters)}}
	}
	return move
}

func addMana(colors mana.Colors, n ir.Amount) ir.AddMana {
	adds := ir.AddMana{Who: ir.You, Times: n}
	for color := range colors.All {
		var yield mana.Pool
		yield[color] = 1
		adds.Yields = append(adds.Yields, yield)
	}
	return adds
}

func shield(whom ir.Selector, n ir.Amount) ir.Effect {
	damage := ir.Pattern{Kind: ir.Damages, Other: ir.Related{How: ir.Is, To: about}}
	prevent := ir.Ability{Is: ir.Replacement{On: damage, Do: ir.Prevent{N: ir.Many}}}
	return ir.Seq{ir.Let{As: about, Be: whom}, ir.Establish{Ability: prevent, For: ir.ThisTurn, Absorbs: n}}
}

func (s scope) delay(e *card.Effect, what ir.Selector) ir.Effect {
	s.those = about
	later := s.ability(e.Delayed)
	triggered, _ := later.Is.(ir.Triggered)
	triggered.On = []ir.Pattern{ir.Beginning(moments[e.At], nil)}
	later.Is = triggered
	return ir.Seq{ir.Let{As: about, Be: what}, ir.Establish{Ability: later, Once: true}}
}

// pick spares a player the choice of what to untap when nothing is tapped.
func pick(among ir.Selector, next *card.Effect) ir.Effect {
	choose := ir.Let{As: those, Be: ir.Chosen{By: ir.You, From: among}}
	if next == nil || next.Verb != card.Untaps {
		return choose
	}
	anyTapped := ir.Exists{Of: ir.Among{Of: among, Where: ir.IsTapped}}
	return ir.If{Holds: anyTapped, Then: choose, Else: ir.Let{As: those, Be: ir.Union{}}}
}
