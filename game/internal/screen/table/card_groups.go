package table

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// group is objects that are drawn as one card, with a count if there are several.
type group struct {
	objects []play.Object
	tucked  []play.Object // Auras and Equipment on it
	heap    bool          // its objects are lands of any names
}

func (g group) first() play.Object { return g.objects[0] }

func (g group) refs() []play.Ref {
	refs := make([]play.Ref, len(g.objects))
	for i, o := range g.objects {
		refs[i] = o.Ref
	}
	return refs
}

func alone(o play.Object) group { return group{objects: []play.Object{o}} }

func singly(objects []play.Object) []group {
	groups := make([]group, len(objects))
	for i := range objects {
		groups[i].objects = objects[i : i+1]
	}
	return groups
}

// likeness is all that must be equal for two permanents to share a stack.
type likeness struct {
	object                play.Object // without its Ref
	sentTo                play.Ref
	offered, held, doomed bool
	marks                 string // its counters and notes
}

// stack groups identical tokens and lands, and keeps each kind together.
func (cp *cardPainter) stack(objects []play.Object) []group {
	singled := cp.singledOut()
	places := map[likeness]int{}
	kinds := map[*card.Card]int{}
	groups := make([]group, 0, len(objects))
	for i, o := range objects {
		if !stacks(o.Card) {
			groups = append(groups, group{objects: objects[i : i+1 : i+1]})
			continue
		}
		if _, seen := kinds[o.Card]; !seen {
			kinds[o.Card] = cp.order.rank[o.Ref]
		}
		key := cp.likenessOf(o, singled[o.Ref])
		if place, ok := places[key]; ok {
			groups[place].objects = append(groups[place].objects, o)
		} else {
			places[key], groups = len(groups), append(groups, alone(o))
		}
	}
	rank := func(g group) int {
		if stacks(g.first().Card) {
			if g.first().Tapped && is(g.first(), card.Lands) { // just after the untapped ones
				return 2*kinds[g.first().Card] + 1
			}
			return 2 * kinds[g.first().Card]
		}
		return 2 * cp.order.rank[g.first().Ref]
	}
	slices.SortStableFunc(groups, func(a, b group) int { return rank(a) - rank(b) })
	return groups
}

func stacks(c *card.Card) bool { return c.Token || c.Is(card.Lands) }

func (cp *cardPainter) likenessOf(o play.Object, singled bool) likeness {
	key := likeness{object: o, doomed: cp.ask.doomed(o.Ref)}
	key.marks = strings.Join(cp.recordNotes(o.Ref), " ")
	if d := cp.ask.draft; d != nil {
		key.sentTo, key.offered, key.held = d.SentTo(o.Ref), d.Offers(o.Ref), slices.Contains(d.Held(), o.Ref)
	}
	if !singled {
		key.object.Ref = 0
	}
	return key
}

// singledOut finds the permanents that something else points at, and that must therefore stand alone.
func (cp *cardPainter) singledOut() map[play.Ref]bool {
	singled := map[play.Ref]bool{}
	for i := range cp.view.Battlefield {
		if o := &cp.view.Battlefield[i]; o.AttachedTo != 0 || o.Blocking != 0 {
			singled[o.AttachedTo], singled[o.Blocking] = true, true
		}
	}
	for _, o := range cp.view.Command {
		singled[o.AttachedTo] = true
	}
	for _, item := range cp.view.Stack {
		singled[item.Source] = true
		for _, target := range item.Targets {
			singled[target.Ref] = true
		}
	}
	if cp.ask.draft != nil {
		for _, pick := range cp.ask.draft.Answer.Picks {
			singled[pick.Ref] = true
		}
		for _, pair := range cp.ask.draft.Answer.Pairs {
			singled[pair.To] = true
		}
	}
	return singled
}
