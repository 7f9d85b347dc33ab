package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (c *compiler) newAbility(like Ability) *Ability {
	like.ID = AbilityID(len(c.Abilities))
	like.Whole = cmp.Or(like.Whole, like.ID)
	c.Abilities = append(c.Abilities, &like)
	return &like
}

func (c *compiler) ability(def *ir.Ability) *Ability {
	home := ir.In(card.Battlefield)
	if c.origin.Types&ir.CommandTypes != 0 {
		home |= ir.In(card.Command) // and still the battlefield, for an ability that it grants
	}
	a := c.newAbility(Ability{Tree: def.Tree, Keyword: def.Keyword, Zones: cmp.Or(def.Zones, home)})
	if a.Tree == nil {
		a.Tree = outline.Ability(def)
	}
	switch kind := def.Is.(type) {
	case ir.Spell:
		c.body(a, &kind.Body)
	case ir.Enchant:
		c.body(a, &ir.Body{Targets: []ir.TargetSpec{kind.What}})
	case ir.Activated:
		c.activated(a, &kind)
	case ir.Triggered:
		c.triggered(a, &kind)
	case ir.Static:
		c.static(a, kind)
	case ir.Replacement:
		c.replacement(a, &kind)
	case ir.Way:
		a.Way, a.If, a.Costs = &kind, kind.If, []*Cost{c.cost(&kind.Cost)}
		a.ReadsTarget = ir.Contains[ir.Target](kind.If)
		if kind.Body != nil {
			body := ir.Ability{Is: ir.Spell{Body: *kind.Body}, Text: def.Text}
			a.Body = c.ability(&body)
		}
	case ir.Extra:
		a.Extra, a.Costs = &kind, []*Cost{c.cost(&kind.Cost)}
		if kind.Or != nil {
			a.Costs = append(a.Costs, c.cost(kind.Or))
		}
		if kind.Repeats && (len(kind.Cost.Acts) > 0 || kind.Cost.Mana.Least() == 0) {
			c.refuse("only a cost in mana can be paid several times")
		}
	case ir.Discount:
		a.Less, a.If, a.ReadsTarget = kind.Less, kind.If, ir.Contains[ir.Target](kind) || ir.Includes(kind.If, ir.Targeting)
		a.LessOf = kind.Colors
		if a.LessOf != 0 && a.ReadsTarget {
			c.refuse("a target can take off only generic mana")
		}
	case ir.CastOnly:
		a.If = kind.If
	case ir.Inert:
	case nil:
		c.refuse("an ability is of no kind")
	}
	return a
}

func (c *compiler) activated(a *Ability, def *ir.Activated) {
	a.Sort, a.If, a.Limit, a.Less = IsActivated, def.If, def.Limit, def.Less
	a.Sorcery, a.Special, a.Loyal = def.Sorcery || def.Cost.Loyal, def.Special, def.Cost.Loyal
	a.Costs, a.Anyone = []*Cost{c.cost(&def.Cost)}, def.Anyone
	a.ReadsTarget = ir.Contains[ir.Target](def.Less)
	if a.ReadsTarget && len(def.Body.Targets) == 0 {
		c.refuse("its cost depends on a target that it may not have")
	}
	if def.Anyone && (def.Cost.Tap || def.Cost.Untap || ir.Includes(def.Cost, ir.This) || addsMana(&def.Body)) {
		c.refuse("only its controller could activate that")
	}
	if a.Loyal || a.Special || !addsMana(&def.Body) || movesLibraryCards(def.Body.Do) || movesLibraryCards(def.Cost) { // 605.1a
		c.body(a, &def.Body)
		return
	}
	e := emitter{compiler: c, out: a}
	a.Mana = e.takeApart(def.Body.Do, a.Costs[0])
}

func addsMana(body *ir.Body) bool {
	return len(body.Targets)+len(body.Modes) == 0 && doesItself(body.Do, func(e ir.Effect) bool {
		_, adds := e.(ir.AddMana)
		return adds
	})
}

func movesLibraryCards[Node any](node Node) bool {
	return doesItself(node, func(e ir.Effect) bool {
		switch e := e.(type) { //nolint:gochecksumtype // no others do
		case ir.Draw, ir.Mill:
			return true
		case ir.Scry:
			return e.Surveil
		case ir.Move:
			return e.To == card.Library || ir.Contains[ir.Top](e.What)
		default:
			return false
		}
	})
}

// doesItself reports whether a node has some kind of effect, other than in the abilities that it sets up or grants.
func doesItself[Node any](node Node, isWanted func(ir.Effect) bool) bool {
	n := 0
	count := func(by int) func(ir.Effect) {
		return func(e ir.Effect) {
			if isWanted(e) {
				n += by
			}
		}
	}
	ir.Walk(node, count(+1))
	ir.Walk(node, func(other ir.Ability) { ir.Walk(other, count(-1)) })
	return n > 0
}

func (c *compiler) triggered(a *Ability, def *ir.Triggered) {
	a.Sort, a.If, a.Limit, a.AtOnce = IsTriggered, def.If, def.Limit, def.AtOnce
	if def.AtOnce && len(def.Body.Targets)+len(def.Body.Modes) > 0 {
		c.refuse("an ability that does not use the stack has no targets or modes")
	}
	for _, p := range def.On {
		c.pattern(a, p)
	}
	c.MidDraw = c.MidDraw || def.AtOnce && a.Kinds.Has(ir.Draws)
	for _, room := range def.LeadsTo {
		a.Labels = append(a.Labels, play.Word(room.String()))
	}
	if a.Kinds == 1<<ir.TappedForMana && addsMana(&def.Body) {
		e := emitter{compiler: c, out: a}
		a.AtOnce = true // 605.4a
		a.Mana = e.takeApart(def.Body.Do, nil)
		if a.Mana.Adds == nil || int(a.Mana.Rest) < len(a.Code) {
			c.refuse("a triggered mana ability can only add mana")
		}
		return
	}
	ir.Walk(ir.Triggered{If: def.If, Body: def.Body}, func(node any) { a.noteReading(node) })
	a.ReadsSource = a.ReadsSource || def.Body.Fresh != ir.Unlimited
	c.body(a, &def.Body)
}

func (a *Ability) noteReading(node any) {
	switch node := node.(type) {
	case ir.Role:
		event := ir.EventObject <= node && node <= ir.EventController
		a.ReadsEvent = a.ReadsEvent || event || node == ir.DefendingPlayer
		a.ReadsObject = a.ReadsObject || node == ir.EventObject
		a.ReadsSource = a.ReadsSource || node == ir.This || node == ir.Host || node == ir.DefendingPlayer || node >= ir.Linked
	case ir.Figure:
		a.ReadsEvent = a.ReadsEvent || node == ir.EventAmount || node == ir.SpellsBefore
	case ir.HasChosen, ir.Note:
		a.ReadsSource = true
	case ir.Move:
		a.ReadsSource = a.ReadsSource || node.Return != nil
	case ir.Earlier, ir.Value:
		a.ReadsBindings = true
	case ir.Var:
		a.ReadsBindings = a.ReadsBindings || node != 0
	}
}

func (c *compiler) pattern(a *Ability, p ir.Pattern) {
	if p.Kind == ir.Moves && p.From == 0 && p.Causes != 0 && p.Causes&^(ir.Destruction|ir.By(play.BySacrificing)) == 0 {
		p.From = ir.In(card.Battlefield)
	}
	a.On = append(a.On, Pattern{Pattern: p, Self: isOnlyItself(p.Object), LooksBack: p.LooksBack()})
	a.Kinds |= 1 << p.Kind
	a.Self = !slices.ContainsFunc(a.On, func(p Pattern) bool { return !p.Self })
	if p.Kind == ir.Moves {
		a.MovesTo |= cmp.Or(p.To, ^ir.Zones(0))
	}
	if p.Kind == ir.BeginsStep {
		a.Steps |= cmp.Or(p.Steps, ^ir.Steps(0))
	}
}

func isOnlyItself(p ir.Predicate) bool {
	switch p := p.(type) { //nolint:gochecksumtype // the rest could admit others
	case ir.Related:
		return p.How == ir.Is && p.To == ir.Selector(ir.This)
	case ir.And:
		return slices.ContainsFunc(p, isOnlyItself)
	default:
		return false
	}
}

const replaceable EventKinds = 1<<ir.Moves | 1<<ir.Draws | 1<<ir.Damages | 1<<ir.GainsLife | 1<<ir.PutsCounters |
	1<<ir.LosesLife | 1<<ir.CreatesTokens | 1<<ir.Untaps | 1<<ir.LosesGame

func (c *compiler) replacement(a *Ability, def *ir.Replacement) {
	a.Sort, a.OfSpell = IsReplacement, def.OfSpell
	c.pattern(a, def.On)
	if !replaceable.Has(def.On.Kind) {
		c.refuse("that kind of event cannot be replaced")
	}
	a.Copies = ir.Contains[ir.ArriveAsCopy](def.Do)
	ir.Walk(def.Do, func(become ir.BecomeCopy) { a.Copies = a.Copies || !become.ForHost })
	ir.Walk(def.Do, func(arrive ir.Arrive) {
		how := arrive.Arrival
		a.Taps, a.Untaps, a.Seizes = a.Taps || how.Tapped, a.Untaps || how.Untapped, a.Seizes || how.Under != nil
	})
	a.Pools = def.On.Kind == ir.Damages && !ir.Includes(def.Do, ir.EventObject) && !ir.Includes(def.Do, ir.EventController) &&
		!ir.Includes(def.Do, ir.EventAmount)
	a.Precedes = a.Seizes || def.On.Kind == ir.Moves && def.On.Causes == ir.Destruction
	a.Wholesale = def.On.Kind == ir.CreatesTokens && ir.Contains[ir.May](def.Do)
	a.Commutes = def.On.Kind == ir.Moves && !a.Copies && !a.Untaps && !ir.Contains[ir.Cancel](def.Do) && !ir.Contains[ir.Divert](def.Do)
	a.AddsTokens = def.On.Kind == ir.CreatesTokens && !a.Seizes && !ir.Contains[ir.Cancel](def.Do) && !ir.Contains[ir.Figure](def.Do)
	ir.Walk(def.Do, func(how ir.Alteration) { a.Regenerates = a.Regenerates || how == ir.RemoveFromCombat })
	e := emitter{compiler: c, out: a, replacing: true}
	e.effect(def.Do)
}

// shielded is whom a replacement protects, if it does nothing but prevent damage of any sort to them.
func shielded(kind ir.Kind) ir.Selector {
	def, replaces := kind.(ir.Replacement)
	_, prevents := bare(def.Do).(ir.Prevent)
	to, related := def.On.Other.(ir.Related)
	if p := &def.On; replaces && prevents && related && to.How == ir.Is &&
		p.Object == nil && p.Player == nil && p.While == nil && p.Combat == ir.AnyDamage {
		return to.To
	}
	return nil
}

// body compiles what an ability does. Each choice of modes becomes an ability of its own.
func (c *compiler) body(a *Ability, body *ir.Body) {
	if len(body.Modes) == 0 {
		e := emitter{compiler: c, out: a}
		e.mode(body)
		return
	}
	choices := body.Choices()
	if len(choices) == 0 || len(choices) > ir.MaxChoices {
		c.refuse("it has too many choices of modes, or none")
		return
	}
	like := *a
	for i, modes := range choices {
		choice := c.newAbility(like)
		if i < len(body.Trees) {
			choice.Tree = body.Trees[i]
		}
		a.Choices, a.Labels = append(a.Choices, choice), append(a.Labels, c.choice(choice, body, modes))
	}
}

func (c *compiler) choice(a *Ability, body *ir.Body, modes []int) (label play.Word) {
	var texts []string
	a.Costs = slices.Clone(a.Costs)
	for i, index := range modes {
		mode := &body.Modes[index]
		e := emitter{compiler: c, out: a, base: uint8(len(a.Targets))}
		e.mode(mode)
		if mode.Text == "" && c.origin.Tree.Form != nil {
			texts = append(texts, reading.Effect(mode.Do))
		} else {
			texts = append(texts, mode.Text)
		}
		if mode.Cost != nil {
			a.Costs = append(a.Costs, c.cost(mode.Cost))
		}
		if i > 0 && body.Escalate != nil {
			a.Costs = append(a.Costs, c.cost(body.Escalate))
		}
	}
	a.Fresh = body.Fresh
	if body.Least != nil || body.Most != nil {
		n := ir.N(len(modes))
		a.Open = ir.AllOf{
			ir.Compare{A: n, Is: ir.AtLeast, B: body.Least},
			ir.Compare{A: n, Is: ir.AtMost, B: cmp.Or(body.Most, ir.Amount(n))},
		}
	}
	if len(modes) > body.MaxModes {
		a.Costs = append(a.Costs, c.cost(body.Entwine))
	}
	return play.Word(cmp.Or(strings.Join(texts, " "), "None"))
}

func (e *emitter) mode(body *ir.Body) {
	for _, spec := range body.Targets {
		if spec.Tree == nil {
			spec.Tree = outline.Target(&spec)
		}
		e.out.Targets = append(e.out.Targets, Target{TargetSpec: spec, Base: e.base})
		spec.Divided = nil
		if ir.Contains[ir.Target](spec) {
			e.refuse("one target's test cannot read another")
		}
		if spec.Random && (e.out.Sort != IsTriggered || e.out.Whole != e.out.ID || len(body.Targets) > 1) {
			e.refuse("chance can choose only a triggered ability's one target")
		}
		e.out.AimsByX = e.out.AimsByX || ir.Includes(spec, ir.X)
	}
	divided := 0
	for _, t := range e.out.Targets {
		if t.Divided != nil {
			divided++
			e.out.AimsByX = e.out.AimsByX || ir.Includes(t.Divided, ir.X)
		}
	}
	if len(e.out.Targets) > maxTargets || divided > 1 {
		e.refuse("it has too many targets, or divides two amounts")
	}
	if e.out.Sort != IsOther && ir.Contains[ir.Note](body.Do) && readsChoiceLater(body.Do) {
		e.refuse("its next choice would change what this one set up")
	}
	e.effect(body.Do)
}

// readsChoiceLater reports whether an effect leaves behind something that looks up its source's latest choice.
func readsChoiceLater(do ir.Effect) (found bool) {
	ir.Walk(do, func(later ir.Establish) { found = found || ir.Contains[ir.HasChosen](later) })
	ir.Walk(do, func(rule ir.Impose) { found = found || ir.Contains[ir.HasChosen](rule) })
	return found
}
