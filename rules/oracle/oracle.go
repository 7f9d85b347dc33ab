// Package oracle compiles a card from its printed facts and Oracle text.
//
// A card is automatic only if all of it is understood. Any other still has its facts and the abilities that were,
// and lists the rest as its Gaps. In a game a person carries those out by hand.
//
// Start at Compiler.Compile. Most programs want pool.Compile, which also keeps one card for each set of facts.
package oracle

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/lower"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/internal/parse"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// Compiler compiles cards, on any number of goroutines. To the zero Compiler, a line that has the Ring tempt you
// or takes the initiative is a gap.
type Compiler struct{ fixtures parse.Fixtures }

// NewCompiler returns a compiler whose cards bring the given emblem and designation into a game, as the Ring and
// the initiative.
func NewCompiler(ring, initiative *card.Card) (*Compiler, error) {
	forms, err := lower.Cards([]*card.Card{ring, initiative})
	if err != nil {
		return nil, err
	}
	return &Compiler{parse.Fixtures{Ring: forms[0], Initiative: forms[1]}}, nil
}

// Compile compiles a card. It keeps p, which must not change afterwards. Facts that are not valid are a gap.
func (c *Compiler) Compile(p *card.Printed) (compiled *card.Card) {
	if err := p.Validate(); err != nil {
		return c.unread(p, err.Error())
	}
	defer func() { // one card's fault must not cost a player all the others
		if fault := recover(); fault != nil {
			compiled = c.unread(p, fmt.Sprint("internal error: ", fault))
		}
	}()
	form, gaps := parse.Card(forParser(p), c.fixtures)
	form.Name = cmp.Or(form.Name, p.Faces[0].Name)
	compiled = outline.Card(form)
	for _, gap := range gaps {
		compiled.Gaps = append(compiled.Gaps, card.Gap{Line: gap.Line, Why: gap.Why})
	}
	if err := program.Check(form); err != nil && len(gaps) == 0 {
		compiled.Gaps = []card.Gap{{Line: p.Faces[0].Text, Why: err.Error()}}
	}
	if len(compiled.Gaps) == 0 && len(p.ByHand) > 0 {
		compiled.Gaps = []card.Gap{{Line: p.ByHand[0].Text, Why: "it was by hand when the game was saved"}}
	}
	addFacts(compiled, p)
	if len(compiled.Gaps) > 0 {
		c.makePlayable(form, p)
	}
	return compiled
}

// unread is a card of which nothing but its name is understood.
func (c *Compiler) unread(p *card.Printed, why string) *card.Card {
	name, _, _ := strings.Cut(p.Name, " // ")
	form := &ir.Card{Name: name, NoCost: true}
	unread := outline.Card(form)
	unread.Printed, unread.Gaps = p, []card.Gap{{Line: p.Name, Why: why}}
	c.makePlayable(form, p)
	return unread
}

func forParser(p *card.Printed) parse.Printed {
	printed := parse.Printed{Layout: p.Layout}
	for _, f := range p.Faces {
		printed.Faces = append(printed.Faces, parse.Face{
			Name: f.Name, ManaCost: f.ManaCost, TypeLine: f.TypeLine, Colors: f.Colors,
			Power: f.Power, Toughness: f.Toughness, Loyalty: f.Loyalty, Text: f.Text,
		})
	}
	if f := printed.Faces; len(f) == 2 && strings.HasPrefix(f[0].TypeLine, "Land") && f[1].ManaCost == "" {
		f[0].ManaCost, f[1].ManaCost = "", f[0].ManaCost // some files give a land the cost of its Adventure
	}
	return printed
}

// addFacts adds to an outline what the engine has no use for.
func addFacts(c *card.Card, p *card.Printed) {
	c.Printed, c.Text = p, p.Faces[0].Text
	c.AnyNumber = strings.Contains(c.Text, "A deck can have any number of cards named")
	for rarity := range card.Mythic + 1 {
		if rarity.String() == p.Rarity {
			c.Rarity = rarity
		}
	}
	if second := cmp.Or(c.Adventure, c.Back); second != nil && len(p.Faces) > 1 {
		second.Text, second.Rarity = p.Faces[1].Text, c.Rarity
	}
}

// Reading says in English what the engine takes a card to do. It is printed from the card's definition, and never
// copied from its text.
func Reading(c *card.Card) string {
	if form, compiled := c.Form.(*ir.Card); compiled {
		return reading.Card(form)
	}
	if c.Adventure != nil {
		return text.Rules(c) + "\n//\n" + text.Rules(c.Adventure)
	}
	return text.Rules(c)
}

// Restated reports whether any line of a compiled card was read from a plainer restatement, not as it is printed.
func Restated(c *card.Card) bool { return c.Printed != nil && parse.Restated(forParser(c.Printed)) }
