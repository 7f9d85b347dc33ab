package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// offer is a play with its terms worked out, before targets and payment are chosen.
type offer struct {
	item       state.Item
	ability    *program.Ability // nil for a land, or a permanent spell with no target
	cost       card.Cost
	sacrifices *program.Filter
	discount   int
	rebate     int // the most that a choice of target takes off
	exileAfter bool
	face       program.CardID // the Adventure that it is cast as
}

// manaCost is the mana to pay for a given X and rebate (601.2f).
func (o *offer) manaCost(x, rebate int) mana.Cost {
	return o.cost.Mana.WithX(x).Less(o.discount + rebate)
}

func (o *offer) charge(a *program.Ability) {
	o.cost = o.cost.Plus(a.Def.Cost)
	if a.Sacrifices != nil {
		o.sacrifices = a.Sacrifices
	}
}

// examine works out a play's terms, and refuses it if no choices could complete it.
// Listing and validating both go through here, so they cannot disagree.
func (g *Game) examine(p play.Play, out *offer) refusal {
	seat := g.s.Asked.Seat
	o := g.s.Find(p.Object)
	if o == nil || !o.KnownTo.Has(seat) {
		return refusal{why: noSuchCard}
	}
	*out = offer{}
	out.item.Source, out.item.Controller = p.Object, seat
	free := g.s.Asked.Question == play.CastFree
	var no refusal
	switch {
	case hasStrayFields(p):
		return refusal{why: noSuchPlay, it: p.Object}
	case p.Action == play.Cast:
		no = g.examineCast(p, o, free, out)
	case free:
		return refusal{why: notOnOffer, it: p.Object}
	case o.Controller != seat:
		return refusal{why: notYours, it: p.Object}
	case p.Action == play.PlayLand:
		return g.examineLand(o)
	case p.Action == play.Activate:
		no = g.examineActivation(p, o, out)
	default:
		return refusal{why: noSuchPlay, it: p.Object}
	}
	if no.refused() {
		return no
	}
	if out.ability != nil {
		out.item.Ability, out.rebate = out.ability.ID, g.bestRebate(out)
	}
	if no = g.examineCost(o, out); no.refused() || out.ability == nil {
		return no
	}
	if !g.hasTargets(&out.item, out.ability) {
		return refusal{why: noTargets, it: p.Object}
	}
	return refusal{}
}

// hasStrayFields reports whether a play sets something that its action does not read.
func hasStrayFields(p play.Play) bool {
	forCasting := p.Mode != 0 || p.Alternative || p.Kicked || p.Adventure
	forActivating := p.Ability != 0 || p.Color != 0
	return forCasting && p.Action != play.Cast || forActivating && p.Action != play.Activate
}

func (g *Game) hasSorceryTiming(seat play.Seat) bool {
	return seat == g.s.Active && g.s.Step.IsMain() && len(g.s.Stack) == 0
}

func (g *Game) examineLand(o *state.Object) refusal {
	no := refusal{it: o.Ref}
	switch {
	case o.Now.Types&card.Lands == 0 || o.Zone != card.Hand && o.Permit == play.NoPermit:
		no.why = noSuchPlay
	case !g.hasSorceryTiming(o.Controller):
		no.why = landTiming
	case g.s.LandPlayed:
		no.why = secondLand
	}
	return no
}

func (g *Game) examineCast(p play.Play, o *state.Object, free bool, out *offer) refusal {
	if p.Adventure {
		if out.face = g.s.Def(o).Adventure; out.face == 0 {
			return refusal{why: noSuchPlay, it: o.Ref}
		}
		g.adventure = *o // only the Adventure's characteristics count (715.3a)
		o = &g.adventure
		o.Card = out.face
		g.s.Reprint(o)
	}
	def := g.s.Def(o)
	if def.Def.Is(card.Lands) || p.Mode < 0 || p.Mode >= max(len(def.Modes), 1) {
		return refusal{why: noSuchPlay, it: o.Ref}
	}
	if p.Kicked && def.Kicker == nil {
		return refusal{why: noKicker, it: o.Ref}
	}
	out.item.Kicked, out.item.CastFromGraveyard = p.Kicked, o.Zone == card.Graveyard
	if len(def.Modes) > 0 {
		out.ability = def.Modes[p.Mode]
	}
	if why := g.chooseWayToCast(p, o, free, out); why != nil {
		return refusal{why: why, it: o.Ref}
	}
	if def.Additional != nil {
		out.charge(def.Additional)
	}
	if p.Kicked {
		out.charge(def.Kicker)
	}
	for _, ref := range g.s.Discounters {
		if source := g.s.At(ref); source.Controller == out.item.Controller {
			for _, a := range g.s.Def(source).Discounts {
				if g.s.Admits(&out.item, &a.Affects.Filter, o) {
					out.discount += a.Def.Discount
				}
			}
		}
	}
	return refusal{}
}

// chooseWayToCast finds the permission to cast a card from where it is, and the cost that goes with it.
func (g *Game) chooseWayToCast(p play.Play, o *state.Object, free bool, out *offer) *reason {
	def, seat := g.s.Def(o), out.item.Controller
	if free {
		offered := slices.ContainsFunc(g.s.TargetsOf(&g.s.Frame.Item), func(t state.Target) bool { return t.Ref == o.Ref && !t.Illegal })
		out.exileAfter = true
		if !offered || p.Alternative { // 118.9a
			return notOnOffer
		}
		return nil
	}
	switch {
	case o.Controller != seat:
		return notYours
	case !def.CastableFrom(o.Zone) || o.Zone == card.Exiled && o.Permit == play.NoPermit:
		return wrongZone
	case p.Adventure && o.Permit == play.AfterAdventure:
		return adventureOver
	case !def.InstantSpeed && !g.hasSorceryTiming(seat):
		return sorceryTiming
	}
	flashback := o.Zone == card.Graveyard && def.FromGraveyard.Def.Kind == card.FlashbackAbility
	switch {
	case p.Alternative && (def.Alternative == nil || flashback):
		return noSuchPlay
	case p.Alternative && !g.s.Holds(&out.item, &def.Alternative.Condition):
		return noAlternative
	case p.Alternative:
		out.charge(def.Alternative)
	case !flashback:
		out.cost.Mana = def.Def.Cost
	}
	out.exileAfter = flashback
	if o.Zone == card.Graveyard {
		out.charge(def.FromGraveyard)
	}
	return nil
}

func (g *Game) examineActivation(p play.Play, o *state.Object, out *offer) refusal {
	def, no := g.s.Def(o), refusal{it: o.Ref}
	if p.Ability < 0 || p.Ability >= len(def.Activated) {
		return refusal{why: noSuchPlay, it: o.Ref}
	}
	a := def.Activated[p.Ability]
	out.item.Ability = a.ID
	switch {
	case o.Zone != a.Def.Zone:
		no.why = abilityZone
	case a.Def.SorcerySpeed && !g.hasSorceryTiming(o.Controller):
		no.why = abilityTiming
	case !g.s.Holds(&out.item, &a.Condition):
		no.why = abilityCondition
	case g.isUsedUp(&out.item) && a.Def.Word == card.LoyaltyWord:
		no.why = secondLoyalty
	case g.isUsedUp(&out.item):
		no.why = oncePerTurn
	case a == def.Mana && def.Makes.Len() > 1 && !def.Makes.Has(p.Color):
		no.why = wrongColor
	}
	out.ability, out.cost, out.sacrifices = a, a.Def.Cost, a.Sacrifices
	return no
}

func (g *Game) examineCost(o *state.Object, terms *offer) refusal {
	seat, cost, no := terms.item.Controller, &terms.cost, refusal{it: o.Ref}
	spareCards := len(g.s.Zones[seat].Hand)
	if o.Zone == card.Hand {
		spareCards--
	}
	switch {
	case cost.Tap && o.Is(state.Tapped):
		no.why = alreadyTapped
	case cost.Tap && o.Sick():
		no.why = sickToTap
	case cost.Life > 0 && cost.Life > g.s.Players[seat].Life:
		no.why, no.n = tooLittleLife, cost.Life
	case cost.Loyalty < 0 && int(o.Marks) < -cost.Loyalty:
		no.why, no.n = tooLittleLoyalty, -cost.Loyalty
	case cost.Discards > spareCards:
		no.why = nothingToDiscard
	case !g.supplyFor(terms).Covers(terms.manaCost(0, terms.rebate)):
		no.why, g.bank.unpaid = tooLittleMana, terms.manaCost(0, terms.rebate)
	case terms.sacrifices != nil && !g.hasSacrifice(&terms.item, terms.sacrifices, seat):
		no.why = nothingToSacrifice
	}
	return no
}

func (g *Game) hasSacrifice(from *state.Item, f *program.Filter, seat play.Seat) bool {
	return slices.ContainsFunc(g.s.Battlefield, func(ref play.Ref) bool { return g.canSacrifice(from, f, seat, ref) })
}

func (g *Game) canSacrifice(from *state.Item, f *program.Filter, seat play.Seat, ref play.Ref) bool {
	o := g.s.At(ref)
	return o.Controller == seat && g.s.Admits(from, f, o)
}
