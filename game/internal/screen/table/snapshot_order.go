package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// arrangement is the order in which people like their cards. New ones go last.
type arrangement struct {
	refs []play.Ref
	rank map[play.Ref]int
}

func (a *arrangement) note(ref play.Ref) {
	if a.rank == nil {
		a.rank = map[play.Ref]int{}
	}
	if _, known := a.rank[ref]; !known {
		a.rank[ref], a.refs = len(a.refs), append(a.refs, ref)
	}
}

// move puts cards where another is, pushing it toward where they came from.
func (a *arrangement) move(refs []play.Ref, onto play.Ref) {
	forward := a.rank[refs[0]] < a.rank[onto]
	a.refs = slices.DeleteFunc(a.refs, func(ref play.Ref) bool { return slices.Contains(refs, ref) })
	at := max(slices.Index(a.refs, onto), 0)
	if forward {
		at++
	}
	a.refs = slices.Insert(a.refs, at, refs...)
	for i, ref := range a.refs {
		a.rank[ref] = i
	}
}

func (a *arrangement) compare(x, y play.Object) int { return a.rank[x.Ref] - a.rank[y.Ref] }

func (a *arrangement) sorted(objects []play.Object) []play.Object {
	return slices.SortedFunc(slices.Values(objects), a.compare)
}
