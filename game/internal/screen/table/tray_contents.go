package table

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// trayContents is what belongs in the tray now. With nothing, there is no tray.
func (tp *trayPanel) trayContents() (title string, items []trayItem) {
	switch {
	case tp.tray.browsing:
		return tp.browsed()
	case tp.tray.hidden:
		return "", nil
	case tp.ask.draft != nil:
		return tp.asked()
	}
	for seat, player := range tp.view.Players {
		if len(player.Shown) > 0 && tp.isLookingThrough() {
			return "From the top of " + tp.names[seat] + "'s library", itemsOf(singly(player.Shown))
		}
	}
	return "", nil
}

// isLookingThrough reports whether cards that a library shows are a question's, and not just its top card face up.
func (tp *trayPanel) isLookingThrough() bool {
	d := tp.view.Decision
	return d.Effect != nil && d.Question != play.Search
}

func itemsOf(groups []group) []trayItem {
	items := make([]trayItem, len(groups))
	for i, g := range groups {
		items[i].group = g
	}
	return items
}

func (tp *trayPanel) itemsFor(refs []play.Ref) []trayItem {
	items := make([]trayItem, len(refs))
	for i, ref := range refs {
		if o, ok := tp.objects[ref]; ok {
			items[i].objects = []play.Object{o}
		} else {
			items[i].ref = ref
		}
	}
	return items
}

func (tp *trayPanel) browsed() (string, []trayItem) {
	seat, zone := tp.tray.seat, tp.tray.zone
	player, title := tp.view.Players[seat], fmt.Sprintf("%s's %s", tp.names[seat], zone)
	switch zone { //nolint:exhaustive // no other zone can be browsed
	case card.Stack:
		var items []trayItem
		for _, item := range slices.Backward(tp.view.Stack) {
			items = append(items, trayItem{ref: item.Ref, badge: strconv.Itoa(len(items) + 1)})
		}
		return "The stack, in the order in which it resolves", items
	case card.Battlefield:
		groups := tp.cards.stack(tp.permanentsOf(seat, func(play.Object) bool { return true }))
		for _, o := range tp.view.Battlefield { // other people's, which tuck under these
			if host, onTable := tp.objects[o.AttachedTo]; onTable && seatOf(host) == seat && seatOf(o) != seat {
				groups = append(groups, alone(o))
			}
		}
		slices.SortStableFunc(groups, func(a, b group) int { return rowOf(a.first()) - rowOf(b.first()) })
		return tp.names[seat] + "'s permanents", itemsOf(groups)
	case card.Library:
		return "The top of " + title, itemsOf(singly(player.Shown))
	case card.Hand:
		return title, itemsOf(singly(player.Hand))
	case card.Exiled:
		items := itemsOf(singly(player.Exile))
		for i, o := range player.Exile {
			items[i].badge = permits[o.Permit].badge
		}
		return title, items
	default:
		items := itemsOf(singly(player.Graveyard))
		slices.Reverse(items)
		return title, items
	}
}

// asked is the cards that the open question is about, if they are not on the table.
func (tp *trayPanel) asked() (string, []trayItem) {
	d := tp.ask.draft
	switch {
	case d.Question == play.AssignDamage:
		return d.Card.Name + "'s combat damage", tp.itemsFor(d.Form.Slots[0].Options)
	case d.Question.Shape() == play.Ordering:
		return orderings[d.Question].title, tp.ordered()
	case d.Question == play.Search:
		return tp.libraryTitle(), tp.withOffTable(tp.library())
	case d.Question == play.TakePile:
		return tp.ask.sourceTitle(), tp.sorted()
	case len(d.Form.Shown) > 0 && !d.Playing():
		return tp.ask.sourceTitle(), tp.withOffTable(tp.sorted())
	case d.Question == play.Priority && !d.Playing(), d.Question.Shape() == play.Pairing:
		return "", nil
	}
	items := tp.withOffTable(nil)
	return tp.offTableTitle(items), items
}

func (tp *trayPanel) libraryTitle() string {
	d := tp.ask.draft
	if len(d.Form.Shown) > 0 && tp.objects[d.Form.Shown[0]].Owner != d.Seat {
		return tp.names[tp.objects[d.Form.Shown[0]].Owner] + "'s library"
	}
	return "Your library"
}

// ordered lists what is being ordered, as it would be if the answer were given now.
func (tp *trayPanel) ordered() []trayItem {
	var refs []play.Ref
	for _, pick := range tp.ask.draft.Completed().Picks {
		refs = append(refs, pick.Ref)
	}
	items := tp.itemsFor(refs)
	for i := range items {
		items[i].badge = strconv.Itoa(i + 1)
	}
	return items
}

// library lists one of each card, those that can be taken first.
func (tp *trayPanel) library() []trayItem {
	var groups []group
	for _, ref := range tp.ask.draft.Form.Shown {
		o := tp.objects[ref]
		if last := len(groups) - 1; last >= 0 && tp.sharesStack(groups[last].first(), o) {
			groups[last].objects = append(groups[last].objects, o)
		} else {
			groups = append(groups, alone(o))
		}
	}
	var fitting, rest []trayItem
	for _, g := range groups {
		// A click is on a stack's last card, so the one that is picked goes there.
		place := tp.ask.draft.Place
		slices.SortStableFunc(g.objects, func(a, b play.Object) int { return place(a.Ref) - place(b.Ref) })
		if tp.ask.draft.Fits(g.first().Ref) {
			fitting = append(fitting, trayItem{group: g})
		} else {
			rest = append(rest, trayItem{group: g, unfit: true})
		}
	}
	return append(fitting, rest...)
}

// sharesStack reports whether two cards of a library are shown as one. Of several picks, each stands alone.
func (tp *trayPanel) sharesStack(a, b play.Object) bool {
	d := tp.ask.draft
	return a.Card == b.Card && (d.Form.Slots[0].Max <= 1 || d.Place(a.Ref)+d.Place(b.Ref) == 0)
}

// sortings name the two sets of a question that parts cards.
var sortings = map[play.Question]struct{ left, picked string }{
	play.Scry: {"Top", "Bottom"}, play.Surveil: {"Top", "Graveyard"},
	play.SplitPiles: {"Second pile", "First pile"}, play.TakePile: {"Second pile", "First pile"},
}

// sorted lists the cards being looked at, each marked with where it would go.
func (tp *trayPanel) sorted() []trayItem {
	d := tp.ask.draft
	shown := d.Form.Shown
	if d.Question == play.TakePile {
		shown = slices.Concat(d.Form.Piles[0], d.Form.Piles[1])
	}
	items := tp.itemsFor(shown)
	for i, ref := range shown {
		sets := sortings[d.Question]
		items[i].unfit = (d.Question == play.TakeCards || d.Question == play.ChooseObjects) && !d.Fits(ref)
		items[i].badge = sets.left
		if d.Place(ref) > 0 || slices.Contains(d.Form.Piles[0], ref) {
			items[i].badge, items[i].apart = sets.picked, true
		}
	}
	return items
}

// rowOf orders permanents as they are looked for: those that fight, then the rest, and lands last.
func rowOf(o play.Object) int {
	switch {
	case is(o, frontRow):
		return 0
	case is(o, card.Lands):
		return 2
	default:
		return 1
	}
}
