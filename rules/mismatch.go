package rules

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// mismatch says what about an object keeps it from being a target, as in "it is black", or else nothing.
func (g *Game) mismatch(no refusal) string {
	s, o := &g.s, g.s.Find(no.it)
	if no.spec == nil || o == nil || no.spec.Objects == nil || !g.canName(no.it, s.Asked.Seat) {
		return ""
	}
	if o.Zone != no.spec.Zone {
		return ": it is " + whereIs[o.Zone]
	}
	from := g.menu.offer.item
	from.Base = no.spec.Base
	parts, _ := ir.Both(no.spec.Objects, ir.Anything).(ir.And)
	for _, part := range parts {
		if !s.Test(&from, part, no.it, o) {
			return ": " + g.fault(no.spec, part, o)
		}
	}
	return ""
}

var whereIs = [...]string{
	card.Battlefield: "on the battlefield", card.Library: "in a library", card.Hand: "in a hand",
	card.Stack: "on the stack", card.Graveyard: "in a graveyard", card.Exiled: "in exile",
	card.Command: "in the command zone",
}

// fault says how an object fails one part of a predicate.
func (g *Game) fault(spec *program.Target, p ir.Predicate, o *state.Object) string {
	switch p := p.(type) { //nolint:gochecksumtype // the rest are told by the whole target
	case ir.Not:
		if colors, isColor := p.P.(ir.HasColor); isColor {
			return "it is " + (o.Now.Colors & mana.Colors(colors)).First().String()
		}
		if types, isType := p.P.(ir.HasType); isType {
			return "it is " + anyOf(o.Now.Types&card.Types(types))
		}
	case ir.HasType:
		return "it is not " + anyOf(card.Types(p))
	case ir.HasKeyword:
		return "it does not have " + strings.Join(ir.Keywords(p).Names(), " or ")
	case ir.Related:
		if p.How == ir.ControlledBy && o.Controller == g.s.Asked.Seat {
			return "it is yours"
		} else if p.How == ir.ControlledBy {
			return "it is " + g.nameOf(o.Controller.Ref()) + "'s"
		}
	default:
	}
	return "that asks for " + reading.Target(spec.TargetSpec)
}

// anyOf is card types with their article, as in "an artifact or creature".
func anyOf(types card.Types) string {
	if types&card.Permanents == card.Permanents {
		return "a permanent"
	}
	names := strings.Join(types.Names(), " or ")
	if strings.ContainsAny(names[:1], "aeiou") {
		return "an " + names
	}
	return "a " + names
}

// shortfall says what is lacking to pay the mana that was last refused, as in "it needs 4 mana and you have 2".
func (g *Game) shortfall(no refusal) string {
	if no.why != tooLittleMana {
		return ""
	}
	cost, terms := g.bank.unpaid, g.bank.unpaidFor
	g.spareFor(terms, nil)
	have := g.mostMana(terms, func(n int) mana.Cost { return mana.Cost{Generic: n} }, cost.Least())
	if have < cost.Least() {
		return fmt.Sprintf("it needs %d mana and you have %d", cost.Least(), have)
	}
	for color, n := range cost.Pips {
		var pips mana.Cost
		pips.Pips[color] = n
		if n > 0 && !g.canPay(terms, pips) {
			return fmt.Sprintf("you have too little %v mana", mana.Color(color))
		}
	}
	return "you cannot make that mana"
}
