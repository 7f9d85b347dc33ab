package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Person is what is remembered under one name.
type Person struct {
	Help setup.Help `json:"help"`
	Told []string   `json:"told,omitempty"` // the topics that the coach has explained

	Stops *TurnStops `json:"stops,omitempty"` // nil until they set one; it is replaced, never altered
}

// TurnStops are the steps in which a person always wants priority.
type TurnStops struct {
	Own    Stops `json:"own"`    // in their own turns
	Others Stops `json:"others"` // in other players' turns
}

// In is the stops for one's own turn, or for another's.
func (t *TurnStops) In(ownTurn bool) *Stops {
	if ownTurn {
		return &t.Own
	}
	return &t.Others
}

// StopsOf is a person's stops. Those that an older file kept for everybody are where each person starts from.
func (s Settings) StopsOf(name string) *TurnStops {
	if stops := s.Person(name).Stops; stops != nil {
		return new(*stops)
	}
	return &TurnStops{s.OwnStops, s.OthersStops}
}

// ToggleStop sets or clears one of a person's stops.
func (s *Settings) ToggleStop(name string, ownTurn bool, step play.Step) {
	stops := s.StopsOf(name)
	stops.In(ownTurn).Toggle(step)
	s.Remember(name, func(p *Person) { p.Stops = stops })
}

// Names lists the people who are remembered: those of the last table, and then the rest in order.
func (s Settings) Names() []string {
	var names []string
	add := func(name string) {
		known := slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
		if name != "" && !known && !setup.IsDefaultName(name) {
			names = append(names, name)
		}
	}
	for _, chair := range s.LastTable.Named().Chairs {
		if chair.Who == setup.Human {
			add(chair.Name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(s.People)) {
		add(cases.Title(language.Und).String(key))
	}
	return names
}

// Forget has the coach explain everything again.
func (p *Person) Forget() { p.Told = nil }

// Person is who goes by a name, in any case. A new name has the coach, unless the game was played here before it
// had one.
func (s Settings) Person(name string) Person {
	if person, known := s.People[strings.ToLower(name)]; known {
		return person
	}
	return Person{Help: setup.Help{Coach: !s.Seasoned}}
}

// Remember edits what is kept under a name. Earlier copies of the settings stay as they were.
func (s *Settings) Remember(name string, edit func(*Person)) {
	person, people := s.Person(name), map[string]Person{}
	person.Told = slices.Clone(person.Told)
	edit(&person)
	maps.Copy(people, s.People)
	people[strings.ToLower(name)] = person
	s.People = people
}

// Helped is a table whose chairs are named, with each person given the help that is remembered for them.
func (s Settings) Helped(t setup.Table) setup.Table {
	t.Chairs = slices.Clone(t.Chairs)
	for i, chair := range t.Chairs {
		if chair.Who == setup.Human {
			t.Chairs[i].Help = s.Person(chair.Name).Help
		}
	}
	return t
}

func (s *Settings) validatePeople() error {
	for name, person := range s.People {
		if err := person.Help.Validate(); err != nil {
			return fmt.Errorf("for %q, %w", name, err)
		}
	}
	return nil
}
