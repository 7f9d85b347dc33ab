package program

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const maxSubtypes = 64

// Compile validates and compiles definitions, and the tokens that they create.
func Compile(defs []*card.Card) (*Catalog, error) {
	c := compiler{Catalog: &Catalog{
		Cards: []*Card{nil}, Abilities: []*Ability{nil}, Changes: []*Change{nil},
		ids: map[*card.Card]CardID{}, subtypes: map[card.Subtype]Subtypes{},
	}}
	for _, def := range defs {
		c.card(def)
	}
	if len(c.subtypes) > maxSubtypes {
		c.errs = append(c.errs, fmt.Errorf("the cards ask about %d subtypes, and %d is the most", len(c.subtypes), maxSubtypes))
	}
	if max(len(c.Cards), len(c.Abilities), len(c.Changes)) > math.MaxUint16 {
		c.errs = append(c.errs, errors.New("too many cards for one catalog"))
	}
	if err := errors.Join(c.errs...); err != nil {
		return nil, err
	}
	for _, compiled := range c.Cards[1:] {
		compiled.summarize(c.subtypes, c.Abilities)
	}
	return c.Catalog, nil
}

type compiler struct {
	*Catalog
	errs []error
}

func (c *compiler) card(def *card.Card) CardID {
	if id, ok := c.ids[def]; ok {
		return id
	}
	if err := def.Validate(); err != nil {
		c.errs = append(c.errs, err)
		return 0
	}
	id := CardID(len(c.Cards))
	compiled := &Card{Def: def, Named: id, Whole: id, AsToken: id}
	c.ids[def], c.Cards = id, append(c.Cards, compiled)
	for i := range def.Abilities {
		compiled.file(c.ability(def, &def.Abilities[i]))
	}
	if def.Adventure != nil {
		if compiled.Adventure = c.card(def.Adventure); compiled.Adventure != 0 {
			c.Cards[compiled.Adventure].Whole = id
		}
	}
	if def.AsToken != nil {
		if compiled.AsToken = c.card(def.AsToken); compiled.AsToken != 0 {
			c.Cards[compiled.AsToken].Named = id
		}
	}
	return id
}

// abilityCompiler compiles the parts of one ability.
type abilityCompiler struct {
	*compiler
	origin *card.Card
	out    *Ability
}

func (c *compiler) ability(origin *card.Card, def *card.Ability) *Ability {
	out := &Ability{Def: def, ID: AbilityID(len(c.Abilities))}
	c.Abilities = append(c.Abilities, out)
	a := abilityCompiler{c, origin, out}
	out.Subject, out.During = a.selector(&def.Trigger.Subject), a.condition(&def.Trigger.During)
	out.ReadsSource, out.ReadsEvent = false, false // what set a trigger off has no bearing on what it does

	out.Condition, out.Affects = a.condition(&def.Condition), a.selector(&def.Affects)
	if def.Cost.Sacrifices != nil {
		f := a.filter(def.Cost.Sacrifices)
		out.Sacrifices = &f
	}
	if def.Kind == card.StaticAbility {
		out.Change = a.change(&def.Change)
	}
	for _, room := range def.LeadsTo {
		out.LeadsTo = append(out.LeadsTo, play.Word(room))
	}
	for i := range def.Targets {
		out.Targets = append(out.Targets, a.selector(&def.Targets[i]))
	}
	a.effects(def.Effects)
	return out
}

func (a abilityCompiler) effects(effects []card.Effect) {
	for i := range effects {
		e, at := &effects[i], len(a.out.Code)
		a.out.Code = append(a.out.Code, a.instruction(e))
		a.out.Code[at].JoinsNext = e.Verb == card.DealsDamage && i+1 < len(effects) && effects[i+1].Verb == card.DealsDamage
		a.effects(e.Then)
		if len(e.Else) == 0 {
			a.out.Code[at].Else = int32(len(a.out.Code))
			continue
		}
		skip := len(a.out.Code)
		a.out.Code = append(a.out.Code, Instruction{})
		a.out.Code[at].Else = int32(len(a.out.Code))
		a.effects(e.Else)
		a.out.Code[skip].Else = int32(len(a.out.Code))
	}
}

func (a abilityCompiler) instruction(e *card.Effect) Instruction {
	in := Instruction{
		Def: e, Subject: a.selector(&e.Subject), Object: a.selector(&e.Object),
		Amount: a.amount(&e.Amount), Instead: a.amount(&e.Instead), Condition: a.condition(&e.Condition),
	}
	switch e.Verb {
	case card.Changes:
		in.Change = a.change(&e.Change).ID
	case card.Creates, card.Tempts, card.Ventures, card.TakesDesignation:
		in.Token = a.card(cmp.Or(e.Token, a.origin))
	case card.CreatesCopies:
		a.out.ReadsSource = true
	case card.WatchesThisTurn, card.Delays:
		in.Delayed = a.ability(a.origin, e.Delayed).ID
	case card.Votes:
		in.Ballot = []play.Word{play.Word(e.Words[0]), play.Word(e.Words[1])}
	case card.ExilesUntilThisLeaves:
		a.out.ReadsSource = true
	}
	return in
}

func (a abilityCompiler) change(def *card.Change) *Change {
	out := &Change{Def: def, ID: ChangeID(len(a.Changes)), Origin: a.origin, Layers: LastLayer, Per: a.amount(&def.Per)}
	a.Changes = append(a.Changes, out)
	if def.Per.Kind == card.Fixed {
		out.Per.N = 1
	}
	if def.AddsSubtype != "" {
		out.Adds, out.Layers = a.mask(def.AddsSubtype), out.Layers|TypeLayer
	}
	if def.SetsBase {
		out.Layers |= BaseLayer
	}
	if def.Grants != nil {
		out.Grants = a.ability(a.origin, def.Grants)
	}
	return out
}

func (a abilityCompiler) selector(def *card.Selector) Selector {
	switch def.Kind {
	case card.Source, card.Host, card.Bearer:
		a.out.ReadsSource = true
	case card.EventObject, card.EventPlayer, card.EventOther, card.EventController:
		a.out.ReadsEvent = true
	case card.Remembered:
		a.out.ReadsThose = true
	}
	return Selector{Def: def, Kind: def.Kind, Slot: uint8(def.Slot), Filter: a.filter(&def.Filter)}
}

func (a abilityCompiler) amount(def *card.Amount) Amount {
	a.out.ReadsEvent = a.out.ReadsEvent || def.Kind == card.EventAmount
	return Amount{Kind: def.Kind, N: def.N, Of: a.selector(&def.Of)}
}

func (a abilityCompiler) condition(def *card.Condition) Condition {
	a.out.ReadsThose = a.out.ReadsThose || def.Kind == card.AnyOfThose
	return Condition{Kind: def.Kind, Subject: a.selector(&def.Subject), Filter: a.filter(&def.Filter), AtLeast: def.AtLeast}
}

func (a abilityCompiler) filter(def *card.Filter) Filter {
	if def.Qualities&(card.Other|card.AttachedToThis|card.NamedLikeThis) != 0 || def.Controller == card.DefenderControls {
		a.out.ReadsSource = true
	}
	a.out.ReadsEvent = a.out.ReadsEvent || def.Controller == card.ThatPlayerControls
	f := Filter{Filter: *def}
	f.Particular = def.Supertypes != 0 || def.Colors|def.NotColors != 0 || def.NotTypes != 0 ||
		def.MinPower|def.MaxPower != 0 || def.MaxValue != nil || def.Owner != card.Anyone
	if def.MaxValue != nil {
		f.ValueLimit = new(a.amount(def.MaxValue))
	}
	for _, subtype := range def.Subtypes {
		f.Mask |= a.mask(subtype)
	}
	return f
}

func (c *compiler) mask(subtype card.Subtype) Subtypes {
	if _, known := c.subtypes[subtype]; !known {
		c.subtypes[subtype] = 1 << len(c.subtypes)
	}
	return c.subtypes[subtype]
}
