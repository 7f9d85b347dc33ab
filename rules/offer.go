package rules

import (
	"cmp"
	"math"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// offer is a play with its terms worked out, before targets and payment are chosen.
type offer struct {
	item    state.Item
	ability *program.Ability // nil for a land, or a permanent spell with no target
	action  play.Action

	mana       mana.Cost
	charged    bool // so mana may not be zero
	tap, untap bool
	acts       []*program.Cost // those of its costs that have Acts
	usesX      bool            // in those

	change   int  // generic mana that effects add, or take off
	rebate   int  // the most that a choice of target takes off
	relief   int  // and that choices for its cost do, which change counts on
	relieved bool // they take some off
	bends    int  // generic mana that can be paid by waterbending
	floor    int
	anyMana  bool
	life     bool // pays for every Phyrexian symbol

	spell state.Object // the card as it would be on the stack
	rareTerms
}

// rareTerms are the parts of an offer that few plays have.
type rareTerms struct {
	aimedWay        *program.Ability // a way whose condition limits the spell's target
	toll, aimedToll int              // life that other cards ask for, and that the latest draft's targets do
	eased           int              // generic mana that comes off, as far as that leaves one mana
	lent            lent
	xOnly           mana.Colors
	allOnly         bool // xOnly is for all of the generic mana
	anyType         bool // anyMana also pays for {C}
}

func (o *offer) reset() {
	o.item, o.ability, o.action, o.mana, o.acts = state.Item{}, nil, play.Pass, mana.Cost{}, o.acts[:0]
	o.tap, o.untap, o.usesX, o.anyMana, o.life = false, false, false, false, false
	o.change, o.rebate, o.floor, o.charged = 0, 0, 0, false
	o.relief, o.relieved, o.bends, o.rareTerms = 0, false, 0, rareTerms{}
}

// manaCost is the mana to pay for a given X and rebate (601.2f).
func (o *offer) manaCost(x, rebate int) mana.Cost {
	if o.eased > 0 {
		rebate += o.easing(x)
	}
	cost := o.mana
	cost.Generic, cost.X = cost.Generic+x*int(cost.X)+o.change-rebate, 0
	if cost.Generic < 0 {
		takeOffHybrids(&cost)
	}
	if o.xOnly != 0 { // what is taken off the cost comes off X first
		n := min(max(x*int(o.mana.X)+min(o.change-rebate, 0), 0), cost.Generic, math.MaxInt8)
		if o.allOnly {
			n = min(cost.Generic, math.MaxInt8)
		}
		cost.Generic, cost.Pips[o.xOnly.First()] = cost.Generic-n, cost.Pips[o.xOnly.First()]+uint8(n)
	}
	if o.floor > 0 {
		cost.Generic += max(o.floor-cost.Least()-phyrexianIn(&cost), 0)
	}
	return cost
}

// helpers are the keywords that let something other than mana pay for the play.
func (o *offer) helpers() ir.Keywords {
	if o.action != play.Cast {
		return 0
	}
	return o.spell.Now.Keywords & program.Helpers
}

func (g *Game) charge(terms *offer, cost *program.Cost) {
	switch {
	case cost.Varies:
		g.chargeVarying(terms, cost)
	case !terms.charged:
		terms.mana = cost.Mana
	default:
		terms.mana = terms.mana.Plus(cost.Mana)
	}
	terms.charged = true
	terms.tap, terms.untap, terms.usesX = terms.tap || cost.Tap, terms.untap || cost.Untap, terms.usesX || cost.UsesX
	if len(cost.Acts) > 0 {
		terms.acts, terms.relieved = append(terms.acts, cost), terms.relieved || cost.Relieved
	}
	terms.xOnly |= cost.XOnly
	if cost.Bends {
		terms.bends += cost.Mana.Generic
	}
}

// unpayable is generic mana that stands for a cost that cannot be paid, and that no discount brings within reach.
const unpayable = 1 << 26

// chargeVarying adds the mana of a cost that depends on the game.
func (g *Game) chargeVarying(terms *offer, cost *program.Cost) {
	s, source := &g.s, terms.item.Source
	terms.mana = terms.mana.Plus(repeated(cost.Mana, s.Limit(&terms.item, cost.Times)))
	if cost.OnlyChosen {
		terms.xOnly, terms.allOnly = mana.Colors(s.Chosen(source, ir.AColor)), true
	}
	lacking := cost.OnlyChosen && terms.xOnly == 0
	if cost.Own {
		def := s.Def(cmp.Or(terms.asCast(), s.At(source)))
		own := def.Cost
		if terms.action != play.Cast {
			own.X = 0 // 107.3h
		}
		terms.mana, lacking = terms.mana.Plus(own), lacking || def.Form.NoCost
	}
	if lacking {
		terms.mana.Generic = unpayable
	}
}

func repeated(cost mana.Cost, times int) (sum mana.Cost) {
	const mostTimes = 60 // so that no count of symbols overflows
	for range min(times, mostTimes) {
		sum = sum.Plus(cost)
	}
	sum.Generic = cost.Generic * times
	return sum
}

// examine works out a play's terms, and refuses it if no choices could complete it.
// Listing and validating both go through here, so they cannot disagree.
func (g *Game) examine(p *play.Play, out *offer) refusal {
	s := &g.s
	seat, o := s.Asked.Seat, s.Find(p.Object)
	if o == nil || !o.KnownTo.Has(seat) && o.Zone != card.Battlefield {
		return refusal{why: noSuchCard}
	}
	out.reset()
	out.item.Source, out.item.Controller, out.action, out.life = p.Object, seat, p.Action, p.Life
	var no refusal
	switch {
	case hasStrayFields(p):
		return refusal{why: noSuchPlay, it: p.Object}
	case p.Action == play.Cast:
		no = g.examineCast(p, o, out)
	case s.Asked.Question == play.CastFree && p.Action == play.PlayLand:
		return g.examineOfferedLand(p, o, out)
	case s.Asked.Question == play.CastFree:
		return refusal{why: notOnOffer, it: p.Object}
	case p.Action == play.UseByHand:
		return g.examineByHand(p, o)
	case p.Action == play.PlayLand:
		return g.examineLand(p, o, out)
	case o.Controller != seat && !g.isShared(o, p.Ability):
		return refusal{why: notYours, it: p.Object}
	case p.Action == play.Activate:
		no = g.examineActivation(p, o, out)
	default:
		return refusal{why: noSuchPlay, it: p.Object}
	}
	switch {
	case no.refused():
		return no
	case p.Life && phyrexianIn(&out.mana) == 0:
		return refusal{why: noSuchPlay, it: p.Object}
	case out.ability != nil && !g.isOpen(&out.item, out.ability):
		return refusal{why: closedMode, it: p.Object}
	case out.ability != nil:
		out.item.Ability = out.ability.ID
		out.rebate = g.bestRebate(out)
	}
	if out.relieved {
		out.relief = g.bestRelief(out)
		out.change -= out.relief
	}
	if no = g.examineCost(o, out); no.refused() || out.ability == nil || len(out.ability.Targets) == 0 {
		return no
	}
	if g.leastX(out) < 0 {
		return refusal{why: noTargets, it: p.Object}
	}
	return refusal{}
}

// leastX is the smallest X with which a play has the targets that it needs, or -1 if there is none.
func (g *Game) leastX(terms *offer) int {
	from, most, least := &terms.item, 0, -1
	if terms.ability.AimsByX {
		most = g.maxX(terms)
	}
	was, outer := from.X, g.lookAsCast(terms.asCast())
	for from.X = 0; int(from.X) <= most && least < 0; from.X++ {
		if g.hasTargets(from, terms.ability) {
			least = int(from.X)
		}
	}
	from.X, from.Base, g.casting = was, 0, outer
	return least
}

func (o *offer) asCast() *state.Object {
	if o.action != play.Cast {
		return nil
	}
	return &o.spell
}

// lookAsCast has targets judge a card that is not yet cast by the face that it would have. It returns the last such.
func (g *Game) lookAsCast(spell *state.Object) (outer *state.Object) {
	outer, g.casting = g.casting, spell
	return outer
}

// hasStrayFields reports whether a play sets something that its action does not read.
func hasStrayFields(p *play.Play) bool {
	forCasting := p.Alternative || p.Kicked || p.Adventure || p.For != "" || p.Paid != [2]uint8{} || p.Or
	forActivating := p.Ability != 0 || p.Color != 0
	return forCasting && p.Action != play.Cast || forActivating && p.Action != play.Activate ||
		p.Back && p.Action == play.Activate || (p.Mode != 0 || p.Life) && p.Action == play.PlayLand
}

func (g *Game) hasSorceryTiming(seat play.Seat) bool {
	return g.s.Step.IsMain() && len(g.s.Stack) == 0 && g.s.IsActive(seat)
}

func (g *Game) landsLeft(seat play.Seat) int {
	n := 1 - int(g.s.Players[seat].LandsPlayed)
	if g.s.AnyPlayer(ir.ExtraLands) {
		n += g.s.SumImposed(seat.Ref(), ir.ExtraLands)
	}
	return n
}

func (g *Game) examineLand(p *play.Play, o *state.Object, out *offer) refusal {
	seat, no := out.item.Controller, refusal{it: o.Ref}
	permit, permitted := g.permitFor(o, seat)
	switch {
	case !permitted && o.Controller != seat && o.Zone != card.Exiled:
		no.why = notYours
	case !g.showFace(p, o, out) || out.spell.Now.Types&card.Lands == 0:
		no.why = noSuchPlay
	case o.Zone != card.Hand && (!permitted || permit.Terms&state.SpellsOnly != 0 || permit.Way != ir.NoTag) &&
		!g.mayPlayFrom(seat, o, &out.spell) && !g.takeLandTerms(o, out):
		no.why = noSuchPlay
	case !g.hasSorceryTiming(seat):
		no.why = landTiming
	default:
		return g.examineLandDrop(seat, &out.spell)
	}
	return no
}

// examineLandDrop refuses a land that a player has no land play left for, or is forbidden.
func (g *Game) examineLandDrop(seat play.Seat, land *state.Object) refusal {
	if g.landsLeft(seat) <= 0 {
		return refusal{why: secondLand, it: land.Ref}
	}
	if g.s.AnyPlayer(ir.CannotPlayLands) {
		if rule := g.s.Imposes(seat.Ref(), ir.CannotPlayLands, land.Ref, land); rule != nil {
			return refusal{why: forbiddenLand, it: land.Ref, by: rule.Source}
		}
	}
	return refusal{}
}

// isShared reports whether any player may activate a permanent's nth ability.
func (g *Game) isShared(o *state.Object, n int) bool {
	if !g.s.Catalog.Shared || o.Zone != card.Battlefield {
		return false
	}
	a, _ := g.s.Activated(o, n)
	return a != nil && a.Anyone
}

func (g *Game) examineActivation(p *play.Play, o *state.Object, out *offer) refusal {
	s, no := &g.s, refusal{it: o.Ref}
	whole, granter := s.Activated(o, p.Ability)
	if whole == nil || whole.Mana == nil && whole.Choice(p.Mode) == nil {
		return refusal{why: noSuchPlay, it: o.Ref}
	}
	a := whole
	if whole.Mana == nil {
		a = whole.Choice(p.Mode)
	}
	out.ability, out.item.Ability, out.item.Granter = a, a.ID, granter
	if no.why, no.by = g.whyNotActivate(o, &out.item); no.refused() {
		return no
	}
	for _, cost := range a.Costs {
		g.charge(out, cost)
	}
	out.change, out.anyMana = -s.Signed(&out.item, a.Less), s.Binds(out.item.Controller, ir.SpendsAnyMana)
	if g.repricesAll() && !a.Special {
		g.reprice(o, out)
	}
	if a.Mana != nil {
		if _, found := g.yieldFor(o, a, granter, p.Color, p.Mode); !found {
			no.why = wrongColor
		}
	} else if s.AnyPlayer(ir.AbilitiesCost) && !a.Special {
		s.EachImposed(out.item.Controller.Ref(), ir.AbilitiesCost, o.Ref, o, func(rule *ir.Impose, n int) {
			if rule.Tag == ir.NoTag || rule.Tag == a.Keyword {
				out.change += n
			}
		})
	}
	return no
}

// whyNotActivate refuses an ability for anything but its cost, and may name the card that is to blame.
func (g *Game) whyNotActivate(o *state.Object, item *state.Item) (why *reason, by play.Ref) {
	s, a := &g.s, g.s.Ability(item)
	switch {
	case !a.Zones.Has(o.Zone) || a.Special && a.Keyword == ir.Morph && !o.Is(state.FaceDown):
		return abilityZone, 0
	case a.Special && a.Keyword == suspendTag:
		return g.whyNotSuspend(o, item)
	case a.Sorcery && !g.hasSorceryTiming(item.Controller):
		return abilityTiming, 0
	case !s.Holds(item, a.If):
		return abilityCondition, 0
	case g.isUsedUp(item) && a.Loyal:
		return secondLoyalty, 0
	case g.isUsedUp(item) && a.Limit == ir.OnceEachTurn:
		return oncePerTurn, 0
	case g.isUsedUp(item):
		return usedUp, 0
	case a.Special:
		return nil, 0
	}
	if s.Forbids {
		rule := s.Imposes(o.Ref, ir.CannotActivate, 0, nil)
		if rule == nil {
			rule = s.Imposes(item.Controller.Ref(), ir.CannotUse, o.Ref, o)
		}
		if rule == nil && a.Mana == nil {
			rule = g.silencer(o)
		}
		if rule != nil {
			return forbiddenAbility, rule.Source
		}
	}
	if by = g.splitSecond(); by != 0 && a.Mana == nil {
		return splitSecond, by
	}
	return nil, 0
}

// silencer is a rule that leaves an object only its mana abilities, or nil.
func (g *Game) silencer(o *state.Object) *state.Imposed {
	s := &g.s
	for i := range s.Imposed {
		imposed := &s.Imposed[i]
		if imposed.Rule != ir.CannotActivateButMana {
			continue
		}
		rule, from := s.Rule(imposed), imposed.View()
		if rule.Zones == 0 && imposed.On == o.Ref || rule.Zones.Has(o.Zone) && s.Test(&from, rule.Where, o.Ref, o) {
			return imposed
		}
	}
	return nil
}

// splitSecond is a spell on the stack that keeps players from doing most things (702.61a), or zero.
func (g *Game) splitSecond() play.Ref {
	for i := range g.s.Stack {
		if ref := g.s.Stack[i].Ref; !ref.IsAbility() && g.s.At(ref).HasAny(ir.SplitSecond) {
			return ref
		}
	}
	return 0
}
