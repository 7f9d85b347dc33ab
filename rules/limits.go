package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file keeps count of the abilities and modes that can be used only so often.

// useOf is the record that an ability leaves if it has few uses a turn. Loyalty abilities share theirs (606.3).
func (g *Game) useOf(item *state.Item) state.Use {
	if a := g.s.Ability(item); !a.Loyal {
		return state.Use{Source: item.Source, Granter: item.Granter, Ability: a.Whole}
	}
	return state.Use{Source: item.Source}
}

func (g *Game) isUsedUp(item *state.Item) bool {
	s, a := &g.s, g.s.Ability(item)
	switch {
	case a.Limit == ir.OnceOnly && s.Marked(item.Source, state.OnceMark, uint16(a.Whole)) != nil:
		return true
	case a.Limit == ir.TwiceEachTurn || a.Limit == ir.OnceEachTurn && g.usesTwice(item.Source, a):
		first := slices.Index(s.Used, g.useOf(item))
		return first >= 0 && slices.Contains(s.Used[first+1:], g.useOf(item))
	default:
		return (a.Limit == ir.OnceEachTurn || a.Loyal) && slices.Contains(s.Used, g.useOf(item))
	}
}

// usesTwice reports whether a rule gives an ability a second use each turn.
func (g *Game) usesTwice(source play.Ref, a *program.Ability) (twice bool) {
	g.s.EachImposed(source, ir.UsesTwice, 0, nil, func(rule *ir.Impose, _ int) { twice = twice || rule.Tag == a.Keyword })
	return twice
}

func (g *Game) noteUse(item *state.Item) {
	s, a := &g.s, g.s.Ability(item)
	if a.Limit == ir.OnceOnly {
		s.SetMark(item.Source, state.OnceMark, uint16(a.Whole), 1)
	}
	if a.Loyal || a.Limit == ir.OnceEachTurn || a.Limit == ir.TwiceEachTurn {
		s.Used = append(s.Used, g.useOf(item))
	}
}

// isOpen reports whether a choice of modes can be made now.
func (g *Game) isOpen(item *state.Item, choice *program.Ability) bool {
	s := &g.s
	switch choice.Fresh { //nolint:exhaustive // there are no others
	case ir.OnceOnly:
		return s.Marked(item.Source, state.OnceMark, uint16(choice.ID)) == nil
	case ir.OnceEachTurn:
		return !slices.Contains(s.Used, state.Use{Source: item.Source, Ability: choice.ID})
	default:
		return choice.Open == nil || s.Holds(item, choice.Open)
	}
}

// noteChoice records a choice of modes that cannot be made again.
func (g *Game) noteChoice(item *state.Item) {
	if s, choice := &g.s, g.s.Ability(item); choice != nil && choice.Fresh == ir.OnceOnly {
		s.SetMark(item.Source, state.OnceMark, uint16(choice.ID), 1)
	} else if choice != nil && choice.Fresh == ir.OnceEachTurn {
		s.Used = append(s.Used, state.Use{Source: item.Source, Ability: choice.ID})
	}
}
