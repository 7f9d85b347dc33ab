package program

import (
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addBuiltIns compiles what the rules themselves give to cards.
func (c *compiler) addBuiltIns() {
	shared := builtIns()
	c.Blank, c.Warded, c.Monarch = c.card(shared.blank), c.card(shared.warded), c.card(shared.monarch)
	c.PlanarDie = c.card(shared.planarDie)
	c.origin = shared.blank
	for color := range c.BasicMana {
		c.BasicMana[color] = c.ability(&shared.basicMana[color])
	}
	c.EnchantCreature = c.ability(&ir.Ability{
		Is: ir.Enchant{What: ir.TargetSpec{Objects: ir.HasType(card.Creatures)}}, Text: "Enchant creature",
	})
	if c.Manifests {
		for _, compiled := range slices.Clone(c.Cards[1:]) {
			c.addUnmanifest(compiled)
		}
	}
	c.RemoveAny = c.ability(&ir.Ability{
		Is: ir.Spell{Body: ir.Body{Do: ir.RemoveCounters{From: ir.This, N: ir.X}}}, Text: "Remove counters from it.",
	})
	c.ShieldCounter = c.ability(&ir.Ability{Text: "Remove a shield counter instead.", Is: ir.Replacement{
		On: ir.Pattern{Kind: ir.Moves, Object: ir.Itself, To: ir.In(card.Graveyard), Causes: ir.By(play.ByDestroying)},
		Do: ir.Seq{ir.Cancel{}, ir.RemoveCounters{From: ir.This, Kind: ir.Shield, N: ir.N(1)}},
	}})
	c.ShieldCounter.Precedes = true
}

// addUnmanifest lets a creature card be turned face up for its mana cost (701.40b).
func (c *compiler) addUnmanifest(compiled *Card) {
	if form := compiled.Form; form.Types&card.Creatures != 0 && !form.NoCost {
		cost := form.Cost.WithX(0)
		compiled.Unmanifest = c.ability(&ir.Ability{Keyword: ir.Morph, Text: cost.String() + ": Turn it face up.", Is: ir.Activated{
			Special: true, Cost: ir.Cost{Mana: cost}, Body: ir.Body{Do: ir.Alter{What: ir.This, How: ir.TurnFaceUp}},
		}})
	}
}

// RuleCards lists what any game may hold: the monarch, a face-down card plain or with ward, and the planar die.
func RuleCards() []*ir.Card {
	shared := builtIns()
	return []*ir.Card{shared.monarch, shared.blank, shared.warded, shared.planarDie}
}

// builtIn is made once, so that clients see the same definitions in every game.
type builtIn struct {
	blank, warded, monarch, planarDie *ir.Card
	basicMana                         [mana.Colorless]ir.Ability
}

var builtIns = sync.OnceValue(func() *builtIn {
	ward := ir.Ability{Keyword: ir.TagNamed("ward"), Text: "Ward {2}", Is: ir.Triggered{
		On: []ir.Pattern{{Kind: ir.Targets, Object: ir.Itself, Player: ir.AnOpponent}},
		Body: ir.Body{Do: ir.Pay{
			Who: ir.EventPlayer, Cost: ir.Cost{Mana: mana.Cost{Generic: 2}},
			Else: ir.Move{What: ir.EventOther, To: card.Graveyard, Cause: play.ByCountering},
		}},
	}}
	b := &builtIn{blank: faceDown(), warded: faceDown(ward), monarch: keyword.Monarch(), planarDie: keyword.PlanarDie()}
	outline.Card(b.monarch)
	outline.Card(b.planarDie)
	for color := range mana.AnyColor.All {
		var yield mana.Pool
		yield[color] = 1
		b.basicMana[color] = ir.Ability{
			Is:   ir.Activated{Cost: ir.Cost{Tap: true}, Body: ir.Body{Do: ir.AddMana{Who: ir.You, Yields: []mana.Pool{yield}}}},
			Tree: new(card.Activated(card.Tap).Does(card.AddMana(color.Set(), card.N(1)))),
		}
	}
	return b
})

// faceDown is a 2/2 with no name (708.2), though clients are given one to call it by.
func faceDown(abilities ...ir.Ability) *ir.Card {
	blank := &ir.Card{NoCost: true, Types: card.Creatures, Power: 2, Toughness: 2, Abilities: abilities}
	outline.Card(blank)
	blank.Tree.Name = "Face-down card"
	for _, a := range abilities {
		blank.Tree.Text = a.Text
	}
	return blank
}
