package parse

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// dropMisread makes a gap of each ability whose form shows that its words were misunderstood.
func (f *face) dropMisread() {
	for i := range f.card.Abilities {
		a := &f.card.Abilities[i]
		if why := f.whyMisread(a); why != "" {
			f.gap(a.Text, why)
			a.Is = nil
		}
	}
	f.card.Abilities = slices.DeleteFunc(f.card.Abilities, func(a ir.Ability) bool { return a.Is == nil })
}

func (f *face) whyMisread(a *ir.Ability) string {
	for line := range strings.Lines(a.Text) {
		if why := withheld()[restatementKey{f.card.Name, LineHash(strings.TrimSpace(line))}]; why != "" {
			return why
		}
	}
	switch {
	case hasStrayVariable(*a):
		return "a choice that nothing uses, or a name for nothing"
	case !follow(a):
		return "a name for what has yet to happen, or did not"
	default:
		return whyAbsurd(a)
	}
}

// withheldFile lists, as restatementFile does, lines that the grammar reads but that are known to play wrongly in
// some corner. The third field says how.
//
//go:embed withheld.txt
var withheldFile string

var withheld = sync.OnceValue(func() map[restatementKey]string { return linesIn(withheldFile) })

// whyAbsurd finds what no card would say, and the few things that the engine would only nearly do.
func whyAbsurd(a *ir.Ability) (why string) {
	ir.Walk(a, func(spec ir.TargetSpec) {
		if spec.Zone == card.Graveyard && countsItsCounters(spec.Objects) {
			why = "counters on a card in a graveyard"
		}
	})
	ir.Walk(a, func(rule ir.Impose) {
		if rule.Rule == ir.SpellsCost && asksManaValue(rule.Where) {
			why = "a cost that would depend on X"
		}
		ir.Walk(rule.Where, func(r ir.Related) {
			if rule.Rule == ir.SpellsCost && r.How == ir.Targeting {
				why = "a cost that would depend on a spell's targets"
			}
		})
	})
	ir.Walk(a, func(cost ir.Cost) {
		ir.Walk(cost.Acts, func(chosen ir.Chosen) {
			if _, activated := a.Is.(ir.Activated); ir.Includes(chosen.From, ir.X) && (!activated || aimsByX(a)) {
				why = "an X that must suit both a cost and a target"
			}
		})
	})
	ir.Walk(a, func(e ir.Effect) {
		switch e := e.(type) { //nolint:gochecksumtype // only these have shown such signs
		case ir.Change:
			if all, is := e.What.(ir.All); is && all.Zones.Has(card.Hand) && ir.Contains[ir.Impose](e.Changes) {
				why = "a rule for cards in a hand"
			}
			ir.Walk(e.Changes, func(rule ir.Impose) {
				if namesEvent(rule.Where) {
					why = "a lasting rule that would forget the event"
				}
			})
		case ir.If:
			if test, is := e.Holds.(ir.Matches); is && comparesWithItself(test) {
				why = "a comparison with itself"
			}
		case ir.Bind:
			if digsForSeveral(e) && timesNamed(a, e.As) == 2 {
				why = "which of the revealed cards"
			}
		}
	})
	return why
}

func asksManaValue[T any](node T) (asks bool) {
	ir.Walk(node, func(total ir.Total) { asks = asks || total.Stat == ir.ManaValue })
	return asks
}

func aimsByX(a *ir.Ability) (aims bool) {
	ir.Walk(a, func(spec ir.TargetSpec) { aims = aims || ir.Includes(spec, ir.X) })
	return aims
}

func countsItsCounters(test ir.Predicate) (counts bool) {
	ir.Walk(test, func(c ir.Counters) { counts = counts || c.On == ir.Selector(ir.Candidate) })
	return counts
}

func comparesWithItself(test ir.Matches) (does bool) {
	ir.Walk(test.Is, func(c ir.Compare) {
		a, _ := c.A.(ir.Total)
		b, _ := c.B.(ir.Total)
		does = does || a.Stat == b.Stat && a.Of == ir.Selector(ir.Candidate) && same(b.Of, test.Subject)
	})
	return does
}

func digsForSeveral(bind ir.Bind) bool {
	reveal, _ := bind.Do.(ir.Reveal)
	top, _ := reveal.What.(ir.Top)
	return top.Until != nil && !isExactly(top.N, 1)
}

func timesNamed(a *ir.Ability, v ir.Var) (n int) {
	ir.Walk(a, func(other ir.Var) {
		if other == v {
			n++
		}
	})
	return n
}
