// Package outline raises a card's general form to the nearest card tree. The engine never runs an outline: it is
// what the AI, the stops and the table judge a compiled card by. So it is true of the card's printed facts, of the
// order of its abilities and modes and of its targets' sides, and otherwise only near. What the tree has no word for
// becomes the word that does the most similar good or harm, or is left out.
//
// Clients may rely on two things: a spell, an activated ability and a triggered ability each have at least one
// effect, and IsMana is true of just the mana abilities.
//
// Start at Card. The other files each raise one sort of node: abilities, effects, changes, selectors and amounts.
package outline

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// writing is held while Tree fields are set. Cards share tokens and parts of keywords, and are compiled on many
// goroutines. A Tree that is set is never set again, so a game that is running reads it safely.
var writing sync.Mutex

// Card sets the Tree of a card, of its second face, of their abilities and targets, and of all the tokens and
// emblems that they make, wherever there is none. It returns the card's own.
func Card(c *ir.Card) *card.Card {
	writing.Lock()
	defer writing.Unlock()
	return face(c)
}

// Ability outlines an ability, and sets the Trees in it. A modal one is outlined as its first choice of modes.
func Ability(a *ir.Ability) *card.Ability {
	writing.Lock()
	defer writing.Unlock()
	if a.Tree == nil {
		a.Tree = &abilities(a)[0]
	}
	return a.Tree
}

// Target outlines what a target may be.
func Target(t *ir.TargetSpec) *card.Selector {
	return new(target(t, 0))
}

// Change outlines what a continuous effect does.
func Change(changes []ir.Modification) *card.Change {
	writing.Lock()
	defer writing.Unlock()
	return new(new(scope).change(changes))
}

// Effect outlines one effect by itself. Of one that the tree needs several for, it is the first.
func Effect(e ir.Effect) *card.Effect {
	writing.Lock()
	defer writing.Unlock()
	return &atLeastOne(new(scope).effects(e))[0]
}

func face(c *ir.Card) *card.Card {
	if c == nil {
		return nil
	}
	if c.Tree != nil {
		return c.Tree
	}
	tree := &card.Card{
		Name: c.Name, Cost: c.Cost, Colors: c.Colors, Supertypes: c.Supertypes, Types: c.Types,
		Power: c.Power, Toughness: c.Toughness, Loyalty: c.Loyalty, Token: c.Token,
		Keywords:      c.Keywords.Exported(),
		Uncounterable: c.Keywords&ir.Uncounterable != 0,
		EntersTapped:  slices.ContainsFunc(c.Abilities, entersTapped),
		Form:          c,
		Text:          textBox(c),
	}
	c.Tree = tree // first, since a token may make itself
	for _, subtype := range c.Subtypes {
		tree.Subtypes = append(tree.Subtypes, card.Subtype(subtype.String()))
		if subtype.IsBasicLand() {
			tree.Abilities = append(tree.Abilities, landAbility(mana.Color(subtype-ir.Plains)))
		}
	}
	addAbilities(tree, c.Abilities)
	if c.Layout == ir.Adventure {
		tree.Adventure = face(c.Second)
	} else {
		tree.Back = face(c.Second)
	}
	ir.Walk(c.Abilities, func(made *ir.Card) { face(made) })
	return tree
}

func landAbility(color mana.Color) card.Ability {
	ability := card.Activated(card.Tap).Does(card.AddMana(color.Set(), card.N(1)))
	ability.Text = "{T}: Add {" + color.Letter() + "}."
	return ability
}

// addAbilities lists each choice of a spell's modes, and every other ability once, in printed order within a kind.
func addAbilities(tree *card.Card, printed []ir.Ability) {
	order := make([]*ir.Ability, len(printed))
	for i := range printed {
		order[i] = &printed[i]
	}
	slices.SortStableFunc(order, func(a, b *ir.Ability) int { return cmp.Compare(rank(a), rank(b)) })
	starts := make([]int, len(order))
	for i, a := range order {
		outlines := abilities(a)
		if outlines[0].Kind != card.SpellAbility {
			outlines = []card.Ability{outlines[0]}
			outlines[0].Text = cmp.Or(a.Text, outlines[0].Text)
		}
		starts[i] = len(tree.Abilities)
		tree.Abilities = append(tree.Abilities, outlines...)
	}
	for i, a := range order {
		if a.Tree == nil {
			a.Tree = &tree.Abilities[starts[i]]
		}
	}
}

// rank puts first what clients take to be first of its kind, and last the statics that say nothing.
func rank(a *ir.Ability) int {
	switch is := a.Is.(type) { //nolint:gochecksumtype // an outline is a likeness
	case ir.Spell, ir.Enchant:
		return 0
	case ir.Way:
		if is.From == card.Hand && a.Keyword != ir.NoTag {
			return 2
		}
	case ir.Replacement, ir.CastOnly, ir.Inert:
		return 2
	default:
	}
	return 1
}

func entersTapped(a ir.Ability) bool {
	replacement, _ := a.Is.(ir.Replacement)
	arrive, _ := replacement.Do.(ir.Arrive)
	return arrive.Arrival.Tapped && isItself(replacement.On.Object) && replacement.On.While == nil
}

// textBox is for tokens and emblems. Package oracle puts a card's printed text in its place.
func textBox(c *ir.Card) string {
	var paragraphs []string
	if keywords := strings.Join(c.Keywords.Names(), ", "); keywords != "" {
		paragraphs = append(paragraphs, strings.ToUpper(keywords[:1])+keywords[1:])
	}
	for i := range c.Abilities {
		if line := textOf(&c.Abilities[i]); line != "" && !slices.Contains(paragraphs, line) {
			paragraphs = append(paragraphs, line)
		}
	}
	return strings.Join(paragraphs, "\n")
}

// textOf is an ability as printed, or for a token's or a granted one, its reading.
func textOf(a *ir.Ability) string {
	if a.Text != "" || a.Is == nil {
		return a.Text
	}
	return reading.Ability(*a)
}
