// Package save is the record of a game, and the file that holds it.
//
// A Game has every move, the events that followed, and a Position from each
// turn. Restore brings back any decision from the Position before it, so a
// change to the rules can disturb no more than one turn. docs/developers/file-formats.md describes the file.
//
// Start at Game.Apply and Game.Restore. read.go and write.go do the file, whose kinds of line are in header.go,
// move.go, event.go, position.go and roster.go. release.go says how an old save stays whole as the engine grows.
package save

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Game is all that has happened at a table. Its lists only ever grow, so a copy
// is a snapshot that another goroutine may read.
type Game struct {
	Table  setup.Table
	Decks  [][]*card.Card // by seat
	Moves  []Move
	Events []play.Event // hidden cards and all
	Prompt Prompt
	Fault  *Fault // if this is the report of one

	roster      *roster
	first       *play.Seat   // nil if the players rolled for it
	checkpoints []checkpoint // one before the first move means that the game began there
}

// Move is one thing that was put to the engine: an answer, or a concession.
type Move struct {
	Seat     play.Seat
	Answer   play.Answer
	Concedes bool
	Asked    bool // a person made it, rather than the AI or an automatic pass

	Question play.Question // that it answered; Apply fills it in
	events   int           // how many there were before it
}

// Prompt is what people were being asked after the last move, if anything.
type Prompt struct {
	Asked      bool       // the pending decision was before its player
	Responders play.Seats // or these were being asked whether to respond
}

// Fault is a bug that stopped a game after its last move.
type Fault struct {
	Message, Stack string
	Move           *Move // that the engine failed on, if it did
}

// Deal starts a game at a table whose chairs are named. With no first seat the players roll for it.
func Deal(table setup.Table, first *play.Seat) (Game, *rules.Game, error) {
	if err := table.Validate(); err != nil {
		return Game{}, nil, err
	}
	if table.Variant == play.Commander { // which needs no imported cards, and follows the decks as they now are
		table, _ = table.WithCommandZone(nil)
	}
	g := Game{Table: table.WithSideboards(), first: first}
	for _, chair := range table.Chairs {
		g.Decks = append(g.Decks, chair.Resolve().Cards)
	}
	g.roster = rosterFor(g.dealtCards())
	engine, err := g.deal()
	if err != nil {
		return Game{}, nil, err
	}
	g.Events = slices.Clone(engine.Events())
	return g, engine, nil
}

func (g *Game) deal() (*rules.Game, error) {
	catalog, err := g.catalog()
	if err != nil {
		return nil, err
	}
	start := g.Table.Start(g.Decks)
	start.Catalog, start.First = catalog, g.first
	return rules.New(start)
}

func (g *Game) dealtCards() []*card.Card {
	return append(slices.Concat(g.Decks...), g.Table.Command.Cards()...)
}

// FromPosition starts a game from a position, with a chair for each of its
// players. A player's decklist is the cards that they own in it.
func FromPosition(table setup.Table, position play.Position) (Game, *rules.Game, error) {
	if len(table.Chairs) != len(position.Players) {
		return Game{}, nil, fmt.Errorf("%d chairs cannot seat %d players", len(table.Chairs), len(position.Players))
	}
	cards := cardsIn(&position)
	catalog, err := pool.CatalogFor(cards)
	if err != nil {
		return Game{}, nil, err
	}
	engine, err := rules.FromPosition(catalog, position)
	if err != nil {
		return Game{}, nil, err
	}
	table.OrderedBlockers, table.VariantOptions = position.Options.OrderedBlockers, variantOf(&position)
	g := Game{
		Table: table, Decks: make([][]*card.Card, len(table.Chairs)), Events: slices.Clone(engine.Events()),
		roster: rosterFor(cards),
	}
	g.checkpoints = []checkpoint{g.roster.newCheckpoint(0, &position)}
	for _, c := range position.Cards {
		if !c.Card.Token && !c.Card.Is(card.Planes|card.Phenomena|card.Schemes) {
			g.Decks[c.Owner] = append(g.Decks[c.Owner], c.Card)
		}
	}
	return g, engine, nil
}

func variantOf(p *play.Position) setup.VariantOptions {
	v := setup.VariantOptions{Variant: p.Options.Variant}
	if v.Variant == play.Archenemy {
		v.FreeForAll, v.Archenemy = p.Team == 0, int((^p.Team).From(0))
	}
	return v
}

// Apply puts a move to the engine and records it. The record changes only if the engine takes the move.
func (g *Game) Apply(engine *rules.Game, m Move) error {
	if !m.Concedes {
		decision := engine.Decision()
		m.Seat, m.Question = decision.Seat, decision.Question
		m.Answer = withSources(engine, m.Answer).Clone()
	}
	if err := m.put(engine); err != nil {
		return err
	}
	m.events = len(g.Events)
	g.Moves = append(g.Moves, m)
	g.Events = append(g.Events, engine.Events()...)
	g.keepCheckpoint(engine)
	return nil
}

// withSources spells out what automatic payment would tap, so that the record does not depend on it.
func withSources(engine *rules.Game, a play.Answer) play.Answer {
	var form play.Form
	mayCost := a.Play.Action == play.Cast || a.Play.Action == play.Activate || a.Yes || len(a.Pairs) > 0
	if mayCost && engine.Check(a) == nil && engine.Next(a, &form) == nil {
		a.Mana = form.Mana
	}
	return a
}

func (m *Move) put(engine *rules.Game) error {
	if m.Concedes {
		return engine.Concede(m.Seat)
	}
	return engine.Apply(m.Answer)
}

// EventsAfter is how many events there had been after some number of moves.
func (g *Game) EventsAfter(moves int) int {
	if moves < len(g.Moves) {
		return g.Moves[moves].events
	}
	return len(g.Events)
}

// Until is the game as it was after some number of moves. Playing on from it leaves g as it is.
func (g *Game) Until(moves int) Game {
	past := *g
	past.Moves, past.Events = slices.Clip(g.Moves[:moves]), slices.Clip(g.Events[:g.EventsAfter(moves)])
	past.checkpoints, past.Fault = slices.Clip(g.checkpointsUntil(moves)), nil
	if moves < len(g.Moves) {
		next := &g.Moves[moves]
		past.Prompt = Prompt{Asked: next.Asked && !next.Concedes}
	}
	return past
}

// Names lists the players by seat.
func (g *Game) Names() []string {
	names := make([]string, len(g.Table.Chairs))
	for seat, chair := range g.Table.Chairs {
		names[seat] = chair.Name
	}
	return names
}
