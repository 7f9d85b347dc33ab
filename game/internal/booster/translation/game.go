// Package translation holds the rules of Totally Lost in Translation, in which a team picks a card out of six from
// one odd clue. Clues are given aloud, so there is no AI.
package translation

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// The sizes of a table and of a game.
const (
	MinPlayers   = 2
	MaxPlayers   = 6
	Rounds       = 6
	lineUp       = 6 // cards to guess among
	WinningScore = 4

	packCount = 3 // more cards than six rounds use, so the discards are never needed again
)

// Game is a whole game as plain data.
type Game struct {
	Luck    packs.Luck   `json:"luck"`
	Players int          `json:"players"`
	First   int          `json:"first"` // the first interpreter
	Deck    []packs.Card `json:"deck"`
	Rounds  []Round      `json:"rounds"` // so far; the last is being played
}

// Round is one clue and its guess. Its fields are filled in order.
type Round struct {
	Mystery packs.Card   `json:"mystery"`
	Clue    Clue         `json:"clue,omitzero"`
	Cards   []packs.Card `json:"cards,omitempty"`
	Guess   packs.Card   `json:"guess,omitzero"`
}

// Step is what a round is waiting for.
type Step uint8

// The steps.
const (
	Rolling Step = iota
	Hinting
	Guessing
	Guessed
)

// Step is how far the round has come.
func (r Round) Step() Step {
	switch {
	case r.Clue == 0:
		return Rolling
	case len(r.Cards) == 0:
		return Hinting
	case r.Guess.Card == nil:
		return Guessing
	}
	return Guessed
}

// Right reports whether the team found the card. Another copy of it is as good, since no clue could tell them apart.
func (r Round) Right() bool { return r.Guess.Card == r.Mystery.Card }

// New opens three packs, picks the first interpreter and draws their mystery card.
func New(seed uint64, players int) *Game {
	g := &Game{Luck: packs.Luck(seed), Players: players}
	g.Deck = packs.Shuffled(&g.Luck, packCount)
	g.First = g.Luck.IntN(players)
	g.begin()
	return g
}

func (g *Game) begin() { g.Rounds = append(g.Rounds, Round{Mystery: packs.Draw(&g.Deck)}) }

// Round is the round being played.
func (g *Game) Round() *Round { return &g.Rounds[len(g.Rounds)-1] }

// Interpreter is who gives the clue in a round, counted from 0.
func (g *Game) Interpreter(round int) int { return (g.First + round) % g.Players }

// Over reports whether the last guess has been made.
func (g *Game) Over() bool { return len(g.Rounds) == Rounds && g.Round().Step() == Guessed }

// Advance takes the next step that needs no choice: it rolls the die, lays the cards out, or begins the next round.
func (g *Game) Advance() {
	switch r := g.Round(); {
	case r.Step() == Rolling:
		r.Clue = Clue(1 + g.Luck.IntN(Faces))
	case r.Step() == Hinting:
		for r.Cards = []packs.Card{r.Mystery}; len(r.Cards) < lineUp; {
			r.Cards = append(r.Cards, packs.Draw(&g.Deck))
		}
		packs.Shuffle(&g.Luck, r.Cards)
	case r.Step() == Guessed && !g.Over():
		g.begin()
	}
}

// Guess gives the team's one answer, by its place among the cards laid out. At any other time it does nothing.
func (g *Game) Guess(i int) {
	if r := g.Round(); r.Step() == Guessing {
		r.Guess = r.Cards[i]
	}
}

// Score is the number of right guesses.
func (g *Game) Score() (score int) {
	for _, r := range g.Rounds {
		if r.Right() {
			score++
		}
	}
	return score
}

// Rank is the team's title for a score: one rarity higher for every two points.
func Rank(score int) card.Rarity { return card.Common + card.Rarity(score/2) }

// Validate refuses a stored game that the rules could not have led to.
func (g *Game) Validate(seats int) error {
	switch {
	case g.Players != seats:
		return fmt.Errorf("it has %d players for %d seats", g.Players, seats)
	case g.First < 0 || g.First >= g.Players || len(g.Rounds) == 0 || len(g.Rounds) > Rounds:
		return errors.New("it is nobody's turn")
	}
	all := slices.Clone(g.Deck)
	for i, r := range g.Rounds {
		if !r.possible() || i < len(g.Rounds)-1 && r.Step() != Guessed {
			return fmt.Errorf("round %d cannot have been played so", i+1)
		}
		all = append(all, r.Cards...)
		if len(r.Cards) == 0 {
			all = append(all, r.Mystery)
		}
	}
	if len(all) != packCount*packs.Size {
		return errors.New("cards are missing or have been added")
	}
	return packs.Whole(all)
}

func (r Round) possible() bool {
	if r.Clue < 0 || int(r.Clue) > Faces {
		return false
	}
	if r.Step() < Guessing {
		return len(r.Cards) == 0 && r.Guess.Card == nil
	}
	return len(r.Cards) == lineUp && slices.Contains(r.Cards, r.Mystery) &&
		(r.Step() == Guessing || slices.Contains(r.Cards, r.Guess))
}
