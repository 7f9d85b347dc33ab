package odds

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (r *Reader) readDeck(f *Features, g *rules.Game, seat play.Seat) {
	side := &r.board.Sides[seat]
	f.count(commands, g.Options().Variant == play.Commander, 1, 1)
	if playsTheBox(g, seat) {
		f.Sums[builtIn] = 1
		for color := range side.Colors.All {
			f.count(firstColor+int(color)%5, true, 1, float64(side.Colors.Len()))
		}
	}
}

func (r *Reader) readHand(f *Features, g *rules.Game, seat play.Seat) {
	side, hand := &r.board.Sides[seat], g.Cards(seat, card.Hand)
	spare, colors := 0, side.Colors
	for _, ref := range hand {
		if c := g.Object(ref).Card; c.Is(card.Lands) {
			spare++
			colors |= r.board.Profile(c).Makes()
		}
	}
	f.add(handSize, float64(len(hand)), 5)
	f.add(handLands, float64(min(spare, max(worth.EnoughMana-side.Lands, 0))), 3)
	r.playable = r.playable[:0]
	for _, ref := range hand {
		p, place := r.board.Profile(g.Object(ref).Card), waiting
		switch {
		case p.Card.Is(card.Lands):
			continue
		case !p.CastableWith(colors):
			f.add(handOffColor, p.Promise, 12)
		case p.Cost <= side.Sources+min(spare, 1):
			f.add(handNow, p.Promise, 12)
			f.raise(handBest, p.Promise, 8)
			r.playable, place = append(r.playable, p), playable
		case p.Cost <= side.Sources+spare+1:
			f.add(handSoon, p.Promise, 12)
		default:
			f.add(handLate, p.Promise, 12)
		}
		f.count(handRemoval, p.Roles&worth.Removal != 0, 1, 2)
		f.count(handCounters, p.Roles&worth.Counter != 0, 1, 2)
		f.count(handTricks, p.Roles&worth.Trick != 0, 1, 2)
		f.count(handSweepers, p.Sweeps, 1, 1)
		f.count(handBurn, p.Burn != nil, 1, 2)
		f.count(handCreatures, p.Card.Is(card.Creatures), 1, 3)
		f.count(handSpells, !p.Card.Is(card.Permanents), 1, 3)
		f.add(handCost, float64(p.Cost), 16)
		if spare == 0 && p.Cost > side.Sources {
			f.raise(missesLand, 3, float64(2+max(side.Sources, 1)))
		}
		r.mark(p.Card, place)
	}
	f.add(handNext, bestBuy(r.playable, side.Sources+min(spare, 1)), 12)
}

// bestBuy is the most that some mana could bring from some spells.
func bestBuy(spells []*worth.Profile, mana int) worth.Points {
	const most = 12
	var buys [most + 1]worth.Points
	mana = min(mana, most)
	for _, p := range spells {
		for spent := mana; spent >= p.Cost; spent-- {
			buys[spent] = max(buys[spent], buys[spent-p.Cost]+p.Promise)
		}
	}
	return buys[mana]
}

// readAnswers reads what the playable spells could kill. Each further one finds less that is worth it.
func (r *Reader) readAnswers(f *Features, seat play.Seat) {
	share := 1.0
	for _, p := range r.playable {
		switch gain := r.board.Slain(seat, p); {
		case p.Sweeps:
			f.raise(handSweep, gain, 15)
		case gain > 0:
			f.add(handAnswers, share*gain, 10)
			share /= 2
		}
	}
}

// readPiles reads a graveyard, and what a library holds but not in what order.
func (r *Reader) readPiles(f *Features, g *rules.Game, seat play.Seat) {
	f.add(graveyardSize, float64(len(g.Cards(seat, card.Graveyard))), 12)
	for _, ref := range g.Cards(seat, card.Graveyard) {
		p := r.board.Profile(g.Object(ref).Card)
		f.count(inGraveyard, p.Recurs, 1, 2)
		if p.Card.Is(card.Creatures) {
			f.raise(bestBuried, p.Promise, 12)
		}
	}
	library := g.Cards(seat, card.Library)
	for _, ref := range library {
		if p := r.board.Profile(g.Object(ref).Card); p.Card.Is(card.Lands) {
			f.add(libraryLands, 1, float64(len(library)))
		} else {
			f.add(libraryWorth, p.Promise, float64(6*len(library)))
		}
	}
	const mostLands, leastWorth = 0.55, 0.3 // the network has seen few libraries beyond these
	f.Sums[libraryLands] = min(f.Sums[libraryLands], mostLands)
	f.raise(libraryWorth, leastWorth, 1)
}

// KnowsTheDecks reports whether a game is a duel of built-in cards, of which the network has seen enough to err little.
func KnowsTheDecks(g *rules.Game) bool {
	return g.Seats() == 2 && playsTheBox(g, 0) && playsTheBox(g, 1)
}

// playsTheBox reports whether a seat's library holds only built-in cards.
func playsTheBox(g *rules.Game, seat play.Seat) bool {
	return !slices.ContainsFunc(g.Cards(seat, card.Library), func(ref play.Ref) bool { return g.Object(ref).Card.Form != nil })
}
