package translationscreen

import (
	"reflect"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/translation"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func TestSixRoundsArePlayedAcrossRestarts(t *testing.T) {
	for _, table := range []struct {
		people, right  int
		byKeys         bool
		headline, rank string
	}{{2, 4, true, "The team wins!", "Rare"}, {6, 3, false, "Lost in translation", "Uncommon"}} {
		p := boostertest.Begin[translation.Game](t, Game, table.people, table.people)
		p.ByKeys = table.byKeys
		for round := range translation.Rounds {
			mystery := p.Saved().Round().Mystery
			if !p.Lift() || !p.Shows(mystery.Name) {
				t.Fatalf("round %d did not begin with a curtain and then the card", round)
			}
			if p.Choose("Roll the die"); round == 1 {
				p.Reopen()
			} else {
				p.Choose("Hide the card")
			}
			if p.ShowsOnly(); !p.Shows(p.Saved().Round().Clue.Task()) {
				t.Fatalf("%q does not name the clue", p.Scene().Prompt)
			}
			if p.Choose("Lay out six cards"); round == 2 {
				p.Reopen()
			}
			cards := p.Saved().Round().Cards
			p.Choose(lineUp.ID(cards, slices.IndexFunc(cards, func(c packs.Card) bool { return (c.Card == mystery.Card) == (round < table.right) })))
			if p.Choose("Make this our guess"); round == translation.Rounds-1 {
				p.Reopen()
			}
			p.Choose(p.Must(uitest.Primary).ID)
		}
		if p.Scene().Prompt != table.headline || !p.Shows(table.rank) || len(p.FindAll(uitest.Labelled("Found"))) != table.right {
			t.Errorf("%d right ended with %q", table.right, p.Scene().Prompt)
		}
	}
}

func TestAStoredLineUpGivesNothingAwayExceptBehindTheCurtain(t *testing.T) {
	p := boostertest.Resume[translation.Game](t, Game)
	var looks []scene.Node
	for _, n := range p.FindAll(uitest.In(string(lineUp), 0)) {
		n.ID, n.Label, n.Card.Face, n.Rect.X, n.Rect.Y, n.Hovered = "", "", scene.Face{}, 0, 0, false
		looks = append(looks, n)
	}
	if len(looks) != 6 || !p.Shows("1 point") || !p.Shows("Drink") {
		t.Fatalf("%q with %d cards", p.Scene().Prompt, len(looks))
	}
	for _, n := range looks {
		if !reflect.DeepEqual(n, looks[0]) {
			t.Errorf("%+v stands out", n)
		}
	}
	if p.Use("Look at the mystery card again"); !p.Lift() || !p.Shows("Shivan Dragon") || p.Shows("Plains") {
		t.Error("the second look is not of the mystery card alone, behind the curtain")
	}
	p.Use("Hide the card", "Shivan Dragon", "Make this our guess")
	if !p.Shows("2 points") {
		t.Errorf("it ended with %q", p.Scene().Prompt)
	}
}
