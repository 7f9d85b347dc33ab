// Package blueprints holds the rules and the AI of Urza's Blueprints, a race to collect three hands of five cards.
package blueprints

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
)

// The sizes of a table and of a hand.
const (
	MinPlayers = 2
	MaxPlayers = 6
	HandSize   = 5
)

// Game is a whole game as plain data. The top of a pile is its last card.
type Game struct {
	Luck     packs.Luck   `json:"luck"`
	Players  []Player     `json:"players"`
	Deck     []packs.Card `json:"deck"`
	Discards []packs.Card `json:"discards"`
	Active   int          `json:"active"` // whose turn it is, or who has won
	Step     Step         `json:"step"`
	Turns    int          `json:"turns"` // that have ended
}

// Player is what one seat has.
type Player struct {
	Hand  []packs.Card `json:"hand"` // in the order drawn
	Built []Building   `json:"built"`
}

// Building is a finished location, and the cards that were shown for it.
type Building struct {
	Location Location     `json:"location"`
	Cards    []packs.Card `json:"cards"`
}

// Step is what the active player must do next.
type Step string

// The steps.
const (
	Drawing    Step = "draw"
	Discarding Step = "discard"
	Revealing  Step = "reveal" // only for a hand that completes a new location
	finished   Step = "over"
)

// Move is one step of a turn.
type Move struct {
	Action   Action
	Card     int      // to discard, by its place in the hand
	Location Location // to build
}

// Action is a kind of move.
type Action uint8

// The actions.
const (
	DrawFromDeck Action = iota
	TakeDiscard
	Discard
	Build
	Decline // to build, and keep the hand
)

// New opens a pack for each player, again until the cards are winnable, and deals.
func New(seed uint64, players int) *Game {
	g := &Game{Luck: packs.Luck(seed), Players: make([]Player, players), Step: Drawing}
	for !winnable(g.Deck, players) {
		g.Deck = packs.Shuffled(&g.Luck, players)
	}
	for seat := range g.Players {
		g.refill(&g.Players[seat])
	}
	g.Active = g.Luck.IntN(players)
	return g
}

// Over reports whether the active player has won.
func (g *Game) Over() bool { return g.Step == finished }

// Has reports whether the player has built a location.
func (p Player) Has(l Location) bool {
	return slices.ContainsFunc(p.Built, func(b Building) bool { return b.Location == l })
}

// Ready lists the new locations that the player's hand completes.
func (p Player) Ready() []Location {
	var ready []Location
	for _, l := range Locations {
		if !p.Has(l) && l.Progress(p.Hand) == HandSize {
			ready = append(ready, l)
		}
	}
	return ready
}

// Apply makes a move for the active player, or refuses it and changes nothing.
func (g *Game) Apply(m Move) error {
	p := &g.Players[g.Active]
	switch {
	case g.Step == Drawing && m.Action == DrawFromDeck:
		p.Hand, g.Step = append(p.Hand, g.draw()), Discarding
	case g.Step == Drawing && m.Action == TakeDiscard && len(g.Discards) > 0:
		p.Hand, g.Step = append(p.Hand, packs.Draw(&g.Discards)), Discarding
	case g.Step == Discarding && m.Action == Discard && m.Card >= 0 && m.Card < len(p.Hand):
		g.Discards = append(g.Discards, packs.Take(&p.Hand, m.Card))
		g.Step = Revealing
		if len(p.Ready()) == 0 {
			g.endTurn()
		}
	case g.Step == Revealing && m.Action == Build && slices.Contains(p.Ready(), m.Location):
		g.build(p, m.Location)
	case g.Step == Revealing && m.Action == Decline:
		g.endTurn()
	default:
		return errors.New("that move cannot be made now")
	}
	return nil
}

func (g *Game) build(p *Player, l Location) {
	p.Built = append(p.Built, Building{l, p.Hand})
	g.Discards, p.Hand = append(g.Discards, p.Hand...), nil
	g.refill(p)
	if len(p.Built) < len(Locations) {
		g.endTurn()
		return
	}
	g.Step = finished
	g.Turns++
}

func (g *Game) endTurn() {
	g.Active, g.Step = (g.Active+1)%len(g.Players), Drawing
	g.Turns++
}

func (g *Game) refill(p *Player) {
	for len(p.Hand) < HandSize {
		p.Hand = append(p.Hand, g.draw())
	}
}

func (g *Game) draw() packs.Card {
	if len(g.Deck) == 0 {
		g.Deck, g.Discards = g.Discards, nil
		packs.Shuffle(&g.Luck, g.Deck)
	}
	return packs.Draw(&g.Deck)
}
