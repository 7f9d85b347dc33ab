package keyword

import (
	"maps"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// Token is the predefined token with a name (111.10), such as "Treasure" or "Wicked Role", or nil. Every call gives
// the same card.
func Token(name string) *ir.Card { return tokens[name] }

// TokenNames lists the predefined tokens, in alphabetical order.
func TokenNames() []string { return slices.Sorted(maps.Keys(tokens)) }

// predefined is tokens by name.
type predefined map[string]*ir.Card

var tokens = func() predefined {
	all := predefined{}
	all.addObjects()
	all.addRoles()
	return all
}()

// The tokens that keywords create.
var (
	servo        = also(creatureToken(1, 0, "Servo"), card.Artifacts, 0)
	flyingSpirit = also(creatureToken(1, mana.White.Set()|mana.Black.Set(), "Spirit"), 0, card.Flying)
	spirit       = creatureToken(0, mana.White.Set(), "Spirit")
	germ         = creatureToken(0, mana.Black.Set(), "Phyrexian", "Germ")
	rebel        = creatureToken(2, mana.Red.Set(), "Rebel")
	hero         = creatureToken(1, 0, "Hero")
	warrior      = creatureToken(1, mana.Red.Set(), "Warrior")
)

func token(types card.Types, subtypes ...string) *ir.Card {
	c := &ir.Card{Name: strings.Join(subtypes, " "), NoCost: true, Token: true, Types: types}
	for _, name := range subtypes {
		c.Subtypes = append(c.Subtypes, ir.SubtypeNamed(name))
	}
	return c
}

func creatureToken(size int, colors mana.Colors, subtypes ...string) *ir.Card {
	c := token(card.Creatures, subtypes...)
	c.Power, c.Toughness, c.Colors = size, size, colors
	return c
}

func also(c *ir.Card, types card.Types, keywords card.Keywords) *ir.Card {
	c.Types |= types
	c.Keywords |= ir.KeywordsOf(keywords)
	return c
}

func (p predefined) define(types card.Types, subtype, text string, does ir.Activated) *ir.Card {
	c := token(types, subtype)
	c.Abilities = []ir.Ability{{Is: does, Text: text}}
	p[subtype] = c
	return c
}

func (p predefined) addObjects() {
	spent := func(n int) ir.Cost { return plus(generic(n), sacrifice(ir.This)) }
	used := func(n int) ir.Cost {
		cost := spent(n)
		cost.Tap = true
		return cost
	}
	anyColor := ir.AddMana{Who: ir.You}
	for color := range mana.AnyColor.All {
		var yield mana.Pool
		yield[color] = 1
		anyColor.Yields = append(anyColor.Yields, yield)
	}
	stone := activated(ir.Cost{Tap: true}, ir.AddMana{
		Who: ir.You, Yields: []mana.Pool{{mana.Colorless: 1}}, ForSpells: artifact, ForAbilities: ir.Anything,
		ForOtherCosts: true,
	})
	const stoneText = "{T}: Add {C}, which can't pay for a nonartifact spell."
	basic := search(ir.You, ir.And{ir.HasSupertype(card.Basic), land})

	p.define(card.Artifacts, "Treasure", "{T}, Sacrifice this: Add one mana of any color.", activated(used(0), anyColor))
	p.define(card.Artifacts, "Gold", "Sacrifice this: Add one mana of any color.", activated(spent(0), anyColor))
	p.define(card.Artifacts, "Food", "{2}, {T}, Sacrifice this: You gain 3 life.",
		activated(used(2), ir.GainLife{Who: ir.You, N: ir.N(3)}))
	p.define(card.Enchantments, "Shard", "{2}, Sacrifice this: Scry 1, then draw a card.",
		activated(spent(2), ir.Seq{ir.Scry{Who: ir.You, N: one}, drawCard}))
	p.define(card.Artifacts, "Clue", "{2}, Sacrifice this: Draw a card.", activated(spent(2), drawCard))
	bloodCost := plus(ir.Cost{Mana: generic(1).Mana, Tap: true}, discard(choose(cardsOf(ir.You, card.Hand))), sacrifice(ir.This))
	p.define(card.Artifacts, "Blood", "{1}, {T}, Discard a card, Sacrifice this: Draw a card.", activated(bloodCost, drawCard))
	p.define(card.Artifacts, "Powerstone", stoneText, stone)
	also(p.define(card.Artifacts, "Vibranium", stoneText, stone), 0, card.Indestructible)
	p.define(card.Artifacts, "Map", "{1}, {T}, Sacrifice this: Target creature you control explores. Only as a sorcery.",
		asSorcery(used(1), Explore(ir.Target(0)), target(yourCreature)))
	p.define(card.Artifacts, "Junk",
		"{T}, Sacrifice this: Exile the top card of your library. You may play it this turn. Only as a sorcery.",
		asSorcery(used(0), ir.Seq{
			ir.Bind{As: first, Do: exile(top(ir.You, one))},
			ir.Allow{What: first, Until: ir.EndOfTurn},
		}))
	p.define(card.Artifacts, "Lander",
		"{2}, {T}, Sacrifice this: Search your library for a basic land, put it onto the battlefield tapped, and shuffle.",
		activated(used(2), ir.Seq{enter(basic, ir.Arrival{Tapped: true}), ir.Shuffle{Whose: ir.You}}))
	p.define(card.Artifacts, "Mutagen",
		"{1}, {T}, Sacrifice this: Put a +1/+1 counter on target creature. Only as a sorcery.",
		asSorcery(used(1), grow(ir.Target(0), one), target(creature)))

	incubator := p.define(card.Artifacts, "Incubator", "{2}: Transform this.",
		activated(generic(2), ir.Alter{What: ir.This, How: ir.Transform}))
	incubator.Layout, incubator.Second = ir.Transforming, also(creatureToken(0, 0, "Phyrexian"), card.Artifacts, 0)

	p["Walker"] = creatureToken(2, mana.Black.Set(), "Zombie")
	p["Walker"].Name = "Walker"
}

func (p predefined) defineRole(name, text string, changes ...ir.Modification) *ir.Card {
	c := token(card.Enchantments, "Aura", "Role")
	c.Name = name
	c.Abilities = []ir.Ability{
		{Text: "Enchant creature", Is: ir.Enchant{What: target(creature)}},
		{Text: "Enchanted creature " + text, Is: ir.Static{Affects: ir.Host, Changes: changes}},
	}
	p[name+" Role"] = c
	return c
}

func (p predefined) addRoles() {
	boost := ir.Boost{Power: one, Toughness: one}
	has := func(kind ir.Kind) ir.Grant { return ir.Grant{Abilities: []ir.Ability{{Is: kind}}} }
	enchantments := ir.Count{Of: permanents(ir.HasType(card.Enchantments), ir.YouControl)}
	small := compare(stat(ir.Toughness, ir.This), ir.AtMost, ir.N(3))

	p.defineRole("Cursed", "has base power and toughness 1/1.", size(one))
	p.defineRole("Monster", "gets +1/+1 and has trample.", boost, ir.Grant{Keywords: ir.KeywordsOf(card.Trample)})
	p.defineRole("Royal", "gets +1/+1 and has ward {1}.", boost, ir.Grant{Abilities: Ward(generic(1))})
	p.defineRole("Sorcerer", "gets +1/+1, and its controller scries 1 whenever it attacks.",
		boost, has(whenever(attacks, ir.Scry{Who: ir.You, N: one})))
	p.defineRole("Virtuous", "gets +1/+1 for each enchantment you control.",
		ir.Boost{Power: enchantments, Toughness: enchantments})
	p.defineRole("Young Hero", "gets a +1/+1 counter whenever it attacks, if its toughness is 3 or less.",
		has(wheneverIf(attacks, small, grow(ir.This, one))))

	wicked := p.defineRole("Wicked", "gets +1/+1.", boost)
	wicked.Abilities = append(wicked.Abilities, ir.Ability{
		Text: "When this is put into a graveyard from the battlefield, each opponent loses 1 life.",
		Is:   whenever(dies, ir.LoseLife{Who: ir.EachOpponent, N: one}),
	})
}
