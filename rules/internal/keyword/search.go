package keyword

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// SearchesAtOnce has several players search in turn, and then has all that they found enter together (101.4). It
// reports whether the loop is one in which each searches, puts that onto the battlefield and shuffles.
func SearchesAtOnce(loop ir.ForEach) (ir.Effect, bool) {
	offer, optional := loop.Do.(ir.May)
	steps, _ := loop.Do.(ir.Seq)
	if optional && offer.Else == nil {
		steps, _ = offer.Do.(ir.Seq)
	}
	if len(steps) != 3 {
		return nil, false
	}
	find, _ := steps[0].(ir.Let)
	put, _ := steps[1].(ir.Move)
	shuffle, _ := steps[2].(ir.Shuffle)
	found, _ := put.What.(ir.Var)
	whose, _ := shuffle.Whose.(ir.Var)
	if found == 0 || found != find.As || whose != loop.As || put.To != card.Battlefield || ir.Contains[ir.Var](put.Arrival) {
		return nil, false
	}
	loop.Do = ir.Seq{find, ir.Let{As: first, Be: ir.Union{first, found}}, ir.Let{As: second, Be: ir.Union{second, whose}}}
	offer.Do = loop.Do
	if optional {
		loop.Do = offer
	}
	put.What = first
	return ir.Seq{loop, put, ir.Shuffle{Whose: second}}, true
}
