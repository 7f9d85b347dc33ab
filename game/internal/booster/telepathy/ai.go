package telepathy

import (
	"slices"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
)

// View is all that the AI is told: its own cards, those it has seen, and the pile.
type View struct {
	Player
	Pile []packs.Card
}

// View is what a player goes by.
func (g *Game) View(seat int) View { return View{g.Players[seat], g.Pile} }

// Beats is a length of silence.
type Beats float64

const (
	reaction Beats = 0.6 // to play a card that is surely next
	unsteady Beats = 0.1 // the most by which the AI misjudges each beat
)

// patience is how long a silence the AI lets pass before it plays its next card: a beat for each step up the
// sequence, so that people can learn its pace. It does not play at all while it knows of a card that must come first.
func patience(v View, nerves *packs.Luck) (wait Beats, plays bool) {
	if len(v.Hand) == 0 {
		return 0, false
	}
	top := reach(v.Pile)
	mine, _ := top.Next(top.Sorted(v.Hand)[0])
	elsewhere := without(v.Seen, slices.Concat(v.Pile, v.Hand))
	if slices.ContainsFunc(elsewhere, mine.strands) {
		return 0, false
	}
	if len(v.Pile)+len(v.Hand)+len(elsewhere) == Cards { // nobody holds a card that it does not know
		return reaction, true
	}
	const grain = 1000
	slip := unsteady * Beats(nerves.IntN(2*grain+1)-grain) / grain
	return (reaction + Beats(step(mine)-step(top))) * (1 + slip), true
}

// step counts the places before p that any card of the pool can take.
func step(p Place) int {
	n, _ := slices.BinarySearchFunc(ladder(), p, Place.Compare)
	return n
}

var ladder = sync.OnceValue(func() []Place {
	var places []Place
	for _, c := range pool.Cards() {
		places = append(places, placesOf(packs.Card{Card: c})...)
	}
	slices.SortFunc(places, Place.Compare)
	return slices.Compact(places)
})

// Soonest is which of some AI seats would break the silence first, and when. None may be willing to.
func (g *Game) Soonest(seats []int) (first int, wait Beats, found bool) {
	nerves := g.Luck + packs.Luck(len(g.Pile)) // a copy, so that asking changes nothing
	for _, seat := range seats {
		if own, plays := patience(g.View(seat), &nerves); plays && (!found || own < wait) {
			first, wait, found = seat, own, true
		}
	}
	return first, wait, found
}
