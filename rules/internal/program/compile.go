package program

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Compile compiles cards, and the tokens and the like that they create.
func Compile(cards []*ir.Card) (*Catalog, error) {
	c := newCompiler()
	for _, form := range cards {
		c.card(form)
	}
	c.addBuiltIns()
	c.addTools()
	c.addLoans()
	if max(len(c.Cards), len(c.Abilities), len(c.Changes)) > math.MaxUint16 {
		c.errs = append(c.errs, errors.New("too many cards for one catalog"))
	}
	if err := errors.Join(c.errs...); err != nil {
		return nil, err
	}
	for _, compiled := range c.Cards[1:] {
		compiled.summarize(c.Catalog)
		c.OtherZones |= compiled.WorksIn
	}
	c.listNames()
	return c.Catalog, nil
}

// Check returns an error if the engine could not run a card faithfully.
func Check(form *ir.Card) error {
	c := newCompiler()
	c.card(form)
	return errors.Join(c.errs...)
}

type compiler struct {
	*Catalog
	origin *ir.Card // the card being compiled
	names  map[string]NameID
	errs   []error
}

func newCompiler() *compiler {
	c := &compiler{names: map[string]NameID{"": 0}, Catalog: &Catalog{
		Cards: []*Card{nil}, Abilities: []*Ability{nil}, Changes: []*Change{nil}, Names: []play.Word{""},
		ids: map[*card.Card]CardID{},
	}}
	c.UntilLeaves = c.newAbility(Ability{If: thisHasLeft})
	return c
}

func (c *compiler) refuse(why string) {
	c.errs = append(c.errs, fmt.Errorf("card %q: %s", c.origin.Name, why))
}

func (c *compiler) card(form *ir.Card) CardID {
	if form.Tree == nil {
		outline.Card(form)
	}
	if id, known := c.ids[form.Tree]; known {
		return id
	}
	if id := c.designation(form); id != 0 {
		return id
	}
	whole := c.face(form)
	if form.Second == nil {
		return whole.Whole
	}
	first, second := whole, c.face(form.Second)
	if form.Layout == ir.Split {
		whole = c.bothHalves(first, second)
	}
	for _, face := range [...]*Card{whole, first, second} {
		face.Whole, face.First, face.Second = whole.Printed.Card, first.Printed.Card, second.Printed.Card
		face.Layout = form.Layout
	}
	if form.Layout == ir.Transforming || form.Layout == ir.Flip {
		second.Value = first.Value // 712.8e, 710.1c
	}
	return whole.Whole
}

// designation finds one of the same name, since a game has only one of each, whichever card speaks of it.
func (c *compiler) designation(form *ir.Card) CardID {
	if form.Types&card.Designations == 0 {
		return 0
	}
	same := func(other *Card) bool {
		return other != nil && other.Form.Types == form.Types && other.Form.Name == form.Name
	}
	return CardID(max(slices.IndexFunc(c.Cards, same), 0))
}

func (c *compiler) face(form *ir.Card) *Card {
	id := CardID(len(c.Cards))
	out := &Card{Def: form.Tree, Form: form, Cost: form.Cost, Value: int32(form.Cost.Value()), Whole: id, First: id}
	out.Printed = printedTraits(form, id, c.name(form.Name))
	c.ids[form.Tree], c.Cards = id, append(c.Cards, out)

	outer := c.origin
	c.origin = form
	for i := range form.Abilities {
		out.file(form.Abilities[i].Is, c.ability(&form.Abilities[i]))
	}
	c.noteNeeds(out)
	c.checkAimedWays(out)
	switch {
	case len(out.Optional) > len(play.Play{}.Paid):
		c.refuse("it has too many optional costs")
	case out.Printed.Subtypes.Has(ir.Aura) && out.Enchant == nil && form.Types&card.Creatures == 0:
		c.refuse("an Aura needs an enchant ability")
	case out.WorksIn&ir.In(card.Hand, card.Library) != 0:
		c.refuse("only activated abilities work from a hand or library")
	}
	c.origin = outer
	return out
}

// bothHalves is a split card off the stack (709.4).
func (c *compiler) bothHalves(first, second *Card) *Card {
	both := *first
	both.Cost, both.Value = first.Cost.Plus(second.Cost), first.Value+second.Value
	both.OtherName = second.Printed.Name
	both.Printed.Card = CardID(len(c.Cards))
	both.Printed.Types |= second.Printed.Types
	both.Printed.Colors |= second.Printed.Colors
	c.ids[both.Def], c.Cards = both.Printed.Card, append(c.Cards, &both)
	return &both
}

func (c *compiler) name(name string) NameID {
	if _, known := c.names[name]; !known {
		c.names[name], c.Names = NameID(len(c.Names)), append(c.Names, play.Word(name))
	}
	return c.names[name]
}

func (c *compiler) listNames() {
	for _, compiled := range c.Cards[1:] {
		form := compiled.Form
		if form.Token || form.Name == "" || form.Types&ir.CommandTypes != 0 {
			continue
		}
		c.CardNames = append(c.CardNames, play.Word(form.Name))
		if form.Types&card.Lands == 0 {
			c.NonlandNames = append(c.NonlandNames, play.Word(form.Name))
		}
	}
	for _, names := range [...]*[]play.Word{&c.CardNames, &c.NonlandNames} {
		*names = append(*names, NoSuchName)
		slices.Sort((*names)[:len(*names)-1])
		*names = slices.Compact(*names)
	}
}

// NoSuchName is the choice of a name that no card in the game has.
const NoSuchName play.Word = "some other card"
