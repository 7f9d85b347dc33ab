package table

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file says so when one player controls another. The session has already put the controlled player's hand and
// board in front of whoever plays them.

func (sn *snapshot) isControlled(seat play.Seat) bool { return sn.game.Decider(seat) != seat }

// whoseTurn names the turn, and who controls it if that is another player.
func (sn *snapshot) whoseTurn() string {
	active := sn.view.Turn.Active
	turn := sn.sideName(active) + "'s turn"
	if sn.isControlled(active) {
		return turn + ", played by " + sn.names[sn.game.Decider(active)]
	}
	return turn
}

// controlGauges say who controls a player in this turn, and who will in their next.
func (sn *snapshot) controlGauges(seat play.Seat) (gauges []gauge) {
	add := func(by play.Seat, reading, note string) {
		if by != seat {
			about := thing{note: fmt.Sprintf(note, sn.names[by], sn.names[seat])}
			gauges = append(gauges, gauge{reading: reading, tint: sn.colors[by], alarm: true, about: about})
		}
	}
	add(sn.game.Decider(seat), "controlled", "%s sees %s's cards and makes all their decisions in this turn.")
	add(sn.game.NextDecider(seat), "controlled next", "%s will see %s's cards and make all their decisions in their next turn.")
	return gauges
}

// sayWhoseItIs rewords a question that a person answers for a player whom they control.
func (qs *questions) sayWhoseItIs(p *prompt) {
	seat := qs.ask.draft.Seat
	if !qs.isControlled(seat) {
		return
	}
	name := qs.names[seat]
	if rest, own := strings.CutPrefix(p.title, "Your "); own {
		p.title = name + "'s " + rest
	} else {
		p.title += " (for " + name + ")"
	}
	p.detail = strings.TrimSpace(fmt.Sprintf("You control %s this turn, and play their cards. %s", name, p.detail))
}

// played is the seat whose hand a phone shows: its own, or one that it controls.
func (hs *handset) played() play.Seat {
	if hs.view.Viewer == play.NoSeat {
		return hs.seat
	}
	return hs.view.Viewer
}
