package mana_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// price is the mana that a payment draws from each tier, dearest first.
type price [mana.OneShot + 1]int

func pays(pool mana.Pool, cost mana.Cost) bool {
	for colors := range cost.Hybrid.All {
		return slices.ContainsFunc(halves(cost, colors), func(plainer mana.Cost) bool { return pays(pool, plainer) })
	}
	for color, n := range cost.Pips {
		if pool[color] < int32(n) {
			return false
		}
	}
	return pool.Total() >= cost.Value()
}

// halves are the two costs that one of a cost's hybrid symbols allows.
func halves(cost mana.Cost, colors mana.Colors) (both []mana.Cost) {
	cost.Hybrid[slices.IndexFunc(cost.Hybrid[:], func(n uint8) bool { return n > 0 })]--
	for color := range colors.All {
		half := cost
		half.Pips[color]++
		both = append(both, half)
	}
	if len(both) == 1 {
		both = append(both, cost.Plus(mana.Cost{Generic: 2}))
	}
	return both
}

// cheapest tries every colour of every source, and leaving it alone.
func cheapest(cost mana.Cost, pool mana.Pool, sources []mana.Source) (best price, possible bool) {
	if len(sources) == 0 {
		return price{}, pays(pool, cost)
	}
	source := sources[0]
	best, possible = cheapest(cost, pool, sources[1:])
	for color := range source.Makes.All {
		more := pool
		more[color] += int32(source.Amount)
		p, ok := cheapest(cost, more, sources[1:])
		if p[mana.OneShot-source.Tier] += source.Amount; ok && (!possible || slices.Compare(p[:], best[:]) < 0) {
			best, possible = p, true
		}
	}
	return best, possible
}

var (
	anyColor  = rapid.SampledFrom([]mana.Color{mana.White, mana.Red, mana.Green, mana.Colorless})
	anySource = rapid.Custom(func(t *rapid.T) mana.Source {
		source := mana.Source{
			Makes: anyColor.Draw(t, "color").Set(), Amount: rapid.SampledFrom([]int{1, 1, 1, 2, 3}).Draw(t, "amount"),
			Tier: mana.Tier(rapid.IntRange(0, int(mana.OneShot)).Draw(t, "tier")), Worth: rapid.IntRange(0, 2).Draw(t, "worth"),
		}
		if source.Amount == 1 && rapid.Bool().Draw(t, "has a choice") {
			source.Makes = mana.Colors(rapid.IntRange(1, int(mana.AnyColor)).Draw(t, "choices"))
		}
		return source
	})
)

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	var solver mana.Solver
	rapid.Check(t, func(t *rapid.T) {
		sources := rapid.SliceOfN(anySource, 3, 7).Draw(t, "sources")
		var pool mana.Pool
		for _, color := range rapid.SliceOfN(anyColor, 0, 2).Draw(t, "pool") {
			pool[color]++
		}
		for range 10 {
			cost := mana.Cost{Generic: rapid.IntRange(0, 5).Draw(t, "generic")}
			for _, color := range rapid.SliceOfN(anyColor, 0, 4).Draw(t, "pips") {
				cost.Pips[color]++
			}
			for _, symbol := range rapid.SliceOfN(rapid.SampledFrom([]string{"{R/G}", "{R/W}", "{G/W}"}), 0, 2).Draw(t, "hybrid symbols") {
				hybrid, _ := mana.Parse(symbol)
				cost = cost.Plus(hybrid)
			}
			solvesAtTheLeastPrice(t, &solver, cost, pool, sources)
		}
	})
}

func solvesAtTheLeastPrice(t *rapid.T, solver *mana.Solver, cost mana.Cost, pool mana.Pool, sources []mana.Source) {
	want, possible := cheapest(cost, pool, sources)
	supply := mana.SupplyOf(pool)
	for _, source := range sources {
		supply.Add(source.Makes, source.Amount)
	}
	uses, solved := solver.Solve(cost, pool, sources)
	if solved != possible || supply.Covers(cost) != possible {
		t.Fatalf("%v: solved is %v and covered is %v, but possible is %v", cost, solved, supply.Covers(cost), possible)
	}
	var got price
	for i, use := range uses {
		source := sources[use.Source]
		if !source.Makes.Has(use.Color) || i > 0 && uses[i-1].Source >= use.Source {
			t.Fatalf("%v misuses source %d", uses, use.Source)
		}
		pool[use.Color] += int32(source.Amount)
		got[mana.OneShot-source.Tier] += source.Amount
	}
	if possible && (!pays(pool, cost) || got != want) {
		t.Fatalf("%v: %v makes %v at price %v, and the best is %v", cost, uses, pool, got, want)
	}
}

func TestTheSolverSparesTheSourceOfMostWorth(t *testing.T) {
	elf := func(worth int) mana.Source {
		return mana.Source{Makes: mana.Green.Set(), Amount: 1, Tier: mana.Creature, Worth: worth}
	}
	uses, _ := new(mana.Solver).Solve(cost(t, "{G}"), mana.Pool{}, []mana.Source{elf(5), elf(1), elf(3)})
	equal(t, slices.Equal(uses, []mana.Use{{Source: 1, Color: mana.Green}}), true)
}

func TestASymbolThatTakesAColourOrTwoManaTakesAsLittleAsItCan(t *testing.T) {
	lands := func(letters string) (sources []mana.Source) {
		for letter := range strings.SplitSeq(letters, "") {
			color, _ := mana.ParseColor(letter)
			sources = append(sources, mana.Source{Makes: color.Set(), Amount: 1})
		}
		return sources
	}
	for letters, want := range map[string]int{"RRRRRRBBB": 3, "BBBRRRRRR": 3, "RBRBRR": 4, "RRBRRR": 5, "RRRRRR": 6, "RRRRR": 0, "BRRR": 0} {
		uses, _ := new(mana.Solver).Solve(cost(t, "{2/B}{2/B}{2/B}"), mana.Pool{}, lands(letters))
		equal(t, len(uses), want)
	}
}
