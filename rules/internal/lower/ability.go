package lower

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The variables of a lowered ability.
const (
	those ir.Var = iota + 1
	created
	sacrificed
	seen
	taken
	left
	about
)

// scope is what the selectors of one ability mean.
type scope struct {
	*lowerer
	def        *card.Card
	those      ir.Selector
	sacrificed ir.Selector
	delayed    bool // its trigger speaks of the targets of the ability that set it up
}

func (l *lowerer) ability(def *card.Card, tree *card.Ability) ir.Ability {
	s := scope{lowerer: l, def: def, those: those, sacrificed: ir.Paid}
	return s.ability(tree)
}

func (s scope) ability(tree *card.Ability) ir.Ability {
	if tree.Cost.Sacrifices != nil {
		s.sacrificed = ir.Among{Of: ir.Paid, Where: s.filter(tree.Cost.Sacrifices)}
	}
	if hasVerb(tree.Effects, card.Sacrifices) {
		s.sacrificed = sacrificed
	}
	a := ir.Ability{Is: s.kind(tree), Keyword: ir.TagNamed(strings.ToLower(tree.Word)), Tree: tree}
	switch {
	case tree.Kind == card.ActivatedAbility:
		a.Zones = ir.In(tree.Zone)
	case tree.Kind == card.KickerAbility:
		a.Keyword = ir.Kicker
	case tree.Kind == card.AlternativeCostAbility:
		a.Keyword = ir.NoTag
	case s.def.Is(card.Dungeons):
		a.Keyword = ir.TagNamed(tree.Word)
	}
	return a
}

func hasVerb(effects []card.Effect, verb card.Verb) bool {
	return slices.ContainsFunc(effects, func(e card.Effect) bool {
		return e.Verb == verb || hasVerb(e.Then, verb) || hasVerb(e.Else, verb)
	})
}

func (s scope) kind(tree *card.Ability) ir.Kind {
	holds, cost := s.condition(&tree.Condition), s.cost(&tree.Cost)
	limit := ir.Unlimited
	if tree.OncePerTurn {
		limit = ir.OnceEachTurn
	}
	switch tree.Kind {
	case card.SpellAbility:
		if tree.Word == card.EnchantWord {
			return ir.Enchant{What: s.target(&tree.Targets[0])}
		}
		return ir.Spell{Body: s.body(tree)}
	case card.ActivatedAbility:
		cost.Loyal = tree.Word == card.LoyaltyWord
		return ir.Activated{Cost: cost, Body: s.body(tree), Sorcery: tree.SorcerySpeed, If: holds, Limit: limit}
	case card.TriggeredAbility:
		triggered := ir.Triggered{On: s.patterns(&tree.Trigger), If: holds, Limit: limit}
		s.delayed = false
		triggered.Body = s.body(tree)
		for _, room := range tree.LeadsTo {
			triggered.LeadsTo = append(triggered.LeadsTo, ir.TagNamed(room))
		}
		return triggered
	case card.StaticAbility:
		defining := tree.Affects.Kind == card.Source && tree.Change.SetsBase && tree.Change.Per.Kind != card.Fixed
		return ir.Static{
			Affects: s.selector(&tree.Affects), If: holds, Changes: s.change(&tree.Change), Defining: defining && holds == nil,
		}
	case card.DiscountAbility:
		return onYou(ir.Impose{Rule: ir.SpellsCost, Where: s.filter(&tree.Affects.Filter), N: ir.N(-tree.Discount)})
	case card.RebateAbility:
		return s.rebate(tree)
	case card.AdditionalCostAbility:
		return ir.Extra{Cost: cost}
	case card.KickerAbility:
		return ir.Extra{Cost: cost, Optional: true}
	case card.AlternativeCostAbility:
		return ir.Way{From: card.Hand, Cost: cost, If: holds}
	case card.FlashbackAbility:
		return ir.Way{From: card.Graveyard, Cost: cost, Exiles: true}
	case card.GraveyardCastAbility:
		return ir.Way{From: card.Graveyard, Cost: cost, OnTop: true}
	}
	return nil
}

func onYou(rule ir.Impose) ir.Static {
	return ir.Static{Affects: ir.You, Changes: []ir.Modification{rule}}
}

func (s scope) rebate(tree *card.Ability) ir.Kind {
	aimed := s.member(&tree.Affects)
	if tree.Word == "" {
		return ir.Discount{Less: ir.N(tree.Discount), If: ir.Matches{Subject: ir.Target(0), Is: aimed}}
	}
	return onYou(ir.Impose{
		Rule: ir.AbilitiesAimedCost, Where: aimed, N: ir.N(-tree.Discount), Tag: ir.TagNamed(strings.ToLower(tree.Word)),
	})
}

func (s scope) body(tree *card.Ability) ir.Body {
	body := ir.Body{Do: s.effects(tree.Effects)}
	for i := range tree.Targets {
		body.Targets = append(body.Targets, s.target(&tree.Targets[i]))
	}
	return body
}

func (s scope) cost(tree *card.Cost) ir.Cost {
	cost := ir.Cost{Mana: tree.Mana, Tap: tree.Tap}
	add := func(needed bool, act ir.Effect) {
		if needed {
			cost.Acts = append(cost.Acts, act)
		}
	}
	add(tree.LoyaltyX, ir.RemoveCounters{From: ir.This, Kind: ir.Loyalty, N: ir.X})
	add(tree.Loyalty < 0, ir.RemoveCounters{From: ir.This, Kind: ir.Loyalty, N: ir.N(-tree.Loyalty)})
	add(tree.Loyalty > 0, ir.PutCounters{On: ir.This, Kind: ir.Loyalty, N: ir.N(tree.Loyalty)})
	add(tree.Life > 0, ir.LoseLife{Who: ir.You, N: ir.N(tree.Life)})
	add(tree.SacrificesThis, toGraveyard(ir.This, play.BySacrificing))
	add(tree.Discards > 0, discard(ir.You, ir.N(tree.Discards), false))
	for more := tree; more != nil; more = more.More {
		if more.Sacrifices != nil {
			cost.Acts = append(cost.Acts, sacrifice(ir.You, ir.N(1), s.filter(more.Sacrifices)))
		}
	}
	add(tree.OpponentGains > 0, ir.GainLife{Who: ir.Chosen{By: ir.You, From: ir.EachOpponent}, N: ir.N(tree.OpponentGains)})
	return cost
}

func toGraveyard(what ir.Selector, cause play.Cause) ir.Move {
	return ir.Move{What: what, To: card.Graveyard, Cause: cause}
}

func discard(who ir.Selector, n ir.Amount, random bool) ir.Move {
	hand := ir.Every(card.Hand, ir.Related{How: ir.OwnedBy, To: ir.Affected})
	return toGraveyard(ir.Chosen{By: who, From: hand, Min: n, Max: n, Random: random}, play.ByDiscarding)
}

func sacrifice(who ir.Selector, n ir.Amount, what ir.Predicate) ir.Move {
	theirs := ir.Every(card.Battlefield, ir.Related{How: ir.ControlledBy, To: ir.Affected}, what)
	return toGraveyard(ir.Chosen{By: who, From: theirs, Min: n, Max: n}, play.BySacrificing)
}

func (s scope) patterns(t *card.Trigger) (patterns []ir.Pattern) {
	for on := card.Events(1); on != 0; on <<= 1 {
		if t.On&on == 0 || on == card.HitsAPlayer && t.On&card.DamagesAPlayer != 0 {
			continue
		}
		p := s.pattern(on, s.member(&t.Subject), t)
		p.While, p.Nth = s.condition(&t.During), t.Nth
		if t.ByOpponent {
			p.Player = ir.Both(p.Player, ir.AnOpponent)
		}
		if t.ToYou {
			p.Player = ir.Both(p.Player, ir.Yourself)
		}
		if t.Together {
			p.Group = ir.Once
		}
		patterns = append(patterns, p)
	}
	return patterns
}

func (s scope) pattern(on card.Events, subject ir.Predicate, t *card.Trigger) ir.Pattern {
	switch on {
	case card.Enters:
		if s.def.Is(card.Designations) {
			return ir.Pattern{Kind: ir.Performs, Tag: ir.Designated, Object: subject}
		}
		return ir.Entering(subject)
	case card.Dies:
		if t.Subject.Kind != card.Matching || t.Subject.Filter.Types == 0 {
			subject = ir.Both(subject, s.mortal(&t.Subject))
		}
		return ir.Dying(subject)
	case card.Attacks:
		if t.ByOpponent || t.ToYou {
			return ir.Pattern{Kind: ir.Attacks, Object: subject, Other: ir.IsPlayer}
		}
		return ir.Pattern{Kind: ir.Attacks, Object: subject}
	case card.Blocks:
		return ir.Pattern{Kind: ir.Blocks, Object: subject}
	case card.BecomesBlocked:
		return ir.Pattern{Kind: ir.IsBlockedBy, Object: subject}
	case card.HitsAPlayer:
		return ir.Pattern{Kind: ir.Damages, Object: subject, Other: ir.IsPlayer, Combat: ir.CombatDamage}
	case card.DamagesAPlayer:
		return ir.Pattern{Kind: ir.Damages, Object: subject, Other: ir.IsPlayer}
	case card.IsDealtDamage:
		return ir.Pattern{Kind: ir.IsDamaged, Object: subject}
	case card.IsTargeted:
		return ir.Pattern{Kind: ir.Targets, Object: subject}
	case card.IsCastByYou:
		return ir.Pattern{Kind: ir.Casts, Object: subject, Player: ir.Yourself}
	case card.IsActivatedByYou:
		return ir.Pattern{Kind: ir.Activates, Object: subject, Player: ir.Yourself}
	case card.GetsCountersFromYou:
		return ir.Pattern{Kind: ir.PutsCounters, Object: subject, Player: ir.Yourself}
	case card.LoseSomeLife:
		return ir.Pattern{Kind: ir.LosesLife, Player: subject}
	case card.DrawsACard:
		return ir.Pattern{Kind: ir.Draws, Player: subject}
	case card.BeginUpkeep:
		return ir.Beginning(play.Upkeep, subject)
	case card.BeginEndStep:
		return ir.Beginning(play.End, subject)
	}
	return ir.Pattern{}
}

// mortal is what a subject that names no card type must be to die: a tree says "a Goblin" of a Goblin creature.
func (s scope) mortal(subject *card.Selector) ir.Predicate {
	if subject.Kind == card.Matching {
		return ir.HasType(card.Creatures)
	}
	return nil
}
