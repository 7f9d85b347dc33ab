package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has the ways to cast a card that another card lends it: leave to cast it from where it lies, an
// alternative cost, or an additional one. A play's For names each of the first two that it takes.

// lent is what an offer owes to other cards' rules.
type lent struct {
	taken [2]int16             // among the state's Imposed, counting from one
	paid  [2]program.AbilityID // what paying additional costs sets off, beside the play's Paid
}

// bothWays stands between the name of an alternative cost and that of the leave that it goes with.
const bothWays = " + "

func isLent(name play.Word) bool {
	return name != "" && strings.Contains(string(name), program.TermsMark)
}

// splitWays takes the names of the lent ways out of a play, and leaves it any way of the card's own.
func splitWays(p play.Play) (own play.Play, names [2]play.Word) {
	first, second, _ := strings.Cut(string(p.For), bothWays)
	p.For, names = "", [2]play.Word{play.Word(first), play.Word(second)}
	if !isLent(names[0]) {
		p.For, names[0] = names[0], ""
	}
	return p, names
}

// chooseLentWay is chooseWay for a play that names another card's terms.
func (g *Game) chooseLentWay(p *play.Play, o *state.Object, out *offer) (way *program.Ability, why *reason) {
	s, seat := &g.s, out.item.Controller
	own, names := splitWays(*p)
	if own.Alternative || own.For != "" {
		if way, _ = findWay(s.Def(&out.spell), &own, card.Hand, true, ir.NoTag); way == nil {
			return nil, noSuchPlay
		}
		g.castBy(way, out)
	}
	ways, leave := [3]*program.Ability{way}, false
	for i, name := range names {
		if name == "" {
			continue
		}
		terms := g.takeTerms(name, o, out, &out.lent.taken[i])
		switch {
		case terms == nil:
			return nil, noLeave
		case leave || i > 0 && terms.Way.Way.From == card.Hand:
			return nil, noSuchPlay
		}
		ways[i+1], leave = terms.Way, terms.Way.Way.From != card.Hand
	}
	if !leave {
		why = g.whyNotRepriced(p, o, out)
	}
	if why == wrongZone && way == nil && o.Zone == card.Graveyard && o.Owner == seat {
		if way = ownLeave(s.Def(&out.spell)); way != nil {
			g.castBy(way, out)
			ways[0], why = way, nil
		}
	}
	quick := func(way *program.Ability) bool { return g.isQuick(way, out) }
	switch {
	case why != nil:
		return nil, why
	case out.spell.Now.Types&card.Lands != 0:
		return nil, noSuchPlay
	case !slices.ContainsFunc(ways[:], quick) && !g.hasSorceryTiming(seat):
		return nil, sorceryTiming
	}
	if o.Zone == card.Graveyard && slices.ContainsFunc(s.Def(&out.spell).Ways, isAftermath) {
		out.spell.Flags |= state.ExileAlways // however it is cast from there (702.127a)
	}
	return way, g.chargeWays(ways, out)
}

// ownLeave is a card's way to be cast from the graveyard for its mana cost, or nil.
func ownLeave(def *program.Card) *program.Ability {
	for _, a := range def.Ways {
		if a.Way.From == card.Graveyard && a.Way.OnTop {
			return a
		}
	}
	return nil
}

var aftermath = ir.TagNamed("aftermath")

func isAftermath(way *program.Ability) bool { return way.Keyword == aftermath }

// whyNotRepriced refuses an alternative cost for a card that cannot be cast for its mana cost from where it is.
func (g *Game) whyNotRepriced(p *play.Play, o *state.Object, out *offer) *reason {
	seat := out.item.Controller
	permit, permitted := g.permitFor(o, seat)
	switch {
	case o.Controller == seat && (o.Zone == card.Hand || g.isCommanding(o)) || g.mayPlayFrom(seat, o, &out.spell):
		return nil
	case !permitted || permit.Way != ir.NoTag || permit.Terms&(state.Free|state.ForTwo) != 0:
		return wrongZone
	case p.Adventure && permit.Until == play.AfterAdventure && permit.Terms&state.AsAdventure == 0:
		return adventureOver
	}
	out.spendAsPermitted(permit)
	return nil
}

// chargeWays charges for casting a spell in several ways at once, of which only one can replace its mana cost (118.9a).
func (g *Game) chargeWays(ways [3]*program.Ability, out *offer) (why *reason) {
	replaced := 0
	for _, way := range ways {
		if way != nil && !way.Way.OnTop {
			replaced++
		}
	}
	if replaced > 1 {
		return noSuchPlay
	}
	if replaced == 0 {
		why = g.chargeManaCost(out)
	}
	for _, way := range ways {
		if way == nil {
			continue
		}
		if !g.meetsWay(way, out) {
			return noAlternative
		}
		g.charge(out, way.Costs[0])
	}
	return why
}

// takeTerms finds unused terms with a name that admit the offer's spell, and applies all of them but their cost.
func (g *Game) takeTerms(name play.Word, o *state.Object, out *offer, taken *int16) *program.Terms {
	s, seat := &g.s, out.item.Controller
	if out.spell.Is(state.FaceDown) {
		out.spell.Zone = card.Stack // where it is not blank, as it would be in exile
	}
	for i := range s.Imposed {
		rule := &s.Imposed[i]
		if !g.mayOffer(rule, seat, o) {
			continue
		}
		terms, from := s.Terms(rule), rule.View()
		if terms.Name != name || !s.Test(&from, s.Rule(rule).Where, o.Ref, &out.spell) {
			continue
		}
		if terms.Way.Keyword != ir.NoTag && out.item.Offered[0].Tag == ir.NoTag {
			g.castBy(terms.Way, out)
		}
		if terms.Exiles {
			out.spell.Flags |= state.ExileAfter
		}
		if terms.ForLife {
			out.toll += int(s.Def(&out.spell).Value)
		}
		*taken, out.anyMana = int16(i+1), out.anyMana || terms.AnyMana
		return terms
	}
	return nil
}

// takeLandTerms finds unused terms on which a land can be played from where it lies.
func (g *Game) takeLandTerms(o *state.Object, out *offer) bool {
	s := &g.s
	for i := range s.Imposed {
		rule := &s.Imposed[i]
		if from := rule.View(); g.mayOffer(rule, out.item.Controller, o) && s.Terms(rule).Lands &&
			s.Test(&from, s.Rule(rule).Where, o.Ref, &out.spell) {
			out.lent.taken[0] = int16(i + 1)
			return true
		}
	}
	return false
}

// mayOffer reports whether a rule has terms that a player can still use, and that reach a card where it lies.
func (g *Game) mayOffer(rule *state.Imposed, seat play.Seat, o *state.Object) bool {
	s := &g.s
	if rule.Rule != ir.CastsOnTerms || rule.On != seat.Ref() {
		return false
	}
	terms, library := s.Terms(rule), s.Zones[seat].Library
	switch from := terms.Way.Way.From; {
	case terms.Limit == ir.OnceEachTurn && slices.Contains(s.Used, useOfTerms(rule, terms)):
		return false
	case from == card.Hand || from != o.Zone:
		zones := s.Rule(rule).Zones
		return from == card.Hand && (zones == 0 || zones.Has(o.Zone))
	case from == card.Library:
		return len(library) > 0 && library[len(library)-1] == o.Ref
	default:
		return o.Owner == seat || from == card.Exiled || terms.Anyones
	}
}

func useOfTerms(rule *state.Imposed, terms *program.Terms) state.Use {
	return state.Use{Source: rule.Source, Ability: terms.Way.ID}
}

// appendLentCasts appends the plays of one face of a card that take other cards' terms.
func (g *Game) appendLentCasts(dst []play.Play, p play.Play, o *state.Object, def *program.Card) []play.Play {
	s := &g.s
	var leaves, prices []play.Word
	for i := range s.Imposed {
		if rule := &s.Imposed[i]; g.mayOffer(rule, s.Asked.Seat, o) {
			terms, names := s.Terms(rule), &leaves
			if terms.Way.Way.From == card.Hand {
				names = &prices
			}
			if !slices.Contains(*names, terms.Name) {
				*names = append(*names, terms.Name)
			}
		}
	}
	for _, p.For = range slices.Concat(leaves, prices) {
		dst = g.appendModes(dst, p, def, def.Spell)
	}
	for _, leave := range leaves {
		for _, price := range prices {
			p.For = price + bothWays + leave
			dst = g.appendModes(dst, p, def, def.Spell)
		}
	}
	for _, p.For = range slices.Concat(leaves, prices) {
		dst = g.appendWithOwnWays(dst, p, def)
	}
	return dst
}

// appendWithOwnWays appends a play that takes another card's terms, together with each of the card's own ways.
func (g *Game) appendWithOwnWays(dst []play.Play, p play.Play, def *program.Card) []play.Play {
	for _, way := range def.Ways {
		both := p
		both.Alternative = way.Keyword == ir.NoTag
		if !both.Alternative {
			both.For = play.Word(way.Keyword.String()) + bothWays + p.For
		}
		if way.Way.From == card.Hand {
			dst = g.appendModes(dst, both, def, cmp.Or(way.Body, def.Spell))
		}
	}
	return dst
}

// addLentExtra charges for the nth of the additional costs that rules offer for a spell, which is in some place among
// the play's, and reports whether there is one. Like rules share a place, since any number can be paid.
func (g *Game) addLentExtra(n, place, times int, out *offer) bool {
	s := &g.s
	var seen []*program.Terms
	for i := range s.Imposed {
		rule := &s.Imposed[i]
		if rule.Rule != ir.MayPayMore || rule.On != out.item.Controller.Ref() {
			continue
		}
		terms, from := s.Terms(rule), rule.View()
		if slices.Contains(seen, terms) || !s.Test(&from, s.Rule(rule).Where, out.spell.Ref, &out.spell) {
			continue
		}
		seen = append(seen, terms)
		if len(seen) > n {
			for range times {
				g.charge(out, terms.Way.Costs[0])
			}
			out.lent.paid[place] = terms.Paid.ID
			return true
		}
	}
	return false
}

// castOnTerms casts a spell that owes something to other cards' rules.
func (g *Game) castOnTerms(item *state.Item, terms *offer, a *play.Answer) {
	s, owed := &g.s, terms.lent
	for _, n := range owed.taken {
		if n > 0 {
			g.useUp(&s.Imposed[n-1])
		}
	}
	g.cast(item, terms, a)
	for place, ability := range owed.paid {
		if ability != 0 {
			scope := state.Scope{Source: item.Source, Controller: item.Controller, X: int32(timesPaid(&a.Play, place))}
			g.trigger(state.Item{Scope: scope, Ability: ability})
		}
	}
}

// triggerByRule sets off the abilities, such as cascade, that rules give a spell as it is cast from a zone (610.5).
func (g *Game) triggerByRule(spell *state.Object, from card.Zone) {
	s, seat := &g.s, spell.Controller
	item := state.Item{Scope: state.Scope{Source: spell.Ref, Controller: seat}}
	item.Event = state.Cause{Object: spell.Ref, Player: seat, Controller: seat, Amount: 1}
	for i := range s.Players {
		item.Event.Before += int16(s.Players[i].Cast)
	}
	s.Settle()
	for i := range s.Imposed {
		rule := &s.Imposed[i]
		if rule.Rule != ir.SpellsTrigger || rule.On != seat.Ref() {
			continue
		}
		if def, view := s.Rule(rule), rule.View(); (def.Zones == 0 || def.Zones.Has(from)) && s.Test(&view, def.Where, spell.Ref, spell) {
			item.Ability = s.Terms(rule).Paid.ID
			g.trigger(item)
		}
	}
	s.Touch() // the layers were settled without the spell, whose own triggers are to be listed once it is stacked
}

// timesPaid is how often a play pays one of its optional costs.
func timesPaid(p *play.Play, place int) int {
	if place == 0 && p.Kicked {
		return int(p.Paid[0]) + 1
	}
	return int(p.Paid[place])
}

// useUp notes that a rule's terms have been taken.
func (g *Game) useUp(rule *state.Imposed) {
	s := &g.s
	switch terms := s.Terms(rule); terms.Limit { //nolint:exhaustive // terms have no others
	case ir.OnceEachTurn:
		s.Used = append(s.Used, useOfTerms(rule, terms))
	case ir.OnceOnly:
		holds := func(e state.Effect) bool { return e.Change == rule.Change && e.Scope == rule.Scope }
		if i := slices.IndexFunc(s.Effects, holds); i >= 0 {
			s.Effects = slices.Delete(s.Effects, i, i+1)
			s.Touch()
		}
	}
}
