// Package reading prints the general form of a card as English. It never looks at a card's printed text, so a
// reading shows what the engine will do, and comparing the two finds what was misread.
//
// Card and Ability are exact: every field of every node shows, and forms that differ in meaning never read alike.
// Parentheses group, a bare "or" binds more tightly than anything else, and variables are <A>, <B> and so on.
// The other functions are for prompts, and give up some exactness to be plain: a variable is "it".
//
// Start at Card. A file that has a namesake in package ir reads its nodes, and english.go has the grammar that they share.
package reading

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Card reads a card: for each face, a line of facts, one of keywords, and one for each ability.
func Card(c *ir.Card) string { return strings.Join(new(printer).lines(c), "\n") }

// Ability reads one ability.
func Ability(a ir.Ability) string { return capital(new(printer).ability(a)) + "." }

// Effect is an instruction: "sacrifice a creature".
func Effect(e ir.Effect) string { return prompter().effect(e) }

// Cost is an instruction to pay: "pay {1} and pay 2 life".
func Cost(c ir.Cost) string {
	p := prompter()
	ir.Walk(c.Acts, func(chosen ir.Chosen) { p.doer = chosen.By })
	ir.Walk(c.Acts, func(life ir.LoseLife) { p.doer = life.Who })
	return p.cost(c)
}

// Target is a noun phrase: "up to two target creatures".
func Target(t ir.TargetSpec) string { return prompter().targetSpec(t) }

// printer holds what the words for a node depend on. Its methods are called in the order of their words.
type printer struct {
	plain     bool            // for a prompt
	doer      ir.Selector     // who is being offered something, and so needs no naming; nil is you
	targets   []ir.TargetSpec // of the body being read
	mentioned []bool          // by target: it has been described
	within    []*ir.Card      // the definitions being read, which may refer to one another
}

func prompter() *printer { return &printer{plain: true} }

// unknown stands for a node that has no words, so that it cannot pass unseen.
func unknown[Node any](node Node) string { return fmt.Sprintf("?%T?", node) }

var layouts = [...]string{
	ir.Single:       "",
	ir.Adventure:    "Its Adventure:",
	ir.Split:        "Its other half:",
	ir.Transforming: "It transforms into:",
	ir.ModalFaces:   "Or it is played as:",
	ir.Flip:         "It flips into:",
}

func (p *printer) lines(c *ir.Card) []string {
	p.within = append(p.within, c)
	defer func() { p.within = p.within[:len(p.within)-1] }()

	cost := when(!c.NoCost, c.Cost.String())
	lines := []string{words(c.Name, cost) + ": " + kindOf(c)}
	if c.Keywords != 0 {
		lines = append(lines, capital(strings.Join(c.Keywords.Names(), ", "))+".")
	}
	for _, a := range c.Abilities {
		lines = append(lines, capital(p.ability(a))+".")
	}
	if c.Layout != ir.Single {
		lines = append(lines, layouts[c.Layout])
	}
	if c.Second != nil {
		lines = append(lines, p.lines(c.Second)...)
	}
	return lines
}

// kindOf is a face's size, colours and types: "1/1 white Soldier creature token".
func kindOf(c *ir.Card) string {
	sized := c.Types&card.Creatures != 0 || c.Power != 0 || c.Toughness != 0
	return words(
		when(sized, fmt.Sprintf("%d/%d", c.Power, c.Toughness)),
		colors(c.Colors, "and"),
		words(c.Supertypes.Names()...),
		words(each(c.Subtypes, ir.Subtype.String)...),
		words(c.Types.Names()...),
		when(c.Token, "token"),
		when(c.Loyalty != 0, fmt.Sprint("with loyalty ", c.Loyalty)),
	)
}

// definition reads a token or an emblem in the middle of a sentence.
func (p *printer) definition(c *ir.Card, several bool) string {
	kind := kindOf(c) + when(several && c.Token, "s")
	if p.plain {
		return words(kind, when(c.Keywords != 0, "with "+list(c.Keywords.Names(), "and")))
	}
	if slices.Contains(p.within, c) {
		return kind + " named " + c.Name + " as above"
	}
	typeName := words(each(c.Subtypes, ir.Subtype.String)...)
	rest := p.lines(c)[1:]
	return words(
		kind,
		when(c.Name != typeName && c.Name != "", "named "+c.Name),
		when(!c.NoCost, "that costs "+c.Cost.String()),
		when(len(rest) > 0, "with “"+words(rest...)+"”"),
	)
}

func colors(set mana.Colors, conjunction string) string {
	if set == 0 {
		return "colorless"
	}
	return list(each(slices.Collect(set.All), mana.Color.String), conjunction)
}
