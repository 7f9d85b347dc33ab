package keyword

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// FirstVar is the lowest of the variables that keyword actions use. The text around them must keep below it.
const FirstVar = first

const (
	first ir.Var = ir.MaxVar - 3 + iota
	second
	third
	fourth
)

// The tags that other text asks about.
var (
	Cycled    = ir.TagNamed("cycling")
	Monstrous = ir.TagNamed("monstrous")
	Renowned  = ir.TagNamed("renowned")
	Suspected = ir.TagNamed("suspected")
	Solved    = ir.TagNamed("solved")
	Tributed  = ir.TagNamed("tribute paid")
	Exerted   = ir.TagNamed("exert")
)

var (
	timeCounter   = ir.CounterNamed("time")
	chargeCounter = ir.CounterNamed("charge")
	levelCounter  = ir.CounterNamed("level")
)

const (
	one      = ir.N(1)
	creature = ir.HasType(card.Creatures)
	artifact = ir.HasType(card.Artifacts)
	land     = ir.HasType(card.Lands)
)

var (
	nonland      = ir.Not{P: land}
	yourCreature = ir.And{creature, ir.YouControl}

	enters         = ir.Entering(ir.Itself)
	dies           = ir.Dying(ir.Itself)
	attacks        = ir.Pattern{Kind: ir.Attacks, Object: ir.Itself}
	becomesBlocked = ir.Pattern{Kind: ir.IsBlockedBy, Object: ir.Itself, Group: ir.Once}
	hitsPlayer     = ir.Pattern{Kind: ir.Damages, Combat: ir.CombatDamage, Object: ir.Itself, Other: ir.IsPlayer}
	yourUpkeep     = ir.Beginning(play.Upkeep, ir.Yourself)
	endStep        = ir.Beginning(play.End, nil)
	endOfCombat    = ir.Beginning(play.EndCombat, nil)

	haste = ir.Grant{Keywords: ir.KeywordsOf(card.Haste)}
)

// named makes abilities that work on the battlefield, and stand for a keyword.
func named(keyword string, kinds ...ir.Kind) []ir.Ability {
	abilities := make([]ir.Ability, len(kinds))
	for i, kind := range kinds {
		abilities[i] = ir.Ability{Is: kind, Keyword: ir.TagNamed(keyword)}
	}
	return abilities
}

// from is named for abilities that work in another zone.
func from(zone card.Zone, keyword string, kinds ...ir.Kind) []ir.Ability {
	abilities := named(keyword, kinds...)
	for i := range abilities {
		abilities[i].Zones = ir.In(zone)
	}
	return abilities
}

func whenever(on ir.Pattern, do ir.Effect, targets ...ir.TargetSpec) ir.Triggered {
	return ir.Triggered{On: []ir.Pattern{on}, Body: ir.Body{Targets: targets, Do: do}}
}

// wheneverIf has an intervening "if" (603.4).
func wheneverIf(on ir.Pattern, holds ir.Condition, do ir.Effect) ir.Triggered {
	return ir.Triggered{On: []ir.Pattern{on}, If: holds, Body: ir.Body{Do: do}}
}

// atOnce is a static ability that acts at a moment. With no pattern, that is any time that its condition holds.
func atOnce(holds ir.Condition, do ir.Effect, on ...ir.Pattern) ir.Triggered {
	return ir.Triggered{On: on, If: holds, Body: ir.Body{Do: do}, AtOnce: true}
}

func whenYouDo(do ir.Effect) ir.Effect { return ir.Reflex{Body: ir.Body{Do: do}} }

func while(on ir.Pattern, holds ir.Condition) ir.Pattern {
	on.While = holds
	return on
}

// next sets up a delayed trigger.
func next(on ir.Pattern, do ir.Effect) ir.Effect {
	return ir.Establish{Ability: ir.Ability{Is: whenever(on, do)}, Once: true}
}

func activated(cost ir.Cost, do ir.Effect, targets ...ir.TargetSpec) ir.Activated {
	return ir.Activated{Cost: cost, Body: ir.Body{Targets: targets, Do: do}}
}

func asSorcery(cost ir.Cost, do ir.Effect, targets ...ir.TargetSpec) ir.Activated {
	a := activated(cost, do, targets...)
	a.Sorcery = true
	return a
}

// asLongAs changes This.
func asLongAs(holds ir.Condition, changes ...ir.Modification) ir.Static {
	return ir.Static{Affects: ir.This, If: holds, Changes: changes}
}

func generic(n int) ir.Cost { return ir.Cost{Mana: mana.Cost{Generic: n}} }

// plus is a cost with more to do.
func plus(cost ir.Cost, acts ...ir.Effect) ir.Cost {
	cost.Acts = slices.Concat(cost.Acts, acts)
	return cost
}

func target(objects ...ir.Predicate) ir.TargetSpec {
	return ir.TargetSpec{Objects: ir.Both(objects...)}
}

func permanents(where ...ir.Predicate) ir.All { return ir.Every(card.Battlefield, where...) }

func cardsOf(who ir.Selector, zone card.Zone, where ...ir.Predicate) ir.All {
	return ir.Every(zone, ir.Both(where...), ir.Related{How: ir.OwnedBy, To: who})
}

func controlledBy(who ir.Selector) ir.Predicate { return ir.Related{How: ir.ControlledBy, To: who} }

func otherThan(s ir.Selector) ir.Predicate { return ir.Not{P: ir.Related{How: ir.Is, To: s}} }

func stillIn(zone card.Zone, s ir.Selector) ir.Selector {
	return ir.Among{Of: s, Where: ir.InZone(ir.In(zone))}
}

// choose is your choice of one.
func choose(among ir.Selector) ir.Chosen { return ir.Chosen{By: ir.You, From: among} }

func chooseAny(among ir.Selector) ir.Chosen {
	return ir.Chosen{By: ir.You, From: among, Min: ir.N(0), Max: ir.Many}
}

func top(whose ir.Selector, n ir.Amount) ir.Top { return ir.Top{Whose: whose, N: n} }

func stat(s ir.Stat, of ir.Selector) ir.Amount { return ir.Total{Stat: s, Of: of} }

func compare(a ir.Amount, is ir.Comparison, b ir.Amount) ir.Condition {
	return ir.Compare{A: a, Is: is, B: b}
}

func some(a ir.Amount) ir.Condition { return compare(a, ir.AtLeast, one) }

func none(a ir.Amount) ir.Condition { return compare(a, ir.Equal, ir.N(0)) }

func with(s ir.Stat, is ir.Comparison, n ir.Amount) ir.Predicate {
	return ir.Such{That: compare(stat(s, ir.Candidate), is, n)}
}

func times(n, each ir.Amount) ir.Amount {
	if n == ir.Amount(one) {
		return each
	}
	return ir.Product{n, each}
}

func countersOnThis(kind ir.Counter) ir.Amount { return ir.Counters{Kind: kind, On: ir.This} }

// Paid holds if This was cast in a keyword's way, or its optional cost was paid.
func Paid(keyword string) ir.Condition { return marked(ir.TagNamed(keyword)) }

func marked(tag ir.Tag) ir.Condition { return ir.Matches{Subject: ir.This, Is: ir.Tagged(tag)} }

func happened(event ir.Pattern) ir.Condition { return some(ir.Happened{Event: event}) }

func may(do ir.Effect) ir.May { return ir.May{Who: ir.You, Do: do} }

func move(what ir.Selector, to card.Zone) ir.Move { return ir.Move{What: what, To: to} }

func exile(what ir.Selector) ir.Move { return move(what, card.Exiled) }

func toBottomAtRandom(what ir.Selector) ir.Move {
	return ir.Move{What: what, To: card.Library, Place: ir.OnBottomAtRandom}
}

func sacrifice(what ir.Selector) ir.Move {
	return ir.Move{What: what, To: card.Graveyard, Cause: play.BySacrificing, By: ir.You}
}

func discard(what ir.Selector) ir.Move {
	return ir.Move{What: what, To: card.Graveyard, Cause: play.ByDiscarding}
}

func enter(what ir.Selector, how ir.Arrival) ir.Move {
	return ir.Move{What: what, To: card.Battlefield, Arrival: how}
}

var drawCard = ir.Draw{Who: ir.You, N: one}

func grow(on ir.Selector, n ir.Amount) ir.Effect {
	return ir.PutCounters{On: on, Kind: ir.PlusOne, N: n}
}

func bearing(kind ir.Counter, n ir.Amount) ir.Arrival {
	return ir.Arrival{Counters: []ir.CounterSet{{Kind: kind, N: n}}}
}

func entersWith(kind ir.Counter, n ir.Amount) ir.Replacement {
	return ir.Replacement{On: enters, Do: ir.Arrive{Arrival: bearing(kind, n)}}
}

func pump(what ir.Selector, power, toughness ir.Amount) ir.Effect {
	boost := ir.Boost{Power: power, Toughness: toughness}
	return ir.Change{What: what, Changes: []ir.Modification{boost}, For: ir.ThisTurn}
}

func change(what ir.Selector, changes ...ir.Modification) ir.Change {
	return ir.Change{What: what, Changes: changes}
}

func create(n ir.Amount, token *ir.Card) ir.Create { return ir.Create{Who: ir.You, N: n, Token: token} }

func search(who ir.Selector, wanted ir.Predicate) ir.Chosen {
	return ir.Chosen{By: who, From: cardsOf(who, card.Library, wanted), Search: true, MayFail: true}
}

// fetch has a player search for a card, reveal it, put it into their hand and shuffle.
func fetch(who ir.Selector, wanted ir.Predicate) ir.Effect {
	return ir.Seq{
		ir.Let{As: first, Be: search(who, wanted)},
		ir.Reveal{What: first},
		move(first, card.Hand),
		ir.Shuffle{Whose: who},
	}
}
