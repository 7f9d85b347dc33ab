// Package cardface turns a card's definition into what the renderer draws.
//
// Start at [Of]. printed.go adds what only an imported card has, and byhand.go marks the lines that are done by hand.
// Faces are kept by their cards' addresses, so a card must not change once it has been shown.
package cardface

import (
	"fmt"
	"sync"

	"github.com/kitchentable-game/kitchentable/game/internal/manabase"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

var printed sync.Map // of *card.Card to scene.Face

// Of is what is printed on a card, or the zero Face for nil, which stands for a
// hidden one. It prints each card once, and is safe for concurrent use.
func Of(c *card.Card) scene.Face {
	if c == nil {
		return scene.Face{}
	}
	face, ok := printed.Load(c)
	if !ok {
		face, _ = printed.LoadOrStore(c, newFace(c))
	}
	return face.(scene.Face)
}

func newFace(c *card.Card) scene.Face {
	face := scene.Face{
		Name: c.Name, Cost: text.ManaCost(c), TypeLine: text.TypeLine(c), Text: text.Rules(c),
		Colors: colors(c), Frame: frame(c), Rarity: rarities[c.Rarity], Token: c.Token,
	}
	if c.Supertypes&card.Basic != 0 {
		face.Text = "" // the renderer puts a large mana symbol in its place
	}
	switch {
	case c.SizeVaries():
		face.Stats = "*/*"
	case c.Is(card.Creatures):
		face.Stats = fmt.Sprintf("%d/%d", c.Power, c.Toughness)
	case c.Is(card.Planeswalkers):
		face.Stats = fmt.Sprint(c.Loyalty)
	}
	face.Hybrid = c.Colors.Len() == 2 && c.Cost.Hybrid != mana.Hybrid{} && c.Cost.Pips == mana.Cost{}.Pips
	if c.Adventure != nil {
		half := Of(c.Adventure)
		face.Adventure = scene.Half{Name: half.Name, Cost: half.Cost, TypeLine: half.TypeLine, Text: half.Text}
	}
	if c.Form != nil {
		addPrinted(&face, c)
		face.Text, face.Adventure.Text = Marked(c, face.Text), Marked(c, face.Adventure.Text)
	}
	return face
}

var (
	rarities = [...]scene.Rarity{
		card.Common: scene.Common, card.Uncommon: scene.Uncommon, card.Rare: scene.Rare, card.Mythic: scene.Mythic,
	}
	sceneColors = [mana.Colorless + 1]scene.Colors{
		mana.White: scene.White, mana.Blue: scene.Blue, mana.Black: scene.Black, mana.Red: scene.Red, mana.Green: scene.Green,
	}
)

func colors(c *card.Card) scene.Colors {
	var colors scene.Colors
	for color := range (c.Colors | manabase.Makes(c)).All {
		colors |= sceneColors[color]
	}
	return colors
}

func frame(c *card.Card) scene.Frame {
	switch {
	case c.Is(card.Lands):
		return scene.LandFrame
	case c.Is(card.Planeswalkers):
		return scene.PlaneswalkerFrame
	case c.Is(card.Artifacts):
		return scene.ArtifactFrame
	case c.Is(card.Creatures):
		return scene.CreatureFrame
	case c.Is(card.Enchantments):
		return scene.EnchantmentFrame
	}
	return scene.SpellFrame
}

// Icons are the signs for a permanent's keywords. Flash has none, since it no longer matters there.
func Icons(keywords card.Keywords) scene.Icons {
	var icons scene.Icons
	for _, sign := range signs {
		if keywords.Has(sign.keyword) {
			icons |= sign.icon
		}
	}
	return icons
}

var signs = [...]struct {
	keyword card.Keywords
	icon    scene.Icons
}{
	{card.Defender, scene.Defender},
	{card.Flying, scene.Flying},
	{card.Reach, scene.Reach},
	{card.FirstStrike, scene.FirstStrike},
	{card.DoubleStrike, scene.DoubleStrike},
	{card.Vigilance, scene.Vigilance},
	{card.Menace, scene.Menace},
	{card.Trample, scene.Trample},
	{card.Deathtouch, scene.Deathtouch},
	{card.Lifelink, scene.Lifelink},
	{card.Haste, scene.Haste},
	{card.Hexproof, scene.Hexproof},
	{card.Indestructible, scene.Indestructible},
	{card.Shroud, scene.Shroud},
	{card.Protections, scene.Protection},
	{card.Landwalks, scene.Landwalk},
}
