package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// putCounters has a player put counters on a permanent. A kind that would do nothing there is not kept.
func (g *Game) putCounters(by play.Seat, o *state.Object, kind card.CounterKind, n int) {
	switch {
	case n <= 0:
		return
	case kind == card.PlusOne:
		o.Counters += int32(n)
	case kind == card.MinusOne:
		o.Counters -= int32(n)
	case o.IsPlaneswalker() == (kind == card.LoyaltyCounter):
		o.Marks += int32(n)
	}
	event := play.Event{Kind: play.CountersAdded, Seat: by, Object: o.Ref, Amount: n}
	if kind != card.PlusOne {
		event.Word = play.Word(kind.String())
	}
	g.s.Touch()
	g.tell(event)
}

// announceCounters triggers what watches for counters, once all that are put together are there.
func (g *Game) announceCounters(by play.Seat, on play.Ref) {
	g.raise(card.GetsCountersFromYou, on, by, 0)
}

func (g *Game) removeLoyalty(o *state.Object, n int, cause play.Cause) {
	if n = min(n, int(o.Marks)); n > 0 {
		o.Marks -= int32(n)
		g.s.Calm = false
		g.tell(play.Event{
			Kind: play.CountersRemoved, Seat: o.Controller, Object: o.Ref, Amount: n, Cause: cause, Word: play.Word(card.LoyaltyCounter.String()),
		})
	}
}

// payLoyalty pays the cost of a loyalty ability (606.4).
func (g *Game) payLoyalty(item *state.Item, cost *card.Cost) {
	o := g.s.At(item.Source)
	switch {
	case cost.LoyaltyX:
		g.removeLoyalty(o, int(item.X), play.ByPaying)
	case cost.Loyalty < 0:
		g.removeLoyalty(o, -cost.Loyalty, play.ByPaying)
	case cost.Loyalty > 0:
		g.putCounters(item.Controller, o, card.LoyaltyCounter, cost.Loyalty)
		g.announceCounters(item.Controller, o.Ref)
	}
}

// countersOn says what an object's two numbers of counters stand for.
func countersOn(o *state.Object) (plus, minus, loyalty, hone, level int) {
	plus, minus = int(max(o.Counters, 0)), int(max(-o.Counters, 0))
	switch {
	case o.Zone == card.Command:
		level = int(o.Marks)
	case o.IsPlaneswalker():
		loyalty = int(o.Marks)
	default:
		hone = int(o.Marks)
	}
	return plus, minus, loyalty, hone, level
}
