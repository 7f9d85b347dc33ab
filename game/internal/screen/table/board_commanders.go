package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	commanderAspect = 1.2
	widestCommander = 96
)

func (sn *snapshot) commandersOf(seat play.Seat) []play.CommanderRecord {
	others := func(c play.CommanderRecord) bool { return c.Owner != seat }
	return slices.DeleteFunc(slices.Clone(sn.view.Commanders), others)
}

// hasCommanderAtHome reports whether any of a seat's commanders is in the command zone.
func (sn *snapshot) hasCommanderAtHome(seat play.Seat) bool {
	return slices.ContainsFunc(sn.view.Commanders, func(c play.CommanderRecord) bool {
		return c.Owner == seat && sn.objects[c.Ref].Zone == card.Command
	})
}

// asCommander is the record of an object that is somebody's commander.
func (sn *snapshot) asCommander(ref play.Ref) (play.CommanderRecord, bool) {
	for _, c := range sn.view.Commanders {
		if c.Ref == ref && ref != 0 {
			return c, true
		}
	}
	return play.CommanderRecord{}, false
}

// takeCommanders cuts the places of n commanders off the left of a seat's cards: one over the other, in the middle.
func takeCommanders(cards *scene.Rect, n int) (places []scene.Rect) {
	const least, share = 62, 5 // a wide seat can spare more
	if n == 0 {
		return nil
	}
	widest := min(max(cards.W/share, least), widestCommander)
	height := float32(int(min((cards.H-float32(n)*2*gap)/float32(n), widest*commanderAspect)))
	width := float32(int(height / commanderAspect))
	for i := range n {
		y := cards.Center().Y + (float32(i)-float32(n-1)/2)*(height+2*gap)
		places = append(places, ui.Around(scene.Point{X: cards.X + width/2, Y: y}, width, height))
	}
	cards.X, cards.W = cards.X+width+2*gap, cards.W-width-2*gap
	return places
}

// takeCommandersFromFoot cuts them off the right of a narrow seat's foot, side by side. Tall ones have a card's shape,
// and may rise above the foot. Others are as wide, and so have room for the same name.
func takeCommandersFromFoot(foot *scene.Rect, n int, tall bool) (places []scene.Rect) {
	const kept, narrowest, apart = 190, 28, 3 // kept for the die and the piles
	if n == 0 {
		return nil
	}
	width := float32(int(min(max((foot.W-kept)/float32(n)-apart, narrowest), widestCommander)))
	height := float32(int(width * commanderAspect))
	if !tall {
		height = min(height, foot.H+gap)
	}
	top := min(foot.Center().Y-height/2, foot.Bottom()-height) - 2
	for range n {
		foot.W -= width + apart
		places = slices.Insert(places, 0, scene.Rect{X: foot.Right() + apart, Y: top, W: width, H: height})
	}
	return places
}

// paintCommanders lays a seat's commanders in their places with their tax. One that is away leaves its shadow.
func (st *seating) paintCommanders(seat play.Seat, places []scene.Rect) {
	for i, c := range st.commandersOf(seat) {
		r, form := places[i], scene.Tile
		if r.W < 56 {
			form = scene.Chip
		}
		if o, known := st.objects[c.Ref]; known && o.Zone == card.Command {
			n := st.cards.cardNode(alone(o), r, form)
			n.Card.Stats = "" // its tax lies there
			st.cards.putObjects(n, []play.Ref{o.Ref})
		} else {
			n := scene.Node{ID: scene.ID(fmt.Sprint(nodeID(seat.Ref()), "/commander/", i)), Kind: scene.KindCard, Rect: r}
			n.Card, n.Fade = scene.Card{Face: cardface.Of(c.Card), Form: form, Dim: true}, 0.62
			st.things[n.ID] = thing{card: c.Card, note: strings.Join(st.commanderNotes(c), " ")}
			st.Put(n, ui.Control{})
		}
		if c.Tax() > 0 {
			tax := tag{label: fmt.Sprintf("tax {%d}", c.Tax()), tint: darkTint}
			if st.tagWidth(tax.label) > r.W+4 {
				tax.label = fmt.Sprintf("+%d", c.Tax())
			}
			st.paintTag(tax, scene.Point{X: r.Center().X, Y: r.Bottom() - 3}, tagHeight)
		}
	}
}

// commanderNotes say whose commander a card is, where, what it would cost and what it has dealt.
func (sn *snapshot) commanderNotes(c play.CommanderRecord) []string {
	where := "out of sight"
	if o, known := sn.objects[c.Ref]; known {
		where = whereabouts[o.Zone]
	} else if _, stacked := sn.item(c.Ref); stacked {
		where = whereabouts[card.Stack]
	}
	notes := []string{fmt.Sprintf("%s's commander, %s.", sn.names[c.Owner], where)}
	if c.Casts > 0 {
		const tax = "Cast from the command zone %s, so from there it now costs {%d} more."
		notes = append(notes, fmt.Sprintf(tax, gamelog.Times(c.Casts), c.Tax()))
	}
	var dealt []string
	for seat, name := range sn.names {
		if c.Dealt[seat] > 0 {
			dealt = append(dealt, fmt.Sprintf("%d to %s", c.Dealt[seat], name))
		}
	}
	if dealt != nil {
		notes = append(notes, "Commander damage: "+gamelog.List(dealt)+".")
	}
	return notes
}

var whereabouts = map[card.Zone]string{
	card.Command: "in the command zone", card.Battlefield: "on the battlefield", card.Stack: "on the stack",
	card.Graveyard: "in the graveyard", card.Exiled: "in exile", card.Hand: "in their hand",
	card.Library: "in the library",
}

// castableCommander is one that the person with priority could cast from the command zone now, or nil.
func (as *asking) castableCommander() *card.Card {
	for _, c := range as.commandersOf(as.draft.Seat) {
		if as.objects[c.Ref].Zone == card.Command && as.isPlayable(c.Ref) {
			return c.Card
		}
	}
	return nil
}
