package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// zoomSheet shows a card large, with the ways to play it or else why there are none. It is nil once the card has gone.
func (hs *handset) zoomSheet(refs []play.Ref) *phone.Sheet {
	ref, d := refs[0], hs.ask.draft
	if d != nil {
		ref = refs[max(slices.IndexFunc(refs, func(ref play.Ref) bool { return len(d.Ways(ref)) > 0 }), 0)]
	}
	sheet := &phone.Sheet{Title: hs.nameOf(ref), Close: hs.closeSheet(), Warning: hs.refusalOf(ref)}
	if ref.IsPlayer() {
		sheet.Rows = []phone.Row{{Lines: hs.playerNotes(ref.Seat())}}
		return sheet
	}
	zoom, notes := hs.closeUpOf(ref)
	o, isObject := hs.objects[ref]
	switch {
	case zoom.Face.Name == "":
		hs.sheet = nil
		return nil
	case o.Card == hiddenCard:
		zoom, notes = scene.Card{}, nil
	}
	sheet.Pictures, sheet.Rows = []phone.Address{hs.w.CloseUp(zoom)}, []phone.Row{{Lines: notes}}
	if isObject && hs.otherFace(o) != nil {
		sheet.Pictures = append(sheet.Pictures, hs.w.CloseUp(scene.Card{Face: cardface.Of(hs.otherFace(o))}))
	}
	if d != nil && len(hs.ask.menuOf(ref)) > 0 {
		sheet.Buttons = hs.notedButtons(hs.wayButtons(hs.ask.menuOf(ref))...)
	}
	return sheet
}

// cardSheet shows large a card that is not in the game, with any other face.
func (hs *handset) cardSheet(c *card.Card) *phone.Sheet {
	sheet := &phone.Sheet{Title: c.Name, Close: hs.closeSheet()}
	for _, face := range []*card.Card{c, c.Back, c.Adventure} {
		if face != nil {
			sheet.Pictures = append(sheet.Pictures, hs.w.CloseUp(scene.Card{Face: cardface.Of(face)}))
		}
	}
	return sheet
}

func (hs *handset) wayButtons(ways []play.Play) (buttons []button) {
	only := len(ways) == 1 || len(ways) == 2 && ways[1].Action == play.UseByHand
	for _, row := range hs.ask.wayRows(ways, 0) {
		b := button{label: row.label, note: row.refusal}
		if row.cost != "" {
			b.label = row.cost + ": " + b.label
		}
		playsCard := row.way.Action != play.Activate && row.way.Action != play.UseByHand
		if only && playsCard && !hs.ask.isSurprising(row.way) {
			b.label, b.primary = hs.plainWay(row.way), true
		}
		if row.refusal == "" {
			b.do = func() { hs.ask.begin(row.way, 0) }
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// plainWay words a card's only way, which the laptop never has to.
func (hs *handset) plainWay(p play.Play) string {
	c, cost := hs.cardOf(p), hs.ask.castingPrice(p)
	switch {
	case p.Action == play.PlayLand:
		return "Play " + c.Name
	case cost == "":
		return "Cast " + c.Name
	default:
		return "Cast for " + cost
	}
}

// refusalOf says why a card cannot be played or picked, if the person could have expected that it can.
func (hs *handset) refusalOf(ref play.Ref) string {
	d, o := hs.ask.draft, hs.objects[ref]
	own := o.Card != nil && o.Controller == hs.played()
	var err error
	switch {
	case d == nil && own && hs.awaited():
		return "Your chance comes once those before you have passed."
	case d == nil && own && o.Zone == card.Hand:
		return "You can play a card only when you have priority."
	case d == nil, hs.canPick(ref), len(d.Ways(ref)) > 0:
	case d.Question.Shape() == play.Pairing:
		places := d.Form.Slots[1].Options
		if own && is(o, card.Creatures) && o.Zone == card.Battlefield && len(places) > 0 {
			err = hs.game.Referee().CheckPair(ref, places[0])
		}
	case d.Question == play.Priority && !d.Playing():
		if own && (o.Zone != card.Battlefield || o.Card.Nth(card.ActivatedAbility, 0) != nil) {
			err = hs.game.Referee().WhyNot(ref)
		}
	case ref != hs.subject():
		err = d.WhyNotPick(ref)
	}
	return refusalIn(err)
}

// dialogSheet is a dialog that a gesture has opened, as a sheet of its cards, words and buttons. It paints the dialog
// on a canvas that nobody sees, so whatever dialog the laptop gains works on a phone too.
func (hs *handset) dialogSheet() *phone.Sheet {
	hs.Scene.Size = scene.Point{X: 1280, Y: 720}
	hs.clearFor(layout.Divide(hs.Scene.Size, len(hs.names), hs.seat, layout.Bands{Hand: handHeight}))
	hs.dialog()
	sheet := &phone.Sheet{Title: hs.Scene.Prompt, Close: hs.w.Control("close", hs.closeDialog)}
	words := phone.Row{}
	for _, n := range hs.Scene.Nodes {
		switch {
		case n.Kind == scene.KindCard:
			sheet.Pictures = append(sheet.Pictures, hs.w.CloseUp(n.Card))
		case n.Kind == scene.KindText && n.Label != sheet.Title:
			words.Lines = append(words.Lines, forTouch(n.Label))
		case n.Kind == scene.KindButton && n.Label != "Cancel" && n.Label != "Close":
			b := button{label: n.Label, on: n.On, primary: n.Primary, do: hs.ClickOf(n.ID)}
			sheet.Buttons = append(sheet.Buttons, hs.button(b))
		}
	}
	sheet.Rows = []phone.Row{words}
	return sheet
}
