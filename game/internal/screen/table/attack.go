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
func (t *Table) mayCharge() bool {
	d, turn := t.draft, t.view.Turn
	idle := d != nil && d.Question == play.Priority && !d.Playing() && len(t.view.Stack) == 0
	return idle && d.Seat == turn.Active && (turn.Step == play.Main1 || turn.Step == play.BeginCombat)
}

func (t *Table) canAttack() bool {
	return slices.ContainsFunc(t.view.Battlefield, func(o play.Object) bool { return t.isReady(o) })
}

// isReady reports whether nothing on a permanent's face keeps it from attacking in this turn.
func (t *Table) isReady(o play.Object) bool {
	own := o.Zone == card.Battlefield && o.Controller == t.view.Turn.Active
	return own && o.Card.Is(card.Creatures) && !o.Tapped && !o.Sick && !o.Keywords.Has(card.Defender)
}

// chargeAt begins an attack by some identical creatures, or says why they cannot make it.
func (t *Table) chargeAt(attackers []play.Ref, defender play.Ref) {
	if err := foresight.Attack(t.game.Referee(), attackers[0], defender); err != nil {
		t.complain(err)
		return
	}
	t.goToAttackers(&charge{t.view.Turn.Number, attackers, defender})
}

func (t *Table) chargeWithAll() { t.goToAttackers(&charge{turn: t.view.Turn.Number}) }

// goToAttackers moves on to the declaration, with nothing chosen if c is nil.
func (t *Table) goToAttackers(c *charge) {
	if t.warnOfMana() {
		return
	}
	err := t.game.GoToAttackers()
	if t.answered(err); err == nil {
		t.charge = c
	}
}

// warnOfMana reports whether a gesture that would lose floating mana must be made again.
func (t *Table) warnOfMana() bool {
	if t.warned || t.view.Players[t.draft.Seat].Mana.Total() == 0 {
		return false
	}
	t.warned, t.guard = true, guardTime
	return true
}

// followCharge fills a new declaration of attackers in.
func (t *Table) followCharge() {
	c, d := t.charge, t.draft
	if c == nil || d.Question != play.Attackers {
		return
	}
	switch t.charge = nil; {
	case c.turn != t.view.Turn.Number:
	case c.attackers == nil:
		d.EnlistAll()
	default:
		able := slices.DeleteFunc(slices.Clone(c.attackers), func(ref play.Ref) bool { return !d.Able(ref) })
		if len(able) > 0 {
			t.complain(d.Send(able, len(able), c.defender))
		}
	}
}

// endTurn passes for the rest of the turn, once it has warned of floating mana or of a land left unplayed.
func (t *Table) endTurn() {
	if t.warnOfMana() {
		return
	}
	if _, found := t.unplayedLand(); found && !t.landWarned && t.mindsLands(t.draft.Seat) {
		t.landWarned, t.guard = true, guardTime
		return
	}
	t.answered(t.game.EndTurn())
}

func (t *Table) mindsLands(seat play.Seat) bool {
	return !t.guided() && !t.game.Help(seat).NoLandWarning
}

// unplayedLand is a land that the active person could play now or, from combat, in their second main phase.
func (t *Table) unplayedLand() (land play.Object, found bool) {
	turn, player := t.view.Turn, t.view.Players[t.draft.Seat]
	later := !turn.LandPlayed && !turn.Step.IsMain() && turn.Step < play.Main2
	for _, o := range slices.Concat(player.Exile, player.Hand) {
		if o.Card.Is(card.Lands) && (t.isPlayable(o.Ref) || later && o.Zone == card.Hand) {
			return o, true
		}
	}
	return land, false
}
