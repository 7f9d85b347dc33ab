package program

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file works out a catalog's Needs: what its cards ask about, and so what a game must keep a record of.

func (c *compiler) noteNeeds(out *Card) {
	form := out.Form
	c.OthersCasting = c.OthersCasting || castingsAsked(form.Abilities) > ownCastingsAsked(form.Abilities)
	c.Snow, c.Sagas = c.Snow || form.Cost.Snow > 0, c.Sagas || out.Chapters > 0
	c.Phases = c.Phases || form.Keywords&ir.Phasing != 0
	c.Openings = c.Openings || out.AtOpening != nil
	c.SpellCounts = c.SpellCounts || form.Keywords&(ir.Daybound|ir.Nightbound) != 0
	ir.Walk(form.Abilities, func(node any) {
		switch node := node.(type) {
		case ir.Happened:
			c.History |= 1 << node.Event.Kind
			c.LastTurn = c.LastTurn || node.LastTurn
		case ir.Pattern:
			if node.Nth > 0 && !IsNthDraw(&node) {
				c.History |= 1 << node.Kind
			}
		case ir.Figure:
			out.Casting = out.Casting || node == ir.X && form.Cost.X > 0
			c.SpellCounts = c.SpellCounts || node == ir.SpellsBefore
		case ir.Rule:
			c.SpellCounts = c.SpellCounts || node == ir.SpellLimit
		case ir.Ruling:
			c.SpellCounts = c.SpellCounts || node >= ir.BecomesDay
		case ir.Tagged, ir.Tags, ir.ArriveAsCopy: // what it copies may ask
			out.Casting = true
		case ir.Spent:
			out.Casting = true
			c.noteOrigin(node.From)
			c.Snow = c.Snow || node.Snow
		case ir.Grant:
			out.Links = out.Links || node.ActivatedOf != nil
		case ir.Role:
			out.Links, out.Convoked = out.Links || node == ir.Linked, out.Convoked || node == ir.Convokers
			out.Casting = out.Casting || out.Convoked
		case ir.Lend:
			out.Lends = append(out.Lends, node.Keyword)
		case ir.Stat:
			c.BasePowers = c.BasePowers || node == ir.BasePower
		case ir.Relation:
			out.Creator = out.Creator || node == ir.CreatedBy
		case ir.Activated:
			c.Shared = c.Shared || node.Anyone
		case ir.Quality:
			c.StepsMatter = c.StepsMatter || node == ir.IsUnblocked
			c.Recency = c.Recency || node == ir.IsRecent
		case ir.Keywords:
			c.Phases = c.Phases || node&ir.Phasing != 0
		case ir.During:
			c.StepsMatter = true
		case ir.Arrival:
			c.Manifests = c.Manifests || node.FaceDown
		case ir.Cost:
			c.Snow = c.Snow || node.Mana.Snow > 0
		}
	})
}

func castingsAsked[Node any](root Node) (n int) {
	ir.Walk(root, func(node any) {
		switch node.(type) {
		case ir.Tagged, ir.Tags, ir.Spent:
			n++
		}
	})
	return n
}

func ownCastingsAsked(abilities []ir.Ability) (n int) {
	this := ir.Selector(ir.This)
	ir.Walk(abilities, func(node any) {
		switch node := node.(type) {
		case ir.Matches:
			if node.Subject == this {
				n += castingsAsked(node.Is)
			}
		case ir.Tags:
			if node.On == this {
				n++
			}
		case ir.Spent:
			if node.On == this {
				n++
			}
		}
	})
	return n
}

// IsNthDraw reports whether a pattern's Nth can be told from how many cards a player has drawn.
func IsNthDraw(p *ir.Pattern) bool { return p.Kind == ir.Draws && p.Object == nil && p.While == nil }

// noteOrigin has a game keep track of the mana from sources with a subtype.
func (c *compiler) noteOrigin(subtype ir.Subtype) {
	if subtype == 0 || slices.Contains(c.Origins, subtype) {
		return
	}
	c.Origins = append(c.Origins, subtype)
	if len(c.Origins) > mostOrigins {
		c.refuse("too many sorts of mana source are asked about")
	}
}

// mostOrigins is how many bits a state.Provenance has for them.
const mostOrigins = 8
