package lower

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (s scope) selector(tree *card.Selector) ir.Selector {
	switch tree.Kind {
	case card.Nothing:
	case card.Source:
		return ir.This
	case card.Controller:
		return ir.You
	case card.Host, card.Bearer:
		return ir.Host
	case card.Matching:
		objects := ir.Every(tree.Filter.Zone, s.filter(&tree.Filter))
		if tree.Admits == card.ObjectsOrPlayers {
			return ir.Union{ir.Among{Of: ir.EachPlayer, Where: s.related(ir.Is, tree.Filter.Controller)}, objects}
		}
		return objects
	case card.AllPlayers:
		return ir.EachPlayer
	case card.AllOpponents:
		return ir.EachOpponent
	case card.Targeted, card.SameTarget:
		if s.delayed {
			return ir.Earlier(tree.Slot)
		}
		return ir.Target(tree.Slot)
	case card.TargetController:
		return ir.ControllerOf{Of: ir.Target(tree.Slot)}
	case card.EventObject:
		return ir.EventObject
	case card.EventOther:
		return ir.EventOther
	case card.EventPlayer:
		return ir.EventPlayer
	case card.EventController:
		return ir.EventController
	case card.Created:
		return created
	case card.Sacrificed:
		return s.sacrificed
	case card.Remembered:
		return s.those
	}
	return nil
}

// member admits what a selector names, wherever it is.
func (s scope) member(tree *card.Selector) ir.Predicate {
	switch tree.Kind { //nolint:exhaustive // the rest name particular things
	case card.Nothing:
		return nil
	case card.Matching:
		return ir.Both(ir.InZone(ir.In(tree.Filter.Zone)), s.filter(&tree.Filter))
	default:
		return ir.Related{How: ir.Is, To: s.selector(tree)}
	}
}

func (s scope) target(tree *card.Selector) ir.TargetSpec {
	spec := ir.TargetSpec{Zone: tree.Filter.Zone, Min: ir.N(tree.Min), Max: ir.N(tree.Max), Apart: tree.Apart, Tree: tree}
	if tree.Admits < card.Players {
		spec.Objects = s.filter(&tree.Filter)
		if spec.Objects == nil {
			spec.Objects = ir.Anything
		}
	}
	if tree.Admits == card.Opponents {
		spec.Players = ir.AnOpponent
	} else if tree.Admits != card.Objects {
		spec.Players = ir.Anything
	}
	if tree.AnyNumberIfKicked {
		kicked := ir.Matches{Subject: ir.This, Is: ir.Tagged(ir.Kicker)}
		spec.Min = ir.Either{If: kicked, Then: ir.N(0), Else: spec.Min}
		spec.Max = ir.Either{If: kicked, Then: ir.Many, Else: spec.Max}
	}
	return spec
}

func (s scope) related(how ir.Relation, r card.Relation) ir.Predicate {
	if r == card.YouDoNotControl {
		return ir.Not{P: ir.Related{How: how, To: ir.You}}
	}
	to := map[card.Relation]ir.Selector{
		card.YouControl: ir.You, card.OpponentControls: ir.EachOpponent,
		card.DefenderControls: ir.DefendingPlayer, card.TargetControls: ir.ControllerOf{Of: ir.Target(0)},
		card.ThatPlayerControls: ir.EventPlayer,
	}[r]
	if to == nil {
		return nil
	}
	return ir.Related{How: how, To: to}
}

func (s scope) filter(f *card.Filter) ir.Predicate {
	var parts []ir.Predicate
	add := func(wanted bool, p ir.Predicate) {
		if wanted {
			parts = append(parts, p)
		}
	}
	add(f.Types != 0, ir.HasType(f.Types))
	add(len(f.Subtypes) > 0, anySubtype(f.Subtypes))
	for super := card.Basic; super <= card.World; super <<= 1 {
		add(f.Supertypes&super != 0, ir.HasSupertype(super))
	}
	for keyword := card.Flash; keyword != 0; keyword <<= 1 {
		add(f.Keywords&keyword != 0, ir.HasKeyword(keyword))
	}
	add(f.Colors != 0, ir.HasColor(f.Colors))
	add(f.NotColors != 0, ir.Not{P: ir.HasColor(f.NotColors)})
	add(f.NotTypes != 0, ir.Not{P: ir.HasType(f.NotTypes)})
	add(f.MinToughness != 0, with(ir.Toughness, ir.AtLeast, ir.N(f.MinToughness)))
	add(f.MinPower != 0, with(ir.Power, ir.AtLeast, ir.N(f.MinPower)))
	add(f.MaxPower != 0, with(ir.Power, ir.AtMost, ir.N(f.MaxPower)))
	if f.MaxValue != nil {
		parts = append(parts, with(ir.ManaValue, ir.AtMost, s.amount(f.MaxValue)))
	}
	for i, quality := range qualities {
		add(f.Qualities&(1<<i) != 0, quality)
	}
	all := ir.Both(append(parts, s.related(ir.OwnedBy, f.Owner))...)
	if f.OrTypes != 0 && all != nil {
		all = ir.Or{ir.HasType(f.OrTypes), all}
	}
	return ir.Both(all, s.related(ir.ControlledBy, f.Controller))
}

// qualities are in the order of card.Qualities.
var qualities = [...]ir.Predicate{
	ir.Another, ir.IsTapped, ir.IsAttacking, ir.IsEquipped, ir.Related{How: ir.AttachedTo, To: ir.This},
	ir.IsToken, ir.Not{P: ir.IsToken}, ir.Related{How: ir.SharesName, To: ir.This},
}

func anySubtype(subtypes []card.Subtype) ir.Predicate {
	var options ir.Or
	for _, subtype := range subtypes {
		options = append(options, ir.HasSubtype(ir.SubtypeNamed(string(subtype))))
	}
	if len(options) == 1 {
		return options[0]
	}
	return options
}

func with(stat ir.Stat, is ir.Comparison, n ir.Amount) ir.Predicate {
	return ir.Such{That: ir.Compare{A: ir.Total{Stat: stat, Of: ir.Candidate}, Is: is, B: n}}
}

func (s scope) amount(tree *card.Amount) ir.Amount {
	of := s.selector(&tree.Of)
	switch tree.Kind {
	case card.Fixed:
	case card.ChosenX:
		return ir.X
	case card.EventAmount:
		return ir.EventAmount
	case card.Counted, card.Selected:
		return ir.Count{Of: of}
	case card.Power:
		return ir.NonNegative{Of: ir.Total{Stat: ir.Power, Of: of}}
	case card.Toughness:
		return ir.NonNegative{Of: ir.Total{Stat: ir.Toughness, Of: of}}
	case card.LifeTotal:
		return ir.NonNegative{Of: ir.Total{Stat: ir.Life, Of: of}}
	case card.DamageTaken:
		return ir.Total{Stat: ir.DamageTaken, Of: of}
	case card.Counters:
		return ir.Counters{Kind: ir.PlusOne, On: of}
	case card.FullGraveyards:
		size := ir.Count{Of: ir.Every(card.Graveyard, ir.Related{How: ir.OwnedBy, To: ir.Candidate})}
		full := ir.Such{That: ir.Compare{A: size, Is: ir.AtLeast, B: ir.N(tree.N)}}
		return ir.Count{Of: ir.Among{Of: ir.EachPlayer, Where: full}}
	}
	return ir.N(tree.N)
}

func (s scope) condition(tree *card.Condition) ir.Condition {
	switch tree.Kind {
	case card.Always:
	case card.Controls:
		return ir.Compare{A: ir.Count{Of: ir.All{Where: s.filter(&tree.Filter)}}, Is: ir.AtLeast, B: ir.N(tree.AtLeast)}
	case card.Lacks:
		return ir.Unless{C: ir.Exists{Of: ir.All{Where: s.filter(&tree.Filter)}}}
	case card.Matches:
		return ir.Matches{Subject: s.selector(&tree.Subject), Is: s.filter(&tree.Filter)}
	case card.OwnTurn:
		return ir.YourTurn
	case card.OthersTurn:
		return ir.Matches{Subject: ir.ActivePlayer, Is: ir.AnOpponent}
	case card.CastInOwnMainPhase:
		return ir.Matches{Subject: ir.This, Is: ir.Tagged(ir.CastInMainPhase)}
	case card.CastFromAGraveyard:
		return ir.Matches{Subject: ir.This, Is: ir.Tagged(ir.CastFromGraveyard)}
	case card.AnyOfThose:
		return ir.Exists{Of: s.those}
	case card.HasDesignation:
		return ir.HaveInitiative
	case card.HasCompletedADungeon:
		return ir.CompletedDungeon
	case card.EmblemLevel:
		return ir.Compare{A: ir.Total{Stat: ir.Level, Of: ir.This}, Is: ir.AtLeast, B: ir.N(tree.AtLeast)}
	}
	return nil
}

var moments = [...]play.Step{card.NextUpkeep: play.Upkeep, card.EndOfCombat: play.EndCombat, card.NextEndStep: play.End}
