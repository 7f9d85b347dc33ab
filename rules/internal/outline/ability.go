package outline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// abilities outlines an ability once for each choice of its modes, and sets the Trees in its body.
func abilities(a *ir.Ability) []card.Ability {
	head := card.Ability{Word: word(a.Keyword), Zone: zone(a.Zones), Text: textOf(a)}
	s := new(scope)
	switch is := a.Is.(type) {
	case ir.Spell:
		return keepingTrees(a, head, &is, &is.Body)
	case ir.Activated:
		return activated(a, head, is)
	case ir.Triggered:
		head.Kind, head.Trigger, head.Condition = card.TriggeredAbility, s.trigger(is.On), s.condition(is.If)
		head.OncePerTurn = is.Limit != ir.Unlimited
		for _, room := range is.LeadsTo {
			head.LeadsTo = append(head.LeadsTo, room.String())
		}
		return keepingTrees(a, head, &is, &is.Body)
	case ir.Enchant:
		head.Word, head.Targets = card.EnchantWord, []card.Selector{target(&is.What, 0)}
		head.Effects = []card.Effect{card.Choose(head.Targets[0])}
		if is.What.Tree == nil {
			is.What.Tree = &head.Targets[0]
			a.Is = is
		}
	case ir.Static:
		head = s.static(head, is)
	case ir.Replacement:
		head = s.replacement(head, is)
	case ir.Way:
		head = s.way(head, is)
	case ir.Extra:
		head.Kind, head.Cost = card.AdditionalCostAbility, s.cost(is.Cost)
		if is.Optional {
			head.Kind = card.KickerAbility
		}
	case ir.Discount:
		head.Kind, head.Word, head.Discount = card.RebateAbility, "", likely(is.Less)
	case ir.CastOnly, ir.Inert, nil:
		head.Kind = card.StaticAbility
	}
	return []card.Ability{head}
}

// keepingTrees is withBody for the body of kind, which is a copy of a.Is, and so is put back once it has Trees.
func keepingTrees[K ir.Kind](a *ir.Ability, head card.Ability, kind *K, body *ir.Body) []card.Ability {
	before := len(body.Trees)
	outlines := withBody(head, body)
	if len(body.Trees) != before {
		a.Is = *kind
	}
	return outlines
}

func activated(a *ir.Ability, head card.Ability, is ir.Activated) []card.Ability {
	s := new(scope)
	head.Kind, head.Cost, head.Condition = card.ActivatedAbility, s.cost(is.Cost), s.condition(is.If)
	head.SorcerySpeed, head.OncePerTurn = is.Sorcery, is.Limit != ir.Unlimited
	if is.Cost.Loyal {
		head.Word = card.LoyaltyWord
	}
	outlines := keepingTrees(a, head, &is, &is.Body)
	for i := range outlines {
		o := &outlines[i]
		if made, makes := manaOf(is.Body.Do); makes && len(o.Targets) == 0 && !is.Cost.Loyal {
			o.Effects = s.effects(made)
		} else if o.IsMana() {
			o.Effects = append(o.Effects, nothing)
		}
	}
	return outlines
}

// manaOf finds the mana that an effect begins by adding.
func manaOf(e ir.Effect) (ir.AddMana, bool) {
	switch e := e.(type) { //nolint:gochecksumtype // an outline is a likeness
	case ir.AddMana:
		return e, true
	case ir.If:
		return manaOf(e.Else)
	case ir.Outlined:
		return manaOf(e.Do)
	case ir.Seq:
		if len(e) > 0 {
			return manaOf(e[0])
		}
	default:
	}
	return ir.AddMana{}, false
}

// withBody gives an ability a body's targets and effects, once for each choice of modes.
func withBody(head card.Ability, b *ir.Body) []card.Ability {
	choices := b.Choices()
	if len(b.Modes) == 0 || len(choices) == 0 {
		addBody(&head, b)
		head.Effects = atLeastOne(head.Effects)
		return []card.Ability{head}
	}
	outlines := make([]card.Ability, len(choices))
	for i, modes := range choices {
		o := &outlines[i]
		*o = head
		var lines []string
		for _, mode := range modes {
			addBody(o, &b.Modes[mode])
			lines = append(lines, b.Modes[mode].Text)
		}
		o.Modes, o.Effects = modes, atLeastOne(o.Effects)
		o.Text = cmp.Or(strings.TrimSpace(strings.Join(lines, "\n")), head.Text)
	}
	if b.Trees == nil {
		for i := range outlines {
			b.Trees = append(b.Trees, &outlines[i])
		}
	}
	return outlines
}

func addBody(a *card.Ability, b *ir.Body) {
	s := new(scope)
	for i := range b.Targets {
		spec := &b.Targets[i]
		s.targets = append(s.targets, target(spec, len(a.Targets)+i))
		if spec.Tree == nil {
			spec.Tree = new(target(spec, i))
		}
	}
	a.Targets = append(a.Targets, s.targets...)
	a.Effects = append(a.Effects, s.effects(b.Do)...)
}

// word is a keyword as package card spells it.
func word(keyword ir.Tag) string {
	for _, known := range [...]string{card.EnchantWord, card.EquipWord, card.WardWord} {
		if strings.EqualFold(known, keyword.String()) {
			return known
		}
	}
	return keyword.String()
}

func (s *scope) static(a card.Ability, is ir.Static) card.Ability {
	a.Kind, a.Condition = card.StaticAbility, s.condition(is.If)
	a.Affects, a.Change = s.selector(is.Affects), s.change(is.Changes)
	for _, change := range is.Changes {
		rule, _ := change.(ir.Impose)
		if rule.Rule == ir.SpellsCost && likely(rule.N) < 0 && a.Affects.Kind == card.Controller {
			a.Kind, a.Discount = card.DiscountAbility, -likely(rule.N)
			a.Affects = card.Selector{Kind: card.Matching, Filter: s.filter(rule.Where)}
		}
	}
	return a
}

// replacement outlines one about its own source entering as a trigger, for what it brings, or as the word
// "copy" if it enters as one. The rest say nothing.
func (s *scope) replacement(a card.Ability, is ir.Replacement) card.Ability {
	a.Kind = card.StaticAbility
	entering := is.On.Kind == ir.Moves && is.On.To == ir.In(card.Battlefield) && isItself(is.On.Object)
	if effects := s.effects(is.Do); entering && len(effects) > 0 {
		a.Kind, a.Effects = card.TriggeredAbility, effects
		a.Trigger = card.Trigger{Subject: card.This, On: card.Enters}
	}
	if entering && a.Word == "" {
		ir.Walk(is.Do, func(ir.ArriveAsCopy) { a.Word = "copy" })
	}
	return a
}

func (s *scope) way(a card.Ability, is ir.Way) card.Ability {
	a.Kind, a.Zone, a.Cost, a.Condition = card.AlternativeCostAbility, is.From, s.cost(is.Cost), s.condition(is.If)
	switch {
	case is.From == card.Graveyard && is.OnTop:
		a.Kind = card.GraveyardCastAbility
	case is.From == card.Graveyard:
		a.Kind = card.FlashbackAbility
	}
	if is.Body != nil {
		a = withBody(a, is.Body)[0]
	}
	return a
}

func (s *scope) cost(c ir.Cost) card.Cost {
	cost := card.Cost{Mana: c.Mana, Tap: c.Tap || c.Untap}
	for _, act := range c.Acts {
		switch act := act.(type) { //nolint:gochecksumtype // an outline is a likeness
		case ir.LoseLife:
			cost.Life += likely(act.N)
		case ir.GainLife:
			cost.OpponentGains += likely(act.N)
		case ir.Move:
			s.payByMoving(&cost, act)
		case ir.PutCounters:
			if c.Loyal {
				cost.Loyalty += likely(act.N)
			}
		case ir.RemoveCounters:
			if n, fixed := act.N.(ir.N); c.Loyal {
				cost.Loyalty -= int(n)
				cost.LoyaltyX = !fixed
			}
		default:
		}
	}
	return cost
}

// payByMoving takes any permanent that a cost moves to be sacrificed, and any card from a hand to be discarded.
func (s *scope) payByMoving(cost *card.Cost, act ir.Move) {
	switch what := s.selector(act.What); {
	case act.Cause == play.ByDiscarding && what.Kind == card.Source: // the ability's Zone says as much
	case what.Kind == card.Source:
		cost.SacrificesThis = true
	case what.Filter.Zone == card.Hand:
		cost.Discards += max(what.Min, 1)
	case what.Filter.Zone == card.Battlefield:
		what.Filter.Controller = card.Anyone
		cost.Sacrifices = &what.Filter
	}
}

// trigger outlines the first pattern, with the events of the others that are about the same subject.
func (s *scope) trigger(patterns []ir.Pattern) card.Trigger {
	if len(patterns) == 0 {
		return card.Trigger{}
	}
	first := &patterns[0]
	t := card.Trigger{
		Subject: s.subject(first), During: s.condition(first.While), Together: first.Group == ir.Once, Nth: first.Nth,
		ByOpponent: playersOf(first.Player) == card.OpponentControls,
	}
	for i := range patterns {
		if s.subject(&patterns[i]).Kind == t.Subject.Kind {
			t.On |= events(&patterns[i])
		}
	}
	return t
}

func (s *scope) subject(p *ir.Pattern) card.Selector {
	aboutAPlayer := slices.Contains([]ir.EventKind{ir.BeginsStep, ir.Draws, ir.GainsLife, ir.LosesLife}, p.Kind)
	switch {
	case aboutAPlayer && playersOf(p.Player) == card.YouControl:
		return card.You
	case aboutAPlayer:
		return card.EachPlayer
	case isItself(p.Object):
		return card.This
	case identity(p.Object) == ir.Host:
		return card.Attached
	}
	return card.Selector{Kind: card.Matching, Filter: s.filter(p.Object)}
}

func events(p *ir.Pattern) card.Events {
	switch {
	case p.Kind == ir.Moves && p.To.Has(card.Battlefield):
		return card.Enters
	case p.Kind == ir.Moves && p.From.Has(card.Battlefield):
		return card.Dies
	case p.Kind == ir.Damages && p.Combat == ir.CombatDamage:
		return card.HitsAPlayer
	case p.Kind == ir.BeginsStep && p.Steps.Has(play.End):
		return card.BeginEndStep
	case p.Kind == ir.Casts && isItself(p.Object): // which brings what entering would
		return card.Enters
	}
	return nearestEvents[p.Kind]
}

var nearestEvents = [ir.EventKinds]card.Events{
	ir.Draws:         card.DrawsACard,
	ir.Damages:       card.DamagesAPlayer,
	ir.IsDamaged:     card.IsDealtDamage,
	ir.LosesLife:     card.LoseSomeLife,
	ir.PutsCounters:  card.GetsCountersFromYou,
	ir.Casts:         card.IsCastByYou,
	ir.Activates:     card.IsActivatedByYou,
	ir.Targets:       card.IsTargeted,
	ir.Attacks:       card.Attacks,
	ir.Blocks:        card.Blocks,
	ir.IsBlockedBy:   card.BecomesBlocked,
	ir.GoesUnblocked: card.HitsAPlayer,
	ir.BeginsStep:    card.BeginUpkeep,
}

// manaAdded is the types of mana on offer, and the most that one choice adds.
func (s *scope) manaAdded(e ir.AddMana) card.Effect {
	colors, most := mana.AnyColor, 1
	if len(e.Yields) > 0 {
		colors = 0
	}
	for _, yield := range e.Yields {
		most = max(most, yield.Total())
		for color, n := range yield {
			if n > 0 {
				colors |= mana.Color(color).Set()
			}
		}
	}
	if e.Times != nil {
		return card.AddMana(colors, s.amount(ir.Product{ir.N(most), e.Times}))
	}
	return card.AddMana(colors, card.N(most))
}
