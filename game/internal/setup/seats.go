package setup

import (
	"fmt"
	"slices"
	"strings"
)

// ParseSeats reads seats as the command line gives them, "human:green,normal:red",
// and returns a valid table with every chair named.
func ParseSeats(seats string) (Table, error) {
	var t Table
	for i, seat := range strings.Split(seats, ",") {
		who, deck, ok := strings.Cut(seat, ":")
		if !ok {
			return Table{}, fmt.Errorf("seat %d: %q is not WHO:DECK, as in normal:red", i+1, seat)
		}
		chair := Chair{Deck: strings.ToLower(strings.TrimSpace(deck))}
		if err := chair.Who.UnmarshalText([]byte(who)); err != nil {
			return Table{}, fmt.Errorf("seat %d: player %w", i+1, err)
		}
		t.Chairs = append(t.Chairs, chair)
	}
	if err := t.Validate(); err != nil {
		return Table{}, err
	}
	return t.Named(), nil
}

// Named returns a copy of the table in which every chair has a name of its own.
// Nameless people become "Player 1" and so on, and nameless AI is called after
// its deck. Names that would repeat are numbered.
func (t Table) Named() Table {
	wanted := t.wantedNames()
	taken := slices.Clone(wanted)
	t.Chairs = slices.Clone(t.Chairs)
	for i, name := range wanted {
		if slices.Contains(wanted[:i], name) || slices.Contains(wanted[i+1:], name) {
			name = numbered(name, taken)
			taken = append(taken, name)
		}
		t.Chairs[i].Name = name
	}
	return t
}

func (t Table) wantedNames() []string {
	names := make([]string, len(t.Chairs))
	people := 0
	for i, chair := range t.Chairs {
		if chair.Who == Human {
			people++
		}
		switch name := strings.Join(strings.Fields(chair.Name), " "); {
		case name != "":
			names[i] = name
		case chair.Who == Human:
			names[i] = fmt.Sprint("Player ", people)
		default:
			names[i] = chair.deckWord()
		}
	}
	return names
}

func numbered(name string, taken []string) string {
	for n := 1; ; n++ {
		if candidate := fmt.Sprint(name, " ", n); !slices.Contains(taken, candidate) {
			return candidate
		}
	}
}
