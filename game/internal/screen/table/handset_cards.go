package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// cardsFor has a card for each object, player or item on the stack that is in the phone's view.
func (hs *handset) cardsFor(refs []play.Ref, shape phone.Shape) (cards []phone.Card) {
	for _, ref := range refs {
		if item, stacked := hs.item(ref); stacked {
			cards = append(cards, hs.touchable(hs.w.Card(itemFace(item), shape), ref))
		} else if o, known := hs.objects[ref]; known {
			cards = append(cards, hs.groupCard(alone(o), shape))
		} else if ref.IsPlayer() {
			cards = append(cards, hs.playerCard(ref.Seat()))
		}
	}
	return cards
}

func (hs *handset) groupCards(groups []group, shape phone.Shape) (cards []phone.Card) {
	for _, g := range groups {
		cards = append(cards, hs.groupCard(g, shape))
	}
	return cards
}

func (hs *handset) groupCard(g group, shape phone.Shape) phone.Card {
	o, drawn := g.first(), hs.cards.cardNode(g, scene.Rect{}, scene.Tile).Card
	if drawn.Form == scene.Back {
		drawn.Face = scene.Face{}
	}
	c := hs.touchable(hs.w.Card(drawn.Face, shape), g.refs()...)
	c.Count = len(g.objects)
	c.Dim = drawn.Dim && c.Pick == ""
	c.Tapped = o.Tapped && shape == phone.Tile
	if o.Zone != card.Battlefield {
		return c
	}
	c.Stats = drawn.Stats
	if o.Loyalty > 0 {
		c.Stats = strconv.Itoa(o.Loyalty)
	}
	c.Tags = phoneTags(append(hs.cards.tagsOf(g), hs.markTags(o)...))
	return c
}

// markTags say in words what the laptop shows by arrows and signs.
func (hs *handset) markTags(o play.Object) (tags []tag) {
	add := func(holds bool, label string, tint scene.Color) {
		if holds {
			tags = append(tags, tag{label: label, tint: tint})
		}
	}
	blocked := o.Blocking
	if d := hs.ask.draft; d != nil && d.Question == play.Blockers && d.SentTo(o.Ref) != 0 {
		blocked = d.SentTo(o.Ref)
	}
	pairing := hs.ask.draft != nil && hs.ask.draft.Question.Shape() == play.Pairing
	keywords := hs.detailsOf(o.Ref).Keywords
	add(pairing && blocked == 0 && len(keywords) > 0, strings.Join(keywords, ", "), darkTint)
	add(blocked != 0 && !hs.trayPanel.dividing(), "blocks "+hs.nameOf(blocked), ui.Cool)
	add(hs.ask.doomed(o.Ref), "will die", ui.Gold)
	add(o.Damage > 0, fmt.Sprint(o.Damage, " damage"), ui.Danger)
	add(o.Counters > 0, fmt.Sprintf("+%d/+%[1]d", o.Counters), ui.Good)
	add(o.Sick && o.Controller == hs.view.Turn.Active, "zZ", darkTint)
	_, commands := hs.asCommander(o.Ref)
	add(commands, "commander", ui.Gold)
	add(o.GoadedBy != 0, "goaded", darkTint)
	return tags
}

func phoneTags(tags []tag) (pinned []phone.Tag) {
	for _, each := range tags {
		pinned = append(pinned, phone.Tag{Label: each.label, Color: phone.ColorOf(each.tint)})
	}
	return pinned
}

func (hs *handset) playerCard(seat play.Seat) phone.Card {
	player, tint := hs.view.Players[seat], hs.colors[seat]
	c := hs.touchable(phone.Card{
		Name: hs.names[seat], Shape: phone.Player, Picture: hs.w.Sign(int(seat), tint), Color: phone.ColorOf(tint),
		Stats: strconv.Itoa(player.Life), Dim: player.Lost,
	}, seat.Ref())
	if life := hs.ask.outlook.Life; life != nil && life[seat] != player.Life {
		c.Tags = phoneTags([]tag{{label: fmt.Sprint("life → ", life[seat]), tint: ui.Danger}})
	}
	return c
}

// touchable lets a card be zoomed, and picked if the open question has a use for it. A play begins from the zoom, so
// that reading a card never casts it.
func (hs *handset) touchable(c phone.Card, refs ...play.Ref) phone.Card {
	name := fmt.Sprint(refs[0])
	c.Glow = phone.GlowOf(hs.cards.glowOf(refs))
	c.Zoom = hs.openSheet("zoom/"+name, func() *phone.Sheet { return hs.zoomSheet(refs) })
	if hs.canPick(refs[len(refs)-1]) {
		c.Pick = hs.gesture("pick/"+name, func() { hs.ask.click(refs) })
	}
	return c
}

func (hs *handset) canPick(ref play.Ref) bool {
	d := hs.ask.draft
	switch {
	case d == nil, d.Question.Shape() == play.Division, d.Question.Shape() == play.OnePlay && !d.Playing():
		return false
	case d.Question == play.TakePile:
		return slices.Contains(slices.Concat(d.Form.Piles[0], d.Form.Piles[1]), ref)
	}
	replaces := !d.Playing() && d.Fits(ref)
	return d.Offers(ref) || d.Chosen(ref) || d.Able(ref) || d.SentTo(ref) != 0 || replaces || hs.canPayWith(ref)
}

// canPayWith reports whether touching a card would put it into the payment, or take it out.
func (hs *handset) canPayWith(ref play.Ref) bool {
	d, o := hs.ask.draft, hs.objects[ref]
	if d.Form.Cost.Value() == 0 || o.Card == nil || ref == d.Answer.Play.Object {
		return false
	}
	land := o.Zone == card.Battlefield && o.Controller == d.Seat && is(o, card.Lands) && !o.Tapped
	return land || hs.ask.paying[ref] || hs.ask.canHelp(ref)
}
