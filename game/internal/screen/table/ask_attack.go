package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/foresight"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// charge is an attack that was begun in the main phase, and is carried into the declaration of attackers.
type charge struct {
	turn      int
	attackers []play.Ref // none for all that can
	defender  play.Ref
}

// mayCharge reports whether the person with priority has their attack still to come, and nothing under way.
func (as *asking) mayCharge() bool {
	d, turn := as.draft, as.view.Turn
	idle := d != nil && d.Question == play.Priority && !d.Playing() && len(as.view.Stack) == 0
	return idle && as.hasTurn(d.Seat) && (turn.Step == play.Main1 || turn.Step == play.BeginCombat)
}

// chargeAt begins an attack by some identical creatures, or says why they cannot make it.
func (as *asking) chargeAt(attackers []play.Ref, defender play.Ref) {
	if err := foresight.Attack(as.game.Referee(), attackers[0], defender); err != nil {
		as.complain(err)
		return
	}
	as.goToAttackers(&charge{as.view.Turn.Number, attackers, defender})
}

func (as *asking) chargeWithAll() { as.goToAttackers(&charge{turn: as.view.Turn.Number}) }

// goToAttackers moves on to the declaration, with nothing chosen if c is nil.
func (as *asking) goToAttackers(c *charge) {
	if as.warnOfMana() {
		return
	}
	err := as.game.GoToAttackers()
	as.answered(err)
	if err == nil {
		as.charge = c
	}
}

// warnOfMana reports whether a gesture that would lose floating mana must be made again.
func (as *asking) warnOfMana() bool {
	if as.warned || as.view.Players[as.draft.Seat].Mana.Total() == 0 {
		return false
	}
	as.warned, as.guard = true, guardTime
	return true
}

// followCharge fills a new declaration of attackers in.
func (as *asking) followCharge() {
	c, d := as.charge, as.draft
	if c == nil || d.Question != play.Attackers {
		return
	}
	as.charge = nil
	switch {
	case c.turn != as.view.Turn.Number:
	case c.attackers == nil:
		d.EnlistAll()
	default:
		able := slices.DeleteFunc(slices.Clone(c.attackers), func(ref play.Ref) bool { return !d.Able(ref) })
		if len(able) > 0 {
			as.complain(d.Send(able, len(able), c.defender))
		}
	}
}

// endTurn passes for the rest of the turn, once it has warned of floating mana or of a land left unplayed.
func (as *asking) endTurn() {
	if as.warnOfMana() {
		return
	}
	if _, found := as.unplayedLand(); found && !as.landWarned && as.mindsLands(as.draft.Seat) {
		as.landWarned, as.guard = true, guardTime
		return
	}
	as.answered(as.game.EndTurn())
}

// unplayedLand is a land that the active person could play now or, from combat, in their second main phase.
func (as *asking) unplayedLand() (land play.Object, found bool) {
	turn, player := as.view.Turn, as.view.Players[as.draft.Seat]
	later := !turn.LandPlayed && !turn.Step.IsMain() && turn.Step < play.Main2
	for _, o := range slices.Concat(player.Exile, player.Hand) {
		if o.Card.Is(card.Lands) && (as.isPlayable(o.Ref) || later && o.Zone == card.Hand) {
			return o, true
		}
	}
	return land, false
}
