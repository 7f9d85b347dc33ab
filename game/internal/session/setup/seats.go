package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

// ParseSeats reads seats as the command line gives them, "human:green,normal:red",
// and returns a valid table with every chair named.
func ParseSeats(seats string) (Table, error) {
	var t Table
	for i, seat := range splitSeats(seats) {
		who, deck, ok := strings.Cut(seat, ":")
		if !ok {
			return Table{}, fmt.Errorf("seat %d: %q is not WHO:DECK, as in normal:red", i+1, seat)
		}
		chair, err := chairWith(strings.TrimSpace(deck))
		if err != nil {
			return Table{}, fmt.Errorf("seat %d: %w", i+1, err)
		}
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

// splitSeats splits at commas, except those in the path of a deck file that exists.
func splitSeats(seats string) []string {
	var split []string
	for parts := strings.Split(seats, ","); len(parts) > 0; {
		n := len(parts)
		for ; n > 1; n-- {
			_, path, _ := strings.Cut(strings.Join(parts[:n], ","), ":")
			if _, err := os.Stat(path); err == nil {
				break
			}
		}
		split, parts = append(split, strings.Join(parts[:n], ",")), parts[n:]
	}
	return split
}

// chairWith takes a deck's key, or else a deck file's path. An illegal deck may
// be played, but not one with unknown cards.
func chairWith(deck string) (Chair, error) {
	keyed := Chair{Deck: strings.ToLower(deck)}
	notAKey := keyed.validate()
	if notAKey == nil && !isShadowed(deck) {
		return keyed, nil
	}
	reader := deckfile.Reader{Cards: home.Cards(home.Folder())}
	list, err := reader.Open(deck)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Chair{}, fmt.Errorf("%w, and there is no file %q", notAKey, deck)
	case err != nil:
		return Chair{}, err
	case len(list.Unknown) > 0 && reader.Cards.Err() != nil:
		return Chair{}, reader.Cards.Err()
	case len(list.Unknown) > 0:
		return Chair{}, fmt.Errorf("%s: %v (\"deck check\" lists every unknown card)", deck, list.Unknown[0])
	}
	return Chair{}.With(list.Deck()), nil
}

// isShadowed reports whether a file has a themed deck's name. The file wins, since scripts older than the deck
// may mean it.
func isShadowed(key string) bool {
	file, err := os.Stat(key)
	hasKey := func(d decks.Deck) bool { return strings.EqualFold(d.Key, key) }
	return err == nil && file.Mode().IsRegular() && slices.ContainsFunc(decks.Themed(), hasKey)
}
