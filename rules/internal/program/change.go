package program

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Change is the modifications of one continuous effect, sorted by layer.
type Change struct {
	ID     ChangeID
	Tree   *card.Change
	Origin *card.Card
	Layers Layers

	CopyOf, Controller ir.Selector
	Retypes            []ir.Retype
	Recolors           []ir.Recolor
	Loses, Gains       ir.Keywords
	Bars               ir.Keywords // those of Loses that cannot be gained either
	LosesAll           bool
	ChosenProtection   bool
	Grants             []*Ability
	Base, Boost        [2]ir.Amount // power and toughness
	Imposes            []ir.Impose
	Terms              []*Terms // beside Imposes, and nil for most
	ActivatedOf        ir.Selector

	Controls  bool
	Costless  bool
	Name      NameID  // that it gives, or none
	Except    *Change // of the copy that it makes
	ForHost   bool
	Remembers bool        // its rules speak of the targets or variables of the ability that made it
	TribesOf  ir.Selector // whose creature types it gives, or nil
	Greets    bool        // it grants an ability that acts as its permanent enters
	Strips    bool        // it can take away static abilities, which then depend on it (613.8a)

	// These are for a static ability.
	Reads      Layers // what it applies to can depend on these
	Senses     Senses
	Notices    card.Types // a permanent with none of these can enter without its noticing
	Elsewhere  bool       // it affects objects off the battlefield
	Individual bool       // its amounts or its condition differ for each object
}

// OnlyBoosts reports whether all that a change does is add to power and toughness.
func (c *Change) OnlyBoosts() bool { return c.Layers == BoostLayer && c.CopyOf == nil && !c.Controls }

// Layers is a set of the passes in which continuous effects apply (613.1). Copying and control are settled apart.
type Layers uint8

// The passes.
const (
	TypeLayer Layers = 1 << iota
	ColorLayer
	AbilityLayer
	BaseLayer
	BoostLayer
	SwitchLayer
	RuleLayer
)

// Senses is what a static ability looks at, beyond which permanents there are and what they are like.
type Senses uint8

// The senses.
const (
	SensesTurn Senses = 1 << iota
	SensesLife
	SensesAnything
)

func (c *compiler) change(mods []ir.Modification, tree *card.Change) *Change {
	if tree == nil {
		tree = outline.Change(mods)
	}
	out := &Change{ID: ChangeID(len(c.Changes)), Tree: tree, Origin: c.origin.Tree}
	c.Changes = append(c.Changes, out)
	for _, mod := range mods {
		out.Layers |= c.modification(out, mod)
	}
	return out
}

func (c *compiler) modification(out *Change, mod ir.Modification) Layers {
	switch mod := mod.(type) {
	case ir.BecomeCopy:
		out.CopyOf, out.ForHost, out.Except = mod.Of, mod.ForHost, c.exceptions(mod.Except)
	case ir.Rename:
		out.Name = c.name(mod.Name)
	case ir.Control:
		out.Controller, out.Controls = mod.By, true
	case ir.Costless:
		out.Costless = true
	case ir.Retype:
		out.Retypes, out.Strips = append(out.Retypes, mod), out.Strips || mod.RemoveSubtypes&card.Lands != 0
		out.TribesOf = cmp.Or(mod.AddTribesOf, out.TribesOf)
		return TypeLayer
	case ir.Recolor:
		out.Recolors = append(out.Recolors, mod)
		return ColorLayer
	case ir.Grant:
		out.Gains, out.ChosenProtection = out.Gains|mod.Keywords, out.ChosenProtection || mod.ChosenProtection
		for i := range mod.Abilities {
			a := c.granted(&mod.Abilities[i])
			out.Grants, out.Greets = append(out.Grants, a), out.Greets || a.isAboutOwnEntry()
		}
		if mod.ActivatedOf != nil {
			out.ActivatedOf, out.Remembers = mod.ActivatedOf, true
		}
		if mod.Keywords&ir.Changeling != 0 {
			c.refuse("changeling cannot be granted")
		}
		return AbilityLayer
	case ir.Revoke:
		out.Loses, out.LosesAll = out.Loses|mod.Keywords, out.LosesAll || mod.All
		out.Strips = out.Strips || mod.All
		if mod.Bars {
			out.Bars |= mod.Keywords
		}
		return AbilityLayer
	case ir.SetSize:
		for i, n := range [...]ir.Amount{mod.Power, mod.Toughness} {
			if n != nil {
				out.Base[i] = n
			}
		}
		return BaseLayer
	case ir.Boost:
		out.Boost = [2]ir.Amount{plus(out.Boost[0], mod.Power), plus(out.Boost[1], mod.Toughness)}
		return BoostLayer
	case ir.Switch:
		return SwitchLayer
	case ir.Impose:
		out.Terms = append(out.Terms, c.terms(&mod))
		out.Imposes, out.Remembers = append(out.Imposes, mod), out.Remembers || mod.Where != nil || mod.N != nil
		return RuleLayer
	}
	return 0
}

func plus(a, b ir.Amount) ir.Amount {
	if a == nil {
		return b
	}
	if b == nil {
		return a
	}
	return ir.Sum{a, b}
}

func (c *compiler) granted(def *ir.Ability) *Ability {
	a := c.ability(def)
	switch def.Is.(type) { //nolint:gochecksumtype // the default errs on the safe side
	case ir.Activated, ir.Triggered, ir.Replacement, ir.Inert:
	case ir.Enchant:
		a.Sort = IsEnchant
	case ir.Static:
		if a.Change.Layers&(TypeLayer|ColorLayer) != 0 || a.Change.Controls || a.Change.Strips {
			c.refuse("a granted static ability cannot act in the layers before abilities")
		}
	default:
		c.refuse("an ability that changes how a card is cast cannot be granted")
	}
	return a
}

func (c *compiler) static(a *Ability, def ir.Static) {
	var tree *card.Change
	if a.Tree.Kind == card.StaticAbility {
		tree = &a.Tree.Change
	}
	change := c.change(def.Changes, tree)
	a.Affects, a.If, a.Defining, a.Change = def.Affects, def.If, def.Defining, change
	ir.Walk(def.Affects, func(all ir.All) { change.Elsewhere = change.Elsewhere || all.Zones&^ir.In(card.Battlefield) != 0 })
	switch {
	case def.Affects == nil:
		c.refuse("a static ability affects nothing")
	case change.Elsewhere && change.Gains&(Helpers|ir.Keywords(card.Flash)) != 0:
		c.refuse("a keyword that changes how a spell is cast cannot be granted")
	case change.CopyOf != nil:
		c.refuse("a static ability cannot make a copy")
	case change.Controls && (def.Affects != ir.Selector(ir.Host) || def.If != nil):
		c.refuse("a static ability can give control only of what its source is attached to")
	}
	scope := ir.Static{Affects: def.Affects, If: def.If}
	numbers := slices.Concat(change.Base[:], change.Boost[:])
	change.Reads = layersRead(scope)
	change.Senses = senses(scope) | senses(numbers) | senses(change.TribesOf)
	notice := func(all ir.All) { change.Notices |= cmp.Or(typesNeeded(all.Where), card.Permanents) }
	for _, impose := range change.Imposes {
		if impose.Rule == ir.CannotAttack {
			change.Senses |= senses(impose.Where)
			ir.Walk(impose.Where, notice)
		}
	}
	if change.Elsewhere {
		change.Senses |= SensesAnything
	}
	ir.Walk(ir.Static{Affects: def.Affects, If: def.If, Changes: []ir.Modification{ir.Boost{Power: ir.Sum(numbers)}}}, notice)
	change.Individual = ir.Includes(def.If, ir.Affected) || ir.Includes(numbers, ir.Affected)
}

// ProtectionFrom is the keywords that give protection from some colours.
func ProtectionFrom(colors mana.Colors) ir.Keywords {
	return ir.Keywords(colors&mana.AnyColor) * ir.Keywords(card.ProtectionFromWhite) // both are in WUBRG order
}
