package table

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// drama moves and sounds what has just happened.
type drama struct {
	*painter
	*snapshot
	cards *cardPainter

	stage motion.Stage
}

// dramatise shows and sounds what has just happened. The new layout has been
// painted, and the stage still has the old one.
func (dr *drama) dramatise(events []play.Event) {
	var cues []sound.Cue
	wounds := map[play.Ref]int{}
	for _, e := range events {
		if c, audible := dr.cueFor(e); audible && !slices.Contains(cues, c) {
			cues = append(cues, c)
		}
		switch e.Kind { //nolint:exhaustive // the rest are only announced
		case play.Moved:
			dr.showMove(e)
			if isTurnedUp(e) {
				dr.spotlight(e)
			}
		case play.Triggered, play.Activated:
			dr.stage.Enter(nodeID(e.Other), dr.placeOf(e.Object))
		case play.Damaged:
			wounds[e.Other] += e.Amount
			if dr.view.Turn.Step.IsCombat() {
				dr.stage.Lunge(nodeID(e.Object), dr.placeOf(e.Other))
			}
		case play.LifeChanged:
			if e.Amount > 0 {
				dr.stage.Float(fmt.Sprintf("+%d", e.Amount), dr.placeOf(e.Seat.Ref()), ui.Good)
			} else if e.Cause != play.ByDamage {
				wounds[e.Seat.Ref()] -= e.Amount
			}
		case play.Lost:
			dr.stage.Float(dr.names[e.Seat]+" is out", dr.seats[e.Seat].Center(), ui.Gold)
		default:
			dr.announce(e)
		}
	}
	if dr.status.Wait == session.Curtain {
		dr.stage.Cut()
		return
	}
	for _, ref := range slices.Sorted(maps.Keys(wounds)) {
		if at := dr.placeOf(ref); at != dr.board.Center() {
			dr.stage.Float(fmt.Sprintf("−%d", wounds[ref]), at, ui.Danger)
		}
	}
	for _, c := range cues {
		dr.env.Play(c)
	}
}

// announce floats a word over a change that moves no card and no die.
func (dr *drama) announce(e play.Event) {
	loyalty := e.Word == play.Word(card.LoyaltyCounter.String())
	switch {
	case e.Kind == play.CountersAdded && loyalty:
		dr.stage.Float(fmt.Sprintf("+%d", e.Amount), dr.placeOf(e.Object), ui.Good)
	case e.Kind == play.CountersRemoved && loyalty && e.Cause != play.ByDamage:
		dr.stage.Float(fmt.Sprintf("−%d", e.Amount), dr.placeOf(e.Object), ui.Gold)
	case e.Kind == play.Prevented:
		at := dr.placeOf(e.Other)
		dr.stage.Float(
			fmt.Sprintf("%d prevented", e.Amount),
			scene.Point{X: max(at.X, 80), Y: at.Y + 32},
			ui.Cool,
		) // under any damage that got through
	case isPlanarRoll(e):
		at := dr.placeOf(e.Object)
		dr.stage.Lunge(nodeID(e.Object), dr.lane.Center())
		dr.stage.Float(gamelog.Capital(string(e.Word)), scene.Point{X: at.X, Y: at.Y - 40}, ui.Gold)
	case e.Kind == play.BearerChosen:
		dr.stage.Float("Ring-bearer", dr.placeOf(e.Object), ui.Gold)
	case e.Kind == play.Designated:
		dr.stage.Float(e.Card.Name, dr.seats[e.Seat].Center(), ui.Gold)
	case e.Kind == play.Ventured:
		dr.stage.Float(string(e.Word), dr.seats[e.Seat].Center(), ui.Cool)
	}
}

// placeOf is where an object is or has just been, or else the middle of the table.
func (dr *drama) placeOf(ref play.Ref) scene.Point {
	if r, ok := dr.cards.spots[ref]; ok {
		return r.Center()
	}
	if r, ok := dr.stage.Where(nodeID(ref)); ok {
		return r.Center()
	}
	return dr.board.Center()
}

func (dr *drama) showMove(e play.Event) {
	if e.Object == 0 {
		return
	}
	id := nodeID(e.Object)
	if dr.cards.nodes[e.Object] == id {
		dr.stage.Enter(id, dr.placeOfZone(e.Seat, e.From))
	} else if r, ok := dr.cards.spots[e.Object]; ok {
		dr.stage.Leave(id, r.Center())
	} else {
		dr.stage.Leave(id, dr.placeOfZone(e.Seat, e.To))
	}
}

func (dr *drama) placeOfZone(seat play.Seat, zone card.Zone) scene.Point {
	id := pileID(seat, zone)
	if i := slices.IndexFunc(dr.Scene.Nodes, func(n scene.Node) bool { return n.ID == id }); i >= 0 {
		return dr.Scene.Nodes[i].Rect.Center()
	}
	return dr.seats[seat].Center()
}

var cues = map[play.EventKind]sound.Cue{
	play.SpellCast:      sound.Cast,
	play.Activated:      sound.Tap,
	play.Attacked:       sound.Attack,
	play.Damaged:        sound.Hit,
	play.Lost:           sound.Eliminated,
	play.GameEnded:      sound.Victory,
	play.Rolled:         sound.Roll,
	play.DieRolled:      sound.Roll,
	play.Shielded:       sound.Heal,
	play.ControlChanged: sound.Draw,
	play.Tempted:        sound.Cast,
	play.Designated:     sound.YourTurn,
	play.Ventured:       sound.Land,
}

func (dr *drama) cueFor(e play.Event) (sound.Cue, bool) {
	person := dr.game.People().Has(e.Seat)
	switch {
	case e.Kind == play.TurnBegan:
		return sound.YourTurn, dr.game.People()&dr.sideOf(e.Seat) != 0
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
