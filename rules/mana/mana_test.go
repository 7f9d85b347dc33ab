package mana_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func cost(t *testing.T, symbols string) mana.Cost {
	t.Helper()
	c, err := mana.Parse(symbols)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACostPrintsInTheUsualOrder(t *testing.T) {
	for symbols, want := range map[string]string{"": "{0}", "{R}{X}": "{X}{R}", "{G}{1}{W}{11}{C}": "{12}{W}{G}{C}"} {
		equal(t, cost(t, symbols).String(), want)
	}
}

func TestAMalformedCostIsRefused(t *testing.T) {
	for _, symbols := range []string{"2G", "{2", "{}", "{g}", "{WU}", "{-1}", "{99999}", "{1} {G}"} {
		if c, err := mana.Parse(symbols); err == nil {
			t.Errorf("%q was read as %v", symbols, c)
		}
	}
}

func TestXCountsAsZeroUntilItIsChosen(t *testing.T) {
	c := cost(t, "{X}{X}{1}{U}")
	equal(t, c.Value(), 2)
	equal(t, c.WithX(3).String(), "{7}{U}")
}

func TestADiscountTakesOnlyGenericMana(t *testing.T) {
	equal(t, cost(t, "{1}{R}{R}").Less(2).String(), "{R}{R}")
}

func TestCostsAddUp(t *testing.T) {
	sum := cost(t, "{X}{1}{B}").Plus(cost(t, "{2}{B}{G}"))
	equal(t, sum.String(), "{X}{3}{B}{B}{G}")
	equal(t, sum.Colors(), mana.Black.Set()|mana.Green.Set())
}

func TestColoursComeInWheelOrder(t *testing.T) {
	var names []string
	for color := range (mana.Green.Set() | mana.Blue.Set() | mana.Colorless.Set()).All {
		names = append(names, color.String())
	}
	equal(t, slices.Equal(names, []string{"blue", "green", "colorless"}), true)
}

func TestGenericManaComesFromColourlessAndThenTheMostPlentiful(t *testing.T) {
	pool := mana.Pool{mana.White: 1, mana.Red: 4, mana.Colorless: 1}
	pool.Spend(cost(t, "{3}{R}"))
	equal(t, pool.String(), "WR")
}

func TestHybridSymbolsHaveBothColoursAndTheLargerValue(t *testing.T) {
	for symbols, want := range map[string]struct {
		value, least int
		colors       mana.Colors
	}{
		"{2}{W/U}{W/U}":   {4, 4, mana.White.Set() | mana.Blue.Set()},
		"{2/B}{2/B}{2/B}": {6, 3, mana.Black.Set()},
		"{R}{W}":          {2, 2, mana.Red.Set() | mana.White.Set()},
	} {
		c := cost(t, symbols)
		equal(t, c.String(), symbols)
		equal(t, [2]int{c.Value(), c.Least()}, [2]int{want.value, want.least})
		equal(t, c.Colors(), want.colors)
	}
}

func TestAPoolSpendsHybridSymbolsSoAsToPayTheRest(t *testing.T) {
	pool := mana.Pool{mana.Black: 1, mana.Green: 1, mana.Red: 1}
	pool.Spend(cost(t, "{B/G}{G}"))
	equal(t, pool.String(), "R")
}
