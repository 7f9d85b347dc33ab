package rules_test

import (
	"errors"
	"math"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func isImpossible(t tester, p play.Position, want play.PositionError) {
	t.Helper()
	_, err := rules.FromPosition(catalog(), p)
	got, _ := errors.AsType[*play.PositionError](err)
	equal(t, got, &want)
	failsWith(t, err, "impossible position: "+want.Problem)
}

func TestAnImpossibleTableIsRefused(t *testing.T) {
	for _, c := range []struct {
		problem string
		spoil   func(*play.Position)
	}{
		{"a game needs 2 to 5 players, not 0", func(p *play.Position) { p.Players = nil }},
		{"a game cannot start in that step", func(p *play.Position) { p.Step = play.DeclareBlockers }},
		{"a count is out of range", func(p *play.Position) { p.Turn = -1 }},
		{"a count is out of range", func(p *play.Position) { p.NextID = play.LastID + 1 }},
		{"a turn belongs to a seat that is not at the table", func(p *play.Position) { p.Active = play.NoSeat }},
		{"a turn belongs to a seat that is not at the table", func(p *play.Position) { p.InRotation = new(eve) }},
		{"a turn belongs to a seat that is not at the table", func(p *play.Position) { p.ExtraTurns = []play.Seat{cat} }},
		{"Bob has a number beyond 1000000", func(p *play.Position) { p.Players[bob].Life = math.MinInt }},
		{"Bob has no life left", func(p *play.Position) { p.Players[bob].Life = 0 }},
		{"the active player and an opponent must still be in the game", func(p *play.Position) { p.Players[bob].Lost = true }},
	} {
		p := position(nobody, nobody)
		c.spoil(&p)
		isImpossible(t, p, play.PositionError{Card: -1, Problem: c.problem})
	}
}

func TestAnImpossibleCardIsRefusedByItsPlace(t *testing.T) {
	const forest, angel = play.Ref(play.FirstID), 1
	for problem, spoil := range map[string]func(*play.Placement){
		"a card is not in the catalog":                                      func(c *play.Placement) { c.Card = nil },
		"Serra Angel has no ID of its own":                                  func(c *play.Placement) { c.Ref = forest.Successor() },
		"Serra Angel belongs to nobody in the game":                         func(c *play.Placement) { c.Owner = cat },
		"Serra Angel is in a zone where a game cannot start with cards":     func(c *play.Placement) { c.Zone = card.Stack },
		"Serra Angel has a number that is negative or beyond 1000000":       func(c *play.Placement) { c.Counters = -1 },
		"Blaze cannot be on the battlefield":                                func(c *play.Placement) { c.Card = named("Blaze") },
		"Zombie is a token, which can be only on the battlefield":           func(c *play.Placement) { c.Card, c.Zone = named("Zombie"), card.Hand },
		"Swamp is not a creature, so it cannot have damage marked":          func(c *play.Placement) { c.Card, c.Damage = named("Swamp"), 1 },
		"Serra Angel cannot be waiting to return from exile":                func(c *play.Placement) { c.ExiledBy = forest },
		"Greatsword cannot be attached to that":                             func(c *play.Placement) { c.Card, c.AttachedTo = named("Greatsword"), forest },
		"Vow of Duty is an Aura, so it must be attached to something":       func(c *play.Placement) { c.Card = named("Vow of Duty") },
		"Serra Angel is exiled by something that is not on the battlefield": func(c *play.Placement) { c.Zone, c.ExiledBy = card.Exiled, 9999 },
		"Serra Angel can be tapped, sick, damaged, attached or given counters only on the battlefield": func(c *play.Placement) {
			c.Zone, c.Tapped = card.Graveyard, true
		},
	} {
		p := position(seat{field: "Forest; Serra Angel"}, nobody)
		spoil(&p.Cards[angel])
		isImpossible(t, p, play.PositionError{Card: angel, Problem: problem})
	}
}

func TestSettingUpTriggersNothingButStateBasedActionsApply(t *testing.T) {
	p := position(seat{field: "Drake; Elvish Visionary"}, nobody)
	p.Cards[0].Damage = 2
	g := sitAt(t, p)
	equal(t, g.namesOf(g.Battlefield()), "Elvish Visionary")
	equal(t, g.StackSize(), 0)
}

func TestOnlyAQuietMomentHasAPosition(t *testing.T) {
	quiet := func(g *table) bool { _, is := g.Position(); return is }
	g := sit(t, seat{field: "Furnace Whelp; 2 Mountain"}, nobody)
	equal(t, quiet(g), true)
	equal(t, quiet(g.clone().pass()), false)
	equal(t, quiet(g.clone().activate("Mountain")), false)
	equal(t, quiet(g.activate("Furnace Whelp")), false)
	equal(t, quiet(g.resolve()), false)
	equal(t, quiet(g.untilStep(bob, play.Upkeep)), true)
}

func TestAPositionRemembersWhoseTurnFollowsAnExtraOne(t *testing.T) {
	p := position(nobody, nobody, nobody)
	p.ExtraTurns = []play.Seat{cat}
	p, _ = sitAt(t, p).untilStep(cat, play.Upkeep).Position()
	equal(t, sitAt(t, p).untilStep(ann, play.Upkeep).seatsThat(play.TurnBegan), []play.Seat{bob, cat, ann})
}
