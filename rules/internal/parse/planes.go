package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// readCommandType reads the types of a plane, a phenomenon or a scheme, and reports whether the card is one.
// A plane's subtype is left out, since no rule reads it.
func (f *face) readCommandType(types string) bool {
	kind, ongoing := strings.CutPrefix(strings.TrimSpace(types), "Ongoing ")
	f.card.Types = map[string]card.Types{"Plane": card.Planes, "Phenomenon": card.Phenomena, "Scheme": card.Schemes}[kind]
	if ongoing && f.card.Types != 0 {
		f.card.Supertypes = card.Ongoing
	}
	return f.card.Types != 0
}

// addPlanesAndSchemes adds the words of Planechase (901) and Archenemy (904).
func (g *english) addPlanesAndSchemes() {
	for words, tag := range map[string]ir.Tag{
		"planeswalk(s) to ~": ir.WalkedTo, "planeswalk(s) here": ir.WalkedTo, "encounter(s) ~": ir.WalkedTo,
		"planeswalk(s) away from ~": ir.WalkedAway, "set(s) ~ in motion": ir.SetInMotion, "abandon(s) ~": ir.Abandoned,
	} {
		happens(g.happening, words, func(s *scope, who group) ir.Pattern {
			p := ir.Pattern{Kind: ir.Performs, Tag: tag, Object: ir.Itself, Player: s.playerIn(who)}
			s.mention(s.self())
			return p
		})
	}
	for words, tag := range map[string]ir.Tag{
		"roll(s) the planar die": ir.RolledPlanarDie, "roll(s) a blank on the planar die": ir.RolledBlank,
	} {
		happens(g.happening, words, func(s *scope, who group) ir.Pattern {
			return ir.Pattern{Kind: ir.Performs, Tag: tag, Player: s.playerIn(who)}
		})
	}
	fixed(g.event, "chaos ensues", one(ir.Pattern{Kind: ir.Performs, Tag: ir.Chaos}))

	chaos := ir.Effect(ir.Announce{Tag: ir.Chaos, Player: ir.ActivePlayer})
	fixed(g.statement, "chaos ensues", chaos)
	fixed(g.action, "planeswalk", ir.Effect(ir.Decree{Who: ir.You, That: ir.Planeswalks}))
	fixed(g.action, "roll the planar die", ir.Effect(ir.Decree{Who: ir.You, That: ir.RollsPlanarDie}))
	fixed(g.action, "abandon ~", ir.Effect(ir.Decree{Who: ir.You, That: ir.Abandons}))
	fixed(g.duration, "until a player planeswalks", ir.Duration{Until: ir.NextPlaneswalk})

	untilLeft := table(map[string]ir.Until{"until a player planeswalks away from a plane": ir.PlaneIsLeft})
	grammar.Rule1(g.statement, "each blank roll of the planar die is a {chaos} roll _", untilLeft, func(until ir.Until) effect {
		blank := ir.Triggered{On: one(ir.Pattern{Kind: ir.Performs, Tag: ir.RolledBlank}), AtOnce: true, Body: ir.Body{Do: chaos}}
		return func(*scope) ir.Effect {
			return ir.Establish{Ability: ir.Ability{Is: blank}, For: ir.Duration{Until: until}}
		}
	})
}
