package table

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/motion"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// animator moves and sounds what has just happened.
type animator struct {
	*painter
	*snapshot
	cards *cardPainter

	stage motion.Stage
}

// animate shows and sounds what has just happened. The new layout has been
// painted, and the stage still has the old one.
func (an *animator) animate(events []play.Event) {
	var cues []sound.Cue
	wounds := map[play.Ref]int{}
	for _, e := range events {
		if c, audible := an.cueFor(e); audible && !slices.Contains(cues, c) {
			cues = append(cues, c)
		}
		switch e.Kind { //nolint:exhaustive // the rest are only announced
		case play.Moved:
			an.showMove(e)
			if isTurnedUp(e) {
				an.spotlight(e)
			}
		case play.Triggered, play.Activated:
			an.stage.Enter(nodeID(e.Other), an.placeOf(e.Object))
		case play.Damaged:
			wounds[e.Other] += e.Amount
			if an.view.Turn.Step.IsCombat() {
				an.stage.Lunge(nodeID(e.Object), an.placeOf(e.Other))
			}
		case play.LifeChanged:
			if e.Amount > 0 {
				an.stage.Float(fmt.Sprintf("+%d", e.Amount), an.placeOf(e.Seat.Ref()), ui.Good)
			} else if e.Cause != play.ByDamage {
				wounds[e.Seat.Ref()] -= e.Amount
			}
		case play.Lost:
			an.stage.Float(an.names[e.Seat]+" is out", an.Seats[e.Seat].Center(), ui.Gold)
		default:
			an.announce(e)
		}
	}
	if an.status.Wait == session.Curtain {
		an.stage.Cut()
		return
	}
	for _, ref := range slices.Sorted(maps.Keys(wounds)) {
		if at := an.placeOf(ref); at != an.Board.Center() {
			an.stage.Float(fmt.Sprintf("−%d", wounds[ref]), at, ui.Danger)
		}
	}
	for _, c := range cues {
		an.env.Play(c)
	}
}

// announce floats a word over a change that moves no card and no die.
func (an *animator) announce(e play.Event) {
	loyalty := e.Word == play.Word(card.LoyaltyCounter.String())
	switch {
	case e.Kind == play.CountersAdded && loyalty:
		an.stage.Float(fmt.Sprintf("+%d", e.Amount), an.placeOf(e.Object), ui.Good)
	case e.Kind == play.CountersRemoved && loyalty && e.Cause != play.ByDamage:
		an.stage.Float(fmt.Sprintf("−%d", e.Amount), an.placeOf(e.Object), ui.Gold)
	case e.Kind == play.Prevented:
		at := an.placeOf(e.Other)
		under := scene.Point{X: max(at.X, 80), Y: at.Y + 32} // any damage that got through
		an.stage.Float(fmt.Sprintf("%d prevented", e.Amount), under, ui.Cool)
	case isPlanarRoll(e):
		at := an.placeOf(e.Object)
		an.stage.Lunge(nodeID(e.Object), an.Lane.Center())
		an.stage.Float(gamelog.Capital(string(e.Word)), scene.Point{X: at.X, Y: at.Y - 40}, ui.Gold)
	case e.Kind == play.BearerChosen:
		an.stage.Float("Ring-bearer", an.placeOf(e.Object), ui.Gold)
	case e.Kind == play.Designated:
		an.stage.Float(e.Card.Name, an.Seats[e.Seat].Center(), ui.Gold)
	case e.Kind == play.Ventured:
		an.stage.Float(string(e.Word), an.Seats[e.Seat].Center(), ui.Cool)
	}
}

// placeOf is where an object is or has just been, or else the middle of the table.
func (an *animator) placeOf(ref play.Ref) scene.Point {
	if r, ok := an.cards.spots[ref]; ok {
		return r.Center()
	}
	if r, ok := an.stage.Where(nodeID(ref)); ok {
		return r.Center()
	}
	return an.Board.Center()
}

func (an *animator) showMove(e play.Event) {
	if e.Object == 0 {
		return
	}
	id := nodeID(e.Object)
	if an.cards.nodes[e.Object] == id {
		an.stage.Enter(id, an.placeOfZone(e.Seat, e.From))
	} else if r, ok := an.cards.spots[e.Object]; ok {
		an.stage.Leave(id, r.Center())
	} else {
		an.stage.Leave(id, an.placeOfZone(e.Seat, e.To))
	}
}

func (an *animator) placeOfZone(seat play.Seat, zone card.Zone) scene.Point {
	if pile := an.nodeWith(pileID(seat, zone)); pile != nil {
		return pile.Rect.Center()
	}
	return an.Seats[seat].Center()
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

func (an *animator) cueFor(e play.Event) (sound.Cue, bool) {
	person := an.game.People().Has(e.Seat)
	switch {
	case e.Kind == play.TurnBegan:
		return sound.YourTurn, an.game.People()&an.sideOf(e.Seat) != 0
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

// spotlight shows a plane or a scheme large for a moment as it is turned up, since it was in nobody's sight before.
func (an *animator) spotlight(e play.Event) {
	const short, long = 300, 420
	r := ui.Around(an.Lane.Center(), short, long)
	if e.Card.Is(planar) {
		r = ui.Around(an.Lane.Center(), long*1.25, short*1.25)
	}
	r.Y = an.Board.Center().Y - r.H/2
	large := scene.Node{Kind: scene.KindCard, Rect: r, Card: scene.Card{Face: cardface.Of(e.Card)}}
	an.stage.Spotlight(large, an.placeOf(e.Object))
}

func isTurnedUp(e play.Event) bool {
	return e.Kind == play.Moved && e.To == card.Command && (e.Cause == play.ByPlaneswalking || e.Cause == play.ByScheming)
}
