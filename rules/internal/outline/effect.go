package outline

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// nothing stands in for effects that the tree has no word for.
var nothing = card.Choose(card.Selector{})

func atLeastOne(effects []card.Effect) []card.Effect {
	if len(effects) == 0 {
		return []card.Effect{nothing}
	}
	return effects
}

// effects outlines the effects that order and name others, and hands the rest to action.
func (s *scope) effects(e ir.Effect) []card.Effect {
	switch e := e.(type) { //nolint:gochecksumtype // an outline is a likeness
	case ir.Seq:
		return s.all(e)
	case ir.Together:
		return s.all(e)
	case ir.If:
		return s.branch(card.Effect{Verb: card.Branches, Condition: s.condition(e.Holds)}, e.Then, e.Else)
	case ir.May:
		return s.branch(card.Effect{Verb: card.Offers, Subject: s.selector(e.Who)}, e.Do, e.Else)
	case ir.Pay:
		return s.branch(card.Effect{Verb: card.Charges, Subject: s.selector(e.Who), Mana: e.Cost.Mana}, e.Then, e.Else)
	case ir.Vote:
		return s.branch(card.Effect{Verb: card.Votes, Words: e.Words[:]}, e.Then, e.Else)
	case ir.OneOf:
		return s.all(e.Options[:min(1, len(e.Options))])
	case ir.ForEach:
		s.name(e.As, e.Of)
		return s.effects(e.Do)
	case ir.Repeat:
		return s.effects(e.Do)
	case ir.Bind:
		effects := s.effects(e.Do)
		if len(effects) > 0 {
			s.value(e.As, effects[0].Amount)
		}
		return effects
	case ir.Let:
		return s.let(e)
	case ir.Action:
		return s.effects(e.Do)
	case ir.Outlined:
		return []card.Effect{*e.Tree}
	case ir.Establish:
		return s.establish(e)
	case ir.Reflex:
		return s.later(&withBody(card.Ability{Kind: card.TriggeredAbility}, &e.Body)[0])
	case ir.Move:
		return s.move(e)
	case ir.Arrive:
		return s.arrivalCounters(e.Arrival)
	default:
		if effect, known := s.action(e); known {
			return []card.Effect{effect}
		}
		return nil
	}
}

func (s *scope) all(parts []ir.Effect) (effects []card.Effect) {
	for _, part := range parts {
		effects = append(effects, s.effects(part)...)
	}
	return effects
}

func (s *scope) branch(e card.Effect, then, otherwise ir.Effect) []card.Effect {
	e.Then, e.Else = s.effects(then), s.effects(otherwise)
	if len(e.Then)+len(e.Else) == 0 && e.Verb == card.Branches {
		return nil
	}
	return []card.Effect{e}
}

func (s *scope) let(e ir.Let) []card.Effect {
	if e.Be == nil {
		s.value(e.As, s.amount(e.Value))
		return nil
	}
	s.name(e.As, e.Be)
	return nil
}

func (s *scope) value(v ir.Var, n card.Amount) {
	if s.values == nil {
		s.values = map[ir.Var]card.Amount{}
	}
	if n.Kind != card.Fixed || n.N != 0 {
		s.values[v] = n
	}
}

func (s *scope) later(delayed *card.Ability) []card.Effect {
	return []card.Effect{{Verb: card.Delays, At: card.NextEndStep, Delayed: delayed}}
}

// establish takes every replacement that an effect sets up, such as regeneration, to be a shield.
func (s *scope) establish(e ir.Establish) []card.Effect {
	switch is := e.Ability.Is.(type) { //nolint:gochecksumtype // an outline is a likeness
	case ir.Triggered:
		return s.later(&abilities(&e.Ability)[0])
	case ir.Static:
		return []card.Effect{s.lasting(ir.Change{What: is.Affects, Changes: is.Changes, For: e.For})}
	case ir.Replacement:
		shield := card.Prevent(card.N(max(likely(e.Absorbs), typical)), card.This)
		ir.Walk(is.On, func(earlier ir.Earlier) { shield.Object = s.selector(ir.Target(earlier)) })
		return []card.Effect{shield}
	default:
		return nil
	}
}

func (s *scope) arrivalCounters(a ir.Arrival) (effects []card.Effect) {
	for _, set := range a.Counters {
		effects = append(effects, s.effects(ir.PutCounters{On: ir.This, Kind: set.Kind, N: set.N})...)
	}
	return effects
}

// action outlines an effect that is one verb.
func (s *scope) action(e ir.Effect) (effect card.Effect, known bool) {
	switch e := e.(type) { //nolint:gochecksumtype // an outline is a likeness
	case ir.Draw:
		return card.Draw(s.selector(e.Who), s.amount(e.N)), true
	case ir.Mill:
		return card.Mill(s.selector(e.Who), s.amount(e.N)), true
	case ir.Scry:
		return card.Effect{Verb: card.Scries, Subject: s.selector(e.Who), Amount: s.amount(e.N)}, true
	case ir.Piles:
		return card.SplitPiles(2 * typical), true
	case ir.Create:
		return s.create(e), true
	case ir.Cast:
		return card.CastFreeThenExile(s.selector(e.What)), true
	case ir.Allow:
		return card.ExileTopToPlay(), true
	case ir.CopySpell:
		return card.Copy(s.selector(e.What)), true
	case ir.Retarget:
		return card.Copy(s.selector(e.What)), true
	case ir.Damage:
		return s.damage(e), true
	case ir.Fight:
		return s.damage(ir.Damage{Source: e.A, To: e.B}), true
	case ir.GainLife:
		return card.GainLife(s.selector(e.Who), s.amount(e.N)), true
	case ir.LoseLife:
		return card.LoseLife(s.selector(e.Who), s.amount(e.N)), true
	case ir.Tap:
		return card.Goad(s.selector(e.What)), true
	case ir.Untap:
		return card.Untap(s.selector(e.What)), true
	case ir.PutCounters:
		return s.counters(e)
	case ir.Attach:
		return card.Attach(s.selector(e.What), s.selector(e.To)), e.To != nil
	case ir.Change:
		return s.lasting(e), true
	case ir.Alter:
		return card.Goad(s.selector(e.What)), e.How == ir.Goad || e.How == ir.RemoveFromCombat
	case ir.AddMana:
		return s.manaAdded(e), true
	case ir.Decree: // another player's turn is worth about as much as one's own
		return card.ExtraTurn(), e.That == ir.TakesExtraTurn || e.That == ir.YieldsNextTurn
	case ir.Designate:
		return card.Take(s.selector(e.Who), face(e.Card)), true
	case ir.Wish: // which is worth about as much
		return card.Draw(s.selector(ir.You), card.N(1)), true
	case ir.Tempt:
		return card.Tempt(face(e.Card)), true
	case ir.Venture:
		return card.Venture(face(e.Card)), true
	case ir.Emblem: // which is worth about as much
		return card.ExtraTurn(), true
	case ir.TaxAttacks:
		return card.TaxAttacks(e.N), true
	default:
		return card.Effect{}, false
	}
}

func (s *scope) create(e ir.Create) card.Effect {
	if e.Token == nil {
		return card.Effect{Verb: card.CreatesCopies, Amount: s.amount(e.N), Subject: s.selector(e.CopyOf)}
	}
	return card.Create(s.amount(e.N), face(e.Token))
}

func (s *scope) damage(e ir.Damage) card.Effect {
	source, to := s.selector(e.Source), s.selector(e.To)
	n := card.PowerOf(source)
	if e.N != nil {
		n = s.amount(e.N)
	}
	if to.Kind == card.Controller {
		return card.LoseLife(to, n)
	}
	if slices.Contains([]card.SelectorKind{card.AllPlayers, card.AllOpponents, card.TargetController}, to.Kind) {
		to.Admits = card.Players
	}
	return card.Deal(source, n, to)
}

func (s *scope) counters(e ir.PutCounters) (card.Effect, bool) {
	on := s.selector(e.On)
	power, toughness, keywords := e.Kind.Gives()
	switch n := likely(e.N); {
	case power < 0 || toughness < 0:
		return card.UntilYourNextTurn(on, card.Gets(n*power, n*toughness)), true
	case e.Kind == ir.Stun:
		return card.Goad(on), true
	case e.Kind == ir.Poison:
		return card.LoseLife(on, card.N(2*n)), true
	case power > 0 || toughness > 0 || keywords != 0 || e.Kind == ir.Shield:
		return card.PutCounters(s.amount(e.N), on), true
	}
	// Clients put little value on a hone counter.
	return card.PutCounters(s.amount(e.N), on).OfKind(card.HoneCounter), on.Kind == card.Targeted
}

func (s *scope) move(e ir.Move) []card.Effect {
	what := s.selector(e.What)
	if slot, targeted := s.resolve(e.What).(ir.Target); targeted {
		if s.moved == nil {
			s.moved = map[ir.Target]bool{}
		}
		if s.moved[slot] && e.To == card.Battlefield {
			what = card.Those
		}
		s.moved[slot] = true
	}
	var moved card.Effect
	switch {
	case e.Cause == play.ByCountering:
		moved = card.Counter(what)
	case e.Cause == play.ByDestroying:
		moved = card.Destroy(what)
	case e.Cause == play.BySacrificing:
		moved = s.sacrifice(e, what)
	case e.Cause == play.ByDiscarding || what.Filter.Zone == card.Hand && e.To != card.Battlefield:
		moved = s.discard(e, what)
	case what.Filter.Zone == card.Library:
		return s.fromLibrary(e, what)
	case what.Filter.Zone == card.Graveyard && e.To == card.Exiled && what.Kind != card.Targeted:
		return nil
	case what.Kind == card.Source && e.To != card.Battlefield && e.To != card.Hand:
		moved = card.ControllersSacrifice(what)
	case e.Return != nil:
		moved = card.ExileUntilThisLeaves(what)
	default:
		moved = card.Return(what, e.To)
		moved.Tapped, moved.ForYou = e.Arrival.Tapped, e.Arrival.Under == ir.You
	}
	return []card.Effect{moved}
}

func (s *scope) sacrifice(e ir.Move, what card.Selector) card.Effect {
	chosen, chooses := s.resolve(e.What).(ir.Chosen)
	if !chooses {
		return card.ControllersSacrifice(what)
	}
	return card.Effect{Verb: card.Sacrifices, Subject: s.selector(chosen.By), Amount: card.N(what.Max), Object: what}
}

func (s *scope) discard(e ir.Move, what card.Selector) card.Effect {
	chosen, chooses := s.resolve(e.What).(ir.Chosen)
	who := s.selector(chosen.By)
	ir.Walk(s.resolve(e.What), func(r ir.Related) {
		if (r.How == ir.OwnedBy || r.How == ir.ControlledBy) && r.To != ir.Affected {
			who = s.selector(r.To)
		}
	})
	if chooses && ir.Contains[ir.Var](chosen.From) && len(s.targets) > 0 && s.targets[0].Admits >= card.Players {
		who = s.targets[0] // whose hand was revealed
	}
	switch {
	case !chooses:
		return card.DiscardHand(who)
	case chosen.Random || s.selector(chosen.By).Kind != who.Kind:
		return card.DiscardAtRandom(who, card.N(what.Max))
	}
	return card.Discard(who, card.N(what.Max))
}

// fromLibrary outlines taking cards from a library. Putting the rest somewhere says nothing.
func (s *scope) fromLibrary(e ir.Move, what card.Selector) []card.Effect {
	taken := card.Effect{Verb: card.Digs, Subject: card.You, Amount: card.N(1), Object: what, To: e.To}
	taken.Object.Kind, taken.Taking, taken.Tapped = card.Matching, card.TakeUpToOne, e.Arrival.Tapped
	if chosen, _ := s.resolve(e.What).(ir.Chosen); chosen.Search {
		taken.Verb, taken.Subject = card.Searches, s.selector(chosen.By)
	} else if e.To != card.Hand && e.To != card.Battlefield {
		return nil
	}
	return []card.Effect{taken}
}
