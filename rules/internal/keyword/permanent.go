package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Absorb is 702.64.
func Absorb(n ir.Amount) []ir.Ability {
	return named("absorb", ir.Replacement{On: ir.Pattern{Kind: ir.Damages, Other: ir.Itself}, Do: ir.Prevent{N: n}})
}

// Crew is 702.122.
func Crew(n ir.Amount) []ir.Ability {
	animate := change(ir.This, ir.Retype{Add: card.Artifacts | card.Creatures})
	animate.For = ir.ThisTurn
	return named("crew", activated(tapPower(n), ir.Seq{animate, done("crew", ir.You, ir.This)}))
}

// Saddle is 702.171. See Saddled.
func Saddle(n ir.Amount) []ir.Ability {
	return named("saddle",
		asSorcery(tapPower(n), ir.Announce{Tag: ir.TagNamed("saddle"), Player: ir.You, Object: ir.This}))
}

// Saddled holds if This is saddled, which lasts for the turn.
func Saddled() ir.Condition {
	return happened(ir.Pattern{Kind: ir.Performs, Tag: ir.TagNamed("saddle"), Object: ir.Itself})
}

func tapPower(n ir.Amount) ir.Cost {
	crew := chooseAny(permanents(ir.Another, ir.Not{P: ir.IsTapped}, yourCreature))
	crew.Power = n
	return plus(ir.Cost{}, ir.Tap{What: crew})
}

// CumulativeUpkeep is 702.24. It gives nothing for a cost that cannot be paid many times over as one.
func CumulativeUpkeep(cost ir.Cost) []ir.Ability {
	age := ir.CounterNamed("age")
	total, ok := multiplied(cost, countersOnThis(age))
	if !ok {
		return nil
	}
	return named("cumulative upkeep", wheneverIf(yourUpkeep, ir.Exists{Of: permanents(ir.Itself)}, ir.Seq{
		ir.PutCounters{On: ir.This, Kind: age, N: one},
		ir.Pay{Who: ir.You, Cost: total, Else: sacrifice(ir.This)},
	}))
}

func multiplied(cost ir.Cost, by ir.Amount) (total ir.Cost, ok bool) {
	if cost.Tap || cost.Untap || cost.Times != nil {
		return ir.Cost{}, false
	}
	if cost.Mana != (mana.Cost{}) {
		total = ir.Cost{Mana: cost.Mana, Times: by}
	}
	for _, act := range cost.Acts {
		switch a := act.(type) { //nolint:gochecksumtype // the rest are refused
		case ir.LoseLife:
			a.N = times(a.N, by)
			total = plus(total, a)
		case ir.Move:
			chosen, isChosen := a.What.(ir.Chosen)
			if !isChosen || !isOne(chosen.Min) || !isOne(chosen.Max) {
				return ir.Cost{}, false
			}
			chosen.Min, chosen.Max = by, by
			a.What = chosen
			total = plus(total, a)
		default:
			return ir.Cost{}, false
		}
	}
	return total, true
}

func isOne(a ir.Amount) bool { return a == nil || a == ir.Amount(one) }

// Craft is 702.167, with so many materials, each a permanent or a card.
func Craft(materials ir.Predicate, least, most ir.Amount, cost ir.Cost) []ir.Ability {
	among := ir.Union{permanents(ir.Another, materials, ir.YouControl), cardsOf(ir.You, card.Graveyard, materials)}
	used := exile(ir.Chosen{By: ir.You, From: among, Min: least, Max: most})
	return named("craft", asSorcery(plus(cost, exile(ir.This), used), enter(ir.This, ir.Arrival{Transformed: true})))
}

// Echo is 702.30.
func Echo(cost ir.Cost) []ir.Ability {
	owed := ir.Matches{Subject: ir.This, Is: ir.IsRecent}
	return named("echo", wheneverIf(yourUpkeep, owed, ir.Pay{Who: ir.You, Cost: cost, Else: sacrifice(ir.This)}))
}

// Equip is 702.6. The quality may be nil.
func Equip(quality ir.Predicate, cost ir.Cost) []ir.Ability {
	return named("equip", asSorcery(cost, ir.Attach{What: ir.This, To: ir.Target(0)}, target(quality, yourCreature)))
}

// Extort is 702.101.
func Extort() []ir.Ability {
	cost, _ := mana.Parse("{W/B}")
	drain := ir.Seq{
		ir.Bind{As: first, Do: ir.LoseLife{Who: ir.EachOpponent, N: one}},
		ir.GainLife{Who: ir.You, N: ir.Value(first)},
	}
	youCast := ir.Pattern{Kind: ir.Casts, Player: ir.Yourself}
	return named("extort", whenever(youCast, ir.Pay{Who: ir.You, Cost: ir.Cost{Mana: cost}, Then: drain}))
}

// Fading is 702.32.
func Fading(n ir.Amount) []ir.Ability {
	fade := ir.CounterNamed("fade")
	return named("fading", entersWith(fade, n), whenever(yourUpkeep, ir.If{
		Holds: some(countersOnThis(fade)),
		Then:  ir.RemoveCounters{From: ir.This, Kind: fade, N: one},
		Else:  sacrifice(ir.This),
	}))
}

// Vanishing is 702.63. With a nil amount it enters with no counters.
func Vanishing(n ir.Amount) []ir.Ability {
	abilities := named("vanishing", countsDown(yourUpkeep, nil), whenever(lastTimeCounter, sacrifice(ir.This)))
	if n == nil {
		return abilities
	}
	return append(named("vanishing", entersWith(timeCounter, n)), abilities...)
}

var lastTimeCounter = ir.Pattern{
	Kind: ir.RemovesCounters, Counter: timeCounter, Object: ir.Itself, While: none(countersOnThis(timeCounter)),
}

func countsDown(on ir.Pattern, also ir.Condition) ir.Triggered {
	holds := some(countersOnThis(timeCounter))
	if also != nil {
		holds = ir.AllOf{also, holds}
	}
	return wheneverIf(on, holds, ir.RemoveCounters{From: ir.This, Kind: timeCounter, N: one})
}

// HexproofFrom is 702.11d.
func HexproofFrom(sources ir.Predicate) []ir.Ability {
	return named("hexproof from", asLongAs(nil, ir.Impose{Rule: ir.Hexproof, Where: sources}))
}

// Protection is 702.16, for qualities other than a colour.
func Protection(sources ir.Predicate) []ir.Ability {
	return named("protection", asLongAs(nil, ir.Impose{Rule: ir.Protected, Where: sources}))
}

// LivingMetal is 702.161.
func LivingMetal() []ir.Ability {
	return named("living metal", asLongAs(ir.YourTurn, ir.Retype{Add: card.Artifacts | card.Creatures}))
}

// Outlast is 702.107.
func Outlast(cost ir.Cost) []ir.Ability {
	cost.Tap = true
	return named("outlast", asSorcery(cost, grow(ir.This, one)))
}

// Prowess is 702.108.
func Prowess() []ir.Ability {
	on := ir.Pattern{Kind: ir.Casts, Player: ir.Yourself, Object: ir.Not{P: creature}}
	return named("prowess", whenever(on, pump(ir.This, one, one)))
}

// Reconfigure is 702.151.
func Reconfigure(cost ir.Cost) []ir.Ability {
	attached := ir.Matches{Subject: ir.Host, Is: creature}
	detach := asSorcery(cost, ir.Attach{What: ir.This})
	detach.If = attached
	return named("reconfigure",
		asSorcery(cost, ir.Attach{What: ir.This, To: ir.Target(0)}, target(ir.Another, yourCreature)),
		detach,
		asLongAs(ir.Exists{Of: ir.Host}, ir.Retype{Remove: card.Creatures}))
}

// Transfigure is 702.71.
func Transfigure(cost ir.Cost) []ir.Ability {
	found := search(ir.You, ir.And{creature, with(ir.ManaValue, ir.Equal, stat(ir.ManaValue, ir.This))})
	swap := ir.Seq{move(found, card.Battlefield), ir.Shuffle{Whose: ir.You}}
	return named("transfigure", asSorcery(plus(cost, sacrifice(ir.This)), swap))
}

// UmbraArmor is 702.89.
func UmbraArmor() []ir.Ability {
	doomed := ir.Dying(ir.Related{How: ir.Is, To: ir.Host})
	doomed.Causes = ir.Destruction
	return named("umbra armor", ir.Replacement{On: doomed, Do: ir.Seq{
		ir.Cancel{},
		ir.Alter{What: ir.Host, How: ir.RemoveDamage},
		ir.Move{What: ir.This, To: card.Graveyard, Cause: play.ByDestroying},
	}})
}

// WardPayer is who does the acts of a ward's cost.
const WardPayer = ir.EventPlayer

// Ward is 702.21.
func Ward(cost ir.Cost) []ir.Ability {
	targeted := ir.Pattern{Kind: ir.Targets, Object: ir.Itself, Player: ir.AnOpponent}
	counter := ir.Move{What: ir.EventOther, To: card.Graveyard, Cause: play.ByCountering}
	return named("ward", whenever(targeted, ir.Pay{Who: WardPayer, Cost: cost, Else: counter}))
}

// Inert is a keyword that matters only before the game, such as partner (702.124).
func Inert(keyword string) []ir.Ability { return named(keyword, ir.Inert{}) }
