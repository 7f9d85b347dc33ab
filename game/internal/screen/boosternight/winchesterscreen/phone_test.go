package winchesterscreen

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/winchester"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
)

func TestADeckIsDraftedAndBuiltOnAPhone(t *testing.T) {
	p := boostertest.Begin[winchester.Event](t, Game, 2, 1)
	held := p.Scan(1)[0]
	for !p.Saved().Done() {
		held.Press("Pile")
	}
	held.AwaitPrompt("Build your deck")
	held.Await("a suggested deck", func() bool { return held.Page.Prompt.Main.Control != "" })
	out := held.Page.Tabs[0].Rows[0].Cards[0]
	if held.Touch(out.Pick); len(p.Saved().Decks[0]) != 39 || held.Page.Prompt.Main.Control != "" {
		t.Errorf("with a card taken out, %d are in the deck and the prompt is %+v", len(p.Saved().Decks[0]), held.Page.Prompt)
	}
	held.Touch(held.Page.Tabs[0].Rows[1].Counters[0].More)
	held.Touch(held.Page.Tabs[0].Rows[2].Cards[0].Pick)
	held.Press("This is my deck")
	e := p.Saved()
	if err := e.Validate(2); err != nil || !e.Ready[0] || len(e.Decks[0]) != 41 || p.Must(uitest.Labelled("Start the match")).Disabled {
		t.Errorf("the deck has %d cards, and is not ready: %v", len(e.Decks[0]), err)
	}
}
