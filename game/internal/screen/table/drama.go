package table

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// dramatise shows and sounds what has just happened. The new layout has been
// painted, and the stage still has the old one.
func (t *Table) dramatise(events []play.Event) {
	var cues []sound.Cue
	wounds := map[play.Ref]int{}
	for _, e := range events {
		if c, audible := t.cueFor(e); audible && !slices.Contains(cues, c) {
			cues = append(cues, c)
		}
		switch e.Kind { //nolint:exhaustive // the rest are only announced
		case play.Moved:
			t.showMove(e)
		case play.Triggered, play.Activated:
			t.stage.Enter(nodeID(e.Other), t.placeOf(e.Object))
		case play.Damaged:
			wounds[e.Other] += e.Amount
			if t.view.Turn.Step.IsCombat() {
				t.stage.Lunge(nodeID(e.Object), t.placeOf(e.Other))
			}
		case play.LifeChanged:
			if e.Amount > 0 {
				t.stage.Float(fmt.Sprintf("+%d", e.Amount), t.placeOf(e.Seat.Ref()), ui.Good)
			} else if e.Cause != play.ByDamage {
				wounds[e.Seat.Ref()] -= e.Amount
			}
		case play.Lost:
			t.stage.Float(t.names[e.Seat]+" is out", t.seats[e.Seat].Center(), ui.Gold)
		default:
			t.announce(e)
		}
	}
	if t.status.Wait == session.Curtain {
		t.stage.Cut()
		return
	}
	for _, ref := range slices.Sorted(maps.Keys(wounds)) {
		if at := t.placeOf(ref); at != t.board.Center() {
			t.stage.Float(fmt.Sprintf("−%d", wounds[ref]), at, ui.Danger)
		}
	}
	for _, c := range cues {
		t.env.Play(c)
	}
}

// announce floats a word over a change that moves no card and no die.
func (t *Table) announce(e play.Event) {
	loyalty := e.Word == play.Word(card.LoyaltyCounter.String())
	switch {
	case e.Kind == play.CountersAdded && loyalty:
		t.stage.Float(fmt.Sprintf("+%d", e.Amount), t.placeOf(e.Object), ui.Good)
	case e.Kind == play.CountersRemoved && loyalty && e.Cause != play.ByDamage:
		t.stage.Float(fmt.Sprintf("−%d", e.Amount), t.placeOf(e.Object), ui.Gold)
	case e.Kind == play.Prevented:
		at := t.placeOf(e.Other)
		t.stage.Float(fmt.Sprintf("%d prevented", e.Amount), scene.Point{X: max(at.X, 80), Y: at.Y + 32}, ui.Cool) // under any damage that got through
	case e.Kind == play.BearerChosen:
		t.stage.Float("Ring-bearer", t.placeOf(e.Object), ui.Gold)
	case e.Kind == play.Designated:
		t.stage.Float(e.Card.Name, t.seats[e.Seat].Center(), ui.Gold)
	case e.Kind == play.Ventured:
		t.stage.Float(string(e.Word), t.seats[e.Seat].Center(), ui.Cool)
	}
}

// placeOf is where an object is or has just been, or else the middle of the table.
func (t *Table) placeOf(ref play.Ref) scene.Point {
	if r, ok := t.spots[ref]; ok {
		return r.Center()
	}
	if r, ok := t.stage.Where(nodeID(ref)); ok {
		return r.Center()
	}
	return t.board.Center()
}

func (t *Table) showMove(e play.Event) {
	if e.Object == 0 {
		return
	}
	id := nodeID(e.Object)
	if t.nodes[e.Object] == id {
		t.stage.Enter(id, t.placeOfZone(e.Seat, e.From))
	} else if r, ok := t.spots[e.Object]; ok {
		t.stage.Leave(id, r.Center())
	} else {
		t.stage.Leave(id, t.placeOfZone(e.Seat, e.To))
	}
}

func (t *Table) placeOfZone(seat play.Seat, zone card.Zone) scene.Point {
	id := pileID(seat, zone)
	if i := slices.IndexFunc(t.Scene.Nodes, func(n scene.Node) bool { return n.ID == id }); i >= 0 {
		return t.Scene.Nodes[i].Rect.Center()
	}
	return t.seats[seat].Center()
}

var cues = map[play.EventKind]sound.Cue{
	play.SpellCast: sound.Cast, play.Activated: sound.Tap, play.Attacked: sound.Attack, play.Damaged: sound.Hit,
	play.Lost: sound.Eliminated, play.GameEnded: sound.Victory, play.Rolled: sound.Roll,
	play.Shielded: sound.Heal, play.ControlChanged: sound.Draw, play.Tempted: sound.Cast, play.Designated: sound.YourTurn, play.Ventured: sound.Land,
}

func (t *Table) cueFor(e play.Event) (sound.Cue, bool) {
	person := t.game.People().Has(e.Seat)
	switch {
	case e.Kind == play.TurnBegan:
		return sound.YourTurn, person
	case e.Kind == play.LifeChanged:
		return sound.Heal, e.Amount > 0
	case e.Kind == play.Moved && e.Cause == play.ByDrawing:
		return sound.Draw, person
	case e.Kind == play.Moved && e.To == card.Battlefield:
		return sound.Land, true
	case e.Kind == play.Moved:
		return sound.Death, e.From == card.Battlefield && e.To == card.Graveyard
	}
	c, audible := cues[e.Kind]
	return c, audible
}
