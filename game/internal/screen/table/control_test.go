package table

import (
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func withPuppetry(t *testing.T) play.Position {
	return withInvention(t, "{0}", "Sorcery", "You control target opponent during their next turn.",
		"hand: [Plains]", "battlefield: [{card: Mountain, tapped: true}, Grizzly Bears], hand: [Shock, Serra Angel]")
}

// takeBensTurn has Ann cast the card and end her turn.
func takeBensTurn(t *testing.T) *robot {
	r := sitAt(t, withPuppetry(t), 1)
	r.press(r.held(invention).ID)
	if r.table.ask.draft.Playing() {
		r.pick(play.Seat(1).Ref())
	}
	r.expect("controlled next")
	r.press(r.held("Plains").ID)
	r.goOnTo("Ben's main phase")
	return r
}

func TestAControllerPlaysTheOtherHandAtTheLaptop(t *testing.T) {
	r := takeBensTurn(t)
	r.expect("You control Ben this turn")
	r.press(r.held("Shock").ID)
	r.pickNamed("Grizzly Bears", card.Battlefield)
	r.expectLogged("Ann will control Ben's next turn.")
	r.expectLogged("Ann controls Ben this turn.")
	r.expectLogged("Shock deals 2 damage to Grizzly Bears.")
}

func TestAControllerPlaysTheOtherHandOnAPhone(t *testing.T) {
	p := takeBensTurn(t).withPhones(0)
	ann := p.phones[0]
	ann.AwaitPrompt("Ben's main phase")
	isBens := func(row phone.Row) bool { return row.Title == "Ben's hand" }
	if !slices.ContainsFunc(ann.Page.Tabs[0].Rows, isBens) || !strings.Contains(ann.Page.Status, "played by Ann") {
		t.Errorf("the page is %+v", ann.Page)
	}
	ann.Touch(ann.Card("Serra Angel").Zoom)
	if sheet := ann.Page.Sheet; sheet == nil || sheet.Warning == "" {
		t.Errorf("nothing says why Ben's card cannot be cast: %+v", sheet)
	}
	cast(ann, "Shock")
	ann.Pick("Ben")
	ann.Await("the damage", func() bool { return p.table.view.Players[1].Life == 18 })
}
