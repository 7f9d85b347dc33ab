// Package wedding holds the rules and the AI of Vampire Wedding Planner, in which each player has four turns to
// gather a hand that suits a secret card.
package wedding

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// The sizes of a table, of a first hand and of a game.
const (
	MinPlayers = 2
	MaxPlayers = 6
	firstHand  = 4
	Rounds     = 4
)

// Game is a whole game as plain data. The top of a pile is its last card.
type Game struct {
	Players    []Player     `json:"players"`
	Deck       []packs.Card `json:"deck"`
	Discards   []packs.Card `json:"discards"`
	First      int          `json:"first"` // who began
	Turns      int          `json:"turns"` // that have ended
	Discarding bool         `json:"discarding"`
}

// Player is what one seat has.
type Player struct {
	Theme packs.Card   `json:"theme"`
	Hand  []packs.Card `json:"hand"`
}

// Bill is the player's score as it stands.
func (p Player) Bill() Bill { return Itemise(p.Theme, p.Hand) }

// Move is half of a turn.
type Move struct {
	Action Action
	Card   int // its place in the discard pile, or in the hand
}

// Action is a kind of move.
type Action uint8

// The actions.
const (
	DrawFromDeck Action = iota
	TakeDiscards        // a card and all that lie on it
	Discard
)

// New opens a pack for each player, takes their theme from it at random, and deals from the rest.
func New(seed uint64, players int) *Game {
	luck, g := packs.Luck(seed), &Game{Players: make([]Player, players)}
	for seat := range g.Players {
		var own []packs.Card
		for !slices.ContainsFunc(own, canBeTheme) {
			own = packs.Shuffled(&luck, 1)
		}
		g.Players[seat].Theme = packs.Take(&own, slices.IndexFunc(own, canBeTheme))
		g.Deck = append(g.Deck, own...)
	}
	packs.Shuffle(&luck, g.Deck)
	for i := range players * firstHand {
		p := &g.Players[i%players]
		p.Hand = append(p.Hand, packs.Draw(&g.Deck))
	}
	g.Discards, g.First = []packs.Card{packs.Draw(&g.Deck)}, luck.IntN(players)
	return g
}

func canBeTheme(c packs.Card) bool { return c.Colors != 0 && !c.Is(card.Lands) }

// Active is whose turn it is.
func (g *Game) Active() int { return (g.First + g.Turns) % len(g.Players) }

// TurnsLeft is how many turns a player has yet to finish.
func (g *Game) TurnsLeft(seat int) int {
	players := len(g.Players)
	before := (seat - g.First + players) % players
	return Rounds - (g.Turns+players-1-before)/players
}

// Over reports whether everyone has had their turns.
func (g *Game) Over() bool { return g.Turns == Rounds*len(g.Players) }

// Winners lists the players who share the highest score.
func (g *Game) Winners() []int {
	var winners []int
	best := 0
	for seat, p := range g.Players {
		if total := p.Bill().Total(); seat == 0 || total > best {
			winners, best = []int{seat}, total
		} else if total == best {
			winners = append(winners, seat)
		}
	}
	return winners
}

// Apply makes a move for the active player, or refuses it and changes nothing.
func (g *Game) Apply(m Move) error {
	p := &g.Players[g.Active()]
	switch {
	case g.Over():
		return errors.New("the game is over")
	case !g.Discarding && m.Action == DrawFromDeck: // the deck has more cards than the game has turns
		p.Hand = append(p.Hand, packs.Draw(&g.Deck))
	case !g.Discarding && m.Action == TakeDiscards && m.Card >= 0 && m.Card < len(g.Discards):
		p.Hand, g.Discards = append(p.Hand, g.Discards[m.Card:]...), g.Discards[:m.Card]
	case g.Discarding && m.Action == Discard && m.Card >= 0 && m.Card < len(p.Hand):
		g.Discards = append(g.Discards, packs.Take(&p.Hand, m.Card))
		g.Turns++
	default:
		return errors.New("that move cannot be made now")
	}
	g.Discarding = !g.Discarding
	return nil
}

// Validate refuses a stored game that the rules could not have led to.
func (g *Game) Validate(seats int) error {
	players := len(g.Players)
	switch {
	case players != seats:
		return fmt.Errorf("it has %d players for %d seats", players, seats)
	case g.First < 0 || g.First >= players || g.Turns < 0 || g.Turns > Rounds*players || g.Over() && g.Discarding:
		return errors.New("it is nobody's turn")
	}
	all := slices.Concat(g.Deck, g.Discards)
	for seat, p := range g.Players {
		if p.Theme.Card == nil || !canBeTheme(p.Theme) || len(p.Hand) < firstHand {
			return fmt.Errorf("player %d lacks a theme or a hand", seat+1)
		}
		all = append(append(all, p.Theme), p.Hand...)
	}
	if len(all) != players*packs.Size || len(g.Deck) < Rounds*players-g.Turns {
		return errors.New("cards are missing or have been moved")
	}
	return packs.Whole(all)
}
