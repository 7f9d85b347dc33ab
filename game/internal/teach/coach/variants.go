package coach

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// variantTopics are what an event shows of Commander, Planechase or Archenemy.
func (r *reader) variantTopics(e play.Event) []topic {
	isCommander := r.view != nil && slices.ContainsFunc(r.view.Commanders, func(c play.CommanderRecord) bool {
		return c.Ref == e.Object
	})
	switch arrives := e.To == card.Command; {
	case e.Kind == play.DieRolled:
		return when(slices.Contains([]play.Word{play.Blank, play.Chaos, play.Planeswalk}, e.Word), planarDie)
	case e.Kind == play.Damaged:
		return when(isCommander && e.Other.IsPlayer() && r.inCombatDamage(), commanderDamage)
	case e.Kind != play.Moved:
		return nil
	case e.Cause == play.ByPlaneswalking:
		return when(arrives, planeswalk)
	case e.Cause == play.ByScheming:
		return []topic{scheme}
	case arrives:
		return when(e.From != card.Gone, commanderReturns)
	default:
		return when(e.From == card.Command && e.To == card.Stack, commanderTax)
	}
}

// introduction is what a learner should know of the variant before their first turn.
func (m Moment) introduction() []topic {
	return slices.Concat(
		when(m.View.Variant == play.Commander, commander),
		when(m.View.Variant == play.Planechase, planechase),
		when(m.View.Team.Has(m.Seat) && m.View.Team.Len() > 1, team),
	)
}

// hasTurn reports whether it is a seat's turn, or its team's.
func hasTurn(view *play.View, seat play.Seat) bool {
	return view.Turn.Active == seat || view.Team.Has(view.Turn.Active) && view.Team.Has(seat)
}
