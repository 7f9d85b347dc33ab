package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	startingLife = 20
	handSize     = 7
	usualTokens  = 16 // room is made for this many from the start
)

// Setup is all that a new game needs.
type Setup struct {
	Catalog *Catalog
	Players []Player // in turn order
	Options play.Options
	Seed    uint64
	First   *play.Seat // nil rolls for it; the shuffles are the same either way
}

// Player is one seat of a Setup.
type Player struct {
	Name string
	Deck []*card.Card
}

// New shuffles, decides who goes first and deals. The first decision is a mulligan.
func New(setup Setup) (*Game, error) {
	g, err := emptyGame(setup.Catalog, len(setup.Players), setup.Options, setup.Seed)
	if err != nil {
		return nil, err
	}
	if setup.First != nil && !g.s.Alive.Has(*setup.First) {
		return nil, fmt.Errorf("there is no seat %d to go first", *setup.First)
	}
	cards := int(play.FirstID)
	for _, player := range setup.Players {
		cards += len(player.Deck)
	}
	if cards > int(play.LastID) {
		return nil, errors.New("the decks hold too many cards")
	}
	g.s.Objects = slices.Grow(g.s.Objects, cards+usualTokens)
	for seat, player := range setup.Players {
		if err := g.seatPlayer(play.Seat(seat), player); err != nil {
			return nil, err
		}
	}
	if setup.First != nil {
		g.s.Active = *setup.First
	} else {
		g.s.Active = g.rollForFirst()
	}
	g.tell(play.Event{Kind: play.GoesFirst, Seat: g.s.Active})
	for seat := range g.s.Alive.All {
		g.draw(seat, handSize)
	}
	g.s.Owing = g.s.Alive
	g.run()
	return g, nil
}

func emptyGame(catalog *Catalog, seats int, options play.Options, random uint64) (*Game, error) {
	if catalog == nil {
		return nil, errors.New("a game needs a catalog of cards")
	}
	if seats < play.MinSeats || seats > play.MaxSeats {
		return nil, fmt.Errorf("a game needs %d to %d players, not %d", play.MinSeats, play.MaxSeats, seats)
	}
	g := &Game{names: make([]string, seats)}
	g.s.Catalog = catalog.compiled
	g.s.Scalars = state.Scalars{
		Options: options, Random: state.Random(random), Seats: seats, Alive: 1<<seats - 1, Winner: play.NoSeat,
	}
	g.s.Reserve(int(play.FirstID))
	g.makeRoom()
	return g, nil
}

func (g *Game) seatPlayer(seat play.Seat, player Player) error {
	g.names[seat], g.s.Players[seat].Life = player.Name, startingLife
	deck := make([]program.CardID, len(player.Deck))
	for i, def := range player.Deck {
		id, known := g.s.Catalog.ID(def)
		if !known || def.Token {
			return fmt.Errorf("card %d of %s's deck is not a card in the catalog", i+1, player.Name)
		}
		deck[i] = id
	}
	state.Shuffle(&g.s.Random, deck) // so that an ID says nothing of its card
	library := make([]play.Ref, len(deck))
	for i, id := range deck {
		library[i] = g.s.Create(id, seat)
		o := g.s.At(library[i])
		o.Zone = card.Library
		g.s.Reprint(o)
	}
	state.Shuffle(&g.s.Random, library) // nor of where it lies
	g.s.Zones[seat].Library = library
	return nil
}

// rollForFirst has everyone roll a spindown, and those who tie for highest roll again.
func (g *Game) rollForFirst() play.Seat {
	const faces = 20
	dice := state.Random(state.Mix(uint64(g.s.Random))) // not the shuffler, which must not depend on whether anyone rolls
	rolling := g.s.Alive
	for rolling.Len() > 1 {
		highest, leaders := 0, play.Seats(0)
		for seat := range rolling.All {
			roll := dice.Below(faces) + 1
			g.tell(play.Event{Kind: play.Rolled, Seat: seat, Amount: roll})
			if roll > highest {
				highest, leaders = roll, 0
			}
			if roll == highest {
				leaders |= seat.Set()
			}
		}
		rolling = leaders
	}
	return rolling.From(0)
}

// makeRoom carves the busiest lists out of one block, to save growing each from nothing.
func (g *Game) makeRoom() {
	const room, sharedLists, listsPerSeat = 24, 7, 2
	s := &g.s
	block := make([]play.Ref, room*(sharedLists+listsPerSeat*s.Seats))
	carve := func(lists ...*[]play.Ref) {
		for _, list := range lists {
			*list, block = block[:0:room], block[room:]
		}
	}
	carve(&s.Battlefield, &g.selected, &g.others, &g.sheet.options, &g.tally.Refs, &g.bank.refs, &g.bank.freeRefs)
	for seat := range s.Seats {
		carve(&s.Zones[seat].Hand, &s.Zones[seat].Graveyard)
	}
	g.events = make([]play.Event, 0, room)
}
