package odds

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Reader turns games into features. It reads every hand, so give it a sample.
type Reader struct {
	board   board.Board
	players []Features
	known   map[*card.Card][]Mark

	// Of the player who is being read.
	marks    []Mark
	playable []*worth.Profile // the spells in hand that next turn's mana could pay for
}

// NewReader returns a reader that prices cards by the tuned weights.
func NewReader() *Reader {
	return &Reader{
		board: board.Board{Appraiser: worth.NewAppraiser(worth.Tuned), Stance: board.Stance{Me: play.NoSeat}},
		known: map[*card.Card][]Mark{},
	}
}

// Read appends the features of each player who is still in the game, in seat order.
func (r *Reader) Read(dst []Features, g *rules.Game) []Features {
	b := &r.board
	b.Read(g)
	for seat := range b.Alive.All {
		dst = append(dst, Features{})
		f := &dst[len(dst)-1]
		r.readPlayer(f, seat)
		r.readDeck(f, g, seat)
		r.readHand(f, g, seat)
		r.readAnswers(f, seat)
		r.readCreatures(f, &b.Sides[seat])
		r.readThreats(f, seat)
		r.readPermanents(f, g, seat)
		r.readPiles(f, g, seat)
		f.Marks, r.marks = slices.Clone(r.marks), r.marks[:0]
		for i := range f.Sums {
			f.Sums[i] = min(f.Sums[i], 4) // a freak board should not swamp the rest
		}
	}
	return dst
}

// turnsBefore counts the turns that others will take before a seat's next.
func (r *Reader) turnsBefore(seat play.Seat) (n int) {
	for at := r.board.Alive.From(r.board.Turn.Active); at != seat; at = r.board.Alive.From(at + 1) {
		n++
	}
	return n
}

func (r *Reader) readPlayer(f *Features, seat play.Seat) {
	const comfortable = 20
	side := &r.board.Sides[seat]
	f.add(life, float64(side.Life), 20)
	f.add(logLife, math.Log1p(float64(max(side.Life, 0))), 2)
	f.add(shortLibrary, float64(max(comfortable-side.Library, 0)), 10)
	f.count(isActive, seat == r.board.Turn.Active, 1, 1)
	f.add(wait, float64(r.turnsBefore(seat)), 4)
	f.add(rivals, float64(r.board.Alive.Len()-2), 2)
	f.add(lands, float64(side.Lands), 6)
	f.add(earlySources, float64(min(side.Sources, 4)), 3)
	f.add(lateSources, float64(min(max(side.Sources-4, 0), 4)), 3)
	f.add(tax, float64(side.Tax), 2)
	f.add(assets, side.Assets, 25)
	f.add(creatureWorth, side.Engines, 20) // the network knows lasting advantage as creatures with abilities
	f.add(engines, side.Engines, 10)
	f.count(openMana, seat != r.board.Turn.Active, side.Open, 8)
	f.add(poisoned, float64(side.Poison), 5)
	f.add(round, float64(r.board.Turn.Number), float64(10*r.board.Alive.Len()))
	f.add(commanderWaits, side.Waiting, 4)
	f.add(gored, float64(side.Gored), 14)
}
