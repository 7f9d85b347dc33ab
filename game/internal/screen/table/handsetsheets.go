package table

import (
	"errors"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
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
		if action := row.way.Action; only && action != play.Activate && action != play.UseByHand && !hs.ask.isSurprising(row.way) {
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
	c, form := hs.cardOf(p), hs.ask.draft.Preview(p)
	cost := price(form)
	if form.HasX && c.Cost.X > 0 {
		cost = "{X}" + cost
	}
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
		if places := d.Form.Slots[1].Options; own && is(o, card.Creatures) && o.Zone == card.Battlefield && len(places) > 0 {
			err = hs.game.Referee().CheckPair(ref, places[0])
		}
	case d.Question == play.Priority && !d.Playing():
		if own && (o.Zone != card.Battlefield || o.Card.Nth(card.ActivatedAbility, 0) != nil) {
			err = hs.game.Referee().WhyNot(ref)
		}
	case ref != hs.subject():
		err = d.WhyNotPick(ref)
	}
	if refusal, ok := errors.AsType[*play.Refusal](err); ok {
		return refusal.Message
	}
	return ""
}

// toolRows are the phone's share of the laptop's toolbar and menu.
func (hs *handset) toolRows() []phone.Row {
	if hs.status.Wait == session.Over {
		return nil
	}
	var tools []button
	for _, b := range hs.undoer.undoButtons() {
		b.note = strings.Replace(b.note, "the last decision.", "your last decision.", 1)
		tools = append(tools, b)
	}
	rows := []phone.Row{{Title: "Tools", Buttons: hs.notedButtons(append(tools, hs.ask.hintButton())...)}}
	if hs.view.Players[hs.seat].Lost {
		return rows
	}
	leave := hs.notedButtons(button{label: "Play on the laptop instead", note: "Or if this is not your seat.", do: hs.leave})
	concede := phone.Button{Label: "Concede", Control: hs.openSheet("concede", hs.concedeSheet)}
	return append(rows,
		phone.Row{Title: "When you are asked", Buttons: hs.notedButtons(hs.switches()...)},
		phone.Row{Title: "Leave", Buttons: append(leave, concede)},
	)
}

func (hs *handset) switches() []button {
	modes, help := hs.game.Modes(), hs.game.Help(hs.seat)
	toggle := func(label, note string, mode *bool) button {
		return button{label: label, note: note, on: *mode, do: func() {
			*mode = !*mode
			hs.game.SetModes(modes)
		}}
	}
	switches := []button{
		toggle("Interrupt", "Stop at your very next chance to act.", &modes.Interrupt),
		toggle("Hold", "Keep priority after your next play, to respond to it yourself.", &modes.Hold),
		toggle("Full control", "Stop at every chance to act.", &modes.FullControl),
	}
	if hs.game.People().Len() > 1 {
		switches = append(switches, button{
			label: "Don't ask me to respond", note: "Interrupt still works.", on: help.NoResponses,
			do: func() {
				help.NoResponses = !help.NoResponses
				hs.game.SetHelp(hs.seat, help)
			},
		})
	}
	if hs.game.HasHabits() {
		switches = append(switches, button{label: "Ask about every trigger again", do: hs.game.ForgetHabits})
	}
	return switches
}

func (hs *handset) concedeSheet() *phone.Sheet {
	concede := button{label: "Yes, concede", do: func() { hs.ask.answered(hs.game.Concede(hs.seat)) }}
	return &phone.Sheet{
		Title: "Concede?", Warning: "You will lose this game.", Buttons: hs.notedButtons(concede), Close: hs.closeSheet(),
	}
}
