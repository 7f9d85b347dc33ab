package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/rows"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const mostTabs = 3

// frontRow is the permanents that stand toward the middle of the table.
const frontRow = card.Creatures | card.Planeswalkers

// seatOf is where a permanent lies: with the player whom it enchants, or else with its controller.
func seatOf(o play.Object) play.Seat {
	if o.AttachedTo.IsPlayer() {
		return o.AttachedTo.Seat()
	}
	return o.Controller
}

// rowsOf sorts a seat's permanents: creatures and planeswalkers toward the middle of the table, and the rest behind.
func (st *seating) rowsOf(seat play.Seat) (front, back []slot) {
	attached := st.tuckedCards()
	liesApart := func(o play.Object) bool {
		return !slices.ContainsFunc(attached[o.AttachedTo], func(tab play.Object) bool { return tab.Ref == o.Ref })
	}
	var creatures, planeswalkers, lands, others []group
	for _, g := range st.cards.stack(st.permanentsOf(seat, liesApart)) {
		o := g.first()
		g.tucked = attached[o.Ref]
		switch {
		case is(o, card.Creatures):
			creatures = append(creatures, g)
		case is(o, card.Planeswalkers):
			planeswalkers = append(planeswalkers, g)
		case is(o, card.Lands):
			lands = append(lands, g)
		default:
			others = append(others, g)
		}
	}
	return slotsOf(append(creatures, planeswalkers...)), slotsOf(append(lands, others...))
}

// tuckedCards lists, for each permanent, the first few that are attached to it. They lie under it.
func (st *seating) tuckedCards() map[play.Ref][]play.Object {
	attached := map[play.Ref][]play.Object{}
	for _, o := range st.view.Battlefield {
		if o.AttachedTo == 0 {
			continue
		}
		host, onTable := st.objects[o.AttachedTo]
		if onTable && host.Zone == card.Battlefield && host.AttachedTo == 0 && len(attached[host.Ref]) < mostTabs {
			attached[host.Ref] = append(attached[host.Ref], o)
		}
	}
	return attached
}

// slot is groups that lie side by side: one, or the untapped and the tapped of one kind of land.
type slot []group

func slotsOf(groups []group) (slots []slot) {
	for _, g := range groups {
		if last := len(slots) - 1; last >= 0 && len(slots[last]) == 1 && isTappedTwin(slots[last][0], g) {
			slots[last] = append(slots[last], g)
		} else {
			slots = append(slots, slot{g})
		}
	}
	return slots
}

func isTappedTwin(untapped, tapped group) bool {
	a, b := untapped.first(), tapped.first()
	return a.Card == b.Card && is(a, card.Lands) && !a.Tapped && b.Tapped
}

func measured(slots []slot) []rows.Slot {
	sizes := make([]rows.Slot, len(slots))
	piles := make([]rows.Pile, 0, len(slots)+4)
	for i, groups := range slots {
		first := len(piles)
		for _, g := range groups {
			o := g.first()
			pile := rows.Pile{Copies: len(g.objects), Tabs: len(g.tucked), Tapped: o.Tapped, Fanned: is(o, card.Lands)}
			piles = append(piles, pile)
		}
		sizes[i] = piles[first:]
	}
	return sizes
}

// paintPermanents paints a seat's cards. If not all of them fit, those that matter now come first.
func (st *seating) paintPermanents(seat play.Seat) {
	plan := &st.plans[seat]
	front, back, memo := plan.front, plan.back, &plan.plain
	lay := func() rows.Layout {
		return memo.Lay(st.cardArea(seat), measured(front), measured(back), seat == st.anchor)
	}
	laid := lay()
	if laid.Crowded || laid.Nameless && seat != st.anchor && len(back) > mostUnheaped {
		if heaps := heaped(back); heaps != nil {
			back, memo = heaps, &plan.heaped
			laid = lay()
			st.crowded |= seat.Set()
		}
	}
	if len(laid.Front.Slots) < len(front) || len(laid.Back.Slots) < len(back) {
		byUrgency := func(a, b slot) int { return st.urgency(b) - st.urgency(a) }
		slices.SortStableFunc(front, byUrgency)
		slices.SortStableFunc(back, byUrgency)
		laid = lay()
	}
	if laid.Crowded {
		st.crowded |= seat.Set()
	}
	st.paintRow(seat, back, laid.Back)
	st.paintRow(seat, front, laid.Front)
}

func (st *seating) paintRow(seat play.Seat, slots []slot, row rows.Row) {
	for i, places := range row.Slots {
		for j, place := range places {
			if g := slots[i][j]; g.heap {
				st.cards.paintHeap(g, place)
			} else {
				st.cards.paintGroup(g, place)
			}
		}
	}
	if hidden := slots[len(row.Slots):]; len(hidden) > 0 {
		st.cards.paintMore(seat, card.Battlefield, row.More, slices.Concat(hidden...))
	}
}

func (st *seating) urgency(groups slot) int {
	if glow := st.cards.glowOf(groups[0].refs()); glow != scene.NoGlow && glow != scene.GlowPaying {
		return 1
	}
	return 0
}
