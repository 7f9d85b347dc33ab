package cardpaint

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/internal/typeset"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// wordiest has the longest rules in the box, under a long name and beside a stats plate.
var wordiest = scene.Face{
	Name: "Danitha Capashen, Paragon", Cost: "{4}{U}{U}", Stats: "10/10",
	Text: "Will of the council — Choose target instant or sorcery spell. Starting with you, each player votes for denial or duplication. " +
		"If denial gets more votes, counter the spell. If duplication gets more votes or the vote is tied, copy the spell. " +
		"You may choose new targets for the copy.",
}

func painterOf(f scene.Face, form scene.Form, scale float32) *painter {
	return &painter{Canvas: paint.NewCanvas(scene.Rect{}, scale), Design: Design{Face: f, Form: form}}
}

func sheetOf(f scene.Face, width, scale float32) sheet {
	p := painterOf(f, scene.Full, scale)
	inner, _ := p.fullRim(paint.Rect(0, 0, width, width*7/5))
	return p.layOut(inner)
}

func joined(b typeset.Block) string {
	var lines []string
	for _, line := range b.Lines {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, " ")
}

func TestTheLongestRulesFitWholeOnALargeCard(t *testing.T) {
	for width := float32(230); width <= 400; width += 10 {
		for _, scale := range []float32{1, 1.5} {
			s := sheetOf(wordiest, width, scale)
			if joined(s.rules) != wordiest.Text || s.rules.Height+s.pad > s.box.H || joined(s.name) != wordiest.Name {
				t.Errorf("at width %v: %q, %q, %v high in a box of %v", width, joined(s.name), joined(s.rules), s.rules.Height, s.box.H)
			}
		}
	}
}

func TestACardInHandKeepsItsNameAndGivesUpPictureThenRules(t *testing.T) {
	terse := wordiest
	terse.Text = "Flying"
	long, short := sheetOf(wordiest, 120, 1), sheetOf(terse, 120, 1)
	if joined(long.name) != wordiest.Name || !strings.HasSuffix(joined(long.rules), "…") || long.rulesStyle.Size < typeset.MinSize {
		t.Errorf("got %q and %q at size %v", joined(long.name), joined(long.rules), long.rulesStyle.Size)
	}
	if long.window.H >= short.window.H {
		t.Errorf("the picture is %v high over long rules and %v over short", long.window.H, short.window.H)
	}
}

func TestTheSmallestTileBreaksNoWordOfAName(t *testing.T) {
	for name, want := range map[string]string{
		"Reassembling Skeleton":    "Reassembling Skeleton",
		"Dragonspeaker Shaman":     "Dragonspea… Shaman",
		"Drakuseth, Maw of Flames": "Drakuseth",
	} {
		_, block, _ := painterOf(scene.Face{Name: name}, scene.Tile, 1).tileName(paint.Rect(0, 0, 56, 68))
		if got := joined(block); got != want {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestCardsThatLookAlikeShareADesign(t *testing.T) {
	a := scene.Card{Face: wordiest, Form: scene.Tile}
	b := a
	b.Stats, b.Damage, b.Trend, b.Note = "11/11", 3, scene.Raised, "ready"
	if DesignOf(&a, scene.Color{}) != DesignOf(&b, scene.Color{R: 1}) {
		t.Error("marks changed a tile's design")
	}
	if b.Form = scene.Back; DesignOf(&b, scene.Color{}) != DesignOf(&scene.Card{Form: scene.Back}, scene.Color{}) {
		t.Error("a card's back gives away its face")
	}
}

func TestRulesThreeTimesAsLongShrinkRatherThanBeCut(t *testing.T) {
	endless := wordiest
	endless.Text = strings.TrimSpace(strings.Repeat(wordiest.Text+" ", 3))
	if s := sheetOf(endless, 222, 1); joined(s.rules) != endless.Text || s.rulesStyle.Size < lastResort {
		t.Errorf("it reads %q at size %v", joined(s.rules), s.rulesStyle.Size)
	}
}

func TestChaptersAndOddSymbolsAreDrawnAsSymbols(t *testing.T) {
	saga := scene.Face{Text: "I, II — Add {C/W}{HR}.\nIV — {CHAOS} Pay {100}{∞}.\nI think — not."}
	want := []string{"§I", "§II", "C/W", "HR", "§IV", "CHAOS", "100", "∞"}
	if got := typeset.Symbols(rulesOf(&saga)); !slices.Equal(got, want) {
		t.Errorf("its symbols are %q", got)
	}
}

func TestAnAdventuresNameNeverHeadsTheCreaturesRules(t *testing.T) {
	face := scene.Face{Name: "Newt", Text: "Flying", Adventure: scene.Half{Name: "Dip", Text: "Draw a card."}}
	if s := sheetOf(face, 120, 1); s.adventure.top+s.adventure.height > s.kind.Y {
		t.Errorf("with no room for its rules, the band is at %v, under the type line at %v", s.adventure.top, s.kind.Y)
	}
	if s := sheetOf(face, 230, 1); s.adventure.top != s.box.Y || len(s.adventure.rules.Lines) == 0 {
		t.Errorf("a large card has it at %v with %q, in a box at %v", s.adventure.top, joined(s.adventure.rules), s.box.Y)
	}
}
