package boosternight

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/boosterdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Seat is a player. At a Table it has a name of its own.
type Seat = boosterdir.Seat

var aiNames = [...]string{"Ash", "Bramble", "Cinder", "Dusk", "Ember", "Flint"}

// Color is a seat's colour. Seat i has scene.Emblem(i) too.
func Color(seat int) scene.Color { return setup.SeatColor(seat) }

// Emblem is a node that shows a seat's sign.
func Emblem(r scene.Rect, seat int) scene.Node {
	return ui.Emblem(r, seat, Color(seat))
}

// withNames gives every seat a name of its own.
func withNames(seats []Seat) []Seat {
	var chairs setup.Table
	for i, seat := range seats {
		name := strings.TrimSpace(seat.Name)
		if name == "" && !seat.IsPerson() {
			name = aiNames[i]
		}
		chairs.Chairs = append(chairs.Chairs, setup.Chair{Name: name, Who: seat.Who})
	}
	seats = slices.Clone(seats)
	for i, chair := range chairs.Named().Chairs {
		seats[i].Name = chair.Name
	}
	return seats
}

// newcomer is whoever takes a seat that has just been added.
func (a About) newcomer() Seat {
	if a.Rivals == NoAI {
		return Seat{}
	}
	return Seat{Who: setup.Normal}
}

func (a About) validateSeats(seats []Seat) error {
	if len(seats) < a.Least || len(seats) > a.Most {
		return fmt.Errorf("it has %d seats, and the game takes %d to %d", len(seats), a.Least, a.Most)
	}
	for i, seat := range seats {
		switch {
		case seat.Who == setup.Random, a.Rivals == NoAI && !seat.IsPerson():
			return fmt.Errorf("seat %d cannot be played by %v AI", i+1, seat.Who)
		case !isTypable(seat.Name):
			return fmt.Errorf("seat %d has a name that cannot be typed", i+1)
		}
	}
	return nil
}

// isTypable reports whether a name is one that a seat's field could hold.
func isTypable(name string) bool { return page.NameBox("", name).CanBeTyped() }
