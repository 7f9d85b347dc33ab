package program

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (c *compiler) cost(def *ir.Cost) *Cost {
	out := &Cost{Mana: def.Mana, Times: def.Times, Tap: def.Tap, Untap: def.Untap, UsesX: ir.Includes(def.Acts, ir.X)}
	out.Bends, out.XOnly, out.Relieved = def.Bends, def.XOnly, def.HasRelief()
	out.Own, out.OnlyChosen, out.Varies = def.Own, def.OnlyChosen, def.Own || def.OnlyChosen || def.Times != nil
	for _, whole := range def.Acts {
		for _, effect := range flatten(nil, whole) {
			act, payable := actOf(effect)
			if !payable {
				c.refuse("a cost has a part that cannot be paid")
			}
			single := act.Chosen != nil && act.Chosen.Min == nil && act.Chosen.Max == nil && !act.Chosen.Random
			if removal, _ := act.Do.(ir.RemoveCounters); ChoosesCounters(act.Do) && removal.From != ir.Selector(ir.This) && !single {
				c.refuse("a cost chooses both several permanents and their counters")
			}
			out.ExactX = out.ExactX || act.Chosen != nil && ir.Includes(act.Chosen.From, ir.X)
			out.Acts = append(out.Acts, act)
		}
	}
	return out
}

// actOf describes an effect as part of a cost, and reports false if it cannot be one.
func actOf(effect ir.Effect) (act Act, payable bool) {
	choices := 0
	act.Do = replaceChosen(bare(effect), func(chosen ir.Chosen) ir.Selector {
		act.Chosen = &chosen
		choices++
		return Picked
	})
	act.Role = play.Spent
	switch do := act.Do.(type) { //nolint:gochecksumtype // the rest are refused
	case ir.Move:
		act.Role = roleOfMove(do)
	case ir.Tap:
		act.Role = play.Tapped
	case ir.Attach:
		if do.To != nil {
			return act, false
		}
	case ir.Reveal:
		act.Role = play.Shown
	case ir.GainLife:
		act.Role = play.GainsLife
	case ir.LoseLife, ir.Untap, ir.Mill, ir.PutCounters, ir.RemoveCounters, ir.Mark:
	default:
		return act, false
	}
	return act, choices <= 1 && (act.Chosen == nil || !act.Chosen.Search)
}

func roleOfMove(move ir.Move) play.Role {
	switch {
	case move.Cause == play.ByDiscarding:
		return play.Discarded
	case move.Cause == play.BySacrificing:
		return play.Sacrificed
	case move.To == card.Exiled:
		return play.Exiled
	case move.To == card.Hand:
		return play.Returned
	default:
		return play.Spent
	}
}

// ChoosesCounters reports whether an effect removes counters whose kinds are to be chosen.
func ChoosesCounters(effect ir.Effect) bool {
	removal, removes := effect.(ir.RemoveCounters)
	return removes && removal.Kind == ir.AnyCounter && removal.N != ir.Amount(ir.Many)
}

// least is the least mana that could pay the cost.
func (c *Cost) least() int {
	if c.Times != nil || c.Bends || c.Relieved {
		return 0
	}
	return c.Mana.Least()
}
