package translationscreen

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/translation"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/boostertest"
)

func TestOnlyTheInterpretersPhoneHasTheMysteryCard(t *testing.T) {
	p := boostertest.Begin[translation.Game](t, Game, 3, 3)
	phones := p.Scan(3)
	for round := range translation.Rounds {
		g := p.Saved()
		interpreter, other := phones[g.Interpreter(round)], phones[g.Interpreter(round+1)]
		interpreter.AwaitPrompt("You are the interpreter")
		other.AwaitPrompt(interpreter.Page.Name + " is the interpreter")
		interpreter.Card(g.Round().Mystery.Name)
		p.PhoneShowsOnly(interpreter, []packs.Card{g.Round().Mystery})
		p.PhoneShowsOnly(other)
		p.ShowsOnly()
		interpreter.Press("Roll")
		p.ShowsOnly()
		interpreter.Press("Lay out")
		p.Choose(lineUp.ID(p.Saved().Round().Cards, 0))
		p.Use("Make this our guess", map[bool]string{false: "Next round", true: "See our rank"}[round == translation.Rounds-1])
	}
	phones[0].AwaitPrompt("rank")
}
