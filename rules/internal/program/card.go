package program

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Card is one face of a card, with its abilities sorted by when the engine needs them.
type Card struct {
	Printed Traits
	Def     *card.Card
	Form    *ir.Card
	Cost    mana.Cost
	Value   int32 // its mana value, with X as zero

	// Whole is what the card is in a hand, First the face that is usually cast, and Second the other, if any.
	Whole, First, Second CardID
	Layout               ir.Layout

	AtWork      bool     // the layer pass has more to do for it than reprint it
	OnlyWatches bool     // which is only to list its triggers
	Usurps      bool     // it gives control of what it is attached to
	WorksIn     ir.Zones // besides the battlefield, where it watches, replaces or changes things
	OwnMoves    bool     // it has a replacement for a move of its own
	OtherName   NameID   // of a whole split card, which has both halves' (709.4a)
	PaysToEnter bool     // its controller may pay life as it enters
	Casting     bool     // it asks how it was cast: from where, with what, for how much
	Links       bool     // it asks what it has exiled
	Convoked    bool     // it asks what convoked it
	OneWay      bool     // casting it involves no choice of modes or costs
	Chapters    int32
	Creator     bool     // it speaks of the tokens that it created
	Lends       []ir.Tag // the keywords of its Lends
	Source      Source
	Thresholds  [card.Exiled + 1]Threshold // by zone

	ByHand *Ability // shows the lines that a person carries out, if it has any

	Spell, Enchant, Defines, Unmanifest *Ability
	AsDrawn                             *Ability // what it does as it is drawn
	AtOpening                           *Ability // and from an opening hand (103.6)

	Activated, Triggers, Statics, Replacements []*Ability
	Ways, Required, Optional                   []*Ability
	Discounts, Limits                          []*Ability
}

// Threshold is the least mana that any play of a card from one zone takes, before other cards' discounts.
// Mana abilities do not count.
type Threshold struct {
	AnySpeed, InstantSpeed int32
	Demands                Demands // of every such play
	Plain                  *Plain  // or nil
}

// Demands are things that a play often cannot be made for lack of.
type Demands uint8

// The demands.
const (
	NeedsStack Demands = 1 << iota // it has a target there
	NeedsLandPlay
	NeedsUntapped
)

func demandsOf(a *Ability) (demands Demands) {
	if a == nil {
		return 0
	}
	for _, t := range a.Targets {
		if least, fixed := t.Min.(ir.N); t.Zone == card.Stack && t.Players == nil && (t.Min == nil || fixed && least > 0) {
			demands |= NeedsStack
		}
	}
	if len(a.Costs) > 0 && a.Costs[0].Tap {
		demands |= NeedsUntapped
	}
	return demands
}

// Amounts of mana beyond any that a game could count.
const (
	Plenty = 1 << 30       // what a source might make, for all that its card says
	Never  = math.MaxInt32 // the Threshold of a card that cannot be played
)

func (t *Threshold) lower(least int, instantSpeed bool, demands Demands) {
	t.Demands &= demands
	t.AnySpeed = min(t.AnySpeed, int32(least))
	if instantSpeed {
		t.InstantSpeed = min(t.InstantSpeed, int32(least))
	}
}

// IsInstantSpeed reports whether an object with the traits can be cast whenever its controller has priority.
func (t *Traits) IsInstantSpeed() bool {
	return t.Types&card.Instants != 0 || t.Keywords&(ir.Keywords(card.Flash)|ir.Hurried) != 0
}

// Helpers are the keywords that let something other than mana pay for a spell.
const Helpers = ir.Convoke | ir.Delve | ir.Improvise

func (c *Card) file(kind ir.Kind, a *Ability) {
	switch kind := kind.(type) {
	case ir.Spell:
		c.Spell = a
	case ir.Enchant:
		c.Enchant = a
	case ir.Activated:
		c.Activated = append(c.Activated, a)
	case ir.Triggered:
		if a.AtOnce && a.Zones == ir.In(card.Hand) && a.Kinds == 1<<ir.Draws && a.On[0].Self {
			c.AsDrawn = a
			break
		}
		if a.AtOnce && a.Zones == ir.In(card.Hand) && a.Steps == ir.StepsOf(play.Opening) {
			c.AtOpening = a
			break
		}
		c.Triggers, c.WorksIn = append(c.Triggers, a), c.WorksIn|a.Zones
		for _, p := range a.On {
			if p.Counter == ir.Lore {
				c.Chapters = max(c.Chapters, int32(p.Reaches))
			}
		}
	case ir.Static:
		c.Statics, c.Usurps = append(c.Statics, a), c.Usurps || a.Change.Controls
		if !a.Defining {
			c.WorksIn |= a.Zones
		} else if a.Change.Layers&BaseLayer != 0 {
			c.Defines = a
		}
	case ir.Replacement:
		c.Replacements = append(c.Replacements, a)
		if a.IsAboutOwnMove() {
			c.OwnMoves = true
		} else {
			c.WorksIn |= a.Zones
		}
	case ir.Way:
		c.Ways = append(c.Ways, a)
	case ir.Extra:
		if kind.Optional {
			c.Optional = append(c.Optional, a)
		} else {
			c.Required = append(c.Required, a)
		}
	case ir.Discount:
		c.Discounts = append(c.Discounts, a)
	case ir.CastOnly:
		c.Limits = append(c.Limits, a)
	case ir.Inert:
	}
	c.WorksIn &^= ir.In(card.Battlefield, card.Command)
}

// IsAboutOwnMove reports whether a replacement applies to its source's own zone change, from wherever that is.
func (a *Ability) IsAboutOwnMove() bool { return a.On[0].Kind == ir.Moves && a.On[0].Self }

func (a *Ability) isAboutOwnEntry() bool {
	return a.Sort == IsReplacement && a.IsAboutOwnMove() && a.On[0].To == ir.In(card.Battlefield)
}

func printedTraits(form *ir.Card, id CardID, name NameID) Traits {
	t := Traits{
		Card: id, Name: name, Power: int32(form.Power), Toughness: int32(form.Toughness),
		Keywords: form.Keywords, Types: form.Types, Supertypes: form.Supertypes, Colors: form.Colors,
	}
	for _, s := range form.Subtypes {
		t.Subtypes.Add(s)
	}
	if form.Keywords&ir.Changeling != 0 {
		t.Status = EveryTribe
	}
	return t
}

// summarize works out what lets the engine pass over a card quickly, once all of its catalog is compiled.
func (c *Card) summarize(catalog *Catalog) {
	t := &c.Printed
	const unusual = card.Legendary | card.World
	busy := t.Supertypes&unusual != 0 || t.Types&card.Planeswalkers != 0 || t.Subtypes.Has(ir.Equipment) ||
		t.Subtypes.Has(ir.Aura) || t.Keywords&(ir.Daybound|ir.Nightbound|ir.Phasing) != 0 ||
		len(c.Statics) > 0 || slices.ContainsFunc(c.Replacements, isAboutOthers)
	c.AtWork, c.OnlyWatches = busy || len(c.Triggers) > 0, !busy && len(c.Triggers) > 0
	c.PaysToEnter = slices.ContainsFunc(c.Form.Abilities, func(a ir.Ability) bool {
		r, replaces := a.Is.(ir.Replacement)
		return replaces && r.On.To == ir.In(card.Battlefield) && ir.Contains[ir.LoseLife](r.Do)
	})
	c.OneWay = len(c.Ways)+len(c.Optional)+len(c.Required) == 0 && (c.Spell == nil || c.Spell.Choices == nil)
	if c.AtWork {
		t.Status |= Revisit
	}
	c.summarizeMana()
	for zone := range c.Thresholds {
		c.Thresholds[zone] = c.threshold(catalog, card.Zone(zone))
	}
}

func isAboutOthers(a *Ability) bool { return !a.IsAboutOwnMove() }

func (c *Card) threshold(catalog *Catalog, zone card.Zone) Threshold {
	t := Threshold{AnySpeed: Never, InstantSpeed: Never, Demands: ^Demands(0), Plain: c.plainFrom(zone)}
	for _, a := range c.Activated {
		if a.Mana != nil || !a.Zones.Has(zone) {
			continue
		}
		if a.Less == nil {
			t.lower(a.Costs[0].least(), !a.Sorcery, demandsOf(a))
		} else {
			t.lower(0, !a.Sorcery, demandsOf(a))
		}
	}
	catalog.Cards[c.First].lowerForCasting(&t, zone)
	if c.Second != 0 && c.Layout != ir.Transforming && c.Layout != ir.Flip {
		catalog.Cards[c.Second].lowerForCasting(&t, zone)
	}
	return t
}

func (c *Card) lowerForCasting(t *Threshold, zone card.Zone) {
	off := 0
	for _, a := range c.Discounts {
		n, fixed := a.Less.(ir.N)
		off += int(n)
		if !fixed || a.LessOf != 0 {
			off = Plenty
		}
	}
	if c.Printed.Keywords&Helpers != 0 || slices.ContainsFunc(c.Required, func(a *Ability) bool { return a.Costs[0].Relieved }) {
		off = Plenty
	}
	instant := c.Printed.IsInstantSpeed()
	if zone == card.Hand && c.Printed.Types&card.Lands != 0 {
		t.lower(0, false, NeedsLandPlay)
	} else if zone == card.Hand {
		t.lower(max(c.Cost.Least()-off, 0), instant, demandsOf(c.Spell))
	}
	for _, a := range c.Ways {
		if a.Way.From == zone {
			t.lower(max(a.Costs[0].least()-off, 0), instant || a.Way.Flash, 0)
		}
	}
}
