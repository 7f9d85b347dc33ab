package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Cycling is 702.29.
func Cycling(cost ir.Cost) []ir.Ability {
	return from(card.Hand, "cycling", activated(plus(cost, discard(ir.This)), drawCard))
}

// Typecycling is 702.29e.
func Typecycling(wanted ir.Predicate, cost ir.Cost) []ir.Ability {
	return from(card.Hand, "cycling", activated(plus(cost, discard(ir.This)), fetch(ir.You, wanted)))
}

// Forecast is 702.57, for an ability whose cost reveals the card.
func Forecast(a ir.Activated) []ir.Ability {
	a.If = both(a.If, ir.AllOf{ir.YourTurn, ir.During(ir.StepsOf(play.Upkeep))})
	a.Limit = ir.OnceEachTurn
	return from(card.Hand, "forecast", a)
}

// Foretell is 702.143.
func Foretell(cost ir.Cost) []ir.Ability {
	foretell := activated(generic(2), ir.Seq{
		ir.Move{What: ir.This, To: card.Exiled, FaceDown: true},
		ir.Allow{What: ir.This, SpellsOnly: true, Later: true, Way: ir.TagNamed("foretell")},
	})
	foretell.Special, foretell.If = true, ir.YourTurn
	return append(from(card.Hand, "foretell", foretell), named("foretell", ir.Way{From: card.Exiled, Cost: cost})...)
}

// Madness is 702.35.
func Madness(cost ir.Cost) []ir.Ability {
	discarded := ir.Pattern{Kind: ir.Moves, Object: ir.Itself, From: ir.In(card.Hand), Causes: ir.By(play.ByDiscarding)}
	offer := ir.Seq{
		ir.Cast{Who: ir.OwnerOf{Of: ir.This}, What: ir.This, Cost: &cost, Tag: ir.TagNamed("madness")},
		move(stillIn(card.Exiled, ir.This), card.Graveyard),
	}
	return named("madness", ir.Replacement{On: discarded, Do: ir.Seq{ir.Divert{To: card.Exiled}, whenYouDo(offer)}})
}

// Miracle is 702.94.
func Miracle(cost ir.Cost) []ir.Ability {
	drawn := ir.Pattern{Kind: ir.Draws, Object: ir.Itself, While: compare(stat(ir.CardsDrawn, ir.You), ir.Equal, one)}
	cast := ir.Cast{Who: ir.You, What: ir.This, Cost: &cost, Tag: ir.TagNamed("miracle")}
	return from(card.Hand, "miracle", atOnce(nil, may(ir.Seq{ir.Reveal{What: ir.This}, whenYouDo(cast)}), drawn))
}

// Plot is 702.170.
func Plot(cost ir.Cost) []ir.Ability {
	plot := asSorcery(cost, ir.Seq{exile(ir.This), BecomePlotted(ir.This)})
	plot.Special = true
	return from(card.Hand, "plot", plot)
}

// BecomePlotted is 702.170d, for cards in exile.
func BecomePlotted(what ir.Selector) ir.Effect {
	return ir.Seq{
		ir.Allow{What: what, Owner: true, SpellsOnly: true, Free: true, Later: true, Sorcery: true},
		ir.Announce{Tag: ir.TagNamed("plot"), Player: ir.You, Object: what},
	}
}

// Reinforce is 702.77.
func Reinforce(n ir.Amount, cost ir.Cost) []ir.Ability {
	return from(card.Hand, "reinforce",
		activated(plus(cost, discard(ir.This)), grow(ir.Target(0), n), target(creature)))
}

// Suspend is 702.62, for a card that can be cast whenever an instant could, or else one that cannot.
func Suspend(n ir.Amount, cost ir.Cost, instant bool) []ir.Ability {
	suspend := activated(cost, ir.Seq{exile(ir.This), ir.PutCounters{On: ir.This, Kind: timeCounter, N: n}})
	suspend.Special, suspend.Sorcery = true, !instant

	hasty := change(ir.Among{Of: first, Where: creature}, haste)
	hasty.For.While = ir.Matches{Subject: ir.Affected, Is: ir.YouControl}
	release := ir.Seq{ir.Bind{As: first, Do: ir.Cast{Who: ir.You, What: ir.This, Free: true}}, hasty}
	return append(
		from(card.Hand, "suspend", suspend),
		from(card.Exiled, "suspend", countsDown(yourUpkeep, nil), whenever(lastTimeCounter, release))...)
}

// Suspended holds while This, which has suspend, is suspended (702.62b).
func Suspended() ir.Condition {
	return ir.AllOf{ir.Exists{Of: stillIn(card.Exiled, ir.This)}, some(countersOnThis(timeCounter))}
}

// Transmute is 702.53.
func Transmute(cost ir.Cost) []ir.Ability {
	alike := with(ir.ManaValue, ir.Equal, stat(ir.ManaValue, ir.This))
	return from(card.Hand, "transmute", asSorcery(plus(cost, discard(ir.This)), fetch(ir.You, alike)))
}
