package table

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// permits word how long an exiled card may be played.
var permits = map[play.Permit]struct{ badge, sentence string }{
	play.AfterAdventure:  {"no deadline", "On an adventure: its owner may cast it from exile, but not as the Adventure."},
	play.ThroughNextTurn: {"ends next turn", "Its owner may play it from exile until the end of their next turn."},
	play.ThroughThisTurn: {"ends this turn", "Its owner may play it from exile until this turn ends."},
}

// faceUpTop is the top card of a library, if something lets the viewer see it all the time.
func (sn *snapshot) faceUpTop(seat play.Seat) []play.Object {
	if sn.view.Decision.Effect != nil { // what is shown may be a question's
		return nil
	}
	return sn.view.Players[seat].Shown
}

// withinReach lists the cards that lie beside a seat's hand: those that it may play from exile or from the top of
// a library, and then those that work from its graveyard, if they shrink nothing to a strip.
func (hr *handRow) withinReach(seat play.Seat, hand []group) []group {
	player := hr.view.Players[seat]
	playable := func(o play.Object) bool { return hr.ask.draft != nil && hr.ask.draft.CanPlay(o.Ref) }
	var exiled []group
	for owner, each := range hr.view.Players {
		for _, o := range slices.Concat(each.Exile, hr.faceUpTop(play.Seat(owner))) {
			if o.Owner == seat && o.Permit != play.NoPermit || playable(o) {
				exiled = append(exiled, alone(o))
			}
		}
	}
	var buried []group
	for _, o := range player.Graveyard {
		if i := slices.IndexFunc(buried, func(g group) bool { return g.first().Card == o.Card }); i >= 0 {
			buried[i].objects = append(buried[i].objects, o)
		} else if worksFromGraveyard(o.Card) || playable(o) {
			buried = append(buried, alone(o))
		}
	}
	if layout.Fit(hr.handArea(true), len(hand)+len(exiled)+len(buried), handCells).Form != scene.Full {
		return exiled
	}
	return append(exiled, buried...)
}

func worksFromGraveyard(c *card.Card) bool {
	return slices.ContainsFunc(c.Abilities, func(a card.Ability) bool {
		return a.Kind == card.FlashbackAbility || a.Kind == card.GraveyardCastAbility ||
			a.Kind == card.ActivatedAbility && a.Zone == card.Graveyard
	})
}

// paintWithinReach paints a card beside the hand, marked with where it really is.
func (hr *handRow) paintWithinReach(g group, r scene.Rect, form scene.Form) {
	o, n := g.first(), hr.cards.cardNode(g, r, form)
	where, terms, tint := "Graveyard", "", ui.Cool
	if o.Zone == card.Exiled {
		where, terms = "Exile", permits[o.Permit].badge
	} else if o.Zone == card.Library {
		where = "Library"
	} else if flashback := o.Card.Nth(card.FlashbackAbility, 0); flashback != nil {
		where, terms = "Flashback", flashback.Cost.Mana.String()
		if o.Card.Form != nil {
			where = gamelog.Capital(cmp.Or(flashback.Word, "graveyard"))
		}
	}
	if o.Permit == play.ThroughThisTurn {
		tint = ui.Gold
	}
	if form == scene.Strip {
		n.Card.Note = where + ": " + terms
	}
	for _, ref := range g.refs() {
		delete(hr.cards.spots, ref) // its pile had it
	}
	hr.cards.putObjects(n, g.refs())
	if form != scene.Full {
		return
	}
	at := scene.Point{X: r.Center().X, Y: r.Bottom() - 42} // over its text, and clear of its cost and size
	hr.pinTo(n.ID, func() {
		hr.badge(at, where, tint)
		if terms != "" {
			hr.paintTag(tag{label: terms, tint: darkTint}, scene.Point{X: at.X, Y: at.Y + 19}, tagHeight)
		}
	})
}
