package table

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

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
