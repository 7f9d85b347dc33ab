package cardface_test

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func TestAFaceHoldsAllThatIsPrinted(t *testing.T) {
	for c, want := range map[*card.Card]scene.Face{
		nil: {},
		pool.Find("Serra Angel"): {
			Name: "Serra Angel", Cost: "{3}{W}{W}", TypeLine: "Creature — Angel", Text: "Flying, vigilance",
			Stats: "4/4", Colors: scene.White, Rarity: scene.Uncommon,
		},
		pool.Find("Forest"): {
			Name: "Forest", TypeLine: "Basic Land — Forest", Colors: scene.Green, Frame: scene.LandFrame,
		},
		pool.FindToken("Treasure"): {
			Name: "Treasure", TypeLine: "Token Artifact — Treasure", Text: "{T}, Sacrifice this token: Add one mana of any color.",
			Frame: scene.ArtifactFrame, Token: true,
		},
	} {
		if got := cardface.Of(c); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestEachKeywordButFlashHasItsOwnIcon(t *testing.T) {
	var seen scene.Icons
	for keyword := card.Keywords(1); len(keyword.Names()) > 0; keyword <<= 1 {
		icon := cardface.Icons(keyword)
		if keyword.ProtectedFrom() != 0 && keyword != card.ProtectionFromWhite || keyword > card.Plainswalk && keyword <= card.Forestwalk {
			seen &^= cardface.Icons(keyword >> 1) // one icon serves each family
		}
		if (icon == 0) != (keyword == card.Flash) || icon&seen != 0 {
			t.Errorf("%s has icon %b", keyword.Names(), icon)
		}
		seen |= icon
	}
}

func TestTheRarerKindsOfFace(t *testing.T) {
	of := func(name string) scene.Face { return cardface.Of(pool.Find(name)) }
	if f := of("Jace Beleren"); f.Frame != scene.PlaneswalkerFrame || f.Stats != "3" {
		t.Errorf("a planeswalker is %+v", f)
	}
	if f := of("Boros Guildgate"); f.Colors != scene.Red|scene.White || of("Evolving Wilds").Colors != 0 {
		t.Errorf("a gate is %+v", f)
	}
	if !of("Golgari Guildmage").Hybrid || of("Beseech the Queen").Hybrid {
		t.Error("only a card of two colours that either casts has a split frame")
	}
	if f := of("Lake-town Mariners"); f.Adventure.Name != "Gone Fishing" || f.Adventure.Cost != "{3}{U}" || f.Cost != "{4}{U}{U}" {
		t.Errorf("an adventurer is %+v", f)
	}
	if f := cardface.Of(pool.FindToken("Avatar")); f.Stats != "*/*" {
		t.Errorf("an Avatar is %q", f.Stats)
	}
}
