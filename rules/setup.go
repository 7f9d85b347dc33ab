package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	handSize    = 7
	usualTokens = 16 // room is made for this many from the start
)

// Setup is all that a new game needs.
type Setup struct {
	Catalog *Catalog
	Players []Player // in turn order
	Options play.Options
	Seed    uint64
	First   *play.Seat // nil rolls for it; the shuffles are the same either way

	Planes []*card.Card // in Planechase, a planar deck that all share
}

// Player is one seat of a Setup.
type Player struct {
	Name string
	Deck []*card.Card
	Life int // zero for what is usual in the variant

	Sideboard  []*card.Card // what cards can bring in from outside the game
	Commanders []*card.Card // in Commander; they are not in Deck
	Planes     []*card.Card // in Planechase, unless the table shares a planar deck
	Schemes    []*card.Card // in Archenemy, for one player or for all; the one goes first, whatever First says
}

// New shuffles, decides who goes first and deals. The first decision is a mulligan.
func New(setup Setup) (*Game, error) {
	g := new(Game)
	if err := g.Deal(setup); err != nil {
		return nil, err
	}
	return g, nil
}

// Deal is New in g's own memory, for those who play many games. After an error g holds no game.
func (g *Game) Deal(setup Setup) error {
	if err := g.empty(setup.Catalog, len(setup.Players), setup.Options, setup.Seed); err != nil {
		return err
	}
	if setup.First != nil && !g.s.Alive.Has(*setup.First) {
		return fmt.Errorf("there is no seat %d to go first", *setup.First)
	}
	cards := int(play.FirstID)
	for _, player := range setup.Players {
		cards += len(player.Deck)
	}
	if cards > int(play.LastID) {
		return errors.New("the decks hold too many cards")
	}
	g.s.Objects = slices.Grow(g.s.Objects, cards+usualTokens)
	g.s.Team = teamIn(setup.Players)
	for seat, player := range setup.Players {
		if err := g.seatPlayer(play.Seat(seat), player); err != nil {
			return err
		}
	}
	if err := g.dealVariant(&setup); err != nil {
		return err
	}
	switch {
	case g.s.Team != 0:
		g.s.Active = (g.s.Alive &^ g.s.Team).From(0) // 904.6
	case setup.First != nil:
		g.s.Active = *setup.First
	default:
		g.s.Active = g.rollForFirst()
	}
	g.tell(play.Event{Kind: play.GoesFirst, Seat: g.s.Active})
	for seat := range g.s.Alive.All {
		g.draw(seat, handSize, 0)
	}
	g.s.Owing = g.s.Alive
	g.run()
	return nil
}

func (g *Game) empty(catalog *Catalog, seats int, options play.Options, random uint64) error {
	if catalog == nil {
		return errors.New("a game needs a catalog of cards")
	}
	if seats < play.MinSeats || seats > play.MaxSeats {
		return fmt.Errorf("a game needs %d to %d players, not %d", play.MinSeats, play.MaxSeats, seats)
	}
	if options.Variant > play.Archenemy {
		return errors.New("there is no such variant")
	}
	g.CopyFrom(&Game{names: make([]string, seats)})
	g.s.Catalog = catalog.compiled
	g.s.Scalars = state.Scalars{
		Options: options, Random: state.Random(random), Seats: seats, Alive: 1<<seats - 1, Winner: play.NoSeat,
	}
	g.s.Reserve(int(play.FirstID))
	return nil
}

func (g *Game) seatPlayer(seat play.Seat, player Player) error {
	if player.Life < 0 {
		return fmt.Errorf("%s cannot start on %d life", player.Name, player.Life)
	}
	g.names[seat], g.s.Players[seat].Life = player.Name, cmp.Or(player.Life, g.s.StartingLife(seat))
	deck := make([]program.CardID, len(player.Deck))
	for i, def := range player.Deck {
		if i > 0 && def == player.Deck[i-1] {
			deck[i] = deck[i-1]
			continue
		}
		id, fits := g.deckCard(def)
		if !fits {
			return fmt.Errorf("card %d of %s's deck is not a card in the catalog", i+1, player.Name)
		}
		deck[i] = id
	}
	state.Shuffle(&g.s.Random, deck) // so that an ID says nothing of its card
	library := slices.Grow(g.s.Zones[seat].Library, len(deck))[:len(deck)]
	for i, id := range deck {
		library[i] = g.s.Create(id, seat)
		g.s.At(library[i]).Zone = card.Library
	}
	state.Shuffle(&g.s.Random, library) // nor of where it lies
	g.s.Zones[seat].Library = library
	return g.keepSideboard(seat, player)
}

// deckCard finds a definition in the catalog, and reports whether a deck can hold it.
func (g *Game) deckCard(def *card.Card) (id program.CardID, fits bool) {
	id, known := g.s.Catalog.ID(def)
	return id, known && !def.Token && !def.Is(ir.CommandTypes) && g.s.Catalog.Cards[id].Whole == id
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
