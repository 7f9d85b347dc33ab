package table

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// hiddenCard stands for one that is to be picked unseen.
var hiddenCard = &card.Card{Name: "Hidden card"}

// indexOffered adds to the objects those that a question offers from outside the view.
func (sn *snapshot) indexOffered() {
	var form play.Form
	referee, question := sn.game.Referee(), sn.view.Decision.Question
	if sn.status.Wait != session.Asking || question == play.Priority || referee.Next(play.Answer{}, &form) != nil {
		return
	}
	refs := slices.Concat(form.Shown, form.Piles[0], form.Piles[1])
	for _, slot := range form.Slots {
		refs = append(refs, slot.Options...)
	}
	for _, p := range referee.Plays(nil) {
		refs = append(refs, p.Object)
	}
	for _, ref := range refs {
		_, known := sn.objects[ref]
		if _, stacked := sn.item(ref); known || stacked || ref.IsPlayer() {
			continue
		}
		if o := sn.game.Object(ref); o.Owner != play.NoSeat {
			o.Card = cmp.Or(o.Card, hiddenCard)
			sn.objects[ref] = o
			sn.order.note(ref)
		}
	}
}

// isOffTable reports whether an object lies neither on the felt nor in the hand that is on show.
func (sn *snapshot) isOffTable(ref play.Ref) bool {
	o, known := sn.objects[ref]
	inHand := o.Zone == card.Hand && o.Owner == sn.view.Viewer
	_, commands := sn.asCommander(ref)
	return known && !inHand && o.Zone != card.Battlefield && (o.Zone != card.Command || !commands)
}

// offTable lists the cards that can be picked, cast or paid with now, but that the table does not lay out.
func (tp *trayPanel) offTable() []play.Ref {
	d := tp.ask.draft
	refs := slices.SortedFunc(maps.Keys(tp.objects), func(a, b play.Ref) int {
		return cmp.Or(cmp.Compare(tp.objects[a].Owner, tp.objects[b].Owner), tp.order.rank[a]-tp.order.rank[b])
	})
	refs = slices.DeleteFunc(refs, func(ref play.Ref) bool { return !tp.isOffTable(ref) })
	open := func(ref play.Ref) bool {
		return d.Offers(ref) || d.Question == play.CastFree && len(d.Ways(ref)) > 0 ||
			d.Slot() == nil && (tp.ask.canHelp(ref) || d.Place(ref) > 0 && !d.Playing())
	}
	if d.Question == play.ChooseReplacement || !slices.ContainsFunc(refs, open) {
		return nil
	}
	revealed := func(ref play.Ref) bool { return tp.objects[ref].Zone == card.Hand }
	fromHand := slices.ContainsFunc(refs, func(ref play.Ref) bool { return open(ref) && revealed(ref) })
	return slices.DeleteFunc(refs, func(ref play.Ref) bool {
		return !open(ref) && d.Place(ref) == 0 && (!fromHand || !revealed(ref))
	})
}

// withOffTable adds to some items the cards of offTable that are not among them, each marked with where it is.
func (tp *trayPanel) withOffTable(items []trayItem) []trayItem {
	d := tp.ask.draft
	refs := slices.DeleteFunc(tp.offTable(), func(ref play.Ref) bool { return slices.Contains(d.Form.Shown, ref) })
	for _, item := range tp.itemsFor(refs) {
		o := item.first()
		switch {
		case o.Owner != d.Seat:
			item.badge = tp.names[o.Owner] + "'s"
		case len(d.Form.Shown) > 0:
			item.badge = o.Zone.String()
		}
		item.unfit = o.Zone == card.Hand && !d.Fits(o.Ref) && !d.Offers(o.Ref) && len(d.Ways(o.Ref)) == 0
		items = append(items, item)
	}
	return items
}

// offTableTitle heads a tray that holds only such cards.
func (tp *trayPanel) offTableTitle(items []trayItem) string {
	if slices.ContainsFunc(items, func(item trayItem) bool { return item.first().Zone != card.Graveyard }) {
		return tp.ask.sourceTitle()
	}
	return "Cards in graveyards"
}
