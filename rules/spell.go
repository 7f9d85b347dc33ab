package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file works out whether, and for what, a card can be cast (601.2a to 601.2f).

// showFace makes the offer's spell the face that a play is of, and reports whether the card has such a face.
func (g *Game) showFace(p *play.Play, o *state.Object, out *offer) bool {
	own := g.s.Own(o)
	face := own.First
	if p.Adventure || p.Back {
		face = own.Second
		if p.Adventure != (own.Layout == ir.Adventure) || p.Back != (own.Layout == ir.Split || own.Layout == ir.ModalFaces) {
			return false
		}
	}
	out.spell = *o
	out.spell.Flags &= state.Copy
	if face != o.Card || g.s.Elsewhere && o.Owner != out.item.Controller {
		g.turnSpellTo(out, face) // only its characteristics count (709.3a, 715.3a)
	}
	return true
}

func (g *Game) turnSpellTo(out *offer, face program.CardID) {
	zone := out.spell.Zone
	out.spell.Card, out.spell.Zone = face, card.Stack
	g.s.Reprint(&out.spell)
	if g.s.Elsewhere {
		g.s.Restyle(&out.spell, out.item.Controller)
	}
	out.spell.Zone = zone
}

func (g *Game) examineCast(p *play.Play, o *state.Object, out *offer) refusal {
	s, no := &g.s, refusal{it: o.Ref}
	if !g.showFace(p, o, out) || out.spell.Now.Types&card.Lands != 0 && p.For == "" {
		return refusal{why: noSuchPlay, it: o.Ref}
	}
	if p.Kicked && len(s.Def(&out.spell).Optional) == 0 && !s.AnyPlayer(ir.MayPayMore) {
		return refusal{why: noKicker, it: o.Ref}
	}
	var way *program.Ability
	switch {
	case s.Asked.Question == play.CastFree:
		way, no.why = g.takeOffer(p, o, out)
	case isLent(p.For):
		way, no.why = g.chooseLentWay(p, o, out)
	default:
		way, no.why = g.chooseWay(p, o, out)
	}
	if no.refused() {
		return no
	}
	def := s.Def(&out.spell)
	if !g.chooseBody(p, def, way, out) || !g.addExtras(p, def, out) {
		return refusal{why: noSuchPlay, it: o.Ref}
	}
	if no.why, no.by = g.whyNotCast(def, out); no.refused() {
		return no
	}
	if o.Zone == card.Command {
		if !g.isCommanding(o) {
			return refusal{why: wrongZone, it: o.Ref}
		}
		out.change += g.recordOf(s.Commander(o.Ref)).Tax()
	}
	out.spell.Zone, out.spell.Controller = card.Stack, out.item.Controller
	g.adjustSpellCost(def, o.Zone, out)
	return refusal{}
}

// takeOffer sets the terms of a card that a resolving ability lets a player cast.
func (g *Game) takeOffer(p *play.Play, o *state.Object, out *offer) (way *program.Ability, why *reason) {
	offered, do := g.onOffer()
	way = g.fuse(p, o, out)
	if !slices.Contains(offered, o.Ref) || p.Alternative || p.For != "" && way == nil || o.Zone == card.Stack || o.Zone == card.Battlefield { // 118.9a
		return nil, notOnOffer
	}
	if !g.s.Test(&g.s.Frame().Item, do.Where, o.Ref, &out.spell) {
		return nil, notOnOffer
	}
	out.item.Offered[0] = (state.Offered{Tag: do.Tag, N: 1})
	if do.Exiles {
		out.spell.Flags |= state.ExileAfter
	}
	out.anyMana, out.anyType = do.AnyMana, do.AnyType
	if cost := g.instruction().Cost; cost != nil {
		g.charge(out, cost)
	} else if !do.Free {
		why = g.chargeManaCost(out)
	}
	return way, why
}

// fuse makes the offer's spell both halves of a card, and returns that way, if the play asks for it and can have it.
// Fusing is no cost, and so goes with casting for free (702.102a).
func (g *Game) fuse(p *play.Play, o *state.Object, out *offer) *program.Ability {
	for _, way := range g.s.Def(&out.spell).Ways {
		if way.Way.Fused && way.Keyword.String() == string(p.For) && o.Zone == card.Hand && o.Owner == out.item.Controller {
			g.castBy(way, out)
			return way
		}
	}
	return nil
}

func (g *Game) chargeManaCost(out *offer) *reason {
	def := g.s.Def(&out.spell)
	out.mana, out.charged = def.Cost, true
	if def.Form.NoCost {
		return noManaCost
	}
	return nil
}

// chooseWay finds the permission to cast a card from where it is, and the cost that goes with it.
func (g *Game) chooseWay(p *play.Play, o *state.Object, out *offer) (way *program.Ability, why *reason) {
	s, seat := &g.s, out.item.Controller
	permit, permitted := g.permitFor(o, seat)
	if !permitted {
		permit = state.Permit{}
	}
	open := o.Zone == card.Hand || g.isCommanding(o) || permitted && permit.Way == ir.NoTag || g.mayCastFrom(p, o, out)
	way, named := findWay(s.Def(&out.spell), p, o.Zone, open, permit.Way)
	if named && way == nil && (p.For == "" || p.For == freely && !p.Alternative) && g.castsFree(seat, o, &out.spell) {
		named, permit.Terms = false, state.Free
	} else if way == nil && p.Alternative {
		if extra := cmp.Or(g.fuse(p, o, out), flashWay(s.Def(&out.spell), p)); extra != nil && g.castsFree(seat, o, &out.spell) {
			way, permit.Terms = extra, state.Free
		}
	}
	switch {
	case !permitted && o.Controller != seat && (o.Zone != card.Exiled || !open):
		return nil, notYours
	case way == nil && !open && !named:
		return nil, wrongZone
	case p.Adventure && permit.Until == play.AfterAdventure && permit.Terms&state.AsAdventure == 0:
		return nil, adventureOver
	}
	if way != nil {
		g.castBy(way, out)
	}
	out.spendAsPermitted(permit)
	switch {
	case !g.hasSorceryTiming(seat) && (permit.Terms&state.AsSorcery != 0 || !g.isQuick(way, out)):
		return nil, sorceryTiming
	case named && (way == nil || permit.Terms&(state.Free|state.ForTwo) != 0 && !way.Way.OnTop), out.spell.Now.Types&card.Lands != 0:
		return nil, noSuchPlay
	case way != nil && !g.meetsWay(way, out):
		return nil, noAlternative
	}
	if permit.Terms&state.ForTwo != 0 {
		out.mana, out.charged = mana.Cost{Generic: 2}, true
	} else if permit.Terms&state.Free == 0 && (way == nil || way.Way.OnTop) {
		why = g.chargeManaCost(out)
	}
	if way != nil {
		g.charge(out, way.Costs[0])
	}
	return way, why
}

// isQuick reports whether a spell can be cast, in a way or with none as usual, whenever an instant could.
func (g *Game) isQuick(way *program.Ability, out *offer) bool {
	s, spell := &g.s, &out.spell
	return spell.Now.IsInstantSpeed() || way != nil && way.Way.Flash ||
		s.AnyPlayer(ir.CastsWithFlash) && s.Imposes(out.item.Controller.Ref(), ir.CastsWithFlash, spell.Ref, spell) != nil
}

// freely names the way to cast a card that an effect makes free, if its own alternative cost has no name either.
const freely play.Word = "free"

// flashWay is a card's own way to be cast as an instant, if a play asks for that together with casting it freely.
func flashWay(def *program.Card, p *play.Play) *program.Ability {
	for _, a := range def.Ways {
		if p.For == freely && a.Way.Flash && a.Way.OnTop {
			return a
		}
	}
	return nil
}

// castsFree reports whether a continuous effect lets a player cast a card, with some face, for nothing.
func (g *Game) castsFree(seat play.Seat, o, face *state.Object) bool {
	return o.Zone == card.Hand && g.s.AnyPlayer(ir.CastsFree) && g.s.Imposes(seat.Ref(), ir.CastsFree, o.Ref, face) != nil
}

// findWay is the way to cast a card that a play names, or else that its zone implies, or nil for the usual one.
// A card is open if it could be cast as usual from where it is.
func findWay(def *program.Card, p *play.Play, zone card.Zone, open bool, permitted ir.Tag) (way *program.Ability, named bool) {
	named = p.Alternative || p.For != ""
	if !named && open || p.Alternative && p.For != "" {
		return nil, named
	}
	for _, a := range def.Ways {
		here := a.Way.From == card.Hand && open || a.Way.From == zone && (zone != card.Exiled || permitted == a.Keyword && permitted != ir.NoTag)
		if here && (!named || a.Keyword.String() == string(p.For) && (!p.Alternative || a.Way.From == card.Hand)) {
			return a, named
		}
	}
	return nil, named
}

// castBy makes the offer's spell what casting it in some way does.
func (g *Game) castBy(way *program.Ability, out *offer) {
	spell := &out.spell
	out.item.Offered[0] = state.Offered{Tag: way.Keyword, N: 1}
	if way.Way.Exiles {
		spell.Flags |= state.ExileAlways
	}
	switch {
	case way.Way.FaceDown:
		spell.Flags |= state.FaceDown
		if way.Keyword == ir.Disguise {
			spell.Flags |= state.Warded
		}
		g.turnSpellTo(out, spell.Card)
	case way.Way.Second:
		g.turnSpellTo(out, g.s.Own(spell).Second)
	case way.Way.Fused:
		g.turnSpellTo(out, g.s.Own(spell).Whole)
	case way.Way.Bestows:
		spell.Flags |= state.Bestowed
		state.Bestow(&spell.Now)
	}
}

// chooseBody settles what the spell does, and reports whether it has the play's choice of modes.
func (g *Game) chooseBody(p *play.Play, def *program.Card, way *program.Ability, out *offer) bool {
	body := cmp.Or(def.Spell, def.Enchant)
	if way != nil && way.Way.Bestows {
		body = g.s.Catalog.EnchantCreature
	} else if way != nil && way.Body != nil {
		body = way.Body
	}
	if body == nil {
		return p.Mode == 0
	}
	out.ability = body.Choice(p.Mode)
	if out.ability == nil {
		return false
	}
	for _, cost := range out.ability.Costs {
		g.charge(out, cost)
	}
	return true
}

// addExtras adds the additional costs, and reports whether the card has all that the play asks to pay.
func (g *Game) addExtras(p *play.Play, def *program.Card, out *offer) bool {
	either := false
	for _, a := range def.Required {
		cost := a.Costs[0]
		if p.Or && len(a.Costs) > 1 {
			cost, either = a.Costs[1], true
		}
		g.charge(out, cost)
	}
	for i := range p.Paid {
		times := timesPaid(p, i)
		if times == 0 || times <= mostPayments && i >= len(def.Optional) && g.addLentExtra(i-len(def.Optional), i, times, out) {
			continue
		}
		if i >= len(def.Optional) || times > 1 && !def.Optional[i].Extra.Repeats || times > mostPayments {
			return false
		}
		for range times {
			g.charge(out, def.Optional[i].Costs[0])
		}
		out.item.Offered[i+1] = state.Offered{Tag: def.Optional[i].Keyword, N: uint8(times)}
	}
	return either == p.Or
}

// mostPayments is how often a cost such as multikicker can be paid.
const mostPayments = 50

// whyNotCast refuses a spell that something forbids, and may name the card that is to blame (601.2e).
func (g *Game) whyNotCast(def *program.Card, out *offer) (why *reason, by play.Ref) {
	s, seat := &g.s, out.item.Controller
	for _, a := range def.Limits {
		if !s.Holds(&out.item, a.If) {
			return castCondition, 0
		}
	}
	if def.Printed.IsLegendarySpell() && !g.controlsLegend(seat) {
		return noLegend, 0
	}
	if by = g.splitSecond(); by != 0 {
		return splitSecond, by
	}
	if s.Ruled == 0 {
		return nil, 0
	}
	if rule := s.Imposes(seat.Ref(), ir.CannotCast, out.spell.Ref, &out.spell); rule != nil {
		return forbiddenSpell, rule.Source
	}
	s.EachImposed(seat.Ref(), ir.SpellLimit, 0, nil, func(_ *ir.Impose, n int) {
		if int(s.Players[seat].Cast) >= n {
			why, by = forbiddenSpell, s.Imposes(seat.Ref(), ir.SpellLimit, 0, nil).Source
		}
	})
	return why, by
}

func (g *Game) controlsLegend(seat play.Seat) bool {
	return slices.ContainsFunc(g.s.Battlefield, func(ref play.Ref) bool {
		o := g.s.At(ref)
		return o.Controller == seat && o.Now.Supertypes&card.Legendary != 0 && (o.IsCreature() || o.IsPlaneswalker())
	})
}

func (g *Game) adjustSpellCost(def *program.Card, from card.Zone, out *offer) {
	s, you := &g.s, out.item.Controller
	if len(def.Discounts) == 0 && s.Ruled == 0 {
		return
	}
	s.Overlook(out.spell.Ref) // which is on the stack by now, and no longer where it lies (601.2a)
	defer s.Overlook(0)
	if len(def.Discounts) > 0 || s.AnyPlayer(ir.SpellsCostColors) {
		g.adjustColors(def, from, out)
	}
	for _, a := range def.Discounts {
		if !a.ReadsTarget && a.LessOf == 0 && s.Holds(&out.item, a.If) {
			out.change -= s.Amount(&out.item, a.Less)
		}
	}
	if s.Ruled != 0 {
		g.eachForSpell(ir.SpellsCost, &out.spell, from, func(_ *ir.Impose, n int) { out.change += n })
		g.eachForSpell(ir.SpellsCostAtLeast, &out.spell, from, func(_ *ir.Impose, n int) { out.floor = max(out.floor, n) })
		g.eachForSpell(ir.CastsWith, &out.spell, from, func(rule *ir.Impose, _ int) {
			out.spell.Now.Keywords |= ir.KeywordNamed(rule.Tag.String())
		})
		out.anyMana = out.anyMana || s.Binds(you, ir.SpendsAnyMana)
	}
}
