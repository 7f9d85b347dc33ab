// Package boosternight is Booster night: the hub, the set-up of seats, and the table on which each game paints its own
// board. The games' rules are under game/internal/booster.
//
// Start at [Define], which plugs in a game's state and its [Board], and at [Open]. hub.go offers the games, seating.go
// sets up the seats, table.go and paint.go run a game, and phones.go and handset.go serve the phones. The packages
// named for a game hold its Board. All of a game must be in its [boosterdir.State], for only that is saved.
package boosternight

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/store/boosterdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// About is what the hub and the help say of a game.
type About struct {
	Key         string // names its save, and its file in assets/boosters
	Name        string
	Cover       string // the name of the picture that stands for it
	Minutes     int
	Least, Most int // seats
	Rivals      Rivals
	Team        bool // all win or lose together

	prose // Open reads it
}

// Rivals says what AI a game can seat.
type Rivals uint8

// The kinds of AI on offer.
const (
	OneAI    Rivals = iota // of a single strength
	NoAI                   // people only
	AILevels               // easy, normal or hard
)

// Board is a game's own part of the table.
type Board interface {
	// Paint lays the game out in the table's Body and Aside, and sets the scene's prompt.
	Paint()
	// Tick lets time pass and the AI move, and reports whether it is waiting to. It is
	// not called while the curtain or a dialog of the table's is up.
	Tick(in ui.Input) (busy bool)
	// Phone lays out the page of a person who is OnPhone.
	Phone(h *Handset)
}

// Game is a game as the hub knows it.
type Game struct {
	About
	files boosterdir.Kind
	deal  func(packs.Luck, []Seat) boosterdir.State
	board func(*Table, boosterdir.State) Board
}

// Define plugs a game into the hub.
func Define[S any, P interface {
	*S
	boosterdir.State
}](about About, deal func(packs.Luck, []Seat) P, board func(*Table, P) Board) Game {
	return Game{
		About: about,
		files: boosterdir.Kind{
			Key: about.Key, Name: about.Name, CheckSeats: about.validateSeats,
			Blank: func() boosterdir.State { return P(new(S)) },
		},
		deal:  func(luck packs.Luck, seats []Seat) boosterdir.State { return deal(luck, seats) },
		board: func(t *Table, s boosterdir.State) Board { return board(t, s.(P)) },
	}
}

// facts are the numbers on a game's box.
func (a About) facts() string {
	players := fmt.Sprintf("%d to %d players", a.Least, a.Most)
	if a.Least == a.Most {
		players = fmt.Sprint(a.Least, " players")
	}
	who := "People or AI"
	if a.Rivals == NoAI {
		who = "People only"
	}
	return fmt.Sprintf("%s · %d minutes\n%s", players, a.Minutes, who)
}
